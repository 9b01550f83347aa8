package steps_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps"
)

func cells(names string) (list []model.Cell) {
	for name := range strings.FieldsSeq(names) {
		c, err := model.ParseCell(name)
		if err != nil {
			panic(err)
		}
		list = append(list, c)
	}
	return list
}

func clue(kind model.Kind, value int, names string) model.Clue {
	return model.Clue{Kind: kind, Value: value, Cells: cells(names)}
}

func arrow(names string) model.Clue {
	path := cells(names)
	return model.Clue{Kind: model.Arrow, Bulb: path[:1], At: path[0], Cells: path[1:]}
}

// grid has a digit or a dot for the first cells in reading order.
func grid(size int, givens string, clues ...model.Clue) *model.Puzzle {
	p := &model.Puzzle{Grid: model.NewGrid(size), Clues: clues}
	for i, symbol := range givens {
		if symbol != '.' {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Value: int(symbol - '0'), Cells: []model.Cell{{Row: i / size, Column: i % size}}})
		}
	}
	return p
}

func pathOf(t *testing.T, p *model.Puzzle, o steps.Options) steps.Path {
	t.Helper()
	path, err := steps.Solve(t.Context(), p, o)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// replay applies a path to its first candidates. It fails the test if a step is
// idle, removes what was gone, or takes away a digit of the solution.
func replay(t *testing.T, path steps.Path, solution [][]int) {
	t.Helper()
	left := map[model.Cell][]int{}
	for row := range path.Start {
		for column, digits := range path.Start[row] {
			left[model.Cell{Row: row, Column: column}] = slices.Clone(digits)
		}
	}
	for _, s := range path.Steps {
		if len(s.Placed)+len(s.Removed)+len(s.Unknowns) == 0 || len(s.Cells)+len(s.Unknowns) == 0 || !strings.HasSuffix(s.Message, ".") || strings.Contains(s.Message, "%") {
			t.Fatalf("a step is idle or ill told: %+v", s)
		}
		for _, d := range s.Placed {
			if left[d.Cell] = []int{d.Digit}; solution[d.Cell.Row][d.Cell.Column] != d.Digit {
				t.Fatalf("a wrong digit is placed: %s", s.Message)
			}
		}
		for _, d := range slices.Concat(s.Removed, s.Cleared) {
			for _, digit := range d.Digits {
				at := slices.Index(left[d.Cell], digit)
				if at < 0 || solution[d.Cell.Row][d.Cell.Column] == digit {
					t.Fatalf("%d is wrongly taken from %v: %s", digit, d.Cell, s.Message)
				}
				left[d.Cell] = slices.Delete(left[d.Cell], at, at+1)
			}
		}
	}
	for c, digits := range left {
		want := []int{solution[c.Row][c.Column]}
		if path.Ending != steps.Solved {
			want = path.Left[c.Row][c.Column]
		}
		if !slices.Equal(digits, want) || path.Ending == steps.Contradiction {
			t.Fatalf("%v ends with %v, not %v. %s", c, digits, want, path.Message)
		}
	}
}

func solutionOf(t *testing.T, p *model.Puzzle) [][]int {
	t.Helper()
	result, err := solve.Count(t.Context(), p, solve.Options{Limit: 1})
	if err != nil || result.Count == 0 {
		t.Fatal("there is no solution", err)
	}
	return result.Solutions[0].Digits
}

// setter draws clues at random, and keeps those that a random grid keeps.
type setter struct {
	*rand.Rand
	*model.Puzzle
	digits [][]int
}

func newSetter(t *testing.T, size, seed int) *setter {
	s := &setter{Rand: rand.New(rand.NewPCG(uint64(seed), 1)), Puzzle: grid(size, "")}
	var seeds []model.Clue
	for _, box := range [][]model.Cell{s.Regions[0], s.Regions[size-1]} {
		for i, digit := range s.Perm(size)[:size/2] {
			seeds = append(seeds, model.Clue{Kind: model.Given, Value: digit + 1, Cells: box[i : i+1]})
		}
	}
	s.digits = solutionOf(t, s.WithClues(seeds))
	return s
}

func (s *setter) cell() model.Cell { return model.Cell{Row: s.IntN(s.Rows), Column: s.IntN(s.Columns)} }

// walk wanders for up to so many cells, by sides or by corners too.
func (s *setter) walk(length int, corners bool) []model.Cell {
	path := []model.Cell{s.cell()}
	for range 4 * length {
		last := path[len(path)-1]
		next := last.Step(model.Headings()[s.IntN(8)], 1)
		if len(path) < length && s.Contains(next) && !slices.Contains(path, next) && (corners || next.Borders(last)) {
			path = append(path, next)
		}
	}
	return path
}

func (s *setter) draw(kind model.Kind) model.Clue {
	c := model.Clue{Kind: kind, Value: 1 + s.IntN(1+s.IntN(3*s.High)), Digits: []int{1 + s.IntN(s.High), 1 + s.IntN(s.High)}}
	c.Sets = [][]int{{1, 2 + s.IntN(3)}, {s.High, 2 + s.IntN(3)}}
	switch shape := kind.Shape(); {
	case kind.Grouped():
		c.Groups = [][]model.Cell{s.walk(2, false), s.walk(2, false), s.walk(2, false)}[:2+s.IntN(2)]
	case shape == model.ShapeCell:
		c.Cells, c.Heading = s.walk(1, false), model.Headings()[s.IntN(8)]
	case shape == model.ShapeEdge:
		c.Cells = s.walk(2, false)
	case shape == model.ShapeCage:
		c.Cells = s.walk(1+s.IntN(4), s.IntN(8) == 0)
	case shape == model.ShapeOutside:
		c.At, c.Heading = model.Cell{Row: s.IntN(s.Rows), Column: -1}, model.East
		c.Cells = s.Ray(c.At, c.Heading)
	case kind.Bulbed():
		path := s.walk(3+s.IntN(4), s.IntN(2) == 0)
		size := min(1+s.IntN(8)/7, len(path))
		c.Bulb, c.At, c.Cells = path[:size], path[size-1], path[size:]
	case shape == model.ShapeLine:
		if c.Cells = s.walk(3+s.IntN(4), s.IntN(2) == 0); s.IntN(10) == 0 {
			c.Cells = append(c.Cells, c.Cells[0])
		}
	}
	return c
}

// add adds a clue of the kind, if it finds one that fits.
func (s *setter) add(kind model.Kind) {
	for range 300 {
		if p := s.WithClues(append(slices.Clone(s.Clues), s.draw(kind))); len(p.Broken(model.Solution{Digits: s.digits})) == 0 {
			s.Puzzle = p
			return
		}
	}
}

func (s *setter) give(count int) {
	for range count {
		c := s.cell()
		s.Clues = append(s.Clues, model.Clue{Kind: model.Given, Value: s.digits[c.Row][c.Column], Cells: []model.Cell{c}})
	}
}

// fog leaves about so many cells lit.
func (s *setter) fog(count int) {
	s.Fog = &model.Fog{}
	for range count {
		s.Fog.Lit = append(s.Fog.Lit, s.cell())
	}
}
