package eval

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// items is what a loop over a value would meet on the current path. It must not be changed.
func (e *evaluator) items(v value) []item {
	if isUnion(v) {
		return e.flattened(v, e.items)
	}
	return e.present(e.stored(v))
}

// stored is the items of a value that is no union, whatever the path.
func (e *evaluator) stored(v value) []item {
	switch v := v.(type) {
	case *list:
		if v.form != aString {
			e.spend(len(v.items) / 4)
			return v.items
		}
	case *table:
		return e.firsts(v)
	case constant:
		if iterable, ok := v.Value.(starlark.Iterable); ok {
			e.spend(min(max(starlark.Len(iterable), 0), maxSteps))
			var items []item
			for element := range starlark.Elements(iterable) {
				items = append(items, item{expr.True, e.adopt(element)})
			}
			return items
		}
	}
	e.fault([]value{v}, "%s value is not iterable", v.kind())
	return nil
}

func (e *evaluator) length(items []item) node {
	if allThere(items) {
		return e.Const(len(items))
	}
	return e.Count(conditions(items), expr.True)
}

// places has, for each item, how many come before it if it is there.
func (e *evaluator) places(items []item) []node {
	places, count := make([]node, len(items)), expr.False
	for i, it := range items {
		// An item that is never there without the one before it comes right after that.
		if places[i] = count; i > 0 && e.Given(items[i-1].when, it.when) == expr.True {
			places[i] = e.Add(places[i-1], expr.True)
		}
		count = e.Add(count, it.when)
	}
	return places
}

// optionsAt lists the items that may be at a place, each with the condition that it is. No two hold at once.
func (e *evaluator) optionsAt(items []item, places []node, place node) (options []item) {
	e.spend(len(items))
	for i, it := range items {
		if same := e.Equal(places[i], place); same != expr.False {
			if when := e.And(it.when, same); when != expr.False {
				options = append(options, item{when, it.value})
			}
		}
	}
	return options
}

// packed is the first so many items moved up, so that the nth is there if the list is longer than n.
func (e *evaluator) packed(items []item, most int) []item {
	if most = min(most, len(items)); allThere(items[:most]) {
		return items[:most]
	}
	places, packed := e.places(items), make([]item, 0, most)
	for n := range most {
		options := e.optionsAt(items, places, e.Const(n))
		if len(options) == 0 {
			break
		}
		packed = append(packed, item{e.Any(conditions(options)...), e.oneOf(options)})
	}
	return packed
}

// byLength applies a step to the items as a plain list, for each length that it can have.
func (e *evaluator) byLength(items []item, step func([]value) value) value {
	packed := e.packed(items, len(items))
	return e.byNumber(number(e.length(items)), func(n int) value {
		if n > len(packed) {
			e.die()
		}
		values := make([]value, n)
		for i := range values {
			values[i] = e.narrowed(packed[i].value)
		}
		return step(values)
	})
}

// hits says of each item whether an index names it. It rules out the grids on which none is named.
func (e *evaluator) hits(items []item, key value, kind string) []node {
	index := e.numberOf(key)
	hits := make([]node, len(items))
	for _, fromEnd := range []bool{false, true} {
		if t := e.Term(index); fromEnd && t.Low >= 0 || !fromEnd && t.High < 0 {
			continue
		}
		order, place := items, index
		if fromEnd {
			order, place = reversed(items), e.Subtract(e.Const(-1), index)
		}
		for i, own := range e.places(order) {
			hit := e.And(order[i].when, e.Equal(own, place))
			if fromEnd {
				i = len(items) - 1 - i
			}
			hits[i] = e.Or(hits[i], hit)
		}
	}
	e.spend(len(items))
	n, known := e.Known(index)
	e.failIf(e.Not(e.Any(hits...)), known && allThere(items), "%s index %d out of range: it has %d items", kind, n, len(items))
	return hits
}

func reversed(items []item) []item {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func (e *evaluator) pick(items []item, hits []node) value {
	var options []item
	for i, hit := range hits {
		if e.Given(hit, e.path) != expr.False {
			options = append(options, item{hit, items[i].value})
		}
	}
	if len(options) == 0 {
		e.die()
	}
	return e.oneOf(options)
}

// fixed finds an item quickly if the list and the index are plain.
func (e *evaluator) fixed(l *list, key value) (*item, bool) {
	n, ok := key.(number)
	if !ok || l.sparse {
		return nil, false
	}
	i, known := e.Known(node(n))
	if i < 0 {
		i += len(l.items)
	}
	if !known || i < 0 || i >= len(l.items) {
		return nil, false
	}
	return &l.items[i], true
}

// element is holder[key].
func (e *evaluator) element(holder, key value) value {
	return e.narrowed(e.each(holder, func(holder value) value {
		switch kind := holder.kind(); kind {
		case "list", "tuple", "range":
			if l, ok := holder.(*list); ok {
				if it, ok := e.fixed(l, key); ok {
					return it.value
				}
			}
			items := e.items(holder)
			return e.pick(items, e.hits(items, key, kind))
		case "string":
			bytes := e.bytes(holder)
			return e.text(certain(e.pick(bytes, e.hits(bytes, key, kind))))
		case "dict":
			return e.get(holder.(*table), key, nil)
		case "digit", "layer":
			return e.each(e.narrowed(key), func(c value) value { return holder.(*object).cells[e.cellIndex(c)] })
		}
		e.fault([]value{holder}, "unhandled index operation %s[%s]", holder.kind(), key.kind())
		return nil
	}))
}

// cellIndex counts a cell, which is no union, in reading order.
func (e *evaluator) cellIndex(v value) int {
	if v.kind() != "cell" {
		e.wrongType(v, "a cell")
	}
	c := v.(constant).Value.(script.Cell)
	return c.Row*e.grid.Columns + c.Column
}

// store is holder[key] = v.
func (e *evaluator) store(holder, key, v value) {
	e.each(holder, func(holder value) value {
		switch holder.kind() {
		case "dict":
			e.put(holder.(*table), key, v)
		case "list":
			l := holder.(*list)
			when := e.changing(&l.mutable)
			if it, ok := e.fixed(l, key); ok {
				it.value = e.merge(when, v, it.value)
				break
			}
			for i, hit := range e.hits(l.items, key, "list") {
				l.items[i].value = e.merge(e.And(when, hit), v, l.items[i].value)
			}
		default:
			e.fault([]value{holder}, "%s value does not support item assignment", holder.kind())
		}
		return none
	})
}

// slice is holder[start:end:step].
func (e *evaluator) slice(holder, start, end, step value) value {
	return e.each(holder, func(holder value) value {
		f := form(holder.kind())
		if f != aRange && !repeats(holder.kind()) {
			e.fault([]value{holder}, "invalid slice operand %s", holder.kind())
		}
		return e.byNumber(e.orElse(step, e.integer(1)), func(step int) value {
			if step == 0 {
				e.fail("zero is not a valid slice step")
			}
			if f == aString {
				return e.text(e.sliced(e.bytes(holder), start, end, step))
			}
			return e.newList(f, e.sliced(e.items(holder), start, end, step))
		})
	})
}

// orElse puts a value in the place of None, or of an argument that was left out.
func (e *evaluator) orElse(v, otherwise value) value {
	if v == nil {
		return otherwise
	}
	return e.each(v, func(v value) value {
		if v == none {
			return otherwise
		}
		return v
	})
}

// bound is an end of a slice, counted from the front. It may lie outside the list.
func (e *evaluator) bound(v value, length, otherwise node) node {
	if v == nil {
		return otherwise
	}
	return e.numberOf(e.each(v, func(v value) value {
		if v == none {
			return number(otherwise)
		}
		n := e.numberOf(v)
		return number(e.If(e.Less(n, expr.False), e.Add(n, length), n))
	}))
}

// sliced keeps each item where it is, under the further condition that the slice takes it.
func (e *evaluator) sliced(items []item, start, end value, step int) []item {
	e.spend(len(items))
	length := e.length(items)
	last := e.Subtract(length, expr.True)
	var first, stop node
	if step > 0 {
		first, stop = e.bound(start, length, expr.False), e.bound(end, length, e.Const(len(items)))
	} else {
		first, stop = e.bound(start, length, e.Const(len(items))), e.bound(end, length, e.Const(-1))
	}
	taken := make([]item, 0, len(items))
	for i, place := range e.places(items) {
		var inside, distance node
		if step > 0 {
			inside = e.And(e.AtMost(first, place), e.Less(place, stop))
		} else {
			inside = e.And(e.AtMost(place, first), e.Less(stop, place))
		}
		if step > 1 {
			distance = e.Subtract(place, e.Apply(expr.Greatest, first, expr.False))
		} else if step < -1 {
			distance = e.Subtract(e.Apply(expr.Least, first, last), place)
		}
		inStep := e.Equal(e.Apply(expr.Remainder, distance, e.Const(max(step, -step))), expr.False)
		taken = append(taken, item{e.All(items[i].when, inside, inStep), items[i].value})
	}
	if step < 0 {
		slices.Reverse(taken)
	}
	return taken
}
