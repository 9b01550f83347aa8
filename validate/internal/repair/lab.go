// Package repair explains a bad count by solving altered copies of a puzzle.
//
// Its effort is counted as the solver counts it, on one core, so that what it finds
// depends on neither the machine nor the clock, unless time runs out.
package repair

import (
	"context"
	"slices"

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
	if *b <= 0 || l.stopped() {
		return solve.Result{}
	}
	result, err := solve.Count(l.ctx, p, solve.Options{Limit: limit, Keep: limit, Jobs: 1, Effort: min(effort, int(*b))})
	// The solver does not count the building of itself.
	*b -= budget(result.Effort + 1 + (len(p.Clues)+p.Rows*p.Columns)/32)
	if err != nil {
		l.failed = !l.stopped()
		return solve.Result{}
	}
	return result
}

func (l *Lab) stopped() bool {
	l.CutShort = l.CutShort || l.ctx.Err() != nil
	return l.CutShort || l.failed
}

// countEach solves n puzzles up to a limit. It gives each a little effort and
// then the unsettled ones more, so that a hard one cannot starve the rest.
func (l *Lab) countEach(b budget, n, limit int, puzzle func(i int) *model.Puzzle) []solve.Result {
	const firstEffort, growth = 150, 6
	results := make([]solve.Result, n)
	for effort, open := firstEffort, n > 0; open; effort *= growth {
		open = false
		for i, known := range results {
			if b <= 0 || l.stopped() {
				return results
			}
			if settled(known, limit) {
				continue
			}
			if result := l.count(&b, puzzle(i), limit, effort); result.Count >= known.Count {
				results[i] = result
			}
			open = open || !settled(results[i], limit)
		}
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
