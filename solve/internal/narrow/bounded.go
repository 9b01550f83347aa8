package narrow

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Addend is a number that a variable stands for while a condition holds, and otherwise 0.
type Addend struct {
	When engine.Literal
	Var  Var
	// Values has the number for each value of the variable. With none, the number is Constant.
	Values   []int
	Constant int

	// scattered is set unless the values rise or fall.
	scattered bool
}

// Bounded makes the addends total from low to high if a flag holds and, if
// exactly is set, only then. The total may be far wider than any variable.
func Bounded(e *engine.Engine, addends []Addend, low, high int, flag engine.Literal, exactly bool) {
	watched := []Var{flag.Var()}
	for i, a := range addends {
		if watched = append(watched, a.When.Var()); a.Values != nil {
			falls := slices.IsSortedFunc(a.Values, func(x, y int) int { return cmp.Compare(y, x) })
			watched, addends[i].scattered = append(watched, a.Var), !falls && !slices.IsSorted(a.Values)
		}
	}
	slices.Sort(watched)
	e.Add(&bounded{addends, [2]int{high, -low}, flag, exactly}, slices.Compact(watched))
}

// bounded looks at its total from two sides. From side 0 it is as it is, and
// from side 1 negated, so that each bound is an upper one.
type bounded struct {
	addends []Addend
	limits  [2]int
	flag    engine.Literal
	exactly bool
}

// A reason has the side in its lowest bit, what was narrowed above that, and then the addend.
const (
	flagDenied = iota << 1
	flagAffirmed
	valueCut
	conditionDenied
	conditionAffirmed
	whatMask = 7 << 1
	// outside is set if the flag was false, so that the total had to pass the other side's limit.
	outside     = 1 << 4
	addendShift = 5
)

// span is the least that an addend's number can be from each side, over some of its variable's values.
func (a *Addend) span(values Mask) [2]int {
	switch {
	case a.Values == nil:
		return [2]int{a.Constant, -a.Constant}
	case !a.scattered:
		first, last := a.Values[values.Min()], a.Values[values.Max()]
		return [2]int{min(first, last), -max(first, last)}
	}
	least := [2]int{math.MaxInt, math.MaxInt}
	for ; values != 0; values &= values - 1 {
		n := a.Values[values.Min()]
		least = [2]int{min(least[0], n), min(least[1], -n)}
	}
	return least
}

// least is span with the condition taken into account, given the domain of its variable.
func (a *Addend) least(condition, values Mask) [2]int {
	if condition&Mask(a.When) == 0 {
		return [2]int{}
	}
	least := a.span(values)
	if condition&^Mask(a.When) != 0 {
		return [2]int{min(least[0], 0), min(least[1], 0)}
	}
	return least
}

func (a *Addend) now(e *engine.Engine) [2]int {
	return a.least(e.Domain(a.When.Var()), e.Domain(a.Var))
}

// below is the values at which the number is under a bound, from a side.
func (a *Addend) below(side, bound int) (values Mask) {
	for value, n := range a.Values {
		if n*(1-2*side) < bound {
			values |= 1 << value
		}
	}
	return values
}

// totals is the least total from each side, and the most by which one addend can vary.
func (s *bounded) totals(e *engine.Engine) (least [2]int, widest int) {
	low, high := 0, 0
	for i := range s.addends {
		a := &s.addends[i]
		condition := e.Domain(a.When.Var())
		if condition&Mask(a.When) == 0 {
			continue
		}
		from, to := a.Constant, a.Constant
		if a.Values != nil {
			values := e.Domain(a.Var)
			if from, to = a.Values[values.Min()], a.Values[values.Max()]; a.scattered {
				span := a.span(values)
				from, to = span[0], -span[1]
			}
			from, to = min(from, to), max(from, to)
		}
		if condition&^Mask(a.When) != 0 {
			from, to = min(from, 0), max(to, 0)
		}
		low, high, widest = low+from, high+to, max(widest, to-from)
	}
	return [2]int{low, -high}, widest
}

func (s *bounded) Propagate(e *engine.Engine) bool {
	if !s.exactly && !e.Possible(s.flag) {
		return true
	}
	least, widest := s.totals(e)
	kept := [2]bool{-least[1] <= s.limits[0], -least[0] <= s.limits[1]}
	for side := range 2 {
		if least[side] > s.limits[side] {
			return e.Narrow(s.flag.Var(), s.flag.Not().Values(), int32(flagDenied|side))
		}
	}
	if kept[0] && kept[1] {
		return !s.exactly || e.Narrow(s.flag.Var(), s.flag.Values(), flagAffirmed)
	}
	for side := range 2 {
		why := side
		if !e.Possible(s.flag) && kept[side] && s.exactly {
			why |= outside
		} else if !e.Holds(s.flag) {
			continue
		}
		if slack := s.limit(why) - least[side]; slack < widest && !s.cut(e, slack, why) {
			return false
		}
	}
	return true
}

// limit is the most that the total may be, from the side of a reason.
func (s *bounded) limit(why int) int {
	if why&outside != 0 {
		return -s.limits[1-why&1] - 1
	}
	return s.limits[why&1]
}

// cut keeps each addend within so much of its least. If one's least has risen since the slack was found, that only cuts less.
func (s *bounded) cut(e *engine.Engine, slack, why int) bool {
	side := why & 1
	for i := range s.addends {
		a, why, ok := &s.addends[i], int32(why|i<<addendShift), true
		own := a.now(e)
		switch most := own[side] + slack; {
		case -own[1-side] <= most:
		case e.Holds(a.When):
			ok = e.Narrow(a.Var, a.below(side, most+1), why|valueCut)
		case most < 0:
			ok = e.Narrow(a.When.Var(), a.When.Values(), why|conditionAffirmed)
		case a.span(e.Domain(a.Var))[side] > most:
			ok = e.Narrow(a.When.Var(), a.When.Not().Values(), why|conditionDenied)
		}
		if !ok {
			return false
		}
	}
	return true
}

func (s *bounded) Explain(e *engine.Engine, _ Var, lost Mask, reason int32) Mask {
	why := int(reason)
	side, index := why&1, why>>addendShift
	switch why & whatMask {
	case flagDenied:
		s.needOver(e, side, s.limits[side], -1)
		return lost
	case flagAffirmed:
		s.needOver(e, 0, -s.limits[1]-1, -1)
		s.needOver(e, 1, -s.limits[0]-1, -1)
		return lost
	}
	if why&outside != 0 {
		e.NeedTrue(s.flag.Not())
		s.needOver(e, 1-side, -s.limits[side]-1, -1)
	} else {
		e.NeedTrue(s.flag)
	}
	a, supposed := &s.addends[index], 0
	switch why & whatMask {
	case valueCut:
		supposed = a.span(lost)[side]
		e.NeedTrue(a.When)
	case conditionDenied:
		supposed = a.span(e.Domain(a.Var))[side]
		e.Need(a.Var, a.below(side, supposed))
	}
	s.needOver(e, side, s.limit(why)-supposed, index)
	return lost
}

// needOver needs enough of what is known of the addends, less one, for their total to be over a bound.
func (s *bounded) needOver(e *engine.Engine, side, bound, except int) {
	spare := -bound - 1
	for i := range s.addends {
		if i != except {
			spare += s.addends[i].now(e)[side]
		}
	}
	for i := range s.addends {
		a := &s.addends[i]
		least := a.now(e)[side]
		gained := least - a.least(e.Root(a.When.Var()), e.Root(a.Var))[side]
		switch {
		case i == except:
		case gained <= spare:
			spare -= gained
		case !e.Possible(a.When):
			e.NeedTrue(a.When.Not())
		default:
			if e.Need(a.Var, a.below(side, least)); least > 0 {
				e.NeedTrue(a.When)
			}
		}
	}
}
