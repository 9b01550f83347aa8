package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// maxVars leaves room for the variables that the built-in rules add later.
const maxVars = 38_000

// coding says which value of a variable stands for each of some numbers, which
// rise. It is the number itself if it can be, so that a digit is as in a cell; else
// the number less the first; and else, for scattered numbers, their index.
type coding []int

func (c coding) even() bool { return c[len(c)-1]-c[0] < engine.Width }

func (c coding) offset() int {
	if c[0] >= 0 && c[len(c)-1] < engine.Width {
		return 0
	}
	return c[0]
}

func (c coding) code(i int) int {
	if c.even() {
		return c[i] - c.offset()
	}
	return i
}

// bit is the value that stands for a number, or none.
func (c coding) bit(number int) mask {
	if i, found := slices.BinarySearch(c, number); found {
		return engine.Bit(c.code(i))
	}
	return 0
}

// where is the values whose indexes pass a test.
func (c coding) where(test func(i int) bool) (values mask) {
	for i := range c {
		if test(i) {
			values |= engine.Bit(c.code(i))
		}
	}
	return values
}

func (c coding) all() mask { return c.where(func(int) bool { return true }) }

func (p *Poster) coding(n node) coding { return p.Values(n) }

// narrow reports whether a node has few enough values for a variable.
func (p *Poster) narrow(n node) bool {
	values := p.Values(n)
	return values != nil && len(values) <= engine.Width
}

// viewable reports whether a node can be read off one variable.
func (p *Poster) viewable(n node) bool { return p.narrow(p.Base(n)) || p.narrow(n) }

// holder is the node whose variable another, which must be viewable, is read off.
func (p *Poster) holder(n node) node {
	if p.narrow(p.Base(n)) {
		return p.Base(n)
	}
	return n
}

// entry is a node's value when its holder has the ith of its own.
func (p *Poster) entry(n node, i int) int {
	if p.holder(n) == n {
		return p.Values(n)[i]
	}
	return p.At(n, i)
}

func (p *Poster) newVar(values mask) engine.Var {
	if p.Spend(8 + values.Max()); p.e.Vars() > maxVars {
		panic(expr.ErrTooMany)
	}
	v := p.e.NewVar(values)
	p.e.PassOver()
	return v
}

func (p *Poster) hasVariable(n node) bool { return int(n) < len(p.vars) && p.vars[n] != 0 }

// variable is that of a narrow node itself, in its coding. A new one is tied to what the node depends on.
func (p *Poster) variable(n node) engine.Var {
	t := p.Term(n)
	if p.isCell(n) {
		return engine.Var(t.Nums[0])
	}
	if p.hasVariable(n) {
		return engine.Var(p.vars[n] - 1)
	}
	v := p.newVar(p.coding(n).all())
	p.vars = append(p.vars, make([]int32, max(0, p.Len()-len(p.vars)))...)
	if p.vars[n] = int32(v) + 1; t.Op == expr.Unknown {
		p.e.Choose(v)
	} else if t.Op != expr.Const {
		p.define(n, v)
	}
	return v
}

func (p *Poster) variables(nodes []node) []engine.Var {
	vars := make([]engine.Var, len(nodes))
	for i, n := range nodes {
		vars[i] = p.variable(n)
	}
	return vars
}

// view gives a variable, and the number that a viewable node is at each of its values.
func (p *Poster) view(n node) (engine.Var, []int) {
	c := p.coding(p.holder(n))
	numbers := make([]int, c.code(len(c)-1)+1)
	// The gaps are filled so that numbers which rise still do.
	for value, i := 0, 0; value < len(numbers); value++ {
		if c.code(i) < value {
			i++
		}
		numbers[value] = p.entry(n, i)
	}
	return p.variable(p.holder(n)), numbers
}

// valueIn is the value of a node that has been viewed, in an engine that holds a solution.
func (p *Poster) valueIn(e *engine.Engine, n node) int {
	c, value := p.coding(p.holder(n)), e.Domain(p.variable(p.holder(n))).Min()
	for i := range c {
		if c.code(i) == value {
			return p.entry(n, i)
		}
	}
	return 0
}

// always is a literal that holds.
func (p *Poster) always() literal {
	if p.truth == 0 {
		p.truth = engine.In(p.newVar(engine.Bit(1)), engine.Bit(1))
	}
	return p.truth
}

// literal is a truth value as the engine has it.
func (p *Poster) literal(n node) literal {
	switch n {
	case expr.True:
		return p.always()
	case expr.False:
		return p.always().Not()
	}
	return engine.In(p.variable(p.holder(n)), p.coding(p.holder(n)).where(func(i int) bool { return p.entry(n, i) == 1 }))
}

func (p *Poster) literals(nodes []node) []literal {
	literals := make([]literal, len(nodes))
	for i, n := range nodes {
		literals[i] = p.literal(n)
	}
	return literals
}

// clause demands that one of the literals holds.
func (p *Poster) clause(unless []literal, more ...literal) {
	p.Spend(6 + len(unless) + len(more))
	p.e.Clause(slices.Concat(unless, more)...)
}

// condition is a literal that holds just when none of some others does.
func (p *Poster) condition(unless []literal) literal {
	switch len(unless) {
	case 0:
		return p.always()
	case 1:
		return unless[0].Not()
	}
	none := engine.In(p.newVar(engine.Below(2)), engine.Bit(1))
	p.clause(unless, none)
	for _, l := range unless {
		p.clause(nil, none.Not(), l.Not())
	}
	return none
}
