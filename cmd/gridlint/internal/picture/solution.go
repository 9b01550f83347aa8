package picture

import (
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
	for _, dot := range p.CopiedDots(*s) {
		items = append(items, copiedDot(dot)...)
	}
	return items
}

// legend explains the marks that a solution adds.
func legend(p *model.Puzzle, s *model.Solution) []string {
	var phrases []string
	if s != nil && len(pointers(p, s)) > 0 {
		phrases = append(phrases, "a clue with a solid blue letter points to the cell that has the same letter in a ring")
	}
	if s != nil && len(p.CopiedDots(*s)) > 0 {
		phrases = append(phrases, "a dot in a blue ring is a copy")
	}
	return phrases
}

func badge(text string, center point, fill, ink model.Color) []item {
	style := lettering{size: 12, color: ink}
	pill := item{path: rectangle(around(center, max(14, style.width(text)+6), 14), 7), fill: fill, stroke: solverBlue, width: 1}
	return append([]item{pill}, style.line(text, center.plus(point{0, 0.5}))...)
}

func edgeOf(dot model.Clue) point { return middle(dot.Cells[0]).towards(middle(dot.Cells[1]), 0.5) }

// copiedDot is ringed, so that it differs from a given dot in more than colour.
func copiedDot(dot model.Clue) []item {
	center := edgeOf(dot)
	fill, ink := white, black
	if dot.Kind == model.Ratio {
		fill, ink = black, white
	}
	items := []item{
		{path: circle(center, 10.5), fill: white, stroke: solverBlue, width: 1.5},
		{path: circle(center, 7), fill: fill, stroke: black, width: 1.5},
	}
	if !isPlainDot(dot) {
		items = append(items, lettering{size: 11, color: ink}.line(strconv.Itoa(dot.Value), center.plus(point{0, 1}))...)
	}
	return items
}

// isPlainDot reports whether a dot means what it does without a number on it.
func isPlainDot(c model.Clue) bool {
	return c.Kind == model.Difference && c.Value == 1 || c.Kind == model.Ratio && c.Value == 2
}
