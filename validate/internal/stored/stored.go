// Package stored holds a puzzle's clues against a grid of digits that may
// have gaps, such as the solution stored in its link.
package stored

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Grid holds digits row by row, with model.NoDigit in the gaps.
type Grid [][]int

// At is the digit in a cell.
func (g Grid) At(c model.Cell) int { return g[c.Row][c.Column] }

// Fit is how a stored solution fares against the rules.
type Fit struct {
	Digits Grid
	// Open lists the cells that hold no digit.
	Open []model.Cell
	// Repeat is two cells of one row, column or region that hold one digit, if there are any.
	Repeat []model.Cell
	// Tested indexes the clues that the digits settle, and Broken those of them that fail.
	Tested, Broken []int
	// Whole is set when every rule was tested.
	Whole bool
}

// Test holds a puzzle against its stored solution. It is nil if that has no digit in the grid.
func Test(p *model.Puzzle) *Fit {
	f := &Fit{Digits: p.StoredDigits()}
	if f.Digits == nil {
		return nil
	}
	f.Open = slices.DeleteFunc(p.Cells(), func(c model.Cell) bool { return f.Digits.At(c) != model.NoDigit })
	if len(f.Open) == p.Rows*p.Columns {
		return nil
	}
	f.Repeat, f.Whole = f.Digits.repeat(p), true
	settled := f.Settled(p)
	for i, c := range settled.Clues {
		if !c.Loose {
			f.Tested = append(f.Tested, i)
		}
		f.Whole = f.Whole && c.Loose == p.Clues[i].Loose
	}
	f.Whole = f.Whole && len(f.Open) == 0
	f.Broken = settled.Broken(model.Solution{Digits: f.Digits})
	return f
}

// Settled loosens each clue whose fate the digits leave open.
func (f *Fit) Settled(p *model.Puzzle) *model.Puzzle {
	clues := slices.Clone(p.Clues)
	for i, c := range clues {
		if c.Kind == model.Compass && c.Heading == model.AnyHeading || len(f.Open) > 0 && !c.Loose && !f.Digits.Settles(c) {
			clues[i].Loose = true
		}
	}
	return p.WithClues(clues)
}

// Fails reports whether the digits are known to be no solution.
func (f *Fit) Fails() bool { return len(f.Repeat)+len(f.Broken) > 0 }

// Differences lists the cells in which a solution has another digit.
func (g Grid) Differences(solution [][]int) []model.Cell {
	var cells []model.Cell
	for row, digits := range g {
		for column, digit := range digits {
			if digit != model.NoDigit && digit != solution[row][column] {
				cells = append(cells, model.Cell{Row: row, Column: column})
			}
		}
	}
	return cells
}

// Pin adds the digits to a puzzle as givens.
func (g Grid) Pin(p *model.Puzzle) *model.Puzzle {
	clues := slices.Clone(p.Clues)
	for _, cell := range p.Cells() {
		if digit := g.At(cell); digit != model.NoDigit {
			clues = append(clues, model.Clue{Kind: model.Given, Cells: []model.Cell{cell}, Value: digit})
		}
	}
	return p.WithClues(clues)
}

func (g Grid) repeat(p *model.Puzzle) []model.Cell {
	for _, house := range p.Houses() {
		var seen [model.MaxDigit + 1]*model.Cell
		for i, cell := range house {
			digit := g.At(cell)
			if digit == model.NoDigit {
				continue
			}
			if seen[digit] != nil {
				return []model.Cell{*seen[digit], cell}
			}
			seen[digit] = &house[i]
		}
	}
	return nil
}

// Local reports whether a clue looks only at its own cells, and at no other clue.
func Local(c model.Clue) bool {
	switch c.Kind {
	case model.Given, model.Candidates, model.Odd, model.Even:
		return true
	case model.Ternary, model.Coordinates:
		return false
	}
	return c.Kind.Shape() != model.ShapeCell && c.Kind.Shape() != model.ShapeGlobal
}

// Settles reports whether a clue is local and has a digit in each of its cells.
func (g Grid) Settles(c model.Clue) bool {
	open := func(cells []model.Cell) bool {
		return slices.ContainsFunc(cells, func(cell model.Cell) bool { return g.At(cell) == model.NoDigit })
	}
	return Local(c) && !open(c.Cells) && !open(c.Bulb) && !slices.ContainsFunc(c.Groups, open)
}

// Keeps reports whether the digits keep a clue that they settle.
func (g Grid) Keeps(p *model.Puzzle, c model.Clue) bool {
	return len(p.WithClues([]model.Clue{c}).Broken(model.Solution{Digits: g})) == 0
}

// Reads is the number that a clue would have to show for the digits to keep it.
func (g Grid) Reads(p *model.Puzzle, c model.Clue) (int, bool) {
	if !c.Kind.Numbered() || c.Blank || c.Kind.Shape() == model.ShapeLine || !g.Settles(c) {
		return 0, false
	}
	sum, product := 0, 1
	for _, cell := range c.AllCells() {
		sum, product = sum+g.At(cell), product*g.At(cell)
	}
	guesses := []int{sum, product}
	if c.Kind == model.DistinctCount {
		guesses = []int{g.variety(c.Cells)}
	} else if c.Kind.Shape() != model.ShapeCage {
		for value := range min(sum, model.MaxDigit*model.MaxDigit) {
			guesses = append(guesses, value)
		}
	}
	for _, c.Value = range guesses {
		if g.Keeps(p, c) {
			return c.Value, true
		}
	}
	return 0, false
}

// variety counts the different digits in some cells.
func (g Grid) variety(cells []model.Cell) int {
	digits := map[int]bool{}
	for _, cell := range cells {
		digits[g.At(cell)] = true
	}
	return len(digits)
}
