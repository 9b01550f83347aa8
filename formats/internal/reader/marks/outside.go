package marks

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// pointer is a small arrow outside the grid.
type pointer struct {
	figure  int
	tip     model.Point
	heading model.Heading
}

// origin is the cell of the margin from which a pointer aims at the grid.
func (p pointer) origin(g model.Grid) (model.Cell, bool) {
	rows, columns := p.heading.Delta()
	for _, ahead := range []float64{0, 0.4, 0.8} {
		at := model.Point{X: p.tip.X + ahead*float64(columns), Y: p.tip.Y + ahead*float64(rows)}
		// The corner is the same for any point near the diagonal that runs through it.
		if corner, near := cornerAt(at, 0.3); near && slants(p.heading) {
			at = model.Point{X: float64(corner.Column), Y: float64(corner.Row)}
		} else if slants(p.heading) {
			continue
		}
		from := cellAt(model.Point{X: at.X - 0.3*float64(columns), Y: at.Y - 0.3*float64(rows)})
		if !g.Contains(from) && g.Contains(from.Step(p.heading, 1)) {
			return from, true
		}
	}
	return model.Cell{}, false
}

var arrowGlyphs = map[rune]model.Heading{
	'↗': model.NorthEast, '⬈': model.NorthEast, '🡕': model.NorthEast, '🡥': model.NorthEast, '🡭': model.NorthEast,
	'↘': model.SouthEast, '⬊': model.SouthEast, '🡖': model.SouthEast, '🡦': model.SouthEast, '🡮': model.SouthEast,
	'↙': model.SouthWest, '⬋': model.SouthWest, '🡗': model.SouthWest, '🡧': model.SouthWest, '🡯': model.SouthWest,
	'↖': model.NorthWest, '⬉': model.NorthWest, '🡔': model.NorthWest, '🡤': model.NorthWest, '🡬': model.NorthWest,
	'↑': model.North, '→': model.East, '↓': model.South, '←': model.West,
	'⬆': model.North, '➡': model.East, '⬇': model.South, '⬅': model.West,
	'🡑': model.North, '🡒': model.East, '🡓': model.South, '🡐': model.West,
}

// placeOutside pairs the texts in the margin with the arrows beside them.
func (f *finder) placeOutside(labels []label) {
	var texts []label
	for _, l := range labels {
		l.text = strings.TrimSpace(strings.Map(func(r rune) rune {
			if h, isArrow := arrowGlyphs[r]; isArrow {
				f.pointers = append(f.pointers, pointer{l.figure, cellAt(l.at).Center(), turned(h, l.angle)})
				return -1
			}
			return r
		}, l.text))
		if l.text != "" {
			texts = append(texts, l)
		}
	}
	aimed := map[model.Cell][]*Mark{}
	for _, p := range f.pointers {
		at, ok := p.origin(f.Grid)
		if !ok || len(aimed[at]) == mostAtSpot {
			f.other(p.figure, model.Color{}, "arrow outside the grid", p.tip)
			continue
		}
		m := &Mark{Shape: Outside, At: at, Heading: p.heading, Cells: f.Ray(at, p.heading), Figures: []int{p.figure}}
		if slants(p.heading) {
			m.Shape = Slanted
		}
		if !slices.ContainsFunc(aimed[at], func(old *Mark) bool { return old.Heading == m.Heading }) {
			aimed[at] = append(aimed[at], f.add(m))
		}
	}
	crowded := map[model.Cell]bool{}
	var entries []entry
	for i, l := range texts {
		before := len(f.marks)
		if f.placeNumber(l, aimed); len(f.marks) > before {
			entries = append(entries, entry{l, f.marks[before]})
		}
		if i > 0 && distance(l.at, texts[i-1].at) < 0.1 {
			crowded[cellAt(l.at)] = true
		}
	}
	f.stack(entries)
	facing := map[model.Cell]int{}
	for _, m := range f.all(Outside) {
		facing[m.At]++
	}
	for _, m := range f.all(Outside, Slanted) {
		m.Tangled = crowded[m.At] || m.Shape == Outside && facing[m.At] > 1
	}
}

func (f *finder) placeNumber(l label, aimed map[model.Cell][]*Mark) {
	at := cellAt(l.at)
	owners := slices.DeleteFunc(slices.Clone(aimed[at]), func(m *Mark) bool { return m.Text != "" })
	if len(owners) > 1 && offCenter(l.at) > 0.1 {
		// Two numbers share the cell, each on its own arrow's side.
		owners = []*Mark{slices.MinFunc(owners, func(a, b *Mark) int {
			return cmp.Compare(distance(l.at, a.Cells[0].Center()), distance(l.at, b.Cells[0].Center()))
		})}
	}
	for _, h := range model.Headings() {
		for _, m := range aimed[at.Step(h, 1)] {
			if len(owners) == 0 && m.Text == "" && distance(l.at, m.At.Center()) < 0.8 {
				owners = []*Mark{m}
			}
		}
	}
	if h := f.Facing(at); len(owners) == 0 && h != "" && facesSquarely(l.at, h) {
		owners = []*Mark{f.add(&Mark{Shape: Outside, At: at, Heading: h, Cells: f.Ray(at, h), Figures: []int{l.figure}})}
	}
	if len(owners) == 0 {
		f.other(l.figure, l.color, l.text, l.at)
	}
	for _, m := range owners {
		m.write(l)
		m.Color = l.color
	}
}

// facesSquarely reports whether a point is in line with the middle of the row or column ahead.
func facesSquarely(p model.Point, h model.Heading) bool {
	center := cellAt(p).Center()
	if rows, _ := h.Delta(); rows == 0 {
		return math.Abs(p.Y-center.Y) < 0.3
	}
	return math.Abs(p.X-center.X) < 0.3
}
