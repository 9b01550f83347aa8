package sudokupad

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// board is an empty 4x4 document with some more members.
func board(members string) string { return sized(4, members) }

func sized(side int, members string) string {
	row := "[{}" + strings.Repeat(",{}", side-1) + "]"
	return `{"cells":[` + row + strings.Repeat(","+row, side-1) + "]," + members + "}"
}

func decode(t testing.TB, document string) *model.Puzzle {
	t.Helper()
	p, err := Decode(document)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func figure(t *testing.T, members string) model.Figure {
	t.Helper()
	p := decode(t, board(members))
	if len(p.Drawing) != 1 || len(p.Unread) > 0 {
		t.Fatalf("%s gives the figures %+v and leaves %v unread", members, p.Drawing, p.Unread)
	}
	return p.Drawing[0]
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestCells(t *testing.T) {
	p := decode(t, `{"cells":[[{"value":3,"centremarks":[1,2]},{"value":"12"},{"value":[1]}],[{"pencilMarks":[" "]},{"pencilMarks":["4"]}]]}`)
	equal(t, "size", [2]int{p.Rows, p.Columns}, [2]int{2, 3})
	equal(t, "givens", p.Clues, []model.Clue{drawtest.Clue(model.Given, "11", 3), drawtest.Clue(model.Given, "12", 12), drawtest.Clue(model.Given, "13", 1)})
	equal(t, "pencil marks", p.Pencil, []model.Pencil{{Center: []string{"1", "2"}}, {Cell: model.Cell{Row: 1, Column: 1}, Corner: []string{"4"}}})
}

func TestRegionsAreNeverAssumed(t *testing.T) {
	equal(t, "none", decode(t, board(`"regions":[[{}]]`)).Regions, nil)
	equal(t, "one", decode(t, board(`"regions":[[[1,0],[0,2],[1,0],{}]]`)).Regions, [][]model.Cell{drawtest.Cells("13 21")})
}

func TestPairsAreRowThenColumn(t *testing.T) {
	equal(t, "line", figure(t, `"lines":[{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#000"}]`).Points, []model.Point{{X: 0.5, Y: 0.5}, {X: 2.5, Y: 0.5}})
	equal(t, "shape", figure(t, `"overlays":[{"center":["1",2.5],"text":"X"}]`).Center, model.Point{X: 2.5, Y: 1})
	equal(t, "cage", figure(t, `"cages":[{"cells":[[0,3]]}]`).Cells, drawtest.Cells("14"))
}

func TestShapesHaveTheOpacityThatTheAppGives(t *testing.T) {
	for members, want := range map[string][2]string{
		`"backgroundColor":"#FF0000"`:                         {"#FF000080", "#00000000"},
		`"backgroundColor":"#cfcfcf","borderColor":"#000"`:    {"#CFCFCF80", "#00000080"},
		`"backgroundColor":"#CFCFCF","borderColor":"#CFCFCF"`: {"#CFCFCF", "#00000000"},
		`"backgroundColor":"#f00f"`:                           {"#FF0000", "#00000000"},
		`"backgroundColor":"#FFFFFF","opacity":0.2`:           {"#FFFFFF33", "#00000000"},
		`"backgroundColor":"none","borderColor":"#00f"`:       {"#00000000", "#0000FF"},
		`"borderColor":"#00f"`:                                {"#00000000", "#0000FF"},
	} {
		f := figure(t, `"underlays":[{"center":[1,1],"width":1,"height":1,`+members+`}]`)
		equal(t, members, [2]string{csscolor.Hex(f.Fill), csscolor.Hex(f.Stroke)}, want)
	}
	old := figure(t, `"id":"sxsm_1","underlays":[{"center":[1,1],"width":1,"height":1,"backgroundColor":"#f00f"}]`)
	equal(t, "from an early SudokuMaker", old.Fill.A, 128)
}

func TestWhiteTextShowsByItsOutline(t *testing.T) {
	f := figure(t, `"overlays":[{"center":[1,1],"text":7,"color":"#fff","textStroke":"#f00"}]`)
	equal(t, "text", f.Text, "7")
	equal(t, "colour", csscolor.Hex(f.TextColor), "#FF0000")
}

func TestCages(t *testing.T) {
	for _, label := range []string{`"value":12`, `"value":"12"`, `"value":" 12 "`, `"cageValue":"r1c1=12"`, `"cageValue":"r1c1: 12"`} {
		equal(t, label, figure(t, `"cages":[{"cells":[[0,0]],`+label+`}]`).Text, "12")
	}
	for members, hidden := range map[string]bool{
		`"unique":true`: false, `"hidden":1`: false, `"style":"","value":3`: false,
		`"hidden":true,"value":3`: true, `"style":"hidden"`: true, `"type":"rowcol"`: true,
	} {
		equal(t, members, figure(t, `"cages":[{"cells":[[0,0]],`+members+`}]`).Hidden, hidden)
	}
}

func TestMetadata(t *testing.T) {
	p := decode(t, board(`"cages":[{"value":0},{"value":"title: Old"},{"value":"author: Ann: B"},{"cells":[],"value":"rules: One &amp; <b>two</b>."},
		{"value":"rules: r1c1<r1c2.\\nEnd."},{"value":"solution: 1234341221434321"}],"metaData":{"title":"Older"},"metadata":{"title":"New","msgcorrect":"Yes"}`))
	equal(t, "texts", []string{p.Title, p.Author, p.Rules, p.Success}, []string{"New", "Ann: B", "One & two.\nr1c1<r1c2.\nEnd.", "Yes"})
	equal(t, "figures", p.Drawing, nil)
	equal(t, "first row", p.StoredDigits()[0], []int{1, 2, 3, 4})
	equal(t, "rules as a list", decode(t, board(`"metadata":{"rules":["a","b"]}`)).Rules, "a\nb")
}

func TestSolution(t *testing.T) {
	for stored, want := range map[string]string{
		`12345678912345678`: "1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8", `" 12\n"`: "1 2", `[10,null,"2"]`: "10 ? 2", `"...."`: "", `[]`: "",
	} {
		equal(t, stored, strings.Join(decode(t, board(`"metadata":{"solution":`+stored+`}`)).Stored, " "), want)
	}
}

func TestFlags(t *testing.T) {
	p := decode(t, board(`"global":["antiknight","nonconsecutive"],"cages":[{"value":"antiking: true"}],"metadata":{"antiknight":true,"norowcol":true}`))
	equal(t, "clues", p.Clues, []model.Clue{{Kind: model.AntiKing}, {Kind: model.AntiKnight}, {Kind: model.NegativeDifference, Value: 1}})
	equal(t, "free lines", p.FreeLines, true)
	equal(t, "switched off", decode(t, board(`"metadata":{"antiknight":false}`)).Clues, nil)
}

func TestFog(t *testing.T) {
	for members, want := range map[string]*model.Fog{
		`"id":"clear"`:          nil,
		`"foglight":[]`:         {},
		`"foglight":[[],[0,1]]`: {Lit: drawtest.Cells("12")},
		`"cages":[{"cells":[[1,1]],"value":"FOGLIGHT"}]`:                                  {Lit: drawtest.Cells("22")},
		`"cages":[{"value":"foglight: r1c1, r3c4-r9c9"}]`:                                 {Lit: drawtest.Cells("11 34 44")},
		`"cages":[{"cells":[[2,2]]}],"overlays":[{"center":[2.2,2.2],"text":"FOGLIGHT"}]`: {Lit: drawtest.Cells("33")},
		`"triggereffect":[{"trigger":{"type":"cellvalue","cell":"r1c1r1c2"},"effect":{"type":"foglight","cells":"r4c4"}}]`: {
			Triggers: []model.FogTrigger{{Solved: drawtest.Cells("11 12"), Lights: drawtest.Cells("44")}},
		},
	} {
		p := decode(t, board(members))
		equal(t, members, p.Fog, want)
		equal(t, "figures left by "+members, len(p.Drawing), 0)
	}
}

// unreadable holds members that could show a solver something or change the
// rules, each with a word of the entry that must list it.
var unreadable = map[string]string{
	`"thermos":[[1]]`:                                  "thermos",
	`"norowcol":true`:                                  "norowcol",
	`"global":["antiratio"]`:                           "antiratio",
	`"metadata":{"nonconsecutive":true}`:               "nonconsecutive",
	`"metadata":{"ruleset":"Knights."}`:                "ruleset",
	`"metadata":{"rules":"One.","Rules":"Two."}`:       "second rules text",
	`"metadata":{"grids":[{"top":0}]}`:                 "grids",
	`"cages":[{"value":"antiknight: false"}]`:          "antiknight",
	`"cages":[{"value":"norowcol: true"}]`:             "norowcol",
	`"cages":[{"cells":[[0,0]],"style":"wavy"}]`:       "wavy",
	`"cages":[{"cells":[[0,0],["a",1]]}]`:              "position",
	`"triggereffect":[{"effect":{"type":"showclue"}}]`: "showclue",

	`"overlays":[{"center":[1,1],"text":"5","style":"display:none"}]`:                    "style",
	`"overlays":[{"center":[1,1],"text":"5","transform":"scale(2)"}]`:                    "transform",
	`"overlays":[{"center":[1,1],"text":"5","target":"nowhere"}]`:                        "nowhere",
	`"overlays":[{"center":[null,1],"text":"5"}]`:                                        "position",
	`"underlays":[{"center":[1,1],"width":1,"height":1,"rx":32}]`:                        "rx",
	`"underlays":[{"center":[1,1],"width":1,"height":1,"backgroundColor":"var(--red)"}]`: "var",
	`"lines":[{"wayPoints":[[0,0],[1,1]],"color":"color-mix(in srgb, red, blue)"}]`:      "color-mix",
	`"lines":[{"wayPoints":[[0,0],[1,1]],"color":"red","marker-end":"url(#arrow_0)"}]`:   "marker-end",
	`"lines":[{"d":"M0 0L9 9","color":"red","transform":"rotate(9)"}]`:                   "transform",
}

func TestNothingThatMayMatterIsDroppedSilently(t *testing.T) {
	documents := map[string]string{
		`{"cells":[[{"value":"q"}]]}`: `"q"`, `{"cells":[[{"value":" "}]]}`: "blank given", `{"cells":[[{"shade":"red"}]]}`: "shade",
	}
	for members, word := range unreadable {
		documents[board(members)] = word
	}
	for document, word := range documents {
		if unread := decode(t, document).Unread; len(unread) != 1 || !strings.Contains(unread[0].Text, word) {
			t.Errorf("%s leaves %v unread, want one entry about %s", document, unread, word)
		}
	}
}

func TestNotesAndPolishAreNotListed(t *testing.T) {
	document := board(`"cellSize":50,"editor":"mine","extras":[{}],"settings":{"nogrid":1},"videos":[{"id":"x"}],"metadata":{"source":"me","msgincorrect":"No"},
		"lines":[{"wayPoints":[[0,0],[1,1]],"color":"red","stroke-linecap":"butt","data-note":"x","spare":0}]`)
	equal(t, "unread", decode(t, document).Unread, nil)
	equal(t, "leftovers", Leftovers(document), []string{"the links to videos", `the SudokuPad setting "msgincorrect"`})
}

func TestBackgroundPictureReachesTheDrawing(t *testing.T) {
	f := figure(t, `"metadata":{"bgimage":"art.png"}`)
	equal(t, "figure", [2]string{string(f.Form), f.Text}, [2]string{"picture", "art.png"})
}

func TestLimits(t *testing.T) {
	for name, document := range map[string]string{
		"side":       sized(model.MaxSide+1, `"id":""`),
		"figures":    board(`"lines":[{}` + strings.Repeat(",{}", model.MaxItems) + "]"),
		"coordinate": board(`"overlays":[{"center":[1e300,0]}]`),
		"length":     board(`"overlays":[{"center":[0,0],"width":"Infinity"}]`),
		"nesting":    board(`"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100)),
		"fog":        sized(100, `"cages":[{"value":"foglight: `+strings.Repeat("r1c1-r100c100", 100)+`"}]`),
	} {
		if _, err := Decode(document); !errors.Is(err, limits.ErrTooLarge) {
			t.Errorf("%s: error %v", name, err)
		}
	}
	if _, err := Decode(`{"cells":[[]]}`); err == nil || !strings.Contains(err.Error(), "cells") {
		t.Errorf("no cells: error %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for members := range unreadable {
		f.Add(board(members))
	}
	for _, p := range drawtest.Gallery() {
		p.Clues = slices.Clone(p.Clues[:3])
		f.Add(encode(f, p))
	}
	f.Add(crowded)
	f.Fuzz(func(t *testing.T, document string) {
		p, err := Decode(document)
		if err != nil {
			return
		}
		back := decode(t, encode(t, p))
		back.Source, p.Source = model.Source{}, model.Source{}
		equal(t, "written back", back, p)
		if redrawn, _, err := Encode(p); err == nil {
			missing, extra := drawtest.Differences(p.Clues, decode(t, redrawn).Clues)
			equal(t, "clues changed by redrawing", len(missing)+len(extra), 0)
		}
	})
}

// BenchmarkSize shows that time grows in step with the drawing.
func BenchmarkSize(b *testing.B) {
	for _, side := range []int{9, 30, 95} {
		p := &model.Puzzle{Grid: model.Grid{Rows: side, Columns: side, Low: 1, High: 9}}
		for i, c := range p.Cells() {
			kind := []model.Kind{model.Killer, model.Renban, model.Difference, model.Thermometer}[i%4]
			p.Clues = append(p.Clues, model.Clue{Kind: kind, Cells: []model.Cell{c, c.Step(model.East, 1)}, Value: 3})
		}
		document := encode(b, p)
		back := decode(b, document)
		for _, step := range []struct {
			name string
			run  func()
		}{{"encode", func() { encode(b, p) }}, {"decode", func() { decode(b, document) }}, {"amend", func() { encode(b, back) }}} {
			b.Run(fmt.Sprintf("%s/%d clues", step.name, len(p.Clues)), func(b *testing.B) {
				for b.Loop() {
					step.run()
				}
			})
		}
	}
}
