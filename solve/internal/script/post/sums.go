package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// interval says that a number is from low to high, or else that it is outside them.
type interval struct {
	sum       node
	low, high int
	outside   bool
}

func (r interval) isEquation() bool { return r.low == r.high && !r.outside }

// asRange restates a comparison, or a test of a sum, as an interval.
func (p *Poster) asRange(n node) (interval, bool) {
	base := p.Base(n)
	t, values := p.Term(base), p.Values(base)
	switch {
	case !slices.Equal(p.Values(n), []int{0, 1}):
	case t.Op == expr.Equal:
		return interval{p.Subtract(t.Args[0], t.Args[1]), 0, 0, p.At(n, 0) == 1}, true
	case t.Op == expr.AtMost:
		difference := p.Subtract(t.Args[0], t.Args[1])
		return interval{difference, min(p.Term(difference).Low, 0), 0, p.At(n, 0) == 1}, true
	case t.Op == expr.Sum || t.Op == expr.Cases || t.Op == expr.Size:
		var changes []int
		for i := 1; i < len(values); i++ {
			if p.At(n, i) != p.At(n, i-1) {
				changes = append(changes, i)
			}
		}
		switch starts := p.At(n, 0) == 1; {
		case len(changes) == 1 && starts:
			return interval{base, values[0], values[changes[0]-1], false}, true
		case len(changes) == 1:
			return interval{base, values[changes[0]], values[len(values)-1], false}, true
		case len(changes) == 2:
			return interval{base, values[changes[0]], values[changes[1]-1], starts}, true
		}
	}
	return interval{}, false
}

// addend is a multiple of a viewable node, under a condition.
type addend struct {
	when, value node
	factor      int
}

// flat is a sum of addends.
type flat struct {
	addends  []addend
	constant int
	// size bounds the magnitude of any part of it.
	size float64
}

const maxAddends = 5000

// flatten adds a multiple of a node under a condition. It reports false for a wide one that is no sum or choice.
func (p *Poster) flatten(f *flat, when, n node, factor int, top bool) bool {
	t := p.Term(n)
	if f.size += float64(max(factor, -factor)) * float64(max(-t.Low, t.High, 1)); f.size > expr.Limit || len(f.addends) > maxAddends {
		return false
	}
	switch p.Spend(2); {
	case n == expr.False || when == expr.False || factor == 0:
	case t.Op == expr.Const && when == expr.True:
		f.constant += factor * t.Low
	case t.Op == expr.Sum && (top || when == expr.True || !p.viewable(n)):
		for i, arg := range t.Args {
			if float64(max(factor, -factor))*float64(max(t.Nums[i], -t.Nums[i])) > expr.Limit || !p.flatten(f, when, arg, factor*t.Nums[i], false) {
				return false
			}
		}
		return p.flatten(f, when, p.Const(t.Nums[len(t.Args)]), factor, false)
	case t.Op == expr.Cases && (!p.viewable(n) || len(t.Args) == 3 && t.Args[2] == expr.False && when == expr.True && !p.hasVariable(n)):
		conditions, values := unzip(t.Args)
		conditions, values = append(conditions, p.Not(p.Any(conditions...))), append(values, t.Args[len(t.Args)-1])
		for i, value := range values {
			if value != expr.False && !p.flatten(f, p.And(when, conditions[i]), value, factor, false) {
				return false
			}
		}
	case p.viewable(n):
		f.addends = append(f.addends, addend{when, n, factor})
	default:
		return false
	}
	return true
}

func (p *Poster) addends(f flat) []narrow.Addend {
	addends := make([]narrow.Addend, len(f.addends))
	for i, a := range f.addends {
		p.Spend(12)
		switch t := p.Term(a.value); {
		case t.Op == expr.Const:
			addends[i] = narrow.Addend{When: p.literal(a.when), Constant: a.factor * t.Low}
		case a.when == expr.True && t.Low == 0 && t.High == 1:
			addends[i] = narrow.Addend{When: p.literal(a.value), Constant: a.factor}
		default:
			v, numbers := p.view(a.value)
			for j := range numbers {
				numbers[j] *= a.factor
			}
			addends[i] = narrow.Addend{When: p.literal(a.when), Var: v, Values: numbers}
		}
	}
	return addends
}

// counts reports whether a sum only counts truth values.
func (p *Poster) counts(f flat) bool {
	return !slices.ContainsFunc(f.addends, func(a addend) bool {
		return a.factor != 1 || a.when != expr.True || p.Term(a.value).Low != 0 || p.Term(a.value).High != 1
	})
}

// isCount reports whether an interval is about a count, which gains nothing by a variable of its own.
func (p *Poster) isCount(r interval, isRange bool) bool {
	var f flat
	return isRange && p.Term(r.sum).Op == expr.Sum && p.flatten(&f, expr.True, r.sum, 1, true) && p.counts(f)
}

// bound demands an interval unless one of some literals holds. It reports false if that is not about a sum.
func (p *Poster) bound(unless []literal, r interval) bool {
	var f flat
	if !p.flatten(&f, expr.True, r.sum, 1, true) {
		return false
	}
	low, high := r.low-f.constant, r.high-f.constant
	const fewFlags = 16
	switch {
	case r.outside:
		// The flag must be a function of the sum, so it cannot be the condition itself.
		inside := engine.In(p.newVar(engine.Below(2)), engine.Bit(1))
		p.clause(unless, inside.Not())
		narrow.Bounded(p.e, p.addends(f), low, high, inside, true)
	case p.counts(f) && high == 1 && len(f.addends) <= fewFlags:
		var flags []literal
		for _, a := range p.addends(f) {
			for _, other := range flags {
				p.clause(unless, a.When.Not(), other.Not())
			}
			flags = append(flags, a.When)
		}
		if low == 1 {
			p.clause(unless, flags...)
		}
	case len(unless) > 0 || low != high || !p.equation(f, nil, low):
		narrow.Bounded(p.e, p.addends(f), low, high, p.condition(unless), false)
	}
	return true
}

// boundExactly makes a flag say whether an interval holds.
func (p *Poster) boundExactly(r interval, flag literal) bool {
	var f flat
	if !p.flatten(&f, expr.True, r.sum, 1, true) {
		return false
	}
	if r.outside {
		flag = flag.Not()
	}
	narrow.Bounded(p.e, p.addends(f), r.low-f.constant, r.high-f.constant, flag, true)
	return true
}

// total ties a variable to a Sum.
func (p *Poster) total(n node, v engine.Var) bool {
	var f flat
	if !p.flatten(&f, expr.True, n, 1, true) {
		return false
	}
	c := p.coding(n)
	if c.even() && p.equation(f, []narrow.Term{{Var: v, Factor: -1}}, c.offset()-f.constant) {
		return true
	}
	numbers := make([]int, c.code(len(c)-1)+1)
	for i, number := range c {
		numbers[c.code(i)] = -number
	}
	addends := append(p.addends(f), narrow.Addend{When: p.always(), Var: v, Values: numbers})
	narrow.Bounded(p.e, addends, -f.constant, -f.constant, p.always(), false)
	return true
}

// equation states a short sum exactly, gaps and all, with a variable for each addend. It reports false if that does not suit.
func (p *Poster) equation(f flat, terms []narrow.Term, total int) bool {
	const mostTerms = 12
	if len(f.addends) > mostTerms || p.counts(f) || f.size > 1<<24 {
		return false
	}
	var nodes []node
	for _, a := range f.addends {
		n := p.If(a.when, a.value, expr.False)
		if !p.narrow(n) || !p.coding(n).even() || slices.Contains(nodes, n) || p.Term(n).Op == expr.Sum {
			return false
		}
		nodes = append(nodes, n)
	}
	for i, n := range nodes {
		terms = append(terms, narrow.Term{Var: p.variable(n), Factor: f.addends[i].factor})
		total -= f.addends[i].factor * p.coding(n).offset()
	}
	p.sums.Total(terms, total)
	return true
}
