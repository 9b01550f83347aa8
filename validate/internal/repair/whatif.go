package repair

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/edits"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

const asideEffort = 40_000

// Aside counts, up to two, the solutions of another reading of the puzzle, if that is not too hard.
func (l *Lab) Aside(p *model.Puzzle) solve.Result {
	b := budget(asideEffort)
	return l.count(&b, p, 2, asideEffort)
}

// Headings lists the headings that a compass cell can take with the digits of a solution.
func (l *Lab) Headings(index int, s model.Solution) []model.Heading {
	all, pinned := model.Headings(), stored.Grid(s.Digits).Pin(l.puzzle)
	var possible []model.Heading
	for i, result := range l.countEach(asideEffort, len(all), 1, func(i int) *model.Puzzle {
		c := pinned.Clues[index]
		c.Heading = all[i]
		return edits.Edit{Index: index, Clue: c}.Apply(pinned)
	}) {
		if result.Count > 0 {
			possible = append(possible, all[i])
		}
	}
	return possible
}

// Unneeded indexes the clues of a unique puzzle that could each go with its
// solution still the only one. It was asked for, so only time limits it.
func (l *Lab) Unneeded(s model.Solution) (unneeded []int, thorough bool) {
	clues := l.demanding()
	results := l.countEach(math.MaxInt, len(clues), 2, func(i int) *model.Puzzle { return edits.Edit{Index: clues[i]}.Apply(l.puzzle) })
	for i, result := range results {
		if unique(result) && slices.EqualFunc(result.Solutions[0].Digits, s.Digits, slices.Equal) {
			unneeded = append(unneeded, clues[i])
		}
	}
	return unneeded, !slices.ContainsFunc(results, func(r solve.Result) bool { return !settled(r, 2) })
}
