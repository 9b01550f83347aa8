// Package post states a compiled script to the engine.
//
// Each constraint gets the strongest form that is cheap: a restriction, cells
// that differ, an equation that the built-in sums can reason with, or a decision
// diagram of the whole. Failing those it is taken apart, and each part that has
// few enough values gets a variable. Wider numbers never have one: a sum of
// them is bounded by its addends, and anything else by interval arithmetic.
package post

import (
	"context"
	"errors"
	"slices"

	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

type (
	node    = expr.Node
	literal = engine.Literal
	mask    = engine.Mask
)

// Sums is how the built-in rules state that terms add up to a total.
type Sums interface {
	// Equation takes terms on cells, before Finish.
	Equation(terms []narrow.Term, total int)
	// Total takes terms on any different variables, during Finish.
	Total(terms []narrow.Term, total int)
}

// Poster states one program to one engine.
type Poster struct {
	*eval.Program
	ctx    context.Context
	e      *engine.Engine
	sums   Sums
	puzzle *model.Puzzle

	// vars has the variable of each node that has one, and 1 more.
	vars []int32
	// truth is a literal that always holds, once one has been needed.
	truth literal
	// waiting has the constraints that are stated by Finish, and seen all that were met.
	waiting []eval.Constraint
	seen    map[node]bool
	// current is the one being stated, to blame for what goes past a limit.
	current eval.Constraint

	forms     map[string]*form
	relations map[*form]engine.Relation
	// work is what the diagrams have cost so far.
	work  int
	marks []int32
	stamp int32

	divisions map[int]*division
	// pieces lists what is required to be connected.
	pieces []node
	// last adds the propagators that go through a whole network, so that cheaper ones run before them.
	last []func()
}

// Begin states what the built-in rules gain by knowing early: restrictions, cells that differ, and equations.
func Begin(ctx context.Context, e *engine.Engine, sums Sums, puzzle *model.Puzzle, program *eval.Program) (p *Poster, err error) {
	p = &Poster{
		Program: program, ctx: ctx, e: e, sums: sums, puzzle: puzzle, seen: map[node]bool{},
		forms: map[string]*form{}, relations: map[*form]engine.Relation{}, divisions: map[int]*division{},
	}
	defer p.recover(&err)
	for _, c := range program.Constraints {
		if c.Demand == nil || !slices.ContainsFunc(puzzle.Scripts[c.Script].Waived, c.Demand.Same) {
			p.current = c
			p.admit(c.Holds)
		}
	}
	return p, nil
}

func (p *Poster) admit(n node) {
	t := p.Term(n)
	switch {
	case p.seen[n]:
	case t.Op == expr.All:
		for _, part := range t.Args {
			p.admit(part)
		}
	case !p.early(n):
		c := p.current
		c.Holds = n
		p.waiting = append(p.waiting, c)
	}
	p.seen[n] = true
}

func (p *Poster) isCell(n node) bool {
	t := p.Term(n)
	return t.Op == expr.Unknown && t.Nums[0] < p.puzzle.Rows*p.puzzle.Columns
}

func (p *Poster) cellsOnly(nodes []node) bool {
	return !slices.ContainsFunc(nodes, func(n node) bool { return !p.isCell(n) })
}

// early states a constraint if it is one of the simple kinds.
func (p *Poster) early(n node) bool {
	base := p.Term(p.Base(n))
	switch {
	case base.Op == expr.Const || p.isCell(p.Base(n)):
		p.clause(nil, p.literal(n))
	case base.Op == expr.Equal && p.Base(n) != n && p.cellsOnly(base.Args):
		p.e.Differ(p.variable(base.Args[0]), p.variable(base.Args[1]))
	case p.Term(n).Op == expr.Distinct:
		conditions, values := unzip(base.Args)
		if !allTrue(conditions) || !p.cellsOnly(values) {
			return false
		}
		p.e.Distinct(p.variables(values))
	default:
		r, ok := p.asRange(n)
		t := p.Term(r.sum)
		if !ok || !r.isEquation() || t.Op != expr.Sum || !p.cellsOnly(t.Args) || t.High-t.Low > 1<<24 {
			return false
		}
		terms := make([]narrow.Term, len(t.Args))
		for i, cell := range t.Args {
			terms[i] = narrow.Term{Var: p.variable(cell), Factor: t.Nums[i]}
		}
		p.sums.Equation(terms, r.low-t.Nums[len(t.Args)])
	}
	return true
}

// Finish states the rest, once it is known which cells differ.
func (p *Poster) Finish() (err error) {
	defer p.recover(&err)
	p.findPartRules()
	p.implyCensuses()
	for _, c := range p.waiting {
		if p.current = c; p.e.Refuted() {
			return nil
		}
		if err := p.ctx.Err(); err != nil {
			return err
		}
		p.imply(nil, c.Holds)
	}
	for _, n := range p.Observed() {
		p.view(n)
	}
	for _, l := range p.Layers {
		p.layer(l)
	}
	p.planarity()
	p.divide()
	for _, add := range p.last {
		add()
	}
	return nil
}

func (p *Poster) recover(err *error) {
	stop := recover()
	if stop == nil {
		return
	}
	cause, ok := stop.(error)
	if !ok || !errors.Is(cause, expr.ErrTooMany) && !errors.Is(cause, expr.ErrOverflow) {
		*err = eval.Bug(stop)
		return
	}
	refusal := script.ErrorAt(&p.puzzle.Scripts[p.current.Script], syntax.MakePosition(nil, int32(p.current.Line), 1), cause.Error())
	refusal.Limit, *err = true, refusal
}

// Complete adds to a solution the picks and the layers that an engine holds.
func (p *Poster) Complete(s *model.Solution, e *engine.Engine) {
	p.Program.Complete(s, p.puzzle.Scripts, func(n node) int {
		if value, known := p.Known(n); known {
			return value
		}
		return p.valueIn(e, n)
	})
}

// Unknown is the variable of an unknown, whose values are its own.
func (p *Poster) Unknown(n node) (v engine.Var, err error) {
	defer p.recover(&err)
	return p.variable(n), nil
}

// CountLayers makes every layer tell solutions apart, as those that the scripts say so of do already.
func (p *Poster) CountLayers() {
	for _, l := range p.Layers {
		if !l.Counts {
			p.count(l)
		}
	}
}

func unzip(args []node) (conditions, values []node) {
	for pair := range slices.Chunk(args, 2) {
		if len(pair) == 2 {
			conditions, values = append(conditions, pair[0]), append(values, pair[1])
		}
	}
	return conditions, values
}

func allTrue(conditions []node) bool {
	return !slices.ContainsFunc(conditions, func(n node) bool { return n != expr.True })
}
