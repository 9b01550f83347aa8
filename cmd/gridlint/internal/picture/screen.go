package picture

import (
	"fmt"
	"image"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/gridlint/gridlint/model"
)

// screen is a rectangle of a terminal's characters.
type screen struct {
	bounds image.Rectangle
	spots  []spot
}

// spot is the place of one character.
type spot struct {
	text string
	// covered is set on the right half of a wide character.
	covered bool
	// arms are the ways in which a line leaves the spot.
	arms arms
	style
}

// style has an ink and a paper that are opaque, or zero for black on white.
type style struct {
	ink, paper model.Color
	bold       bool
}

// arms is a set of the four ways out of a spot.
type arms uint8

const (
	armUp arms = 1 << iota
	armRight
	armDown
	armLeft
)

// pen has the character for each set of arms.
type pen []rune

var (
	linePen   = pen(" ╵╶╰╷│╭├╴╯─┴╮┤┬┼")
	borderPen = pen(" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋")
	cagePen   = pen(" ┆╌└┆┆┌├╌┘╌┴┐┤┬┼")
)

func newScreen(bounds image.Rectangle) *screen {
	return &screen{bounds, make([]spot, bounds.Dx()*bounds.Dy())}
}

// at is a spot that can be written to. One that is off the screen is thrown away.
func (s *screen) at(p image.Point) *spot {
	if !p.In(s.bounds) {
		return &spot{}
	}
	p = p.Sub(s.bounds.Min)
	return &s.spots[p.Y*s.bounds.Dx()+p.X]
}

func (s *screen) each(r image.Rectangle, visit func(image.Point, *spot)) {
	r = r.Intersect(s.bounds)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			visit(image.Pt(x, y), s.at(image.Pt(x, y)))
		}
	}
}

var oneRight = image.Pt(1, 0)

// put writes one character, and removes a wide one that it would cut in half.
func (s *screen) put(p image.Point, text string, ink model.Color) *spot {
	here, next := s.at(p), s.at(p.Add(oneRight))
	if here.covered {
		s.at(p.Sub(oneRight)).text = ""
	}
	next.covered = false
	*here = spot{text: text, style: style{ink: ink, paper: here.paper}}
	return here
}

// join adds arms to the line that a pen has left in a spot, or starts a new one.
func (s *screen) join(p image.Point, more arms, with pen, ink model.Color) {
	if old := s.at(p); old.ink == ink && old.text == string(with[old.arms]) {
		more |= old.arms
	}
	s.put(p, string(with[more]), ink).arms = more
}

// write puts text from a spot rightwards.
func (s *screen) write(p image.Point, text string, ink model.Color, bold bool) {
	for characters := uniseg.NewGraphemes(printable(text)); characters.Next(); {
		width := min(characters.Width(), 2)
		if width == 2 {
			s.put(p.Add(oneRight), "", ink)
		}
		if width > 0 {
			s.put(p, characters.Str(), ink).bold = bold
			s.at(p.Add(oneRight)).covered = width == 2
		}
		p.X += width
	}
}

func (s *screen) writeCentered(p image.Point, text string, ink model.Color, bold bool) {
	s.write(p.Sub(image.Pt(uniseg.StringWidth(printable(text))/2, 0)), text, ink, bold)
}

// printable has nothing that could control a terminal or reorder its text.
func printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsGraphic(r):
			return r
		}
		return -1
	}, text[:min(len(text), maxText)]))
}

// used is the least rectangle that holds every character.
func (s *screen) used() image.Rectangle {
	var used image.Rectangle
	s.each(s.bounds, func(p image.Point, here *spot) {
		if here.text != "" || here.covered {
			used = used.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
	})
	return used
}

// render writes the used part. In colour it lies on white paper, so that a
// puzzle's colours are the same under any theme.
func (s *screen) render(color bool) string {
	var out strings.Builder
	used := s.used()
	if color {
		used.Min.X--
		used.Max.X++
	}
	for y := used.Min.Y; y < used.Max.Y; y++ {
		var row strings.Builder
		var current string
		for x := used.Min.X; x < used.Max.X; x++ {
			here := s.at(image.Pt(x, y))
			if here.covered {
				continue
			}
			if color {
				if escape := here.escape(); escape != current {
					row.WriteString(escape)
					current = escape
				}
			}
			if row.WriteString(here.text); here.text == "" {
				row.WriteByte(' ')
			}
		}
		if color {
			row.WriteString("\x1b[0m")
		}
		out.WriteString(strings.TrimRight(row.String(), " ") + "\n")
	}
	return out.String()
}

// escape selects the style, with an ink that stands out from the paper.
func (s style) escape() string {
	paper, ink := over(s.paper, white), over(s.ink, black)
	switch {
	case isDark(paper) && isDark(ink):
		ink = white
	case !isDark(paper) && lightness(ink) > 0.6:
		ink = over(model.Color{A: uint8(0xff * (1 - 0.6/lightness(ink)))}, ink)
	}
	weight := 22
	if s.bold {
		weight = 1
	}
	return fmt.Sprintf("\x1b[%d;38;5;%d;48;5;%dm", weight, paletteIndex(ink), paletteIndex(paper))
}

// paletteIndex is the nearest of the 256 colours that nearly every terminal has.
func paletteIndex(c model.Color) int {
	const cube, greys = 16, 232
	if high, low := int(max(c.R, c.G, c.B)), int(min(c.R, c.G, c.B)); high-low < 16 && low > 4 && high < 247 {
		return greys + min((high-3)/10, 23)
	}
	// The cube's levels are 0, 95, 135, 175, 215 and 255.
	level := func(v uint8) int {
		if v < 48 {
			return 0
		}
		return max((int(v)-35)/40, 1)
	}
	return cube + 36*level(c.R) + 6*level(c.G) + level(c.B)
}
