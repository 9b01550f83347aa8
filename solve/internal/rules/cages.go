package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/filter"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

var cageRules = map[model.Kind]func(*Builder, model.Clue){
	model.Killer: func(b *Builder, c model.Clue) {
		b.Distinct(b.set(c.Cells))
		b.sumCage(c)
	},
	model.SumCage:         (*Builder).sumCage,
	model.ProductCage:     (*Builder).productCage,
	model.TotalsCage:      (*Builder).totalsCage,
	model.LookAndSay:      (*Builder).lookAndSay,
	model.ExtraRegion:     func(b *Builder, c model.Clue) { b.Distinct(b.set(c.Cells)) },
	model.Quadruple:       (*Builder).quadruple,
	model.CountingCircles: (*Builder).countingCircles,
	model.MagicSquare:     (*Builder).magicSquare,
	model.Clone:           (*Builder).clone,
	model.EqualSums:       func(b *Builder, c model.Clue) { b.sameTotals(c.Groups) },
	model.DifferentSums:   later((*Builder).differentSums),
	model.RisingSums:      later((*Builder).risingSums),
	model.DistinctCount:   later((*Builder).distinctCount),
	// No two ternary cages point to one cell, so ternaryCages states them together.
	model.Ternary: func(*Builder, model.Clue) {},
}

func (b *Builder) sumCage(c model.Clue) {
	if !c.Blank {
		b.sum(b.set(c.Cells), nil, c.Value)
	}
}

func (b *Builder) productCage(c model.Clue) {
	cells := b.set(c.Cells)
	switch {
	case c.Blank:
	case c.Value == 0:
		b.somewhere(cells, engine.Bit(0))
	case len(cells) == 0:
		b.demand(c.Value == 1)
	default:
		b.follow(cells, c.Kind, c.Value, 0, narrow.Automaton{
			Starts: []narrow.State{{c.Value}},
			Next: func(_ int, left narrow.State, d int) (narrow.State, bool) {
				return narrow.State{left[0] / max(d, 1)}, d > 0 && left[0]%d == 0
			},
			Accepts: func(left narrow.State) bool { return left[0] == 1 },
		})
	}
}

func (b *Builder) demand(holds bool) {
	if !holds {
		b.Refute()
	}
}

// occurs makes a digit occur in the cells so many times, or more unless exact.
func (b *Builder) occurs(cells []variable, digit, times int, exact bool) {
	switch {
	case times < 0 || times > len(cells):
		b.Refute()
	case times == 0:
		for _, cell := range cells {
			b.Restrict(cell, ^engine.Bit(digit))
		}
	case times == 1 && !exact:
		b.somewhere(cells, engine.Bit(digit))
	default:
		kind := model.Quadruple
		if exact {
			kind = model.LookAndSay
		}
		b.follow(cells, kind, digit, times, narrow.Automaton{
			Next: func(_ int, seen narrow.State, d int) (narrow.State, bool) {
				if d == digit {
					seen[0]++
				}
				return narrow.State{min(seen[0], times)}, !exact || seen[0] <= times
			},
			Accepts: func(seen narrow.State) bool { return seen[0] == times },
		})
	}
}

func (b *Builder) lookAndSay(c model.Clue) {
	b.demand(len(c.Digits)%2 == 0)
	for i := 1; i < len(c.Digits); i += 2 {
		b.occurs(b.set(c.Cells), c.Digits[i], c.Digits[i-1], true)
	}
}

func (b *Builder) quadruple(c model.Clue) {
	cells, digits := b.set(c.Cells), slices.Sorted(slices.Values(c.Digits))
	b.demand(len(digits) <= len(cells))
	for start, end := 0, 0; start < len(digits); start = end {
		for end < len(digits) && digits[end] == digits[start] {
			end++
		}
		b.occurs(cells, digits[start], end-start, false)
	}
	if set := b.maskOf(digits); len(digits) == len(cells) {
		for _, cell := range cells {
			b.Restrict(cell, set)
		}
		if set.Count() == len(cells) && len(cells) > 0 {
			b.Distinct(cells)
			b.oneOf(cells, []mask{set})
		}
	}
	for _, cell := range cells {
		b.Favour(cell, float32(len(digits))/4)
	}
}

func (b *Builder) magicSquare(c model.Clue) {
	cells, side := slices.Compact(slices.SortedFunc(slices.Values(c.Cells), model.Cell.Compare)), 0
	for side*side < len(cells) {
		side++
	}
	if side*side != len(cells) {
		b.Refute()
		return
	}
	lines := make([][]model.Cell, 2*side+2)
	for i, cell := range cells {
		row, column := i/side, i%side
		lines[row], lines[side+column] = append(lines[row], cell), append(lines[side+column], cell)
		if row == column {
			lines[2*side] = append(lines[2*side], cell)
		}
		if row+column == side-1 {
			lines[2*side+1] = append(lines[2*side+1], cell)
		}
	}
	b.sameTotals(lines)
}

func (b *Builder) clone(c model.Clue) {
	for _, group := range c.Groups {
		if len(group) != len(c.Groups[0]) {
			b.Refute()
			return
		}
		for i, cell := range group {
			b.equate(b.at(c.Groups[0][i]), b.at(cell))
		}
	}
}

// oneOf makes cells that differ hold one of the sets of digits. There must be at most engine.Width.
func (b *Builder) oneOf(cells []variable, sets []mask) {
	if len(sets) == 0 {
		b.Refute()
		return
	}
	if b.dives {
		filter.NewSets(sets).Post(b.Engine, cells)
		return
	}
	narrow.Combination(b.Engine, cells, sets, b.NewVar(engine.Below(len(sets))))
}
