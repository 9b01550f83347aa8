package narrow

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// SameDigits makes two groups of cells hold the same set of digits, as what is
// left of two houses does when their shared cells are taken out.
func SameDigits(e *engine.Engine, a, b []Var) {
	e.AddImplied(&sameDigits{[2][]Var{a, b}}, slices.Concat(a, b))
}

type sameDigits struct{ sides [2][]Var }

func union(e *engine.Engine, cells []Var) (digits Mask) {
	for _, cell := range cells {
		digits |= e.Domain(cell)
	}
	return digits
}

func (s *sameDigits) Propagate(e *engine.Engine) bool {
	a, b := union(e, s.sides[0]), union(e, s.sides[1])
	if a == b {
		return true
	}
	for side, cells := range s.sides {
		for _, cell := range cells {
			if !e.Narrow(cell, a&b, int32(side)) {
				return false
			}
		}
	}
	return true
}

func (s *sameDigits) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	for _, cell := range s.sides[1-why] {
		e.Need(cell, lost)
	}
	return lost
}
