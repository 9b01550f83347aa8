package edits

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func reversed(c model.Clue) model.Clue {
	c.Cells = slices.Clone(c.Cells)
	slices.Reverse(c.Cells)
	return c
}

func reverse(e *editor) { e.offer(reversed(e.clue), common, "reverse %s") }

func otherEnd(e *editor) {
	c := reversed(e.clue)
	if last := len(c.Cells) - 1; c.Heading.Valid() {
		c.At = e.clue.Cells[last].Step(c.Heading, 1)
		c.Heading = cmp.Or(e.Facing(c.At), c.Heading)
	}
	e.offer(c, unusual, "move %s to the other end of its row or column")
}

// reorder reads rising cages from the other end, or swaps two that follow each other.
func reorder(e *editor) {
	c := e.clue
	c.Groups = slices.Clone(c.Groups)
	slices.Reverse(c.Groups)
	e.offer(c, common, "reverse %s")
	for i := 1; i < len(c.Groups) && len(c.Groups) <= model.MaxSide; i++ {
		c.Groups = slices.Clone(e.clue.Groups)
		if first, second := c.Groups[i-1], c.Groups[i]; len(first) > 0 && len(second) > 0 {
			c.Groups[i-1], c.Groups[i] = second, first
			e.offer(c, plausible, "in %s, swap the order of the cages at %s and %s", first[0].String(), second[0].String())
		}
	}
}

func turn(e *editor) {
	for _, heading := range model.Headings() {
		if c := e.clue; c.Heading != model.AnyHeading && e.Contains(c.Cells[0].Step(heading, 1)) {
			c.Heading = heading
			e.offer(c, common, "turn %s to %s", string(heading))
		}
	}
}

// move shifts a clue by one cell, to a place that has none of its kind.
func move(e *editor) {
	for _, side := range []model.Heading{model.North, model.East, model.South, model.West} {
		c := e.clue
		c.Cells = nil
		for _, cell := range e.clue.Cells {
			c.Cells = append(c.Cells, cell.Step(side, 1))
		}
		outside := slices.ContainsFunc(c.Cells, func(cell model.Cell) bool { return !e.Contains(cell) })
		taken := slices.ContainsFunc(e.Clues, func(other model.Clue) bool {
			return (other.Kind == c.Kind || c.Kind.Shape() == model.ShapeEdge && other.Kind.Shape() == model.ShapeEdge) &&
				(slices.Equal(other.Cells, c.Cells) || slices.Equal(other.Cells, reversed(c).Cells))
		})
		if !outside && !taken {
			e.offer(c, rare, "move %s one cell %s", words.Heading(side))
		}
	}
}

// shorten undoes drawing a line one cell too far.
func shorten(e *editor) {
	c, last := e.clue, len(e.clue.Cells)-1
	if c.Closed() || last+len(c.Bulb) < 2 || last < 1 || c.Kind == model.Coordinates {
		return
	}
	c.Cells = e.clue.Cells[:last]
	e.offer(c, rare, "shorten %s so that it ends at %s", c.Cells[last-1].String())
	if !c.Kind.Bulbed() {
		c.Cells = e.clue.Cells[1:]
		e.offer(c, rare, "shorten %s so that it starts at %s", c.Cells[0].String())
	}
}
