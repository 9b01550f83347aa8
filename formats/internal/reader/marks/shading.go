package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// patch is a plain rectangle of colour.
type patch struct {
	figure int
	color  model.Color
	box
}

// rectangle takes an upright box that shades cells, frames the grid, or may be
// a piece of a shaded area.
func (f *finder) rectangle(m *Mark, b box, figure model.Figure) bool {
	short, long := min(b.width(), b.height()), max(b.width(), b.height())
	fitted := max(offLine(b.left), offLine(b.top), offLine(b.right), offLine(b.bottom)) < 0.16
	_, onEdge := edgeAt(b.center(), 0.03)
	switch {
	case b.left < 0.1 && b.top < 0.1 && b.right > float64(f.Columns)-0.1 && b.bottom > float64(f.Rows)-0.1:
		// A frame or a backdrop treats all cells alike.
	case long > 0.93 && (b.right < 0.05 || b.bottom < 0.05 || b.left > float64(f.Columns)-0.05 || b.top > float64(f.Rows)-0.05) && figure.Text == "":
		// So does a tint in the margin.
	case m.Hollow, onEdge && long-short < 0.05:
		return false
	case fitted && long > 0.93 && short > 0.6:
		if !f.afford(b.width() * b.height()) {
			return false
		}
		f.patches = append(f.patches, patch{m.Figures[0], m.Color, b})
	case blank(figure.Stroke) && short < 0.3 && long <= 1 && offCenter(b.center()) > 0.3:
		f.patches = append(f.patches, patch{m.Figures[0], m.Color, b})
	default:
		return false
	}
	return true
}

// tint is a colour in a cell.
type tint struct {
	color model.Color
	cell  model.Cell
}

// shade gathers patches into areas. Some apps draw an area as a square in each
// cell, with slivers that join it to its neighbours.
func (f *finder) shade() {
	figures, squares := map[tint][]int{}, map[tint]*Mark{}
	for _, m := range f.all(Square) {
		squares[tint{m.Color, m.Cells[0]}] = m
	}
	var colors []model.Color
	cells, absorbed := map[model.Color][]model.Cell{}, map[*Mark]bool{}
	for _, p := range f.patches {
		covered := p.cells(f.Grid)
		if home := (tint{p.color, cellAt(p.center())}); len(covered) == 0 && squares[home] != nil {
			if covered = []model.Cell{home.cell}; !absorbed[squares[home]] {
				absorbed[squares[home]], figures[home] = true, append(figures[home], squares[home].Figures...)
			}
		}
		if len(covered) == 0 {
			if !f.bar(&Mark{Style: Style{Color: p.color, Size: pixels(min(p.width(), p.height()))}, Figures: []int{p.figure}}, p.box) {
				f.oddment(p.figure, p.color, "", p.center())
			}
		} else if cells[p.color] == nil {
			colors = append(colors, p.color)
		}
		for _, c := range covered {
			cells[p.color], figures[tint{p.color, c}] = append(cells[p.color], c), append(figures[tint{p.color, c}], p.figure)
		}
	}
	f.marks = slices.DeleteFunc(f.marks, func(m *Mark) bool { return absorbed[m] })
	hints := f.placeChevrons(cells)
	for _, color := range colors {
		if len(Sorted(cells[color])) == f.Rows*f.Columns {
			continue
		}
		for _, area := range Pieces(cells[color], func(a, b model.Cell) bool { return a.Borders(b) && hints[a].joins(hints[b]) }) {
			m := f.add(&Mark{Shape: Shading, Style: Style{Color: color}, Cells: area})
			for _, c := range area {
				m.Figures = slices.Concat(m.Figures, figures[tint{color, c}], hints[c].figures)
				if hints[c].kind != "" {
					m.Hint = hints[c].kind
				}
			}
			slices.Sort(m.Figures)
			m.Figures = slices.Compact(m.Figures)
		}
	}
}

// chevron is a small V, or a small arrow, near the middle of an edge.
type chevron struct {
	figure  int
	color   model.Color
	edge    edge
	heading model.Heading
	// in is the cell that holds it, unless it straddles the edge.
	in        model.Cell
	straddles bool
}

// extreme is what the chevrons in a cell say of it.
type extreme struct {
	kind    model.Kind
	figures []int
}

func (e extreme) joins(other extreme) bool {
	return e.kind == other.kind || e.kind == "" || other.kind == ""
}

// placeChevrons reads those within a shaded cell as marking a minimum or a
// maximum, and the rest as inequality signs.
func (f *finder) placeChevrons(shadings map[model.Color][]model.Cell) map[model.Cell]extreme {
	shaded, hints := map[model.Cell]bool{}, map[model.Cell]extreme{}
	for _, cells := range shadings {
		for _, c := range cells {
			shaded[c] = true
		}
	}
	for _, c := range f.chevrons {
		kind := model.Minimum
		if edgeOf(c.in, c.in.Step(c.heading, 1)) == c.edge {
			kind = model.Maximum
		}
		switch old := hints[c.in]; {
		case !c.straddles && shaded[c.in] && old.joins(extreme{kind: kind}):
			hints[c.in] = extreme{kind, append(old.figures, c.figure)}
		case f.inside(c.edge[:]...):
			f.add(&Mark{Shape: Sign, Style: Style{Color: c.color}, Cells: c.edge[:], Heading: c.heading, Figures: []int{c.figure}})
		default:
			f.other(c.figure, c.color, "", c.in.Center())
		}
	}
	return hints
}
