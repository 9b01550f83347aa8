package eval

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

func (e *evaluator) unary(op syntax.Token, operand value) value {
	return e.each(operand, func(v value) value {
		if v.kind() != "int" {
			e.fault([]value{v}, "unknown unary op: %s %s", op, v.kind())
		}
		switch op {
		case syntax.MINUS:
			return e.binary(op, e.integer(0), v)
		case syntax.TILDE:
			return e.binary(syntax.MINUS, e.integer(-1), v)
		}
		return v
	})
}

func (e *evaluator) binary(op syntax.Token, x, y value) value {
	e.refuseMixUp(op, x, y)
	switch op {
	case syntax.EQL:
		return truth(e.equal(x, y, 0))
	case syntax.NEQ:
		return truth(e.Not(e.equal(x, y, 0)))
	case syntax.IN:
		return truth(e.contains(y, x))
	case syntax.NOT_IN:
		return truth(e.Not(e.contains(y, x)))
	case syntax.LT, syntax.LE, syntax.GT, syntax.GE:
		return truth(e.order(op, x, y, 0))
	}
	a, xNumber := x.(number)
	b, yNumber := y.(number)
	if xNumber && yNumber {
		return e.arithmetic(op, node(a), node(b))
	}
	if op == syntax.PLUS {
		if joined := e.concatenated(x, y); joined != nil {
			return joined
		}
	}
	if isUnion(x) || isUnion(y) {
		return e.each(x, func(x value) value {
			return e.each(e.narrowed(y), func(y value) value { return e.binary(op, x, y) })
		})
	}
	return e.mixed(op, x, y)
}

func isUnion(v value) bool {
	_, ok := v.(*union)
	return ok
}

var operations = map[syntax.Token]expr.Op{
	syntax.STAR: expr.Times, syntax.SLASHSLASH: expr.Quotient, syntax.PERCENT: expr.Remainder,
	syntax.AMP: expr.BitAnd, syntax.PIPE: expr.BitOr, syntax.CIRCUMFLEX: expr.BitXor,
}

func (e *evaluator) arithmetic(op syntax.Token, x, y node) value {
	a, xKnown := e.Known(x)
	b, yKnown := e.Known(y)
	const small = 1 << 30
	if xKnown && yKnown && (max(a, -a, b, -b) > small || op == syntax.LTLT || op == syntax.GTGT) {
		return e.stockBinary(op, starlark.MakeInt(a), starlark.MakeInt(b), e.fail)
	}
	switch op {
	case syntax.PLUS:
		return number(e.Add(x, y))
	case syntax.MINUS:
		return number(e.Subtract(x, y))
	case syntax.SLASHSLASH, syntax.PERCENT:
		e.failIf(e.Equal(y, expr.False), yKnown, "division by zero")
	case syntax.LTLT, syntax.GTGT:
		return e.byNumber(number(y), func(places int) value {
			if places < 0 {
				e.fail("negative shift count: %d", places)
			}
			if op == syntax.GTGT {
				return number(e.Apply(expr.Quotient, x, e.Const(1<<min(places, 61))))
			}
			return number(e.Apply(expr.Times, x, e.Const(1<<min(places, 62))))
		})
	}
	return number(e.Apply(operations[op], x, y))
}

func (e *evaluator) stockBinary(op syntax.Token, x, y starlark.Value, failed func(string, ...any)) value {
	v, err := e.world.Binary(op, x, y)
	if err != nil {
		e.checkLimit(err)
		failed("%v", err)
	}
	return e.adopt(v)
}

// fewOptions is the most strings that are kept as options. Beyond that they become one string with unknown bytes.
const fewOptions = 4

// concatenated is nil unless both values are lists, or tuples, or strings, whichever options they take.
func (e *evaluator) concatenated(x, y value) value {
	for _, f := range []form{aList, aTuple, aString} {
		other := func(v value) bool { return v.kind() != string(f) }
		if anyOf(x, other) || anyOf(y, other) {
			continue
		}
		if f != aString {
			return e.newList(f, slices.Concat(e.items(x), e.items(y)))
		}
		if options(x)*options(y) > fewOptions || anyOf(x, isOpenText) || anyOf(y, isOpenText) {
			return e.text(slices.Concat(e.bytes(x), e.bytes(y)))
		}
	}
	return nil
}

func options(v value) int {
	if u, ok := v.(*union); ok {
		return len(u.options)
	}
	return 1
}

// mixed is an operator on values that are not both numbers, and neither a union.
func (e *evaluator) mixed(op syntax.Token, x, y value) value {
	switch left, right := x.kind(), y.kind(); {
	case op == syntax.STAR && left == "int" && repeats(right):
		return e.repeated(y, x)
	case op == syntax.STAR && repeats(left) && right == "int":
		return e.repeated(x, y)
	case left == "set" && right == "set" && setOperators[op] != "":
		return tableMethods["set"][setOperators[op]](e, x.(*table), arguments{given: []value{y}})
	case op == syntax.PIPE && left == "dict" && right == "dict":
		t := e.newTable(true)
		e.update(t, x)
		e.update(t, y)
		return t
	case left == "int" && right == "int", left == "string" && (op == syntax.PERCENT || op == syntax.PLUS && right == "string"):
		return e.casesOfAll([]value{x, y}, nil, 0, func(known []starlark.Value) value { return e.stockBinary(op, known[0], known[1], e.fail) })
	}
	e.unknownOperation(op, x, y)
	return nil
}

func (e *evaluator) unknownOperation(op syntax.Token, x, y value) {
	e.fault([]value{x, y}, "unknown binary op: %s %s %s", x.kind(), op, y.kind())
}

func repeats(kind string) bool { return kind == "list" || kind == "tuple" || kind == "string" }

func (e *evaluator) repeated(v, times value) value {
	n, f := e.numberOf(times), form(v.kind())
	var once, items []item
	if f == aString {
		once = e.bytes(v)
	} else {
		once = e.items(v)
	}
	for i := 0; i < e.Term(n).High && len(once) > 0; i++ {
		e.spend(len(once))
		when := e.Less(e.Const(i), n)
		for _, it := range once {
			items = append(items, item{e.And(when, it.when), it.value})
		}
	}
	if f == aString {
		return e.text(items)
	}
	return e.newList(f, items)
}
