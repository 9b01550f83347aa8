package draw

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

func (b brush) candidates(c model.Clue) []model.Figure {
	text := b.listed(slices.Sorted(slices.Values(c.Digits)))
	if text == "" {
		return nil
	}
	return []model.Figure{label(c.Cells[0].Center(), text, csscolor.RGB(0x707070), min(18*pixel, 1.6/float64(len(text))))}
}

// listed writes digits together, unless two of them could then pass for one.
func (b brush) listed(digits []int) string {
	if b.puzzle.High > 9 {
		return spelled(digits, " ")
	}
	return spelled(digits, "")
}

// spelled writes digits with a separator, or with spaces if one of them has two figures.
func spelled(digits []int, separator string) string {
	words := make([]string, len(digits))
	for i, digit := range digits {
		if words[i] = strconv.Itoa(digit); len(words[i]) > 1 {
			separator = " "
		}
	}
	return strings.Join(words, separator)
}

// parity is a grey circle for an odd digit, and a grey square for an even one.
// On a bulb or a grey cell it is darker, and on top.
func (b brush) parity(c model.Clue) []model.Figure {
	f := square(model.LayerUnder, c.Cells[0].Center(), 0.7, grey)
	if b.greyed[c.Cells[0]] {
		f = square(model.LayerLines, f.Center, 0.56, csscolor.RGB(0xA1A1A1))
	}
	if c.Kind == model.Odd {
		f.Radius = f.Width / 2
	}
	return []model.Figure{f}
}

// extreme is a grey cell with a chevron on each side where the rule applies,
// pointing at the smaller digit.
func (b brush) extreme(c model.Clue) []model.Figure {
	at, tip, base := c.Cells[0], 0.44, 0.36
	if c.Kind == model.Minimum {
		tip, base = base, tip
	}
	figures := []model.Figure{square(model.LayerUnder, at.Center(), 1, grey)}
	for _, side := range sides {
		if next := at.Step(side, 1); b.puzzle.Contains(next) && b.marked[next] != c.Kind {
			figures = append(figures, stroke(black, 2*pixel, beside(at, side, base, -0.1), beside(at, side, tip, 0), beside(at, side, base, 0.1)))
		}
	}
	return figures
}

// beside is a point some way along a heading from a cell's centre, and some way across it.
func beside(c model.Cell, h model.Heading, along, across float64) model.Point {
	rows, columns := h.Delta()
	down, right := float64(rows), float64(columns)
	return model.Point{X: c.Center().X + along*right - across*down, Y: c.Center().Y + along*down + across*right}
}

// compass writes the heading in the top left, clear of the digit and of dots on the edges.
func (brush) compass(c model.Clue) []model.Figure {
	return []model.Figure{label(beside(c.Cells[0], model.North, 0.24, -0.24), string(c.Heading), black, 16*pixel)}
}

// shade is see-through, so that it hides no other clue.
func (b brush) shade(c model.Clue) []model.Figure {
	var figures []model.Figure
	for _, cell := range c.AllCells() {
		figures = append(figures, square(model.LayerUnder, cell.Center(), 1, csscolor.Fade(b.color, 0.7)))
	}
	return figures
}

func (b brush) circles(c model.Clue) []model.Figure {
	var figures []model.Figure
	for _, cell := range c.AllCells() {
		figures = append(figures, outlined(disc(model.LayerOver, cell.Center(), 0.8, model.Color{}), b.color, 2*pixel))
	}
	return figures
}

// quadruple is a circle that touches all its cells or, if none could, a cage.
func (b brush) quadruple(c model.Clue) []model.Figure {
	text, cells := spelled(c.Digits, " "), sorted(c.AllCells())
	corner := len(cells) == 4 && cells[0].Step(model.SouthEast, 1) == cells[3] && cells[0].Borders(cells[1]) && cells[0].Borders(cells[2])
	if edge := len(cells) == 2 && cells[0].Borders(cells[1]); !corner && !edge && len(cells) > 1 {
		b.color = black
		return []model.Figure{b.cage(cells, text)}
	}
	if half := len(c.Digits) / 2; len(c.Digits) > 2 {
		text = spelled(c.Digits[:half], " ") + "\n" + spelled(c.Digits[half:], " ")
	}
	ring := outlined(disc(model.LayerOver, middle(cells), 0.7, white), black, 2*pixel)
	size := 18 * pixel
	if len(text) > len("1 2\n3 4") || slices.ContainsFunc(c.Digits, func(digit int) bool { return digit > 9 }) {
		size = 13 * pixel
	}
	return []model.Figure{lettered(ring, text, black, size)}
}
