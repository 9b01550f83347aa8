package draw

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

// stepOf is two neighbouring cells of a line, whichever way it runs.
func stepOf(a, b model.Cell) [2]model.Cell {
	if a.Compare(b) > 0 {
		a, b = b, a
	}
	return [2]model.Cell{a, b}
}

// drawnSteps gives the thickness of the thinnest line that the drawing has
// from the middle of each cell to the next.
func drawnSteps(p *model.Puzzle) map[[2]model.Cell]float64 {
	steps := map[[2]model.Cell]float64{}
	cellAt := func(x, y float64) model.Cell { return model.Cell{Row: int(math.Floor(y)), Column: int(math.Floor(x))} }
	for _, f := range p.Drawing {
		if f.Hidden || f.Stroke.A == 0 || f.Stroke == white || f.Thickness <= 0 {
			continue
		}
		for i := 1; i < len(f.Points); i++ {
			a, b := f.Points[i-1], f.Points[i]
			from, to := cellAt(a.X, a.Y), cellAt(b.X, b.Y)
			rows, columns := to.Row-from.Row, to.Column-from.Column
			count := max(rows, -rows, columns, -columns)
			if count == 0 || count > model.MaxSide || rows%count != 0 || columns%count != 0 || !isAimed(a, b, from) {
				continue
			}
			for range count {
				next := model.Cell{Row: from.Row + rows/count, Column: from.Column + columns/count}
				if thinnest, known := steps[stepOf(from, next)]; !known || f.Thickness < thinnest {
					steps[stepOf(from, next)] = f.Thickness
				}
				from = next
			}
		}
	}
	return steps
}

// isAimed reports whether the line through two points passes the middle of a cell.
func isAimed(a, b model.Point, at model.Cell) bool {
	middle := at.Center()
	return math.Abs((b.X-a.X)*(middle.Y-a.Y)-(b.Y-a.Y)*(middle.X-a.X)) < 0.1*math.Hypot(b.X-a.X, b.Y-a.Y)
}

// Overlies reports whether a clue is to be drawn on top of a line of the drawing.
func (p *Painter) Overlies(c model.Clue) bool { return p.beneath(c) > 0 }

// beneath is the thickness of the thinnest drawn line along which a line that
// has yet to be drawn runs, or 0 if there is none.
func (p *Painter) beneath(c model.Clue) (thinnest float64) {
	if f := looks[c.Kind].family; c.Drawn() || f != lines && f != thermometers {
		return 0
	}
	steps := p.drawnSteps()
	for i := 1; i < len(c.Cells); i++ {
		if thickness := steps[stepOf(c.Cells[i-1], c.Cells[i])]; thickness > 0 && (thinnest == 0 || thickness < thinnest) {
			thinnest = thickness
		}
	}
	return thinnest
}

// clearOf leaves a drawn line in sight under a new one, which is half as thick
// or, if that would be too faint, runs beside it.
func clearOf(f model.Figure, beneath float64) model.Figure {
	const faintest, aside = 4 * pixel, 0.1
	if f.Thickness = min(f.Thickness, max(beneath/2, faintest)); beneath < 2*faintest {
		for i, at := range f.Points {
			// The two shifts differ so that a diagonal moves off its line too.
			f.Points[i] = model.Point{X: at.X + 2*aside, Y: at.Y + aside}
		}
	}
	return f
}
