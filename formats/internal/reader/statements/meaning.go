package statements

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

var claimMeanings = map[claim]string{
	claimRule:           "says again a rule that is stated",
	claimRemark:         "explains a rule that is stated",
	claimNamed:          "names a rule",
	claimNothing:        meansNoRule,
	claimNoRepeat:       "digits do not repeat",
	claimMayRepeat:      "digits may repeat",
	claimFull:           "holds every digit",
	claimConsecutive:    "digits are consecutive",
	claimAnyOrder:       "in any order",
	claimNotConsecutive: "digits are not consecutive",
	claimAllGiven:       "a negative rule",
	claimNotAllGiven:    "no negative rule",
	claimSudoku:         "sudoku rules",
	claimDigits:         "the digits of the grid",
	claimDivided:        "box borders divide the lines",
	claimEachVisit:      "each visit to a box counts by itself",
	claimPart:           "a part of a rule that is stated",
	claimAlias:          "gives lines more than one rule",
	claimNoBulb:         "a bulb may be at either end",
	claimTitle:          meansHeading,
	claimFog:            "fog, which changes no solution",
}

var operandMeanings = map[Operand]string{OperandLabel: " if its clue is 10", OperandLength: " if it has 10 cells"}

var reachMeanings = map[Reach]string{
	ReachFirst: ", in the first three cells", ReachRuns: ", in each run of", ReachVisits: ", in each box", ReachTogether: ", taken together",
	ReachEachRule: ", in all the marks of each rule",
}

// String lists the numbers, such as "row or box".
func (f Friends) String() string {
	var each []string
	for i, name := range []string{"row", "column", "box", "place in its box"} {
		if f&(1<<i) != 0 {
			each = append(each, name)
		}
	}
	return strings.Join(each, " or ")
}

// describeFacts gives each sentence the meaning that stands if it brings no statement of its own.
func (r *reader) describeFacts() {
	for _, f := range slices.Backward(r.facts) {
		r.text.Sentences[f.sentence].Meaning = cmp.Or(claimMeanings[f.claim], claimMeanings[claimRemark])
	}
}

func (r *reader) describeStatements() {
	meanings := map[int][]string{}
	for _, s := range r.text.Statements {
		meanings[s.Sentence] = append(meanings[s.Sentence], s.String())
	}
	for i, each := range meanings {
		r.text.Sentences[i].Meaning = strings.Join(each, "; ")
	}
}

// String says what the statement means, such as "green lines: whisper line 5".
func (s Statement) String() string {
	switch {
	case s.Grid != nil:
		return s.Grid.String()
	case s.Fog:
		return claimMeanings[claimFog]
	case s.Decoration:
		return s.Subject.String() + ": decoration"
	case s.Kind == model.RisingSums:
		return "signs between cages: compare their totals"
	case s.Kind == "":
		return s.Subject.String() + ": straight"
	}
	rule := s.noun()
	if s.Copies != nil {
		rule += fmt.Sprint(" that copies ", s.Copies)
	}
	if s.Kind == model.ExtraRegion || s.NoTotal {
		rule = "no repeats"
	}
	if s.Pair != nil || s.Total != nil {
		rule += ": " + s.examples()
	}
	rule += operandMeanings[s.Operand] + reachMeanings[s.Reach]
	if s.Reach == ReachRuns {
		rule += fmt.Sprint(" ", s.Run)
	}
	if s.Friends != 0 {
		rule = "the number of its " + s.Friends.String()
	}
	if s.HasValue {
		rule += fmt.Sprint(" ", s.Value)
	}
	if s.Kind == model.BannedPairs {
		rule += fmt.Sprint(" at the move ", s.Digits)
	} else if len(s.Digits) > 0 {
		rule += fmt.Sprint(" ", s.Digits)
	}
	for _, set := range s.Sets {
		rule += fmt.Sprint(" ", set)
	}
	switch {
	case s.PointsToLarger:
		rule += ", pointing at the larger digit"
	case s.Repeats == RepeatsBanned && !s.NoTotal:
		rule += ", no repeats"
	case s.Repeats == RepeatsAllowed:
		rule += ", repeats allowed"
	}
	if s.Subject.Form == Whole {
		return rule
	}
	return s.Subject.String() + ": " + rule
}

// noun is what the rule is called.
func (s Statement) noun() string {
	if s.Script != nil {
		return map[bool]string{true: "script: "}[s.Script.Rule == nil] + s.Script.Name
	}
	return s.Kind.Noun()
}

// examples lists the first few pairs of the digits 1 to 9, or totals, that pass a statement's test.
func (s Statement) examples() string {
	const shown, largest, sampleOperand = 8, 45, 10
	var each []string
	for n := 1; n <= largest && s.Total != nil; n++ {
		if s.Total(n, sampleOperand) {
			each = append(each, fmt.Sprint(n))
		}
	}
	for n := 11; n < 100 && s.Pair != nil; n++ {
		if a, b := n/10, n%10; a <= b && s.Pair(a, b) {
			each = append(each, fmt.Sprint(a, "-", b))
		}
	}
	if len(each) > shown {
		each = append(each[:shown], "...")
	}
	return strings.Join(each, " ")
}

// String describes the grid's own rules.
func (g Grid) String() string {
	text := "sudoku rules"
	if g.NoRegions {
		text = "rows and columns only"
	}
	if g.Size != 0 {
		text += fmt.Sprintf(", %dx%d", g.Size, g.Size)
	}
	if g.High != 0 {
		text += fmt.Sprintf(", digits %d to %d", g.Low, g.High)
	}
	if g.Irregular {
		text += ", irregular regions"
	}
	return text
}

var plurals = map[Form]string{Corner: "corner circles", Shading: "shaded cells", Outside: "outside clues", Sign: "inequality signs", Pointer: "diagonal clues"}

// String names the marks, such as "thick green lines".
func (s Subject) String() string {
	noun := cmp.Or(s.Letter, plurals[s.Form], string(s.Form)+"s")
	if s.Letter != "" && s.Form != Letter {
		noun = string(s.Form) + "s marked " + s.Letter
	}
	if s.Nicknamed {
		noun = "nicknamed " + noun
	}
	if s.Form == Cells {
		var places []string
		for _, c := range s.Cells {
			places = append(places, c.String())
		}
		for _, row := range s.Rows {
			places = append(places, fmt.Sprint("row ", row+1))
		}
		for _, column := range s.Columns {
			places = append(places, fmt.Sprint("column ", column+1))
		}
		for _, box := range s.Boxes {
			places = append(places, fmt.Sprint("box ", box+1))
		}
		noun = strings.Join(places, ", ")
	}
	return strings.Join(strings.Fields(s.Style+" "+s.Shade+" "+strings.Join(s.Colors, " or ")+" "+noun), " ")
}
