package ladder

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// refutation is a candidate whose trial ends in a contradiction.
type refutation struct {
	Loss
	// cost weighs the length of the argument against how little it gains.
	cost int
}

// mostMoves is the longest argument that counts as a step.
var mostMoves = 30

// moves counts what an argument has to say. A digit's going from the cells that it sees goes without saying.
func moves(events []event) (count int) {
	for i, e := range events {
		if e.cause != bySingle && e.cause != supposed && (i == 0 || !sameMove(events[i-1], e)) {
			count++
		} else if e.cause == bySingle && !slices.ContainsFunc(events[:i], func(before event) bool {
			return before.cause == bySingle && before.source == e.source || before.cause != bySingle && before.Cell == e.source
		}) {
			count++
		}
	}
	return count
}

func sameMove(x, y event) bool {
	return x.cause == y.cause && x.source == y.source && x.digit == y.digit
}

// idleness is 0 for a candidate whose loss places a digit, and grows as that gets further off.
func (b *Board) idleness(cell int, digit Mask) int {
	fewest := b.Candidates[cell].Count()
	for _, h := range b.housesOf[cell] {
		fewest = min(fewest, b.placesOf(b.houses[h].cells, digit.Min()).Count())
	}
	return min(fewest-2, 3)
}

// whatIf tries each candidate, and takes the contradiction that is shortest for what it gains.
func (b *Board) whatIf() *Deduction {
	t := b.beginTrials()
	// A digit that a trial places without a contradiction would lead to none by itself.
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
				for _, e := range t.log {
					if t.state[e.Cell].Single() {
						safe[e.Cell] |= t.state[e.Cell]
					}
				}
			} else {
				found = append(found, refutation{Loss{cell, digit}, (2 + moves(t.argument(false))) * (2 + b.idleness(cell, digit))})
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
		if r.cost = (2 + moves(events)) * (2 + b.idleness(r.Cell, r.Digits)); moves(events) <= mostMoves && (argument == nil || r.cost < best.cost) {
			best, argument = r, events
		}
	}
	if argument == nil {
		return nil
	}
	clauses, cells := t.tell(argument)
	text := fmt.Sprintf("what if %s is %d? Then %s", b.name(best.Cell), best.Digits.Min(), joinMoves(clauses))
	return b.argue("what-if", 5.5+0.8*math.Log2(float64(max(len(clauses), 2))), cells, []Loss{best.Loss}, text)
}

func joinMoves(clauses []string) string {
	last := len(clauses) - 1
	if last == 0 {
		return clauses[0]
	}
	return strings.Join(clauses[:last], "; ") + "; and " + clauses[last]
}

// tell words an argument, a clause for each move, and lists the cells that it passes through.
func (t *trial) tell(events []event) (clauses []string, cells []int) {
	state, told := slices.Clone(t.Candidates), map[int]bool{}
	last := len(events) - 1
	for i := 0; i < last; {
		e, before := events[i], slices.Clone(state)
		var losses []Loss
		for ; i < last && sameMove(events[i], e) && (e.cause != supposed || losses == nil); i++ {
			state[events[i].Cell] &^= events[i].Digits
			losses = append(losses, events[i].Loss)
		}
		switch e.cause {
		case supposed:
			told[e.Cell], cells = true, append(cells, e.Cell)
		case bySingle:
			if !told[e.source] {
				told[e.source], cells = true, append(cells, e.source)
				clauses = append(clauses, fmt.Sprintf("%s is %d", t.name(e.source), e.digit.Min()))
			}
		case byHidden:
			told[e.Cell], cells = true, append(cells, e.Cell)
			clauses = append(clauses, fmt.Sprintf("the %d of %s is in %s", e.digit.Min(), t.houses[e.source].name, t.name(e.Cell)))
		case byPointing:
			cells = append(cells, e.Cell)
			clauses = append(clauses, fmt.Sprintf("the %d of %s keeps %[1]d out of %[3]s", e.digit.Min(), t.houses[e.source].name, t.cellsOf(losses)))
		case byHeld:
			cells = append(cells, e.Cell)
			clauses = append(clauses, fmt.Sprintf("%s needs a %d, which keeps it out of %s", t.subject(t.rules[e.source]), e.digit.Min(), t.cellsOf(losses)))
		case byRule:
			var results []string
			for _, l := range losses {
				told[l.Cell], cells = state[l.Cell].Single(), append(cells, l.Cell)
				results = append(results, t.name(l.Cell)+" is "+stateAfter(before[l.Cell], l.Digits))
			}
			clauses = append(clauses, fmt.Sprintf("by %s, %s", t.rules[e.source].Name, list(results, "and")))
		}
	}
	switch end := events[last]; end.cause {
	case byHidden:
		return append(clauses, fmt.Sprintf("%s has no place for %d", t.houses[end.source].name, end.digit.Min())), cells
	case byRule:
		c := t.rules[end.source]
		if len(c.Cells) <= wideClue {
			cells = append(cells, c.Cells...)
		}
		return append(clauses, t.subject(c)+" cannot hold"), cells
	default:
		return append(clauses, "no digit is left for "+t.name(end.source)), append(cells, end.source)
	}
}

func (t *trial) cellsOf(losses []Loss) string {
	cells := make([]int, len(losses))
	for i, l := range losses {
		cells[i] = l.Cell
	}
	return t.names(cells, "and")
}

func (b *Board) cases() *Deduction { return nil }
