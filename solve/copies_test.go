package solve

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// copiedSets has what each filter lane and each place takes, and all at once.
var copiedSets = [][]model.Kind{
	{model.XV}, {model.Inequality}, {model.Odd, model.Even}, {model.Even, model.Difference},
	{model.Inequality, model.Ratio, model.Odd}, model.Markings(),
}

// copying plants markings of every kind, and then compass cells that copy some of the kinds.
func (s setter) copying(copied []model.Kind, rows, count, open int) []model.Clue {
	p := s.puzzle()
	solution := model.Solution{Digits: s.digits, Headings: map[model.Cell]model.Heading{}}
	keep := func(c model.Clue) bool {
		with := append(slices.Clip(p.Clues), c)
		if len(p.WithClues(with).Broken(solution)) > 0 {
			return false
		}
		p.Clues = with
		return true
	}
	for _, kind := range append(slices.Repeat(copied, 1+2/len(copied)), model.Markings()[s.IntN(6)]) {
		for range 100 {
			if keep(randomClue(s.Grid, s.Rand, kind, rows)) {
				break
			}
		}
	}
	for tries := 0; tries < 400 && len(solution.Headings) < count; tries++ {
		c := model.Clue{Kind: model.Compass, Cells: walk(s.Grid, s.Rand, rows, 1), Copies: copied, Bare: s.IntN(12) == 0}
		at := c.Cells[0]
		if _, taken := solution.Headings[at]; taken {
			continue
		}
		c.Heading = model.Headings()[s.IntN(8)]
		if solution.Headings[at] = c.Heading; open > 0 && s.IntN(3) == 0 {
			c.Heading = model.AnyHeading
		}
		if !keep(c) {
			delete(solution.Headings, at)
		} else if c.Heading == model.AnyHeading {
			open--
		}
	}
	return p.Clues
}

func TestCopiesOfEachMarkingAgreeWithBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(21, 22))
	for _, copied := range copiedSets {
		copies := 0
		for _, a := range arenas()[:7] {
			for round := range 8 * *rounds {
				s := setter{a.puzzle.Grid, r, a.grids[r.IntN(len(a.grids))]}
				clues := s.copying(copied, 4, 1+round%4, 1)
				if last := len(clues) - 1; round%4 == 3 && last >= 0 && clues[last].Kind == model.Compass {
					clues[last].Heading = model.Headings()[r.IntN(8)]
				}
				p := a.puzzle.WithClues(slices.Concat(a.puzzle.Clues, clues))
				a.compare(t, p)
				copies += len(p.CopiedMarkings(model.Solution{Digits: s.digits}))
			}
		}
		if copies < 10 {
			t.Errorf("%v: only %d markings were copied, which tests little", copied, copies)
		}
	}
}

// With many digits open the two searches reason about copies that are not yet
// certain, each in its own way, so they must agree with each other.
func TestBothSearchesCopyEachMarkingAlike(t *testing.T) {
	const limit = 40
	settled, tried := 0, 36**rounds
	for round := range tried {
		s := newSetter(model.NewGrid(9), round)
		p := s.puzzle(s.copying(copiedSets[round%len(copiedSets)], 9, 8, 3), s.pencilled(70, 4))
		var found [2][]string
		exact := false
		for i, steps := range plans[2:] {
			result, err := count(t.Context(), p, Options{Limit: limit, Keep: limit}, steps)
			if err != nil {
				t.Fatalf("round %d with %+v: %v", round, steps, err)
			}
			found[i], exact = texts(result.Solutions), result.Exact
		}
		if len(found[0]) != len(found[1]) || exact && (!slices.Equal(found[0], found[1]) || !slices.Contains(found[0], text(s.digits))) {
			clues, _ := json.Marshal(p.Clues)
			t.Fatalf("round %d: the diver finds %d solutions and the learner %d: %s", round, len(found[0]), len(found[1]), clues)
		}
		if exact {
			settled++
		}
	}
	if settled < tried/3 {
		t.Errorf("only %d of %d puzzles were searched to the end", settled, tried)
	}
}

func TestCompassCellsThatCopyDifferentMarkingsHaveNoSolution(t *testing.T) {
	a := arenas()[0]
	first := model.Clue{Kind: model.Compass, Cells: []model.Cell{{Row: 1, Column: 1}}, Heading: model.AnyHeading, Bare: true}
	second := first
	second.Cells, second.Heading = []model.Cell{{}}, model.East
	for copied, solvable := range map[model.Kind]bool{"": true, model.XV: false, model.Killer: false} {
		if second.Copies = nil; copied != "" {
			second.Copies = []model.Kind{copied}
		}
		if n := a.compare(t, a.puzzle.WithClues(append(slices.Clip(a.puzzle.Clues), first, second))); (n > 0) != solvable {
			t.Errorf("beside one that copies %q there are %d solutions", copied, n)
		}
	}
}
