package eval

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// A string that depends on the unknowns is a list of bytes, so that joining nine
// digits makes nine items and not a union of 9^9 strings.

func isOpenText(v value) bool {
	l, ok := v.(*list)
	return ok && l.form == aString
}

// bytes is the bytes of a value that must be a string. It must not be changed.
func (e *evaluator) bytes(v value) []item {
	if isUnion(v) {
		return e.flattened(v, e.bytes)
	}
	if isOpenText(v) {
		return v.(*list).items
	}
	if v.kind() != "string" {
		e.wrongType(v, "string")
	}
	text := v.(constant).Value.(starlark.String)
	e.spend(len(text))
	items := make([]item, len(text))
	for i := range items {
		items[i] = item{expr.True, e.integer(int(text[i]))}
	}
	return items
}

// text takes over some bytes, and makes a constant of them if it can.
func (e *evaluator) text(bytes []item) value {
	l := e.newList(aString, bytes)
	if known, ok := e.plain(l); ok && !l.sparse {
		return constant{known}
	}
	return l
}

// written is str.
func (e *evaluator) written(v value) value {
	return e.each(v, func(v value) value {
		n, ok := v.(number)
		if v.kind() == "string" {
			return v
		}
		if _, known := e.plain(v); known || !ok {
			return e.delegate(e.stock("str"), arguments{given: []value{v}})
		}
		size := e.Abs(node(n))
		var bytes []item
		for unit := 1; ; unit *= 10 {
			figure := e.Apply(expr.Quotient, size, e.Const(unit))
			if e.Term(figure).High > 9 {
				figure = e.Apply(expr.Remainder, figure, e.Const(10))
			}
			bytes = append(bytes, item{e.Or(expr.Truth(unit == 1), e.AtMost(e.Const(unit), size)), number(e.Add(figure, e.Const('0')))})
			if unit > e.Term(size).High/10 {
				break
			}
		}
		return e.text(reversed(append(bytes, item{e.Less(node(n), expr.False), e.integer('-')})))
	})
}

// parsed is int of a string that is not known.
func (e *evaluator) parsed(bytes []item) value {
	total, negative, figures := expr.False, expr.False, expr.False
	for i, place := range e.places(bytes) {
		when, b := bytes[i].when, node(bytes[i].value.(number))
		sign := e.And(e.Equal(place, expr.False), e.Among(b, []int{'+', '-'}))
		figure := e.And(e.AtMost(e.Const('0'), b), e.AtMost(b, e.Const('9')))
		e.ruleOut(e.All(when, e.Not(sign), e.Not(figure)))
		negative = e.Or(negative, e.And(when, e.Equal(b, e.Const('-'))))
		figures = e.Or(figures, e.And(when, figure))
		total = e.If(e.And(when, figure), e.Add(e.Scale(total, 10), b, e.Const(-'0')), total)
	}
	e.ruleOut(e.Not(figures))
	return number(e.If(negative, e.Scale(total, -1), total))
}

// matches says, for each place from the first to the one past the last, whether a pattern starts there.
func (e *evaluator) matches(text, pattern []item) []node {
	text, pattern = e.packed(text, len(text)), e.packed(pattern, len(pattern))
	e.spend((len(text) + 1) * (len(pattern) + 1))
	matches := make([]node, len(text)+1)
	for start := range matches {
		var all []node
		if start > 0 {
			all = append(all, text[start-1].when)
		}
		for i, b := range pattern {
			same := expr.False
			if start+i < len(text) {
				same = e.And(text[start+i].when, e.equal(text[start+i].value, b.value, 0))
			}
			all = append(all, e.Implies(b.when, same))
		}
		matches[start] = e.All(all...)
	}
	return matches
}

// textMethod has its own form of the methods that scripts use on strings of digits. The others are tried case by case.
func (e *evaluator) textMethod(text value, a arguments) value {
	_, known := e.plain(e.tuple(append([]value{text}, a.given...)...))
	if !known && len(a.names) == 0 {
		if v := e.openTextMethod(text, a); v != nil {
			return v
		}
	}
	return e.cases(text, 0, func(text starlark.Value) value {
		method, _ := e.world.Attr(text, a.function)
		return e.delegate(method, a)
	})
}

func (e *evaluator) openTextMethod(text value, a arguments) value {
	bytes := e.bytes(text)
	switch {
	case len(a.given) == 0 && a.function == "elems":
		each := slices.Clone(bytes)
		for i := range each {
			each[i].value = e.text(certain(each[i].value))
		}
		return e.newList(letters, each)
	case len(a.given) == 1 && a.function == "join":
		return e.join(bytes, e.items(a.given[0]))
	case len(a.given) != 1 || anyOf(a.given[0], func(v value) bool { return v.kind() != "string" }):
		return nil
	}
	pattern := e.bytes(a.given[0])
	switch a.function {
	case "startswith":
		return truth(e.matches(bytes, pattern)[0])
	case "endswith":
		return truth(e.matches(reversed(bytes), reversed(pattern))[0])
	case "find", "index":
		found := e.Const(-1)
		for start, match := range slices.Backward(e.matches(bytes, pattern)) {
			found = e.If(match, e.Const(start), found)
		}
		if a.function == "index" {
			e.ruleOut(e.Less(found, expr.False))
		}
		return number(found)
	case "count":
		if !allThere(pattern) || len(pattern) == 0 {
			return nil
		}
		// Matches that overlap one already counted do not count.
		counted := e.matches(bytes, pattern)
		for start := range counted {
			counted[start] = e.And(counted[start], e.Not(e.Any(counted[max(0, start-len(pattern)+1):start]...)))
		}
		return number(e.Add(counted...))
	}
	return nil
}

func (e *evaluator) join(separator, parts []item) value {
	var bytes []item
	begun := expr.False
	for _, part := range parts {
		for _, b := range separator {
			bytes = append(bytes, item{e.All(begun, part.when, b.when), b.value})
		}
		e.under(part.when, func() {
			for _, b := range e.bytes(part.value) {
				bytes = append(bytes, item{e.And(part.when, b.when), b.value})
			}
		})
		e.spend(len(separator) + 1)
		begun = e.Or(begun, part.when)
	}
	return e.text(bytes)
}
