package filter

import "github.com/gridlint/gridlint/solve/internal/engine"

// line has the digits of a house's nine cells, in lanes: five in the first word and four in the second.
type line [2]uint64

const (
	lineLane  = top + 2
	firstFive = 1 | 1<<lineLane | 1<<(2*lineLane) | 1<<(3*lineLane) | 1<<(4*lineLane)
	lastFour  = firstFive >> lineLane
)

func (l *line) put(place int, digits mask) { l[place/5] |= uint64(digits) << (place % 5 * lineLane) }

// Layouts is the ways to fill a house, each of which says what every cell may hold.
type Layouts struct {
	options []line
	digits  uint64
}

// NewLayouts prepares layouts of the digits for any number of houses to use.
func NewLayouts(options [][]mask, digits mask) *Layouts {
	l := &Layouts{options: make([]line, len(options)), digits: uint64(digits)}
	for i, option := range options {
		for place, allowed := range option {
			l.options[i].put(place, allowed)
		}
	}
	return l
}

// Post makes a house follow one of the layouts.
func (l *Layouts) Post(e *engine.Engine, house []variable) {
	e.AddFilter(&oneLayout{l, [side]variable(house)}, house)
}

type oneLayout struct {
	*Layouts
	house [side]variable
}

func (f *oneLayout) Filter(b *engine.Board) bool {
	var front, back uint64
	for _, place := range [...]int{3, 2, 1, 0} {
		front, back = front<<lineLane|uint64(b.Digits(f.house[place])), back<<lineLane|uint64(b.Digits(f.house[5+place]))
	}
	front |= uint64(b.Digits(f.house[4])) << (4 * lineLane)
	var kept line
	for _, option := range f.options {
		x, y := front&option[0], back&option[1]
		// Adding every digit to a lane carries out of it unless it is empty.
		if ^(x+firstFive*full)>>(top+1)&firstFive|^(y+lastFour*full)>>(top+1)&lastFour != 0 {
			continue
		}
		all := x | y
		if (all|all>>lineLane|all>>(2*lineLane)|all>>(3*lineLane)|all>>(4*lineLane))&full == f.digits {
			kept[0], kept[1] = kept[0]|x, kept[1]|y
		}
	}
	if kept == (line{front, back}) {
		return true
	}
	for place, cell := range f.house {
		if !b.Keep(cell, mask(kept[place/5]>>(place%5*lineLane))) {
			return false
		}
	}
	b.Settled()
	return true
}
