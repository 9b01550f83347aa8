package model

import (
	"slices"
	"testing"
)

// A trait is a promise about the plain definition, which is held to it on every line of four cells.
func TestTraitsFollowFromTheDefinitions(t *testing.T) {
	p := Puzzle{Grid: Grid{Rows: 1, Columns: 4, Low: 1, High: 5, FreeLines: true}}
	cells, promises := p.Cells(), 0
	for _, kind := range Kinds() {
		if !kind.Stepwise() && !kind.Distinct() {
			continue
		}
		promises++
		holds := func(cells []Cell, digits []int) bool {
			p.Clues = []Clue{{Kind: kind, Cells: cells, Value: 2, Blank: kind == Killer, Sets: [][]int{{1, 2}, {2, 4}}}}
			return len(p.Broken(Solution{Digits: [][]int{digits}})) == 0
		}
		for n := range 5 * 5 * 5 * 5 {
			digits := []int{n%5 + 1, n/5%5 + 1, n/25%5 + 1, n/125 + 1}
			whole := holds(cells, digits)
			steps := holds([]Cell{cells[1], cells[0]}, digits) && holds(cells[1:3], digits) && holds(cells[2:], digits)
			repeats := len(slices.Compact(slices.Sorted(slices.Values(digits)))) < len(digits)
			if kind.Stepwise() && whole != steps || kind.Distinct() && whole && repeats {
				t.Fatalf("%s does not keep its trait on %v", kind, digits)
			}
		}
	}
	if promises == 0 {
		t.Error("no kind has a trait")
	}
}
