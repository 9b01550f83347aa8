// Package solve counts the solutions of a puzzle. It never looks at a stored
// solution, and checks each solution that it reports against the plain
// definitions in package model.
package solve

import (
	"context"
	"errors"

	"github.com/gridlint/gridlint/model"
)

// Options adjusts a search. The zero value tells none from one from several, on one core.
type Options struct {
	// Limit is the count at which to stop. 0 means 2.
	Limit int
	// Keep is how many solutions to return. 0 means 2.
	Keep int
	// Jobs is the most cores to use. It changes no result.
	Jobs int
	// Progress, if set, is told now and then what share of a long search is done, from 0 to 1.
	Progress func(covered float64)
}

// Result is what a search found.
type Result struct {
	// Count is the number of solutions found. Solutions differ in their digits.
	Count int
	// Exact is set when the search finished, so that there are no more than Count.
	Exact bool
	// Solutions holds the first of them.
	Solutions []model.Solution
}

// Count searches for solutions up to the limit. If ctx ends first, it returns
// what is known so far with the context's error.
func Count(context.Context, *model.Puzzle, Options) (Result, error) {
	return Result{}, errors.ErrUnsupported
}

// Propagate lists, by row and column, the digits that are still possible
// without any search. It reports false if that shows there is no solution.
func Propagate(p *model.Puzzle) (digits [][][]int, possible bool) {
	digits = make([][][]int, p.Rows)
	for row := range digits {
		digits[row] = make([][]int, p.Columns)
		for column := range digits[row] {
			for d := p.Low; d <= p.High; d++ {
				digits[row][column] = append(digits[row][column], d)
			}
		}
	}
	return digits, true
}

// Candidates lists, by row and column, the digits that occur in some solution.
func Candidates(context.Context, *model.Puzzle, Options) (digits [][][]int, err error) {
	return nil, errors.ErrUnsupported
}
