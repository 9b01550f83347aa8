package steps_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps"
)

func mark(shape string, number int, names string) model.Mark {
	return model.Mark{Shape: shape, Name: shape, Cells: cells(names), Number: number, Numbered: number > 0}
}

func scripted(t *testing.T, p *model.Puzzle, source string, marks ...model.Mark) *model.Puzzle {
	t.Helper()
	s, err := script.Load("rule.star", source, p.Grid, marks)
	if err != nil {
		t.Fatal(err)
	}
	p.Scripts = append(p.Scripts, s)
	return p
}

const (
	yinYang = `shaded = layer("shaded", [False, True])
require(connected([c for c in cells if shaded[c]]))
require(connected([c for c in cells if not shaded[c]]))
for block in blocks(2, 2):
    require(sum([shaded[c] for c in block]) not in (0, 4), block)
for circle in marks("circle"):
    require(digit[circle.cell] == sum([shaded[c] for c in touching(circle.cell)]) and not shaded[circle.cell], circle)
`
	oddLoop = `route = loop("route")
for c in cells:
    require(route.has(c) or digit[c] % 2 == 0, c)
for square in marks("square"):
    require(not route.has(square.cell), square)
`
	risingPath = `route = path("route", R1C1, R4C4)
for c in cells:
    require(route.place(c) == 0 or (digit[c] + route.place(c)) % 2 == 0, c)
`
	chaos = `sudoku(boxes=False)
parts = regions("parts", size=4)
for c in cells:
    require(distinct(digits(parts.of(c))), c)
for circle in marks("circle"):
    require(digit[circle.cell] == sum([parts.same(circle.cell, c) for c in neighbours(circle.cell)]), circle)
`
	oneTotal = `total = choose(range(3, 10))
for cage in marks("cage"):
    require(sum(digits(cage.cells)) == total, cage)
`
	colours = `colour = layer("colour", ["red", "green", "blue"])
for c in cells:
    require((colour[c] == "red") == (digit[c] == 1), c)
for row in rows:
    for a, b in pairs(row):
        require(colour[a] != colour[b], [a, b])
`
	eitherWay = `for line in marks("line"):
    ds = digits(line.cells)
    if choose([True, False]):
        require(renban(ds), line)
    else:
        require(whisper(ds, 2), line)
`
	cageTotals = `for cage in marks("cage"):
    require(sum(digits(cage.cells)) == cage.number and distinct(digits(cage.cells)), cage)
`
)

func messages(path steps.Path) string {
	var all []string
	for _, s := range path.Steps {
		all = append(all, s.Message)
	}
	return strings.Join(append(all, path.Message), "\n")
}

func TestStepsSpeakOfAScriptsMarksAndUnknowns(t *testing.T) {
	for _, c := range []struct {
		puzzle *model.Puzzle
		says   []string
	}{
		{scripted(t, grid(6, ""), cageTotals, mark("cage", 7, "R1C1 R1C2"), mark("cage", 12, "R2C1 R2C2 R2C3")), []string{
			"The total of box 1 is 21, and taking away what the clues and digits there add up to leaves R1C3 = 2.",
			"The cage at R1C1 must keep line 2 of rule.star, so ",
		}},
		{scripted(t, grid(4, "3"), yinYang, mark("circle", 0, "R1C1")), []string{
			"With 3 in R1C1, the circle at R1C1 must keep line 7 of rule.star, so R1C1 is not shaded; and R1C2, R2C1 and R2C2 are shaded.",
			"must stay connected for lines 2 to 3 of rule.star",
			"can no longer hold. There is no solution.",
		}},
		{scripted(t, grid(4, "1"), oddLoop, mark("square", 0, "R4C4")), []string{"R1C1 is on the loop", "R1C1-R1C2 and R1C1-R2C1 are on the loop"}},
		{scripted(t, grid(4, "2"), chaos, mark("circle", 0, "R1C1")), []string{"R1C1-R1C2 and R1C1-R2C1 are within one of the regions"}},
		{scripted(t, grid(4, ""), chaos, mark("circle", 0, "R3C2")), []string{"What if R3C2 is 4? Then by the circle at R3C2, R3C1-R3C2, "}},
		{scripted(t, grid(4, "12"), oneTotal, mark("cage", 0, "R1C1 R1C2"), mark("cage", 0, "R3C3 R4C3")), []string{"the choice on line 1 is 3"}},
		{scripted(t, grid(4, "1"), colours), []string{"colour[R1C1] is red"}},
	} {
		got := messages(pathOf(t, c.puzzle, steps.Options{}))
		for _, want := range c.says {
			if !strings.Contains(got, want) {
				t.Errorf("%q is not in:\n%s", want, got)
			}
		}
	}
}

func TestCellsThatAScriptKeepsApartSeeEachOther(t *testing.T) {
	p := scripted(t, grid(4, "1"), "for c in cells:\n    for k in knight(c):\n        require(digit[c] != digit[k])")
	if got := pathOf(t, p, steps.Options{}).Start[1][2]; !slices.Equal(got, []int{2, 3, 4}) {
		t.Errorf("R2C3 starts with %v", got)
	}
}

// valueIn words what a solution has for an unknown of a layer, a route or regions.
func valueIn(s model.Solution, u steps.Unknown) string {
	h, first, last := s.Layers[u.Layer], u.Cells[0], u.Cells[len(u.Cells)-1]
	either := func(holds bool, yes, no string) string { return map[bool]string{true: yes, false: no}[holds] }
	switch h.Kind {
	case model.HiddenShading:
		return either(h.Values[first.Row][first.Column] == 1, u.Layer, "not "+u.Layer)
	case model.HiddenValues:
		return h.Labels[h.Values[first.Row][first.Column]]
	case model.HiddenRegions:
		return either(h.Values[first.Row][first.Column] == h.Values[last.Row][last.Column], "within one of the regions", "across a border of the regions")
	default:
		a, b := slices.Index(h.Route, first), slices.Index(h.Route, last)
		gap := max(a-b, b-a)
		return either(min(a, b) >= 0 && (gap <= 1 || h.Kind == model.HiddenLoop && gap == len(h.Route)-1), "on the ", "off the ") + string(h.Kind)
	}
}

// Givens are added one by one from a solution. No step may rule out any solution that is left, and the last is reached.
func TestNoStepOfAScriptRulesOutASolution(t *testing.T) {
	for name, p := range map[string]*model.Puzzle{
		"yin-yang": scripted(t, grid(4, ""), yinYang, mark("circle", 0, "R1C2"), mark("circle", 0, "R3C3")),
		"loop":     scripted(t, grid(4, ""), oddLoop, mark("square", 0, "R4C4")),
		"path":     scripted(t, grid(4, ""), risingPath),
		"regions":  scripted(t, grid(4, ""), chaos, mark("circle", 0, "R1C1"), mark("circle", 0, "R3C2")),
		"total":    scripted(t, grid(4, ""), oneTotal, mark("cage", 0, "R1C1 R2C1"), mark("cage", 0, "R2C2 R2C3 R3C3")),
		"colours":  scripted(t, grid(4, ""), colours),
		"choices":  scripted(t, grid(4, ""), eitherWay, mark("line", 0, "R1C1 R1C2 R1C3"), mark("line", 0, "R2C2 R3C2 R3C3")),
		"two":      scripted(t, scripted(t, grid(4, ""), colours), oddLoop, mark("square", 0, "R1C1")),
	} {
		t.Run(name, func(t *testing.T) {
			for n := 0; ; n++ {
				left, err := solve.Count(t.Context(), p, solve.Options{Limit: 600, Keep: 600})
				if err != nil || left.Count == 0 {
					t.Fatal(left.Count, err)
				}
				path := pathOf(t, p, steps.Options{})
				for _, s := range left.Solutions {
					replay(t, path, s.Digits)
					for _, step := range path.Steps {
						for _, u := range step.Unknowns {
							if u.Layer != "" && !slices.Contains(u.Values, valueIn(s, u)) {
								t.Fatalf("%s is %s in a solution: %s", u.Name, valueIn(s, u), step.Message)
							}
						}
					}
				}
				if left.Count == 1 {
					if path.Ending != steps.Solved {
						t.Error(path.Message)
					}
					return
				}
				at := p.Cells()[n*5%16]
				p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: left.Solutions[0].Digits[at.Row][at.Column]})
			}
		})
	}
}

func TestEndingsOfAScript(t *testing.T) {
	const full = "1234341221434321"
	pigeons := "seats = [choose(range(7)) for _ in range(8)]\n"
	for i := range 8 {
		for j := range i {
			pigeons += fmt.Sprintf("require(seats[%d] != seats[%d])\n", i, j)
		}
	}
	for want, p := range map[string]*model.Puzzle{
		`Solved, though the steps leave some of "colour" open.`:                              scripted(t, grid(4, full), colours),
		"Every digit is forced, and the script cannot hold with them. There is no solution.": scripted(t, grid(4, full), pigeons),
		"There is no solution: the cage at R1C1 cannot hold in any grid.":                    scripted(t, grid(4, ""), cageTotals, mark("cage", 9, "R1C1 R1C2")),
	} {
		if got := pathOf(t, p, steps.Options{}).Message; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	p := grid(4, "")
	p.Scripts = []model.Script{{Name: "rule.star", Source: "require("}}
	if _, err := steps.Solve(t.Context(), p, steps.Options{}); !errors.As(err, new(*script.Error)) {
		t.Errorf("a script that is not loaded gives %v", err)
	}
}

func TestAScriptGivesOnlyWhatIsLit(t *testing.T) {
	const (
		likeTheFirst = "cages = marks(\"cage\")\nfor cage in cages:\n    require(sum(digits(cage.cells)) == cages[0].number, cage)"
		countsCages  = "for circle in marks(\"circle\"):\n    require(digit[circle.cell] == len(marks(\"cage\")), circle)"
		onesShown    = "shown = [circle.cell for circle in marks(\"circle\")]\nfor c in [R1C1, R1C2]:\n    if c not in shown:\n        require(digit[c] != 1, c)"
		global       = "marks(\"circle\")\nrequire(digit[R1C1] == 2 * digit[R1C2])"
	)
	all, circle := []int{1, 2, 3, 4, 5, 6}, mark("circle", 0, "R6C6")
	for name, c := range map[string]struct {
		source string
		marks  []model.Mark
		lit    string
		want   []int
	}{
		"a lit cage":                       {cageTotals, []model.Mark{mark("cage", 3, "R1C1 R1C2"), mark("cage", 3, "R6C5 R6C6")}, "R1C1 R1C2", []int{1, 2}},
		"a cage that is partly lit":        {cageTotals, []model.Mark{mark("cage", 3, "R1C1 R1C2")}, "R1C1", all},
		"a total from a hidden cage":       {likeTheFirst, []model.Mark{mark("cage", 3, "R6C5 R6C6"), mark("cage", 0, "R1C1 R1C2")}, "R1C1 R1C2", all},
		"a total from a lit cage":          {likeTheFirst, []model.Mark{mark("cage", 3, "R6C5 R6C6"), mark("cage", 0, "R1C1 R1C2")}, "R1C1 R1C2 R6C5 R6C6", []int{1, 2}},
		"a count of hidden marks":          {countsCages, []model.Mark{mark("circle", 0, "R1C1"), mark("cage", 0, "R6C6")}, "R1C1", all},
		"a lit cell with no mark":          {onesShown, []model.Mark{mark("circle", 0, "R1C2")}, "R1C1", all[1:]},
		"a cell that may hide a mark":      {onesShown, []model.Mark{mark("circle", 0, "R1C2")}, "R3C3", all},
		"a rule that no mark has a say in": {global, []model.Mark{circle}, "R3C3", []int{2, 4, 6}},
	} {
		p := fogged(scripted(t, grid(6, ""), c.source, c.marks...), c.lit)
		p.Fog.Triggers = []model.FogTrigger{{}}
		path := pathOf(t, p, steps.Options{})
		if got := path.Left[0][0]; !slices.Equal(got, c.want) {
			t.Errorf("%s leaves R1C1 with %v, not %v", name, got, c.want)
		}
		if slices.Equal(path.Unfollowed, []string{"the cage at R1C1"}) != strings.Contains(name, "partly") {
			t.Errorf("%s leaves %q unfollowed", name, path.Unfollowed)
		}
	}
}

func TestAScriptsHiddenMarkChangesNoStepBeforeItIsLit(t *testing.T) {
	under := func(total int) steps.Path {
		return pathOf(t, fogged(scripted(t, grid(4, ""), cageTotals,
			mark("cage", 3, "R1C1 R1C2"), mark("cage", 4, "R1C1 R2C1"), mark("cage", 5, "R1C3 R2C3"), mark("cage", 7, "R3C1 R3C2"), mark("cage", total, "R4C3 R4C4"),
			mark("cage", 4, "R3C2 R3C3"),
		), "R1C1 R1C2 R2C1"), steps.Options{})
	}
	one, other := under(7), under(6)
	lit := slices.IndexFunc(one.Steps, func(s steps.Step) bool { return slices.Contains(s.Lit, cells("R4C4")[0]) })
	if lit < 5 || !reflect.DeepEqual(one.Steps[:lit], other.Steps[:lit]) || reflect.DeepEqual(one, other) {
		t.Errorf("the cage is lit at step %d of\n%s\n\n%s", lit+1, messages(one), messages(other))
	}
}
