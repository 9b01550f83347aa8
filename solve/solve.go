// Package solve counts the solutions of a puzzle. It never looks at a stored
// solution, and checks each solution that it reports against the plain
// definitions in package model.
package solve

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// Options adjusts a search. The zero value tells none from one from several, on one core.
type Options struct {
	// Limit is the count at which to stop. 0 means 2.
	Limit int
	// Keep is how many solutions to return. 0 means 2.
	Keep int
	// Jobs is the most cores to use. It changes no result.
	Jobs int
	// Effort, if not 0, ends the search after about so much work, in units of some
	// tens of microseconds. Unlike a time limit, it gives the same result on every run.
	Effort int
	// Progress, if set, is told now and then about what share of a long search is
	// done, from 0 to 1. It is called on the caller's goroutine.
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
	// Effort is the work that the search took, in the units of Options.Effort.
	Effort int
}

// Count searches for solutions up to the limit. If ctx ends first, it returns
// what is known so far with the context's error. A clue that is malformed, such
// as one with a cell outside the grid, leaves no solution.
func Count(ctx context.Context, p *model.Puzzle, o Options) (Result, error) {
	return count(ctx, p, o, usualPlan)
}

func count(ctx context.Context, p *model.Puzzle, o Options, steps plan) (Result, error) {
	o.Limit, o.Keep = cmp.Or(max(o.Limit, 0), 2), cmp.Or(max(o.Keep, 0), 2)
	s := search{Options: o, plan: steps, ctx: ctx, puzzle: p.InPlay()}
	s.run()
	return s.Result, s.err
}

// Propagate lists, by row and column, the digits that are still possible
// without any search. It reports false if that shows there is no solution.
func Propagate(p *model.Puzzle) (digits [][][]int, possible bool) {
	p = p.InPlay()
	cells := slices.Repeat([]engine.Mask{engine.Span(p.Low, p.High)}, max(p.Rows, 0)*max(p.Columns, 0))
	b, err := rules.Build(p, false)
	if err != nil {
		return listed(p, cells), true
	}
	defer b.Release()
	if !b.Rewind() {
		return nil, false
	}
	for v := range cells {
		cells[v] = b.Domain(engine.Var(v))
	}
	return listed(p, cells), true
}

func listed(p *model.Puzzle, cells []engine.Mask) [][][]int {
	lists := make([][]int, len(cells))
	for v, digits := range cells {
		lists[v] = slices.AppendSeq(make([]int, 0, digits.Count()), digits.Values)
	}
	return slices.Collect(slices.Chunk(lists, max(p.Columns, 1)))
}
