package lint

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var formChecks = []Check{{
	Code: "cell-outside-grid", Severity: Error, Stage: Form, find: eachForm(outsideGrid),
	Title:       "A clue names a cell outside the grid",
	Explanation: "The clue cannot be tested, so solutions are not counted. This is left behind when a grid is made smaller. Move the clue or delete it.",
	Example: Example{
		Keys: `"renban":[{"lines":[["R1C4","R1C5"]]}]`,
		Says: "The renban from R1C4 to R1C5 names R1C5, outside the 4x4 grid.",
	},
}, {
	Code: string(model.MalformedClue), Severity: Error, Stage: Form,
	find: func(s *Subject) []Finding {
		return append(s.noticed(model.MalformedClue), eachForm(misshapen)(s)...)
	},
	Title: "A clue has a value or a shape that its rule does not allow",
	Explanation: "The key is known and its content is impossible: a dot on three cells, an XV mark with another letter, a magic " +
		"square that is not square. The clue has no meaning, so solutions are not counted.",
	Example: Example{Keys: `"xv":[{"cells":["R1C1","R1C2"],"value":"W"}]`},
}, {
	Code: "compass-bad-heading", Severity: Error, Stage: Form, find: eachForm(badHeading),
	Title:       "A compass cell has an unknown heading",
	Explanation: "A heading is one of N, NE, E, SE, S, SW, W and NW, or ? for one that the solver must find.",
	Example: Example{
		Keys: `"compass":[{"cell":"R3C1","direction":"NNE"}],"ratio":[{"cells":["R1C1","R1C2"]}]`,
		Says: `The compass cell at R3C1 has the heading "NNE"; it can be N, NE, E, SE, S, SW, W, NW or "?".`,
	},
}, {
	Code: "ternary-not-a-pair", Severity: Error, Stage: Form, find: eachForm(notAPair),
	Title:       "A ternary cage is not two cells side by side",
	Explanation: "A ternary cage is read from left to right as a row and a column, so it must be exactly two neighbouring cells of one row.",
	Example: Example{
		Size: 9, Keys: `"ternarycage":[{"cells":["R2C2","R3C2"]}]`,
		Says: "The ternary cage at R2C2 covers R2C2 and R3C2; it must be two cells side by side in a row.",
	},
}}

// eachForm finds the clues that have a flaw of form, and sets them aside.
func eachForm(test flaw) func(*Subject) []Finding {
	return func(s *Subject) []Finding {
		var found []Finding
		for i, c := range s.Clues {
			if s.malformed[i] || c.Loose {
				continue
			}
			if reason := test(s, c); reason != "" {
				s.malformed[i] = true
				found = append(found, say(c.AllCells(), "%s %s", words.Clue(c), reason)...)
			}
		}
		return found
	}
}

func outsideGrid(s *Subject, c model.Clue) string {
	outside := func(cells []model.Cell) bool {
		return slices.ContainsFunc(cells, func(cell model.Cell) bool { return !s.Contains(cell) })
	}
	if !outside(c.Cells) && !outside(c.Bulb) && !slices.ContainsFunc(c.Groups, outside) {
		return ""
	}
	return fmt.Sprintf("names %s, outside the %dx%d grid", words.Cells(slices.DeleteFunc(c.AllCells(), s.Contains)), s.Rows, s.Columns)
}

func misshapen(s *Subject, c model.Clue) string {
	switch shape := c.Kind.Shape(); {
	case shape == model.ShapeCell && len(c.Cells) != 1:
		return "has " + words.Count(len(c.Cells), "cell") + "; it must have one"
	case shape == model.ShapeEdge && (len(c.Cells) != 2 || c.Cells[0] == c.Cells[1]):
		return "lies on " + words.Count(len(c.AllCells()), "cell") + "; it must join two"
	case shape == model.ShapeOutside && len(c.Cells) == 0 && !c.Blank:
		return "sees no cell of the grid"
	case c.Kind == model.Compass:
		return s.miscopies(c)
	case c.Kind.Bulbed() && len(c.Bulb) == 0:
		return "has no circle"
	case c.Kind == model.AverageArrow && len(c.Bulb) > 1:
		return "has a pill; its circle must be one cell"
	case c.Kind == model.Coordinates && len(c.Cells) != 3:
		return "has " + words.Count(len(c.Cells), "cell") + "; it must have three: a row, a column and a digit"
	case c.Kind == model.NextToNine && (len(c.Digits) < 1 || len(c.Digits) > 2):
		return "lists " + words.Count(len(c.Digits), "digit") + "; it must list one or two"
	case c.Kind == model.LookAndSay && len(c.Digits)%2 == 1:
		return "has an odd number of digits; they must be pairs of a count and a digit"
	case c.Kind == model.Clone && slices.ContainsFunc(c.Groups, func(group []model.Cell) bool { return len(group) != len(c.Groups[0]) }):
		return "has copies of different sizes"
	case c.Kind == model.DigitSets && len(c.Sets) == 0:
		return "has no sets of digits"
	case c.Kind == model.BannedPairs && (len(c.Digits) != 2 || slices.Min(c.Digits) < 0 || slices.Max(c.Digits) == 0):
		return "has no move; its digits must be the two sides of one, such as 1 and 2"
	case (c.Kind == model.Pairs || c.Kind == model.BannedPairs) && slices.ContainsFunc(c.Sets, func(pair []int) bool { return len(pair) != 2 }):
		return "lists a set that is no pair"
	case c.Kind == model.MagicSquare:
		cells := len(c.AllCells())
		if side := int(math.Sqrt(float64(cells))); side*side != cells {
			return "has " + words.Count(cells, "cell") + ", which make no square"
		}
	}
	return ""
}

func badHeading(_ *Subject, c model.Clue) string {
	if c.Kind != model.Compass || c.Heading.Valid() || c.Heading == model.AnyHeading {
		return ""
	}
	return "has the heading " + words.Quote(string(c.Heading)) + "; it can be N, NE, E, SE, S, SW, W, NW or \"?\""
}

func notAPair(_ *Subject, c model.Clue) string {
	if c.Kind != model.Ternary || len(c.Cells) == 2 && c.Cells[0].Row == c.Cells[1].Row && c.Cells[0].Borders(c.Cells[1]) {
		return ""
	}
	if len(c.Cells) == 0 {
		return "has no cells; it must be two cells side by side in a row"
	}
	return "covers " + words.Cells(c.Cells) + "; it must be two cells side by side in a row"
}
