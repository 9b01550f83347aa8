package model

import (
	"math/big"
	"slices"
)

// Rules on sets of cells. Digits may repeat unless the rule says otherwise.
const (
	Killer          Kind = "killer"           // no repeats, and the total is Value unless Blank
	SumCage         Kind = "sum-cage"         // the total is Value
	ProductCage     Kind = "product-cage"     // the product is Value
	TotalsCage      Kind = "totals-cage"      // the total is one of Digits
	LookAndSay      Kind = "look-and-say"     // Digits is pairs of a count and the digit that occurs that often
	ExtraRegion     Kind = "extra-region"     // no repeats
	DistinctCount   Kind = "distinct-count"   // Value different digits occur, unless Blank
	Quadruple       Kind = "quadruple"        // each of Digits occurs, as often as it is listed or more
	CountingCircles Kind = "counting-circles" // each digit that occurs does so that many times
	MagicSquare     Kind = "magic-square"     // Cells are a square whose rows, columns and diagonals have one total
	Clone           Kind = "clone"            // all Groups hold the same digits, place by place
	EqualSums       Kind = "equal-sums"       // all Groups have one total
	DifferentSums   Kind = "different-sums"   // no two Groups have one total
	RisingSums      Kind = "rising-sums"      // the totals of the Groups rise in the order listed
	Ternary         Kind = "ternary"          // two cells side by side that point to a cell and say its digit
)

var cageRules = map[Kind]rule{
	Killer: {noun: "killer cage", traits: repeatless, order: anyOrder, numbered: true, holds: func(t *trial, c Clue) bool {
		return noRepeats(t, c) && totalHolds(t, c)
	}},
	SumCage:     {noun: "sum cage", order: anyOrder, numbered: true, holds: totalHolds},
	ProductCage: {noun: "product cage", order: anyOrder, numbered: true, holds: productHolds},
	TotalsCage: {noun: "cage with a choice of totals", order: anyOrder, holds: func(t *trial, c Clue) bool {
		return slices.Contains(c.Digits, t.total(once(c.Cells)))
	}},
	LookAndSay:  {noun: "look-and-say cage", order: anyOrder, holds: lookAndSayHolds},
	ExtraRegion: {noun: "extra region", traits: repeatless, order: anyOrder, holds: noRepeats},
	DistinctCount: {noun: "digit-count cage", order: anyOrder, numbered: true, holds: func(t *trial, c Clue) bool {
		return c.Blank || len(slices.Compact(slices.Sorted(slices.Values(t.digits(c.Cells))))) == c.Value
	}},
	Quadruple: {noun: "quadruple", order: anyOrder, holds: func(t *trial, c Clue) bool {
		digits := t.digits(once(c.Cells))
		return all(c.Digits, func(d int) bool { return count(digits, d) >= count(c.Digits, d) })
	}},
	CountingCircles: {noun: "counting circles", order: anyOrder, holds: func(t *trial, c Clue) bool {
		digits := t.digits(once(c.Cells))
		return all(digits, func(d int) bool { return count(digits, d) == d })
	}},
	MagicSquare: {noun: "magic square", order: anyOrder, holds: magicSquareHolds},
	Clone: {noun: "clone", traits: grouped, order: paired, holds: func(t *trial, c Clue) bool {
		return all(c.Groups, func(group []Cell) bool { return slices.Equal(t.digits(group), t.digits(c.Groups[0])) })
	}},
	EqualSums: {noun: "equal-sum cages", traits: grouped, order: anyOrder, holds: func(t *trial, c Clue) bool {
		return t.sameTotals(c.Groups)
	}},
	DifferentSums: {noun: "set of different-sum cages", traits: grouped, order: anyOrder, holds: func(t *trial, c Clue) bool {
		return distinct(t.totals(c.Groups))
	}},
	RisingSums: {noun: "chain of rising cages", traits: grouped, order: ranked, holds: func(t *trial, c Clue) bool {
		return rises(t.totals(c.Groups))
	}},
	Ternary: {noun: "ternary cage", order: anyOrder, holds: ternaryHolds},
}

func noRepeats(t *trial, c Clue) bool {
	var room [MaxDigit + 1]int
	return distinct(t.appendDigits(room[:0], once(c.Cells)))
}

func totalHolds(t *trial, c Clue) bool { return c.Blank || t.total(once(c.Cells)) == c.Value }

func productHolds(t *trial, c Clue) bool {
	return c.Blank || product(t.digits(once(c.Cells))).Cmp(big.NewInt(int64(c.Value))) == 0
}

func lookAndSayHolds(t *trial, c Clue) bool {
	digits := t.digits(once(c.Cells))
	for pair := range slices.Chunk(c.Digits, 2) {
		if len(pair) != 2 || count(digits, pair[1]) != pair[0] {
			return false
		}
	}
	return true
}

func magicSquareHolds(t *trial, c Clue) bool {
	cells, side := sorted(once(c.Cells)), 0
	for side*side < len(cells) {
		side++
	}
	if side*side != len(cells) {
		return false
	}
	lines := make([][]Cell, 2*side+2)
	for i := range side {
		for j := range side {
			lines[i] = append(lines[i], cells[i*side+j])
			lines[side+i] = append(lines[side+i], cells[j*side+i])
		}
		lines[2*side] = append(lines[2*side], cells[i*side+i])
		lines[2*side+1] = append(lines[2*side+1], cells[i*side+side-1-i])
	}
	return t.sameTotals(lines)
}

// TernaryTarget is the cell that a ternary cage holding x then y points to,
// and the digit that goes there.
func TernaryTarget(x, y int) (Cell, int) {
	return Cell{x - 1, y - 1}, 3*((x-1)/3) + (y-1)/3
}

func ternaryHolds(t *trial, c Clue) bool {
	target, digit, ok := t.pointedAt(c)
	return ok && t.shows(target, digit) && !t.contested(target)
}

// contested reports whether two different ternary cages point to a cell.
func (t *trial) contested(target Cell) bool {
	if t.pointers == nil {
		t.pointers = map[Cell][]Cell{}
		for _, c := range t.Clues {
			if c.Kind != Ternary || c.Loose {
				continue
			}
			if to, _, ok := t.pointedAt(c); ok && len(t.pointers[to]) < 2 {
				t.pointers[to] = once(append(t.pointers[to], sorted(c.Cells)[0]))
			}
		}
	}
	return len(t.pointers[target]) > 1
}

func (t *trial) pointedAt(cage Clue) (target Cell, digit int, ok bool) {
	cells := sorted(cage.Cells)
	if len(cells) != 2 || cells[0].Step(East, 1) != cells[1] || !t.inside(cells) {
		return Cell{}, 0, false
	}
	target, digit = TernaryTarget(t.digit(cells[0]), t.digit(cells[1]))
	return target, digit, true
}
