package marks

import (
	"iter"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// inset is the farthest from its cells' borders that a cage's outline runs.
const inset = 0.25

// enclosure takes a closed line that runs just inside the border of some cells: a cage drawn by hand.
func (f *finder) enclosure(i int, style Style, points []model.Point) bool {
	// The line may begin or end with a step over itself.
	meets := func(end model.Point, others []model.Point) bool {
		return slices.ContainsFunc(others, func(p model.Point) bool { return distance(p, end) < 0.05 })
	}
	last := len(points) - 1
	if last < 4 || !meets(points[last], points[:2]) && !meets(points[0], points[last-1:]) || blank(style.Color) || alongGrid(points) ||
		slices.ContainsFunc(points, func(p model.Point) bool { return min(offLine(p.X), offLine(p.Y)) > inset }) {
		return false
	}
	cells := f.enclosed(points)
	if len(cells) == 0 || !f.afford(length(points)) {
		return false
	}
	for p := range samples(points) {
		_, within := slices.BinarySearchFunc(cells, cellAt(p), model.Cell.Compare)
		if !within || min(offLine(p.X), offLine(p.Y)) > inset {
			return false
		}
	}
	f.enclosures = append(f.enclosures, &Mark{Shape: Cage, Style: Style{Color: style.Color}, Cells: cells, Figures: []int{i}})
	return true
}

// enclosed lists, in reading order, the cells whose middle is inside a closed line or on it.
func (f *finder) enclosed(points []model.Point) []model.Cell {
	cells := boxOf(points...).cells(f.Grid)
	if !f.afford(float64(len(cells) * len(points) / 8)) {
		return nil
	}
	// A ray from a point inside crosses the line an odd number of times.
	inside := func(p model.Point) (odd bool) {
		for i, b := range points {
			a := points[(i+len(points)-1)%len(points)]
			odd = odd != (a.Y > p.Y != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X))
		}
		return odd
	}
	return slices.DeleteFunc(cells, func(c model.Cell) bool {
		const nudge = 0.02
		p := c.Center()
		return !slices.ContainsFunc([]model.Point{{X: nudge}, {X: -nudge}, {Y: nudge}, {Y: -nudge}}, func(by model.Point) bool {
			return inside(model.Point{X: p.X + by.X, Y: p.Y + by.Y})
		})
	})
}

// samples yields points along a line, a fifth of a cell apart at most.
func samples(points []model.Point) iter.Seq[model.Point] {
	return func(yield func(model.Point) bool) {
		if !yield(points[0]) {
			return
		}
		for i, to := range points[1:] {
			count := math.Ceil(distance(points[i], to) * 5)
			for n := 1.0; n <= count; n++ {
				if !yield(between(points[i], to, n/count)) {
					return
				}
			}
		}
	}
}

// placeEnclosures makes a cage of each, unless it only gives its colour to one
// that is there. Beside such cages, a square that fills its cell is one too.
func (f *finder) placeEnclosures() {
	if len(f.enclosures) == 0 {
		return
	}
	for _, m := range f.all(Square) {
		if figure := f.Drawing[m.Figures[0]]; m.Hollow && m.Size >= pixels(1-2*inset) && figure.Form == model.FormLine &&
			figure.Thickness == f.Drawing[f.enclosures[0].Figures[0]].Thickness {
			f.enclosures = append(f.enclosures, &Mark{Shape: Cage, Style: Style{Color: m.Color}, Cells: m.Cells, Figures: m.Figures})
			m.Figures = nil
		}
	}
	f.marks = slices.DeleteFunc(f.marks, func(m *Mark) bool { return m.Figures == nil })
	for s, here := range f.shapes {
		f.shapes[s] = slices.DeleteFunc(here, func(m *Mark) bool { return m.Figures == nil })
	}
	cages := map[model.Cell]*Mark{}
	for _, m := range f.all(Cage) {
		cages[m.Cells[0]] = m
	}
	for _, m := range f.enclosures {
		if old := cages[m.Cells[0]]; old != nil && slices.Equal(old.Cells, m.Cells) {
			old.Color, old.Figures = m.Color, append(old.Figures, m.Figures...)
		} else {
			cages[m.Cells[0]] = f.add(m)
		}
	}
}

// scrawl notes a line that is no mark that we know. Its cells are those that
// it fills, or else those that it passes through, which are then its path.
// An arrow keeps its heading, and one that comes in from the margin has the cell of its head.
func (f *finder) scrawl(i int, c model.Color, points []model.Point, filled bool) {
	m := f.other(i, c, "", points[0], points[len(points)-1])
	if filled {
		if cells := f.enclosed(points); len(cells) > 0 {
			m.Cells = cells
		}
		return
	}
	if path := f.passage(points); len(path) > 1 {
		m.Cells, m.trail = Sorted(path), path
	}
	if last := len(points) - 1; f.Drawing[i].Form == model.FormArrow {
		m.Heading = headingOf(points[last-1], points[last])
		if head := cellAt(points[last]); m.trail == nil && f.Contains(head) && depth(f.Grid, points[0]) < 0 {
			m.Cells = []model.Cell{head}
		}
	}
}

// passage lists in order the cells that a line passes through, which need not touch.
func (f *finder) passage(points []model.Point) []model.Cell {
	if !f.afford(length(points)) {
		return nil
	}
	// A line does not visit a cell that it grazes, nor one that it leaps over from middle to middle.
	reach := aside
	if slices.ContainsFunc(points, func(p model.Point) bool { return offCenter(p) > aside }) {
		reach = 0.48
	}
	var path []model.Cell
	for p := range samples(points) {
		if cell := cellAt(p); offCenter(p) <= reach && f.Contains(cell) && (len(path) == 0 || path[len(path)-1] != cell) {
			path = append(path, cell)
		}
	}
	if len(path) > 2 && points[0] == points[len(points)-1] && path[0] != path[len(path)-1] {
		path = append(path, path[0])
	}
	return path
}
