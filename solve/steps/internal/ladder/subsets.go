package ladder

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// lockedSets finds so many of the sets whose union has no more members, and
// offers their indexes and that union until it gets a deduction. Naked subsets,
// hidden subsets and fish are all this search, over different sets.
func lockedSets(sets []Mask, size int, offer func(chosen, union Mask) *Deduction) *Deduction {
	var choose func(from int, chosen, union Mask) *Deduction
	choose = func(from int, chosen, union Mask) *Deduction {
		if chosen.Count() == size {
			if union.Count() < size {
				return nil
			}
			return offer(chosen, union)
		}
		for i := from; i < len(sets); i++ {
			if wider := union | sets[i]; sets[i] != 0 && wider.Count() <= size {
				if d := choose(i+1, chosen|1<<i, wider); d != nil {
					return d
				}
			}
		}
		return nil
	}
	return choose(0, 0, 0)
}

func pick[T any](items []T, chosen Mask) (picked []T) {
	for i := range chosen.Values {
		picked = append(picked, items[i])
	}
	return picked
}

// placesOf has a bit for each of the cells that is open and can hold a digit.
func (b *Board) placesOf(cells []int, digit int) (places Mask) {
	for i, cell := range cells {
		if !b.placed[cell] && b.Candidates[cell].Has(digit) {
			places |= 1 << i
		}
	}
	return places
}

var subsetNames = [...]string{2: "pair", 3: "triple", 4: "quad"}

func (b *Board) nakedSubset(size int) *Deduction {
	rating := [...]float64{2: 3, 3: 3.6, 4: 5}[size]
	for _, g := range b.groups {
		cells := b.open(g.cells)
		sets := make([]Mask, len(cells))
		for i, cell := range cells {
			sets[i] = b.Candidates[cell]
		}
		d := lockedSets(sets, size, func(chosen, digits Mask) *Deduction {
			subset := pick(cells, chosen)
			return b.deduce("naked-"+subsetNames[size], rating, subset, b.shadow(subset, digits),
				fmt.Sprintf("%s hold %s between them in %s", b.names(subset, "and"), allOf(digits), g.name))
		})
		if d != nil {
			return d
		}
	}
	return nil
}

// fullGroup finds cells that differ and have no more candidates than their number, so that they act as a house.
func (b *Board) fullGroup() *Deduction {
	for _, g := range b.groups {
		cells := b.open(g.cells)
		digits, twice := tally(b.Candidates, cells)
		if len(g.cells) == b.digits.Count() || digits.Count() != len(cells) {
			continue
		}
		losses := b.shadow(cells, digits)
		for digit := range (digits &^ twice).Values {
			losses = append(losses, Loss{b.places(cells, 1<<digit)[0], ^(1 << digit)})
		}
		reason := fmt.Sprintf("the %d open cells of %s must hold all of %s", len(cells), g.name, allOf(digits))
		if d := b.deduce("must-hold", 2.9, cells, losses, reason); d != nil {
			return d
		}
	}
	return nil
}

func (b *Board) hiddenSubset(size int, direct bool) *Deduction {
	rating := [...]float64{2: 3.4, 3: 4, 4: 5.4}[size]
	if direct {
		rating = 1 + float64(size)/2
	}
	sets := make([]Mask, b.grid.High+1)
	for _, h := range b.houses {
		for digit := range sets {
			sets[digit] = b.placesOf(h.cells, digit)
		}
		d := lockedSets(sets, size, func(digits, places Mask) *Deduction {
			subset := pick(h.cells, places)
			var losses []Loss
			for _, cell := range subset {
				if others := b.Candidates[cell] &^ digits; others != 0 {
					losses = append(losses, Loss{cell, others})
				}
			}
			if len(losses) == 0 || direct && !b.leadsToSingle(losses, func(g *group) bool { return g == h }) {
				return nil
			}
			return b.deduce("hidden-"+subsetNames[size], rating, subset, losses,
				fmt.Sprintf("in %s, %s can only go in %s", h.name, allOf(digits), b.names(subset, "and")))
		})
		if d != nil {
			return d
		}
	}
	return nil
}

// fish finds so many rows in which a digit keeps to as many columns, or the reverse.
func (b *Board) fish(size int) *Deduction {
	technique, rating := [...]string{2: "x-wing", 3: "swordfish", 4: "jellyfish"}[size], [...]float64{2: 3.2, 3: 3.8, 4: 5.2}[size]
	nouns := map[groupKind]string{row: "rows", column: "columns"}
	for _, kinds := range [][2]groupKind{{row, column}, {column, row}} {
		base := slices.DeleteFunc(slices.Clone(b.houses), func(g *group) bool { return g.kind != kinds[0] })
		cover := slices.DeleteFunc(slices.Clone(b.groups), func(g *group) bool { return g.kind != kinds[1] })
		sets := make([]Mask, len(base))
		for digit := range b.digits.Values {
			for i, line := range base {
				sets[i] = b.placesOf(line.cells, digit)
			}
			d := lockedSets(sets, size, func(lines, across Mask) *Deduction {
				var cells []int
				var losses []Loss
				for _, line := range pick(cover, across) {
					for i, cell := range line.cells {
						if lines.Has(i) {
							cells = append(cells, cell)
						} else {
							losses = append(losses, Loss{cell, engine.Bit(digit)})
						}
					}
				}
				return b.deduce(technique, rating, b.places(cells, engine.Bit(digit)), losses, fmt.Sprintf(
					"in %s %s, %d can only go in %s %s", nouns[kinds[0]], allOf(lines<<1), digit, nouns[kinds[1]], allOf(across<<1)))
			})
			if d != nil {
				return d
			}
		}
	}
	return nil
}
