package draw

import "github.com/gridlint/gridlint/model"

func (b brush) outside(c model.Clue) []model.Figure {
	if c.Blank {
		return nil
	}
	return []model.Figure{label(c.At.Center(), total(c), b.color, 34*pixel)}
}

func (brush) littleKiller(c model.Clue) []model.Figure {
	var figures []model.Figure
	if c.Heading.Valid() {
		pointer := stroke(black, 2*pixel, beside(c.At, c.Heading, 0.27, 0), beside(c.At, c.Heading, 0.48, 0))
		pointer.Form, pointer.Head = model.FormArrow, 0.16
		figures = append(figures, pointer)
	}
	if !c.Blank {
		figures = append(figures, label(c.At.Center(), total(c), black, 30*pixel))
	}
	return figures
}
