package sudokumaker

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// numbered splits the number of a place in a table of some width.
func numbered(value gjson.Result, width int) (model.Cell, bool) {
	n, ok := jsonobject.Integer(value)
	return model.Cell{Row: n / width, Column: n % width}, ok && n >= 0
}

func noSuch(place string, value gjson.Result) error {
	if !value.Exists() {
		return fmt.Errorf("it names no %s", place)
	}
	return fmt.Errorf("the grid has no %s numbered %.20s", place, value.Raw)
}

func (d *decoder) cellsOf(list gjson.Result) ([]model.Cell, error) {
	if !list.IsArray() && !jsonobject.IsEmpty(list) {
		return nil, fmt.Errorf("it has %.20s, where a list of cells belongs", list.Raw)
	}
	var cells []model.Cell
	for value := range d.each(list) {
		c, ok := numbered(value, d.Columns)
		if !ok || !d.Contains(c) {
			return nil, noSuch("cell", value)
		}
		cells = append(cells, c)
	}
	return cells, nil
}

// edgeOf reads an edge. Rows of upright edges, each named by the cell to its
// right, alternate with rows of level ones, each named by the cell above.
func (d *decoder) edgeOf(value gjson.Result) ([]model.Cell, error) {
	at, ok := numbered(value, d.Columns)
	named := model.Cell{Row: at.Row / 2, Column: at.Column}
	cells := []model.Cell{named, named.Step(model.South, 1)}
	if at.Row%2 == 0 {
		cells = []model.Cell{named.Step(model.West, 1), named}
	}
	if !ok || !d.Contains(cells[0]) || !d.Contains(cells[1]) {
		return nil, noSuch("edge", value)
	}
	return cells, nil
}

func (d *decoder) cornerOf(value gjson.Result) ([]model.Cell, error) {
	at, ok := numbered(value, d.Columns+1)
	cells := slices.DeleteFunc(
		[]model.Cell{at.Step(model.NorthWest, 1), at.Step(model.North, 1), at.Step(model.West, 1), at},
		func(c model.Cell) bool { return !d.Contains(c) })
	if !ok || len(cells) == 0 {
		return nil, noSuch("corner", value)
	}
	return cells, nil
}

// diagonals are the headings along / and along \.
var diagonals = map[int][]model.Heading{1: {model.NorthEast, model.SouthWest}, -1: {model.SouthEast, model.NorthWest}}

// sightOf reads where an outside clue stands and what it sees.
func (d *decoder) sightOf(item gjson.Result) (model.Clue, error) {
	at, ok := numbered(item.Get("outerCell"), d.Columns+2)
	at = at.Step(model.NorthWest, 1)
	if !ok || d.Contains(at) || at.Row > d.Rows {
		return model.Clue{}, noSuch("outer cell", item.Get("outerCell"))
	}
	headings := []model.Heading{d.Facing(at)}
	if diagonal := item.Get("diagonal"); !jsonobject.IsEmpty(diagonal) {
		headings = diagonals[int(diagonal.Int())]
	}
	for _, h := range headings {
		if cells := d.Ray(at, h); len(cells) > 0 && d.spend(len(cells)) {
			return model.Clue{At: at, Heading: h, Cells: cells}, nil
		}
	}
	return model.Clue{}, fmt.Errorf("from %s it does not look into the grid", at)
}

func (e *encoder) number(c model.Cell) int { return c.Row*e.Columns + c.Column }

func (e *encoder) numbers(cells []model.Cell) []int {
	numbers := make([]int, len(cells))
	for i, c := range cells {
		numbers[i] = e.number(c)
	}
	return numbers
}

func (e *encoder) edgeNumber(cells []model.Cell) int {
	first, last := slices.MinFunc(cells, model.Cell.Compare), slices.MaxFunc(cells, model.Cell.Compare)
	return (first.Row+last.Row)*e.Columns + last.Column
}

func (e *encoder) cornerNumber(cells []model.Cell) int {
	last := slices.MaxFunc(cells, model.Cell.Compare)
	return last.Row*(e.Columns+1) + last.Column
}

func (e *encoder) outerNumber(at model.Cell) int { return (at.Row+1)*(e.Columns+2) + at.Column + 1 }
