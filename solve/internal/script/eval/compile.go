// Package eval runs a rule script once, with the digits unknown, and gives the
// conditions under which the stock interpreter would run it to its end with
// every require true.
//
// A value is a constant, an expression over unknowns, a list whose items are each
// present under a condition, or one of several such under exclusive conditions.
// The evaluator keeps the path: the condition under which the current step runs.
// An if on an unknown runs both arms, each on a narrower path, and merges what
// they assigned. A step that fails rules out the grids of its path.
package eval

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

type node = expr.Node

// maxSteps bounds the expressions that are evaluated and the items that are handled, for all the scripts of a puzzle.
const maxSteps = 2_500_000

// Program is what the scripts of a puzzle come to. The graph's first unknowns are the digits, in reading order.
type Program struct {
	*expr.Graph
	Constraints []Constraint
	// Picks has, for each script, its calls of choose in order.
	Picks  [][]Pick
	Layers []*Layer
	// Unreached lists what a script was taken to declare, though no path through it does.
	Unreached []model.Unread

	grid model.Grid
}

// Constraint is something that must be true.
type Constraint struct {
	Holds node
	// Script indexes the script that it comes from, and Line is where.
	Script, Line int
	// Demand is set if it comes from a call of require, and so can be waived.
	Demand *model.Demand
}

// Unknowns reports whether there is more to find than the digits.
func (p *Program) Unknowns() bool {
	return len(p.Layers) > 0 || slices.ContainsFunc(p.Picks, func(picks []Pick) bool { return len(picks) > 0 })
}

// evaluator holds the state of the one run.
type evaluator struct {
	*Program
	ctx    context.Context
	digits []value
	steps  int

	// These belong to the script that is being run.
	script *model.Script
	index  int
	world  *script.World
	// outside has the names that a module takes from outside, as they are first used.
	outside map[string]value
	named   []string
	// own is the file name of the script itself, and at is the last place in it that was reached.
	own string
	at  syntax.Position

	// path is the condition under which the current step runs. It is False after break, continue or return.
	path  node
	frame *frame
	calls []*resolve.Function
	// trying is set while one of several alternatives is being tried, and excused is a fault that it met.
	trying  bool
	excused *script.Error

	// ordered lists where a route's cells must come in order, and turn is set within a loop over some that do not.
	ordered []syntax.Position
	turn    *shuffled
}

// Compile runs the scripts of a puzzle. A fault of theirs is a [*script.Error]. The context's error comes as it is.
func Compile(ctx context.Context, p *model.Puzzle) (program *Program, err error) {
	for e := new(evaluator); program == nil && err == nil; {
		graph := expr.New()
		if e.Program != nil {
			graph.Spend(e.Cost())
		}
		e = &evaluator{Program: &Program{Graph: graph, grid: p.Grid, Picks: make([][]Pick, len(p.Scripts))}, ctx: ctx, ordered: e.ordered, steps: e.steps}
		program, err = e.attempt(p)
	}
	return program, err
}

// attempt gives neither a program nor an error if a bag turns out to need its order.
func (e *evaluator) attempt(p *model.Puzzle) (program *Program, err error) {
	defer func() {
		stop := recover()
		if lost, ok := stop.(needsOrder); ok {
			e.ordered = append(e.ordered, lost.from)
		} else if stop != nil {
			err = e.errorOf(stop)
		}
	}()
	for range p.Rows * p.Columns {
		d := e.NewUnknown(p.Low, p.High)
		if p.Low == p.High {
			d = e.Const(p.Low)
		}
		e.digits = append(e.digits, number(d))
	}
	for i := range p.Scripts {
		if err := e.run(i, &p.Scripts[i]); err != nil {
			return nil, err
		}
	}
	return e.Program, nil
}

// stopped ends the evaluation with an error. Anything else that is recovered, but the graph's errors, is a bug.
type stopped struct{ error }

func (e *evaluator) errorOf(stop any) error {
	if s, ok := stop.(stopped); ok {
		return s.error
	}
	if err, ok := stop.(error); ok && (errors.Is(err, expr.ErrTooMany) || errors.Is(err, expr.ErrOverflow)) {
		return e.tooLarge(err)
	}
	return Bug(stop)
}

// Bug is the error for a panic that the compiler did not mean. One stranger's script must not end a whole batch.
func Bug(stop any) error { return fmt.Errorf("internal error: the script compiler failed: %v", stop) }

func (e *evaluator) run(index int, s *model.Script) error {
	trees, err := script.Syntax(s)
	if err != nil {
		return err
	}
	if s.Drawn.Rows != e.grid.Rows || s.Drawn.Columns != e.grid.Columns {
		return &script.Error{Name: s.Name, Message: "the script was loaded for a grid of another size"}
	}
	e.script, e.index, e.world = s, index, script.NewWorld(s)
	e.outside, e.named, e.own, e.path = map[string]value{}, nil, trees[len(trees)-1].Path, expr.True
	for _, tree := range trees {
		module := tree.Module.(*resolve.Module)
		e.frame = &frame{vars: make([]value, len(module.Locals)+len(module.Globals)), own: tree.Path == e.own}
		e.frame.module, e.frame.firstGlobal = e.frame, len(module.Locals)
		if !e.try(func() { e.block(tree.Stmts) }) || e.path == expr.False {
			return nil
		}
		for i, global := range module.Globals {
			if name := global.First.Name; !e.frame.own && !strings.HasPrefix(name, "_") {
				e.outside[name] = e.frame.vars[e.frame.firstGlobal+i]
			}
		}
	}
	e.audit()
	return nil
}

// audit lists what the survey took the script to declare and no path does, as in a function that is never called.
func (e *evaluator) audit() {
	declared, _ := e.world.Declared()
	for _, words := range e.script.Explains {
		if !slices.Contains(declared.Explains, words) {
			text := fmt.Sprintf("the sentence with %.60q: %s never runs the call of explains that takes it", words, e.script.Name)
			e.Unreached = append(e.Unreached, model.Unread{Kind: model.PartSentence, Text: text})
		}
	}
	for _, i := range e.script.Taken {
		if _, asked := slices.BinarySearch(declared.Taken, i); !asked && i < len(e.script.Marks) {
			m := e.script.Marks[i]
			text := fmt.Sprintf("%s: %s never runs the call of marks that takes it", m.Name, e.script.Name)
			e.Unreached = append(e.Unreached, model.Unread{Kind: model.PartMark, Text: text, Cells: m.Cells})
		}
	}
}

// spend counts steps, and now and then looks whether the caller has given up.
func (e *evaluator) spend(steps int) {
	const between = 1 << 12
	before := e.steps
	if e.steps += steps; e.steps/between == before/between {
		return
	}
	if e.steps > maxSteps || steps < 0 {
		panic(stopped{e.tooLarge(expr.ErrTooMany)})
	}
	// WebAssembly has no preemption, so a timer fires only if it is given a turn.
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
	if err := e.ctx.Err(); err != nil {
		panic(stopped{err})
	}
}

// reach notes a place for the errors that may follow, if it is in the script itself.
func (e *evaluator) reach(at syntax.Position) {
	if e.frame.own {
		e.at = at
	}
}

// constrain demands something on the current path.
func (e *evaluator) constrain(holds node, demand *model.Demand) {
	if holds = e.Implies(e.path, holds); holds != expr.True {
		e.Spend(8)
		e.Constraints = append(e.Constraints, Constraint{holds, e.index, int(e.at.Line), demand})
	}
}
