package script_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// byLinks makes the route r tell solutions apart, whichever way it runs.
const byLinks = `
links = layer("links", range(16), counts=True)
for c in cells:
    later = [other for other in touching(c) if (other.row, other.column) > (c.row, c.column)]
    require(links[c] == sum([int(r.joins(c, other)) * pow(2, i) for i, other in enumerate(later)]))
`

// walks counts the walks that go on from one by steps, visit no cell twice, and are wanted.
func walks(g model.Grid, walk []model.Cell, steps func(a, b model.Cell) bool, wanted func([]model.Cell) bool) (n int) {
	if wanted(walk) {
		n++
	}
	for _, c := range g.Cells() {
		if steps(walk[len(walk)-1], c) && !slices.Contains(walk, c) {
			n += walks(g, append(walk, c), steps, wanted)
		}
	}
	return n
}

// across counts the wanted walks from the first cell to the last.
func across(g model.Grid, steps func(a, b model.Cell) bool, wanted func([]model.Cell) bool) int {
	return walks(g, []model.Cell{{}}, steps, func(w []model.Cell) bool {
		return w[len(w)-1] == model.Cell{Row: g.Rows - 1, Column: g.Columns - 1} && wanted(w)
	})
}

// untouched is whether cells that meet are as close along the walk as they can be.
func untouched(walk []model.Cell, closed, corners bool) bool {
	for i, a := range walk {
		for j, b := range walk[:i] {
			gap, d := i-j, distance(a, b)
			if closed {
				gap = min(gap, len(walk)-gap)
			}
			if gap > d && (d == 1 || d == 2 && !corners) {
				return false
			}
		}
	}
	return true
}

func TestASnakeDoesNotTouchItself(t *testing.T) {
	g := bare(4, 4)
	for flag, corners := range map[string]bool{"False": false, "True": true} {
		want := walks(g, []model.Cell{{Row: 1, Column: 1}}, beside, func(w []model.Cell) bool { return untouched(w, false, corners) })
		wantSolutions(t, want, g, "r = snake(start=R2C2, touch_corners="+flag+")"+byLinks)
		want = walks(g, []model.Cell{{Row: 0, Column: 1}}, beside, func(w []model.Cell) bool {
			return len(w) > 2 && beside(w[0], w[len(w)-1]) && untouched(w, true, corners)
		})
		wantSolutions(t, want/2, g, "r = snake(closed=True, touch_corners="+flag+")\nrequire(r.has(R1C2))"+byLinks)
	}
}

func TestAMazeBarsWallsSpotsAndCrossings(t *testing.T) {
	g := bare(3, 3)
	wall := model.Mark{Shape: "wall", Cells: []model.Cell{{Row: 0, Column: 1}, {Row: 0, Column: 2}}}
	// Twice the middle of a step, which two crossing steps share.
	middle := func(a, b model.Cell) [2]int { return [2]int{a.Row + b.Row, a.Column + b.Column} }
	wallMiddle, wallEnd, spot := [2]int{0, 3}, [2]int{1, 3}, [2]int{3, 1}
	want := across(g, func(a, b model.Cell) bool { return beside(a, b) && middle(a, b) != wallMiddle }, func([]model.Cell) bool { return true })
	wantSolutions(t, want, g, "r = maze(start=R1C1, end=R3C3)"+byLinks, wall)
	want = across(g, func(a, b model.Cell) bool {
		return distance(a, b) <= 2 && !slices.Contains([][2]int{wallMiddle, wallEnd, spot}, middle(a, b))
	}, func(w []model.Cell) bool {
		middles := map[[2]int]bool{}
		for i := range w[1:] {
			middles[middle(w[i], w[i+1])] = true
		}
		return len(middles) == len(w)-1
	})
	wantSolutions(t, want, g, "r = maze(start=R1C1, end=R3C3, diagonal=True, spots=[blocks(2, 2)[2]])"+byLinks, wall)
}

func TestTurnsStraightsAndVisitsAreCounted(t *testing.T) {
	g := bare(3, 3)
	for question, answer := range map[string]func(w []model.Cell) int{
		"sum([turns(r, c) for c in cells])":         func(w []model.Cell) int { return len(w) - 2 - straights(w) },
		"sum([goes_straight(r, c) for c in cells])": straights,
		"visits(r, rows[1])": func(w []model.Cell) (n int) {
			for i := range w[1:] {
				if w[i].Row != 1 && w[i+1].Row == 1 {
					n++
				}
			}
			return n
		},
	} {
		want := across(g, func(a, b model.Cell) bool { return distance(a, b) <= 2 }, func(w []model.Cell) bool { return answer(w) == 2 })
		wantSolutions(t, want, g, fmt.Sprintf("r = path('p', R1C1, R3C3, moves=touching)\nrequire(%s == 2)", question)+byLinks)
	}
}

func straights(w []model.Cell) (n int) {
	for i := 2; i < len(w); i++ {
		if w[i].Row+w[i-2].Row == 2*w[i-1].Row && w[i].Column+w[i-2].Column == 2*w[i-1].Column {
			n++
		}
	}
	return n
}

func TestRoutesAreKeptApart(t *testing.T) {
	// The second path is one diagonal step, which the first would cross by going from R1C2 to R2C3.
	const source = `
r = path("first", R1C1, R2C3, moves=touching)
other = path("second", R2C2, R1C3, moves=lambda c: [R1C3] if c == R2C2 else [])
require(kept_apart([r, other]))`
	g := bare(3, 3)
	taken := []model.Cell{{Row: 1, Column: 1}, {Row: 0, Column: 2}}
	want := walks(g, []model.Cell{{}}, func(a, b model.Cell) bool { return distance(a, b) <= 2 && !slices.Contains(taken, b) },
		func(w []model.Cell) bool {
			return w[len(w)-1] == model.Cell{Row: 1, Column: 2} && w[len(w)-2] != model.Cell{Row: 0, Column: 1}
		})
	wantSolutions(t, want, g, source+byLinks)
}

func TestAlongListsTheRunsOfARoute(t *testing.T) {
	g := bare(3, 3)
	want := across(g, beside, func([]model.Cell) bool { return true })
	wantSolutions(t, want, g, `
r = path("p", R1C1, R3C3)
runs = along(r, 3)
require(len(runs) == len(r.cells) - 2 and all([r.place(b) == r.place(a) + 1 and r.leads(b, c) for a, b, c in runs]))`+byLinks)
	wantSolutions(t, 1, bare(2, 2), `
r = loop("l")
require(r.leads(R1C1, R1C2) and along(r, 3) == [[R1C1, R1C2, R2C2], [R1C2, R2C2, R2C1], [R2C1, R1C1, R1C2], [R2C2, R2C1, R1C1]])`)
}

func TestAValueIsCarriedAlongARoute(t *testing.T) {
	g := bare(3, 3)
	// The options cap the running total at 14.
	want := across(g, beside, func(w []model.Cell) bool {
		total := 1
		for _, c := range w {
			total += c.Row + 1
		}
		return total <= 14
	})
	for backwards, ends := range map[string]string{"False": "R1C1] == 2", "True": "R3C3] == 4"} {
		wantSolutions(t, want, g, `
r = path("p", R1C1, R3C3)
total = carried(r, range(15), lambda total, c: total + c.row, first=1, backwards=`+backwards+`)
require(total[`+ends+` and all([r.has(c) or total[c] == 0 for c in cells]))`+byLinks)
	}
	// Of the loops in 3x3, a count by threes comes round only on the four of six cells.
	wantSolutions(t, 4, g, "r = loop('l')\ncarried(r, range(3), lambda n, c: (n + 1) % 3)"+byLinks)
}
