package draft

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// rule is a test in Starlark, in which $m is a mark, $cells its cells, $ns their
// digits, $closed the argument for a loop, and $all the marks of its group.
type rule struct {
	test string
	// whole is set if a branching line is one set of cells to it.
	whole bool
}

// A family is one rule with each of its numbers. Only the first that fits is offered.
type family []rule

func each(tests ...string) (families []family) {
	for _, test := range tests {
		families = append(families, family{{test: test}})
	}
	return families
}

// ranging tries a rule with each number from one to another, in that order.
func ranging(test string, from, to int) (f family) {
	for n := from; n != to+cmp.Compare(to, from); n += cmp.Compare(to, from) {
		f = append(f, rule{test: fmt.Sprintf(test, n)})
	}
	return f
}

const (
	equalSums = "equal_sums([digits($m.cells) for $m in $all])"
	eachDigit = "all([%s for d in $ns])"
	eachPeak  = "all([digit[c] %s digit[n] for c in $cells for n in neighbours(c) if n not in $cells])"
)

// candidates lists the built-in rules that marks like these are drawn for.
func candidates(g group, high int) []family {
	numbered := g.some(func(m model.Mark) bool { return m.Numbered })
	onEachCell := each(fmt.Sprintf(eachDigit, "d % 2 == 1"), fmt.Sprintf(eachDigit, "d % 2 == 0"), fmt.Sprintf(eachDigit, "is_prime(d)"),
		fmt.Sprintf(eachPeak, ">"), fmt.Sprintf(eachPeak, "<"))
	onSets := append(each(equalSums), family{{"renban($ns)", true}}, family{{"nabner($ns)", true}}, family{{"distinct($ns)", true}})
	onTotals := []family{
		{{"killer($ns, $m.number)", true}, {"sum_cage($ns, $m.number)", true}},
		{{"product_cage($ns, $m.number)", true}}, {{"distinct_count($ns, $m.number)", true}}, {{"look_and_say($ns, $m.number)", true}},
	}
	if !numbered {
		onTotals = nil
	}
	switch m := g.marks[0]; {
	case m.Shape == "drawing", m.Shape == "wall":
		return nil
	case m.Shape == "outside clue", m.Shape == "diagonal pointer":
		if !numbered {
			return each("outside_digits($ns, $m.numbers)")
		}
		return each("sandwich($ns, $m.number)", "x_sum($ns, $m.number)", "skyscraper($ns, $m.number)", "numbered_room($ns, $m.number)",
			"little_killer($ns, $m.number)", "sum_cage($ns[:3], $m.number)", "outside_digits($ns, $m.numbers)")
	case m.Shape == "arrow":
		return each("arrow($ns[1:], number(digits($m.bulb)))", "average_arrow($ns)", "product_arrow($ns[1:], number(digits($m.bulb)))")
	case len(m.Paths) > 0 && len(m.Cells) > 1:
		onLines := each("parity($ns$closed)", "palindrome($ns$closed)", "entropic($ns$closed)", "modular($ns$closed)", "zipper($ns$closed)",
			"region_sum($ns, $cells$closed)", "same_difference($ns$closed)", "sequence($ns$closed)", "ten_line($ns$closed)", "index_line($ns$closed)",
			"between($ns$closed)", "lockout($ns$closed)", "double_arrow($ns$closed)", "split_pea($ns$closed)", "product_line($ns$closed)", "arrow($ns)")
		rising := family{{test: "thermometer($ns)"}, {test: "slow_thermometer($ns)"}, {test: "either_way_thermometer($ns)"}}
		return slices.Concat([]family{ranging("whisper($ns, %d$closed)", high-1, 2), rising}, onLines, onSets, onTotals)
	case len(m.Cells) == 2 && m.Shape != "cage" && m.Shape != "shaded area":
		onPairs := []family{
			ranging("difference($ns, %d)", 1, high-1), ranging("ratio($ns, %d)", 2, high), ranging("xv($ns, %d)", 3, 2*high-1),
			ranging("whisper($ns, %d)", high-1, 2), {{test: "parity($ns)"}},
		}
		if numbered {
			onPairs = append(onPairs, each("difference($ns, $m.number)", "ratio($ns, $m.number)", "xv($ns, $m.number)", "product_cage($ns, $m.number)")...)
		}
		return onPairs
	case !g.some(func(m model.Mark) bool { return len(m.Cells) != 1 }):
		return append(onEachCell, each("counting_circles([digit[$m.cell] for $m in $all])", "distinct([digit[$m.cell] for $m in $all])")...)
	}
	return slices.Concat(onTotals, each("quadruple($ns, $m.numbers)", "magic_square($ns)", "clone([digits($m.cells) for $m in $all])"), onSets, onEachCell)
}

// A rule is offered only if at most byChance of so many other grids keep it.
const samples, byChance = 24, 1

// trial holds the stored solution, and grids like it on which a rule that says something should fail.
type trial struct {
	grid      model.Grid
	stored    model.Solution
	scrambled []model.Solution
}

// newTrial is nil unless a whole solution is stored.
func newTrial(p *model.Puzzle) *trial {
	p = p.InPlay()
	digits := p.StoredDigits()
	if digits == nil || slices.Contains(slices.Concat(digits...), model.NoDigit) {
		return nil
	}
	t, random := &trial{grid: p.Grid, stored: model.Solution{Digits: digits}}, rand.New(rand.NewPCG(1, 1))
	for n := range samples {
		// Mirroring and renaming the digits keep an ordinary sudoku one.
		names, other := random.Perm(p.High-p.Low+1), make([][]int, p.Rows)
		for _, c := range p.Cells() {
			from := c
			if n&1 != 0 {
				from.Row = p.Rows - 1 - c.Row
			}
			if n&2 != 0 {
				from.Column = p.Columns - 1 - c.Column
			}
			other[c.Row] = append(other[c.Row], p.Low+names[digits[from.Row][from.Column]-p.Low])
		}
		t.scrambled = append(t.scrambled, model.Solution{Digits: other})
	}
	return t
}

// fitting lists the few rules that the stored solution keeps on all of a group and
// nearly all other grids do not, those that others break most often first.
func (t *trial) fitting(ctx context.Context, g group, marks []model.Mark) []rule {
	const mostOffered = 3
	if t == nil {
		return nil
	}
	var rules []rule
	broken := map[rule]int{}
	for _, f := range candidates(g, max(t.grid.High, 4)) {
		for _, r := range f {
			if ctx.Err() != nil {
				break
			}
			s, err := script.Load("draft", strings.Join(g.loop(r, ""), "\n"), t.grid, marks)
			if err != nil || failures(ctx, &s, t.stored) > 0 {
				continue
			}
			failing := 0
			for _, other := range t.scrambled {
				n := failures(ctx, &s, other)
				failing, broken[r] = failing+min(n, 1), broken[r]+n
			}
			if strings.Contains(r.test, "$all") {
				broken[r] *= len(g.marks) - 1
			}
			if failing >= samples-byChance && ctx.Err() == nil {
				rules = append(rules, r)
			}
			break
		}
	}
	slices.SortStableFunc(rules, func(a, b rule) int { return broken[b] - broken[a] })
	return rules[:min(len(rules), mostOffered)]
}

// failures counts the demands that a grid does not meet. A step that fails is one.
func failures(ctx context.Context, s *model.Script, grid model.Solution) int {
	failed, err := script.Run(ctx, s, grid)
	if err != nil {
		return len(failed) + 1
	}
	return len(failed)
}
