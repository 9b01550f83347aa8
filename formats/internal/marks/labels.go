package marks

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/model"
)

// label is a piece of text in the drawing.
type label struct {
	figure      int
	at          model.Point
	text        string
	color       model.Color
	angle, size float64
}

// tidy turns each run of blanks of any sort into one space.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == '⠀'
	}), " ")
}

// signs says where each glyph that serves as an inequality sign points.
var signs = map[string]model.Heading{
	"<": model.West, "＜": model.West, "‹": model.West, "˂": model.West, "ᐸ": model.West,
	">": model.East, "＞": model.East, "›": model.East, "˃": model.East, "ᐳ": model.East,
	"^": model.North, "∧": model.North, "Λ": model.North, "ʌ": model.North, "˄": model.North, "⋀": model.North, "ᐱ": model.North,
	"v": model.South, "V": model.South, "∨": model.South, "˅": model.South, "⋁": model.South, "ᐯ": model.South,
}

// placeLabels gives each text to the mark that it is written on, or makes it a mark.
func (f *finder) placeLabels() {
	cages := map[model.Cell]*Mark{}
	for _, m := range f.all(Cage) {
		for _, c := range m.Cells {
			cages[c] = m
		}
	}
	slices.SortStableFunc(f.labels, func(a, b label) int {
		return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X), cmp.Compare(a.text, b.text))
	})
	var outside []label
	for i, l := range f.labels {
		cell := cellAt(l.at)
		e, onEdge := edgeAt(l.at, 0.2)
		m := &Mark{Style: Style{Color: l.color}, Text: l.text, Figures: []int{l.figure}}
		switch host := f.host(l); {
		case i > 0 && f.labels[i-1].at == l.at && f.labels[i-1].text == l.text && f.labels[i-1].angle == l.angle:
		case host != nil:
			host.write(l)
		case depth(f.Grid, l.at) < -0.05:
			outside = append(outside, l)
		case onEdge && f.inside(e[:]...) && !l.tucked():
			m.Shape, m.Cells = Letter, e[:]
			if h := turned(signs[l.text], l.angle); edgeOf(e[0], e[0].Step(h, 1)) == e || edgeOf(e[1], e[1].Step(h, 1)) == e {
				if m.Heading = h; !strings.EqualFold(l.text, "v") || l.angle != 0 {
					m.Shape, m.Text = Sign, ""
				}
			}
			f.add(m)
		case cages[cell] != nil && cages[cell].Text == "" && l.inTopLeft() && unicode.IsDigit(rune(l.text[0])):
			cages[cell].write(l)
		case cages[cell] != nil && cages[cell].Text == l.text && l.size < 0.3:
			cages[cell].Figures = append(cages[cell].Figures, l.figure)
		case f.Contains(cell) && offCenter(l.at) < 0.45:
			m.Shape, m.Cells = Label, []model.Cell{cell}
			f.add(m)
		default:
			f.other(l.figure, l.color, l.text, l.at)
		}
	}
	f.placeOutside(outside)
}

// tucked reports whether a label near an edge lies well within one cell and off its middle line.
func (l label) tucked() bool {
	return min(offLine(l.at.X), offLine(l.at.Y)) > 0.15 && min(offLine(l.at.X+0.5), offLine(l.at.Y+0.5)) > 0.1
}

func (l label) inTopLeft() bool {
	center := cellAt(l.at).Center()
	return l.at.Y < center.Y-0.1 && l.at.X < center.X+0.02 && l.size < 0.45
}

// host is the shape that a label is written in, if any.
func (f *finder) host(l label) *Mark {
	corner, nearCorner := cornerAt(l.at, 0.32)
	if nearCorner {
		s := spot{2 * corner.Column, 2 * corner.Row}
		for _, m := range f.shapes[s] {
			if m.Shape == Corner && distance(l.at, model.Point{X: float64(corner.Column), Y: float64(corner.Row)}) <= float64(m.Size)/128+0.03 {
				return m
			}
		}
	}
	for _, m := range f.shapes[spotAt(l.at)] {
		_, central := edgeAt(l.at, 0.15)
		if central && (m.Shape == Dot || m.Shape == Lozenge || m.Shape == Stud && !m.Hollow) || m.Figures[0] == l.figure && m.Shape != Square {
			return m
		}
	}
	return nil
}

// longestText is far above any clue's.
const longestText = 200

func (m *Mark) write(l label) {
	if len(m.Text) < longestText {
		m.Text = strings.TrimSpace(m.Text + " " + l.text)
	}
	if m.Figures[0] != l.figure {
		m.Figures = append(m.Figures, l.figure)
	}
}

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
	for i, l := range texts {
		if f.placeNumber(l, aimed); i > 0 && distance(l.at, texts[i-1].at) < 0.1 {
			crowded[cellAt(l.at)] = true
		}
	}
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
