package model

import (
	"math/big"
	"slices"
)

// Solution is a filled grid with the other choices that a puzzle asks for.
type Solution struct {
	// Digits holds the playing area row by row.
	Digits [][]int
	// Headings holds the heading found for each compass cell marked AnyHeading.
	Headings map[Cell]Heading
	// Layers holds, by name, what the scripts leave to the solver besides digits.
	Layers map[string]Hidden
	// Picks holds, for each script by name, the index of the option taken at each call of choose.
	Picks map[string][]int
}

// Broken lists the indexes of the clues that a solution breaks. The solution
// must fill the playing area. A clue of an unknown kind, or one with a cell
// outside the grid, never holds.
func (p *Puzzle) Broken(s Solution) []int {
	t := trial{Puzzle: p, Solution: s}
	var broken []int
	for i, c := range p.Clues {
		if !t.holds(c) {
			broken = append(broken, i)
		}
	}
	return broken
}

// Solves reports whether a solution fills the grid and keeps every rule.
func (p *Puzzle) Solves(s Solution) bool {
	if p = p.InPlay(); len(s.Digits) != p.Rows {
		return false
	}
	for _, row := range s.Digits {
		if len(row) != p.Columns || !all(row, func(d int) bool { return d >= p.Low && d <= p.High }) {
			return false
		}
	}
	t := trial{Puzzle: p, Solution: s}
	return all(p.Houses(), func(house []Cell) bool { return t.inside(house) && distinct(t.digits(house)) }) &&
		all(p.Clues, t.holds) && p.scriptsHold(s)
}

// trial is a solution being held against a puzzle.
type trial struct {
	*Puzzle
	Solution
	marks  map[mark]bool
	copies *copies
	// pointers holds the left cells of the ternary cages that point to each cell.
	pointers map[Cell][]Cell
}

// mark is a clue of one cell or one edge, by kind and place.
type mark struct {
	kind Kind
	a, b Cell
}

func (t *trial) holds(c Clue) bool {
	r, known := rules[c.Kind]
	switch {
	case c.Loose:
		return true
	case !known, !t.inside(c.Cells), !t.inside(c.Bulb), !all(c.Groups, t.inside):
		return false
	case r.shape == ShapeCell && len(c.Cells) != 1, r.shape == ShapeEdge && len(c.Cells) != 2:
		return false
	case c.Blank && r.numbered && r.shape != ShapeCage:
		return true
	}
	return r.holds(t, c)
}

// marked reports whether a clue of the kind lies on the edge between a and b,
// or on the cell if they are the same.
func (t *trial) marked(kind Kind, a, b Cell) bool {
	if t.marks == nil {
		t.marks = map[mark]bool{}
		for _, c := range t.Clues {
			if n := len(c.Cells); (n == 1 || n == 2) && !c.Blank {
				t.marks[mark{c.Kind, c.Cells[0], c.Cells[n-1]}] = true
			}
		}
	}
	return t.marks[mark{kind, a, b}] || t.marks[mark{kind, b, a}]
}

func (t *trial) inside(cells []Cell) bool { return all(cells, t.Contains) }

func (t *trial) digit(c Cell) int { return t.Digits[c.Row][c.Column] }

// shows reports whether a cell is in the grid and holds the digit.
func (t *trial) shows(c Cell, digit int) bool { return t.Contains(c) && t.digit(c) == digit }

func (t *trial) digits(cells []Cell) []int {
	digits := make([]int, len(cells))
	for i, c := range cells {
		digits[i] = t.digit(c)
	}
	return digits
}

func (t *trial) total(cells []Cell) int { return sum(t.digits(cells)) }

func (t *trial) totals(groups [][]Cell) []int {
	totals := make([]int, len(groups))
	for i, group := range groups {
		totals[i] = t.total(group)
	}
	return totals
}

// sameTotals reports whether all the groups add up to one total.
func (t *trial) sameTotals(groups [][]Cell) bool {
	return all(groups, func(group []Cell) bool { return t.total(group) == t.total(groups[0]) })
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func sum(digits []int) int {
	total := 0
	for _, d := range digits {
		total += d
	}
	return total
}

func product(digits []int) *big.Int {
	result := big.NewInt(1)
	for _, d := range digits {
		result.Mul(result, big.NewInt(int64(d)))
	}
	return result
}

func count(digits []int, digit int) int {
	n := 0
	for _, d := range digits {
		if d == digit {
			n++
		}
	}
	return n
}

func distinct(digits []int) bool {
	return all(digits, func(d int) bool { return count(digits, d) == 1 })
}

func rises(numbers []int) bool { return slices.IsSorted(numbers) && distinct(numbers) }
