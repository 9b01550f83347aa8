package eval

import (
	"reflect"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// natives are the functions of which the evaluator has its own form. The rest are delegated.
var natives map[string]func(*evaluator, arguments) value

func init() {
	natives = map[string]func(*evaluator, arguments) value{
		"require": (*evaluator).require, "explains": (*evaluator).declare, "marks": (*evaluator).declare, "sudoku": (*evaluator).declare,
		"choose": (*evaluator).choose, "layer": (*evaluator).layer, "regions": (*evaluator).regions,
		"loop": (*evaluator).loopRoute, "path": (*evaluator).pathRoute,
		"connected": (*evaluator).connected, "area": (*evaluator).area, "areas": (*evaluator).areas,
		"digits": (*evaluator).digitsOf, "sum": (*evaluator).sum, "distinct": (*evaluator).distinct,
		"pairs": func(e *evaluator, a arguments) value { return e.windows(e.bind(a, "items")[0], 2, aTuple) },
		"windows": func(e *evaluator, a arguments) value {
			args := e.bind(a, "items", "length")
			return e.byNumber(args[1], func(length int) value { return e.windows(args[0], length, aList) })
		},

		"len": (*evaluator).lengthOf, "int": (*evaluator).integerOf, "sorted": (*evaluator).sorted, "range": (*evaluator).span,
		"zip": (*evaluator).zip, "enumerate": (*evaluator).enumerate, "min": extreme(expr.Least), "max": extreme(expr.Greatest),
		"list": listed(aList), "tuple": listed(aTuple),
		"any":      func(e *evaluator, a arguments) value { return truth(e.some(e.only(a), true)) },
		"all":      func(e *evaluator, a arguments) value { return truth(e.Not(e.some(e.only(a), false))) },
		"bool":     func(e *evaluator, a arguments) value { return truth(e.truthOf(orNone(e.positional(a, 0, 1)[0]))) },
		"str":      func(e *evaluator, a arguments) value { return e.written(e.only(a)) },
		"reversed": func(e *evaluator, a arguments) value { return e.newList(aList, reversed(e.items(e.only(a)))) },
		"dict":     func(e *evaluator, a arguments) value { return e.updateFrom(e.newTable(true), a) },
		"print":    func(*evaluator, arguments) value { return none },
		"set": func(e *evaluator, a arguments) value {
			e.positional(a, 0, 1)
			return e.addAll(e.newTable(false), a.given...)
		},
		"abs": func(e *evaluator, a arguments) value {
			if _, known := e.plain(e.only(a)); known && e.only(a).kind() == "int" {
				return e.delegate(e.stock("abs"), a)
			}
			return number(e.Abs(e.numberOf(e.only(a))))
		},
		"type": func(e *evaluator, a arguments) value {
			return e.each(e.only(a), func(v value) value { return constant{starlark.String(v.kind())} })
		},
		"fail": func(e *evaluator, a arguments) value {
			if _, known := e.plain(e.tuple(a.given...)); known {
				return e.delegate(e.stock("fail"), a)
			}
			e.fail("fail is called on every grid")
			return nil
		},
		"getattr": (*evaluator).getattr,
		"hasattr": func(e *evaluator, a arguments) value {
			args := e.positional(a, 2, 2)
			return e.each(args[0], func(v value) value { return boolean(e.hasField(v, e.knownText(args[1], "the name"))) })
		},
	}
}

func listed(f form) func(*evaluator, arguments) value {
	return func(e *evaluator, a arguments) value {
		source := e.positional(a, 0, 1)[0]
		if _, ok := source.(*bag); ok && f == aList {
			return source
		}
		if source != nil {
			return e.newList(f, slices.Clone(e.items(source)))
		}
		return e.newList(f, nil)
	}
}

func (e *evaluator) require(a arguments) value {
	args := e.bind(a, "condition", "at?")
	if l, ok := args[0].(*list); ok && len(l.items) > 0 && !l.sparse && !slices.ContainsFunc(l.items, func(it item) bool { return it.value.kind() != "bool" }) {
		e.refuse("require is given a %s of tests, which counts as true whatever they say; write all([...]) or any([...])", l.form)
	} else if _, ok := args[0].(*closure); ok {
		e.refuse("require is given a function, which counts as true; call it")
	}
	// What depends on the digits cannot be blamed beforehand, so then the line alone is.
	at, known := e.plain(orNone(args[1]))
	if !known {
		at = starlark.None
	}
	demand := e.world.Blame(int(e.at.Line), at)
	e.spend(len(demand.Cells))
	e.constrain(e.truthOf(args[0]), &demand)
	return none
}

// declare calls explains, marks or sudoku. The rules text and the grid were read
// by what the survey saw of those, so the call must not say anything else.
func (e *evaluator) declare(a arguments) value {
	result := e.delegate(e.stock(a.function), a)
	declared, allowed := e.world.Declared()
	switch a.function {
	case "explains":
		if slices.ContainsFunc(declared.Explains, func(words string) bool { return !slices.Contains(e.script.Explains, words) }) {
			e.refuse("these words are not known until the grid is; write them out in quotes, or move the call to the top")
		}
	case "sudoku":
		if e.path != expr.True || !reflect.DeepEqual(declared.Grid, &e.grid) {
			e.refuse("sudoku must be called at the top of one script, before anything that depends on digits")
		}
		for i := 0; i < len(e.digits) && allowed != nil; i++ {
			e.constrain(e.Among(node(e.digits[i].(number)), allowed), nil)
		}
	}
	return result
}

func (e *evaluator) digitsOf(a arguments) value {
	source := e.bind(a, "cells")[0]
	cells := e.anyOrder(source)
	digits := make([]item, 0, len(cells))
	for _, it := range cells {
		if it.value.kind() == "cell" {
			digits = append(digits, item{it.when, e.digits[e.cellIndex(it.value)]})
			continue
		}
		e.under(it.when, func() {
			digits = append(digits, item{it.when, e.each(e.narrowed(it.value), func(c value) value { return e.digits[e.cellIndex(c)] })})
		})
	}
	return e.mapped(source, digits)
}

// amount is a number, or a truth value as 0 or 1.
func (e *evaluator) amount(v value) node {
	return e.numberOf(e.each(v, func(v value) value {
		if t, ok := v.(truth); ok {
			return number(t)
		}
		return v
	}))
}

func (e *evaluator) sum(a arguments) value {
	args := e.bind(a, "items", "start?")
	var addends []node
	if args[1] != nil {
		addends = append(addends, e.numberOf(args[1]))
	}
	for _, it := range e.anyOrder(args[0]) {
		switch v := it.value.(type) {
		case number:
			addends = append(addends, e.If(it.when, node(v), expr.False))
		case truth:
			addends = append(addends, e.And(it.when, node(v)))
		default:
			e.under(it.when, func() { addends = append(addends, e.If(it.when, e.amount(v), expr.False)) })
		}
	}
	return number(e.Add(addends...))
}

// some is whether any item counts as true, or as false.
func (e *evaluator) some(v value, wanted bool) node {
	var found []node
	for _, it := range e.anyOrder(v) {
		holds := e.truthOf(it.value)
		if !wanted {
			holds = e.Not(holds)
		}
		found = append(found, e.And(it.when, holds))
	}
	return e.Any(found...)
}

func (e *evaluator) distinct(a arguments) value {
	items := e.anyOrder(e.bind(a, "items")[0])
	if nodes, ok := numbers(items); ok {
		return truth(e.Distinct(conditions(items), nodes))
	}
	var repeats []node
	for i, it := range items {
		repeats = append(repeats, e.And(it.when, e.among(it.value, items[:i])))
	}
	return truth(e.Not(e.Any(repeats...)))
}

func (e *evaluator) lengthOf(a arguments) value {
	return e.each(e.only(a), func(v value) value {
		switch v := v.(type) {
		case *bag:
			return number(e.length(v.items))
		case *table:
			return number(e.size(v))
		case *list:
			if !v.sparse {
				return e.integer(len(v.items))
			}
			return number(e.Count(conditions(e.present(v.items)), e.path))
		case constant:
			if n := starlark.Len(v.Value); n >= 0 {
				return e.integer(n)
			}
		}
		e.fault([]value{v}, "len: value of type %s has no len", v.kind())
		return nil
	})
}

func (e *evaluator) integerOf(a arguments) value {
	if len(a.given) != 1 || len(a.names) > 0 {
		return e.delegate(e.stock("int"), a)
	}
	return e.each(a.given[0], func(v value) value {
		switch kind := v.kind(); {
		case isOpenText(v):
			return e.parsed(e.bytes(v))
		case kind == "string":
			return e.delegate(e.stock("int"), arguments{given: []value{v}})
		case kind == "int":
			return v
		}
		return number(e.amount(v))
	})
}

func (e *evaluator) hasField(v value, name string) bool {
	if c, ok := v.(constant); ok {
		_, err := e.world.Attr(c.Value, name)
		return err == nil
	}
	return e.field(v, name) != nil
}

func (e *evaluator) getattr(a arguments) value {
	args := e.positional(a, 2, 3)
	return e.each(args[0], func(v value) value {
		return e.each(args[1], func(name value) value {
			if args[2] != nil && !e.hasField(v, e.knownText(name, "the name")) {
				return args[2]
			}
			return e.attribute(v, e.knownText(name, "the name"))
		})
	})
}
