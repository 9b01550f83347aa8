package additions

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

var sides = []model.Heading{model.East, model.South, model.West, model.North}

// covered holds the cells of the clues that pass a test.
func (l *lister) covered(test func(model.Clue) bool) map[model.Cell]bool {
	cells := map[model.Cell]bool{}
	for _, c := range l.Clues {
		if test(c) {
			for _, cell := range slices.Concat(c.Bulb, c.Cells, slices.Concat(c.Groups...)) {
				cells[cell] = true
			}
		}
	}
	return cells
}

func isLine(c model.Clue) bool { return c.Kind.Shape() == model.ShapeLine }

func (l *lister) inCells(c model.Clue) {
	taken := l.covered(func(other model.Clue) bool { return other.Kind.Shape() == model.ShapeCell })
	headings := []model.Heading{""}
	if all := model.Headings(); c.Kind == model.Compass {
		headings = all[:]
	}
	for _, cell := range l.Cells() {
		for _, c.Heading = range headings {
			if c.Cells = []model.Cell{cell}; !taken[cell] {
				l.add(c, false)
			}
		}
	}
}

func (l *lister) onEdges(c model.Clue) {
	taken := map[[2]model.Cell]bool{}
	for _, other := range l.Clues {
		if other.Kind.Shape() == model.ShapeEdge && len(other.Cells) == 2 {
			taken[[2]model.Cell{other.Cells[0], other.Cells[1]}], taken[[2]model.Cell{other.Cells[1], other.Cells[0]}] = true, true
		}
	}
	ways := sides[:2]
	if c.Kind == model.Inequality {
		ways = sides
	}
	for _, cell := range l.Cells() {
		for _, way := range ways {
			if c.Cells = []model.Cell{cell, cell.Step(way, 1)}; l.Contains(c.Cells[1]) && !taken[[2]model.Cell(c.Cells)] {
				l.add(c, false)
			}
		}
	}
}

func (l *lister) cages(c model.Clue) {
	switch {
	case c.Kind == model.Quadruple:
		l.quadruples(c)
		return
	case !shows(c) && c.Kind != model.Ternary && c.Kind != model.TotalsCage:
		return
	}
	taken := l.covered(func(other model.Clue) bool {
		return other.Kind.Shape() == model.ShapeCage && (shows(other) || other.Kind == c.Kind)
	})
	for _, c.Cells = range l.groups(taken) {
		if c.Kind != model.Ternary || len(c.Cells) == 2 && c.Cells[0].Row == c.Cells[1].Row {
			l.add(c, shows(c))
		}
	}
}

// groups lists the connected sets of two to four free cells, and each whole gap between cages that one could fill.
func (l *lister) groups(taken map[model.Cell]bool) (groups [][]model.Cell) {
	const largest = 4
	seen := map[string]bool{}
	around := func(group []model.Cell) (free []model.Cell) {
		for _, cell := range group {
			for _, side := range sides {
				if next := cell.Step(side, 1); l.Contains(next) && !taken[next] && !slices.Contains(group, next) && !slices.Contains(free, next) {
					free = append(free, next)
				}
			}
		}
		return free
	}
	note := func(group []model.Cell) {
		slices.SortFunc(group, model.Cell.Compare)
		if key := fmt.Sprint(group); !seen[key] {
			seen[key], groups = true, append(groups, group)
		}
	}
	free := slices.DeleteFunc(l.Cells(), func(cell model.Cell) bool { return taken[cell] })
	for _, cell := range free {
		for _, next := range around([]model.Cell{cell}) {
			note([]model.Cell{cell, next})
		}
	}
	for i := 0; i < len(groups) && len(groups[i]) < largest; i++ {
		for _, next := range around(groups[i]) {
			note(append(slices.Clone(groups[i]), next))
		}
	}
	for _, cell := range free {
		gap := []model.Cell{cell}
		for more := around(gap); len(more) > 0 && len(gap) <= l.High; more = around(gap) {
			gap = append(gap, more...)
		}
		if len(gap) <= l.High {
			note(gap)
		}
	}
	return groups
}

// quadruples show as many digits as the fullest that the puzzle has.
func (l *lister) quadruples(c model.Clue) {
	taken := map[model.Cell]bool{}
	for _, other := range l.Clues {
		if other.Kind == c.Kind && len(other.Cells) > 0 {
			if taken[slices.MinFunc(other.Cells, model.Cell.Compare)] = true; len(other.Digits) > len(c.Digits) {
				c.Digits = other.Digits
			}
		}
	}
	for _, cell := range l.Cells() {
		c.Cells = []model.Cell{cell, cell.Step(model.East, 1), cell.Step(model.South, 1), cell.Step(model.SouthEast, 1)}
		if l.Contains(c.Cells[3]) && !taken[cell] && len(c.Digits) > 0 {
			l.add(c, true)
		}
	}
}

// steps lists the ways that a kind of line may go: diagonally only if one of the puzzle's does.
func (l *lister) steps(kind model.Kind) []model.Heading {
	for _, c := range l.Clues {
		for i := 1; i < len(c.Cells) && c.Kind == kind; i++ {
			if all := model.Headings(); !c.Cells[i].Borders(c.Cells[i-1]) {
				return all[:]
			}
		}
	}
	return sides
}

// lines lists the paths of three or four cells that touch no other line. Only straight steps make the fourth.
func (l *lister) lines(c model.Clue) {
	const shortest, longest = 3, 4
	if c.Kind == model.Coordinates {
		return
	}
	taken, steps := l.covered(isLine), l.steps(c.Kind)
	var walk func(path []model.Cell, straight bool)
	walk = func(path []model.Cell, straight bool) {
		last := path[len(path)-1]
		if c.Cells = path; c.Kind.Bulbed() {
			c.Bulb, c.At, c.Cells = path[:1], path[0], path[1:]
		}
		if len(path) >= shortest {
			l.add(c, false)
		}
		for _, step := range steps {
			next := last.Step(step, 1)
			goesStraight := straight && next.Borders(last)
			if l.Contains(next) && !taken[next] && !slices.Contains(path, next) && (len(path) < shortest || len(path) < longest && goesStraight) {
				walk(append(slices.Clip(path), next), goesStraight)
			}
		}
	}
	for _, cell := range l.Cells() {
		if !taken[cell] {
			walk([]model.Cell{cell}, true)
		}
	}
}

func (l *lister) outside(c model.Clue) {
	if c.Kind == model.OutsideDigits {
		c.Digits = make([]int, 3)
	} else if !shows(c) {
		return
	}
	headings := sides
	if c.Kind == model.LittleKiller {
		headings = []model.Heading{model.SouthEast, model.SouthWest, model.NorthWest, model.NorthEast}
	}
	for _, c.Heading = range headings {
		for _, first := range l.Cells() {
			c.At = first.Step(c.Heading, -1)
			c.Cells = l.Ray(c.At, c.Heading)
			taken := func(other model.Clue) bool { return other.Kind.Shape() == model.ShapeOutside && other.At == c.At }
			if !l.Contains(c.At) && len(c.Cells) > 1 && !slices.ContainsFunc(l.Clues, taken) {
				l.add(c, true)
			}
		}
	}
}
