// Package demands cuts a puzzle's compiled scripts into pieces that a person can
// take in one at a time, and names what the scripts leave to be found besides digits.
//
// A variable here is a cell, numbered in reading order, or after the cells one of the Unknowns.
package demands

import (
	"context"
	"math/big"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Scripts is all the scripts of a puzzle.
type Scripts struct {
	Puzzle   *model.Puzzle
	Unknowns []Unknown
	Pieces   []Piece

	program *eval.Program
	// variables numbers the nodes of the Unknowns. The rest, such as a route's direction, stay inside the engines.
	variables map[expr.Node]int
	supports  []*big.Int
}

// Piece is one thing that a script demands, which is no conjunction of others.
type Piece struct {
	eval.Constraint
	// support has a bit for each variable that it depends on.
	support *big.Int
}

// Compile fails as the solver would on these scripts.
func Compile(ctx context.Context, p *model.Puzzle) (*Scripts, error) {
	program, err := eval.Compile(ctx, p)
	if err != nil {
		return nil, err
	}
	s := &Scripts{Puzzle: p, program: program, variables: map[expr.Node]int{}, supports: make([]*big.Int, program.Len())}
	s.listUnknowns()
	for _, c := range program.Constraints {
		s.cut(c)
	}
	s.placeChoices()
	return s, nil
}

func (s *Scripts) cells() int { return s.Puzzle.Rows * s.Puzzle.Columns }

func (s *Scripts) cut(c eval.Constraint) {
	t := s.program.Term(c.Holds)
	if t.Op != expr.All {
		s.Pieces = append(s.Pieces, Piece{c, s.support(c.Holds)})
		return
	}
	for _, c.Holds = range t.Args {
		s.cut(c)
	}
}

// support is the set of variables that a node depends on. Nodes share sets, so it must not be changed.
func (s *Scripts) support(n expr.Node) *big.Int {
	if s.supports[n] != nil {
		return s.supports[n]
	}
	t, set := s.program.Term(n), new(big.Int)
	switch v, listed := s.variables[n]; {
	case listed:
		set.SetBit(set, v, 1)
	case t.Op == expr.Unknown && t.Nums[0] < s.cells():
		set.SetBit(set, t.Nums[0], 1)
	case t.Op == expr.Same || t.Op == expr.Size:
		for _, link := range s.program.Partitions()[t.Nums[0]].Links {
			set.Or(set, s.support(link.When))
		}
	case len(t.Args) == 1:
		set = s.support(t.Args[0])
	default:
		for _, arg := range t.Args {
			set.Or(set, s.support(arg))
		}
	}
	s.supports[n] = set
	return set
}

func members(set *big.Int) (variables []int) {
	for v := range set.BitLen() {
		if set.Bit(v) == 1 {
			variables = append(variables, v)
		}
	}
	return variables
}

// Mark is the one that a piece blames, if it blames one.
func (s *Scripts) Mark(p Piece) *model.Mark {
	if p.Demand == nil || p.Demand.Mark < 0 {
		return nil
	}
	return &s.Puzzle.Scripts[p.Script].Marks[p.Demand.Mark]
}

// Reach lists the cells whose digits or unknowns a piece depends on. A cell may come more than once.
func (s *Scripts) Reach(p Piece) (cells []model.Cell) {
	for _, v := range members(p.support) {
		if v < s.cells() {
			cells = append(cells, s.cell(v))
		} else {
			cells = append(cells, s.Unknowns[v-s.cells()].Cells...)
		}
	}
	return cells
}

func (s *Scripts) cell(n int) model.Cell {
	return model.Cell{Row: n / s.Puzzle.Columns, Column: n % s.Puzzle.Columns}
}
