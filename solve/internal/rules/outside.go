package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/filter"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

var outsideRules = map[model.Kind]func(*Builder, model.Clue){
	model.LittleKiller: func(b *Builder, c model.Clue) { b.sum(b.path(c.Cells), nil, c.Value) },
	model.Sandwich:     seeing((*Builder).sandwich),
	model.XSum:         seeing((*Builder).xSum),
	model.Skyscraper: func(b *Builder, c model.Clue) {
		if len(c.Cells) == 0 {
			b.demand(c.Value == 0)
		} else {
			b.skyscraper(b.path(c.Cells), c.Value)
		}
	},
	model.OutsideDigits: func(b *Builder, c model.Clue) {
		c.Cells = c.Cells[:min(3, len(c.Cells))]
		b.quadruple(c)
	},
	model.NumberedRoom: seeing(func(b *Builder, cells []variable, digit int) { b.index(cells[0], cells, digit) }),
	model.NextToNine:   (*Builder).nextToNine,
}

// seeing states a rule that cannot hold with no cells.
func seeing(state func(b *Builder, cells []variable, value int)) func(*Builder, model.Clue) {
	return func(b *Builder, c model.Clue) {
		if b.demand(len(c.Cells) > 0); len(c.Cells) > 0 {
			state(b, b.path(c.Cells), c.Value)
		}
	}
}

// layOut makes a house follow one of the layouts that a kind and a value name,
// and reports false if there are too many to tell apart.
func (b *Builder) layOut(house []variable, kind model.Kind, value int, list func() [][]mask) bool {
	if b.dives {
		layoutTables.get(tableKey{kind: kind, value: value, digits: b.digits}, func() (*filter.Layouts, int) {
			layouts := list()
			return filter.NewLayouts(layouts, b.digits), 16 * len(layouts)
		}).Post(b.Engine, house)
		return true
	}
	switch layouts := list(); {
	case len(layouts) > engine.Width:
		return false
	case len(layouts) == 0:
		b.Refute()
	default:
		narrow.Layouts(b.Engine, house, b.digits, layouts)
	}
	return true
}

// layout gives the places from start to before end one set of digits, and the rest another.
func layout(length, start, end int, inner, outer mask) []mask {
	places := make([]mask, length)
	for i := range places {
		if places[i] = outer; i >= start && i < end {
			places[i] = inner
		}
	}
	return places
}

func (b *Builder) sandwich(cells []variable, total int) {
	low, high := b.puzzle.Low, b.puzzle.High
	if low == high {
		b.Refute()
		return
	}
	if b.isHouse(cells) && b.layOut(cells, model.Sandwich, total, func() [][]mask { return b.sandwiches(total) }) {
		return
	}
	// The state is the crusts met, one bit each, and the filling so far.
	b.follow(cells, model.Sandwich, total, 0, narrow.Automaton{
		Next: func(_ int, s narrow.State, d int) (narrow.State, bool) {
			crust := 0
			switch {
			case d == low:
				crust = 1
			case d == high:
				crust = 2
			case s[0] == 1 || s[0] == 2:
				s[1] += d
			}
			met := s[0] | crust
			return narrow.State{met, s[1]}, s[0]&crust == 0 && s[1] <= total && (met != 3 || s[1] == total)
		},
		Accepts: func(s narrow.State) bool { return s[0] == 3 },
	})
}

// sandwiches lists the layouts of a house with a sandwich total.
func (b *Builder) sandwiches(total int) (layouts [][]mask) {
	length, crusts := b.digits.Count(), engine.Bit(b.puzzle.Low)|engine.Bit(b.puzzle.High)
	for size := 0; size <= length-2 && (b.dives || len(layouts) <= engine.Width); size++ {
		for _, filling := range combinations(b.digits&^crusts, size, total) {
			for start := 1; start+size < length; start++ {
				places := layout(length, start, start+size, filling, b.digits&^crusts&^filling)
				places[start-1], places[start+size] = crusts, crusts
				layouts = append(layouts, places)
			}
		}
	}
	return layouts
}

// xSums lists the layouts of a house with an X-sum.
func (b *Builder) xSums(total int) (layouts [][]mask) {
	length := b.digits.Count()
	for x := range (b.digits & engine.Span(1, length)).Values {
		others := b.digits &^ engine.Bit(x)
		for _, set := range combinations(others, x-1, total-x) {
			places := layout(length, 1, x, set, others&^set)
			places[0] = engine.Bit(x)
			layouts = append(layouts, places)
		}
	}
	return layouts
}

func (b *Builder) xSum(cells []variable, total int) {
	if b.isHouse(cells) && b.layOut(cells, model.XSum, total, func() [][]mask { return b.xSums(total) }) {
		return
	}
	// The state is the cells still to count, and their total.
	b.follow(cells, model.XSum, total, 0, narrow.Automaton{
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			if place == 0 {
				s = narrow.State{d, total}
			}
			if s[0] == 0 {
				return s, place > 0
			}
			s = narrow.State{s[0] - 1, s[1] - d}
			return s, s[1] == 0 || s[0] > 0 && s[1] > 0
		},
		Accepts: func(s narrow.State) bool { return s == narrow.State{} },
	})
}

// skyscraper remembers how many are seen and, counted from 1, the tallest.
func (b *Builder) skyscraper(cells []variable, seen int) {
	low, distinct := b.puzzle.Low, 0
	if b.allDiffer(cells) {
		distinct = 1
	}
	b.follow(cells, model.Skyscraper, seen, distinct, narrow.Automaton{
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			height := d - low + 1
			if height > s[1] {
				return narrow.State{s[0] + 1, height}, s[0] < seen
			}
			// Different digits leave room for only so many behind the tallest.
			return s, distinct == 0 || height < s[1] && place < s[1]
		},
		Accepts: func(s narrow.State) bool { return s[0] == seen },
	})
}

// nextToNine remembers the last digit until it meets the highest, and then the digit that must follow.
func (b *Builder) nextToNine(c model.Clue) {
	high := b.puzzle.High
	if len(c.Cells) == 0 || len(c.Digits) > 2 || slices.ContainsFunc(c.Digits, func(d int) bool { return d < b.puzzle.Low || d >= high }) {
		b.Refute()
		return
	}
	// Beyond each end of the line is a neighbour that is none, and an unlisted digit is other.
	const none, other = -1, -2
	const before, beside, past = 0, 1, 2
	pair := [2]int{none, none}
	copy(pair[:], c.Digits)
	b.follow(b.path(c.Cells), c.Kind, pair[0], pair[1], narrow.Automaton{
		Starts: []narrow.State{{before, none}},
		Next: func(_ int, s narrow.State, d int) (narrow.State, bool) {
			switch {
			case s[0] != before:
				return narrow.State{past, none}, d != high && (s[0] == past || d == s[1])
			case d == high:
				return narrow.State{beside, pair[0] + pair[1] - s[1]}, slices.Contains(pair[:], s[1])
			case slices.Contains(pair[:], d):
				return narrow.State{before, d}, true
			}
			return narrow.State{before, other}, true
		},
		Accepts: func(s narrow.State) bool { return s[0] != before && s[1] == none },
	})
}
