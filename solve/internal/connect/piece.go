package connect

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// OnePiece makes the cells that are there form one piece, if a condition holds.
func OnePiece(e *engine.Engine, n *Network, condition literal) {
	e.AddImplied(&onePiece{Network: n, condition: condition}, n.variables(condition.Var()))
}

// onePiece walks from a cell that is there. What it does not reach is absent,
// and a cell or a link that it must pass to reach another that is there is there too.
type onePiece struct {
	engine.Unexplained
	*Network
	condition literal
}

func (p *onePiece) Propagate(e *engine.Engine) bool {
	root := int32(slices.IndexFunc(p.cells, e.Holds))
	if root < 0 || !e.Possible(p.condition) {
		return true
	}
	r := newRoom(e, walkSlices+1, len(p.cells)+1)
	w := newWalk(e, p.Network, &r)
	w.from(root, -1)
	reached := w.met
	// because is the reason why nothing under a cell can be reached but through a gap.
	because := func(top int32, open gap, given ...literal) engine.Reason {
		reason := e.Because(engine.NoReason)
		for _, l := range given {
			e.Cite(reason, l)
		}
		e.Cite(reason, p.cells[root])
		w.fence(reason, root, top, open, nil)
		return reason
	}
	for c, present := range p.cells {
		if top := int32(c); w.number[c] == 0 && e.Holds(present) {
			w.from(top, -1)
			return e.Imply(p.condition.Not(), because(top, noGap, present))
		}
	}
	if !e.Holds(p.condition) {
		return true
	}
	witness := r.take()
	w.wanted(func(c int32) bool { return e.Holds(p.cells[c]) }, witness)
	for _, c := range w.cell[2 : reached+1] {
		if witness[c] < 0 {
			continue
		}
		byParent, byLink := w.hangs(c)
		if above := p.cells[w.parent[c]]; byParent && !e.Holds(above) && !e.Imply(above, because(c, atParent, p.condition, p.cells[witness[c]])) {
			return false
		}
		if link := w.linkAbove(c); byLink && !e.Holds(link) && !e.Imply(link, because(c, atLink, p.condition, p.cells[witness[c]])) {
			return false
		}
	}
	for c, present := range p.cells {
		if top := int32(c); w.number[c] == 0 && e.Possible(present) {
			w.from(top, -1)
			reason := because(top, noGap, p.condition)
			for _, cut := range w.cell[w.number[top] : w.met+1] {
				if !e.Imply(p.cells[cut].Not(), reason) {
					return false
				}
			}
		}
	}
	return true
}

// SeveralPieces makes the cells that are there form more than one piece, if a condition holds.
func SeveralPieces(e *engine.Engine, n *Network, condition literal) {
	e.AddImplied(&severalPieces{Network: n, condition: condition}, n.variables(condition.Var()))
}

// severalPieces denies its condition once every cell that may be there is sure to be joined to one piece if it is.
type severalPieces struct {
	engine.Unexplained
	*Network
	condition literal
}

func (p *severalPieces) Propagate(e *engine.Engine) bool {
	if !e.Possible(p.condition) {
		return true
	}
	r := newRoom(e, 3, len(p.cells))
	queue, joined, by := r.take()[:0], r.take(), r.take()
	root := slices.IndexFunc(p.cells, e.Holds)
	if root < 0 {
		root = slices.IndexFunc(p.cells, e.Possible)
	}
	if root >= 0 {
		queue, joined[root] = append(queue, int32(root)), 1
	}
	for i := 0; i < len(queue); i++ {
		for n, a := range p.arcs[queue[i]] {
			if joined[a.to] == 0 && e.Holds(p.cells[queue[i]]) && e.Holds(a.on) && e.Possible(p.cells[a.to]) {
				queue, joined[a.to], by[a.to] = append(queue, a.to), queue[i]+1, int32(n)
			}
		}
	}
	for c, present := range p.cells {
		if joined[c] == 0 && e.Possible(present) {
			return true
		}
	}
	reason := e.Because(engine.NoReason)
	for c, present := range p.cells {
		if from := joined[c] - 1; from < 0 {
			e.Cite(reason, present.Not())
		} else if c != root {
			e.Cite(reason, p.cells[from])
			e.Cite(reason, p.arcs[from][by[c]].on)
		}
	}
	return e.Imply(p.condition.Not(), reason)
}
