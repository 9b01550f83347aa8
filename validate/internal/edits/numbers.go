package edits

import (
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func (e *editor) renumber(value, rarity int) {
	if c := e.clue; value >= 0 && !c.Blank {
		c.Value = value
		e.offer(c, rarity, "change %s to %s", strconv.Itoa(value))
	}
}

func otherDigit(e *editor) {
	for digit := e.Low; digit <= e.High; digit++ {
		if digit == e.clue.Value-1 || digit == e.clue.Value+1 {
			e.renumber(digit, common)
		} else {
			e.renumber(digit, common+1)
		}
	}
}

// otherTotal undoes miscounting by a little, and mistyping a figure.
func otherTotal(e *editor) {
	const farthest = 10
	total := e.clue.Value
	for step := 1; step <= farthest; step++ {
		rarity := min(common+step-1, unusual)
		e.renumber(total-step, rarity)
		e.renumber(total+step, rarity)
	}
	figures := strconv.Itoa(total)
	for i := 1; i < len(figures); i++ {
		dropped, kept := figures[:i-1]+figures[i:], figures[:i]+figures[i+1:]
		swapped := figures[:i-1] + figures[i:i+1] + figures[i-1:i] + figures[i+1:]
		for _, typed := range []string{dropped, kept, swapped} {
			if value, err := strconv.Atoi(typed); err == nil {
				e.renumber(value, unusual)
			}
		}
	}
}

// otherLabel renumbers a dot or a sum mark, if the puzzle numbers such marks at all.
func otherLabel(e *editor) {
	if !slices.ContainsFunc(e.Clues, words.Labelled) {
		return
	}
	most := e.High
	if e.clue.Kind == model.XV {
		most *= 2
	}
	for value := 1; value <= most; value++ {
		e.renumber(value, plausible)
	}
}

func narrowerGap(e *editor) {
	if c := e.clue; c.Value > 2 {
		c.Value--
		e.offer(c, rare, "lower the gap of %s to %s", strconv.Itoa(c.Value))
	}
}

func otherListedDigit(e *editor) {
	if len(e.clue.Digits) > model.MaxDigit {
		return
	}
	for i, listed := range e.clue.Digits {
		for digit := e.Low; digit <= e.High; digit++ {
			c := e.clue
			c.Digits = slices.Clone(c.Digits)
			c.Digits[i] = digit
			e.offer(c, common+1, "in %s, change the %s to %s", strconv.Itoa(listed), strconv.Itoa(digit))
		}
	}
}
