package marks

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// spot is a cell's middle, an edge's middle or a corner, in half cells.
type spot struct {
	x, y int
}

func spotAt(p model.Point) spot { return spot{int(math.Round(2 * p.X)), int(math.Round(2 * p.Y))} }

// slack is how far from its spot a shape may be drawn.
const slack = 0.13

// shape sorts a box or circle by where it stands and how large it is.
func (f *finder) shape(i int, figure model.Figure) {
	visible := min(figure.Width, figure.Height) > 0.02 && (!blank(figure.Fill) || !blank(figure.Stroke))
	if text := tidy(figure.Text); text != "" && figure.TextColor.A > 0 {
		f.labels = append(f.labels, label{i, figure.Center, text, seen(figure.TextColor), figure.Angle, figure.FontSize})
	}
	if !visible {
		f.hollowOut(i, figure)
		return
	}
	m := &Mark{Figures: []int{i}, Style: Style{
		Color: seen(figure.Fill), Dashed: len(figure.Dash) > 0, Size: pixels(min(figure.Width, figure.Height)),
	}}
	if blank(figure.Fill) {
		m.Color, m.Hollow = seen(figure.Stroke), true
	}
	bounds, upright := boundsOf(figure)
	round := figure.Radius >= 0.4*min(figure.Width, figure.Height)
	switch {
	case upright && !round && f.rectangle(m, bounds, figure):
	case math.Abs(figure.Width-figure.Height) <= 0.1 && f.stamp(m, figure, round, upright):
	case upright && round && f.pill(m, bounds):
	case m.Hollow && figure.Text == "" && figure.Width > 1.2 && figure.Width == figure.Height && figure.Radius >= figure.Width/2-0.01:
		f.ring(i, Style{Color: m.Color, Dashed: m.Dashed, Size: pixels(figure.Thickness)}, hoop(figure.Center, (figure.Width-figure.Thickness)/2))
	case upright && f.bar(m, bounds):
	default:
		f.oddment(i, m.Color, "", figure.Center)
	}
}

// ring takes a large circle for a loop: through the cells whose middles it passes
// if those join up, and else through all that it crosses.
func (f *finder) ring(i int, style Style, points []model.Point) {
	if f.stroke(i, style, points) {
		return
	}
	s := stroke{figure: i, Style: style, cells: f.passage(points)}
	joined := len(s.cells) > 3 && !slices.ContainsFunc(points, func(p model.Point) bool { return depth(f.Grid, p) < 0 })
	for n, c := range s.cells {
		s.spots, joined = append(s.spots, c.Center()), joined && (n == 0 || touching(s.cells[n-1], c))
	}
	if joined {
		f.strokes = append(f.strokes, s)
	} else {
		f.scrawl(i, style.Color, points, false)
	}
}

// boundsOf is the box of a shape that is turned by right angles, if at all.
func boundsOf(figure model.Figure) (b box, upright bool) {
	quarters := figure.Angle / 90
	w, h := figure.Width/2, figure.Height/2
	if int(math.Round(quarters))%2 != 0 {
		w, h = h, w
	}
	return box{figure.Center.X - w, figure.Center.Y - h, figure.Center.X + w, figure.Center.Y + h}, offLine(quarters) < 0.02
}

// hollowOut lets a white shape turn the slightly larger one beneath it into a ring.
func (f *finder) hollowOut(i int, figure model.Figure) {
	size := pixels(min(figure.Width, figure.Height))
	if figure.Fill.A < 200 || figure.Text != "" {
		return
	}
	for _, under := range f.shapes[spotAt(figure.Center)] {
		if size < under.Size && 3*size > 2*under.Size && f.Drawing[under.Figures[0]].Layer == figure.Layer {
			under.Hollow, under.Figures = true, append(under.Figures, i)
		}
	}
}

// widestCircle is that of a circle through the corners of its cell.
const widestCircle = math.Sqrt2

// stamp places a shape that is as wide as it is tall.
func (f *finder) stamp(m *Mark, figure model.Figure, round, upright bool) bool {
	at, size := figure.Center, figure.Width
	e, onEdge := edgeAt(at, slack)
	corner, onCorner := cornerAt(at, slack)
	askew := offLine(figure.Angle/90+0.5) < 0.05
	around := box{float64(corner.Column - 1), float64(corner.Row - 1), float64(corner.Column + 1), float64(corner.Row + 1)}
	switch centered := offCenter(at) <= slack && size <= 1.05; {
	case offCenter(at) <= slack && round && size <= widestCircle:
		m.Shape, m.Cells = Circle, []model.Cell{cellAt(at)}
	case centered && upright:
		m.Shape, m.Cells = Square, []model.Cell{cellAt(at)}
	case centered && askew:
		m.Shape, m.Cells = Diamond, []model.Cell{cellAt(at)}
	case onEdge && round && size <= 0.6:
		m.Shape, m.Cells = Dot, e[:]
	case onEdge && upright && size <= 0.5:
		m.Shape, m.Cells = Stud, e[:]
	case onEdge && askew && size <= 0.5:
		m.Shape, m.Cells = Lozenge, e[:]
	case onCorner && round && size <= 1:
		m.Shape, m.Cells = Corner, around.cells(f.Grid)
	case onCorner && upright && size <= 0.8:
		m.Shape, m.Cells = CornerSquare, around.cells(f.Grid)
	case onCorner && askew && size <= 0.8:
		m.Shape, m.Cells = CornerDiamond, around.cells(f.Grid)
	}
	if len(m.Cells) == 0 || !f.inside(m.Cells...) {
		return false
	}
	f.place(m, spotAt(at))
	return true
}

// outline takes a closed line that draws a diamond or a square in one cell.
func (f *finder) outline(i int, style Style, hollow bool, points []model.Point) bool {
	b := boxOf(points...)
	at := cellAt(b.center())
	if len(points) != 5 || distance(points[0], points[4]) > 0.02 || blank(style.Color) || !f.Contains(at) ||
		offCenter(b.center()) > slack || b.width() < 0.4 || b.width() > 1.05 || math.Abs(b.width()-b.height()) > 0.1 {
		return false
	}
	corners, sides := 0, 0
	for n, p := range points[:4] {
		if across, down := math.Abs(p.X-b.center().X), math.Abs(p.Y-b.center().Y); min(across, down) < 0.03 {
			sides++
		} else if math.Abs(across-down) < 0.06 && distance(p, points[n+1]) < 1.1*b.width() {
			corners++
		}
	}
	style.Hollow, style.Size = hollow, pixels(b.width())
	m := &Mark{Shape: Diamond, Style: style, Cells: []model.Cell{at}, Figures: []int{i}}
	if corners == 4 {
		m.Shape = Square
	} else if sides != 4 {
		return false
	}
	f.place(m, spotAt(b.center()))
	return true
}

// mostAtSpot limits the shapes at one spot that a later one is compared with.
const mostAtSpot = 8

// place adds a shape, unless it only repeats one that is there.
func (f *finder) place(m *Mark, s spot) {
	here := f.shapes[s]
	if i := slices.IndexFunc(here, m.repeats); i >= 0 {
		here[i].Size, here[i].Figures = max(here[i].Size, m.Size), append(here[i].Figures, m.Figures...)
		return
	}
	if f.add(m); len(here) < mostAtSpot {
		f.shapes[s] = append(here, m)
	}
}

// repeats reports whether a shape looks like one with another at its spot, as two filled ones of nearly one size do.
func (m *Mark) repeats(old *Mark) bool {
	style := m.Style
	if !m.Hollow && 4*min(m.Size, old.Size) >= 3*max(m.Size, old.Size) {
		style.Size = old.Size
	}
	return m.Shape == old.Shape && style == old.Style && slices.Equal(m.Cells, old.Cells)
}

// longestPill is the most digits that an arrow's total can usefully have.
const longestPill = 4

func (f *finder) pill(m *Mark, b box) bool {
	short, long := min(b.width(), b.height()), max(b.width(), b.height())
	first := model.Point{X: b.left + short/2, Y: b.top + short/2}
	last := model.Point{X: b.right - short/2, Y: b.bottom - short/2}
	if short < 0.45 || short > 1.05 || long > longestPill || offCenter(first) > 0.25 || offCenter(last) > 0.25 || !f.inside(cellAt(first), cellAt(last)) {
		return false
	}
	if m.Shape, m.Cells = Pill, b.cells(f.Grid); len(m.Cells) == 1 {
		m.Shape = Circle
	}
	f.place(m, spotAt(b.center()))
	return true
}
