package filter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

func digitAt(cell variable) int { return int(cell/side+cell%side)%side + 1 }

// filled is an engine whose cells hold a Latin square.
func filled() *engine.Engine { return latin(func(variable) mask { return 0 }) }

// latin is an engine whose cells may hold their digits of a Latin square, or some others.
func latin(others func(cell variable) mask) *engine.Engine {
	e := engine.New(cells, engine.Span(1, side))
	for i := range variable(side) {
		var row, column []variable
		for j := range variable(side) {
			row, column = append(row, i*side+j), append(column, j*side+i)
			e.Restrict(i*side+j, engine.Bit(digitAt(i*side+j))|others(i*side+j))
		}
		e.Distinct(row)
		e.Distinct(column)
	}
	return e
}

// copied reports whether the compasses all get a dot with these headings, and no edge gets two.
func copied(compasses []Compass, headings []int, given []Dot) bool {
	// An edge is named by the sum of its two cells, and its direction.
	var sorts [2 * cells][2]mask
	edges := func(cell variable) [4]*mask {
		return [4]*mask{&sorts[2*cell-side][1], &sorts[2*cell+1][0], &sorts[2*cell+side][1], &sorts[2*cell-1][0]}
	}
	for _, dot := range given {
		if dot.South {
			*edges(dot.Cell)[2] |= 1 << dot.Sort
		} else {
			*edges(dot.Cell)[1] |= 1 << dot.Sort
		}
	}
	for before := [len(sorts)][2]mask{}; before != sorts; {
		before = sorts
		for i, c := range compasses {
			for s, there := range edges(c.Aims[headings[i]].Target) {
				*there |= *edges(c.Cell)[s]
				*edges(c.Cell)[s] = *there
			}
		}
	}
	return !slices.ContainsFunc(compasses, func(c Compass) bool {
		own := edges(c.Cell)
		return *own[0]|*own[1]|*own[2]|*own[3] == 0 || slices.ContainsFunc(own[:], func(m *mask) bool { return !m.Single() })
	})
}

// Real puzzles seldom crowd compasses that have several aims open, which is
// where the filter is subtle. Here the digits are fixed and suit any dot.
func TestCompassesAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var anything [top + 1]mask
	for digit := range anything {
		anything[digit] = full
	}
	inner := func(n int) variable { return variable((1+n/4)*side + 1 + n%4) }
	possible := 0
	const rounds, area, count, aims = 3000, 16, 4, 2
	for round := range rounds {
		e := filled()
		places := r.Perm(area)
		given := []Dot{{Cell: inner(r.IntN(area)), South: true}, {Cell: inner(r.IntN(area)), Sort: round % 2}}[:1+round%4/2]
		compasses := make([]Compass, count)
		for i := range compasses {
			c := Compass{Cell: inner(places[i]), Heading: e.NewChoice(engine.Below(aims))}
			for heading := range uint8(aims) {
				target := places[(i+1+r.IntN(area-1))%area]
				c.Aims = append(c.Aims, Aim{heading, uint8(digitAt(c.Cell)), inner(target)})
			}
			compasses[i] = c
		}
		Compasses(e, compasses, given, [][top + 1]mask{anything, anything})
		diver := engine.NewDiver(e)
		found := false
		for choice := range 1 << count {
			headings := []int{choice & 1, choice >> 1 & 1, choice >> 2 & 1, choice >> 3}
			if !copied(compasses, headings, given) {
				continue
			}
			found = true
			for i, c := range compasses {
				if e.Refuted() || !e.Domain(c.Heading).Has(headings[i]) {
					t.Fatalf("round %d: the headings %v are lost", round, headings)
				}
			}
		}
		if solved := diver.Search(nil, engine.Forever) == engine.Solved; solved != found {
			t.Fatalf("round %d: solved is %v, but brute force says %v", round, solved, found)
		} else if solved {
			possible++
		}
		diver.Release()
		e.Release()
	}
	if possible < rounds/10 || possible > rounds*9/10 {
		t.Errorf("%d of %d rounds had a solution, which tests little", possible, rounds)
	}
}
