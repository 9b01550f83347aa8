package solve

import (
	"math/rand/v2"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// fillings lists the grids that keep the houses and the digits already set, where -1 is open.
func fillings(g model.Grid, set []int, order func() []int, limit int) [][][]int {
	peers := make([][]int, len(set))
	for _, house := range g.Houses() {
		for _, a := range house {
			for _, b := range house {
				if a != b {
					peers[a.Row*g.Columns+a.Column] = append(peers[a.Row*g.Columns+a.Column], b.Row*g.Columns+b.Column)
				}
			}
		}
	}
	var found [][][]int
	var fill func()
	fill = func() {
		best, fewest := -1, []int(nil)
		for cell, digit := range set {
			if digit >= 0 {
				continue
			}
			free := slices.DeleteFunc(order(), func(d int) bool {
				return slices.ContainsFunc(peers[cell], func(peer int) bool { return set[peer] == d })
			})
			if best < 0 || len(free) < len(fewest) {
				best, fewest = cell, free
			}
			if len(fewest) < 2 {
				break
			}
		}
		if best < 0 {
			found = append(found, slices.Collect(slices.Chunk(slices.Clone(set), g.Columns)))
			return
		}
		for _, digit := range fewest {
			if len(found) < limit {
				set[best] = digit
				fill()
			}
		}
		set[best] = -1
	}
	fill()
	return found
}

// arena is a grid with so many givens that its fillings can all be listed.
type arena struct {
	name   string
	puzzle model.Puzzle
	grids  [][][]int
}

// newArena takes givens from a random filling until few enough others are left.
func newArena(name string, g model.Grid, r *rand.Rand, most int) *arena {
	var digits []int
	for d := g.Low; d <= g.High; d++ {
		digits = append(digits, d)
	}
	shuffled := func() []int {
		r.Shuffle(len(digits), func(i, j int) { digits[i], digits[j] = digits[j], digits[i] })
		return slices.Clone(digits)
	}
	set := slices.Concat(fillings(g, slices.Repeat([]int{-1}, g.Rows*g.Columns), shuffled, 1)[0]...)
	a := &arena{name: name, puzzle: model.Puzzle{Grid: g}}
	// Opening whole rows first leaves the open cells many digits.
	for cell := range set {
		digit := set[cell]
		set[cell] = -1
		if grids := fillings(g, set, func() []int { return slices.Clone(digits) }, most+1); len(grids) <= most {
			a.grids = grids
		} else {
			set[cell] = digit
			at := model.Cell{Row: cell / g.Columns, Column: cell % g.Columns}
			a.puzzle.Clues = append(a.puzzle.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: digit})
		}
	}
	return a
}

// solutions lists, as text, the fillings that the plain definitions accept with some choice of headings.
func (a *arena) solutions(p *model.Puzzle) []string {
	var open []model.Cell
	for _, c := range p.Clues {
		if c.Kind == model.Compass && c.Heading == model.AnyHeading {
			open = append(open, c.Cells[0])
		}
	}
	added := p.WithClues(p.Clues[len(a.puzzle.Clues):])
	var holds func(s model.Solution, open []model.Cell) bool
	holds = func(s model.Solution, open []model.Cell) bool {
		if len(open) == 0 {
			return len(added.Broken(s)) == 0
		}
		for _, h := range model.Headings() {
			if s.Headings[open[0]] = h; holds(s, open[1:]) {
				return true
			}
		}
		return false
	}
	var found []string
	for _, digits := range a.grids {
		if holds(model.Solution{Digits: digits, Headings: map[model.Cell]model.Heading{}}, open) {
			found = append(found, text(digits))
		}
	}
	slices.Sort(found)
	return found
}

// walk is a random path of king's moves that starts in the top rows and seldom meets itself.
func walk(g model.Grid, r *rand.Rand, rows, length int) []model.Cell {
	path := []model.Cell{{Row: r.IntN(min(g.Rows, rows)), Column: r.IntN(g.Columns)}}
	for tries := 0; len(path) < length && tries < 50; tries++ {
		next := path[len(path)-1].Step(model.Headings()[r.IntN(8)], 1)
		if g.Contains(next) && (!slices.Contains(path, next) || r.IntN(15) == 0) {
			path = append(path, next)
		}
	}
	return path
}

// randomClue is a clue of a kind that may say anything, or be malformed.
func randomClue(g model.Grid, r *rand.Rand, kind model.Kind, rows int) model.Clue {
	c := model.Clue{Kind: kind, Value: r.IntN(g.High + 2), Strict: r.IntN(2) == 0, Blank: r.IntN(30) == 0, Loose: r.IntN(40) == 0}
	digit := func() int { return g.Low + r.IntN(g.High-g.Low+1) }
	switch kind.Shape() {
	case model.ShapeCell:
		c.Cells = walk(g, r, rows, 1)
	case model.ShapeEdge:
		c.Cells = walk(g, r, rows, 1)
		c.Cells = append(c.Cells, c.Cells[0].Step(model.Headings()[2*r.IntN(4)], 1))
	case model.ShapeOutside:
		from := walk(g, r, rows, 1)[0]
		c.Heading = model.Headings()[2*r.IntN(4)]
		if kind == model.LittleKiller {
			c.Heading = model.Headings()[1+2*r.IntN(4)]
		}
		for c.At = from; g.Contains(c.At); {
			c.At = c.At.Step(c.Heading, -1)
		}
		c.Cells = g.Ray(c.At, c.Heading)
	case model.ShapeCage, model.ShapeLine:
		if c.Cells = walk(g, r, rows, 1+r.IntN(7)); kind.Shape() == model.ShapeLine && r.IntN(6) == 0 {
			c.Cells = append(c.Cells, c.Cells[0])
		}
	case model.ShapeGlobal:
	}
	switch kind {
	case model.Killer, model.SumCage, model.LittleKiller, model.Sandwich, model.XSum, model.TenLine, model.XV, model.NegativeXV:
		c.Value = r.IntN(g.High*max(len(c.Cells), 2) + 1)
	case model.ProductCage:
		c.Value = 1
		for range c.Cells {
			c.Value *= digit()
		}
	case model.TotalsCage:
		for range 4 {
			c.Digits = append(c.Digits, r.IntN(g.High*len(c.Cells)+1))
		}
	case model.Pairs:
		for range 2 * g.High {
			c.Sets = append(c.Sets, []int{digit(), digit()})
		}
	case model.BannedPairs:
		c.Digits, c.Sets = []int{1, r.IntN(3)}, [][]int{{digit(), digit()}}
	case model.Candidates, model.Quadruple, model.OutsideDigits:
		for range 1 + r.IntN(4) {
			c.Digits = append(c.Digits, digit())
		}
	case model.LookAndSay:
		c.Digits = []int{r.IntN(3), digit(), r.IntN(3), digit()}[:2+2*r.IntN(2)]
	case model.NextToNine:
		c.Digits = []int{digit(), digit(), digit()}[:[]int{0, 1, 1, 1, 2, 2, 2, 2, 2, 3}[r.IntN(10)]]
	case model.Arrow, model.AverageArrow, model.ProductArrow:
		c.Bulb = walk(g, r, rows, []int{1, 1, 1, 2, 2, 3}[r.IntN(6)])
	case model.Coordinates:
		c.Cells = walk(g, r, rows, 3-r.IntN(20)/19)
	case model.DifferentSums, model.RisingSums:
		longest := []int{2, 3, 4, 9}[r.IntN(4)]
		for range 2 + r.IntN(4) {
			c.Groups = append(c.Groups, walk(g, r, rows, 1+r.IntN(longest))[r.IntN(20)/19:])
		}
		c.Cells = nil
	case model.Clone, model.EqualSums:
		for range 2 + r.IntN(2) {
			c.Groups = append(c.Groups, walk(g, r, rows, 1+r.IntN(3)))
		}
		c.Cells = nil
	case model.MagicSquare:
		c.Cells = c.Cells[:1]
		for _, h := range []model.Heading{model.East, model.South, model.SouthEast}[:3*r.IntN(2)] {
			c.Cells = append(c.Cells, c.Cells[0].Step(h, 1))
		}
	case model.Ternary:
		c.Cells = []model.Cell{c.Cells[0], c.Cells[0].Step(model.East, 1)}
	case model.DigitSets, model.GlobalEntropy:
		c.Sets = make([][]int, 2+r.IntN(2))
		for d := g.Low; d <= g.High; d++ {
			i := r.IntN(len(c.Sets))
			c.Sets[i] = append(c.Sets[i], d)
		}
		if kind == model.GlobalEntropy && r.IntN(2) == 0 {
			c.Sets = nil
		}
	case model.Compass:
		if c.Heading = model.Headings()[r.IntN(8)]; r.IntN(5) == 0 {
			c.Heading = model.AnyHeading
		}
	}
	return c
}

// plant adds a clue of each kind. Nearly always it is one that a chosen filling keeps, if any is found.
func (a *arena) plant(r *rand.Rand, kinds []model.Kind) *model.Puzzle {
	s := model.Solution{Digits: a.grids[r.IntN(len(a.grids))], Headings: map[model.Cell]model.Heading{}}
	var clues []model.Clue
	for _, kind := range kinds {
		for tries := range 100 {
			c := randomClue(a.puzzle.Grid, r, kind, 4)
			if c.Heading == model.AnyHeading {
				if slices.ContainsFunc(clues, func(other model.Clue) bool { return other.Heading == model.AnyHeading }) {
					continue
				}
				s.Headings[c.Cells[0]] = model.Headings()[r.IntN(8)]
			}
			wrong := tries == 0 && r.IntN(8*len(kinds)) == 0 || tries == 99 && len(kinds) == 1
			if with := append(slices.Clip(clues), c); wrong || (tries == 0 || !c.Loose && !c.Blank) && len(a.puzzle.WithClues(with).Broken(s)) == 0 {
				clues = with
				break
			}
		}
	}
	return a.puzzle.WithClues(slices.Concat(a.puzzle.Clues, clues))
}

// text is a grid in a form that sorts and compares.
func text(digits [][]int) string {
	var letters []byte
	for _, row := range digits {
		for _, digit := range row {
			letters = append(letters, byte('A'+digit))
		}
	}
	return string(letters)
}
