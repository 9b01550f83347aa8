package eval

import (
	"math/big"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

func (e *evaluator) eval(x syntax.Expr) value {
	e.spend(1)
	switch x := x.(type) {
	case *syntax.Ident:
		return e.read(x)
	case *syntax.Literal:
		e.reach(x.TokenPos)
		return e.literal(x)
	case *syntax.ParenExpr:
		return e.eval(x.X)
	case *syntax.ListExpr:
		return e.newList(aList, e.evalAll(x.List))
	case *syntax.TupleExpr:
		return e.newList(aTuple, e.evalAll(x.List))
	case *syntax.DictExpr:
		return e.dictionary(x)
	case *syntax.Comprehension:
		return e.comprehension(x)
	case *syntax.CondExpr:
		return e.branch(e.test(x.Cond), func() value { return e.eval(x.True) }, func() value { return e.eval(x.False) })
	case *syntax.UnaryExpr:
		if x.Op == syntax.NOT {
			return truth(e.Not(e.test(x.X)))
		}
		operand := e.eval(x.X)
		e.reach(x.OpPos)
		return e.unary(x.Op, operand)
	case *syntax.BinaryExpr:
		if x.Op == syntax.AND || x.Op == syntax.OR {
			return e.shortCircuit(x, e.eval)
		}
		left, right := e.eval(x.X), e.eval(x.Y)
		e.reach(x.OpPos)
		return e.binary(x.Op, left, right)
	case *syntax.IndexExpr:
		holder, key := e.eval(x.X), e.eval(x.Y)
		e.reach(x.Lbrack)
		return e.element(holder, key)
	case *syntax.SliceExpr:
		holder, start, end, step := e.eval(x.X), e.optional(x.Lo), e.optional(x.Hi), e.optional(x.Step)
		e.reach(x.Lbrack)
		return e.slice(holder, start, end, step)
	case *syntax.DotExpr:
		holder := e.eval(x.X)
		e.reach(x.Dot)
		return e.attribute(holder, x.Name.Name)
	case *syntax.CallExpr:
		return e.callExpr(x)
	case *syntax.LambdaExpr:
		return e.function(x.Function.(*resolve.Function))
	}
	e.reach(syntax.Start(x))
	e.refuse("this kind of expression cannot be compiled")
	return nil
}

func (e *evaluator) literal(x *syntax.Literal) value {
	switch v := x.Value.(type) {
	case int64:
		return e.adopt(starlark.MakeInt64(v))
	case *big.Int:
		return e.adopt(starlark.MakeBigInt(v))
	}
	return constant{starlark.String(x.Value.(string))}
}

func (e *evaluator) optional(x syntax.Expr) value {
	if x == nil {
		return none
	}
	return e.eval(x)
}

func (e *evaluator) evalAll(list []syntax.Expr) []item {
	items := make([]item, len(list))
	for i, x := range list {
		items[i] = item{expr.True, e.eval(x)}
	}
	return items
}

// test is whether an expression counts as true. That spares merging the values of and and or.
func (e *evaluator) test(x syntax.Expr) node {
	if b, ok := unwrapped(x).(*syntax.BinaryExpr); ok && (b.Op == syntax.AND || b.Op == syntax.OR) {
		return e.truthOf(e.shortCircuit(b, func(x syntax.Expr) value { return truth(e.test(x)) }))
	}
	return e.truthOf(e.eval(x))
}

func (e *evaluator) shortCircuit(x *syntax.BinaryExpr, eval func(syntax.Expr) value) value {
	left := eval(x.X)
	goesOn := e.truthOf(left)
	if x.Op == syntax.OR {
		goesOn = e.Not(goesOn)
	}
	return e.branch(goesOn, func() value { return eval(x.Y) }, func() value {
		if _, ok := left.(truth); ok {
			return boolean(x.Op == syntax.OR)
		}
		return e.narrowed(left)
	})
}

func (e *evaluator) dictionary(x *syntax.DictExpr) value {
	t := e.newTable(true)
	for _, entry := range x.List {
		entry := entry.(*syntax.DictEntry)
		key, v := e.eval(entry.Key), e.eval(entry.Value)
		e.reach(entry.Colon)
		_, known := e.plain(key)
		e.failIf(e.has(t, key), known, "duplicate key in a dictionary")
		e.put(t, key, v)
	}
	return t
}

func (e *evaluator) comprehension(x *syntax.Comprehension) value {
	var result value
	var add func()
	if x.Curly {
		t, entry := e.newTable(true), x.Body.(*syntax.DictEntry)
		result, add = t, func() {
			key, v := e.eval(entry.Key), e.eval(entry.Value)
			e.reach(entry.Colon)
			e.put(t, key, v)
		}
	} else {
		l := e.newList(aList, nil)
		result, add = l, func() {
			v := e.eval(x.Body)
			l.add(item{e.Given(e.path, l.born), v})
		}
	}
	entry := e.path
	var source *bag
	if e.clauses(x.Clauses, add, &source); e.path == expr.False {
		panic(deadEnd{})
	}
	// A dictionary's own changes have ended the gamble on any bag.
	if e.path = entry; source == nil || x.Curly {
		return result
	}
	if len(x.Clauses) > 1 {
		return &bag{items: result.(*list).items, from: source.from}
	}
	return e.mapped(source, result.(*list).items)
}

// clauses notes a bag that it goes through.
func (e *evaluator) clauses(clauses []syntax.Node, add func(), source **bag) {
	if len(clauses) == 0 {
		add()
		return
	}
	switch clause := clauses[0].(type) {
	case *syntax.IfClause:
		e.fork(e.test(clause.Cond), func() { e.clauses(clauses[1:], add, source) }, func() {})
	case *syntax.ForClause:
		items := e.eval(clause.X)
		if b, ok := items.(*bag); ok {
			*source = b
		}
		e.iterate(items, clause.For, func(v value) {
			e.assign(clause.Vars, v)
			e.clauses(clauses[1:], add, source)
		}, nil)
	}
}
