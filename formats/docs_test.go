package formats_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

var update = flag.Bool("update", false, "rewrites the tables in docs/formats.md")

const manual = "../docs/formats.md"

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func header(first string) string {
	return row(first, "f-puzzles", "SudokuMaker", "SudokuPad") + "|---|---|---|---|\n"
}

// clueTable says where each format puts the usual clue of each kind.
func clueTable(t *testing.T) string {
	var samples []model.Clue
	for _, p := range drawtest.Gallery() {
		samples = append(samples, p.Clues...)
	}
	table := header("Kind")
	for _, kind := range model.Kinds() {
		p := drawtest.Puzzle(samples[slices.IndexFunc(samples, func(c model.Clue) bool { return c.Kind == kind })])
		if kind == model.NegativeXV {
			p.Clues = []model.Clue{{Kind: kind, Value: 5}, {Kind: kind, Value: 10}}
		}
		table += row("`"+string(kind)+"`", inFPuzzles(t, p), inSudokuMaker(t, p), inSudokuPad(t, p))
	}
	return table
}

func inFPuzzles(t *testing.T, p *model.Puzzle) string {
	e, place := encode(t, p, formats.FPuzzles), "in the cell"
	if len(e.Lost) > 0 {
		return unstated(p)
	}
	for key := range gjson.Parse(e.Document).ForEach {
		if !slices.Contains(strings.Fields("size grid line rectangle circle text cage"), key.Str) {
			place = "`" + key.Str + "`"
		}
	}
	if strings.Contains(e.Document, "fromConstraint") {
		place += " and twin"
	}
	return place
}

func inSudokuMaker(t *testing.T, p *model.Puzzle) string {
	e := encode(t, p, formats.SudokuMaker)
	if len(e.Lost) > 0 {
		return unstated(p)
	}
	if number := gjson.Get(e.Document, "puzzle.constraints.#(type>1).type"); number.Exists() {
		return "type " + number.Raw
	}
	return "in the cell"
}

func inSudokuPad(t *testing.T, p *model.Puzzle) string {
	switch kind := p.Clues[0].Kind; {
	case kind == model.Given:
		return "in the cell"
	case gjson.Get(encode(t, p, formats.SudokuPad).Document, "metadata."+strings.ReplaceAll(string(kind), "-", "")).Bool():
		return "flag"
	}
	return unstated(p)
}

func unstated(p *model.Puzzle) string {
	if len(formats.Picture(p)) > 0 {
		return "drawn"
	}
	return "unseen"
}

func figure(f model.Figure) func(*model.Puzzle) {
	f.Layer, f.Stroke, f.Thickness = cmp.Or(f.Layer, model.LayerLines), model.Color{R: 200, A: 255}, 0.0625
	return func(p *model.Puzzle) { p.Drawing = []model.Figure{f} }
}

// featureTable says what comes back from each format, and fails on a loss that is not reported.
func featureTable(t *testing.T) string {
	cells, points := drawtest.Cells("11 12"), []model.Point{{X: 0.25, Y: 0.25}, {X: 2, Y: 1.25}}
	table := header("Feature")
	for _, feature := range []struct {
		name string
		add  func(*model.Puzzle)
	}{
		{"Title, author, rules text, closing message", func(p *model.Puzzle) {
			p.Title, p.Author, p.Rules, p.Success = "A", "B", "Normal sudoku rules apply.", "C"
		}},
		{"Solution", func(p *model.Puzzle) { p.Stored = slices.Repeat([]string{"1"}, 81) }},
		{"Fog and its triggers", func(p *model.Puzzle) {
			p.Fog = &model.Fog{Lit: cells, Triggers: []model.FogTrigger{{Solved: cells, Lights: cells}}}
		}},
		{"Pencil marks", func(p *model.Puzzle) { p.Pencil = []model.Pencil{{Center: []string{"1"}, Corner: []string{"2"}}} }},
		{"Digits entered but not given", func(p *model.Puzzle) { p.Pencil = []model.Pencil{{Entry: "1"}} }},
		{"Irregular regions, or none", func(p *model.Puzzle) { p.Regions = [][]model.Cell{cells} }},
		{"Digits above 9", func(p *model.Puzzle) { p.Grid = model.NewGrid(16) }},
		{"Digits from 0", func(p *model.Puzzle) { p.Low, p.High = 0, 8 }},
		{"Grids that are not square", func(p *model.Puzzle) { p.Rows, p.Regions = 6, p.Regions[:6] }},
		{"Repeats in rows and columns", func(p *model.Puzzle) { p.FreeLines = true }},
		{"Lines that miss the centres of cells", figure(model.Figure{Form: model.FormLine, Points: points})},
		{"Dashed lines", figure(model.Figure{Form: model.FormLine, Points: points, Dash: []float64{0.125, 0.125}})},
		{"Curves", figure(model.Figure{Form: model.FormLine, Path: "M40 40C90 200 150 10 200 170"})},
		{"Shapes far outside the grid", figure(model.Figure{Form: model.FormShape, Center: model.Point{X: -3}, Width: 1, Height: 1})},
		{"Background picture", figure(model.Figure{Form: model.FormPicture, Layer: model.LayerBackground, Text: "https://example.org/a.png", Fill: model.Color{A: 51}})},
	} {
		p := drawtest.Puzzle()
		feature.add(p)
		line := []string{feature.name}
		for _, to := range []formats.Format{formats.FPuzzles, formats.SudokuMaker, formats.SudokuPad} {
			e := encode(t, p, to)
			back := decode(t, e.Link)
			back.Unread = nil
			same := differences(essence(back), essence(p)) == "" && fmt.Sprint(back.Pencil) == fmt.Sprint(p.Pencil) && len(back.Drawing) == len(p.Drawing)
			if !same && len(e.Lost) == 0 {
				t.Errorf("%s: changed by %s, and not reported", feature.name, to)
			}
			line = append(line, map[bool]string{true: "yes", false: "reported lost"}[len(e.Lost) == 0])
		}
		table += row(line...)
	}
	return table
}

func TestTheManualsTablesAreCurrent(t *testing.T) {
	old, err := os.ReadFile(manual)
	if err != nil {
		t.Fatal(err)
	}
	text := string(old)
	for first, table := range map[string]string{"Kind": clueTable(t), "Feature": featureTable(t)} {
		pattern := regexp.MustCompile(`(?m)^\| ` + first + ` \| f-puzzles .*\n(\|.*\n)*`)
		if !pattern.MatchString(text) {
			t.Fatalf("%s has no table headed %s", manual, first)
		}
		text = pattern.ReplaceAllLiteralString(text, table)
	}
	if *update {
		err = os.WriteFile(manual, []byte(text), 0o644)
	} else if text != string(old) {
		t.Errorf("%s is out of date: run go test ./formats -run Manual -update", manual)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheManualsExamplesAreFullyRead(t *testing.T) {
	text, err := os.ReadFile(manual)
	examples := regexp.MustCompile("(?s)```json\n(.*?)```").FindAllSubmatch(text, -1)
	if err != nil || len(examples) == 0 {
		t.Fatalf("no examples (%v)", err)
	}
	for _, example := range examples {
		if p := decode(t, string(example[1])); len(p.Clues) == 0 || len(p.Unread)+len(p.Notices) > 0 {
			t.Errorf("clues %v, unread %v, notices %v in %s", p.Clues, p.Unread, p.Notices, example[1])
		}
	}
}
