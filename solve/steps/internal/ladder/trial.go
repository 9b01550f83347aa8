package ladder

import "slices"

// trial follows a supposition on a copy of the candidates, breadth first, and
// logs each loss with its cause. It uses singles, pointing, naked subsets, and each rule's own
// candidates and held digits.
type trial struct {
	*Board
	rules []*clue
	// tasksOf has the groups and the rules that a change to each cell makes due.
	tasksOf [][]int
	state   []Mask
	log     []event
	// queue has the tasks that are due: cells that are single, then groups, then rules, numbered in that order.
	queue  []int
	queued []bool
	// wide has the rules that are due and costly, which wait until nothing else is.
	wide []int
	// failure is the cause of the contradiction, if it was not that a cell lost its last digit.
	failure *event
	places  []int
}

// cause says why a trial removed something. It names fields of the event.
type cause int

const (
	supposed   cause = iota
	bySingle         // the cell source is single
	byHidden         // the house source has one place for digit
	byPointing       // the house source has digit where this cell sees it
	bySubset         // cells of the group source have only the digits, and are as many, or more
	byRule           // the rule source
	byHeld           // the rule source holds digit where this cell sees it
)

type event struct {
	Loss
	cause
	source int
	digit  Mask
}

// beginTrials brings the trial up to date with the board.
func (b *Board) beginTrials() *trial {
	t := &b.trial
	t.Board, t.state, t.log = b, append(t.state[:0], b.Candidates...), t.log[:0]
	t.rules = slices.DeleteFunc(slices.Concat(b.clues, b.derived(mostInnies)), func(c *clue) bool { return b.countOpen(c.Cells) == 0 })
	t.tasksOf = make([][]int, len(b.Candidates))
	task := len(b.Candidates)
	watch := func(cells []int) {
		for _, cell := range cells {
			t.tasksOf[cell] = append(t.tasksOf[cell], task)
		}
		task++
	}
	for _, g := range b.groups {
		watch(g.cells)
	}
	for _, c := range t.rules {
		watch(c.Cells)
	}
	t.queued = make([]bool, task)
	return t
}

// undo takes back all but the first losses.
func (t *trial) undo(kept int) {
	for _, e := range t.log[kept:] {
		t.state[e.Cell] |= e.Digits
	}
	t.log = t.log[:kept]
}

// lose logs a loss, and reports whether the cell has a digit left.
func (t *trial) lose(e event) bool {
	if e.Digits &= t.state[e.Cell]; e.Digits == 0 {
		return true
	}
	t.state[e.Cell] &^= e.Digits
	t.log = append(t.log, e)
	if t.state[e.Cell].Single() {
		t.enqueue(e.Cell)
	}
	for _, task := range t.tasksOf[e.Cell] {
		if e.cause != byRule || task != len(t.state)+len(t.groups)+e.source {
			t.enqueue(task)
		}
	}
	return t.state[e.Cell] != 0
}

func (t *trial) enqueue(task int) {
	if t.queued[task] {
		return
	}
	t.queued[task] = true
	if r := task - len(t.state) - len(t.groups); r >= 0 && len(t.rules[r].Cells) > wideClue {
		t.wide = append(t.wide, task)
	} else {
		t.queue = append(t.queue, task)
	}
}

// suppose keeps some digits of a cell, and reports false if that leads to a contradiction.
func (t *trial) suppose(cell int, digits Mask) bool {
	t.failure = nil
	holds := t.lose(event{Loss: Loss{cell, ^digits}})
	for i := 0; i < len(t.queue) || len(t.wide) > 0; i++ {
		if i == len(t.queue) {
			t.queue, t.wide = append(t.queue, t.wide[0]), t.wide[1:]
		}
		task := t.queue[i]
		t.queued[task] = false
		switch group := task - len(t.state); {
		case !holds:
		case group < 0:
			holds = t.spread(task)
		case group < len(t.groups):
			holds = t.scan(group)
		default:
			holds = t.run(group - len(t.groups))
		}
	}
	t.compiler.Work += len(t.queue) / 2
	t.queue = t.queue[:0]
	return holds
}

func (t *trial) spread(cell int) bool {
	digit := t.state[cell]
	for _, peer := range t.peers[cell] {
		if t.state[peer]&digit != 0 && !t.lose(event{Loss{peer, digit}, bySingle, cell, digit}) {
			return false
		}
	}
	return true
}

func (t *trial) scan(group int) bool {
	cells := t.groups[group].cells
	var once, twice, thrice, often, single Mask
	for _, cell := range cells {
		d := t.state[cell]
		once, twice, thrice, often = once|d, twice|once&d, thrice|twice&d, often|thrice&d
		if d.Single() {
			single |= d
		}
	}
	if len(cells) < t.digits.Count() {
		if !t.subset(group, once&^single) {
			return false
		}
	} else if missing := t.digits &^ once; missing != 0 {
		t.failure = &event{cause: byHidden, source: group, digit: missing & -missing}
		return false
	}
	for rest := once &^ often &^ single; rest != 0 && len(cells) == t.digits.Count(); rest &= rest - 1 {
		if !t.point(cells, rest&-rest, byPointing, group) {
			return false
		}
	}
	for _, cell := range cells {
		if d := t.state[cell]; d != t.Candidates[cell] && !d.Single() && d.Count() <= 3 && !t.subset(group, d) {
			return false
		}
	}
	return true
}

// subset acts on the cells of a group that have only some digits, if they are as many.
func (t *trial) subset(group int, digits Mask) bool {
	cells, spare := t.groups[group].cells, digits.Count()
	for _, cell := range cells {
		if t.state[cell]&^digits == 0 {
			spare--
		}
	}
	if spare < 0 {
		t.failure = &event{cause: bySubset, source: group, digit: digits}
		return false
	}
	for _, cell := range cells {
		if spare == 0 && t.state[cell]&^digits != 0 {
			t.lose(event{Loss{cell, digits}, bySubset, group, digits})
		}
	}
	return true
}

// point acts on a digit that one of the cells must hold.
func (t *trial) point(cells []int, digit Mask, why cause, source int) bool {
	t.places = t.places[:0]
	for _, cell := range cells {
		if t.state[cell]&digit != 0 {
			t.places = append(t.places, cell)
		}
	}
	switch {
	case len(t.places) == 1 && why == byPointing:
		return t.lose(event{Loss{t.places[0], ^digit}, byHidden, source, digit})
	case len(t.places) < 2:
		return true
	}
	for _, peer := range t.peers[t.places[0]] {
		if t.state[peer]&digit != 0 && t.seesAll(peer, t.places) && !t.lose(event{Loss{peer, digit}, why, source, digit}) {
			return false
		}
	}
	return true
}

func (t *trial) run(rule int) bool {
	c := t.rules[rule]
	if !c.Narrow(c.load(t.state)) {
		t.failure = &event{cause: byRule, source: rule}
		return false
	}
	var single Mask
	for i, cell := range c.Cells {
		if c.buffer[i].Single() {
			single |= c.buffer[i]
		}
		if c.buffer[i] != t.state[cell] {
			t.lose(event{Loss: Loss{cell, ^c.buffer[i]}, cause: byRule, source: rule})
		}
	}
	for rest := c.Held() &^ single; rest != 0; rest &= rest - 1 {
		if !t.point(c.Cells, rest&-rest, byHeld, rule) {
			return false
		}
	}
	return true
}

// markSafe notes the digits that the trial has placed. With no contradiction so far, none of them would lead to one by itself.
func (t *trial) markSafe(safe []Mask) {
	for _, e := range t.log {
		if t.state[e.Cell].Single() {
			safe[e.Cell] |= t.state[e.Cell]
		}
	}
}
