// Package diagram turns an expression over a few unknowns into a decision
// diagram: a graph with a level for each unknown, in which equal futures are one
// node. That is a table if there are two or three unknowns, and the least automaton
// if the expression goes along a line, however the script was written.
package diagram

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Ref names a node of a diagram. The first two are the ends of one that is finished.
type Ref int32

// The ends.
const (
	Reject Ref = iota
	Accept
)

// Diagram is a test of one value for each level. Values are counted from 0.
type Diagram struct {
	Root Ref
	// Arity has the number of values at each level.
	Arity []int
	// Work is what it took to build.
	Work int

	nodes    []entry
	children []Ref
	// unique finds a node by its children and ends by its value. done has the results of the operation at hand.
	unique, ends, done memo
	budget             int
}

// entry is a node. One that is an end has a value, and a level past the last.
type entry struct {
	level, first int32
	value        int
}

// Request says what to build.
type Request struct {
	// Cone lists the nodes that the last depends on, rising, down to the Leaves, which are the levels.
	Cone, Leaves []expr.Node
	// Result adds a last level, for the value of the expression. Without it, the expression must be true.
	Result bool
	// Budget bounds the work.
	Budget int
}

type exhausted struct{}

// Build is nil if the budget runs out.
func Build(g *expr.Graph, r Request) (d *Diagram) {
	defer catch(func() { d = nil })
	d = &Diagram{unique: newMemo(), ends: newMemo(), done: newMemo(), budget: r.Budget}
	root := r.Cone[len(r.Cone)-1]
	for _, leaf := range r.Leaves {
		d.Arity = append(d.Arity, len(g.Values(leaf)))
	}
	if r.Result {
		d.Arity = append(d.Arity, len(g.Values(root)))
	}
	d.end(0)
	d.end(1)
	built := map[expr.Node]Ref{}
	for level, leaf := range r.Leaves {
		var ends []Ref
		for _, value := range g.Values(leaf) {
			ends = append(ends, d.end(value))
		}
		built[leaf] = d.node(int32(level), ends)
	}
	for _, n := range r.Cone {
		if _, done := built[n]; !done {
			built[n] = d.term(g, g.Term(n), built)
		}
	}
	if d.Root = built[root]; r.Result {
		d.Root = d.anew().replace(d.Root, func(value int) Ref {
			only := make([]Ref, len(g.Values(root)))
			if at, found := slices.BinarySearch(g.Values(root), value); found {
				only[at] = Accept
			}
			return d.node(int32(len(r.Leaves)), only)
		})
	}
	return d
}

// Strengthen makes the diagram reject equal values at the levels that are known to differ, one bit each,
// unless it would then have more than so many edges.
func (d *Diagram) Strengthen(different uint64, edges int) {
	defer catch(func() {})
	// Each edge costs a few visits to each of its values.
	const workPerEdge = 40
	weaker := d.Root
	d.budget = d.Work + workPerEdge*edges
	if d.Root = d.anew().differing(d.Root, 0, 0, different); d.Edges() > edges {
		d.Root = weaker
	}
}

// catch ends a panic for an exhausted budget. It must be deferred.
func catch(then func()) {
	if stop := recover(); stop == (exhausted{}) {
		then()
	} else if stop != nil {
		panic(stop)
	}
}

func (d *Diagram) term(g *expr.Graph, t *expr.Term, built map[expr.Node]Ref) Ref {
	arg := func(i int) Ref { return built[t.Args[i]] }
	mapped := func(f func(int) int) Ref {
		return d.anew().replace(arg(0), func(value int) Ref { return d.end(f(value)) })
	}
	switch t.Op {
	case expr.Const:
		return d.end(t.Low)
	case expr.Table:
		return mapped(func(value int) int {
			at, _ := slices.BinarySearch(g.Values(t.Args[0]), value)
			return t.Nums[at]
		})
	case expr.Member:
		return mapped(func(value int) int {
			_, found := slices.BinarySearch(t.Nums, value)
			return int(expr.Truth(found))
		})
	case expr.Sum:
		total := d.end(t.Nums[len(t.Args)])
		for i := range t.Args {
			total = d.anew().combine(total, arg(i), func(x, y int) int { return x + t.Nums[i]*y })
		}
		return total
	case expr.All:
		all := Accept
		for i := range t.Args {
			all = d.anew().choose(arg(i), all, Reject)
		}
		return all
	case expr.Cases:
		result := arg(len(t.Args) - 1)
		for i := len(t.Args) - 3; i >= 0; i -= 2 {
			result = d.anew().choose(arg(i), arg(i+1), result)
		}
		return result
	}
	return d.anew().combine(arg(0), arg(1), t.Op.Apply)
}
