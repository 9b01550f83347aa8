package marks

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// polygon takes a filled outline that lies in the margin, or that points like an arrow.
func (f *finder) polygon(i int, style Style, points []model.Point) bool {
	b := boxOf(points...)
	if max(b.width(), b.height()) > 1 {
		return f.frames(points)
	}
	tip, heading, pointed := tipOf(points)
	switch {
	case !pointed:
		return false
	case depth(f.Grid, b.center()) < 0:
		f.pointers = append(f.pointers, pointer{i, tip, heading})
		return true
	}
	home := cellAt(b.center())
	within := cellAt(model.Point{X: b.left, Y: b.top}) == home && cellAt(model.Point{X: b.right, Y: b.bottom}) == home && f.Contains(home)
	// A triangle at an edge is a sign. An arrow with a tail belongs to the cell that holds it.
	if tailed := len(points) > 5; (!within || !tailed) && f.addChevron(i, style, b, heading) {
		return true
	}
	if within {
		f.add(&Mark{Shape: Shaft, Style: style, Cells: []model.Cell{home}, Heading: heading, Figures: []int{i}})
	}
	return within
}

// tipOf finds the one heading about which a small outline is symmetric, and
// the corner that sticks out along it. An arrow's tail sticks out too, but is
// farther from the barbs.
func tipOf(points []model.Point) (tip model.Point, heading model.Heading, found bool) {
	if len(points) > 12 {
		return tip, "", false
	}
	for _, h := range model.Headings() {
		rows, columns := h.Delta()
		along := func(p model.Point) float64 { return p.X*float64(columns) + p.Y*float64(rows) }
		across := func(p model.Point) float64 { return p.X*float64(rows) - p.Y*float64(columns) }
		front := slices.MaxFunc(points, func(a, b model.Point) int { return cmp.Compare(along(a), along(b)) })
		lopsided := slices.ContainsFunc(points, func(p model.Point) bool {
			blunt := along(front)-along(p) < 0.01 && distance(p, front) > 0.02
			return blunt || !slices.ContainsFunc(points, func(q model.Point) bool {
				return math.Abs(along(p)-along(q)) < 0.02 && math.Abs(across(p)+across(q)-2*across(front)) < 0.02
			})
		})
		back := slices.MinFunc(points, func(a, b model.Point) int { return cmp.Compare(along(a), along(b)) })
		barb := slices.MaxFunc(points, func(a, b model.Point) int { return cmp.Compare(across(a), across(b)) })
		if lopsided || math.Abs(across(back)-across(front)) < 0.02 && along(front)-along(barb) > along(barb)-along(back)+0.02 {
			continue
		}
		if found {
			return tip, "", false
		}
		tip, heading, found = front, h, true
	}
	return tip, heading, found
}

// star takes a closed line about the middle of one cell whose corners are by turns far from it and near.
func (f *finder) star(i int, style Style, hollow bool, points []model.Point) bool {
	const fewestRays = 4
	corners, b := points[1:], boxOf(points...)
	if len(corners) < 2*fewestRays || len(corners)%2 != 0 || distance(points[0], points[len(corners)]) > 0.02 || blank(style.Color) {
		return false
	}
	var middle model.Point
	for n, p := range corners {
		middle = between(middle, p, 1/float64(n+1))
	}
	radii := [2]float64{distance(middle, corners[0]), distance(middle, corners[1])}
	for n, p := range corners {
		if math.Abs(distance(middle, p)-radii[n%2]) > 0.03 {
			return false
		}
	}
	far, near := max(radii[0], radii[1]), min(radii[0], radii[1])
	if near > 0.65*far || far > 0.55 || offCenter(middle) > slack || !f.Contains(cellAt(middle)) {
		return false
	}
	style.Hollow, style.Size = hollow, pixels(b.width())
	f.place(&Mark{Shape: Star, Style: style, Cells: []model.Cell{cellAt(middle)}, Figures: []int{i}}, spotAt(middle))
	return true
}
