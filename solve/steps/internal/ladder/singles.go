package ladder

import (
	"fmt"
	"slices"
)

// dead finds a cell with no candidate, or a digit with no place in a house.
func (b *Board) dead() *Deduction {
	if cell := slices.Index(b.Candidates, 0); cell >= 0 {
		return impossible([]int{cell}, b.noneLeft(cell))
	}
	for _, h := range b.houses {
		if once, _ := tally(b.Candidates, h.cells); once != b.digits {
			return impossible(h.cells, fmt.Sprintf("there is no place for %d in %s", (b.digits&^once).Min(), h.name))
		}
	}
	return nil
}

// tally finds the digits that are candidates in one or more of the cells, and those in two or more.
func tally(candidates []Mask, cells []int) (once, twice Mask) {
	for _, cell := range cells {
		twice |= once & candidates[cell]
		once |= candidates[cell]
	}
	return once, twice
}

func (b *Board) lastDigit() *Deduction {
	for _, h := range b.houses {
		if b.countOpen(h.cells) == 1 {
			cell := b.open(h.cells)[0]
			digit := b.Candidates[cell]
			return placing("last-digit", 1, cell, digit, h.cells, "%s is the last empty cell of %s, so it is %d", b.name(cell), h.name, digit.Min())
		}
	}
	return nil
}

func (b *Board) hiddenSingle() *Deduction {
	for _, h := range b.houses {
		once, twice := tally(b.Candidates, h.cells)
		if digits := once &^ twice & b.missing(h.cells); digits != 0 {
			digit, rating := digits&-digits, 1.5
			if h.kind == box {
				rating = 1.2
			}
			cell := b.places(h.cells, digit)[0]
			return placing("hidden-single", rating, cell, digit, h.cells, "in %s, %d can only go in %s", h.name, digit.Min(), b.name(cell))
		}
	}
	return nil
}

// nakedSingle is easy to see in a cell that is noted, and hard to find in any other.
func (b *Board) nakedSingle(noted bool) *Deduction {
	for cell, digit := range b.Candidates[:b.Cells()] {
		switch {
		case b.placed[cell] || !digit.Single():
		case b.noted[cell]:
			return placing("naked-single", 1.1, cell, digit, []int{cell}, "only %d is left for %s", digit.Min(), b.name(cell))
		case !noted:
			return placing("naked-single", 2.3, cell, digit, []int{cell}, "%s sees every other digit, so it is %d", b.name(cell), digit.Min())
		}
	}
	return nil
}

// leadsToSingle reports whether some losses leave a digit with one place in a house.
func (b *Board) leadsToSingle(losses []Loss, among func(*group) bool) bool {
	after := slices.Clone(b.Candidates)
	for _, l := range losses {
		after[l.Cell] &^= l.Digits
	}
	for _, l := range losses {
		for _, i := range b.housesOf[l.Cell] {
			h := b.houses[i]
			if _, twice := tally(after, h.cells); among(h) && b.missing(h.cells)&^twice != 0 {
				return true
			}
		}
	}
	return false
}

// pointing takes a digit from the cells that see all its places in a house.
func (b *Board) pointing(direct bool) *Deduction {
	for _, h := range b.houses {
		technique, rating := "pointing", 2.6
		if h.kind != box {
			technique, rating = "claiming", 2.8
		}
		if direct {
			rating -= 0.9
		}
		for rest := b.missing(h.cells); rest != 0; rest &= rest - 1 {
			digit := rest & -rest
			losses := b.shadow(h.cells, digit)
			if len(losses) == 0 || direct && !b.leadsToSingle(losses, func(g *group) bool { return g.kind == h.kind }) {
				continue
			}
			places := b.places(h.cells, digit)
			return b.deduce(technique, rating, places, losses, fmt.Sprintf("in %s, %d must go in %s", h.name, digit.Min(), b.names(places, "or")))
		}
	}
	return nil
}
