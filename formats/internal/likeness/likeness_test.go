package likeness

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

const purple, green = 0xD23BE7, 0x67F067

// line runs along the first row, between two distances from its start.
func line(rgb uint32, pixels, from, to float64) model.Figure {
	return model.Figure{
		Form: model.FormLine, Layer: model.LayerLines, Stroke: csscolor.RGB(rgb), Thickness: pixels * pixel,
		Points: []model.Point{{X: from, Y: 0.5}, {X: to, Y: 0.5}},
	}
}

func dot(fill model.Color, size float64) model.Figure {
	return model.Figure{
		Form: model.FormShape, Layer: model.LayerOver, Center: model.Point{X: 1, Y: 0.5}, Width: size, Height: size, Radius: size / 2,
		Fill: fill, Stroke: csscolor.Black, Thickness: 2 * pixel,
	}
}

func drawn(figures ...model.Figure) *model.Puzzle {
	p := drawtest.Puzzle()
	p.Drawing = figures
	return p
}

func TestWhatASolverWouldNotice(t *testing.T) {
	plain, outline, dashes := line(purple, 12, 0.5, 2.5), line(0xFFFFFF, 24, 0.5, 2.5), line(purple, 12, 0.5, 2.5)
	dashes.Dash = []float64{0.1, 0.1}
	label := func(text string, x float64) model.Figure { return export.Label(model.Point{X: x, Y: -0.5}, text, 0.5) }
	small, wall := label("1000", 0.5), line(0, 5, 1, 2)
	small.FontSize, wall.Points = 0.25, []model.Point{{X: 1, Y: 1}, {X: 2, Y: 1}}
	corner := func(from, at float64) model.Figure {
		f := line(purple, 6, 0, 0)
		f.Points = []model.Point{{X: from, Y: 0.5}, {X: at, Y: 1.5}, {X: from, Y: 2.5}}
		return f
	}
	margined := drawn()
	margined.Margin.Top = 1
	for name, c := range map[string]struct {
		before, after *model.Puzzle
		want          string
	}{
		"a thinner, paler line":      {drawn(plain), drawn(line(0xDD66EE, 8, 0.55, 2.5)), ""},
		"a line in two strokes":      {drawn(plain), drawn(line(purple, 12, 0.5, 1.5), line(purple, 12, 1.5, 2.5)), ""},
		"a larger dot":               {drawn(dot(csscolor.White, 0.25)), drawn(dot(csscolor.White, 0.34)), ""},
		"digits set together":        {drawn(label("1", 0.4), label("2", 0.6)), drawn(label("1 2", 0.5)), ""},
		"a missing line":             {drawn(plain), drawn(), "the line at R1C2"},
		"a shorter line":             {drawn(line(purple, 12, 0.5, 3.5)), drawn(plain), "the shape of the line at R1C4"},
		"another colour":             {drawn(plain), drawn(line(green, 12, 0.5, 2.5)), "the colour of the line at R1C2"},
		"an outline over its line":   {drawn(outline, plain), drawn(plain, outline), "the line at R1C2"},
		"no dashes":                  {drawn(dashes), drawn(plain), "the dashes of the line at R1C2"},
		"a black dot on a grid line": {drawn(dot(csscolor.Black, 0.25)), drawn(), "the circle at R1C2"},
		"a white dot turned black":   {drawn(dot(csscolor.White, 0.3)), drawn(dot(csscolor.Black, 0.3)), "the colour of the circle at R1C2"},
		"another number":             {drawn(label("12", 0.5)), drawn(label("13", 0.5)), `the text "12" at R0C1`},
		"a missing given":            {drawtest.Puzzle(drawtest.Clue(model.Given, "11", 4)), drawn(), `the text "4" at R1C1`},
		"a new cage":                 {drawn(), drawtest.Puzzle(model.Clue{Kind: model.Killer, Cells: drawtest.Cells("22"), Blank: true}), "the look of R2C2, where the killer cage did not show"},
		"cells around the grid":      {margined, drawn(), "the shape of the grid line at R0C"},
		"a closed gap": {drawn(line(purple, 6, 0.5, 1.4), line(purple, 6, 1.6, 2.5)), drawn(line(purple, 6, 0.5, 1.5), line(purple, 6, 1.5, 2.5)),
			"the gap beside the line at R1C2 (and 1 more)"},
		"two corners that come to meet":     {drawn(corner(0, 1.38), corner(3, 1.62)), drawn(corner(0, 1.5), corner(3, 1.5)), "the gap beside the line at R2C2"},
		"a much thinner line":               {drawn(line(purple, 10, 0.5, 2.5)), drawn(line(purple, 3, 0.5, 2.5)), "the thickness of the line at R1C2"},
		"a number that outgrows its cell":   {drawn(small), drawn(label("1000", 0.5)), `the shape of the text "1000" at R0C1`},
		"a bold line on the side of a cell": {drawn(wall), drawn(), "the line at R2C2"},
	} {
		if got := strings.Join(Phrases(Compare(c.before, c.after)), "; "); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestADrawingTooHeavyToCompareIsNotCalledTheSame(t *testing.T) {
	sheet := model.Figure{Form: model.FormShape, Layer: model.LayerUnder, Width: 100, Height: 100, Fill: csscolor.Fade(csscolor.Black, 0.1)}
	if changes := Compare(drawn(slices.Repeat([]model.Figure{sheet}, 1000)...), drawn(sheet)); len(changes) != 1 || changes[0].Kind != Unknown {
		t.Errorf("got %v", Phrases(changes))
	}
}
