package steps

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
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
	unknowns, err := s.light.Study(ctx)
	if err != nil && ctx.Err() == nil {
		compiler.Release()
		return nil, err
	}
	s.board = ladder.New(ctx, p.Grid, unknowns, compiler)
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
	know := func(key string, compile func() (*rule.Compiled, error)) {
		c := s.compiled[key]
		if c == nil && err == nil && s.ctx.Err() == nil {
			c, err = compile()
		}
		if c == nil || slices.Contains(known, c) {
			return
		}
		if known = append(known, c); key != "" {
			s.compiled[key] = c
		}
		if c.Impossible {
			s.impossible = c.Name
		}
	}
	for _, f := range s.light.Facts() {
		know(f.Key, func() (*rule.Compiled, error) { return s.compiler.Compile(f) })
	}
	for _, g := range s.light.Demands(s.ctx) {
		know(g.Key, func() (*rule.Compiled, error) { return s.compiler.CompileDemands(s.ctx, g) })
	}
	if err != nil && s.ctx.Err() == nil {
		return nil, err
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
			path.Ending, path.Message = s.finish()
		case d == nil && s.light.Dark():
			path.Ending, path.Message = Stuck, fmt.Sprintf("Stuck with %s to go: no technique finds anything more in what is lit.", s.toGo())
			if path.Unfollowed = s.light.Unfollowed(); path.Unfollowed != nil {
				path.Message += fmt.Sprintf(" A script's mark counts only once it is all lit, as %s is not.", path.Unfollowed[0])
			}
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

// finish says how a path with every digit ends. The steps have not shown that a script's unknowns can all be filled, so the solver is asked.
func (s *solver) finish() (Ending, string) {
	if len(s.puzzle.Scripts) == 0 {
		return Solved, "Solved."
	}
	var digits []model.Clue
	for n, cell := range s.puzzle.Cells() {
		digits = append(digits, model.Clue{Kind: model.Given, Cells: []model.Cell{cell}, Value: s.board.Candidates[n].Min()})
	}
	switch result, _ := solve.Count(s.ctx, s.puzzle.WithClues(digits), solve.Options{Limit: 1}); {
	case result.Count == 0 && result.Exact:
		return Contradiction, "Every digit is forced, and the script cannot hold with them. There is no solution."
	case result.Count == 0 && s.ctx.Err() != nil:
		return Stopped, "Stopped with every digit in, before the script was shown to hold with them."
	}
	for n := s.board.Cells(); n < len(s.board.Candidates); n++ {
		if layer := s.board.Unknown(n).Layer; layer != "" && !s.board.Placed(n) {
			return Solved, fmt.Sprintf("Solved, though the steps leave some of %.40q open.", layer)
		}
	}
	return Solved, "Solved."
}

func (s *solver) toGo() string {
	open := 0
	for cell := range s.board.Cells() {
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
	step := Step{Technique: Technique(d.Technique), Message: d.Message, Rating: d.Rating, Cells: s.board.Places(d.Cells), Removed: s.digits(d.Losses)}
	cleared := s.board.Apply(d)
	step.Unknowns = s.unknowns(slices.Concat(d.Placed, d.Losses))
	for _, p := range d.Placed {
		if s.board.Unknown(p.Cell) != nil {
			continue
		}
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
	for cell, digits := range lost[:s.board.Cells()] {
		if digits != 0 {
			list = append(list, Digits{s.board.Cell(cell), slices.Collect(digits.Values)})
		}
	}
	return list
}

// unknowns says what is left of those that have changed.
func (s *solver) unknowns(changed []ladder.Loss) (list []Unknown) {
	for _, l := range changed {
		if u := s.board.Unknown(l.Cell); u != nil {
			own := Unknown{Layer: u.Layer, Cells: u.Cells, Name: u.Subject}
			for value := range s.board.Candidates[l.Cell].Values {
				own.Values = append(own.Values, u.Values[value])
			}
			list = append(list, own)
		}
	}
	return list
}

func (s *solver) candidates() [][][]int {
	lists := make([][]int, s.board.Cells())
	for cell, digits := range s.board.Candidates[:len(lists)] {
		lists[cell] = slices.AppendSeq([]int{}, digits.Values)
	}
	return slices.Collect(slices.Chunk(lists, s.puzzle.Columns))
}
