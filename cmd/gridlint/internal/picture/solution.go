package picture

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
)

// pointer is a clue that, in a solution, points to another cell.
type pointer struct {
	clue   model.Clue
	target model.Cell
	// heading is set for a compass cell.
	heading model.Heading
}

// pointers lists the compass cells and ternary cages whose targets are in the grid.
func pointers(p *model.Puzzle, s *model.Solution) []pointer {
	digitAt := func(c model.Cell) int { return s.Digits[c.Row][c.Column] }
	var found []pointer
	for _, c := range p.Clues {
		next := pointer{clue: c}
		switch {
		case c.Kind == model.Compass && len(c.Cells) == 1 && p.Contains(c.Cells[0]):
			if next.heading = c.Heading; c.Heading == model.AnyHeading {
				next.heading = s.Headings[c.Cells[0]]
			}
			next.target = c.Cells[0].Step(next.heading, digitAt(c.Cells[0]))
		case c.Kind == model.Ternary && len(c.Cells) == 2 && p.Contains(c.Cells[0]) && p.Contains(c.Cells[1]):
			left, right := c.Cells[0], c.Cells[1]
			if left.Compare(right) > 0 {
				left, right = right, left
			}
			next.clue.Cells = []model.Cell{left, right}
			next.target, _ = model.TernaryTarget(digitAt(left), digitAt(right))
		default:
			continue
		}
		if p.Contains(next.target) {
			found = append(found, next)
		}
	}
	return found
}

// tag names the nth of some things: a to z, then a again.
func tag(n int) string { return string(rune('a' + n%26)) }

// solutionMarks draws what a solution holds besides digits. A clue that points
// has a letter in its lower left corner, and its target the same letter, ringed,
// in the lower right.
func solutionMarks(p *model.Puzzle, s *model.Solution) []item {
	if s == nil {
		return nil
	}
	var items []item
	aimed := map[model.Cell]float64{}
	for i, pt := range pointers(p, s) {
		from := middle(pt.clue.Cells[0])
		items = append(items, badge(tag(i), from.plus(point{-21, 21}), solverBlue, white)...)
		items = append(items, badge(tag(i), middle(pt.target).plus(point{21, 21 - 15*aimed[pt.target]}), white, solverBlue)...)
		aimed[pt.target] = min(aimed[pt.target]+1, 3)
		if pt.clue.Heading == model.AnyHeading {
			items = append(items, lettering{size: 15, color: solverBlue}.line(string(pt.heading), from.plus(point{17, -19}))...)
		}
	}
	for _, c := range p.CopiedMarkings(*s) {
		items = append(items, copiedMarking(c)...)
	}
	return items
}

// legend explains the marks that a solution adds.
func legend(p *model.Puzzle, s *model.Solution) []string {
	var phrases []string
	if s != nil && len(pointers(p, s)) > 0 {
		phrases = append(phrases, "a clue with a solid blue letter points to the cell that has the same letter in a ring")
	}
	if s == nil {
		return phrases
	}
	for _, c := range p.CopiedMarkings(*s) {
		if phrase := copiedPhrases[c.Kind]; !slices.Contains(phrases, phrase) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

var copiedPhrases = map[model.Kind]string{
	model.Difference: "a dot in a blue ring is a copy",
	model.Ratio:      "a dot in a blue ring is a copy",
	model.XV:         "an X or V in a blue ring is a copy",
	model.Inequality: "a sign in a blue ring is a copy",
	model.Odd:        "a blue circle round a digit is a copied odd mark",
	model.Even:       "a blue square round a digit is a copied even mark",
}

func badge(text string, center point, fill, ink model.Color) []item {
	style := lettering{size: 12, color: ink}
	pill := item{path: rectangle(around(center, max(14, style.width(text)+6), 14), 7), fill: fill, stroke: solverBlue, width: 1}
	return append([]item{pill}, style.line(text, center.plus(point{0, 0.5}))...)
}

// centerOf is the middle of a marking's cell or edge.
func centerOf(c model.Clue) point {
	return middle(c.Cells[0]).towards(middle(c.Cells[len(c.Cells)-1]), 0.5)
}

// copiedMarking is ringed or hollow, so that it differs from a given one in more than colour.
func copiedMarking(c model.Clue) []item {
	center := centerOf(c)
	ring := item{path: circle(center, 10.5), fill: white, stroke: solverBlue, width: 1.5}
	switch c.Kind {
	case model.Odd:
		return []item{{path: circle(center, 24), stroke: solverBlue, width: 1.5}}
	case model.Even:
		return []item{{path: rectangle(around(center, 46, 46), 0), stroke: solverBlue, width: 1.5}}
	case model.Inequality:
		// The sign points at the smaller digit.
		way := middle(c.Cells[1]).minus(middle(c.Cells[0]))
		at := func(along, across float64) point {
			return center.plus(point{(along*way.x - across*way.y) / unit, (along*way.y + across*way.x) / unit})
		}
		return []item{ring, {path: polyline(at(-3, -5), at(5, 0), at(-3, 5)), stroke: black, width: 2}}
	case model.XV:
		text := cmp.Or(map[int]string{5: "V", 10: "X"}[c.Value], strconv.Itoa(c.Value))
		return append([]item{ring}, lettering{size: 16, color: black, room: 16}.line(text, center.plus(point{0, 1}))...)
	default:
		return append([]item{ring}, dotAt(c, center)...)
	}
}

func dotAt(dot model.Clue, center point) []item {
	fill, ink := white, black
	if dot.Kind == model.Ratio {
		fill, ink = black, white
	}
	items := []item{{path: circle(center, 7), fill: fill, stroke: black, width: 1.5}}
	if !isPlainDot(dot) {
		items = append(items, lettering{size: 11, color: ink}.line(strconv.Itoa(dot.Value), center.plus(point{0, 1}))...)
	}
	return items
}

// isPlainDot reports whether a dot means what it does without a number on it.
func isPlainDot(c model.Clue) bool {
	return c.Kind == model.Difference && c.Value == 1 || c.Kind == model.Ratio && c.Value == 2
}
