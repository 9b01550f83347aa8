package redraw

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// copied is the pattern's figures, moved onto the new clue's cells and made to show
// its number. It is nil if the two clues differ in shape, or if no figure shows the number.
func (s *site) copied(pattern model.Clue, from []model.Figure) []model.Figure {
	m, congruent := motionOf(pattern, s.New)
	if !congruent {
		return nil
	}
	figures, shown := s.rewritten(pattern, from)
	if !shown && s.New.Kind == model.Compass && pattern.Heading.Valid() && s.New.Heading.Valid() {
		// The heading is drawn as an arrow.
		all := model.Headings()
		m.degrees, m.turnsText = 45*float64(slices.Index(all[:], s.New.Heading)-slices.Index(all[:], pattern.Heading)), true
	} else if !shown {
		return nil
	}
	for i, f := range figures {
		if f.Path != "" && m.degrees != 0 {
			return nil
		}
		figures[i] = m.figure(f)
	}
	return figures
}

// motion turns things clockwise about the middle of one cell, and then takes that to another.
type motion struct {
	from, to model.Cell
	degrees  float64
	// turnsText is set when a character means by the way that it points.
	turnsText bool
}

// motionOf finds the motion that takes one clue's cells to another's.
func motionOf(from, to model.Clue) (motion, bool) {
	list := func(c model.Clue) []model.Cell {
		if c.Kind.Shape() == model.ShapeCage && !c.Kind.Grouped() || c.Kind.Shape() == model.ShapeEdge && c.Kind != model.Inequality {
			return sorted(c.Cells)
		}
		return slices.Concat(c.Bulb, c.Cells, slices.Concat(c.Groups...))
	}
	old, cells := list(from), list(to)
	if len(old) == 0 || len(old) != len(cells) || len(from.Bulb) != len(to.Bulb) {
		return motion{}, false
	}
	// A cage's total has its own corner, and a line is as well drawn afresh.
	turns := []float64{0}
	if shape := to.Kind.Shape(); shape == model.ShapeEdge || shape == model.ShapeOutside {
		turns = []float64{0, 90, 180, 270}
	}
	for _, degrees := range turns {
		m := motion{old[0], cells[0], degrees, to.Kind == model.Inequality}
		if slices.EqualFunc(old, cells, func(a, b model.Cell) bool { return m.cell(a) == b }) {
			return m, true
		}
	}
	return motion{}, false
}

func (m motion) point(at model.Point) model.Point {
	if m.from == m.to && m.degrees == 0 {
		return at
	}
	sin, cos := math.Sincos(m.degrees * math.Pi / 180)
	x, y := at.X-m.from.Center().X, at.Y-m.from.Center().Y
	tidy := func(v float64) float64 { return math.Round(v*1e4) / 1e4 }
	return model.Point{X: tidy(m.to.Center().X + x*cos - y*sin), Y: tidy(m.to.Center().Y + x*sin + y*cos)}
}

func (m motion) cell(c model.Cell) model.Cell {
	at := m.point(c.Center())
	return model.Cell{Row: int(math.Floor(at.Y)), Column: int(math.Floor(at.X))}
}

func (m motion) figure(f model.Figure) model.Figure {
	f.Points, f.Cells = slices.Clone(f.Points), slices.Clone(f.Cells)
	for i, at := range f.Points {
		f.Points[i] = m.point(at)
	}
	for i, c := range f.Cells {
		f.Cells[i] = m.cell(c)
	}
	if f.Form == model.FormShape || f.Path != "" {
		f.Center = m.point(f.Center)
	}
	if f.Form == model.FormShape && m.turnsText {
		f.Angle = math.Mod(f.Angle+m.degrees+360, 360)
	}
	return f
}

// restyled gives the figures that gridlint would draw the colours, sizes and layers of a pattern's.
func restyled(painted, pattern []model.Figure) (figures []model.Figure) {
	for _, f := range painted {
		var styles []model.Figure
		for _, like := range pattern {
			// A line is drawn once in each style, which keeps an outline beneath it.
			seen := slices.ContainsFunc(styles, func(other model.Figure) bool {
				return len(f.Points) == 0 || other.Stroke == like.Stroke && other.Thickness == like.Thickness
			})
			if like.Form == f.Form && like.Hidden == f.Hidden && !seen && (f.Form != model.FormShape || (like.Text == "") == (f.Text == "")) {
				styles = append(styles, like)
			}
		}
		for _, like := range styles {
			if isPill(like) || isPill(f) {
				like.Width, like.Height, like.Radius, like.Angle = f.Width, f.Height, f.Radius, f.Angle
			} else if f.Text != "" {
				like.Angle = f.Angle
			}
			like.Points, like.Path, like.Center, like.Cells, like.Text = f.Points, "", f.Center, f.Cells, f.Text
			if like.FontSize == 0 {
				like.FontSize, like.TextColor = f.FontSize, f.TextColor
			}
			figures = append(figures, like)
		}
		if styles == nil {
			figures = append(figures, tinted(f, pattern))
		}
	}
	return figures
}

func isPill(f model.Figure) bool { return max(f.Width, f.Height) > 1.2 }

// tinted gives a figure's outline the colour of the pattern's last.
func tinted(f model.Figure, pattern []model.Figure) model.Figure {
	for _, like := range pattern {
		if !like.Hidden && like.Stroke.A > 0 && f.Stroke.A > 0 && like.Form != model.FormShape {
			f.Stroke = like.Stroke
		}
	}
	return f
}
