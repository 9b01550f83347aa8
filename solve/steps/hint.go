package steps

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps/internal/ladder"
)

// hint takes up a solver's working and makes one step from there. Working that
// leaves no solution would make any hint false, so the hint is then where it went wrong.
func (s *solver) hint() (Path, error) {
	working := s.working()
	if wrong, found := s.firstWrong(working); found {
		message := fmt.Sprintf("The %d in %v is wrong.", wrong.Value, wrong.Cells[0])
		if wrong.Kind == model.Candidates {
			message = fmt.Sprintf("The centre marks in %v lack its digit.", wrong.Cells[0])
		}
		return Path{
			Start: s.candidates(), Left: s.candidates(), Steps: []Step{{Technique: Mistake, Message: message, Cells: wrong.Cells}},
			Ending: Hinted, Message: "Mend that first.",
		}, nil
	}
	for _, c := range working {
		cell := s.board.Number(c.Cells[0])
		if c.Kind == model.Given {
			s.board.Place(cell, c.Value)
			s.light.Place(c.Cells[0])
			continue
		}
		lost := s.board.Candidates[cell]
		for _, digit := range c.Digits {
			lost &^= 1 << digit
		}
		s.board.Apply(&ladder.Deduction{Losses: []ladder.Loss{{Cell: cell, Digits: lost}}})
	}
	if _, err := s.look(); err != nil {
		return Path{}, err
	}
	for _, given := range s.light.Givens() {
		s.board.Place(s.board.Number(given.Cells[0]), given.Value)
	}
	return s.run(1)
}

// working states each entered digit and each set of centre marks as a clue. It passes over what is not digits.
func (s *solver) working() (clues []model.Clue) {
	p := s.puzzle
	for _, pencil := range p.Pencil {
		c, texts := model.Clue{Kind: model.Candidates, Cells: []model.Cell{pencil.Cell}}, pencil.Center
		if pencil.Entry != "" {
			c.Kind, texts = model.Given, []string{pencil.Entry}
		}
		for _, text := range texts {
			if digit, err := strconv.Atoi(text); err == nil && digit >= p.Low && digit <= p.High {
				c.Value, c.Digits = digit, append(c.Digits, digit)
			}
		}
		if len(texts) > 0 && len(c.Digits) == len(texts) && p.Contains(pencil.Cell) && !s.board.Placed(s.board.Number(pencil.Cell)) {
			clues = append(clues, c)
		}
	}
	return clues
}

// firstWrong finds the first piece of working that leaves a puzzle with no solution, if it had one.
func (s *solver) firstWrong(working []model.Clue) (model.Clue, bool) {
	refuted := func(count int) bool {
		p := s.puzzle.WithClues(slices.Concat(s.puzzle.Clues, working[:count]))
		result, _ := solve.Count(s.ctx, p, solve.Options{Limit: 1})
		return result.Exact && result.Count == 0
	}
	if len(working) == 0 || !refuted(len(working)) {
		return model.Clue{}, false
	}
	count := len(working) - 1
	for count >= 0 && refuted(count) {
		count--
	}
	if count < 0 {
		return model.Clue{}, false
	}
	return working[count], true
}
