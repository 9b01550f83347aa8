package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

var sides = []model.Heading{model.North, model.East, model.South, model.West}

// outlined lists the parts of a cage that can be made out. The outline of a lit
// cell is open towards each neighbour in the cage, so those are known too.
func (l *Light) outlined(cage []model.Cell) (parts [][]model.Cell) {
	done := map[model.Cell]bool{}
	for _, start := range cage {
		if done[start] || !l.Shows(start) {
			continue
		}
		part := []model.Cell{start}
		done[start] = true
		for i := 0; i < len(part); i++ {
			for _, side := range sides {
				next := part[i].Step(side, 1)
				if !done[next] && slices.Contains(cage, next) && (l.Shows(part[i]) || l.Shows(next)) {
					part, done[next] = append(part, next), true
				}
			}
		}
		slices.SortFunc(part, model.Cell.Compare)
		parts = append(parts, part)
	}
	return parts
}

// piece is a part of a cage that shows, and the cells that it is supposed to go on to.
type piece struct {
	*Light
	clue  int
	cells []model.Cell
	// label is the cell that shows the total, which is the cage's first, if totalled.
	label    model.Cell
	total    int
	totalled bool
	// barred are cells that it is supposed not to have.
	barred []model.Cell
	// distinct is set if it holds no digit twice, and seeking if it is known to have a total that does not show.
	distinct, seeking bool
}

func outlinedCage(c model.Clue) bool {
	return !c.Loose && (c.Kind == model.Killer || c.Kind == model.SumCage)
}

// surveyCages finds the pieces of all cages. If every cage has a total, one that
// shows none must reach a hidden cell before its own, which can settle its course.
func (l *Light) surveyCages() {
	l.allPieces = nil
	allTotalled := !slices.ContainsFunc(l.puzzle.Clues, func(c model.Clue) bool { return outlinedCage(c) && c.Blank })
	for i, c := range l.puzzle.Clues {
		if !outlinedCage(c) {
			continue
		}
		for _, cells := range l.outlined(c.Cells) {
			p := piece{Light: l, clue: i, cells: cells, label: cells[0], distinct: c.Kind == model.Killer}
			if p.totalled = !c.Blank && l.Shows(p.label) && p.label == slices.MinFunc(c.Cells, model.Cell.Compare); p.totalled {
				p.total = c.Value
			}
			p.seeking = allTotalled && !p.totalled
			l.allPieces = append(l.allPieces, p)
		}
	}
	for i, p := range l.allPieces {
		if p.seeking && p.distinct {
			if shapes := p.followed(far); shapes != nil {
				l.allPieces[i].cells = slices.SortedFunc(slices.Values(common(shapes)), model.Cell.Compare)
			}
		}
	}
}

func (p piece) members() []model.Cell { return p.cells }

// admits reports whether the piece can take in a cell without its showing.
func (p piece) admits(c model.Cell) bool {
	return p.hides(c) && !slices.Contains(p.cells, c) && !slices.Contains(p.barred, c) && (!p.totalled || c.Compare(p.label) > 0) &&
		!slices.ContainsFunc(p.cells, func(own model.Cell) bool { return own.Borders(c) && p.Shows(own) })
}

// frontier lists the cells next to some that the piece admits.
func (p piece) frontier(from []model.Cell) (cells []model.Cell) {
	for _, own := range from {
		for _, side := range sides {
			if next := own.Step(side, 1); p.admits(next) && !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}

// with adds a cell, and all of any piece that is seen to have it. It reports false if the two cannot be one cage.
func (p piece) with(cell model.Cell) (piece, bool) {
	joined := p
	joined.cells = append(slices.Clone(p.cells), cell)
	for _, other := range p.allPieces {
		if !slices.Contains(other.cells, cell) {
			continue
		}
		fresh := slices.DeleteFunc(slices.Clone(other.cells), func(c model.Cell) bool { return slices.Contains(joined.cells, c) })
		if p.totalled && other.totalled && p.label != other.label || slices.ContainsFunc(fresh, func(c model.Cell) bool {
			return slices.Contains(p.barred, c) || slices.ContainsFunc(p.cells, func(own model.Cell) bool {
				return own.Borders(c) && (p.Shows(own) || p.Shows(c)) && !slices.Contains(other.cells, own)
			})
		}) {
			return p, false
		}
		if joined.cells = append(joined.cells, fresh...); other.totalled {
			joined.label, joined.total, joined.totalled, joined.seeking = other.label, other.total, true, false
		}
	}
	return joined, !joined.totalled || slices.MinFunc(joined.cells, model.Cell.Compare) == joined.label
}

// capacity is how many more cells the piece can take, as far as its digits go.
func (p piece) capacity() int {
	g := p.puzzle.Grid
	most := g.High - g.Low + 1
	if !p.distinct {
		return g.Rows * g.Columns
	}
	for p.totalled && most > 0 && most*g.Low+most*(most-1)/2 > p.total {
		most--
	}
	return most - len(p.cells)
}

// viable reports whether the piece has few enough cells, and can still reach a place for its total.
func (p piece) viable() bool {
	first := slices.MinFunc(p.cells, model.Cell.Compare)
	if !p.seeking || p.hides(first) {
		return p.capacity() >= 0
	}
	reach, ring := p, p.cells
	for range p.capacity() {
		ring = reach.frontier(ring)
		reach.barred = slices.Concat(reach.barred, ring)
		// Another piece may lead anywhere.
		if slices.ContainsFunc(ring, func(c model.Cell) bool { return c.Compare(first) < 0 || p.leadsBefore(c, first) }) {
			return true
		}
	}
	return false
}

// leadsBefore reports whether a cell is in a piece that the cage could pass through to get before another cell.
func (p piece) leadsBefore(cell, first model.Cell) bool {
	return slices.ContainsFunc(p.allPieces, func(other piece) bool {
		if !slices.Contains(other.cells, cell) {
			return false
		}
		_, joins := p.with(cell)
		return joins && (other.cells[0].Compare(first) < 0 || len(slices.DeleteFunc(slices.Clone(other.cells), p.Shows)) > 1)
	})
}

// grown takes each cell of the frontier in turn, without those before it, and lastly none.
func (p piece) grown() (next []piece, grows bool) {
	frontier := p.frontier(p.cells)
	if len(frontier) == 0 || p.capacity() <= 0 {
		return nil, false
	}
	for _, cell := range frontier {
		if larger, joins := p.with(cell); joins && larger.viable() {
			next = append(next, larger)
		}
		p.barred = append(slices.Clone(p.barred), cell)
	}
	if p.viable() {
		next = append(next, p)
	}
	return next, true
}

// room is how many more cells the piece may have.
func (p piece) room() int {
	if len(p.frontier(p.cells)) == 0 {
		return 0
	}
	return p.capacity()
}

// followed lists the continuations of a piece. It is nil if the real cage is not among them.
func (p piece) followed(most reach) []piece {
	cage, shapes := p.puzzle.Clues[p.clue], continuations(p, most)
	if slices.ContainsFunc(shapes, func(s piece) bool {
		return containsAll(cage.Cells, s.cells) && len(cage.Cells)-len(s.cells) <= s.room()
	}) {
		return shapes
	}
	return nil
}

func (l *Light) cageGlimpses(clue int) (facts []Fact) {
	for _, p := range l.allPieces {
		if p.clue != clue {
			continue
		}
		seen := reshaped(l.puzzle.Clues[clue], p.cells)
		seen.Blank, seen.Value = !p.totalled, p.total
		var ways [][]model.Clue
		add := func(s piece, room int) {
			if room > 0 && !s.distinct {
				ways = append(ways, []model.Clue{atMost(s.cells, p.total)})
				return
			}
			for more := range room + 1 {
				ways = append(ways, []model.Clue{reshaped(seen, slices.Concat(s.cells, l.spare(more)))})
			}
		}
		switch {
		case p.totalled:
			shapes := p.followed(near)
			for _, s := range shapes {
				add(s, s.room())
			}
			if shapes == nil {
				add(p, p.capacity())
			}
		case p.distinct:
			add(p, 0)
		}
		gist := fmt.Sprintf("however %s goes on in the fog, it must reach its total", name(seen))
		facts = append(facts, l.glimpse(name(seen), gist, p.cells, ways)...)
	}
	return facts
}
