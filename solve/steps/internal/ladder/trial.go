package ladder

import "slices"

// trial follows a supposition on a copy of the candidates, breadth first, and
// logs each loss with its cause. It uses singles, pointing, and each rule's own
// candidates and held digits. Reading the log backwards from a contradiction
// gives the few moves that led there.
type trial struct {
	*Board
	rules   []*clue
	rulesOf [][]int
	state   []Mask
	log     []event
	// queue has the tasks that are due: cells that are single, then houses, then rules, numbered in that order.
	queue  []int
	queued []bool
	// wide has the rules that are due and costly, which wait until nothing else is.
	wide []int
	// failure is the cause of the contradiction, if it was not that a cell lost its last digit.
	failure *event
	places  []int
}

type cause int

const (
	supposed   cause = iota
	bySingle         // the cell source is single
	byHidden         // the house source has one place for digit
	byPointing       // the house source has digit where this cell sees it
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
	t.rulesOf = make([][]int, len(b.Candidates))
	for i, c := range t.rules {
		for _, cell := range c.Cells {
			t.rulesOf[cell] = append(t.rulesOf[cell], i)
		}
	}
	t.queued = make([]bool, len(b.Candidates)+len(b.houses)+len(t.rules))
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
	for _, h := range t.housesOf[e.Cell] {
		t.enqueue(len(t.state) + h)
	}
	for _, r := range t.rulesOf[e.Cell] {
		if e.cause != byRule || e.source != r {
			t.enqueue(len(t.state) + len(t.houses) + r)
		}
	}
	return t.state[e.Cell] != 0
}

func (t *trial) enqueue(task int) {
	if t.queued[task] {
		return
	}
	t.queued[task] = true
	if r := task - len(t.state) - len(t.houses); r >= 0 && len(t.rules[r].Cells) > wideClue {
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
		switch house := task - len(t.state); {
		case !holds:
		case house < 0:
			holds = t.spread(task)
		case house < len(t.houses):
			holds = t.scan(house)
		default:
			holds = t.run(house - len(t.houses))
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

func (t *trial) scan(house int) bool {
	cells := t.houses[house].cells
	var once, twice, thrice, often, single Mask
	for _, cell := range cells {
		d := t.state[cell]
		once, twice, thrice, often = once|d, twice|once&d, thrice|twice&d, often|thrice&d
		if d.Single() {
			single |= d
		}
	}
	if missing := t.digits &^ once; missing != 0 {
		t.failure = &event{cause: byHidden, source: house, digit: missing & -missing}
		return false
	}
	for rest := once &^ often &^ single; rest != 0; rest &= rest - 1 {
		if !t.point(cells, rest&-rest, byPointing, house) {
			return false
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

// argument lists, in order, the logged losses that the contradiction needs, and then its cause.
// With care, it asks each rule which cells it needs, and otherwise takes them all.
func (t *trial) argument(care bool) (events []event) {
	needed, state := make([]Mask, len(t.state)), slices.Clone(t.state)
	need := func(e event) {
		var cells []int
		digits := e.digit
		switch e.cause {
		case supposed:
		case bySingle:
			cells, digits = []int{e.source}, t.digits
		case byHidden, byPointing:
			cells = t.houses[e.source].cells
		case byRule, byHeld:
			c := t.rules[e.source]
			if cells, digits = c.Cells, t.digits; care && e.cause == byRule {
				cells = c.grounds(state, t.Candidates, e.Loss)
			}
		}
		for _, cell := range cells {
			if e.cause != byPointing || !t.sees(cell, e.Cell) {
				needed[cell] |= digits & t.Candidates[cell] &^ state[cell]
			}
		}
	}
	if t.failure != nil {
		need(*t.failure)
		events = append(events, *t.failure)
	} else {
		empty := slices.Index(state, 0)
		needed[empty], events = t.digits, append(events, event{cause: bySingle, source: empty})
	}
	for _, e := range slices.Backward(t.log) {
		state[e.Cell] |= e.Digits
		if e.Digits &= needed[e.Cell]; e.Digits != 0 {
			need(e)
			events = append(events, e)
		}
	}
	slices.Reverse(events)
	return events
}
