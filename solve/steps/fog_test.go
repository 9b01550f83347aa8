package steps_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
)

func fogged(p *model.Puzzle, lit string) *model.Puzzle {
	p.Fog = &model.Fog{Lit: cells(lit)}
	return p
}

func ruled(p *model.Puzzle, rules string) *model.Puzzle {
	p.Rules = rules
	return p
}

func TestAClueGivesWhatHoldsHoweverItGoesOn(t *testing.T) {
	for name, c := range map[string]struct {
		puzzle *model.Puzzle
		cell   string
		want   []int
	}{
		"a cage in the fog":            {fogged(grid(6, "", clue(model.Killer, 3, "R1C1 R1C2")), "R6C6"), "R1C1", []int{1, 2, 3, 4, 5, 6}},
		"a cage whose total is hidden": {fogged(grid(6, "", clue(model.Killer, 3, "R1C1 R1C2")), "R1C2"), "R1C2", []int{1, 2, 3, 4, 5, 6}},
		"a cage that may go on":        {fogged(grid(6, "", clue(model.Killer, 11, "R1C1 R1C2")), "R1C1"), "R1C1", []int{1, 2, 3, 4, 5, 6}},
		"a cage too small to go on":    {fogged(grid(6, "", clue(model.Killer, 4, "R1C1 R1C2")), "R1C1"), "R1C2", []int{1, 3}},
		"a cage with no room to go on": {fogged(grid(6, "", clue(model.Killer, 11, "R1C1 R1C2")), "R1C1 R1C3 R2C2"), "R1C2", []int{5, 6}},
		"a cage with one way to go on": {fogged(grid(6, "", clue(model.Killer, 15, "R1C1 R1C2 R1C3")), "R1C1 R2C2 R2C3 R1C4"), "R1C3", []int{4, 5, 6}},
		"a thermometer from its bulb":  {fogged(grid(6, "", clue(model.Thermometer, 0, "R1C1 R1C2 R1C3 R1C4")), "R1C1"), "R1C1", []int{1, 2, 3, 4, 5}},
		"a thermometer's middle":       {fogged(grid(6, "", clue(model.Thermometer, 0, "R1C1 R1C2 R1C3")), "R1C2"), "R1C1", []int{1, 2, 3, 4, 5, 6}},
		"an arrow that may go on":      {fogged(grid(6, "", arrow("R1C1 R1C2 R1C3 R1C4")), "R1C1 R1C2"), "R1C1", []int{3, 4, 5, 6}},
		"half a dot":                   {fogged(grid(6, "", clue(model.Ratio, 2, "R1C1 R1C2")), "R1C1"), "R1C2", []int{1, 2, 3, 4, 6}},
		"a lit edge with no X":         {fogged(grid(6, "4", clue(model.NegativeXV, 10, ""), clue(model.XV, 10, "R6C5 R6C6")), "R1C1"), "R1C2", []int{1, 2, 3, 5}},
		"an edge that may hide an X": {fogged(grid(6, "", clue(model.NegativeXV, 10, ""), clue(model.XV, 10, "R6C5 R6C6"),
			model.Clue{Kind: model.Candidates, Cells: cells("R1C1"), Digits: []int{4}, Read: true}), "R4C1"), "R2C1", []int{1, 2, 3, 5, 6}},
		"a line of any length": {fogged(grid(6, "", clue(model.Renban, 0, "R1C1 R1C2 R1C3"), clue(model.Given, 1, "R1C1")), "R1C1"), "R1C2", []int{2, 3, 4, 5, 6}},
		"a line of a promised length": {ruled(fogged(grid(6, "", clue(model.Renban, 0, "R1C1 R1C2 R1C3"), clue(model.Given, 1, "R1C1")), "R1C1"),
			"All lines are three cells long."), "R1C2", []int{2, 3}},
	} {
		c.puzzle.Fog.Triggers = []model.FogTrigger{{}}
		at := cells(c.cell)[0]
		if got := pathOf(t, c.puzzle, steps.Options{}).Left[at.Row][at.Column]; !slices.Equal(got, c.want) {
			t.Errorf("%s leaves %v with %v, not %v", name, at, got, c.want)
		}
	}
}

func TestDigitsLightTheGridAsInSudokuPad(t *testing.T) {
	const topRow = "R1C1 R1C2 R1C3"
	trigger := func(p *model.Puzzle, solved, lights string) *model.Puzzle {
		p.Fog.Triggers = append(p.Fog.Triggers, model.FogTrigger{Solved: cells(solved), Lights: cells(lights)})
		return p
	}
	for name, c := range map[string]struct {
		puzzle *model.Puzzle
		lit    string
	}{
		"a digit lights its 3x3, and a given nothing": {fogged(grid(4, "123"), topRow), "R1C4 R2C3 R2C4"},
		"a hidden given lights itself alone":          {fogged(grid(4, "1234"), topRow), "R1C4"},
		"triggers replace the 3x3":                    {trigger(fogged(grid(4, "123"), topRow), "R1C4", "R4C1 R4C2"), "R4C1 R4C2"},
		"a trigger waits for all its cells":           {trigger(fogged(grid(4, "123"), topRow), "R1C4 R4C4", "R4C1"), ""},
	} {
		first := pathOf(t, c.puzzle, steps.Options{}).Steps[0]
		if first.Placed[0].Cell.String() != "R1C4" || !slices.Equal(first.Lit, cells(c.lit)) {
			t.Errorf("%s: %+v", name, first)
		}
	}
	p := fogged(grid(4, "123....1"), topRow)
	if got := firstOf(pathOf(t, p, steps.Options{}), "given"); got != "The fog uncovers a given 1 in R2C4." {
		t.Errorf("got %q", got)
	}
	if path := pathOf(t, p, steps.Options{Reveal: true}); !slices.Equal(path.Start[1][3], []int{1}) || len(path.Steps[0].Lit) > 0 {
		t.Errorf("with the fog lifted, the path starts %v, %+v", path.Start, path.Steps[0])
	}
}

// foggy is a puzzle with clues of one kind and a few others, half of it lit.
func foggy(t *testing.T, seed int) *setter {
	kinds := slices.Concat(model.Kinds(), slices.Repeat([]model.Kind{model.Killer, model.Arrow, model.Renban, model.RegionSum, model.SplitPea}, 8))
	s := newSetter(t, 6, seed)
	s.add(model.Difference)
	for range 4 {
		s.add(kinds[seed%len(kinds)])
	}
	s.add(model.Killer)
	s.add(model.Thermometer)
	s.give(14)
	if s.fog(18); seed%2 == 0 {
		s.Rules = "Lines move orthogonally, never cross, and have one length."
	}
	return s
}

func TestNoStepUnderFogRemovesAPlantedDigit(t *testing.T) {
	for seed := range len(model.Kinds()) + 40 {
		s := foggy(t, seed)
		replay(t, pathOf(t, s.Puzzle, steps.Options{}), s.digits)
	}
}

// A clue is swapped for another of its kind, at another place, with another number. Until a cell of either is lit, the steps must be the same.
func TestAHiddenClueChangesNoStepBeforeItIsLit(t *testing.T) {
	compared := 0
	for seed := 1; seed < 2*(len(model.Kinds())+40); seed += 4 {
		s := foggy(t, seed)
		lit := func(c model.Clue, cells []model.Cell) bool {
			return slices.ContainsFunc(c.AllCells(), func(cell model.Cell) bool { return slices.Contains(cells, cell) })
		}
		hidden := func(c model.Clue) bool {
			shape := c.Kind.Shape()
			return shape != model.ShapeGlobal && shape != model.ShapeOutside && c.Kind != model.Given && !lit(c, s.Fog.Lit)
		}
		at := slices.IndexFunc(s.Clues, hidden)
		if at < 0 {
			continue
		}
		old, changed := s.Clues[at], s.WithClues(slices.Clone(s.Clues))
		fresh := s.draw(old.Kind)
		for tries := 0; !hidden(fresh) || len(fresh.Bulb) != len(old.Bulb); tries++ {
			if fresh = s.draw(old.Kind); tries > 500 {
				fresh = old
				fresh.Value++
			}
		}
		changed.Clues[at] = fresh
		before, after := pathOf(t, s.Puzzle, steps.Options{}).Steps, pathOf(t, changed, steps.Options{}).Steps
		for i, step := range before {
			if step.Cleared = nil; i < len(after) {
				after[i].Cleared = nil
			}
			if i >= len(after) || !reflect.DeepEqual(step, after[i]) {
				t.Fatalf("seed %d: step %d changes when %v becomes %v: %s", seed, i+1, old, fresh, step.Message)
			}
			if compared++; lit(old, step.Lit) || lit(fresh, step.Lit) {
				break
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d steps were compared", compared)
	}
}
