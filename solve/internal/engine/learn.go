package engine

// analysis is the working memory for turning a failure into a clause. Its
// masks are indexed by variable, and are all empty between failures.
type analysis struct {
	// needed holds the lost values that together cause the failure.
	needed []Mask
	// recent holds the values lost since the last decision.
	recent []Mask
	// touched holds the losses that were needed at any point.
	touched []Mask
	// implied and unimplied remember which losses follow from the needed ones.
	implied, unimplied []Mask
	// involved lists the variables that were ever needed, and marked those with something remembered.
	involved, marked []Var
	seen             []bool
	// open counts the variables with a needed loss that is recent.
	open int
	// levels has a bit for each decision level of the clause, modulo 64.
	levels uint64
	clause []Literal
}

func (a *analysis) resize(vars int) {
	a.needed, a.recent, a.seen = zeroed(a.needed, vars), zeroed(a.recent, vars), zeroed(a.seen, vars)
	a.touched = zeroed(a.touched, vars)
	a.implied, a.unimplied = zeroed(a.implied, vars), zeroed(a.unimplied, vars)
}

// Need adds to an explanation that a variable has lost these values. Any that
// it has not lost are ignored, so All stands for its whole state.
func (e *Engine) Need(v Var, values Mask) {
	a := &e.analysis
	values &= e.root[v] &^ e.dom[v]
	had := a.needed[v]
	if values&^had == 0 {
		return
	}
	if !a.seen[v] {
		a.seen[v], a.involved = true, append(a.involved, v)
	}
	if recent := a.recent[v]; had&recent == 0 && values&recent != 0 {
		a.open++
	}
	a.needed[v] = had | values
	a.touched[v] |= values
}

// learn resolves the failure at the end of the trail back to a clause with
// one variable that changed since the last decision, jumps back to where that
// clause narrows it, and does so. It reports false if no decision is to blame.
func (e *Engine) learn() bool {
	a := &e.analysis
	e.conflicts++
	for failure := true; len(e.levels) > 0; failure = false {
		current := e.trail[e.levels[len(e.levels)-1].start:]
		for i := range current {
			a.recent[current[i].v] |= current[i].removed
		}
		if failure {
			e.Need(current[len(current)-1].v, All)
			e.resolve()
		} else {
			for _, v := range a.involved {
				if a.needed[v]&a.recent[v] != 0 {
					a.open++
				}
			}
		}
		for a.open > 1 {
			i := len(e.trail) - 1
			for e.trail[i].removed&a.needed[e.trail[i].v] == 0 {
				i--
			}
			e.undoTo(i + 1)
			e.resolve()
		}
		var pivot Var
		for i := range current {
			v := current[i].v
			if a.needed[v]&a.recent[v] != 0 {
				pivot = v
			}
			a.recent[v] = 0
		}
		if a.open == 1 {
			e.assert(pivot)
			return true
		}
		e.backjump(len(e.levels) - 1)
	}
	a.finish()
	return false
}

// resolve undoes the last change, and needs its causes in its place.
func (e *Engine) resolve() {
	a := &e.analysis
	c := e.trail[len(e.trail)-1]
	e.undoTo(len(e.trail) - 1)
	others, lost := a.needed[c.v], a.needed[c.v]&c.removed
	a.needed[c.v] = 0
	a.open--
	switch c.cause {
	case byPeer:
		e.Need(c.from, All)
	case byRelation:
		e.Need(c.from, e.Partners(Relation(c.why).Converse(), lost))
	case byHouse:
		digit := Bit(int(c.from))
		for _, cell := range e.houseAt(c.why) {
			if cell != c.v {
				e.Need(cell, digit)
			}
		}
		others &= digit
	case byClause:
		e.clauses.words[c.why] |= usedFlag
		for _, l := range e.clauses.literals(c.why) {
			if l.Var() == c.v {
				others &= l.Values()
			} else {
				e.Need(l.Var(), l.Values())
			}
		}
	case byReason:
		for l := range e.cited(Reason(c.why)) {
			e.Need(l.Var(), ^l.Values())
		}
	default:
		others &^= e.propagators[c.cause].Explain(e, c.v, lost, c.why)
	}
	e.Need(c.v, others)
}

// lastLoss is the latest change that took one of the values from v.
func (e *Engine) lastLoss(v Var, values Mask) *change {
	c := &e.trail[e.latest[v]]
	for c.removed&values == 0 {
		c = &e.trail[c.previous]
	}
	return c
}

// assert makes a clause of the needed losses and enforces its literal on the pivot.
func (e *Engine) assert(pivot Var) {
	a := &e.analysis
	e.minimise(pivot)
	clause := a.clause[:0]
	clause = append(clause, In(pivot, a.needed[pivot]))
	var second change
	var levels uint64
	for _, v := range a.involved {
		e.warm(v, a.touched[v])
		a.touched[v] = 0
		if v == pivot || a.needed[v] == 0 {
			continue
		}
		clause = append(clause, In(v, a.needed[v]))
		c := e.lastLoss(v, a.needed[v])
		levels |= 1 << (c.level & 63)
		if c.level > second.level {
			second = *c
			clause[1], clause[len(clause)-1] = clause[len(clause)-1], clause[1]
		}
	}
	a.clause = clause
	a.finish()
	e.order.cool()
	e.backjump(int(second.level))
	var stored int32
	if len(clause) > 1 {
		stored = e.attach(clause, min(Mask(levels).Count(), maxGlue), second.removed)
		e.clauses.words[stored] |= usedFlag
	}
	e.narrow(pivot, clause[0].Values(), byClause, stored, 0)
}

func (a *analysis) finish() {
	for _, v := range a.involved {
		a.needed[v], a.implied[v], a.unimplied[v], a.seen[v] = 0, 0, 0, false
	}
	for _, v := range a.marked {
		a.implied[v], a.unimplied[v] = 0, 0
	}
	a.involved, a.marked, a.open = a.involved[:0], a.marked[:0], 0
}
