package model

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// NoDigit stands for a cell that a stored solution leaves open.
const NoDigit = -1

// StoredDigits is the stored solution over the playing area, row by row, with
// NoDigit where its symbol is no digit of the grid. It is nil if nothing is
// stored, or if the length fits neither the canvas nor the playing area.
func (p *Puzzle) StoredDigits() [][]int {
	m := p.Margin
	if len(p.Stored) == p.Rows*p.Columns {
		m = Margin{}
	}
	width := m.Left + p.Columns + m.Right
	if len(p.Stored) == 0 || len(p.Stored) != width*(m.Top+p.Rows+m.Bottom) {
		return nil
	}
	digits := make([][]int, p.Rows)
	for row := range digits {
		digits[row] = make([]int, p.Columns)
		for column := range digits[row] {
			digits[row][column] = p.digitOf(p.Stored[(row+m.Top)*width+column+m.Left])
		}
	}
	return digits
}

// digitOf reads a number, or a letter with A for 10.
func (g Grid) digitOf(symbol string) int {
	if g.ZeroIsBlank && strings.Trim(symbol, ". ") == "" {
		return 0
	}
	base := 10
	if len(symbol) == 1 {
		base = 36
	}
	digit, err := strconv.ParseInt(symbol, base, 16)
	if err != nil || int(digit) < g.Low || int(digit) > g.High {
		return NoDigit
	}
	return int(digit)
}

// Store makes a grid of digits the stored solution.
func (p *Puzzle) Store(digits [][]int) {
	p.Stored, p.StoredAfresh = nil, true
	g := p.InPlay().Grid
	for _, digit := range slices.Concat(digits...) {
		p.Stored = append(p.Stored, cmp.Or(g.Symbol(digit), "."))
	}
	p.Notices = slices.DeleteFunc(slices.Clone(p.Notices), func(n Notice) bool { return n.Code == SolutionMisspelt })
}
