package penpa

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// pixel is Penpa+'s unit for strokes, at its usual size of cell.
const pixel = 1.0 / 38

var (
	black     = csscolor.Black
	white     = csscolor.White
	lightGrey = csscolor.RGB(0xCCCCCC)
	arrowGrey = csscolor.RGB(0xB3B3B3)
	grey      = csscolor.RGB(0x999999)
	darkGrey  = csscolor.RGB(0x777777)
	charcoal  = csscolor.RGB(0x444444)
	red       = csscolor.RGB(0xFF0000)
	green     = csscolor.RGB(0x208020)
	blue      = csscolor.RGB(0x187BCD)
)

var knownLayers = strings.Fields(`surface symbol squareframe thermo nobulbthermo arrows direction polygon wall
	line freeline lineE freelineE deletelineE cage killercages number numberS`)

func (d *decoder) readDrawing() {
	d.readPicture()
	d.each("surface", d.surface)
	d.each("symbol", d.symbol)
	d.each("squareframe", func(e entry) { d.add(stroke(e.color(lightGrey), 0.8, e.points()...)) })
	d.each("thermo", d.thermometer)
	d.each("nobulbthermo", d.stem)
	pills := d.underPills()
	d.each("arrows", func(e entry) { d.sumArrow(e, pills) })
	d.each("direction", func(e entry) { d.add(arrow(e.color(arrowGrey), e.points())) })
	d.each("polygon", d.polygon)
	d.readLines()
	d.readSmallNumbers(d.readCages())
	d.each("number", d.number)
	for name, layer := range d.layers.All() {
		if !slices.Contains(knownLayers, name) && !isHistory(name) && !jsonobject.IsEmpty(layer) {
			d.unread(fmt.Sprintf("the Penpa+ layer %.40q", name))
		}
	}
}

func (d *decoder) each(layer string, read func(entry)) {
	for _, e := range d.entries(layer) {
		read(e)
	}
}

// add leaves out a path of one point, which draws nothing.
func (d *decoder) add(f model.Figure) {
	if len(f.Points) != 1 {
		d.Drawing = append(d.Drawing, f)
	}
}

func (e entry) points() []model.Point {
	points := make([]model.Point, len(e.spots))
	for i, s := range e.spots {
		points[i] = s.point()
	}
	return points
}

func stroke(color model.Color, thickness float64, points ...model.Point) model.Figure {
	return model.Figure{Form: model.FormLine, Layer: model.LayerLines, Points: points, Stroke: color, Thickness: thickness}
}

func arrow(color model.Color, points []model.Point) model.Figure {
	f := stroke(color, 3*pixel, points...)
	f.Form, f.Head = model.FormArrow, 0.3
	return f
}

func square(at model.Point, side float64, fill model.Color) model.Figure {
	return model.Figure{Form: model.FormShape, Layer: model.LayerUnder, Center: at, Width: side, Height: side, Fill: fill}
}

func disc(at model.Point, radius float64, fill model.Color) model.Figure {
	f := square(at, 2*radius, fill)
	f.Radius = radius
	return f
}

func (d *decoder) readPicture() {
	field := d.header.at(pictureField)
	text, _ := inflate(field)
	if picture := optional(text); field != "" && !picture.IsObject() {
		d.unread("a Penpa+ background picture that cannot be read")
	} else if picture.Get("url").Str != "" {
		d.add(model.Figure{
			Form: model.FormPicture, Layer: model.LayerBackground, Text: picture.Get("url").Str,
			Fill: csscolor.Fade(white, picture.Get("opacity").Float()/100),
		})
	}
}

var surfaces = map[int64]model.Color{
	1: charcoal, 2: csscolor.RGB(0xB3FFB3), 3: lightGrey, 4: black, 5: csscolor.RGB(0xC0E0FF), 6: csscolor.RGB(0xFFA3A3),
	7: csscolor.RGB(0xFFFFA3), 8: grey, 9: csscolor.RGB(0xFFB3FF), 10: csscolor.RGB(0xFFCC80), 11: csscolor.RGB(0xCC99FF),
	12: csscolor.RGB(0xEECAB1),
}

func (d *decoder) surface(e entry) {
	shades := e.value.Array()
	if color := e.color(surfaces[shades[0].Int()]); len(shades) == 1 && color.A > 0 {
		d.add(square(e.spots[0].point(), 1, color))
	} else if e.value.Raw != "0" {
		d.unread("Penpa+ shading in several colours, or in one that is not known", e.spots[0].cell)
	}
}

func (d *decoder) thermometer(e entry) {
	bulb := disc(e.spots[0].point(), 0.4, e.color(lightGrey))
	bulb.Hint = model.Thermometer
	d.add(bulb)
	d.stem(e)
}

func (d *decoder) stem(e entry) { d.add(stroke(e.color(lightGrey), 0.33, e.points()...)) }

// underPills lists the cells in which a pill covers an arrow's own circle.
func (d *decoder) underPills() map[model.Cell]bool {
	cells := map[model.Cell]bool{}
	for _, f := range d.Drawing {
		if f.Hint == model.Arrow && f.Layer == model.LayerOver {
			reach := model.Point{X: f.Width/2 - f.Radius, Y: f.Height/2 - f.Radius}
			for _, side := range []float64{-1, 0, 1} {
				cells[cellAt(moved(f.Center, reach, side))] = true
			}
		}
	}
	return cells
}

func (d *decoder) sumArrow(e entry, underPills map[model.Cell]bool) {
	points := e.points()
	bulb := pill(points[0], 1, model.Point{}, e.color(arrowGrey))
	if len(points) > 1 {
		step := moved(points[1], points[0], -1)
		if length := math.Hypot(step.X, step.Y); length > 0 {
			points[0] = moved(points[0], step, bulb.Radius/length)
		}
	}
	if d.add(arrow(e.color(arrowGrey), points)); !underPills[e.spots[0].cell] {
		d.add(bulb)
	}
}

// pill is an arrow's bulb over some cells, from the first along a row or a column.
func pill(first model.Point, cells int, along model.Point, color model.Color) model.Figure {
	more := float64(cells - 1)
	f := disc(moved(first, along, more/2), 0.42, white)
	f.Width += more * math.Abs(along.X)
	f.Height += more * math.Abs(along.Y)
	f.Layer, f.Stroke, f.Thickness, f.Hint = model.LayerLines, color, 3*pixel, model.Arrow
	return f
}

func (d *decoder) polygon(e entry) {
	f := stroke(e.color(black), pixel, append(e.points(), e.spots[0].point())...)
	f.Fill = f.Stroke
	d.add(f)
}
