package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// DistinctSum makes cells that differ add up to offset plus a term, whose
// factor is 1 or -1. Their digits are among the MaxSubsetDigits from low on.
func DistinctSum(e *engine.Engine, cells []Var, low int, total Term, offset int) {
	s := &distinctSum{cells: cells, low: uint(low), total: total, offset: offset - low*len(cells)}
	var possible Mask
	for value := range e.Domain(total.Var).Values {
		if sum := s.offset + total.Factor*value; sum >= 0 && sum < len(bySum) {
			possible |= engine.Bit(value)
		}
	}
	e.Restrict(total.Var, possible)
	s.possible = possible
	e.Add(s, append(cells[:len(cells):len(cells)], total.Var))
}

// distinctSum follows the sets of digits that the cells can hold, one cell after another.
type distinctSum struct {
	cells    []Var
	low      uint
	total    Term
	offset   int
	possible Mask
}

func (s *distinctSum) sets(values Mask) *family { return &bySum[s.offset+s.total.Factor*values.Min()] }

// held has, for each count of cells from the first, the sets that they can hold.
func (s *distinctSum) held(e *engine.Engine, held *[MaxSubsetDigits + 1]family, lost Mask, why int32) {
	held[0][0] = 1
	for place := range s.cells {
		held[place+1].grow(&held[place], supposed(e, s.cells, place, lost, why)>>s.low)
	}
}

func (s *distinctSum) Propagate(e *engine.Engine) bool {
	var held [MaxSubsetDigits + 1]family
	s.held(e, &held, 0, -1)
	var wanted family
	var totals Mask
	n := len(s.cells)
	for rest := e.Domain(s.total.Var); rest != 0; rest &= rest - 1 {
		if sets := s.sets(rest); sets.meets(&held[n]) {
			totals |= rest & -rest
			wanted.add(sets)
		}
	}
	if !e.Narrow(s.total.Var, totals, -1) {
		return false
	}
	for place := n - 1; place >= 0; place-- {
		digits := e.Domain(s.cells[place]) >> s.low
		if !digits.Single() {
			if digits = held[place].joining(&wanted, digits); !e.Narrow(s.cells[place], digits<<s.low, int32(place)) {
				return false
			}
		}
		if place > 0 {
			later := wanted
			wanted.shrink(&later, digits)
		}
	}
	return true
}

func (s *distinctSum) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	var held [MaxSubsetDigits + 1]family
	s.held(e, &held, lost, why)
	n, totals := len(s.cells), lost
	if why >= 0 {
		var joining Mask
		for rest := e.Root(s.total.Var) &^ e.Domain(s.total.Var) & s.possible; rest != 0; rest &= rest - 1 {
			if s.sets(rest).meets(&held[n]) {
				joining |= rest & -rest
			}
		}
		totals = widen(e, s.total.Var, joining)
	}
	var wanted family
	for rest := totals & s.possible; rest != 0; rest &= rest - 1 {
		wanted.add(s.sets(rest))
	}
	for place := n - 1; place >= 0; place-- {
		cell, digits := s.cells[place], lost
		if place != int(why) {
			digits = widen(e, cell, held[place].joining(&wanted, e.Root(cell)&^e.Domain(cell)>>s.low)<<s.low)
		}
		later := wanted
		wanted.shrink(&later, digits>>s.low)
	}
	return lost
}
