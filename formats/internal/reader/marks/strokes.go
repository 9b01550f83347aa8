package marks

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// stroke is a line that runs from cell to cell.
type stroke struct {
	figure int
	Style
	cells []model.Cell
	// spots are the first and last points as drawn, and between them the nearest to each cell's middle.
	spots []model.Point
}

// line sorts each run of a line or an arrow by where it goes.
func (f *finder) line(i int, figure model.Figure) {
	runs, color := polylines(figure), figure.Stroke
	if blank(color) {
		color = figure.Fill
	}
	style := Style{Color: seen(color), Dashed: len(figure.Dash) > 0, Size: pixels(figure.Thickness)}
	if blank(color) {
		style.Color = seen(figure.Stroke)
	}
	if len(runs) == 0 && !blank(color) {
		f.other(i, color, "")
	}
	for _, points := range runs {
		var known bool
		switch {
		case style.Color.A == 0:
			continue
		case figure.Form == model.FormArrow:
			known = blank(color) || f.arrow(i, style, points)
		case f.outline(i, style, blank(figure.Fill), points), f.star(i, style, blank(figure.Fill), points):
			known = true
		case blank(figure.Fill) && f.enclosure(i, style, points):
			known = true
		case len(points) > 2 && (!blank(figure.Fill) || depth(f.Grid, points[0]) < 0 && length(points) < 1):
			known = f.polygon(i, style, points)
		default:
			known = f.frames(points) || f.diagonal(i, style, points) || f.chevron(i, style, points) ||
				f.stroke(i, style, points) || blank(color) || f.ruled(i, style, points)
		}
		if !known {
			f.scrawl(i, color, points, len(points) > 2 && !blank(figure.Fill))
		}
	}
}

// frames reports whether a line stays out of the grid and is too long to be a clue.
func (f *finder) frames(points []model.Point) bool {
	for i, p := range points[1:] {
		for _, share := range []float64{0, 0.25, 0.5, 0.75, 1} {
			if depth(f.Grid, between(points[i], p, share)) > 0.05 {
				return false
			}
		}
	}
	b := boxOf(points...)
	return max(b.width(), b.height()) >= 0.9*float64(min(f.Rows, f.Columns)) || alongGrid(points)
}

func length(points []model.Point) float64 {
	total := 0.0
	for i, p := range points[1:] {
		total += distance(points[i], p)
	}
	return total
}

// diagonal takes a straight line from one corner of the grid to the opposite one.
func (f *finder) diagonal(i int, style Style, points []model.Point) bool {
	from, to, side := points[0], points[len(points)-1], float64(f.Rows)
	if from.X > to.X {
		from, to = to, from
	}
	if f.Rows != f.Columns || blank(style.Color) || length(points) > distance(from, to)+0.01 {
		return false
	}
	for _, top := range []float64{0, side} {
		left, right := model.Point{Y: top}, model.Point{X: side, Y: side - top}
		// An end is at its corner, or straight on from there in the margin.
		if distance(from, between(left, right, min(from.X/side, 0))) < 0.3 && distance(to, between(left, right, max(to.X/side, 1))) < 0.3 {
			m := &Mark{Shape: Diagonal, Style: style, Heading: headingOf(left, right), Figures: []int{i}}
			m.Cells = f.Ray(cellAt(between(left, right, 0.5/side)).Step(m.Heading, -1), m.Heading)
			m.Paths = [][]model.Cell{m.Cells}
			f.add(m)
			return true
		}
	}
	return false
}

// chevron takes a small V: a sign at an edge, or the head of an arrow in the middle of a cell.
func (f *finder) chevron(i int, style Style, points []model.Point) bool {
	if len(points) != 3 || blank(style.Color) {
		return false
	}
	left, right := distance(points[0], points[1]), distance(points[1], points[2])
	base := between(points[0], points[2], 0.5)
	if left >= 0.5 || math.Abs(left-right) >= 0.03 || distance(base, points[1]) <= 0.02 {
		return false
	}
	heading, tip := headingOf(base, points[1]), cellAt(points[1])
	if offCenter(points[1]) > aside || !f.Contains(tip) {
		return f.addChevron(i, style, boxOf(points...), heading)
	}
	f.add(&Mark{Shape: Shaft, Style: style, Cells: []model.Cell{tip}, Heading: heading, Figures: []int{i}})
	return true
}

func (f *finder) addChevron(i int, style Style, b box, heading model.Heading) bool {
	e, near := edgeAt(b.center(), 0.22)
	if !near || edgeOf(e[0], e[0].Step(heading, 1)) != e && edgeOf(e[1], e[1].Step(heading, 1)) != e {
		return false
	}
	first, last := cellAt(model.Point{X: b.left + 0.01, Y: b.top + 0.01}), cellAt(model.Point{X: b.right - 0.01, Y: b.bottom - 0.01})
	f.chevrons = append(f.chevrons, chevron{i, style.Color, e, heading, cellAt(b.center()), first != last})
	return true
}

func (f *finder) stroke(i int, style Style, points []model.Point) bool {
	// A line that stops at the side of a cell with a circle in it runs to that circle.
	points = slices.Clone(points)
	if last := len(points) - 1; last > 2 && points[0] == points[last] && offCenter(points[0]) > 0.47 {
		// A loop can start anywhere, so let it start within a cell.
		if n := slices.IndexFunc(points, func(p model.Point) bool { return offCenter(p) < 0.3 }); n > 0 {
			points = slices.Concat(points[n:], points[1:n+1])
		} else {
			start := between(points[0], points[1], 0.5)
			points = slices.Concat([]model.Point{start}, points[1:], []model.Point{start})
		}
	}
	for _, end := range [][2]int{{0, 1}, {len(points) - 1, len(points) - 2}} {
		if beyond := clearOfSide(points[end[0]], points[end[1]], -0.15); f.ringed[cellAt(beyond)] {
			points[end[0]] = beyond
		}
	}
	cells, spots := f.trace(points)
	if len(cells) < 2 {
		return false
	}
	spots[0], spots[len(spots)-1] = points[0], points[len(points)-1]
	f.strokes = append(f.strokes, stroke{i, style, cells, spots})
	return true
}

// arrow takes a pointer in the margin, a small arrow at an edge, or a shaft.
func (f *finder) arrow(i int, style Style, points []model.Point) bool {
	last := len(points) - 1
	heading, b := headingOf(points[last-1], points[last]), boxOf(points...)
	if depth(f.Grid, points[0]) < 0 && depth(f.Grid, points[last]) < 0.3 {
		f.pointers = append(f.pointers, pointer{i, points[last], heading})
		return true
	}
	if length(points) < 0.45 && f.addChevron(i, style, b, heading) {
		return true
	}
	// An end that just reaches the side of a cell belongs to the cell behind it.
	points = slices.Clone(points)
	points[0], points[last] = clearOfSide(points[0], points[1], -0.15), clearOfSide(points[last], points[last-1], 0.15)
	cells, _ := f.trace(points)
	if len(cells) == 0 {
		return false
	}
	f.add(&Mark{Shape: Shaft, Style: style, Cells: cells, Heading: headingOf(points[0], points[1]), Figures: []int{i}})
	return true
}

// clearOfSide moves an end that lies on a cell's side some way toward the next point.
func clearOfSide(end, next model.Point, way float64) model.Point {
	if gap := distance(end, next); offCenter(end) > 0.46 && gap > 0.2 {
		return between(end, next, way/gap)
	}
	return end
}

// trace lists the cells that a line visits: those that it passes near the
// middle of, turns in or ends in, with its point nearest to each middle. It is
// empty unless each cell touches the next.
func (f *finder) trace(points []model.Point) (cells []model.Cell, spots []model.Point) {
	if offCenter(points[0]) > 0.47 || offCenter(points[len(points)-1]) > 0.47 || !f.afford(length(points)) {
		return nil, nil
	}
	visit := func(p model.Point) {
		if c := cellAt(p); len(cells) == 0 || cells[len(cells)-1] != c {
			cells, spots = append(cells, c), append(spots, p)
		} else if last := len(spots) - 1; distance(p, c.Center()) < distance(spots[last], c.Center()) {
			spots[last] = p
		}
	}
	visit(points[0])
	for i, to := range points[1:] {
		samples := math.Ceil(distance(points[i], to) * 5)
		for n := 1.0; n <= samples; n++ {
			p := between(points[i], to, n/samples)
			if distance(p, cellAt(p).Center()) < 0.37 || n == samples && offCenter(p) < 0.36 {
				visit(p)
			}
		}
	}
	visit(points[len(points)-1])
	for i, c := range cells {
		if !f.Contains(c) || i > 0 && !touching(cells[i-1], c) {
			return nil, nil
		}
	}
	return cells, spots
}
