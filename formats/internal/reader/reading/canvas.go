package reading

import (
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// crop makes the part of the grid inside a margin the playing area, and counts
// every place from its corner.
func crop(p *model.Puzzle, m model.Margin) {
	cell := func(c model.Cell) model.Cell { return model.Cell{Row: c.Row - m.Top, Column: c.Column - m.Left} }
	point := func(at model.Point) model.Point {
		return model.Point{X: at.X - float64(m.Left), Y: at.Y - float64(m.Top)}
	}
	// Lists are copied, since a decoder may share one between clues.
	cells := func(list []model.Cell) []model.Cell { return lists.Map(list, cell) }

	p.Margin, p.Rows, p.Columns = m, p.Rows-m.Top-m.Bottom, p.Columns-m.Left-m.Right
	p.Regions = lists.Map(p.Regions, cells)
	for i := range p.Clues {
		c := &p.Clues[i]
		c.Cells, c.Bulb, c.Groups = cells(c.Cells), cells(c.Bulb), lists.Map(c.Groups, cells)
		if c.Kind.Bulbed() || c.Kind.Shape() == model.ShapeOutside {
			c.At = cell(c.At)
		}
	}
	for i := range p.Drawing {
		f := &p.Drawing[i]
		if f.Points, f.Cells = lists.Map(f.Points, point), cells(f.Cells); f.Form == model.FormShape || f.Path != "" {
			f.Center = point(f.Center)
		}
	}
	for i := range p.Pencil {
		p.Pencil[i].Cell = cell(p.Pencil[i].Cell)
	}
	for i := range p.Unread {
		p.Unread[i].Cells = cells(p.Unread[i].Cells)
	}
	for i := range p.Notices {
		p.Notices[i].Cells = cells(p.Notices[i].Cells)
	}
	if p.Fog != nil {
		p.Fog = &model.Fog{Lit: cells(p.Fog.Lit), Triggers: lists.Map(p.Fog.Triggers, func(t model.FogTrigger) model.FogTrigger {
			return model.FogTrigger{Solved: cells(t.Solved), Lights: cells(t.Lights)}
		})}
	}
}
