package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// AllDifferent gives different values to variables, of which none is listed twice.
func AllDifferent(e *engine.Engine, vars []Var) { e.Add(allDifferent(vars), vars) }

// allDifferent keeps the values that some matching of variables to values uses.
type allDifferent []Var

// matching gives each taken value an owner.
type matching struct {
	owners [engine.Width]Var
	taken  Mask
}

// add finds a value for a variable, by moving others on if need be. tried has the values met so far.
func (m *matching) add(e *engine.Engine, v Var, tried *Mask) bool {
	if free := e.Domain(v) &^ m.taken; free != 0 {
		m.owners[free.Min()], m.taken = v, m.taken|free&-free
		return true
	}
	values := e.Domain(v) &^ *tried
	*tried |= values
	for value := range values.Values {
		if m.add(e, m.owners[value], tried) {
			m.owners[value] = v
			return true
		}
	}
	return false
}

func (a allDifferent) Propagate(e *engine.Engine) bool {
	var m matching
	for _, v := range a {
		if !m.add(e, v, new(Mask)) {
			return e.Narrow(v, 0, 0)
		}
	}
	// leads has, for each taken value, where a chain of moves from it can end.
	var leads [engine.Width]Mask
	for value := range m.taken.Values {
		leads[value] = e.Domain(m.owners[value])
	}
	for via := range m.taken.Values {
		for value := range m.taken.Values {
			if leads[value].Has(via) {
				leads[value] |= leads[via]
			}
		}
	}
	for own := range m.taken.Values {
		v, keep := m.owners[own], ^m.taken
		for value := range (e.Domain(v) & m.taken).Values {
			if leads[value]&(^m.taken|engine.Bit(own)) != 0 {
				keep |= engine.Bit(value)
			}
		}
		if !e.Narrow(v, keep, 0) {
			return false
		}
	}
	return true
}

// Explain finds the other variables that use up a set of values, the lost ones among them.
func (a allDifferent) Explain(e *engine.Engine, v Var, lost Mask, _ int32) Mask {
	var m matching
	for _, other := range a {
		if other != v {
			m.add(e, other, new(Mask))
		}
	}
	used := lost
	for done := Mask(0); done != used; {
		value := (used &^ done).Min()
		used, done = used|e.Domain(m.owners[value]), done|engine.Bit(value)
	}
	for value := range used.Values {
		e.Need(m.owners[value], ^used)
	}
	return used
}

// Variety gives variables at least so many different values. It counts only
// the repeats among those that are fixed.
func Variety(e *engine.Engine, vars []Var, least int) { e.Add(&variety{vars, least}, vars) }

type variety struct {
	vars  []Var
	least int
}

func (s *variety) Propagate(e *engine.Engine) bool {
	var seen Mask
	spare := len(s.vars) - s.least
	for _, v := range s.vars {
		if d := e.Domain(v); d.Single() && seen&d == 0 {
			seen |= d
		} else if d.Single() {
			if spare--; spare < 0 {
				return e.Narrow(v, 0, 0)
			}
		}
	}
	for i := 0; spare == 0 && i < len(s.vars); i++ {
		if v := s.vars[i]; !e.Domain(v).Single() && !e.Narrow(v, ^seen, 0) {
			return false
		}
	}
	return true
}

// Explain needs the fixed variables whose values repeat or were lost.
func (s *variety) Explain(e *engine.Engine, v Var, lost Mask, _ int32) Mask {
	seen, repeated := lost, Mask(0)
	for _, other := range s.vars {
		if d := e.Domain(other); other != v && d.Single() {
			seen, repeated = seen|d, repeated|seen&d
		}
	}
	for _, other := range s.vars {
		if d := e.Domain(other); other != v && d.Single() && d&repeated != 0 {
			e.Need(other, engine.All)
		}
	}
	return lost
}

// Unequal keeps terms on different variables from adding up to a total. There must be at least one.
func Unequal(e *engine.Engine, terms []Term, total int) {
	e.Add(&unequal{terms, total}, varsOf(terms))
}

// unequal waits until only one variable is open.
type unequal struct {
	terms []Term
	total int
}

func (s *unequal) Propagate(e *engine.Engine) bool {
	last, left := s.terms[0], s.total
	for _, t := range s.terms[1:] {
		if !e.Domain(t.Var).Single() {
			if last, t = t, last; !e.Domain(t.Var).Single() {
				return true
			}
		}
		left -= t.Factor * e.Domain(t.Var).Min()
	}
	return left%last.Factor != 0 || e.Narrow(last.Var, ^engine.Bit(left/last.Factor), 0)
}

func (s *unequal) Explain(e *engine.Engine, v Var, lost Mask, _ int32) Mask {
	for _, t := range s.terms {
		if t.Var != v {
			e.Need(t.Var, engine.All)
		}
	}
	return lost
}
