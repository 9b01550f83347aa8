package narrow

import (
	"math/bits"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Combination makes cells that differ hold one of the sets of digits. There
// must be from 1 to engine.Width sets, each with as many digits as there are
// cells, and choice names the one that they hold.
func Combination(e *engine.Engine, cells []Var, sets []Mask, choice Var) {
	e.Add(&combination{cells, sets, choice}, append(cells[:len(cells):len(cells)], choice))
}

type combination struct {
	cells  []Var
	sets   []Mask
	choice Var
}

// Reasons other than a digit that the cells must hold.
const (
	setImpossible int32 = -1 - iota
	digitUnused
)

func (c *combination) Propagate(e *engine.Engine) bool {
	var once, twice, placed Mask
	for _, cell := range c.cells {
		d := e.Domain(cell)
		twice |= once & d
		once |= d
		if d.Single() {
			placed |= d
		}
	}
	var live, used Mask
	required := engine.All
sets:
	for rest := e.Domain(c.choice); rest != 0; rest &= rest - 1 {
		set := c.sets[rest.Min()]
		if set&^once|placed&^set != 0 {
			continue
		}
		for _, cell := range c.cells {
			if e.Domain(cell)&set == 0 {
				continue sets
			}
		}
		live, used, required = live|rest&-rest, used|set, required&set
	}
	if !e.Narrow(c.choice, live, setImpossible) {
		return false
	}
	if once&^used != 0 {
		for _, cell := range c.cells {
			if !e.Narrow(cell, used, digitUnused) {
				return false
			}
		}
	}
	for rest := required &^ placed; rest != 0; rest &= rest - 1 {
		digit := rest & -rest
		if digit&twice != 0 {
			if !c.point(e, digit) {
				return false
			}
			continue
		}
		for _, cell := range c.cells {
			if e.Domain(cell)&digit != 0 && !e.Narrow(cell, digit, int32(digit.Min())) {
				return false
			}
		}
	}
	return true
}

// pointed is added to a digit to say that it was taken from a cell outside.
const pointed = 64

// point takes a required digit from the cells that see all its places.
func (c *combination) point(e *engine.Engine, digit Mask) bool {
	for word := range e.Peers(0) {
		seeing, found := ^uint64(0), false
		for _, cell := range c.cells {
			if e.Domain(cell)&digit != 0 {
				seeing, found = seeing&e.Peers(cell)[word], true
			}
		}
		for ; found && seeing != 0; seeing &= seeing - 1 {
			if !e.Narrow(Var(word*64+bits.TrailingZeros64(seeing)), ^digit, int32(pointed+digit.Min())) {
				return false
			}
		}
	}
	return true
}

// meeting lists the sets that have one of the digits.
func (c *combination) meeting(digits Mask) (sets Mask) {
	for i, set := range c.sets {
		sets |= unlessEmpty(set&digits) & 1 << i
	}
	return sets
}

func (c *combination) Explain(e *engine.Engine, v Var, lost Mask, why int32) Mask {
	switch why {
	case setImpossible:
		var ruledOut Mask
		for rest := lost; rest != 0; rest = lost &^ ruledOut {
			ruledOut |= c.explainSet(e, c.sets[rest.Min()])
		}
		return ruledOut
	case digitUnused:
		e.Need(c.choice, c.meeting(lost))
		return lost
	}
	digit := engine.Bit(int(why % pointed))
	e.Need(c.choice, ^c.meeting(digit))
	for _, cell := range c.cells {
		if why < pointed && cell != v || why >= pointed && !e.Differs(cell, v) {
			e.Need(cell, digit)
		}
	}
	if why < pointed {
		return ^digit
	}
	return digit
}

// explainSet says why the cells cannot hold a set, and returns all the sets that fail for that reason.
func (c *combination) explainSet(e *engine.Engine, set Mask) Mask {
	missing := set
	for _, cell := range c.cells {
		if e.Domain(cell)&set == 0 {
			return ^c.meeting(widen(e, cell, set))
		}
		missing &^= e.Domain(cell)
	}
	missing &= -missing
	for _, cell := range c.cells {
		e.Need(cell, missing)
	}
	return c.meeting(missing)
}
