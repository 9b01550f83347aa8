package rule

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/rules"
	"github.com/gridlint/gridlint/solve/steps/internal/sight"
)

// Term is a multiple of a cell's digit.
type Term = narrow.Term

// Sum says that terms, each on a cell of its own, add up to a total.
type Sum struct {
	Terms []Term
	Total int
}

// Compiled is all that one fact says.
type Compiled struct {
	Name  string
	Rules []*Rule
	// Differ lists the pairs of cells that it keeps from holding one digit.
	Differ [][2]int
	// Group is its cells, if they all differ. Houses lists those of its groups that hold every digit.
	Group  []int
	Houses [][]int
	Sums   []Sum
	// Impossible is set if the fact cannot hold in any grid.
	Impossible bool
}

// Compiler makes the rules for one grid, and owns their engines.
type Compiler struct {
	// Work counts the runs of all its rules, weighed by what each costs.
	Work int

	bare    *model.Puzzle
	grid    *rules.Builder
	engines []*engine.Engine
}

// NewCompiler fails if the grid is more than the engine can hold.
func NewCompiler(g model.Grid) (c *Compiler, err error) {
	c = &Compiler{bare: &model.Puzzle{Grid: g}}
	c.grid, err = c.build(c.bare)
	return c, err
}

func (c *Compiler) build(p *model.Puzzle) (*rules.Builder, error) {
	b, err := rules.Build(p, false)
	if err == nil {
		c.engines = append(c.engines, b.Engine)
	}
	return b, err
}

// Release hands on the memory of the engines. No rule may be used afterwards.
func (c *Compiler) Release() {
	for _, e := range c.engines {
		e.Release()
	}
	c.engines = nil
}

func (c *Compiler) cells() int { return c.bare.Rows * c.bare.Columns }

func (c *Compiler) numbers(cells []model.Cell) (numbers []int) {
	for _, cell := range cells {
		if c.bare.Contains(cell) {
			numbers = append(numbers, cell.Row*c.bare.Columns+cell.Column)
		}
	}
	return numbers
}

// real keeps the variables that are cells of the grid.
func (c *Compiler) real(vars []engine.Var) (cells []int) {
	for _, v := range vars {
		if int(v) < c.cells() {
			cells = append(cells, int(v))
		}
	}
	return cells
}

// Compile states each way of a fact to an engine, and reads off what they have in common.
func (c *Compiler) Compile(f sight.Fact) (*Compiled, error) {
	out := &Compiled{Name: f.Name}
	var ways []*engine.Engine
	var parts, reach [][]int
	drawn := c.numbers(f.Cells)
	for _, way := range f.Ways {
		b, err := c.build(way)
		if err != nil {
			return nil, err
		}
		if b.Refuted() {
			continue
		}
		if len(ways) == 0 {
			out.Differ, out.Group = c.differences(b), drawn
		}
		out.Differ = slices.DeleteFunc(out.Differ, func(pair [2]int) bool { return !b.Differs(engine.Var(pair[0]), engine.Var(pair[1])) })
		if f.Joint || !allDiffer(b, drawn) {
			out.Group = nil
		}
		if len(f.Ways) == 1 {
			out.Houses, out.Sums = c.houses(b), c.sums(b)
		}
		if b.Isolate() {
			own := c.parts(b.Engine, way.Rows*way.Columns-c.cells())
			ways, parts, reach = append(ways, b.Engine), append(parts, own...), append(reach, joined(drawn, own))
		}
	}
	switch out.Impossible = len(ways) == 0; {
	case len(parts) == 0:
	case len(drawn) == 0:
		out.Rules = c.split(f, parts, ways)
	default:
		out.Rules = []*Rule{c.either(f, reach, ways)}
		out.Rules[0].Drawn = drawn
		// A clue of many cells that falls apart, as equal sums do, is easier taken a part at a time.
		if len(ways) == 1 && len(drawn) > Wide && len(parts) > 1 && !f.Joint {
			out.Rules = append(out.Rules, c.split(f, parts, ways)...)
		}
	}
	return out, nil
}

// joined lists some cells, and then the others of some parts.
func joined(first []int, parts [][]int) []int {
	cells := slices.Clone(first)
	for _, cell := range slices.Concat(parts...) {
		if !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// split makes a rule of each part of a fact.
func (c *Compiler) split(f sight.Fact, parts [][]int, ways []*engine.Engine) (made []*Rule) {
	for _, part := range parts {
		r := c.newRule(f.Name, f.Gist, part, ways)
		r.Part, made = len(parts) > 1, append(made, r)
	}
	return made
}

// parts lists the cells that an engine's constraints tie together, and each other cell that it narrows.
// The engine has so many spare cells.
func (c *Compiler) parts(e *engine.Engine, spare int) (parts [][]int) {
	tied := make([]bool, c.cells())
	for _, vars := range e.Parts(func(v engine.Var) bool { return int(v) < c.cells()+spare }) {
		if part := c.real(vars); len(part) > 0 {
			parts = append(parts, part)
			for _, cell := range part {
				tied[cell] = true
			}
		}
	}
	for cell := range tied {
		if v := engine.Var(cell); !tied[cell] && e.Domain(v) != c.grid.Domain(v) {
			parts = append(parts, []int{cell})
		}
	}
	return parts
}

// differences lists the pairs of cells that differ in a puzzle and not in the bare grid.
func (c *Compiler) differences(b *rules.Builder) (pairs [][2]int) {
	for cell := range c.cells() {
		own := b.Peers(engine.Var(cell))
		for w, usual := range c.grid.Peers(engine.Var(cell)) {
			for bit := range Mask(own[w] &^ usual).Values {
				if other := 64*w + bit; other < cell {
					pairs = append(pairs, [2]int{cell, other})
				}
			}
		}
	}
	return pairs
}

func allDiffer(b *rules.Builder, cells []int) bool {
	for i, cell := range cells {
		if slices.ContainsFunc(cells[:i], func(other int) bool { return !b.Differs(engine.Var(cell), engine.Var(other)) }) {
			return false
		}
	}
	return true
}

// houses lists those that a puzzle has besides the grid's, which come first.
func (c *Compiler) houses(b *rules.Builder) (houses [][]int) {
	for _, house := range b.Houses()[len(c.grid.Houses()):] {
		if cells := c.real(house); len(cells) == len(house) {
			houses = append(houses, cells)
		}
	}
	return houses
}

// sums lists the equations of a puzzle that are over real cells alone.
func (c *Compiler) sums(b *rules.Builder) (sums []Sum) {
	for terms, total := range b.Equations {
		s := Sum{Total: total}
		for _, t := range terms {
			if at := slices.IndexFunc(s.Terms, func(u Term) bool { return u.Var == t.Var }); at >= 0 {
				s.Terms[at].Factor += t.Factor
			} else {
				s.Terms = append(s.Terms, t)
			}
		}
		s.Terms = slices.DeleteFunc(s.Terms, func(t Term) bool { return t.Factor == 0 })
		if len(s.Terms) > 0 && !slices.ContainsFunc(s.Terms, func(t Term) bool { return int(t.Var) >= c.cells() }) {
			sums = append(sums, s)
		}
	}
	return sums
}

// Sum makes the rule for a sum that was derived, and a function that frees it.
func (c *Compiler) Sum(name, gist string, s Sum) (r *Rule, free func()) {
	// The bare grid has been built once, so this cannot fail.
	b, _ := rules.Build(c.bare, false)
	b.AddEquation(s.Terms, s.Total)
	var cells []int
	for _, t := range s.Terms {
		cells = append(cells, int(t.Var))
	}
	var ways []*engine.Engine
	if b.Isolate() {
		ways = append(ways, b.Engine)
	}
	return c.newRule(name, gist, cells, ways), b.Release
}
