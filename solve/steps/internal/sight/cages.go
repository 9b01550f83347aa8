package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

var sides = []model.Heading{model.North, model.East, model.South, model.West}

// pieces lists the parts of a cage that can be made out. The outline of a lit
// cell is open towards each neighbour in the cage, so those are known too.
func (l *Light) pieces(cage []model.Cell) (pieces [][]model.Cell) {
	done := map[model.Cell]bool{}
	for _, start := range cage {
		if done[start] || !l.Shows(start) {
			continue
		}
		piece := []model.Cell{start}
		done[start] = true
		for i := 0; i < len(piece); i++ {
			for _, side := range sides {
				next := piece[i].Step(side, 1)
				if !done[next] && slices.Contains(cage, next) && (l.Shows(piece[i]) || l.Shows(next)) {
					piece, done[next] = append(piece, next), true
				}
			}
		}
		slices.SortFunc(piece, model.Cell.Compare)
		pieces = append(pieces, piece)
	}
	return pieces
}

func (l *Light) cageGlimpses(c model.Clue) (facts []Fact) {
	cage := slices.SortedFunc(slices.Values(c.AllCells()), model.Cell.Compare)
	if c.Kind == model.ExtraRegion {
		known := l.regionCells(c)
		region := model.Clue{Kind: c.Kind, Cells: known}
		if len(known) < 2 {
			return nil
		}
		return l.glimpse(name(region), "", known, [][]model.Clue{{region}})
	}
	for _, piece := range l.pieces(cage) {
		// The total stands in the cage's first cell.
		totalled := piece[0] == cage[0] && l.Shows(cage[0]) && c.Kind.Numbered() && !c.Blank
		seen := reshaped(c, piece)
		seen.Blank = !totalled
		var ways [][]model.Clue
		switch {
		case totalled && c.Kind == model.Killer:
			for more := range min(l.cageRoom(piece, cage), l.puzzle.High-l.puzzle.Low+1-len(piece)) + 1 {
				ways = append(ways, []model.Clue{reshaped(c, slices.Concat(piece, l.spare(0, more)))})
			}
		case totalled && c.Kind == model.SumCage:
			ways = [][]model.Clue{{atMost(piece, c.Value)}}
		case c.Kind == model.Killer:
			ways = [][]model.Clue{{seen}}
		}
		gist := fmt.Sprintf("however %s goes on in the fog, it must reach its total", name(seen))
		facts = append(facts, l.glimpse(name(seen), gist, piece, ways)...)
	}
	return facts
}

// cageRoom is the most cells that the piece of a cage with its total can gain.
// They come after its first cell, and touch none of its lit ones.
func (l *Light) cageRoom(piece, cage []model.Cell) int {
	room := l.room(slices.DeleteFunc(slices.Clone(piece), l.Shows), piece, sides, func(c model.Cell) bool {
		return c.Compare(piece[0]) > 0 && !slices.ContainsFunc(piece, func(known model.Cell) bool { return l.Shows(known) && known.Borders(c) })
	})
	unbounded := l.puzzle.Rows * l.puzzle.Columns
	// The cage may come back into the light as a piece that shows no total.
	for _, other := range l.puzzle.Clues {
		if other.Kind.Shape() != model.ShapeCage || other.Kind == model.Quadruple || len(other.Cells) == 0 {
			continue
		}
		label := slices.MinFunc(other.Cells, model.Cell.Compare)
		for _, part := range l.pieces(other.Cells) {
			labelled := part[0] == label && l.Shows(label) && !other.Blank
			if !labelled && slices.ContainsFunc(part, func(c model.Cell) bool { return slices.Contains(room, c) }) {
				return unbounded
			}
		}
	}
	// A cage in parts that do not touch can be anywhere.
	if len(cage)-len(piece) > len(room) {
		return unbounded
	}
	return len(room)
}

// regionCells lists the cells that are seen to be in an extra region: those that
// are lit, and those that a clue drawn with its figures is seen to run into.
func (l *Light) regionCells(region model.Clue) []model.Cell {
	known := slices.DeleteFunc(region.AllCells(), l.hides)
	for _, c := range l.puzzle.Clues {
		if !slices.ContainsFunc(c.Marks, func(figure int) bool { return slices.Contains(region.Marks, figure) }) {
			continue
		}
		switch shape := c.Kind.Shape(); {
		case shape == model.ShapeLine:
			for _, r := range l.runs(c) {
				known = append(known, r.cells...)
			}
		case c.Kind == model.Killer:
			known = append(known, slices.Concat(l.pieces(c.Cells)...)...)
		case shape == model.ShapeEdge && l.showsWhole(c):
			known = append(known, c.Cells...)
		}
	}
	slices.SortFunc(known, model.Cell.Compare)
	return slices.DeleteFunc(slices.Compact(known), func(c model.Cell) bool { return !slices.Contains(region.Cells, c) })
}
