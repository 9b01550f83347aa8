package sudokupad

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

func encode(t testing.TB, p *model.Puzzle) string {
	t.Helper()
	document, _, err := Encode(p)
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func sameClues(t *testing.T, want, got *model.Puzzle) {
	t.Helper()
	if missing, extra := drawtest.Differences(want.Clues, got.Clues); len(missing)+len(extra) > 0 || len(want.Clues) != len(got.Clues) {
		t.Errorf("%d clues became %d: missing %v, extra %v", len(want.Clues), len(got.Clues), missing, extra)
	}
}

// crowded has a little of everything, and keys that the model has no place for.
var crowded = board(`"id":"mine","cellSize":50,"note":"kept","regions":[[[0,0],[0,1],[1,0],[1,1]]],"foglight":[[0,0]],` +
	`"cages":[{"value":"title: Old"},{"cells":[[0,0],[0,1]],"value":3,"sum":3}],` +
	`"lines":[{"wayPoints":[[0.5,0.5],[0.5,2.5]],"color":"#abc","thickness":9,"stroke-linecap":"butt"},{"d":"M0 0L64 64","color":"red","thickness":3}],` +
	`"arrows":[{"wayPoints":[[1.5,0.5],[2.5,0.5]],"color":"#000","thickness":2,"headLength":0.3,"headAngle":60}],` +
	`"overlays":[{"center":[1,1],"width":0.3,"height":0.3,"text":"NaN","rounded":true}],"metadata":{"msgincorrect":"No","bgimage":"a.png"}`)

func TestEveryClueComesBack(t *testing.T) {
	for _, p := range drawtest.Gallery() {
		document := encode(t, p)
		back := decode(t, document)
		sameClues(t, p, back)
		equal(t, "grid", back.Grid, p.Grid)
		equal(t, "by convention", back.ByConvention, false)
		shown := map[int]bool{}
		for _, c := range back.Clues {
			for _, i := range c.Marks {
				shown[i] = true
			}
		}
		equal(t, "figures that belong to a clue", len(shown), len(back.Drawing))
		equal(t, "written again", encode(t, back), document)
	}
}

func TestSourceIsKept(t *testing.T) {
	equal(t, "unedited", encode(t, decode(t, crowded)), crowded)

	p := decode(t, crowded)
	p.Title, p.Stored = "New", strings.Split("1234341221434321", "")
	p.Clues = append(p.Clues, drawtest.Clue(model.Given, "44", 1), drawtest.Clue(model.Odd, "33", 0))
	p.Drawing = slices.DeleteFunc(p.Drawing, func(f model.Figure) bool { return f.Path != "" })
	edited := encode(t, p)
	for path, want := range map[string]string{
		"id": "mine", "note": "kept", "metadata.title": "New", "metadata.msgincorrect": "No", "metadata.bgimage": "a.png",
		"metadata.solution": "1234341221434321", "cells.3.3.value": "1", "foglight": "[[0,0]]", "cages.#": "1", "cages.0.sum": "3",
		"lines.#": "1", "lines.0.stroke-linecap": "butt", "arrows.0.headAngle": "60", "underlays.#": "1",
	} {
		equal(t, path, gjson.Get(edited, path).String(), want)
	}
	sameClues(t, p, decode(t, edited))
}

func TestForeignDrawingLooksTheSame(t *testing.T) {
	p := decode(t, crowded)
	p.Source = model.Source{}
	back := decode(t, encode(t, p))
	equal(t, "figures", len(back.Drawing), len(p.Drawing))
	for i, f := range back.Drawing {
		equal(t, "figure", f, p.Drawing[i])
	}
}

func TestThinLinesStayThin(t *testing.T) {
	for thickness, want := range map[float64]string{0: `[]`, pixel: `["#000000",0.99]`} {
		p := drawtest.Puzzle()
		p.Drawing = []model.Figure{{Form: model.FormLine, Points: make([]model.Point, 2), Stroke: ink, Thickness: thickness}}
		equal(t, "line", gjson.Get(encode(t, p), "lines.0.[color,thickness]").Raw, want)
	}
}

func TestMarginAndDigitsComeBack(t *testing.T) {
	p := &model.Puzzle{
		Grid: model.NewGrid(4), Margin: model.Margin{Top: 1, Left: 2}, Stored: strings.Split("0123230110323210", ""),
		Clues: []model.Clue{drawtest.Clue(model.Given, "11", 0), drawtest.Clue(model.Thermometer, "11 12 13", 0)},
		Fog:   &model.Fog{Lit: drawtest.Cells("11"), Triggers: []model.FogTrigger{{Solved: drawtest.Cells("12"), Lights: drawtest.Cells("44")}}},
	}
	p.Low, p.High = 0, 3
	document := encode(t, p)
	for path, want := range map[string]string{
		"cells.1.2.value": "0", "lines.0.wayPoints": "[[1.5,2.5],[1.5,3.5],[1.5,4.5]]", "triggereffect.0.effect.cells": "r5c6",
		"metadata.solution": "........0123..2301..1032..3210",
	} {
		equal(t, path, gjson.Get(document, path).String(), want)
	}
	back := decode(t, document)
	sameClues(t, p, back)
	equal(t, "grid", back.Grid, p.Grid)
	equal(t, "fog", back.Fog, p.Fog)
	equal(t, "solution", back.StoredDigits(), p.StoredDigits())
}

func TestNothingIsInvented(t *testing.T) {
	metadata := gjson.Get(encode(t, drawtest.Puzzle(drawtest.Clue(model.Given, "11", 1))), "metadata|@keys")
	equal(t, "metadata", metadata.Raw, `["gridlint"]`)
}

func TestDifferentPuzzlesHaveDifferentIDs(t *testing.T) {
	id := func(digit int) string {
		return gjson.Get(encode(t, drawtest.Puzzle(drawtest.Clue(model.Given, "11", digit))), "id").Str
	}
	if first, again, other := id(1), id(1), id(2); first != again || first == other {
		t.Errorf("the ids are %s, %s and %s", first, again, other)
	}
}

func TestDigitsAboveNineAreReportedAndKept(t *testing.T) {
	p := &model.Puzzle{Grid: model.NewGrid(16)}
	for i := range 256 {
		p.Stored = append(p.Stored, strconv.Itoa(i%16+1))
	}
	document, lost, _ := Encode(p)
	equal(t, "first row", gjson.Get(document, "metadata.solution").Str[:16], "123456789???????")
	equal(t, "losses", len(lost), 1)
	equal(t, "solution", decode(t, document).Stored, p.Stored)
}

func TestTheAppsCheckerIsToldOnlyWhatHolds(t *testing.T) {
	document := encode(t, drawtest.Puzzle(model.Clue{Kind: model.AntiKing}, drawtest.Clue(model.Killer, "11 22", 5), drawtest.Clue(model.SumCage, "33 44", 4)))
	equal(t, "flag", gjson.Get(document, "metadata.antiking").Raw, "true")
	equal(t, "cages", gjson.Get(document, "cages.#.unique").Raw, "[true,false]")
}

func TestGridWithoutRegionsIsFramedOnce(t *testing.T) {
	p := drawtest.Puzzle()
	p.Regions = nil
	for range 2 {
		document := encode(t, p)
		equal(t, "cages", gjson.Get(document, "cages.#.cells").Raw, "[[[0,0],[8,8]]]")
		equal(t, "lines", gjson.Get(document, "lines.#").Raw, "1")
		p = decode(t, document)
		p.Source = model.Source{}
	}
}

// The app draws what it takes for a kropki dot without looking at "textColor".
func TestNumberOnABlackDotIsWhite(t *testing.T) {
	equal(t, "colour", gjson.Get(encode(t, drawtest.Puzzle(drawtest.Clue(model.Ratio, "11 12", 3))), "overlays.0.color").Str, "#FFFFFF")
}

func TestWhatWasNotUnderstoodTravels(t *testing.T) {
	p := drawtest.Puzzle()
	p.Unread = []model.Unread{{Kind: model.PartKey, Text: "chaos"}}
	p.Notices = []model.Notice{{Code: model.MalformedClue, Message: "No such heading."}}
	p.Assumed = []model.Unread{{Kind: model.PartKey, Text: "every cell holds a digit"}}
	document, lost, _ := Encode(p)
	back := decode(t, document)
	equal(t, "losses", len(lost), 2)
	equal(t, "unread", back.Unread, p.Unread)
	equal(t, "assumed", back.Assumed, p.Assumed)
	equal(t, "notices", back.Notices, p.Notices)
}

func TestStoredCluesAreIgnoredOnceStale(t *testing.T) {
	p := drawtest.Puzzle(drawtest.Clue(model.Killer, "11 12", 12))
	p.Rules, p.Title = `A "killer".`, "Mine"
	document := encode(t, p)
	data := gjson.Get(document, "metadata.gridlint").Str
	for edit, stale := range map[[2]string]bool{
		{`"12"`, `"13"`}: true, {"killer", "thriller"}: true, {`"cages"`, `"lines":[{"d":"M0 0"}],"cages"`}: true,
		{`"v1.`, `"v2.`}: true, {data, data[:len(data)-9]}: true,
		{"Mine", "Yours"}: false, {`"12"`, `12`}: false, {`\"`, `'`}: false,
	} {
		back := decode(t, strings.ReplaceAll(document, edit[0], edit[1]))
		noticed := len(back.Notices) == 1 && back.Notices[0].Code == model.StaleClues
		if noticed != stale || back.Has(model.Killer) == stale || back.ByConvention != stale {
			t.Errorf("after %q: clues %v, notices %v", edit, back.Clues, back.Notices)
		}
	}
}

// Links that were published must open in every later release.
func TestVersionOneStillOpens(t *testing.T) {
	p := &model.Puzzle{Clues: []model.Clue{
		drawtest.Clue(model.Whisper, "11 12", 3), {Kind: model.Compass, Cells: drawtest.Cells("22"), Heading: model.East},
		{Kind: model.NegativeRatio, Value: 2, Strict: true},
	}}
	sameClues(t, p, decode(t, board(`"lines":[{"wayPoints":[[0.5,0.5],[0.5,1.5]],"color":"#FF6666","thickness":12}],`+
		`"overlays":[{"center":[1.26,1.26],"width":0.25,"height":0.25,"text":"E","fontSize":12}],"metadata":{"rules":"Mine.","gridlint":`+
		`"v1.Zjhq64Oqy1Bd.VI07DoMwEETvMvWmMKTaNsoF0kYUllnhFeYj20CBuHtkRSKhmmLmvdkRpg1sCF47D74TXFgkgd87eh1bMDavaZYIgpMQSoWXeRhQiQoN`+
		`YbVhEXBNGGzsy8I0B50CNw2zTekiqL6kF9vq2IHxxI-u_-lROpt1lVu0WSecbxUh5agug3Nc5GiOzwA"}`)))
}

func TestImpossibleSizesAreRefused(t *testing.T) {
	for _, p := range []*model.Puzzle{{}, {Grid: model.NewGrid(9), Margin: model.Margin{Top: -1}}, {Grid: model.NewGrid(9), Margin: model.Margin{Top: 200}}} {
		if _, _, err := Encode(p); err == nil {
			t.Errorf("%dx%d with the margin %v was written", p.Rows, p.Columns, p.Margin)
		}
	}
}
