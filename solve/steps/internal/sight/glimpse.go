package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// A glimpse is a part of a clue that runs on into the fog. It becomes a fact
// whose ways cover every continuation. The nearest continuations are followed
// through real cells. Beyond them, spare cells stand for the rest: they lie in
// rows below the grid, see no real cell and can hold any digit.
//
// Following a clue takes some things for granted: a cage is in one piece, a line
// steps to a neighbour and does not meet itself. A clue that does otherwise is
// not followed at all, so that no way of drawing can make a step false.

// glimpses lists what the light shows of a clue that is not wholly in it.
func (l *Light) glimpses(clue int) []Fact {
	c := l.puzzle.Clues[clue]
	switch shape := c.Kind.Shape(); {
	case slices.ContainsFunc(c.AllCells(), func(cell model.Cell) bool { return !l.puzzle.Contains(cell) }):
		return nil
	case shape == model.ShapeLine:
		return l.lineGlimpses(clue)
	case c.Kind.Grouped():
		return l.groupGlimpses(c)
	case c.Kind == model.ExtraRegion:
		return l.regionGlimpses(c)
	case shape == model.ShapeCage:
		return l.cageGlimpses(clue)
	}
	return nil
}

// glimpse makes a fact of the ways in which some cells may go on. Each way is a list of clues.
func (l *Light) glimpse(name, gist string, cells []model.Cell, ways [][]model.Clue) []Fact {
	if len(ways) == 0 {
		return nil
	}
	f := Fact{Name: name, Gist: gist, Cells: cells, Key: fmt.Sprint(name, cells)}
	for _, way := range ways {
		grid := l.puzzle.Grid
		for _, c := range way {
			f.Key += c.Key()
			for _, cell := range c.AllCells() {
				grid.Rows = max(grid.Rows, cell.Row+1)
			}
		}
		if f.Key += "|"; grid.Rows > l.puzzle.Rows {
			grid.FreeLines, grid.Regions = true, l.puzzle.Houses()
		}
		f.Ways = append(f.Ways, &model.Puzzle{Grid: grid, Clues: way})
	}
	return []Fact{f}
}

// spare lists so many spare cells.
func (l *Light) spare(count int) []model.Cell {
	cells := make([]model.Cell, count)
	for i := range cells {
		cells[i] = model.Cell{Row: l.puzzle.Rows + i/l.puzzle.Columns, Column: i % l.puzzle.Columns}
	}
	return cells
}

// reshaped is a clue's rule on other cells.
func reshaped(c model.Clue, cells []model.Cell) model.Clue {
	return model.Clue{Kind: c.Kind, Cells: cells, Value: c.Value, Blank: c.Blank, Digits: c.Digits, Sets: c.Sets, Called: c.Called}
}

// atMost says that some cells add up to no more than a total.
func atMost(cells []model.Cell, total int) model.Clue {
	c := model.Clue{Kind: model.TotalsCage, Cells: cells}
	for n := range min(total, len(cells)*model.MaxDigit) + 1 {
		c.Digits = append(c.Digits, n)
	}
	return c
}

// groupGlimpses compares the groups that are wholly lit.
func (l *Light) groupGlimpses(c model.Clue) []Fact {
	lit := model.Clue{Kind: c.Kind}
	for _, group := range c.Groups {
		if l.showsAll(group) {
			lit.Groups = append(lit.Groups, group)
		}
	}
	if len(lit.Groups) < 2 {
		return nil
	}
	return l.glimpse(name(lit), gist(lit, name(lit)), lit.AllCells(), [][]model.Clue{{lit}})
}

func (l *Light) regionGlimpses(c model.Clue) []Fact {
	seen := reshaped(c, l.regionCells(c))
	if len(seen.Cells) < 2 {
		return nil
	}
	return l.glimpse(name(seen), "", seen.Cells, [][]model.Clue{{seen}})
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
			known = append(known, slices.Concat(l.outlined(c.Cells)...)...)
		case shape == model.ShapeEdge && l.showsWhole(c):
			known = append(known, c.Cells...)
		}
	}
	slices.SortFunc(known, model.Cell.Compare)
	return slices.DeleteFunc(slices.Compact(known), func(c model.Cell) bool { return !slices.Contains(region.Cells, c) })
}
