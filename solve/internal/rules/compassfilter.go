package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/filter"
)

// plainCompasses reports whether the compass cells suit their filter: there are
// few sorts of marking on edges, and no edge or cell is marked twice.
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
	return len(board.sorts)-board.inCell.Count() <= filter.MaxSorts
}

// filter states the compass cells for a Diver.
func (d *dotBoard) filter(cells []model.Clue) {
	compasses := make([]filter.Compass, len(cells))
	for i, c := range cells {
		at, headings := c.Cells[0], headingsOf(c)
		compass := &compasses[i]
		compass.Cell, compass.Bare = d.at(at), c.Bare || d.partial
		if d.Favour(compass.Cell, 20); len(headings) > 1 {
			compass.Heading = d.headingOf(at)
		}
		for h, heading := range headings {
			for steps, target := range d.puzzle.Ray(at, heading) {
				compass.Aims = append(compass.Aims, filter.Aim{Heading: uint8(h), Digit: uint8(steps + 1), Target: d.at(target)})
			}
		}
	}
	// The filter numbers the sorts on edges by themselves, and knows the two that lie in a cell.
	var sorts [][10]engine.Mask
	numbers := make([]int, len(d.sorts))
	for i, sort := range d.sorts {
		switch sort.kind {
		case model.Odd:
			numbers[i] = filter.Odd
		case model.Even:
			numbers[i] = filter.Even
		default:
			var after [10]engine.Mask
			for x := range d.digits.Values {
				after[x] = d.where(func(y int) bool { return related(sort.kind, sort.value, x, y) })
			}
			numbers[i], sorts = len(sorts), append(sorts, after)
		}
	}
	var given []filter.Dot
	for place, sort := range d.given {
		given = append(given, filter.Dot{
			Cell: d.at(place[0]), South: place[0].Row < place[1].Row, Sort: numbers[sort.Min()-1], Inside: place[0] == place[1],
		})
	}
	filter.Compasses(d.Engine, compasses, given, sorts)
}
