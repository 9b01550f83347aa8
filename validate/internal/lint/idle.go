package lint

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func nothingIf(idle bool, reason string) string {
	if idle {
		return "says nothing: " + reason
	}
	return ""
}

func shorterThan(least int) flaw {
	return func(_ *Subject, c model.Clue) string {
		if len(c.Cells) >= least {
			return ""
		}
		return nothingIf(true, "it has "+words.Count(len(c.Cells), "cell")+", and its rule needs "+words.Count(least, "cell"))
	}
}

func noDigits(_ *Subject, c model.Clue) string {
	return nothingIf(len(c.Digits) == 0, "it lists no digit")
}

func noShaft(_ *Subject, c model.Clue) string {
	return nothingIf(len(c.Cells) == 0, "it has a circle and no shaft")
}

func everyCandidate(s *Subject, c model.Clue) string {
	for d := s.Low; d <= s.High; d++ {
		if !slices.Contains(c.Digits, d) {
			return ""
		}
	}
	return nothingIf(true, "every digit is allowed")
}

func inNoRegion(s *Subject, c model.Clue) string {
	return nothingIf(s.region[s.index(c.Cells[0])] == 0, "its cell is in no region")
}

func noRegions(s *Subject, _ model.Clue) string {
	return nothingIf(len(s.Regions) < 2, "there are no two regions to compare")
}

func (s *Subject) wholeHouse(cells []model.Cell) bool {
	return len(cells) == s.digitCount() && s.inOneHouse(cells)
}

func idleCage(s *Subject, c model.Clue) string {
	forbidsRepeats := c.Kind == model.Killer || c.Kind == model.ExtraRegion
	switch {
	case c.Kind == model.ExtraRegion, c.Blank && forbidsRepeats:
		return nothingIf(s.inOneHouse(c.Cells) && !s.sharesCellsWithOtherCage(c), "it has no total, and its cells differ anyway")
	case c.Blank:
		return nothingIf(!s.sharesCellsWithOtherCage(c), "it has no total")
	case c.Kind == model.ProductCage:
		return ""
	}
	return nothingIf(s.wholeHouse(c.Cells) && c.Value == s.distinctSpan(len(c.Cells)).low, "its cells hold every digit once anyway")
}

func idleVariety(s *Subject, c model.Clue) string {
	if c.Blank {
		return nothingIf(!s.sharesCellsWithOtherCage(c), "it has no number")
	}
	cells := s.once(c.Cells)
	return nothingIf(c.Value == len(cells) && s.inOneHouse(cells), "its cells differ anyway")
}

// sharesCellsWithOtherCage spots one drawn cage that stands for two rules, of
// which only one need say something.
func (s *Subject) sharesCellsWithOtherCage(c model.Clue) bool {
	return len(c.Cells) > 0 && (s.inComparedCage(c.Cells[0]) || slices.ContainsFunc(s.cluesOn(c.Cells[0]), func(i int) bool {
		return s.Clues[i].Kind != c.Kind && s.Clues[i].Kind.Shape() == model.ShapeCage
	}))
}

// inComparedCage reports whether a cell is in a cage whose total is compared with others.
func (s *Subject) inComparedCage(cell model.Cell) bool {
	if s.compared == nil {
		s.compared = make([]bool, s.Rows*s.Columns)
		for _, c := range s.active(model.EqualSums, model.DifferentSums, model.RisingSums) {
			for _, member := range c.AllCells() {
				s.compared[s.index(member)] = true
			}
		}
	}
	return s.compared[s.index(cell)]
}

func idleRenban(s *Subject, c model.Clue) string {
	if s.wholeHouse(c.Cells) {
		return nothingIf(true, "its cells hold every digit once anyway")
	}
	return shorterThan(2)(s, c)
}

func idleWhisper(s *Subject, c model.Clue) string {
	if c.Value < 1 {
		return nothingIf(true, "any two digits are that far apart")
	}
	return shorterThan(2)(s, c)
}

func cloneOfItself(_ *Subject, c model.Clue) string {
	differs := func(group []model.Cell) bool { return !slices.Equal(group, c.Groups[0]) }
	return nothingIf(!slices.ContainsFunc(c.Groups, differs), "it pairs each cell only with itself")
}

func onePart(s *Subject, c model.Clue) string {
	if c.Kind.Grouped() {
		return nothingIf(len(c.Groups) < 2, "there are no two cages to compare")
	}
	return nothingIf(len(s.parts(c)) < 2, "it stays within one region")
}

func bansNothing(kind model.Kind) flaw {
	return func(s *Subject, c model.Clue) string {
		return nothingIf(!s.FreeLines && !slices.Contains(s.pairValues(kind), c.Value), "no two digits do that")
	}
}

func bansNoPair(s *Subject, c model.Clue) string {
	return nothingIf(!s.listsPairOfDigits(c), "it lists no pair of the grid's digits")
}

func noFive(s *Subject, _ model.Clue) string { return nothingIf(!s.isDigit(5), "the grid has no 5") }
