package eval

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// A route's cells in order cost a place for each cell and a union for each place.
// Yet most scripts only test each cell, or each with the next, and for them any
// order will do. So the evaluator gambles: it gives them a bag, and if a step
// could tell the difference, it starts again with the true order for that bag.

// bag is a list whose items are known, but not their order.
type bag struct {
	items []item
	// from is where the script asked for the cells.
	from syntax.Position
	// route is set if there is an item for each cell of the grid, and their true order is the route's.
	route *Route
}

// needsOrder ends a run that has lost its gamble.
type needsOrder struct{ from syntax.Position }

// kind is asked for by every step that has no form for bags.
func (b *bag) kind() string { panic(needsOrder{b.from}) }

// shuffled is a turn of a loop over a bag. It must have no effect on the other turns.
type shuffled struct {
	from syntax.Position
	// began is the number of steps before it.
	began int
}

// stale is in a variable that a turn of such a loop may have assigned.
type stale struct{ from syntax.Position }

func (s stale) kind() string { panic(needsOrder(s)) }

func (e *evaluator) routeCells(r *Route) value {
	if slices.Contains(e.ordered, e.at) {
		return e.inOrder(r)
	}
	b := &bag{from: e.at, route: r}
	for c, has := range r.Has {
		b.items = append(b.items, item{has, e.cellAt(c)})
	}
	return b
}

// anyOrder is items, for a step to which their order makes no difference.
func (e *evaluator) anyOrder(v value) []item {
	if b, ok := v.(*bag); ok {
		e.spend(len(b.items) / 4)
		return e.present(b.items)
	}
	return e.items(v)
}

// mapped is a list made item by item from a value, and so a bag if that is one.
func (e *evaluator) mapped(source value, items []item) value {
	b, ok := source.(*bag)
	if !ok {
		return e.newList(aList, items)
	}
	if len(items) < len(b.items) {
		return &bag{items: items, from: b.from}
	}
	return &bag{items, b.from, b.route}
}

// inTurn is called before a step whose effect outlasts a turn, unless it is on a value made after so many steps.
func (e *evaluator) inTurn(made int) {
	if e.turn != nil && made < e.turn.began {
		panic(needsOrder{e.turn.from})
	}
}

// shuffle takes a turn for each item of a bag.
func (e *evaluator) shuffle(b *bag, turn func(value)) {
	outer := e.turn
	defer func() { e.turn = outer }()
	for _, it := range e.anyOrder(b) {
		if e.spend(1); e.path != expr.False {
			e.turn = &shuffled{b.from, e.steps}
			e.fork(it.when, func() { turn(it.value) }, func() {})
		}
	}
}

// spoil makes stale the variables that a loop over a bag assigns. It gives up on a loop that may end early.
func (e *evaluator) spoil(s *syntax.ForStmt, from syntax.Position) {
	targets := func(n syntax.Node) bool {
		if id, ok := n.(*syntax.Ident); ok && id.Binding.(*resolve.Binding).Scope < resolve.Predeclared {
			e.write(id, stale{from})
		}
		switch n.(type) {
		case *syntax.TupleExpr, *syntax.ListExpr, *syntax.ParenExpr:
			return true
		}
		return false
	}
	syntax.Walk(s, func(n syntax.Node) bool {
		switch e.spend(1); n := n.(type) {
		case *syntax.ForStmt:
			syntax.Walk(n.Vars, targets)
		case *syntax.AssignStmt:
			syntax.Walk(n.LHS, targets)
		case *syntax.ReturnStmt, *syntax.DefStmt:
			panic(needsOrder{from})
		case syntax.Expr:
			return false
		}
		return true
	})
}

// runsOf is each run of so many items along a bag's route.
func (e *evaluator) runsOf(b *bag, length int, f form) value {
	const longest = 4
	if b.route == nil || length < 1 || length > longest {
		panic(needsOrder{b.from})
	}
	r, runs := b.route, &bag{from: b.from}
	e.direct(r)
	firsts := e.firstCells(r)
	var extend func(cells []int, when node)
	extend = func(cells []int, when node) {
		last := cells[len(cells)-1]
		for i := 0; i < len(r.at[last]) && len(cells) < length; i++ {
			if next := r.other(r.at[last][i], last); !slices.Contains(cells, next) {
				extend(append(cells, next), e.All(when, r.leaves(r.at[last][i], last), e.Not(firsts[next])))
			}
		}
		if len(cells) == length {
			values := make([]value, length)
			for i, c := range cells {
				values[i] = b.items[c].value
			}
			runs.items = append(runs.items, item{when, e.newList(f, certain(values...))})
		}
	}
	for c, it := range b.items {
		extend([]int{c}, it.when)
	}
	return runs
}
