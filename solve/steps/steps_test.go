package steps_test

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
)

// classics are minimal puzzles, each with a technique that its path uses, and how that is first told.
var classics = []struct{ technique, givens, says string }{
	{"hidden-single", ".49..7..6.2.35..4..5..89..3....6.3.................974......6857.1.........29....",
		"In box 1, 3 can only go in R1C1."},
	{"last-digit", ".49..7..6.2.35..4..5..89..3....6.3.................974......6857.1.........29....",
		"R1C4 is the last empty cell of box 2, so it is 1."},
	{"hidden-pair", ".49..7..6.2.35..4..5..89..3....6.3.................974......6857.1.........29....",
		"In box 8, 1 and 4 can only go in R7C5 and R7C6, so R7C5 is not 7."},
	{"claiming", "..519..2..4.......91......5....2648.39........8.....1..5.6....8..697.2.....5..63.",
		"In column 4, 4 must go in R5C4 or R6C4, so R6C5 is 5, and R5C5 and R5C6 are not 4."},
	{"turbot", "..519..2..4.......91......5....2648.39........8.....1..5.6....8..697.2.....5..63.",
		"If R2C4 is not 7, the 7 of box 2 is in R3C6; then R3C7 is not 7, so the 7 of column 7 is in R6C7. Either R2C4 is 7 or R6C7 is 7. So R6C4 is 4."},
	{"naked-single", "..519..2..4.......91......5....2648.39........8.....1..5.6....8..697.2.....5..63.",
		"Only 1 is left for R5C5."},
	{"pointing", ".....2..5.467.....5..3..4..4.1...5...57......8......3...52....92..1...4.9...3.6..",
		"In box 1, 2 must go in R3C2 or R3C3, so R3C8 is not 2."},
	{"chain", ".....2..5.467.....5..3..4..4.1...5...57......8......3...52....92..1...4.9...3.6..",
		"If R4C4 is not 6, the 6 of column 4 is in R1C4; then R1C4 is not 4, so the 4 of box 2 is in R1C5; then R7C5 is not 4, so it is 6. Either R4C4 is 6 or R7C5 is 6. So R4C5 and R6C5 are not 6."},
	{"naked-pair", ".....2..5.467.....5..3..4..4.1...5...57......8......3...52....92..1...4.9...3.6..",
		"R2C6 and R8C6 hold 5 and 9 between them in column 6, so R3C6 is not 9."},
	{"x-wing", "2..1.5..6.5....93..8......5..16.........1386....2...4...4....1......73..6.7.8....",
		"In columns 2 and 7, 2 can only go in rows 4 and 9, so R4C8, R4C9 and R9C8 are not 2."},
	{"xyz-wing", "2..1.5..6.5....93..8......5..16.........1386....2...4...4....1......73..6.7.8....",
		"R4C7 is 2, 5 or 7. If it is 2, R9C7 is 5, and if it is 7, R4C8 is 5. So R6C7 is not 5."},
	{"naked-quad", "68.7.4....3..61...2...3...6....978.5...582.3...........4...37.937....26........1.",
		"R4C1, R5C1, R5C2 and R5C3 hold 1, 4, 7 and 9 between them in box 4, so R4C2 and R6C2 are not 1; R4C3 is neither 1 nor 4; R5C9 is not 7; R6C1 is 5 or 8; and R6C3 is not 1, 4 or 7."},
	{"what-if", "68.7.4....3..61...2...3...6....978.5...582.3...........4...37.937....26........1.",
		"What if R6C8 is 9? Then the 7 of box 6 is in R6C9; R5C9 and R6C7 take up 1 and 4 in box 6; R1C8 and R4C8 take up 2 and 5 in column 8; R1C5 and R1C8 take up 2 and 5 in row 1; the 2 of column 9 is in R2C9; the 8 of column 9 keeps 8 out of R7C8; and no digit is left for R7C8. So R6C8 is not 9."},
	{"xy-wing", "....8.3..7.........3.4.1..8...345...5..9...1.942........61......5...6..1.8....79.",
		"R3C5 is 2 or 5. If it is 2, R5C5 is 6, and if it is 5, R2C4 is 6. So R6C4 is 7, and R2C5 is not 6."},
	{"naked-triple", ".2.8.5.3.8.....7...4...6.1.....39.5....1.....7...5..2.31.9.......6.7..4...5...6.3",
		"R1C7, R1C9 and R2C8 hold 4, 6 and 9 between them in box 3, so R1C5 is not 4, R2C9 is 2 or 5, and R3C7 and R3C9 are not 9."},
	{"hidden-triple", "1......3.4.7...5.9.5.....7....9...2.8..5.3.....5.6..8...48.5...3.21..7...6......2",
		"In column 2, 1, 4 and 7 can only go in R4C2, R6C2 and R7C2, so R4C2, R6C2 and R7C2 are neither 3 nor 9."},
	{"swordfish", "..1..963..3.........97.....9..63.....4.....8.....8...2....563...24...8..6....4.95",
		"In rows 2, 5 and 7, 1 can only go in columns 1, 4 and 7, so R3C7, R4C7 and R9C4 are not 1."},
	{"jellyfish", "...........65...8..54....76.6..9.8....743..9..9.86...237.9...4.8...4..........2.3",
		"In rows 1, 2, 5 and 8, 1 can only go in columns 2, 5, 6 and 9, so R4C6, R6C6 and R9C6 are not 1."},
}

func firstOf(path steps.Path, technique string) string {
	for _, s := range path.Steps {
		if string(s.Technique) == technique {
			return s.Message
		}
	}
	return ""
}

func TestClassicTechniques(t *testing.T) {
	for _, c := range classics {
		p := grid(9, c.givens)
		path := pathOf(t, p, steps.Options{})
		replay(t, path, solutionOf(t, p))
		if got := firstOf(path, c.technique); got != c.says || path.Ending != steps.Solved {
			t.Errorf("%s ends %s, and says %q", c.technique, path.Ending, got)
		}
	}
}

func TestVariantTechniques(t *testing.T) {
	outer := func(name string) model.Clue {
		return model.Clue{Kind: model.Candidates, Cells: cells(name), Digits: []int{1, 2, 8, 9}}
	}
	for _, c := range []struct {
		technique string
		puzzle    *model.Puzzle
		says      string
	}{
		{"clue", grid(9, "", clue(model.Killer, 17, "R1C3 R1C4")),
			"The 17 cage at R1C3 must be 8 and 9, so R1C1, R1C2, R1C5, R1C6, R1C7, R1C8 and R1C9 are neither 8 nor 9."},
		{"clue", grid(9, "4", clue(model.Thermometer, 0, "R1C1 R2C2 R3C3 R4C4 R5C5")),
			"With 4 in R1C1, digits rise along the thermometer from R1C1 to R5C5, so R2C2 is 5 or 6, R3C3 is 6 or 7, R4C4 is 7 or 8, and R5C5 is 8 or 9."},
		{"must-hold", grid(6, "", clue(model.Killer, 8, "R1C2 R1C3 R1C4")),
			"The 8 cage at R1C2 must hold 1, so R1C1, R1C5 and R1C6 are not 1."},
		{"innies-outies", grid(6, "", clue(model.Killer, 7, "R1C1 R1C2"), clue(model.Killer, 12, "R2C1 R2C2 R2C3")),
			"The total of box 1 is 21, and taking away what the clues and digits there add up to leaves R1C3 = 2."},
		{"two-clues", grid(9, "", clue(model.Killer, 10, "R1C1 R1C2 R1C3"), clue(model.Difference, 1, "R1C1 R1C2")),
			"The 10 cage at R1C1 and the white dot between R1C1 and R1C2 must hold together, so R1C1 and R1C2 are neither 6 nor 7; and R1C3 is 1, 5 or 7."},
		{"clue-and-house", grid(9, "", clue(model.Killer, 10, "R1C1 R1C2"), outer("R1C5"), outer("R1C6"), outer("R1C7")),
			"The 10 cage at R1C1 must leave a way to fill the rest of row 1, so R1C1 and R1C2 are"},
		{"what-if-cases", grid(9, "",
			clue(model.Ratio, 2, "R4C7 R5C7"), clue(model.Ratio, 2, "R7C9 R8C9"), clue(model.Ratio, 2, "R8C1 R8C2"),
			clue(model.ExtraRegion, 0, "R4C7 R5C7 R7C9 R8C9 R8C1 R8C2"), clue(model.Whisper, 5, "R7C7 R8C7 R8C8")),
			"What if R8C7 is 7? Then by the whisper line from R7C7 to R8C8, R7C7 and R8C8 are 1 or 2; the 1 that"},
	} {
		path := pathOf(t, c.puzzle, steps.Options{})
		if got := firstOf(path, c.technique); !strings.HasPrefix(got, c.says) || path.Ending != steps.Stuck {
			t.Errorf("%s ends %s, and says %q", c.technique, path.Ending, got)
		}
	}
}

// Most of these puzzles have other solutions too, which leaves a false step room to show.
func TestNoStepRemovesAPlantedDigit(t *testing.T) {
	kinds, used := model.Kinds(), map[steps.Technique]bool{}
	for seed := range 2 * len(kinds) {
		s := newSetter(t, 6, seed)
		s.add(model.Difference)
		for range 3 {
			s.add(kinds[seed%len(kinds)])
			s.add(kinds[s.IntN(len(kinds))])
		}
		s.give(3)
		path := pathOf(t, s.Puzzle, steps.Options{})
		replay(t, path, s.digits)
		for _, step := range path.Steps {
			used[step.Technique] = true
		}
	}
	for _, technique := range strings.Fields("clue must-hold seen-by-clue tried-on-clue innies-outies two-clues clue-and-house what-if what-if-cases") {
		if !used[steps.Technique(technique)] {
			t.Errorf("no puzzle used %s", technique)
		}
	}
}

func TestDifficultyNamesTheHardestStepAndTheBreakIn(t *testing.T) {
	p := grid(4, "", clue(model.Killer, 3, "R1C1 R1C2"), clue(model.Killer, 4, "R1C2 R2C2"), clue(model.Thermometer, 0, "R1C3 R1C4"))
	path := pathOf(t, p, steps.Options{})
	d := path.Difficulty
	hardest := slices.MaxFunc(path.Steps, func(x, y steps.Step) int { return int(10*x.Rating - 10*y.Rating) })
	if d.Rating != hardest.Rating || d.Hardest != hardest.Technique || path.Steps[d.HardestStep-1].Rating != d.Rating {
		t.Errorf("%+v does not describe %+v", d, hardest)
	}
	if d.BreakIn.Step != 1 || !slices.Equal(d.BreakIn.Cells, cells("R1C1 R1C2")) {
		t.Errorf("the break-in is %+v", d.BreakIn)
	}
}

func TestEndings(t *testing.T) {
	for want, p := range map[string]*model.Puzzle{
		"Solved.": grid(4, "1234341221434321"),
		"Stuck with 16 cells to go: no technique finds anything more.":      grid(4, ""),
		"No digit is left for R1C2. There is no solution.":                  grid(4, "11"),
		"There is no place for 1 in box 1. There is no solution.":           grid(4, ".2....1.1"),
		"The 3 cage at R1C1 can no longer hold. There is no solution.":      grid(4, "3", clue(model.Killer, 3, "R1C1 R1C2")),
		"There is no solution: the 9 cage at R1C1 cannot hold in any grid.": grid(4, "", clue(model.Killer, 9, "R1C1 R1C2")),
		"There is no solution: the 3 cage at R1C1 cannot hold in any grid.": grid(4, "", clue(model.Killer, 3, "R1C1 R9C9")),
	} {
		if got := pathOf(t, p, steps.Options{}).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEndedContextStopsTheSolve(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if path, err := steps.Solve(ctx, grid(9, classics[0].givens), steps.Options{}); err != nil || path.Ending != steps.Stopped {
		t.Errorf("ends %s, %v", path.Ending, err)
	}
}

func TestTooLargeAPuzzleIsRefused(t *testing.T) {
	wide := &model.Puzzle{Grid: model.Grid{Rows: 40, Columns: 40, Low: 1, High: 2, FreeLines: true}}
	crowded := grid(9, "", slices.Repeat([]model.Clue{clue(model.Odd, 0, "R1C1")}, 3000)...)
	for _, p := range []*model.Puzzle{wide, crowded} {
		if _, err := steps.Solve(t.Context(), p, steps.Options{}); err == nil {
			t.Errorf("%d rows and %d clues are taken", p.Rows, len(p.Clues))
		}
	}
}

func TestStepsIgnoreTheStoredSolutionAndRepeat(t *testing.T) {
	p := grid(9, classics[len(classics)-1].givens)
	first := pathOf(t, p, steps.Options{})
	p.Stored = slices.Repeat([]string{"1"}, 81)
	if !reflect.DeepEqual(first, pathOf(t, p, steps.Options{})) {
		t.Error("the paths differ")
	}
}

func TestHints(t *testing.T) {
	at := func(name string) model.Cell { return cells(name)[0] }
	for want, pencil := range map[string][]model.Pencil{
		"R2C2 is the last empty cell of column 2, so it is 4.": nil,
		"R2C1 is the last empty cell of box 1, so it is 3.":    {{Cell: at("R2C2"), Entry: "4"}, {Cell: at("R2C4"), Entry: "x"}},
		"The 3 in R2C4 is wrong.":                              {{Cell: at("R2C1"), Entry: "3"}, {Cell: at("R2C4"), Entry: "3"}},
		"The centre marks in R1C3 lack its digit.":             {{Cell: at("R1C3"), Center: []string{"1", "4"}}},
	} {
		p := grid(4, "12....1..1.3.32.")
		p.Pencil = pencil
		if path := pathOf(t, p, steps.Options{Next: true}); len(path.Steps) != 1 || path.Steps[0].Message != want || path.Ending != steps.Hinted {
			t.Errorf("got %+v, want %q", path.Steps, want)
		}
	}
}

func TestAHintTakesUpCentreMarks(t *testing.T) {
	p := grid(4, "")
	p.Pencil = []model.Pencil{{Cell: cells("R1C1")[0], Center: []string{"1", "2"}}, {Cell: cells("R1C3")[0], Center: []string{"1", "2"}}}
	if got := pathOf(t, p, steps.Options{Next: true}).Steps[0].Message; got != "R1C1 and R1C3 hold 1 and 2 between them in row 1, so R1C2 and R1C4 are 3 or 4." {
		t.Errorf("got %q", got)
	}
}

func BenchmarkClassics(b *testing.B) {
	for b.Loop() {
		for _, c := range classics {
			if _, err := steps.Solve(b.Context(), grid(9, c.givens), steps.Options{}); err != nil {
				b.Fatal(err)
			}
		}
	}
}
