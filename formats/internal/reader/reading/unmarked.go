package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// bindUnmarked adds the clues that the text gives in full: rules on the whole
// grid, and on cells that it names.
func (r *reader) bindUnmarked(s *statement) {
	switch {
	case r.isLayer(s), s.extends() != "":
	case s.Script != nil && (s.Subject.Form == statements.Whole || s.Subject.Form == statements.Cells):
		r.bindScript(s, nil, false)
		r.named = marks.Sorted(slices.Concat(r.named, s.Subject.Cells))
	case s.Kind.Shape() == model.ShapeGlobal:
		r.bindGlobal(s)
	case s.Subject.Form == statements.Cells && s.Kind != "":
		r.bindNamed(s)
	}
}

func (r *reader) bindGlobal(s *statement) {
	c := model.Clue{Kind: s.Kind, Strict: s.Strict, Digits: s.Digits, Sets: r.setsOf(s), Read: true, Doubtful: s.Likely || s.shaky}
	if s.Kind.Numbered() {
		c.Value = map[model.Kind]int{model.NegativeDifference: 1, model.NegativeRatio: 2}[s.Kind]
		if s.HasValue {
			c.Value = s.Value
		} else if c.Value == 0 {
			return
		}
	}
	// A diagonal still looks for its line, which it can do without.
	s.found, s.applied = s.Subject.Form != statements.Diagonal, true
	for i, old := range r.Clues {
		if !old.Read && old.Kind == c.Kind && old.Value == c.Value && r.agrees(s, old) {
			r.stated[i] = true
			return
		}
	}
	if r.add(c); s.Likely {
		r.assumeLikeliest(s)
	}
}

// bindNamed puts a rule on the cells, rows or columns that the text names.
func (r *reader) bindNamed(s *statement) {
	var sets [][]model.Cell
	if len(s.Subject.Cells) > 0 {
		sets = append(sets, s.Subject.Cells)
	}
	for _, row := range s.Subject.Rows {
		sets = append(sets, r.Ray(model.Cell{Row: row, Column: -1}, model.East))
	}
	for _, column := range s.Subject.Columns {
		sets = append(sets, r.Ray(model.Cell{Row: -1, Column: column}, model.South))
	}
	for _, box := range s.Subject.Boxes {
		if box < 0 || box >= len(r.Regions) {
			return
		}
		sets = append(sets, slices.SortedFunc(slices.Values(r.Regions), func(a, b []model.Cell) int { return slices.CompareFunc(a, b, model.Cell.Compare) })[box])
	}
	var some []*marks.Mark
	for _, cells := range sets {
		if len(cells) == 0 || !r.inside(cells) {
			return
		}
		some = append(some, &marks.Mark{Shape: marks.Other, Cells: marks.Sorted(cells)})
	}
	for _, b := range r.build(s, some) {
		s.found, b.doubtful = true, b.doubtful || s.Likely
		r.adopt(s, b)
	}
	if s.found {
		r.named = marks.Sorted(slices.Concat(r.named, cellsOf(some)))
	}
}
