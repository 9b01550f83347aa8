// Package rules states each kind of clue to the engine.
package rules

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/post"
)

type (
	mask     = engine.Mask
	variable = engine.Var
)

// ErrTooLarge is returned for a puzzle past what the engine can hold.
var ErrTooLarge = errors.New("the puzzle is too large to solve")

// maxVars leaves room, below what a Var can count, for the variables of any one clue.
const maxVars = 40_000

// maxDiveItems bounds the clues and the variables for a Diver, which keeps a
// table for each relation, and a copy of each variable for each decision.
const maxDiveItems = 2000

// Builder holds a puzzle and the engine that it has been stated to.
type Builder struct {
	*engine.Engine
	puzzle *model.Puzzle
	digits mask

	relations map[relationKey]engine.Relation
	marks     map[model.Kind][]marking
	// equal lists pairs of cells that hold one digit.
	equal [][2]variable
	// equations wait until it is known which cells differ.
	equations []equation
	pieces    map[string]piece
	// waiting states the other clues that gain by knowing that.
	waiting []func()
	// listedTotals has, by cells and in order, the totals that each cage with a choice of them allows.
	listedTotals map[string][]int
	// compared counts the terms of the totals that are compared two at a time.
	compared int
	// headings has the variable of each compass cell whose heading is to be found.
	headings map[model.Cell]variable
	tooLarge bool
	// scripts has stated those of the puzzle, if it has any, and fault is why it could not.
	scripts *post.Poster
	fault   error
	// dives is set if the puzzle is stated for a Diver, with filters where it has them.
	dives bool
}

var table = map[model.Kind]func(*Builder, model.Clue){}

func init() {
	for _, family := range []map[model.Kind]func(*Builder, model.Clue){
		cellRules, edgeRules, cageRules, lineRules, outsideRules, globalRules,
	} {
		for kind, state := range family {
			table[kind] = state
		}
	}
}

// Build states a puzzle to a new engine. A clue that is malformed makes it
// impossible, as in the plain definitions. If dive is set, and the puzzle suits
// a Diver, it is stated for that alone.
func Build(p *model.Puzzle, dive bool) (*Builder, error) {
	return BuildWithin(context.Background(), p, dive)
}

// BuildWithin is Build for a caller that may give up while the scripts are compiled.
func BuildWithin(ctx context.Context, p *model.Puzzle, dive bool) (*Builder, error) {
	p = p.InPlay()
	if p.Low < 0 || p.High > model.MaxDigit || max(p.Rows, p.Columns) > model.MaxSide {
		return nil, ErrTooLarge
	}
	if p.Low > p.High || min(p.Rows, p.Columns) < 1 {
		return nil, errors.New("the grid has no cells or no digits")
	}
	var program *eval.Program
	if len(p.Scripts) > 0 {
		var err error
		if program, err = eval.Compile(ctx, p); err != nil {
			return nil, err
		}
		dive = dive && !program.Unknowns()
	}
	return build(ctx, p, program, dive)
}

func build(ctx context.Context, p *model.Puzzle, program *eval.Program, dive bool) (*Builder, error) {
	b := &Builder{puzzle: p, digits: engine.Span(p.Low, p.High)}
	b.grid()
	b.dives = dive && len(p.Clues) <= maxDiveItems && b.Classic() && (!p.Has(model.Compass) || b.plainCompasses())
	b.clues()
	if program != nil {
		b.beginScripts(ctx, program)
	}
	b.sharePeers()
	if !b.Refuted() && p.Has(model.Compass, model.Ternary) {
		b.compasses()
		b.ternaryCages()
	}
	if len(b.equations)+len(b.waiting) > 0 && (b.dives || b.Rewind()) {
		for _, q := range b.equations {
			if b.roomy() {
				b.post(q)
			}
		}
		for _, state := range b.waiting {
			if b.roomy() && !b.Refuted() {
				state()
			}
		}
	}
	if b.tooLarge || b.fault != nil {
		b.Release()
		return nil, cmp.Or(b.fault, ErrTooLarge)
	}
	if b.dives && b.Vars() > maxDiveItems {
		b.Release()
		return BuildWithin(ctx, p, false)
	}
	return b, nil
}

func (b *Builder) clues() {
	// Clues of a kind mostly come in a row, so each is looked up once.
	var kind model.Kind
	var shape model.Shape
	var state func(*Builder, model.Clue)
	for i := 0; i < len(b.puzzle.Clues) && b.roomy() && !b.Refuted(); i++ {
		c := &b.puzzle.Clues[i]
		if c.Kind != kind {
			kind, shape, state = c.Kind, c.Kind.Shape(), table[c.Kind]
		}
		switch {
		case c.Loose:
		case !b.wellFormed(c, shape):
			b.Refute()
		case !c.Blank || shape == model.ShapeCage || !kind.Numbered():
			state(b, *c)
		}
	}
}

// later puts a rule off until it is known which cells differ.
func later(state func(*Builder, model.Clue)) func(*Builder, model.Clue) {
	return func(b *Builder, c model.Clue) { b.waiting = append(b.waiting, func() { state(b, c) }) }
}

// Dives reports whether the puzzle was stated for a Diver.
func (b *Builder) Dives() bool { return b.dives }

// HasSums reports whether any clue is an equation.
func (b *Builder) HasSums() bool { return len(b.equations) > 0 }

func (b *Builder) roomy() bool {
	b.tooLarge = b.tooLarge || b.Vars() > maxVars
	return !b.tooLarge
}

func (b *Builder) inside(cells []model.Cell) bool {
	for _, c := range cells {
		if c.Row < 0 || c.Row >= b.puzzle.Rows || c.Column < 0 || c.Column >= b.puzzle.Columns {
			return false
		}
	}
	return true
}

func (b *Builder) wellFormed(c *model.Clue, shape model.Shape) bool {
	switch {
	case shape == "", shape == model.ShapeCell && len(c.Cells) != 1, shape == model.ShapeEdge && len(c.Cells) != 2:
		return false
	}
	return b.inside(c.Cells) && b.inside(c.Bulb) && !slices.ContainsFunc(c.Groups, func(g []model.Cell) bool { return !b.inside(g) })
}

func (b *Builder) at(c model.Cell) variable { return variable(c.Row*b.puzzle.Columns + c.Column) }

// path lists the variables of cells in order, repeats and all.
func (b *Builder) path(cells []model.Cell) []variable {
	vars := make([]variable, len(cells))
	for i, c := range cells {
		vars[i] = b.at(c)
	}
	return vars
}

// set lists the variables of cells once each, in reading order.
func (b *Builder) set(cells []model.Cell) []variable {
	vars := b.path(cells)
	slices.Sort(vars)
	return slices.Compact(vars)
}

// where is the set of digits that pass a test.
func (b *Builder) where(test func(digit int) bool) (digits mask) {
	for d := range b.digits.Values {
		if test(d) {
			digits |= engine.Bit(d)
		}
	}
	return digits
}

func (b *Builder) maskOf(digits []int) (set mask) {
	for _, d := range digits {
		set |= engine.Bit(d)
	}
	return set & b.digits
}

// somewhere demands that one of the cells holds one of the digits.
func (b *Builder) somewhere(cells []variable, digits mask) {
	literals := make([]engine.Literal, len(cells))
	for i, cell := range cells {
		literals[i] = engine.In(cell, digits)
	}
	b.Clause(literals...)
}

func is(v variable, value int) engine.Literal { return engine.In(v, engine.Bit(value)) }

// allDiffer reports whether the cells are known to hold different digits.
func (b *Builder) allDiffer(cells []variable) bool {
	for i, cell := range cells {
		if !b.differsFromAll(cell, cells[:i]) {
			return false
		}
	}
	return true
}

func (b *Builder) differsFromAll(cell variable, others []variable) bool {
	for _, other := range others {
		if !b.Differs(cell, other) {
			return false
		}
	}
	return true
}

// isHouse reports whether the cells hold every digit once.
func (b *Builder) isHouse(cells []variable) bool {
	return len(cells) == b.digits.Count() && b.allDiffer(cells)
}

// Solution reads the solution off an engine that has just found one: the builder's own, or a fork's.
func (b *Builder) Solution(e *engine.Engine) model.Solution {
	p := b.puzzle
	digits := make([]int, p.Rows*p.Columns)
	for v := range digits {
		digits[v] = e.Domain(variable(v)).Min()
	}
	s := model.Solution{Digits: make([][]int, p.Rows)}
	for row := range s.Digits {
		s.Digits[row] = digits[row*p.Columns:][:p.Columns:p.Columns]
	}
	if b.scripts != nil {
		b.scripts.Complete(&s, e)
	}
	if len(b.headings) > 0 {
		s.Headings = map[model.Cell]model.Heading{}
		for cell, v := range b.headings {
			s.Headings[cell] = model.Headings()[e.Domain(v).Min()]
		}
	}
	return s
}
