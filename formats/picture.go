package formats

import (
	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/svgpath"
	"github.com/gridlint/gridlint/model"
)

// Picture lists what a solver sees, bottom first: the puzzle's drawing, and
// each clue that the drawing does not show. The grid's lines, the given digits
// and the fog are not figures. Path data comes in its plainest spelling.
func Picture(p *model.Puzzle) []model.Figure {
	var figures []model.Figure
	for _, shown := range draw.Picture(p) {
		shown.Path = svgpath.Plain(shown.Path)
		figures = append(figures, shown.Figure)
	}
	return figures
}
