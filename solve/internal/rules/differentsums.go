package rules

import (
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// differentSums lists the totals that the groups can have on a scale, and
// gives each group a place there. If they are too many for a variable, a group
// that may total more than the scale holds is compared with each other one.
func (b *Builder) differentSums(c model.Clue) {
	if len(c.Groups) < 2 {
		return
	}
	amounts, totals, all := make([]amount, len(c.Groups)), make([][]int, len(c.Groups)), map[int]bool{}
	for i, group := range c.Groups {
		amounts[i] = b.amountOf(group)
		totals[i] = b.possibleTotals(group, amounts[i])
		for _, total := range totals[i] {
			all[total] = true
		}
	}
	scale := slices.Sorted(maps.Keys(all))
	scale = scale[:min(len(scale), engine.Width)]
	var placed, beyond []amount
	var places []variable
	for i, a := range amounts {
		if len(totals[i]) == 0 || len(places) > len(scale) {
			b.Refute()
			return
		}
		if slices.Max(totals[i]) > slices.Max(scale) {
			beyond = append(beyond, a)
		} else {
			placed, places = append(placed, a), append(places, b.placeOf(a, totals[i], scale))
		}
	}
	if len(places) > 1 {
		narrow.AllDifferent(b.Engine, places)
	}
	for _, a := range beyond {
		if b.unlike(a, placed); b.tooLarge {
			return
		}
		placed = append(placed, a)
	}
	if len(beyond) == 0 && len(places) <= len(scale) {
		b.shareOut(c.Groups, places, scale)
	}
}

// possibleTotals heeds a cage on the same cells that lists its totals.
func (b *Builder) possibleTotals(group []model.Cell, a amount) (totals []int) {
	if b.listedTotals == nil {
		b.listedTotals = map[string][]int{}
		for _, c := range b.puzzle.Clues {
			if c.Kind == model.TotalsCage && !c.Loose {
				b.listedTotals[keyOf(b.set(c.Cells))] = slices.Sorted(slices.Values(c.Digits))
			}
		}
	}
	listed, limited := b.listedTotals[keyOf(slices.Sorted(slices.Values(b.path(group))))]
	for total := a.least; total <= a.most; total++ {
		if _, found := slices.BinarySearch(listed, total); found || !limited {
			totals = append(totals, total)
		}
	}
	return totals
}

// placeOf is a variable for the place of an amount on a scale, which has all its possible totals.
func (b *Builder) placeOf(a amount, totals, scale []int) variable {
	var places mask
	for _, total := range totals {
		places |= engine.Bit(slices.Index(scale, total))
	}
	place := b.NewVar(places)
	if v, has := a.variable(); has {
		b.Relate(v, place, b.NewRelation(b.Domain(v), places, func(total, at int) bool { return scale[at] == total }))
		return place
	}
	var vars []variable
	var domains []mask
	for _, t := range a.terms {
		vars, domains = append(vars, t.Var), append(domains, b.Domain(t.Var))
	}
	narrow.Automaton{
		Starts: []narrow.State{{a.constant}},
		Next: func(term int, s narrow.State, value int) (narrow.State, bool) {
			if term == len(a.terms) {
				return s, s[0] == scale[value]
			}
			return narrow.State{s[0] + a.terms[term].Factor*value}, true
		},
	}.Unroll(append(domains, places)).Post(b.Engine, append(vars, place))
	return place
}

// maxComparedTerms bounds the memory for totals that are compared two at a time.
const maxComparedTerms = 200_000

// unlike makes an amount differ from each of some others.
func (b *Builder) unlike(x amount, others []amount) {
	for _, y := range others {
		if b.compared += 1 + len(x.terms) + len(y.terms); b.compared > maxComparedTerms {
			b.tooLarge = true
			return
		}
		if x.least > y.most || y.least > x.most {
			continue
		}
		if q := b.equality(x, y); len(q.terms) == 0 {
			b.demand(q.total != 0)
		} else {
			narrow.Unequal(b.Engine, q.terms, q.total)
		}
	}
}

// shareOut serves groups that cover most of the grid, and no cell twice: the
// totals in use and the cells left over then add up to what the whole grid does.
func (b *Builder) shareOut(groups [][]model.Cell, places []variable, scale []int) {
	p, caged := b.puzzle, slices.Concat(groups...)
	covered := b.set(caged)
	if p.FreeLines || p.Columns != b.digits.Count() || 2*len(covered) < p.Rows*p.Columns || len(covered) < len(caged) {
		return
	}
	rest := b.amountOf(slices.DeleteFunc(p.Cells(), func(cell model.Cell) bool { return slices.Contains(covered, b.at(cell)) }))
	used := make([]variable, len(scale))
	for at := range scale {
		used[at] = b.holdsDigit(places, nil, false, at)
		b.Favour(used[at], 5)
	}
	n := len(places)
	narrow.Linear(b.Engine, termsOf(used, 1), n)
	// Measured from the greatest of the n least totals, the terms are least just when those are in use. So too for the n greatest.
	for _, origin := range [2]int{scale[n-1], scale[len(scale)-n]} {
		terms := slices.Clone(rest.terms)
		for at, total := range scale {
			if total != origin {
				terms = append(terms, narrow.Term{Var: used[at], Factor: total - origin})
			}
		}
		narrow.Linear(b.Engine, terms, p.Rows*sumOf(b.digits)-rest.constant-n*origin)
	}
}
