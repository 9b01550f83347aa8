package sudokumaker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// open stands for a cell with no value in a solution.
const open = "."

func (d *decoder) readCells() {
	cells := d.Cells()
	values, pencils := slices.Repeat([]string{open}, len(cells)), make([]model.Pencil, 0, len(cells))
	colored := false
	for cell := range d.each(d.body.Get("cells")) {
		i := len(pencils)
		if i == len(cells) {
			break
		}
		pencil := model.Pencil{Cell: cells[i], Center: symbolsIn(cell.Get("candidates").Int()), Corner: symbolsIn(cell.Get("cornerPencilMarks").Int())}
		value := cell.Get("value")
		switch digit, isDigit := jsonobject.Integer(value); {
		case jsonobject.IsEmpty(value), isDigit && digit == 0 && d.zeroIsEmpty:
		case !isDigit:
			d.malformed(fmt.Errorf("%s holds %.20s, where a digit belongs", cells[i], value.Raw), cells[i])
		case cell.Get("given").Bool():
			values[i], d.Clues = strconv.Itoa(digit), append(d.Clues, model.Clue{Kind: model.Given, Cells: cells[i : i+1 : i+1], Value: digit})
		default:
			values[i], pencil.Entry = strconv.Itoa(digit), strconv.Itoa(digit)
		}
		pencils, colored = append(pencils, pencil), colored || cell.Get("colors").Int() != 0
	}
	if colored && d.body.Get("export").Get("sudokuPad.showColorMarks").Bool() {
		d.unread("cell colours that are shown to the solver")
	}
	inGrid := d.readSolution(values, slices.ContainsFunc(pencils, func(p model.Pencil) bool { return p.Entry != "" }))
	for _, pencil := range pencils {
		if inGrid {
			pencil.Entry = ""
		}
		if pencil.Entry != "" || len(pencil.Center)+len(pencil.Corner) > 0 {
			d.Pencil = append(d.Pencil, pencil)
		}
	}
}

// readSolution takes what the app would publish, and reports whether that is the digits in the grid.
func (d *decoder) readSolution(values []string, worked bool) (inGrid bool) {
	settings := d.body.Get("export").Get("sudokuPad")
	switch settings.Get("solution.type").Str {
	case "none":
	case "string":
		if text := strings.Join(strings.Fields(settings.Get("solution.value").String()), ""); text != "" {
			d.Stored = strings.SplitN(text, "", model.MaxItems)
		}
	default:
		if worked && (!slices.Contains(values, open) || settings.Get("useIncompleteGridAsSolution").Bool()) {
			d.Stored, inGrid = values, true
		}
	}
	return inGrid
}

func symbolsIn(mask int64) []string {
	var symbols []string
	for _, digit := range digitsIn(mask) {
		symbols = append(symbols, strconv.Itoa(digit))
	}
	return symbols
}
