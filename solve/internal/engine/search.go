package engine

import (
	"math"
	"slices"
)

// Outcome says how a search ended.
type Outcome int

// The outcomes.
const (
	Solved    Outcome = iota // every domain has one value
	Exhausted                // there is no solution, or no further one
	Paused                   // the conflicts have reached the number given
	Stopped                  // the channel was closed
)

// Forever is a number of conflicts that no search reaches.
const Forever = math.MaxInt

// Solve looks for a solution in which the assumptions hold. What it learns
// holds without them too. It keeps the decisions that agree with them.
func (e *Engine) Solve(stop <-chan struct{}, assumptions []Literal, untilConflicts int) Outcome {
	kept := 0
	for kept < min(len(assumptions), len(e.levels)) && e.levels[kept].decision == assumptions[kept] {
		kept++
	}
	if kept < len(assumptions) {
		e.backjump(kept)
	}
	for step := 0; ; step++ {
		if step%32 == 0 {
			select {
			case <-stop:
				return Stopped
			default:
			}
		}
		switch {
		case len(e.levels) == 0:
			if !e.Rewind() {
				return Exhausted
			}
		case !e.propagate():
			e.refuted = !e.learn()
			continue
		}
		switch {
		case e.Conflicts >= untilConflicts:
			return Paused
		case e.clauses.full():
			if e.Rewind() {
				e.forget()
			}
		case e.Conflicts >= e.order.restartAt:
			e.order.scheduleRestart(e.Conflicts)
			e.backjump(len(assumptions))
		case len(e.levels) < len(assumptions):
			next := assumptions[len(e.levels)]
			if !e.possible(next) {
				return Exhausted
			}
			e.decide(next)
		default:
			next, found := e.branch()
			if !found {
				return Solved
			}
			Stat[2]++
			e.decide(next)
		}
	}
}

// signature appends literals that, with the first n decisions, hold in the
// current solution and in none with other digits.
func (e *Engine) signature(literals []Literal, n int) []Literal {
	if !e.free {
		for _, l := range e.levels[n:] {
			literals = append(literals, l.decision)
		}
		return literals
	}
	for v, d := range e.dom[:e.cells] {
		if d != e.root[v] {
			literals = append(literals, In(Var(v), d))
		}
	}
	return literals
}

// Exclude rules out the digits of the solution just found. The search goes on
// from close to it, where another solution is likeliest.
func (e *Engine) Exclude() {
	clause := e.signature(e.analysis.clause[:0], 0)
	e.analysis.clause = clause
	for i, l := range clause {
		clause[i] = l.Not()
	}
	// A decision fixes its variable, so no variable comes twice.
	if n := len(clause); !e.free && n > 1 {
		slices.Reverse(clause)
		e.backjump(n - 1)
		stored := e.attach(clause, 0, e.trail[e.levels[n-2].start].removed)
		e.narrow(clause[0].Var(), clause[0].Values(), byClause, stored, 0)
		return
	}
	if e.Rewind() {
		e.addAtRoot(clause, 0)
	}
}

// Enumerate calls found at each solution within a cube until it returns
// false, which gives Solved. Unlike Exclude it needs no memory for each one.
func (e *Engine) Enumerate(stop <-chan struct{}, cube []Literal, untilConflicts int, found func() bool) Outcome {
	e.backjump(0)
	path := slices.Clone(cube)
	// untried lists the places in path whose opposite is still to be searched.
	var untried []int
	for {
		switch outcome := e.Solve(stop, path, untilConflicts); outcome {
		case Stopped, Paused:
			return outcome
		case Solved:
			if !found() {
				return Solved
			}
			n := len(path)
			for path = e.signature(path, n); n < len(path); n++ {
				untried = append(untried, n)
			}
		default:
			// The assumptions that were in force, with the next, have no solution.
			for len(untried) > 0 && untried[len(untried)-1] > len(e.levels) {
				untried = untried[:len(untried)-1]
			}
		}
		if len(untried) == 0 || e.refuted {
			return Exhausted
		}
		last := untried[len(untried)-1]
		untried, path = untried[:len(untried)-1], path[:last+1]
		path[last] = path[last].Not()
	}
}

// Split divides what is left of the search into cubes of up to depth literals
// on cells. Every solution lies in exactly one.
func (e *Engine) Split(depth int) [][]Literal {
	var cubes [][]Literal
	var split func(cube []Literal)
	split = func(cube []Literal) {
		v, found := e.busiest(e.cells)
		if !found || len(cube) == depth {
			cubes = append(cubes, slices.Clone(cube))
			return
		}
		upper := e.dom[v]
		for range upper.Count() / 2 {
			upper &= upper - 1
		}
		for _, half := range []Literal{In(v, upper).Not(), In(v, upper)} {
			if e.decide(half); e.propagate() {
				split(append(cube, half))
			}
			e.backjump(len(cube))
		}
	}
	if e.Rewind() {
		split(nil)
	}
	return cubes
}
