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

// wall is a coloured line between regions.
type wall struct {
	figure int
	color  model.Color
	edges  []edge
}

// ruled reports whether a line may only redraw the grid: thin and grey anywhere
// along it, or as it likes between regions.
func (f *finder) ruled(i int, style Style, points []model.Point) bool {
	if !alongGrid(points) || !f.afford(length(points)) {
		return false
	}
	grey := toneOf(style.Color).chroma < 0.1
	if style.Size <= 2 && grey {
		return true
	}
	edges := slices.DeleteFunc(crossed(f.Grid, points), func(e edge) bool { return !f.inside(e[:]...) })
	if slices.ContainsFunc(edges, func(e edge) bool { return f.region[e[0]] == f.region[e[1]] }) {
		return false
	}
	if !grey && len(edges) > 0 {
		f.walls = append(f.walls, wall{i, style.Color, edges})
	}
	return true
}

// pickWalls makes Drawings of the coloured lines between regions, unless they
// colour every border alike.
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
	for _, w := range f.walls {
		for _, e := range w.edges {
			delete(bare, e)
		}
	}
	if len(bare) == 0 {
		return
	}
	for _, w := range f.walls {
		f.other(w.figure, w.color, "", w.edges[0][0].Center(), w.edges[0][1].Center())
	}
}
