package formats_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

// otherCrusts has no kind of clue, so it is read as a script.
const otherCrusts = "Clues outside the grid give the sum of the digits between the 2 and the 3."

// scriptedNumbers lists the numbers on the marks that a puzzle's scripts take.
func scriptedNumbers(p *model.Puzzle) (numbers []int) {
	for _, s := range p.Scripts {
		for _, i := range s.Taken {
			numbers = append(numbers, s.Marks[i].Number)
		}
	}
	return numbers
}

func TestARuleThatIsReadAsAScriptIsConvertedAndMended(t *testing.T) {
	for _, key := range []string{`"text": [{"cells": ["R1C0"], "value": "34"}]`, `"sandwichsum": [{"cell": "R1C0", "value": "34"}]`} {
		for _, to := range writable {
			p := through(t, sketch(t, "Normal sudoku rules apply. "+otherCrusts, key), to)
			if !slices.Equal(scriptedNumbers(p), []int{34}) || len(p.Unread)+len(p.Notices) > 0 {
				t.Fatalf("%s as %s: numbers %v, unread %v, notices %v", key, to, scriptedNumbers(p), p.Unread, p.Notices)
			}
			mark := p.Scripts[0].Marks[p.Scripts[0].Taken[0]]
			m, err := formats.Mend(p, model.Change{Numbers: []model.Renumbering{{Cells: mark.Cells, Figures: mark.Figures, Old: 34, New: 35}}})
			if err != nil {
				t.Fatalf("%s as %s: %v", key, to, err)
			}
			shown := slices.ContainsFunc(formats.Picture(m.Puzzle), func(f model.Figure) bool { return f.Text == "35" })
			if !shown || !slices.Equal(scriptedNumbers(m.Puzzle), []int{35}) {
				t.Errorf("%s as %s is mended to %v, and shows %v", key, to, scriptedNumbers(m.Puzzle), formats.Picture(m.Puzzle))
			}
		}
	}
}

func TestWrittenRulesKeepTheSentencesThatWereReadAsScripts(t *testing.T) {
	const repeats = "Digits may repeat in cages if allowed by other rules."
	const sumCell = "In each cage, one digit equals the sum of the other digits in that cage."
	p := sketch(t, otherCrusts+" Neighbours on a red line differ by 5 or more. "+sumCell+" "+repeats, `"text": [{"cells": ["R1C0"], "value": "34"}],
		"cage": [{"cells": ["R5C3", "R5C4", "R6C4"], "outlineC": "#000000"}],
		"line": [{"lines": [["R1C1", "R1C2", "R1C3"]], "outlineC": "#FF0000", "width": 0.3}]`)
	if err := formats.WriteRules(p); err != nil {
		t.Fatal(err)
	}
	want := []string{"Normal sudoku rules apply.", "Adjacent digits on a red line differ by at least 5.", otherCrusts, sumCell, repeats}
	for _, to := range writable {
		if back := through(t, p, to); !slices.Equal(strings.Split(back.Rules, "\n"), want) || len(back.Scripts) != 2 || len(back.Unread) > 0 {
			t.Errorf("%s: rules %q, %d scripts, unread %v", to, back.Rules, len(back.Scripts), back.Unread)
		}
	}
}

func TestANULDoesNotEndAScript(t *testing.T) {
	const script = "# Cages\x00\nfor c in marks(\"cage\"):\n    require(sum(digits(c.cells)) == c.number + 1, c)\n"
	p, err := formats.Decoder{Script: script}.Decode(t.Context(), handDrawn)
	if err != nil || !slices.Equal(scriptedNumbers(p), []int{6}) {
		t.Errorf("error %v, puzzle %+v", err, p)
	}
}
