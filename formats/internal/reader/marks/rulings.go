package marks

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// alongGrid reports whether a line keeps to the lines of the grid.
func alongGrid(points []model.Point) bool {
	const near = 0.06
	for i, q := range points[1:] {
		p := points[i]
		down := offLine(p.X) < near && math.Abs(p.X-q.X) < near
		across := offLine(p.Y) < near && math.Abs(p.Y-q.Y) < near
		if !down && !across {
			return false
		}
	}
	return true
}

// crossed lists the edges that a line along the grid's lines lies on.
func crossed(g model.Grid, points []model.Point) []edge {
	var edges []edge
	for i, q := range points[1:] {
		b := boxOf(points[i], q)
		side := model.North
		if b.height() > b.width() {
			side, b.left, b.right = model.West, b.left+0.3, b.right+0.7
		} else {
			b.top, b.bottom = b.top+0.3, b.bottom+0.7
		}
		for _, c := range b.cells(model.Grid{Rows: g.Rows + 1, Columns: g.Columns + 1}) {
			edges = append(edges, edge{c.Step(side, 1), c})
		}
	}
	return edges
}

// wall is a bold or coloured line along the grid's own.
type wall struct {
	figure int
	Style
	edges []edge
	// plain is set on a line with no hue, such as redraws the border of a region.
	plain bool
}

// ruled takes a line along the grid's own. One that is thin and grey only redraws it.
func (f *finder) ruled(i int, style Style, points []model.Point) bool {
	if !alongGrid(points) || !f.afford(length(points)) {
		return false
	}
	if style.Size > 2 || !isGrey(style.Color) {
		edges := slices.DeleteFunc(crossed(f.Grid, points), func(e edge) bool { return !f.inside(e[:]...) })
		f.walls = append(f.walls, wall{i, style, edges, isGrey(style.Color) && f.Drawing[i].Form != model.FormShape})
	}
	return true
}

func isGrey(c model.Color) bool { return toneOf(c).chroma < 0.1 }

// pickWalls makes a Wall of each edge that a line runs along, unless the lines of
// its style only redraw the regions: they keep to the borders, and are plain or
// mark every border alike.
func (f *finder) pickWalls() {
	if len(f.walls) == 0 {
		return
	}
	bare := map[edge]bool{}
	for _, c := range f.Cells() {
		for _, side := range []model.Heading{model.North, model.West} {
			if e := (edge{c.Step(side, 1), c}); f.Contains(e[0]) && f.region[e[0]] != f.region[c] {
				bare[e] = true
			}
		}
	}
	inner := map[Style]bool{}
	for _, w := range f.walls {
		for _, e := range w.edges {
			inner[w.Style] = inner[w.Style] || f.region[e[0]] == f.region[e[1]]
			if !w.plain {
				delete(bare, e)
			}
		}
	}
	type place struct {
		Style
		edge
	}
	built := map[place]*Mark{}
	for _, w := range f.walls {
		if !inner[w.Style] && (w.plain || len(bare) == 0) {
			continue
		}
		for _, e := range w.edges {
			at := place{w.Style, e}
			if built[at] == nil {
				built[at] = f.add(&Mark{Shape: Wall, Style: w.Style, Cells: e[:]})
			}
			if m := built[at]; len(m.Figures) < mostAtSpot {
				m.Figures = append(m.Figures, w.figure)
			}
		}
	}
}
