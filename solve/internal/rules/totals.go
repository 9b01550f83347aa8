package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// amount is what some cells add up to: terms and a constant, between two bounds.
type amount struct {
	terms       []narrow.Term
	constant    int
	least, most int
}

// variable is the one that holds the amount, which it has if it is small enough.
func (a amount) variable() (variable, bool) {
	if len(a.terms) != 1 || a.terms[0].Factor != 1 || a.constant != 0 {
		return 0, false
	}
	return a.terms[0].Var, true
}

// amountOf counts each cell as often as it is listed.
func (b *Builder) amountOf(cells []model.Cell) amount {
	q := b.reduced(equation{terms: termsOf(b.path(cells), 1)})
	a := amount{terms: b.pieced(b.grouped(q.terms)), constant: -q.total, least: -q.total, most: -q.total}
	for _, t := range a.terms {
		a.least, a.most = a.least+t.Factor*b.Domain(t.Var).Min(), a.most+t.Factor*b.Domain(t.Var).Max()
	}
	if _, has := a.variable(); has || a.most >= engine.Width || !b.roomy() {
		return a
	}
	v := b.NewVar(engine.Span(a.least, a.most))
	b.postTerms(append(a.terms, narrow.Term{Var: v, Factor: -1}), q.total)
	return amount{terms: []narrow.Term{{Var: v, Factor: 1}}, least: a.least, most: a.most}
}

// equality is the equation that would make two amounts equal, with x on the positive side.
func (b *Builder) equality(x, y amount) equation {
	q := equation{terms: slices.Clone(x.terms), total: y.constant - x.constant}
	for _, t := range y.terms {
		q.terms = append(q.terms, narrow.Term{Var: t.Var, Factor: -t.Factor})
	}
	return b.reduced(q)
}

func (b *Builder) risingSums(c model.Clue) {
	var before amount
	for i, group := range c.Groups {
		a := b.amountOf(group)
		if q := b.equality(before, a); i > 0 && len(q.terms) == 0 {
			b.demand(q.total > 0)
		} else if i > 0 {
			narrow.AtMost(b.Engine, q.terms, q.total-1)
		}
		before = a
	}
}

// endsMake states a line whose inner cells add up to a number that its ends make, taken in either order.
func endsMake(number func(x, y int) int) func(*Builder, model.Clue) {
	return func(b *Builder, c model.Clue) {
		last := len(c.Cells) - 1
		if last < 2 {
			return
		}
		inner, ends := c.Cells[1:last], []variable{b.at(c.Cells[0]), b.at(c.Cells[last])}
		most, differ := number(b.puzzle.High, b.puzzle.High), 0
		if b.Differs(ends[0], ends[1]) {
			differ = 1
		}
		// The automaton adds up so many values, and then reads the ends.
		adding := func(values int) narrow.Automaton {
			return narrow.Automaton{Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
				switch {
				case place < values:
					return narrow.State{s[0] + d}, s[0]+d <= most
				case place == values:
					return narrow.State{s[0], d}, true
				}
				return s, (number(s[1], d) == s[0] || number(d, s[1]) == s[0]) && (differ == 0 || d != s[1])
			}}
		}
		if total, has := b.amountOf(inner).variable(); has {
			adding(1).Unroll([]mask{b.Domain(total), b.digits, b.digits}).Post(b.Engine, append([]variable{total}, ends...))
		} else {
			b.follow(append(b.path(inner), ends...), c.Kind, 0, differ, adding(len(inner)))
		}
	}
}
