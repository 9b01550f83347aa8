package penpa

import (
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// wall is the side of one cell that faces another.
type wall struct {
	from, to model.Cell
}

// wallOf reads a segment that runs just inside one side of a cell.
func wallOf(e entry) (wall, bool) {
	if len(e.spots) != 2 || e.spots[0].cell != e.spots[1].cell {
		return wall{}, false
	}
	at := e.spots[0].cell
	to := cellAt(moved(at.Center(), moved(e.spots[0].offset, e.spots[1].offset, 1), 2))
	return wall{at, to}, at.Borders(to)
}

// readCages finds cages from their outlines, since that is what a solver sees:
// the list of killer cages can be absent or out of date. An outline that does
// not close stays a line. The result finds a cage's figure by its first cell.
func (d *decoder) readCages() map[model.Cell]int {
	segments := d.entries("cage")
	areas := enclosed(segments)
	owners := map[model.Cell]int{}
	for i, area := range areas {
		for _, c := range area {
			owners[c] = i + 1
		}
	}
	var loose sketch
	areaPens := make([]pen, len(areas))
	for _, e := range segments {
		p, known := d.penOf(e)
		first, last := e.spots[0], e.spots[len(e.spots)-1]
		if owner := owners[first.cell]; known && owner > 0 && owner == owners[last.cell] && (areaPens[owner-1] == pen{} || areaPens[owner-1] == p) {
			areaPens[owner-1] = p
		} else if known {
			const outward = 1.64
			loose.add(p, moved(first.cell.Center(), first.offset, outward), moved(last.cell.Center(), last.offset, outward))
		}
	}
	figures := map[model.Cell]int{}
	for i, area := range areas {
		figures[area[0]] = len(d.Drawing)
		d.add(model.Figure{Form: model.FormCage, Layer: model.LayerCages, Cells: area, Stroke: areaPens[i].color, Thickness: pixel})
	}
	d.addSketch(&loose, model.LayerCages)
	d.each("killercages", func(e entry) {
		cells := make([]model.Cell, len(e.spots))
		for i, s := range e.spots {
			cells[i] = s.cell
		}
		slices.SortFunc(cells, model.Cell.Compare)
		if i, drawn := figures[cells[0]]; drawn && slices.Equal(d.Drawing[i].Cells, slices.Compact(cells)) {
			d.Drawing[i].Unique = true
		} else if owners[cells[0]] == 0 {
			d.unread("a Penpa+ killer cage that has no closed outline", cells...)
		}
	})
	return figures
}

// enclosed lists the areas that have a wall on each outer side and on no inner one.
func enclosed(segments []entry) [][]model.Cell {
	walls, walled := map[wall]bool{}, map[model.Cell]bool{}
	for _, e := range segments {
		if w, ok := wallOf(e); ok {
			walls[w], walled[w.from] = true, true
		}
	}
	if len(walls) == 0 {
		return nil
	}
	starts := slices.SortedFunc(maps.Keys(walled), model.Cell.Compare)
	b, free := boxAround(starts), map[model.Cell]bool{}
	for i := range b.rows * b.columns {
		free[model.Cell{Row: b.top + i/b.columns, Column: b.left + i%b.columns}] = true
	}
	var areas [][]model.Cell
	for _, start := range starts {
		if !free[start] {
			continue
		}
		area := flood(start, free, func(from, to model.Cell) bool { return !walls[wall{from, to}] && !walls[wall{to, from}] })
		misdrawn := func(c model.Cell) bool {
			return slices.ContainsFunc(sides[:], func(side model.Heading) bool {
				_, inside := slices.BinarySearchFunc(area, c.Step(side, 1), model.Cell.Compare)
				return inside == walls[wall{c, c.Step(side, 1)}]
			})
		}
		if !slices.ContainsFunc(area, misdrawn) {
			areas = append(areas, area)
		}
	}
	return areas
}
