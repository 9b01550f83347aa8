package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var storedChecks = []Check{{
	Code: "stored-solution-breaks-clue", Severity: Error, Stage: Outcome, find: storedBreaksClues,
	Title: "The stored solution breaks a clue",
	Explanation: "When one clue fails and the others fit, it is almost always mistyped, and the message says what it should read. " +
		"When many of one kind fail, they follow some other rule, or the solution belongs to an earlier version of the puzzle.",
	Example: Example{
		Givens: soundGivens, Keys: soundSolution + `,"killercage":[{"cells":["R1C3","R1C4"],"value":"6"}]`,
		Says: "The stored solution breaks the killer cage 6 at R1C3: its cells hold 3 and 4, so it should read 7.",
	},
}, {
	Code: "stored-solution-differs", Severity: Error, Stage: Outcome, find: storedDiffers,
	Title: "The stored solution does not solve the puzzle",
	Explanation: "It repeats a digit, or is not the solution that the rules lead to, so the app will tell a solver with the right " +
		"answer that it is wrong. Store the solution again.",
	Example: Example{
		Givens: soundGivens, Keys: `"solution":[1,2,4,3,3,4,1,2,2,1,4,3,4,3,2,1]`,
		Says: "The stored solution differs from the proven one in R1C3 and R1C4.",
	},
}, {
	Code: "stored-solution-length", Severity: Warning, Stage: Advice, find: storedLength,
	Title:       "The stored solution has the wrong length",
	Explanation: "It does not have one symbol for each cell, so no solver's grid can match it. It counts as absent. Store the solution again.",
	Example: Example{
		Givens: soundGivens, Keys: `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2]`,
		Says: "The stored solution has 15 symbols, and the grid has 16 cells.",
	},
}, {
	Code: string(model.SolutionMisspelt), Severity: Warning, Stage: Advice, find: storedUnusable,
	Title: "The app will reject the right answer",
	Explanation: "SudokuPad compares the text of each cell, margin included, with one character of the stored solution, and only ? " +
		"matches anything. A dot or a 0 in the playing area never matches, nor does A for 10, a list of numbers or one long number; " +
		"the margin must be there, with dots where it stays empty. Penpa+ needs every cell that is not given. " +
		"gridlint convert --replace-solution stores the proven solution as the app needs it.",
	Example: Example{
		Givens: soundGivens, Keys: `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,0]`,
		Says: `The app will reject the right answer: the stored solution has "0" in R4C4.`,
	},
}, {
	Code: "stored-solution-partial", Severity: Info, Stage: Advice, find: storedPartial,
	Title: "The stored solution leaves cells open",
	Explanation: "Some cells of the playing area hold a filler in place of a digit. The digits that are there are checked. " +
		"If the app expects those cells to stay empty, say so in the rules.",
	Example: Example{
		Givens: soundGivens, Keys: `"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,"?"]`,
		Says: "The stored solution has no digit in R4C4.",
	},
}, {
	Code: "no-stored-solution", Severity: Info, Stage: Advice, find: noStored,
	Title: "The link has no stored solution",
	Explanation: "Without one the app can check only the rules that it knows, and cannot tell a solver that they have finished. " +
		"gridlint convert stores the proven solution.",
	Example: Example{Givens: soundGivens, Says: "No solution is stored, so the app cannot confirm a solver's answer; gridlint convert adds it."},
}}

// fewBroken is the most clues that are taken for separate slips, rather than for a rule that was misread.
const fewBroken = 3

// culprits indexes the clues that the stored solution breaks. A wrong dot also
// breaks the compass cells that copy it, so they are left out beside one.
func (s *Subject) culprits() []int {
	if s.Fit == nil || len(s.Fit.Repeat) > 0 {
		return nil
	}
	is := func(kinds ...model.Kind) func(int) bool {
		return func(i int) bool { return slices.Contains(kinds, s.Clues[i].Kind) }
	}
	if slices.ContainsFunc(s.Fit.Broken, is(s.Copied()...)) {
		return slices.DeleteFunc(slices.Clone(s.Fit.Broken), is(model.Compass))
	}
	return s.Fit.Broken
}

// storedExplains reports whether the stored solution points to a few mistyped clues.
func (s *Subject) storedExplains() bool {
	n := len(s.culprits())
	return n > 0 && n <= fewBroken
}

func storedBreaksClues(s *Subject) []Finding {
	culprits := s.culprits()
	var found []Finding
	var kinds []model.Kind
	var tallies []string
	for _, i := range culprits {
		kind := s.Clues[i].Kind
		if slices.Contains(kinds, kind) {
			continue
		}
		kinds = append(kinds, kind)
		otherKind := func(i int) bool { return s.Clues[i].Kind != kind }
		broken, tested := slices.DeleteFunc(slices.Clone(culprits), otherKind), slices.DeleteFunc(slices.Clone(s.Fit.Tested), otherKind)
		if fitting := len(tested) - len(broken); fitting > 0 {
			tallies = append(tallies, fmt.Sprintf("%d of %s", fitting, words.Count(len(tested), s.Clues[i].Noun())))
		}
		if len(broken) > fewBroken {
			found = append(found, say(s.cellsOf(broken), "the stored solution breaks %d of the %s, so it belongs to another version or they follow another rule",
				len(broken), words.Count(len(tested), s.Clues[i].Noun()))...)
			continue
		}
		for _, i := range broken {
			found = append(found, s.storedBreaks(i))
		}
	}
	switch {
	case len(culprits) == 1 && len(tallies) == 1:
		s.StoredTally = tallies[0] + " fit the stored solution, but not " + words.Clue(s.Clues[culprits[0]])
	case len(culprits) == 1:
		s.StoredTally = "the stored solution breaks " + words.Clue(s.Clues[culprits[0]])
	case len(culprits) > 1:
		s.StoredTally = fmt.Sprintf("%d of %d clues fit the stored solution", len(s.Fit.Tested)-len(culprits), len(s.Fit.Tested))
	}
	return append(found, s.storedBreaksScripts()...)
}

func (s *Subject) storedBreaks(i int) Finding {
	c, digits := s.Clues[i], s.Fit.Digits
	f := Finding{Message: "the stored solution breaks " + words.Clue(c), Cells: c.AllCells()}
	if !s.NoSpoilers && !s.Brief {
		f.Fixes = s.lab.Refit(s.Fit, i)
	}
	if c.Kind.Shape() == model.ShapeGlobal {
		if f.Cells = s.breach(c); f.Cells != nil {
			f.Message += ", at " + words.Cells(f.Cells)
		}
		return f
	}
	held := words.List(f.Cells, func(cell model.Cell) string { return strconv.Itoa(digits.At(cell)) })
	f.Spoiler = words.Agree(len(f.Cells), "its cell holds ", "its cells hold ") + held
	if value, ok := digits.Reads(s.Puzzle, c); ok && len(f.Cells) > 1 && (c.Kind.Shape() != model.ShapeEdge || words.Labelled(c)) {
		f.Spoiler += ", so it should read " + strconv.Itoa(value)
	}
	return f
}

// breach finds two cells of the stored solution that break a rule on the whole grid.
func (s *Subject) breach(c model.Clue) []model.Cell {
	ban, isBan := bans[c.Kind]
	mark, isNegative := negated[c.Kind]
	if !isBan && !isNegative {
		return nil
	}
	cells := s.Cells()
	for i, a := range cells {
		for _, b := range cells[i+1:] {
			pair := []model.Cell{a, b}
			if isBan && s.Fit.Digits.At(a) == s.Fit.Digits.At(b) && ban.applies(s.Grid, a, b) ||
				isNegative && a.Borders(b) && !s.spared(c, mark, a, b) &&
					s.Fit.Digits.Keeps(s.Puzzle, model.Clue{Kind: mark, Value: c.Value, Cells: pair}) {
				return pair
			}
		}
	}
	return nil
}

// spared reports whether an edge has a mark that lifts a negative rule.
func (s *Subject) spared(rule model.Clue, own model.Kind, a, b model.Cell) bool {
	return slices.ContainsFunc(s.cluesOn(a), func(i int) bool {
		c := s.Clues[i]
		otherDot := own != model.XV && !rule.Strict && (c.Kind == model.Difference || c.Kind == model.Ratio)
		return (c.Kind == own || otherDot) && slices.Contains(c.Cells, b)
	})
}

func storedDiffers(s *Subject) []Finding {
	switch {
	case !s.StoredFails:
		return nil
	case s.Unique() && !s.storedExplains() && s.storedPointsTo == "":
		cells := s.Fit.Digits.Differences(s.Search.Solutions[0].Digits)
		found := say(cells, "the stored solution differs from the proven one in %s", words.Cells(cells))
		if !s.InDoubt() {
			found[0].Fixes = s.storeProven()
		}
		return found
	case len(s.Fit.Repeat) > 0:
		a, b := s.Fit.Repeat[0], s.Fit.Repeat[1]
		return say(s.Fit.Repeat, "the stored solution has one digit in both %v and %v, which share a %s", a, b, cmp.Or(s.sharedHouse(a, b), "region"))
	case s.StoredTally == "" && len(s.Fit.Broken) == 0 && !s.None():
		return say(nil, "no solution agrees with the stored one")
	}
	return nil
}

func (s *Subject) storeProven() []repair.Fix {
	digits := s.Search.Solutions[0].Digits
	return []repair.Fix{{Message: "store the proven solution, " + digitString(digits), Change: model.Change{Solution: digits}}}
}

// digitString writes a grid as the apps store it, with A for 10.
func digitString(digits stored.Grid) string {
	var text strings.Builder
	for _, digit := range slices.Concat(digits...) {
		text.WriteString(strings.ToUpper(strconv.FormatInt(int64(digit), 36)))
	}
	return text.String()
}

func storedLength(s *Subject) []Finding {
	if len(s.Stored) == 0 || s.StoredDigits() != nil {
		return nil
	}
	m := s.Margin
	return say(nil, "the stored solution has %s, and the grid has %s",
		words.Count(len(s.Stored), "symbol"), words.Count((m.Top+s.Rows+m.Bottom)*(m.Left+s.Columns+m.Right), "cell"))
}

func storedPartial(s *Subject) []Finding {
	if s.Fit == nil || len(s.Fit.Open) == 0 {
		return nil
	}
	return say(s.Fit.Open, "the stored solution has no digit in %s", words.Cells(s.Fit.Open))
}

func noStored(s *Subject) []Finding {
	if len(s.Stored) > 0 || s.Fog != nil || !s.Unique() || len(s.NotRead) > 0 || !s.fromApp() {
		return nil
	}
	return say(nil, "no solution is stored, so the app cannot confirm a solver's answer; gridlint convert adds it")
}
