package connect

import "github.com/gridlint/gridlint/solve/internal/engine"

// NoEarlyClosing keeps a route from closing on itself while a cell that is on it
// lies outside, or at all if it is a path. Other constraints give no cell more than two links.
func NoEarlyClosing(e *engine.Engine, n *Network, loop bool) {
	e.AddImplied(&noEarlyClosing{Network: n, loop: loop}, n.variables())
}

type noEarlyClosing struct {
	engine.Unexplained
	*Network
	loop bool
}

// onward is a link that is taken from a cell, other than the one back to where a strand came from.
func (p *noEarlyClosing) onward(e *engine.Engine, c, from int32) (arc, bool) {
	for _, a := range p.arcs[c] {
		if a.to != from && e.Holds(a.on) {
			return a, true
		}
	}
	return arc{}, false
}

// Propagate follows each strand from one end, and forbids the link between its two ends.
func (p *noEarlyClosing) Propagate(e *engine.Engine) bool {
	r := newRoom(e, 2, len(p.cells))
	strand, cells := r.take(), r.take()
	for start := range int32(len(p.cells)) {
		if strand[start] != 0 || !e.Holds(p.cells[start]) {
			continue
		}
		a, goesOn := p.onward(e, start, -1)
		if _, inner := p.onward(e, start, a.to); !goesOn || inner {
			continue
		}
		cells, strand[start] = append(cells[:0], start), start+1
		for ; goesOn && strand[a.to] == 0; a, goesOn = p.onward(e, a.to, cells[len(cells)-2]) {
			cells, strand[a.to] = append(cells, a.to), start+1
		}
		if len(cells) > 2 && !p.keepOpen(e, cells, strand) {
			return false
		}
	}
	return true
}

func (p *noEarlyClosing) link(a, b int32) (literal, bool) {
	for _, own := range p.arcs[a] {
		if own.to == b {
			return own.on, true
		}
	}
	return 0, false
}

func (p *noEarlyClosing) keepOpen(e *engine.Engine, cells, strand []int32) bool {
	closing, found := p.link(cells[0], cells[len(cells)-1])
	if !found || !e.Possible(closing) {
		return true
	}
	outside := 0
	for p.loop && (strand[outside] == strand[cells[0]] || !e.Holds(p.cells[outside])) {
		if outside++; outside == len(p.cells) {
			return true
		}
	}
	reason := e.Because(engine.NoReason)
	if p.loop {
		e.Cite(reason, p.cells[outside])
	}
	for i, c := range cells[1:] {
		taken, _ := p.link(cells[i], c)
		e.Cite(reason, taken)
	}
	return e.Imply(closing.Not(), reason)
}
