package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// universe is all the values that some nodes can take, or nil if one variable could not tell them apart.
func (p *Poster) universe(nodes []node) (all coding) {
	for _, n := range nodes {
		all = append(all, p.Values(n)...)
		slices.Sort(all)
		if all = slices.Compact(all); !p.viewable(n) || len(all) > engine.Width {
			return nil
		}
	}
	return all
}

// times counts the items of a Distinct that are there and have a value.
func (p *Poster) times(conditions, values []node, value int) node {
	each := make([]node, len(values))
	for i := range each {
		each[i] = p.And(conditions[i], p.Equal(values[i], p.Const(value)))
	}
	return p.Add(each...)
}

// spelt is a Distinct in simpler terms: pair by pair, or for many items value by value.
func (p *Poster) spelt(n node) node {
	conditions, values := unzip(p.Term(n).Args)
	universe := p.universe(values)
	if universe == nil || len(values) <= len(universe)+3 {
		return p.Pairwise(p.Term(n).Args)
	}
	var all []node
	for _, value := range universe {
		all = append(all, p.AtMost(p.times(conditions, values, value), expr.True))
	}
	return p.All(all...)
}

func (p *Poster) distinct(unless []literal, n node) {
	conditions, values := unzip(p.Term(n).Args)
	switch universe := p.universe(values); {
	case universe == nil:
		p.imply(unless, p.spelt(n))
	case len(unless) == 0 && allTrue(conditions):
		vars := make([]engine.Var, len(values))
		for i, value := range values {
			vars[i] = p.recoded(value, universe)
		}
		if len(slices.Compact(slices.Sorted(slices.Values(vars)))) < len(vars) {
			p.e.Refute()
			return
		}
		narrow.AllDifferent(p.e, vars)
	case len(unless) == 0 && p.present(conditions) == len(universe):
		// There are as many items as values, so each value is there.
		for _, value := range universe {
			p.imply(nil, p.Equal(p.times(conditions, values, value), expr.True))
		}
	default:
		items := make([]narrow.Item, len(values))
		for i, value := range values {
			items[i] = narrow.Item{When: p.literal(conditions[i]), Var: p.recoded(value, universe)}
		}
		p.Spend(4 * len(items))
		narrow.DifferentWhen(p.e, items, p.condition(unless))
		p.imply(unless, p.AtMost(p.Count(conditions, expr.True), p.Const(len(universe))))
	}
}

// recoded is a variable for a viewable node in a coding that has all its values.
func (p *Poster) recoded(n node, to coding) engine.Var {
	if own := p.coding(n); p.holder(n) == n && own.even() && to.even() && own.offset() == to.offset() {
		return p.variable(n)
	}
	source, numbers := p.view(n)
	var values mask
	for _, number := range numbers {
		values |= to.bit(number)
	}
	v := p.newVar(values)
	p.Spend(2 * engine.Width)
	p.e.Relate(source, v, p.e.NewRelation(engine.Below(len(numbers)), values, func(a, b int) bool { return to.bit(numbers[a]).Has(b) }))
	return v
}

// present is how many of some conditions hold, if counts that are demanded elsewhere settle that, and otherwise -1.
func (p *Poster) present(conditions []node) int {
	if n, known := p.Known(p.Count(conditions, expr.True)); known {
		return n
	}
	left, total := slices.Clone(conditions), 0
	for _, c := range p.waiting {
		t := p.Term(p.Base(c.Holds))
		if p.Spend(1); t.Op != expr.Sum || len(t.Args) > len(left) {
			continue
		}
		r, ok := p.asRange(c.Holds)
		if !ok || !r.isEquation() || r.sum != p.Add(t.Args...) || slices.ContainsFunc(t.Args, func(n node) bool { return !slices.Contains(left, n) }) {
			continue
		}
		for _, counted := range t.Args {
			at := slices.Index(left, counted)
			left = slices.Delete(left, at, at+1)
		}
		total += r.low
	}
	if len(left) > 0 {
		return -1
	}
	return total
}

// partRule finds, in a constraint, the demand that some values differ within a part.
func (p *Poster) partRule(n node) (part expr.Part, values []node, found bool) {
	rule, others := n, []node(nil)
	if t := p.Term(p.Base(n)); t.Op == expr.All && p.Base(n) != n {
		at := slices.IndexFunc(t.Args, func(arg node) bool { return p.Term(p.Base(arg)).Op == expr.Distinct })
		if at < 0 {
			return part, nil, false
		}
		rule, others = p.Not(t.Args[at]), slices.Delete(slices.Clone(t.Args), at, at+1)
	}
	if p.Term(rule).Op != expr.Distinct {
		return part, nil, false
	}
	conditions, values := unzip(p.Term(rule).Args)
	part, found = p.PartWith(conditions)
	return part, values, found && p.All(others...) == p.Whole(part)
}

// findPartRules looks for a partition in each of whose parts the same values
// must differ, and leaves that to its propagator. Cell by cell it would take thousands of variables.
func (p *Poster) findPartRules() {
	for _, partition := range p.Partitions() {
		cells := partition.Rows * partition.Columns
		values, covered, taken := slices.Repeat([]node{-1}, cells), make([]bool, cells), map[node]bool{}
		for _, c := range p.waiting {
			if part, own, found := p.partRule(c.Holds); found && part.Partition == partition && p.agree(values, part, own) {
				covered[part.Cell], taken[c.Holds] = true, true
			}
		}
		// A part that begins at the last cell has no other.
		if covered[cells-1] = true; slices.Contains(covered, false) || slices.Contains(values, -1) || p.universe(values) == nil {
			continue
		}
		p.waiting = slices.DeleteFunc(p.waiting, func(c eval.Constraint) bool { return taken[c.Holds] })
		d, universe := p.division(partition.Number), p.universe(values)
		for _, value := range values {
			d.Digits = append(d.Digits, p.recoded(value, universe))
		}
		if partition.Size == len(universe) {
			d.Every = universe.all()
		}
	}
}

// agree notes the value that a rule gives each cell of a part, unless another rule gave one of them a different one.
func (p *Poster) agree(values []node, part expr.Part, own []node) bool {
	noted := slices.Clone(values)
	for c, member := range p.Members(part) {
		if member == expr.False {
			continue
		}
		if noted[c] >= 0 && noted[c] != own[0] {
			return false
		}
		noted[c], own = own[0], own[1:]
	}
	copy(values, noted)
	return true
}
