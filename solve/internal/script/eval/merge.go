package eval

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// merge is yes where a condition holds, and otherwise no. Lists that can change
// keep their identities, as the options of a union.
func (e *evaluator) merge(condition node, yes, no value) value {
	switch {
	case condition == expr.True || yes == no:
		return yes
	case condition == expr.False:
		return no
	}
	e.spend(1)
	switch a := yes.(type) {
	case number:
		if b, ok := no.(number); ok {
			return number(e.If(condition, node(a), node(b)))
		}
	case truth:
		if b, ok := no.(truth); ok {
			return truth(e.Either(condition, node(a), node(b)))
		}
	case *list:
		if b, ok := no.(*list); ok && a.form == aTuple && b.form == aTuple && !a.sparse && !b.sparse && len(a.items) == len(b.items) {
			items := make([]item, len(a.items))
			for i := range items {
				items[i] = item{expr.True, e.merge(condition, a.items[i].value, b.items[i].value)}
			}
			return e.newList(aTuple, items)
		}
	}
	return e.oneOf([]item{{condition, yes}, {e.Not(condition), no}})
}

// oneOf is the value whose condition holds. No two may hold at once, on any grid, and there must be one or more.
func (e *evaluator) oneOf(options []item) value {
	// Options are grouped by value, but all numbers make one group and so do all truths.
	var groups [][]item
	groupOf := map[value]int{}
	add := func(when node, v value) {
		key := v
		switch v.(type) {
		case number:
			key = number(0)
		case truth:
			key = truth(0)
		}
		if e.spend(2); when == expr.False {
			return
		}
		if _, seen := groupOf[key]; !seen {
			groupOf[key], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[key]] = append(groups[groupOf[key]], item{when, v})
	}
	for _, o := range options {
		if u, nested := o.value.(*union); nested {
			for _, inner := range u.options {
				add(e.And(o.when, e.Given(inner.when, o.when)), inner.value)
			}
		} else {
			add(o.when, o.value)
		}
	}
	switch len(groups) {
	case 0:
		return none
	case 1:
		return e.joined(groups[0])
	}
	u := &union{make([]item, len(groups))}
	for i, group := range groups {
		u.options[i] = item{e.Any(conditions(group)...), e.joined(group)}
	}
	return u
}

// joined is the one value for a group of options.
func (e *evaluator) joined(group []item) value {
	if nodes, ok := numbers(group); ok {
		return number(e.Select(conditions(group), nodes))
	}
	if _, ok := group[0].value.(truth); !ok || len(group) == 1 {
		return group[0].value
	}
	if len(group) == 2 {
		return e.merge(group[0].when, group[0].value, group[1].value)
	}
	return truth(e.anyOption(&union{group}, e.truthOf))
}

// each applies a step to a value, or to every option of a union on its own path.
func (e *evaluator) each(v value, step func(value) value) value {
	u, ok := v.(*union)
	if !ok {
		return step(v)
	}
	return e.oneOf(e.across(u.options, step))
}

// across applies a step to options, of which one holds on the current path, and lists the results of those that get through.
func (e *evaluator) across(options []item, step func(value) value) (results []item) {
	trying := e.trying
	e.trying, e.excused = true, nil
	for _, o := range options {
		e.spend(1)
		e.under(o.when, func() { results = append(results, item{o.when, step(o.value)}) })
	}
	if e.trying = trying; len(results) == 0 {
		if e.excused != nil && !trying {
			panic(stopped{e.excused})
		}
		e.die()
	}
	// This is true already. Saying so lets the solver see that a Select has no other outcome.
	if _, isNumber := results[0].value.(number); isNumber && len(results) > 2 {
		e.constrain(e.Any(conditions(results)...), nil)
	}
	return results
}

// branch evaluates yes where a condition holds, and otherwise no.
func (e *evaluator) branch(condition node, yes, no func() value) value {
	switch condition = e.Given(condition, e.path); condition {
	case expr.True:
		return yes()
	case expr.False:
		return no()
	}
	var a, b value
	first, second := e.under(condition, func() { a = yes() }), e.under(e.Not(condition), func() { b = no() })
	switch {
	case first && second:
		return e.merge(condition, a, b)
	case first:
		return a
	case !second:
		e.die()
	}
	return b
}

// narrowed drops the options of a union that the current path rules out.
func (e *evaluator) narrowed(v value) value {
	u, ok := v.(*union)
	if !ok || e.path == expr.True {
		return v
	}
	e.spend(len(u.options))
	var left []item
	for _, o := range u.options {
		if given := e.Given(o.when, e.path); given == expr.True {
			return o.value
		} else if given != expr.False {
			left = append(left, o)
		}
	}
	switch len(left) {
	case 0, len(u.options):
		return v
	case 1:
		return left[0].value
	}
	return &union{left}
}

// blend is the items of yes where a condition holds, and otherwise those of no.
// What the two begin and end with is kept once, so that a list which is rebuilt
// under a condition in a loop does not double.
func (e *evaluator) blend(condition node, yes, no []item) []item {
	e.spend(len(yes) + len(no))
	both := func(a, b item) item {
		return item{e.Either(condition, a.when, b.when), e.merge(condition, a.value, b.value)}
	}
	var head, tail []item
	for ; len(yes) > 0 && len(no) > 0 && yes[0].value == no[0].value; yes, no = yes[1:], no[1:] {
		head = append(head, both(yes[0], no[0]))
	}
	for len(yes) > 0 && len(no) > 0 && yes[len(yes)-1].value == no[len(no)-1].value {
		tail = append(tail, both(yes[len(yes)-1], no[len(no)-1]))
		yes, no = yes[:len(yes)-1], no[:len(no)-1]
	}
	if _, plain := numbers(slices.Concat(yes, no)); plain {
		for ; len(yes) > 0 && len(no) > 0; yes, no = yes[1:], no[1:] {
			head = append(head, both(yes[0], no[0]))
		}
	}
	for _, it := range yes {
		head = append(head, item{e.And(condition, it.when), it.value})
	}
	for _, it := range no {
		head = append(head, item{e.And(e.Not(condition), it.when), it.value})
	}
	slices.Reverse(tail)
	return append(head, tail...)
}

// flattened is one sequence for a value that may be a union of several.
func (e *evaluator) flattened(v value, itemsOf func(value) []item) []item {
	u, ok := v.(*union)
	if !ok {
		return itemsOf(v)
	}
	var items []item
	for _, o := range slices.Backward(e.across(u.options, func(v value) value { return &list{items: itemsOf(v)} })) {
		if own := o.value.(*list).items; items == nil {
			items = append([]item{}, own...)
		} else {
			items = e.blend(o.when, own, items)
		}
	}
	return e.present(items)
}

// present simplifies the conditions of items by the current path, and drops those that it rules out. It may return its argument.
func (e *evaluator) present(items []item) []item {
	if allThere(items) {
		return items
	}
	left := make([]item, 0, len(items))
	for _, it := range items {
		if it.when = e.Given(it.when, e.path); it.when != expr.False {
			left = append(left, it)
		}
	}
	return left
}
