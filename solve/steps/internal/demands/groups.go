package demands

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Group is the pieces that a person takes for one clue or one rule: those that blame
// one mark, that keep a route in shape, that demand connection, or else that come from one line.
type Group struct {
	// Name is what a sentence calls it, and Gist says what it demands, as a clause.
	Name, Gist string
	// Key is equal for two groups with the same pieces.
	Key string
	// Cells are those of its mark.
	Cells []model.Cell
	// Whole is set on the group of everything, which finds what lies between the others.
	Whole bool

	scripts *Scripts
	pieces  []Piece
	layers  []*eval.Layer
}

// owner is what a group gathers by.
type owner struct {
	script, mark, line int
	layer              *eval.Layer
}

func (s *Scripts) ownerOf(p Piece) owner {
	switch {
	case s.Mark(p) != nil:
		return owner{script: p.Script, mark: p.Demand.Mark + 1}
	case p.Demand == nil && s.routeOf(p) != nil:
		return owner{layer: s.routeOf(p)}
	case s.program.Term(p.Holds).Op == expr.Connected:
		// Two sets that are each connected cannot cross, which neither knows alone.
		return owner{script: p.Script}
	}
	return owner{script: p.Script, line: p.Line}
}

// routeOf is the route that a piece is about, if it is about nothing else.
func (s *Scripts) routeOf(p Piece) *eval.Layer {
	first, last := int(p.support.TrailingZeroBits())-s.cells(), p.support.BitLen()-1-s.cells()
	if first < 0 || s.Unknowns[first].Layer != s.Unknowns[last].Layer {
		return nil
	}
	for _, l := range s.program.Layers {
		if l.Route != nil && l.Name == s.Unknowns[first].Layer {
			return l
		}
	}
	return nil
}

// Groups gathers the pieces that are known, given by their indexes. If nothing
// is hidden, and there is more to find than digits, the last group is the whole.
func (s *Scripts) Groups(known []int, inView bool) (groups []*Group) {
	byOwner, indexes := map[owner]*Group{}, map[*Group][]int{}
	for _, i := range known {
		p := s.Pieces[i]
		if p.Demand != nil && slices.ContainsFunc(s.Puzzle.Scripts[p.Script].Waived, p.Demand.Same) {
			continue
		}
		o := s.ownerOf(p)
		if byOwner[o] == nil {
			byOwner[o] = &Group{scripts: s}
			groups = append(groups, byOwner[o])
		}
		g := byOwner[o]
		g.pieces, indexes[g] = append(g.pieces, p), append(indexes[g], i)
	}
	for o, g := range byOwner {
		g.describe(o)
		g.Key = fmt.Sprint("script", indexes[g])
	}
	for _, l := range s.program.Layers {
		if l.Partition != nil {
			groups = append(groups, s.division(l))
		}
	}
	if inView && s.program.Unknowns() {
		groups = append(groups, &Group{
			Name: "the script as a whole", Gist: "all that the script demands has to hold at once", Key: "script",
			Whole: true, scripts: s, pieces: s.Pieces, layers: s.program.Layers,
		})
	}
	return groups
}

// division has no pieces, since regions are kept in shape by a propagator of their own.
func (s *Scripts) division(l *eval.Layer) *Group {
	g := &Group{Name: "the shape of " + s.layerName(l), Key: "regions " + l.Name, scripts: s, layers: []*eval.Layer{l}}
	if g.Gist = "a border of " + s.layerName(l) + " must part two of them"; l.Partition.Size > 0 {
		g.Gist = fmt.Sprintf("%s have %d cells each", s.layerName(l), l.Partition.Size)
	}
	return g
}

func (g *Group) describe(o owner) {
	s, first := g.scripts, g.pieces[0]
	switch mark := s.Mark(first); {
	case o.layer != nil:
		g.Name, g.layers = s.layerName(o.layer), []*eval.Layer{o.layer}
		g.Gist = g.Name + " neither branches nor breaks"
	case mark != nil:
		if g.Name, g.Cells = "the "+short(mark.Name), mark.Cells; len(mark.Cells) > 0 {
			g.Name += fmt.Sprint(" at ", mark.Cells[0])
		}
		g.Gist = g.Name + " must keep " + g.source()
	case o.line == 0:
		g.Name, g.Gist = "connection ("+g.source()+")", "cells must stay connected for "+g.source()
	default:
		g.Name, g.Gist = g.source(), g.source()+" has to hold"
	}
}

// source says where the pieces are written. A script that was made from the rules text has no lines that its user sees.
func (g *Group) source() string {
	first := g.pieces[0]
	script := g.scripts.Puzzle.Scripts[first.Script]
	name := short(script.Name)
	switch {
	case script.Read:
		return "the " + name + " rule"
	case name == "":
		name = "the script"
	}
	low, high := first.Line, first.Line
	for _, p := range g.pieces {
		low, high = min(low, p.Line), max(high, p.Line)
	}
	if low < high {
		return fmt.Sprintf("lines %d to %d of %s", low, high, name)
	}
	return fmt.Sprintf("line %d of %s", low, name)
}

// Parts lists the sets of variables that are worth a look by themselves. A group that has few
// enough is one part. Otherwise so is each demand of it, or failing that each piece. None lies within another.
func (g *Group) Parts(few int) (parts [][]int) {
	all := g.support()
	if g.Whole || len(g.pieces) == 0 || len(members(all)) <= few {
		return [][]int{members(all)}
	}
	var sets []*big.Int
	for rest := g.pieces; len(rest) > 0; {
		n, joined := 1, new(big.Int).Set(rest[0].support)
		for ; n < len(rest) && blameAlike(rest[0], rest[n]); n++ {
			joined.Or(joined, rest[n].support)
		}
		if len(members(joined)) <= few {
			sets = append(sets, joined)
		} else {
			for _, p := range rest[:n] {
				sets = append(sets, p.support)
			}
		}
		rest = rest[n:]
	}
	for _, set := range sets {
		parts = append(parts, members(set))
	}
	var spare big.Int
	var kept [][]int
	for i, set := range sets {
		// A wide part does not stand for the narrow ones within it, which are easier to see.
		within := false
		for j := 0; j < len(sets) && !within; j++ {
			larger := len(parts[j]) > len(parts[i]) || len(parts[j]) == len(parts[i]) && j < i
			within = larger && (len(parts[j]) <= few || len(parts[i]) > few) && spare.AndNot(set, sets[j]).Sign() == 0
		}
		if !within && len(parts[i]) > 0 {
			kept = append(kept, parts[i])
		}
	}
	return kept
}

func blameAlike(a, b Piece) bool {
	return a.Demand != nil && b.Demand != nil && len(a.Demand.Cells) > 0 && a.Demand.Same(*b.Demand)
}

func (g *Group) support() *big.Int {
	set := new(big.Int)
	for _, p := range g.pieces {
		set.Or(set, p.support)
	}
	for _, l := range g.layers {
		for _, n := range l.Shown {
			set.Or(set, g.scripts.support(n))
		}
	}
	return set
}

// State states the group, and nothing else, to a new engine. It also gives the engine's variable for each that the group depends on.
func (g *Group) State(ctx context.Context) (*rules.Builder, map[int]engine.Var, error) {
	s := g.scripts
	program := *s.program
	program.Constraints, program.Layers, program.Picks = nil, g.layers, nil
	for _, p := range g.pieces {
		program.Constraints = append(program.Constraints, p.Constraint)
	}
	b, err := rules.BuildProgram(ctx, s.Puzzle.WithClues(nil), &program)
	if err != nil {
		return nil, nil, err
	}
	vars := map[int]engine.Var{}
	for _, v := range members(g.support()) {
		if vars[v] = engine.Var(v); v >= s.cells() {
			if vars[v], err = b.Unknown(s.Unknowns[v-s.cells()].node); err != nil {
				b.Release()
				return nil, nil, err
			}
		}
	}
	return b, vars, nil
}
