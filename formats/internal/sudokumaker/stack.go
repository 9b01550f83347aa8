package sudokumaker

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// The app draws its constraints in order, and a constraint has one style. So
// that nothing comes to hide what it lay under, each figure gets a storey above
// the figures of another style that it covers. Only items of one storey share a
// constraint, and the constraints are written from the ground up.

// mostCovered is how many of the figures in a cell a later one is held against.
const mostCovered = 16

// storeys gives the storey of each figure of the drawing.
func storeys(p *model.Puzzle) []int {
	type place struct {
		layer string
		cell  model.Cell
	}
	ofClue := make([]bool, len(p.Drawing))
	for _, c := range p.Clues {
		for _, mark := range c.Marks {
			ofClue[mark] = true
		}
	}
	order := make([]int, len(p.Drawing))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Compare(slices.Index(draw.Layers, p.Drawing[i].Layer), slices.Index(draw.Layers, p.Drawing[j].Layer))
	})
	storey, earlier := make([]int, len(p.Drawing)), map[place][]int{}
	for _, i := range order {
		f, met := p.Drawing[i], map[int]int{}
		for _, cell := range export.CellsUnder(f) {
			here := place{layerName(f.Layer), cell}
			for _, j := range earlier[here][max(len(earlier[here])-mostCovered, 0):] {
				// Two clues that only cross can be read whichever is on top.
				if met[j]++; met[j] == 1 && ofClue[i] && ofClue[j] {
					continue
				}
				if storey[i] = max(storey[i], storey[j]); !sameStyle(f, p.Drawing[j]) {
					storey[i] = max(storey[i], storey[j]+1)
				}
			}
			earlier[here] = append(earlier[here], i)
		}
	}
	return storey
}

// sameStyle reports whether two figures could be items of one constraint, which draws them in order.
func sameStyle(a, b model.Figure) bool {
	return a.Form == b.Form && (a.Form == model.FormShape || a.Stroke == b.Stroke && a.Thickness == b.Thickness)
}

// storeyOf is the storey of a clue: that of its lines, which the app draws among the cosmetics.
func (e *encoder) storeyOf(c model.Clue) (storey int) {
	if e.painter.Overlies(c) {
		return slices.Max(e.storeys) + 1
	}
	for _, mark := range c.Marks {
		if f := e.Drawing[mark]; f.Form != model.FormShape && layerName(f.Layer) == "default" {
			storey = max(storey, e.storeys[mark])
		}
	}
	return storey
}

// stack puts the constraints in the order of drawing. The clues join the cosmetics that are above the background.
func (e *encoder) stack() {
	e.above, e.stated = append(e.stated, e.above...), nil
	for _, list := range [][]*written{e.below, e.above} {
		slices.SortStableFunc(list, func(a, b *written) int { return cmp.Compare(a.storey, b.storey) })
	}
}

// restack is the decoder's side of that. A clue that has no figure is drawn
// in gridlint's colour and under every cosmetic, so if the app would show any
// otherwise, each gets its figures and all go in the order of their constraints.
// It follows the extension, whose digest is of the drawing as it was first read.
func (d *decoder) restack() {
	painter := draw.For(d.Puzzle)
	firstCosmetic := len(d.active)
	for i, f := range d.Drawing {
		if c := d.active[d.positions[i]]; ruleNumbered(c.number) == nil && layerName(f.Layer) == "default" && f.Form != model.FormCage {
			firstCosmetic = min(firstCosmetic, d.positions[i])
		}
	}
	if !slices.ContainsFunc(d.styled, func(s styledClue) bool {
		c := d.Clues[s.clue]
		return s.position > firstCosmetic && c.Kind.Shape() == model.ShapeLine || !c.Drawn() && !s.shows(painter.Clue(c))
	}) {
		return
	}
	for _, s := range d.styled {
		if c := &d.Clues[s.clue]; !c.Drawn() {
			figures, _ := s.picture(painter, *c, nil)
			c.Marks = d.addFigures(s.position, figures...)
		}
	}
	order := make([]int, len(d.Drawing))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(d.positions[i], d.positions[j]) })
	d.rearrange(order)
}

// rearrange keeps the figures that are listed, in that order.
func (d *decoder) rearrange(order []int) {
	drawing, moved := make([]model.Figure, len(order)), make(map[int]int, len(order))
	for to, from := range order {
		drawing[to], moved[from] = d.Drawing[from], to
	}
	for i, c := range d.Clues {
		d.Clues[i].Marks = nil
		for _, mark := range c.Marks {
			if to, kept := moved[mark]; kept {
				d.Clues[i].Marks = append(d.Clues[i].Marks, to)
			}
		}
	}
	d.Drawing = drawing
}

// dropDoubles takes out each constraint that nobody can see and that only
// repeats, for the app's solver, a clue which the extension holds and cosmetics show.
func (d *decoder) dropDoubles(firstCarried int) {
	carried := map[string]bool{}
	for _, c := range d.Clues[firstCarried:] {
		carried[c.Key()] = true
	}
	gone := map[int]bool{}
	own := slices.DeleteFunc(slices.Clone(d.Clues[:firstCarried]), func(c model.Clue) bool {
		if len(c.Marks) == 0 || slices.ContainsFunc(c.Marks, func(mark int) bool { return !d.Drawing[mark].Hidden }) || !carried[c.Key()] {
			return false
		}
		for _, mark := range c.Marks {
			gone[mark] = true
		}
		return true
	})
	if len(gone) == 0 {
		return
	}
	var kept []int
	for i := range d.Drawing {
		if !gone[i] {
			kept = append(kept, i)
		}
	}
	d.Clues = append(own, d.Clues[firstCarried:]...)
	d.rearrange(kept)
}
