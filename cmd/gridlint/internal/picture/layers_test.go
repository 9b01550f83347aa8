package picture

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

func TestLayersAreDrawn(t *testing.T) {
	p := &model.Puzzle{Grid: model.Grid{Rows: 2, Columns: 2, Low: 1, High: 2}}
	digits := [][]int{{1, 2}, {2, 1}}
	bare := Compose(p, Options{Solution: &model.Solution{Digits: digits}}).SVG()
	for _, c := range []struct {
		layer        model.Hidden
		legend, sign string
	}{
		{model.Hidden{Kind: model.HiddenShading, Values: [][]int{{0, 1}, {0, 0}}}, "tint", "▒"},
		{model.Hidden{Kind: model.HiddenValues, Values: [][]int{{0, 0}, {0, 1}}, Labels: []string{"hot", "<b>"}}, "text in the lower right", "<b>"},
		{model.Hidden{Kind: model.HiddenRegions, Values: [][]int{{1, 1}, {2, 2}}}, "border", "┣━━━━━━━━━━━━━━━┫"},
		{model.Hidden{Kind: model.HiddenLoop, Route: []model.Cell{{}, {Column: 1}, {Row: 1, Column: 1}, {Row: 1}}}, "line", "2───────1"},
	} {
		o := Options{Solution: &model.Solution{Digits: digits, Layers: map[string]model.Hidden{"it\x1b": c.layer}}}
		legend := "the violet " + c.legend + ` shows "it\x1b"`
		if text := (Terminal{}).Draw(p, o); !strings.Contains(text, c.sign) || !strings.Contains(text, legend) {
			t.Errorf("%s lacks %q or its legend:\n%s", c.layer.Kind, c.sign, text)
		}
		scene := Compose(p, o)
		if svg := scene.SVG(); len(svg) <= len(bare) || strings.Contains(string(svg), "<b>") || strings.Join(scene.Notes(false), "") != legend {
			t.Errorf("%s: notes %q, and %d bytes against %d with no layer", c.layer.Kind, scene.Notes(false), len(svg), len(bare))
		}
	}
}
