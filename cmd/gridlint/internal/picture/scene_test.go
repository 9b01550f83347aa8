package picture

import (
	"bytes"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

var red = model.Color{R: 0xff, A: 0xff}

func cells(names string) []model.Cell {
	var all []model.Cell
	for _, name := range strings.Fields(names) {
		c, err := model.ParseCell(name)
		if err != nil {
			panic(err)
		}
		all = append(all, c)
	}
	return all
}

func given(name string, digit int) model.Clue {
	return model.Clue{Kind: model.Given, Cells: cells(name), Value: digit}
}

func drawn(figures ...model.Figure) *model.Puzzle {
	return &model.Puzzle{Grid: model.NewGrid(9), Drawing: figures}
}

func square(name string, fill model.Color, layer model.Layer) model.Figure {
	return model.Figure{Form: model.FormShape, Layer: layer, Center: cells(name)[0].Center(), Width: 1, Height: 1, Fill: fill}
}

func text(name, words string) model.Figure {
	return model.Figure{Form: model.FormShape, Center: cells(name)[0].Center(), Text: words, TextColor: black}
}

// filled is a valid 9x9 grid.
func filled() *model.Solution {
	s := &model.Solution{Digits: make([][]int, 9)}
	for row := range 9 {
		for column := range 9 {
			s.Digits[row] = append(s.Digits[row], (3*row+row/3+column)%9+1)
		}
	}
	return s
}

// colors renders a scene, and gives the colour at a point that is measured in cells.
func colors(s *Scene) func(x, y float64) model.Color {
	corner, width, height := s.View()
	img := s.raster(int(max(width, height) * unit))
	return func(x, y float64) model.Color {
		return model.Color(img.RGBAAt(int((x-corner.X)*unit), int((y-corner.Y)*unit)))
	}
}

func TestFiguresLandWhereTheyBelong(t *testing.T) {
	line := model.Figure{Form: model.FormLine, Points: []model.Point{{X: 0.5, Y: 0.5}, {X: 2.5, Y: 0.5}}, Stroke: red, Thickness: 0.2}
	arrow := line
	arrow.Form, arrow.Thickness, arrow.Head = model.FormArrow, 0.06, 0.4
	dashed := line
	dashed.Dash = []float64{0.2, 0.8}
	disc, diamond := square("R1C1", red, ""), square("R2C2", red, "")
	disc.Radius, diamond.Angle = 0.5, 45
	arc := model.Figure{Form: model.FormShape, Center: model.Point{X: 1.5, Y: 1.5}, Width: 0.9, Height: 0.9, Radius: 0.45, Stroke: red, Thickness: 0.1, Dash: []float64{0.6, 5}}
	for name, test := range map[string]struct {
		figure       model.Figure
		inked, blank model.Point
	}{
		"line":    {line, model.Point{X: 2.56, Y: 0.5}, model.Point{X: 1.5, Y: 0.65}},
		"dashes":  {dashed, model.Point{X: 1.6, Y: 0.5}, model.Point{X: 1.2, Y: 0.5}},
		"arc":     {arc, model.Point{X: 1.78, Y: 1.22}, model.Point{X: 1.22, Y: 1.22}},
		"arrow":   {arrow, model.Point{X: 2.24, Y: 0.7}, model.Point{X: 2.56, Y: 0.5}},
		"disc":    {disc, model.Point{X: 0.5, Y: 0.1}, model.Point{X: 0.1, Y: 0.1}},
		"diamond": {diamond, model.Point{X: 1.5, Y: 0.9}, model.Point{X: 1.08, Y: 1.08}},
		"path": {
			model.Figure{Form: model.FormLine, Path: "M0 0h64v64z", Center: model.Point{X: 3, Y: 3}, Fill: red},
			model.Point{X: 3.8, Y: 3.2}, model.Point{X: 3.2, Y: 3.8},
		},
		"cage with a hole": {
			model.Figure{Form: model.FormCage, Cells: cells("R1C1 R1C2 R1C3 R2C1 R2C3 R3C1 R3C2 R3C3"), Fill: red},
			model.Point{X: 2.5, Y: 1.5}, model.Point{X: 1.5, Y: 1.5},
		},
	} {
		at := colors(Compose(drawn(test.figure), Options{}))
		if inked, blank := at(test.inked.X, test.inked.Y), at(test.blank.X, test.blank.Y); inked != red || blank != white {
			t.Errorf("%s: %v where red is due, and %v where white is", name, inked, blank)
		}
	}
}

func TestLayersDecideWhatCoversWhat(t *testing.T) {
	at := colors(Compose(drawn(square("R2C2", red, model.LayerOver), square("R2C2", solverBlue, model.LayerUnder), square("R2C3", solverBlue, model.LayerUnder)), Options{}))
	if at(1.5, 1.5) != red || at(2.5, 1.5) != solverBlue || at(2.99, 1.5) != black {
		t.Errorf("overlay %v, underlay %v, box border %v", at(1.5, 1.5), at(2.5, 1.5), at(2.99, 1.5))
	}
}

func TestViewHoldsWhatShows(t *testing.T) {
	outside := model.Figure{Form: model.FormShape, Center: model.Point{X: -0.5, Y: 0.5}, Width: 1, Height: 1, Fill: red}
	unseen, distant := outside, outside
	unseen.Fill, distant.Center.X = white, -1e6
	for name, test := range map[string]struct {
		figure model.Figure
		left   float64
	}{"outside": {outside, -1.25}, "white": {unseen, -0.25}, "distant": {distant, -0.25}} {
		if corner, _, height := Compose(drawn(test.figure), Options{}).View(); corner.X != test.left || height != 9.5 {
			t.Errorf("%s: the view starts at %v and is %v high", name, corner, height)
		}
	}
}

func TestHighlightIsAnOutlineAsWellAsATint(t *testing.T) {
	at := colors(Compose(drawn(), Options{Highlight: cells("R2C2")}))
	if at(1.5, 1.5) == white || at(1.02, 1.5) != highlightColor || at(2.5, 1.5) != white {
		t.Errorf("inside %v, edge %v, next cell %v", at(1.5, 1.5), at(1.02, 1.5), at(2.5, 1.5))
	}
}

func TestPNGSize(t *testing.T) {
	for _, test := range []struct{ side, size, want int }{{9, 0, 1216}, {9, 500, 500}, {9, 1, MinSize}, {25, 0, usualSize}} {
		config, err := png.DecodeConfig(bytes.NewReader(Compose(&model.Puzzle{Grid: model.NewGrid(test.side)}, Options{}).PNG(test.size)))
		if err != nil || config.Width != test.want || config.Height != test.want {
			t.Errorf("%+v: got %dx%d, %v", test, config.Width, config.Height, err)
		}
	}
}

func TestNotesSayWhatIsMissing(t *testing.T) {
	wash := model.Figure{Form: model.FormShape, Center: model.Point{X: 4.5, Y: 4.5}, Width: 12, Height: 12, Fill: red}
	for want, p := range map[string]*model.Puzzle{
		"background image": drawn(model.Figure{Form: model.FormPicture, Text: "https://example.invalid/a.png"}),
		"entered":          working("1"),
		"too heavy":        drawn(slices.Repeat([]model.Figure{wash}, 5000)...),
		"the font lacks":   drawn(text("R1C1", "數")),
	} {
		if notes := Compose(p, Options{}).Notes(true); len(notes) != 1 || !strings.Contains(notes[0], want) {
			t.Errorf("got %q, want a note with %q", notes, want)
		}
	}
	if notes := Compose(drawn(text("R1C1", "數")), Options{}).Notes(false); notes != nil {
		t.Errorf("an SVG has every character, yet: %q", notes)
	}
}

func TestHeavyDrawingLeavesRoomForDigits(t *testing.T) {
	wash := model.Figure{Form: model.FormShape, Center: model.Point{X: 4.5, Y: 4.5}, Width: 12, Height: 12, Fill: red}
	p := drawn(slices.Repeat([]model.Figure{wash}, 5000)...)
	bare := Compose(p, Options{}).SVG()
	p.Clues = []model.Clue{given("R1C1", 8)}
	if bytes.Equal(bare, Compose(p, Options{}).SVG()) {
		t.Error("the given is missing")
	}
}

// wildFigure has numbers and texts that no app would write.
func wildFigure(r *rand.Rand) model.Figure {
	number := func() float64 {
		wild := []float64{0, -1, 1e-9, 0.01, 40, 1e7, -1e7, 1e300, math.Inf(1), math.NaN()}
		if r.IntN(4) == 0 {
			return wild[r.IntN(len(wild))]
		}
		return r.Float64() * 5
	}
	point := func() model.Point { return model.Point{X: number(), Y: number()} }
	cell := func() model.Cell { return model.Cell{Row: r.IntN(8) - 2, Column: r.IntN(3) << (30 * r.IntN(2))} }
	return model.Figure{
		Form:   []model.Form{model.FormLine, model.FormArrow, model.FormShape, model.FormCage, "other"}[r.IntN(5)],
		Points: []model.Point{point(), point(), point()}[:r.IntN(4)], Cells: []model.Cell{cell(), cell(), cell()}[:r.IntN(4)],
		Path:   []string{"", "z", "L1", "M0 0A1e9 0 0 1 1 5 5", "M1e99 0l1 1", "M9 9q1 2 3 4t5 6zl7 7"}[r.IntN(6)],
		Center: point(), Width: number(), Height: number(), Radius: number(), Angle: number(), Head: number(), FilledHead: r.IntN(2) == 0,
		Stroke: red, Fill: highlightFill, Thickness: number() / 8, Dash: []float64{number(), number()}[:r.IntN(3)], Solid: r.IntN(2) == 0,
		Text: []string{"", "12", "\xff\n\u200d", "🐀\x1b[2J", "數\u202e"}[r.IntN(5)], TextColor: black, FontSize: number(),
	}
}

func TestWildFiguresGiveSoundPictures(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 400 {
		p := &model.Puzzle{Grid: model.NewGrid(4), Drawing: []model.Figure{wildFigure(r), wildFigure(r)}}
		if i%2 == 0 {
			p.Fog = &model.Fog{Lit: cells("R1C1 R2C2")}
		}
		s := Compose(p, Options{})
		checkSVG(t, s.SVG())
		if got := s.raster(MinSize).Rect.Size(); max(got.X, got.Y) != MinSize {
			t.Errorf("the raster is %v", got)
		}
		checkPrintable(t, Terminal{}.Draw(p, Options{}))
		if t.Failed() {
			t.Fatalf("%+v", p.Drawing)
		}
	}
}

func FuzzPathData(f *testing.F) {
	for _, seed := range []string{"M0 0L64 64", "m1,2 3,4c1 2 3 4 5 6s1 2 3 4z", "M9 9a30 20 15 0110 10", "M", "M1e9-.5.5h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		p := drawn(model.Figure{Form: model.FormLine, Path: data, Stroke: red, Fill: black, Thickness: 0.1})
		s := Compose(p, Options{})
		checkSVG(t, s.SVG())
		s.raster(MinSize)
		checkPrintable(t, Terminal{}.Draw(p, Options{}))
	})
}
