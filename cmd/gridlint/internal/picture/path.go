package picture

import (
	"math"
	"slices"

	"github.com/srwiley/oksvg"
	"golang.org/x/image/math/fixed"

	"github.com/gridlint/gridlint/model"
)

// verb is a command of SVG path data.
type verb byte

const (
	moveTo  verb = 'M'
	lineTo  verb = 'L'
	quadTo  verb = 'Q'
	cubicTo verb = 'C'
	closed  verb = 'Z'
)

// segment is a verb with its control points and then its end.
type segment struct {
	verb   verb
	points []point
}

// path is a list of segments that starts with a move.
type path []segment

func (p *path) add(v verb, points ...point) {
	if len(*p) == 0 && v != moveTo {
		return
	}
	*p = append(*p, segment{v, points})
}

func polyline(points ...point) path {
	var p path
	for i, pt := range points {
		if i == 0 {
			p.add(moveTo, pt)
		} else if pt != points[i-1] {
			p.add(lineTo, pt)
		}
	}
	return p
}

func polygon(points ...point) path {
	p := polyline(points...)
	p.add(closed)
	return p
}

// rectangle rounds the corners of a box, as far as they can be rounded. It
// starts where SVG's does, which matters to the place of dashes.
func rectangle(b box, radius float64) path {
	corners := []point{b.min, {b.max.x, b.min.y}, b.max, {b.min.x, b.max.y}}
	radius = min(radius, b.width()/2, b.height()/2)
	if math.IsNaN(radius) || radius <= 0 {
		return polygon(corners...)
	}
	const bulge = 0.5523 // makes a cubic curve a quarter circle
	ways := []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
	pen := b.min.plus(point{radius, 0})
	p := polyline(pen)
	for i := range corners {
		c := corners[(i+1)%4]
		in, out := c.minus(ways[i].times(radius)), c.plus(ways[(i+1)%4].times(radius))
		if in.minus(pen).length() > 0.01 {
			p.add(lineTo, in)
		}
		p.add(cubicTo, in.towards(c, bulge), out.towards(c, bulge), out)
		pen = out
	}
	p.add(closed)
	return p
}

func circle(center point, radius float64) path {
	return rectangle(around(center, 2*radius, 2*radius), radius)
}

// outline runs round a set of cells, and round its holes, inset from their edges.
func outline(cells []model.Cell, inset float64) path {
	type edge struct {
		cell model.Cell
		side int
	}
	sides := [4]model.Heading{model.North, model.East, model.South, model.West}
	inside, walked := setOf(cells), map[edge]bool{}
	var p path
	for _, start := range cells {
		for side := range sides {
			var corners []point
			for e := (edge{start, side}); !walked[e] && !inside[e.cell.Step(sides[e.side], 1)]; {
				walked[e] = true
				out, along := sides[e.side], sides[(e.side+1)%4]
				onEdge, ahead := middle(e.cell).plus(way(out).times(unit/2-inset)), e.cell.Step(along, 1)
				switch {
				case !inside[ahead]:
					corners = append(corners, onEdge.plus(way(along).times(unit/2-inset)))
					e.side = (e.side + 1) % 4
				case inside[ahead.Step(out, 1)]:
					corners = append(corners, onEdge.plus(way(along).times(unit/2+inset)))
					e = edge{ahead.Step(out, 1), (e.side + 3) % 4}
				default:
					e.cell = ahead
				}
			}
			p = append(p, polygon(corners...)...)
		}
	}
	return p
}

func way(h model.Heading) point {
	rows, columns := h.Delta()
	return point{float64(columns), float64(rows)}
}

func setOf(cells []model.Cell) map[model.Cell]bool {
	set := make(map[model.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

// parsePath reads SVG path data. Like a browser, it keeps what comes before a fault.
func parsePath(data string) path {
	const longest = 1 << 20
	cursor := oksvg.PathCursor{ErrorMode: oksvg.StrictErrorMode}
	_ = cursor.CompilePath(data[:min(len(data), longest)])
	var r pathRecorder
	cursor.AddTo(&r)
	return r.path
}

// pathRecorder receives a path from the parser.
type pathRecorder struct{ path }

func unfixed(p fixed.Point26_6) point { return point{float64(p.X) / 64, float64(p.Y) / 64} }

func (r *pathRecorder) Start(a fixed.Point26_6)         { r.add(moveTo, unfixed(a)) }
func (r *pathRecorder) Line(b fixed.Point26_6)          { r.add(lineTo, unfixed(b)) }
func (r *pathRecorder) QuadBezier(b, c fixed.Point26_6) { r.add(quadTo, unfixed(b), unfixed(c)) }

func (r *pathRecorder) CubeBezier(b, c, d fixed.Point26_6) {
	r.add(cubicTo, unfixed(b), unfixed(c), unfixed(d))
}

func (r *pathRecorder) Stop(loop bool) {
	if loop {
		r.add(closed)
	}
}

// mapped is a copy of the path with every point moved.
func (p path) mapped(move func(point) point) path {
	moved := make(path, len(p))
	for i, s := range p {
		moved[i] = segment{s.verb, slices.Clone(s.points)}
		for j, pt := range s.points {
			moved[i].points[j] = move(pt)
		}
	}
	return moved
}

// bounds holds the path and its control points.
func (p path) bounds() box {
	b := box{}.grown(math.Inf(-1))
	for _, s := range p {
		for _, pt := range s.points {
			b = b.union(box{pt, pt})
		}
	}
	return b
}

// length is at least the length of the path.
func (p path) length() float64 {
	var total float64
	var start, last point
	for _, s := range p {
		switch s.verb {
		case moveTo:
			start, last = s.points[0], s.points[0]
		case closed:
			total, last = total+start.minus(last).length(), start
		default:
			for _, pt := range s.points {
				total, last = total+pt.minus(last).length(), pt
			}
		}
	}
	return total
}

// flattened lists each subpath as points. A closed one ends where it starts.
func (p path) flattened() [][]point {
	var runs [][]point
	for _, s := range p {
		if s.verb == moveTo {
			runs = append(runs, nil)
		}
		run := &runs[len(runs)-1]
		switch s.verb {
		case moveTo, lineTo:
			*run = append(*run, s.points[0])
		case closed:
			*run = append(*run, (*run)[0])
		case quadTo, cubicTo:
			const steps = 8
			controls := append([]point{(*run)[len(*run)-1]}, s.points...)
			for i := 1.0; i <= steps; i++ {
				*run = append(*run, onCurve(controls, i/steps))
			}
		}
	}
	return runs
}

// onCurve is de Casteljau's construction.
func onCurve(controls []point, t float64) point {
	var points [4]point
	for n := copy(points[:], controls) - 1; n > 0; n-- {
		for i := range n {
			points[i] = points[i].towards(points[i+1], t)
		}
	}
	return points[0]
}
