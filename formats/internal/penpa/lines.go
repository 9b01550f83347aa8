package penpa

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// pen is a style of line. Its thickness is in pixels, and its dashes in cells.
type pen struct {
	color      model.Color
	thickness  float64
	dash, skip float64
}

const crossStyle = 98

var pens = map[int64]pen{
	1: {color: black, thickness: 1}, 80: {color: black, thickness: 1}, 16: {color: black, thickness: 1},
	2: {color: black, thickness: 3}, 21: {color: black, thickness: 5}, 4: {color: black, thickness: 2},
	3: {color: green, thickness: 3}, 8: {color: red, thickness: 3}, 9: {color: blue, thickness: 3},
	5: {color: grey, thickness: 3}, 6: {color: grey, thickness: 12}, 7: {color: darkGrey, thickness: 1},
	20: {color: white, thickness: 1}, 40: {color: grey, thickness: 2}, crossStyle: {color: green, thickness: 1},
	// A double line is drawn as one wide one, which keeps it apart from a single line.
	30: {color: green, thickness: 12},

	10: {black, 1, 0.1, 0.1}, 11: {black, 1, 0.06, 0.14}, 12: {charcoal, 1, 0.06, 0.14}, 13: {black, 3, 0.04, 0.21},
	14: {darkGrey, 2, 0.11, 0.14}, 15: {darkGrey, 1, 0.1, 0.1}, 17: {black, 3, 0.12, 0.13},
}

func (d *decoder) penOf(e entry) (pen, bool) {
	p, known := pens[e.value.Int()]
	if !known && e.value.Raw != "0" {
		d.unread(fmt.Sprintf("the Penpa+ line style %.10s", e.value.Raw), e.spots[0].cell)
	}
	p.color = e.color(p.color)
	return p, known
}

func (p pen) line(layer model.Layer, points ...model.Point) model.Figure {
	f := stroke(p.color, p.thickness*pixel, points...)
	if f.Layer = layer; p.dash > 0 {
		f.Dash = []float64{p.dash, p.skip}
	}
	return f
}

type segment [2]model.Point

// sketch gathers loose segments by pen, in the order that the pens first occur.
type sketch struct {
	pens     []pen
	segments map[pen][]segment
}

func (s *sketch) add(p pen, from, to model.Point) {
	if s.segments == nil {
		s.segments = map[pen][]segment{}
	}
	if s.segments[p] == nil {
		s.pens = append(s.pens, p)
	}
	s.segments[p] = append(s.segments[p], segment{from, to})
}

func (d *decoder) addSketch(s *sketch, layer model.Layer) {
	for _, p := range s.pens {
		for _, path := range chained(s.segments[p]) {
			d.add(p.line(layer, path...))
		}
	}
}

// readLines leaves out the borders of regions, which are drawn with the grid.
func (d *decoder) readLines() {
	regions := map[model.Cell]int{}
	for i, region := range d.Regions {
		for _, c := range region {
			regions[c] = i + 1
		}
	}
	var erased, inner, along sketch
	for _, e := range d.entries("deletelineE") {
		if len(e.spots) == 2 {
			erased.add(pen{color: white, thickness: 2}, e.spots[0].point(), e.spots[1].point())
		}
	}
	for _, e := range slices.Concat(d.entries("wall"), d.entries("line"), d.entries("freeline")) {
		d.trace(&inner, e)
	}
	for _, e := range slices.Concat(d.entries("lineE"), d.entries("freelineE")) {
		edges := borderEdges(e)
		if len(edges) == 0 || slices.ContainsFunc(edges, func(e edge) bool { return regions[e[0]] == regions[e[1]] }) {
			d.trace(&along, e)
		}
	}
	d.addSketch(&inner, model.LayerLines)
	d.addSketch(&erased, model.LayerGrid)
	d.addSketch(&along, model.LayerGrid)
}

// trace adds a segment to a sketch. An entry of one point is a small cross.
func (d *decoder) trace(s *sketch, e entry) {
	p, known := d.penOf(e)
	switch points := e.points(); {
	case !known:
	case len(points) == 2:
		s.add(p, points[0], points[1])
	default:
		d.add(text(points[0], "×", p.color, 0.5))
	}
}

// chained joins segments into paths. A path goes on through a point where two
// segments meet, and straight over one where four do. It stops at any other.
func chained(segments []segment) [][]model.Point {
	meeting := map[model.Point][]int{}
	for i, s := range segments {
		meeting[s[0]], meeting[s[1]] = append(meeting[s[0]], i), append(meeting[s[1]], i)
	}
	used := make([]bool, len(segments))
	extend := func(path []model.Point) []model.Point {
		for grown := true; grown; {
			before, at := path[len(path)-2], path[len(path)-1]
			ways := meeting[at]
			grown = false
			for i := 0; i < len(ways) && !grown && (len(ways) == 2 || len(ways) == 4); i++ {
				next := segments[ways[i]][0]
				if next == at {
					next = segments[ways[i]][1]
				}
				if grown = !used[ways[i]] && (len(ways) == 2 || straight(before, at, next)); grown {
					used[ways[i]], path = true, append(path, next)
				}
			}
		}
		return path
	}
	var paths [][]model.Point
	for i, s := range segments {
		if !used[i] {
			used[i] = true
			path := extend([]model.Point{s[1], s[0]})
			slices.Reverse(path)
			paths = append(paths, corners(extend(path)))
		}
	}
	return paths
}

func straight(a, b, c model.Point) bool {
	in, out := moved(b, a, -1), moved(c, b, -1)
	return in.X*out.Y == in.Y*out.X && in.X*out.X+in.Y*out.Y > 0
}

// corners drops the points in the middle of a straight run along a row, a column or a diagonal.
func corners(path []model.Point) []model.Point {
	kept := []model.Point{path[0]}
	for i := 1; i < len(path)-1; i++ {
		step := moved(path[i], path[i-1], -1)
		if !straight(path[i-1], path[i], path[i+1]) || step.X*step.Y*(step.X*step.X-step.Y*step.Y) != 0 {
			kept = append(kept, path[i])
		}
	}
	return append(kept, path[len(path)-1])
}
