package draw

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

const (
	lineThickness = 12 * pixel
	// endGap is how far short of a cell's centre a line stops to stay clear of another.
	endGap = 0.3
	// ringSize is the diameter of the circle at the end of a line or an arrow.
	ringSize = 0.82
)

func centers(cells []model.Cell) []model.Point {
	points := make([]model.Point, len(cells))
	for i, c := range cells {
		points[i] = c.Center()
	}
	return points
}

// toward is the point at a distance from one point in the direction of another.
func toward(from, to model.Point, distance float64) model.Point {
	length := math.Hypot(to.X-from.X, to.Y-from.Y)
	if length == 0 {
		return from
	}
	return model.Point{X: from.X + (to.X-from.X)*distance/length, Y: from.Y + (to.Y-from.Y)*distance/length}
}

// trace draws a path in the brush's pen. A path of one cell is a spot.
func (b brush) trace(points []model.Point, thickness float64) model.Figure {
	if len(points) == 1 {
		points = []model.Point{points[0], points[0]}
	}
	f := stroke(b.color, max(thickness*math.Pow(0.5, float64(b.above)), 2*pixel), points...)
	if b.underfoot > 0 {
		f = clearOf(f, b.underfoot)
	}
	if b.dashed {
		f.Dash = []float64{f.Thickness / 2, 3 * f.Thickness / 2}
	}
	return f
}

func (b brush) line(c model.Clue) []model.Figure {
	if len(c.Cells) == 0 {
		return nil
	}
	points, last := centers(c.Cells), len(c.Cells)-1
	if b.meets(c, c.Cells[0]) {
		points[0] = toward(points[0], points[1], endGap)
	}
	if b.meets(c, c.Cells[last]) {
		points[last] = toward(points[last], points[last-1], endGap)
	}
	return []model.Figure{b.trace(points, lineThickness)}
}

func (b brush) thermometer(c model.Clue) []model.Figure {
	if len(c.Cells) == 0 {
		return nil
	}
	return []model.Figure{disc(model.LayerUnder, c.Cells[0].Center(), 0.85, b.color), b.trace(centers(c.Cells), 21*pixel)}
}

func (b brush) betweenCircles(c model.Clue) []model.Figure {
	return b.between(c, disc(model.LayerOver, model.Point{}, ringSize, model.Color{}), func(_, _ model.Cell) float64 { return ringSize / 2 })
}

const diamondSide = 0.62

func diamond(at model.Point) model.Figure {
	f := square(model.LayerOver, at, diamondSide, model.Color{})
	f.Angle = 45
	return f
}

// diamondReach is how far a diamond extends towards the next cell.
func diamondReach(end, next model.Cell) float64 {
	if end.Borders(next) {
		return diamondSide / math.Sqrt2
	}
	return diamondSide / 2
}

func (b brush) betweenDiamonds(c model.Clue) []model.Figure {
	return b.between(c, diamond(model.Point{}), diamondReach)
}

// fromDiamond is a plain line that starts at the outline of a diamond.
func (b brush) fromDiamond(c model.Clue) []model.Figure {
	figures := b.line(c)
	if len(figures) == 0 {
		return nil
	}
	start := c.Cells[0].Center()
	if len(c.Cells) > 1 {
		figures[0].Points[0] = toward(start, c.Cells[1].Center(), diamondReach(c.Cells[0], c.Cells[1]))
	}
	return append(figures, outlined(diamond(start), b.color, 4*pixel))
}

// between draws a line that stops at the outline of a hollow shape on each
// end. The shapes are hollow so that they hide no other clue.
func (b brush) between(c model.Clue, end model.Figure, reach func(end, next model.Cell) float64) []model.Figure {
	if len(c.Cells) == 0 {
		return nil
	}
	points, last := centers(c.Cells), len(c.Cells)-1
	first, second := outlined(end, b.color, 4*pixel), outlined(end, b.color, 4*pixel)
	first.Center, second.Center = points[0], points[last]
	if last == 0 {
		return []model.Figure{first}
	}
	points[0] = toward(first.Center, points[1], reach(c.Cells[0], c.Cells[1]))
	points[last] = toward(second.Center, c.Cells[last-1].Center(), reach(c.Cells[last], c.Cells[last-1]))
	return []model.Figure{b.trace(points, 5*pixel), first, second}
}

const arrowThickness = 4 * pixel

func (b brush) arrow(c model.Clue) []model.Figure {
	figures := bulb(c.Bulb, b.color)
	if len(c.Cells) == 0 || len(c.Bulb) == 0 {
		return figures
	}
	points, last := centers(append([]model.Cell{departure(c)}, c.Cells...)), len(c.Cells)
	points[0] = toward(points[0], points[1], ringSize/2-pixel)
	points[last] = toward(points[last], points[last-1], -0.1)
	shaft := stroke(b.color, arrowThickness, points...)
	shaft.Form, shaft.Head = model.FormArrow, 0.3
	return append([]model.Figure{shaft}, figures...)
}

// departure is the bulb cell that an arrow leaves: At if the shaft starts
// next to it, and otherwise the nearest.
func departure(c model.Clue) model.Cell {
	distance := func(from model.Cell) int {
		rows, columns := from.Row-c.Cells[0].Row, from.Column-c.Cells[0].Column
		return rows*rows + columns*columns
	}
	if slices.Contains(c.Bulb, c.At) && distance(c.At) <= 2 {
		return c.At
	}
	return slices.MinFunc(c.Bulb, func(a, b model.Cell) int { return distance(a) - distance(b) })
}

// bulb is a circle or a pill. A bent pill is a white line on a wider coloured one.
func bulb(cells []model.Cell, color model.Color) []model.Figure {
	if len(cells) == 0 {
		return nil
	}
	ordered := sorted(cells)
	first, last := ordered[0], ordered[len(ordered)-1]
	rows, columns := last.Row-first.Row, last.Column-first.Column
	straight := !slices.ContainsFunc(cells, func(c model.Cell) bool {
		return c.Row != first.Row && rows == 0 || c.Column != first.Column && rows != 0
	})
	if !straight || rows+columns != len(cells)-1 {
		return []model.Figure{stroke(color, ringSize, centers(cells)...), stroke(white, ringSize-2*arrowThickness, centers(cells)...)}
	}
	pill := outlined(disc(model.LayerOver, middle(cells), ringSize, model.Color{}), color, arrowThickness)
	pill.Width += float64(columns)
	pill.Height += float64(rows)
	return []model.Figure{pill}
}

func (brush) coordinates(c model.Clue) []model.Figure {
	if !marks.InPill(c.Cells) {
		return nil
	}
	return bulb(c.Cells, black)
}

// diagonal has the colour and thickness by which SudokuPad's checker knows it.
func (b brush) diagonal(c model.Clue) []model.Figure {
	length := float64(min(b.puzzle.Rows, b.puzzle.Columns))
	from, to := model.Point{}, model.Point{X: length, Y: length}
	if c.Kind == model.PositiveDiagonal {
		from.Y = float64(b.puzzle.Rows)
		to.Y = from.Y - length
	}
	return []model.Figure{stroke(csscolor.RGB(0x34BBE6), 2*pixel, from, to)}
}
