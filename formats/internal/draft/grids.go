package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// houses offers the statement of the grid that suits the stored solution.
func (w *writer) houses() {
	digits := w.StoredDigits()
	all := slices.Concat(digits...)
	if len(all) == 0 || slices.Max(all) < 1 {
		w.note("State the digits, and where they may not repeat. For several grids, write such as sudokus([R1C1, R7C7], 9).")
		w.code(fmt.Sprintf("sudoku(digits=range(%d, %d), rows=True, columns=True, boxes=True)", w.Low, w.High+1))
		return
	}
	high := slices.Max(all)
	switch corners := w.latinSquares(digits, high); {
	case len(corners) > 1:
		w.note("The stored solution has %d grids of size %d. Keep those that the rules speak of:", len(corners), high)
		w.code(fmt.Sprintf("grids = sudokus([%s], %d)", strings.Join(corners, ", "), high))
	case slices.Contains(all, model.NoDigit):
		w.note("The stored solution leaves cells empty. Let them hold 0, and require each ban on repeats of the other digits:")
		w.code(fmt.Sprintf("sudoku(digits=range(%d), rows=False, columns=False, boxes=False, blank=True)", high+1))
	default:
		w.note("State the digits, and where they may not repeat:")
		w.code(fmt.Sprintf("sudoku(digits=range(%d, %d), rows=True, columns=True, boxes=True)", slices.Min(all), high+1))
	}
}

// latinSquares names the top left corner of each square in whose rows and columns the digits from 1 to its size occur once.
func (w *writer) latinSquares(digits [][]int, size int) (corners []string) {
	latin := func(corner model.Cell) bool {
		for i := range size {
			var row, column uint64
			for j := range size {
				row |= 1 << max(digits[corner.Row+i][corner.Column+j], 0)
				column |= 1 << max(digits[corner.Row+j][corner.Column+i], 0)
			}
			if full := uint64(1)<<(size+1) - 2; row != full || column != full {
				return false
			}
		}
		return true
	}
	for _, c := range w.Cells() {
		if len(corners) < mostParts && c.Row+size <= w.Rows && c.Column+size <= w.Columns && latin(c) {
			corners = append(corners, c.String())
		}
	}
	return corners
}
