package engine

import (
	"math"
	"math/bits"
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
		if step%32 == 0 && closed(stop) {
			return Stopped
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
		case e.conflicts >= untilConflicts:
			return Paused
		case e.clauses.full():
			if e.Rewind() {
				e.forget()
			}
		case e.restarting && e.conflicts >= e.restartAt:
			e.restarts++
			e.restartAt = e.conflicts + restartUnit*luby(e.restarts)
			e.backjump(min(len(assumptions), len(e.levels)))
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
	for _, v := range e.counted {
		if e.dom[v] != e.root[v] {
			literals = append(literals, In(v, e.dom[v]))
		}
	}
	return literals
}

// exclude rules out the digits of the solution just found. The search goes on
// from close to it, where another solution is likeliest.
func (e *Engine) exclude() {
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

func closed(stop <-chan struct{}) bool {
	select {
	case <-stop:
		return true
	default:
		return false
	}
}

// luby is the nth of 1, 1, 2, 1, 1, 2, 4, 1 and so on.
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}

// restartUnit is the fewest dead ends between two fresh starts.
const restartUnit = 100
