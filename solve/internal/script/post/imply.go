package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/connect"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// opaque reports whether a node is an unknown, or is known only through a propagator of its own.
func opaque(t *expr.Term) bool {
	return t.Op == expr.Unknown || t.Op == expr.Distinct || t.Op == expr.Connected || t.Op == expr.Same || t.Op == expr.Size
}

// plain reports whether a truth value is a literal at no further cost.
func (p *Poster) plain(n node) bool {
	base := p.Term(p.Base(n))
	return p.hasVariable(p.holder(n)) || base.Op == expr.Const || opaque(base) && p.narrow(p.Base(n))
}

// imply demands that a truth value holds unless one of some literals does.
func (p *Poster) imply(unless []literal, n node) {
	switch t, base := p.Term(n), p.Term(p.Base(n)); {
	case n == expr.True:
	case t.Op == expr.All:
		if len(unless) > 2 {
			unless = []literal{p.condition(unless).Not()}
		}
		for _, part := range t.Args {
			p.imply(unless, part)
		}
	case t.Op == expr.Connected:
		network, condition := p.network(t), p.condition(unless)
		if p.last = append(p.last, func() { connect.OnePiece(p.e, network, condition) }); len(unless) == 0 {
			p.pieces = append(p.pieces, n)
		}
	case t.Op == expr.Distinct:
		p.distinct(unless, n)
	case p.plain(n):
		p.clause(unless, p.literal(n))
	case base.Op == expr.All:
		p.implyAny(unless, n)
	default:
		p.implyTest(unless, n)
	}
}

// implyAny states the opposite of All. Of its alternatives, only the largest needs no variable.
func (p *Poster) implyAny(unless []literal, n node) {
	if c := p.cone(n, false); c.tangled && p.diagram(unless, c, nil, modest) {
		return
	}
	denied := p.Term(p.Base(n)).Args
	main := -1
	for i, part := range denied {
		if op := p.Term(p.Base(part)).Op; !p.plain(part) || !p.hasVariable(p.holder(part)) && (op == expr.Distinct || op == expr.Connected) {
			main = i
		}
	}
	unless = slices.Clip(unless)
	for i, part := range denied {
		if i != main {
			unless = append(unless, p.literal(part).Not())
		}
	}
	if main < 0 {
		p.clause(unless)
	} else {
		p.imply(unless, p.Not(denied[main]))
	}
}

// implyTest states a comparison or the like.
func (p *Poster) implyTest(unless []literal, n node) {
	whole := p.cone(n, false)
	if p.suits(whole) && p.diagram(unless, whole, nil, modest) {
		return
	}
	r, isRange := p.asRange(n)
	parts := p.cone(n, true)
	// Two totals that are compared may well be compared with others too, so each gets a variable.
	if len(parts.leaves) <= 2 && (!isRange || len(unless) > 0 || r.outside) && !p.isCount(r, isRange) && p.diagram(unless, parts, nil, modest) {
		return
	}
	if isRange && p.bound(unless, r) || p.implyRuns(unless, n) {
		return
	}
	if !p.diagram(unless, whole, nil, generous) && !p.diagram(unless, parts, nil, generous) {
		p.clause(unless, p.literal(n))
	}
}

// suits reports whether a diagram of the whole is likely to beat taking it apart.
func (p *Poster) suits(c cone) bool {
	return c.tangled || len(c.leaves) <= 2 || c.switches || !c.linear
}

// define ties a new variable to the node that it is for.
func (p *Poster) define(n node, v engine.Var) {
	t, holds := p.Term(n), engine.In(v, engine.Bit(1))
	switch t.Op {
	case expr.Same, expr.Size:
		p.ask(t, v)
		return
	case expr.Connected:
		network := p.network(t)
		p.last = append(p.last, func() {
			connect.OnePiece(p.e, network, holds)
			connect.SeveralPieces(p.e, network, holds.Not())
		})
		return
	case expr.Distinct:
		spelt := p.literal(p.spelt(n))
		p.clause(nil, holds.Not(), spelt)
		p.clause(nil, holds, spelt.Not())
		return
	}
	whole := p.cone(n, false)
	if t.Op == expr.All && !whole.tangled || !p.suits(whole) || !p.defineBy(whole, v, modest) {
		p.defineByParts(n, v, whole)
	}
}

// defineBy ties a variable to the leaves of a cone. A test of two is better as clauses each way than as a table of three.
func (p *Poster) defineBy(c cone, v engine.Var, limit effort) bool {
	if len(c.leaves) == 2 && !c.switches && slices.Equal(p.Values(c.root()), []int{0, 1}) && p.Term(c.root()).Op != expr.Sum {
		f := p.formOf(c, false, limit)
		if f != nil {
			holds, vars := engine.In(v, engine.Bit(1)), p.variables(c.leaves)
			p.supports([]literal{holds.Not()}, vars, f.rows, f.domains)
			p.supports([]literal{holds}, vars, f.opposite(), f.domains)
		}
		return f != nil
	}
	return p.diagram(nil, c, &v, limit)
}

func (p *Poster) defineByParts(n node, v engine.Var, whole cone) {
	t, holds := p.Term(n), engine.In(v, engine.Bit(1))
	parts := p.cone(n, true)
	switch r, isRange := p.asRange(n); {
	case t.Op == expr.All:
		var denied []literal
		for _, part := range p.literals(t.Args) {
			p.clause(nil, holds.Not(), part)
			denied = append(denied, part.Not())
		}
		p.clause(denied, holds)
	case t.Op == expr.Cases && p.cases(n, v):
	case t.Op == expr.Sum && p.total(n, v):
	case len(parts.leaves) <= 2 && p.defineBy(parts, v, generous):
	case isRange && p.boundExactly(r, holds), p.defineRuns(n, v):
	case p.defineBy(whole, v, generous), p.defineBy(parts, v, generous):
	default:
		p.compute(n, v)
	}
}

// cases reports false if a value has no variable to be read off.
func (p *Poster) cases(n node, v engine.Var) bool {
	args := p.Term(n).Args
	conditions, values := unzip(args)
	conditions, values = append(conditions, p.Not(p.Any(conditions...))), append(values, args[len(args)-1])
	if slices.ContainsFunc(values, func(value node) bool { return !p.viewable(value) }) {
		return false
	}
	var all []narrow.Case
	for i, value := range values {
		if conditions[i] == expr.False {
			continue
		}
		source, numbers := p.view(value)
		c := narrow.Case{When: p.literal(conditions[i]), Var: source}
		for _, number := range numbers {
			c.Gives = append(c.Gives, p.coding(n).bit(number))
		}
		p.Spend(len(numbers) + 8)
		all = append(all, c)
	}
	narrow.Cases(p.e, v, all)
	return true
}
