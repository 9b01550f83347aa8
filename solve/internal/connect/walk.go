package connect

import "github.com/gridlint/gridlint/solve/internal/engine"

// walk is a depth-first search of what is still possible in a network. Cells are
// numbered from 1 as they are met, so those below one in the tree have a run of
// numbers. That run hangs by its parent alone if no link from it leads higher up,
// which is how cut cells and bridges are found.
type walk struct {
	*Network
	e *engine.Engine
	// shut marks the cells that count as absent though no literal says so. It may be nil.
	shut []int32

	met int32
	// number is 0 for a cell that has not been met, and cell is its inverse.
	number, cell []int32
	// last is the highest number below a cell, and highest the least that a link from there reaches.
	last, highest []int32
	// parent is the cell from which one was met, and by is the index of that arc.
	parent, by []int32
	// queue and seen serve fence, which marks with a new stamp each time.
	queue, seen []int32
	stamp       int32
}

// walkSlices is how many slices a walk takes from a room, whose length must be one more than the cells.
const walkSlices = 8

func newWalk(e *engine.Engine, n *Network, r *room) walk {
	return walk{
		Network: n, e: e, number: r.take(), cell: r.take(), last: r.take(), highest: r.take(),
		parent: r.take(), by: r.take(), queue: r.take(), seen: r.take(),
	}
}

func (w *walk) absent(c int32) bool {
	return w.cells != nil && !w.e.Possible(w.cells[c]) || w.shut != nil && w.shut[c] != 0
}

// from meets all that can be reached from a cell. It may be called again for a cell that was not met.
func (w *walk) from(c, parent int32) {
	w.met++
	w.number[c], w.cell[w.met], w.parent[c] = w.met, c, parent
	highest := w.met
	for i, a := range w.arcs[c] {
		switch {
		case a.to == parent || !w.e.Possible(a.on):
		case w.number[a.to] != 0:
			highest = min(highest, w.number[a.to])
		case !w.absent(a.to):
			w.by[a.to] = int32(i)
			w.from(a.to, c)
			highest = min(highest, w.highest[a.to])
		}
	}
	w.last[c], w.highest[c] = w.met, highest
}

// below reports whether a cell is in the tree under another, or is that one.
func (w *walk) below(top, c int32) bool {
	return w.number[top] <= w.number[c] && w.number[c] <= w.last[top]
}

// hangs reports whether the tree under a cell is joined to the rest only through its parent, and whether only through its link to that.
func (w *walk) hangs(c int32) (byParent, byLink bool) {
	above := w.number[w.parent[c]]
	return w.highest[c] >= above, w.highest[c] > above
}

func (w *walk) linkAbove(c int32) literal { return w.arcs[w.parent[c]][w.by[c]].on }

// gap is a way into the tree under a cell that a fence leaves open.
type gap int

const (
	noGap gap = iota
	atParent
	atLink
)

// fence cites what keeps a root from the tree under a cell. It floods from the
// root as if nothing else were in the way, so that it cites no more than a wall
// right round the tree. blame is called for each shut cell in that wall.
func (w *walk) fence(r engine.Reason, root, top int32, open gap, blame func(c int32)) {
	if r == engine.NoReason {
		return
	}
	w.stamp++
	w.seen[root] = w.stamp
	queue := w.queue[:0]
	queue = append(queue, root)
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		if open == atParent && c == w.parent[top] {
			continue
		}
		if w.absent(c) && w.borders(c, top) {
			if w.cells == nil {
				blame(c)
			} else {
				w.e.Cite(r, w.cells[c].Not())
			}
			continue
		}
		for _, a := range w.arcs[c] {
			if !w.below(top, a.to) {
				if w.seen[a.to] != w.stamp {
					w.seen[a.to], queue = w.stamp, append(queue, a.to)
				}
			} else if open != atLink || c != w.parent[top] || a.to != top {
				w.e.Cite(r, a.on.Not())
			}
		}
	}
}

// borders reports whether a cell has a link into the tree under another that would serve if it were there.
func (w *walk) borders(c, top int32) bool {
	for _, a := range w.arcs[c] {
		if w.below(top, a.to) && w.e.Possible(a.on) {
			return true
		}
	}
	return false
}

// wanted gives each cell of the tree one below it, or itself, that must be reached, or else -1.
func (w *walk) wanted(needs func(c int32) bool, witness []int32) {
	for _, c := range w.cell[1 : w.met+1] {
		if witness[c] = -1; needs(c) {
			witness[c] = c
		}
	}
	for n := w.met; n > 1; n-- {
		if c := w.cell[n]; w.parent[c] >= 0 && witness[w.parent[c]] < 0 {
			witness[w.parent[c]] = witness[c]
		}
	}
}
