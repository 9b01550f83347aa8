package repair

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const (
	mostCounted  = 1000
	countEffort  = 12_000
	givensEffort = 20_000
	sampleSize   = 40
	mostGivens   = 6
	mostChoices  = 3
)

// Ambiguity describes a puzzle with several solutions.
type Ambiguity struct {
	// Count is the number of solutions if Exact, and otherwise a lower bound.
	Count int
	Exact bool
	// Cells are those that vary: among all solutions if Exact, and otherwise between the first two.
	Cells []model.Cell
	// Fixes each add givens that leave one solution.
	Fixes []Fix
}

// Ambiguous is what two solutions alone show.
func Ambiguous(two []model.Solution) Ambiguity {
	return Ambiguity{Count: len(two), Cells: stored.Grid(two[0].Digits).Differences(two[1].Digits)}
}

// Disambiguate counts solutions and looks for givens that single one out. If
// one is intended, it is that one.
func (l *Lab) Disambiguate(two []model.Solution, intended stored.Grid) Ambiguity {
	a, b := Ambiguous(two), l.allow(countEffort)
	all := l.count(&b, l.puzzle, mostCounted, countEffort)
	if all.Count < len(two) {
		return a
	}
	a.Count, a.Exact = all.Count, all.Exact
	if all.Exact {
		a.Cells = slices.DeleteFunc(l.puzzle.Cells(), func(cell model.Cell) bool {
			return l.agreeing(all.Solutions, given(cell, stored.Grid(two[0].Digits).At(cell))) == all.Count
		})
	}
	b = l.allow(givensEffort)
	for _, first := range l.rarest(all.Solutions, intended, mostChoices) {
		if givens := l.narrow(&b, first, intended); givens != nil && (len(a.Fixes) == 0 || len(givens) == 1) {
			a.Fixes = append(a.Fixes, givensFix(givens, intended != nil))
		}
		if !all.Exact || len(a.Fixes) > 0 && len(a.Fixes[0].Cells) > 1 {
			break
		}
	}
	return a
}

func given(cell model.Cell, digit int) model.Clue {
	return model.Clue{Kind: model.Given, Cells: []model.Cell{cell}, Value: digit}
}

func (l *Lab) agreeing(solutions []model.Solution, given model.Clue) int {
	n := 0
	for _, s := range solutions {
		if stored.Grid(s.Digits).At(given.Cells[0]) == given.Value {
			n++
		}
	}
	return n
}

// rarest lists the givens that the fewest solutions of a sample keep, one to a
// cell. Each is from the intended solution if there is one, or else from the sample.
func (l *Lab) rarest(sample []model.Solution, intended stored.Grid, n int) []model.Clue {
	type choice struct {
		given model.Clue
		kept  int
	}
	var choices []choice
	for _, cell := range l.puzzle.Cells() {
		var kept [model.MaxDigit + 1]int
		for _, s := range sample {
			kept[stored.Grid(s.Digits).At(cell)]++
		}
		best := choice{kept: len(sample)}
		for digit, count := range kept {
			if count < best.kept && (intended == nil && count > 0 || intended != nil && intended.At(cell) == digit) {
				best = choice{given(cell, digit), count}
			}
		}
		if best.kept < len(sample) {
			choices = append(choices, best)
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.kept, b.kept) })
	var givens []model.Clue
	for _, c := range choices[:min(n, len(choices))] {
		givens = append(givens, c.given)
	}
	return givens
}

// narrow adds givens to a first one until the puzzle is unique, then drops
// those that it can do without. It is nil if too many are needed.
func (l *Lab) narrow(b *budget, first model.Clue, intended stored.Grid) []model.Clue {
	count := func(givens []model.Clue, limit int) solve.Result {
		return l.count(b, l.puzzle.WithClues(slices.Concat(l.puzzle.Clues, givens)), limit, givensEffort/4)
	}
	givens := []model.Clue{first}
	for left := count(givens, sampleSize); !unique(left); left = count(givens, sampleSize) {
		next := l.rarest(left.Solutions, intended, 1)
		if len(next) == 0 || len(givens) == 2*mostGivens {
			return nil
		}
		givens = append(givens, next...)
	}
	for i := len(givens) - 2; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(givens), i, i+1); unique(count(fewer, 2)) {
			givens = fewer
		}
	}
	if len(givens) > mostGivens {
		return nil
	}
	return givens
}

func givensFix(givens []model.Clue, intended bool) Fix {
	slices.SortFunc(givens, func(a, b model.Clue) int { return a.Cells[0].Compare(b.Cells[0]) })
	fix := Fix{Message: "give " + words.List(givens, func(c model.Clue) string { return fmt.Sprintf("%d in %v", c.Value, c.Cells[0]) })}
	if intended {
		fix.Message += ", which leaves only the stored solution"
	} else {
		fix.Message += ", which leaves exactly one solution"
	}
	for _, c := range givens {
		fix.Cells = append(fix.Cells, c.Cells[0])
		fix.Change.Clues = append(fix.Change.Clues, model.Swap{New: c})
	}
	return fix
}
