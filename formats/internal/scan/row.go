package scan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/gridlint/gridlint/formats/internal/digits"
)

const (
	// longestSpelling is more than the largest grid takes on one line, however it is spaced.
	longestSpelling = 2048
	// longestStray is as much as a slip or a spreadsheet's error puts in a cell.
	longestStray = 16
)

// row is a line of a grid, with a symbol for each cell.
type row struct {
	number      int
	text, cells string
	// parted is set if a border or an empty line lies between it and the row above.
	parted bool
	// stray is the one cell that is neither a digit nor a blank, if there is one.
	stray string
	// separated is set for a spreadsheet's row, which ends with padding empty fields.
	separated bool
	padding   int
}

// isHeading reports whether a row counts up from 0 or from 1.
func (r row) isHeading() bool {
	from := strings.Index(digits.Symbols, r.cells)
	return from == 0 || from == 1
}

func rowOf(l line) (row, bool) {
	if len(l.text) < smallestRow-1 {
		return row{}, false
	}
	r, ok := cellsOf(l.text[quoteLength(strings.TrimRight(l.text, "\t")):])
	if tabbed := strings.TrimLeft(l.text, "> "); strings.Count(tabbed, "\t") >= smallestRow-1 {
		r, ok = cellsOf(tabbed)
	}
	if surplus := len(r.cells) - largestRow; surplus > 0 && surplus <= r.padding {
		r.cells, r.padding = r.cells[:largestRow], r.padding-surplus
	}
	r.number, r.text = l.number, l.text[quoteLength(l.text):]
	return r, ok && len(r.cells) >= smallestRow && len(r.cells) <= largestRow && !isRuler(l.text)
}

// cellsOf reads a line that holds nothing but cells and what parts them, and at most one stray.
func cellsOf(text string) (row, bool) {
	if len(text) > longestSpelling || isWordy(text) {
		return row{}, false
	}
	if digits.IsString(text) {
		return row{cells: dotted.Replace(text)}, true
	}
	byField, ok := fieldsOf(text)
	if ok && byField.stray == "" {
		return byField, true
	}
	characters := slices.DeleteFunc(strings.Split(text, ""), func(c string) bool { return strings.ContainsFunc(c, isWall) })
	byCharacter, spelt := rowOfCells(characters)
	if ok && (!spelt || byCharacter.stray != "" || byField.separated && len(byField.cells) >= usualRow) {
		return byField, true
	}
	return byCharacter, spelt
}

var dotted = strings.NewReplacer("0", ".", "_", ".", "*", ".")

// isWordy spares a line of prose a closer look: it has more letters than a stray.
func isWordy(text string) bool {
	letters := 0
	for i := 0; i < len(text) && letters <= longestStray; i++ {
		if 'a' <= text[i] && text[i] < 'x' {
			letters++
		}
	}
	return letters > longestStray
}

// fieldsOf reads a line with a field for each cell: a spreadsheet's or a
// table's, where an empty field is an empty cell, or a large grid's, where a
// field may hold two figures.
func fieldsOf(text string) (row, bool) {
	for _, separator := range []string{"\t", ";", ",", "|"} {
		if strings.Count(text, separator) < smallestRow-1 || strings.Contains(text, "]") {
			continue
		}
		fields := strings.Split(text, separator)
		if separator == "|" && strings.HasPrefix(strings.TrimSpace(text), "|") {
			fields = fields[1 : len(fields)-1]
		}
		padding := 0
		for i, field := range fields {
			if fields[i] = wholeNumber(strings.Trim(field, "\" \u00a0")); fields[i] == "" {
				padding++
			} else {
				padding = 0
			}
		}
		r, ok := rowOfCells(fields)
		r.separated, r.padding = true, padding
		return r, ok
	}
	fields := strings.FieldsFunc(text, isWall)
	for i, field := range fields {
		fields[i] = wholeNumber(field)
	}
	r, ok := rowOfCells(fields)
	return r, ok && len(r.cells) >= smallestRow
}

// inFloat matches a number as a program writes it that holds cells as floats: 5.0, or 5.00E+00.
var inFloat = regexp.MustCompile(`^\d+(\.0+|(\.\d+)?[eE]\+\d+)$`)

// wholeNumber spells such a number plainly.
func wholeNumber(field string) string {
	if len(field) > 2 && inFloat.MatchString(field) {
		if number, err := strconv.ParseFloat(field, 64); err == nil && number < 100 {
			return strconv.FormatFloat(number, 'f', -1, 64)
		}
	}
	return field
}

func rowOfCells(texts []string) (r row, ok bool) {
	cells := make([]byte, len(texts))
	for i, text := range texts {
		if cells[i], ok = symbolOf(text, digits.SymbolsFor(len(texts))); !ok {
			if r.stray != "" || len(text) > longestStray {
				return row{}, false
			}
			cells[i], r.stray = '.', text
		}
	}
	r.cells = string(cells)
	return r, true
}

// symbolOf is a cell as one character, with a dot for an empty one.
func symbolOf(cell, symbols string) (byte, bool) {
	if len(cell) > 1 {
		cell = width.Fold.String(cell)
	}
	switch cell {
	case "", ".", "0", "_", "*", "-", "x", "X", "?", "·", "•", "–", "□":
		return '.', true
	}
	if len(cell) == 1 {
		return cell[0], strings.Contains(symbols, cell)
	}
	digit, err := strconv.Atoi(cell)
	if err != nil || digit < 10 || digit >= len(symbols) {
		return 0, false
	}
	return symbols[digit], true
}

// isWall reports whether a character can stand between two cells.
func isWall(r rune) bool {
	return strings.ContainsRune(" \t\u00a0|!:,[]\"", r) || r >= '─' && r <= '╿'
}

// isBorder reports whether a line has no cells, only what is drawn between rows.
func isBorder(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !isWall(r) && !strings.ContainsRune("-=+~*.';>#", r) })
}

// isRuler tells a border from a row whose empty cells are dashes.
func isRuler(text string) bool {
	return strings.Contains(text, "----") && isBorder(text) || strings.Contains(text, "|---")
}
