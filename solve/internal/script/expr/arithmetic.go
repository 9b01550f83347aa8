package expr

import (
	"cmp"
	"slices"
)

// addend is a multiple of a node.
type addend struct {
	node   Node
	factor int
}

// linear is a sum that is being put together.
type linear struct {
	addends  []addend
	constant int
}

func (g *Graph) gather(l linear, n Node, factor int) linear {
	switch t := g.terms[n]; t.Op {
	case Const:
		l.constant = plus(l.constant, times(factor, t.Low))
	case Sum:
		l.constant = plus(l.constant, times(factor, t.Nums[len(t.Args)]))
		for i, arg := range t.Args {
			l.addends = append(l.addends, addend{arg, times(factor, t.Nums[i])})
		}
	default:
		l.addends = append(l.addends, addend{n, factor})
	}
	return l
}

// total makes the node for a sum. Its addends are sorted by their bases, and those with one base become one.
func (g *Graph) total(l linear) Node {
	g.Spend(len(l.addends) / 2)
	slices.SortFunc(l.addends, func(x, y addend) int {
		return cmp.Or(cmp.Compare(g.Base(x.node), g.Base(y.node)), cmp.Compare(x.node, y.node))
	})
	var argRoom [16]Node
	var numRoom [17]int
	args, nums := argRoom[:0], numRoom[:0]
	for start, end := 0, 0; start < len(l.addends); start = end {
		first, factor := l.addends[start].node, 0
		for ; end < len(l.addends) && g.Base(l.addends[end].node) == g.Base(first); end++ {
			factor = plus(factor, l.addends[end].factor)
		}
		if run := l.addends[start:end]; run[len(run)-1].node != first {
			joined := g.tabulate(g.Base(first), func(i int) (sum int) {
				for _, a := range run {
					sum = plus(sum, times(a.factor, g.At(a.node, i)))
				}
				return sum
			})
			return g.total(g.gather(linear{slices.Concat(l.addends[:start], l.addends[end:]), l.constant}, joined, 1))
		}
		if factor != 0 {
			args, nums = append(args, first), append(nums, factor)
		}
	}
	if len(args) == 1 && nums[0] == 1 && l.constant == 0 {
		return args[0]
	}
	return g.node(Sum, args, append(nums, l.constant))
}

// Add is the total of some numbers.
func (g *Graph) Add(xs ...Node) Node {
	var room [16]addend
	l := linear{addends: room[:0]}
	for _, x := range xs {
		l = g.gather(l, x, 1)
	}
	return g.total(l)
}

// Subtract is x less y.
func (g *Graph) Subtract(x, y Node) Node {
	var room [16]addend
	return g.total(g.gather(g.gather(linear{addends: room[:0]}, x, 1), y, -1))
}

// Scale is a multiple of a number.
func (g *Graph) Scale(x Node, factor int) Node { return g.total(g.gather(linear{}, x, factor)) }

// Apply is an operation on two numbers.
func (g *Graph) Apply(op Op, x, y Node) Node {
	a, xKnown := g.Known(x)
	b, yKnown := g.Known(y)
	switch {
	case xKnown && yKnown:
		return g.Const(op.Apply(a, b))
	case op == Times && xKnown:
		return g.Scale(y, a)
	case op == Times && yKnown, op == Quotient && yKnown && b == 1:
		return g.Scale(x, b)
	case op == Times && g.isFlag(x):
		return g.If(g.Flag(x), y, False)
	case op == Times && g.isFlag(y):
		return g.If(g.Flag(y), x, False)
	case op == Remainder && yKnown && b > 0 && g.terms[x].Op == Sum:
		x = g.reduced(x, b)
	case op == Least || op == Greatest:
		if order := g.terms[x].High <= g.terms[y].Low; order || g.terms[y].High <= g.terms[x].Low || x == y {
			if order == (op == Least) {
				return x
			}
			return y
		}
	}
	return g.binary(op, x, y, MaxValues)
}

// binary makes a Table if the operands have one base with at most so many values.
func (g *Graph) binary(op Op, x, y Node, most int) Node {
	if base, ok := g.common(most, x, y); ok {
		return g.tabulate(base, func(i int) int { return op.Apply(g.At(x, i), g.At(y, i)) })
	}
	if x > y && op != AtMost && op != Quotient && op != Remainder {
		x, y = y, x
	}
	return g.node(op, []Node{x, y}, nil)
}

// reduced is a sum with the same remainder and smaller factors.
func (g *Graph) reduced(sum Node, modulus int) Node {
	l := g.gather(linear{}, sum, 1)
	for i, a := range l.addends {
		l.addends[i].factor = a.factor % modulus
	}
	l.constant %= modulus
	return g.total(l)
}

// Abs is the magnitude of a number.
func (g *Graph) Abs(x Node) Node {
	if g.terms[x].Low >= 0 {
		return x
	}
	if base, ok := g.common(MaxValues, x); ok {
		return g.tabulate(base, func(i int) int { return abs(g.At(x, i)) })
	}
	return g.Apply(Greatest, g.Apply(Greatest, x, g.Scale(x, -1)), False)
}

// Equal is whether two numbers are equal.
func (g *Graph) Equal(x, y Node) Node { return g.compare(Equal, x, y) }

// AtMost is whether x is no more than y.
func (g *Graph) AtMost(x, y Node) Node { return g.compare(AtMost, x, y) }

// Less is whether x is less than y.
func (g *Graph) Less(x, y Node) Node { return g.Not(g.AtMost(y, x)) }

// compare keeps the two sides apart unless their difference is simpler, so that a total can be shared between comparisons.
func (g *Graph) compare(op Op, x, y Node) Node {
	a, b := g.terms[x], g.terms[y]
	if x == y {
		return True
	}
	if low, high := op.bounds(a.Low, a.High, b.Low, b.High); low == high {
		return Node(low)
	}
	if a.Op == Sum && b.Op != Const || b.Op == Sum && a.Op != Const {
		difference := g.Subtract(x, y)
		if d := g.terms[difference]; d.Op != Sum || len(d.Args) == 1 {
			return g.compare(op, difference, False)
		}
	}
	if op == Equal && a.Op == Const && b.Op != Const {
		return g.compare(op, y, x)
	}
	if op == Equal && a.Op == Times && b.Op == Const && b.Low != 0 {
		if factored, ok := g.factored(a.Args[0], a.Args[1], b.Low); ok {
			return factored
		}
	}
	return g.binary(op, g.capped(x, b.High+1), g.capped(y, a.High+1), fewValues)
}

// factored is whether x times y is a product other than 0, by the ways to make that. It serves
// where one is a sum, of which the solver can use a value far better than a multiple.
func (g *Graph) factored(x, y Node, product int) (Node, bool) {
	if g.terms[x].Op != Sum && g.terms[y].Op != Sum || g.Values(x) == nil {
		return 0, false
	}
	var ways []Node
	for _, factor := range g.Values(x) {
		if factor != 0 && product%factor == 0 {
			ways = append(ways, g.And(g.Equal(x, g.Const(factor)), g.Equal(y, g.Const(product/factor))))
		}
	}
	return g.Any(ways...), true
}

// Among is whether a number is one of some constants.
func (g *Graph) Among(x Node, constants []int) Node {
	t := g.terms[x]
	constants = settled(slices.DeleteFunc(slices.Clone(constants), func(n int) bool { return n < t.Low || n > t.High }))
	if len(constants) == 1 {
		return g.Equal(x, g.Const(constants[0]))
	}
	if base, ok := g.common(MaxValues, x); ok {
		return g.tabulate(base, func(i int) int {
			_, found := slices.BinarySearch(constants, g.At(x, i))
			return int(Truth(found))
		})
	}
	return g.node(Member, []Node{x}, constants)
}
