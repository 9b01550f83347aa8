package script

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// Failure is a call of require that a grid does not meet.
type Failure struct {
	model.Demand
	// Seen lists the cells whose digits the script read for it, or else those
	// that it blames, and Digits is what they hold.
	Seen   []model.Cell
	Digits []int
}

// maxFailures is the most that a run lists.
const maxFailures = 1000

// run is one run of a script on a finished grid.
type run struct {
	*World
	ctx      context.Context
	solution model.Solution
	// hasty is set if the first failure is all that is wanted.
	hasty    bool
	failures []Failure
	// read lists the cells whose digits were read since the last require.
	read []model.Cell
	// picked counts the calls of choose, and named lists the layers, regions and routes.
	picked int
	named  []string
}

var errFailed = errors.New("a demand is not met")

// Run runs a script on a solution, which must have the layers and picks that
// the script asks for, and lists the demands that it does not meet. If a step
// fails, the run ends there with an [*Error], and the solution is none either.
func Run(ctx context.Context, s *model.Script, solution model.Solution) ([]Failure, error) {
	p, ok := s.Checker.(*program)
	if !ok {
		return nil, notLoaded(s)
	}
	r := newRun(ctx, s, solution)
	err := r.execute(p)
	return r.failures, err
}

// Holds reports whether the script runs to its end with every require true.
func (p *program) Holds(s *model.Script, solution model.Solution) bool {
	r := newRun(context.Background(), s, solution)
	r.hasty = true
	return r.execute(p) == nil
}

func newRun(ctx context.Context, s *model.Script, solution model.Solution) *run {
	r := &run{World: NewWorld(s), ctx: ctx, solution: solution}
	r.run = r
	return r
}

func (r *run) execute(p *program) error {
	if !r.fills(r.solution.Digits) {
		return &Error{Name: r.script.Name, Message: "the solution does not fill the grid"}
	}
	if err := r.ctx.Err(); err != nil {
		return err
	}
	r.thread.SetMaxExecutionSteps(MaxSteps)
	defer context.AfterFunc(r.ctx, func() { r.thread.Cancel("stopped") })()
	declared := maps.Clone(meters)
	declared["digit"] = &sheet{object{kind: "digit"}, r.digit}
	for _, m := range append(slices.Clip(p.libraries), p.module) {
		for _, name := range m.uses {
			// A cell that is off the grid is left out, and so fails only where it is used.
			if declared[name] == nil {
				if v, err := r.Lookup(name); err == nil {
					declared[name] = v
				}
			}
		}
		globals, err := m.code.Init(r.thread, declared)
		if err != nil {
			return r.placed(err)
		}
		for name, v := range globals {
			if m != p.module && !strings.HasPrefix(name, "_") {
				declared[name] = v
			}
		}
	}
	return nil
}

func (r *run) fills(values [][]int) bool {
	g := r.script.Drawn
	return len(values) == g.Rows && !slices.ContainsFunc(values, func(row []int) bool { return len(row) != g.Columns })
}

// placed gives an error of the interpreter's the innermost place that is in the script itself.
func (r *run) placed(err error) error {
	if errors.Is(err, errFailed) {
		return errFailed
	}
	if r.ctx.Err() != nil {
		return r.ctx.Err()
	}
	var at syntax.Position
	var failed *starlark.EvalError
	if errors.As(err, &failed) {
		for _, frame := range failed.CallStack {
			if frame.Pos.Filename() == ownFile {
				at = frame.Pos
			}
		}
	}
	limit := errTooLong
	if !errors.As(err, &limit) && r.thread.Steps < MaxSteps {
		return ErrorAt(r.script, at, err.Error())
	}
	refusal := ErrorAt(r.script, at, limit.Error())
	refusal.Limit = true
	return refusal
}

func (r *run) digit(c model.Cell) starlark.Value {
	if !r.hasty && len(r.read) < len(r.cells) && !slices.Contains(r.read, c) {
		r.read = append(r.read, c)
	}
	return starlark.MakeInt(r.solution.Digits[c.Row][c.Column])
}

func (r *run) digits(a arguments) (starlark.Value, error) {
	items, err := r.listed(a, "cells")
	for i, item := range items {
		c, ok := item.(Cell)
		if !ok {
			return nil, fmt.Errorf("digits takes cells, not %s", item.Type())
		}
		items[i] = r.digit(c.Cell)
	}
	return starlark.NewList(items), err
}

func (r *run) holdsOnly(allowed []int) error {
	for _, row := range r.solution.Digits {
		for _, d := range row {
			if !r.surveying && !slices.Contains(allowed, d) {
				return fmt.Errorf("the grid has a %d, which is not among the digits", d)
			}
		}
	}
	return nil
}

func (r *run) require(a arguments) (starlark.Value, error) {
	var condition, at starlark.Value
	if err := a.unpack("condition", &condition, "at?", &at); err != nil {
		return nil, err
	}
	read := r.read
	if r.read = r.read[:0]; bool(condition.Truth()) || r.surveying || len(r.failures) == maxFailures {
		return starlark.None, nil
	}
	f := Failure{Demand: r.Blame(r.line(), at), Seen: slices.Clone(read)}
	// The solver cannot name cells that depend on digits, so a waiver with none covers its line.
	if slices.ContainsFunc(r.script.Waived, func(d model.Demand) bool {
		return d.Same(f.Demand) || d.Line == f.Line && d.Mark < 0 && len(d.Cells) == 0
	}) {
		return starlark.None, nil
	}
	if r.hasty {
		return nil, errFailed
	}
	if len(f.Seen) == 0 {
		f.Seen = slices.DeleteFunc(slices.Clone(f.Cells), func(c model.Cell) bool { return !r.script.Drawn.Contains(c) })
	}
	for _, c := range f.Seen {
		f.Digits = append(f.Digits, r.solution.Digits[c.Row][c.Column])
	}
	r.failures = append(r.failures, f)
	return starlark.None, nil
}

// line is that of the innermost call that is in the script itself.
func (r *run) line() int {
	for depth := range r.thread.CallStackDepth() {
		if at := r.thread.CallFrame(depth).Pos; at.Filename() == ownFile {
			return int(at.Line)
		}
	}
	return 0
}
