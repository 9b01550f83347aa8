package scan

import (
	"slices"
	"strings"
)

// candidateRow lists the candidates of nine cells, if a line holds just those, each in rising order.
func candidateRow(text string) []string {
	if len(text) < 2*usualRow-1 || len(text) > longestSpelling || strings.ContainsFunc(text, func(r rune) bool { return (r < '1' || r > '9') && r != '*' && r != '>' && !isWall(r) }) {
		return nil
	}
	cells := strings.FieldsFunc(text[quoteLength(text):], func(r rune) bool { return isWall(r) || r == '*' })
	isRising := func(cell string) bool {
		return slices.IsSorted([]byte(cell)) && len(slices.Compact([]byte(cell))) == len(cell)
	}
	if len(cells) != usualRow || slices.ContainsFunc(cells, func(cell string) bool { return !isRising(cell) || strings.Contains(cell, ">") }) {
		return nil
	}
	return cells
}

// candidateGrid emits the pencil-mark grid that starts at a line, with nine
// places for each cell, and reports whether one does.
func (s *scanner) candidateGrid(first line) bool {
	cells := candidateRow(first.text)
	var read []line
	for between := 0; cells != nil && len(cells) < usualRow*usualRow && between <= mostBetweenRows; {
		l, more := s.lines.next()
		if !more {
			break
		}
		read = append(read, l)
		if next := candidateRow(l.text); next != nil {
			cells, between = append(cells, next...), 0
		} else if between++; l.err != nil || !isBorder(l.text) {
			break
		}
	}
	if len(cells) != usualRow*usualRow || len(strings.Join(cells, "")) == len(cells) {
		s.lines.unread(read...)
		return false
	}
	places := []byte(strings.Repeat(".", len(cells)*usualRow))
	for i, cell := range cells {
		for _, digit := range []byte(cell) {
			places[i*usualRow+int(digit-'1')] = digit
		}
	}
	s.emitDigits(first.number, string(places))
	return true
}
