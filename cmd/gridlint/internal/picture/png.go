package picture

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Sizes of a PNG, in pixels.
const (
	// MinSize and MaxSize bound the longer side.
	MinSize = 64
	MaxSize = 4096
	// usualCell is the side of a cell, unless the longer side would pass usualSize.
	usualCell, usualSize = 128, 2048
)

// PNG renders the scene with its longer side of the given size, or of a size
// that suits the puzzle if that is 0.
func (s *Scene) PNG(size int) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, s.raster(size)) // a buffer takes every write, and the image is never empty
	return out.Bytes()
}

func (s *Scene) raster(size int) *image.RGBA {
	longer := max(s.view.width(), s.view.height())
	size = cmp.Or(size, min(int(longer/unit*usualCell), usualSize))
	r := rasteriser{origin: s.view.min, scale: float64(min(max(size, MinSize), MaxSize)) / longer}
	img := image.NewRGBA(r.pixels(s.view).Union(image.Rect(0, 0, 1, 1)))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	var scratch *image.RGBA
	for _, sheet := range s.sheets {
		if sheet.window == nil {
			r.paint(img, sheet.items)
			continue
		}
		if scratch == nil {
			scratch = image.NewRGBA(img.Rect)
		}
		copy(scratch.Pix, img.Pix)
		r.paint(scratch, sheet.items)
		for _, b := range sheet.window {
			draw.Draw(img, r.pixels(b), scratch, r.pixels(b).Min, draw.Src)
		}
	}
	return img
}

// rasteriser maps a scene to pixels.
type rasteriser struct {
	origin point
	scale  float64
}

func (r rasteriser) pixels(b box) image.Rectangle {
	low, high := b.min.minus(r.origin).times(r.scale), b.max.minus(r.origin).times(r.scale)
	return image.Rect(int(math.Round(low.x)), int(math.Round(low.y)), int(math.Round(high.x)), int(math.Round(high.y)))
}

func (r rasteriser) fixed(p point) fixed.Point26_6 {
	p = p.minus(r.origin).times(r.scale)
	return rasterx.ToFixedP(p.x, p.y)
}

func (r rasteriser) paint(img *image.RGBA, items []item) {
	scanner := rasterx.NewScannerGV(0, 0, img, img.Rect)
	filler, dasher := rasterx.NewFiller(0, 0, scanner), rasterx.NewDasher(0, 0, scanner)
	for _, it := range items {
		if it.fill.A > 0 {
			filler.Clear()
			r.trace(it.path, filler)
			filler.SetColor(color.NRGBA(it.fill))
			filler.Draw()
		}
		if it.width > 0 {
			dasher.Clear()
			r.setPen(dasher, it)
			r.trace(it.path, dasher)
			dasher.SetColor(color.NRGBA(it.stroke))
			dasher.Draw()
		}
	}
}

func (r rasteriser) setPen(dasher *rasterx.Dasher, it item) {
	const mitreLimit = 4 // SVG's default
	ends, gaps, joins := rasterx.ButtCap, rasterx.FlatGap, rasterx.Miter
	if it.round {
		ends, gaps, joins = rasterx.RoundCap, rasterx.RoundGap, rasterx.Round
	}
	dash := slices.Clone(it.dash)
	for i := range dash {
		// The dasher cannot make a dash of no length, which is how dots are drawn.
		dash[i] = max(dash[i]*r.scale, 0.1)
	}
	dasher.SetStroke(fixed.Int26_6(it.width*r.scale*64), fixed.I(mitreLimit), ends, ends, gaps, joins, dash, 0)
}

func (r rasteriser) trace(p path, to rasterx.Adder) {
	var start point
	open := false
	for _, s := range p {
		if s.verb == moveTo || s.verb == closed {
			if open {
				to.Stop(s.verb == closed)
			}
			if open = false; s.verb == moveTo {
				start = s.points[0]
			}
			continue
		}
		if !open {
			to.Start(r.fixed(start))
			open = true
		}
		switch s.verb {
		case quadTo:
			to.QuadBezier(r.fixed(s.points[0]), r.fixed(s.points[1]))
		case cubicTo:
			to.CubeBezier(r.fixed(s.points[0]), r.fixed(s.points[1]), r.fixed(s.points[2]))
		default:
			to.Line(r.fixed(s.points[0]))
		}
	}
	if open {
		to.Stop(false)
	}
}
