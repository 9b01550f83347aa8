package filter

import "github.com/gridlint/gridlint/solve/internal/engine"

// Sets is the digits that a group of cells that differ may hold together: up to 64 sets of one size.
type Sets struct {
	sets []mask
	// meeting lists the sets that meet some of the five low digits, and some of the five high ones.
	meeting [2][32]mask
}

// NewSets prepares sets for any number of groups to use.
func NewSets(sets []mask) *Sets {
	s := &Sets{sets: sets}
	for i, set := range sets {
		for digit := range set.Values {
			s.meeting[digit/5][1<<(digit%5)] |= 1 << i
		}
	}
	for half := range s.meeting {
		for table, digits := &s.meeting[half], 1; digits < len(table); digits++ {
			table[digits] = table[digits&(digits-1)] | table[digits&-digits]
		}
	}
	return s
}

// Post makes cells that differ hold one of the sets.
func (s *Sets) Post(e *engine.Engine, cells []variable) {
	e.AddFilter(&oneSet{s, cells, engine.AreaOf(cells)}, cells)
}

func (s *Sets) meet(digits mask) mask { return s.meeting[0][digits&31] | s.meeting[1][digits>>5&31] }

type oneSet struct {
	*Sets
	cells []variable
	area  engine.Area
}

func (f *oneSet) Filter(b *engine.Board) bool {
	var once, placed mask
	s, live := f.Sets, ^mask(0)
	for _, cell := range f.cells {
		d := b.Digits(cell)
		once, placed, live = once|d, placed|ifSingle(d), live&s.meet(d)
	}
	if live &^= s.meet(^once); live == 0 || once == placed {
		return live != 0
	}
	if len(f.cells)-placed.Count() == 2 && !live.Single() {
		return f.lastTwo(b, live, placed)
	}
	used, required := mask(0), full&^placed
	for ; live != 0; live &= live - 1 {
		set := s.sets[live.Min()]
		used, required = used|set, required&set
	}
	if once&^used != 0 {
		for _, cell := range f.cells {
			if !b.Keep(cell, used) {
				return false
			}
		}
		b.Settled()
	}
	return required == 0 || b.Require(&f.area, required)
}

// lastTwo is exact for two open cells: each keeps a digit only if the other can take the rest of its set.
func (f *oneSet) lastTwo(b *engine.Board, live, placed mask) bool {
	var open [2]variable
	n := 0
	for _, cell := range f.cells {
		if !b.Digits(cell).Single() {
			open[n&1], n = cell, n+1
		}
	}
	if n != 2 {
		// Two cells hold one digit.
		return false
	}
	x, y, required := b.Digits(open[0]), b.Digits(open[1]), full&^placed
	var keptX, keptY mask
	for ; live != 0; live &= live - 1 {
		rest := f.sets[live.Min()] &^ placed
		keptX, keptY, required = keptX|rest&^ifSingle(rest&y), keptY|rest&^ifSingle(rest&x), required&rest
	}
	if !b.Keep(open[0], keptX) || !b.Keep(open[1], keptY) {
		return false
	}
	b.Settled()
	return required == 0 || b.Require(&f.area, required)
}

// ifSingle keeps a set only if it has one member.
func ifSingle(set mask) mask { return set &^ unlessEmpty(set&(set-1)) }
