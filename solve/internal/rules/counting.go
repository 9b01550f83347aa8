package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// countingCircles counts each digit by rows, by columns and by regions, since
// the arguments that solve these puzzles are about how many houses are left.
func (b *Builder) countingCircles(c model.Clue) {
	circles := b.set(c.Cells)
	for _, cell := range circles {
		b.Restrict(cell, ^engine.Bit(0))
	}
	digits := b.digits &^ engine.Bit(0)
	if len(circles) == 0 || digits == 0 || len(circles) > sumOf(digits) {
		b.demand(len(circles) == 0)
		return
	}
	var used []narrow.Term
	for d := range digits.Values {
		v := b.NewVar(engine.Below(2))
		b.Favour(v, 20)
		used = append(used, narrow.Term{Var: v, Factor: d})
	}
	narrow.Linear(b.Engine, used, len(circles))
	houses := b.puzzle.Houses()
	lines := len(houses) - len(b.puzzle.Regions)
	if rows := b.puzzle.Rows; lines > 0 {
		b.countBy(houses[:rows], circles, used)
		b.countBy(houses[rows:lines], circles, used)
	}
	b.countBy(houses[lines:], circles, used)
}

// countBy makes each digit in use occur in the circles of as many of the houses.
func (b *Builder) countBy(houses [][]model.Cell, circles []variable, used []narrow.Term) {
	counts := make([][]narrow.Term, len(used))
	count := func(inside, outside []variable, whole bool) {
		var held []narrow.Term
		for i, digit := range used {
			v := b.holdsDigit(inside, outside, whole, digit.Factor)
			counts[i], held = append(counts[i], narrow.Term{Var: v, Factor: 1}), append(held, narrow.Term{Var: v, Factor: 1})
		}
		narrow.Linear(b.Engine, held, len(inside))
	}
	left := slices.Clone(circles)
	for _, house := range houses {
		var inside, outside []variable
		for _, cell := range b.set(house) {
			if at := slices.Index(left, cell); at >= 0 {
				inside, left = append(inside, cell), slices.Delete(left, at, at+1)
			} else {
				outside = append(outside, cell)
			}
		}
		if len(inside) > 0 {
			count(inside, outside, len(house) == b.digits.Count())
		}
	}
	for i := range left {
		count(left[i:i+1], nil, false)
	}
	for i, digit := range used {
		narrow.Linear(b.Engine, append(counts[i], narrow.Term{Var: digit.Var, Factor: -digit.Factor}), 0)
	}
}

// holdsDigit is a variable that is 1 if a digit is in some cells of a group
// with no repeats, and 0 if not. A whole group has every digit.
func (b *Builder) holdsDigit(inside, outside []variable, whole bool, digit int) variable {
	v := b.NewVar(engine.Below(2))
	for answer, cells := range [2][]variable{outside, inside} {
		places := []engine.Literal{is(v, answer).Not()}
		for _, cell := range cells {
			b.Clause(is(cell, digit).Not(), is(v, answer))
			places = append(places, is(cell, digit))
		}
		if answer == 1 || whole {
			b.Clause(places...)
		}
	}
	return v
}

// distinctCount counts the digits that are in use.
func (b *Builder) distinctCount(c model.Clue) {
	cells := b.set(c.Cells)
	switch {
	case c.Blank:
		return
	case c.Value == len(cells):
		b.Distinct(cells)
		return
	case c.Value < 1 || c.Value > len(cells):
		b.Refute()
		return
	}
	cliques := b.cliques(cells)
	b.demand(len(cliques[0]) <= c.Value)
	var used []narrow.Term
	for d := range b.digits.Values {
		v := b.holdsDigit(cells, nil, false, d)
		used = append(used, narrow.Term{Var: v, Factor: 1})
		// So many cells that differ hold every digit in use.
		for _, clique := range cliques {
			if len(clique) == c.Value {
				places := []engine.Literal{is(v, 0)}
				for _, cell := range clique {
					places = append(places, is(cell, d))
				}
				b.Clause(places...)
			}
		}
	}
	narrow.Linear(b.Engine, used, c.Value)
	narrow.Variety(b.Engine, cells, c.Value)
}
