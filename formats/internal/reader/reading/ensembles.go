package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// ensemble makes one clue of all the marks: sums that are equal or differ, or counting circles.
func (r *reader) ensemble(s *statement, some []*marks.Mark) []binding {
	if s.Subject.Letter != "" {
		some = slices.DeleteFunc(slices.Clone(some), func(m *marks.Mark) bool { return letterOn(m) != s.Subject.Letter })
	}
	if len(some) == 0 {
		return nil
	}
	b, c := binding{marks: some}, model.Clue{Kind: s.Kind}
	for _, m := range some {
		b.partial = b.partial || m.Text != "" && s.Subject.Letter == ""
		b.doubtful = b.doubtful || m.Tangled || !marks.Alike(m.Color, some[0].Color)
		if s.Kind != model.CountingCircles {
			c.Groups = append(c.Groups, lists.Map(r.cellSets(m)[0], marks.Sorted)...)
		} else {
			c.Cells = append(c.Cells, m.Cells...)
		}
	}
	slices.SortFunc(c.Groups, func(a, b []model.Cell) int { return slices.CompareFunc(a, b, model.Cell.Compare) })
	c.Cells, c.Groups = marks.Sorted(c.Cells), slices.CompactFunc(c.Groups, slices.Equal)
	b.ways = [][]model.Clue{{c}}
	switch {
	case s.Kind == model.CountingCircles:
		// The circles of arrows and of lines may count too.
		for _, m := range r.byShape[some[0].Shape] {
			if r.reserved[m] && m.Hollow == some[0].Hollow && marks.Alike(m.Color, some[0].Color) {
				c.Cells = append(slices.Clip(c.Cells), m.Cells...)
			}
		}
		if c.Cells = marks.Sorted(c.Cells); len(c.Cells) > len(b.ways[0][0].Cells) {
			b.ways = [][]model.Clue{{c}, b.ways[0]}
		}
	case len(c.Groups) < 2:
		return nil
	default:
		b.ways = r.withRepeatsRule(s, b)
	}
	return []binding{b}
}
