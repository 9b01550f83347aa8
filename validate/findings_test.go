package validate_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
	"github.com/gridlint/gridlint/validate/internal/lint"
)

func TestMessagesSayWhatWouldBeRight(t *testing.T) {
	const row = "R1C1 R1C2 R1C3 R1C4 R1C5 R1C6 R1C7 R1C8 R1C9"
	nine := func(clues ...model.Clue) *model.Puzzle { return grid(9, "", clues...) }
	dot := clue(model.Difference, 1, "R9C1 R9C2")
	for _, c := range []struct {
		puzzle     *model.Puzzle
		code, says string
	}{
		{nine(clue(model.Killer, 18, "R1C1 R1C2")), "total-out-of-reach", "its 2 cells can total 3-17"},
		{nine(clue(model.LittleKiller, 25, "R3C1 R2C2 R1C3")), "total-out-of-reach", "its 3 cells can total 6-24"},
		{nine(clue(model.Sandwich, 1, row)), "total-out-of-reach", "it can show 0, 2-33 or 35"},
		{grid(6, "", clue(model.Sandwich, 15, row[:29])), "total-out-of-reach", "it can show 0, 2-12 or 14"},
		{nine(clue(model.XSum, 2, row)), "total-out-of-reach", "it can show 1 or 3-45"},
		{nine(clue(model.Skyscraper, 10, row)), "total-out-of-reach", "it can show 1-9"},
		{nine(clue(model.ProductCage, 22, "R1C1 R1C2")), "total-out-of-reach", "22 has a prime factor that is no digit"},
		{nine(clue(model.Difference, 9, "R1C1 R1C2")), "total-out-of-reach", "it can show 1-8"},
		{nine(clue(model.Nabner, 0, row[:29])), "line-too-long", "it has 6 cells, and can have 5 at most"},
		{nine(model.Clue{Kind: model.Arrow, Bulb: cells("R2C1"), Cells: cells(row[:19])}), "line-too-long", "totals at least 10"},
		{nine(model.Clue{Kind: model.Arrow, Bulb: cells("R1C1 R1C2"), Cells: cells("R2C2")}), "impossible-clue", "its shaft totals at most 9"},
		{nine(clue(model.Parity, 0, "R1C1 R1C2 R2C2 R1C1")), "impossible-clue", "a loop of 3 cells"},
		{nine(clue(model.Entropic, 0, "R1C1 R1C2 R2C2 R2C1 R1C1")), "impossible-clue", "the loop has 4"},
		{nine(clue(model.RegionSum, 0, "R1C1 R2C1 R2C2 R2C3 R2C4")), "impossible-clue", "totals at least 10"},
		{nine(model.Clue{Kind: model.Quadruple, Cells: cells("R1C1 R1C2 R2C1 R2C2"), Digits: []int{4, 4}}), "impossible-clue", "room for 1"},
		{nine(model.Clue{Kind: model.TotalsCage, Cells: cells("R1C1 R1C2"), Digits: []int{2, 18}}), "total-out-of-reach", "can total 3-17"},
		{nine(model.Clue{Kind: model.OutsideDigits, Cells: cells(row), Digits: []int{1, 2, 3, 4}}), "impossible-clue", "4 digits in 3 cells"},
		{nine(model.Clue{Kind: model.Pairs, Cells: cells(row), Sets: [][]int{{1, 10}}}), "impossible-clue", "no pair of the digits 1-9"},
		{nine(model.Clue{Kind: model.BannedPairs, Digits: []int{1, 2}}), "clue-says-nothing", "it lists no pair"},
		{nine(clue(model.Given, 0, "R1C1")), "impossible-clue", "the digits are 1-9"},
		{nine(clue(model.DistinctCount, 1, "R1C1 R1C2 R2C4")), "total-out-of-reach", "it can show 2-3"},
		{nine(clue(model.DistinctCount, 9, row)), "clue-says-nothing", "its cells differ anyway"},
		{nine(compared(model.RisingSums, row[:19], "R2C1")), "impossible-clue", "cage at R2C1 must total at least 11, and can total 1-9"},
		{grid(4, "", compared(model.DifferentSums, "R1C1", "R1C2", "R2C3 R2C4", "R3C1", "R3C2", "R4C4")), "impossible-clue", "5 of its cages can total only 1-4"},
		{nine(compared(model.DifferentSums, row)), "clue-says-nothing", "no two cages to compare"},
		{nine(model.Clue{Kind: model.AverageArrow, Bulb: cells("R1C1"), Cells: cells("R1C2")}), "impossible-clue", "must match, but share a row"},
		{nine(model.Clue{Kind: model.AverageArrow, Bulb: cells("R2C1 R2C2"), Cells: cells(row)}), "malformed-clue", "its circle must be one cell"},
		{nine(model.Clue{Kind: model.ProductArrow, Bulb: cells("R2C1"), Cells: cells(row[:19])}), "line-too-long", "multiplies to at least 24"},
		{nine(clue(model.SplitPea, 0, row[:14])), "impossible-clue", "its ends make at least 12, and its inner cells total at most 9"},
		{grid(4, "", clue(model.ProductLine, 0, "R1C1 R2C1 R2C2 R2C3 R2C4 R3C4 R3C3 R4C4 R1C4")), "line-too-long", "its ends make at most 12"},
		{grid(4, "", clue(model.IndexLine, 0, row[:19]+" R2C4")), "line-too-long", "can have 4 at most"},
		{nine(clue(model.IndexLine, 0, "R1C1 R1C2 R2C2 R1C1")), "impossible-clue", "comes back to a cell"},
		{nine(clue(model.EitherWayThermometer, 0, row+" R2C9")), "line-too-long", "can have 9 at most"},
		{nine(clue(model.Coordinates, 0, "R1C1 R1C2")), "malformed-clue", "it must have three"},
		{nine(clue(model.RowLocator, 10, "R1C1")), "impossible-clue", "the digits are 1-9"},
		{nine(model.Clue{Kind: model.NextToNine, Cells: cells(row), Digits: []int{2, 9}}), "impossible-clue", "the 9 cannot be next to itself"},
		{nine(clue(model.NextToNine, 0, row)), "malformed-clue", "it must list one or two"},
		{grid(4, "", model.Clue{Kind: model.DutchFlats}), "clue-says-nothing", "the grid has no 5"},
		{grid(9, "...1..........1", model.Clue{Kind: model.AntiKnight}), "givens-clash", "share a region"},
		{grid(9, "..1..........1", model.Clue{Kind: model.AntiKnight}), "givens-clash", "are a knight's move apart"},
		{grid(9, "..1.........1", clue(model.Killer, 9, "R1C3 R1C4 R2C4")), "givens-clash", "share the killer cage 9 at R1C3"},
		{nine(compass("R5C5", model.AnyHeading), clue(model.Given, 5, "R5C5"), dot), "compass-too-far", "the farthest edge is 4 cells away"},
		{nine(compass("R2C2", model.North), clue(model.Even, 0, "R2C2"), dot), "compass-too-far", "they leave 2, 4, 6 or 8"},
		{nine(clue(model.Ternary, 0, "R1C1 R1C2 R1C3")), "ternary-not-a-pair", "must be two cells side by side"},
		{grid(4, "", clue(model.SameDifference, 0, "R1C1 R1C2 R2C2 R1C1")), "no-solution", "cannot hold, even alone"},
		{with(nine(), func(p *model.Puzzle) { p.Regions[0] = cells("R0C1") }), "bad-grid", "R0C1, which is outside the 9x9 grid"},
		{with(grid(4, sound), func(p *model.Puzzle) { p.Title = "Nameless sudoku" }), "default-title", "Nameless sudoku"},
		{with(nine(), func(p *model.Puzzle) { p.High = 32 }), "too-many-digits", "only those up to 31"},
		{with(grid(4, sound), func(p *model.Puzzle) { p.Source.LinkLength = 2001 }), "long-link", "has 2001 characters, and a chat message"},
		{with(grid(4, sound), func(p *model.Puzzle) { p.Source.LinkLength = 9000 }), "long-link", "has 9000 characters, and many servers"},
	} {
		if f := find(t, validate.Check(t.Context(), c.puzzle, validate.Options{Brief: c.code != "no-solution"}), c.code); !strings.Contains(f.Message, c.says) {
			t.Errorf("%q does not say %q", f.Message, c.says)
		}
	}
}

func TestNoFalseAlarms(t *testing.T) {
	fog := func(lit string) func(*model.Puzzle) {
		return func(p *model.Puzzle) { p.Fog = &model.Fog{Lit: cells(lit)} }
	}
	for code, puzzles := range map[string][]*model.Puzzle{
		"total-out-of-reach": {grid(9, "", clue(model.ProductCage, 72, "R1C1 R1C2")), grid(9, "", clue(model.SumCage, 18, "R1C3 R2C4"))},
		"givens-break-clue":  {grid(9, "457", clue(model.Coordinates, 0, "R1C1 R1C2 R1C3"), clue(model.RowLocator, 2, "R1C1"))},
		"line-too-long":      {grid(4, "", clue(model.Thermometer, 0, "R1C1 R1C2 R1C3 R1C4")), grid(4, "", clue(model.Renban, 0, "R1C1 R1C2 R2C2 R2C1 R1C1"))},
		"clue-says-nothing":  {with(grid(4, "", clue(model.RegionSum, 0, "R1C1 R1C2")), unread), grid(4, "", model.Clue{Kind: model.Killer, Blank: true, Cells: cells("R1C1 R1C2")}, compared(model.RisingSums, "R1C1 R1C2", "R2C1 R2C2"))},
		"duplicate-clue":     {grid(4, "", clue(model.Thermometer, 0, "R1C1 R1C2"), clue(model.Renban, 0, "R1C1 R1C2"))},
		"rule-without-clue":  {with(with(grid(4, sound), unread), noticing(model.RuleWithoutClue, "No arrow."))},
		"cage-inside-cage": {with(grid(4, "", clue(model.SumCage, 6, "R1C1 R1C2 R1C3"), clue(model.SumCage, 3, "R1C1 R1C2")), func(p *model.Puzzle) {
			p.Drawing, p.Clues[1].Marks = []model.Figure{{Form: model.FormLine}}, []int{0}
		})},
		"name-contradicts-rule": {with(grid(4, sound), func(p *model.Puzzle) {
			p.Unread, p.Notices = slices.Repeat(strange, 2), []model.Notice{{Code: model.NameContradictsRule, Message: "Not a renban."}}
		})},
		"lines-touch": {
			grid(4, "", clue(model.Renban, 0, "R1C1 R1C2 R2C2"), clue(model.Renban, 0, "R2C2 R1C1")),
			grid(4, "", clue(model.Whisper, 2, "R1C1 R1C2"), clue(model.Whisper, 2, "R1C2 R1C3")),
			grid(4, "", clue(model.Renban, 0, "R1C2 R2C2 R3C2"), clue(model.Renban, 0, "R2C1 R2C2 R2C3")),
		},
		"fog-without-solution": {with(storing(solution, grid(4, sound)), fog("R1C1"))},
		"fog-without-light":    {with(grid(4, sound), fog("R1C1")), with(grid(4, sound, clue(model.Sandwich, 5, "R1C1 R1C2 R1C3 R1C4")), fog("")), with(with(grid(4, sound), fog("")), unread)},
		"default-title":        {grid(4, sound), with(grid(4, sound), func(p *model.Puzzle) { p.Title = "Untitled Goose Sudoku" })},
	} {
		for _, p := range puzzles {
			if r := validate.Check(t.Context(), p, validate.Options{Brief: true}); slices.Contains(codes(r), code) {
				t.Errorf("%v gets %+v", p.Clues, find(t, r, code))
			}
		}
	}
}

func TestManyFindingsOfOneKindAreCutShort(t *testing.T) {
	r := check(t, grid(4, sound, slices.Repeat([]model.Clue{clue(model.Renban, 0, "R9C9")}, 100)...))
	if len(r.Findings) != 21 || r.Findings[20].Message != "80 more like these are not listed." {
		t.Errorf("got %d findings, ending with %+v", len(r.Findings), r.Findings[len(r.Findings)-1])
	}
}

func TestTextAgainstGrid(t *testing.T) {
	const (
		normal = `"ruleset":"Normal sudoku rules apply. `
		thermo = `,"thermometer":[{"lines":[["R1C3","R1C4"]]}]`
		cage   = `,"killercage":[{"cells":["R2C3","R2C4","R3C3"],"value":"7"}]`
	)
	for _, c := range []struct {
		givens, keys string
		status       validate.Status
		code, says   string
	}{
		{"12....1.........", normal + `","disjointgroups":true` + thermo, validate.StatusBroken, "rule-not-stated", "disjoint groups"},
		{sound, normal + `"` + thermo, validate.StatusOK, "rule-not-stated", "thermometer"},
		{sound, normal + `Digits on an arrow sum to the digit in its circle."`, validate.StatusOK, "rule-without-clue", "arrow"},
		{ambiguous, normal + `Digits on an arrow sum to the digit in its circle."`, validate.StatusUnverified, "rule-without-clue", "arrow"},
		{ambiguous, normal + `Digits increase along a thermometer from its bulb. Digits on an arrow sum to the digit in its circle."` + thermo,
			validate.StatusUnverified, "rule-without-clue", "arrow"},
		{ambiguous, normal + `Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 ratio.",` +
			`"difference":[{"cells":["R1C3","R1C4"]}]`, validate.StatusBroken, "rule-without-clue", "black dot"},
		{sound, normal + `Digits increase along a thermomeeter from its bulb."` + thermo, validate.StatusOK, "misspelt-rule", "thermometer"},
		{ambiguous, normal + `Digits in a cage sum to its total."` + cage, validate.StatusOK, "", ""},
		{".2.4.4.2.1.3.3.1", normal + `Digits in a cage sum to its total."` + cage, validate.StatusOK, "cage-repeats-unstated", "more than one solution"},
		{"123", normal + `","antiknight":true`, validate.StatusOK, "rule-not-stated", "anti-knight rule, and without it there is more than one solution"},
	} {
		r := check(t, fpuzzle(t, c.givens, c.keys))
		if r.Status != c.status {
			t.Errorf("%s is %s, want %s: %+v", c.keys, r.Status, c.status, r)
		}
		if c.code == "" && slices.ContainsFunc(r.Findings, func(f validate.Finding) bool { return f.Severity != validate.SeverityInfo }) {
			t.Errorf("%s gets %+v", c.keys, r.Findings)
		}
		if c.code != "" && !slices.ContainsFunc(r.Findings, func(f validate.Finding) bool { return f.Code == c.code && strings.Contains(f.Message, c.says) }) {
			t.Errorf("%s gets no %s about %q: %+v", c.keys, c.code, c.says, r.Findings)
		}
	}
}

func TestPageAgainstLink(t *testing.T) {
	link := lint.Example{Givens: sound, Keys: `"ruleset":"Normal sudoku rules apply. Digits along a thermometer increase from the bulb.",` +
		`"thermometer":[{"lines":[["R1C3","R1C4"]]}]`}.Text()
	for page, differs := range map[string]bool{
		"Standard sudoku rules apply. Along thermometers, digits must increase from the bulb end.":                            false,
		"Normal sudoku rules apply. Digits along a thermometer increase or stay the same from the bulb.":                      true,
		"Normal sudoku rules apply. Digits along a thermometer increase from the bulb. Digits on an arrow sum to its circle.": true,
	} {
		p, err := formats.Decoder{Rules: page + "\n\nLösungscode: Zeile 2"}.Decode(t.Context(), link)
		if err != nil {
			t.Fatal(err)
		}
		r := check(t, p)
		if slices.Contains(codes(r), "rules-differ") != differs || r.SolutionCode != "3412" || !slices.Equal(r.SolutionCodeCells, cells("R2C1 R2C2 R2C3 R2C4")) {
			t.Errorf("%q gives %+v", page, r)
		}
	}
}

func TestSolutionCodeNeedsAProvenSolution(t *testing.T) {
	for _, p := range []*model.Puzzle{grid(4, ambiguous), storing("1234341241232341", grid(4, sound))} {
		if r := validate.Check(t.Context(), p, validate.Options{Code: "row 3"}); r.SolutionCode != "" {
			t.Errorf("%s, and the code is %s", r.Summary, r.SolutionCode)
		}
	}
	if r := validate.Check(t.Context(), grid(4, sound), validate.Options{Code: "1111"}); !slices.Contains(codes(r), "solution-code-refused") {
		t.Errorf("got %+v", r)
	}
}

func TestDuplicateClueIsCountedOnce(t *testing.T) {
	r := check(t, grid(4, "", clue(model.Renban, 0, "R1C1 R1C2"), clue(model.Renban, 0, "R1C1 R1C2")))
	if f := find(t, r, "multiple-solutions"); !strings.HasPrefix(f.Message, "There are 144 solutions") || !slices.Contains(codes(r), "duplicate-clue") {
		t.Errorf("got %+v", r.Findings)
	}
}

func TestStoredSolutionOnACanvas(t *testing.T) {
	p := storing("......"+".1234."+".3412."+".2143."+".4321."+"......", grid(4, sound))
	p.Margin = model.Margin{Top: 1, Left: 1, Bottom: 1, Right: 1}
	if r := check(t, p); r.StoredSolution != validate.StoredMatches || len(r.Findings) > 0 {
		t.Errorf("got %+v", r)
	}
}

func TestNegativeRuleSparesAMarkedEdge(t *testing.T) {
	p := &model.Puzzle{Grid: model.Grid{Rows: 1, Columns: 2, Low: 1, High: 2}, Stored: []string{"1", "2"}}
	p.Clues = []model.Clue{clue(model.Given, 1, "R1C1"), {Kind: model.NegativeDifference, Value: 1}, clue(model.Ratio, 2, "R1C1 R1C2")}
	if r := check(t, p); r.Status != validate.StatusOK {
		t.Errorf("with a black dot: %s", r.Summary)
	}
	if f := find(t, check(t, p.WithClues(p.Clues[:2])), "stored-solution-breaks-clue"); !slices.Equal(f.Cells, cells("R1C1 R1C2")) {
		t.Errorf("with no dot: %+v", f)
	}
}
