package scan

import (
	"fmt"
	"strconv"
	"strings"
)

// Sizes of a grid that is typed row by row.
const (
	smallestRow = 4
	largestRow  = 16
	// longestSpelling is more than the largest grid takes on one line, however it is spaced.
	longestSpelling = 2048
	// mostBetweenRows is how many borders and empty lines may part two rows.
	mostBetweenRows = 3
)

// row is a line of a grid, with a symbol for each cell.
type row struct {
	number int
	cells  string
}

// digitGrid emits the grid that starts at a line, and reports whether one does.
func (s *scanner) digitGrid(first line) bool {
	cells, ok := rowOf(first.text)
	if !ok || isSmallPuzzle(cells) && isDigitString(strings.TrimSpace(first.text)) {
		return false
	}
	rows, read := s.rows(row{first.number, cells})
	size := commonWidth(rows)
	var grid strings.Builder
	for _, r := range rows {
		grid.WriteString(r.cells)
	}
	highest := highestDigit(grid.String())
	fault := misshapen(rows, size)
	// A column of numbers is no grid, and only the usual size is worth a complaint.
	if highest == 0 && size != 9 || highest > size || fault != nil && (size != 9 || len(rows) < 7 || highest == 0) {
		s.lines.unread(read...)
		return false
	}
	if fault != nil {
		s.emit(Found{Line: first.number, Err: fault})
	} else {
		s.emit(Found{Line: first.number, Input: grid.String()})
	}
	return true
}

// isSmallPuzzle tells a whole 4x4 from the first row of a 16x16.
func isSmallPuzzle(cells string) bool { return len(cells) == 16 && highestDigit(cells) <= 4 }

// rows reads until the rows make a square, or stop coming. It also returns the lines it took.
func (s *scanner) rows(first row) (rows []row, read []line) {
	rows = []row{first}
	for between := 0; between <= mostBetweenRows && len(rows) < largestRow && len(rows) != commonWidth(rows); {
		l, more := s.lines.next()
		if !more {
			break
		}
		cells, ok := rowOf(l.text)
		// A row of empty fields is a border, unless it is just as wide as the grid.
		if ok = ok && (strings.ContainsAny(l.text, symbols+blanks) || len(cells) == len(first.cells)); ok {
			rows, between = append(rows, row{l.number, cells}), 0
		} else if between++; l.err != nil || !isBorder(l.text) {
			s.lines.unread(l)
			break
		}
		read = append(read, l)
	}
	return rows, read
}

func commonWidth(rows []row) int {
	var count [largestRow + 1]int
	common := 0
	for _, r := range rows {
		if count[len(r.cells)]++; count[len(r.cells)] > count[common] {
			common = len(r.cells)
		}
	}
	return common
}

func misshapen(rows []row, size int) error {
	for i, r := range rows {
		if len(r.cells) != size {
			return fmt.Errorf("%w: row %d, on line %d, has %d cells, %d expected", ErrMisshapen, i+1, r.number, len(r.cells), size)
		}
	}
	if len(rows) != size {
		return fmt.Errorf("%w: it has %d rows, %d expected", ErrMisshapen, len(rows), size)
	}
	return nil
}

func rowOf(text string) (string, bool) {
	cells, ok := cellsOf(text[quoteLength(strings.TrimRight(text, "\t")):])
	if tabbed := strings.TrimLeft(text, "> "); strings.Count(tabbed, "\t") >= smallestRow-1 {
		cells, ok = cellsOf(tabbed)
	}
	return cells, ok && len(cells) >= smallestRow && len(cells) <= largestRow && !isRuler(text)
}

// cellsOf reads a line that holds nothing but cells and what parts them.
func cellsOf(text string) (string, bool) {
	if len(text) > longestSpelling {
		return "", false
	}
	if cells, ok := fieldsOf(text); ok {
		return cells, true
	}
	var cells []byte
	for _, r := range text {
		if symbol, ok := symbolOf(string(r)); ok {
			cells = append(cells, symbol)
		} else if !isWall(r) {
			return "", false
		}
	}
	return string(cells), true
}

// fieldsOf reads a line with a field for each cell: a spreadsheet's or a
// table's, where an empty field is an empty cell, or a large grid's, where a
// field may hold two figures.
func fieldsOf(text string) (string, bool) {
	fields := strings.FieldsFunc(text, isWall)
	spaced := true
	for _, separator := range []string{"\t", ";", ",", "|"} {
		if strings.Count(text, separator) >= smallestRow-1 && !strings.Contains(text, "]") {
			fields, spaced = strings.Split(text, separator), false
			if separator == "|" && strings.HasPrefix(strings.TrimSpace(text), "|") {
				fields = fields[1 : len(fields)-1]
			}
			break
		}
	}
	cells := make([]byte, len(fields))
	for i, field := range fields {
		symbol, ok := symbolOf(strings.Trim(field, "\" \u00a0"))
		if !ok {
			return "", false
		}
		cells[i] = symbol
	}
	return string(cells), !spaced || len(cells) >= smallestRow
}

// symbolOf is a cell as one character, with a dot for an empty one.
func symbolOf(cell string) (byte, bool) {
	switch cell {
	case "", ".", "0", "_", "*", "-", "x", "X", "?", "·":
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
