package edits

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func (e *editor) become(kind model.Kind, value, rarity int) {
	c := e.clue
	c.Kind, c.Value = kind, value
	e.offer(c, rarity, "change %s to %s", words.A(c))
}

func becomes(kind model.Kind, value, rarity int) func(*editor) {
	return func(e *editor) { e.become(kind, value, rarity) }
}

func allowRepeats(e *editor) {
	if c := e.clue; !c.Blank {
		c.Kind = model.SumCage
		e.offer(c, lastResort, "let digits repeat in %s")
	}
}

// plainLines have no bulb or other end mark, so that only colour tells them apart.
var plainLines = []model.Kind{
	model.Palindrome, model.Renban, model.Nabner, model.Whisper, model.RegionSum, model.RegionTotal, model.Entropic,
	model.Modular, model.Parity, model.Zipper, model.Sequence, model.SameDifference, model.TenLine,
}

// recolour gives a line the rule of another line of the puzzle.
func recolour(e *editor) {
	if !slices.Contains(plainLines, e.clue.Kind) {
		return
	}
	for _, kind := range plainLines {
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
