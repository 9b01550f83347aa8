package picture

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

// fog covers every cell of the canvas that is not lit. A nil fog hides nothing.
type fog struct {
	canvas area
	lit    map[model.Cell]bool
}

func fogOf(p *model.Puzzle, o Options) *fog {
	if p.Fog == nil || o.Reveal || o.Solution != nil {
		return nil
	}
	return &fog{canvasOf(p), setOf(p.Fog.Lit)}
}

func (f *fog) hides(c model.Cell) bool { return f != nil && f.canvas.has(c) && !f.lit[c] }

// cellsUnder lists the cells that a box overlaps.
func cellsUnder(b box) area {
	return area{
		model.Cell{Row: int(math.Floor(b.min.y / unit)), Column: int(math.Floor(b.min.x / unit))},
		model.Cell{Row: int(math.Ceil(b.max.y / unit)), Column: int(math.Ceil(b.max.x / unit))},
	}
}

// hidden lists the cells of an area that the fog covers.
func (f *fog) hidden(a area) []model.Cell {
	var cells []model.Cell
	for row := a.first.Row; row < a.end.Row; row++ {
		for column := a.first.Column; column < a.end.Column; column++ {
			if c := (model.Cell{Row: row, Column: column}); f.hides(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// touches reports whether any part of a box is in the fog.
func (f *fog) touches(b box) bool {
	return f != nil && len(f.hidden(cellsUnder(b.intersect(f.canvas.box())))) > 0
}

// clear covers what the fog leaves of a box with runs of cells. It is nil only for a nil fog.
func (f *fog) clear(b box) []box {
	if f == nil {
		return nil
	}
	runs := []box{}
	a := cellsUnder(b)
	for row := a.first.Row; row < a.end.Row && !b.empty(); row++ {
		start := model.Cell{Row: row, Column: a.first.Column}
		for c := start; c.Column <= a.end.Column; c.Column++ {
			if c.Column < a.end.Column && !f.hides(c) {
				continue
			}
			if c != start {
				runs = append(runs, area{start, c.Step(model.South, 1)}.box())
			}
			start = c.Step(model.East, 1)
		}
	}
	return runs
}

// windowsOn lists the gaps through which something of an extent can show. A small
// thing that barely overhangs the canvas belongs to its cell, and is hidden with it.
func (f *fog) windowsOn(extent, frame box) []box {
	const overhang = 0.15 * unit
	if max(extent.width(), extent.height()) < unit && f.canvas.box().grown(overhang).contains(extent) {
		frame = f.canvas.box()
	}
	return f.clear(extent.grown(unit).intersect(frame))
}

func (f *fog) cover() []item {
	if f == nil {
		return nil
	}
	return cellItems(f.hidden(f.canvas), 0, item{fill: fogColor})
}
