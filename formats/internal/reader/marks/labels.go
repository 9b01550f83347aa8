package marks

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
			if glyph, size := utf8.DecodeRuneInString(l.text); size == len(l.text) {
				m.Heading = turned(arrowGlyphs[glyph], l.angle)
			}
			f.add(m)
		default:
			f.oddment(l.figure, l.color, l.text, l.at)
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
			if slices.Contains([]Shape{Corner, CornerSquare, CornerDiamond}, m.Shape) &&
				distance(l.at, model.Point{X: float64(corner.Column), Y: float64(corner.Row)}) <= float64(m.Size)/128+0.03 {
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
