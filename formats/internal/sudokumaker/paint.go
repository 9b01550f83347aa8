package sudokumaker

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// paint draws the clues that have a colour of their own, since a rules text
// knows them by it. What the app's solver ignores becomes a drawing and no clue.
func (d *decoder) paint(batches []batch) {
	painter, dropped := draw.For(d.Puzzle), make([]bool, len(d.Clues))
	for _, b := range batches {
		for i := b.first; i < b.end && d.spend(0); i++ {
			c := &d.Clues[i]
			figures, restyled := b.picture(painter, i, *c)
			if dropped[i] = b.ignored(); dropped[i] && !slices.ContainsFunc(figures, isShown) {
				d.unread("the " + c.String() + ", which SudokuMaker's solver is told to ignore")
			}
			for _, f := range figures {
				if !dropped[i] && restyled {
					c.Marks = append(c.Marks, len(d.Drawing))
				}
				if f.Unique = f.Unique && !dropped[i]; dropped[i] && isShown(f) || !dropped[i] && restyled {
					d.Drawing = append(d.Drawing, f)
				}
			}
		}
	}
	kept := d.Clues[:0]
	for i, c := range d.Clues {
		if !dropped[i] {
			kept = append(kept, c)
		}
	}
	d.Clues = kept
}

func isShown(f model.Figure) bool { return !f.Hidden }

// picture is how the app shows a clue, and whether that differs from the usual drawing.
func (b batch) picture(painter *draw.Painter, index int, c model.Clue) (figures []model.Figure, restyled bool) {
	figures = painter.Clue(c)
	if b.rule.colorPath == "" || len(figures) == 0 {
		return figures, false
	}
	style := b.Get("style")
	usual, own := mainColor(figures), colorOr(style.Get(b.rule.colorPath), b.rule.usualColor())
	if b.rule.style == plainStyle {
		strokes, forked := b.strokes[index]
		if !forked {
			strokes = [][]model.Cell{c.Cells}
		}
		return strokesOf(strokes, own, lengthOr(style.Get("thickness"), plainThickness)), forked || own != usual
	}
	text := colorOr(style.Get("text.color"), own)
	for i, f := range figures {
		if f.Stroke == usual {
			f.Stroke = own
		}
		if f.Fill == usual {
			f.Fill = own
		}
		if f.Text != "" {
			f.TextColor = text
		}
		f.Hidden = f.Hidden || own.A == 0 && (f.Text == "" || text.A == 0)
		figures[i] = f
	}
	return figures, own != usual && (!isGrey(own) || !isGrey(usual))
}

// usualColor is the colour of a constraint that has no style.
func (r *rule) usualColor() model.Color {
	c, _ := csscolor.Parse(r.usual)
	return c
}

func strokesOf(lines [][]model.Cell, color model.Color, thickness float64) []model.Figure {
	var figures []model.Figure
	for _, line := range lines {
		f := model.Figure{Form: model.FormLine, Layer: model.LayerLines, Stroke: color, Thickness: thickness, Hidden: color.A == 0}
		for _, c := range line {
			f.Points = append(f.Points, c.Center())
		}
		if len(line) == 1 {
			f.Points = append(f.Points, f.Points[0])
		}
		figures = append(figures, f)
	}
	return figures
}

// mainColor is the colour by which a setter would know a clue. A white outline
// or ground is no colour, and hidden figures have none.
func mainColor(figures []model.Figure) model.Color {
	var white model.Color
	for _, f := range figures {
		for _, c := range []model.Color{f.Stroke, f.Fill, f.TextColor} {
			switch {
			case f.Hidden, c.A == 0:
			case c == csscolor.White:
				white = c
			default:
				return c
			}
		}
	}
	return white
}

// isGrey reports whether a colour is one that apps draw in when the setter chooses none.
func isGrey(c model.Color) bool { return c.A > 0 && c != csscolor.White && !export.IsColored(c) }

func colorOr(value gjson.Result, usual model.Color) model.Color {
	if c, ok := csscolor.Parse(value.Str); ok {
		return c
	}
	return usual
}

func lengthOr(value gjson.Result, usual float64) float64 {
	if value.Type != gjson.Number {
		return usual
	}
	return max(value.Num, 0)
}
