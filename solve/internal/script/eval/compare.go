package eval

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// equal is whether two values are equal. It never fails.
func (e *evaluator) equal(x, y value, depth int) node {
	if x == y {
		return expr.True
	}
	if u, ok := x.(*union); ok {
		return e.anyOption(u, func(x value) node { return e.equal(x, y, depth) })
	}
	if isUnion(y) {
		return e.equal(y, x, depth)
	}
	if x.kind() != y.kind() {
		return expr.False
	}
	_, xConstant := x.(constant)
	if b, yConstant := y.(constant); xConstant && yConstant {
		same, _ := starlark.Equal(x.(constant).Value, b.Value)
		return expr.Truth(same)
	}
	switch x.kind() {
	case "int":
		// One that is a constant here is larger than any number.
		a, xNumber := x.(number)
		if b, yNumber := y.(number); xNumber && yNumber {
			return e.Equal(node(a), node(b))
		}
	case "bool":
		return e.Equal(node(x.(truth)), node(y.(truth)))
	case "string":
		return e.sameItems(e.bytes(x), e.bytes(y), depth)
	case "list", "tuple", "range":
		return e.sameItems(e.stored(x), e.stored(y), e.descend(depth))
	case "set", "dict":
		return e.And(e.includes(x.(*table), y.(*table), e.descend(depth)), e.includes(y.(*table), x.(*table), e.descend(depth)))
	}
	return expr.False
}

func (e *evaluator) sameItems(xs, ys []item, depth int) node {
	e.spend(len(xs))
	var all []node
	if !slices.Equal(conditions(xs), conditions(ys)) {
		if all = append(all, e.Equal(e.length(xs), e.length(ys))); all[0] == expr.False {
			return expr.False
		}
		shorter := min(len(xs), len(ys))
		xs, ys = e.packed(xs, shorter), e.packed(ys, shorter)
	}
	for i := range min(len(xs), len(ys)) {
		same := e.Implies(e.And(xs[i].when, ys[i].when), e.equal(xs[i].value, ys[i].value, depth))
		if all = append(all, same); same == expr.False {
			break
		}
	}
	return e.All(all...)
}

// order is a comparison such as <.
func (e *evaluator) order(op syntax.Token, x, y value, depth int) node {
	a, xNumber := x.(number)
	b, yNumber := y.(number)
	if xNumber && yNumber {
		return e.orderNumbers(op, node(a), node(b))
	}
	return e.truthOf(e.each(x, func(x value) value {
		return e.each(e.narrowed(y), func(y value) value { return truth(e.orderPlain(op, x, y, e.descend(depth))) })
	}))
}

func (e *evaluator) orderNumbers(op syntax.Token, x, y node) node {
	switch op {
	case syntax.LT:
		return e.Less(x, y)
	case syntax.LE:
		return e.AtMost(x, y)
	case syntax.GT:
		return e.Less(y, x)
	}
	return e.AtMost(y, x)
}

func (e *evaluator) orderPlain(op syntax.Token, x, y value, depth int) node {
	a, xConstant := x.(constant)
	b, yConstant := y.(constant)
	unordered := func(string, ...any) { e.fault([]value{x, y}, "%s %s %s not implemented", x.kind(), op, y.kind()) }
	switch kind := x.kind(); {
	case xConstant && yConstant:
		return e.truthOf(e.stockBinary(op, a.Value, b.Value, unordered))
	case kind != y.kind():
	case kind == "int" && xConstant:
		return e.orderNumbers(op, e.Const(a.Value.(starlark.Int).Sign()), expr.False)
	case kind == "int" && yConstant:
		return e.orderNumbers(op, expr.False, e.Const(b.Value.(starlark.Int).Sign()))
	case kind == "int":
		return e.order(op, x, y, depth)
	case kind == "bool":
		return e.orderNumbers(op, node(x.(truth)), node(y.(truth)))
	case kind == "string":
		return e.orderItems(op, e.bytes(x), e.bytes(y), depth)
	case kind == "list" || kind == "tuple":
		return e.orderItems(op, e.items(x), e.items(y), depth)
	case kind == "set":
		small, large := x.(*table), y.(*table)
		if op == syntax.GT || op == syntax.GE {
			small, large = large, small
		}
		if op == syntax.LE || op == syntax.GE {
			return e.includes(large, small, depth)
		}
		return e.And(e.includes(large, small, depth), e.Not(e.includes(small, large, depth)))
	}
	unordered("")
	return expr.False
}

// orderItems goes by the first items that differ, or else by length.
func (e *evaluator) orderItems(op syntax.Token, xs, ys []item, depth int) node {
	byLength := e.orderNumbers(op, e.length(xs), e.length(ys))
	shorter := min(len(xs), len(ys))
	xs, ys = e.packed(xs, shorter), e.packed(ys, shorter)
	var from func(i int) value
	from = func(i int) value {
		if i == min(len(xs), len(ys)) {
			return truth(byLength)
		}
		differ := e.All(xs[i].when, ys[i].when, e.Not(e.equal(xs[i].value, ys[i].value, depth)))
		return e.branch(differ, func() value { return truth(e.order(op, xs[i].value, ys[i].value, depth)) }, func() value { return from(i + 1) })
	}
	return e.truthOf(from(0))
}

// contains is x in holder.
func (e *evaluator) contains(holder, x value) node {
	return e.truthOf(e.each(holder, func(holder value) value {
		if b, ok := holder.(*bag); ok {
			return truth(e.among(x, e.anyOrder(b)))
		}
		switch kind := holder.kind(); kind {
		case "list", "tuple":
			return truth(e.among(x, e.items(holder)))
		case "range":
			return truth(e.inRange(e.numberOf(x), holder))
		case "string":
			return truth(e.Any(e.matches(e.bytes(holder), e.bytes(x))...))
		case "set":
			return truth(e.has(holder.(*table), e.hashable(x, 0)))
		case "dict":
			return truth(e.has(holder.(*table), x))
		}
		e.unknownOperation(syntax.IN, x, holder)
		return nil
	}))
}

// among is whether a value equals one of some items.
func (e *evaluator) among(x value, items []item) node {
	e.spend(len(items) / 2)
	n, isNumber := x.(number)
	var listed []int
	var hits []node
	for _, it := range items {
		if other, ok := it.value.(number); ok && isNumber && it.when == expr.True && e.Term(node(other)).Op == expr.Const {
			listed = append(listed, e.Term(node(other)).Low)
		} else if same := e.equal(x, it.value, 0); same != expr.False {
			hits = append(hits, e.And(it.when, same))
		}
	}
	if len(listed) > 0 {
		hits = append(hits, e.Among(node(n), listed))
	}
	return e.Any(hits...)
}

func (e *evaluator) inRange(n node, holder value) node {
	c, ok := holder.(constant)
	if !ok || starlark.Len(c.Value) < 3 {
		return e.among(number(n), e.items(holder))
	}
	at := func(i int) int { return e.Term(e.numberOf(e.adopt(c.Value.(starlark.Indexable).Index(i)))).Low }
	first, last, step := at(0), at(starlark.Len(c.Value)-1), at(1)-at(0)
	fits := e.Equal(e.Apply(expr.Remainder, e.Subtract(n, e.Const(first)), e.Const(max(step, -step))), expr.False)
	return e.All(e.AtMost(e.Const(min(first, last)), n), e.AtMost(n, e.Const(max(first, last))), fits)
}
