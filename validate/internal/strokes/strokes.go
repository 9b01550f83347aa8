// Package strokes tells whether drawn lines run into each other.
package strokes

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// mostComparisons keeps a huge drawing cheap. Past it, nothing more is found.
const mostComparisons = 5_000_000

// Merging lists those of some cells in which a line ends or turns on the ink
// of another of its colour. Lines that cross without turning can each be followed.
func Merging(drawing []model.Figure, cells []model.Cell) []model.Cell {
	open := map[model.Cell]bool{}
	for _, cell := range cells {
		open[cell] = true
	}
	lines := slices.DeleteFunc(slices.Clone(drawing), func(f model.Figure) bool { return f.Form != model.FormLine })
	comparisons := 0
	for i, line := range lines {
		for step, p := range line.Points {
			cell := model.Cell{Row: int(math.Floor(p.Y)), Column: int(math.Floor(p.X))}
			if !open[cell] || straight(line.Points, step) {
				continue
			}
			for j := 0; j < len(lines) && open[cell] && comparisons < mostComparisons; j++ {
				other := lines[j]
				comparisons += 1 + len(other.Points)
				open[cell] = j == i || other.Stroke != line.Stroke || distance(p, other.Points) > (line.Thickness+other.Thickness)/2
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(cells), func(cell model.Cell) bool { return open[cell] })
}

func straight(path []model.Point, step int) bool {
	const slack = 0.02
	return step > 0 && step < len(path)-1 && distance(path[step], []model.Point{path[step-1], path[step+1]}) < slack
}

// distance is from a point to the nearest point of a path.
func distance(p model.Point, path []model.Point) float64 {
	least := math.Inf(1)
	for i := 1; i < len(path); i++ {
		a := path[i-1]
		dx, dy, along := path[i].X-a.X, path[i].Y-a.Y, 0.0
		if squared := dx*dx + dy*dy; squared > 0 {
			along = min(1, max(0, ((p.X-a.X)*dx+(p.Y-a.Y)*dy)/squared))
		}
		least = min(least, math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y))
	}
	return least
}
