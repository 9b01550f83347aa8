package model

import (
	"slices"
	"strconv"
)

// Label is what one of a layer's Values stands for.
func (h Hidden) Label(value int) string {
	if value >= 0 && value < len(h.Labels) {
		return h.Labels[value]
	}
	return strconv.Itoa(value)
}

// Regions lists the cells of each of a layer's regions, in reading order.
func (h Hidden) Regions() (regions [][]Cell) {
	index := map[int]int{}
	for row, values := range h.Values {
		for column, value := range values {
			if _, known := index[value]; !known {
				index[value], regions = len(regions), append(regions, nil)
			}
			regions[index[value]] = append(regions[index[value]], Cell{row, column})
		}
	}
	return regions
}

// Differences lists the cells in which two ways of one layer can be seen to differ:
// by their value, by a border beside them, or by a step to or from them.
func (h Hidden) Differences(other Hidden) []Cell {
	var cells []Cell
	for row, values := range h.Values[:min(len(h.Values), len(other.Values))] {
		theirs := other.Values[row]
		for column, value := range values[:min(len(values), len(theirs))] {
			c := Cell{row, column}
			if h.Kind != HiddenRegions {
				if value != theirs[column] {
					cells = append(cells, c)
				}
				continue
			}
			for _, before := range []Cell{c.Step(North, 1), c.Step(West, 1)} {
				if min(before.Row, before.Column) >= 0 &&
					(h.Values[before.Row][before.Column] == value) != (other.Values[before.Row][before.Column] == theirs[column]) {
					cells = append(cells, before, c)
				}
			}
		}
	}
	mine, theirs := h.steps(), other.steps()
	for _, step := range slices.Concat(mine, theirs) {
		if slices.Contains(mine, step) != slices.Contains(theirs, step) {
			cells = append(cells, step[:]...)
		}
	}
	if len(cells) == 0 && h.Kind == HiddenPath && !slices.Equal(h.Route, other.Route) {
		// The one is the other walked backwards, or each is a single cell.
		cells = slices.Concat(h.Route[:min(len(h.Route), 1)], other.Route[:min(len(other.Route), 1)])
	}
	return slices.Compact(sorted(cells))
}

// steps lists the pairs of cells that a route joins, each in reading order.
func (h Hidden) steps() (steps [][2]Cell) {
	for i, c := range h.Route {
		if i+1 < len(h.Route) || h.Kind == HiddenLoop {
			steps = append(steps, [2]Cell(sorted([]Cell{c, h.Route[(i+1)%len(h.Route)]})))
		}
	}
	return steps
}
