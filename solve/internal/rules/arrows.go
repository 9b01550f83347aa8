package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

func (b *Builder) arrow(c model.Clue) {
	shaft, bulb := b.path(c.Cells), b.path(c.Bulb)
	if len(shaft) == 0 {
		return
	}
	if len(bulb) < 2 {
		b.sum(shaft, bulb, 0)
		return
	}
	b.Restrict(bulb[0], ^engine.Bit(0))
	most := len(shaft) * b.puzzle.High
	if b.puzzle.High > 9 {
		b.follow(slices.Concat(bulb, shaft), c.Kind, len(bulb), 0, widePill(len(bulb), most))
		return
	}
	q, place := equation{terms: termsOf(shaft, 1)}, 1
	for _, cell := range slices.Backward(bulb) {
		if place > most {
			b.Refute()
			return
		}
		q.terms, place = append(q.terms, narrow.Term{Var: cell, Factor: -place}), 10*place
	}
	b.equations = append(b.equations, q)
}

// widePill reads a pill in which a digit above 9 takes two places, and then counts its shaft off.
func widePill(length, most int) narrow.Automaton {
	return narrow.Automaton{
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			if place < length {
				s[0] = written(s[0], d)
			} else {
				s[0] -= d
			}
			return s, s[0] >= 0 && s[0] <= most
		},
		Accepts: func(s narrow.State) bool { return s[0] == 0 },
	}
}

func (b *Builder) averageArrow(c model.Clue) {
	switch {
	case len(c.Cells) == 0:
	case len(c.Bulb) != 1:
		b.Refute()
	default:
		b.sum(b.path(c.Cells), slices.Repeat(b.path(c.Bulb), len(c.Cells)), 0)
	}
}

// maxProductPill is the longest pill whose number cannot overflow.
const maxProductPill = 9

// productArrow reads the bulb, and divides it by each digit of the shaft. A
// bulb of 0 stays so until the shaft has a 0, and after that anything goes.
func (b *Builder) productArrow(c model.Clue) {
	length := len(c.Bulb)
	switch {
	case len(c.Cells) == 0:
		return
	case length == 0:
		b.Refute()
		return
	case length > maxProductPill:
		b.tooLarge = true
		return
	}
	const anything = -1
	b.follow(b.path(slices.Concat(c.Bulb, c.Cells)), c.Kind, length, 0, narrow.Automaton{
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			switch left := s[0]; {
			case place < length:
				return narrow.State{written(left, d)}, place == 0 || left > 0
			case left > 0:
				return narrow.State{left / max(d, 1)}, d > 0 && left%d == 0
			case d == 0:
				return narrow.State{anything}, true
			}
			return s, true
		},
		Accepts: func(s narrow.State) bool { return s[0] == 1 || s[0] == anything },
	})
}

// written is a number with a digit written after it.
func written(number, digit int) int {
	if digit > 9 {
		number *= 10
	}
	return 10*number + digit
}
