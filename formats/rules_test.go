package formats_test

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

func TestWrittenRulesFitTheSettersDrawing(t *testing.T) {
	p := sketch(t, "Neighbours on a red line differ by 5 or more. Bishops move first.", `"line": [{"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#FF0000", "width": 0.3}]`)
	if err := formats.WriteRules(p); err != nil {
		t.Fatal(err)
	}
	const want = "Normal sudoku rules apply.\nAdjacent digits on a red line differ by at least 5.\nBishops move first."
	if p.Rules != want || !p.Has(model.Whisper) || len(p.Drawing) != 1 {
		t.Errorf("rules %q, clues %v, %d figures", p.Rules, p.Clues, len(p.Drawing))
	}
}

// sketch is a 9x9 f-puzzles document with a rules text and some cosmetics.
func sketch(t *testing.T, rules, cosmetics string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decode(`{"size": 9, "ruleset": "` + rules + `", "grid": [` + strings.Repeat(`[{},{},{},{},{},{},{},{},{}],`, 8) + `[{},{},{},{},{},{},{},{},{}]], ` + cosmetics + `}`)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestWrittenRulesKeepDoubts(t *testing.T) {
	p := sketch(t, "Numbers on a purple line are consecutive.", `"line": [{"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#B040E0", "width": 0.3}]`)
	if err := formats.WriteRules(p); err != nil {
		t.Fatal(err)
	}
	for _, to := range []formats.Format{formats.JSON, formats.FPuzzles, formats.SudokuPad, formats.SudokuMaker} {
		encoded, err := formats.Encode(p, to)
		if err != nil {
			t.Fatal(err)
		}
		if back, err := formats.Decode(encoded.Document); err != nil || !back.Has(model.Renban) || len(back.Assumed) == 0 {
			t.Errorf("%s: %v, %+v", to, err, back)
		}
	}
}

func TestRulesAreNotWrittenForCluesThatWouldLookLikeOthers(t *testing.T) {
	const rules = "No combination of digits in a cage sums to the clue. Digits do not repeat in a cage."
	p := sketch(t, rules, `"cage": [{"cells": ["R3C3", "R3C4", "R4C4"], "outlineC": "#000000", "value": "9"}]`)
	if len(p.Scripts) != 1 {
		t.Fatalf("not read: %v", p.Unread)
	}
	if err := formats.WriteRules(p); err == nil || p.Rules != rules {
		t.Errorf("error %v, rules %q", err, p.Rules)
	}
}
