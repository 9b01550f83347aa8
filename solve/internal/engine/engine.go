// Package engine searches over variables whose domains are bit masks. A Learner
// learns a clause from each failure, on any grid. A Diver searches a 9x9 grid
// depth first. Neither knows any rule beyond groups of cells that differ.
package engine

import (
	"slices"
	"sync"
)

// Engine holds a problem and the state of one search of it. Variables and
// constraints may be added at the start and after Rewind.
type Engine struct {
	problem

	// dom holds the values still possible, and root those possible before any decision.
	dom, root []Mask
	trail     []change
	// latest indexes each variable's last change in the trail, or is -1.
	latest []int32
	// spreadTo is the number of changes whose consequences have been queued.
	spreadTo int
	levels   []level
	// awake has a bit for each propagator that must run; lower ones run first.
	awake   []uint64
	running int32
	// muted has the propagators that the present supposition passes over.
	muted Muted
	// unsettled is set while constraints have been added but not yet applied.
	unsettled bool
	refuted   bool

	clauses  clauseStore
	analysis analysis
	order    order
	scratch  []Mask
	ints     []int32
	// reasons holds the reasons that propagators have given in advance for the changes in the trail.
	reasons []Literal
	// board is set on an engine that serves a Diver, and then takes every change.
	board *Board

	// conflicts counts the dead ends met so far.
	conflicts int
	// restarts counts the times that the search has begun afresh, and restartAt is the dead end at which it next does.
	restarts, restartAt int
}

// change is one narrowing of a domain, with its cause.
type change struct {
	removed Mask
	// previous indexes the variable's change before this one, or is -1.
	previous int32
	level    int32
	// cause is a propagator's index or one of the constants below, and why
	// and from are details that it needs to explain the change.
	cause, why int32
	v, from    Var
}

const (
	byDecision int32 = -1 - iota
	byPeer           // from holds the digit
	byRelation       // from lost the partners that relation why gives
	byHouse          // house why has no other place for the digit from
	byClause         // the clause at why has no other literal left
	byReason         // the literals of the reason at why hold
)

// level is a decision and the place in the trail where its consequences start.
type level struct {
	decision Literal
	start    int
	// reasons is how many words of reasons there were before it.
	reasons int
}

// Most of an easy puzzle's cost would be allocation, so engines are reused.
var pool = sync.Pool{New: func() any { return new(Engine) }}

// New returns an engine whose first variables are cells that each hold one of the digits.
func New(cells int, digits Mask) *Engine {
	e := pool.Get().(*Engine)
	e.reset(cells, digits)
	e.clauses.reset()
	e.order.reset()
	e.dom, e.root, e.latest = e.dom[:0], e.root[:0], e.latest[:0]
	e.trail, e.levels, e.awake, e.reasons = e.trail[:0], e.levels[:0], e.awake[:0], e.reasons[:0]
	e.spreadTo, e.conflicts, e.refuted, e.board = 0, 0, false, nil
	e.restarts, e.restartAt = 0, 0
	for range cells {
		e.NewVar(digits)
	}
	return e
}

// Release hands the engine's memory on for reuse.
func (e *Engine) Release() {
	clear(e.propagators)
	clear(e.filters)
	pool.Put(e)
}

// Clone copies a rewound engine with all that it has learnt. The two share
// their propagators, and can search at the same time.
func (e *Engine) Clone() *Engine {
	c := New(0, e.digits)
	c.copyFrom(&e.problem)
	c.clauses.copyFrom(&e.clauses)
	c.order.copyFrom(&e.order)
	c.dom, c.root, c.latest = append(c.dom, e.dom...), append(c.root, e.root...), append(c.latest, e.latest...)
	c.awake, c.trail = append(c.awake, e.awake...), slices.Grow(c.trail, e.values)
	c.refuted, c.unsettled = e.refuted, true
	return c
}

// Domain is the set of values that a variable can still take.
func (e *Engine) Domain(v Var) Mask { return e.dom[v] }

// Root is a variable's domain before any decision.
func (e *Engine) Root(v Var) Mask { return e.root[v] }

// Scratch lends a propagator n words until it returns. They are not cleared.
func (e *Engine) Scratch(n int) []Mask {
	if len(e.scratch) < n {
		e.scratch = make([]Mask, 2*n)
	}
	return e.scratch[:n]
}

// Narrow lets the running propagator keep only some values of a variable, and
// reports whether any is left. why comes back to the propagator's Explain.
func (e *Engine) Narrow(v Var, keep Mask, why int32) bool {
	return e.dom[v]&^keep == 0 || e.narrowByPropagator(v, keep, why)
}

//go:noinline
func (e *Engine) narrowByPropagator(v Var, keep Mask, why int32) bool {
	if e.board != nil {
		return e.board.narrow(v, keep)
	}
	return e.narrow(v, keep, e.running, why, 0)
}

// narrow must remove something. A failure is a change that empties a domain,
// which is then the last in the trail.
func (e *Engine) narrow(v Var, keep Mask, cause, why int32, from Var) bool {
	if e.board != nil {
		return e.board.narrow(v, keep)
	}
	old, n := e.dom[v], len(e.trail)
	// Each change removes a value, so NewVar has made room for all of them.
	e.trail = e.trail[:n+1]
	c := &e.trail[n]
	c.removed, c.previous, c.level = old&^keep, e.latest[v], int32(len(e.levels))
	c.cause, c.why, c.v, c.from = cause, why, v, from
	e.latest[v], e.dom[v] = int32(n), old&keep
	return old&keep != 0
}

func (e *Engine) decide(l Literal) {
	e.levels = append(e.levels, level{l, len(e.trail), len(e.reasons)})
	if !e.holds(l) {
		e.narrow(l.Var(), l.Values(), byDecision, 0, 0)
	}
}

// A domain has no bits where a literal keeps its variable, so these need not mask them.
func (e *Engine) holds(l Literal) bool    { return e.dom[l.Var()]&^Mask(l) == 0 }
func (e *Engine) possible(l Literal) bool { return e.dom[l.Var()]&Mask(l) != 0 }

// undoTo takes back every change but the first n.
func (e *Engine) undoTo(n int) {
	dom, latest, phase := e.dom, e.latest, e.order.phase
	for i := len(e.trail) - 1; i >= n; i-- {
		c := &e.trail[i]
		d, saved := dom[c.v], phase[c.v]
		if d.Single() {
			saved = d
		}
		dom[c.v], latest[c.v], phase[c.v] = d|c.removed, c.previous, saved
	}
	e.trail = e.trail[:n]
}

// backjump takes back every decision but the first n.
func (e *Engine) backjump(n int) {
	if n < len(e.levels) {
		e.undoTo(e.levels[n].start)
		e.reasons = e.reasons[:e.levels[n].reasons]
		e.levels, e.spreadTo = e.levels[:n], len(e.trail)
		clear(e.awake)
	}
}

// Rewind takes back every decision and propagates what is known without any.
// It reports false once the problem is known to have no solution.
func (e *Engine) Rewind() bool {
	e.backjump(0)
	if e.unsettled {
		e.unsettled = false
		e.analysis.resize(len(e.dom))
		e.indexWakes()
		for v := 0; v < len(e.dom) && !e.refuted; v++ {
			e.refuted = !e.spread(Var(v))
		}
	}
	if e.refuted = e.refuted || !e.propagate(); e.refuted {
		return false
	}
	for _, c := range e.trail {
		e.root[c.v], e.latest[c.v] = e.dom[c.v], -1
	}
	e.trail, e.spreadTo, e.reasons = e.trail[:0], 0, e.reasons[:0]
	return true
}
