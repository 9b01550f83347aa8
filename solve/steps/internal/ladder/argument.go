package ladder

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A trial removes far more than its contradiction needs. Reading the log
// backwards, and keeping only the losses that a later kept one rests on, leaves
// the argument. With care, each rule is asked which of its cells it needed;
// without, all of them are taken, which is enough to compare two arguments.

// argument lists in order the losses that the trial's contradiction needs, and then its cause.
func (t *trial) argument(care bool) []event {
	return t.refutation(make([]Mask, len(t.state)), 0, care)
}

// refutation is argument for the log from a place on. It adds to needed what that takes from before.
func (t *trial) refutation(needed []Mask, from int, care bool) []event {
	end := t.failure
	if end == nil {
		end = &event{cause: bySingle, source: slices.Index(t.state, 0)}
	}
	t.need(needed, t.state, *end, care)
	return append(t.causes(needed, from, care), *end)
}

// causes lists in order the events, from a place in the log on, that some losses rest on.
func (t *trial) causes(needed []Mask, from int, care bool) (events []event) {
	state := slices.Clone(t.state)
	for _, e := range slices.Backward(t.log[from:]) {
		state[e.Cell] |= e.Digits
		if e.Digits &= needed[e.Cell]; e.Digits != 0 {
			needed[e.Cell] &^= e.Digits
			t.need(needed, state, e, care)
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events
}

// need adds the losses that an event rests on, given the state just before it.
func (t *trial) need(needed, state []Mask, e event, care bool) {
	var cells []int
	digits := ^Mask(0)
	switch e.cause {
	case supposed:
	case bySingle:
		cells = []int{e.source}
	case byHidden, byPointing:
		cells, digits = t.groups[e.source].cells, e.digit
	case bySubset:
		cells, digits = within(state, t.groups[e.source].cells, e.digit), ^e.digit
	case byRule, byHeld:
		c := t.rules[e.source]
		if cells = c.Cells; care && e.cause == byRule {
			cells = c.grounds(state, t.Candidates, e.Loss)
		}
	}
	for _, cell := range cells {
		if e.cause != byPointing || !t.sees(cell, e.Cell) {
			needed[cell] |= digits & t.Candidates[cell] &^ state[cell]
		}
	}
}

// within lists the cells whose candidates are all among some digits.
func within(candidates []Mask, cells []int, digits Mask) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return candidates[cell]&^digits != 0 })
}

func sameMove(x, y event) bool {
	return x.cause == y.cause && x.source == y.source && x.digit == y.digit && x.cause != supposed
}

// moves is about how many clauses an argument takes.
func moves(events []event) (count int) {
	for i, e := range events {
		told := e.cause == bySingle && slices.ContainsFunc(events[:i], func(before event) bool {
			return before.cause == bySingle && before.source == e.source || before.cause != bySingle && before.Cell == e.source
		})
		if !told && e.cause != supposed && (i == 0 || !sameMove(events[i-1], e)) {
			count++
		}
	}
	return count
}

// tale words an argument, a clause for each move.
type tale struct {
	*trial
	// known has the candidates as the reader knows them, and told the cells whose digit has been named.
	known []Mask
	told  map[int]bool
	// cells are those that the argument passes through.
	cells []int
}

func (t *trial) newTale() *tale {
	return &tale{trial: t, known: slices.Clone(t.Candidates), told: map[int]bool{}}
}

func (t *tale) fork() *tale {
	return &tale{trial: t.trial, known: slices.Clone(t.known), told: maps.Clone(t.told)}
}

func joinMoves(clauses []string) string {
	last := len(clauses) - 1
	if last == 0 {
		return clauses[0]
	}
	return strings.Join(clauses[:last], "; ") + "; and " + clauses[last]
}

func (t *tale) moves(events []event) (clauses []string) {
	for len(events) > 0 {
		n := 1
		for n < len(events) && sameMove(events[0], events[n]) {
			n++
		}
		losses := make([]Loss, n)
		for i, e := range events[:n] {
			losses[i] = e.Loss
		}
		if clause := t.move(events[0], losses); clause != "" {
			clauses = append(clauses, clause)
		}
		for _, l := range losses {
			t.known[l.Cell] &^= l.Digits
		}
		events = events[n:]
	}
	return clauses
}

// move is empty for what goes without saying: that a digit leaves the cells that it sees.
func (t *tale) move(e event, losses []Loss) string {
	cells := make([]int, len(losses))
	for i, l := range losses {
		cells[i] = l.Cell
	}
	switch e.cause {
	case bySingle:
		if t.told[e.source] {
			return ""
		}
		t.told[e.source], t.cells = true, append(t.cells, e.source)
		return t.is(e.source, e.digit)
	case bySubset:
		subset := within(t.known, t.groups[e.source].cells, e.digit)
		t.cells = append(t.cells, subset...)
		return fmt.Sprintf("%s take up %s in %s", t.names(subset, "and"), allOf(e.digit), t.groups[e.source].name)
	default:
		t.cells = append(t.cells, cells...)
	}
	switch e.cause {
	case byHidden:
		t.told[e.Cell] = true
		return fmt.Sprintf("the %d of %s is in %s", e.digit.Min(), t.groups[e.source].name, t.name(e.Cell))
	case byPointing:
		return fmt.Sprintf("the %d of %s keeps %[1]d out of %[3]s", e.digit.Min(), t.groups[e.source].name, t.names(cells, "and"))
	case byHeld:
		return fmt.Sprintf("the %d that %s needs keeps %[1]d out of %[3]s", e.digit.Min(), t.subject(t.rules[e.source]), t.names(cells, "and"))
	case byRule:
		for _, l := range losses {
			t.told[l.Cell] = (t.known[l.Cell] &^ l.Digits).Single()
		}
		return fmt.Sprintf("by %s, %s", t.rules[e.source].Name, list(t.fates(t.known, losses), "and"))
	default:
		t.told[e.Cell] = true
		return ""
	}
}

// refutation words an argument that ends in the cause of a contradiction.
func (t *tale) refutation(events []event) []string {
	end := events[len(events)-1]
	clauses := t.moves(events[:len(events)-1])
	switch end.cause {
	case byHidden:
		return append(clauses, fmt.Sprintf("%s has no place for %d", t.groups[end.source].name, end.digit.Min()))
	case bySubset:
		g := t.groups[end.source]
		subset := within(t.known, g.cells, end.digit)
		t.cells = append(t.cells, subset...)
		return append(clauses, fmt.Sprintf("%s have only %s between them in %s", t.names(subset, "and"), allOf(end.digit), g.name))
	case byRule:
		c := t.rules[end.source]
		if len(c.Cells) <= wideClue {
			t.cells = append(t.cells, c.Cells...)
		}
		return append(clauses, t.subject(c)+" cannot hold")
	default:
		t.cells = append(t.cells, end.source)
		return append(clauses, t.noneLeft(end.source))
	}
}
