package script

import (
	"slices"

	"go.starlark.net/syntax"
)

// Starlark counts steps, but one step can take any amount of time or memory, as
// "x" * 900000000 does. So before a file is compiled for the stock interpreter,
// each such step is wrapped in a call that pays for it. The calls have names
// that no script can write, and change no value.
const meterPrefix = "$"

const (
	// meterOperator does a binary operation, and meterOperand pays for that of an assignment such as +=.
	meterOperator = meterPrefix + "operator"
	meterOperand  = meterPrefix + "operand"
	// meterWhole pays for going through all of a value, and meterMade for one that was just made.
	meterWhole = meterPrefix + "whole"
	meterMade  = meterPrefix + "made"
	// meterMethod makes a method pay for its calls.
	meterMethod = meterPrefix + "method"
)

func paying(name string, at syntax.Position, args ...syntax.Expr) syntax.Expr {
	return &syntax.CallExpr{Fn: &syntax.Ident{NamePos: at, Name: name}, Lparen: at, Args: args, Rparen: at}
}

func operator(op syntax.Token, at syntax.Position) syntax.Expr {
	return &syntax.Literal{Token: syntax.INT, TokenPos: at, Value: int64(op)}
}

func meterBlock(block []syntax.Stmt) (metered []syntax.Stmt) {
	for _, s := range block {
		switch s := s.(type) {
		case *syntax.AssignStmt:
			metered = append(metered, meterAssignment(s)...)
		case *syntax.DefStmt:
			meterArguments(s.Params)
			s.Body = meterBlock(s.Body)
		case *syntax.ExprStmt:
			s.X = meter(s.X)
		case *syntax.ForStmt:
			s.Vars, s.X, s.Body = meter(s.Vars), meter(s.X), meterBlock(s.Body)
		case *syntax.IfStmt:
			s.Cond, s.True, s.False = meter(s.Cond), meterBlock(s.True), meterBlock(s.False)
		case *syntax.ReturnStmt:
			s.Result = meter(s.Result)
		}
		metered = append(metered, s)
	}
	return metered
}

// meterAssignment returns the statements that must come first. The cost of
// a[i] += y depends on a[i], and a and i must not be evaluated twice to find it.
func meterAssignment(s *syntax.AssignStmt) (before []syntax.Stmt) {
	s.LHS, s.RHS = meter(s.LHS), meter(s.RHS)
	if s.Op == syntax.EQ {
		return nil
	}
	for paren, ok := s.LHS.(*syntax.ParenExpr); ok; paren, ok = s.LHS.(*syntax.ParenExpr) {
		s.LHS = paren.X
	}
	named := func(name string) *syntax.Ident { return &syntax.Ident{NamePos: s.OpPos, Name: name} }
	var old syntax.Expr
	switch target := s.LHS.(type) {
	case *syntax.Ident:
		old = named(target.Name)
	case *syntax.IndexExpr:
		const holder, key = "@holder", "@key"
		before = []syntax.Stmt{
			&syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: named(holder), RHS: target.X},
			&syntax.AssignStmt{OpPos: s.OpPos, Op: syntax.EQ, LHS: named(key), RHS: target.Y},
		}
		target.X, target.Y = named(holder), named(key)
		old = &syntax.IndexExpr{X: named(holder), Lbrack: target.Lbrack, Y: named(key), Rbrack: target.Rbrack}
	default:
		return nil
	}
	s.RHS = paying(meterOperand, s.OpPos, operator(s.Op-syntax.PLUS_EQ+syntax.PLUS, s.OpPos), old, s.RHS)
	return before
}

func meterAll(list []syntax.Expr) {
	for i, e := range list {
		list[i] = meter(e)
	}
}

// meterArguments serves for parameters too, in which *rest is a name and not a value.
func meterArguments(list []syntax.Expr) {
	for i, e := range list {
		switch e := e.(type) {
		case *syntax.BinaryExpr:
			if e.Op == syntax.EQ {
				e.Y = meter(e.Y)
				continue
			}
		case *syntax.UnaryExpr:
			if isSpread(e) {
				continue
			}
		}
		list[i] = meter(e)
	}
}

func isSpread(e *syntax.UnaryExpr) bool { return e.Op == syntax.STAR || e.Op == syntax.STARSTAR }

func meter(e syntax.Expr) syntax.Expr {
	switch e := e.(type) {
	case *syntax.BinaryExpr:
		if e.X, e.Y = meter(e.X), meter(e.Y); e.Op != syntax.AND && e.Op != syntax.OR {
			return paying(meterOperator, e.OpPos, operator(e.Op, e.OpPos), e.X, e.Y)
		}
	case *syntax.CallExpr:
		e.Fn = meter(e.Fn)
		meterArguments(e.Args)
		for _, arg := range e.Args {
			if spread, ok := arg.(*syntax.UnaryExpr); ok && isSpread(spread) {
				spread.X = paying(meterWhole, spread.OpPos, meter(spread.X))
			}
		}
	case *syntax.Comprehension:
		e.Body = meter(e.Body)
		for _, clause := range e.Clauses {
			switch clause := clause.(type) {
			case *syntax.ForClause:
				clause.Vars, clause.X = meter(clause.Vars), meter(clause.X)
			case *syntax.IfClause:
				clause.Cond = meter(clause.Cond)
			}
		}
		return paying(meterMade, e.Lbrack, e)
	case *syntax.CondExpr:
		e.Cond, e.True, e.False = meter(e.Cond), meter(e.True), meter(e.False)
	case *syntax.DictEntry:
		e.Key, e.Value = paying(meterWhole, e.Colon, meter(e.Key)), meter(e.Value)
	case *syntax.DictExpr:
		meterAll(e.List)
		return paying(meterMade, e.Lbrace, e)
	case *syntax.DotExpr:
		if e.X = meter(e.X); slices.Contains(methodNames(), e.Name.Name) {
			return paying(meterMethod, e.Dot, e)
		}
	case *syntax.IndexExpr:
		e.X, e.Y = meter(e.X), paying(meterWhole, e.Lbrack, meter(e.Y))
	case *syntax.LambdaExpr:
		meterArguments(e.Params)
		e.Body = meter(e.Body)
		return paying(meterMade, e.Lambda, e)
	case *syntax.ListExpr:
		meterAll(e.List)
	case *syntax.ParenExpr:
		e.X = meter(e.X)
	case *syntax.SliceExpr:
		e.X, e.Lo, e.Hi, e.Step = meter(e.X), meter(e.Lo), meter(e.Hi), meter(e.Step)
		return paying(meterMade, e.Lbrack, e)
	case *syntax.TupleExpr:
		meterAll(e.List)
	case *syntax.UnaryExpr:
		if e.X = meter(e.X); e.Op != syntax.NOT {
			return paying(meterMade, e.OpPos, e)
		}
	}
	return e
}
