package validate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// The cages pin this grid, but for the digits that some givens settle:
//
//	1 2 3 4
//	3 4 1 2
//	2 1 4 3
//	4 3 2 1
const (
	cagedSolution = `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1],`
	// Each cage shows ten times its first digit plus its second.
	placeValues = "explains(\"spell\")\nfor cage in marks(\"cage\"):\n    require(number(digits(cage.cells)) == cage.number, cage)\n"
	// The same, by way of an unknown.
	chosenValues = "explains(\"spell\")\nbase = choose([10, 100])\nfor cage in marks(\"cage\"):\n    a, b = digits(cage.cells)\n" +
		"    require(base * a + b == cage.number, cage)\n"
)

// caged is a 4x4 with four cages, which leave one solution when the last reads 21.
func caged(last int, keys string) string {
	cage := func(a, b string, n int) string {
		return fmt.Sprintf(`{"cells":[%q,%q],"value":"%d","outlineC":"#000000","fontC":"#000000"}`, a, b, n)
	}
	cages := []string{cage("R1C1", "R1C2", 12), cage("R1C3", "R2C3", 31), cage("R2C1", "R3C1", 32), cage("R4C3", "R4C4", last)}
	return `{"size":4,` + keys + `"ruleset":"Normal sudoku rules apply. Cages spell their numbers.","cage":[` + strings.Join(cages, ",") +
		`],"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`
}

func withScript(t *testing.T, input, source string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decoder{Script: source, ScriptName: "rule.star"}.Decode(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkScripted(t *testing.T, input, source string, o validate.Options) validate.Report {
	t.Helper()
	return validate.Check(t.Context(), withScript(t, input, source), o)
}

func says(t *testing.T, f validate.Finding, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(f.Message, part) {
			t.Errorf("%s lacks %q: %s", f.Code, part, f.Message)
		}
	}
}

func TestAVerdictSaysThatItRestsOnAScript(t *testing.T) {
	for _, source := range []string{placeValues, chosenValues} {
		r := checkScripted(t, caged(21, cagedSolution), source, validate.Options{})
		if r.Status != validate.StatusOK || r.StoredSolution != validate.StoredMatches || !strings.Contains(r.Summary, "rule.star") ||
			!slices.Equal(r.Script.Sentences, []string{"Cages spell their numbers."}) || !slices.Equal(r.Script.Marks, []string{"4 cages"}) {
			t.Errorf("%s: %s; script %+v", r.Status, r.Summary, r.Script)
		}
		says(t, find(t, r, "rests-on-script"), "Cages spell", "4 cages")
	}
}

func TestABrokenPuzzleNamesItsRequire(t *testing.T) {
	for source, line := range map[string]string{placeValues: "rule.star:3", chosenValues: "rule.star:5"} {
		input := caged(22, "")
		r := checkScripted(t, input, source, validate.Options{})
		f := find(t, r, "no-solution")
		says(t, f, line, `the cage "22" at R4C3`)
		if len(f.ScriptLines) != 1 || line != fmt.Sprint("rule.star:", f.ScriptLines[0]) {
			t.Errorf("the lines are %v, want that of %s", f.ScriptLines, line)
		}
		if r.Status != validate.StatusBroken || fmt.Sprint(f.Cells) != "[R4C3 R4C4]" || len(f.Fixes) == 0 ||
			f.Fixes[0].Message != `Change the cage "22" at R4C3 to 21, which gives exactly one solution.` {
			t.Fatalf("%s: %+v", r.Status, f)
		}
		if change := f.Fixes[0].Change.Numbers; len(change) != 1 || change[0].Old != 22 || change[0].New != 21 || len(change[0].Figures) != 1 {
			t.Errorf("the change is %+v", change)
		}
	}
}

func TestAStoredSolutionThatFailsAScriptShowsItsDigits(t *testing.T) {
	for _, source := range []string{placeValues, chosenValues} {
		r := checkScripted(t, caged(43, cagedSolution), source, validate.Options{})
		f := find(t, r, "stored-solution-breaks-clue")
		says(t, f, "rule.star:", `the cage "43" at R4C3`, "2 in R4C3 and 1 in R4C4")
		if r.StoredSolution != validate.StoredDiffers || len(f.Fixes) == 0 || !strings.Contains(f.Fixes[0].Message, "to 21, to fit the stored solution") {
			t.Errorf("%s: %+v", r.StoredSolution, f)
		}
		hidden := checkScripted(t, caged(43, cagedSolution), source, validate.Options{NoSpoilers: true})
		if f := find(t, hidden, "stored-solution-breaks-clue"); strings.Contains(f.Message, "2 in R4C3") || len(f.Fixes) > 0 {
			t.Errorf("spoils: %+v", f)
		}
	}
}

// A stored solution that only the clues accept must not pass for a second one.
func TestAStoredSolutionIsNoWitnessAgainstAScript(t *testing.T) {
	r := checkScripted(t, caged(21, `"solution":[2,1,3,4,3,4,1,2,1,2,4,3,4,3,2,1],`), placeValues, validate.Options{})
	if r.Status != validate.StatusBroken || r.Solutions != validate.SolutionsUnique || r.StoredSolution != validate.StoredDiffers {
		t.Errorf("%s: %s", r.Status, r.Summary)
	}
}

func TestAStepThatAlwaysFailsIsNamed(t *testing.T) {
	r := checkScripted(t, caged(21, ""), placeValues+"x = [1, 2][digit[R1C1] + 2]\n", validate.Options{})
	if r.Status == validate.StatusUnreadable {
		says(t, find(t, r, "script-error"), "rule.star:4")
	} else {
		says(t, find(t, r, "no-solution"), "rule.star:4")
	}
}

func TestMarksThatAreMissingAreTheScriptsError(t *testing.T) {
	r := checkScripted(t, caged(21, ""), placeValues+`marks("green line")`, validate.Options{})
	if r.Status != validate.StatusUnreadable || r.ScriptError == nil || r.ScriptError.Line != 4 || strings.Contains(r.Summary, "\n") {
		t.Errorf("%s: %s; %+v", r.Status, r.Summary, r.ScriptError)
	}
	says(t, find(t, r, "script-error"), `marks("green line")`, "cage")
}

func TestLintsKeepToTheScriptsGrid(t *testing.T) {
	// Two 0s in one box, and a cage with no total in one row.
	const input = `{"size":4,"ruleset":"Be bold. Digits do not repeat in a cage.","killercage":[{"cells":["R1C2","R1C3"]}],"grid":[` +
		`[{"value":0,"given":true},{},{},{}],[{},{"value":0,"given":true},{},{}],[{},{},{},{}],[{},{},{},{}]]}`
	const source = "explains(\"bold\")\nsudoku(digits=range(4), boxes=False)\nmarks(\"cage\")\n" +
		"for c in cells:\n    require(digit[c] == (c.column - c.row) % 4, c)\n"
	r := checkScripted(t, input, source, validate.Options{})
	if r.Status != validate.StatusOK || slices.ContainsFunc(r.Findings, func(f validate.Finding) bool { return f.Severity != validate.SeverityInfo }) {
		t.Errorf("%s: %+v", r.Status, r.Findings)
	}
}

func TestUnneededCoversAScriptsMarks(t *testing.T) {
	r := checkScripted(t, caged(21, ""), placeValues+"require(digit[R1C1] == 1 and digit[R1C2] == 2)\n", validate.Options{Unneeded: true})
	says(t, find(t, r, "unneeded-clue"), `the cage "12" at R1C1 could go`)
}

func TestLayersAreReported(t *testing.T) {
	const shade = placeValues + "shaded = layer(\"shaded\", [False, True]%s)\nfor c in cells:\n    require(%s)\n"
	fixed := checkScripted(t, caged(21, ""), fmt.Sprintf(shade, "", "shaded[c] == (digit[c] == 1)"), validate.Options{})
	if got := fmt.Sprint(fixed.Layers["shaded"].Values); fixed.Status != validate.StatusOK || fixed.SecondLayers != nil ||
		got != "[[1 0 0 0] [0 0 1 0] [0 1 0 0] [0 0 0 1]]" {
		t.Errorf("%s: %s, and %v", fixed.Status, got, fixed.SecondLayers)
	}
	const loose = "c == R2C2 or not shaded[c]"
	varied := checkScripted(t, caged(21, ""), fmt.Sprintf(shade, "", loose), validate.Options{})
	if f := find(t, varied, "layer-varies"); varied.Status != validate.StatusOK || fmt.Sprint(f.Cells) != "[R2C2]" ||
		fmt.Sprint(varied.Layers["shaded"].Differences(varied.SecondLayers["shaded"])) != "[R2C2]" {
		t.Errorf("%s: %+v", varied.Status, f)
	}
	swapped := checkScripted(t, caged(21, ""), fmt.Sprintf(shade, "", "(shaded[c] == shaded[R1C1]) == (c.row == 1)"), validate.Options{})
	says(t, find(t, swapped, "layer-varies"), "can be swapped")
	counted := checkScripted(t, caged(21, ""), fmt.Sprintf(shade, ", counts=True", loose), validate.Options{})
	says(t, find(t, counted, "multiple-solutions"), `"shaded"`, "R2C2")
	if hidden := checkScripted(t, caged(21, ""), fmt.Sprintf(shade, "", loose), validate.Options{NoSpoilers: true}); hidden.Layers != nil || hidden.SecondLayers != nil {
		t.Error("the layers spoil the solution")
	}
}

func TestATestOutsideRequireIsPointedOut(t *testing.T) {
	for line, dropped := range map[string]bool{
		"digit[R1C1] == 1": true, "renban(digits(rows[0]))": true, "distinct(digits(cells))": true, "R1C1 in cells and not rows": true,
		"digit[R1C1] == 2 and require(False)": false, "marks('cage')": false, "def renban(x): require(x)\nrenban(True)": false,
	} {
		r := checkScripted(t, caged(21, ""), placeValues+line+"\n", validate.Options{})
		got := slices.ContainsFunc(r.Findings, func(f validate.Finding) bool {
			return f.Code == "test-not-required" && slices.Equal(f.ScriptLines, []int{4})
		})
		if got != dropped || r.Status != validate.StatusOK {
			t.Errorf("%s: %s, %+v", line, r.Status, r.Findings)
		}
	}
}

func TestDiffComparesScripts(t *testing.T) {
	base := withScript(t, caged(21, ""), placeValues)
	for want, other := range map[string]*model.Puzzle{
		"":                    withScript(t, caged(21, ""), "# A note.\n\n"+placeValues),
		"The script changed.": withScript(t, caged(21, ""), chosenValues),
		`Removed: the cage "21" at R4C3, which the script takes. Added: the cage "22" at R4C3, which the script takes.`: withScript(t, caged(22, ""), placeValues),
	} {
		var got []string
		for _, c := range validate.Diff(base, other) {
			if c.Logic {
				got = append(got, c.Message)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAComparisonThatCanNeverHoldIsAnError(t *testing.T) {
	for line, advice := range map[string]string{
		"require((digit[R1C1] > 2) != 1)": "int(test)", "require(R1C1 != 4)": "digit[c]", "require(4 not in rows[0])": "digits(cells)",
		`require(digit[R1C1] != "4")`: "int(text)", `require(digit[R1C1] in ["a", 1])`: "", `require(choose(["a", 1]) == 1)`: "", "require(digit[R1C1] != None)": "",
	} {
		r := checkScripted(t, caged(21, ""), placeValues+line+"\n", validate.Options{})
		if (r.ScriptError != nil) != (advice != "") || advice != "" && !strings.Contains(r.ScriptError.Message, advice) {
			t.Errorf("%s: %s, %+v", line, r.Status, r.ScriptError)
		}
	}
}
