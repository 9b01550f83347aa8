package ladder

import (
	"fmt"
	"math"
	"slices"
)

// refutation is a candidate whose trial ends in a contradiction.
type refutation struct {
	Loss
	// cost weighs the length of the argument against how little it gains.
	cost int
}

// mostMoves is the longest argument that counts as a step.
const mostMoves = 30

// idleness is 0 for a candidate whose loss places a digit, and grows as that gets further off.
func (b *Board) idleness(cell int, digit Mask) int {
	fewest := b.Candidates[cell].Count()
	for _, h := range b.housesOf[cell] {
		fewest = min(fewest, b.placesOf(b.houses[h].cells, digit.Min()).Count())
	}
	return min(fewest-2, 3)
}

func (b *Board) cost(l Loss, argument []event) int {
	return (1 + moves(argument)) * (1 + b.idleness(l.Cell, l.Digits))
}

// whatIf tries each candidate, and takes the contradiction that is shortest for what it gains.
func (b *Board) whatIf() *Deduction {
	t := b.beginTrials()
	safe := make([]Mask, len(b.Candidates))
	var found []refutation
	for cell, digits := range b.Candidates {
		for rest := digits; !b.placed[cell] && rest&^safe[cell] != 0; rest &= rest - 1 {
			digit := rest & -rest
			if safe[cell]&digit != 0 {
				continue
			}
			if b.stopped() {
				return nil
			}
			if t.suppose(cell, digit) {
				t.markSafe(safe)
			} else {
				found = append(found, refutation{Loss{cell, digit}, b.cost(Loss{cell, digit}, t.argument(false))})
			}
			t.undo(0)
		}
	}
	slices.SortStableFunc(found, func(x, y refutation) int { return x.cost - y.cost })
	// The rough count takes in moves that are not needed, so the best few are counted again.
	const recounted = 8
	var best refutation
	var argument []event
	for i, r := range found {
		if i >= recounted && argument != nil || b.stopped() {
			break
		}
		t.suppose(r.Cell, r.Digits)
		events := t.argument(true)
		t.undo(0)
		if r.cost = b.cost(r.Loss, events); moves(events) <= mostMoves && (argument == nil || r.cost < best.cost) {
			best, argument = r, events
		}
	}
	if argument == nil {
		return nil
	}
	tale := t.newTale()
	clauses := tale.refutation(argument)
	text := fmt.Sprintf("what if %s is %d? Then %s", b.name(best.Cell), best.Digits.Min(), joinMoves(clauses))
	return b.argue("what-if", 5.5+0.8*math.Log2(float64(max(len(clauses), 2))), tale.cells, []Loss{best.Loss}, text)
}
