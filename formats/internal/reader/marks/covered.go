package marks

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

var layers = []model.Layer{model.LayerBackground, model.LayerUnder, model.LayerLines, model.LayerCages, model.LayerGrid, model.LayerOver}

// opaque is the least opacity through which nothing shows.
const opaque = 250

// above reports whether one figure is painted after another.
func (f *finder) above(top, bottom int) bool {
	return cmp.Or(cmp.Compare(slices.Index(layers, f.Drawing[top].Layer), slices.Index(layers, f.Drawing[bottom].Layer)), cmp.Compare(top, bottom)) > 0
}

// bury makes a Drawing of each shape and stroke that a solver cannot see for
// what is painted over it, since the setter may have meant to rub it out.
func (f *finder) bury() {
	covers := f.covers()
	for _, m := range f.all(Dot, Stud, Lozenge, Circle, Square, Diamond) {
		if f.hides(covers, slices.Max(m.Figures), m) {
			m.Shape, m.Text = Other, "painted over"
		}
	}
	steps := map[[2]model.Point][]stroke{}
	for _, s := range f.strokes {
		for i := 1; i < len(s.cells) && f.Drawing[s.figure].Stroke.A >= opaque && !s.Dashed; i++ {
			if step := s.step(i); len(steps[step]) < mostAtSpot {
				steps[step] = append(steps[step], s)
			}
		}
	}
	var buried []stroke
	for i, s := range f.strokes {
		if !blank(s.Color) && (f.overdrawn(s, steps) || f.masked(s, covers)) {
			buried, f.strokes[i].cells = append(buried, s), nil
		}
	}
	f.strokes = slices.DeleteFunc(f.strokes, func(s stroke) bool { return s.cells == nil })
	for _, s := range buried {
		f.other(s.figure, s.Color, "painted over", s.spots...)
	}
}

// covers lists the opaque boxes and circles at each spot.
func (f *finder) covers() map[spot][]int {
	covers := map[spot][]int{}
	for i, figure := range f.Drawing {
		if s := spotAt(figure.Center); figure.Form == model.FormShape && !figure.Hidden && figure.Fill.A >= opaque && len(covers[s]) < mostAtSpot {
			covers[s] = append(covers[s], i)
		}
	}
	return covers
}

// hides reports whether a shape lies wholly under one of another colour.
func (f *finder) hides(covers map[spot][]int, figure int, m *Mark) bool {
	under := f.Drawing[figure]
	return under.Form == model.FormShape && slices.ContainsFunc(covers[spotAt(under.Center)], func(i int) bool {
		over := f.Drawing[i]
		fits := over.Radius == 0 && over.Angle == under.Angle || under.Radius >= under.Width/2-0.01 || min(over.Width, over.Height) > 1.42*under.Width
		return f.above(i, figure) && fits && min(over.Width, over.Height) >= under.Width+2*distance(over.Center, under.Center) &&
			(!Alike(seen(over.Fill), seen(under.Fill)) && !m.Hollow || m.Hollow && (!blank(over.Fill) || blank(over.Stroke) && over.Width > under.Width+0.05))
	})
}

// step names the stretch of a stroke that ends in its ith cell, whichever way it runs.
func (s stroke) step(i int) [2]model.Point {
	if s.cells[i].Compare(s.cells[i-1]) < 0 {
		return [2]model.Point{s.spots[i], s.spots[i-1]}
	}
	return [2]model.Point{s.spots[i-1], s.spots[i]}
}

// overdrawn reports whether all of a stroke is under other colours, or a step of it under white.
func (f *finder) overdrawn(s stroke, steps map[[2]model.Point][]stroke) bool {
	all := true
	for i := 1; i < len(s.cells); i++ {
		var top *stroke
		for _, over := range steps[s.step(i)] {
			if f.above(over.figure, s.figure) && (over.Size >= s.Size || Alike(over.Color, s.Color) && !blank(over.Color)) &&
				(top == nil || f.above(over.figure, top.figure)) {
				top = &over
			}
		}
		if top != nil && blank(top.Color) {
			return true
		}
		all = all && top != nil && !Alike(top.Color, s.Color)
	}
	return all
}

// masked reports whether a white square fills a cell of a stroke.
func (f *finder) masked(s stroke, covers map[spot][]int) bool {
	return slices.ContainsFunc(s.cells, func(c model.Cell) bool {
		return slices.ContainsFunc(covers[spotAt(c.Center())], func(i int) bool {
			over := f.Drawing[i]
			return f.above(i, s.figure) && blank(over.Fill) && blank(over.Stroke) && over.Radius == 0 && min(over.Width, over.Height) > 0.9
		})
	})
}
