package model

import "slices"

// Rules on the whole grid. The negative rules spare an edge that has a given
// mark of their own kind and, unless Strict, a dot of the other colour.
const (
	PositiveDiagonal   Kind = "positive-diagonal"   // no repeats from the bottom left corner upwards
	NegativeDiagonal   Kind = "negative-diagonal"   // no repeats from the top left corner downwards
	AntiKnight         Kind = "anti-knight"         // cells a knight's move apart differ
	AntiKing           Kind = "anti-king"           // cells a king's move apart differ
	DisjointGroups     Kind = "disjoint-groups"     // cells at one place in their regions differ
	NegativeDifference Kind = "negative-difference" // neighbours do not differ by Value; 1 is non-consecutive
	NegativeRatio      Kind = "negative-ratio"      // no digit is Value times its neighbour
	NegativeXV         Kind = "negative-xv"         // neighbours do not add up to Value
	BannedPairs        Kind = "banned-pairs"        // cells one move apart are none of Sets; Digits is the move's two sides
	GlobalEntropy      Kind = "global-entropy"      // every 2x2 has a low, a middle and a high digit, or one of each of Sets
	DutchFlats         Kind = "dutch-flats"         // every 5 has a 1 directly above it or a 9 directly below it
)

var globalRules = map[Kind]rule{
	PositiveDiagonal: {noun: "positive diagonal", holds: func(t *trial, _ Clue) bool {
		return distinct(t.digits(t.Ray(Cell{t.Rows, -1}, NorthEast)))
	}},
	NegativeDiagonal: {noun: "negative diagonal", holds: func(t *trial, _ Clue) bool {
		return distinct(t.digits(t.Ray(Cell{-1, -1}, SouthEast)))
	}},
	AntiKnight:         {noun: "anti-knight rule", holds: differAt(Cell{1, 2}, Cell{2, 1}, Cell{1, -2}, Cell{2, -1})},
	AntiKing:           {noun: "anti-king rule", holds: differAt(Cell{0, 1}, Cell{1, 1}, Cell{1, 0}, Cell{1, -1})},
	DisjointGroups:     {noun: "disjoint groups rule", holds: disjointHolds},
	NegativeDifference: {noun: "ban on neighbours that differ by", numbered: true, holds: negative(Difference, Ratio)},
	NegativeRatio:      {noun: "ban on neighbours in a ratio of", numbered: true, holds: negative(Ratio, Difference)},
	NegativeXV:         {noun: "ban on neighbours that add up to", numbered: true, holds: negative(XV, XV)},
	BannedPairs:        {noun: "ban on listed pairs", holds: bannedPairsHold},
	GlobalEntropy:      {noun: "global entropy rule", holds: globalEntropyHolds},
	DutchFlats:         {noun: "Dutch flats rule", holds: dutchFlatsHold},
}

// eachMove tests every two cells that are one of the moves apart.
func (t *trial) eachMove(moves []Cell, holds func(a, b Cell) bool) bool {
	for _, move := range moves {
		for row := max(0, -move.Row); row < t.Rows-max(0, move.Row); row++ {
			for column := max(0, -move.Column); column < t.Columns-max(0, move.Column); column++ {
				if !holds(Cell{row, column}, Cell{row + move.Row, column + move.Column}) {
					return false
				}
			}
		}
	}
	return true
}

func differAt(moves ...Cell) func(*trial, Clue) bool {
	return func(t *trial, _ Clue) bool {
		return t.eachMove(moves, func(a, b Cell) bool { return t.digit(a) != t.digit(b) })
	}
}

func negative(own, other Kind) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		return t.eachMove([]Cell{{0, 1}, {1, 0}}, func(a, b Cell) bool {
			return !related(own, c.Value, t.digit(a), t.digit(b)) || t.marked(own, a, b) || !c.Strict && t.marked(other, a, b)
		})
	}
}

func bannedPairsHold(t *trial, c Clue) bool {
	if len(c.Digits) != 2 || min(c.Digits[0], c.Digits[1]) < 0 || max(c.Digits[0], c.Digits[1]) == 0 {
		return false
	}
	long, short := c.Digits[0], c.Digits[1]
	return t.eachMove([]Cell{{long, short}, {short, long}, {long, -short}, {short, -long}}, func(a, b Cell) bool {
		return !listsPair(c, t.digit(a), t.digit(b))
	})
}

func disjointHolds(t *trial, _ Clue) bool {
	return all(transposed(t.Regions), func(group []Cell) bool { return t.inside(group) && distinct(t.digits(once(group))) })
}

func globalEntropyHolds(t *trial, c Clue) bool {
	sets := c.Sets
	if len(sets) == 0 {
		sets = make([][]int, 3)
		for d := t.Low; d <= t.High; d++ {
			sets[t.Band(d)] = append(sets[t.Band(d)], d)
		}
	}
	return t.eachMove([]Cell{{1, 1}}, func(a, b Cell) bool {
		square := t.digits([]Cell{a, {a.Row, b.Column}, {b.Row, a.Column}, b})
		return all(sets, func(set []int) bool {
			return slices.ContainsFunc(square, func(d int) bool { return slices.Contains(set, d) })
		})
	})
}

func dutchFlatsHold(t *trial, _ Clue) bool {
	return all(t.Cells(), func(c Cell) bool {
		return t.digit(c) != 5 || t.shows(c.Step(North, 1), 1) || t.shows(c.Step(South, 1), 9)
	})
}
