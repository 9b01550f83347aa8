package eval

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

func (e *evaluator) block(statements []syntax.Stmt) {
	for _, s := range statements {
		if e.spend(1); e.path == expr.False {
			return
		}
		switch s := s.(type) {
		case *syntax.ExprStmt:
			e.eval(s.X)
		case *syntax.AssignStmt:
			e.assignment(s)
		case *syntax.DefStmt:
			e.write(s.Name, e.function(s.Function.(*resolve.Function)))
		case *syntax.IfStmt:
			e.fork(e.test(s.Cond), func() { e.block(s.True) }, func() { e.block(s.False) })
		case *syntax.ForStmt:
			e.loop(s)
		case *syntax.ReturnStmt:
			result := none
			if s.Result != nil {
				result = e.eval(s.Result)
			}
			e.leave(&e.frame.returns, result)
		case *syntax.BranchStmt:
			switch s.Token {
			case syntax.BREAK:
				e.leave(&e.frame.breaks, nil)
			case syntax.CONTINUE:
				e.leave(&e.frame.continues, nil)
			}
		}
	}
}

func (e *evaluator) leave(exits *[]exit, result value) {
	*exits = append(*exits, exit{e.path, e.snapshot(), result})
	e.path = expr.False
}

// fork runs statements where a condition holds and others where it does not, and goes on along what is left of both paths.
func (e *evaluator) fork(condition node, yes, no func()) {
	outer := e.path
	condition = e.Given(condition, outer)
	entered, passed := e.And(outer, condition), e.And(outer, e.Not(condition))
	if passed == expr.False {
		yes()
		return
	} else if entered == expr.False {
		no()
		return
	}
	before := e.snapshot()
	e.path = entered
	e.try(yes)
	first, firstVars := e.path, e.snapshot()
	copy(e.frame.vars, before)
	e.path = passed
	e.try(no)
	switch second := e.path; {
	case first == expr.False:
	case second == expr.False:
		e.path = first
		copy(e.frame.vars, firstVars)
	default:
		e.rejoin(condition, firstVars)
		e.path = e.And(outer, e.Either(condition, e.Given(first, entered), e.Given(second, passed)))
	}
}

// within restates the conditions of exits for the path on which their block was entered.
func (e *evaluator) within(exits []exit, path node) []exit {
	for i := range exits {
		exits[i].when = e.Given(exits[i].when, path)
	}
	return exits
}

// remaining is a path less those that have left it. Paths that failed stay in, since their grids are ruled out anyway.
func (e *evaluator) remaining(path node, exits ...[]exit) node {
	for _, x := range slices.Concat(exits...) {
		path = e.And(path, e.Not(e.Given(x.when, path)))
	}
	return path
}

func (e *evaluator) loop(s *syntax.ForStmt) {
	f, entry := e.frame, e.path
	outerBreaks, outerContinues, returned := f.breaks, f.continues, len(f.returns)
	defer func() { f.breaks, f.continues = outerBreaks, outerContinues }()
	f.breaks = nil
	restated := 0
	source := e.eval(s.X)
	b, isBag := source.(*bag)
	e.iterate(source, s.For, func(v value) {
		if isBag {
			e.spoil(s, b.from)
		}
		start, broken, returned := e.path, len(f.breaks), len(f.returns)
		f.continues = nil
		e.try(func() {
			e.assign(s.Vars, v)
			e.block(s.Body)
		})
		if len(f.continues) > 0 && e.gather(e.within(f.continues, start)) {
			e.path = e.remaining(start, f.breaks[broken:], f.returns[returned:])
		}
	}, func(turn node) {
		// A later break counts only if no earlier one was taken, so its condition need not say that.
		e.within(f.breaks[restated:], turn)
		restated = len(f.breaks)
	})
	if isBag {
		if e.spoil(s, b.from); len(f.breaks) > 0 {
			panic(needsOrder{b.from})
		}
	}
	if len(f.breaks) > 0 && e.gather(f.breaks) {
		e.path = e.remaining(entry, f.returns[returned:])
	}
}

// iterate takes a turn for each item of a value, where it is present. After each, it tells the path on which that began.
func (e *evaluator) iterate(v value, at syntax.Position, turn func(value), after func(path node)) {
	e.reach(at)
	if b, ok := v.(*bag); ok {
		e.shuffle(b, turn)
		return
	}
	items := e.items(v)
	options := []item{{expr.True, v}}
	if u, ok := v.(*union); ok {
		options = u.options
	}
	var held []*mutable
	defer func() {
		for _, m := range held {
			m.loops = m.loops[:len(m.loops)-1]
		}
	}()
	for _, o := range options {
		if m := mutableOf(o.value); m != nil {
			m.loops, held = append(m.loops, o.when), append(held, m)
		}
	}
	for _, it := range items {
		path := e.path
		if e.spend(1); path == expr.False {
			return
		}
		if it.when == expr.True {
			turn(it.value)
		} else {
			e.fork(it.when, func() { turn(it.value) }, func() {})
		}
		if after != nil {
			after(path)
		}
	}
}

func mutableOf(v value) *mutable {
	switch v := v.(type) {
	case *list:
		return &v.mutable
	case *table:
		return &v.mutable
	}
	return nil
}

func (e *evaluator) assignment(s *syntax.AssignStmt) {
	if s.Op == syntax.EQ {
		v := e.eval(s.RHS)
		e.reach(s.OpPos)
		e.assign(s.LHS, v)
		return
	}
	update := func(old value) value {
		operand := e.eval(s.RHS)
		e.reach(s.OpPos)
		return e.inPlace(s.Op-syntax.PLUS_EQ+syntax.PLUS, old, operand)
	}
	switch target := unwrapped(s.LHS).(type) {
	case *syntax.Ident:
		e.write(target, update(e.read(target)))
	case *syntax.IndexExpr:
		holder, key := e.eval(target.X), e.eval(target.Y)
		e.reach(target.Lbrack)
		e.store(holder, key, update(e.element(holder, key)))
	default:
		e.assign(target, none)
	}
}

func unwrapped(x syntax.Expr) syntax.Expr {
	for paren, ok := x.(*syntax.ParenExpr); ok; paren, ok = x.(*syntax.ParenExpr) {
		x = paren.X
	}
	return x
}

// inPlace is an operator such as +=, which changes a list or a dictionary and makes anything else anew.
func (e *evaluator) inPlace(op syntax.Token, old, operand value) value {
	changes := func(v value) bool {
		return op == syntax.PLUS && v.kind() == "list" || op == syntax.PIPE && v.kind() == "dict"
	}
	if !anyOf(old, changes) {
		return e.binary(op, old, operand)
	}
	return e.each(old, func(old value) value {
		if !changes(old) {
			return e.binary(op, old, operand)
		}
		if l, ok := old.(*list); ok {
			e.extend(l, e.items(operand))
			return l
		}
		return e.each(operand, func(operand value) value {
			if operand.kind() != "dict" {
				e.unknownOperation(op, old, operand)
			}
			e.update(old.(*table), operand)
			return old
		})
	})
}

// anyOf reports whether a value, or any of its options, passes a test.
func anyOf(v value, test func(value) bool) bool {
	if u, ok := v.(*union); ok {
		return slices.ContainsFunc(u.options, func(o item) bool { return test(o.value) })
	}
	return test(v)
}

func (e *evaluator) assign(target syntax.Expr, v value) {
	switch target := unwrapped(target).(type) {
	case *syntax.Ident:
		e.write(target, v)
	case *syntax.TupleExpr:
		e.unpack(target.List, v)
	case *syntax.ListExpr:
		e.unpack(target.List, v)
	case *syntax.IndexExpr:
		holder, key := e.eval(target.X), e.eval(target.Y)
		e.reach(target.Lbrack)
		e.store(holder, key, v)
	default:
		e.reach(syntax.Start(target))
		e.refuse("a field cannot be assigned; keep the value in a variable or a dictionary")
	}
}

func (e *evaluator) unpack(targets []syntax.Expr, v value) {
	for i, v := range e.exactly(len(targets), v) {
		e.assign(targets[i], v)
	}
}

// exactly is the items of a value that must have so many.
func (e *evaluator) exactly(n int, v value) []value {
	items := e.items(v)
	wrong := e.Not(e.Equal(e.length(items), e.Const(n)))
	e.failIf(wrong, allThere(items), "got %d values to unpack, want %d", len(items), n)
	values := make([]value, n)
	for i, it := range e.packed(items, n) {
		values[i] = it.value
	}
	if slices.Contains(values, nil) {
		e.die()
	}
	return values
}
