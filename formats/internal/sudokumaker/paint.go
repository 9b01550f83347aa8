package sudokumaker

import (
	"github.com/tidwall/gjson"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// paint draws the clues that have a colour of their own, since a rules text
// knows them by it. What the app's solver ignores becomes a drawing and no clue.
func (d *decoder) paint(batches []batch) {
	painter, dropped := draw.For(d.Puzzle), make([]bool, len(d.Clues))
	gone := 0
	for _, b := range batches {
		if b.rule.colorPath == "" && !b.ignored() {
			continue
		}
		pen := b.pen()
		for i := b.first; i < b.end && d.spend(0); i++ {
			figures, restyled := pen.picture(painter, d.Clues[i], b.strokes[i])
			if dropped[i] = b.ignored(); dropped[i] {
				d.keepPicture(d.Clues[i], b.position, figures)
				gone++
				continue
			}
			if restyled {
				d.Clues[i].Marks = d.addFigures(b.position, figures...)
			}
			if len(figures) > 0 {
				d.styled = append(d.styled, styledClue{pen, i - gone, b.position})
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

// styledClue is a clue, by its index, with the style and the position of its constraint.
type styledClue struct {
	pen
	clue, position int
}

// addFigures draws for the constraint at a position, and gives the figures' indexes.
func (d *decoder) addFigures(position int, figures ...model.Figure) (marks []int) {
	for _, f := range figures {
		marks, d.Drawing, d.positions = append(marks, len(d.Drawing)), append(d.Drawing, f), append(d.positions, position)
	}
	return marks
}

// keepPicture draws a clue that is no rule. One that nobody can see is unread.
func (d *decoder) keepPicture(c model.Clue, position int, figures []model.Figure) {
	before := len(d.Drawing)
	for _, f := range figures {
		if f.Unique = false; d.spend(len(f.Cells)) && !f.Hidden {
			d.addFigures(position, f)
		}
	}
	if len(d.Drawing) == before {
		d.unread("the " + c.String() + ", which SudokuMaker's solver is told to ignore")
	}
}

// pen is the style that a constraint states.
type pen struct {
	look
	color, text model.Color
	thickness   float64
}

func (b batch) pen() pen {
	style := b.Get("style")
	color := colorOr(style.Get(b.rule.colorPath), b.rule.usualColor())
	thickness := lengthOr(style.Get(strings.Replace(b.rule.colorPath, "color", "thickness", 1)), b.rule.usualWidth)
	return pen{b.rule.look, color, colorOr(style.Get("text.color"), color), thickness}
}

// picture is how the app shows a clue, and whether that differs from the usual
// drawing. Forks are the lines of a clue that has no one path.
func (p pen) picture(painter *draw.Painter, c model.Clue, forks [][]model.Cell) (figures []model.Figure, restyled bool) {
	figures = painter.Clue(c)
	usual, own, text := mainColor(figures), p.color, p.text
	switch {
	case p.colorPath == "", len(figures) == 0:
		return figures, false
	case forks != nil:
		return strokesOf(forks, own, p.thickness), true
	case p.style == plainStyle:
		return strokesOf([][]model.Cell{c.Cells}, own, p.thickness), own != usual
	}
	for i, f := range figures {
		if f.Stroke == usual {
			f.Stroke = own
		}
		// A bent pill is a line too, and far thicker than any other.
		if p.usualWidth > 0 && f.Form != model.FormShape && f.Thickness < 0.5 {
			f.Thickness = p.thickness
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

// mainWidth is the thickness of the line that has a clue's main colour, or 0 if there is none.
func mainWidth(figures []model.Figure) float64 {
	color := mainColor(figures)
	for _, f := range figures {
		if (f.Form == model.FormLine || f.Form == model.FormArrow) && export.LooksLike(f.Stroke, color) && !f.Hidden {
			return f.Thickness
		}
	}
	return 0
}

// shows reports whether gridlint's own figures for a clue pass for what the app draws with the pen.
func (p pen) shows(figures []model.Figure) bool {
	const mostWeight = 1.6
	width := mainWidth(figures)
	return export.LooksLike(mainColor(figures), p.color) && (p.usualWidth == 0 || max(width, p.thickness) <= mostWeight*min(width, p.thickness))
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
