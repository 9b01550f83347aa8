package picture

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

// point is a position in a scene, or the step between two.
type point struct{ x, y float64 }

func at(p model.Point) point { return point{p.X * unit, p.Y * unit} }

func middle(c model.Cell) point { return at(c.Center()) }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }

// towards is the point a share of the way to q.
func (p point) towards(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

// turned rotates the point clockwise about the origin.
func (p point) turned(degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// box is an upright rectangle that includes its edges.
type box struct{ min, max point }

func around(center point, width, height float64) box {
	half := point{width / 2, height / 2}
	return box{center.minus(half), center.plus(half)}
}

func (b box) width() float64  { return b.max.x - b.min.x }
func (b box) height() float64 { return b.max.y - b.min.y }
func (b box) center() point   { return b.min.towards(b.max, 0.5) }
func (b box) empty() bool     { return b.width() <= 0 || b.height() <= 0 }

func (b box) grown(by float64) box {
	return box{b.min.minus(point{by, by}), b.max.plus(point{by, by})}
}

// contains is false if a coordinate is not a number.
func (b box) contains(other box) bool {
	return other.min.x >= b.min.x && other.min.y >= b.min.y && other.max.x <= b.max.x && other.max.y <= b.max.y
}

func (b box) union(other box) box {
	return box{
		point{min(b.min.x, other.min.x), min(b.min.y, other.min.y)},
		point{max(b.max.x, other.max.x), max(b.max.y, other.max.y)},
	}
}

func (b box) intersect(other box) box {
	return box{
		point{max(b.min.x, other.min.x), max(b.min.y, other.min.y)},
		point{min(b.max.x, other.max.x), min(b.max.y, other.max.y)},
	}
}

// area is a rectangle of cells, from first up to but not including end.
type area struct{ first, end model.Cell }

// canvasOf is the playing area with its margin.
func canvasOf(p *model.Puzzle) area {
	side := func(n int) int { return min(max(n, 0), model.MaxSide) }
	return area{
		model.Cell{Row: -side(p.Margin.Top), Column: -side(p.Margin.Left)},
		model.Cell{Row: side(p.Rows + p.Margin.Bottom), Column: side(p.Columns + p.Margin.Right)},
	}
}

func (a area) has(c model.Cell) bool {
	return c.Row >= a.first.Row && c.Row < a.end.Row && c.Column >= a.first.Column && c.Column < a.end.Column
}

// only drops the cells that lie beyond the area and the ring of cells around it.
func (a area) only(cells []model.Cell) []model.Cell {
	ringed := area{a.first.Step(model.NorthWest, 1), a.end.Step(model.SouthEast, 1)}
	var kept []model.Cell
	for _, c := range cells {
		if ringed.has(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

func (a area) box() box { return box{corner(a.first), corner(a.end)} }

// Reaches reports whether a cell can be highlighted in a picture of the puzzle.
func Reaches(p *model.Puzzle, c model.Cell) bool { return len(canvasOf(p).only([]model.Cell{c})) > 0 }

// corner is the top left corner of a cell.
func corner(c model.Cell) point { return point{float64(c.Column) * unit, float64(c.Row) * unit} }
