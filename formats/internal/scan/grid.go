package scan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/digits"
)

// Sizes of a grid that is typed row by row.
const (
	smallestRow = 4
	largestRow  = len(digits.Symbols) - 1
	usualRow    = 9
	largeRow    = 16
	// mostBetweenRows is how many borders and empty lines may part two rows.
	mostBetweenRows = 3
	// mostFaultyRows is how many rows may be missing or mistyped in what is still taken for a grid.
	mostFaultyRows = 2
)

// digitGrid emits the grid that starts at a line, and reports whether one does.
func (s *scanner) digitGrid(first line) bool {
	top, ok := rowOf(first)
	if !ok || top.stray != "" && (!top.separated || digits.Highest(top.cells) == 0) || isSmallPuzzle(top.cells) && digits.IsString(strings.TrimSpace(first.text)) {
		return false
	}
	rows, read := s.rows(top)
	if len(rows) == commonWidth(rows) && (s.lines.ready() || top.stray != "" || top.separated && top.isHeading()) {
		surplus, more := s.surplus(len(rows))
		rows, read = append(rows, surplus...), append(read, more...)
	}
	rows = withoutPadding(withoutHeadings(rows))
	size, grid := commonWidth(rows), joined(rows)
	highest, fault := digits.Highest(grid), misshapen(rows, size)
	sound := len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.stray != "" }))
	// A column of numbers is no grid, and one of an unusual size is worth a complaint only if all of it is there.
	nearly := highest > 0 && ((size == usualRow || size >= largeRow) && sound >= size-mostFaultyRows || sound > size)
	titled := top.stray != "" && len(rows) != size
	if highest == 0 && size != usualRow || highest > size || fault != nil && !nearly || titled {
		s.lines.unread(read...)
		return false
	}
	if fault != nil {
		s.emit(Found{Line: first.number, Err: fault})
	} else {
		s.emitDigits(first.number, strings.TrimSpace(grid+" "+borders(rows, size)))
	}
	return true
}

// isSmallPuzzle tells a whole 4x4 or 5x5 from the first row of a 16x16 or 25x25.
func isSmallPuzzle(cells string) bool {
	highest := digits.Highest(cells)
	return len(cells) == 16 && highest <= 4 || len(cells) == 25 && highest <= 5
}

// rows reads until the rows make a square, or stop coming. It also returns the lines it took.
func (s *scanner) rows(first row) (rows []row, read []line) {
	rows = []row{first}
	for between := 0; between <= mostBetweenRows && len(rows) < largestRow && !complete(rows); {
		l, more := s.lines.next()
		if !more {
			break
		}
		r, ok := rowOf(l)
		// A row of empty fields is a border, unless it is just as wide as the grid.
		if asWide := len(r.cells) == len(first.cells); ok && (asWide || r.stray == "" && strings.ContainsAny(l.text, digits.Symbols+blanks)) {
			r.parted = between > 0
			rows, between = append(rows, r), 0
		} else if between++; l.err != nil || !isBorder(l.text) {
			s.lines.unread(l)
			break
		}
		read = append(read, l)
	}
	return rows, read
}

// complete reports whether rows make a square, or the usual one with empty columns after it.
func complete(rows []row) bool {
	if len(rows) == usualRow || len(rows) == largeRow {
		rows = withoutPadding(rows)
	}
	return len(rows) == commonWidth(rows)
}

// surplus takes the rows that come straight after a square, unless they make
// another. Left alone, a heading or a row typed twice would shift the grid unnoticed.
func (s *scanner) surplus(size int) (rows []row, read []line) {
	for len(rows) < size && len(read) < 2*size {
		l, more := s.lines.next()
		if !more {
			return rows, read
		}
		if r, ok := rowOf(l); ok && r.stray == "" && len(r.cells) == size && (len(rows) > 0 || digits.Highest(r.cells) > 0) {
			rows = append(rows, r)
		} else if len(rows) == 0 || l.blank() || !isBorder(l.text) {
			s.lines.unread(l)
			return rows, read
		}
		read = append(read, l)
	}
	s.lines.unread(read...)
	return nil, nil
}

// withoutHeadings drops the empty rows above a table, and the numbers that it
// puts over its columns and before its rows.
func withoutHeadings(rows []row) []row {
	for len(rows) > len(rows[0].cells) && rows[0].padding == len(rows[0].cells) {
		rows = rows[1:]
	}
	top := rows[0]
	if len(rows) == len(top.cells)+1 && top.isHeading() {
		return rows[1:]
	}
	var side []byte
	for _, r := range rows {
		side = append(side, r.cells[0])
	}
	if len(rows) <= smallestRow || string(side) != top.cells || side[0] != '.' || !(row{cells: top.cells[1:]}).isHeading() || !top.separated {
		return rows
	}
	for i := range rows {
		rows[i].cells = rows[i].cells[1:]
	}
	return rows[1:]
}

// withoutPadding drops the empty columns that a spreadsheet saves after a grid.
func withoutPadding(rows []row) []row {
	size := len(rows)
	if highest := digits.Highest(joined(rows)); highest == 0 || highest > size || !slices.Contains([]int{4, 6, usualRow, largeRow}, size) ||
		slices.ContainsFunc(rows, func(r row) bool { return len(r.cells)-r.padding > size || len(r.cells) < size }) {
		return rows
	}
	cut := slices.Clone(rows)
	for i := range cut {
		cut[i].cells = cut[i].cells[:size]
	}
	return cut
}

func joined(rows []row) string {
	var cells strings.Builder
	for _, r := range rows {
		cells.WriteString(r.cells)
	}
	return cells.String()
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
		if r.stray != "" {
			return fmt.Errorf("%w: row %d, on line %d, has %q, which is neither a digit nor a blank", ErrMisshapen, i+1, r.number, r.stray)
		}
		if len(r.cells) != size {
			return fmt.Errorf("%w: row %d, on line %d, has %d cells, %d expected", ErrMisshapen, i+1, r.number, len(r.cells), size)
		}
	}
	if len(rows) != size {
		return fmt.Errorf("%w: it has %d rows, %d expected", ErrMisshapen, len(rows), size)
	}
	return nil
}
