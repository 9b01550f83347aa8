package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const exampleDot = `,"ratio":[{"cells":["R4C3","R4C4"]}]`

var compassChecks = []Check{{
	Code: "compass-off-grid", Severity: Error, Stage: Proof, find: eachCompass(leavesGrid),
	Title:       "A compass heading leaves the grid at once",
	Explanation: "The compass cell is on the edge and points outwards, so no digit gives it a target. Turn it inwards.",
	Example: Example{
		Keys: `"compass":[{"cell":"R1C4","direction":"NE"}]` + exampleDot,
		Says: "R1C4 is a compass cell pointing north-east, which leaves the grid at once; it can point S, SW or W.",
	},
}, {
	Code: "compass-too-far", Severity: Error, Stage: Proof, find: eachCompass(tooFar),
	Title: "A compass cell's digit points beyond the grid",
	Explanation: "The digit in a compass cell is the distance to its target, which must be in the grid. The given digit, or every " +
		"digit that the other clues leave for the cell, is more than the distance to the edge.",
	Example: Example{
		Givens: ".....3", Keys: `"compass":[{"cell":"R2C2","direction":"SE"}]` + exampleDot,
		Says: "R2C2 is a compass cell and holds 3, but the edge is 2 cells away to the south-east; it can hold 1-2.",
	},
}, {
	Code: "compass-dot-on-border", Severity: Error, Stage: Proof, find: eachCompass(dotOnBorder),
	Title: "A dot would be copied onto the outer edge",
	Explanation: "A compass cell's dots are copied to the same sides of its target, and no dot may lie on the outer edge. " +
		"Every target that this cell can reach would put one there, or has a dot that would be copied back onto the edge. " +
		"The same goes for an X, a V or a sign, if those are copied.",
	Example: Example{
		Keys: `"compass":[{"cell":"R1C2","direction":"W"}],"difference":[{"cells":["R1C1","R1C2"]}]`,
		Says: "R1C2 is a compass cell, and every target that it can reach would put a copy of the white dot between R1C1 and R1C2 " +
			"on the outer edge; change its heading or move the dot.",
	},
}, {
	Code: "compass-no-dot", Severity: Error, Stage: Proof, find: noDotToCopy,
	Title: "There is no dot for the compass cells to copy",
	Explanation: "Every compass cell ends with at least one dot, and every dot is a copy of a given one. " +
		"With no white or black dot in the puzzle, that cannot be. Where other markings are copied, it is those that are missing.",
	Example: Example{
		Keys: `"compass":[{"cell":"R2C2","direction":"S"}]`,
		Says: "Every compass cell must end with a dot, but there is no white or black dot to copy; add at least one.",
	},
}, {
	Code: "compass-heading-ambiguous", Severity: Warning, Stage: Advice, find: ambiguousHeadings,
	Title: "A ? can take more than one heading",
	Explanation: "The digits are unique, so the puzzle counts as sound, but a solver cannot tell which way this compass cell " +
		"points, nor perhaps where its dots go. Give its heading.",
	Example: Example{
		Givens: soundGivens,
		Keys:   `"compass":[{"cell":"R3C2","direction":"?"}],"difference":[{"cells":["R3C1","R3C2"]}]`,
		Says:   "The ? at R3C2 can take 3 headings in the one solution: N, SE or S.",
	},
}}

// eachCompass applies a test to each compass cell that no earlier check has blamed.
func eachCompass(test func(*Subject, model.Clue) Finding) func(*Subject) []Finding {
	return func(s *Subject) []Finding {
		var found []Finding
		for i, c := range s.active(model.Compass) {
			if s.blamed[i] {
				continue
			}
			if f := test(s, c); f.Message != "" {
				f.Cells, f.clues = c.Cells, append(f.clues, i)
				found = append(found, f)
			}
		}
		return found
	}
}

func headingsOf(c model.Clue) []model.Heading {
	if c.Heading != model.AnyHeading {
		return []model.Heading{c.Heading}
	}
	all := model.Headings()
	return all[:]
}

func headingName(h model.Heading) string { return string(h) }

// room is the distance to the edge along the heading that has the most.
func (s *Subject) room(c model.Clue) int {
	most := 0
	for _, h := range headingsOf(c) {
		most = max(most, len(s.Ray(c.Cells[0], h)))
	}
	return most
}

func leavesGrid(s *Subject, c model.Clue) Finding {
	at := c.Cells[0]
	if c.Heading == model.AnyHeading || s.room(c) > 0 {
		return Finding{}
	}
	all := model.Headings()
	inwards := slices.DeleteFunc(all[:], func(h model.Heading) bool { return !s.Contains(at.Step(h, 1)) })
	return Finding{Message: fmt.Sprintf("%v is a compass cell pointing %s, which leaves the grid at once; it can point %s",
		at, words.Heading(c.Heading), words.Either(inwards, headingName))}
}

func tooFar(s *Subject, c model.Clue) Finding {
	at, room := c.Cells[0], s.room(c)
	digits := s.digitsLeft(at)
	if len(digits) == 0 || digits[0] <= room {
		return Finding{}
	}
	edge := fmt.Sprintf("the edge is %s away to the %s", words.Count(room, "cell"), words.Heading(c.Heading))
	if c.Heading == model.AnyHeading {
		edge = fmt.Sprintf("the farthest edge is %s away", words.Count(room, "cell"))
	}
	if s.givens.At(at) != model.NoDigit {
		return Finding{
			Message: fmt.Sprintf("%v is a compass cell and holds %d, but %s; it can hold %s", at, s.givens.At(at), edge, words.Span(1, room)),
			clues:   s.givensIn(at),
		}
	}
	return Finding{
		Message: fmt.Sprintf("%v is a compass cell and %s, so it can hold %s, which the other clues rule out", at, edge, words.Span(1, room)),
		Spoiler: "they leave " + words.Numbers(digits),
	}
}

func dotOnBorder(s *Subject, c model.Clue) Finding {
	at := c.Cells[0]
	var dots []int
	for _, h := range headingsOf(c) {
		for _, distance := range s.digitsLeft(at) {
			target := at.Step(h, distance)
			if target == at || !s.Contains(target) {
				continue
			}
			dot := max(s.dotCopiedOut(at, target), s.dotCopiedOut(target, at))
			if dot < 0 {
				return Finding{}
			}
			if !slices.Contains(dots, dot) {
				dots = append(dots, dot)
			}
		}
	}
	if len(dots) == 0 {
		return Finding{}
	}
	return Finding{
		Message: fmt.Sprintf("%v is a compass cell, and every target that it can reach would put a copy of %s on the outer edge; "+
			"change its heading or move the %s", at, words.Either(s.cluesAt(dots), words.Clue), s.copiedNoun()),
		clues: dots,
	}
}

// dotCopiedOut indexes a given marking on from whose copy on to would lie on the outer edge, or is -1.
func (s *Subject) dotCopiedOut(from, to model.Cell) int {
	copied := s.Copied()
	for _, i := range s.cluesOn(from) {
		dot := s.Clues[i]
		if !slices.Contains(copied, dot.Kind) || len(dot.Cells) != 2 || !dot.Cells[0].Borders(dot.Cells[1]) {
			continue
		}
		for _, side := range dot.Cells {
			if !s.Contains(model.Cell{Row: side.Row + to.Row - from.Row, Column: side.Column + to.Column - from.Column}) {
				return i
			}
		}
	}
	return -1
}

func noDotToCopy(s *Subject) []Finding {
	copied := s.Copied()
	mayGiveDot := func(c model.Clue) bool {
		return slices.Contains(copied, c.Kind) && (c.Loose || !c.Blank || !c.Kind.Numbered()) || c.Kind == model.Compass && c.Loose
	}
	compasses := slices.DeleteFunc(s.indexes(model.Compass), func(i int) bool { return s.Clues[i].Bare })
	if len(compasses) == 0 || slices.ContainsFunc(s.Clues, mayGiveDot) {
		return nil
	}
	message := "every compass cell must end with a dot, but there is no white or black dot to copy; add at least one"
	if !slices.Equal(copied, model.Clue{}.Copied()) {
		message = fmt.Sprintf("every compass cell must end with a %s, but there are no %s to copy; add at least one",
			s.copiedNoun(), words.Markings(copied, "or"))
	}
	return []Finding{{Message: message, Cells: s.cellsOf(compasses), clues: compasses}}
}

// copiedNoun is the word for one of the things that the compass cells copy.
func (s *Subject) copiedNoun() string {
	if slices.ContainsFunc(s.Copied(), func(k model.Kind) bool { return k != model.Difference && k != model.Ratio }) {
		return "marking"
	}
	return "dot"
}

// miscopies is the flaw of a compass cell whose list of what it copies has no meaning.
func (s *Subject) miscopies(c model.Clue) string {
	switch {
	case slices.ContainsFunc(c.Copies, func(k model.Kind) bool { return !slices.Contains(model.Markings(), k) }):
		return "lists what cannot be copied; it can list " + words.List(model.Markings(), func(k model.Kind) string { return string(k) })
	case len(s.Copied()) > 0 && !slices.Equal(c.Copied(), s.Copied()):
		return "differs from the first, which copies " + words.Markings(s.Copied(), "and") + "; all must copy the same"
	}
	return ""
}

// undefinedCopying notes a negative rule that a copied marking might or might not lift.
func undefinedCopying(p *model.Puzzle) (unread []model.Unread) {
	copies := func(kind model.Kind) bool { return slices.Contains(p.Copied(), kind) }
	note := func(rule, marking string) {
		text := fmt.Sprintf("compass cells together with a negative %s rule: whether it spares a copied %s is not defined", rule, marking)
		unread = append(unread, model.Unread{Kind: model.PartKey, Text: text})
	}
	if (copies(model.Difference) || copies(model.Ratio)) && p.Has(model.NegativeDifference, model.NegativeRatio) {
		note("dot", "dot")
	}
	if copies(model.XV) && p.Has(model.NegativeXV) {
		note("XV", "X or V")
	}
	return unread
}

func ambiguousHeadings(s *Subject) []Finding {
	if !s.Unique() {
		return nil
	}
	var found []Finding
	for i, c := range s.active(model.Compass) {
		if c.Heading != model.AnyHeading {
			continue
		}
		if headings := s.lab.Headings(i, s.Search.Solutions[0]); len(headings) > 1 {
			found = append(found, Finding{
				Message: fmt.Sprintf("the ? at %v can take %d headings in the one solution", c.Cells[0], len(headings)),
				Spoiler: words.Either(headings, headingName), Cells: c.Cells,
			})
		}
	}
	return found
}
