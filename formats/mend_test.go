package formats_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

// handDrawn declares nothing but a given, and has colours and sizes that gridlint would not choose.
const handDrawn = `{"cells":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{"value":1}]],
"regions":[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],
"lines":[{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#BBBBBB","thickness":17},
  {"wayPoints":[[3.5,0.5],[3.5,2.5]],"color":"#AA33DD","thickness":9}],
"underlays":[{"center":[0.5,0.5],"width":0.77,"height":0.77,"rounded":true,"backgroundColor":"#BBBBBB"}],
"cages":[{"cells":[[1,0],[1,1]],"value":"6"}],
"overlays":[{"center":[1.5,3],"width":0.22,"height":0.22,"rounded":true,"backgroundColor":"#FFFFFF","borderColor":"#000000"},
  {"center":[2.5,1],"width":0.25,"height":0.25,"backgroundColor":"#FFFFFF","text":"V","fontSize":17}],
"metadata":{"rules":"Normal sudoku rules apply. Digits on a thermometer increase from the bulb. Purple lines are renbans. ` +
	`Digits in a cage do not repeat and sum to its total. Digits separated by a white dot are consecutive. ` +
	`Digits separated by a V sum to 5. Digits separated by an X sum to 10. Cells a king's move apart cannot contain the same digit."}}`

func TestMendChangesTheDrawing(t *testing.T) {
	clue := drawtest.Clue
	for name, test := range map[string]struct {
		swap model.Swap
		// The mended document has the first text, and no longer the second.
		has, lacks string
	}{
		"total":      {model.Swap{Old: clue(model.Killer, "21 22", 6), New: clue(model.Killer, "21 22", 7)}, `"value":"7"`, `"value":"6"`},
		"given":      {model.Swap{Old: clue(model.Given, "44", 1), New: clue(model.Given, "44", 2)}, `"value":2`, `"value":1`},
		"letter":     {model.Swap{Old: clue(model.XV, "31 32", 5), New: clue(model.XV, "31 32", 10)}, `"fontSize":17`, `"text":"V"`},
		"line's end": {model.Swap{Old: clue(model.Renban, "41 42 43", 0), New: clue(model.Renban, "41 42", 0)}, `"thickness":9`, `[3.5,2.5]`},
		"bulb":       {model.Swap{Old: clue(model.Thermometer, "11 12 13", 0), New: clue(model.Thermometer, "13 12 11", 0)}, `"width":0.77`, `"center":[0.5,0.5]`},
		"colour":     {model.Swap{Old: clue(model.Difference, "23 24", 1), New: clue(model.Ratio, "23 24", 2)}, "black dot", "white dot"},
		"new dot":    {model.Swap{New: clue(model.Difference, "33 43", 1)}, `"center":[3,2.5],"width":0.22`, "gridlint"},
		"last line":  {model.Swap{Old: clue(model.Renban, "41 42 43", 0)}, "thermometer", "#AA33DD"},
		"whole grid": {model.Swap{Old: model.Clue{Kind: model.AntiKing}}, "sum to 10.", "king"},
	} {
		p, err := formats.Decode(handDrawn)
		if err != nil || len(p.Unread) > 0 {
			t.Fatal(err, p.Unread)
		}
		// A change may come back from a browser.
		var change model.Change
		before, _ := json.Marshal(p)
		sent, _ := json.Marshal(model.Change{Clues: []model.Swap{test.swap}})
		if err := json.Unmarshal(sent, &change); err != nil {
			t.Fatal(err)
		}
		m, err := formats.Mend(p, change)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		has := func(c model.Clue) bool {
			return slices.ContainsFunc(m.Puzzle.Clues, func(other model.Clue) bool { return other.Key() == c.Key() })
		}
		if has(test.swap.Old) || test.swap.New.Kind != "" && !has(test.swap.New) || len(m.Puzzle.Unread) > 0 {
			t.Errorf("%s: it reads as %v, with %v unread", name, m.Puzzle.Clues, m.Puzzle.Unread)
		}
		if !strings.Contains(m.Document, test.has) || strings.Contains(m.Document, test.lacks) {
			t.Errorf("%s: want %s and no %s in %s", name, test.has, test.lacks, m.Document)
		}
		if after, _ := json.Marshal(p); string(after) != string(before) {
			t.Errorf("%s: the original was changed", name)
		}
	}
}

func TestMendKeepsEachFormat(t *testing.T) {
	drawn, _ := formats.Decode(handDrawn)
	change := model.Change{
		Clues:    []model.Swap{{Old: drawtest.Clue(model.Renban, "41 42 43", 0), New: drawtest.Clue(model.Renban, "42 43", 0)}},
		Solution: [][]int{{1, 2, 3, 4}, {3, 4, 1, 2}, {2, 1, 4, 3}, {4, 3, 2, 1}},
	}
	for _, format := range []formats.Format{formats.FPuzzles, formats.SudokuPad, formats.SudokuMaker, formats.JSON} {
		e, _ := formats.Encode(drawn, format)
		p, _ := formats.Decode(e.Link)
		m, err := formats.Mend(p, change)
		if err != nil || m.Format != format || m.Reworded || !slices.EqualFunc(m.Puzzle.StoredDigits(), change.Solution, slices.Equal) {
			t.Fatalf("%s: got %+v (%v)", format, m, err)
		}
		if slices.ContainsFunc(formats.Picture(m.Puzzle), func(f model.Figure) bool { return slices.Contains(f.Points, model.Point{X: 0.5, Y: 3.5}) }) {
			t.Errorf("%s still draws the line's old end", format)
		}
	}
}

func TestMendRefuses(t *testing.T) {
	p, _ := formats.Decode(handDrawn)
	for want, change := range map[string]model.Change{
		"must have 1 to": {},
		"has no":         {Clues: []model.Swap{{Old: drawtest.Clue(model.Killer, "21 22", 9)}}},
		"cannot take":    {Clues: []model.Swap{{New: drawtest.Clue(model.Given, "99", 1)}}},
		"no mark":        {Numbers: []model.Renumbering{{Figures: []int{-1, 99}, Old: 1, New: 2}}},
		"has 1 digits":   {Solution: [][]int{{1}}},
		"in the editor":  {Clues: []model.Swap{{New: drawtest.Clue(model.SlowThermometer, "14 24", 0)}}},
	} {
		if _, err := formats.Mend(p, change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestMendRenumbersAScriptsMark(t *testing.T) {
	const script = "for c in marks(\"cage\"):\n    require(sum(digits(c.cells)) == c.number + 1, c)\n"
	p, err := formats.Decoder{Script: script}.Decode(t.Context(), handDrawn)
	if err != nil {
		t.Fatal(err)
	}
	mark := p.Scripts[0].Marks[p.Scripts[0].Taken[0]]
	m, err := formats.Mend(p, model.Change{Numbers: []model.Renumbering{{Cells: mark.Cells, Figures: mark.Figures, Old: 6, New: 5}}})
	if err != nil {
		t.Fatal(err)
	}
	if s := m.Puzzle.Scripts[0]; s.Marks[s.Taken[0]].Number != 5 {
		t.Errorf("the mark is %+v", s.Marks[s.Taken[0]])
	}
}
