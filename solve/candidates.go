package solve

import (
	"context"
	"errors"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// Candidates lists, by row and column, the digits that occur in some solution.
// If ctx ends first, it returns the digits seen so far with the context's error.
// Of the options it uses only Jobs and Progress.
func Candidates(ctx context.Context, p *model.Puzzle, o Options) (digits [][][]int, err error) {
	// With few solutions, listing them all is the quickest way.
	const few = 32
	listing, err := Count(ctx, p, Options{Limit: few, Keep: few, Jobs: o.Jobs})
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	seen := make([]engine.Mask, p.Rows*p.Columns)
	for _, solution := range listing.Solutions {
		for cell := range seen {
			seen[cell] |= engine.Bit(solution.Digits[cell/p.Columns][cell%p.Columns])
		}
	}
	if err != nil || listing.Exact {
		return listed(p, seen), err
	}
	return complete(ctx, p, seen, o.Progress)
}

// complete looks for a solution with each digit that has not been seen in a cell.
func complete(ctx context.Context, p *model.Puzzle, seen []engine.Mask, progress func(float64)) ([][][]int, error) {
	b, err := rules.Build(p, false)
	if err != nil {
		return nil, err
	}
	defer b.Release()
	b.Derive()
	for cell := range seen {
		v := engine.Var(cell)
		for b.Rewind() && b.Domain(v)&^seen[v] != 0 {
			// Each solution should show as many new digits as it can.
			for other, digits := range seen {
				b.Prefer(engine.Var(other), ^digits)
			}
			switch b.Solve(ctx.Done(), []engine.Literal{engine.In(v, ^seen[v])}, engine.Forever) {
			case engine.Solved:
				if !p.Solves(b.Solution(b.Engine)) {
					return nil, errMismatch
				}
				for other := range seen {
					seen[other] |= b.Domain(engine.Var(other))
				}
			case engine.Exhausted:
				b.Rewind()
				b.Restrict(v, seen[v])
			case engine.Stopped, engine.Paused:
				return listed(p, seen), ctx.Err()
			}
		}
		if progress != nil {
			progress(float64(cell+1) / float64(len(seen)))
		}
	}
	return listed(p, seen), nil
}
