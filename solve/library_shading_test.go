package solve

import (
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// outcomes lists, sorted, all that an expression in c can come to over the cells, after a script.
func outcomes(t *testing.T, p model.Puzzle, source, expression string) (found []string) {
	t.Helper()
	source += "\nshown = layer('shown', range(-4, 36), counts=True)\nfor c in cells:\n    require(shown[c] == int(" + expression + "))\n"
	s, err := script.Load("test", source, p.Grid, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Scripts = []model.Script{s}
	const most = 5000
	r, err := Count(t.Context(), &p, Options{Limit: most, Keep: most})
	if err != nil || !r.Exact {
		t.Fatalf("%d solutions: %v", r.Count, err)
	}
	for _, solution := range r.Solutions {
		found = append(found, fmt.Sprint(slices.Concat(solution.Layers["shown"].Values...)))
	}
	slices.Sort(found)
	return found
}

func expectOutcomes(t *testing.T, got []string, want map[string]bool) {
	t.Helper()
	if all := slices.Sorted(maps.Keys(want)); len(all) == 0 || !slices.Equal(got, all) {
		t.Errorf("%d outcomes such as %v, want %d such as %v", len(got), got[:min(len(got), 2)], len(all), all[:min(len(all), 2)])
	}
}

// patch is a set of cells of a grid with four columns, a bit for each in reading order.
type patch uint32

const (
	leftSide  patch = 0x11111111
	rightSide       = leftSide << 3
)

func (s patch) size() int { return bits.OnesCount32(uint32(s)) }

func (s patch) sideways() patch { return s&^rightSide<<1 | s&^leftSide>>1 }

func (s patch) beside() patch { return s.sideways() | s<<4 | s>>4 }

func (s patch) cornered() patch { return s.sideways()<<4 | s.sideways()>>4 }

func (s patch) hasBlock() bool { return s&^rightSide&(s>>1)&(s>>4)&(s>>5) != 0 }

func (s patch) pieces() (all []patch) {
	for s != 0 {
		piece := s & -s
		for piece.beside()&s&^piece != 0 {
			piece |= piece.beside() & s
		}
		all, s = append(all, piece), s&^piece
	}
	return all
}

func (s patch) whole() bool { return len(s.pieces()) <= 1 }

func (s patch) reaches(targets patch) bool {
	return !slices.ContainsFunc(s.pieces(), func(piece patch) bool { return piece&targets == 0 })
}

func (s patch) onceIn(houses ...patch) bool {
	return !slices.ContainsFunc(houses, func(house patch) bool { return (s & house).size() != 1 })
}

func (s patch) flags(cells int) []int {
	flags := make([]int, cells)
	for c := range flags {
		flags[c] = int(s >> c & 1)
	}
	return flags
}

func blank(rows int) model.Puzzle {
	return model.Puzzle{Grid: model.Grid{Rows: rows, Columns: 4, Low: 1, High: 1, FreeLines: true}}
}

func TestShadingsAreThoseOfBruteForce(t *testing.T) {
	const free = "shaded = layer('shaded', [False, True]); dark = cells_with(shaded); "
	for _, c := range []struct {
		source string
		rows   int
		holds  func(dark, light patch) bool
	}{
		{free + "require(no_2x2(dark))", 2, func(dark, _ patch) bool { return !dark.hasBlock() }},
		{free + "require(not no_2x2(cells_with(shaded, False)))", 2, func(_, light patch) bool { return light.hasBlock() }},
		{free + "require(none_touch(dark))", 3, func(dark, _ patch) bool { return dark&(dark.beside()|dark.cornered()) == 0 }},
		{free + "require(none_touch(dark, neighbours))", 3, func(dark, _ patch) bool { return dark&dark.beside() == 0 }},
		{free + "require(all_reach(dark, [R1C1, R2C4]))", 2, func(dark, _ patch) bool { return dark.reaches(0x81) }},
		{free + "require(not all_reach(dark, [R1C1, R2C4]))", 2, func(dark, _ patch) bool { return !dark.reaches(0x81) }},
		{free + "require(dark == edge_cells())", 4, func(dark, _ patch) bool { return dark == 0xf99f }},
		{free + "require(seen_from(R2C2, shaded) == [R2C2, R1C2, R2C3, R2C1])", 2, func(dark, light patch) bool {
			return dark&0xf2 == 0x72 || light&0xf2 == 0x72
		}},
		{free + "require(len(seen_from(R1C1, shaded, ['SE'])) == 2)", 2, func(dark, _ patch) bool { return (dark & 0x21).size() != 1 }},
		{free + "require(sandwiched(rows[0], shaded) == [R1C2, R1C3])", 1, func(dark, _ patch) bool { return dark&9 == 9 }},
		{free + "require(not sandwiched(rows[0], shaded))", 1, func(dark, _ patch) bool {
			return dark.size() < 2 || dark.size() == 2 && dark.whole()
		}},
		{free + "require(len(pieces(cells, shaded)) == 3)", 2, func(dark, light patch) bool { return len(dark.pieces())+len(light.pieces()) == 3 }},
		{free + "require(pieces(cells, shaded) == areas(shaded))", 2, func(_, _ patch) bool { return true }},
		{free + "require(pieces([R1C4, R1C2, R1C1], shaded, [(R1C1, R1C4), (R1C2, R1C3)]) == [[R1C4, R1C1], [R1C2]])", 1, func(dark, _ patch) bool {
			return (dark & 9).size() != 1
		}},
		{"shaded = yin_yang()", 4, func(dark, light patch) bool {
			return dark.whole() && light.whole() && !dark.hasBlock() && !light.hasBlock()
		}},
		{"shaded = cave(); require(len(cells_with(shaded)) in (0, 1, 2, 13))", 4, func(dark, light patch) bool {
			return light.whole() && dark.reaches(0xf99f) && (dark.size() <= 2 || dark.size() == 13)
		}},
		{"shaded = cave()", 3, func(dark, light patch) bool { return light.whole() && dark.reaches(0xf9f) }},
		{"shaded = nurikabe()", 3, func(dark, _ patch) bool { return dark.whole() && !dark.hasBlock() }},
		{"shaded = nurikabe([R1C1, R2C3, R4C2])", 4, func(dark, light patch) bool {
			const clues = 0x2041
			return dark.whole() && !dark.hasBlock() && dark&clues == 0 && patch(clues).onceIn(light.pieces()...)
		}},
		{"shaded = star_battle(1)", 4, func(dark, _ patch) bool { return dark == 0x2814 || dark == 0x4182 }},
		{"shaded = star_battle(1, [[R1C1, R1C2]])", 4, func(dark, _ patch) bool { return dark == 0x4182 }},
	} {
		t.Run(c.source, func(t *testing.T) {
			want, full := map[string]bool{}, patch(1)<<(4*c.rows)-1
			for dark := range full + 1 {
				if c.holds(dark, full&^dark) {
					want[fmt.Sprint(dark.flags(4*c.rows))] = true
				}
			}
			expectOutcomes(t, outcomes(t, blank(c.rows), c.source, "shaded[c]"), want)
		})
	}
}

// Two stars in each row and column of an 8x8 grid fit in just two ways, which mirror each other.
func TestTwoStarsFitAnEightByEightGridTwice(t *testing.T) {
	p := model.Puzzle{Grid: model.Grid{Rows: 8, Columns: 8, Low: 1, High: 1, FreeLines: true}}
	if got := outcomes(t, p, "star = star_battle()", "star[c]"); len(got) != 2 {
		t.Errorf("%d ways, want 2", len(got))
	}
}
