package steps

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/rules"
	"github.com/gridlint/gridlint/solve/steps/internal/ladder"
	"github.com/gridlint/gridlint/solve/steps/internal/rule"
	"github.com/gridlint/gridlint/solve/steps/internal/sight"
)

// Each clue has an engine of its own, whose size goes by the candidates of the grid.
const (
	mostCells = 1024
	// mostLoad bounds the clues, givens aside, times the cells, times the digits.
	mostLoad = 2_000_000
)

// solver joins what is seen of a puzzle to the board on which it is worked.
type solver struct {
	ctx      context.Context
	puzzle   *model.Puzzle
	light    *sight.Light
	compiler *rule.Compiler
	board    *ladder.Board
	// compiled has the facts that need no compiling again when the light changes.
	compiled map[string]*rule.Compiled
	// impossible names a fact that can hold in no grid, if one was met.
	impossible string
	steps      []Step
}

func newSolver(ctx context.Context, p *model.Puzzle, reveal bool) (*solver, error) {
	compiler, err := rule.NewCompiler(p.Grid)
	if err != nil {
		return nil, err
	}
	cells, clues := p.Rows*p.Columns, 0
	for _, c := range p.Clues {
		if c.Kind != model.Given {
			clues++
		}
	}
	if cells > mostCells || clues*cells*(p.High-p.Low+1) > mostLoad {
		compiler.Release()
		return nil, rules.ErrTooLarge
	}
	s := &solver{ctx: ctx, puzzle: p, light: sight.New(p, reveal), compiler: compiler, compiled: map[string]*rule.Compiled{}, steps: []Step{}}
	s.board = ladder.New(ctx, p.Grid, compiler)
	if _, err := s.look(); err != nil {
		s.release()
		return nil, err
	}
	for _, given := range s.light.Givens() {
		s.board.Place(s.board.Number(given.Cells[0]), given.Value)
	}
	return s, nil
}

func (s *solver) release() {
	s.board.Release()
	s.compiler.Release()
}

// look gives the board the facts that are in the light.
func (s *solver) look() (cleared []ladder.Loss, err error) {
	var known []*rule.Compiled
	for _, f := range s.light.Facts() {
		if s.ctx.Err() != nil {
			break
		}
		c := s.compiled[f.Key]
		if c == nil {
			if c, err = s.compiler.Compile(f); err != nil {
				return nil, err
			}
		}
		if f.Key != "" {
			s.compiled[f.Key] = c
		}
		if c.Impossible {
			s.impossible = c.Name
		}
		if !slices.Contains(known, c) {
			known = append(known, c)
		}
	}
	return s.board.Know(known), nil
}

// run makes steps until the path ends, or until it has so many if that is not 0.
func (s *solver) run(most int) (Path, error) {
	path := Path{Start: s.candidates(), Layout: s.light.Promises()}
	for path.Ending == "" {
		if s.impossible != "" {
			path.Ending, path.Message = Contradiction, fmt.Sprintf("There is no solution: %s cannot hold in any grid.", s.impossible)
			break
		}
		d := s.uncovered()
		if d == nil {
			d = s.board.Next()
		}
		switch {
		case s.ctx.Err() != nil:
			path.Ending, path.Message = Stopped, fmt.Sprintf("Stopped with %s to go.", s.toGo())
		case d == nil && s.board.Full():
			path.Ending, path.Message = Solved, "Solved."
		case d == nil && s.light.Dark():
			path.Ending, path.Message = Stuck, fmt.Sprintf("Stuck with %s to go: no technique finds anything more in what is lit.", s.toGo())
		case d == nil:
			path.Ending, path.Message = Stuck, fmt.Sprintf("Stuck with %s to go: no technique finds anything more.", s.toGo())
		case d.Impossible:
			path.Ending, path.Message = Contradiction, d.Message+" There is no solution."
		default:
			if err := s.make(d); err != nil {
				return Path{}, err
			}
			if len(s.steps) == most {
				path.Ending, path.Message = Hinted, "That is the easiest next step."
			}
		}
	}
	if path.Steps = s.steps; path.Ending != Solved {
		path.Left = s.candidates()
	}
	if path.Ending != Hinted {
		path.Difficulty = rate(s.steps)
	}
	return path, nil
}

func (s *solver) toGo() string {
	open := 0
	for cell := range s.board.Candidates {
		if !s.board.Placed(cell) {
			open++
		}
	}
	if open == 1 {
		return "1 cell"
	}
	return fmt.Sprint(open, " cells")
}

// uncovered writes in a given that the fog has left.
func (s *solver) uncovered() *ladder.Deduction {
	for _, given := range s.light.Givens() {
		cell, digit := s.board.Number(given.Cells[0]), ladder.Mask(1)<<uint(given.Value)
		if left := s.board.Candidates[cell]; left != 0 && (!s.board.Placed(cell) || left != digit) {
			return &ladder.Deduction{
				Technique: string(Given), Cells: []int{cell}, Placed: []ladder.Loss{{Cell: cell, Digits: digit}}, Impossible: left&digit == 0,
				Message: fmt.Sprintf("The fog uncovers a given %d in %v.", given.Value, given.Cells[0]),
			}
		}
	}
	return nil
}

// make applies a deduction, and takes in what its digits light.
func (s *solver) make(d *ladder.Deduction) error {
	step := Step{Technique: Technique(d.Technique), Message: d.Message, Rating: d.Rating, Removed: s.digits(d.Losses)}
	for _, cell := range d.Cells {
		step.Cells = append(step.Cells, s.board.Cell(cell))
	}
	cleared := s.board.Apply(d)
	for _, p := range d.Placed {
		cell := s.board.Cell(p.Cell)
		step.Placed = append(step.Placed, Digit{cell, p.Digits.Min()})
		// A given that shows cannot be typed over, so it lights nothing.
		if step.Technique != Given {
			step.Lit = append(step.Lit, s.light.Place(cell)...)
		}
	}
	if len(step.Lit) > 0 {
		slices.SortFunc(step.Lit, model.Cell.Compare)
		more, err := s.look()
		if err != nil {
			return err
		}
		cleared = append(cleared, more...)
	}
	step.Cleared = s.digits(cleared)
	s.steps = append(s.steps, step)
	return nil
}

// digits lists losses by cell, in order.
func (s *solver) digits(losses []ladder.Loss) (list []Digits) {
	lost := make([]ladder.Mask, len(s.board.Candidates))
	for _, l := range losses {
		lost[l.Cell] |= l.Digits
	}
	for cell, digits := range lost {
		if digits != 0 {
			list = append(list, Digits{s.board.Cell(cell), slices.Collect(digits.Values)})
		}
	}
	return list
}

func (s *solver) candidates() [][][]int {
	lists := make([][]int, len(s.board.Candidates))
	for cell, digits := range s.board.Candidates {
		lists[cell] = slices.AppendSeq([]int{}, digits.Values)
	}
	return slices.Collect(slices.Chunk(lists, s.puzzle.Columns))
}
