package eval

import (
	"slices"

	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// keyed is the key of each item: itself, or what a function makes of it. It drops those on which that always fails.
func (e *evaluator) keyed(items []item, key value) (kept, keys []item) {
	if key == nil {
		return items, items
	}
	for _, it := range items {
		e.under(it.when, func() { kept, keys = append(kept, it), append(keys, item{it.when, e.apply(key, it.value)}) })
	}
	return kept, keys
}

// padded gives numbers that are absent a value past all the others: above them if sign is 1, below if -1.
func (e *evaluator) padded(items []item, nodes []node, sign int) []node {
	past := -expr.Limit
	for _, n := range nodes {
		past = max(past, sign*e.Term(n).Low, sign*e.Term(n).High)
	}
	for i, it := range items {
		nodes[i] = e.If(it.when, nodes[i], e.Const(sign*past))
	}
	return nodes
}

// extreme makes min or max, which give the first of the items whose keys are least or greatest.
func extreme(op expr.Op) func(*evaluator, arguments) value {
	beats, sign := syntax.LT, 1
	if op == expr.Greatest {
		beats, sign = syntax.GT, -1
	}
	return func(e *evaluator, a arguments) value {
		key := e.bind(arguments{function: a.function, names: a.names, named: a.named}, "key?")[0]
		items := certain(a.given...)
		if len(a.given) == 1 {
			items = e.items(a.given[0])
		}
		e.failIf(e.Not(e.Any(conditions(items)...)), true, "%s: argument is an empty sequence", a.function)
		if nodes, ok := numbers(items); ok && key == nil {
			nodes = e.padded(items, nodes, sign)
			for _, n := range nodes[1:] {
				nodes[0] = e.Apply(op, nodes[0], n)
			}
			return number(nodes[0])
		}
		items, keys := e.keyed(items, key)
		if len(items) == 0 {
			e.die()
		}
		begun, best, bestKey := items[0].when, items[0].value, keys[0].value
		for i, it := range items[1:] {
			own, better := keys[i+1].value, expr.False
			e.under(e.And(begun, it.when), func() { better = e.order(beats, own, bestKey, 0) })
			takes := e.And(it.when, e.Implies(begun, better))
			begun, best, bestKey = e.Or(begun, it.when), e.merge(takes, it.value, best), e.merge(takes, own, bestKey)
		}
		return best
	}
}

func (e *evaluator) sorted(a arguments) value {
	args := e.bind(a, "iterable", "key?", "reverse?")
	items, keys := e.keyed(e.items(args[0]), args[1])
	reverse := expr.False
	if args[2] != nil {
		if reverse = e.truthOf(args[2]); args[2].kind() != "bool" {
			e.wrongType(args[2], "bool")
		}
	}
	return e.branch(reverse, func() value {
		// Items with equal keys keep their order either way.
		return e.newList(aList, reversed(e.sort(reversed(items), reversed(keys), args[1] == nil, -1)))
	}, func() value { return e.newList(aList, e.sort(items, keys, args[1] == nil, 1)) })
}

// sort puts items in the rising order of their keys. Any gaps come at the end if side is 1, and at the start if it is -1.
func (e *evaluator) sort(items, keys []item, ownKeys bool, side int) []item {
	if !slices.ContainsFunc(keys, func(key item) bool { _, known := e.plain(key.value); return !known }) && (allThere(keys) || e.comparable(keys)) {
		return e.sortKnown(items, keys)
	}
	e.spend(len(items) * len(items))
	length, sorted := e.length(items), make([]item, len(items))
	if nodes, ok := numbers(items); ok && ownKeys {
		// A network of min and max.
		nodes = e.padded(items, nodes, side)
		for i := range nodes {
			for j := i; j > 0; j-- {
				nodes[j-1], nodes[j] = e.Apply(expr.Least, nodes[j-1], nodes[j]), e.Apply(expr.Greatest, nodes[j-1], nodes[j])
			}
		}
		for i, n := range nodes {
			if sorted[i] = (item{e.Less(e.Const(i), length), number(n)}); side < 0 {
				sorted[i].when = e.Less(e.Const(len(nodes)-1-i), length)
			}
		}
		return sorted
	}
	ranks := e.ranks(keys)
	for n := range sorted {
		// Ranks differ wherever the keys could be compared. Elsewhere the first item of a rank is taken.
		options := e.optionsAt(items, ranks, e.Const(n))
		if sorted[n] = (item{expr.False, none}); len(options) > 0 {
			sorted[n] = item{e.Less(e.Const(n), length), options[len(options)-1].value}
		}
		for _, o := range slices.Backward(options) {
			sorted[n].value = e.merge(o.when, o.value, sorted[n].value)
		}
	}
	return sorted
}

// comparable reports whether known keys are sure to compare, even if they are never there together.
func (e *evaluator) comparable(keys []item) bool {
	kind := keys[0].value.kind()
	return slices.Contains([]string{"int", "bool", "string", "cell"}, kind) && !slices.ContainsFunc(keys, func(key item) bool { return key.value.kind() != kind })
}

func (e *evaluator) sortKnown(items, keys []item) []item {
	order := make([]int, len(items))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		e.spend(1)
		return int(e.order(syntax.LT, keys[j].value, keys[i].value, 0) - e.order(syntax.LT, keys[i].value, keys[j].value, 0))
	})
	sorted := make([]item, len(items))
	for n, i := range order {
		sorted[n] = items[i]
	}
	return sorted
}

// ranks counts, for each key, those that come before it.
func (e *evaluator) ranks(keys []item) []node {
	before := make([][]node, len(keys))
	for i, later := range keys {
		for j, earlier := range keys[:i] {
			swapped := expr.False
			e.under(e.And(later.when, earlier.when), func() { swapped = e.order(syntax.LT, later.value, earlier.value, 0) })
			before[j] = append(before[j], e.And(later.when, swapped))
			before[i] = append(before[i], e.And(earlier.when, e.Not(swapped)))
		}
	}
	ranks := make([]node, len(keys))
	for i := range ranks {
		ranks[i] = e.Add(before[i]...)
	}
	return ranks
}
