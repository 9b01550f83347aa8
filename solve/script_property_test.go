package solve

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

var seed = flag.Uint64("seed", 1, "seeds the random scripts")

// trial is a family of random scripts, with all that the stock interpreter must be run on to count their solutions.
type trial struct {
	name    string
	arena   *arena
	scripts int
	prelude string
	phrases phrases
	// extras lists the values of the unknowns, each as a solution without digits.
	extras []model.Solution
}

func fillingsOf(g model.Grid, most int) *arena {
	return newArena(fmt.Sprintf("%dx%d", g.Rows, g.Columns), g, rand.New(rand.NewPCG(5, 6)), most)
}

// expected runs the stock interpreter on everything. It gives, for each grid that is a solution, the extras that make it one.
func (tr *trial) expected(p *model.Puzzle) map[string][]model.Solution {
	found := map[string][]model.Solution{}
	for _, digits := range tr.arena.grids {
		for _, s := range tr.extras {
			if s.Digits = digits; p.Scripts[0].Checker.Holds(&p.Scripts[0], s) {
				found[text(digits)] = append(found[text(digits)], s)
			}
		}
	}
	return found
}

func (tr *trial) run(t *testing.T, stream uint64) {
	grid := tr.arena.puzzle.Grid
	open := slices.DeleteFunc(grid.Cells(), func(c model.Cell) bool {
		return len(tr.extras) == 1 && slices.ContainsFunc(tr.arena.puzzle.Clues, func(given model.Clue) bool { return given.Cells[0] == c })
	})
	total, telling, refused := tr.scripts**rounds, 0, 0
	for round := range total {
		a := author{Rand: rand.New(rand.NewPCG(*seed, stream<<32+uint64(round))), phrases: digitPhrases.with(tr.phrases), cells: open}
		source := a.script(a.fill(tr.prelude, 0, nil))
		s, err := script.Load("random.star", source, grid, nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		p := tr.arena.puzzle.WithScripts([]model.Script{s})
		want := tr.expected(p)
		var fault *script.Error
		switch err := tr.compare(t, p, want); {
		case errors.As(err, &fault) && (fault.Limit || strings.Contains(fault.Message, "too many values")):
			refused++
		case err != nil && (fault == nil || len(want) > 0):
			t.Errorf("round %d: %v\n%s", round, err, source)
		case len(want) > 0:
			cases := 0
			for _, extras := range want {
				cases += len(extras)
			}
			if cases < len(tr.arena.grids)*len(tr.extras) {
				telling++
			}
		}
	}
	t.Logf("%d scripts: %d rule out some cases and not all, and %d are past a limit", total, telling, refused)
	if telling < max(total/10, 1) || refused > 1+total/25 {
		t.Error("too few scripts tested anything")
	}
}

func (tr *trial) compare(t *testing.T, p *model.Puzzle, want map[string][]model.Solution) error {
	for i, plan := range plans {
		if i > 0 && p.Rows != 9 {
			break
		}
		result, err := count(t.Context(), p, Options{Limit: 1 << 20, Keep: 1 << 20}, plan)
		if err != nil {
			return err
		}
		if distinct := len(slices.Compact(texts(result.Solutions))); !result.Exact || result.Count != len(want) || distinct != len(want) {
			return fmt.Errorf("%d solutions, not %d, with %+v", result.Count, len(want), plan)
		}
		if len(result.Solutions) > 0 && len(result.Solutions[0].Layers) > 0 {
			return compareLayers(t, p, result.Solutions[0], want[text(result.Solutions[0].Digits)])
		}
	}
	return nil
}

func TestRandomScriptsAgreeWithTheInterpreter(t *testing.T) {
	zero := model.NewGrid(4)
	zero.Low, zero.High = 0, 3
	var picks []model.Solution
	for i := range 9 {
		picks = append(picks, model.Solution{Picks: map[string][]int{"random.star": {i / 3, i % 3}}})
	}
	for i, tr := range []trial{
		{name: "every 4x4 grid", arena: fillingsOf(model.NewGrid(4), 288), scripts: 250},
		{name: "from 0", arena: fillingsOf(zero, 100), scripts: 60},
		{name: "both searches", arena: fillingsOf(model.NewGrid(9), 60), scripts: 30},
		{name: "wide numbers", arena: fillingsOf(model.Grid{Rows: 1, Columns: 3, Low: 1, High: 9}, 504), scripts: 60},
		{name: "repeats", arena: fillingsOf(model.Grid{Rows: 2, Columns: 2, Low: 0, High: 3, FreeLines: true}, 256), scripts: 60},
		{
			name: "choose", arena: fillingsOf(model.NewGrid(4), 50), scripts: 40, extras: picks,
			prelude: "k = choose([1, 2, 50])\nj = choose([x for x in digits([@, @, @]) if x > 1]) if digit[@] != k else 0",
			phrases: phrases{"int": "k ; j ;; (j * <int>)", "digest": "k ; j ;; <int>"},
		},
	} {
		t.Run(tr.name, func(t *testing.T) {
			if t.Parallel(); tr.extras == nil {
				tr.extras = make([]model.Solution, 1)
			}
			tr.run(t, uint64(i))
		})
	}
}

// Numbers that count their equals get implied constraints, but only if every one of them does.
func TestNumbersThatCountTheirEquals(t *testing.T) {
	tr := trial{arena: fillingsOf(model.NewGrid(4), 288), extras: make([]model.Solution, 1)}
	grid, sound := tr.arena.puzzle.Grid, 0
	for round := range 120 * *rounds {
		a := author{Rand: rand.New(rand.NewPCG(*seed, uint64(round))), cells: grid.Cells(), phrases: phrases{
			"number": "digit[@] ; digit[@] ; digit[@] + digit[@] ; digit[@] + digit[@] + 5 ;; digit[@]",
			"count":  "digit[@] ; digit[@] ; 1 + digit[@] % 2 ; 1 + digit[@] // 2 ;; digit[@]",
			"some":   "ns ; ns ; ns ; ns[1:] ;; ns",
		}}
		source := a.fill("ns = [<number>, <number>, <number>, <number>]\n"+
			"for n, k in zip(<some>, [<count>, <count>, <count>, <count>]):\n    require(count(<some>, n) == k)", 0, nil)
		s, err := script.Load("census.star", source, grid, nil)
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		p := tr.arena.puzzle.WithScripts([]model.Script{s})
		want := tr.expected(p)
		if err := tr.compare(t, p, want); err != nil {
			t.Errorf("round %d: %v\n%s", round, err, source)
		}
		sound += min(len(want), 1)
	}
	if sound < 20 {
		t.Errorf("only %d scripts have a solution", sound)
	}
}
