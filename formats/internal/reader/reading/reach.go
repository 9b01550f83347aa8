package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// reaching reads marks whose rule is about other cells than just those of each.
func (r *reader) reaching(s *statement, some []*marks.Mark) (bindings []binding) {
	plain := *s
	plain.Reach = statements.ReachMark
	if s.Reach == statements.ReachTogether {
		b := r.onSets(&plain, "", cellsOf(some))
		if b.marks = some; len(b.ways) == 0 {
			return nil
		}
		// Areas that lie apart may each be meant.
		b.doubtful, b.partial = len(some) > 1, slices.ContainsFunc(some, func(m *marks.Mark) bool { return m.Text != "" })
		return []binding{b}
	}
	for _, m := range some {
		if b := r.reachingOne(s, &plain, m); len(b.ways) > 0 {
			b.marks, b.doubtful = []*marks.Mark{m}, b.doubtful || m.Tangled || m.Joined
			bindings = append(bindings, b)
		}
	}
	return bindings
}

func (r *reader) reachingOne(s, plain *statement, m *marks.Mark) binding {
	switch s.Reach {
	case statements.ReachFirst:
		return r.onSets(plain, m.Text, m.Cells[:min(3, len(m.Cells))])
	case statements.ReachVisits:
		return r.onSets(plain, m.Text, r.visits(m)...)
	}
	if m.Branches {
		return binding{}
	}
	var runs [][]model.Cell
	for _, path := range m.Paths {
		runs = append(runs, runsOf(path, s.Run)...)
	}
	b := oneWay(m, along(model.Clue{Kind: s.Kind}, runs)...)
	b.partial, b.doubtful = m.Text != "", len(runs) == len(m.Paths)
	return b
}

// onSets puts a rule of a set of cells on each of some sets, as if each were a mark that showed a text.
func (r *reader) onSets(s *statement, text string, sets ...[]model.Cell) binding {
	all := binding{ways: [][]model.Clue{nil}}
	for _, cells := range sets {
		b := r.cageClues(s, &marks.Mark{Shape: marks.Other, Cells: cells, Text: text})
		if len(b.ways) == 0 {
			return binding{}
		}
		all.ways[0], all.partial, all.doubtful = append(all.ways[0], b.ways[0]...), all.partial || b.partial, all.doubtful || b.doubtful
	}
	return all
}

// runsOf lists each so many cells in a row on a path, going round a loop. A shorter path is one run.
func runsOf(path []model.Cell, length int) (runs [][]model.Cell) {
	if isLoop(path) && len(path)-1 > length {
		path = slices.Concat(path, path[1:length-1])
	} else if isLoop(path) || len(path) <= length {
		return [][]model.Cell{path}
	}
	for start := range len(path) - length + 1 {
		runs = append(runs, path[start:start+length])
	}
	return runs
}

// bindEachRule bans repeats among all the marks of each other rule.
func (r *reader) bindEachRule(s *statement) {
	if s.Reach != statements.ReachEachRule {
		return
	}
	s.found = true
	for _, other := range r.rules {
		if cells := cellsOf(other.bound); len(cells) > 1 && !r.inOneHouse(cells) && other.Kind != "" && other.Subject.Form != statements.Diagonal {
			r.adopt(s, binding{marks: other.bound, ways: [][]model.Clue{{{Kind: s.Kind, Cells: cells}}}, doubtful: true, partial: true})
		}
	}
}
