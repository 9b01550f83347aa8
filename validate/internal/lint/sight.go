package lint

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// mapRegions records the first region of each cell, counted from 1. Where
// regions overlap the others go unseen, which only weakens a proof.
func (s *Subject) mapRegions() {
	s.region = make([]int, s.Rows*s.Columns)
	for i, region := range slices.Backward(s.Regions) {
		for _, cell := range region {
			s.region[s.index(cell)] = i + 1
		}
	}
}

// sharedHouse names a house that makes two cells differ, or is empty.
func (s *Subject) sharedHouse(a, b model.Cell) string {
	switch region := s.region[s.index(a)]; {
	case a == b:
	case a.Row == b.Row && !s.FreeLines:
		return "row"
	case a.Column == b.Column && !s.FreeLines:
		return "column"
	case region > 0 && region == s.region[s.index(b)]:
		return "region"
	}
	return ""
}

// seesAll reports whether the grid makes a cell differ from each of some others.
func (s *Subject) seesAll(cell model.Cell, others []model.Cell) bool {
	return !slices.ContainsFunc(others, func(other model.Cell) bool { return s.sharedHouse(cell, other) == "" })
}

// inOneHouse reports whether the grid makes all the cells differ.
func (s *Subject) inOneHouse(cells []model.Cell) bool {
	for i, cell := range cells {
		if !s.seesAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

// cliqueSizes splits cells into sets whose digits must differ, and gives the
// sizes. Any split yields true bounds, so a greedy one will do, and only the
// latest sets are tried so that a huge clue stays cheap.
func (s *Subject) cliqueSizes(cells []model.Cell) []int {
	const mostTried = 16
	var cliques [][]model.Cell
	for _, cell := range cells {
		latest := cliques[max(0, len(cliques)-mostTried):]
		if i := slices.IndexFunc(latest, func(clique []model.Cell) bool { return s.seesAll(cell, clique) }); i >= 0 {
			latest[i] = append(latest[i], cell)
		} else {
			cliques = append(cliques, []model.Cell{cell})
		}
	}
	sizes := make([]int, len(cliques))
	for i, clique := range cliques {
		sizes[i] = len(clique)
	}
	return sizes
}

// once drops every repeat of a cell. It allocates only if there is one.
func (s *Subject) once(cells []model.Cell) []model.Cell {
	s.visit++
	for _, cell := range cells {
		if s.visited[s.index(cell)] == s.visit {
			return model.Clue{Cells: cells}.AllCells()
		}
		s.visited[s.index(cell)] = s.visit
	}
	return cells
}
