package expr

import "slices"

const (
	// MaxValues is the most values that are listed for a node.
	MaxValues = 1024
	// maxPairs bounds the work of listing those of an operation on two.
	maxPairs = 20_000
)

// Values lists, rising, values that include all that a node can take. It is
// nil if there are too many. It must not be changed.
func (g *Graph) Values(n Node) []int {
	t := g.terms[n]
	if t.listed {
		return t.values
	}
	values := g.reckon(t)
	if values == nil && t.High-t.Low < MaxValues {
		values = make([]int, t.High-t.Low+1)
		for i := range values {
			values[i] = t.Low + i
		}
	}
	if t.listed = true; len(values) <= MaxValues {
		g.Spend(len(values))
		t.values = values
	}
	return t.values
}

// reckon is nil if it knows no better than the bounds.
func (g *Graph) reckon(t *Term) []int {
	switch {
	case t.High-t.Low <= 1:
		return nil
	case t.Op == Table:
		return settled(slices.Clone(t.Nums))
	case t.Op == Cases:
		var all []int
		for i, arg := range t.Args {
			if i%2 == 1 || i == len(t.Args)-1 {
				if g.Values(arg) == nil {
					return nil
				}
				all = append(all, g.Values(arg)...)
			}
		}
		g.Spend(len(all) / 8)
		return settled(all)
	case t.Op == Sum:
		return g.totals(t)
	case len(t.Args) == 2:
		return g.combined(g.Values(t.Args[0]), g.Values(t.Args[1]), t.Op.Apply)
	}
	return nil
}

// totals takes a sum with a factor of 1 or -1 and little else to fill its bounds, as nearly all do.
func (g *Graph) totals(t *Term) []int {
	if len(t.Args) > 1 && !slices.ContainsFunc(t.Nums[:len(t.Args)], func(factor int) bool { return abs(factor) > 1 }) && t.High-t.Low < MaxValues &&
		slices.ContainsFunc(t.Args, func(n Node) bool { return g.terms[n].Op == Unknown || g.isFlag(n) }) {
		return nil
	}
	totals := t.Nums[len(t.Args):]
	for i, arg := range t.Args {
		totals = g.combined(totals, g.Values(arg), func(total, value int) int { return total + t.Nums[i]*value })
	}
	return totals
}

func (g *Graph) combined(xs, ys []int, op func(x, y int) int) []int {
	if xs == nil || ys == nil || len(xs)*len(ys) > maxPairs {
		return nil
	}
	g.Spend(len(xs) * len(ys) / 2)
	all := make([]int, 0, len(xs)*len(ys))
	for _, x := range xs {
		for _, y := range ys {
			all = append(all, op(x, y))
		}
	}
	return slices.Clone(settled(all))
}

func settled(values []int) []int {
	slices.Sort(values)
	return slices.Compact(values)
}

func (g *Graph) isFlag(n Node) bool { return g.terms[n].Low >= 0 && g.terms[n].High <= 1 }

// Base is the node that another is a function of: the argument of a Table or
// of a Sum that has only one, or else the node itself.
func (g *Graph) Base(n Node) Node {
	for t := g.terms[n]; t.Op == Table || t.Op == Sum && len(t.Args) == 1; t = g.terms[n] {
		n = t.Args[0]
	}
	return n
}

// At is a node's value when its base takes the ith of its Values.
func (g *Graph) At(n Node, i int) int {
	switch t := g.terms[n]; {
	case t.Op == Const:
		return t.Low
	case t.Op == Table:
		return t.Nums[i]
	case t.Op == Sum && len(t.Args) == 1:
		return t.Nums[0]*g.At(t.Args[0], i) + t.Nums[1]
	}
	return g.Values(n)[i]
}

// fewValues is the most values that a sum may have for a comparison of it to be a Table.
const fewValues = 128

// common is the one base of some nodes, if all but the constants have it and it has at most so many values.
func (g *Graph) common(most int, nodes ...Node) (base Node, found bool) {
	for _, n := range nodes {
		if g.terms[n].Op == Const {
			continue
		}
		if found && g.Base(n) != base {
			return 0, false
		}
		base, found = g.Base(n), true
	}
	if t := g.terms[base]; !found || t.Op == Sum && len(t.Args) > 2 && t.High-t.Low > 4*most {
		return 0, false
	}
	values := g.Values(base)
	return base, values != nil && len(values) <= most
}

// tabulate is the function of a base that has this entry for the ith of its values.
func (g *Graph) tabulate(base Node, entry func(i int) int) Node {
	var room [48]int
	table := room[:0]
	for i := range g.Values(base) {
		table = append(table, entry(i))
	}
	return g.table(base, table)
}

func (g *Graph) table(base Node, table []int) Node {
	values, low, high := g.Values(base), slices.Min(table), slices.Max(table)
	g.Spend(len(table) / 8)
	// A size counts from 1, so all from this one up have one entry.
	settles := len(table)
	for settles > 1 && table[settles-2] == table[settles-1] {
		settles--
	}
	switch t := g.terms[base]; {
	case low == high:
		return g.Const(low)
	case slices.Equal(table, values):
		return base
	case g.capped(base, settles) != base:
		return g.table(g.capped(base, settles), table[:settles])
	case t.Op == Sum && low == 0 && high == 1:
		if n, ok := g.extreme(base, table); ok {
			return n
		}
	case high-low > 1 && len(values) > 2 && isShift(table, values):
		return g.Add(base, g.Const(table[0]-values[0]))
	}
	return g.intern(Term{Op: Table, Args: []Node{base}, Nums: table, Low: low, High: high})
}

func isShift(table, values []int) bool {
	for i := range table {
		if table[i]-values[i] != table[0]-values[0] {
			return false
		}
	}
	return true
}

// extreme restates the test that a count is the least or the most that it can be, or is not, as All or its opposite.
func (g *Graph) extreme(sum Node, table []int) (Node, bool) {
	t, last := g.terms[sum], len(table)-1
	if slices.ContainsFunc(t.Args, func(n Node) bool { return !g.isFlag(n) }) {
		return 0, false
	}
	for end, others := range [2][]int{table[1:], table[:last]} {
		own := table[end*last]
		if slices.Contains(others, own) {
			continue
		}
		each := slices.Clone(t.Args)
		for i := range each {
			if (t.Nums[i] > 0) != (end == 1) {
				each[i] = g.Not(each[i])
			}
		}
		if own == 1 {
			return g.All(each...), true
		}
		return g.Not(g.All(each...)), true
	}
	return 0, false
}
