package code

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const longestDescription = 500

// part is a run of cells that a description names.
type part struct {
	// what is the meaning of its noun or shape, or "cell".
	what  string
	cells []model.Cell
	// directed is set once a direction has been given for it.
	directed bool
}

type parser struct {
	model.Grid
	tokens []token
	parts  []part
	// latest indexes the first part of the phrase that was read last.
	latest int
	length int
	// border is written where the code passes from one region to the next.
	border  string
	example string
}

// Parse reads a description such as "row 2, then column 7". Every word must be accounted for.
func Parse(text string, g model.Grid) (Code, error) {
	if len(text) > longestDescription {
		return Code{}, fmt.Errorf("it is longer than %d characters", longestDescription)
	}
	if labelled := Find(text); labelled != "" {
		text = labelled
	}
	tokens, err := scan(text)
	p := parser{Grid: g, tokens: tokens}
	for err == nil && len(p.tokens) > 0 {
		err = p.phrase()
	}
	if err != nil {
		return Code{}, err
	}
	return p.code()
}

// code joins the parts, and holds them against the length and the example.
func (p *parser) code() (Code, error) {
	c := Code{separators: map[int]string{}}
	for _, part := range p.parts {
		if part.cells == nil {
			return Code{}, errors.New("it does not say which diagonal")
		}
		c.Cells = append(c.Cells, part.cells...)
	}
	for i := 1; i < len(c.Cells) && p.border != ""; i++ {
		before, region := p.Region(c.Cells[i-1]), p.Region(c.Cells[i])
		if min(before, region) < 0 || len(p.parts) > 1 {
			return Code{}, errors.New("it is not clear where the borders fall")
		}
		if region != before {
			c.separators[i] = p.border
		}
	}
	shape := c.write(func(model.Cell) string { return "0" })
	switch {
	case c.Cells == nil:
		return Code{}, errors.New("it names no row, column or cell")
	case p.length != 0 && p.length != len(c.Cells):
		return Code{}, fmt.Errorf("it asks for %d digits, and names %s", p.length, words.Count(len(c.Cells), "cell"))
	case p.example != "" && !sameShape(p.example, shape, p.border):
		return Code{}, fmt.Errorf("its example %s is not written as the cells that it names would be", p.example)
	}
	return c, nil
}

// sameShape compares two codes but for their digits, and for where the borders fall.
func sameShape(example, code, border string) bool {
	example, code = strings.ReplaceAll(example, border, ""), strings.ReplaceAll(code, border, "")
	return len(example) == len(code) && strings.Trim(example, "0123456789") == ""
}

// take removes the next token if it is of one of the classes.
func (p *parser) take(classes ...class) (token, bool) {
	if !p.at(0, classes...) {
		return token{}, false
	}
	t := p.tokens[0]
	p.tokens = p.tokens[1:]
	return t, true
}

func (p *parser) at(offset int, classes ...class) bool {
	return offset < len(p.tokens) && slices.Contains(classes, p.tokens[offset].class)
}

// phrase reads the next few tokens that belong together.
func (p *parser) phrase() error {
	if p.at(0, ordinal, place) {
		indexes := p.list(ordinal, place)
		if t, ok := p.take(noun); ok {
			return p.addLines(t.meaning, indexes)
		}
		return notUnderstood(indexes[0].text)
	}
	t := p.tokens[0]
	p.tokens = p.tokens[1:]
	switch {
	case t.class == noun && p.at(0, number):
		return p.addLines(t.meaning, p.list(number))
	case t.class == shape:
		return p.addShape(t.meaning)
	case t.class == cellName:
		return p.addCells(t)
	case t.class == direction:
		return p.direct(t, p.latest)
	case t.class == everyPart && p.at(0, direction):
		t, _ = p.take(direction)
		return p.direct(t, 0)
	case t.class == length && p.length == 0 && t.a > 0:
		p.length = t.a
	case t.class == size && (t.a != p.Rows || t.b != p.Columns):
		return fmt.Errorf("it speaks of a %s grid, and this one is %dx%d", t.text, p.Rows, p.Columns)
	case t.class == border:
		p.border = t.meaning
	case t.class == example:
		p.example = t.meaning
	case t.class == span && p.at(0, length): // a dash before a remark
	case t.class != joiner && t.class != size:
		return notUnderstood(t.text)
	}
	return nil
}

// list reads indexes such as "2, 4 and 6" or "1-3".
func (p *parser) list(classes ...class) []token {
	first, _ := p.take(classes...)
	indexes := []token{first}
	for {
		skip := 0
		for p.at(skip, joiner) {
			skip++
		}
		switch from := indexes[len(indexes)-1]; {
		case p.at(0, span) && p.at(1, number, ordinal) && from.class != place && p.tokens[1].a > from.a:
			for n := from.a + 1; n <= min(p.tokens[1].a, model.MaxSide+1); n++ {
				indexes = append(indexes, token{class: number, a: n})
			}
			p.tokens = p.tokens[2:]
		case skip > 0 && p.at(skip, classes...):
			indexes, p.tokens = append(indexes, p.tokens[skip]), p.tokens[skip+1:]
		default:
			return indexes
		}
	}
}

func (p *parser) add(parts ...part) {
	p.latest = len(p.parts)
	p.parts = append(p.parts, parts...)
}

// lines lists the rows, the columns or the boxes in order.
func (p *parser) lines(what string) [][]model.Cell {
	houses := model.Grid{Rows: p.Rows, Columns: p.Columns}.Houses()
	switch what {
	case "row":
		return houses[:p.Rows]
	case "column":
		return houses[p.Rows:]
	}
	// Only ordinary boxes have numbers that everyone agrees on.
	boxes := model.NewGrid(p.Rows).Regions
	for _, box := range boxes {
		if !slices.ContainsFunc(p.Regions, func(region []model.Cell) bool { return slices.Equal(region, box) }) {
			return nil
		}
	}
	return boxes
}

func (p *parser) addLines(what string, indexes []token) error {
	lines := p.lines(what)
	if lines == nil {
		return errors.New("the regions are not ordinary boxes, so their numbers are not known")
	}
	var parts []part
	for _, index := range indexes {
		n := index.a
		switch index.meaning + " " + what {
		case "top row", "left column":
			n = 1
		case "bottom row", "right column", "last " + what:
			n = len(lines)
		case "middle " + what:
			n = len(lines) % 2 * (len(lines) + 1) / 2
		}
		if n < 1 && index.class == place {
			return fmt.Errorf("there is no one %s %s", index.meaning, what)
		}
		if n < 1 || n > len(lines) {
			return fmt.Errorf("there is no %s %d", what, n)
		}
		parts = append(parts, part{what: what, cells: slices.Clone(lines[n-1])})
	}
	p.add(parts...)
	return nil
}

func (p *parser) addShape(what string) error {
	bottom, right := p.Rows-1, p.Columns-1
	switch what {
	case "grid":
		p.add(part{what: "box", cells: p.Cells()})
	case "corners":
		p.add(part{what: "box", cells: []model.Cell{{}, {Column: right}, {Row: bottom}, {Row: bottom, Column: right}}})
	default:
		if bottom != right {
			return errors.New("the grid is not square, so it has no diagonal")
		}
		p.add(part{what: "diagonal", cells: p.diagonal(what)})
	}
	return nil
}

// diagonal runs from left to right. It is nil if the meaning does not say which one.
func (p *parser) diagonal(meaning string) []model.Cell {
	switch meaning {
	case "positive", "up-right", "down-left":
		return p.Ray(model.Cell{Row: p.Rows, Column: -1}, model.NorthEast)
	case "negative", "down-right", "up-left":
		return p.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast)
	}
	return nil
}

// addCells reads one cell, or a straight run such as "R9C1 to R1C9". A run
// that only spells out the part before it gives that part's direction.
func (p *parser) addCells(from token) error {
	to := from
	if p.at(0, span) && p.at(1, cellName) {
		to, p.tokens = p.tokens[1], p.tokens[2:]
	}
	first, last := model.Cell{Row: from.a - 1, Column: from.b - 1}, model.Cell{Row: to.a - 1, Column: to.b - 1}
	if !p.Contains(first) || !p.Contains(last) {
		return errors.New("it names a cell outside the grid")
	}
	run := []model.Cell{first}
	for _, heading := range model.Headings() {
		ray := p.Ray(first, heading)
		run = append(run, ray[:slices.Index(ray, last)+1]...)
	}
	if run[len(run)-1] != last {
		return fmt.Errorf("%v and %v are not in a straight line", first, last)
	}
	if n := len(p.parts); n > 0 && len(run) > 1 && p.parts[n-1].what != "cell" {
		before := &p.parts[n-1]
		sorted := func(cells []model.Cell) []model.Cell {
			return slices.SortedFunc(slices.Values(cells), model.Cell.Compare)
		}
		whole := before.cells == nil && len(run) == p.Rows && first.Row != last.Row && first.Column != last.Column
		if !whole && !slices.Equal(sorted(before.cells), sorted(run)) {
			return fmt.Errorf("%v to %v is not the %s before it", first, last, before.what)
		}
		before.cells, before.directed = run, true
		return nil
	}
	p.add(part{what: "cell", cells: run})
	return nil
}
