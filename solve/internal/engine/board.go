package engine

import (
	"math/bits"
	"slices"
)

// Board propagates on the classic grid without recording why, so that the only
// way back is to restore a copy. That is several times cheaper than a trail.
type Board struct {
	bands
	// told has the places that the domains of the cells agree with.
	told [classicSide]Area
	// stale has the digits, counted from 0, whose places have changed since they were settled.
	stale Mask
	// cells is the start of the engine's domains. Its length spares a check on each index.
	cells *[cellRoom]Mask
	e     *Engine
	// changed has a bit for each variable whose relations and clauses have yet to hear of a change.
	changed []uint64
	rota
	*wiring
}

const (
	cellRoom = 128
	// DigitSets is the number of sets of the digits 0 to 9, which include those of a Board.
	DigitSets = 1 << 10
)

// Digits is the set of digits that a cell can still hold.
func (b *Board) Digits(cell Var) Mask { return b.cells[cell%cellRoom] % DigitSets }

// Keep keeps only some digits of a cell, and reports whether any is left.
func (b *Board) Keep(cell Var, digits Mask) bool {
	return b.cells[cell%cellRoom]&^digits == 0 || b.narrow(cell, digits)
}

// Values is Digits for any variable.
func (b *Board) Values(v Var) Mask { return b.e.dom[v] }

// KeepValues is Keep for any variable.
func (b *Board) KeepValues(v Var, values Mask) bool {
	return b.e.dom[v]&^values == 0 || b.narrow(v, values)
}

// Differs reports whether two cells were made to differ.
func (b *Board) Differs(x, y Var) bool { return b.e.peers[2*x+y>>6]>>(y&63)&1 != 0 }

// Require says that each of the digits is somewhere in an area, and so not in a cell that sees all its places there.
func (b *Board) Require(area *Area, digits Mask) bool {
	for digits >>= b.low & 1; digits != 0; digits &= digits - 1 {
		digit := digits.Min()
		own := &b.places[digit]
		x, y, z := own[0], own[1], own[2]
		front, back := Mask(x&area[0])|Mask(y&area[1])<<bandCells, Mask(z&area[2])
		if back == 0 && front.Single() || front == 0 && back.Single() {
			cell := front.Min()
			if front == 0 {
				cell = 2*bandCells + back.Min()
			}
			if front|back == 0 || !b.Keep(Var(cell), Bit(digit+int(b.low))) {
				return false
			}
			continue
		}
		for ; front != 0; front &= front - 1 {
			p := &b.peers[front.Min()]
			x, y, z = x&p[0], y&p[1], z&p[2]
		}
		for ; back != 0; back &= back - 1 {
			p := &b.peers[2*bandCells+back.Min()]
			x, y, z = x&p[0], y&p[1], z&p[2]
		}
		if x|y|z != 0 {
			own[0], own[1], own[2] = own[0]&^x, own[1]&^y, own[2]&^z
			b.stale |= 1 << digit
			b.narrowed = true
		}
	}
	return true
}

// narrow must remove something.
func (b *Board) narrow(v Var, keep Mask) bool {
	dom := b.e.dom
	old := dom[v]
	if old&keep == 0 {
		return false
	}
	dom[v] = old & keep
	b.narrowed = true
	b.changed[v>>6] |= 1 << (v & 63)
	rouses := &b.rouses[v]
	b.awake[0], b.awake[1] = b.awake[0]|rouses[0], b.awake[1]|rouses[1]
	if v < classicCells {
		lost := old &^ keep >> (b.low & 1)
		b.stale |= lost
		band, others := v/bandCells&3, ^(uint32(1) << (v % bandCells))
		for ; lost != 0; lost &= lost - 1 {
			digit := lost.Min()
			b.places[digit][band] &= others
			b.told[digit][band] &= others
		}
	}
	return true
}

// refresh settles the bands, and passes on what they find.
func (b *Board) refresh() bool {
	b.work += settleWork
	if !b.settle(b.stale, b.wiring) {
		return false
	}
	b.stale = 0
	b.tell()
	return true
}

// tell brings the domains of the cells into line with the bands.
func (b *Board) tell() {
	cells := b.cells
	var front, back uint64
	for digit := range b.places {
		now, was, others := &b.places[digit], &b.told[digit], ^(Mask(1) << ((uint(digit) + b.low) & 63))
		third := uint64(now[2] ^ was[2])
		first, second := uint64(now[0]^was[0])|uint64(now[1]^was[1])<<27|third<<54, third>>10
		front, back, *was = front|first, back|second, *now
		for ; first != 0; first &= first - 1 {
			cells[bits.TrailingZeros64(first)] &= others
		}
		for ; second != 0; second &= second - 1 {
			cells[64+bits.TrailingZeros64(second)&63] &= others
		}
	}
	b.changed[0] |= front
	b.changed[1] |= back
	if len(b.filters) == 0 {
		return
	}
	x, y := b.awake[0], b.awake[1]
	for word, set := range [2]uint64{front, back} {
		for rouses := b.rouses[64*word:]; set != 0; set &= set - 1 {
			r := &rouses[bits.TrailingZeros64(set)]
			x, y = x|r[0], y|r[1]
		}
	}
	b.awake = turns{x, y}
}

// relate passes the changes on through relations and clauses.
func (b *Board) relate() bool {
	e, dom, changed := b.e, b.e.dom, b.changed
	for word := 0; word < len(changed); word++ {
		batch := changed[word]
		if batch == 0 {
			continue
		}
		for changed[word] = 0; batch != 0; batch &= batch - 1 {
			v := word*64 + bits.TrailingZeros64(batch)
			d := dom[v]
			for _, a := range e.arcs[v] {
				var partners Mask
				if v < classicCells && a.to < classicCells {
					partners = b.tables[a.relation].of(d)
				} else {
					partners = e.Partners(a.relation, d)
				}
				if dom[a.to]&^partners != 0 && !b.narrow(a.to, partners) {
					return false
				}
			}
			if len(e.clauses.words) > 0 && !e.notifyClauses(Var(v), e.root[v]&^d, true) {
				return false
			}
		}
		word = -1
	}
	return true
}

// propagate runs to a fixed point or a failure.
func (b *Board) propagate() bool {
	for {
		switch {
		case b.related && !b.relate():
			return false
		case b.stale != 0:
			if !b.refresh() {
				return false
			}
		case b.awake[0]&^b.resting[0]|b.awake[1]&^b.resting[1] == 0:
			return true
		case !b.takeTurns():
			return false
		}
	}
}

// restore goes back to a fixed point.
func (b *Board) restore(grid *bands, dom []Mask) {
	b.bands, b.told, b.stale, b.awake = *grid, grid.places, 0, turns{}
	copy(b.e.dom, dom)
	if b.related {
		clear(b.changed)
	}
}

// attach makes the board the keeper of an engine's domains.
func (b *Board) attach(e *Engine, w *wiring) {
	e.dom = slices.Grow(e.dom, cellRoom)
	b.e, b.wiring, b.cells, e.board = e, w, (*[cellRoom]Mask)(e.dom[:cellRoom]), b
	b.resting, b.records = turns{}, [turnCount]record{}
	b.changed = zeroed(b.changed, (len(e.dom)+63)/64)
}

// load starts from the engine's domains, with everything still to be done.
func (b *Board) load() {
	b.bands = bands{open: Area{wholeBand, wholeBand, wholeBand}}
	for band := range 3 {
		// Cells with every digit are common, and are added together.
		var blank uint32
		for i, d := range b.cells[band*bandCells:][:bandCells] {
			if d == b.e.digits {
				blank |= 1 << i
				continue
			}
			for d >>= b.low; d != 0; d &= d - 1 {
				b.places[d.Min()][band] |= 1 << i
			}
		}
		for digit := range b.places {
			b.places[digit][band] |= blank
		}
	}
	b.told, b.stale, b.awake = b.places, wholeRow, turns{}
	for v := range b.e.dom {
		b.changed[v/64] |= 1 << (v % 64)
	}
	for turn := range min(len(b.filters), turnCount) {
		b.awake[turn/64] |= 1 << (turn % 64)
	}
}
