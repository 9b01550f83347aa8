package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/model"
)

// SVG renders the scene as a document with no script, style or outside reference.
func (s *Scene) SVG() []byte {
	var w svgWriter
	x, y, width, height := s.view.min.x, s.view.min.y, s.view.width(), s.view.height()
	fmt.Fprintf(&w, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%g" height="%g" viewBox="%g %g %g %g">`+"\n",
		width, height, x, y, width, height)
	if s.title != "" {
		w.WriteString("<title>")
		w.text(strings.Join(strings.Fields(s.title), " "))
		w.WriteString("</title>\n")
	}
	w.item(item{path: rectangle(s.view, 0), fill: white})
	for i, sheet := range s.sheets {
		if sheet.window != nil {
			w.clip(i, sheet.window, s.view)
		}
		for _, it := range sheet.items {
			w.item(it)
		}
		if sheet.window != nil {
			w.WriteString("</g>\n")
		}
	}
	w.WriteString("</svg>\n")
	return w.Bytes()
}

type svgWriter struct{ bytes.Buffer }

func (w *svgWriter) text(s string) {
	_ = xml.EscapeText(w, []byte(strings.Map(withoutControls, s))) // a buffer takes every write
}

// withoutControls replaces what could steer a terminal or reorder text, and keeps the joiners that emoji need.
func withoutControls(r rune) rune {
	if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
		return unicode.ReplacementChar
	}
	return r
}

// number writes two decimals at most, several times faster than AppendFloat does.
func (w *svgWriter) number(v float64) {
	text, hundredths := w.AvailableBuffer(), int64(math.Round(v*100))
	if hundredths < 0 {
		text, hundredths = append(text, '-'), -hundredths
	}
	text = strconv.AppendInt(text, hundredths/100, 10)
	if rest := byte(hundredths % 100); rest > 0 {
		text = bytes.TrimSuffix(append(text, '.', '0'+rest/10, '0'+rest%10), []byte("0"))
	}
	w.Write(text)
}

func (w *svgWriter) numbers(attribute string, values ...float64) {
	w.WriteString(" " + attribute + `="`)
	for i, v := range values {
		if i > 0 {
			w.WriteByte(' ')
		}
		w.number(v)
	}
	w.WriteByte('"')
}

// paint writes the opacity apart, since many editors do not read #rrggbbaa.
func (w *svgWriter) paint(attribute string, c model.Color) {
	if c.A == 0 {
		w.WriteString(" " + attribute + `="none"`)
		return
	}
	w.WriteString(" " + attribute + `="` + c.String()[:len("#rrggbb")] + `"`)
	if c.A < 0xff {
		w.numbers(attribute+"-opacity", float64(c.A)/0xff)
	}
}

// clip opens a group that shows only through a window.
func (w *svgWriter) clip(id int, window []box, view box) {
	var p path
	for _, b := range window {
		if b = b.intersect(view); !b.empty() {
			p = append(p, rectangle(b, 0)...)
		}
	}
	fmt.Fprintf(w, `<clipPath id="lit%d">`, id)
	w.openPath(p)
	fmt.Fprintf(w, "/></clipPath>\n"+`<g clip-path="url(#lit%d)">`+"\n", id)
}

func (w *svgWriter) openPath(p path) {
	w.WriteString(`<path d="`)
	for _, s := range p {
		w.WriteByte(byte(s.verb))
		for i, pt := range s.points {
			if i > 0 {
				w.WriteByte(' ')
			}
			w.number(pt.x)
			w.WriteByte(' ')
			w.number(pt.y)
		}
	}
	w.WriteByte('"')
}

func (w *svgWriter) item(it item) {
	if it.stand != nil {
		w.glyph(it.stand)
		return
	}
	w.openPath(it.path)
	w.paint("fill", it.fill)
	if it.width > 0 {
		w.paint("stroke", it.stroke)
		w.numbers("stroke-width", it.width)
		if it.round {
			w.WriteString(` stroke-linecap="round" stroke-linejoin="round"`)
		}
		if len(it.dash) > 0 {
			w.numbers("stroke-dasharray", it.dash...)
		}
	}
	w.WriteString("/>\n")
}

// glyph leaves a letter that our font lacks, usually an emoji, to the viewer's fonts.
func (w *svgWriter) glyph(g *glyph) {
	fmt.Fprintf(w, `<text transform="translate(%.2f %.2f) rotate(%.2f)" text-anchor="middle" font-family="sans-serif"`,
		g.center.x, g.center.y, math.Mod(g.angle, 360))
	w.numbers("y", midline*g.size)
	w.numbers("font-size", g.size)
	w.paint("fill", g.color)
	w.WriteByte('>')
	w.text(g.text)
	w.WriteString("</text>\n")
}
