package repair

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/additions"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

// pool holds known solutions of a puzzle. Holding a clue against them costs a
// thousandth of a solve, so thousands of additions can be weighed and only the best solved.
type pool struct {
	puzzle    *model.Puzzle
	solutions []model.Solution
	known     map[string]bool
	// whole is set when there are no other solutions.
	whole bool
}

// add takes in the solutions that are new, and that solve the pool's puzzle.
func (p *pool) add(solutions []model.Solution, checked bool) {
	for _, s := range solutions {
		var key []byte
		for _, digit := range slices.Concat(s.Digits...) {
			key = append(key, byte(digit))
		}
		if !p.known[string(key)] && (checked || p.puzzle.Solves(s)) {
			p.known[string(key)], p.solutions = true, append(p.solutions, s)
		}
	}
}

// shares counts, for each cell in reading order, the solutions with each digit.
func (p *pool) shares() [][model.MaxDigit + 1]int {
	shares := make([][model.MaxDigit + 1]int, p.puzzle.Rows*p.puzzle.Columns)
	for _, s := range p.solutions {
		for cell, digit := range slices.Concat(s.Digits...) {
			shares[cell][digit]++
		}
	}
	return shares
}

// oddest lists the solutions with the rarest digits, which are the easiest to single out.
func (p *pool) oddest(n int) []model.Solution {
	shares, oddness := p.shares(), make([]float64, len(p.solutions))
	order := make([]int, len(p.solutions))
	for i, s := range p.solutions {
		order[i] = i
		for cell, digit := range slices.Concat(s.Digits...) {
			oddness[i] += 1 / float64(shares[cell][digit])
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(oddness[b], oddness[a]) })
	var oddest []model.Solution
	for _, i := range order[:min(n, len(order))] {
		oddest = append(oddest, p.solutions[i])
	}
	return oddest
}

// alone reports whether a clue can be tested without the puzzle's others.
func (p *pool) alone(c model.Clue) bool {
	return stored.Local(c) && !slices.Contains(p.puzzle.Copied(), c.Kind)
}

// keeps is the test of whether a solution survives an addition.
func (p *pool) keeps(a additions.Addition) func(model.Solution) bool {
	with := p.puzzle.WithClues([]model.Clue{a.New})
	if !p.alone(a.New) {
		with = a.Apply(p.puzzle)
		with.Clues = slices.DeleteFunc(slices.Clone(with.Clues), func(c model.Clue) bool { return c.Kind == model.Given })
	}
	return func(s model.Solution) bool { return len(with.Broken(s)) == 0 }
}

// kept counts the solutions that pass a test, but stops once they are more than so many.
func (p *pool) kept(test func(model.Solution) bool, most int) (n int) {
	for i := 0; i < len(p.solutions) && n <= most; i++ {
		if test(p.solutions[i]) {
			n++
		}
	}
	return n
}

// contender is an addition, with how many solutions of the pool it keeps.
type contender struct {
	additions.Addition
	kept int
}

// contenders lists the additions that keep a target and the fewest other solutions:
// so many of each kind at most, so that the setter has a choice. The best come first.
func (p *pool) contenders(targets []model.Solution, each int, stopped func() bool) []contender {
	shares, first := p.shares(), stored.Grid(p.solutions[0].Digits)
	varies := func(c model.Cell) bool {
		return shares[c.Row*p.puzzle.Columns+c.Column][first.At(c)] < len(p.solutions)
	}
	best, seen := map[model.Kind][]contender{}, map[string]bool{}
	var kinds []model.Kind
	for _, blank := range additions.Of(p.puzzle) {
		if p.alone(blank.New) && !slices.ContainsFunc(blank.New.Cells, varies) && !slices.ContainsFunc(blank.New.Bulb, varies) || stopped() {
			continue
		}
		for _, target := range targets {
			list, most := best[blank.New.Kind], len(p.solutions)-1
			if len(list) == each {
				most = list[each-1].kept - 1
			}
			a, fits := blank.Fit(p.puzzle, target.Digits)
			if most < 1 || !fits {
				continue
			}
			test := p.keeps(a)
			if !test(target) {
				continue
			}
			if key := a.New.Key(); !seen[key] {
				if seen[key] = true; list == nil && !slices.Contains(kinds, a.New.Kind) {
					kinds = append(kinds, a.New.Kind)
				}
				if kept := p.kept(test, most); kept <= most {
					at, _ := slices.BinarySearchFunc(list, kept+1, func(c contender, n int) int { return cmp.Compare(c.kept, n) })
					list = slices.Insert(list, at, contender{a, kept})
					best[a.New.Kind] = list[:min(len(list), each)]
				}
			}
		}
	}
	// Among equals the kinds take turns.
	var all []contender
	for rank := range each {
		for _, kind := range kinds {
			all = append(all, best[kind][min(rank, len(best[kind])):min(rank+1, len(best[kind]))]...)
		}
	}
	slices.SortStableFunc(all, func(a, b contender) int { return cmp.Compare(a.kept, b.kept) })
	return all
}
