package likeness

import (
	"image"
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/svgpath"
	"github.com/gridlint/gridlint/model"
)

// view is a puzzle as a solver sees it with the fog lifted.
type view struct {
	*model.Puzzle
	picture []draw.Shown
	*sheet
	// thinner is how many times thinner its strokes may be in the other view.
	thinner float32
}

// extent is the part of the plane that shows something, up to a few cells beyond the canvas.
func (v *view) extent() image.Rectangle {
	const beyond = 8
	m := v.Margin
	corners := []model.Point{{X: float64(-m.Left), Y: float64(-m.Top)}, {X: float64(v.Columns + m.Right), Y: float64(v.Rows + m.Bottom)}}
	extent := span(pixel, corners...)
	for _, f := range v.picture {
		low, high := export.Bounds(f.Figure)
		extent = extent.Union(span(0, low, high))
	}
	return extent.Intersect(span(beyond, corners...))
}

// render paints the picture, with the grid's lines between the cages and what lies above them.
func (v *view) render(bounds image.Rectangle) {
	v.sheet = newSheet(bounds)
	ruled := false
	for i, f := range v.picture {
		if !ruled && (f.Layer == model.LayerGrid || f.Layer == model.LayerOver) {
			v.rule()
			ruled = true
		}
		outline, inside := ink{color: f.Stroke, figure: int32(i)}, ink{color: f.Fill, weight: 1, figure: int32(i)}
		if len(f.Dash) > 0 || f.Form == model.FormCage && !f.Solid {
			outline.grain = dashed
		}
		switch {
		case v.work > mostWork:
		case f.Form == model.FormShape:
			v.shape(f.Figure, outline, inside)
		case f.Form == model.FormCage:
			v.cage(f.Figure, outline, inside)
		case f.Form == model.FormLine, f.Form == model.FormArrow:
			v.line(f.Figure, outline, inside)
		}
	}
	if !ruled {
		v.rule()
	}
}

func (v *view) rule() {
	black, m := ink{color: model.Color{A: 255}, figure: noFigure}, v.Margin
	left, top, right, bottom := float64(-m.Left), float64(-m.Top), float64(v.Columns+m.Right), float64(v.Rows+m.Bottom)
	for x := left; x <= right; x++ {
		v.stroke([]model.Point{{X: x, Y: top}, {X: x, Y: bottom}}, pixel, black)
	}
	for y := top; y <= bottom; y++ {
		v.stroke([]model.Point{{X: left, Y: y}, {X: right, Y: y}}, pixel, black)
	}
	for _, region := range v.Regions {
		for _, side := range export.Outline(region, 0) {
			v.stroke(side, 3*pixel, black)
		}
	}
}

func (s *sheet) line(f model.Figure, outline, inside ink) {
	runs := svgpath.Runs(f)
	if corners := slices.Concat(runs...); f.Fill.A > 0 {
		area := span(0, corners...).Intersect(s.bounds)
		s.work += area.Dx() * area.Dy() * len(corners) / perCell
		inside.weight = float32(min(area.Dx(), area.Dy(), perCell)) / perCell
		s.paint(area, inside, func(at model.Point) bool { return winding(at, runs) != 0 })
	}
	if f.Form == model.FormArrow {
		runs = nil
		for _, stretch := range export.Stretches(f) {
			runs = append(runs, stretch[:])
		}
	}
	for _, run := range runs {
		s.stroke(run, f.Thickness, outline)
	}
}

// winding counts how often some outlines go round a point.
func winding(at model.Point, runs [][]model.Point) (turns int) {
	for _, run := range runs {
		for i, a := range run {
			b := run[(i+1)%len(run)]
			switch {
			case (a.Y > at.Y) == (b.Y > at.Y), at.X >= a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X):
			case b.Y > a.Y:
				turns++
			default:
				turns--
			}
		}
	}
	return turns
}

func (s *sheet) shape(f model.Figure, outline, inside ink) {
	if f.Width <= 0 || f.Height <= 0 {
		return
	}
	sin, cos := math.Sincos(f.Angle * math.Pi / 180)
	radius := min(f.Radius, f.Width/2, f.Height/2)
	// depth is how far inside the rounded box a point lies.
	depth := func(at model.Point) float64 {
		x, y := at.X-f.Center.X, at.Y-f.Center.Y
		x, y = math.Abs(x*cos+y*sin)-f.Width/2+radius, math.Abs(y*cos-x*sin)-f.Height/2+radius
		if x > 0 && y > 0 {
			return radius - math.Sqrt(x*x+y*y)
		}
		return radius - max(x, y)
	}
	low, high := export.Bounds(f)
	inside.weight, outline.weight = float32(min(f.Width, f.Height, 1)), float32(f.Thickness)
	s.paint(span(0, low, high), inside, func(at model.Point) bool { return depth(at) >= -1e-6 })
	if f.Thickness > 0 && !export.LooksLike(f.Stroke, f.Fill) {
		s.paint(span(0, low, high), outline, func(at model.Point) bool {
			d := depth(at)
			return d >= -1e-6 && d < max(f.Thickness, 1.0/perCell)
		})
	}
}

func (s *sheet) cage(f model.Figure, outline, inside ink) {
	for _, c := range f.Cells {
		s.paint(span(0.5, c.Center()), inside, func(model.Point) bool { return true })
	}
	inset := 0.08
	if f.Solid {
		inset = 0
	}
	for _, side := range export.Outline(f.Cells, inset) {
		s.stroke(side, max(f.Thickness, pixel), outline)
	}
}
