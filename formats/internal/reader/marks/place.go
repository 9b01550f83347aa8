package marks

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

func cellAt(p model.Point) model.Cell {
	return model.Cell{Row: int(math.Floor(p.Y)), Column: int(math.Floor(p.X))}
}

func distance(a, b model.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// between is the point a share of the way from a to b.
func between(a, b model.Point, share float64) model.Point {
	return model.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
}

// offCenter is how far a point is from the middle of its cell, across or down.
func offCenter(p model.Point) float64 {
	c := cellAt(p).Center()
	return max(math.Abs(p.X-c.X), math.Abs(p.Y-c.Y))
}

func offLine(v float64) float64 { return math.Abs(v - math.Round(v)) }

// cornerAt names a corner by the cell to its bottom right.
func cornerAt(p model.Point, slack float64) (model.Cell, bool) {
	return cellAt(model.Point{X: p.X + 0.5, Y: p.Y + 0.5}), offLine(p.X) <= slack && offLine(p.Y) <= slack
}

// edge is two neighbouring cells in reading order.
type edge [2]model.Cell

func edgeOf(a, b model.Cell) edge {
	if a.Compare(b) > 0 {
		return edge{b, a}
	}
	return edge{a, b}
}

// edgeAt finds the edge whose middle is near a point.
func edgeAt(p model.Point, slack float64) (edge, bool) {
	switch {
	case offLine(p.X) <= slack && offLine(p.Y+0.5) <= slack:
		right := cellAt(model.Point{X: p.X + 0.5, Y: p.Y})
		return edge{right.Step(model.West, 1), right}, true
	case offLine(p.Y) <= slack && offLine(p.X+0.5) <= slack:
		below := cellAt(model.Point{X: p.X, Y: p.Y + 0.5})
		return edge{below.Step(model.North, 1), below}, true
	}
	return edge{}, false
}

func touching(a, b model.Cell) bool {
	return max(a.Row-b.Row, b.Row-a.Row, a.Column-b.Column, b.Column-a.Column) == 1
}

// headingOf is the heading nearest to the way from one point to another.
func headingOf(from, to model.Point) model.Heading {
	return turned(model.North, math.Atan2(to.X-from.X, from.Y-to.Y)*180/math.Pi)
}

// turned is a heading after a clockwise turn, to the nearest eighth.
func turned(h model.Heading, degrees float64) model.Heading {
	all := model.Headings()
	for i, known := range all {
		if known == h {
			return all[((i+int(math.Round(degrees/45)))%8+8)%8]
		}
	}
	return h
}

func slants(h model.Heading) bool {
	rows, columns := h.Delta()
	return rows != 0 && columns != 0
}

// box is an upright rectangle.
type box struct {
	left, top, right, bottom float64
}

func boxOf(points ...model.Point) box {
	b := box{points[0].X, points[0].Y, points[0].X, points[0].Y}
	for _, p := range points {
		b = box{min(b.left, p.X), min(b.top, p.Y), max(b.right, p.X), max(b.bottom, p.Y)}
	}
	return b
}

func (b box) center() model.Point {
	return model.Point{X: (b.left + b.right) / 2, Y: (b.top + b.bottom) / 2}
}

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }

// cells lists the cells of the grid whose middle is in the box.
func (b box) cells(g model.Grid) []model.Cell {
	var cells []model.Cell
	for row := max(int(math.Ceil(b.top-0.5)), 0); row < g.Rows && float64(row)+0.5 <= b.bottom; row++ {
		for column := max(int(math.Ceil(b.left-0.5)), 0); column < g.Columns && float64(column)+0.5 <= b.right; column++ {
			cells = append(cells, model.Cell{Row: row, Column: column})
		}
	}
	return cells
}

// depth is how far inside the grid a point lies. It is negative outside.
func depth(g model.Grid, p model.Point) float64 {
	return min(p.X, p.Y, float64(g.Columns)-p.X, float64(g.Rows)-p.Y)
}

// Pieces splits cells into the groups that joined connects, each in reading order.
func Pieces(cells []model.Cell, joined func(a, b model.Cell) bool) [][]model.Cell {
	left := make(map[model.Cell]bool, len(cells))
	for _, c := range cells {
		left[c] = true
	}
	var pieces [][]model.Cell
	for _, start := range Sorted(cells) {
		if !left[start] {
			continue
		}
		delete(left, start)
		piece := []model.Cell{start}
		for i := 0; i < len(piece); i++ {
			for _, h := range model.Headings() {
				if next := piece[i].Step(h, 1); left[next] && joined(piece[i], next) {
					delete(left, next)
					piece = append(piece, next)
				}
			}
		}
		pieces = append(pieces, Sorted(piece))
	}
	return pieces
}
