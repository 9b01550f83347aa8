package statements

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// builtIns gives the built-in rule that a test is, on some forms of mark. The
// sides of == may change places, and # is any number.
var builtIns = []struct {
	test  string
	each  scope
	forms []Form
	rule  Statement
}{
	{"sum(ds) == clue", eachMark, []Form{Cage}, Statement{Kind: model.Killer}},
	{"sum(ds) == #", eachMark, []Form{Cage}, Statement{Kind: model.Killer}},
	{"sum(ds) == clue", eachMark, []Form{Corner}, Statement{Kind: model.SumCage}},
	{"sum(ds) == #", eachMark, []Form{Line, Diagonal, Thermometer, Cells}, Statement{Kind: model.SumCage}},
	{"sum(ds) == #", eachMark, []Form{Shading}, Statement{Kind: model.SumCage, Reach: ReachTogether}},
	{"sum(ds) == #", eachSegment, []Form{Line}, Statement{Kind: model.SumCage, Reach: ReachVisits}},
	{"product(ds) == clue", eachMark, []Form{Cage, Corner}, Statement{Kind: model.ProductCage}},
	{"product(ds) == #", eachMark, []Form{Cage, Line}, Statement{Kind: model.ProductCage}},
	{"len(set(ds)) == #", eachMark, []Form{Cage, Line, Diagonal, Shading}, Statement{Kind: model.DistinctCount}},
	{"len(set(ds)) == clue", eachMark, []Form{Cage, Pointer}, Statement{Kind: model.DistinctCount, Labelled: true}},
	{"alike(sum(ds))", eachMark, []Form{Cage, Line}, Statement{Kind: model.EqualSums}},
	{"unlike(sum(ds))", eachMark, []Form{Cage}, Statement{Kind: model.DifferentSums}},
	{"all([x in ds for x in clues])", eachMark, []Form{Corner, Cage}, Statement{Kind: model.Quadruple}},
	{"clue in ds", eachMark, []Form{Corner}, Statement{Kind: model.Quadruple}},
	{"all([not x in ds for x in clues])", eachMark, []Form{Corner}, Statement{Kind: model.LookAndSay, HasValue: true}},

	{"abs(a - b) == clue", eachStep, []Form{Dot}, Statement{Kind: model.Difference, Labelled: true}},
	{"(a == clue * b or b == clue * a)", eachStep, []Form{Dot}, Statement{Kind: model.Ratio, Labelled: true}},
	{"sum(ds) == clue", eachStep, []Form{Dot}, Statement{Kind: model.XV, Labelled: true}},
	{"product(ds) == clue", eachStep, []Form{Dot}, Statement{Kind: model.ProductCage}},
	{"all([x in ds for x in clues])", eachStep, []Form{Dot}, Statement{Kind: model.Quadruple}},

	{"sum(ds) == bulb", eachMark, []Form{Arrow}, Statement{Kind: model.Arrow}},
	{"product(ds) == bulb", eachMark, []Form{Arrow}, Statement{Kind: model.ProductArrow}},
	{"sum(ds) == bulb * len(ds)", eachMark, []Form{Arrow}, Statement{Kind: model.AverageArrow}},
	{"sum(ds) == sum(ends)", eachMark, []Form{Line}, Statement{Kind: model.DoubleArrow}},
	{"sum(ds) == product(ends)", eachMark, []Form{Line}, Statement{Kind: model.ProductLine}},
	{"sum(ds) in concatenations(ends)", eachMark, []Form{Line}, Statement{Kind: model.SplitPea}},
	{"min(ends) < d and d < max(ends)", eachDigit, []Form{Line}, Statement{Kind: model.Between}},
	{"all([min(ends) < y and y < max(ends) for y in ds])", eachMark, []Form{Line}, Statement{Kind: model.Between}},
	{"renban(ds)", eachMark, []Form{Line, Cage, Diagonal}, Statement{Kind: model.Renban}},
	{"renban(ds)", eachRun, []Form{Line}, Statement{Kind: model.Renban, Reach: ReachRuns}},
	{"alike(sum(ds))", eachSegment, []Form{Line, Thermometer}, Statement{Kind: model.RegionSum}},
	{"alike(abs(a - b))", eachStep, []Form{Line, Diagonal}, Statement{Kind: model.SameDifference}},
	{"alike(sum(ds))", eachMirror, []Form{Line}, Statement{Kind: model.Zipper}},
	{"sum(ds) == middle", eachMirror, []Form{Line}, Statement{Kind: model.Zipper}},
	{"not distinct(ds)", eachMirror, []Form{Line}, Statement{Kind: model.Palindrome}},

	{"d == count(marked, d)", eachDigit, []Form{Circle, Diamond, Square}, Statement{Kind: model.CountingCircles}},
	{"all([d > x for x in sides])", eachDigit, []Form{Shading, Square, Cells}, Statement{Kind: model.Maximum}},
	{"all([d < x for x in sides])", eachDigit, []Form{Shading, Square, Cells}, Statement{Kind: model.Minimum}},

	{"sum(ds) == clue", eachMark, []Form{Pointer}, Statement{Kind: model.LittleKiller}},
	{"sum(filling(ds, #, #)) == clue", eachMark, []Form{Outside}, Statement{Kind: model.Sandwich}},
	{"sum(filling(ds, min(ds), max(ds))) == clue", eachMark, []Form{Outside}, Statement{Kind: model.Sandwich}},
	{"sum(ds[:ds[0]]) == clue", eachMark, []Form{Outside}, Statement{Kind: model.XSum}},
	{"ds[ds[0] - 1] == clue", eachMark, []Form{Outside}, Statement{Kind: model.NumberedRoom}},
	{"seen(ds) == clue", eachMark, []Form{Outside}, Statement{Kind: model.Skyscraper}},
	{"sum(ds[:3]) == clue", eachMark, []Form{Outside}, Statement{Kind: model.SumCage, Reach: ReachFirst, Called: "frame sum"}},
	{"product(ds[:3]) == clue", eachMark, []Form{Outside}, Statement{Kind: model.ProductCage, Reach: ReachFirst, Called: "frame product"}},
	{"all([x in ds[:3] for x in clues])", eachMark, []Form{Outside}, Statement{Kind: model.OutsideDigits}},
}

var literal = regexp.MustCompile(`\b\d+\b`)

// listed looks a condition up among the built-in rules.
func (r *reader) listed(c condition, f grammar.Frame, t topic) []Statement {
	test := c.test
	if uses(test, "ends") {
		// Beside its ends, the digits of a line are the others.
		test = strings.ReplaceAll(test, "inner", "ds")
	}
	ways := []string{test, literal.ReplaceAllString(test, "#")}
	for _, way := range ways {
		if left, right, equal := strings.Cut(way, " == "); equal {
			ways = append(ways, right+" == "+left)
		}
	}
	for _, b := range builtIns {
		if b.each != c.each || !slices.Contains(b.forms, t.Form) || !slices.Contains(ways, b.test) {
			continue
		}
		s := b.rule
		switch given := numbers(test); {
		case s.Kind == model.Sandwich && given != nil:
			// Other crusts than the lowest and the highest digit take a script.
			if s.Digits = slices.Sorted(slices.Values(given)); s.Digits[0] > 1 || r.Size != 0 && s.Digits[1]-s.Digits[0]+1 != r.Size {
				return nil
			}
		case strings.Contains(b.test, "#"):
			s.Value, s.HasValue = given[0], true
		}
		if s.Reach == ReachTogether && t.area {
			s.Reach = ReachMark
		}
		if s.Run = c.size; f.Has("count") && number(f, "count") != c.size {
			return nil
		}
		return []Statement{s}
	}
	return nil
}

// ofDigit is the rule of a test of one digit.
func ofDigit(c condition, _ grammar.Frame, t topic) []Statement {
	holds := trial(c.test, "d")
	if holds == nil || c.each != eachDigit || !slices.Contains([]Form{Circle, Square, Diamond, Shading, Cells, Line, Cage, Diagonal}, t.Form) {
		return nil
	}
	s, odd, even := Statement{Kind: model.Candidates}, true, true
	for d := range model.MaxDigit + 1 {
		allowed := holds(d)
		if odd, even = odd && allowed == (d%2 == 1), even && allowed == (d%2 == 0); allowed {
			s.Digits = append(s.Digits, d)
		}
	}
	switch {
	case odd:
		s = Statement{Kind: model.Odd}
	case even:
		s = Statement{Kind: model.Even}
	case s.Digits == nil:
		return nil
	}
	return []Statement{s}
}

// ofTotal is the rule of a test of a mark's total, against at most one of its clue and its length.
func ofTotal(c condition, _ grammar.Frame, t topic) []Statement {
	s := Statement{Kind: model.TotalsCage}
	test := strings.NewReplacer("sum(ds)", "total", "len(ds)", "length").Replace(c.test)
	operand := "length"
	if uses(test, "clue") && t.Form == Cage {
		s.Operand, operand = OperandLabel, "clue"
	} else if uses(test, operand) {
		s.Operand = OperandLength
	}
	holds := trial(test, "total", operand)
	if holds == nil || !uses(test, "total") || c.each != eachMark || !slices.Contains([]Form{Cage, Line, Diagonal, Thermometer}, t.Form) {
		return nil
	}
	s.Total = func(total, operand int) bool { return holds(total, operand) }
	return []Statement{s}
}
