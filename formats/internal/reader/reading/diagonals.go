package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// diagonals lists the positive and the negative diagonal of a square grid, each in reading order.
func (r *reader) diagonals() [][]model.Cell {
	if r.Rows != r.Columns {
		return nil
	}
	return [][]model.Cell{
		r.Ray(model.Cell{Row: -1, Column: r.Columns}, model.SouthWest), r.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast),
	}
}

// diagonalOf is the kind that bans repeats in just these cells, if they are a long diagonal.
func (r *reader) diagonalOf(cells []model.Cell) model.Kind {
	if len(cells) != r.Rows {
		return ""
	}
	i := slices.IndexFunc(r.diagonals(), func(diagonal []model.Cell) bool { return slices.Equal(diagonal, marks.Sorted(cells)) })
	return [...]model.Kind{"", model.PositiveDiagonal, model.NegativeDiagonal}[i+1]
}

func (r *reader) areDiagonals(paths [][]model.Cell) bool {
	return len(paths) > 0 && !slices.ContainsFunc(paths, func(path []model.Cell) bool { return r.diagonalOf(path) == "" })
}

// asDiagonal turns an extra region that is a long diagonal into that rule.
func (r *reader) asDiagonal(c model.Clue) model.Clue {
	if kind := r.diagonalOf(c.Cells); c.Kind == model.ExtraRegion && kind != "" {
		return model.Clue{Kind: kind}
	}
	return c
}

// bindMainDiagonals puts a rule on both long diagonals, if it speaks of them, whether or not they are drawn.
func (r *reader) bindMainDiagonals(s *statement) {
	if !s.Subject.Main || s.applied || s.Kind == "" {
		return
	}
	bound := cellsOf(s.bound)
	for _, cells := range r.diagonals() {
		if !isSubset(cells, bound) {
			r.apply(s, []*marks.Mark{{Shape: marks.Diagonal, Cells: cells, Paths: [][]model.Cell{cells}}}, true)
		}
	}
}

// onDiagonal reports whether a mark shows the diagonal that a statement is about.
func (r *reader) onDiagonal(s *statement, m *marks.Mark) bool {
	paths := m.Paths
	if m.Shape == marks.Shading {
		return s.Subject.Form == statements.Diagonal && s.Kind == model.ExtraRegion && isSubset(m.Cells, marks.Sorted(slices.Concat(r.diagonals()...)))
	}
	return r.areDiagonals(paths) && (s.Kind.Shape() != model.ShapeGlobal || slices.ContainsFunc(paths, func(path []model.Cell) bool { return r.diagonalOf(path) == s.Kind }))
}
