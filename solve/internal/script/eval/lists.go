package eval

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

var listMethods map[string]func(*evaluator, *list, arguments) value

func init() {
	listMethods = map[string]func(*evaluator, *list, arguments) value{
		"append": func(e *evaluator, l *list, a arguments) value { return e.extend(l, certain(e.only(a))) },
		"extend": func(e *evaluator, l *list, a arguments) value { return e.extend(l, e.items(e.only(a))) },
		"clear": func(e *evaluator, l *list, a arguments) value {
			e.positional(a, 0, 0)
			return e.drop(l, slices.Repeat([]node{expr.True}, len(l.items)))
		},
		"index":  (*evaluator).indexOf,
		"insert": (*evaluator).insert,
		"pop": func(e *evaluator, l *list, a arguments) value {
			key := e.positional(a, 0, 1)[0]
			if key == nil {
				key = e.integer(-1)
			}
			hits := e.hits(l.items, key, "list")
			v := e.pick(l.items, hits)
			e.drop(l, hits)
			return v
		},
		"remove": func(e *evaluator, l *list, a arguments) value {
			hits := e.search(l.items, e.only(a), slices.Repeat([]node{expr.True}, len(l.items)))
			before := expr.False
			for i, hit := range hits {
				hits[i], before = e.And(hit, e.Not(before)), e.Or(before, hit)
			}
			return e.drop(l, hits)
		},
	}
}

func (e *evaluator) extend(l *list, items []item) value {
	when := e.changing(&l.mutable)
	e.spend(len(items))
	for _, it := range items {
		l.add(item{e.And(when, it.when), it.value})
	}
	return none
}

// drop takes out the items that are hit.
func (e *evaluator) drop(l *list, hits []node) value {
	when := e.changing(&l.mutable)
	e.spend(len(l.items))
	items := slices.Clone(l.items)
	for i, hit := range hits {
		items[i].when = e.And(items[i].when, e.Not(e.Given(e.And(when, hit), items[i].when)))
	}
	l.set(items)
	return none
}

// search says of each item whether it is there, within reach, and equal to a value. It rules out the grids on which none is.
func (e *evaluator) search(items []item, v value, reach []node) []node {
	e.spend(len(items))
	hits, known := make([]node, len(items)), true
	for i, it := range items {
		hits[i] = e.All(it.when, reach[i], e.equal(it.value, v, 0))
		_, plain := e.plain(it.value)
		known = known && plain
	}
	_, plain := e.plain(v)
	e.failIf(e.Not(e.Any(hits...)), known && plain && allThere(items), "value not in list")
	return hits
}

func (e *evaluator) indexOf(l *list, a arguments) value {
	args, items := e.positional(a, 1, 3), e.items(l)
	length, places := e.length(items), e.places(items)
	start, end := e.bound(args[1], length, expr.False), e.bound(args[2], length, e.Const(len(items)))
	reach := make([]node, len(items))
	for i, place := range places {
		reach[i] = e.And(e.AtMost(start, place), e.Less(place, end))
	}
	var index value
	for i, hit := range slices.Backward(e.search(items, args[0], reach)) {
		if index == nil {
			index = number(places[i])
		}
		index = e.merge(hit, number(places[i]), index)
	}
	return index
}

// insert adds the value in every gap where it may go, each under its condition.
func (e *evaluator) insert(l *list, a arguments) value {
	args := e.positional(a, 2, 2)
	when, length := e.changing(&l.mutable), e.length(l.items)
	place := e.Apply(expr.Greatest, e.bound(number(e.numberOf(args[0])), length, expr.False), expr.False)
	e.spend(2 * len(l.items))
	var items []item
	for i, own := range e.places(l.items) {
		items = append(items, item{e.All(when, l.items[i].when, e.Equal(own, place)), args[1]}, l.items[i])
	}
	l.set(append(items, item{e.And(when, e.AtMost(length, place)), args[1]}))
	return none
}

// windows is each run of so many items, starting at the items themselves.
func (e *evaluator) windows(source value, length int, f form) value {
	if b, ok := source.(*bag); ok {
		return e.runsOf(b, length, f)
	}
	items := e.items(source)
	if length < 1 {
		e.fail("windows: the length must be 1 or more")
	}
	var windows []item
	for i := 0; i <= len(items)-length; i++ {
		later := e.packed(e.presentWith(items[i+1:], items[i].when, length-1), length-1)
		if len(later) < length-1 {
			continue
		}
		when, values := items[i].when, []value{items[i].value}
		for _, it := range later {
			values = append(values, it.value)
		}
		if length > 1 {
			when = e.And(when, later[len(later)-1].when)
		}
		windows = append(windows, item{when, e.newList(f, certain(values...))})
	}
	return e.newList(aList, windows)
}

// presentWith simplifies items by a condition, and stops once so many are certain.
func (e *evaluator) presentWith(items []item, condition node, enough int) (left []item) {
	for _, it := range items {
		if enough == 0 {
			break
		}
		if it.when = e.Given(it.when, condition); it.when == expr.True {
			enough--
		}
		if e.spend(1); it.when != expr.False {
			left = append(left, it)
		}
	}
	return left
}

func (e *evaluator) zip(a arguments) value {
	lists, shortest, aligned := make([][]item, len(a.given)), 0, true
	for i, v := range e.positional(a, 0, len(a.given)) {
		if lists[i] = e.items(v); i == 0 || len(lists[i]) < shortest {
			shortest = len(lists[i])
		}
		aligned = aligned && slices.Equal(conditions(lists[i]), conditions(lists[0]))
	}
	for i := 0; i < len(lists) && !aligned; i++ {
		lists[i] = e.packed(lists[i], shortest)
		shortest = min(shortest, len(lists[i]))
	}
	tuples := make([]item, shortest)
	for n := range tuples {
		when, values := expr.True, make([]value, len(lists))
		for i, items := range lists {
			when, values[i] = e.And(when, items[n].when), items[n].value
		}
		tuples[n] = item{when, e.tuple(values...)}
	}
	return e.newList(aList, tuples)
}

func (e *evaluator) enumerate(a arguments) value {
	args := e.positional(a, 1, 2)
	items, start := slices.Clone(e.items(args[0])), expr.False
	if args[1] != nil {
		start = e.numberOf(args[1])
	}
	for i, place := range e.places(items) {
		items[i].value = e.tuple(number(e.Add(start, place)), items[i].value)
	}
	return e.newList(aList, items)
}

// span is range. With a step of 1 or -1 its items are constants, which serve better as indexes.
func (e *evaluator) span(a arguments) value {
	args := slices.Clone(e.positional(a, 1, 3))
	if !slices.ContainsFunc(a.given, func(v value) bool { _, known := e.plain(v); return !known }) {
		return e.delegate(e.stock("range"), a)
	}
	if args[1] == nil {
		args[0], args[1] = e.integer(0), args[0]
	}
	if args[2] == nil {
		args[2] = e.integer(1)
	}
	return e.byNumber(args[2], func(step int) value {
		if step == 0 {
			e.fail("range: step argument must not be zero")
		}
		sign := min(max(step, -1), 1)
		start, end := e.Scale(e.numberOf(args[0]), sign), e.Scale(e.numberOf(args[1]), sign)
		var items []item
		for n := e.Term(start).Low; n < e.Term(end).High; n += step * sign {
			e.spend(2)
			at, reached := e.Add(start, e.Const(n-e.Term(start).Low)), expr.True
			if step == sign {
				at, reached = e.Const(n), e.AtMost(start, e.Const(n))
			}
			items = append(items, item{e.And(reached, e.Less(at, end)), number(e.Scale(at, sign))})
		}
		return e.newList(aRange, items)
	})
}
