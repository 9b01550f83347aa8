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

// refuted tries some candidates, and lists those that end in a contradiction, cheapest first.
func (t *trial) refuted(tried []Mask) (found []refutation) {
	safe := make([]Mask, len(tried))
	for cell, digits := range tried {
		for rest := digits & t.Candidates[cell]; !t.placed[cell] && rest&^safe[cell] != 0; rest &= rest - 1 {
			digit := rest & -rest
			if safe[cell]&digit != 0 || t.stopped() {
				continue
			}
			if t.suppose(cell, digit) {
				t.markSafe(safe)
			} else {
				found = append(found, refutation{Loss{cell, digit}, t.cost(Loss{cell, digit}, t.argument(false))})
			}
			t.undo(0)
		}
	}
	slices.SortStableFunc(found, func(x, y refutation) int { return x.cost - y.cost })
	return found
}

// leads are the candidates that the last search of the whole board refuted, and what its best cost.
type leads struct {
	digits []Mask
	cost   int
}

// whatIf takes the contradiction that is shortest for what it gains. Trying every
// candidate is slow, so it first goes back to its leads, which do if one is about as good as before.
func (b *Board) whatIf() *Deduction {
	t := b.beginTrials()
	if found := t.refuted(b.leads.digits); len(found) > 0 && 2*found[0].cost <= 3*b.leads.cost {
		if d := t.shortest(found); d != nil {
			return d
		}
	}
	found := t.refuted(b.Candidates)
	b.leads = leads{digits: make([]Mask, len(b.Candidates))}
	for _, r := range slices.Backward(found[:min(len(found), mostLeads)]) {
		b.leads.digits[r.Cell], b.leads.cost = b.leads.digits[r.Cell]|r.Digits, r.cost
	}
	return t.shortest(found)
}

const mostLeads = 24

func (t *trial) shortest(found []refutation) *Deduction {
	// The rough count takes in moves that are not needed, so the best few are counted again.
	const recounted = 4
	var best refutation
	var argument []event
	for i, r := range found {
		if i >= recounted && argument != nil || t.stopped() {
			break
		}
		t.suppose(r.Cell, r.Digits)
		events := t.argument(true)
		t.undo(0)
		if r.cost = t.cost(r.Loss, events); moves(events) <= mostMoves && (argument == nil || r.cost < best.cost) {
			best, argument = r, events
		}
	}
	if argument == nil {
		return nil
	}
	tale := t.newTale()
	clauses := tale.refutation(argument)
	text := fmt.Sprintf("what if %s? Then %s", t.is(best.Cell, best.Digits), joinMoves(clauses))
	return t.argue("what-if", 5.5+0.8*math.Log2(float64(max(len(clauses), 2))), tale.cells, []Loss{best.Loss}, text)
}
