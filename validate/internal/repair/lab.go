// Package repair explains a bad count by solving altered copies of a puzzle.
//
// Its effort is counted as the solver counts it, so that what it finds
// depends on neither the machine nor the clock, unless time runs out.
package repair

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

// Lab experiments on one puzzle, whose clues must all be well formed.
type Lab struct {
	ctx    context.Context
	puzzle *model.Puzzle
	// own counts the clues under examination. Any after them pin a solution.
	own    int
	frugal bool
	// failed is set once the solver has refused a copy, as it would the next.
	failed bool
	// Jobs is the most cores to use. It changes no result.
	Jobs int
	// CutShort is set once an experiment has been stopped by the context.
	CutShort bool
}

// New makes a lab that works until ctx ends. A frugal one gives up sooner,
// which suits a puzzle whose rules may have been misread.
func New(ctx context.Context, p *model.Puzzle, frugal bool) *Lab {
	return &Lab{ctx: ctx, puzzle: p, own: len(p.Clues), frugal: frugal}
}

// Fix is a change that has been checked to mend a fault.
type Fix struct {
	Message string
	Cells   []model.Cell
	Change  model.Change
	// Rank orders the fixes of a puzzle with no solution by how many they leave, the best first.
	Rank int
}

// budget is the effort left for one question, in the units of solve.Options.Effort.
type budget int

func (l *Lab) allow(effort budget) budget {
	if l.frugal {
		return effort / 8
	}
	return effort
}

// count solves a puzzle with at most so much effort. With no effort or time left it knows nothing.
func (l *Lab) count(b *budget, p *model.Puzzle, limit, effort int) solve.Result {
	return l.countTogether(b, []*model.Puzzle{p}, limit, effort)[0]
}

// countTogether is count for several puzzles, on all the lab's cores.
func (l *Lab) countTogether(b *budget, puzzles []*model.Puzzle, limit, effort int) []solve.Result {
	results, errs := make([]solve.Result, len(puzzles)), make([]error, len(puzzles))
	if *b <= 0 || l.stopped() {
		return results
	}
	o := solve.Options{Limit: limit, Keep: limit, Jobs: 1, Effort: min(effort, int(*b))}
	var next atomic.Int32
	work := func() {
		for i := int(next.Add(1)) - 1; i < len(puzzles); i = int(next.Add(1)) - 1 {
			results[i], errs[i] = solve.Count(l.ctx, puzzles[i], o)
		}
	}
	var others sync.WaitGroup
	for range min(l.Jobs, len(puzzles)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	for i, p := range puzzles {
		// The solver does not count the building of itself.
		*b -= budget(results[i].Effort + 1 + (len(p.Clues)+p.Rows*p.Columns)/32)
		if errs[i] != nil {
			results[i], l.failed = solve.Result{}, !l.stopped()
		}
	}
	return results
}

func (l *Lab) stopped() bool {
	l.CutShort = l.CutShort || l.ctx.Err() != nil
	return l.CutShort || l.failed
}

// countEach solves n puzzles up to a limit. It gives each a little effort and
// then the unsettled ones more, so that a hard one cannot starve the rest.
func (l *Lab) countEach(b budget, n, limit int, puzzle func(i int) *model.Puzzle) []solve.Result {
	return l.spendOnEach(&b, n, limit, puzzle)
}

// spendOnEach is countEach on a budget that others share.
func (l *Lab) spendOnEach(b *budget, n, limit int, puzzle func(i int) *model.Puzzle) []solve.Result {
	const firstEffort = 150
	return l.spendFrom(firstEffort, b, n, limit, puzzle, nil)
}

// spendFrom is spendOnEach with a choice of the effort that each puzzle gets first.
// told, if set, hears of each result as it comes, and may cut the budget.
func (l *Lab) spendFrom(firstEffort int, b *budget, n, limit int, puzzle func(i int) *model.Puzzle, told func(i int, r solve.Result)) []solve.Result {
	// The size of a batch does not depend on the number of cores, so that changes no result.
	const growth, batchSize = 6, 8
	results, open := make([]solve.Result, n), make([]int, n)
	for i := range open {
		open[i] = i
	}
	for effort := firstEffort; len(open) > 0; effort *= growth {
		for rest := open; len(rest) > 0; {
			if *b <= 0 || l.stopped() {
				return results
			}
			batch := rest[:min(len(rest), batchSize, max(int(*b)/effort, 1))]
			rest = rest[len(batch):]
			puzzles := make([]*model.Puzzle, len(batch))
			for at, i := range batch {
				puzzles[at] = puzzle(i)
			}
			for at, result := range l.countTogether(b, puzzles, limit, effort) {
				if i := batch[at]; result.Count >= results[i].Count {
					if results[i] = result; told != nil {
						told(i, result)
					}
				}
			}
		}
		open = slices.DeleteFunc(open, func(i int) bool { return settled(results[i], limit) })
	}
	return results
}

func settled(r solve.Result, limit int) bool { return r.Exact || r.Count >= limit }

func impossible(r solve.Result) bool { return r.Exact && r.Count == 0 }

func unique(r solve.Result) bool { return r.Exact && r.Count == 1 }

// demanding indexes the clues that are not loose already.
func (l *Lab) demanding() []int {
	var indexes []int
	for i, c := range l.puzzle.Clues[:l.own] {
		if !c.Loose {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func loosened(p *model.Puzzle, indexes ...int) *model.Puzzle {
	clues := slices.Clone(p.Clues)
	for _, i := range indexes {
		clues[i].Loose = true
	}
	return p.WithClues(clues)
}
