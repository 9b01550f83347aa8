package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var layoutChecks = []Check{{
	Code: "duplicate-clue", Severity: Warning, Stage: Advice, find: duplicates,
	Title:       "A clue is given twice",
	Explanation: "The copies lie on top of each other, so an edit to one leaves the other behind unseen. Delete one.",
	Example: Example{
		Givens: soundGivens, Keys: `"renban":[{"lines":[["R1C1","R1C2"]]},{"lines":[["R1C2","R1C1"]]}]`,
		Says: "The renban from R1C1 to R1C2 is given 2 times; delete all but one.",
	},
}, {
	Code: "cage-inside-cage", Severity: Warning, Stage: Advice, find: nestedCages,
	Title:       "A cage lies wholly inside another",
	Explanation: "The apps draw their outlines in the same place, so the inner one is hard to see. It is often left over from an edit.",
	Example: Example{
		Givens: soundGivens, Keys: `"killercage":[{"cells":["R1C1","R1C2","R1C3"],"value":"6"},{"cells":["R1C2","R1C3"],"value":"5"}]`,
		Says: "The killer cage 5 at R1C2 lies inside the killer cage 6 at R1C1.",
	},
}, {
	Code: string(model.LinesTouch), Severity: Warning, Stage: Advice, find: touchingLines,
	Title: "Lines of one style meet so that they cannot be told apart",
	Explanation: "Where two lines share a cell, a solver cannot see which way each goes on, or whether they are one. " +
		"Give them different shades, or say in the rules how lines meet.",
	Example: Example{
		Givens: soundGivens, Keys: `"renban":[{"lines":[["R1C1","R1C2"]]},{"lines":[["R1C2","R1C3"]]}]`,
		Says: "The renban from R1C1 to R1C2 and the renban from R1C2 to R1C3 meet in R1C2, where a solver cannot tell them apart.",
	},
}}

func duplicates(s *Subject) []Finding {
	copies := map[string]int{}
	var keys []string
	var firsts []model.Clue
	for _, c := range s.active() {
		// A rule on the whole grid may well be both declared and stated.
		if c.Kind.Shape() == model.ShapeGlobal {
			continue
		}
		key := c.Key()
		if c.Kind.Shape() == model.ShapeOutside {
			key += c.At.String()
		}
		if copies[key]++; copies[key] == 1 {
			keys, firsts = append(keys, key), append(firsts, c)
		}
	}
	var found []Finding
	for i, c := range firsts {
		if n := copies[keys[i]]; n > 1 {
			found = append(found, say(c.AllCells(), "%s is given %d times; delete all but one", words.Clue(c), n)...)
		}
	}
	return found
}

func nestedCages(s *Subject) []Finding {
	var found []Finding
	for _, inner := range s.active(model.Killer, model.SumCage) {
		if len(inner.Cells) == 0 || inner.Blank || !s.drawnAsCage(inner) || len(inner.Cells) > model.MaxDigit {
			continue
		}
		for _, i := range s.cluesOn(inner.Cells[0]) {
			outer := s.Clues[i]
			if outer.Kind == inner.Kind && !outer.Blank && s.drawnAsCage(outer) && len(outer.Cells) > len(inner.Cells) &&
				!slices.ContainsFunc(inner.Cells, func(cell model.Cell) bool { return !slices.Contains(outer.Cells, cell) }) {
				found = append(found, Finding{Message: fmt.Sprintf("%s lies inside %s", words.Clue(inner), words.Clue(outer)), Cells: inner.Cells})
				break
			}
		}
	}
	return found
}

// drawnAsCage is false for a total that is drawn as a line, a shaded area or a circle.
func (s *Subject) drawnAsCage(c model.Clue) bool {
	return len(c.Marks) == 0 || slices.ContainsFunc(c.Marks, func(mark int) bool {
		return mark >= 0 && mark < len(s.Drawing) && s.Drawing[mark].Form == model.FormCage
	})
}
