package solve

import (
	"context"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// maxExcluded is how many solutions are ruled out one by one. Counting on needs no memory for each.
const maxExcluded = 64

// stages says after how many dead ends a search derives constraints, and
// then splits into cubes of so many literals.
type stages struct{ deriveAfter, splitAfter, depth int }

var usualStages = stages{deriveAfter: 50, splitAfter: 20_000, depth: 8}

// search counts in stages, each of which costs more to begin than the last.
type search struct {
	Options
	Result
	stages
	ctx     context.Context
	puzzle  *model.Puzzle
	builder *rules.Builder
	err     error
}

func (s *search) run() {
	if !s.plain(s.deriveAfter) {
		return
	}
	s.builder.Derive()
	if !s.plain(s.splitAfter) {
		return
	}
	cubes := s.builder.Split(s.depth)
	if s.Jobs > 1 && s.Options.Effort == 0 {
		s.spread(cubes)
	} else {
		s.inTurn(cubes)
	}
}

// until is the number of dead ends at which a stage ends.
func (s *search) until(conflicts int) int {
	if s.Options.Effort > 0 {
		return min(conflicts, s.Options.Effort)
	}
	return conflicts
}

// plain searches the whole puzzle up to a number of dead ends, and reports whether to go on.
func (s *search) plain(conflicts int) bool {
	e := s.builder.Engine
	for s.Count < maxExcluded {
		switch e.Solve(s.ctx.Done(), nil, s.until(conflicts)) {
		case engine.Exhausted:
			s.Exact = true
			return false
		case engine.Stopped:
			s.err = s.ctx.Err()
			return false
		case engine.Paused:
			return e.Conflicts < s.until(engine.Forever)
		case engine.Solved:
			if !s.record(e) {
				return false
			}
			e.Exclude()
		}
	}
	return true
}

// record counts the solution that an engine has found, and reports whether more are wanted.
func (s *search) record(e *engine.Engine) bool {
	solution := s.builder.Solution(e)
	if !s.puzzle.Solves(solution) {
		s.err = errMismatch
		return false
	}
	if s.Count++; len(s.Solutions) < s.Keep {
		s.Solutions = append(s.Solutions, solution)
	}
	return s.Count < s.Limit
}

// inTurn searches the cubes one after another.
func (s *search) inTurn(cubes [][]engine.Literal) {
	e, covered := s.builder.Engine, 0.0
	for _, cube := range cubes {
		switch e.Enumerate(s.ctx.Done(), cube, s.until(engine.Forever), func() bool { return s.record(e) }) {
		case engine.Stopped:
			s.err = s.ctx.Err()
			return
		case engine.Paused, engine.Solved:
			return
		case engine.Exhausted:
			covered += 1 / float64(len(cubes))
			s.tell(covered)
		}
	}
	s.Exact = true
}

func (s *search) tell(covered float64) {
	if s.Progress != nil {
		s.Progress(min(covered, 1))
	}
}
