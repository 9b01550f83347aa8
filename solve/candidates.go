package solve

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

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
	s := newSurvey(ctx, p, listing.Solutions)
	if err == nil && !listing.Exact {
		if err = s.run(o.Jobs, o.Progress); err != nil && !errors.Is(err, ctx.Err()) {
			return nil, err
		}
	}
	return listed(p, s.digits()), err
}

// Sample finds solutions that differ as widely as they can: between them they
// show every digit that each cell can take, as far as the effort allows. Those that
// Count lists, by contrast, agree in most cells. Of the options it uses only Effort.
func Sample(ctx context.Context, p *model.Puzzle, o Options) ([]model.Solution, error) {
	s := newSurvey(ctx, p, nil)
	if o.Effort > 0 {
		s.effort = o.Effort
	}
	err := s.run(1, nil)
	return s.found, err
}

// survey looks, cell by cell, for a solution with a digit that has not been seen
// there. Each core keeps one engine throughout, so that what it learns about one
// cell serves for the next, and the cores pool the digits that they see.
type survey struct {
	ctx    context.Context
	puzzle *model.Puzzle
	// effort is the most dead ends for each core.
	effort int
	seen   []atomic.Uint64
	// closed is set for a cell that is known to take no other digits.
	closed []atomic.Bool
	// taken counts the cells that some core has begun.
	taken atomic.Int32

	mutex sync.Mutex
	found []model.Solution
}

func newSurvey(ctx context.Context, p *model.Puzzle, known []model.Solution) *survey {
	cells := max(p.Rows, 0) * max(p.Columns, 0)
	s := &survey{ctx: ctx, puzzle: p, effort: engine.Forever, seen: make([]atomic.Uint64, cells), closed: make([]atomic.Bool, cells)}
	for _, solution := range known {
		s.note(solution)
	}
	return s
}

func (s *survey) note(solution model.Solution) {
	for cell := range s.seen {
		s.seen[cell].Or(uint64(engine.Bit(solution.Digits[cell/s.puzzle.Columns][cell%s.puzzle.Columns])))
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.found = append(s.found, solution)
}

func (s *survey) digits() []engine.Mask {
	digits := make([]engine.Mask, len(s.seen))
	for cell := range digits {
		digits[cell] = engine.Mask(s.seen[cell].Load())
	}
	return digits
}

func (s *survey) run(jobs int, progress func(float64)) error {
	b, err := rules.BuildWithin(s.ctx, s.puzzle, false)
	if err != nil {
		return err
	}
	defer b.Release()
	if b.Derive(); !b.Rewind() {
		return nil
	}
	engines := []*engine.Engine{b.Engine}
	for len(engines) < min(jobs, len(s.seen)) {
		engines = append(engines, b.Clone())
	}
	err = onCores(len(engines), func(core int) error {
		for cell := int(s.taken.Add(1)) - 1; cell < len(s.seen); cell = int(s.taken.Add(1)) - 1 {
			if err := s.probe(b, engines[core], engine.Var(cell)); err != nil {
				return err
			}
			if core == 0 && progress != nil {
				progress(float64(cell+1) / float64(len(s.seen)))
			}
		}
		return nil
	})
	for _, clone := range engines[1:] {
		clone.Release()
	}
	return err
}

// probe finds all the digits of one cell, unless that would take more than a share of the effort.
func (s *survey) probe(b *rules.Builder, e *engine.Engine, cell engine.Var) error {
	const shares = 8
	spent := engine.NewLearner(e).Effort()
	until := spent + (s.effort-spent)/shares
	for e.Rewind() && spent < s.effort {
		seen := s.digits()
		for other, digits := range seen {
			if s.closed[other].Load() {
				// The digits are read again, since the last may have come in just before the cell closed.
				e.Restrict(engine.Var(other), engine.Mask(s.seen[other].Load()))
			}
			// Each solution should show as many new digits as it can.
			e.Prefer(engine.Var(other), ^digits)
		}
		yield()
		switch e.Solve(s.ctx.Done(), []engine.Literal{engine.In(cell, ^seen[cell])}, until) {
		case engine.Solved:
			solution := b.Solution(e)
			if err := confirm(s.puzzle, solution); err != nil {
				return err
			}
			s.note(solution)
		case engine.Exhausted:
			s.closed[cell].Store(true)
			return nil
		case engine.Stopped, engine.Paused:
			return s.ctx.Err()
		}
	}
	return nil
}

// onCores does some work on each of so many cores, the first being the caller's own goroutine.
func onCores(cores int, work func(core int) error) error {
	errs := make([]error, max(cores, 1))
	var others sync.WaitGroup
	for core := 1; core < cores; core++ {
		others.Go(func() { errs[core] = work(core) })
	}
	errs[0] = work(0)
	others.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
