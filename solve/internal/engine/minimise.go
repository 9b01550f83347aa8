package engine

// maxDepth bounds how far back a loss is traced to show that it is implied.
const maxDepth = 12

// minimise drops the needed losses that follow from the others.
func (e *Engine) minimise(pivot Var) {
	a := &e.analysis
	a.levels = 0
	for _, v := range a.involved {
		if a.implied[v] = a.needed[v]; a.needed[v] != 0 {
			a.levels |= 1 << (e.lastLoss(v, a.needed[v]).level & 63)
		}
	}
	for _, v := range a.involved {
		if v == pivot {
			continue
		}
		for at, rest := e.latest[v], a.needed[v]; rest != 0; at = e.trail[at].previous {
			c := &e.trail[at]
			if lost := c.removed & rest; lost != 0 {
				if _, ok := e.follows(c, lost, 0); !ok {
					break
				}
				rest &^= lost
				a.needed[v] = rest
			}
		}
	}
}

// follows reports whether the causes of a change are all implied, and if so
// which values they rule out. Propagators can explain only the end of the
// trail, so their changes never follow.
func (e *Engine) follows(c *change, lost Mask, depth int) (Mask, bool) {
	switch c.cause {
	case byPeer:
		return lost, e.isImplied(c.from, ^lost, depth)
	case byRelation:
		return lost, e.isImplied(c.from, e.Partners(Relation(c.why).Converse(), lost), depth)
	case byHouse:
		digit := Bit(int(c.from))
		for _, cell := range e.houseAt(c.why) {
			if cell != c.v && !e.isImplied(cell, digit, depth) {
				return 0, false
			}
		}
		return ^digit, true
	case byClause:
		for _, l := range e.clauses.literals(c.why) {
			if l.Var() == c.v {
				lost = ^l.Values()
			} else if !e.isImplied(l.Var(), l.Values(), depth) {
				return 0, false
			}
		}
		return lost, true
	case byReason:
		for l := range e.cited(Reason(c.why)) {
			if !e.isImplied(l.Var(), ^l.Values(), depth) {
				return 0, false
			}
		}
		return lost, true
	}
	return 0, false
}

func (e *Engine) isImplied(v Var, values Mask, depth int) bool {
	values &= e.root[v] &^ e.analysis.implied[v]
	return values == 0 || e.trace(v, values, depth)
}

func (e *Engine) trace(v Var, values Mask, depth int) bool {
	a := &e.analysis
	if depth == maxDepth {
		return false
	}
	for at := e.latest[v]; values != 0; at = e.trail[at].previous {
		c := &e.trail[at]
		lost := c.removed & values
		if lost == 0 {
			continue
		}
		if lost&a.unimplied[v] != 0 || a.levels>>(c.level&63)&1 == 0 {
			return false
		}
		if a.implied[v]|a.unimplied[v] == 0 {
			a.marked = append(a.marked, v)
		}
		ruledOut, ok := e.follows(c, lost, depth+1)
		if !ok {
			a.unimplied[v] |= lost
			return false
		}
		// Only this change's own losses are remembered: an earlier one that it
		// also rules out may be among the reasons for its causes.
		a.implied[v] |= lost
		values &^= ruledOut
	}
	return true
}
