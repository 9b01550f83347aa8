package terminal

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlint/gridlint/model"
)

// Entry is what a cell of a board shows.
type Entry struct {
	Text string
	Ink  Ink
}

// Board draws a grid with a border around each region, a string for each line.
func (s Style) Board(g model.Grid, entry func(model.Cell) Entry) []string {
	b := board{Grid: g, style: s, entry: entry, regions: map[model.Cell]int{}}
	for i, region := range g.Regions {
		for _, c := range region {
			b.regions[c] = i + 1
		}
	}
	b.widths, b.walled = make([]int, g.Columns), make([]bool, g.Columns+1)
	ruled := make([]bool, g.Rows+1)
	for _, c := range g.Cells() {
		b.widths[c.Column] = max(b.widths[c.Column], utf8.RuneCountInString(entry(c).Text))
		b.walled[c.Column] = b.walled[c.Column] || b.wall(c, model.West)
		ruled[c.Row] = ruled[c.Row] || b.wall(c, model.North)
	}
	b.walled[g.Columns], ruled[g.Rows] = true, true
	var lines []string
	for row := range g.Rows + 1 {
		if ruled[row] {
			lines = append(lines, s.Paint(Faint, b.rule(row)))
		}
		if row < g.Rows {
			lines = append(lines, b.row(row))
		}
	}
	return lines
}

type board struct {
	model.Grid
	style   Style
	entry   func(model.Cell) Entry
	regions map[model.Cell]int
	widths  []int
	// walled marks the columns with a border somewhere on their left. Only
	// those are given room for one, so ordinary boxes stay compact.
	walled []bool
}

// wall reports whether a border runs along a side of a cell.
func (b board) wall(c model.Cell, side model.Heading) bool {
	next := c.Step(side, 1)
	return b.Contains(c) != b.Contains(next) || b.Contains(c) && b.regions[c] != b.regions[next]
}

func (b board) row(row int) string {
	var line strings.Builder
	for column, walled := range b.walled {
		c := model.Cell{Row: row, Column: column}
		if b.wall(c, model.West) {
			line.WriteString(b.style.Paint(Faint, "│") + " ")
		} else if walled {
			line.WriteString("  ")
		}
		if column < b.Columns {
			e := b.entry(c)
			line.WriteString(strings.Repeat(" ", b.widths[column]-utf8.RuneCountInString(e.Text)) + b.style.Paint(e.Ink, e.Text) + " ")
		}
	}
	return strings.TrimRight(line.String(), " ")
}

// junctions is indexed by the arms that meet: up 1, down 2, left 4, right 8.
var junctions = []rune(" ╵╷│╴┘┐┤╶└┌├─┴┬┼")

// rule is the line above a row.
func (b board) rule(row int) string {
	var line []rune
	for column, walled := range b.walled {
		c := model.Cell{Row: row, Column: column}
		above, left := c.Step(model.North, 1), c.Step(model.West, 1)
		arms := 0
		for bit, has := range []bool{b.wall(above, model.West), b.wall(c, model.West), b.wall(left, model.North), b.wall(c, model.North)} {
			if has {
				arms |= 1 << bit
			}
		}
		stroke := []rune{' '}
		if b.wall(c, model.North) {
			stroke[0] = '─'
		}
		if walled {
			line = append(line, junctions[arms], stroke[0])
		}
		if column < b.Columns {
			line = append(line, slices.Repeat(stroke, b.widths[column]+1)...)
		}
	}
	return strings.TrimRight(string(line), " ")
}
