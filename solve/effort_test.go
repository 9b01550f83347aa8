package solve

import (
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// differentCages covers much of the grid with so many cages, no two of one total.
func (s setter) differentCages(cages int) []model.Clue {
	for {
		if clues := s.ranked(model.DifferentSums, s.killers(3+s.IntN(4))); len(clues[0].Groups) >= cages {
			clues[0].Groups = clues[0].Groups[:cages]
			return clues
		}
	}
}

// countedDiagonals says how many different digits lie on each long diagonal, and on those beside them.
func (s setter) countedDiagonals() (clues []model.Clue) {
	for shift := -1; shift <= 1; shift++ {
		for _, cells := range [][]model.Cell{
			s.Ray(model.Cell{Row: -1 + max(shift, 0), Column: -1 - min(shift, 0)}, model.SouthEast),
			s.Ray(model.Cell{Row: s.Rows - max(shift, 0), Column: -1 - min(shift, 0)}, model.NorthEast),
		} {
			digits := map[int]bool{}
			for _, c := range cells {
				digits[s.at(c)] = true
			}
			clues = append(clues, model.Clue{Kind: model.DistinctCount, Cells: cells, Value: len(digits)})
		}
	}
	return clues
}

// Taking away every given that can be spared asks for the hardest counts that the clues allow.
func TestWideCluesTakeLittleSearch(t *testing.T) {
	for name, set := range map[string]func(setter) []model.Clue{
		"different sums":  func(s setter) []model.Clue { return s.differentCages(20) },
		"distinct counts": setter.countedDiagonals,
	} {
		for seed := range 2 * *rounds {
			s := newSetter(model.NewGrid(9), seed)
			p := s.puzzle(s.pencilled(81, 0), set(s))
			for i := 80; i >= 0; i-- {
				fewer := p.WithClues(slices.Delete(slices.Clone(p.Clues), i, i+1))
				result, err := Count(t.Context(), fewer, Options{Effort: 20_000})
				if err != nil || result.Count == 0 || result.Count == 1 && !result.Exact {
					t.Fatalf("%s, seed %d: got %+v (%v), want a count", name, seed, result, err)
				}
				if result.Count == 1 {
					p = fewer
				}
			}
		}
	}
}

func TestMoreCagesThanTotalsNeedNoSearch(t *testing.T) {
	// Two different digits can make only fifteen totals.
	c := model.Clue{Kind: model.DifferentSums}
	for i := range 16 {
		c.Groups = append(c.Groups, []model.Cell{{Row: i / 4, Column: i % 4 * 2}, {Row: i / 4, Column: i%4*2 + 1}})
	}
	p := &model.Puzzle{Grid: model.NewGrid(9), Clues: []model.Clue{c}}
	if result, err := Count(t.Context(), p, Options{Effort: 1}); err != nil || !result.Exact || result.Count != 0 {
		t.Errorf("got %+v (%v), want no solution", result, err)
	}
}

func TestDifferentSumsMustFitTheGrid(t *testing.T) {
	// The nine totals on offer come to 414, and the grid to 405.
	p, c := &model.Puzzle{Grid: model.NewGrid(9)}, model.Clue{Kind: model.DifferentSums, Groups: make([][]model.Cell, 9)}
	for _, cell := range p.Cells() {
		cage := (cell.Row + cell.Column) % 9
		c.Groups[cage] = append(c.Groups[cage], cell)
	}
	for _, cells := range c.Groups {
		p.Clues = append(p.Clues, model.Clue{Kind: model.TotalsCage, Cells: cells, Digits: []int{42, 43, 44, 45, 46, 47, 48, 49, 50}})
	}
	p.Clues = append(p.Clues, c)
	if result, err := Count(t.Context(), p, Options{Effort: 1}); err != nil || !result.Exact || result.Count != 0 {
		t.Errorf("got %+v (%v), want no solution", result, err)
	}
}
