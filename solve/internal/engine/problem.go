package engine

import "slices"

// Propagator narrows domains for one constraint. It holds no state, since
// clones of an engine share it.
type Propagator interface {
	// Propagate calls Narrow, and returns false as soon as that does. It must
	// fail if its variables are all fixed and break the constraint.
	Propagate(e *Engine) bool
	// Explain calls Need with losses that rule out the lost values of v. The
	// domains are as they were just before the Narrow. It returns the values
	// that those losses rule out, which may be more than were asked about.
	Explain(e *Engine, v Var, lost Mask, why int32) Mask
}

// problem holds the constraints, apart from clauses.
type problem struct {
	cells  int
	digits Mask
	// values counts the values of all variables, which bounds the trail.
	values int
	// free is set if the cells do not determine some variable.
	free bool
	// restarting is set if a Learner should often begin afresh, as pays when there is more to find than digits.
	restarting bool
	// counted lists the variables besides the cells that tell solutions apart.
	counted []Var

	// peers has, for each cell, a row of peerWords words: the cells that differ from it.
	peers     []uint64
	peerWords int
	// houses has houseSize cells for each house.
	houses    []Var
	houseSize int
	// usual has a bit for each row, column and box of the classic grid that is a house, and unusual counts the other houses.
	usual   Mask
	unusual int

	// partners has Width entries for each relation: what each value allows at
	// the other end. A relation's converse is its neighbour, r^1.
	partners []Mask
	arcs     [][]arc

	// propagators is nil at the places of houses, which house lists.
	propagators []Propagator
	house       []int32
	// wakes covers the first so many propagators as indexed says. A Diver has no use for it, so it is made when first needed.
	wakes   [][]wake
	indexed int
	// watched has the variables of each propagator, from its place in scopes to the next one's.
	watched []Var
	scopes  []int32

	filters []watchedFilter
	// essential counts the filters that are not implied by the others, or is -1 if that is all of them.
	essential int
	// cellsFirst tilts a Diver towards branching on cells.
	cellsFirst bool
}

// Relation names a table of the pairs of values that two variables may take.
type Relation int32

type arc struct {
	relation Relation
	to       Var
}

// wake is a word of the set of propagators that watch a variable.
type wake struct {
	bits uint64
	word int
}

func (p *problem) reset(cells int, digits Mask) {
	p.cells, p.digits, p.values, p.free = cells, digits, 0, false
	p.peerWords, p.houseSize = (cells+63)/64, digits.Count()
	p.usual, p.unusual = 0, 0
	p.peers = zeroed(p.peers, cells*p.peerWords)
	p.houses, p.partners, p.arcs = p.houses[:0], p.partners[:0], p.arcs[:0]
	p.propagators, p.house, p.wakes, p.indexed = p.propagators[:0], p.house[:0], p.wakes[:0], 0
	p.watched, p.scopes, p.filters = p.watched[:0], append(p.scopes[:0], 0), p.filters[:0]
	p.essential, p.cellsFirst, p.counted, p.restarting = -1, false, nil, false
}

func (p *problem) copyFrom(from *problem) {
	p.cells, p.values, p.free, p.peerWords = from.cells, from.values, from.free, from.peerWords
	p.usual, p.unusual = from.usual, from.unusual
	p.counted, p.restarting = from.counted, from.restarting
	p.peers, p.houses = append(p.peers, from.peers...), append(p.houses, from.houses...)
	p.watched, p.scopes = append(p.watched, from.watched...), append(p.scopes[:0], from.scopes...)
	p.partners = append(p.partners, from.partners...)
	p.propagators, p.house = append(p.propagators, from.propagators...), append(p.house, from.house...)
	p.arcs, p.wakes, p.indexed = copyRows(p.arcs, from.arcs), copyRows(p.wakes, from.wakes), from.indexed
}

// copyRows copies rows into the memory of those that were there before. They are too short to be worth a call of copy.
func copyRows[T any](rows, from [][]T) [][]T {
	rows = slices.Grow(rows[:0], len(from))[:len(from)]
	for i, row := range from {
		rows[i] = append(rows[i][:0], row...)
	}
	return rows
}

func zeroed[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

// withRow appends a copy of a row, in the memory of the row that was there before.
func withRow[T any](rows [][]T, row []T) [][]T {
	n := len(rows)
	rows = slices.Grow(rows, 1)[:n+1]
	rows[n] = append(rows[n][:0], row...)
	return rows
}

// Vars is the number of variables. It must stay within what Var can count.
func (e *Engine) Vars() int { return len(e.dom) }

// NewVar adds a variable, whose value the cells must determine. values must not be empty.
func (e *Engine) NewVar(values Mask) Var {
	e.dom, e.root, e.latest = append(e.dom, values), append(e.root, values), append(e.latest, -1)
	e.arcs = withRow(e.arcs, nil)
	e.values += values.Count()
	e.trail = slices.Grow(e.trail, e.values-len(e.trail))
	e.clauses.addVar(values)
	e.order.addVar(values)
	e.unsettled = true
	return Var(len(e.dom) - 1)
}

// NewChoice adds a variable that may take several values in what counts as one solution.
func (e *Engine) NewChoice(values Mask) Var {
	e.free = true
	return e.NewVar(values)
}

// Choose makes a choice of a variable that has been added already.
func (e *Engine) Choose(v Var) {
	e.free, e.restarting = true, true
	e.order.discount[v] = 1
	if e.order.standing[v] == passedOver {
		e.order.considered, e.order.standing[v] = append(e.order.considered, v), always
	}
}

// Count makes a choice tell solutions apart, as a cell does. Only a Learner heeds that.
func (e *Engine) Count(v Var) { e.counted = append(e.counted, v) }

// Refute records that there is no solution.
func (e *Engine) Refute() { e.refuted = true }

// Refuted reports whether it is known that there is no solution.
func (e *Engine) Refuted() bool { return e.refuted }

// Restrict keeps only some values of a variable for good. It never leaves a domain empty.
func (e *Engine) Restrict(v Var, keep Mask) {
	switch {
	case e.dom[v]&keep == 0:
		e.Refute()
	case e.dom[v]&^keep != 0:
		e.narrow(v, keep, byDecision, 0, 0)
	}
}

// Differ makes two different cells hold different digits.
func (e *Engine) Differ(a, b Var) {
	e.peers[int(a)*e.peerWords+int(b>>6)] |= 1 << (b & 63)
	e.peers[int(b)*e.peerWords+int(a>>6)] |= 1 << (a & 63)
	e.unsettled = true
}

// Differs reports whether two variables are cells that were made to differ.
func (e *Engine) Differs(a, b Var) bool {
	return int(max(a, b)) < e.cells && e.peers[int(a)*e.peerWords+int(b>>6)]>>(b&63)&1 != 0
}

// Peers is the set of cells that differ from a cell, 64 to a word. It must not be changed.
func (e *Engine) Peers(cell Var) []uint64 { return e.peers[int(cell)*e.peerWords:][:e.peerWords] }

// Distinct makes cells hold different digits. With as many cells as digits they are a house.
func (e *Engine) Distinct(cells []Var) {
	if len(cells) > e.houseSize {
		e.Refute()
		return
	}
	members := e.Scratch(e.peerWords)
	clear(members)
	for _, c := range cells {
		if members[c>>6].Has(int(c & 63)) {
			e.Refute()
		}
		members[c>>6] |= 1 << (c & 63)
	}
	for _, c := range cells {
		peers := e.Peers(c)
		for w, word := range members {
			peers[w] |= uint64(word)
		}
		peers[c>>6] &^= 1 << (c & 63)
	}
	e.unsettled = true
	if len(cells) == e.houseSize {
		e.enlist(nil, int32(len(e.houses)), cells)
		e.houses = append(e.houses, cells...)
		e.noteHouse(cells)
	}
}

// Houses lists the groups of cells that hold every digit once.
func (e *Engine) Houses() [][]Var {
	return slices.Collect(slices.Chunk(slices.Clone(e.houses), e.houseSize))
}

// NewRelation tabulates a relation between a value of left and one of right.
func (e *Engine) NewRelation(left, right Mask, allows func(a, b int) bool) Relation {
	n := len(e.partners)
	e.partners = slices.Grow(e.partners, 2*Width)[:n+2*Width]
	table := e.partners[n:]
	clear(table)
	for a := range left.Values {
		for b := range right.Values {
			if allows(a, b) {
				table[a] |= 1 << b
				table[Width+b] |= 1 << a
			}
		}
	}
	return Relation(n / Width)
}

// Converse is the relation read from right to left.
func (r Relation) Converse() Relation { return r ^ 1 }

// Partners is the set of values that a relation allows on its right beside one of these on its left.
func (e *Engine) Partners(r Relation, values Mask) Mask {
	var partners Mask
	for table := e.partners[int(r)*Width:]; values != 0; values &= values - 1 {
		partners |= table[values.Min()]
	}
	return partners
}

// Relate puts two variables, or one with itself, in a relation.
func (e *Engine) Relate(a, b Var, r Relation) {
	var twins Mask
	for value := range e.dom[a].Values {
		twins |= e.partners[int(r)*Width+value] & Bit(value)
	}
	if a == b {
		e.Restrict(a, twins)
		return
	}
	if twins == 0 && int(max(a, b)) < e.cells {
		e.Differ(a, b)
	}
	e.arcs[a], e.arcs[b] = append(e.arcs[a], arc{r, b}), append(e.arcs[b], arc{r.Converse(), a})
	e.Favour(a, 0.5)
	e.Favour(b, 0.5)
	e.unsettled = true
}

// Add runs a propagator whenever one of the variables changes. Those added first run first.
func (e *Engine) Add(p Propagator, watched []Var) {
	e.enlist(p, 0, watched)
	for _, v := range watched {
		e.Favour(v, 3/float32(len(watched)))
	}
}

// AddImplied is Add for a propagator that says nothing of where to branch.
func (e *Engine) AddImplied(p Propagator, watched []Var) { e.enlist(p, 0, watched) }

func (e *Engine) enlist(p Propagator, house int32, watched []Var) {
	word, bit := len(e.propagators)/64, uint64(1)<<(len(e.propagators)%64)
	e.propagators, e.house = append(e.propagators, p), append(e.house, house)
	e.watched = append(e.watched, watched...)
	e.scopes = append(e.scopes, int32(len(e.watched)))
	if word == len(e.awake) {
		e.awake = append(e.awake, 0)
	}
	e.awake[word] |= bit
}

// indexWakes brings wakes up to date with the variables and the propagators.
func (p *problem) indexWakes() {
	for len(p.wakes) < len(p.arcs) {
		p.wakes = withRow(p.wakes, nil)
	}
	for ; p.indexed < len(p.propagators); p.indexed++ {
		word, bit := p.indexed/64, uint64(1)<<(p.indexed%64)
		for _, v := range p.watched[p.scopes[p.indexed]:p.scopes[p.indexed+1]] {
			if list := p.wakes[v]; len(list) > 0 && list[len(list)-1].word == word {
				list[len(list)-1].bits |= bit
			} else {
				p.wakes[v] = append(list, wake{bit, word})
			}
		}
	}
}
