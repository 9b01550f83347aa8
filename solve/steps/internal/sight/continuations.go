package sight

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// shape is a part of a clue, grown by cells that it may go on to in the fog.
type shape[S any] interface {
	// grown lists shapes that between them cover all that this one can become.
	// It reports false if this one is finished.
	grown() ([]S, bool)
	// members are its cells.
	members() []model.Cell
}

// reach bounds the continuations that are followed cell by cell: how many there are, and the cells that they cover.
type reach struct{ shapes, spread int }

var (
	// near serves a clue that gets a rule for each continuation. Spare cells stand for the rest.
	near = reach{32, 16}
	// far serves one of which only the course is wanted.
	far = reach{64, 40}
)

const mostGrowth = 400

// continuations grows the smallest shape first, while the shapes stay within reach.
func continuations[S shape[S]](start S, most reach) (shapes []S) {
	open := []S{start}
	for turn := 0; len(open) > 0 && turn < mostGrowth; turn++ {
		slices.SortStableFunc(open, func(x, y S) int { return len(x.members()) - len(y.members()) })
		first := open[0]
		open = open[1:]
		next, grows := first.grown()
		spread := map[model.Cell]bool{}
		for _, s := range slices.Concat(shapes, open, next) {
			for _, c := range s.members() {
				spread[c] = true
			}
		}
		if grows && (len(next) <= 1 || len(shapes)+len(open)+len(next) <= most.shapes && len(spread) <= most.spread) {
			open = append(open, next...)
		} else {
			shapes = append(shapes, first)
		}
	}
	return append(shapes, open...)
}

func containsAll(cells, some []model.Cell) bool {
	return !slices.ContainsFunc(some, func(c model.Cell) bool { return !slices.Contains(cells, c) })
}

// common lists the cells that every shape has, in the order of the first.
func common[S shape[S]](shapes []S) []model.Cell {
	return slices.DeleteFunc(model.Clue{Cells: shapes[0].members()}.AllCells(), func(c model.Cell) bool {
		return slices.ContainsFunc(shapes, func(s S) bool { return !slices.Contains(s.members(), c) })
	})
}
