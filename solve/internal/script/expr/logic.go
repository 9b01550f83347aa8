package expr

import (
	"cmp"
	"slices"
)

// Not is the opposite of a truth value.
func (g *Graph) Not(x Node) Node {
	if x <= True {
		return True - x
	}
	t := g.terms[x]
	if t.opposite == False {
		t.opposite = g.tabulate(g.Base(x), func(i int) int { return 1 - g.At(x, i) })
	}
	return t.opposite
}

// Flag is whether a number is not 0.
func (g *Graph) Flag(x Node) Node {
	if t := g.terms[x]; g.isFlag(x) && t.Op != Sum {
		return x
	}
	return g.Not(g.Equal(x, False))
}

// And is All for two.
func (g *Graph) And(x, y Node) Node {
	switch {
	case x == True || x == y || y == False:
		return y
	case y == True || x == False:
		return x
	}
	return g.All(x, y)
}

// Or is Any for two.
func (g *Graph) Or(x, y Node) Node { return g.Not(g.And(g.Not(x), g.Not(y))) }

// Implies is true unless x is and y is not.
func (g *Graph) Implies(x, y Node) Node {
	if x == True {
		return y
	}
	return g.Not(g.And(x, g.Not(y)))
}

// Any is whether one of some truth values is true.
func (g *Graph) Any(xs ...Node) Node {
	opposites := make([]Node, len(xs))
	for i, x := range xs {
		opposites[i] = g.Not(x)
	}
	return g.Not(g.All(opposites...))
}

// All is whether some truth values are all true. Its arguments are sorted by
// their bases, of which none comes twice.
func (g *Graph) All(xs ...Node) Node {
	var room [16]Node
	parts := room[:0]
	for _, x := range xs {
		if t := g.terms[x]; x == False {
			return False
		} else if t.Op == All {
			parts = append(parts, t.Args...)
		} else if x != True {
			parts = append(parts, x)
		}
	}
	g.Spend(len(parts) / 2)
	slices.SortFunc(parts, func(x, y Node) int { return cmp.Compare(g.Base(x), g.Base(y)) })
	merged, again := parts[:0], false
	for _, x := range parts {
		last := len(merged) - 1
		if last < 0 || g.Base(merged[last]) != g.Base(x) {
			merged = append(merged, x)
			continue
		}
		both := g.meet(merged[last], x)
		merged[last], again = both, again || g.Base(both) != g.Base(x)
	}
	switch {
	case len(merged) == 0:
		return True
	case len(merged) == 1:
		return merged[0]
	case again:
		return g.All(slices.Clone(merged)...)
	}
	return g.intern(Term{Op: All, Args: merged, High: 1})
}

// meet is whether two truth values with one base are both true.
func (g *Graph) meet(x, y Node) Node {
	if x == y {
		return x
	}
	return g.tabulate(g.Base(x), func(i int) int { return g.At(x, i) & g.At(y, i) })
}

// Given is a truth value that equals x wherever the context is true, and may be simpler.
func (g *Graph) Given(x, context Node) Node {
	const depth = 3
	if x <= True || context <= True {
		return x
	}
	known := []Node{context}
	if t := g.terms[context]; t.Op == All {
		known = t.Args
	}
	return g.given(x, known, depth)
}

func (g *Graph) given(x Node, known []Node, depth int) Node {
	base := g.Base(x)
	if at, found := slices.BinarySearchFunc(known, base, func(n, base Node) int { return cmp.Compare(g.Base(n), base) }); found {
		var seen [2]bool
		for i := range g.Values(base) {
			if g.At(known[at], i) == 1 {
				seen[g.At(x, i)] = true
			}
		}
		if seen[0] != seen[1] {
			return Truth(seen[1])
		}
	}
	t := g.terms[base]
	if t.Op != All || depth == 0 {
		return x
	}
	g.Spend(len(t.Args) / 4)
	var parts []Node
	for i, arg := range t.Args {
		part := g.given(arg, known, depth-1)
		if part != arg && parts == nil {
			parts = slices.Clone(t.Args)
		}
		if parts != nil {
			parts[i] = part
		}
	}
	switch {
	case parts == nil:
		return x
	case x == base:
		return g.All(parts...)
	}
	return g.Not(g.All(parts...))
}

// Either is yes where the condition is true, and otherwise no. All three are truth values.
func (g *Graph) Either(condition, yes, no Node) Node {
	yes, no = g.Given(yes, condition), g.Given(no, g.Not(condition))
	switch {
	case yes == no:
		return yes
	case yes == True:
		return g.Or(condition, no)
	case no == True:
		return g.Implies(condition, yes)
	}
	return g.Or(g.And(condition, yes), g.And(g.Not(condition), no))
}

// fewItems is the most items whose being distinct is stated pair by pair at once.
const fewItems = 4

// Distinct is whether values differ, counting each only if its condition holds.
func (g *Graph) Distinct(conditions, values []Node) Node {
	args := make([]Node, 0, 2*len(values))
	for i, value := range values {
		args = append(args, conditions[i], value)
	}
	if _, isPart := g.PartWith(conditions); len(values) < 2 || len(values) <= fewItems && !isPart {
		return g.Pairwise(args)
	}
	return g.node(Distinct, args, nil)
}

// Pairwise is Distinct spelt out, given its arguments.
func (g *Graph) Pairwise(args []Node) Node {
	var pairs []Node
	for i := 0; i < len(args); i += 2 {
		for j := 0; j < i; j += 2 {
			g.Spend(1)
			pairs = append(pairs, g.Not(g.All(args[i], args[j], g.Equal(args[i+1], args[j+1]))))
		}
	}
	return g.All(pairs...)
}
