package rules

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/filter"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// equation says that terms add up to a total.
type equation struct {
	terms []narrow.Term
	total int
	// known is set if other constraints already enforce it.
	known bool
}

func termsOf(vars []variable, factor int) []narrow.Term {
	terms := make([]narrow.Term, len(vars))
	for i, v := range vars {
		terms[i] = narrow.Term{Var: v, Factor: factor}
	}
	return terms
}

// sum makes some cells add up to others plus a total.
func (b *Builder) sum(cells, others []variable, total int) {
	// No sum comes near this bound, and within it none overflows.
	const bound = 1 << 30
	b.equations = append(b.equations, equation{
		terms: append(termsOf(cells, 1), termsOf(others, -1)...), total: min(max(total, -bound), bound),
	})
}

// implied records a total that is enforced already, for others to be derived from.
func (b *Builder) implied(cells []variable, total int) {
	b.equations = append(b.equations, equation{terms: termsOf(cells, 1), total: total, known: true})
}

// sameTotals equates each group with the smallest, whose total is the best known.
func (b *Builder) sameTotals(groups [][]model.Cell) {
	smallest := 0
	for i, group := range groups {
		if len(group) < len(groups[smallest]) {
			smallest = i
		}
	}
	for i, group := range groups {
		if i != smallest {
			b.sum(b.path(group), b.path(groups[smallest]), 0)
		}
	}
}

// reduced has each open variable of an equation once, sorted by factor. The fixed ones are in its total.
func (b *Builder) reduced(q equation) equation {
	terms := slices.Clone(q.terms)
	slices.SortFunc(terms, func(x, y narrow.Term) int { return cmp.Compare(x.Var, y.Var) })
	q.terms = terms[:0]
	for _, t := range terms {
		if d, n := b.Domain(t.Var), len(q.terms); d.Single() {
			q.total -= t.Factor * d.Min()
		} else if n > 0 && q.terms[n-1].Var == t.Var {
			q.terms[n-1].Factor += t.Factor
		} else {
			q.terms = append(q.terms, t)
		}
	}
	q.terms = slices.DeleteFunc(q.terms, func(t narrow.Term) bool { return t.Factor == 0 })
	slices.SortStableFunc(q.terms, func(x, y narrow.Term) int { return cmp.Compare(y.Factor, x.Factor) })
	return q
}

// post hands an equation to the engine. Each group of its cells that differ
// and have one factor is replaced by a variable for the group's total.
func (b *Builder) post(q equation) {
	if q.known {
		return
	}
	q = b.reduced(q)
	if len(q.terms) <= 1 || len(q.terms) == 2 && !b.dives || len(q.terms) > filter.MaxSumCells && b.dives {
		b.postTerms(q.terms, q.total)
		return
	}
	groups := b.grouped(q.terms)
	if slices.ContainsFunc(groups, func(g filter.Group) bool { return len(g.Cells) > b.digits.Count() }) {
		b.Refute()
		return
	}
	b.PreferCells()
	if g := groups[0]; len(groups) == 1 && q.total%g.Factor == 0 && b.cage(g.Cells, q.total/g.Factor) {
		return
	}
	if b.dives {
		filter.Sum(b.Engine, groups, q.total)
		return
	}
	b.postTerms(b.pieced(groups), q.total)
}

// pieced has a term for the total of each group, or for each of its cells if the total may be too large.
func (b *Builder) pieced(groups []filter.Group) (terms []narrow.Term) {
	for _, g := range groups {
		if total, ok := b.totalOf(g.Cells); ok {
			terms = append(terms, narrow.Term{Var: total, Factor: g.Factor})
		} else {
			terms = append(terms, termsOf(g.Cells, g.Factor)...)
		}
	}
	return terms
}

// grouped splits terms, which are sorted by factor, into groups of cells that differ and have one factor.
func (b *Builder) grouped(terms []narrow.Term) (groups []filter.Group) {
	cells := make([]variable, len(terms))
	for start, end := 0, 0; start < len(terms); start = end {
		for ; end < len(terms) && terms[end].Factor == terms[start].Factor; end++ {
			cells[end] = terms[end].Var
		}
		if b.allDiffer(cells[start:end]) {
			groups = append(groups, filter.Group{Cells: cells[start:end:end], Factor: terms[start].Factor})
			continue
		}
		for _, clique := range b.cliques(cells[start:end]) {
			groups = append(groups, filter.Group{Cells: clique, Factor: terms[start].Factor})
		}
	}
	return groups
}

// postTerms makes terms on different variables add up to a total.
func (b *Builder) postTerms(terms []narrow.Term, total int) {
	switch len(terms) {
	case 0:
		b.demand(total == 0)
	case 1:
		b.demand(total%terms[0].Factor == 0)
		b.Restrict(terms[0].Var, engine.Bit(total/terms[0].Factor))
	case 2:
		x, y := terms[0], terms[1]
		differ := b.Differs(x.Var, y.Var)
		b.Relate(x.Var, y.Var, b.NewRelation(b.Domain(x.Var), b.Domain(y.Var), func(p, q int) bool {
			return p*x.Factor+q*y.Factor == total && (p != q || !differ)
		}))
	default:
		narrow.Linear(b.Engine, terms, total)
	}
}

// cage gives cells that differ a total, and reports false if they have too many combinations.
func (b *Builder) cage(cells []variable, total int) bool {
	if b.dives {
		setTables.get(tableKey{kind: model.Killer, value: total, length: len(cells), digits: b.digits}, func() (*filter.Sets, int) {
			return filter.NewSets(combinations(b.digits, len(cells), total)), 700
		}).Post(b.Engine, cells)
		return true
	}
	var digits mask
	for _, cell := range cells {
		digits |= b.Domain(cell)
	}
	sets := combinations(digits, len(cells), total)
	if len(sets) > engine.Width {
		return false
	}
	b.oneOf(cells, sets)
	return true
}

// piece is a group of cells that differ, with a variable for their total.
type piece struct {
	cells []variable
	total variable
}

func keyOf(cells []variable) string {
	key := make([]byte, 0, 2*len(cells))
	for _, cell := range cells {
		key = append(key, byte(cell), byte(cell>>8))
	}
	return string(key)
}

// totalOf is the variable for the total of cells that differ, which are in
// order. Equations share it. It reports false if the total may be too large for one.
func (b *Builder) totalOf(cells []variable) (variable, bool) {
	if len(cells) == 1 {
		return cells[0], true
	}
	key := keyOf(cells)
	if p, known := b.pieces[key]; known {
		return p.total, true
	}
	n, low, high := len(cells), b.puzzle.Low, b.puzzle.High
	least, most := n*low+n*(n-1)/2, n*high-n*(n-1)/2
	if most >= engine.Width || least > most || b.Vars() > maxVars {
		return 0, false
	}
	total := b.NewVar(engine.Span(least, most))
	if b.digits.Count() <= narrow.MaxSubsetDigits {
		narrow.DistinctSum(b.Engine, cells, low, narrow.Term{Var: total, Factor: 1}, 0)
	} else {
		narrow.Linear(b.Engine, append(termsOf(cells, 1), narrow.Term{Var: total, Factor: -1}), 0)
	}
	if b.pieces == nil {
		b.pieces = map[string]piece{}
	}
	b.pieces[key] = piece{cells, total}
	return total, true
}

// cliques splits cells, which are in order, into few groups whose cells differ, largest first.
func (b *Builder) cliques(cells []variable) [][]variable {
	// Trying every cell as the seed of a group takes cubic time, so long lists try only their first.
	const seeds = 24
	var groups [][]variable
	for left := slices.Clone(cells); len(left) > 0; {
		var best, group []variable
		for _, seed := range left[:min(len(left), seeds)] {
			group = append(group[:0], seed)
			for _, cell := range left {
				if b.differsFromAll(cell, group) {
					group = append(group, cell)
				}
			}
			if len(group) > len(best) {
				best, group = group, best
			}
			if len(best) == len(left) {
				break
			}
		}
		slices.Sort(best)
		groups = append(groups, best)
		left = slices.DeleteFunc(left, func(cell variable) bool { return slices.Contains(best, cell) })
	}
	return groups
}

func sumOf(digits mask) (sum int) {
	for d := range digits.Values {
		sum += d
	}
	return sum
}

// combinations lists the sets of so many of the digits that have a total. It stops one past engine.Width.
func combinations(digits mask, size, total int) []mask {
	var room [engine.Width]int
	// before[i] is the sum of the first i digits.
	var before [engine.Width + 1]int
	list := room[:0]
	for d := range digits.Values {
		before[len(list)+1] = before[len(list)] + d
		list = append(list, d)
	}
	var sets []mask
	var choose func(set mask, from, size, total int)
	choose = func(set mask, from, size, total int) {
		switch n := len(list); {
		case len(sets) > engine.Width, from+size > n:
		case total < before[from+size]-before[from], total > before[n]-before[n-size]:
		case size == 0:
			sets = append(sets, set)
		default:
			choose(set|engine.Bit(list[from]), from+1, size-1, total-list[from])
			choose(set, from+1, size, total)
		}
	}
	choose(0, 0, size, total)
	return sets
}
