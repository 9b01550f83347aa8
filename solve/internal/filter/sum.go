package filter

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Group is some cells that differ, and the number by which their total is multiplied.
type Group struct {
	Cells  []variable
	Factor int
}

// MaxSumCells is the most cells that Sum takes.
const MaxSumCells = 64

// Sum makes groups add up to a total. They may share cells, at some cost in strength.
func Sum(e *engine.Engine, groups []Group, total int) {
	size := 0
	for _, g := range groups {
		size += len(g.Cells)
	}
	f := &sum{total: total, cells: make([]variable, 0, size), terms: make([]term, 0, size)}
	for _, g := range groups {
		t := term{factor: int32(g.Factor), scale: int32(max(g.Factor, -g.Factor)), group: engine.Mask(1<<len(g.Cells)-1) << len(f.cells)}
		if t.scale > 1 {
			f.scaled |= t.group
		}
		for _, cell := range g.Cells {
			f.shared = f.shared || slices.Contains(f.cells, cell)
			f.cells, f.terms = append(f.cells, cell), append(f.terms, t)
		}
	}
	e.AddFilter(f, f.cells)
}

// sum names its cells by their places in a list, and sets of them by masks.
type sum struct {
	cells  []variable
	terms  []term
	scaled mask
	total  int
	// shared is set if a cell is in two groups, so that narrowing one can change the other.
	shared bool
}

type term struct {
	group         mask
	factor, scale int32
}

// facing mirrors the digits of a negative term, after which more is more.
func (t *term) facing(digits mask) mask {
	if t.factor < 0 {
		return mirrored(digits)
	}
	return digits
}

// solved has the digit of each set of one, and marks the others as open.
var solved = func() (table [full + 1]struct{ digit, open uint8 }) {
	for set := mask(1); set <= full; set++ {
		if table[set].open = 1; set.Single() {
			table[set].digit, table[set].open = uint8(set.Min()), 0
		}
	}
	return table
}()

func (f *sum) Filter(b *engine.Board) bool {
	var open mask
	left, n, terms := f.total, 0, f.terms[:len(f.cells)]
	for i, cell := range f.cells {
		s := solved[b.Digits(cell)]
		left, n, open = left-int(s.digit)*int(terms[i].factor), n+int(s.open), open|mask(s.open)<<(i&63)
	}
	switch {
	case n == 0:
		return left == 0
	case n <= 3 && open&f.scaled == 0:
		return f.exact(b, open, left)
	}
	return f.bound(b, open, left)
}

// A pair has a set of digits in its low half, and the mirror of that in its high half.
const (
	half = 16
	both = full | full<<half
)

// ends has the pair of each set, and above that the pair of sets with only their lowest members.
var ends = func() (table [full + 1]uint64) {
	for set := range mask(full + 1) {
		m := mirrored(set)
		table[set] = uint64(set | m<<half | (set&-set|m&-m<<half)<<32)
	}
	return table
}()

// extremes gives the open cells of a group the least digits that they can hold
// together, and in the high half the greatest. missing has the digits that none can.
func (f *sum) extremes(b *engine.Board, group mask) (taken, missing uint32, cells int) {
	var lowest [16]uint32
	missing = both
	for ; group != 0; group &= group - 1 {
		x := ends[b.Digits(f.cells[group.Min()])]
		missing, lowest[cells&15] = missing&^uint32(x), uint32(x>>32)
		cells++
	}
	// Each cell takes the first free digit from its lowest on, which the carry of an addition finds.
	taken = missing
	for _, bit := range lowest[:cells] {
		taken |= taken + bit
	}
	return taken &^ missing, missing, cells
}

// bound reasons on the least and the most that each group can add.
func (f *sum) bound(b *engine.Board, open mask, left int) bool {
	above, below, widest := left, -left, 0
	var found [MaxSumCells / 4]struct{ taken, missing uint32 }
	groups := 0
	for rest := open; rest != 0; groups++ {
		t := &f.terms[rest.Min()]
		taken, missing, cells := f.extremes(b, rest&t.group)
		if rest &^= t.group; taken&^both != 0 {
			return false
		}
		found[groups%len(found)].taken, found[groups%len(found)].missing = taken, missing
		least, most := int(t.factor)*int(weight[taken&full]), int(t.factor)*(top*cells-int(weight[taken>>half&full]))
		least, most = min(least, most), max(least, most)
		above, below, widest = above-least, below+most, max(widest, min(most-least, int(t.scale)*(top-1)))
	}
	if above < 0 || below < 0 {
		return false
	}
	if above >= widest && below >= widest {
		return true
	}
	for i := 0; open != 0; i++ {
		t := &f.terms[open.Min()]
		taken, missing := found[i%len(found)].taken, found[i%len(found)].missing
		if f.shared || groups > len(found) {
			if taken, missing, _ = f.extremes(b, open&t.group); taken&^both != 0 {
				return false
			}
		}
		rise, fall := above, below
		if t.scale > 1 {
			rise, fall = rise/int(t.scale), fall/int(t.scale)
		}
		if t.factor < 0 {
			rise, fall = fall, rise
		}
		for group := open & t.group; group != 0; group &= group - 1 {
			// Without this cell, the others give up at best the last digit of the run in which its lowest lies.
			cell, runs := f.cells[group.Min()], taken|missing
			freed := mask((runs ^ (runs + uint32(ends[b.Digits(cell)]>>32))) & taken)
			if !b.Keep(cell, upTo((freed&full).Max()+rise)&mirrored(upTo((freed>>half).Max()+fall))) {
				return false
			}
		}
		open &^= t.group
	}
	return true
}

func upTo(digit int) mask { return 2<<(uint(min(digit, top))&63) - 1 }

// exact tries every way to fill up to three open cells whose factors are 1 or -1.
func (f *sum) exact(b *engine.Board, open mask, left int) bool {
	var cells [3]variable
	var terms [3]*term
	var d, kept [3]mask
	n := 0
	for ; open != 0; open, n = open&(open-1), n+1 {
		cells[n], terms[n] = f.cells[open.Min()], &f.terms[open.Min()]
		if d[n] = b.Digits(cells[n]); terms[n].factor < 0 {
			d[n], left = mirrored(d[n]), left+top
		}
	}
	switch n {
	case 1:
		kept[0] = engine.Bit(left) & full
	case 2:
		kept[0] = d[0] & complement(d[1], left) &^ (twins(terms[0], terms[1], left) & ifDiffer(b, cells[0], cells[1]))
		kept[1] = complement(kept[0], left)
	case 3:
		xy, xz, yz := ifDiffer(b, cells[0], cells[1]), ifDiffer(b, cells[0], cells[2]), ifDiffer(b, cells[1], cells[2])
		for rest := d[0]; rest != 0; rest &= rest - 1 {
			digit, pair := rest&-rest, left-rest.Min()
			own := terms[0].facing(digit)
			y := d[1] &^ (terms[1].facing(own) & xy) & complement(d[2]&^(terms[2].facing(own)&xz), pair) &^ (twins(terms[1], terms[2], pair) & yz)
			kept[0], kept[1], kept[2] = kept[0]|digit&unlessEmpty(y), kept[1]|y, kept[2]|complement(y, pair)
		}
	}
	for i, cell := range cells[:n] {
		if !b.Keep(cell, terms[i].facing(kept[i])) {
			return false
		}
	}
	if !f.shared {
		b.Settled()
	}
	return true
}

func ifDiffer(b *engine.Board, x, y variable) mask {
	if b.Differs(x, y) {
		return full
	}
	return 0
}

// complement lists what makes up a total with one of the digits.
func complement(digits mask, total int) mask { return mirrored(digits) << uint(total) >> top & full }

// twins lists the values of x at which, to make up a total, y would hold the same digit.
func twins(x, y *term, total int) mask {
	switch {
	case x.factor == y.factor:
		return mask(^total&1) << uint(total>>1)
	case total == top:
		return full
	}
	return 0
}
