package draw

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// drawn lists the figures of each clue of a puzzle.
func drawn(p *model.Puzzle) [][]model.Figure {
	painter, figures := For(p), make([][]model.Figure, len(p.Clues))
	for i, c := range p.Clues {
		figures[i] = painter.Clue(c)
	}
	return figures
}

func colors(clues ...model.Clue) (words []string) {
	painter := For(drawtest.Puzzle(clues...))
	for _, c := range clues {
		words = append(words, painter.Color(c))
	}
	return words
}

func TestEveryKindHasALookAndAPlaceInTheGallery(t *testing.T) {
	for _, kind := range model.Kinds() {
		if _, listed := looks[kind]; !listed {
			t.Errorf("%s has no look", kind)
		}
		if !slices.ContainsFunc(drawtest.Gallery(), func(p *model.Puzzle) bool { return p.Has(kind) }) {
			t.Errorf("%s is not in the gallery", kind)
		}
	}
}

func TestEveryClueWithAPlaceIsShown(t *testing.T) {
	for _, p := range drawtest.Gallery() {
		for i, figures := range drawn(p) {
			c := p.Clues[i]
			shown := slices.ContainsFunc(figures, func(f model.Figure) bool { return !f.Hidden })
			if !shown && c.Kind != model.Given && c.Kind.Shape() != model.ShapeGlobal {
				t.Errorf("%s is not shown", c)
			}
		}
	}
}

func TestMalformedCluesAreDrawnWithoutNaN(t *testing.T) {
	for _, kind := range model.Kinds() {
		for _, list := range []string{"", "11", "11 11", "11 99", "11 12 11"} {
			cells := drawtest.Cells(list)
			p := drawtest.Puzzle(model.Clue{Kind: kind, Cells: cells}, model.Clue{Kind: kind, Bulb: cells}, model.Clue{Kind: kind, Bulb: cells, Cells: cells},
				model.Clue{Kind: kind, Groups: [][]model.Cell{nil, cells}, Value: -1, Heading: "NNE"})
			if figures := drawn(p); !reflect.DeepEqual(figures, drawn(p)) {
				t.Errorf("%s on %q gives %v", kind, list, figures)
			}
		}
	}
}

func TestColors(t *testing.T) {
	line := func(kind model.Kind, value int) model.Clue { return drawtest.Clue(kind, "11 12", value) }
	region := func(cells string) model.Clue { return drawtest.Clue(model.ExtraRegion, cells, 0) }
	locator := func(cell string, value int) model.Clue { return drawtest.Clue(model.ColumnLocator, cell, value) }
	for name, test := range map[string]struct {
		clues []model.Clue
		want  string
	}{
		"usual":              {[]model.Clue{line(model.Renban, 0), line(model.Whisper, 5), line(model.Whisper, 4), line(model.XV, 5)}, "[purple green orange ]"},
		"first come":         {[]model.Clue{line(model.Palindrome, 0), line(model.Sequence, 0), line(model.Parity, 0)}, "[grey orange red]"},
		"regions apart":      {[]model.Clue{region("11 12"), region("33 34")}, "[grey grey]"},
		"regions that touch": {[]model.Clue{region("11 12"), region("22 23")}, "[grey yellow]"},
		"grey is taken":      {[]model.Clue{drawtest.Clue(model.Maximum, "99", 0), region("11 12")}, "[ yellow]"},
		"arrows":             {[]model.Clue{line(model.ProductArrow, 0), line(model.AverageArrow, 0), line(model.Arrow, 0)}, "[red blue grey]"},
		"locators":           {[]model.Clue{locator("11", 1), locator("15", 5), locator("21", 1)}, "[orange grey orange]"},
	} {
		if got := fmt.Sprint(colors(test.clues...)); got != test.want {
			t.Errorf("%s: %s, want %s", name, got, test.want)
		}
	}
}

func TestColorsOfTheDrawingComeFirst(t *testing.T) {
	shown := drawtest.Clue(model.Renban, "11 12", 0)
	shown.Marks = []int{0}
	p := drawtest.Puzzle(drawtest.Clue(model.Whisper, "21 22", 5), drawtest.Clue(model.Renban, "31 32", 0), shown)
	p.Drawing = []model.Figure{stroke(model.Color{G: 160, A: 128}, 0.1, centers(shown.Cells)...)}
	for i, want := range []string{"red", "green", "green"} {
		if got := For(p).Color(p.Clues[i]); got != want {
			t.Errorf("%s is %s, want %s", p.Clues[i], got, want)
		}
	}
}

func TestTwoRulesNeverShareALine(t *testing.T) {
	var clues []model.Clue
	for _, c := range drawtest.Gallery()[0].Clues {
		if looks[c.Kind].family == lines {
			clues = append(clues, c)
		}
	}
	words := colors(clues...)
	if len(slices.Compact(slices.Sorted(slices.Values(words)))) != len(clues) || !slices.Contains(words, "dashed red") {
		t.Errorf("%d rules have the colours %q", len(clues), words)
	}
}

func TestTexts(t *testing.T) {
	for want, c := range map[string]model.Clue{
		"":        drawtest.Clue(model.Ratio, "11 12", 2),
		"2":       drawtest.Clue(model.Difference, "11 12", 2),
		"XIV":     drawtest.Clue(model.XV, "11 12", 14),
		"<":       drawtest.Clue(model.Inequality, "12 11", 0),
		"1\n2 12": {Kind: model.Quadruple, Cells: drawtest.Cells("11 12 21 22"), Digits: []int{1, 2, 12}},
		"1 6":     {Kind: model.Candidates, Cells: drawtest.Cells("11"), Digits: []int{6, 1}},
		"0":       {Kind: model.Sandwich, At: model.Cell{Row: -1}, Heading: model.South},
		"SW":      {Kind: model.Compass, Cells: drawtest.Cells("11"), Heading: model.SouthWest},
	} {
		if got := drawn(&model.Puzzle{Grid: model.NewGrid(16), Clues: []model.Clue{c}})[0][0].Text; got != want {
			t.Errorf("%s shows %q, want %q", c, got, want)
		}
	}
}

func TestLinesStopShortOnlyWhereJoiningWouldChangeTheRule(t *testing.T) {
	for kind, want := range map[model.Kind]float64{model.Renban: 1.2, model.Whisper: 1.5} {
		points := drawn(drawtest.Puzzle(drawtest.Clue(kind, "11 12", 5), drawtest.Clue(kind, "12 13", 5)))[0][0].Points
		if points[0].X != 0.5 || points[1].X != want {
			t.Errorf("the first %s runs through %v", kind, points)
		}
	}
}

func TestCluesInOnePlaceAreAllVisible(t *testing.T) {
	above := model.Cell{Row: -1, Column: 4}
	places := map[model.Point]bool{}
	for _, figures := range drawn(drawtest.Puzzle(
		model.Clue{Kind: model.Sandwich, At: above, Heading: model.South}, model.Clue{Kind: model.XSum, At: above, Heading: model.South},
		model.Clue{Kind: model.LittleKiller, At: above, Heading: model.SouthEast}, model.Clue{Kind: model.LittleKiller, At: above, Heading: model.SouthWest},
	)) {
		places[figures[len(figures)-1].Center] = true
	}
	if len(places) != 4 {
		t.Errorf("four outside clues stand at %v", places)
	}

	bulb := drawn(drawtest.Puzzle(drawtest.Clue(model.Odd, "11", 0), drawtest.Clue(model.Thermometer, "11 12", 0)))
	if bulb[0][0].Fill == bulb[1][0].Fill || bulb[0][0].Layer == bulb[1][0].Layer {
		t.Errorf("an odd cell is hidden in its bulb: %v", bulb)
	}
	stacked := drawn(drawtest.Puzzle(drawtest.Clue(model.Renban, "11 12 13", 0), drawtest.Clue(model.Whisper, "13 12", 5)))
	if stacked[1][0].Thickness >= stacked[0][0].Thickness {
		t.Errorf("one line covers the other: %v", stacked)
	}
}

func TestQuadrupleIsACircleOnlyWhereItsCellsMeet(t *testing.T) {
	for cells, want := range map[string]model.Form{"11 12 21 22": model.FormShape, "11 21": model.FormShape, "11 12 22": model.FormCage, "11 12 13 22": model.FormCage} {
		f := drawn(drawtest.Puzzle(model.Clue{Kind: model.Quadruple, Cells: drawtest.Cells(cells), Digits: []int{1, 2}}))[0][0]
		if f.Form != want || f.Text != "1 2" || f.Stroke != black {
			t.Errorf("on %s it is %+v", cells, f)
		}
	}
}

func TestTernaryAndItsKillerAreOneCage(t *testing.T) {
	figures := drawn(drawtest.Puzzle(drawtest.Clue(model.Killer, "11 12", 9), drawtest.Clue(model.Ternary, "11 12", 0)))
	if !reflect.DeepEqual(figures[0], figures[1]) || figures[0][0].Text != "9" {
		t.Errorf("the cages are %v", figures)
	}
}

func TestSignsBetweenRisingCagesPointAtTheSmaller(t *testing.T) {
	c := model.Clue{Kind: model.RisingSums, Groups: [][]model.Cell{drawtest.Cells("13 14"), drawtest.Cells("11 12"), drawtest.Cells("22 32")}}
	want := drawn(drawtest.Puzzle(drawtest.Clue(model.Inequality, "12 13", 0), drawtest.Clue(model.Inequality, "22 12", 0)))
	figures := drawn(drawtest.Puzzle(c))[0]
	if !reflect.DeepEqual(figures[3:], slices.Concat(want...)) {
		t.Errorf("the signs are %v", figures[3:])
	}
	var headings []model.Heading
	for _, m := range marks.Of(model.NewGrid(9), c, figures)[3:] {
		headings = append(headings, m.Heading)
	}
	if !slices.Equal(headings, []model.Heading{model.East, model.North}) {
		t.Errorf("their marks point %v", headings)
	}
}
