package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// neighbors lists the cells that each cell of some paths is joined to.
func neighbors(paths [][]model.Cell) map[model.Cell][]model.Cell {
	next := map[model.Cell][]model.Cell{}
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			if a, b := path[i-1], path[i]; !slices.Contains(next[a], b) {
				next[a], next[b] = append(next[a], b), append(next[b], a)
			}
		}
	}
	return next
}

// Walk is one path over every step of some paths that touch. It goes back over
// a step where it must, as a setter does to draw a branching line in one stroke.
func Walk(paths [][]model.Cell) []model.Cell {
	next, taken := neighbors(paths), map[edge]bool{}
	walk, end := []model.Cell{paths[0][0]}, 1
	for trail := slices.Clone(walk); len(trail) > 0; {
		at := trail[len(trail)-1]
		if i := slices.IndexFunc(next[at], func(c model.Cell) bool { return !taken[edgeOf(at, c)] }); i >= 0 {
			taken[edgeOf(at, next[at][i])] = true
			trail, walk = append(trail, next[at][i]), append(walk, next[at][i])
			end = len(walk)
		} else if trail = trail[:len(trail)-1]; len(trail) > 0 {
			walk = append(walk, trail[len(trail)-1])
		}
	}
	return walk[:end]
}

// Triples lists every run of three cells along some paths that touch.
func Triples(paths [][]model.Cell) [][]model.Cell {
	var runs [][]model.Cell
	next := neighbors(paths)
	for _, middle := range Sorted(slices.Concat(paths...)) {
		for i, a := range next[middle] {
			for _, b := range next[middle][:i] {
				runs = append(runs, []model.Cell{b, middle, a})
			}
		}
	}
	return runs
}
