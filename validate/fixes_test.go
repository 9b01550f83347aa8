package validate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

func fixes(r validate.Report) []string {
	var list []string
	for _, f := range r.Findings {
		for _, fix := range f.Fixes {
			list = append(list, fix.Message)
		}
	}
	return list
}

func fixture(t testing.TB, name string) *model.Puzzle {
	t.Helper()
	all := fixtures.All()
	p, err := formats.Decode(all[slices.IndexFunc(all, func(f fixtures.Fixture) bool { return f.Name == name })].Input)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestSlipsAreUndone(t *testing.T) {
	for want, slip := range map[string]model.Clue{
		"Change the killer cage 6 at R1C3 to 7":                     clue(model.Killer, 6, "R1C3 R1C4"),
		"Change the killer cage 77 at R1C3 to 7":                    clue(model.Killer, 77, "R1C3 R1C4"),
		"Reverse the thermometer from R1C4 to R1C2":                 clue(model.Thermometer, 0, "R1C4 R1C3 R1C2"),
		"Reverse the inequality sign between R1C3 and R1C4":         clue(model.Inequality, 0, "R1C3 R1C4"),
		"Change the black dot between R1C3 and R1C4 to a white dot": clue(model.Ratio, 2, "R1C3 R1C4"),
		"Change the X between R3C3 and R3C2 to a V":                 clue(model.XV, 10, "R3C3 R3C2"),
		"Change the odd cell at R4C1 to an even cell":               clue(model.Odd, 0, "R4C1"),
		"Change the given 3 at R4C1 to 4":                           clue(model.Given, 3, "R4C1"),
		"Change the sandwich 4 from R1C1 to R1C4 to 5":              clue(model.Sandwich, 4, "R1C1 R1C2 R1C3 R1C4"),
		"Change the digit-count cage 3 at R1C1 to 2":                clue(model.DistinctCount, 3, "R1C1 R2C3 R2C4"),
		"Reverse the chain of rising cages at R1C1":                 compared(model.RisingSums, "R1C3 R1C4", "R1C1 R1C2"),
		"Reverse the coordinates clue from R1C1 to R3C1":            clue(model.Coordinates, 0, "R1C1 R2C1 R3C1"),
		"Change the column locator 2 at R1C3 to 3":                  clue(model.ColumnLocator, 2, "R1C3"),
	} {
		if got := fixes(check(t, grid(4, sound, slip))); !slices.Contains(got[:min(3, len(got))], want+", which gives exactly one solution.") {
			t.Errorf("%q is not among the first three of %q", want, got)
		}
		if got := fixes(check(t, storing(solution, grid(4, sound, slip)))); len(got) == 0 || got[0] != want+", to fit the stored solution." {
			t.Errorf("with the solution stored, %q is not the first of %q", want, got)
		}
	}
}

func TestFixesThatLeaveOneSolutionComeFirst(t *testing.T) {
	got := fixes(check(t, grid(4, ambiguous, clue(model.Killer, 4, "R3C1 R3C2"))))
	several := slices.IndexFunc(got, func(fix string) bool { return strings.HasSuffix(fix, "more than one solution.") })
	if several < 2 || slices.ContainsFunc(got[several:], func(fix string) bool { return strings.HasSuffix(fix, "exactly one solution.") }) {
		t.Errorf("got %q", got)
	}
}

func TestMissingDotUnderANegativeRule(t *testing.T) {
	p := grid(4, solution, model.Clue{Kind: model.NegativeXV, Value: 5})
	for _, pair := range []string{"R1C2 R1C3", "R2C2 R2C3", "R3C2 R3C3", "R4C2 R4C3", "R2C1 R3C1", "R2C2 R3C2", "R2C3 R3C3"} {
		p.Clues = append(p.Clues, clue(model.XV, 5, pair))
	}
	if got := fixes(check(t, p)); len(got) == 0 || got[0] != "Add a V between R2C4 and R3C4, which gives exactly one solution." {
		t.Errorf("got %q", got)
	}
	if f := find(t, check(t, storing(solution, p)), "stored-solution-breaks-clue"); !slices.Equal(f.Cells, cells("R2C4 R3C4")) {
		t.Errorf("got %+v", f)
	}
}

// Removing the only dot would leave the compass cell none, and so hide that the dot is at fault.
func TestCompassDotIsLoosenedNotRemoved(t *testing.T) {
	p := grid(4, solution, compass("R1C1", model.South), clue(model.Ratio, 2, "R1C1 R1C2"))
	if got := fixes(check(t, p)); !slices.Contains(got, "Change the black dot between R1C1 and R1C2 to a white dot, which gives exactly one solution.") {
		t.Errorf("got %q", got)
	}
}

func TestStoredSolutionPointsPastAnOpenHeading(t *testing.T) {
	// Whichever way the ? points, the 4 in its cell reaches beyond the grid.
	p := storing(solution, grid(4, "", compass("R1C4", model.AnyHeading), clue(model.Difference, 1, "R1C3 R1C4")))
	if r := check(t, p); r.Status != validate.StatusBroken || r.StoredSolution != validate.StoredDiffers {
		t.Errorf("got %+v", r)
	}
	p = storing(solution, grid(4, sound, compass("R3C2", model.AnyHeading), clue(model.Difference, 1, "R1C3 R1C4")))
	if f := find(t, check(t, p), "no-solution"); len(f.Fixes) == 0 || !strings.HasSuffix(f.Fixes[0].Message, "to fit the stored solution.") {
		t.Errorf("got %+v", f)
	}
}

func TestTwoMistakesAreToldFromOne(t *testing.T) {
	p := grid(4, "", clue(model.Odd, 0, "R1C1"), clue(model.Even, 0, "R1C1"), clue(model.Odd, 0, "R4C4"), clue(model.Even, 0, "R4C4"))
	if f := find(t, check(t, p), "no-solution"); len(f.Cells) != 1 || len(f.Fixes) > 0 || !strings.Contains(f.Message, "more than one mistake") {
		t.Errorf("got %+v", f)
	}
}

func TestMispaintedCell(t *testing.T) {
	p := grid(4, sound)
	p.Regions[0], p.Regions[1] = cells("R1C1 R1C2 R1C3 R2C1 R2C2"), cells("R1C4 R2C3 R2C4")
	if got := fixes(check(t, p)); len(got) == 0 || got[0] != "Move R1C3 to the region at R1C4, which gives exactly one solution." {
		t.Errorf("got %q", got)
	}
}

func TestSeveralSolutions(t *testing.T) {
	f := find(t, check(t, grid(4, "")), "multiple-solutions")
	if !strings.HasPrefix(f.Message, "There are 288 solutions") || len(f.Fixes) == 0 {
		t.Fatalf("got %+v", f)
	}
	f = find(t, check(t, storing(solution, grid(4, ""))), "multiple-solutions")
	givens := []byte("................")
	for _, cell := range f.Fixes[0].Cells {
		givens[cell.Row*4+cell.Column] = solution[cell.Row*4+cell.Column]
	}
	if r := check(t, storing(solution, grid(4, string(givens)))); r.Status != validate.StatusOK {
		t.Errorf("after %+v it is %s", f.Fixes[0], r.Summary)
	}
	if f := find(t, check(t, grid(9, "")), "multiple-solutions"); !strings.HasPrefix(f.Message, "There are at least 1000 solutions") {
		t.Errorf("got %+v", f)
	}
}

func TestUnneededClues(t *testing.T) {
	p := grid(4, sound, clue(model.Difference, 1, "R1C1 R1C2"))
	for asked := (validate.Options{Unneeded: true}); ; {
		r := validate.Check(t.Context(), p, asked)
		if r.Status != validate.StatusOK {
			t.Fatalf("%v is %s", p.Clues, r.Summary)
		}
		if len(r.Findings) == 0 {
			if !strings.HasSuffix(r.Summary, "every clue is needed") {
				t.Errorf("the summary is %q", r.Summary)
			}
			break
		}
		spare := find(t, r, "unneeded-clue")
		p.Clues = slices.DeleteFunc(p.Clues, func(c model.Clue) bool { return slices.Equal(c.Cells, spare.Cells) })
	}
	for i, c := range p.Clues {
		if r := check(t, p.WithClues(slices.Delete(slices.Clone(p.Clues), i, i+1))); r.Solutions != validate.SolutionsMultiple {
			t.Errorf("%v was not needed either", c)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, f := range fixtures.All() {
		p := fixture(b, f.Name)
		b.Run(f.Name, func(b *testing.B) {
			for b.Loop() {
				validate.Check(b.Context(), p, validate.Options{Jobs: 1})
			}
		})
	}
}

func TestMissingDotBetweenOneAndTwo(t *testing.T) {
	p := grid(4, sound, model.Clue{Kind: model.NegativeDifference, Value: 1}, model.Clue{Kind: model.NegativeRatio, Value: 2})
	full, missing := model.Solution{Digits: storing(solution, grid(4, "")).StoredDigits()}, cells("R3C1 R3C2")
	for _, a := range p.Cells() {
		for _, b := range []model.Cell{a.Step(model.East, 1), a.Step(model.South, 1)} {
			dots := []model.Clue{{Kind: model.Difference, Value: 1, Cells: []model.Cell{a, b}}, {Kind: model.Ratio, Value: 2, Cells: []model.Cell{a, b}}}
			i := slices.IndexFunc(dots, func(dot model.Clue) bool { return len(grid(4, "", dot).Broken(full)) == 0 })
			if i >= 0 && !slices.Equal(dots[i].Cells, missing) {
				p.Clues = append(p.Clues, dots[i])
			}
		}
	}
	r := check(t, p)
	if got := fixes(r); len(got) == 0 || got[0] != "Add a white dot between R3C1 and R3C2, which gives exactly one solution." {
		t.Errorf("got %q in %+v", got, r.Findings)
	}
}

func copying(c model.Clue, bare bool, kinds ...model.Kind) model.Clue {
	c.Copies, c.Bare = kinds, bare
	return c
}

func TestCompassCellsOfOtherMarkings(t *testing.T) {
	v, south := clue(model.XV, 5, "R1C2 R1C3"), compass("R1C2", model.South)
	r := check(t, grid(4, sound, v, copying(south, false, model.XV)))
	if r.Status != validate.StatusOK || len(r.CopiedDots) > 0 || len(r.CopiedMarkings) != 1 || r.CopiedMarkings[0].Key() != clue(model.XV, 5, "R3C2 R3C3").Key() {
		t.Errorf("got %+v", r)
	}
	turned := grid(4, sound, v, copying(compass("R1C2", model.SouthEast), false, model.XV))
	if got := fixes(check(t, turned)); len(got) == 0 || got[0] != "Turn the compass cell SE (copying XV marks) at R1C2 to S, which gives exactly one solution." {
		t.Errorf("got %q", got)
	}
	if r := check(t, grid(4, sound, copying(south, true, model.Markings()...))); r.Status != validate.StatusOK {
		t.Errorf("a cell that may be bare gives %+v", r)
	}
	for code, p := range map[string]*model.Puzzle{
		"compass-no-dot":        grid(4, sound, clue(model.Difference, 1, "R1C2 R1C3"), copying(south, false, model.XV)),
		"compass-dot-on-border": grid(4, "", clue(model.Inequality, 0, "R1C1 R1C2"), copying(compass("R1C2", model.West), false, model.Inequality)),
		"malformed-clue":        grid(4, sound, v, copying(south, false, model.XV), compass("R2C2", model.South)),
	} {
		find(t, check(t, p), code)
	}
}

func TestMessagesUseTheSettersNoun(t *testing.T) {
	frame := clue(model.SumCage, 6, "R1C3 R1C4")
	for called, want := range map[string]string{"frame sum": "frame sum", "\x1b[2J": "sum cage"} {
		frame.Called = called
		if got := fixes(check(t, grid(4, sound, frame))); len(got) == 0 || !strings.HasPrefix(got[0], "Change the "+want+" 6 at R1C3 to 7") {
			t.Errorf("got %q", got)
		}
	}
}
