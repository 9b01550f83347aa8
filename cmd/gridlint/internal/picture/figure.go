package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// forms says how each form is drawn, and on which layer if its figure names none.
// A background picture is absent: it is never loaded.
var forms = map[model.Form]struct {
	layer  model.Layer
	items  func(model.Figure) []item
	sketch func(*sketch, model.Figure)
}{
	model.FormLine:  {model.LayerLines, lineItems, (*sketch).line},
	model.FormArrow: {model.LayerLines, arrowItems, (*sketch).arrow},
	model.FormShape: {model.LayerOver, shapeItems, (*sketch).shape},
	model.FormCage:  {model.LayerCages, cageItems, (*sketch).cage},
}

func layerOf(f model.Figure) model.Layer { return cmp.Or(f.Layer, forms[f.Form].layer) }

func figureItems(f model.Figure) []item {
	if form, drawn := forms[f.Form]; drawn {
		return form.items(f)
	}
	return nil
}

// painted is a path in the figure's colours.
func painted(f model.Figure, p path) item {
	it := item{path: p, fill: f.Fill, stroke: f.Stroke, width: f.Thickness * unit}
	for _, length := range f.Dash {
		it.dash = append(it.dash, length*unit)
	}
	return it
}

func wayPoints(f model.Figure) []point {
	points := make([]point, len(f.Points))
	for i, p := range f.Points {
		points[i] = at(p)
	}
	return slices.Compact(points)
}

func lineItems(f model.Figure) []item {
	points := wayPoints(f)
	if len(points) == 1 && len(f.Points) > 1 {
		// A line that goes nowhere is its round cap.
		return []item{{path: circle(points[0], f.Thickness*unit/2), fill: f.Stroke}}
	}
	it := painted(f, linePath(f))
	it.round = true
	return []item{it}
}

func linePath(f model.Figure) path {
	if len(f.Points) == 0 {
		return parsePath(f.Path).mapped(at(f.Center).plus)
	}
	return polyline(wayPoints(f)...)
}

func arrowItems(f model.Figure) []item {
	points := wayPoints(f)
	if len(points) < 2 {
		return nil
	}
	last := len(points) - 1
	tip, width := points[last], f.Thickness*unit
	leg := points[last-1].minus(tip)
	back := leg.times(1 / leg.length())
	wing := back.times(cmp.Or(f.Head*unit, 5*width))

	// The shaft stops short, so that the head's point, not its middle, is at the tip.
	short := width
	if f.FilledHead {
		short = wing.length()/math.Sqrt2 - 0.5
	}
	points[last] = tip.plus(back.times(min(short, leg.length())))
	shaft := item{path: polyline(points...), stroke: f.Stroke, width: width}
	if f.FilledHead {
		return []item{shaft, {path: polygon(tip.plus(wing.turned(45)), tip, tip.plus(wing.turned(-45))), fill: f.Stroke}}
	}
	tip = tip.plus(back.times(short))
	shaft.path = append(shaft.path, polyline(tip.plus(wing.turned(45)), tip, tip.plus(wing.turned(-45)))...)
	return []item{shaft}
}

func shapeItems(f model.Figure) []item {
	var items []item
	body := around(point{}, f.Width*unit, f.Height*unit)
	inset := 0.0
	if f.Stroke.A > 0 {
		inset = f.Thickness * unit / 2
	}
	if body = body.grown(-inset); !body.empty() {
		items = append(items, painted(f, rectangle(body, f.Radius*unit-inset)))
	}
	// Setters place text by eye in SudokuPad, which lowers it by this share of the shape's height.
	const drop = 0.06
	text := lettering{size: cmp.Or(f.FontSize*unit, 24), color: f.TextColor}
	items = append(items, text.centered(f.Text, point{0, drop * f.Height * unit})...)
	return placed(items, at(f.Center), f.Angle)
}

// placed turns items about the origin, then moves them.
func placed(items []item, to point, degrees float64) []item {
	move := to.plus
	if degrees != 0 {
		move = func(p point) point { return p.turned(degrees).plus(to) }
	}
	for i := range items {
		items[i].path = items[i].path.mapped(move)
		if g := items[i].stand; g != nil {
			g.center, g.angle = move(g.center), g.angle+degrees
		}
	}
	return items
}

func cageItems(f model.Figure) []item {
	if len(f.Cells) == 0 {
		return nil
	}
	style, inset := painted(f, nil), 0.0
	style.width = cmp.Or(style.width, 3)
	if !f.Solid {
		inset, style.width = 0.08*unit, cmp.Or(f.Thickness*unit, 1.5)
		if style.dash == nil {
			style.dash = []float64{5, 3}
		}
	}
	return append(cellItems(f.Cells, inset, style), cageLabel(f)...)
}

// cellItems paints the outline of some cells, if there are any.
func cellItems(cells []model.Cell, inset float64, style item) []item {
	if len(cells) == 0 {
		return nil
	}
	style.path = outline(cells, inset)
	return []item{style}
}

// cageLabel writes on a patch of white, squeezed to fit the cage's top row.
func cageLabel(f model.Figure) []item {
	const indent = 0.035 * unit
	first, inside := slices.MinFunc(f.Cells, model.Cell.Compare), setOf(f.Cells)
	room := 1
	for inside[first.Step(model.East, room)] {
		room++
	}
	text := lettering{size: cmp.Or(f.FontSize*unit, 13), color: f.TextColor, room: float64(room)*unit - 2*indent}
	width := text.width(f.Text)
	if width == 0 || f.TextColor.A == 0 {
		return nil
	}
	center := corner(first).plus(point{indent + width/2, 0.16 * unit})
	patch := item{path: rectangle(around(center.minus(point{0, 1}), width, text.size), 0), fill: white}
	return append([]item{patch}, text.line(f.Text, center)...)
}
