package engine

import "slices"

// Searcher lists the solutions in a part of a problem, a little at a time.
type Searcher interface {
	// Search goes on to the next solution, or until the effort is reached.
	Search(stop <-chan struct{}, untilEffort int) Outcome
	// Engine holds the solution when Search has found one.
	Engine() *Engine
	// Effort measures the work so far. It does not depend on timing.
	Effort() int
	// Rest estimates the share of the whole search that this searcher has yet to do.
	Rest() float64
	// Fork hands some of the rest to a new searcher, which may work at the same time. It returns nil if it cannot.
	Fork() Searcher
	// Release ends the searcher's use. Forks go before the first searcher, and that before its engine.
	Release()
}

// maxExcluded is how many solutions are ruled out by clauses. Counting on needs no memory for each.
const maxExcluded = 64

// Learner is a Searcher that learns a clause from each dead end.
type Learner struct {
	e *Engine
	// path has the assumptions that mark out the current part, and untried the
	// places in it whose opposite is still to be searched.
	path    []Literal
	untried []int
	// solved is set while the engine holds a solution that has been reported.
	solved   bool
	excluded int
	forked   bool
}

// NewLearner searches the whole of an engine's problem.
func NewLearner(e *Engine) *Learner { return &Learner{e: e} }

// Engine holds the solution when Search has found one.
func (l *Learner) Engine() *Engine { return l.e }

// Effort counts the dead ends so far.
func (l *Learner) Effort() int { return l.e.conflicts }

// Release hands on the memory of a fork.
func (l *Learner) Release() {
	if l.forked {
		l.e.Release()
	}
}

// Rest takes each assumption to halve the search.
func (l *Learner) Rest() float64 {
	half := func(times int) float64 { return 1 / float64(uint64(1)<<min(times, 63)) }
	share := half(len(l.path))
	for _, at := range l.untried {
		share += half(at + 1)
	}
	return share
}

// Search goes on to the next solution, or until the effort is reached.
func (l *Learner) Search(stop <-chan struct{}, untilEffort int) Outcome {
	if !l.moveOn() {
		return Exhausted
	}
	for {
		if outcome := l.e.Solve(stop, l.path, untilEffort); outcome != Exhausted {
			l.solved = outcome == Solved
			return outcome
		}
		// The assumptions that were in force, with the next, have no solution.
		for len(l.untried) > 0 && l.untried[len(l.untried)-1] > len(l.e.levels) {
			l.untried = l.untried[:len(l.untried)-1]
		}
		if !l.turn() {
			return Exhausted
		}
	}
}

// Surface takes back every decision, so that the engine can take more constraints that follow from those it has.
func (l *Learner) Surface() {
	l.moveOn()
	l.e.Rewind()
}

// moveOn leaves the solution last found behind, and reports whether anything may be left.
func (l *Learner) moveOn() bool {
	if !l.solved {
		return true
	}
	if l.solved = false; len(l.path) == 0 && l.excluded < maxExcluded {
		l.excluded++
		l.e.exclude()
		return true
	}
	n := len(l.path)
	for l.path = l.e.signature(l.path, n); n < len(l.path); n++ {
		l.untried = append(l.untried, n)
	}
	return l.turn()
}

// turn goes to the opposite of the last untried assumption, if there is one.
func (l *Learner) turn() bool {
	if len(l.untried) == 0 || l.e.refuted {
		l.e.Refute()
		return false
	}
	last := l.untried[len(l.untried)-1]
	l.untried, l.path = l.untried[:len(l.untried)-1], l.path[:last+1]
	l.path[last] = l.path[last].Not()
	return true
}

// Fork gives a copy of the engine the opposite of an assumption: the first untried, or else a new one.
func (l *Learner) Fork() Searcher {
	if !l.moveOn() || len(l.untried) == 0 && !l.divide() || !l.e.Rewind() {
		return nil
	}
	at := l.untried[0]
	f := &Learner{e: l.e.Clone(), path: slices.Clone(l.path[:at+1]), forked: true}
	f.path[at] = f.path[at].Not()
	l.untried = slices.Delete(l.untried, 0, 1)
	return f
}

// divide adds the engine's first decision on a cell to the assumptions.
func (l *Learner) divide() bool {
	for _, level := range l.e.levels[min(len(l.path), len(l.e.levels)):] {
		if int(level.decision.Var()) < l.e.cells {
			l.path, l.untried = append(l.path, level.decision), append(l.untried, len(l.path))
			return true
		}
	}
	return false
}
