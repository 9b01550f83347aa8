package solve

import (
	"fmt"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

var (
	filledDigits = []int{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}
	// The rows, columns and boxes of a 4x4 grid, and where each of filledDigits lies.
	smallHouses = []patch{0xf, 0xf0, 0xf00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x33, 0xcc, 0x3300, 0xcc00}
	digitPlaces = []patch{0x8241, 0x4182, 0x2814, 0x1428}
)

func filledGrid() model.Puzzle {
	p := model.Puzzle{Grid: model.NewGrid(4)}
	for i, c := range p.Cells() {
		p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{c}, Value: filledDigits[i]})
	}
	return p
}

// spreads lists the sets with so many cells in each house of the filled grid and, if different, with each digit.
func spreads(each int, different bool) (all []patch) {
	groups := smallHouses
	if different {
		groups = slices.Concat(groups, digitPlaces)
	}
	for s := range patch(1 << 16) {
		if !slices.ContainsFunc(groups, func(group patch) bool { return (s & group).size() != each }) {
			all = append(all, s)
		}
	}
	return all
}

func TestValueChangersAreThoseOfBruteForce(t *testing.T) {
	for _, c := range []struct {
		call           string
		each           int
		different      bool
		plain, special int // the factors on a digit
	}{
		{"doublers()", 1, true, 1, 2},
		{"doublers(2)", 2, true, 1, 2},
		{"doublers(different=False)", 1, false, 1, 2},
		{"negators()", 1, true, 1, -1},
		{"multipliers(3, 2, False)", 2, false, 1, 3},
		{"halvers()", 1, true, 2, 1},
		{"value_changers('zero', lambda c: 0)", 1, true, 1, 0},
	} {
		t.Run(c.call, func(t *testing.T) {
			want := map[string]bool{}
			for _, s := range spreads(c.each, c.different) {
				values := s.flags(16)
				for i, flag := range values {
					values[i] = filledDigits[i]*[]int{c.plain, c.special}[flag] + 20*flag
				}
				want[fmt.Sprint(values)] = true
			}
			expectOutcomes(t, outcomes(t, filledGrid(), "special, value = "+c.call, "values([c], value)[0] + 20 * int(special[c])"), want)
		})
	}
}

func TestSpecialCellsMayLeaveADigitOut(t *testing.T) {
	want := map[string]bool{}
	for _, s := range spreads(1, true) {
		want[fmt.Sprint(s.flags(16))] = true
	}
	expectOutcomes(t, outcomes(t, filledGrid(), "sudoku(digits=range(0, 5)); special = special_cells('s')", "special[c]"), want)
}

func TestHotAndColdCellsAreThoseOfBruteForce(t *testing.T) {
	want := map[string]bool{}
	all := spreads(1, true)
	for _, hot := range all {
		for _, cold := range all {
			values := slices.Clone(filledDigits)
			for i := range values {
				values[i] += 11*hot.flags(16)[i] + 19*cold.flags(16)[i]
			}
			if hot&cold == 0 {
				want[fmt.Sprint(values)] = true
			}
		}
	}
	expectOutcomes(t, outcomes(t, filledGrid(), "hot, cold, value = hot_and_cold()", "value[c] + 10 * int(hot[c]) + 20 * int(cold[c])"), want)
}

// A 2x2 grid with three digits has its double cells on one diagonal. The other cells then hold the digit that they lack.
func TestSchrodingerCellsOfATinyGrid(t *testing.T) {
	want := map[string]bool{}
	for single, double := range map[int]int{1: 23, 2: 13, 3: 12} {
		want[fmt.Sprint([]int{single, double, double, single})] = true
		want[fmt.Sprint([]int{double, single, single, double})] = true
	}
	p := model.Puzzle{Grid: model.Grid{Rows: 2, Columns: 2, Low: 1, High: 2}}
	for _, source := range []string{"held = schrodinger_cells([1, 2, 3])", "sudoku(digits=[1, 2, 3]); held = schrodinger_cells()"} {
		expectOutcomes(t, outcomes(t, p, source, "number(held[c])"), want)
	}
}

func TestCipherKeys(t *testing.T) {
	p := model.Puzzle{Grid: model.Grid{Rows: 1, Columns: 1, Low: 1, High: 3, FreeLines: true}}
	for source, want := range map[string][]string{
		`n = decipher("AB", cipher("ABA"))`:                     {"[12]", "[13]", "[21]", "[23]", "[31]", "[32]"},
		`n = decipher("AB", cipher(["A", "B"], [0, 1], False))`: {"[0]", "[10]", "[11]", "[1]"},
		`n = decipher("2é", cipher("é", [5, 7]))`:               {"[25]", "[27]"},
		`n = decipher("12", cipher("1", [3]))`:                  {"[32]"},
	} {
		if got := outcomes(t, p, "require(digit[R1C1] == 1); "+source, "n"); !slices.Equal(got, want) {
			t.Errorf("%s: %v, want %v", source, got, want)
		}
	}
}
