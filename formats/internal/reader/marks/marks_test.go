package marks_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

var (
	black, white = csscolor.Black, csscolor.White
	grey, green  = csscolor.RGB(0xCFCFCF), csscolor.RGB(0x67F067)
)

// line takes x and y in turn.
func line(c model.Color, pixels float64, xy ...float64) model.Figure {
	f := model.Figure{Form: model.FormLine, Stroke: c, Thickness: pixels / 64}
	for p := range slices.Chunk(xy, 2) {
		f.Points = append(f.Points, model.Point{X: p[0], Y: p[1]})
	}
	return f
}

func arrow(xy ...float64) model.Figure {
	f := line(grey, 4, xy...)
	f.Form = model.FormArrow
	return f
}

func polygon(xy ...float64) model.Figure {
	f := line(black, 2, xy...)
	f.Fill = black
	return f
}

func box(x, y, width, height float64, fill model.Color) model.Figure {
	return model.Figure{Form: model.FormShape, Center: model.Point{X: x, Y: y}, Width: width, Height: height, Fill: fill}
}

func disc(x, y, size float64, fill model.Color) model.Figure {
	f := box(x, y, size, size, fill)
	f.Radius = size / 2
	return f
}

func ring(x, y, size float64) model.Figure {
	f := disc(x, y, size, white)
	f.Stroke = grey
	return f
}

func text(x, y float64, s string) model.Figure {
	f := box(x, y, 0.25, 0.25, model.Color{})
	f.Text, f.TextColor, f.FontSize = s, black, 0.25
	return f
}

func cage(cells, label string) model.Figure {
	return model.Figure{Form: model.FormCage, Cells: drawtest.Cells(cells), Stroke: black, Text: label, TextColor: black}
}

func with(f model.Figure, change func(*model.Figure)) model.Figure {
	change(&f)
	return f
}

func turned(f model.Figure, angle float64) model.Figure {
	f.Angle = angle
	return f
}

func short(cells []model.Cell) string {
	return strings.NewReplacer("R", "", "C", "", "[", "", "]", "").Replace(fmt.Sprint(cells))
}

// describe lists the marks that are no part of another.
func describe(found []*marks.Mark) string {
	var list []string
	for _, m := range found {
		if slices.ContainsFunc(found, func(whole *marks.Mark) bool { return slices.Contains(whole.Parts, m) }) {
			continue
		}
		places := []string{short(m.Cells)}
		if len(m.Paths) > 0 {
			places = nil
		}
		for _, path := range m.Paths {
			places = append(places, short(path))
		}
		words := m.String() + " " + strings.Join(places, ", ")
		if m.Shape == marks.Sign || m.Shape == marks.Slanted || m.Shape == marks.Outside {
			words += " " + string(m.Heading)
		}
		if m.Hint != "" {
			words += " " + string(m.Hint)
		}
		if m.Tangled {
			words += " tangled"
		}
		list = append(list, words)
	}
	return strings.Join(list, "; ")
}

func TestFind(t *testing.T) {
	type figures = []model.Figure
	for _, c := range []struct {
		name    string
		drawing figures
		want    string
	}{
		{"cells between way points", figures{line(green, 9, 0.5, 0.5, 3.5, 0.5, 5.5, 2.5)}, "green line 11 12 13 14 25 36"},
		{"ends pulled back", figures{line(green, 9, 0.8, 0.5, 2.2, 0.5)}, "green line 11 12 13"},
		{"strokes end to end", figures{line(green, 9, 0.5, 0.5, 1.5, 0.5), line(green, 9, 2.5, 1.5, 1.5, 0.5)}, "green line 11 12 23"},
		{"strokes that stop short of each other", figures{line(green, 9, 0.5, 0.5, 1.25, 0.5), line(green, 9, 1.75, 0.5, 2.5, 0.5)}, "green line 11 12; green line 12 13"},
		{"other colours stay apart", figures{line(green, 9, 0.5, 0.5, 1.5, 0.5), line(grey, 9, 1.5, 0.5, 2.5, 0.5)}, "green line 11 12; grey line 12 13"},
		{"loop", figures{line(green, 9, 0.5, 0.5, 1.5, 0.5, 1.5, 1.5), line(green, 9, 1.5, 1.5, 0.5, 0.5)}, "green line 11 12 22 11"},
		{"branch by retracing", figures{line(green, 9, 0.5, 0.5, 2.5, 0.5, 1.5, 0.5, 1.5, 1.5)}, "green line 11 12 13, 12 22 tangled"},
		{"crossing on a corner", figures{line(green, 9, 0.5, 0.5, 1.5, 1.5), line(green, 9, 1.5, 0.5, 0.5, 1.5)}, "green line 11 22; green line 12 21"},
		{"lines side by side in a row of cells", figures{line(green, 5, 0.5, 0.28, 2.5, 0.28), line(green, 5, 0.5, 0.72, 3.5, 0.72)}, "green line 11 12 13; green line 11 12 13 14"},
		{"loop that starts on a side", figures{line(green, 5, 1, 0.5, 1.5, 0.5, 1.5, 1.5, 0.5, 1.5, 0.5, 0.5, 1, 0.5)}, "green line 12 22 21 11 12"},
		{"white halo", figures{line(white, 14, 0.5, 0.5, 1.5, 0.5), line(green, 9, 0.5, 0.5, 1.5, 0.5)}, "green line 11 12"},
		{"SVG path", figures{{Form: model.FormLine, Path: "M32 32h128l64 64", Stroke: green, Thickness: 0.1}}, "green line 11 12 13 24"},
		{"curve", figures{{Form: model.FormLine, Path: "M32 32Q96 160 160 32", Stroke: green, Thickness: 0.1}}, "green line 11 22 13"},
		{"arc", figures{{Form: model.FormLine, Path: "M32 32A64 64 0 0 1 160 32", Stroke: green, Thickness: 0.1}}, "green drawing "},
		{"large ring", figures{ring(1, 1, 1.42)}, "grey line 22 21 11 12 22"},
		{"knight's jump", figures{line(green, 9, 0.5, 0.5, 2.5, 1.5)}, "green drawing 11 23"},
		{"diagonal", figures{line(green, 2, 0.01, 8.99, 8.99, 0.01)}, "green diagonal 91 82 73 64 55 46 37 28 19"},
		{"frame and box borders", figures{line(black, 4, 0, 0, 9, 0, 9, 9, 0, 9, 0, 0), line(black, 4, 3, 0, 3, 9)}, ""},
		{"wall inside a box", figures{line(black, 4, 1, 0, 1, 1)}, "black wall 11 12"},
		{"maze wall that goes on along a box", figures{line(green, 9, 2, 0, 2, 1), line(green, 9, 3, 0, 3, 2)}, "green wall 12 13; green wall 13 14; green wall 23 24"},
		{"wall drawn as a bar", figures{box(1, 0.5, 0.1, 1, black)}, "black wall 11 12"},
		{"long bar with round ends", figures{with(box(1, 1, 0.3, 2, black), func(f *model.Figure) { f.Radius = 0.15 })}, "black wall 11 12; black wall 21 22"},
		{"large circle on an edge", figures{disc(1, 0.5, 0.86, green)}, "green drawing 11 12"},
		{"diamond on a corner", figures{turned(box(1, 1, 0.4, 0.4, green), 45)}, "green corner diamond 11 12 21 22"},
		{"number on a corner square", figures{box(1, 1, 0.5, 0.5, green), text(1, 1, "20")}, `green corner square "20" 11 12 21 22`},
		{"circle wider than its cell", figures{disc(1.5, 1.5, 1.2, green)}, "green circle 22"},
		{"diagonal into the margin", figures{line(green, 2, -0.5, 9.5, 9.5, -0.5)}, "green diagonal 91 82 73 64 55 46 37 28 19"},
		{"ring that misses the middles", figures{ring(4.5, 4.5, 8)}, "grey line 59 69 79 78 88 87 97 96 95 94 93 83 82 72 71 61 51 41 31 32 22 23 13 14 15 16 17 27 28 38 39 49 59"},
		{"ring that leaves the grid", figures{ring(0.5, 1, 3)}, "grey drawing 12 22 31 32"},
		{"arrow from the margin", figures{arrow(2.2, -0.2, 1.6, 0.4)}, "grey drawing 12"},
		{"block across a diagonal", figures{turned(box(1, 1, 1.8, 0.9, green), 45)}, "green drawing 11 22"},
		{"bar on the border of a box", figures{box(3, 0.5, 0.1, 1, black)}, "black wall 13 14"},
		{"cage drawn as a line", figures{line(green, 3, 0.1, 0.1, 1.9, 0.1, 1.9, 0.9, 0.9, 0.9, 0.9, 1.9, 0.1, 1.9, 0.1, 0.1), text(0.2, 0.2, "7")}, `green cage "7" 11 12 21`},
		{"line that colours a cage", figures{cage("11 12", "3"), line(green, 3, 0.1, 0.1, 1.9, 0.1, 1.9, 0.9, 0.1, 0.9, 0.1, 0.1)}, `green cage "3" 11 12`},
		{"stack of outside clues", figures{text(-0.5, 0.5, "5"), text(-1.5, 0.5, "12"), text(-2.5, 0.5, "?")}, `outside clue "? 12 5" 11 12 13 14 15 16 17 18 19 E`},
		{"small arrow in a cell", figures{polygon(0.7, 0.5, 0.84, 0.5, 0.84, 0.55, 0.9, 0.5, 0.84, 0.45, 0.84, 0.5)}, "black arrow shaft 11"},
		{"filled territory", figures{polygon(0, 0, 2, 0, 0, 2, 0, 0)}, "black drawing 11 12 21"},

		{"bulb at the far end", figures{line(grey, 12, 0.5, 0.5, 2.5, 0.5), disc(2.5, 0.5, 0.7, grey)}, "grey thermometer 13 12 11"},
		{"bulb in the middle", figures{line(grey, 12, 0.5, 0.5, 2.5, 0.5), disc(1.5, 0.5, 0.7, grey)}, "grey thermometer 12 11, 12 13"},
		{"forked thermometer", figures{line(grey, 12, 0.5, 0.5, 2.5, 0.5), line(grey, 12, 1.5, 1.5, 1.5, 0.5), disc(0.5, 0.5, 0.7, grey)}, "grey thermometer 11 12 13, 11 12 22"},
		{"arrow", figures{arrow(0.9, 0.5, 2.6, 0.5), ring(0.5, 0.5, 0.8)}, "grey arrow 11 12 13"},
		{"arrow that forks", figures{arrow(0.9, 0.5, 2.5, 0.5), arrow(1.5, 0.5, 1.5, 1.5), ring(0.5, 0.5, 0.8)}, "grey arrow 11 12 13, 11 12 22"},
		{"head drawn as a line", figures{line(grey, 4, 0.9, 0.5, 2.5, 0.5), line(grey, 4, 2.3, 0.3, 2.5, 0.5, 2.3, 0.7), ring(0.5, 0.5, 0.8)}, "grey arrow 11 12 13"},
		{"pill", figures{arrow(1.5, 0.9, 1.5, 2.5), with(ring(1, 0.5, 0.8), func(f *model.Figure) { f.Width = 1.8 })}, "grey arrow 12 22 32"},
		{"shaft with no circle", figures{arrow(0.5, 0.5, 2.5, 0.5)}, "grey arrow shaft 11 12 13"},
		{"circles along a line", figures{line(grey, 4, 0.9, 0.5, 4.1, 0.5), ring(0.5, 0.5, 0.8), ring(2.5, 0.5, 0.8), ring(4.5, 0.5, 0.8)}, "grey line between two ends 11 12 13, 13 14 15"},
		{"line that stops at a circle's cell", figures{line(green, 4, 0.9, 0.5, 2, 0.5), ring(0.5, 0.5, 0.8), ring(2.5, 0.5, 0.8)}, "green line between two ends 11 12 13"},

		{"dots", figures{ring(1, 0.5, 0.3), disc(0.5, 1, 0.3, black)}, "white dot 11 12; black dot 11 21"},
		{"number on a dot", figures{ring(1, 0.5, 0.3), text(1, 0.52, "3")}, `white dot "3" 11 12`},
		{"text beside a dot", figures{disc(0.5, 1, 0.3, black), text(0.28, 1.2, "SE")}, `black dot 11 21; label "SE" 21`},
		{"square and diamond on edges", figures{box(1, 0.5, 0.25, 0.25, green), turned(box(2, 0.5, 0.25, 0.25, green), 45)}, "green square dot 11 12; green diamond dot 12 13"},
		{"letter over its mask", figures{box(1, 0.5, 0.25, 0.25, white), text(1, 0.5, "X")}, `letter "X" 11 12`},
		{"turned sign", figures{turned(text(0.5, 1, "<"), 90)}, "sign 11 21 N"},
		{"sign as a line", figures{line(black, 2, 0.9, 0.35, 1.1, 0.5, 0.9, 0.65)}, "sign 11 12 E"},
		{"quadruple digit by digit", figures{ring(1, 1, 0.62), text(1.085, 0.88, "2"), text(0.915, 0.88, "1"), text(1, 1.12, "7")}, `white corner circle "1 2 7" 11 12 21 22`},
		{"star", figures{polygon(0.5, 0.1, 0.6, 0.4, 0.9, 0.5, 0.6, 0.6, 0.5, 0.9, 0.4, 0.6, 0.1, 0.5, 0.4, 0.4, 0.5, 0.1)}, "black star 11"},
		{"dot over a slightly larger one", figures{disc(1, 0.5, 0.33, green), disc(1, 0.5, 0.28, green)}, "green dot 11 12"},
		{"diamond as a line", figures{line(green, 2, 0.5, 0.2, 0.2, 0.5, 0.5, 0.8, 0.8, 0.5, 0.5, 0.2)}, "hollow green diamond 11"},
		{"shape drawn twice", figures{box(0.5, 0.5, 0.7, 0.7, grey), box(0.5, 0.5, 0.7, 0.7, grey)}, "grey square 11"},

		{"cage with a separate total", figures{cage("11 12", ""), text(0.2, 0.2, "9")}, `cage "9" 11 12`},
		{"total shown again by an unseen cage", figures{cage("11 12", "9"), with(cage("12", "9"), func(f *model.Figure) { f.Stroke, f.FontSize = model.Color{}, 0.2 })}, `cage "9" 11 12`},
		{"hidden cage", figures{with(cage("11 55", ""), func(f *model.Figure) { f.Hidden, f.Unique = true, true })}, "hidden cage 11 55"},
		{"shading in rectangles", figures{box(1, 0.5, 2, 1, green), box(1.5, 1.5, 1, 1, green), box(4.5, 4.5, 1, 1, green)}, "green shaded area 11 12 22; green shaded area 55"},
		{"maximum", figures{box(1.5, 1.5, 1, 1, grey), line(black, 1, 1.86, 1.4, 1.94, 1.5, 1.86, 1.6)}, "grey shaded area 22 maximum"},
		{"minimum", figures{box(1.5, 1.5, 1, 1, grey), line(black, 1, 1.94, 1.4, 1.86, 1.5, 1.94, 1.6)}, "grey shaded area 22 minimum"},

		{"outside clue", figures{text(9.5, 0.5, "12")}, `outside clue "12" 19 18 17 16 15 14 13 12 11 W`},
		{"little killer", figures{arrow(2.2, -0.2, 2.02, -0.02), text(2.5, -0.5, "7")}, `diagonal pointer "7" 12 21 SW`},
		{"little killer's arrow as an outline", figures{polygon(2.28, -0.28, 2.15, -0.15, 2.19, -0.12, 2.11, -0.11, 2.12, -0.19, 2.15, -0.15), text(2.5, -0.5, "7")}, `diagonal pointer "7" 12 21 SW`},
		{"little killer's arrow as a glyph", figures{text(2.5, -0.5, "7↙")}, `diagonal pointer "7" 12 21 SW`},
		{"second row of outside clues", figures{text(0.5, -1.5, "3")}, `black drawing "3" 11`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := describe(marks.Find(&model.Puzzle{Grid: model.NewGrid(9), Drawing: c.drawing})); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestColorNames(t *testing.T) {
	for rgb, want := range map[uint32]string{
		0x67F067: "green", 0xA3E048: "green", 0x208020: "green", 0xD23BE7: "purple", 0xF067F0: "purple", 0xFF80C0: "pink", 0xFFA600: "orange",
		0xEB7532: "orange", 0x2ECBFF: "blue", 0x34BBE6: "blue", 0x33BBBB: "teal", 0xFFCCAA: "peach", 0xE6261F: "red",
		0xF7D038: "yellow", 0xCFCFCF: "grey", 0x000000: "black", 0x8B4513: "brown", 0xCDB1EC: "lavender",
	} {
		if got := marks.Name(csscolor.RGB(rgb)); got != want {
			t.Errorf("#%06X is %s, want %s", rgb, got, want)
		}
	}
}

func shifted(regions [][]model.Cell, by int) [][]model.Cell {
	var moved [][]model.Cell
	for _, region := range regions {
		var cells []model.Cell
		for _, c := range region {
			cells = append(cells, model.Cell{Row: c.Row + by, Column: c.Column + by})
		}
		moved = append(moved, cells)
	}
	return moved
}

func TestArea(t *testing.T) {
	boxes, ring := shifted(model.NewGrid(4).Regions, 1), model.Margin{Top: 1, Left: 1, Bottom: 1, Right: 1}
	walls := []model.Figure{line(black, 4, 1, 1, 5, 1, 5, 5, 1, 5, 1, 1), line(black, 4, 3, 1, 3, 5), line(black, 4, 1, 3, 5, 3)}
	for name, c := range map[string]struct {
		regions [][]model.Cell
		drawing []model.Figure
		want    [][]model.Cell
	}{
		"regions":                {regions: boxes, want: boxes},
		"all regions but one":    {regions: boxes[:3], want: boxes},
		"a region in the margin": {regions: append(slices.Clone(boxes), drawtest.Cells("11 12 13")), want: boxes},
		"bold lines":             {drawing: walls, want: boxes},
		"a frame alone":          {drawing: walls[:1]},
	} {
		margin, regions := marks.Area(&model.Puzzle{Grid: model.Grid{Rows: 6, Columns: 6, Regions: c.regions}, Drawing: c.drawing})
		if margin != ring || fmt.Sprint(regions) != fmt.Sprint(c.want) {
			t.Errorf("%s: margin %v, regions %v", name, margin, regions)
		}
	}
}

func TestAreaLeavesOutAStripForNotes(t *testing.T) {
	for stored, want := range map[string]model.Margin{"1234. 3412. 2143. 4321.": {Right: 1}, "1234. 3412. 2143. .4321": {}} {
		p := &model.Puzzle{Grid: model.Grid{Rows: 4, Columns: 5, Low: 1, High: 5}, Stored: strings.Split(strings.ReplaceAll(stored, " ", ""), "")}
		if margin, _ := marks.Area(p); margin != want {
			t.Errorf("%s: margin %v, want %v", stored, margin, want)
		}
	}
}

func TestWalkTakesEveryStepAndNoOther(t *testing.T) {
	paths := [][]model.Cell{drawtest.Cells("21 22 23"), drawtest.Cells("12 22 32")}
	if got, want := short(marks.Walk(paths)), "21 22 23 22 12 22 32"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := marks.Triples(paths); len(got) != 6 {
		t.Errorf("a crossing has 6 runs of three, got %v", got)
	}
}

// A figure that shows and is in no mark could hide a rule.
func TestNoColoredFigureInTheGridIsDropped(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	place := func() float64 { return 0.25 + float64(random.IntN(15))/4 }
	for range 500 {
		p := &model.Puzzle{Grid: model.Grid{Rows: 4, Columns: 4}}
		for range 8 {
			size := 0.2 + random.Float64()*0.7
			p.Drawing = append(p.Drawing, []model.Figure{
				line(green, 9, place()+0.2, place()+0.2, place(), place()), arrow(place(), place(), place(), place()),
				disc(place(), place(), size, green), box(place(), place(), size, size, green), text(place(), place(), fmt.Sprint(random.IntN(1000))),
			}[random.IntN(5)])
		}
		shown := map[int]bool{}
		for _, m := range marks.Find(p) {
			for _, i := range m.Figures {
				shown[i] = true
			}
		}
		for i, f := range p.Drawing {
			if !shown[i] {
				t.Fatalf("%+v is in no mark", f)
			}
		}
	}
}
