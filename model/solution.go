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
	for i := range p.Clues {
		if !t.holds(&p.Clues[i]) {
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
	if !t.housesHold() {
		return false
	}
	for i := range p.Clues {
		if !t.holds(&p.Clues[i]) {
			return false
		}
	}
	return p.scriptsHold(s)
}

// housesHold reports whether no digit repeats in a house. The solver asks of every solution that it counts, so this allocates nothing.
func (t *trial) housesHold() bool {
	if !t.FreeLines && !all(t.Digits, distinct) {
		return false
	}
	var room [MaxDigit + 1]int
	for column := 0; column < t.Columns && !t.FreeLines; column++ {
		digits := room[:0]
		for _, row := range t.Digits {
			digits = append(digits, row[column])
		}
		if !distinct(digits) {
			return false
		}
	}
	return all(t.Regions, func(region []Cell) bool { return t.inside(region) && distinct(t.appendDigits(room[:0], region)) })
}

// trial is a solution being held against a puzzle.
type trial struct {
	*Puzzle
	Solution
	marks  map[mark]bool
	copies *copies
	// pointers holds the left cells of the ternary cages that point to each cell.
	pointers map[Cell][]Cell
	// rule is that of the last kind met.
	kind Kind
	rule rule
}

// mark is a clue of one cell or one edge, by kind and place.
type mark struct {
	kind Kind
	a, b Cell
}

func (t *trial) holds(c *Clue) bool {
	// Clues of a kind mostly come in a row.
	if c.Kind != t.kind {
		t.kind, t.rule = c.Kind, rules[c.Kind]
	}
	r := t.rule
	switch {
	case c.Loose:
		return true
	case r.holds == nil, !t.inside(c.Cells), !t.inside(c.Bulb), !all(c.Groups, t.inside):
		return false
	case r.shape == ShapeCell && len(c.Cells) != 1, r.shape == ShapeEdge && len(c.Cells) != 2:
		return false
	case c.Blank && r.numbered && r.shape != ShapeCage:
		return true
	}
	return r.holds(t, *c)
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

func (t *trial) inside(cells []Cell) bool {
	for _, c := range cells {
		if c.Row < 0 || c.Row >= t.Rows || c.Column < 0 || c.Column >= t.Columns {
			return false
		}
	}
	return true
}

func (t *trial) digit(c Cell) int { return t.Digits[c.Row][c.Column] }

// shows reports whether a cell is in the grid and holds the digit.
func (t *trial) shows(c Cell, digit int) bool { return t.Contains(c) && t.digit(c) == digit }

func (t *trial) digits(cells []Cell) []int { return t.appendDigits(make([]int, 0, len(cells)), cells) }

func (t *trial) appendDigits(digits []int, cells []Cell) []int {
	for _, c := range cells {
		digits = append(digits, t.digit(c))
	}
	return digits
}

func (t *trial) total(cells []Cell) (total int) {
	for _, c := range cells {
		total += t.digit(c)
	}
	return total
}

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
	for _, item := range items {
		if !holds(item) {
			return false
		}
	}
	return true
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
	// Only numbers that share their low bits need comparing.
	var seen uint64
	for i, d := range digits {
		if seen>>(d&63)&1 != 0 && slices.Contains(digits[:i], d) {
			return false
		}
		seen |= 1 << (d & 63)
	}
	return true
}

func rises(numbers []int) bool { return slices.IsSorted(numbers) && distinct(numbers) }
