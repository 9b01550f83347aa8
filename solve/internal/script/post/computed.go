package post

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// computed ties a variable to an expression with wide parts that has no better
// form, such as one product's dividing another. It bounds each part from the
// bounds of its operands, which is exact once the leaves are fixed, and when few
// are open it tries their values one by one.
type computed struct {
	steps  []step
	leaves []leaf
	result engine.Var
	coding coding
}

// step is a node whose arguments are indexes of earlier steps. A Table has its base's values too.
type step struct {
	expr.Term
	keys []int
}

type leaf struct {
	step    int
	v       engine.Var
	numbers []int
}

func (p *Poster) compute(n node, v engine.Var) {
	nodes, isLeaf := p.gather(n, true, math.MaxInt, math.MaxInt)
	c := &computed{result: v, coding: p.coding(n), steps: make([]step, len(nodes))}
	watched := []engine.Var{v}
	for i, own := range nodes {
		t := p.Term(own)
		if p.Spend(20); isLeaf(own) {
			source, numbers := p.view(own)
			c.leaves, watched = append(c.leaves, leaf{i, source, numbers}), append(watched, source)
			c.steps[i].Op = expr.Unknown
			continue
		}
		c.steps[i].Term = expr.Term{Op: t.Op, Nums: t.Nums, Low: t.Low, High: t.High}
		for _, arg := range t.Args {
			at, _ := slices.BinarySearch(nodes, arg)
			c.steps[i].Args = append(c.steps[i].Args, node(at))
		}
		if t.Op == expr.Table {
			c.steps[i].keys = p.Values(t.Args[0])
		}
	}
	p.e.Add(c, watched)
}

// results is the values that the result could have, if one leaf had only some of its own.
func (c *computed) results(e *engine.Engine, supposed int, values mask) mask {
	room := e.Scratch(2 * len(c.steps))
	bounds := func(i int) (int, int) { return int(room[2*i]), int(room[2*i+1]) }
	for i, l := range c.leaves {
		own := e.Domain(l.v)
		if i == supposed {
			own = values
		}
		room[2*l.step], room[2*l.step+1] = mask(l.numbers[own.Min()]), mask(l.numbers[own.Max()])
	}
	for i := range c.steps {
		s := &c.steps[i]
		low, high := s.Low, s.High
		switch s.Op {
		case expr.Unknown:
			continue
		case expr.Const:
		case expr.Table:
			a, b := bounds(int(s.Args[0]))
			from, _ := slices.BinarySearch(s.keys, a)
			to, _ := slices.BinarySearch(s.keys, b+1)
			if from < to {
				low, high = slices.Min(s.Nums[from:to]), slices.Max(s.Nums[from:to])
			}
		default:
			a, b := s.Bounds(func(arg int) (int, int) { return bounds(int(s.Args[arg])) })
			low, high = max(low, a), min(high, b)
		}
		room[2*i], room[2*i+1] = mask(low), mask(high)
	}
	low, high := bounds(len(c.steps) - 1)
	return c.coding.where(func(i int) bool { return low <= c.coding[i] && c.coding[i] <= high })
}

func (c *computed) Propagate(e *engine.Engine) bool {
	const fewOpen = 4
	results := c.results(e, -1, 0)
	if !e.Narrow(c.result, results, 0) {
		return false
	}
	open := 0
	for _, l := range c.leaves {
		open += min(e.Domain(l.v).Count()-1, 1)
	}
	for i := 0; i < len(c.leaves) && open <= fewOpen && results != e.Domain(c.result); i++ {
		values := e.Domain(c.leaves[i].v)
		for rest := values; rest != 0 && !e.Domain(c.leaves[i].v).Single(); rest &= rest - 1 {
			if c.results(e, i, rest&-rest)&e.Domain(c.result) == 0 {
				values &^= rest & -rest
			}
		}
		if !e.Narrow(c.leaves[i].v, values, 0) {
			return false
		}
	}
	return true
}

func (c *computed) Explain(e *engine.Engine, v engine.Var, lost mask, _ int32) mask {
	for _, l := range c.leaves {
		if l.v != v {
			e.Need(l.v, engine.All)
		}
	}
	if v != c.result {
		e.Need(c.result, engine.All)
	}
	return lost
}
