package engine

import "slices"

// Isolate drops the houses and the peers, and keeps the other constraints. What
// the engine then propagates is owed to those alone, which is how a step of a
// person's solve is put down to one clue. It reports false if they cannot hold.
func (e *Engine) Isolate() bool {
	clear(e.peers)
	e.indexWakes()
	houses := make([]uint64, len(e.awake))
	for i, p := range e.propagators {
		if p == nil {
			houses[i/64] |= 1 << (i % 64)
			e.awake[i/64] &^= 1 << (i % 64)
		}
	}
	for _, wakes := range e.wakes {
		for i := range wakes {
			wakes[i].bits &^= houses[wakes[i].word]
		}
	}
	return e.Rewind()
}

// Muted is a set of an engine's propagators.
type Muted []uint64

// Watching is the set of the propagators that watch a variable of some sort.
func (e *Engine) Watching(sort func(Var) bool) Muted {
	set := make(Muted, len(e.awake))
	for i := range e.propagators {
		if slices.ContainsFunc(e.watched[e.scopes[i]:e.scopes[i+1]], sort) {
			set[i/64] |= 1 << (i % 64)
		}
	}
	return set
}

// Suppose takes back every decision, gives some variables these domains, and
// propagates all that is not muted. It reports false if that fails. The engine must have been rewound once.
func (e *Engine) Suppose(vars []Var, domains []Mask, muted Muted) bool {
	if e.backjump(0); e.refuted {
		return false
	}
	e.levels = append(e.levels, level{start: len(e.trail)})
	for i, v := range vars {
		if e.dom[v]&^domains[i] != 0 && !e.narrow(v, domains[i], byDecision, 0, 0) {
			return false
		}
	}
	e.muted = muted
	holds := e.propagate()
	e.muted = nil
	return holds
}

// Parts splits the constraints, houses and peers aside, into those that share
// no variable but outer ones. It lists the outer variables of each part in order, and each list once.
func (e *Engine) Parts(outer func(Var) bool) [][]Var {
	scopes := e.constraintScopes()
	// Each variable that is not outer leads to the first scope of its part.
	first, leader := make([]int, len(e.dom)), make([]int, len(scopes))
	find := func(i int) int {
		for leader[i] != i {
			leader[i] = leader[leader[i]]
			i = leader[i]
		}
		return i
	}
	for i, scope := range scopes {
		leader[i] = i
		for _, v := range scope {
			switch {
			case outer(v) || e.root[v].Single():
			case first[v] == 0:
				first[v] = i + 1
			default:
				leader[find(i)] = find(first[v] - 1)
			}
		}
	}
	parts := make([][]Var, len(scopes))
	for i, scope := range scopes {
		for _, v := range scope {
			if outer(v) {
				parts[find(i)] = append(parts[find(i)], v)
			}
		}
	}
	for i, part := range parts {
		slices.Sort(part)
		parts[i] = slices.Compact(part)
	}
	slices.SortFunc(parts, slices.Compare)
	return slices.DeleteFunc(slices.CompactFunc(parts, slices.Equal), func(part []Var) bool { return len(part) == 0 })
}

// constraintScopes lists the variables of each relation, propagator and clause.
func (e *Engine) constraintScopes() (scopes [][]Var) {
	for v, arcs := range e.arcs {
		for _, a := range arcs {
			if Var(v) < a.to {
				scopes = append(scopes, []Var{Var(v), a.to})
			}
		}
	}
	for i, p := range e.propagators {
		if p != nil {
			scopes = append(scopes, e.watched[e.scopes[i]:e.scopes[i+1]])
		}
	}
	for at := 0; at < len(e.clauses.words); {
		var scope []Var
		for _, l := range e.clauses.literals(int32(at)) {
			scope = append(scope, l.Var())
		}
		scopes, at = append(scopes, scope), at+1+len(scope)
	}
	return scopes
}
