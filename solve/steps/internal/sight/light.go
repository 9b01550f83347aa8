package sight

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Light follows which cells are clear of fog, as SudokuPad does.
type Light struct {
	puzzle *model.Puzzle
	// lit is nil if there is no fog.
	lit map[model.Cell]bool
	// typed has the cells in which the solver has put a digit.
	typed  map[model.Cell]bool
	layout layout
	// script is nil if the puzzle has none.
	script *scriptView
	// allRuns and allPieces have what shows of every line and cage, while facts are being listed.
	allRuns   []run
	allPieces []piece
}

// New is the light at the start. With reveal, or with no fog, it shows everything.
func New(p *model.Puzzle, reveal bool) *Light {
	l := &Light{puzzle: p}
	if p.Fog != nil && !reveal {
		l.lit, l.typed = map[model.Cell]bool{}, map[model.Cell]bool{}
		l.layout = layoutOf(p)
		l.light(p.Fog.Lit)
		l.light(l.triggered())
	}
	return l
}

// Shows reports whether a cell is clear of fog. All that lies beyond the canvas is.
func (l *Light) Shows(c model.Cell) bool {
	p, m := l.puzzle, l.puzzle.Margin
	return l.lit == nil || l.lit[c] || c.Row < -m.Top || c.Row >= p.Rows+m.Bottom || c.Column < -m.Left || c.Column >= p.Columns+m.Right
}

// hides reports whether a cell of the playing area is in the fog.
func (l *Light) hides(c model.Cell) bool { return l.puzzle.Contains(c) && !l.Shows(c) }

// Dark reports whether any of the playing area is in the fog.
func (l *Light) Dark() bool { return l.lit != nil && slices.ContainsFunc(l.puzzle.Cells(), l.hides) }

// Place notes that the solver has put the right digit in a cell, and lists the
// cells that this lights: its 3x3, or itself alone if it hides a given, or
// whatever the triggers say if there are any.
func (l *Light) Place(at model.Cell) []model.Cell {
	if l.lit == nil {
		return nil
	}
	l.typed[at] = true
	if len(l.puzzle.Fog.Triggers) > 0 {
		return l.light(l.triggered())
	}
	cells := []model.Cell{at}
	if !slices.ContainsFunc(l.puzzle.Clues, func(c model.Clue) bool { return isGiven(l.puzzle, c) && c.Cells[0] == at }) {
		for _, h := range model.Headings() {
			cells = append(cells, at.Step(h, 1))
		}
	}
	return l.light(cells)
}

func (l *Light) triggered() (cells []model.Cell) {
	for _, t := range l.puzzle.Fog.Triggers {
		if !slices.ContainsFunc(t.Solved, func(c model.Cell) bool { return !l.typed[c] }) {
			cells = append(cells, t.Lights...)
		}
	}
	return cells
}

// light clears some cells, and lists in order those that were in the fog.
func (l *Light) light(cells []model.Cell) (fresh []model.Cell) {
	for _, c := range cells {
		if !l.Shows(c) {
			l.lit[c], fresh = true, append(fresh, c)
		}
	}
	slices.SortFunc(fresh, model.Cell.Compare)
	return fresh
}

func (l *Light) showsAll(cells []model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool { return !l.Shows(c) })
}

// showsWhole reports whether a solver knows all that there is to a clue.
func (l *Light) showsWhole(c model.Clue) bool {
	shape := c.Kind.Shape()
	switch {
	case l.lit == nil, shape == model.ShapeGlobal, l.showsThrough(c.Marks):
		return true
	case shape == model.ShapeCell && c.Read && !c.Drawn() && c.Kind != model.Given:
		// The rules text names the cell.
		return true
	case shape == model.ShapeEdge:
		return slices.ContainsFunc(c.Cells, l.Shows)
	case shape == model.ShapeOutside:
		return l.Shows(c.At)
	case c.Kind == model.CountingCircles:
		// Any cell in the fog may hold one more circle.
		return !l.Dark()
	case shape == model.ShapeLine:
		runs := l.runs(c)
		return l.showsAll(c.Bulb) && (len(c.Cells) == 0 || len(runs) == 1 && runs[0].ends == [2]end{head, tail})
	}
	return l.showsAll(c.AllCells())
}

// showsThrough reports whether some figures are all on the grid's own layer, which fog does not cover.
func (l *Light) showsThrough(figures []int) bool {
	drawing := l.puzzle.Drawing
	return len(figures) > 0 && !slices.ContainsFunc(figures, func(i int) bool {
		return i < 0 || i >= len(drawing) || drawing[i].Layer != model.LayerGrid
	})
}
