package solve

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// setter makes clues that a chosen filling keeps.
type setter struct {
	model.Grid
	*rand.Rand
	digits [][]int
}

func newSetter(g model.Grid, seed int) setter {
	r := rand.New(rand.NewPCG(11, uint64(seed)))
	shuffled := func() []int {
		digits := r.Perm(g.High - g.Low + 1)
		for i := range digits {
			digits[i] += g.Low
		}
		return digits
	}
	return setter{g, r, fillings(g, slices.Repeat([]int{-1}, g.Rows*g.Columns), shuffled, 1)[0]}
}

func (s setter) at(c model.Cell) int { return s.digits[c.Row][c.Column] }

func (s setter) total(cells []model.Cell) (sum int) {
	for _, c := range cells {
		sum += s.at(c)
	}
	return sum
}

func (s setter) shuffled() []model.Cell {
	cells := s.Cells()
	s.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	return cells
}

// killers covers the grid with cages of up to so many cells.
func (s setter) killers(size int) (clues []model.Clue) {
	caged := map[model.Cell]bool{}
	for _, first := range s.shuffled() {
		if caged[first] {
			continue
		}
		cage := []model.Cell{first}
		caged[first] = true
		for range 8 * size {
			next := cage[s.IntN(len(cage))].Step(model.Headings()[2*s.IntN(4)], 1)
			if len(cage) < size && s.Contains(next) && !caged[next] && !slices.ContainsFunc(cage, func(c model.Cell) bool { return s.at(c) == s.at(next) }) {
				cage, caged[next] = append(cage, next), true
			}
		}
		clues = append(clues, model.Clue{Kind: model.Killer, Cells: cage, Value: s.total(cage)})
	}
	return clues
}

// strips cuts the grid, read in order, into sum cages of up to fourteen cells.
func (s setter) strips() (clues []model.Clue) {
	for cells := s.Cells(); len(cells) > 0; {
		size := min(1+s.IntN(14), len(cells))
		clues, cells = append(clues, model.Clue{Kind: model.SumCage, Cells: cells[:size], Value: s.total(cells[:size])}), cells[size:]
	}
	return clues
}

// ranked makes one clue of a cage for each total, in rising order.
func (s setter) ranked(kind model.Kind, cages []model.Clue) []model.Clue {
	slices.SortStableFunc(cages, func(a, b model.Clue) int { return a.Value - b.Value })
	c := model.Clue{Kind: kind}
	for _, cage := range slices.CompactFunc(cages, func(a, b model.Clue) bool { return a.Value == b.Value }) {
		c.Groups = append(c.Groups, cage.Cells)
	}
	return []model.Clue{c}
}

// lopsided sums the highest digits of some rows, and the lowest of some columns, in cages that allow repeats.
func (s setter) lopsided() (clues []model.Clue) {
	var cages [6][]model.Cell
	for _, c := range s.Cells() {
		if s.at(c) > s.High-2-s.IntN(2) {
			cages[c.Row%3] = append(cages[c.Row%3], c)
		} else if s.at(c) < s.Low+2+s.IntN(2) {
			cages[3+c.Column%3] = append(cages[3+c.Column%3], c)
		}
	}
	for _, cells := range cages {
		clues = append(clues, model.Clue{Kind: model.SumCage, Cells: cells, Value: s.total(cells)})
	}
	return clues
}

// clues makes up to so many clues of each kind, anywhere in the grid.
func (s setter) clues(count int, kinds ...model.Kind) (clues []model.Clue) {
	p, solution := &model.Puzzle{Grid: s.Grid}, model.Solution{Digits: s.digits}
	for _, kind := range kinds {
		for tries, made := 0, 0; made < count && tries < 150*count; tries++ {
			c := randomClue(s.Grid, s.Rand, kind, s.Rows)
			if c.Loose || c.Blank || len(c.Cells) > 0 && slices.ContainsFunc(clues, func(other model.Clue) bool {
				return other.Kind.Shape() == c.Kind.Shape() && len(other.Cells) > 0 && other.Cells[0] == c.Cells[0]
			}) {
				continue
			}
			tested := []model.Clue{c}
			if kind == model.Ternary {
				tested = append(tested, clues...)
			}
			if len(p.WithClues(tested).Broken(solution)) == 0 {
				clues, made = append(clues, c), made+1
			}
		}
	}
	return clues
}

// compasses gives a few dots, and then a chain of compasses, most of which have no dot without the one before.
func (s setter) compasses() []model.Clue {
	p := s.puzzle(s.clues(1, model.Difference, model.Ratio))
	if len(p.Clues) == 2 && slices.Contains(p.Clues[0].Cells, p.Clues[1].Cells[1]) {
		p.Clues = p.Clues[:1]
	}
	solution := model.Solution{Digits: s.digits, Headings: map[model.Cell]model.Heading{}}
	for _, cell := range slices.Concat(s.shuffled(), s.shuffled()) {
		if _, taken := solution.Headings[cell]; taken {
			continue
		}
		for _, heading := range model.Headings() {
			c := model.Clue{Kind: model.Compass, Cells: []model.Cell{cell}, Heading: heading}
			holds := func(after int) bool {
				return len(p.WithClues(append(p.Clues[:after:after], c)).Broken(solution)) == 0
			}
			if n := len(p.Clues); s.Contains(cell.Step(heading, s.at(cell))) && holds(n) && (n == 0 || !holds(n-1) || s.IntN(10) == 0) {
				if solution.Headings[cell] = heading; s.IntN(3) == 0 {
					c.Heading = model.AnyHeading
				}
				p.Clues = append(p.Clues, c)
				break
			}
		}
	}
	return p.Clues
}

// pencilled leaves each of so many cells its own digit and a few others.
func (s setter) pencilled(cells, others int) (clues []model.Clue) {
	for _, c := range s.shuffled()[:cells] {
		digits := []int{s.at(c)}
		for range others {
			digits = append(digits, s.Low+s.IntN(s.High-s.Low+1))
		}
		clues = append(clues, model.Clue{Kind: model.Candidates, Cells: []model.Cell{c}, Digits: digits})
	}
	return clues
}

func (s setter) puzzle(clues ...[]model.Clue) *model.Puzzle {
	return &model.Puzzle{Grid: s.Grid, Clues: slices.Concat(clues...)}
}

// jigsaw trades cells that hold the same digit between the boxes.
func (s *setter) jigsaw() {
	s.Regions = model.NewGrid(s.Rows).Regions
	for box := range len(s.Regions) - 1 {
		here, next := s.Regions[box], s.Regions[box+1]
		twin := slices.IndexFunc(next, func(c model.Cell) bool { return s.at(c) == s.at(here[4]) })
		here[4], next[twin] = next[twin], here[4]
	}
}

// Brute force cannot list a grid with few givens, which is where constraints
// are derived and clauses learnt. But the plans share little code, so they
// must agree with each other, and none may lose the planted solution.
func TestPlansAgreeAndKeepThePlantedSolution(t *testing.T) {
	zero := model.NewGrid(9)
	zero.Low, zero.High = 0, 8
	grids := []model.Grid{model.NewGrid(9), zero, model.NewGrid(9), model.NewGrid(9), model.NewGrid(6)}
	kinds := slices.DeleteFunc(model.Kinds(), func(k model.Kind) bool { return k == model.Compass || k.Shape() == model.ShapeGlobal })
	for name, set := range map[string]func(s setter, cells int) *model.Puzzle{
		"killers": func(s setter, cells int) *model.Puzzle { return s.puzzle(s.killers(4)[1:], s.pencilled(cells/4, 5)) },
		"lopsided": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.lopsided(), s.killers(2)[:4], s.pencilled(cells*3/4, 4))
		},
		"sums": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.clues(4, model.Arrow, model.LittleKiller, model.RegionSum, model.Sandwich, model.XSum), s.pencilled(cells*2/3, 6))
		},
		"compared sums": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.ranked(model.DifferentSums, s.killers(3+s.IntN(6))), s.ranked(model.RisingSums, s.killers(8)[:5]), s.pencilled(cells, 5))
		},
		"large totals": func(s setter, cells int) *model.Puzzle {
			// Listing each cell five times takes the totals past what a variable holds.
			clues := slices.Concat(s.ranked(model.DifferentSums, s.killers(4)), s.ranked(model.RisingSums, s.killers(3)))
			for _, c := range clues {
				for i, group := range c.Groups {
					c.Groups[i] = slices.Repeat(group, 5)
				}
			}
			for range 200 {
				c := model.Clue{Kind: []model.Kind{model.SplitPea, model.ProductLine}[s.IntN(2)], Cells: walk(s.Grid, s.Rand, s.Rows, 12)}
				if len(s.puzzle([]model.Clue{c}).Broken(model.Solution{Digits: s.digits})) == 0 {
					clues = append(clues, c)
				}
			}
			return s.puzzle(clues, s.pencilled(cells, 6))
		},
		"listed sums": func(s setter, cells int) *model.Puzzle {
			clues := s.ranked(model.DifferentSums, s.strips())
			for _, group := range clues[0].Groups[s.IntN(2):] {
				total := s.total(group)
				clues = append(clues, model.Clue{Kind: model.TotalsCage, Cells: group, Digits: []int{total, total + 1, total - 3, s.IntN(99)}})
			}
			return s.puzzle(clues, s.pencilled(cells*5/6, 5))
		},
		"counts and ends": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.clues(3, model.DistinctCount, model.SplitPea, model.ProductLine, model.ProductArrow, model.AverageArrow), s.pencilled(cells*4/5, 6))
		},
		"pointers": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.clues(5, model.Coordinates, model.IndexLine, model.RowLocator, model.NextToNine, model.EitherWayThermometer), s.pencilled(cells*2/3, 6))
		},
		"compasses": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.compasses(), s.pencilled(cells*3/4, 5))
		},
		"any": func(s setter, cells int) *model.Puzzle {
			return s.puzzle(s.clues(5, kinds[s.IntN(len(kinds))], kinds[s.IntN(len(kinds))]), s.pencilled(cells, 5))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const limit = 60
			settled, tried := 0, 20**rounds
			for round := range tried {
				s := newSetter(grids[round%len(grids)], round)
				if round%4 == 3 {
					s.jigsaw()
				}
				p := set(s, s.Rows*s.Columns)
				var first []string
				for i, steps := range plans {
					result, err := count(t.Context(), p, Options{Limit: limit, Keep: limit}, steps)
					got := texts(result.Solutions)
					if i == 0 {
						first = got
					}
					if err != nil || len(got) != len(first) || result.Exact && (!slices.Equal(got, first) || !slices.Contains(got, text(s.digits))) {
						clues, _ := json.Marshal(p.Clues)
						t.Fatalf("round %d with %+v: %d solutions, after %d by the first plan (%v): %s", round, steps, len(got), len(first), err, clues)
					}
				}
				if len(first) < limit {
					settled++
				}
			}
			if settled < tried/3 {
				t.Errorf("only %d of %d puzzles were searched to the end", settled, tried)
			}
		})
	}
}

// texts lists solutions as text, in order.
func texts(solutions []model.Solution) (list []string) {
	for _, s := range solutions {
		list = append(list, text(s.Digits))
	}
	slices.Sort(list)
	return list
}
