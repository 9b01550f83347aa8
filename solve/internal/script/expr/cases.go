package expr

import "slices"

// If is yes where the condition is true, and otherwise no. What the two have in
// common is taken out, so that a total which grows under conditions stays a Sum.
func (g *Graph) If(condition, yes, no Node) Node {
	switch {
	case condition == True || yes == no:
		return yes
	case condition == False:
		return no
	case g.isFlag(yes) && g.isFlag(no) && g.terms[yes].Op != Sum && g.terms[no].Op != Sum:
		return g.Either(condition, yes, no)
	}
	yes, no = g.under(yes, condition), g.under(no, g.Not(condition))
	if base, ok := g.common(MaxValues, condition, yes, no); ok {
		return g.tabulate(base, func(i int) int {
			if g.At(condition, i) == 1 {
				return g.At(yes, i)
			}
			return g.At(no, i)
		})
	}
	if shared := g.shared(yes, no); shared != False {
		return g.Add(shared, g.If(condition, g.Subtract(yes, shared), g.Subtract(no, shared)))
	}
	if yes == no {
		return yes
	}
	if no > yes {
		condition, yes, no = g.Not(condition), no, yes
	}
	return g.node(Cases, []Node{condition, yes, no}, nil)
}

// shared is the addends that two numbers both have, with the second's constant.
func (g *Graph) shared(x, y Node) Node {
	if g.terms[x].Op != Sum && g.terms[y].Op != Sum {
		return False
	}
	a, b := g.gather(linear{}, x, 1), g.gather(linear{}, y, 1)
	g.Spend(len(a.addends) * len(b.addends) / 64)
	b.addends = slices.DeleteFunc(b.addends, func(own addend) bool { return !slices.Contains(a.addends, own) })
	if len(b.addends) == 0 && a.constant != b.constant {
		return False
	}
	return g.total(b)
}

// under is a number that equals x wherever the condition holds. It sees only
// through the cases at the top, which is enough for counts[d] += 1.
func (g *Graph) under(x, condition Node) Node {
	switch t := g.terms[x]; t.Op {
	case Cases:
		open := false
		for i := 0; i+1 < len(t.Args); i += 2 {
			given := g.Given(t.Args[i], condition)
			if given == True {
				return t.Args[i+1]
			}
			open = open || given != False
		}
		if !open {
			return t.Args[len(t.Args)-1]
		}
	case Sum:
		if len(t.Args) == 1 {
			return g.total(g.gather(linear{constant: t.Nums[1]}, g.under(t.Args[0], condition), t.Nums[0]))
		}
	}
	return x
}

// Select is the value whose condition holds. No two may hold at once, on any
// grid; if none does, the result is some number within their bounds.
func (g *Graph) Select(conditions, values []Node) Node {
	n := len(values)
	if !slices.ContainsFunc(values, func(v Node) bool { return v != values[0] }) {
		return values[0]
	}
	if n == 2 {
		return g.If(conditions[0], values[0], values[1])
	}
	if base, ok := g.common(MaxValues, slices.Concat(conditions, values)...); ok {
		g.Spend(n * len(g.Values(base)) / 8)
		return g.tabulate(base, func(i int) int {
			at := slices.IndexFunc(conditions, func(c Node) bool { return g.At(c, i) == 1 })
			return g.At(values[max(at, 0)], i)
		})
	}
	args := make([]Node, 0, 2*n+1)
	for i, value := range values {
		args = append(args, conditions[i], value)
	}
	return g.node(Cases, append(args, g.Const(g.terms[values[0]].Low)), nil)
}
