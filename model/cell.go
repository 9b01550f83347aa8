package model

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// Cell is a position counted from 0 at the top left of the playing area.
// Outside clues sit on cells beyond it, such as row -1.
type Cell struct {
	Row, Column int
}

// String names the cell as setters do, counting from 1: R1C1.
func (c Cell) String() string {
	return "R" + strconv.Itoa(c.Row+1) + "C" + strconv.Itoa(c.Column+1)
}

// ParseCell reads a name such as R1C1 or r10c12.
func ParseCell(name string) (Cell, error) {
	rest, named := strings.CutPrefix(strings.ToUpper(strings.TrimSpace(name)), "R")
	rowText, columnText, _ := strings.Cut(rest, "C")
	row, rowErr := strconv.ParseInt(rowText, 10, 16)
	column, columnErr := strconv.ParseInt(columnText, 10, 16)
	if !named || rowErr != nil || columnErr != nil {
		return Cell{}, fmt.Errorf("%.20q is not a cell name such as R1C1", name)
	}
	return Cell{int(row) - 1, int(column) - 1}, nil
}

// MarshalText writes the cell's name.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's name.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// Compare orders cells as they are read: by row, then by column.
func (c Cell) Compare(other Cell) int {
	return cmp.Or(cmp.Compare(c.Row, other.Row), cmp.Compare(c.Column, other.Column))
}

// Step is the cell at a distance along a heading.
func (c Cell) Step(h Heading, distance int) Cell {
	rows, columns := h.Delta()
	return Cell{c.Row + rows*distance, c.Column + columns*distance}
}

// Borders reports whether the two cells share an edge.
func (c Cell) Borders(other Cell) bool {
	return gap(c.Row, other.Row)+gap(c.Column, other.Column) == 1
}

// Center is the middle of the cell in a drawing.
func (c Cell) Center() Point {
	return Point{X: float64(c.Column) + 0.5, Y: float64(c.Row) + 0.5}
}

func gap(a, b int) int { return max(a-b, b-a) }
