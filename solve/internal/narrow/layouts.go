package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// Layouts makes a house follow one of several layouts, each of which says what
// every cell may hold. There must be from 1 to engine.Width of them, and no
// filling of the house may fit two.
func Layouts(e *engine.Engine, house []Var, digits Mask, options [][]Mask) {
	l := &layouts{house, digits, options, e.NewVar(engine.Below(len(options)))}
	e.Add(l, append(house[:len(house):len(house)], l.choice))
}

type layouts struct {
	house   []Var
	digits  Mask
	options [][]Mask
	choice  Var
}

// fault finds a cell that a layout leaves empty, or else the digits that it leaves no place for.
func (l *layouts) fault(e *engine.Engine, layout []Mask) (place int, missing Mask) {
	missing = l.digits
	for i, cell := range l.house {
		fits := e.Domain(cell) & layout[i]
		if fits == 0 {
			return i, 0
		}
		missing &^= fits
	}
	return -1, missing
}

func (l *layouts) Propagate(e *engine.Engine) bool {
	var live Mask
	allowed := e.Scratch(len(l.house))
	clear(allowed)
	for rest := e.Domain(l.choice); rest != 0; rest &= rest - 1 {
		layout := l.options[rest.Min()]
		if place, missing := l.fault(e, layout); place < 0 && missing == 0 {
			live |= rest & -rest
			for i, digits := range layout {
				allowed[i] |= digits
			}
		}
	}
	if !e.Narrow(l.choice, live, -1) {
		return false
	}
	for i, cell := range l.house {
		if !e.Narrow(cell, allowed[i], int32(i)) {
			return false
		}
	}
	return true
}

func (l *layouts) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	for option, layout := range l.options {
		if why >= 0 {
			if layout[why]&lost != 0 {
				e.Need(l.choice, engine.Bit(option))
			}
			continue
		}
		if !lost.Has(option) {
			continue
		}
		place, missing := l.fault(e, layout)
		if place >= 0 {
			e.Need(l.house[place], layout[place])
			continue
		}
		for i, cell := range l.house {
			e.Need(cell, layout[i]&missing&-missing)
		}
	}
	return lost
}
