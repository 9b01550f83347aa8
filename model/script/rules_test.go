package script_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

func functionOf(kind model.Kind) string {
	if kind == model.Pairs {
		return "listed_pairs"
	}
	return strings.ReplaceAll(string(kind), "-", "_")
}

// dealer makes clues and grids at random. Its grids have repeats, as the values that a script passes may.
type dealer struct {
	*rand.Rand
	model.Grid
}

func (d dealer) digit() int { return d.Low + d.IntN(d.High-d.Low+1) }

func (d dealer) digits(n int) []int {
	digits := make([]int, n)
	for i := range digits {
		digits[i] = d.digit()
	}
	return digits
}

func (d dealer) cells(n int) []model.Cell {
	cells := d.Cells()
	d.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells[:n]
}

func (d dealer) solution() (s model.Solution) {
	for range d.Rows {
		s.Digits = append(s.Digits, d.digits(d.Columns))
	}
	return s
}

// clue gives a clue, and the call of the bundled function that should mean the same.
func (d dealer) clue(kind model.Kind) (model.Clue, string) {
	c := model.Clue{Kind: kind, Cells: d.cells(1 + d.IntN(6))}
	var more []string
	switch {
	case kind.Shape() == model.ShapeEdge:
		c.Cells = d.cells(2)
	case kind == model.Ternary:
		c.Cells = []model.Cell{{}, {Column: 1}}
	case kind == model.MagicSquare:
		c.Cells = slices.SortedFunc(slices.Values(d.cells([]int{1, 3, 4, 9}[d.IntN(4)])), model.Cell.Compare)
	case kind.Bulbed():
		c.Bulb, c.Cells = c.Cells[:1], c.Cells[1:]
	case kind.Grouped():
		c.Groups, c.Cells = slices.Collect(slices.Chunk(c.Cells, 1+d.IntN(3))), nil
		return c, fmt.Sprintf("%s([digits(group) for group in %s])", functionOf(kind), literal(c.Groups))
	}
	listed := literal(slices.Concat(c.Bulb, c.Cells))
	switch kind {
	case model.TotalsCage, model.LookAndSay, model.Quadruple, model.OutsideDigits, model.NextToNine:
		c.Digits = d.digits(1 + d.IntN(4))
		more = append(more, literal(c.Digits))
	case model.DigitSets, model.Pairs:
		c.Sets = slices.Collect(slices.Chunk(d.digits(2+2*d.IntN(4)), 2))
		more = append(more, literal(c.Sets))
	case model.RegionSum, model.RegionTotal:
		more = append(more, listed)
	}
	if kind.Numbered() {
		c.Value = d.IntN(1 + d.IntN(20))
		if c.Blank = kind.Shape() != model.ShapeLine && kind.Shape() != model.ShapeEdge && d.IntN(10) == 0; c.Blank {
			more = append(more, "None")
		} else {
			more = append(more, strconv.Itoa(c.Value))
		}
	}
	if kind.Shape() == model.ShapeLine && !kind.Bulbed() && kind != model.Coordinates && len(c.Cells) > 1 && d.IntN(3) == 0 {
		c.Cells, more = append(c.Cells, c.Cells[0]), append(more, "closed=True")
	}
	return c, fmt.Sprintf("%s(digits(%s), %s)", functionOf(kind), listed, strings.Join(more, ", "))
}

func literal[T any](list []T) string { return strings.ReplaceAll(fmt.Sprint(list), " ", ", ") }

func TestRuleFunctionsAgreeWithTheBuiltInKinds(t *testing.T) {
	fromZero := model.NewGrid(4)
	fromZero.Low, fromZero.High = 0, 3
	grids := []model.Grid{model.NewGrid(4), fromZero, model.NewGrid(6), model.NewGrid(8), model.NewGrid(9)}
	for _, kind := range model.Kinds() {
		if kind.Shape() == model.ShapeCell || kind.Shape() == model.ShapeGlobal {
			continue
		}
		t.Run(string(kind), func(t *testing.T) {
			random, outcomes := rand.New(rand.NewPCG(1, 2)), map[bool]int{}
			for i := range 120 {
				d := dealer{random, grids[i%len(grids)]}
				clue, call := d.clue(kind)
				s, err := script.Load("rule.star", "require("+call+")", d.Grid, nil)
				if err != nil {
					t.Fatal(err)
				}
				// Most grids break a clue, so more are dealt to find one of each outcome.
				p, tried := model.Puzzle{Grid: d.Grid, Clues: []model.Clue{clue}}, map[bool]bool{}
				for range 40 {
					solution := d.solution()
					want := len(p.Broken(solution)) == 0
					if tried[want] {
						continue
					}
					tried[want] = true
					outcomes[want]++
					if failures, err := script.Run(t.Context(), &s, solution); err != nil || want != (len(failures) == 0) {
						t.Fatalf("%s should be %v on %v; error: %v", call, want, solution.Digits, err)
					}
				}
			}
			if outcomes[true] < 5 || outcomes[false] < 5 {
				t.Errorf("too few of one outcome were tried: %v", outcomes)
			}
		})
	}
}

func TestLineFunctionsHoldForAnEmptyList(t *testing.T) {
	for _, kind := range model.Kinds() {
		if kind.Shape() != model.ShapeLine {
			continue
		}
		arguments := "[]"
		if slices.Contains([]model.Kind{model.DigitSets, model.Pairs, model.RegionSum, model.RegionTotal}, kind) {
			arguments = "[], []"
		}
		source := fmt.Sprintf("require(%s(%s) and %[1]s(%[2]s, closed=True))", functionOf(kind), arguments)
		if s, err := script.Load("rule.star", source, model.NewGrid(4), nil); err != nil || !s.Checker.Holds(&s, solved) {
			t.Errorf("%s does not hold: %v", source, err)
		}
	}
}
