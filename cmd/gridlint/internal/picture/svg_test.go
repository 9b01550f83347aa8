package picture

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

var (
	numbers    = regexp.MustCompile(`^[-0-9. ]+$`)
	paint      = regexp.MustCompile(`^(none|#[0-9a-f]{6})$`)
	keyword    = regexp.MustCompile(`^[a-z0-9-]+$`)
	elements   = []string{"svg", "title", "path", "clipPath", "g", "text"}
	attributes = map[string]*regexp.Regexp{
		"xmlns": regexp.MustCompile(`^http://www\.w3\.org/2000/svg$`), "clip-path": regexp.MustCompile(`^url\(#lit\d\)$`),
		"transform": regexp.MustCompile(`^translate\([-0-9. ]+\) rotate\([-0-9.]+\)$`),
		"fill":      paint, "stroke": paint,
		"role": keyword, "id": keyword, "stroke-linecap": keyword, "stroke-linejoin": keyword, "text-anchor": keyword, "font-family": keyword,
		"width": numbers, "height": numbers, "viewBox": numbers, "y": numbers, "font-size": numbers,
		"stroke-width": numbers, "stroke-dasharray": numbers, "fill-opacity": numbers, "stroke-opacity": numbers,
	}
)

// checkSVG fails unless the document is well formed and holds nothing but
// known elements with plain attributes. It returns the document's text.
func checkSVG(t *testing.T, svg []byte) (text string) {
	t.Helper()
	for decoder := xml.NewDecoder(bytes.NewReader(svg)); ; {
		token, err := decoder.Token()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				t.Error(err)
			}
			return text
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains(elements, token.Name.Local) {
				t.Errorf("element %s", token.Name.Local)
			}
			for _, a := range token.Attr {
				isPath := a.Name.Local == "d" && strings.Trim(a.Value, "MLQCZ-0123456789. ") == ""
				if form := attributes[a.Name.Local]; !isPath && (form == nil || !form.MatchString(a.Value)) {
					t.Errorf("attribute %s=%.80q", a.Name.Local, a.Value)
				}
			}
		case xml.CharData:
			text += strings.TrimSpace(string(token))
		case xml.EndElement:
		default:
			t.Errorf("token %T", token)
		}
	}
}

func TestPuzzleTextStaysData(t *testing.T) {
	for _, markup := range []string{
		`</title></text><script>alert(1)</script>`, `red" onload="alert(1)`, `url(https://example.invalid/a#b)`,
		`<!DOCTYPE a [<!ENTITY b "c">]>&b;]]>`, `<image href="data:,"/>數<a>`,
	} {
		look := map[string]any{
			"text": markup, "value": markup, "color": markup, "backgroundColor": markup, "borderColor": markup, "fontC": markup, "outlineC": markup,
			"fill": markup, "stroke": markup, "stroke-dasharray": markup, "d": "M0 0L9 9" + markup, "style": markup, "class": markup,
			"onload": markup, "href": markup, "target": "overlay", "thickness": 3, "width": 1, "height": 1,
			"center": []float64{1.5, 1.5}, "wayPoints": [][]float64{{0.5, 0.5}, {1.5, 1.5}}, "cells": [][]int{{0, 0}},
		}
		row := slices.Repeat([]any{map[string]any{"centremarks": []string{markup}}}, 4)
		document, _ := json.Marshal(map[string]any{
			"cells": slices.Repeat([]any{row}, 4), "metadata": map[string]any{"title": markup, "bgimage": "https://example.invalid/a.png"},
			"lines": []any{look}, "arrows": []any{look}, "overlays": []any{look}, "underlays": []any{look}, "cages": []any{look},
		})
		p, err := formats.Decode(string(document))
		if err != nil {
			t.Fatal(err)
		}
		if text := checkSVG(t, Compose(p, Options{}).SVG()); !strings.HasPrefix(text, markup) {
			t.Errorf("the title %q became %q", markup, text)
		}
	}
}

func TestNumbers(t *testing.T) {
	var w svgWriter
	if w.numbers("d", 0, -0.004, 100, 10.1, -0.05, 2.999, -64.256); w.String() != ` d="0 0 100 10.1 -0.05 3 -64.26"` {
		t.Errorf("got%s", &w)
	}
}

func TestCharactersThatXMLForbids(t *testing.T) {
	p := drawn(text("R1C1", "\x00數\x1b\uffff"))
	p.Title = "a\x00\xff\x1bb"
	if got, want := checkSVG(t, Compose(p, Options{}).SVG()), "a���b數"; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPublishedPuzzlesAreDrawnInFull(t *testing.T) {
	corpus := os.Getenv("GRIDLINT_CORPUS")
	if corpus == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	data, err := os.ReadFile(filepath.Join(corpus, "links.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	count := 0
	for i, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		var entry struct{ ID, Link string }
		if i%10 != 0 || json.Unmarshal(line, &entry) != nil {
			continue
		}
		p, err := formats.Decoder{}.Decode(context.Background(), entry.Link)
		if err != nil {
			continue
		}
		count++
		s := Compose(p, Options{})
		checkSVG(t, s.SVG())
		checkPrintable(t, Terminal{}.Draw(p, Options{}))
		if s.omitted > 0 || t.Failed() {
			t.Fatalf("%s: %d shapes left out", entry.ID, s.omitted)
		}
	}
	if count == 0 {
		t.Error("no link could be decoded")
	}
}

func TestATitleCannotSteerATerminalOrReorderText(t *testing.T) {
	p := &model.Puzzle{Grid: model.NewGrid(4), Title: "a\u009b31m\u202eb\u2066\x1b\nc"}
	if got := checkSVG(t, Compose(p, Options{}).SVG()); got != "a\ufffd31m\ufffdb\ufffd\ufffd c" {
		t.Errorf("the title is %q", got)
	}
}

func TestPathDataIsDrawnInAnySpelling(t *testing.T) {
	svg := func(data string) string {
		line := model.Figure{Form: model.FormLine, Path: data, Stroke: black, Thickness: 0.1}
		return string(Compose(&model.Puzzle{Grid: model.NewGrid(4), Drawing: []model.Figure{line}}, Options{}).SVG())
	}
	for short, plain := range map[string]string{"M32 32a20 20 0 0140 0": "M 32 32 a 20 20 0 0 1 40 0", "M32 32L1E2 32": "M 32 32 L 100 32"} {
		if got := svg(short); got != svg(plain) || got == svg("") {
			t.Errorf("%s is not drawn as %s is", short, plain)
		}
	}
}
