package draw

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Layers are the layers of a picture, bottom first.
var Layers = []model.Layer{model.LayerBackground, model.LayerUnder, model.LayerLines, model.LayerCages, model.LayerGrid, model.LayerOver}

// Shown is a figure in a picture.
type Shown struct {
	model.Figure
	// Clues index the clues that it shows.
	Clues []int
}

// Picture lists what a solver sees, bottom first: the puzzle's drawing, and
// each clue that the drawing does not show.
func Picture(p *model.Puzzle) []Shown {
	drawing := make([]Shown, len(p.Drawing))
	for i, f := range p.Drawing {
		drawing[i].Figure = f
	}
	// Shading goes below the clues, and any other cosmetic above them, as in
	// f-puzzles. Only a line that a drawn one would hide goes on top.
	var below, clues, above, top []Shown
	painter := For(p)
	for i, c := range p.Clues {
		for _, mark := range c.Marks {
			if mark >= 0 && mark < len(drawing) {
				drawing[mark].Clues = append(drawing[mark].Clues, i)
			}
		}
		if c.Drawn() {
			continue
		}
		list := &clues
		if painter.Overlies(c) {
			list = &top
		}
		for _, f := range painter.Clue(c) {
			*list = append(*list, Shown{f, []int{i}})
		}
	}
	for _, s := range drawing {
		if s.Layer == model.LayerUnder {
			below = append(below, s)
		} else {
			above = append(above, s)
		}
	}
	picture := slices.DeleteFunc(slices.Concat(below, clues, above, top), func(s Shown) bool { return s.Hidden })
	slices.SortStableFunc(picture, func(a, b Shown) int {
		return cmp.Compare(slices.Index(Layers, a.Layer), slices.Index(Layers, b.Layer))
	})
	return picture
}
