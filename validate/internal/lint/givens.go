package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var givenChecks = []Check{{
	Code: "givens-clash", Severity: Error, Stage: Proof, find: clashingGivens,
	Title: "Two givens cannot both stand",
	Explanation: "One digit is given twice where it may not repeat: in a row, a column, a region, a cage or a diagonal, or a " +
		"chess move apart. Or one cell is given two digits.",
	Example: Example{Givens: "1..1", Says: "The given 1 appears in both R1C1 and R1C4, which share a row."},
}, {
	Code: "givens-break-clue", Severity: Error, Stage: Proof, find: givensBreakClue,
	Title:       "The givens on a clue break it",
	Explanation: "Every cell of the clue holds a given, and those digits do not keep its rule.",
	Example: Example{
		Givens: "13", Keys: `"difference":[{"cells":["R1C1","R1C2"]}]`,
		Says: "The white dot between R1C1 and R1C2 does not hold for the givens in it, 1 and 3.",
	},
}}

// placeGivens records the first given of each cell that is a digit of the grid.
func (s *Subject) placeGivens() {
	s.givenClue = make([]int, s.Rows*s.Columns)
	s.givens = make(stored.Grid, s.Rows)
	for row := range s.givens {
		s.givens[row] = slices.Repeat([]int{model.NoDigit}, s.Columns)
	}
	for i, c := range s.active(model.Given) {
		if at := c.Cells[0]; s.givens.At(at) == model.NoDigit && s.isDigit(c.Value) {
			s.givenClue[s.index(at)], s.givens[at.Row][at.Column] = i+1, c.Value
		}
	}
}

// givensIn indexes the givens in some cells.
func (s *Subject) givensIn(cells ...model.Cell) []int {
	var clues []int
	for _, cell := range cells {
		if clue := s.givenClue[s.index(cell)]; clue > 0 {
			clues = append(clues, clue-1)
		}
	}
	return clues
}

func clashingGivens(s *Subject) []Finding {
	var found []Finding
	var byDigit [model.MaxDigit + 1][]model.Cell
	bans := s.repeatBans()
	for i, c := range s.active(model.Given) {
		cell := c.Cells[0]
		if !s.isDigit(c.Value) {
			continue
		}
		if first := s.givensIn(cell)[0]; first != i {
			if s.givens.At(cell) != c.Value {
				message := fmt.Sprintf("%v is given as both %d and %d", cell, s.givens.At(cell), c.Value)
				found = append(found, Finding{Message: message, Cells: c.Cells, clues: []int{first, i}})
			}
			continue
		}
		for _, other := range byDigit[c.Value] {
			if reason := s.whyDiffer(other, cell, bans); reason != "" {
				message := fmt.Sprintf("the given %d appears in both %v and %v, which %s", c.Value, other, cell, reason)
				found = append(found, Finding{Message: message, Cells: []model.Cell{other, cell}, clues: s.givensIn(other, cell)})
				break
			}
		}
		byDigit[c.Value] = append(byDigit[c.Value], cell)
	}
	return append(found, s.givensRepeatedInClues()...)
}

// ban is a rule on the whole grid that makes some pairs of cells differ.
type ban struct {
	reason  string
	applies func(g model.Grid, a, b model.Cell) bool
}

var bans = map[model.Kind]ban{
	model.NegativeDiagonal: {"share the marked diagonal", func(_ model.Grid, a, b model.Cell) bool {
		return a.Row == a.Column && b.Row == b.Column
	}},
	model.PositiveDiagonal: {"share the marked diagonal", func(g model.Grid, a, b model.Cell) bool {
		return a.Row+a.Column == g.Rows-1 && b.Row+b.Column == g.Rows-1
	}},
	model.AntiKnight: {"are a knight's move apart", func(_ model.Grid, a, b model.Cell) bool { return squareDistance(a, b) == 5 }},
	model.AntiKing:   {"are a king's move apart", func(_ model.Grid, a, b model.Cell) bool { return squareDistance(a, b) <= 2 }},
}

func squareDistance(a, b model.Cell) int {
	rows, columns := a.Row-b.Row, a.Column-b.Column
	return rows*rows + columns*columns
}

func (s *Subject) repeatBans() []ban {
	var kinds []model.Kind
	var found []ban
	for _, c := range s.active() {
		if b, is := bans[c.Kind]; is && !slices.Contains(kinds, c.Kind) {
			kinds, found = append(kinds, c.Kind), append(found, b)
		}
	}
	return found
}

func (s *Subject) whyDiffer(a, b model.Cell, bans []ban) string {
	if house := s.sharedHouse(a, b); house != "" {
		return "share a " + house
	}
	for _, ban := range bans {
		if ban.applies(s.Grid, a, b) {
			return ban.reason
		}
	}
	return ""
}

func (s *Subject) givensRepeatedInClues() []Finding {
	var found []Finding
	for i, c := range s.active(model.Killer, model.ExtraRegion, model.Renban, model.Nabner) {
		var seen [model.MaxDigit + 1]*model.Cell
		for j, cell := range c.Cells {
			digit := s.givens.At(cell)
			if digit == model.NoDigit {
				continue
			}
			if other := seen[digit]; other != nil && *other != cell && s.sharedHouse(*other, cell) == "" {
				message := fmt.Sprintf("the given %d appears in both %v and %v, which share %s", digit, *other, cell, words.Clue(c))
				found = append(found, Finding{Message: message, Cells: []model.Cell{*other, cell}, clues: append(s.givensIn(*other, cell), i)})
				break
			}
			seen[digit] = &c.Cells[j]
		}
	}
	return found
}

func givensBreakClue(s *Subject) []Finding {
	var found []Finding
	for i, c := range s.active() {
		if c.Kind == model.Given || !s.givens.Settles(c) || s.blamed[i] {
			continue
		}
		if !s.givens.Keeps(s.Puzzle, c) {
			cells := c.AllCells()
			held := words.List(cells, func(cell model.Cell) string { return fmt.Sprint(s.givens.At(cell)) })
			message := fmt.Sprintf("%s does not hold for the %s in it, %s", words.Clue(c), words.Agree(len(cells), "given", "givens"), held)
			found = append(found, Finding{Message: message, Cells: cells, clues: append(s.givensIn(cells...), i)})
		}
	}
	return found
}
