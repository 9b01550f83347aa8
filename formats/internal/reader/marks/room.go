package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Step is an edge on which a sign can stand between one cage and the next.
type Step struct {
	From, To model.Cell
	// Back is the heading from To to From.
	Back model.Heading
}

// Steps lists the first edge, in reading order, that each group shares with
// the next. Two that share none have no step.
func Steps(groups [][]model.Cell) (steps []Step) {
	for i := 1; i < len(groups); i++ {
		if step, found := stepBetween(Sorted(groups[i-1]), Sorted(groups[i])); found {
			steps = append(steps, step)
		}
	}
	return steps
}

func stepBetween(from, to []model.Cell) (Step, bool) {
	has := func(cells []model.Cell, c model.Cell) bool {
		_, found := slices.BinarySearchFunc(cells, c, model.Cell.Compare)
		return found
	}
	for _, c := range from {
		for _, back := range []model.Heading{model.South, model.East, model.West, model.North} {
			if next := c.Step(back, -1); has(to, next) && !has(from, next) && !has(to, c) {
				return Step{c, next, back}, true
			}
		}
	}
	return Step{}, false
}

// InPill reports whether cells run across a row or down a column, as a pill is read.
func InPill(cells []model.Cell) bool {
	return len(cells) > 1 && slices.ContainsFunc([]model.Heading{model.East, model.South}, func(h model.Heading) bool {
		for i, c := range cells {
			if c != cells[0].Step(h, i) {
				return false
			}
		}
		return true
	})
}
