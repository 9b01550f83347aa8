package marks

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// smallestSide is the side of the smallest grid that is looked for in a canvas.
const smallestSide = 4

// Area finds the playing area within a puzzle's grid, which may be a larger
// canvas, and the regions in it. The regions count from the canvas's corner.
func Area(p *model.Puzzle) (model.Margin, [][]model.Cell) {
	if m, ok := marginOf(p.Grid, p.Regions); ok {
		return m, completed(p.Grid, m, p.Regions)
	}
	// The cells of the margin are often a region, or several, of their own.
	for _, regions := range [][][]model.Cell{fullRegions(p.Regions), fullRegions(walled(p))} {
		if m, ok := marginOf(p.Grid, regions); ok {
			return m, regions
		}
	}
	m := framed(p)
	if m == (model.Margin{}) {
		m = answered(p)
	}
	if len(p.Regions) == 0 {
		rooms := slices.DeleteFunc(walled(p), func(room []model.Cell) bool { return !within(p.Grid, m, room[0]) })
		if side := p.Rows - m.Top - m.Bottom; len(rooms) > side/2 && len(rooms) <= side+1 {
			return m, rooms
		}
	}
	return m, p.Regions
}

func within(g model.Grid, m model.Margin, c model.Cell) bool {
	return c.Row >= m.Top && c.Row < g.Rows-m.Bottom && c.Column >= m.Left && c.Column < g.Columns-m.Right
}

// marginOf is the margin around regions that each have as many cells as the
// square that they span has rows, and that fill it but for one region at most.
func marginOf(g model.Grid, regions [][]model.Cell) (model.Margin, bool) {
	if len(regions) == 0 || len(regions[0]) == 0 {
		return model.Margin{}, false
	}
	m, side := around(g, slices.Concat(regions...))
	return m, side > 0 && len(regions) >= side-1 && len(regions) <= side &&
		!slices.ContainsFunc(regions, func(region []model.Cell) bool { return len(region) != side })
}

// around is the margin around some cells, and the side of the square that
// they span. That is 0 if they span no square within the grid.
func around(g model.Grid, cells []model.Cell) (m model.Margin, side int) {
	m = model.Margin{Top: g.Rows, Left: g.Columns, Bottom: g.Rows, Right: g.Columns}
	for _, c := range cells {
		m = model.Margin{
			Top: min(m.Top, c.Row), Left: min(m.Left, c.Column),
			Bottom: min(m.Bottom, g.Rows-1-c.Row), Right: min(m.Right, g.Columns-1-c.Column),
		}
	}
	side = g.Rows - m.Top - m.Bottom
	if side < smallestSide || side != g.Columns-m.Left-m.Right || min(m.Top, m.Left, m.Bottom, m.Right) < 0 {
		return model.Margin{}, 0
	}
	return m, side
}

// completed adds the one region that the others outline, if it is not listed.
func completed(g model.Grid, m model.Margin, regions [][]model.Cell) [][]model.Cell {
	if len(regions) == len(regions[0]) {
		return regions
	}
	region := Regions(model.Grid{Regions: regions})
	rest := slices.DeleteFunc(g.Cells(), func(c model.Cell) bool { return region[c] > 0 || !within(g, m, c) })
	if len(rest) != len(regions[0]) || len(Pieces(rest, model.Cell.Borders)) > 1 {
		return regions
	}
	return append(slices.Clone(regions), rest)
}

// fullRegions keeps the regions of a size of which there are as many as they have cells.
func fullRegions(regions [][]model.Cell) [][]model.Cell {
	count, side := map[int]int{}, 0
	for _, region := range regions {
		count[len(region)]++
	}
	for size, n := range count {
		if n == size {
			side = max(side, size)
		}
	}
	return slices.DeleteFunc(slices.Clone(regions), func(region []model.Cell) bool { return len(region) != side })
}

// walls lists the runs of bold, dark lines along the grid's own.
func walls(p *model.Puzzle) [][]model.Point {
	var runs [][]model.Point
	total := 0.0
	for _, f := range p.Drawing {
		if f.Form != model.FormLine || f.Hidden || len(f.Dash) > 0 || pixels(f.Thickness) < 3 || f.Stroke.A == 0 || toneOf(seen(f.Stroke)).light > 0.45 {
			continue
		}
		for _, run := range polylines(f) {
			if total += length(run); alongGrid(run) && total < maxSteps {
				runs = append(runs, run)
			}
		}
	}
	return runs
}

// walled splits the grid into the rooms that its walls enclose.
func walled(p *model.Puzzle) [][]model.Cell {
	closed := map[edge]bool{}
	for _, run := range walls(p) {
		for _, e := range crossed(p.Grid, run) {
			closed[e] = true
		}
	}
	if len(closed) == 0 {
		return nil
	}
	return Pieces(p.Cells(), func(a, b model.Cell) bool { return a.Borders(b) && !closed[edgeOf(a, b)] })
}

// framed is the margin outside the square that the walls, or else the regions, span.
func framed(p *model.Puzzle) model.Margin {
	cells := slices.Concat(p.Regions...)
	if points := slices.Concat(walls(p)...); len(points) > 0 {
		b := boxOf(points...)
		cells = append(cells,
			model.Cell{Row: int(math.Round(b.top)), Column: int(math.Round(b.left))},
			model.Cell{Row: int(math.Round(b.bottom)) - 1, Column: int(math.Round(b.right)) - 1})
	} else {
		return model.Margin{}
	}
	m, side := around(p.Grid, cells)
	if 2*side <= min(p.Rows, p.Columns) {
		return model.Margin{}
	}
	return m
}

// answered is the strip that the stored solution leaves empty beside a full square, where setters
// put a table for notes. On a square canvas, or beside a wide strip, the empty cells may be the puzzle.
func answered(p *model.Puzzle) model.Margin {
	const widestStrip = 3
	digits := p.StoredDigits()
	if digits == nil || p.Rows == p.Columns {
		return model.Margin{}
	}
	filled := slices.DeleteFunc(p.Cells(), func(c model.Cell) bool { return digits[c.Row][c.Column] == model.NoDigit })
	m, side := around(p.Grid, filled)
	if len(filled) != side*side || side+widestStrip < max(p.Rows, p.Columns) ||
		slices.ContainsFunc(slices.Concat(p.Regions...), func(c model.Cell) bool { return !within(p.Grid, m, c) }) {
		return model.Margin{}
	}
	return m
}
