// Package digits reads a plain sudoku that is written out cell by cell, and
// whatever stands beside it on its line.
package digits

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/model"
)

// Name is the format's name in a puzzle's Source.
const Name = "digits"

// Symbols has the character for each digit, after a dot for an empty cell.
const Symbols = ".123456789ABCDEFGHIJKLMNOP"

const (
	blanks = ".0_*-xX?·"
	walls  = "|!+,;:[]"

	smallest = 4
	largest  = len(Symbols) - 1
	// fewest is how many cells make a text an attempt at a grid.
	fewest = 12
)

// ErrNotDigits is the error for a text that is something other than cells.
var ErrNotDigits = errors.New("the text is not a string of digits")

// Decode reads one puzzle: digits and blanks, with A for 10 and with any spaces
// and box borders, or else a line that has such a string among its fields.
func Decode(text string) (*model.Puzzle, error) {
	p, err := decodeCells(text)
	if err != nil {
		if entries := entriesOf(text); len(entries) == 1 {
			p, err = entries[0].decode()
		}
	}
	if err != nil {
		return nil, err
	}
	p.Source = model.Source{Format: Name, Document: text}
	return p, nil
}

func decodeCells(text string) (*model.Puzzle, error) {
	cells, highest := cellsOf(text)
	if len(cells) < fewest || strings.HasPrefix(text, ":") {
		return nil, ErrNotDigits
	}
	if len(cells) == candidatesLength {
		return decodeCandidates(cells)
	}
	size := min(max(side(len(cells)), smallest), largest)
	switch {
	case highest > max(size, 9):
		return nil, ErrNotDigits
	case len(cells) != size*size:
		size = max(size, highest)
		return nil, fmt.Errorf("%d digits, %d expected", len(cells), size*size)
	case highest > size:
		return nil, fmt.Errorf("%d digits, %d expected: there is a %d among them", len(cells), 9*9, highest)
	}
	p := &model.Puzzle{Grid: model.NewGrid(size)}
	for i, at := range p.Cells() {
		if cells[i] > 0 {
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: cells[i]})
		}
	}
	return p, nil
}

// side is the side of the square that is nearest to having so many cells.
func side(cells int) int { return int(math.Round(math.Sqrt(float64(cells)))) }

// candidatesLength is nine places for each cell of a 9x9, each with its own digit or a blank.
const candidatesLength = 9 * 9 * 9

// decodeCandidates takes a lone candidate for a given, and any others for all that their cell may hold.
func decodeCandidates(places []int) (*model.Puzzle, error) {
	p := &model.Puzzle{Grid: model.NewGrid(9)}
	for i, at := range p.Cells() {
		digits := slices.DeleteFunc(places[9*i:9*i+9], func(digit int) bool { return digit == 0 })
		switch c := (model.Clue{Kind: model.Candidates, Cells: []model.Cell{at}, Digits: digits}); {
		case len(digits) == 0:
			return nil, fmt.Errorf("%v has no candidates", at)
		case !slices.IsSorted(digits) || digits[len(digits)-1] > 9 || len(slices.Compact(slices.Clone(digits))) < len(digits):
			return nil, fmt.Errorf("%d digits, which are neither one grid nor nine places for the candidates of each cell", len(places))
		case len(digits) == 1:
			p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: c.Cells, Value: digits[0]})
		case len(digits) < 9:
			p.Clues = append(p.Clues, c)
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
