package eval

import (
	"go.starlark.net/resolve"
	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// value is what an expression of the script comes to. All values can be compared with ==, which tests identity.
type value interface {
	// kind is the name of its type in Starlark.
	kind() string
}

type (
	// number is an integer, and truth a bool, whether known or not.
	number node
	truth  node

	// constant is any other value that cannot change: None, a string, a cell, a mark, a range, a huge integer or a function of Starlark's.
	constant struct{ starlark.Value }

	// item is a value that is there under a condition.
	item struct {
		when  node
		value value
	}

	// union is one of several values. No two of their conditions hold at once, on any grid.
	union struct{ options []item }

	// unset is the option of a variable that was not assigned on some path.
	unset struct{}

	// list is a list, a tuple, a range, or a string that is not known, whose items are then its bytes.
	list struct {
		mutable
		form  form
		items []item
		// sparse is set if any item may be absent.
		sparse bool
	}

	// mutable is what a value needs in order to be changed in place.
	mutable struct {
		// born is the path on which it was made. The conditions in it need not repeat that.
		born node
		// made is the number of steps before that.
		made int
		// loops has the condition of each loop that is going through it now.
		loops []node
	}

	// closure is a function of the script's.
	closure struct {
		*resolve.Function
		defaults []value
		captured []slot
		// module is the frame that has its globals.
		module *frame
	}

	// native is a function or a method of the language's.
	native struct {
		name string
		call func(*evaluator, arguments) value
	}

	// object is digit, a layer, regions or a route.
	object struct {
		name string
		// cells has a value for each cell, if the object is indexed by them.
		cells  []value
		fields map[string]func() value
	}
)

// form is the type of a list.
type form string

const (
	aList   form = "list"
	aTuple  form = "tuple"
	aRange  form = "range"
	aString form = "string"
	// letters is what elems makes of a string. It can only be gone through.
	letters form = "string.elems"
)

var none value = constant{starlark.None}

func (number) kind() string     { return "int" }
func (truth) kind() string      { return "bool" }
func (c constant) kind() string { return c.Type() }
func (*union) kind() string     { return "one of several" }
func (unset) kind() string      { return "nothing" }
func (l *list) kind() string    { return string(l.form) }
func (*closure) kind() string   { return "function" }
func (*native) kind() string    { return "builtin_function_or_method" }
func (o *object) kind() string  { return o.name }

func (e *evaluator) integer(n int) value { return number(e.Const(n)) }

func boolean(holds bool) value { return truth(expr.Truth(holds)) }

// newList takes over the items.
func (e *evaluator) newList(f form, items []item) *list {
	e.spend(len(items) + 2)
	l := &list{mutable: mutable{born: e.path, made: e.steps}, form: f}
	l.set(items)
	return l
}

// set replaces a list's items, and drops those that are never there.
func (l *list) set(items []item) {
	l.items, l.sparse = items[:0], false
	for _, it := range items {
		l.add(it)
	}
}

func (l *list) add(it item) {
	if it.when != expr.False {
		l.items, l.sparse = append(l.items, it), l.sparse || it.when != expr.True
	}
}

// certain makes items that are all there.
func certain(values ...value) []item {
	items := make([]item, len(values))
	for i, v := range values {
		items[i] = item{expr.True, v}
	}
	return items
}

func (e *evaluator) tuple(values ...value) value { return e.newList(aTuple, certain(values...)) }

func conditions(items []item) []node {
	whens := make([]node, len(items))
	for i, it := range items {
		whens[i] = it.when
	}
	return whens
}

func allThere(items []item) bool {
	for _, it := range items {
		if it.when != expr.True {
			return false
		}
	}
	return true
}

// numbers gives the nodes of items that are all numbers.
func numbers(items []item) ([]node, bool) {
	nodes := make([]node, len(items))
	for i, it := range items {
		n, ok := it.value.(number)
		if !ok {
			return nil, false
		}
		nodes[i] = node(n)
	}
	return nodes, true
}

// changing is the condition, within a value's own life, under which the current step changes it.
func (e *evaluator) changing(m *mutable) node {
	if e.inTurn(m.made); len(m.loops) > 0 {
		e.failIf(e.Any(m.loops...), true, "cannot change a list, set or dictionary while a loop goes through it; loop over list(items)")
	}
	return e.Given(e.path, m.born)
}

// truthOf is whether a value counts as true.
func (e *evaluator) truthOf(v value) node {
	switch v := v.(type) {
	case truth:
		return node(v)
	case number:
		return e.Flag(node(v))
	case constant:
		return expr.Truth(bool(v.Truth()))
	case *list:
		if !v.sparse || v.form == letters {
			return expr.Truth(len(v.items) > 0 || v.form == letters)
		}
		return e.Any(conditions(v.items)...)
	case *bag:
		return e.Any(conditions(v.items)...)
	case *table:
		return e.Any(conditions(v.keys)...)
	case *union:
		return e.anyOption(v, e.truthOf)
	}
	return expr.True
}

// anyOption is whether the option that a union takes passes a test, which must not fail.
func (e *evaluator) anyOption(u *union, test func(value) node) node {
	e.spend(len(u.options))
	var passes []node
	for _, o := range u.options {
		if pass := test(o.value); pass != expr.False {
			passes = append(passes, e.And(o.when, pass))
		}
	}
	return e.Any(passes...)
}
