package convert

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// solved is a sudoku with every digit given but the first, and a margin that is as wide on each side.
func solved(box, margin int) (p *model.Puzzle, digits []int) {
	p = &model.Puzzle{Grid: model.NewGrid(box * box), Rules: "Normal sudoku rules apply."}
	p.Margin = model.Margin{Top: margin, Left: margin, Bottom: margin, Right: margin}
	for i, c := range p.Cells() {
		if digits = append(digits, (c.Row*box+c.Row/box+c.Column)%p.High+1); i > 0 {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{c}, Value: digits[i]})
		}
	}
	return p, digits
}

// storing is the puzzle's SudokuPad document with some JSON for its solution.
func storing(t *testing.T, p *model.Puzzle, solution string) string {
	t.Helper()
	e, err := formats.Encode(p, formats.SudokuPad)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Replace(e.Document, `"metadata":{`, `"metadata":{"solution":`+solution+",", 1)
}

func spelt(digits []int, format, separator string) string {
	var symbols []string
	for _, digit := range digits {
		symbols = append(symbols, fmt.Sprintf(format, digit))
	}
	return strings.Join(symbols, separator)
}

func checked(t *testing.T, input string) (p *model.Puzzle, r validate.Report, unusable string) {
	t.Helper()
	p, err := formats.Decode(input)
	if err != nil {
		t.Fatal(err)
	}
	r = validate.Check(t.Context(), p, validate.Options{})
	if i := slices.IndexFunc(r.Findings, func(f validate.Finding) bool { return f.Code == "stored-solution-unusable" }); i >= 0 {
		unusable = r.Findings[i].Message
	}
	return p, r, unusable
}

func TestASolutionThatTheAppWouldRejectIsFoundAndMended(t *testing.T) {
	small, few := solved(2, 0)
	usual, many := solved(3, 0)
	large, most := solved(4, 0)
	framed, _ := solved(2, 1)
	text := spelt(few, "%d", "")
	within := func(filler string) string {
		rows := []string{text[:4], text[4:8], text[8:12], text[12:]}
		return `"` + strings.Repeat(filler, 7) + strings.Join(rows, filler+filler) + strings.Repeat(filler, 7) + `"`
	}
	for _, c := range []struct {
		p              *model.Puzzle
		solution, want string
	}{
		{small, `"` + text + `"`, ""},
		{small, `"?` + text[1:] + `"`, ""},
		{small, text, ""},
		{small, "[" + spelt(few, `"%d"`, ",") + "]", ""},
		{framed, within("."), ""},
		{framed, within("?"), ""},
		{small, `".` + text[1:] + `"`, `has "." in R1C1`},
		{small, `"0` + text[1:] + `"`, `has "0" in R1C1`},
		{small, "[" + spelt(few, "%d", ",") + "]", "a list of numbers"},
		{usual, spelt(many, "%d", ""), "one long number"},
		{framed, `"` + text + `"`, "leaves out the cells around"},
		{framed, within("0"), "has 0 in 20 cells of the margin"},
		{large, `"` + strings.NewReplacer("10", "G", ",", "").Replace(spelt(most, "%X", ",")) + `"`, `has "A" in R1C10`},
	} {
		p, r, got := checked(t, storing(t, c.p, c.solution))
		if r.Status != validate.StatusOK || !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%.40s: %s with %q, want %q", c.solution, r.Status, got, c.want)
		}
		for _, to := range Formats[:3] {
			mended, err := Puzzle(p, r, to, Options{ReplaceSolution: true})
			if err != nil {
				t.Fatal(err)
			}
			if _, again, still := checked(t, mended.Link); again.StoredSolution != "matches" || still != "" && (to != formats.SudokuMaker || c.p != large) {
				t.Errorf("%.40s, mended in %s: the solution %s, with %q", c.solution, to, again.StoredSolution, still)
			}
		}
	}
}

func TestCellsThatAnUnreadRuleMayLeaveEmptyAreNoFault(t *testing.T) {
	p, digits := solved(2, 0)
	p.Rules += " Leave the badger's cell empty."
	if _, r, got := checked(t, storing(t, p, `".`+spelt(digits[1:], "%d", "")+`"`)); r.Status != validate.StatusUnverified || got != "" {
		t.Errorf("%s, with %q", r.Status, got)
	}
}

func TestAPenpaAnswerNeedsEveryCell(t *testing.T) {
	p, digits := solved(2, 0)
	p.Source.Format, p.Stored = "penpa", strings.Split("?"+spelt(digits[1:], "%d", ""), "")
	findings := validate.Check(t.Context(), p, validate.Options{}).Findings
	if got := fmt.Sprint(findings); !strings.Contains(got, "the stored answer lacks R1C1") {
		t.Errorf("found %s", got)
	}
}

func TestALongLinkGetsANote(t *testing.T) {
	p, _ := solved(2, 0)
	for _, long := range []bool{false, true} {
		for i := 0; long && i < 3000; i++ {
			p.Success += fmt.Sprint(i * i * i)
		}
		result, err := Puzzle(p, validate.Report{}, formats.SudokuPad, Options{})
		if noted := strings.Contains(fmt.Sprint(result.Notes), fmt.Sprint("long-link: the link has ", len(result.Link))); err != nil || noted != long {
			t.Errorf("a link of %d characters has the notes %q (%v)", len(result.Link), result.Notes, err)
		}
	}
}
