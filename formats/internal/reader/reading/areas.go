package reading

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// byColor groups marks by their colour.
func byColor(some []*marks.Mark) [][]*marks.Mark {
	var groups [][]*marks.Mark
	index := map[model.Color]int{}
	for _, m := range some {
		i, known := index[m.Color]
		if !known {
			i, index[m.Color], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], m)
	}
	return groups
}

func cellsOf(some []*marks.Mark) []model.Cell {
	var cells []model.Cell
	for _, m := range some {
		cells = append(cells, m.Cells...)
	}
	return marks.Sorted(cells)
}

// shadedRegions reads the cells of each colour as extra regions.
func (r *reader) shadedRegions(s *statement, some []*marks.Mark) []binding {
	var bindings []binding
	for _, group := range byColor(some) {
		b := binding{marks: group}
		for _, regions := range r.divisions(cellsOf(group)) {
			whole := !slices.ContainsFunc(regions, func(region []model.Cell) bool { return len(region) != r.digitCount() })
			idle := slices.ContainsFunc(regions, func(region []model.Cell) bool { return len(region) == 1 })
			if !whole && (s.Full || idle) {
				continue
			}
			var clues []model.Clue
			for _, region := range regions {
				clues = append(clues, r.asDiagonal(model.Clue{Kind: model.ExtraRegion, Cells: region}))
			}
			if whole {
				b.ways = [][]model.Clue{clues}
				break
			}
			if !slices.ContainsFunc(clues, r.impossible) && !slices.ContainsFunc(b.ways, func(way []model.Clue) bool { return len(way) == len(clues) }) {
				b.ways = append(b.ways, clues)
			}
		}
		if len(b.ways) > 0 {
			bindings = append(bindings, b)
		}
	}
	return bindings
}

// divisions lists the ways in which cells of one colour can make regions: as
// the app's hidden cages have them, by shared edges, by shared corners, as the
// two diagonals, and all as one.
func (r *reader) divisions(cells []model.Cell) [][][]model.Cell {
	var divisions [][][]model.Cell
	var hidden [][]model.Cell
	for _, m := range r.byShape[marks.Hidden] {
		if len(hidden) < mostClasses && isSubset(m.Cells, cells) {
			hidden = append(hidden, m.Cells)
		}
	}
	for _, regions := range [][][]model.Cell{hidden, r.diagonals()} {
		if slices.Equal(marks.Sorted(slices.Concat(regions...)), cells) {
			divisions = append(divisions, regions)
		}
	}
	return append(divisions,
		marks.Pieces(cells, model.Cell.Borders), marks.Pieces(cells, func(_, _ model.Cell) bool { return true }), [][]model.Cell{cells})
}

// isSubset reports whether all of some cells are among others, which are in reading order.
func isSubset(some, others []model.Cell) bool {
	return !slices.ContainsFunc(some, func(c model.Cell) bool {
		_, found := slices.BinarySearchFunc(others, c, model.Cell.Compare)
		return !found
	})
}

// clones pairs the areas of one colour and one outline.
func (r *reader) clones(s *statement, some []*marks.Mark) []binding {
	var bindings []binding
	for _, group := range byColor(some) {
		var areas [][]model.Cell
		for _, m := range group {
			areas = append(areas, m.Cells)
		}
		cells := cellsOf(group)
		b := binding{marks: group}
		for _, division := range [][][]model.Cell{areas, marks.Pieces(cells, model.Cell.Borders), marks.Pieces(cells, func(_, _ model.Cell) bool { return true })} {
			if clues := alikeAreas(division); clues != nil && len(b.ways) == 0 {
				b.ways, b.doubtful = [][]model.Clue{clues}, len(clues) > 1 || len(clues[0].Groups) > 2 && len(clues[0].Groups[0]) == 1
			}
		}
		if len(b.ways) > 0 {
			b.partial = slices.ContainsFunc(group, func(m *marks.Mark) bool { return m.Text != "" })
			bindings = append(bindings, b)
		}
	}
	// Each copy may have a colour of its own.
	if len(bindings) == 0 && len(s.Subject.Colors) != 1 {
		var areas [][]model.Cell
		for _, group := range byColor(some) {
			areas = append(areas, cellsOf(group))
		}
		if clues := alikeAreas(areas); clues != nil {
			return []binding{{marks: some, ways: [][]model.Clue{clues}, doubtful: true}}
		}
	}
	return bindings
}

// alikeAreas makes a clone of the areas of each outline. There are none if some area has no twin.
func alikeAreas(areas [][]model.Cell) []model.Clue {
	var clues []model.Clue
	index := map[string]int{}
	for _, area := range areas {
		outline := fmt.Sprint(lists.Map(area, func(c model.Cell) model.Cell {
			return model.Cell{Row: c.Row - area[0].Row, Column: c.Column - area[0].Column}
		}))
		i, known := index[outline]
		if !known {
			i, index[outline], clues = len(clues), len(clues), append(clues, model.Clue{Kind: model.Clone})
		}
		clues[i].Groups = append(clues[i].Groups, area)
	}
	if slices.ContainsFunc(clues, func(c model.Clue) bool { return len(c.Groups) < 2 }) {
		return nil
	}
	return clues
}
