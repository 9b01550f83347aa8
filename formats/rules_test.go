package formats_test

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

func TestWrittenRulesFitTheSettersDrawing(t *testing.T) {
	p, err := formats.Decode(`{"size": 9, "ruleset": "Neighbours on a red line differ by 5 or more. Bishops move first.",
		"grid": [` + strings.Repeat(`[{},{},{},{},{},{},{},{},{}],`, 8) + `[{},{},{},{},{},{},{},{},{}]],
		"line": [{"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#FF0000", "width": 0.3}]}`)
	if err != nil {
		t.Fatal(err)
	}
	if err := formats.WriteRules(p); err != nil {
		t.Fatal(err)
	}
	const want = "Normal sudoku rules apply.\nAdjacent digits on a red line differ by at least 5.\nBishops move first."
	if p.Rules != want || !p.Has(model.Whisper) || len(p.Drawing) != 1 {
		t.Errorf("rules %q, clues %v, %d figures", p.Rules, p.Clues, len(p.Drawing))
	}
}
