package solve

import (
	"context"
	"sync"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// spread searches the cubes on several cores. Which solutions the cores meet
// first depends on timing, so when there is more than one to choose from, those
// to keep come from inTurn.
func (s *search) spread(cubes [][]engine.Literal) {
	raced := *s
	raced.Solutions = append(raced.Solutions[:0:0], s.Solutions...)
	raced.race(cubes)
	if raced.err != nil || raced.Count-s.Count < 2 && raced.Exact || len(s.Solutions) == s.Keep {
		*s = raced
		return
	}
	s.Limit, s.Progress = min(s.Keep, raced.Count), nil
	if s.inTurn(cubes); s.err != nil {
		*s = raced
	}
	s.Count, s.Exact = raced.Count, raced.Exact
}

// race lets clones of the engine take the cubes as they come free.
func (s *search) race(cubes [][]engine.Literal) {
	ctx, stop := context.WithCancel(s.ctx)
	defer stop()
	var mutex sync.Mutex
	var workers sync.WaitGroup
	taken, done := 0, 0
	take := func(finished int) (cube []engine.Literal, ok bool) {
		mutex.Lock()
		defer mutex.Unlock()
		if done += finished; finished > 0 {
			s.tell(float64(done) / float64(len(cubes)))
		}
		if taken == len(cubes) {
			return nil, false
		}
		taken++
		return cubes[taken-1], true
	}
	for range min(s.Jobs, len(cubes)) {
		e := s.builder.Clone()
		found := func() bool {
			mutex.Lock()
			defer mutex.Unlock()
			if s.Count >= s.Limit || s.err != nil || !s.record(e) {
				stop()
				return false
			}
			return true
		}
		workers.Go(func() {
			defer e.Release()
			cube, ok := take(0)
			for ok && e.Enumerate(ctx.Done(), cube, engine.Forever, found) == engine.Exhausted {
				cube, ok = take(1)
			}
		})
	}
	workers.Wait()
	if s.Exact = done == len(cubes); !s.Exact && s.Count < s.Limit && s.err == nil {
		s.err = s.ctx.Err()
	}
}
