package penpa

import (
	"fmt"
	"math"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// finish is how a circle, a square or a diamond is painted. Its thickness is in pixels.
type finish struct {
	fill, outline model.Color
	thickness     float64
}

const dashedFinish = 4

var finishes = map[int64]finish{
	1: {white, black, 1}, 2: {black, black, 1}, 3: {fill: lightGrey}, dashedFinish: {outline: black, thickness: 1},
	5: {lightGrey, black, 1}, 6: {white, grey, 2}, 7: {fill: white}, 8: {white, black, 2}, 9: {lightGrey, black, 2},
	10: {white, black, 2}, 11: {red, red, 1}, 12: {green, green, 1}, 13: {outline: black, thickness: 1},
}

// over paints a shape. A custom colour replaces the fill if there is one, and otherwise the outline.
func (s finish) over(f model.Figure, e entry) model.Figure {
	f.Fill, f.Stroke, f.Thickness = s.fill, s.outline, s.thickness*pixel
	if s.fill == s.outline || s.fill.A == 0 {
		f.Stroke = e.color(f.Stroke)
	}
	if s.fill.A > 0 {
		f.Fill = e.color(f.Fill)
	}
	return f
}

// reaches are the distances from a shape's centre to its side, or to a diamond's corner.
var reaches = map[string]float64{
	"circle_L": 0.43, "circle_M": 0.35, "circle_S": 0.22, "circle_SS": 0.13,
	"diamond_L": 0.43, "diamond_M": 0.35, "diamond_S": 0.22, "diamond_SS": 0.13,
	"square_LL": 0.5, "square_L": 0.4, "square_M": 0.35, "square_S": 0.22, "square_SS": 0.13,
}

// pointers are the symbols that are one arrow, in any of eight directions.
var pointers = map[string]model.Color{
	"arrow_B_B": black, "arrow_B_G": grey, "arrow_N_B": black, "arrow_N_G": grey, "arrow_S": black, "arrow_Short": grey,
}

func (d *decoder) symbol(e entry) {
	variant, name := e.value.Get("0"), e.value.Get("1").Str
	f, known := d.symbolFigure(e, name, int(variant.Int()))
	switch {
	case known && !variant.IsArray():
		if e.value.Get("2").Int() == 2 || e.spots[0].offset != (model.Point{}) {
			f.Layer = model.LayerOver
		}
		d.add(f)
	case variant.Raw != "0" || reaches[name] == 0:
		d.unread(fmt.Sprintf("the Penpa+ symbol %.30q", name), e.spots[0].cell)
	}
}

func (d *decoder) symbolFigure(e entry, name string, variant int) (f model.Figure, known bool) {
	at := e.spots[0].point()
	switch {
	case variant < 1:
		return f, false
	case reaches[name] > 0:
		s, known := finishes[int64(variant)]
		if f = s.over(outline(name, at), e); variant == dashedFinish {
			f.Dash = []float64{4 * pixel, 4 * pixel}
		}
		return f, known
	case pointers[name].A > 0 && variant <= 8:
		return pointer(at, d.direction(variant-1), e.color(pointers[name])), true
	case name == "inequality" && variant <= 8:
		to := d.direction(2 * (variant - 1))
		if f = text(at, ">", e.color(black), 0.5); to.X+to.Y < 0 {
			f.Text = "<"
		}
		f.Angle = 90 * math.Abs(to.Y)
		return f, true
	case name == "sudokumore" && variant <= 5:
		// The variants are pills of two cells across and down, of three, and a circle.
		const across, down = 4, 6
		along := d.direction([]int{across, down}[(variant-1)%2])
		return pill(at, []int{2, 2, 3, 3, 1}[variant-1], along, e.color(arrowGrey)), true
	}
	return f, false
}

func outline(name string, at model.Point) model.Figure {
	reach := reaches[name]
	switch shape, _, _ := strings.Cut(name, "_"); shape {
	case "circle":
		return disc(at, reach, white)
	case "diamond":
		f := square(at, reach*math.Sqrt2, white)
		f.Angle = 45
		return f
	}
	return square(at, 2*reach, white)
}

func pointer(at, direction model.Point, color model.Color) model.Figure {
	f := arrow(color, []model.Point{moved(at, direction, -0.3), moved(at, direction, 0.3)})
	f.Thickness, f.Head = 2*pixel, 0.2
	return f
}
