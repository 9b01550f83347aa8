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

func TestRegionsGrowAroundTheirSeeds(t *testing.T) {
	g := bare(2, 3)
	seeds := []region{{{Row: 0, Column: 0}}, {{Row: 0, Column: 2}, {Row: 1, Column: 2}}}
	// A cell that is left out stands as a region of its own.
	for fill, leaves := range map[string]bool{"True": false, "False": true} {
		want := divisions(g.Cells(), func(r region) bool {
			first, second := slices.Contains(r, seeds[0][0]), slices.Contains(r, seeds[1][0])
			return second == slices.Contains(r, seeds[1][1]) && (first != second || leaves && len(r) == 1)
		})
		wantSolutions(t, len(want), g, `
a, b = regions_around([R1C1, columns[2]], fill=`+fill+`)
shown = layer("shown", range(4), counts=True)
require(all([shown[c] == int(c in a) + 2 * int(c in b) for c in cells]))`)
	}
}

func TestPlacementsTurnAndReflect(t *testing.T) {
	wantSolutions(t, 1, bare(2, 3), `
require(set([tuple(p) for p in placements("### #..", reflect=False)]) == set([(R1C1, R1C2, R1C3, R2C1), (R1C3, R2C1, R2C2, R2C3)]))
require(len(placements("### #..")) == 4 and len(placements("... .## ...")) == 7)`)
	// Each letter's forms, with and without reflections, times the places for the rectangle round it.
	wantSolutions(t, 1, bare(5, 5), `
require([len(pentomino(x)) for x in "FILNPTUVWXYZ".elems()] == [8*9, 2*5, 8*8, 8*8, 8*12, 4*9, 4*12, 4*9, 4*9, 9, 8*8, 4*9])
require(len(pentomino("F", reflect=False)) == 4*9)
every = set([tuple(p) for x in "FILNPTUVWXYZ".elems() for p in pentomino(x)])
require(len(every) == 571 and all([len(p) == 5 and connected(p) for p in every]))`)
}

func TestATilingCoversEachCellOnce(t *testing.T) {
	g := bare(3, 4)
	want := divisions(g.Cells(), func(r region) bool { return len(r) == 3 })
	const byTiles = `
first = layer("first", cells, counts=True)
for piece in pieces:
    require(not taken(piece) or all([first[c] == piece[0] for c in piece]))
require(all([c in covered or first[c] == c for c in cells]))`
	wantSolutions(t, len(want), g, "pieces, covered = placements('###') + placements('## #.'), cells\ntaken = tiling(pieces)"+byTiles)
	// Dominoes go round a hole in two ways, and none may stick out. Listing a piece twice changes nothing.
	wantSolutions(t, 2, g, "pieces, covered = placements('##') * 2, touching(R2C2)\ntaken = tiling(pieces, covered)"+byTiles)
}
