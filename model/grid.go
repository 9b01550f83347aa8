package model

import (
	"slices"
	"strconv"
)

// Limits on a puzzle, far above any that is published.
const (
	// MaxSide is the most rows or columns that a canvas can have.
	MaxSide = 100
	// MaxDigit is the highest digit that can be solved for.
	MaxDigit = 31
	// MaxItems is the most clues, and the most figures, that a puzzle can have.
	MaxItems = 50_000
)

// Grid is the playing area and the rules that come with it: every cell holds
// a digit from Low to High, and no digit repeats in a row, a column or a region.
type Grid struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
	Low     int `json:"low"`
	High    int `json:"high"`
	// Regions each list their cells in reading order. A cell may be in none.
	Regions [][]Cell `json:"regions,omitempty"`
	// FreeLines lifts the rule on rows and columns.
	FreeLines bool `json:"free_lines,omitzero"`
	// ZeroIsBlank is set by a script in which 0 stands for a cell that stays empty. It changes no solution.
	ZeroIsBlank bool `json:"-"`
}

// Symbol is what a solver writes for a digit, which is nothing for a blank cell.
func (g Grid) Symbol(digit int) string {
	if digit == 0 && g.ZeroIsBlank {
		return ""
	}
	return strconv.Itoa(digit)
}

// NewGrid is an ordinary sudoku grid with the digits 1 to size. Its boxes are
// as near to square as they can be and no taller than wide; for a prime size
// they are the rows.
func NewGrid(size int) Grid {
	height := 1
	for h := 2; h*h <= size; h++ {
		if size%h == 0 {
			height = h
		}
	}
	g := Grid{Rows: size, Columns: size, Low: 1, High: size, Regions: make([][]Cell, size)}
	for _, c := range g.Cells() {
		box := c.Row/height*height + c.Column/(size/height)
		g.Regions[box] = append(g.Regions[box], c)
	}
	return g
}

// Contains reports whether a cell is in the playing area.
func (g Grid) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < g.Rows && c.Column >= 0 && c.Column < g.Columns
}

// Cells lists the playing area in reading order.
func (g Grid) Cells() []Cell {
	cells := make([]Cell, 0, g.Rows*g.Columns)
	for row := range g.Rows {
		for column := range g.Columns {
			cells = append(cells, Cell{row, column})
		}
	}
	return cells
}

// Ray lists the cells met on leaving from along a heading, up to the far edge.
// It is empty if the first step does not land in the playing area.
func (g Grid) Ray(from Cell, h Heading) []Cell {
	rows, columns := h.Delta()
	length := 0
	for (rows != 0 || columns != 0) && g.Contains(Cell{from.Row + rows*(length+1), from.Column + columns*(length+1)}) {
		length++
	}
	cells := slices.Grow([]Cell(nil), length)
	for i := 1; i <= length; i++ {
		cells = append(cells, Cell{from.Row + rows*i, from.Column + columns*i})
	}
	return cells
}

// Facing is the heading from a cell just outside a row or column into it.
// It is empty for any other cell.
func (g Grid) Facing(outside Cell) Heading {
	for _, h := range sides {
		if !g.Contains(outside) && g.Contains(outside.Step(h, 1)) {
			return h
		}
	}
	return ""
}

// Houses lists the rows, the columns and the regions: the groups in which the
// grid itself forbids repeats.
func (g Grid) Houses() [][]Cell {
	var houses [][]Cell
	if !g.FreeLines {
		for row := range g.Rows {
			houses = append(houses, g.Ray(Cell{row, -1}, East))
		}
		for column := range g.Columns {
			houses = append(houses, g.Ray(Cell{-1, column}, South))
		}
	}
	return append(houses, g.Regions...)
}

// Region is the index of the first region that has the cell, or -1.
func (g Grid) Region(c Cell) int {
	for i, region := range g.Regions {
		for _, member := range region {
			if member == c {
				return i
			}
		}
	}
	return -1
}

// Band places a digit among the low (0), middle (1) or high (2) digits. When
// the digits do not split in three, the outer bands are of one size.
func (g Grid) Band(digit int) int {
	outer := (g.High - g.Low + 2) / 3
	switch {
	case digit < g.Low+outer:
		return 0
	case digit > g.High-outer:
		return 2
	}
	return 1
}
