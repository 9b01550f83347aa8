package rule

import (
	"math/bits"
	"slices"
)

// table lists every way to fill the cells of a rule. For each digit of each cell
// it has the set of the rows that use it, so narrowing is a few passes over words.
type table struct {
	// rows has a digit for each cell, row after row.
	rows         []uint8
	width, words int
	// digits has those that occur in each cell, and stride is one more than the highest.
	digits []Mask
	stride int
	// uses has the rows for each cell and digit, and then for each digit in any cell.
	uses []uint64
	// live has the rows that the last narrowing left.
	live []uint64
}

const (
	// mostRows bounds a table, and mostProduct the search that fills it.
	mostRows    = 2048
	mostProduct = 150_000
)

// Tabulate lists the fillings of the cells, if these candidates leave few enough.
// That makes Narrow exact, with regard also to which cells see each other.
func (r *Rule) Tabulate(candidates []Mask, sees func(a, b int) bool) {
	if r.branches != nil {
		r.tabulateBranches(candidates, sees)
		return
	}
	if t := r.table; t != nil {
		if t.words > 1 && t.narrow(slices.Clone(candidates)) && 2*t.count() <= len(t.rows)/t.width {
			r.table = newTable(slices.Concat(slices.Collect(t.fillings)...), t.width)
		}
		return
	}
	if len(r.Cells) > Wide && len(r.ways) == 1 {
		r.settle(candidates)
	}
	left, product := slices.Clone(candidates), 1.0
	if !r.Narrow(left) {
		return
	}
	for _, digits := range left {
		product *= float64(digits.Count())
	}
	if product > mostProduct || r.tooMany > 0 && product > r.tooMany/4 {
		return
	}
	l := lister{Rule: r, sees: sees, stack: make([]Mask, len(left)*(len(left)+1))}
	if copy(l.stack, left); !l.loose() && l.list(0, l.stack) {
		r.table = newTable(l.rows, len(left))
	} else {
		r.tooMany = product
	}
}

// lister fills the cells of a rule from first to last.
type lister struct {
	*Rule
	sees  func(a, b int) bool
	stack []Mask
	rows  []uint8
}

// list adds the fillings of the cells from a place on, and reports false if
// there are too many. The stack begins with the candidates, which the rule has narrowed.
func (l *lister) list(place int, stack []Mask) bool {
	width := len(l.Cells)
	if place == width {
		for _, digit := range stack[:width] {
			l.rows = append(l.rows, uint8(digit.Min()))
		}
		return len(l.rows) <= mostRows*width
	}
	for rest := stack[place]; rest != 0; rest &= rest - 1 {
		if l.try(place, rest&-rest, stack) && !l.list(place+1, stack[width:]) {
			return false
		}
	}
	return true
}

// try puts a digit in a place, stacks the candidates that this leaves, and reports whether the rule can still hold.
func (l *lister) try(place int, digit Mask, stack []Mask) bool {
	width := len(l.Cells)
	next := stack[width:][:width]
	copy(next, stack)
	next[place] = digit
	for later := place + 1; later < width; later++ {
		if l.sees(l.Cells[place], l.Cells[later]) {
			next[later] &^= digit
		}
	}
	return !slices.Contains(next, 0) && (slices.Equal(next, stack[:width]) || l.Narrow(next))
}

// loose guesses that there are too many fillings, which takes far less than listing too many. It fills
// the cells with their lowest digits, and with their highest. Both ways, the choices that it meets must multiply to too many.
func (l *lister) loose() bool {
	for _, pick := range [2]func(Mask) int{Mask.Min, Mask.Max} {
		choices, stack := 1, l.stack
		for place := 0; choices <= mostRows; place, stack = place+1, stack[len(l.Cells):] {
			if place == len(l.Cells) || !l.try(place, 1<<pick(stack[place]), stack) {
				return false
			}
			choices *= stack[place].Count()
		}
	}
	return true
}

func newTable(rows []uint8, width int) *table {
	t := &table{rows: rows, width: width, words: (len(rows)/width + 63) / 64, digits: make([]Mask, width)}
	if len(rows) > 0 {
		t.stride = int(slices.Max(rows)) + 1
	}
	t.uses, t.live = make([]uint64, (width+1)*t.stride*t.words), make([]uint64, t.words)
	for i, digit := range rows {
		row, place := i/width, i%width
		t.digits[place] |= 1 << digit
		t.using(place, int(digit))[row/64] |= 1 << (row % 64)
		t.using(width, int(digit))[row/64] |= 1 << (row % 64)
	}
	return t
}

func (t *table) using(place, digit int) []uint64 {
	return t.uses[(place*t.stride+digit)*t.words:][:t.words]
}

func (t *table) narrow(candidates []Mask) bool {
	live := t.live
	if len(live) == 0 {
		return false
	}
	if len(live) == 1 {
		return t.narrowShort(candidates)
	}
	for w := range live {
		live[w] = ^uint64(0)
	}
	live[len(live)-1] >>= 64*len(live) - len(t.rows)/t.width
	for place, digits := range candidates {
		for lost := t.digits[place] &^ digits; lost != 0; lost &= lost - 1 {
			for w, rows := range t.using(place, lost.Min()) {
				live[w] &^= rows
			}
		}
	}
	for place, digits := range candidates {
		var kept Mask
		for rest := digits & t.digits[place]; rest != 0; rest &= rest - 1 {
			for w, rows := range t.using(place, rest.Min()) {
				if live[w]&rows != 0 {
					kept |= rest & -rest
					break
				}
			}
		}
		if candidates[place] = kept; kept == 0 {
			return false
		}
	}
	return true
}

// narrowShort is narrow for a table of one word, as most are.
func (t *table) narrowShort(candidates []Mask) bool {
	live := ^uint64(0)
	for place, digits := range candidates {
		var rows uint64
		for uses, rest := t.uses[place*t.stride:], digits&t.digits[place]; rest != 0; rest &= rest - 1 {
			rows |= uses[rest.Min()]
		}
		live &= rows
	}
	if t.live[0] = live; live == 0 {
		return false
	}
	for place, digits := range candidates {
		var kept Mask
		for uses, rest := t.uses[place*t.stride:], digits&t.digits[place]; rest != 0; rest &= rest - 1 {
			if live&uses[rest.Min()] != 0 {
				kept |= rest & -rest
			}
		}
		candidates[place] = kept
	}
	return true
}

func (t *table) held() (held Mask) {
digits:
	for digit := range t.stride {
		for w, rows := range t.using(t.width, digit) {
			if t.live[w]&^rows != 0 {
				continue digits
			}
		}
		held |= 1 << digit
	}
	return held
}

func (t *table) count() (rows int) {
	for _, word := range t.live {
		rows += bits.OnesCount64(word)
	}
	return rows
}

// fillings yields the live rows.
func (t *table) fillings(yield func([]uint8) bool) {
	for w, word := range t.live {
		for ; word != 0; word &= word - 1 {
			if !yield(t.rows[(64*w+bits.TrailingZeros64(word))*t.width:][:t.width]) {
				return
			}
		}
	}
}
