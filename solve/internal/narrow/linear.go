package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// Term is a multiple of a variable.
type Term struct {
	Var    Var
	Factor int
}

// Linear makes terms on different variables add up to a total. There must be at least one.
func Linear(e *engine.Engine, terms []Term, total int) {
	least, most := 0, 0
	vars := varsOf(terms)
	for _, t := range terms {
		low, high := t.bounds(e.Domain(t.Var))
		least, most = least+low, most+high
	}
	if total < least || total > most {
		e.Refute()
		return
	}
	sign, excess := 1, total-least
	if most-total < excess {
		sign, excess = -1, most-total
	}
	if excess >= 64 {
		e.Add(&wideSum{terms: terms, total: total}, vars)
		return
	}
	s := &exactSum{vars: vars, steps: make([]step, len(terms)), excess: uint(excess)}
	for i, t := range terms {
		t.Factor *= sign
		low, _ := t.bounds(e.Domain(t.Var))
		s.steps[i] = step{t.Factor, low}
	}
	e.Add(s, vars)
}

// AtMost makes terms on different variables add up to a total or less. There must be at least one.
func AtMost(e *engine.Engine, terms []Term, total int) {
	e.Add(&wideSum{terms: terms, total: total, orLess: true}, varsOf(terms))
}

func varsOf(terms []Term) []Var {
	vars := make([]Var, len(terms))
	for i, t := range terms {
		vars[i] = t.Var
	}
	return vars
}

func (t Term) bounds(domain Mask) (low, high int) {
	a, b := t.Factor*domain.Min(), t.Factor*domain.Max()
	return min(a, b), max(a, b)
}

// exactSum keeps the partial sums that can be reached as a set of bits. It
// counts from the least that the terms can be, so the total must be under 64 above that.
type exactSum struct {
	vars   []Var
	steps  []step
	excess uint
}

type step struct{ factor, least int }

func (s step) size(values Mask) uint { return uint(s.factor*values.Min() - s.least) }

func (s step) forward(sums, values Mask) (next Mask) {
	for ; values != 0; values &= values - 1 {
		next |= sums << s.size(values)
	}
	return next
}

// completions has, for each place, the partial sums that the terms after it can complete.
func (s *exactSum) completions(e *engine.Engine, lost Mask, why int32) []Mask {
	completed := e.Scratch(len(s.vars))
	sums := Mask(1) << s.excess
	for place := len(s.vars) - 1; ; place-- {
		if completed[place] = sums; place == 0 {
			return completed
		}
		step, after := s.steps[place], sums
		sums = 0
		for values := supposed(e, s.vars, place, lost, why); values != 0; values &= values - 1 {
			sums |= after >> step.size(values)
		}
	}
}

func (s *exactSum) Propagate(e *engine.Engine) bool {
	sums := Mask(1)
	for place, completed := range s.completions(e, 0, -1) {
		var supported, next Mask
		step := s.steps[place]
		for values := e.Domain(s.vars[place]); values != 0; values &= values - 1 {
			reached := sums << step.size(values) & completed
			next |= reached
			if reached != 0 {
				supported |= values & -values
			}
		}
		if sums = next; !e.Narrow(s.vars[place], supported, int32(place)) {
			return false
		}
	}
	return true
}

func (s *exactSum) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	sums := Mask(1)
	for place, completed := range s.completions(e, lost, why) {
		v, step, widened := s.vars[place], s.steps[place], lost
		if place != int(why) {
			var joining Mask
			for values := e.Root(v) &^ e.Domain(v); values != 0; values &= values - 1 {
				if sums<<step.size(values)&completed != 0 {
					joining |= values & -values
				}
			}
			widened = widen(e, v, joining)
		}
		sums = step.forward(sums, widened)
	}
	return lost
}

// wideSum reasons on the least and the most that each term can be.
type wideSum struct {
	terms  []Term
	total  int
	orLess bool
}

// atMost is the set of values at which a term is no more than a bound.
func (t Term) atMost(bound int) Mask {
	if t.Factor > 0 {
		return engine.Below(floorDivide(bound, t.Factor) + 1)
	}
	return engine.Above(-floorDivide(bound, -t.Factor) - 1)
}

func floorDivide(a, positive int) int {
	if a < 0 {
		a -= positive - 1
	}
	return a / positive
}

// slack is how far the total lies above the least sum, with every sign flipped if sign is -1.
func (s *wideSum) slack(e *engine.Engine, sign int) int {
	slack := sign * s.total
	for _, t := range s.terms {
		low, _ := Term{t.Var, sign * t.Factor}.bounds(e.Domain(t.Var))
		slack -= low
	}
	return slack
}

func (s *wideSum) Propagate(e *engine.Engine) bool {
	for sign := -1; sign <= 1; sign += 2 {
		if sign < 0 && s.orLess {
			continue
		}
		slack := s.slack(e, sign)
		for _, t := range s.terms {
			t.Factor *= sign
			if low, high := t.bounds(e.Domain(t.Var)); high-low > slack && !e.Narrow(t.Var, t.atMost(low+slack), int32(sign)) {
				return false
			}
		}
	}
	return true
}

func (s *wideSum) Explain(e *engine.Engine, v Var, lost Mask, why int32) Mask {
	sign := int(why)
	// spare is how much of the others' bounds the argument can do without.
	spare := -s.slack(e, sign) - 1
	for _, t := range s.terms {
		if t.Factor *= sign; t.Var == v {
			low, _ := t.bounds(e.Domain(v))
			least, _ := t.bounds(lost)
			spare += least - low
		}
	}
	for _, t := range s.terms {
		if t.Factor *= sign; t.Var != v {
			low, _ := t.bounds(e.Domain(t.Var))
			root, _ := t.bounds(e.Root(t.Var))
			if low-root <= spare {
				spare -= low - root
			} else {
				e.Need(t.Var, t.atMost(low-1))
			}
		}
	}
	return lost
}
