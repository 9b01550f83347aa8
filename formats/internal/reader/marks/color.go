package marks

import (
	"math"

	"github.com/gridlint/gridlint/model"
)

// seen is a colour as it shows on white paper. No paint stays the zero Color.
func seen(c model.Color) model.Color {
	if c.A == 0 {
		return model.Color{}
	}
	blend := func(v uint8) uint8 { return uint8(255 - (255-int(v))*int(c.A)/255) }
	return model.Color{R: blend(c.R), G: blend(c.G), B: blend(c.B), A: 255}
}

// blank reports whether a colour cannot be told from the paper.
func blank(c model.Color) bool {
	c = seen(c)
	return c.A == 0 || min(c.R, c.G, c.B) >= 247
}

// tone is a colour's hue in degrees, and its chroma and lightness from 0 to 1.
type tone struct {
	hue, chroma, light float64
}

func toneOf(c model.Color) tone {
	r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	high, low := max(r, g, b), min(r, g, b)
	t := tone{chroma: high - low, light: (high + low) / 2}
	switch {
	case t.chroma == 0:
	case high == r:
		t.hue = math.Mod(60*(g-b)/t.chroma+360, 360)
	case high == g:
		t.hue = 60*(b-r)/t.chroma + 120
	default:
		t.hue = 60*(r-g)/t.chroma + 240
	}
	return t
}

// Lightness runs from 0 for black to 1 for white.
func (s Style) Lightness() float64 { return toneOf(s.Color).light }

// band is 1 between its middle two values and falls to 0 at the outer two.
type band [4]float64

func (b band) at(v float64) float64 {
	switch {
	case v < b[0] || v > b[3]:
		return 0
	case v < b[1]:
		return (v - b[0]) / (b[1] - b[0])
	case v > b[2]:
		return (b[3] - v) / (b[3] - b[2])
	}
	return 1
}

var anyLight = band{0, 0, 1, 1}

// names says which colours setters call by each word. They are loose about
// it, so the bands overlap. Where two words fit alike, the first is the name.
var names = []struct {
	word string
	// hue is zero for the words that have none.
	hue, light band
}{
	{"black", band{}, band{0, 0, 0.2, 0.45}},
	{"white", band{}, band{0.88, 0.97, 1, 1}},
	{"grey", band{}, band{0.05, 0.3, 0.93, 1.02}},
	{"red", band{325, 350, 368, 388}, band{0, 0.2, 0.82, 1.15}},
	{"peach", band{-5, 14, 30, 50}, band{0.5, 0.78, 1, 1}},
	{"brown", band{-5, 15, 40, 60}, band{0, 0.1, 0.48, 0.8}},
	{"orange", band{5, 18, 40, 54}, band{0.2, 0.48, 0.76, 1.2}},
	{"yellow", band{32, 46, 64, 85}, band{0.1, 0.45, 1, 1}},
	{"gold", band{25, 42, 52, 70}, band{0.1, 0.35, 0.65, 1.1}},
	{"beige", band{10, 28, 50, 70}, band{0.4, 0.75, 1, 1}},
	{"green", band{58, 78, 150, 190}, anyLight},
	{"teal", band{135, 165, 186, 215}, anyLight},
	{"blue", band{160, 192, 240, 270}, anyLight},
	{"lavender", band{215, 250, 285, 325}, band{0.4, 0.8, 1, 1}},
	{"purple", band{235, 262, 298, 345}, band{0, 0, 0.76, 1.3}},
	{"pink", band{265, 304, 345, 385}, band{0.2, 0.55, 1, 1}},
}

// fit says how well a word names a colour, from 0 to 1.
func fit(c model.Color, word string) float64 {
	t := toneOf(c)
	// A pale tint has little chroma, and still shows its hue.
	vivid := band{0.03, 0.14, 9, 9}.at(t.chroma * (1 + 4*max(t.light-0.75, 0)))
	for _, name := range names {
		switch {
		case name.word != word:
		case name.hue == band{}:
			return name.light.at(t.light) * band{0, 0, 0.05, 0.25}.at(t.chroma) * (1 - vivid/4)
		default:
			return name.light.at(t.light) * vivid * max(name.hue.at(t.hue), name.hue.at(t.hue+360), name.hue.at(t.hue-360))
		}
	}
	return 0
}

// Name is the word that fits a colour best.
func Name(c model.Color) string {
	best, bestFit := "grey", 0.0
	for _, name := range names {
		if f := fit(c, name.word); f > bestFit {
			best, bestFit = name.word, f
		}
	}
	return best
}

// Fit says how well a colour word suits the mark, from 0 to 1. A hollow mark
// is white first, and after that the colour of its outline.
func (m *Mark) Fit(word string) float64 {
	neutral := toneOf(m.Color).chroma < 0.1
	switch {
	case m.Color.A == 0:
		return 0
	case !m.Hollow:
		return fit(m.Color, word)
	case word == "white" && neutral:
		return 1
	case word == "white":
		return 0.5
	case len(m.Cells) == 2 && m.Shape != Pill && neutral:
		return 0
	}
	return 0.8 * fit(m.Color, word)
}

// Same reports whether two colours cannot be told apart side by side, allowing for a bulb at half opacity.
func Same(a, b model.Color) bool {
	return Alike(a, b) && math.Abs(toneOf(a).light-toneOf(b).light) < 0.15
}

// Alike reports whether two colours pass for one, the one perhaps paler.
func Alike(a, b model.Color) bool {
	s, t := toneOf(a), toneOf(b)
	if s.chroma < 0.06 || t.chroma < 0.06 {
		return max(s.chroma, t.chroma) < 0.1 && math.Abs(s.light-t.light) < 0.35
	}
	turn := math.Abs(s.hue - t.hue)
	return min(turn, 360-turn) < 12
}
