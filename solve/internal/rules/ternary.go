package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// ternaryCages states the cages that point to a cell and say its digit.
func (b *Builder) ternaryCages() {
	var lefts []variable
	for _, c := range b.puzzle.Clues {
		if c.Kind != model.Ternary || c.Loose {
			continue
		}
		cells := slices.SortedFunc(slices.Values(c.Cells), model.Cell.Compare)
		if len(cells) != 2 || cells[0].Step(model.East, 1) != cells[1] {
			b.Refute()
			return
		}
		lefts = append(lefts, b.at(cells[0]))
	}
	slices.Sort(lefts)
	if lefts = slices.Compact(lefts); len(lefts) == 0 {
		return
	}
	// The cells that are told one digit, when they all differ, leave room for one cage.
	var told [engine.Width][]variable
	targets := 0
	possible := b.NewRelation(b.digits, b.digits, func(x, y int) bool {
		target, digit := model.TernaryTarget(x, y)
		if !b.puzzle.Contains(target) || !b.digits.Has(digit) {
			return false
		}
		told[digit], targets = append(told[digit], b.at(target)), targets+1
		return true
	})
	if len(lefts) > targets {
		b.Refute()
		return
	}
	for _, left := range lefts {
		b.Relate(left, left+1, possible)
		for x := range b.digits.Values {
			for y := range b.Partners(possible, engine.Bit(x)).Values {
				target, digit := model.TernaryTarget(x, y)
				b.Clause(is(left, x).Not(), is(left+1, y).Not(), is(b.at(target), digit))
			}
		}
		b.Favour(left, 2)
		b.Favour(left+1, 2)
	}
	if slices.ContainsFunc(told[:], func(cells []variable) bool { return !b.allDiffer(cells) }) {
		b.differentPairs(lefts)
	} else {
		b.demand(len(lefts) <= len(slices.DeleteFunc(told[:], func(cells []variable) bool { return len(cells) == 0 })))
		b.differentDigits(lefts)
	}
}

// differentPairs keeps any two cages from holding the same digits in the same order.
func (b *Builder) differentPairs(lefts []variable) {
	unequal := narrow.Automaton{Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
		const differed = -1
		switch {
		case s[0] == differed, place%2 == 1 && d != s[0]:
			return narrow.State{differed}, true
		case place == 1:
			return narrow.State{}, true
		}
		return narrow.State{d}, place != 3
	}}
	for i, left := range lefts {
		for _, other := range lefts[:i] {
			b.follow([]variable{left, other, left + 1, other + 1}, model.Ternary, 0, 0, unequal)
		}
	}
}

// differentDigits keeps any two cages from saying the same digit.
func (b *Builder) differentDigits(lefts []variable) {
	says := narrow.Automaton{Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
		switch place {
		case 0:
			return narrow.State{d}, true
		case 1:
			_, digit := model.TernaryTarget(s[0], d)
			return narrow.State{digit}, true
		}
		return s, d == s[0]
	}}
	differ := b.relation(model.Whisper, 1)
	said := make([]variable, len(lefts))
	for i, left := range lefts {
		said[i] = b.NewVar(b.digits)
		b.follow([]variable{left, left + 1, said[i]}, model.Ternary, 1, 0, says)
		for _, other := range said[:i] {
			b.Relate(said[i], other, differ)
		}
	}
}
