// Package csscolor reads and writes the colours that puzzle apps store.
package csscolor

import (
	"math"
	"strings"

	"github.com/mazznoer/csscolorparser"

	"github.com/gridlint/gridlint/model"
)

// The colours that apps draw in by default.
var (
	Black = model.Color{A: 255}
	White = model.Color{R: 255, G: 255, B: 255, A: 255}
)

// longest is far above any colour function's length.
const longest = 100

// Parse reads any CSS colour. "none" is a colour that paints nothing, and
// every such colour comes back as the zero Color.
func Parse(css string) (model.Color, bool) {
	css = strings.TrimSpace(css)
	if strings.EqualFold(css, "none") {
		return model.Color{}, true
	}
	if len(css) > longest {
		return model.Color{}, false
	}
	parsed, err := csscolorparser.Parse(css)
	if err != nil || math.IsNaN(parsed.R+parsed.G+parsed.B+parsed.A) {
		return model.Color{}, false
	}
	r, g, b, a := parsed.Clamp().RGBA255()
	return Fade(model.Color{R: r, G: g, B: b, A: a}, 1), true
}

// Fade multiplies a colour's opacity by a share from 0 to 1.
func Fade(c model.Color, share float64) model.Color {
	if share < 1 {
		c.A = uint8(math.Round(float64(c.A) * max(share, 0)))
	}
	if c.A == 0 {
		return model.Color{}
	}
	return c
}

// OnPaper is the opaque colour that another shows as on white.
func OnPaper(c model.Color) model.Color {
	blend := func(v uint8) uint8 { return uint8(255 - (255-int(v))*int(c.A)/255) }
	return model.Color{R: blend(c.R), G: blend(c.G), B: blend(c.B), A: 255}
}

// Hex writes a colour as #RRGGBB, or as #RRGGBBAA if it is not opaque.
func Hex(c model.Color) string {
	text := strings.ToUpper(c.String())
	if c.A == 255 {
		return text[:7]
	}
	return text
}

// RGB is the opaque colour 0xRRGGBB.
func RGB(rgb uint32) model.Color {
	return model.Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}
