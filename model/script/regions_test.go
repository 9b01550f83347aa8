package script_test

import (
	"context"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve"
)

// bare is a grid with one digit and no houses, so that only what a script adds can vary.
func bare(rows, columns int) model.Grid {
	return model.Grid{Rows: rows, Columns: columns, Low: 1, High: 1, FreeLines: true}
}

func wantSolutions(t *testing.T, want int, g model.Grid, source string, marks ...model.Mark) {
	t.Helper()
	s, err := script.Load("rule.star", source, g, marks)
	if err != nil {
		t.Fatal(err)
	}
	got, err := solve.Count(context.Background(), &model.Puzzle{Grid: g, Scripts: []model.Script{s}}, solve.Options{Limit: want + 1})
	if err != nil || got.Count != want || want == 0 {
		t.Errorf("%s\ngot %d solutions, %v; want %d", source, got.Count, err, want)
	}
}

// byBorders makes the regions r tell solutions apart.
const byBorders = `
borders = layer("borders", range(4), counts=True)
for c in cells:
    require(borders[c] == 2 * int(r.same(c, cell(c.row + 1, c.column))) + int(r.same(c, cell(c.row, c.column + 1))))
`

type region = []model.Cell

func beside(a, b model.Cell) bool { return distance(a, b) == 1 }

// distance is squared.
func distance(a, b model.Cell) int {
	return (a.Row-b.Row)*(a.Row-b.Row) + (a.Column-b.Column)*(a.Column-b.Column)
}

func inOnePiece(r region) bool {
	reached := region{r[0]}
	for i := 0; i < len(reached); i++ {
		for _, c := range r {
			if beside(reached[i], c) && !slices.Contains(reached, c) {
				reached = append(reached, c)
			}
		}
	}
	return len(reached) == len(r)
}

// divisions lists every way to share out some cells among connected regions that each fit.
func divisions(cells region, fits func(region) bool) (all [][]region) {
	if len(cells) == 0 {
		return [][]region{nil}
	}
	for taken := 1; taken < 1<<len(cells); taken += 2 {
		var first, rest region
		for i, c := range cells {
			if taken>>i&1 == 1 {
				first = append(first, c)
			} else {
				rest = append(rest, c)
			}
		}
		if fits(first) && inOnePiece(first) {
			for _, others := range divisions(rest, fits) {
				all = append(all, append(others, first))
			}
		}
	}
	return all
}

func symmetric(r, centre region) bool {
	for _, c := range slices.Concat(r, centre) {
		twin := model.Cell{Row: centre[0].Row + centre[len(centre)-1].Row - c.Row, Column: centre[0].Column + centre[len(centre)-1].Column - c.Column}
		if !slices.Contains(r, twin) {
			return false
		}
	}
	return true
}

func TestChaosConstructionFindsEveryDivision(t *testing.T) {
	digits := [][]int{{1, 2, 3, 4}, {2, 4, 1, 3}, {3, 1, 4, 2}, {4, 3, 2, 1}}
	g := model.NewGrid(4)
	want := divisions(g.Cells(), func(r region) bool {
		seen := 0
		for _, c := range r {
			seen |= 1 << digits[c.Row][c.Column]
		}
		return len(r) == 4 && seen == 0b11110
	})
	wantSolutions(t, len(want), g, "r = chaos_construction()\nrequire(digits(cells) == [1, 2, 3, 4, 2, 4, 1, 3, 3, 1, 4, 2, 4, 3, 2, 1])"+byBorders)
	// Three dominoes fill 2x3 in three ways. Each holds a 1 and a 2, in either order.
	wantSolutions(t, 3*2*2*2, model.Grid{Rows: 2, Columns: 3, Low: 1, High: 2, FreeLines: true}, "r = chaos_construction(size=2)"+byBorders)
}

func TestDeconstructionPlacesBoxes(t *testing.T) {
	// Two flat dominoes need different rows. Side by side in the same columns they differ in order;
	// shifted, they share one column, which rules out two of the four orders.
	wantSolutions(t, 2*2+2*2, bare(2, 3), "r = deconstruction(height=1, width=2)"+byBorders)
	wantSolutions(t, 4*24, bare(3, 3), `
r = deconstruction(height=2, width=2, boxes=1)
for c in cells:
    if len(r.of(c)) != (4 if digit[c] else 1):
        require(False)`)
}

func TestFillominoKeepsEqualSizesApart(t *testing.T) {
	g, want := bare(3, 3), 0
	for _, division := range divisions(g.Cells(), func(r region) bool { return len(r) <= 5 }) {
		apart := true
		for i, a := range division {
			for _, b := range division[:i] {
				apart = apart && (len(a) != len(b) || !inOnePiece(slices.Concat(a, b)))
			}
		}
		if apart {
			want++
		}
	}
	wantSolutions(t, want, g, "fillomino(layer('size', range(1, 6), counts=True))")
	g.High, g.FreeLines = 5, false
	wantSolutions(t, want, g, "fillomino()")
}

func TestRectanglesFindsEveryDivision(t *testing.T) {
	g := bare(3, 3)
	want := divisions(g.Cells(), func(r region) bool {
		rows, columns := map[int]bool{}, map[int]bool{}
		for _, c := range r {
			rows[c.Row], columns[c.Column] = true, true
		}
		return len(rows)*len(columns) == len(r)
	})
	wantSolutions(t, len(want), g, "r = rectangles()"+byBorders)
}

func TestAGalaxyIsSymmetricAndConnected(t *testing.T) {
	g, centre, want := bare(3, 5), region{{Row: 1, Column: 1}, {Row: 1, Column: 2}}, 0
	for taken := range 1 << len(g.Cells()) {
		r := slices.DeleteFunc(g.Cells(), func(c model.Cell) bool { return taken>>(c.Row*g.Columns+c.Column)&1 == 0 })
		if symmetric(r, centre) && inOnePiece(r) {
			want++
		}
	}
	wantSolutions(t, want, g, `
inside, shown = galaxy(marks("dot")[0]), layer("shown", [False, True], counts=True)
require(all([shown[c] == inside[c] for c in cells]))`, model.Mark{Shape: "dot", Cells: centre})
}

func TestGalaxiesFindsEveryDivision(t *testing.T) {
	g := bare(3, 4)
	centres := []region{{{Row: 0, Column: 0}}, {{Row: 1, Column: 1}, {Row: 1, Column: 2}}, {{Row: 2, Column: 3}}, {{Row: 0, Column: 3}}, {{Row: 2, Column: 0}}}
	want := divisions(g.Cells(), func(r region) bool {
		own := slices.DeleteFunc(slices.Clone(centres), func(centre region) bool { return !slices.Contains(r, centre[0]) })
		return len(own) == 1 && symmetric(r, own[0])
	})
	wantSolutions(t, len(want), g, "r = galaxies([R1C1, [R2C3, R2C2], R3C4, R1C4, R3C1])"+byBorders)
}
