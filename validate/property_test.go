package validate_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
)

// dice makes random puzzles, most of them ill-posed.
type dice struct {
	*rand.Rand
	model.Grid
}

func newDice(seed uint64) dice {
	d := dice{rand.New(rand.NewPCG(seed, 1)), model.NewGrid(4)}
	switch d.IntN(8) {
	case 0:
		d.Low, d.High = 0, 3
	case 1:
		d.Grid = model.Grid{Rows: 3, Columns: 3, Low: 1, High: 3}
	case 2:
		d.Grid = model.Grid{Rows: 2, Columns: 2, Low: 1, High: 3, FreeLines: true}
	case 3:
		d.Grid = model.Grid{Rows: 2, Columns: 2, Low: 1, High: 5}
	}
	return d
}

func (d dice) digit() int { return d.Low + d.IntN(d.High-d.Low+1) }

// path takes king's moves, and sometimes meets itself or closes.
func (d dice) path(length int) []model.Cell {
	if length == 0 {
		return nil
	}
	path := []model.Cell{{Row: d.IntN(d.Rows), Column: d.IntN(d.Columns)}}
	for tries := 0; len(path) < length && tries < 40; tries++ {
		if next := path[len(path)-1].Step(model.Headings()[d.IntN(8)], 1); d.Contains(next) && (!slices.Contains(path, next) || d.IntN(12) == 0) {
			path = append(path, next)
		}
	}
	if length > 2 && d.IntN(5) == 0 {
		path = append(path, path[0])
	}
	return path
}

func (d dice) clue(kind model.Kind) model.Clue {
	c := model.Clue{Kind: kind, Value: d.IntN(1+d.IntN(4*d.High)) - d.IntN(20)/19, Blank: d.IntN(20) == 0, Loose: d.IntN(40) == 0}
	switch kind.Shape() {
	case model.ShapeCell:
		c.Cells = d.path(1)
	case model.ShapeEdge:
		c.Cells = d.path(2)
	case model.ShapeOutside:
		c.Heading = model.Headings()[d.IntN(8)]
		for c.At = d.path(1)[0]; d.Contains(c.At); {
			c.At = c.At.Step(c.Heading, -1)
		}
		c.Cells = d.Ray(c.At, c.Heading)
	case model.ShapeCage, model.ShapeLine:
		c.Cells = d.path(d.IntN(7))
	case model.ShapeGlobal:
	}
	switch kind {
	case model.Given:
		c.Value = d.digit() + d.IntN(20)/19
	case model.Compass:
		all := model.Headings()
		c.Heading = append(all[:], model.AnyHeading)[d.IntN(9)]
	case model.Ternary:
		at := d.path(1)[0]
		c.Cells = []model.Cell{at, at.Step(model.East, 1)}
	case model.Coordinates:
		c.Cells = d.path(3)
	case model.DifferentSums, model.RisingSums:
		for c.Cells = nil; len(c.Groups) == 0 || d.IntN(4) > 0; {
			c.Groups = append(c.Groups, d.path(d.IntN(3)+min(1, d.IntN(9))))
		}
	case model.Arrow, model.AverageArrow, model.ProductArrow:
		c.Bulb = d.path(1 + d.IntN(5)/4)
	case model.Clone, model.EqualSums:
		size := 1 + d.IntN(2)
		c.Cells, c.Groups = nil, [][]model.Cell{d.path(size), d.path(size + d.IntN(6)/4*3)}[:1+min(1, d.IntN(9))]
	case model.DigitSets:
		c.Sets = [][]int{{d.Low}, {d.High, d.Low + 1}, {d.Low + 2}}[:d.IntN(4)]
	case model.Pairs, model.BannedPairs:
		c.Digits, c.Sets = []int{1, d.IntN(3)}, [][]int{{d.digit(), d.digit()}, {d.digit(), d.digit()}}
	case model.Candidates, model.Quadruple, model.LookAndSay, model.TotalsCage, model.OutsideDigits, model.NextToNine:
		for range d.IntN(5) {
			c.Digits = append(c.Digits, d.digit()-d.IntN(10)/9)
		}
	}
	return c
}

func count(t *testing.T, p *model.Puzzle, limit int) int {
	t.Helper()
	result, err := solve.Count(t.Context(), p, solve.Options{Limit: limit})
	if err != nil {
		t.Fatalf("%+v: %v", p, err)
	}
	return result.Count
}

var counts = []validate.Solutions{validate.SolutionsNone, validate.SolutionsUnique, validate.SolutionsMultiple}

func agreesWithSolver(t *testing.T, p *model.Puzzle, r validate.Report) {
	t.Helper()
	if r.Solutions == validate.SolutionsUnknown {
		if slices.Contains(codes(r), "search-stopped") {
			t.Fatalf("%+v: %s", p, r.Summary)
		}
	} else if want := counts[count(t, p, 2)]; r.Solutions != want {
		t.Fatalf("%+v has %s, but the report is %+v", p, want, r)
	}
}

// A check that calls a clue impossible, or idle, is held against the solver.
func TestClaimsAboutOneClueAreTrue(t *testing.T) {
	for seed := range uint64(60) {
		d := newDice(seed)
		empty := count(t, &model.Puzzle{Grid: d.Grid}, 1000)
		for _, kind := range model.Kinds() {
			p := &model.Puzzle{Grid: d.Grid, Clues: []model.Clue{d.clue(kind)}}
			r := validate.Check(t.Context(), p, validate.Options{Brief: true})
			agreesWithSolver(t, p, r)
			if slices.Contains(codes(r), "clue-says-nothing") && count(t, p, 1000) != empty {
				t.Fatalf("%+v says something, but the report is %+v", p, r)
			}
		}
	}
}

func TestMixturesAgreeWithTheSolver(t *testing.T) {
	kinds := model.Kinds()
	published := []model.Kind{model.Compass, model.Compass, model.Difference, model.Ratio, model.Given}
	for seed := range uint64(1000) {
		d := newDice(seed)
		p := &model.Puzzle{Grid: d.Grid}
		for range 1 + d.IntN(5) {
			from := [][]model.Kind{kinds, published}[seed%2]
			p.Clues = append(p.Clues, d.clue(from[d.IntN(len(from))]), d.clue(model.Given))
			p.Clues = p.Clues[:len(p.Clues)-d.IntN(2)]
		}
		if seed%3 == 0 {
			p = storing(solution, p)
		}
		r := validate.Check(t.Context(), p, validate.Options{AssumeComplete: true, Unneeded: true, Brief: seed%5 > 1})
		agreesWithSolver(t, p, r)
		if sound := r.Solutions == validate.SolutionsUnique && r.StoredSolution != validate.StoredDiffers; sound != (r.Status == validate.StatusOK) {
			t.Fatalf("%+v gets %+v", p, r)
		}
		if changes := validate.Diff(p, p); len(changes) > 0 {
			t.Fatalf("%+v differs from itself: %v", p, changes)
		}
	}
}

func TestPuzzlesThatDiffAsTheSameHaveOneCount(t *testing.T) {
	same := 0
	for _, kind := range model.Kinds() {
		for seed := range uint64(25) {
			d := newDice(seed)
			a := &model.Puzzle{Grid: d.Grid, Clues: []model.Clue{d.clue(kind), d.clue(model.Given)}}
			c := a.Clues[0]
			c.Cells = slices.Clone(c.Cells)
			switch d.IntN(3) {
			case 0:
				slices.Reverse(c.Cells)
			case 1:
				d.Shuffle(len(c.Cells), func(i, j int) { c.Cells[i], c.Cells[j] = c.Cells[j], c.Cells[i] })
			default:
				c.Blank = !c.Blank
			}
			b := a.WithClues([]model.Clue{a.Clues[1], c})
			if len(validate.Diff(a, b)) > 0 {
				continue
			}
			if same++; count(t, a, 1000) != count(t, b, 1000) {
				t.Fatalf("%+v and %+v are called the same", a, b)
			}
		}
	}
	if same < 500 {
		t.Errorf("only %d pairs were the same", same)
	}
}

// A 9x9 is too large to count here, so clues that one grid keeps stand in for sound ones.
func TestNoCheckBlamesCluesThatAGridKeeps(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	kinds := model.Kinds()
	for seed := range uint64(60) {
		d := dice{rand.New(rand.NewPCG(seed, 2)), model.NewGrid(9)}
		p, symbols := &model.Puzzle{Grid: d.Grid}, d.Perm(9)
		s := model.Solution{Digits: make([][]int, 9)}
		for _, cell := range d.Cells() {
			digit := symbols[(cell.Row*3+cell.Row/3+cell.Column)%9] + 1
			if s.Digits[cell.Row] = append(s.Digits[cell.Row], digit); d.IntN(3) == 0 {
				p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{cell}, Value: digit})
			}
		}
		for range 150 {
			from := [][]model.Kind{kinds, {model.Sandwich, model.XSum}, {model.Compass, model.Ternary, model.Difference, model.Ratio}}[seed%3]
			if more := p.WithClues(append(slices.Clip(p.Clues), d.clue(from[d.IntN(len(from))]))); len(more.Broken(s)) == 0 {
				p = more
			}
		}
		if r := validate.Check(ctx, p, validate.Options{}); r.Solutions == validate.SolutionsNone {
			t.Fatalf("%v keeps %v, but the report is %+v", s.Digits, p.Clues, r)
		}
	}
}
