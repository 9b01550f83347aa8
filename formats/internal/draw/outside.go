package draw

import "github.com/gridlint/gridlint/model"

func (b brush) outside(c model.Clue) []model.Figure {
	if c.Blank {
		return nil
	}
	return []model.Figure{label(b.standing(c), total(c), b.color, 34*pixel)}
}

// littleKiller keeps to its arrow's side of a cell that it shares with another.
func (b brush) littleKiller(c model.Clue) []model.Figure {
	var figures []model.Figure
	if c.Heading.Valid() {
		pointer := stroke(black, 2*pixel, beside(c.At, c.Heading, 0.27, 0), beside(c.At, c.Heading, 0.48, 0))
		pointer.Form, pointer.Head = model.FormArrow, 0.16
		figures = append(figures, pointer)
	}
	if c.Blank {
		return figures
	}
	number := label(c.At.Center(), total(c), black, 30*pixel)
	if others, _ := b.neighbours(c); others > 0 {
		rows, columns := b.puzzle.Facing(c.At).Delta()
		number.Center, number.FontSize = beside(c.At, c.Heading, 0.24, 0), 20*pixel
		number.Center.X -= 0.2 * float64(columns)
		number.Center.Y -= 0.2 * float64(rows)
	}
	return append(figures, number)
}

// outsideDigits shrinks to stay within its row or column.
func (b brush) outsideDigits(c model.Clue) []model.Figure {
	if len(c.Digits) == 0 {
		return nil
	}
	text := b.listed(c.Digits)
	return []model.Figure{label(b.standing(c), text, b.color, min(28*pixel, 1.6/float64(len(text))))}
}

// standing is where a straight clue's text goes: outwards past any others that share its cell.
func (b brush) standing(c model.Clue) model.Point {
	_, before := b.neighbours(c)
	return beside(c.At, c.Heading, -float64(before), 0)
}
