package picture

import (
	"reflect"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

func TestSolutionShowsHeadingsDotsAndTargets(t *testing.T) {
	p, s := drawn(), filled()
	p.Clues = []model.Clue{
		{Kind: model.Compass, Cells: cells("R1C2"), Heading: model.AnyHeading},
		{Kind: model.Ratio, Cells: cells("R1C2 R1C3"), Value: 2},
		{Kind: model.Ternary, Cells: cells("R2C2 R2C1")},
	}
	s.Headings = map[model.Cell]model.Heading{cells("R1C2")[0]: model.South}
	target, _ := model.TernaryTarget(4, 5)

	got := Terminal{}.Draw(p, Options{Solution: s})
	for _, want := range []string{"heads S to R3C2", "points to " + target.String(), "◉ copied"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
	at := colors(Compose(p, Options{Solution: s}))
	if dot, ring := at(2.05, 2.5), at(2.163, 2.5); dot != black || ring.B < ring.R+50 {
		t.Errorf("the copied dot is %v in a ring of %v", dot, ring)
	}
	if tag := colors(Compose(p, Options{}))(2.05, 2.5); tag != white {
		t.Errorf("the copied dot shows without the solution: %v", tag)
	}
}

func TestAnswersSayWhatTheyAre(t *testing.T) {
	first, second, stored := [][]int{{1, 2}, {2, 1}}, [][]int{{2, 1}, {1, 2}}, []string{"2", "1", "1", "2"}
	unread := []model.Unread{{Kind: model.PartSentence, Text: "Something else."}}
	answer := func(digits [][]int, caption string) Answer { return Answer{model.Solution{Digits: digits}, caption} }
	for name, test := range map[string]struct {
		stored []string
		report validate.Report
		want   []Answer
	}{
		"proven": {nil, validate.Report{Status: validate.StatusOK, Solution: first}, []Answer{answer(first, "")}},
		"none":   {nil, validate.Report{Status: validate.StatusBroken}, nil},
		"two": {stored, validate.Report{Status: validate.StatusBroken, Solution: first, SecondSolution: second},
			[]Answer{answer(first, "one solution"), answer(second, "another solution")}},
		"unread": {nil, validate.Report{Status: validate.StatusUnverified, Solutions: validate.SolutionsUnique, Solution: first, Unread: unread},
			[]Answer{answer(first, "the only solution under the rules that were read")}},
		"stored": {stored, validate.Report{Status: validate.StatusUnverified, Solution: first, Unread: unread},
			[]Answer{answer(second, "the solution stored in the puzzle, which is not proven")}},
		"partly stored": {[]string{"2", "?", "1", "2"}, validate.Report{Status: validate.StatusUnverified, Solution: first},
			[]Answer{answer(first, "one solution; there may be more")}},
	} {
		if got := Answers(t.Context(), &model.Puzzle{Grid: model.NewGrid(2), Stored: test.stored}, test.report); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestSolutionShowsEachCopiedMarking(t *testing.T) {
	for sign, marking := range map[string]model.Clue{
		"v": {Kind: model.XV, Cells: cells("R1C2 R1C3"), Value: 5}, "«": {Kind: model.Inequality, Cells: cells("R1C3 R1C2")},
		"◌": {Kind: model.Odd, Cells: cells("R1C2")}, "⬚": {Kind: model.Even, Cells: cells("R1C2")},
	} {
		p, o := drawn(), Options{Solution: filled()}
		p.Clues = []model.Clue{{Kind: model.Compass, Cells: cells("R1C2"), Heading: model.South, Copies: model.Markings()}, marking}
		if got := (Terminal{}).Draw(p, o); strings.Count(got, sign) < 2 || !strings.Contains(got, sign+" copied: "+marking.Kind.Noun()) {
			t.Errorf("no copied %s in\n%s", sign, got)
		}
		x := map[model.Kind]float64{model.XV: 2.163, model.Inequality: 2.163, model.Odd: 1.875, model.Even: 1.859}[marking.Kind]
		if ink := colors(Compose(p, o))(x, 2.5); ink.B < ink.R+50 {
			t.Errorf("the outline of a copied %s is %v", marking.Kind.Noun(), ink)
		}
	}
}
