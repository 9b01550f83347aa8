// Package repair explains a bad count by solving altered copies of a puzzle.
//
// Its effort is counted in search nodes, on one core, so that what it finds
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
	// CutShort is set once an experiment has been stopped by the context.
	CutShort bool
}

// New makes a lab that works until ctx ends.
func New(ctx context.Context, p *model.Puzzle) *Lab { return &Lab{ctx: ctx, puzzle: p} }

// Fix is a change that has been checked to mend a fault.
type Fix struct {
	Message string
	Cells   []model.Cell
}

// budget is the effort left for one question, in search nodes.
type budget int

// count solves a puzzle with at most so many nodes. With no effort or time left it knows nothing.
func (l *Lab) count(b *budget, p *model.Puzzle, limit, nodes int) solve.Result {
	if *b <= 0 || l.stopped() {
		return solve.Result{}
	}
	result, err := solve.Count(l.ctx, p, solve.Options{Limit: limit, Keep: limit, Jobs: 1, Effort: min(nodes, int(*b))})
	// Building a solver, and checking a solution, cost about as much as a node for each few cells and clues.
	*b -= budget(result.Effort + (len(p.Clues)+p.Rows*p.Columns)*(4+result.Count)/8)
	if err != nil {
		l.stopped()
		return solve.Result{}
	}
	return result
}

func (l *Lab) stopped() bool {
	l.CutShort = l.CutShort || l.ctx.Err() != nil
	return l.CutShort
}

// countEach solves n puzzles up to a limit. It gives each a little effort and
// then the unsettled ones more, so that a hard one cannot starve the rest.
func (l *Lab) countEach(b budget, n, limit int, puzzle func(i int) *model.Puzzle) []solve.Result {
	const firstNodes, growth = 1000, 8
	results := make([]solve.Result, n)
	for nodes, open := firstNodes, n > 0; open; nodes *= growth {
		open = false
		for i, known := range results {
			if b <= 0 || l.stopped() {
				return results
			}
			if settled(known, limit) {
				continue
			}
			if result := l.count(&b, puzzle(i), limit, nodes); result.Count >= known.Count {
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
	for i, c := range l.puzzle.Clues {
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
