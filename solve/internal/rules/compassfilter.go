package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/filter"
)

// plainCompasses reports whether the compass cells suit their filter: there are
// few sorts of dot, no clue is loose, and no edge or cell is marked twice.
func (b *Builder) plainCompasses() bool {
	board := b.newDotBoard()
	for _, sorts := range board.given {
		if !sorts.Single() {
			return false
		}
	}
	var cells []model.Cell
	for _, c := range b.compassCells() {
		if len(c.Cells) != 1 || slices.Contains(cells, c.Cells[0]) || !b.puzzle.Contains(c.Cells[0]) {
			return false
		}
		cells = append(cells, c.Cells[0])
	}
	return !board.partial && len(board.sorts) <= filter.MaxSorts
}

// filter states the compass cells for a Diver.
func (d *dotBoard) filter(cells []model.Clue) {
	compasses := make([]filter.Compass, len(cells))
	for i, c := range cells {
		at, headings := c.Cells[0], headingsOf(c)
		compass := &compasses[i]
		compass.Cell = d.at(at)
		if d.Favour(compass.Cell, 20); len(headings) > 1 {
			compass.Heading = d.headingOf(at)
		}
		for h, heading := range headings {
			for steps, target := range d.puzzle.Ray(at, heading) {
				compass.Aims = append(compass.Aims, filter.Aim{Heading: uint8(h), Digit: uint8(steps + 1), Target: d.at(target)})
			}
		}
	}
	var given []filter.Dot
	for edge, sort := range d.given {
		given = append(given, filter.Dot{Cell: d.at(edge[0]), South: edge[0].Row < edge[1].Row, Sort: sort.Min() - 1})
	}
	sorts := make([][10]engine.Mask, len(d.sorts))
	for i, sort := range d.sorts {
		for x := range d.digits.Values {
			sorts[i][x] = d.where(func(y int) bool { return related(sort.kind, sort.value, x, y) })
		}
	}
	filter.Compasses(d.Engine, compasses, given, sorts)
}
