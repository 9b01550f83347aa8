package edits

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func (e *editor) become(kind model.Kind, value, rarity int) {
	c := e.clue
	c.Kind, c.Value, c.Called = kind, value, e.noun(kind, value)
	e.offer(c, rarity, "change %s to %s", words.A(c))
}

// noun is the setter's word for clues of a kind and value, if the puzzle has one.
func (e *editor) noun(kind model.Kind, value int) string {
	if i := slices.IndexFunc(e.Clues, func(c model.Clue) bool { return c.Kind == kind && c.Value == value }); i >= 0 {
		return e.Clues[i].Called
	}
	return ""
}

func becomes(kind model.Kind, value, rarity int) func(*editor) {
	return func(e *editor) { e.become(kind, value, rarity) }
}

// transpose makes a locator look along its other line, for the same digit.
func transpose(kind model.Kind) func(*editor) {
	return func(e *editor) { e.become(kind, e.clue.Value, plausible) }
}

func allowRepeats(e *editor) {
	if c := e.clue; !c.Blank {
		c.Kind, c.Called = model.SumCage, ""
		e.offer(c, lastResort, "let digits repeat in %s")
	}
}

// lookalikes are the sets of lines that only colour tells apart: those with no end mark, arrows, and those between circles.
var lookalikes = [][]model.Kind{{
	model.Palindrome, model.Renban, model.Nabner, model.Whisper, model.RegionSum, model.RegionTotal, model.Entropic,
	model.Modular, model.Parity, model.Zipper, model.Sequence, model.SameDifference, model.TenLine, model.EitherWayThermometer,
}, {
	model.Arrow, model.AverageArrow, model.ProductArrow,
}, {
	model.Between, model.DoubleArrow, model.SplitPea, model.ProductLine,
}}

// recolour gives a line the rule of another line of the puzzle.
func recolour(e *editor) {
	set := slices.IndexFunc(lookalikes, func(kinds []model.Kind) bool { return slices.Contains(kinds, e.clue.Kind) })
	if set < 0 {
		return
	}
	for _, kind := range lookalikes[set] {
		if kind == model.AverageArrow && len(e.clue.Bulb) > 1 {
			continue
		}
		if i := slices.IndexFunc(e.Clues, func(c model.Clue) bool { return c.Kind == kind }); i >= 0 && kind != e.clue.Kind {
			e.become(kind, e.Clues[i].Value, plausible)
		}
	}
}

// addMark puts a mark that a negative rule spares on each bare edge in turn.
func addMark(kind model.Kind) func(*editor) {
	return func(e *editor) {
		marked := map[[2]model.Cell]bool{}
		for _, c := range e.Clues {
			if len(c.Cells) == 2 && c.Kind.Shape() == model.ShapeEdge && (c.Kind == model.XV) == (kind == model.XV) && c.Kind != model.Inequality {
				marked[[2]model.Cell{c.Cells[0], c.Cells[1]}], marked[[2]model.Cell{c.Cells[1], c.Cells[0]}] = true, true
			}
		}
		// With no mark at all, the rule is a ban such as non-consecutive, not "all dots are given".
		if len(marked) == 0 {
			return
		}
		for _, cell := range e.Cells() {
			for _, next := range []model.Cell{cell.Step(model.East, 1), cell.Step(model.South, 1)} {
				if e.Contains(next) && !marked[[2]model.Cell{cell, next}] {
					c := model.Clue{Kind: kind, Value: e.clue.Value, Cells: []model.Cell{cell, next}}
					says := "add " + words.A(c) + " " + words.Place(c)
					e.edits = append(e.edits, Edit{Index: len(e.Clues), Clue: c, Rarity: plausible, Says: says, Cells: c.Cells})
				}
			}
		}
	}
}
