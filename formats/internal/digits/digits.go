// Package digits reads a plain sudoku that is written out cell by cell.
package digits

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/model"
)

// Name is the format's name in a puzzle's Source.
const Name = "digits"

const (
	blanks = ".0_*-xX?·"
	walls  = "|!+,;:[]"

	smallest = 4
	largest  = 25
	// fewest is how many cells make a text an attempt at a grid.
	fewest = 12
)

// ErrNotDigits is the error for a text that is something other than cells.
var ErrNotDigits = errors.New("the text is not a string of digits")

// Decode reads digits and blanks, with A for 10, and skips spaces and box borders.
func Decode(text string) (*model.Puzzle, error) {
	cells, highest := cellsOf(text)
	if len(cells) < fewest {
		return nil, ErrNotDigits
	}
	size := min(max(int(math.Round(math.Sqrt(float64(len(cells))))), smallest), largest)
	switch {
	case highest > max(size, 9):
		return nil, ErrNotDigits
	case len(cells) != size*size:
		size = max(size, highest)
		return nil, fmt.Errorf("%d digits, %d expected", len(cells), size*size)
	case highest > size:
		return nil, fmt.Errorf("%d digits, %d expected: there is a %d among them", len(cells), 9*9, highest)
	}
	p := &model.Puzzle{Grid: model.NewGrid(size), Source: model.Source{Format: Name, Document: text}}
	for i, at := range p.Cells() {
		if cells[i] > 0 {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: cells[i]})
		}
	}
	return p, nil
}

// cellsOf gives no cells if the text has any other character, or far too many.
func cellsOf(text string) (cells []int, highest int) {
	numerals := 0
	for line := range strings.Lines(text) {
		if isBorder(line) && strings.Contains(text, "\n") {
			continue
		}
		for _, r := range line {
			digit, err := strconv.ParseInt(string(r), 36, 8)
			switch {
			case len(cells) > 2*largest*largest:
				return nil, 0
			case strings.ContainsRune(blanks, r):
				cells, numerals = append(cells, 0), numerals+1
			case err == nil:
				cells, highest = append(cells, int(digit)), max(highest, int(digit))
				if digit <= 9 {
					numerals++
				}
			case !isWall(r):
				return nil, 0
			}
		}
	}
	// Words are letters too.
	if 3*numerals < len(cells) {
		return nil, 0
	}
	return cells, highest
}

func isWall(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(walls, r) || r >= '─' && r <= '╿'
}

// isBorder reports whether a line is a rule between rows. A row of dashes
// alone is taken for one.
func isBorder(line string) bool {
	return (strings.Contains(line, "---") || strings.Contains(line, "===")) &&
		!strings.ContainsFunc(line, func(r rune) bool { return !isWall(r) && !strings.ContainsRune("-=*.'", r) })
}
