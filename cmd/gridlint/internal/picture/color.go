package picture

import "github.com/gridlint/gridlint/model"

var (
	white = model.Color{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	black = model.Color{A: 0xff}
	// solverBlue is for what a solver writes, as against what the setter gives.
	solverBlue     = model.Color{R: 0x1d, G: 0x6a, B: 0xe5, A: 0xff}
	fogColor       = model.Color{R: 0xaf, G: 0xaf, B: 0xaf, A: 0xff}
	highlightFill  = model.Color{R: 0xff, G: 0xc4, B: 0x00, A: 0x55}
	highlightColor = model.Color{R: 0xd9, G: 0x48, B: 0x0f, A: 0xff}
)

// over is a colour as it looks when painted on an opaque one.
func over(top, bottom model.Color) model.Color {
	mix := func(t, b uint8) uint8 { return uint8((int(t)*int(top.A) + int(b)*int(0xff-top.A)) / 0xff) }
	return model.Color{R: mix(top.R, bottom.R), G: mix(top.G, bottom.G), B: mix(top.B, bottom.B), A: 0xff}
}

// lightness runs from 0 to 1. It takes no account of opacity.
func lightness(c model.Color) float64 {
	return (0.299*float64(c.R) + 0.587*float64(c.G) + 0.114*float64(c.B)) / 0xff
}

func isDark(c model.Color) bool { return lightness(c) < 0.45 }

// shows reports whether a colour can be seen on white paper.
func shows(c model.Color) bool { return over(c, white) != white }
