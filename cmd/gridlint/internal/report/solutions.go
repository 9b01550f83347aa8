package report

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
)

// gridOf has a puzzle's regions as they are drawn, and its digits as its scripts state them.
func gridOf(puzzle *model.Puzzle) model.Grid {
	g := puzzle.InPlay().Grid
	g.Regions = puzzle.Regions
	return g
}

// symbol writes a digit, or a dot for a blank cell.
func symbol(g model.Grid, digit int) string { return cmp.Or(g.Symbol(digit), ".") }

// Solution writes a filled grid, with the givens in bold, and what it makes of
// compass cells and ternary cages.
func (p *Page) Solution(puzzle *model.Puzzle, s model.Solution) {
	given := map[model.Cell]bool{}
	for _, c := range puzzle.Clues {
		if c.Kind == model.Given && len(c.Cells) == 1 {
			given[c.Cells[0]] = true
		}
	}
	g := gridOf(puzzle)
	defer p.layers(g, s)
	p.boards(p.Style.Board(g, func(c model.Cell) terminal.Entry {
		e := terminal.Entry{Text: symbol(g, s.Digits[c.Row][c.Column])}
		if given[c] {
			e.Ink = terminal.Bold
		}
		return e
	}))
	var headings, targets []string
	for _, c := range slices.SortedFunc(maps.Keys(s.Headings), model.Cell.Compare) {
		headings = append(headings, fmt.Sprint(c, " ", s.Headings[c]))
	}
	for _, c := range puzzle.Clues {
		if c.Kind == model.Ternary && !c.Loose {
			left := slices.MinFunc(c.Cells, model.Cell.Compare)
			target, digit := model.TernaryTarget(s.Digits[left.Row][left.Column], s.Digits[left.Row][left.Column+1])
			targets = append(targets, fmt.Sprintf("%s puts %d in %s", left, digit, target))
		}
	}
	p.list("Headings found:", headings)
	p.copies(puzzle.CopiedMarkings(s))
	p.list("Ternary cages:", targets)
}

// copies lists the copied markings, kind by kind.
func (p *Page) copies(copied []model.Clue) {
	slices.SortFunc(copied, func(a, b model.Clue) int { return slices.CompareFunc(a.Cells, b.Cells, model.Cell.Compare) })
	places := map[model.Kind][]string{}
	for _, c := range copied {
		place := c.Cells[0].String()
		switch {
		case c.Kind == model.Inequality:
			place += ">" + c.Cells[1].String()
		case c.Kind == model.XV:
			place += fmt.Sprintf("+%s=%d", c.Cells[1], c.Value)
		case len(c.Cells) == 2:
			place += "-" + c.Cells[1].String()
		}
		places[c.Kind] = append(places[c.Kind], place)
	}
	for _, kind := range model.Markings() {
		noun := kind.Noun()
		p.list(strings.ToUpper(noun[:1])+noun[1:]+"s copied:", places[kind])
	}
}

func (p *Page) list(label string, items []string) {
	if len(items) > 0 {
		p.Item(2, terminal.Bold, label, strings.Join(items, ", "))
	}
}

// Difference writes two solutions side by side, marking where they differ.
func (p *Page) Difference(puzzle *model.Puzzle, first, second [][]int) {
	g := gridOf(puzzle)
	board := func(digits [][]int) []string {
		return p.Style.Board(g, func(c model.Cell) terminal.Entry {
			digit := symbol(g, digits[c.Row][c.Column])
			if first[c.Row][c.Column] != second[c.Row][c.Column] {
				return terminal.Entry{Text: "*" + digit, Ink: terminal.Yellow}
			}
			return terminal.Entry{Text: " " + digit}
		})
	}
	p.Gap()
	p.Line(2, "Two solutions, with * where they differ:")
	p.beside(board(first), board(second))
}

// Candidates writes the digits that each cell can take.
func (p *Page) Candidates(puzzle *model.Puzzle, digits [][][]int) {
	g, separator := gridOf(puzzle), ""
	if g.High > 9 {
		separator = ","
	}
	p.boards(p.Style.Board(g, func(c model.Cell) terminal.Entry {
		var texts []string
		for _, digit := range digits[c.Row][c.Column] {
			texts = append(texts, symbol(g, digit))
		}
		e := terminal.Entry{Text: strings.Join(texts, separator)}
		if len(texts) > 1 {
			e.Ink = terminal.Blue
		}
		return e
	}))
}

// Count writes how many solutions there are, if they were counted.
func (p *Page) Count(c *Counted) {
	if c == nil || c.Count == 0 && !c.Exact {
		return
	}
	bound := "At least "
	if c.Exact {
		bound = "Exactly "
	}
	p.Gap()
	p.Item(2, terminal.Bold, bound+Plural(c.Count, "solution")+".", "")
}

// Code writes the solution code and the cells that it was read from.
func (p *Page) Code(code string, cells []model.Cell) {
	if code != "" {
		p.Gap()
		p.Item(2, terminal.Bold, "Solution code:", code)
		p.Item(4, terminal.Faint, "read from:", runsOf(cells))
	}
}

// runsOf names cells in order, shortening each straight run to its ends.
func runsOf(cells []model.Cell) string {
	var runs []string
	for len(cells) > 0 {
		length := 1
		for _, h := range model.Headings() {
			n := 1
			for n < len(cells) && cells[n] == cells[0].Step(h, n) {
				n++
			}
			length = max(length, n)
		}
		run := cells[0].String()
		if length > 1 {
			run += " to " + cells[length-1].String()
		}
		runs, cells = append(runs, run), cells[length:]
	}
	return strings.Join(runs, ", ")
}

func (p *Page) boards(lines []string) {
	p.Gap()
	p.indented(lines)
}

func (p *Page) indented(lines []string) {
	for _, line := range lines {
		p.text.WriteString("  " + line + "\n")
	}
}

var paint = regexp.MustCompile("\x1b[^m]*m")

// beside stacks the boards where the screen is too narrow for both.
func (p *Page) beside(left, right []string) {
	width := utf8.RuneCountInString(paint.ReplaceAllString(left[0], ""))
	if p.Style.Width > 0 && 2*(width+2) > p.Style.Width {
		p.indented(slices.Concat(left, right))
		return
	}
	for i := range left {
		left[i] += "  " + right[i]
	}
	p.indented(left)
}
