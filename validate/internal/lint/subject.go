package lint

import (
	"context"
	"iter"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

// Subject is a puzzle under examination, with what is known of it so far.
type Subject struct {
	*model.Puzzle
	Request
	Result

	scripting
	// ctx bounds the checks that search.
	ctx context.Context
	lab *repair.Lab
	// malformed and blamed say, for each clue, whether a check of form or a proof has named it.
	malformed, blamed []bool

	region    []int
	givenClue []int
	givens    stored.Grid
	on        [][]int
	left      [][][]int
	pairs     map[model.Kind][]int
	visited   []int
	visit     int
	// compared marks the cells of the cages whose totals are compared.
	compared []bool
}

func (s *Subject) index(c model.Cell) int { return c.Row*s.Columns + c.Column }

func (s *Subject) digitCount() int { return s.High - s.Low + 1 }

func (s *Subject) isDigit(d int) bool { return d >= s.Low && d <= s.High }

// active yields the well-formed clues that demand something: all, or those of some kinds.
func (s *Subject) active(kinds ...model.Kind) iter.Seq2[int, model.Clue] {
	return func(yield func(int, model.Clue) bool) {
		for i, c := range s.Clues {
			silent := c.Loose || c.Blank && c.Kind.Numbered() && c.Kind.Shape() != model.ShapeCage
			if !silent && !s.malformed[i] && (kinds == nil || slices.Contains(kinds, c.Kind)) && !yield(i, c) {
				return
			}
		}
	}
}

func (s *Subject) indexes(kinds ...model.Kind) []int {
	var indexes []int
	for i := range s.active(kinds...) {
		indexes = append(indexes, i)
	}
	return indexes
}

func (s *Subject) cluesAt(indexes []int) []model.Clue {
	clues := make([]model.Clue, len(indexes))
	for i, index := range indexes {
		clues[i] = s.Clues[index]
	}
	return clues
}

func (s *Subject) cellsOf(indexes []int) []model.Cell {
	var cells []model.Cell
	for _, i := range indexes {
		cells = append(cells, s.Clues[i].AllCells()...)
	}
	return s.once(cells)
}

// cluesOn indexes the active clues that have a cell among their Cells. Only
// the first of a huge pile are listed, so no proof may rest on a clue's absence.
func (s *Subject) cluesOn(cell model.Cell) []int {
	const mostListed = 128
	if s.on == nil {
		s.on = make([][]int, s.Rows*s.Columns)
		for i, c := range s.active() {
			for _, member := range s.once(c.Cells) {
				s.on[s.index(member)] = append(s.on[s.index(member)], i)
			}
		}
	}
	on := s.on[s.index(cell)]
	return on[:min(len(on), mostListed)]
}

// digitsLeft lists, rising, the digits that the givens and the clues other
// than compass cells and ternary cages leave for a cell without search.
func (s *Subject) digitsLeft(cell model.Cell) []int {
	if digit := s.givens.At(cell); digit != model.NoDigit {
		return []int{digit}
	}
	if s.left == nil {
		s.left = s.propagate()
	}
	return s.left[cell.Row][cell.Column]
}

func (s *Subject) propagate() [][][]int {
	if !s.Malformed && !s.Proved {
		clues := slices.Clone(s.Clues)
		for i := range s.active(model.Compass, model.Ternary) {
			clues[i].Loose = true
		}
		if left, possible := solve.Propagate(s.WithClues(clues)); possible {
			return left
		}
	}
	// The other clues are at fault by themselves, so nothing follows from them.
	var every []int
	for d := s.Low; d <= s.High; d++ {
		every = append(every, d)
	}
	return slices.Repeat([][][]int{slices.Repeat([][]int{every}, s.Columns)}, s.Rows)
}

// noticed turns the puzzle's notices of one code into findings.
func (s *Subject) noticed(code model.NoticeCode) []Finding {
	var found []Finding
	for _, n := range s.Notices {
		if n.Code == code {
			found = append(found, Finding{Message: n.Message, Cells: n.Cells})
		}
	}
	return found
}

func notices(code model.NoticeCode) func(*Subject) []Finding {
	return func(s *Subject) []Finding { return s.noticed(code) }
}
