package solve

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

var rounds = flag.Int("rounds", 1, "multiplies the random puzzles that the property tests try")

var arenas = sync.OnceValue(func() []*arena {
	r := rand.New(rand.NewPCG(1, 2))
	zero := model.NewGrid(4)
	zero.Low, zero.High = 0, 3
	return []*arena{
		newArena("4x4", model.NewGrid(4), r, 100),
		newArena("4x4 from 0", zero, r, 100),
		newArena("6x6", model.NewGrid(6), r, 150),
		newArena("9x9", model.NewGrid(9), r, 150),
		newArena("1x3 of 9", model.Grid{Rows: 1, Columns: 3, Low: 1, High: 9}, r, 150),
		newArena("2x2 of 6 with repeats", model.Grid{Rows: 2, Columns: 2, Low: 0, High: 5, FreeLines: true}, r, 220),
		newArena("3x3 of 4 with repeats", model.Grid{Rows: 3, Columns: 3, Low: 1, High: 4, FreeLines: true}, r, 260),
		newArena("2x2 of 12", model.Grid{Rows: 2, Columns: 2, Low: 1, High: 12}, r, 140),
		newArena("1x12", model.Grid{Rows: 1, Columns: 12, Low: 1, High: 12}, r, 120),
	}
})

// plans has the usual plan, and others that take every step at once: with both teams, and with each alone.
var plans = []plan{
	usualPlan,
	{dive: true, diverLane: 1, learnerLane: 1, turn: 1},
	{dive: true, race: engine.Forever, diverLane: 1, learnerLane: 1, turn: 1},
	{diverLane: 1, learnerLane: 1, turn: 1},
}

// compare checks the solver against brute force, with the usual stages and with early ones.
func (a *arena) compare(t *testing.T, p *model.Puzzle) (solutions int) {
	t.Helper()
	want := a.solutions(p)
	for i, plan := range plans {
		if i > 1 && a.puzzle.Rows != 9 {
			break // Only a 9x9 has divers, so the rest would repeat the last.
		}
		result, err := count(t.Context(), p, Options{Limit: 1 << 20, Keep: 1 << 20}, plan)
		if got := texts(result.Solutions); err != nil || !result.Exact || !slices.Equal(got, want) {
			clues, _ := json.Marshal(p.Clues[len(a.puzzle.Clues):])
			t.Fatalf("%s with %+v: %d solutions, not %d (%v): %s", a.name, plan, len(got), len(want), err, clues)
		}
	}
	return len(want)
}

func TestEachKindAgreesWithBruteForce(t *testing.T) {
	for i, kind := range model.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			r, narrowed := rand.New(rand.NewPCG(3, uint64(i))), false
			for _, a := range arenas() {
				for round := 0; round < 3**rounds || !narrowed && round < 12; round++ {
					kinds := slices.Repeat([]model.Kind{kind}, 1+round%3)
					switch {
					case kind == model.Compass:
						kinds = append([]model.Kind{model.Difference, model.Difference, model.Ratio}, kinds...)
					case kind.Shape() == model.ShapeGlobal:
						kinds = slices.Concat([]model.Kind{model.Difference, model.Ratio, model.XV}[:round%4], []model.Kind{kind})
						if round%3 == 0 {
							kinds = kinds[len(kinds)-1:]
						}
					}
					p := a.plant(r, kinds)
					if n := a.compare(t, p); n < len(a.grids) && p.Has(kind) {
						narrowed = true
					}
				}
			}
			if !narrowed {
				t.Error("no clue of this kind ruled anything out, so nothing was tested")
			}
		})
	}
}

func TestCluesThatLackAPartAgreeWithBruteForce(t *testing.T) {
	one, two := []model.Cell{{}}, []model.Cell{{}, {Column: 1}}
	for _, a := range arenas()[:6] {
		for _, kind := range []model.Kind{
			model.AverageArrow, model.ProductArrow, model.SplitPea, model.IndexLine, model.Coordinates, model.NextToNine,
			model.EitherWayThermometer, model.DistinctCount, model.DifferentSums, model.RisingSums,
		} {
			for _, c := range []model.Clue{
				{}, {Cells: one}, {Cells: two}, {Bulb: two}, {Bulb: two, Cells: one}, {Cells: slices.Repeat(one, 3), Value: 1},
				{Groups: [][]model.Cell{nil, nil}}, {Groups: [][]model.Cell{nil, one}}, {Groups: [][]model.Cell{two, two}},
			} {
				c.Kind = kind
				a.compare(t, a.puzzle.WithClues(append(slices.Clip(a.puzzle.Clues), c)))
			}
		}
	}
}

func TestMixturesAgreeWithBruteForce(t *testing.T) {
	sums := []model.Kind{model.Killer, model.SumCage, model.Arrow, model.RegionSum, model.Zipper, model.LittleKiller, model.EqualSums, model.XV}
	totals := []model.Kind{model.Killer, model.DifferentSums, model.RisingSums, model.DistinctCount, model.SplitPea, model.ProductLine, model.AverageArrow}
	copies := []model.Kind{model.Difference, model.Ratio, model.Compass, model.Compass}
	for name, kinds := range map[string][]model.Kind{"all": model.Kinds(), "sums": sums, "copies": copies, "totals": totals} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(4, uint64(len(kinds))))
			for _, a := range arenas() {
				for range 12 * *rounds {
					chosen := make([]model.Kind, 2+r.IntN(7))
					for i := range chosen {
						chosen[i] = kinds[r.IntN(len(kinds))]
					}
					a.compare(t, a.plant(r, chosen))
				}
			}
		})
	}
}

func TestCandidatesAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, a := range arenas() {
		p := a.plant(r, []model.Kind{model.Killer, model.Whisper, model.Arrow})
		solutions := a.solutions(p)
		want := make([][][]int, p.Rows)
		for _, c := range p.Cells() {
			digits := []int{}
			for _, grid := range a.grids {
				if _, solves := slices.BinarySearch(solutions, text(grid)); solves {
					digits = append(digits, grid[c.Row][c.Column])
				}
			}
			slices.Sort(digits)
			want[c.Row] = append(want[c.Row], slices.Compact(digits))
		}
		if got, err := Candidates(t.Context(), p, Options{}); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %v (%v), want %v", a.name, got, err, want)
		}
	}
}

func TestJobsChangeNoResult(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for _, a := range arenas()[:4] {
		for round := range 20 {
			p := a.plant(r, slices.Repeat([]model.Kind{model.SumCage}, 1+round%5))
			var results [2]string
			for i, jobs := range []int{1, 4} {
				result, err := count(t.Context(), p, Options{Limit: []int{2, 5, 1000}[round%3], Jobs: jobs}, plans[1+round%3])
				results[i] = fmt.Sprint(result.Count, result.Exact, result.Solutions, err)
			}
			if results[0] != results[1] {
				t.Fatalf("%s: one job gives %s, and four give %s", a.name, results[0], results[1])
			}
		}
	}
}
