package repair

import (
	"cmp"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
)

const (
	conflictEffort = 15_000
	stepEffort     = 400
)

// Conflict indexes some clues of an impossible puzzle that cannot hold
// together, whatever the others demand. Each suspect is among them. A clue
// stays in if its need is too hard to settle, so the set may not be the least.
func (l *Lab) Conflict(suspects []int) []int {
	b, p := l.allow(conflictEffort), l.puzzle
	var kept []int
	var drop func(clues []int)
	drop = func(clues []int) {
		switch {
		case len(clues) == 0:
		case b <= 0 || l.stopped():
			kept = append(kept, clues...)
		case impossible(l.count(&b, loosened(p, clues...), 1, stepEffort)):
			p = loosened(p, clues...)
		case len(clues) == 1:
			kept = append(kept, clues...)
		default:
			drop(clues[:len(clues)/2])
			drop(clues[len(clues)/2:])
		}
	}
	drop(l.farthestFirst(suspects))
	return slices.Sorted(slices.Values(append(kept, suspects...)))
}

// farthestFirst orders the other clues so that those near the likeliest suspect are the last to go.
func (l *Lab) farthestFirst(suspects []int) []int {
	clues := slices.DeleteFunc(l.demanding(), func(i int) bool { return slices.Contains(suspects, i) })
	if len(suspects) == 0 {
		return clues
	}
	center := middle(l.puzzle.Clues[suspects[0]])
	distances := make([]float64, len(l.puzzle.Clues))
	for _, i := range clues {
		at := middle(l.puzzle.Clues[i])
		distances[i] = math.Abs(at.X-center.X) + math.Abs(at.Y-center.Y)
	}
	slices.SortStableFunc(clues, func(a, b int) int { return cmp.Compare(distances[b], distances[a]) })
	return clues
}

func middle(c model.Clue) model.Point {
	var sum model.Point
	cells := c.AllCells()
	for _, cell := range cells {
		sum = model.Point{X: sum.X + float64(cell.Column), Y: sum.Y + float64(cell.Row)}
	}
	n := float64(max(1, len(cells)))
	return model.Point{X: sum.X / n, Y: sum.Y / n}
}
