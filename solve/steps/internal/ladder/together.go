package ladder

import (
	"fmt"
	"slices"
)

// pairing is a clue with another, or with a house, or by itself.
type pairing struct {
	first, second *clue
	house         *group
}

func (p pairing) cells() []int { return slices.Concat(p.first.Cells, p.otherCells()) }

func (p pairing) otherCells() []int {
	if p.house != nil {
		return p.house.cells
	}
	return p.second.Cells
}

const (
	// mostTogether is the most open cells that are weighed together.
	mostTogether = 14
	// fillingSteps bounds the search for one filling. A digit is kept if that runs out.
	fillingSteps = 200
)

// together finds the digits that are in no filling of two clues, or of a clue and a house.
func (b *Board) together() *Deduction {
	type entry struct {
		pairing
		cells []int
	}
	var entries []entry
	consider := func(p pairing) {
		if idle := b.idleSince[p]; b.changedSince(p.first.Cells, idle) || b.changedSince(p.otherCells(), idle) {
			cells := slices.DeleteFunc(p.cells(), b.Placed)
			slices.Sort(cells)
			if cells = slices.Compact(cells); len(cells) <= mostTogether {
				entries = append(entries, entry{p, cells})
			}
		}
	}
	clues := slices.DeleteFunc(slices.Concat(b.clues, b.derived(fewInnies+1)), func(c *clue) bool {
		return len(c.Cells) > wideClue || b.countOpen(c.Cells) < 2
	})
	opens := make([][]int, len(clues))
	for i, c := range clues {
		if opens[i] = b.open(c.Cells); b.stopped() {
			return nil
		}
		for j, other := range clues[:i] {
			if b.linked(opens[i], opens[j]) {
				consider(pairing{first: other, second: c})
			}
		}
		for _, h := range b.houses {
			if shared(opens[i], h.cells) > 1 {
				consider(pairing{first: c, house: h})
			}
		}
	}
	slices.SortStableFunc(entries, func(x, y entry) int { return len(x.cells) - len(y.cells) })
	for _, e := range entries {
		if b.stopped() {
			return nil
		}
		losses := b.unfilled(e.pairing, e.cells)
		switch rating := 4.4 + 0.1*float64(len(e.cells)); {
		case len(losses) == 0:
			b.idleSince[e.pairing] = b.tick
		case e.house != nil:
			return b.deduce("clue-and-house", rating, e.pairing.cells(), losses,
				fmt.Sprintf("%s must leave a way to fill the rest of %s", b.subject(e.first), e.house.name))
		default:
			return b.deduce("two-clues", rating, e.pairing.cells(), losses,
				fmt.Sprintf("%s and %s must hold together", b.subject(e.first), b.subject(e.second)))
		}
	}
	return nil
}

func shared(x, y []int) (count int) {
	for _, cell := range x {
		if slices.Contains(y, cell) {
			count++
		}
	}
	return count
}

// linked reports whether two sets of cells touch in two places or more. With less, each clue alone tells all.
func (b *Board) linked(x, y []int) bool {
	links := 0
	for _, own := range x {
		for _, other := range y {
			if own == other || b.sees(own, other) && b.Candidates[own]&b.Candidates[other] != 0 {
				links++
			}
		}
	}
	return links > 1
}

// filler searches for fillings of the open cells of a pairing.
type filler struct {
	*Board
	pairing
	cells []int
	// state is a copy of the board's candidates, and saved has those of the cells at each depth.
	state, saved []Mask
	steps        int
}

// unfilled lists the candidates that are in no filling.
func (b *Board) unfilled(p pairing, cells []int) (losses []Loss) {
	f := filler{Board: b, pairing: p, cells: cells, state: slices.Clone(b.Candidates)}
	used := make([]Mask, len(cells))
	for i, cell := range cells {
		for rest := b.Candidates[cell]; rest&^used[i] != 0; {
			rest &^= used[i]
			digit := rest & -rest
			rest &^= digit
			for _, other := range cells {
				f.state[other] = b.Candidates[other]
			}
			f.state[cell], f.steps, f.saved = digit, fillingSteps, f.saved[:0]
			if !f.fill(used, 0) {
				losses = append(losses, Loss{cell, digit})
			} else if f.steps < 0 {
				return losses
			}
		}
	}
	return losses
}

// fill reports whether the cells can be filled, or the steps ran out. It adds the filling to
// those used, and prefers digits that are not. Done has the cells that their peers know of.
func (f *filler) fill(used []Mask, done Mask) bool {
	if f.steps--; f.steps < 0 {
		return true
	}
	done, holds := f.settle(done)
	if !holds {
		return false
	}
	at := -1
	for i, cell := range f.cells {
		if !f.state[cell].Single() && (at < 0 || f.state[cell].Count() < f.state[f.cells[at]].Count()) {
			at = i
		}
	}
	if at < 0 {
		for i, cell := range f.cells {
			used[i] |= f.state[cell]
		}
		return true
	}
	depth := len(f.saved)
	for _, cell := range f.cells {
		f.saved = append(f.saved, f.state[cell])
	}
	for _, digits := range [2]Mask{f.saved[depth+at] &^ used[at], f.saved[depth+at] & used[at]} {
		for ; digits != 0; digits &= digits - 1 {
			for i, cell := range f.cells {
				f.state[cell] = f.saved[depth+i]
			}
			if f.state[f.cells[at]] = digits & -digits; f.fill(used, done) {
				return true
			}
		}
	}
	f.saved = f.saved[:depth]
	return false
}

// settle applies singles and the clues until no new digit comes of them.
func (f *filler) settle(done Mask) (Mask, bool) {
	for first := true; ; first = false {
		before := done
		for i, cell := range f.cells {
			if digit := f.state[cell]; digit.Single() && !done.Has(i) {
				done |= 1 << i
				for _, other := range f.cells {
					if f.sees(cell, other) {
						if f.state[other] &^= digit; f.state[other] == 0 {
							return done, false
						}
					}
				}
			}
		}
		if done == before && !first {
			return done, true
		}
		if f.house != nil {
			if once, _ := tally(f.state, f.house.cells); once != f.digits {
				return done, false
			}
		}
		for _, c := range [2]*clue{f.first, f.second} {
			if c == nil {
				continue
			}
			if !c.Narrow(c.load(f.state)) {
				return done, false
			}
			for i, cell := range c.Cells {
				f.state[cell] = c.buffer[i]
			}
		}
	}
}
