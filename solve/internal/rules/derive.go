package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// Derive adds constraints that follow from the others and that a long search
// would keep finding out. They cost more to set up than an easy puzzle takes to solve.
func (b *Builder) Derive() {
	if !b.dives && !b.Rewind() || b.puzzle.Rows*b.puzzle.Columns > maxTallyCells {
		return
	}
	b.Implying()
	houses := b.Houses()
	if !b.dives {
		b.overlaps(houses)
	}
	if len(b.equations) > 0 {
		for _, q := range b.leftovers(houses) {
			b.post(q)
		}
		if b.dives {
			b.extremes(houses)
		}
	}
}

func without(cells, gone []variable) []variable {
	return slices.DeleteFunc(slices.Clone(cells), func(cell variable) bool { return slices.Contains(gone, cell) })
}

// open drops the cells that are fixed.
func (b *Builder) open(cells []variable) []variable {
	return slices.DeleteFunc(slices.Clone(cells), func(cell variable) bool { return b.Domain(cell).Single() })
}

// overlaps finds pointing pairs: two houses that share cells hold the same digits in the rest.
func (b *Builder) overlaps(houses [][]variable) {
	for i, house := range houses {
		for _, other := range houses[:i] {
			if rest := without(house, other); len(rest) > 0 && len(b.open(house))-len(b.open(rest)) > 1 {
				narrow.SameDigits(b.Engine, rest, without(other, house))
			}
		}
	}
}

// Longer, looser or further leftovers cost more than they find.
const (
	maxLeftoverCells = 12
	maxFreedom       = 13
	maxLeftovers     = 35
)

// leftovers finds innies and outies: it takes the clues out of areas that are
// made of houses, and keeps the tightest of the equations that are left.
func (b *Builder) leftovers(houses [][]variable) []equation {
	seen, visited := map[tally]bool{}, map[tally]bool{}
	var clues, wholes []tally
	for _, q := range b.equations {
		if t, ok := b.tallyOf(q); ok && !seen[t.upright()] {
			clues, seen[t.upright()] = append(clues, t), true
		}
	}
	for _, house := range houses {
		t, _ := b.tallyOf(equation{terms: termsOf(house, 1), total: sumOf(b.digits)})
		wholes, seen[t.upright()] = append(wholes, t), true
	}
	all := newParts(slices.Concat(clues, wholes), (b.puzzle.Rows*b.puzzle.Columns+63)/64)
	own := all
	own.tallies = clues
	type candidate struct {
		equation
		freedom float64
	}
	var found []candidate
	keep := func(t tally) {
		if size := t.size(); size > 0 && size <= maxLeftoverCells && !seen[t.upright()] {
			seen[t.upright()] = true
			q := t.equation()
			if freedom := b.freedom(q); freedom < maxFreedom {
				found = append(found, candidate{q, freedom})
			}
		} else if size == 0 && t.total != 0 {
			b.Refute()
		}
	}
	for _, area := range areas(wholes, b.digits.Count()) {
		inner := own.without(area)
		if inner != area {
			keep(inner)
		}
		if outer := own.shortened(inner); outer != area && !visited[outer.upright()] {
			visited[outer.upright()] = true
			keep(outer)
			keep(all.shortened(outer))
		}
	}
	slices.SortStableFunc(found, func(x, y candidate) int { return cmp.Compare(x.freedom, y.freedom) })
	var best []equation
	for _, c := range found[:min(len(found), maxLeftovers)] {
		best = append(best, c.equation)
	}
	return best
}

// areas lists sums of houses that do not overlap. Houses come in families of
// one size: rows, columns, regions. Of the first two it takes the runs, and of
// the others every subset, if there are few enough.
func areas(houses []tally, size int) []tally {
	var found []tally
	for start := 0; start < len(houses); start += size {
		family := houses[start:min(start+size, len(houses))]
		first := len(found)
		for i, house := range family {
			if start >= 2*size && size <= 9 {
				for _, area := range found[first:] {
					if !area.meets(&house) {
						area.add(&house)
						found = append(found, area)
					}
				}
				found = append(found, house)
				continue
			}
			var run tally
			for ; i < len(family) && !run.meets(&family[i]); i++ {
				run.add(&family[i])
				found = append(found, run)
			}
		}
	}
	return found
}

// freedom estimates the logarithm of the ways to satisfy an equation, taking its sum to be normal.
func (b *Builder) freedom(q equation) float64 {
	var ways, mean, variance float64
	for _, t := range q.terms {
		d := b.Domain(t.Var)
		count := float64(d.Count())
		middle := float64(sumOf(d)) / count
		for value := range d.Values {
			variance += (float64(value) - middle) * (float64(value) - middle) / count
		}
		ways, mean = ways+math.Log(count), mean+middle*float64(t.Factor)
	}
	off := float64(q.total) - mean
	return ways - off*off/(2*variance) - math.Log(2*math.Pi*variance)/2
}
