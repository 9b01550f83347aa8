package penpa

import (
	"fmt"
	"math"
	"strings"

	"github.com/tidwall/gjson"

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
	10: {outline: black, thickness: 2}, 11: {red, red, 1}, 12: {green, green, 1}, 13: {outline: black, thickness: 1},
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
	"arrow_B_B": black, "arrow_B_G": grey, "arrow_B_W": grey, "arrow_N_B": black, "arrow_N_G": grey, "arrow_N_W": grey,
	"arrow_S": black, "arrow_Short": black,
}

// bars are the short thick lines that stand on an edge, by their finish.
var bars = map[string]int64{"bars_W": 1, "bars_B": 2, "bars_G": 5}

// operators are the variants of the symbol "math", from 0.
var operators = []string{"≥", "∞", "+", "−", "×", "*", "÷", "=", "≠", "≤"}

func (d *decoder) symbol(e entry) {
	variant, name := e.value.Get("0"), e.value.Get("1").Str
	if name == "arrow_eight" && variant.IsArray() {
		d.smallArrows(e, variant.Array())
		return
	}
	f, known := d.symbolFigure(e, name, int(variant.Int()))
	if !known || variant.Type != gjson.Number {
		d.unread(fmt.Sprintf("the Penpa+ symbol %.30q", name), e.spots[0].cell)
		return
	}
	if e.value.Get("2").Int() == 2 || e.spots[0].offset != (model.Point{}) {
		f.Layer = model.LayerOver
	}
	d.add(f)
}

// smallArrows draws an arrow at a cell's rim for each flag that is set, clockwise from the left.
func (d *decoder) smallArrows(e entry, flags []gjson.Result) {
	for eighths, flag := range flags[:min(len(flags), 8)] {
		if direction := d.direction(eighths); flag.Int() == 1 {
			f := pointer(moved(e.spots[0].point(), direction, 0.38), direction, 0.28, e.color(black))
			f.Head = 0.14
			d.add(f)
		}
	}
}

func (d *decoder) symbolFigure(e entry, name string, variant int) (f model.Figure, known bool) {
	at := e.spots[0].point()
	within := func(low, high int) bool { return variant >= low && variant <= high }
	switch s, finished := finishes[int64(variant)]; {
	case reaches[name] > 0 && finished:
		if f = s.over(outline(name, at), e); variant == dashedFinish {
			f.Dash = []float64{4 * pixel, 4 * pixel}
		}
	case pointers[name].A > 0 && within(1, 8):
		f = pointer(at, d.direction(variant-1), 0.6, e.color(pointers[name]))
		if strings.HasPrefix(name, "arrow_B_") || name == "arrow_Short" {
			// These are broad enough to carry a white letter.
			f.Thickness, f.Head, f.FilledHead = 0.3, 0.4, true
		}
	case name == "inequality" && within(1, 8):
		to := d.direction(2 * (variant - 1))
		if f = text(at, ">", e.color(black), 0.5); to.X+to.Y < 0 {
			f.Text = "<"
		}
		f.Angle = 90 * math.Abs(to.Y)
	case name == "math" && within(0, 9):
		f = text(at, operators[variant], e.color(black), 0.7)
	case bars[name] > 0 && within(1, 4):
		f = finishes[bars[name]].over(square(at, 0.7, white), e)
		if thickness := 0.14 * float64((variant+1)/2); variant%2 == 1 {
			f.Width = thickness
		} else {
			f.Height = thickness
		}
	case name == "sudokumore" && within(1, 5):
		f = longPill(at, variant, e.color(arrowGrey))
	case name == "sudokuetc" && within(4, 7):
		f = longPill(at, variant-3, e.color(black))
		f.Fill, f.Radius, f.Hint = model.Color{}, 0.2, ""
	default:
		return f, false
	}
	return f, true
}

// longPill is, from 1, a pill of two cells across, of two down, the same of
// three, and a circle. Turning or mirroring the grid does not turn it.
func longPill(at model.Point, variant int, color model.Color) model.Figure {
	along := []model.Point{{Y: 1}, {X: 1}}[variant%2]
	return pill(at, []int{2, 2, 3, 3, 1}[variant-1], along, color)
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

// pointer is a straight arrow with its middle at a point.
func pointer(at, direction model.Point, length float64, color model.Color) model.Figure {
	f := arrow(color, []model.Point{moved(at, direction, -length/2), moved(at, direction, length/2)})
	f.Thickness, f.Head = 2*pixel, 0.2
	return f
}
