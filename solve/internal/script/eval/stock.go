package eval

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Whatever the evaluator has no form of its own for is left to the stock
// implementation, which is given each case of the arguments in turn.

// maxDepth bounds the nesting of a value that is gone through. A list can hold itself.
const maxDepth = 50

func (e *evaluator) descend(depth int) int {
	if e.spend(1); depth == maxDepth {
		panic(stopped{e.refusal("a value is nested too deep")})
	}
	return depth + 1
}

// adopt makes a value of one of Starlark's. Those that the language makes hold no dictionaries or sets.
func (e *evaluator) adopt(v starlark.Value) value {
	f := aTuple
	switch v := v.(type) {
	case starlark.Bool:
		return boolean(bool(v))
	case starlark.Int:
		if n, ok := v.Int64(); ok && n >= -expr.Limit && n <= expr.Limit {
			return e.integer(int(n))
		}
		return constant{v}
	case *starlark.List:
		f = aList
	case starlark.Tuple:
	default:
		return constant{v}
	}
	sequence := v.(starlark.Indexable)
	items := make([]item, sequence.Len())
	for i := range items {
		items[i] = item{expr.True, e.adopt(sequence.Index(i))}
	}
	return e.newList(f, items)
}

// plain is a value as Starlark's, if nothing in it is unknown. A list comes as a copy.
func (e *evaluator) plain(v value) (starlark.Value, bool) { return e.plainWithin(v, 0) }

func (e *evaluator) plainWithin(v value, depth int) (starlark.Value, bool) {
	switch v := v.(type) {
	case constant:
		return v.Value, true
	case truth:
		return starlark.Bool(node(v) == expr.True), node(v) <= expr.True
	case number:
		n, known := e.Known(node(v))
		return starlark.MakeInt(n), known
	case *list, *table:
		parts := e.parts(v)
		values := make([]starlark.Value, 0, len(parts))
		for _, it := range parts {
			part, known := e.plainWithin(it.value, e.descend(depth))
			if !known || it.when != expr.True {
				return nil, false
			}
			values = append(values, part)
		}
		return e.assembled(v, values), true
	}
	return nil, false
}

// parts is the items of a list or a set, or the pairs of a dictionary.
func (e *evaluator) parts(v value) []item {
	if t, ok := v.(*table); ok && t.valued {
		return e.entries(t)
	} else if ok {
		return e.items(t)
	}
	return e.present(v.(*list).items)
}

// assembled makes a value of Starlark's of the same type as one of ours, from its parts.
func (e *evaluator) assembled(like value, parts []starlark.Value) starlark.Value {
	switch kind := like.kind(); kind {
	case "tuple":
		return starlark.Tuple(parts)
	case "string":
		text := make([]byte, len(parts))
		for i, part := range parts {
			b, _ := starlark.AsInt32(part)
			text[i] = byte(b)
		}
		return starlark.String(text)
	case "set", "dict":
		return e.stockCall(e.stock(kind), starlark.Tuple{starlark.Tuple(parts)}, nil)
	}
	return starlark.NewList(parts)
}

// maxCases is the most values that a number may have for them to be tried one by one.
const maxCases = 10_000

// split is a number as a union of constants. It leaves one with more values than that, and any other value, as it is.
func (e *evaluator) split(v value, most int) value {
	n, ok := v.(number)
	if !ok || e.Term(node(n)).Op == expr.Const {
		return v
	}
	t, values := e.Term(node(n)), e.Values(node(n))
	for v := t.Low; e.Values(node(n)) == nil && t.High-t.Low < most && v <= t.High; v++ {
		values = append(values, v)
	}
	if values == nil || len(values) > most {
		return v
	}
	u := &union{}
	for _, value := range values {
		u.options = append(u.options, item{e.Equal(node(n), e.Const(value)), e.integer(value)})
	}
	return u
}

// cases applies a step to each case of a value, on its own path.
func (e *evaluator) cases(v value, depth int, step func(starlark.Value) value) value {
	if known, ok := e.plain(v); ok {
		return step(known)
	}
	again := func(v value) value { return e.cases(v, e.descend(depth), step) }
	switch v := v.(type) {
	case *union:
		return e.each(v, again)
	case truth:
		return e.each(&union{[]item{{node(v), boolean(true)}, {e.Not(node(v)), boolean(false)}}}, again)
	case number:
		if options := e.split(v, maxCases); options != v {
			return e.each(options, again)
		}
		e.refuse("a number here can take too many values for each to be tried; use arithmetic on it instead")
	case *list, *table:
		return e.byLength(e.parts(v), func(parts []value) value {
			return e.casesOfAll(parts, nil, e.descend(depth), func(parts []starlark.Value) value { return step(e.assembled(v, parts)) })
		})
	}
	e.fault(nil, "a %s cannot be used here", v.kind())
	return nil
}

func (e *evaluator) casesOfAll(values []value, done []starlark.Value, depth int, step func([]starlark.Value) value) value {
	for ; len(values) > 0; values = values[1:] {
		known, ok := e.plain(values[0])
		if !ok {
			return e.cases(values[0], depth, func(v starlark.Value) value {
				e.spend(len(done))
				return e.casesOfAll(values[1:], append(slices.Clip(done), v), depth, step)
			})
		}
		done = append(done, known)
	}
	return step(done)
}

// delegate calls a function of Starlark's, or one of the language's that reads no digit.
func (e *evaluator) delegate(f starlark.Value, a arguments) value {
	return e.casesOfAll(slices.Concat(a.given, a.named), nil, 0, func(values []starlark.Value) value {
		var named []starlark.Tuple
		for i, name := range a.names {
			named = append(named, starlark.Tuple{starlark.String(name), values[len(a.given)+i]})
		}
		return e.adopt(e.stockCall(f, values[:len(a.given)], named))
	})
}

// stockCall takes an error from one of Starlark's own functions to be about the
// values, as with int("x"). One from the grid's functions is a fault.
func (e *evaluator) stockCall(f starlark.Value, args starlark.Tuple, named []starlark.Tuple) starlark.Value {
	e.spend(4)
	v, err := e.world.Call(f, args, named)
	if err == nil {
		return v
	}
	e.checkLimit(err)
	if b := f.(*starlark.Builtin); b.Receiver() != nil || starlark.Universe.Has(b.Name()) || slices.Contains(args, starlark.Value(starlark.None)) {
		e.fail("%v", err)
	}
	e.fault(nil, "%v", err)
	return nil
}

func (e *evaluator) checkLimit(err error) {
	var refusal *script.Error
	if errors.As(err, &refusal) {
		panic(stopped{e.refusal(refusal.Message)})
	}
}

// known is an argument that must not depend on the unknowns.
func (e *evaluator) known(v value, what string) starlark.Value {
	known, ok := e.plain(v)
	if !ok {
		e.refuse("%s must not depend on digits or unknowns", what)
	}
	return known
}

func (e *evaluator) knownText(v value, what string) string {
	text, ok := e.known(v, what).(starlark.String)
	if !ok {
		e.refuse("%s must be a string, not %s", what, v.kind())
	}
	return string(text)
}

// knownFlag is an optional argument that must be True or False.
func (e *evaluator) knownFlag(v value, what string, otherwise bool) bool {
	if v == nil {
		return otherwise
	}
	flag, ok := e.known(v, what).(starlark.Bool)
	if !ok {
		e.refuse("%s must be True or False, not %s", what, v.kind())
	}
	return bool(flag)
}

// numberOf is a value that must be an integer.
func (e *evaluator) numberOf(v value) node {
	return node(e.each(v, func(v value) value {
		if v.kind() != "int" {
			e.wrongType(v, "int")
		} else if _, huge := v.(constant); huge {
			panic(expr.ErrOverflow)
		}
		return v
	}).(number))
}

// byNumber applies a step to each value of an integer.
func (e *evaluator) byNumber(v value, step func(int) value) value {
	return e.cases(number(e.numberOf(v)), 0, func(v starlark.Value) value {
		n, _ := v.(starlark.Int).Int64()
		return step(int(n))
	})
}
