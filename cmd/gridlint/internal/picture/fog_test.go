package picture

import (
	"bytes"
	"testing"

	"github.com/gridlint/gridlint/model"
)

func foggy(clues []model.Clue, figures ...model.Figure) *model.Puzzle {
	p := drawn(figures...)
	p.Clues, p.Fog = clues, &model.Fog{Lit: cells("R1C1 R1C2 R2C1 R2C2")}
	return p
}

// working has no fog, and a digit that someone has entered.
func working(digit string) *model.Puzzle {
	p := drawn()
	p.Pencil = []model.Pencil{{Entry: digit}}
	return p
}

func clue(kind model.Kind, names string, value int) []model.Clue {
	return []model.Clue{{Kind: kind, Cells: cells(names), Value: value}}
}

// Puzzles that differ only under the fog must give the same bytes, so that
// not even the source of an SVG gives anything away.
func TestFogGivesNothingAway(t *testing.T) {
	for name, pair := range map[string][2]*model.Puzzle{
		"given":    {foggy(clue(model.Given, "R5C5", 1)), foggy(clue(model.Given, "R3C1", 2))},
		"text":     {foggy(nil, text("R5C5", "a")), foggy(nil, text("R6C6", "數"))},
		"shading":  {foggy(nil, square("R5C5", red, model.LayerUnder)), foggy(nil, square("R3C2", red, model.LayerUnder))},
		"line":     {foggy(clue(model.Renban, "R1C1 R1C2 R1C3 R1C4", 0)), foggy(clue(model.Renban, "R1C1 R1C2 R1C3 R2C3 R3C3", 0))},
		"cage":     {foggy(clue(model.Killer, "R2C2 R2C3 R2C4", 12)), foggy(clue(model.Killer, "R2C2 R2C3 R2C4 R3C4", 12))},
		"overhang": {foggy(nil, text("R5C5", "a")), foggy(nil, model.Figure{Form: model.FormShape, Center: model.Point{X: 4.5, Y: 8.85}, Text: "8", TextColor: black})},
		"working":  {working("1"), working("2")},
		"dot":      {foggy(clue(model.Ratio, "R5C5 R5C6", 2)), foggy(clue(model.Difference, "R3C3 R3C4", 1))},
	} {
		for _, medium := range []func(*model.Puzzle, Options) []byte{
			func(p *model.Puzzle, o Options) []byte { return Compose(p, o).SVG() },
			func(p *model.Puzzle, o Options) []byte { return Compose(p, o).raster(200).Pix },
			func(p *model.Puzzle, o Options) []byte { return []byte(Terminal{Color: true}.Draw(p, o)) },
		} {
			if a := medium(pair[0], Options{}); !bytes.Equal(a, medium(pair[1], Options{})) {
				t.Errorf("%s: shows through the fog in %.10q", name, a)
			}
			if a := medium(pair[0], Options{Reveal: true}); bytes.Equal(a, medium(pair[1], Options{Reveal: true})) {
				t.Errorf("%s: is not revealed in %.10q", name, a)
			}
		}
	}
}

func TestFogCoversOnlyTheUnlit(t *testing.T) {
	p := foggy(nil, model.Figure{Form: model.FormLine, Points: []model.Point{{X: 0.5, Y: 0.5}, {X: 8.5, Y: 0.5}}, Stroke: red, Thickness: 0.3})
	at := colors(Compose(p, Options{}))
	if at(1.95, 0.5) != red || at(2.05, 0.5) != fogColor || at(1.5, 1.5) != white {
		t.Errorf("lit line %v, hidden line %v, lit cell %v", at(1.95, 0.5), at(2.05, 0.5), at(1.5, 1.5))
	}
	if got := colors(Compose(p, Options{Solution: filled()}))(2.05, 0.5); got != red {
		t.Errorf("a solution leaves %v over the line", got)
	}
}
