package picture

import (
	"cmp"
	"slices"
)

// cut keeps only the geometry that shows through some windows, which do not
// overlap. What a clip merely hid could still be read from an SVG's source.
func (it item) cut(windows []box) []item {
	runs := it.path.flattened()
	var parts []item
	if it.fill.A > 0 {
		part := item{fill: it.fill}
		for _, window := range windows {
			for _, run := range runs {
				if piece := cutPolygon(run, window); enclosesArea(piece) {
					part.path = append(part.path, polygon(piece...)...)
				}
			}
		}
		parts = append(parts, part)
	}
	if it.width > 0 {
		part := item{stroke: it.stroke, width: it.width, dash: it.dash, round: it.round}
		for _, run := range runs {
			part.path = append(part.path, cutPolyline(run, windows, it.width/2)...)
		}
		parts = append(parts, part)
	}
	return slices.DeleteFunc(parts, func(part item) bool { return len(part.path) < 2 })
}

// depths says how far inside each edge of the box a point lies.
func (b box) depths(p point) [4]float64 {
	return [4]float64{p.x - b.min.x, b.max.x - p.x, p.y - b.min.y, b.max.y - p.y}
}

// cutPolygon is the Sutherland-Hodgman algorithm.
func cutPolygon(points []point, window box) []point {
	for edge := range 4 {
		var kept []point
		for i, to := range points {
			from := points[(i+len(points)-1)%len(points)]
			a, b := window.depths(from)[edge], window.depths(to)[edge]
			if (a < 0) != (b < 0) {
				kept = append(kept, from.towards(to, a/(a-b)))
			}
			if b >= 0 {
				kept = append(kept, to)
			}
		}
		points = kept
	}
	return points
}

func enclosesArea(points []point) bool {
	twice := 0.0
	for i, p := range points {
		q := points[(i+1)%len(points)]
		twice += p.x*q.y - q.x*p.y
	}
	return max(twice, -twice) > 0.01
}

// stretch is a part of a straight segment, in shares of its length.
type stretch struct{ from, to float64 }

// cutPolyline keeps the parts of a line that come within a distance of a window.
func cutPolyline(points []point, windows []box, distance float64) path {
	var p path
	joined := false
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		continues := false
		for _, s := range stretchesWithin(a, b, windows, distance) {
			if !joined || s.from > 0 {
				p.add(moveTo, a.towards(b, s.from))
			}
			p.add(lineTo, a.towards(b, s.to))
			continues = s.to == 1
		}
		joined = continues
	}
	return p
}

// stretchesWithin is the Liang-Barsky algorithm for each window, with overlaps merged.
func stretchesWithin(a, b point, windows []box, distance float64) []stretch {
	var found []stretch
	for _, window := range windows {
		s := stretch{0, 1}
		starts, ends := window.grown(distance).depths(a), window.grown(distance).depths(b)
		for edge, start := range starts {
			switch end := ends[edge]; {
			case start < 0 && end < 0:
				s.to = 0
			case start < 0:
				s.from = max(s.from, start/(start-end))
			case end < 0:
				s.to = min(s.to, start/(start-end))
			}
		}
		if s.from < s.to {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, func(s, t stretch) int { return cmp.Compare(s.from, t.from) })
	var merged []stretch
	for _, s := range found {
		if last := len(merged) - 1; last >= 0 && s.from <= merged[last].to {
			merged[last].to = max(merged[last].to, s.to)
		} else {
			merged = append(merged, s)
		}
	}
	return merged
}
