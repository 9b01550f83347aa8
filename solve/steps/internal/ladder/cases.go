package ladder

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// A what-if that meets no contradiction may still leave a cell with two or three
// digits, each of which meets one. That is the last rung, and the search for it
// is bounded by work, so that its result does not depend on the machine.

const (
	mostCases = 3
	// casesWork is some tenths of a second.
	casesWork = 3_000_000
)

// split is a candidate that fails whichever digit another cell then takes.
type split struct {
	Loss
	fork, cost int
}

func (b *Board) cases() *Deduction {
	// Once the digits are in, what is left of the unknowns may well have several answers.
	if b.Full() {
		return nil
	}
	t := b.beginTrials()
	var tries []refutation
	for cell, digits := range b.Candidates {
		for digit := range digits.Values {
			// The further a supposition gets by itself, the likelier it is to fail.
			if !b.placed[cell] && !b.stopped() && t.suppose(cell, 1<<digit) {
				tries = append(tries, refutation{Loss{cell, 1 << digit}, -len(t.log) / (1 + b.idleness(cell, 1<<digit))})
			}
			t.undo(0)
		}
	}
	slices.SortStableFunc(tries, func(x, y refutation) int { return x.cost - y.cost })
	var best *split
	start, limit := b.compiler.Work, casesWork
	for _, try := range tries {
		if b.compiler.Work-start > limit || b.stopped() {
			break
		}
		if s := t.split(try.Loss); s != nil && (best == nil || s.cost < best.cost) {
			if best == nil {
				// A shorter one is worth a little more search.
				limit = min(limit, b.compiler.Work-start+casesWork/50)
			}
			best = s
		}
	}
	if best == nil {
		return nil
	}
	return t.tellCases(*best)
}

// split finds the cell whose digits all fail soonest once a candidate is supposed.
func (t *trial) split(try Loss) (best *split) {
	defer t.undo(0)
	t.suppose(try.Cell, try.Digits)
	base, safe := len(t.log), make([]Mask, len(t.state))
	for cell, digits := range t.state {
		if digits.Single() || digits.Count() > mostCases || t.stopped() {
			continue
		}
		length := 0
		for ; digits != 0 && safe[cell] == 0; digits &= digits - 1 {
			if t.suppose(cell, digits&-digits) {
				t.markSafe(safe)
			} else {
				length += moves(t.argument(false))
			}
			t.undo(base)
		}
		cost := length * (1 + t.idleness(try.Cell, try.Digits))
		if safe[cell] == 0 && length <= 2*mostMoves && (best == nil || cost < best.cost) {
			best = &split{try, cell, cost}
		}
	}
	return best
}

// tellCases words first what all the cases need, and then each of them.
func (t *trial) tellCases(s split) *Deduction {
	defer t.undo(0)
	t.suppose(s.Cell, s.Digits)
	base, digits := len(t.log), t.state[s.fork]
	needed := make([]Mask, len(t.state))
	needed[s.fork] = t.Candidates[s.fork] &^ digits
	var cases [][]event
	for digit := range digits.Values {
		t.suppose(s.fork, 1<<digit)
		cases = append(cases, t.refutation(needed, base, true))
		t.undo(base)
	}
	tale := t.newTale()
	opening := tale.moves(t.causes(needed, 0, true))
	opening = append(opening, t.is(s.fork, digits))
	// The last move may have said just that.
	if n := len(opening); n > 1 && strings.HasSuffix(opening[n-2], opening[n-1]) {
		opening = opening[:n-1]
	}
	text := fmt.Sprintf("what if %s? Then %s", t.is(s.Cell, s.Digits), joinMoves(opening))
	length, cells := len(opening), tale.cells
	for _, events := range cases {
		branch := tale.fork()
		clauses := branch.refutation(events)
		text += fmt.Sprintf(". If %s, %s", t.is(s.fork, digits&-digits), joinMoves(clauses))
		digits, length, cells = digits&(digits-1), length+len(clauses), append(cells, branch.cells...)
	}
	return t.argue("what-if-cases", 6+0.8*math.Log2(float64(length)), cells, []Loss{s.Loss}, text)
}
