package lint

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// storedUnusable finds a stored solution that the link's app would not match with
// the right answer, for the way in which it is written. Wrong digits are other checks' work.
func storedUnusable(s *Subject) []Finding {
	if len(s.Stored) == 0 || s.StoredAfresh || !s.fromApp() {
		return nil
	}
	var found []Finding
	switch digits := s.StoredDigits(); {
	case len(s.noticed(model.SolutionMisspelt)) > 0:
		found = s.noticed(model.SolutionMisspelt)
	case digits == nil:
	case s.Source.Format == "penpa":
		found = s.answerGaps()
	default:
		found = append(s.unmatchedSymbols(digits), s.unmatchedMargin()...)
	}
	for i := range found {
		if found[i].Message = "the app will reject the right answer: " + found[i].Message; s.Unique() && !s.InDoubt() && !s.NoSpoilers {
			found[i].Fixes = s.storeProven()
		}
	}
	return found
}

// everyCellIsFilled reports whether the rules are known to put a digit in every cell.
func (s *Subject) everyCellIsFilled() bool { return len(s.NotRead)+len(s.Doubts) == 0 }

func (s *Subject) answerGaps() []Finding {
	if s.Fit == nil || len(s.Fit.Open) == 0 || !s.everyCellIsFilled() {
		return nil
	}
	return say(s.Fit.Open, "the stored answer lacks %s", cellsOrCount(s.Fit.Open))
}

// symbolAt is the stored symbol for a cell of the canvas, or "" if the margin is left out.
func (s *Subject) symbolAt(c model.Cell) string {
	m := s.Margin
	if len(s.Stored) == s.Rows*s.Columns {
		if m = (model.Margin{}); !s.Contains(c) {
			return ""
		}
	}
	return s.Stored[(c.Row+m.Top)*(m.Left+s.Columns+m.Right)+c.Column+m.Left]
}

func (s *Subject) unmatchedSymbols(digits [][]int) []Finding {
	var cells []model.Cell
	for _, c := range s.Cells() {
		symbol, digit := s.symbolAt(c), digits[c.Row][c.Column]
		filler := digit == model.NoDigit && symbol != "?" && s.everyCellIsFilled()
		// A solver can type a letter, which the app turns to lower case, but a given 10 stays "10".
		letter := digit > 9 && len(symbol) == 1 && (symbol != strings.ToLower(symbol) || s.givens.At(c) == digit)
		if filler || letter {
			cells = append(cells, c)
		}
	}
	if cells == nil {
		return nil
	}
	where := words.Cells(cells[:1])
	if len(cells) > 1 {
		where += fmt.Sprintf(", and the like in %s", words.Count(len(cells)-1, "more cell"))
	}
	return say(cells, "the stored solution has %s in %s", words.Quote(s.symbolAt(cells[0])), where)
}

// unmatchedMargin takes any digits in the margin for ones that the solver is to find, unless all are 0.
func (s *Subject) unmatchedMargin() []Finding {
	m := s.Margin
	if m == (model.Margin{}) {
		return nil
	}
	if len(s.Stored) == s.Rows*s.Columns {
		return say(nil, "the stored solution leaves out the cells around the playing area")
	}
	given := map[model.Cell]string{}
	for _, c := range s.Clues {
		if c.Kind == model.Given && len(c.Cells) == 1 && !c.Read {
			given[c.Cells[0]] = strconv.Itoa(c.Value)
		}
	}
	var zeros, unmatched []model.Cell
	toFind := false
	for row := -m.Top; row < s.Rows+m.Bottom; row++ {
		for column := -m.Left; column < s.Columns+m.Right; column++ {
			c := model.Cell{Row: row, Column: column}
			switch symbol := s.symbolAt(c); {
			case s.Contains(c), symbol == "?", symbol == cmp.Or(given[c], "."):
			case given[c] != "" && len(symbol) == 1, symbol == " ":
				unmatched = append(unmatched, c)
			case symbol == "0":
				zeros = append(zeros, c)
			default:
				toFind = true
			}
		}
	}
	switch {
	case len(zeros) > 0 && !toFind:
		return say(zeros, "the stored solution has 0 in %s of the margin, where a dot belongs", words.Count(len(zeros), "cell"))
	case len(unmatched) > 0:
		c := unmatched[0]
		return say(unmatched, "the stored solution has %s in %v of the margin, where %s belongs", words.Quote(s.symbolAt(c)), c, cmp.Or(given[c], "a dot"))
	}
	return nil
}
