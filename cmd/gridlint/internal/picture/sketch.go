package picture

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// maxSketching bounds the characters that a drawing's figures write in all.
const maxSketching = 5_000_000

// afford charges for some characters, and reports whether they may be drawn.
func (k *sketch) afford(characters int) bool {
	k.work -= characters
	return k.work >= 0
}

func (k *sketch) frame() box { return k.canvas.box().grown(sketchReach * unit) }

func (k *sketch) figures(figures []model.Figure, layers ...model.Layer) {
	for _, layer := range layers {
		for _, f := range figures {
			if form, drawn := forms[f.Form]; drawn && layerOf(f) == layer && k.work >= 0 {
				form.sketch(k, f)
			}
		}
	}
}

// line draws what it can of a stroke. An area that a path fills becomes its outline.
func (k *sketch) line(f model.Figure) {
	ink := f.Stroke
	if !shows(ink) {
		ink = f.Fill
	}
	if !shows(ink) {
		return
	}
	ink = over(ink, white)
	for _, run := range linePath(f).flattened() {
		switch extent := polyline(run...).bounds(); {
		case !k.afford(len(run)):
			return
		case max(extent.width(), extent.height()) < 0.6*unit && len(run) > 2:
			k.sign(extent.center(), smallSign(run), ink)
		case isDark(ink) && alongBorders(run) && f.Thickness*unit > 2.5:
			k.clipped(run, borderPen, black)
		case !isDark(ink) || !alongBorders(run):
			k.clipped(run, linePen, ink)
		}
	}
}

func alongBorders(run []point) bool {
	onBorder := func(a, b float64) bool { return math.Abs(a-b) < 1 && math.Abs(math.Remainder(a, unit)) < 1 }
	for i := 1; i < len(run); i++ {
		if !onBorder(run[i-1].x, run[i].x) && !onBorder(run[i-1].y, run[i].y) {
			return false
		}
	}
	return true
}

// smallSign stands for a stroke too small to follow. One of three points is a chevron.
func smallSign(run []point) string {
	if len(run) != 3 {
		return "◆"
	}
	return compassSign(run[1].minus(run[0].towards(run[2], 0.5)), ">∨<∧")
}

// compassSign picks from signs that point evenly round the compass, clockwise from east.
func compassSign(way point, signs string) string {
	all := []rune(signs)
	turns := math.Atan2(way.y, way.x) / (2 * math.Pi)
	if math.IsNaN(turns) {
		return ""
	}
	return string(all[int(math.Round((turns+1)*float64(len(all))))%len(all)])
}

func (k *sketch) sign(p point, sign string, ink model.Color) {
	if k.frame().contains(box{p, p}) {
		k.put(k.place(p), sign, ink)
	}
}

func (k *sketch) clipped(run []point, with pen, ink model.Color) {
	if !(box{}).grown(maxCoordinate).contains(polyline(run...).bounds()) {
		return
	}
	for _, part := range cutPolyline(run, []box{k.frame()}, 0).flattened() {
		if k.afford(int(polyline(part...).length()) * k.pitch.X / unit) {
			k.polyline(part, with, ink)
		}
	}
}

func (k *sketch) polyline(run []point, with pen, ink model.Color) {
	for i := 1; i < len(run); i++ {
		k.segment(k.place(run[i-1]), k.place(run[i]), with, ink)
	}
}

func (k *sketch) segment(from, to image.Point, with pen, ink model.Color) {
	if from.Y > to.Y || from.Y == to.Y && from.X > to.X {
		from, to = to, from
	}
	way := to.Sub(from)
	if way.X != 0 && way.Y != 0 {
		slope := "╲"
		if way.X < 0 {
			slope = "╱"
		}
		for row := range way.Y + 1 {
			if at := from.Add(way.Mul(row).Div(way.Y)); k.at(at).ink != ink || k.at(at).arms == 0 {
				k.put(at, slope, ink)
			}
		}
		return
	}
	step, out, in := oneRight, armRight, armLeft
	if way.X == 0 {
		step, out, in = image.Pt(0, 1), armDown, armUp
	}
	for at := from; at != to; at = at.Add(step) {
		k.join(at, out, with, ink)
		k.join(at.Add(step), in, with, ink)
	}
}

func (k *sketch) arrow(f model.Figure) {
	points := wayPoints(f)
	if last := len(points) - 1; last > 0 && shows(f.Stroke) {
		ink, head := over(f.Stroke, white), compassSign(points[last].minus(points[last-1]), "→↘↓↙←↖↑↗")
		long := polyline(points...).length() > 0.45*unit
		if points[last] = k.beside(points[last], points[last-1]); long {
			k.clipped(points, linePen, ink)
		}
		k.sign(points[last], head, ink)
	}
}

// beside moves the tip of an arrow back from the middle of a cell, where a digit may stand.
func (k *sketch) beside(tip, from point) point {
	center := middle(cellsUnder(box{tip, tip}).first)
	if k.place(tip) != k.place(center) {
		return tip
	}
	back := from.minus(tip)
	return center.plus(back.times(unit / 4 / max(math.Abs(back.x), math.Abs(back.y))))
}

// cage lies just inside its cells' borders.
func (k *sketch) cage(f model.Figure) {
	cells := k.canvas.only(f.Cells)
	if !k.afford(len(cells) * k.pitch.X * k.pitch.Y) {
		return
	}
	if shows(f.Fill) {
		for c := range setOf(cells) {
			k.shade(k.inside(c), f.Fill)
		}
	}
	if !shows(f.Stroke) {
		return
	}
	if f.Solid && isDark(f.Stroke) {
		for _, run := range outline(cells, 0).flattened() {
			k.polyline(run, borderPen, black)
		}
		return
	}
	// This inset rounds to one character both across and down.
	for _, run := range outline(cells, unit/6).flattened() {
		k.polyline(run, cagePen, over(f.Stroke, white))
	}
}

// shade tints an area, and marks its corner for a terminal without colour.
func (k *sketch) shade(r image.Rectangle, c model.Color) {
	k.tint(r, c)
	for y := r.Min.Y; y < r.Max.Y; y += k.pitch.Y {
		for x := r.Min.X; x < r.Max.X; x += k.pitch.X {
			k.put(image.Pt(x+k.pitch.X-2, y), "▒", over(c, white))
		}
	}
}

// shapeSigns holds, for a round, a turned and an upright shape, the sign of a
// small empty one and of a small filled one, then the brackets of a large one.
var shapeSigns = [3][]rune{[]rune("○●()"), []rune("◇◆<>"), []rune("□■[]")}

func (k *sketch) shape(f model.Figure) {
	body := around(at(f.Center), f.Width*unit, f.Height*unit)
	turn := math.Abs(math.Remainder(f.Angle, 180))
	if turn > 67.5 {
		body = around(at(f.Center), f.Height*unit, f.Width*unit)
	}
	side, signs := min(f.Width, f.Height), shapeSigns[2]
	if f.Radius > side/3 {
		signs = shapeSigns[0]
	} else if turn > 22.5 && turn <= 67.5 {
		signs = shapeSigns[1]
	}
	ink := over(f.Stroke, over(f.Fill, white))
	if ink == white || !(side > 0) || !k.frame().grown(unit).contains(body) {
		return
	}
	switch inside := k.within(body); {
	case !k.afford(inside.Dx() * inside.Dy()):
	case max(f.Width, f.Height) < 0.5:
		sign := signs[0]
		if lightness(over(f.Fill, white)) < 0.9 {
			sign = signs[1]
		}
		k.sign(body.center(), string(sign), ink)
	case side < 0.5:
		k.tint(inside, f.Fill)
	case side > 0.95 && signs[2] == '[' && shows(f.Fill):
		k.shade(inside, f.Fill)
	default:
		k.bracket(body, signs[2:], f.Fill, ink)
	}
}

// bracket encloses the middle of each row of cells that a shape covers.
func (k *sketch) bracket(body box, brackets []rune, fill, ink model.Color) {
	rows, columns := max(math.Round(body.height()/unit), 1), max(math.Round(body.width()/unit), 1)
	core := around(body.center(), (columns-1)*unit, (rows-1)*unit)
	left, right := k.place(core.min).X-2, k.place(core.max).X+2
	for y := k.place(core.min).Y; y <= k.place(core.max).Y; y++ {
		row := image.Rect(left, y, right+1, y+1)
		if fill.A == 0xff {
			k.each(row, func(at image.Point, _ *spot) { k.put(at, "", ink) })
		}
		k.tint(row, fill)
		k.put(image.Pt(left, y), string(brackets[0]), ink).bold = true
		k.put(image.Pt(right, y), string(brackets[1]), ink).bold = true
	}
}

// labels writes the figures' text. It comes last, since a character cannot show through another.
func (k *sketch) labels(figures []model.Figure) {
	for _, f := range figures {
		text := f.Text[:min(len(f.Text), maxText)]
		if f.TextColor.A == 0 || !k.afford(len(text)) {
			continue
		}
		ink := over(f.TextColor, white)
		switch center := at(f.Center); {
		case f.Form == model.FormCage && len(k.canvas.only(f.Cells)) > 0:
			k.write(k.inside(slices.MinFunc(k.canvas.only(f.Cells), model.Cell.Compare)).Min, text, ink, true)
		case f.Form == model.FormShape && k.frame().contains(box{center, center}):
			k.label(f, text, ink)
		}
	}
}

func (k *sketch) label(f model.Figure, text string, ink model.Color) {
	place := k.place(at(f.Center))
	if max(f.Width, f.Height) < 1 {
		// Lines of text cannot be set as closely as in a quadruple.
		text = strings.Join(strings.Fields(text), " ")
		if len(text) > 3 && strings.Trim(text, "0123456789 ") == "" && f.FontSize < 0.35 {
			text = strings.ReplaceAll(text, " ", "")
		}
	}
	if text != "" && isDark(over(f.Fill, white)) && max(f.Width, f.Height) < 0.5 {
		text, ink = "●"+text, black
	}
	if !shows(ink) {
		ink = black
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		k.writeCentered(place.Add(image.Pt(0, i-len(lines)/2)), line, ink, false)
	}
}
