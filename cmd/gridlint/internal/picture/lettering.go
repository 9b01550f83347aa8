package picture

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"github.com/gridlint/gridlint/model"
)

// Measures of text, in ems.
const (
	// narrow squeezes letters and digits to the width that they have in the apps.
	narrow = 0.88
	// midline is how far the middle of a lower-case letter lies above the baseline.
	midline    = 0.273
	lineHeight = 0.9
	// standWidth is the width of an emoji.
	standWidth = 1.2
)

// maxText is the most bytes of one figure's text that are drawn.
const maxText = 2000

// typeface is DejaVu Sans, for its arrows, geometric shapes and mathematical signs.
var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(dejavusans.TTF)
	if err != nil {
		panic("the embedded font is damaged: " + err.Error())
	}
	return f
})

// letter is one character as a reader sees it, one em high.
type letter struct {
	text    string
	outline path
	advance float64
	// missing is set if the font has no glyph for it.
	missing bool
}

// glyph is a missing letter with its place, for a viewer that has fonts of its own.
type glyph struct {
	text        string
	center      point
	size, angle float64
	color       model.Color
}

// letters splits one line of text. As in SVG, a run of white space is one space.
func letters(text string) []letter {
	text = strings.Join(strings.FieldsFunc(text[:min(len(text), maxText)], func(r rune) bool { return r <= ' ' }), " ")
	var all []letter
	var buffer sfnt.Buffer
	for state := -1; text != ""; {
		var cluster string
		cluster, text, _, state = uniseg.FirstGraphemeClusterInString(text, state)
		all = append(all, letterOf(cluster, &buffer))
	}
	return all
}

func letterOf(cluster string, buffer *sfnt.Buffer) letter {
	const em = 2048
	l := letter{text: cluster}
	squeeze := 1.0
	for i, r := range cluster {
		if !unicode.IsGraphic(r) || unicode.Is(unicode.Variation_Selector, r) {
			continue
		}
		index, err := typeface().GlyphIndex(buffer, r)
		if (err != nil || index == 0) && i == 0 {
			return letter{text: cluster, advance: standWidth, missing: !unicode.IsSpace(r)}
		}
		advance, _ := typeface().GlyphAdvance(buffer, index, fixed.I(em), font.HintingNone)
		segments, err := typeface().LoadGlyph(buffer, index, fixed.I(em), nil)
		if err != nil || index == 0 {
			continue
		}
		if r < unicode.MaxASCII || unicode.IsLetter(r) || unicode.IsSpace(r) {
			squeeze = narrow
		}
		l.outline = append(l.outline, glyphPath(segments).mapped(func(p point) point {
			return point{l.advance + p.x/em*squeeze, p.y / em}
		})...)
		l.advance += float64(advance) / 64 / em * squeeze
	}
	return l
}

func glyphPath(segments sfnt.Segments) path {
	var r pathRecorder
	for _, s := range segments {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			r.Stop(true)
			r.Start(s.Args[0])
		case sfnt.SegmentOpLineTo:
			r.Line(s.Args[0])
		case sfnt.SegmentOpQuadTo:
			r.QuadBezier(s.Args[0], s.Args[1])
		case sfnt.SegmentOpCubeTo:
			r.CubeBezier(s.Args[0], s.Args[1], s.Args[2])
		}
	}
	r.Stop(true)
	return r.path
}

// lettering is a style of text.
type lettering struct {
	size  float64
	color model.Color
	// room, unless 0, is the width that a longer line is squeezed into.
	room float64
}

func (t lettering) measure(all []letter) (natural, fitted float64) {
	for _, l := range all {
		natural += l.advance * t.size
	}
	if t.room > 0 {
		return natural, min(natural, t.room)
	}
	return natural, natural
}

func (t lettering) width(text string) float64 {
	_, fitted := t.measure(letters(text))
	return fitted
}

// centered sets text of any number of lines around a point.
func (t lettering) centered(text string, center point) []item {
	var items []item
	lines := strings.Split(text[:min(len(text), maxText)], "\n")
	for i, line := range lines {
		down := (float64(i) - float64(len(lines)-1)/2) * lineHeight * t.size
		items = append(items, t.line(line, center.plus(point{0, down}))...)
	}
	return items
}

// line sets one line of text around a point.
func (t lettering) line(text string, center point) []item {
	all := letters(text)
	natural, fitted := t.measure(all)
	if natural <= 0 || t.color.A == 0 {
		return nil
	}
	across := t.size * fitted / natural
	pen := center.plus(point{-fitted / 2, midline * t.size})
	items := []item{{fill: t.color}}
	for _, l := range all {
		if l.missing {
			items = append(items, t.standIn(l.text, point{pen.x + l.advance*across/2, center.y}))
		}
		items[0].path = append(items[0].path, l.outline.mapped(func(p point) point {
			return pen.plus(point{p.x * across, p.y * t.size})
		})...)
		pen.x += l.advance * across
	}
	if isDark(t.color) {
		// As in SudokuPad, a pale edge keeps dark text legible on dark shading.
		halo := model.Color{R: 0xff, G: 0xff, B: 0xff, A: uint8(0.7 * float64(t.color.A))}
		items = slices.Insert(items, 0, item{path: items[0].path, stroke: halo, width: 2, round: true})
	}
	return items
}

// standIn is a frame with the name of a missing letter in it, such as "rat".
// Unlike an empty box, it lets a solver tell one emoji from another.
func (t lettering) standIn(text string, center point) item {
	r := []rune(text)[0]
	words := strings.Fields(strings.ToLower(nameOf(r)))
	if len(words) == 0 || strings.HasPrefix(words[0], "<") {
		words = []string{fmt.Sprintf("%X", r)}
	}
	words = words[max(0, len(words)-2):]
	frame := around(center.minus(point{0, 0.06 * t.size}), 1.1*t.size, 1.1*t.size)
	// The inner edge is mirrored, so that it winds the other way and leaves a hole.
	inner := rectangle(frame.grown(-0.04*t.size), 0.16*t.size).mapped(func(p point) point { return point{2*center.x - p.x, p.y} })
	it := item{
		path: append(rectangle(frame, 0.2*t.size), inner...), fill: t.color,
		stand: &glyph{text: text, center: center, size: t.size, color: t.color},
	}
	name := lettering{size: 0.36 * t.size, color: t.color, room: 0.92 * t.size}
	for _, word := range name.centered(strings.Join(words, "\n"), frame.center()) {
		if word.fill.A > 0 {
			it.path = append(it.path, word.path...)
		}
	}
	return it
}
