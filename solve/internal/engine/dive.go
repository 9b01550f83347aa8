package engine

import (
	"slices"
	"sync"
)

// Diver searches a classic problem depth first. It remembers no dead ends, only
// which candidates led to them soon, and meets them several times as fast as a Learner.
type Diver struct {
	Board
	own wiring
	// stack has the nodes above the current one, and domains has theirs end to end.
	stack   []node
	domains []Mask
	// root is the board before any decision.
	root    bands
	rootDom []Mask
	// alive is set while the board is at a node that has yet to be searched.
	alive bool
	// size is that of the board, and share is its part of the whole search.
	size  int
	share float64
	// nodes counts the literals tried, and failures those that failed at once.
	nodes, failures int

	// costs are set up at the first decision, which an easy puzzle never reaches.
	costs  costs
	costed bool
}

// node is a place where the search branched.
type node struct {
	bands
	choice Literal
	// size and nodes are the diver's when it got here.
	size, nodes int
	// rest is the share of the search in which the choice is false.
	rest float64
	// second is set once that part has been begun, or handed to another diver.
	second bool
}

// reviewAfter is the number of failures between reviews of the optional filters.
const reviewAfter = 128

var divers = sync.Pool{New: func() any { return new(Diver) }}

// NewDiver takes over a classic engine. From then on the
// engine's domains are those of the diver's current node.
func NewDiver(e *Engine) *Diver {
	d := divers.Get().(*Diver)
	d.e, d.nodes, d.failures, d.work, d.costed = e, 0, 0, 0, false
	d.Restart()
	return d
}

// Release hands on the memory of the diver, and that of its engine if it was forked.
func (d *Diver) Release() {
	if d.wiring != &d.own {
		d.e.Release()
	}
	clear(d.filters)
	d.e, d.wiring = nil, nil
	divers.Put(d)
}

// Restart begins the search anew, with any constraints added since Surface. No fork may be at work.
func (d *Diver) Restart() {
	d.wire(d.e, &d.own)
	d.load()
	d.stack, d.domains, d.share = d.stack[:0], d.domains[:0], 1
	if d.alive = !d.e.refuted && d.propagate(); !d.alive {
		d.e.Refute()
	}
	d.root, d.rootDom, d.size = d.bands, append(d.rootDom[:0], d.e.dom...), d.Board.size()
}

// Surface gives the engine back the domains that hold before any decision, so that it can take more constraints.
func (d *Diver) Surface() {
	d.restore(&d.root, d.rootDom)
	d.e.board = nil
}

// Effort measures the work so far.
func (d *Diver) Effort() int { return d.work / workPerEffort }

// Engine holds the solution when Search has found one.
func (d *Diver) Engine() *Engine { return d.e }

// Rest estimates the share of the whole search that this diver has yet to do.
func (d *Diver) Rest() (share float64) {
	for i := range d.stack {
		if !d.stack[i].second {
			share += d.stack[i].rest
		}
	}
	if d.alive {
		share += d.share
	}
	return share
}

// Search goes on to the next solution, or until the effort is reached.
func (d *Diver) Search(stop <-chan struct{}, untilEffort int) Outcome {
	for {
		switch {
		case !d.alive && !d.backtrack():
			return Exhausted
		case d.Effort() >= untilEffort:
			return Paused
		case d.alive && !d.branch():
			d.leave()
			return Solved
		case d.nodes%64 < 2 && closed(stop):
			return Stopped
		}
	}
}

// leave ends the search of the digits just found. Other variables are decided
// only after every cell, and their other values make no new solution.
func (d *Diver) leave() {
	d.alive = false
	for i := len(d.stack) - 1; i >= 0 && d.stack[i].choice.Var() >= classicCells; i-- {
		d.stack[i].second = true
	}
}

// branch goes down from the current node, and reports false if there is nothing left to decide.
func (d *Diver) branch() bool {
	var choice Literal
	share := 0.5
	if d.open == (Area{}) {
		v := slices.IndexFunc(d.e.dom, func(m Mask) bool { return !m.Single() })
		if v < 0 {
			return false
		}
		choice = In(Var(v), Bit(d.e.dom[v].Min()))
	} else {
		if !d.costed {
			d.costed = true
			d.costs.reset(&d.Board, d.e.order.favour)
		}
		var digit, cell int
		digit, cell, share = d.costs.cheapest(&d.Board)
		choice = In(Var(cell), Bit(digit+int(d.low)))
	}
	d.stack = append(d.stack, node{d.bands, choice, d.size, d.nodes, d.share * (1 - share), false})
	d.domains = append(d.domains, d.e.dom...)
	d.share *= share
	d.try(choice)
	return true
}

// try narrows the board by a literal that is open, and learns from how far that goes.
func (d *Diver) try(l Literal) {
	v, before := l.Var(), d.size
	left := d.e.dom[v] & l.Values()
	d.nodes, d.work = d.nodes+1, d.work+nodeWork
	share, trust := float32(0), float32(failureTrust)
	if d.alive = d.narrow(v, left) && d.propagate(); d.alive {
		d.size = d.Board.size()
		share, trust = shareAfter(before-d.size), 1
	} else if d.failures++; d.failures%reviewAfter == 0 {
		d.review(d.optional, d.failures/reviewAfter)
	}
	if v < classicCells && left.Single() {
		d.costs.observe(left.Min()-int(d.low), int(v), share, trust)
	}
}

// backtrack begins the second part of the deepest node that has one, and reports false if none has.
func (d *Diver) backtrack() bool {
	vars := len(d.e.dom)
	for len(d.stack) > 0 {
		top := len(d.stack) - 1
		n := &d.stack[top]
		spent, usual := float32(d.nodes-n.nodes), &d.costs.below[n.size/sizeStep]
		if n.second {
			if *usual == 0 {
				*usual = spent
			}
			*usual += (spent - *usual) / 16
			d.stack, d.domains = d.stack[:top], d.domains[:top*vars]
			continue
		}
		if v := n.choice.Var(); spent > 1 && v < classicCells {
			d.costs.observe(n.choice.Values().Min()-int(d.low), int(v), spent/(spent+*usual), subtreeTrust)
		}
		n.second = true
		d.resume(n, d.domains[top*vars:][:vars])
		return true
	}
	return false
}

func (d *Diver) resume(n *node, dom []Mask) {
	d.restore(&n.bands, dom)
	d.size, d.share = n.size, n.rest
	d.try(n.choice.Not())
}

// Fork hands the largest part that has not been begun to a new diver. It returns nil if there is none.
func (d *Diver) Fork() Searcher {
	at := slices.IndexFunc(d.stack, func(n node) bool { return !n.second && n.choice.Var() < classicCells })
	if at < 0 {
		return nil
	}
	f := divers.Get().(*Diver)
	f.attach(d.e.Clone(), d.wiring)
	f.filters = append(f.filters[:0], d.filters...)
	for i, filter := range f.filters {
		if own, ok := filter.(Forker); ok {
			f.filters[i] = own.Fork()
		}
	}
	f.stack, f.domains, f.nodes, f.failures, f.work = f.stack[:0], f.domains[:0], 0, 0, 0
	f.costs, f.costed = d.costs, true
	d.stack[at].second = true
	f.resume(&d.stack[at], d.domains[at*len(d.e.dom):][:len(d.e.dom)])
	return f
}
