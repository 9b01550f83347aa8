package likeness

import (
	"image"
	"math"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

const (
	// perCell is how many spots lie along the side of a cell.
	perCell = 16
	// pixel is the unit in which apps give strokes, in cells.
	pixel = 1.0 / 64
	// mostWork bounds the spots that are painted or looked at, and is a hundred times what real puzzles need.
	mostWork = 30_000_000
)

// grain is what a solver takes a piece of ink for, apart from its colour.
type grain uint8

const (
	solid grain = iota
	dashed
	// ruling is a thin line between two cells, and border a bold one.
	ruling
	border
)

// ink is what a figure paints with.
type ink struct {
	color model.Color
	grain grain
	// weight is the thickness of a stroke, or the shorter side of an area.
	weight float32
	// figure indexes the picture, or is noFigure for the grid's own lines.
	figure int32
}

const noFigure = -1

// sheet is a picture as spots, each with the colour that shows there and the
// rest of the ink that was painted last. The zero ink is bare paper.
type sheet struct {
	bounds image.Rectangle
	spots  []ink
	work   int
}

func newSheet(bounds image.Rectangle) *sheet {
	return &sheet{bounds: bounds, spots: make([]ink, bounds.Dx()*bounds.Dy())}
}

// at is a spot that can be painted. One that is off the sheet is thrown away.
func (s *sheet) at(p image.Point) *ink {
	if !p.In(s.bounds) {
		return &ink{}
	}
	return &s.spots[(p.Y-s.bounds.Min.Y)*s.bounds.Dx()+p.X-s.bounds.Min.X]
}

func spotOf(at model.Point) image.Point {
	const farthest = 1 << 20
	place := func(v float64) int { return int(math.Round(min(max(v*perCell, -farthest), farthest))) }
	return image.Pt(place(at.X), place(at.Y))
}

func pointOf(p image.Point) model.Point {
	return model.Point{X: float64(p.X) / perCell, Y: float64(p.Y) / perCell}
}

// span is the spots that lie within a distance of the box round some points.
func span(distance float64, points ...model.Point) image.Rectangle {
	var r image.Rectangle
	for _, at := range points {
		low, high := spotOf(model.Point{X: at.X - distance, Y: at.Y - distance}), spotOf(model.Point{X: at.X + distance, Y: at.Y + distance})
		r = r.Union(image.Rectangle{Min: low, Max: high.Add(image.Pt(1, 1))})
	}
	return r
}

// paint inks the spots of a rectangle that a shape covers. A figure tints no spot twice with one ink.
func (s *sheet) paint(r image.Rectangle, with ink, covers func(model.Point) bool) {
	r = r.Intersect(s.bounds)
	if s.work += 1 + r.Dx()*r.Dy(); s.work > mostWork || with.color.A == 0 {
		return
	}
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			spot := s.at(image.Pt(x, y))
			again := with.color.A < 255 && spot.figure == with.figure && spot.weight == with.weight
			if again || !covers(pointOf(image.Pt(x, y))) {
				continue
			}
			// What shows through a tint is still what it was, as is a line of the grid with a thin one along it.
			seen := over(with.color, spot.color)
			ruledOver := spot.grain >= ruling && with.grain != dashed && with.weight <= 2*pixel && !export.IsColored(with.color)
			if export.IsPaper(spot.color) || !ruledOver && (with.color.A > 128 || with.weight < spot.weight) {
				*spot = with
			}
			spot.color = seen
		}
	}
}

// stroke paints a line with round ends. None is too thin to cover a row of spots.
func (s *sheet) stroke(points []model.Point, thickness float64, with ink) {
	reach := max(thickness, 1.01/perCell) / 2
	with.weight = float32(thickness)
	for i := 1; i < len(points) && thickness > 0; i++ {
		a, b, own := points[i-1], points[i], with
		if isRuled(a, b) && with.grain == solid && thickness <= export.BoldLine && !export.IsColored(with.color) {
			if own.grain = ruling; thickness > 2*pixel {
				own.grain = border
			}
		}
		s.paint(span(reach, a, b), own, func(at model.Point) bool { return distance(at, a, b) <= reach })
	}
}

// isRuled reports whether a stretch runs along the sides of cells.
func isRuled(a, b model.Point) bool {
	onSide := func(u, v float64) bool { return math.Abs(u-v) < pixel && math.Abs(u-math.Round(u)) < 2*pixel }
	return onSide(a.X, b.X) != onSide(a.Y, b.Y)
}

// distance is how far a point lies from the stretch between two others.
func distance(at, a, b model.Point) float64 {
	x, y, dx, dy := at.X-a.X, at.Y-a.Y, b.X-a.X, b.Y-a.Y
	if square := dx*dx + dy*dy; square > 0 {
		share := min(max((x*dx+y*dy)/square, 0), 1)
		x, y = x-share*dx, y-share*dy
	}
	return math.Sqrt(x*x + y*y)
}

// over is a colour as it looks when painted on another, or on paper.
func over(top, bottom model.Color) model.Color {
	if bottom.A == 0 {
		bottom = csscolor.White
	}
	mix := func(t, b uint8) uint8 { return uint8((int(t)*int(top.A) + int(b)*int(255-top.A)) / 255) }
	return model.Color{R: mix(top.R, bottom.R), G: mix(top.G, bottom.G), B: mix(top.B, bottom.B), A: 255}
}
