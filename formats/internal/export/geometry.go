package export

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/svgpath"
	"github.com/gridlint/gridlint/model"
)

// Bounds are the corners of an upright box that holds all of a figure's ink, with a guess at its text's.
func Bounds(f model.Figure) (low, high model.Point) {
	var points []model.Point
	var across, down float64
	switch f.Form {
	case model.FormLine, model.FormArrow:
		points, across = slices.Concat(svgpath.Runs(f)...), f.Thickness/2+f.Head
		down = across
	case model.FormCage:
		for _, c := range f.Cells {
			points = append(points, c.Center())
		}
		across, down = 0.5, 0.5
	default:
		sin, cos := math.Sincos(f.Angle * math.Pi / 180)
		width, height := max(f.Width, 0.55*f.FontSize*float64(len(f.Text))), max(f.Height, f.FontSize)
		points, across, down = []model.Point{f.Center}, (math.Abs(width*cos)+math.Abs(height*sin))/2, (math.Abs(width*sin)+math.Abs(height*cos))/2
	}
	for i, at := range points {
		if i == 0 {
			low, high = at, at
		}
		low, high = model.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, model.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	return model.Point{X: low.X - across, Y: low.Y - down}, model.Point{X: high.X + across, Y: high.Y + down}
}

// Outline lists the sides of some cells that face none of the others, each as its two ends, moved inwards.
func Outline(cells []model.Cell, inset float64) [][]model.Point {
	inside := make(map[model.Cell]bool, len(cells))
	for _, c := range cells {
		inside[c] = true
	}
	var sides [][]model.Point
	for _, c := range cells {
		for _, h := range []model.Heading{model.North, model.East, model.South, model.West} {
			if inside[c.Step(h, 1)] {
				continue
			}
			rows, columns := h.Delta()
			down, right := float64(rows), float64(columns)
			x, y := c.Center().X+right*(0.5-inset), c.Center().Y+down*(0.5-inset)
			sides = append(sides, []model.Point{{X: x - down/2, Y: y - right/2}, {X: x + down/2, Y: y + right/2}})
		}
	}
	return sides
}

// mostCells bounds what CellsUnder lists.
const mostCells = 1024

// CellsUnder lists once each cell in which a figure has more than a trace of ink.
func CellsUnder(f model.Figure) []model.Cell {
	var cells []model.Cell
	switch f.Form {
	case model.FormCage:
		cells = slices.Clone(f.Cells)
	case model.FormShape:
		const trace = 0.05
		low, high := Bounds(f)
		first, last := CellAt(model.Point{X: low.X + trace, Y: low.Y + trace}), CellAt(model.Point{X: high.X - trace, Y: high.Y - trace})
		for c := first; c.Row <= last.Row && len(cells) < mostCells; c.Column++ {
			if cells = append(cells, c); c.Column >= last.Column {
				c = model.Cell{Row: c.Row + 1, Column: first.Column - 1}
			}
		}
	default:
		for _, run := range svgpath.Runs(f) {
			for i := 1; i < len(run); i++ {
				a, b := run[i-1], run[i]
				// One point for each cell that the stretch crosses, clear of the corners between them.
				steps := math.Ceil(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y)))
				for step := 0.0; step < steps && len(cells) < mostCells; step++ {
					for _, share := range []float64{(step + 0.2) / steps, (step + 0.8) / steps} {
						cells = append(cells, CellAt(model.Point{X: a.X + share*(b.X-a.X), Y: a.Y + share*(b.Y-a.Y)}))
					}
				}
			}
		}
	}
	slices.SortFunc(cells, model.Cell.Compare)
	return slices.Compact(cells)
}

// Strokes is a line as lines through points, one for each unbroken part of its path.
// Neither editor can fill an outline, so an area that has none gets one in its colour.
func Strokes(f model.Figure) []model.Figure {
	var strokes []model.Figure
	runs := svgpath.Runs(f)
	f.Path, f.Center = "", model.Point{}
	outlined := f.Stroke.A == 0 && f.Fill.A > 0 && f.Fill != csscolor.White
	if outlined {
		f.Stroke, f.Thickness = f.Fill, thinLine
	}
	for _, f.Points = range runs {
		if outlined && f.Points[0] != f.Points[len(f.Points)-1] {
			f.Points = append(slices.Clip(f.Points), f.Points[0])
		}
		strokes = append(strokes, f)
	}
	return strokes
}
