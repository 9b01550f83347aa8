package formats

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/model"
)

var layers = []model.Layer{model.LayerBackground, model.LayerUnder, model.LayerLines, model.LayerCages, model.LayerGrid, model.LayerOver}

// Picture lists what a solver sees, bottom first: the puzzle's drawing, and
// each clue that the drawing does not show. The grid's lines, the given digits
// and the fog are not figures.
func Picture(p *model.Puzzle) []model.Figure {
	var figures []model.Figure
	painter := draw.For(p)
	for _, c := range p.Clues {
		if !c.Drawn() {
			figures = append(figures, painter.Clue(c)...)
		}
	}
	// Shading goes below the clues, and any other cosmetic above them, as in f-puzzles.
	var below, above []model.Figure
	for _, f := range p.Drawing {
		if f.Layer == model.LayerUnder {
			below = append(below, f)
		} else {
			above = append(above, f)
		}
	}
	figures = slices.DeleteFunc(slices.Concat(below, figures, above), func(f model.Figure) bool { return f.Hidden })
	slices.SortStableFunc(figures, func(a, b model.Figure) int {
		return cmp.Compare(slices.Index(layers, a.Layer), slices.Index(layers, b.Layer))
	})
	return figures
}
