package sudokumaker

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// The grids that the app calls a sudoku, and the highest digit that it has.
const (
	smallestSudoku = 4
	highestDigit   = 9
)

type encoder struct {
	*model.Puzzle
	body *jsonobject.Object
	// cells is the grid in reading order.
	cells []*jsonobject.Object
	// The constraints are written in this order.
	grid, below, stated, above []*written
	// kept are the constraints of the source that the model has no place for.
	kept []gjson.Result
	// shelves holds the constraints that can take more items, by all that their items must share.
	shelves map[string][]*written
	// carried maps the index of a clue to its index in the extension.
	carried   map[int]int
	extension extension.Extension
	lost      export.Losses
	painter   *draw.Painter
	// storeys gives each figure of the drawing its place in the order of constraints.
	storeys []int
	asDrawn func(model.Clue) bool
}

// Encode writes a puzzle afresh. If it came from SudokuMaker, its custom,
// disabled and unknown constraints are copied from its source. The clues of
// asDrawn keep their figures, and their constraints are not shown.
func Encode(p *model.Puzzle, asDrawn ...model.Clue) (document string, lost []string, err error) {
	e := &encoder{Puzzle: p, body: &jsonobject.Object{}, shelves: map[string][]*written{}, carried: map[int]int{}}
	e.painter, e.storeys, e.asDrawn = draw.For(p), storeys(p), export.Among(asDrawn)
	for range p.Rows * p.Columns {
		e.cells = append(e.cells, &jsonobject.Object{})
	}
	e.writeTexts()
	e.writeGrid()
	for _, c := range export.Cosmetics(p, e.writeClues()) {
		e.writeCosmetic(c)
	}
	e.stack()
	e.writePencil()
	e.writeSolution()
	e.writeFog()
	e.keepUnmodelled()
	if err := e.writeExtension(); err != nil {
		return "", nil, err
	}
	e.lost.Guesses(p)
	return e.document(), e.lost, nil
}

// document states the oldest version that has every type in it.
func (e *encoder) document() string {
	version := "1.5.0"
	var constraints []json.RawMessage
	for _, w := range slices.Concat(e.grid, e.below, e.stated, e.above) {
		if constraints = append(constraints, json.RawMessage(jsonobject.Text(w))); w.Type == typeCircles {
			version = "1.6.0"
		}
	}
	jsonobject.Set(e.body, "cells", e.cells)
	jsonobject.Set(e.body, "constraints", append(constraints, jsonobject.Raws(e.kept)...))
	root := &jsonobject.Object{}
	jsonobject.Set(root, "formatVersion", version)
	jsonobject.Set(root, "puzzle", e.body)
	return jsonobject.Text(root)
}

func (e *encoder) writeTexts() {
	jsonobject.Set(e.body, "name", e.Title)
	jsonobject.Set(e.body, "author", e.Author)
	e.body.SetText("comment", e.Rules)
	if messages := jsonobject.Of(e.body.Get("messages")); e.Success != messages.Get("completion").String() {
		messages.SetText("completion", e.Success)
		jsonobject.Set(e.body, "messages", messages)
	}
}

// writeGrid makes an extra region, which nobody sees, of a region that overlaps another.
func (e *encoder) writeGrid() {
	if e.Rows == e.Columns && e.Low == 1 && e.High == e.Rows && e.High >= smallestSudoku && e.High <= highestDigit && !e.FreeLines {
		jsonobject.Set(e.body, "type", "sudoku")
		jsonobject.Set(e.body, "size", e.Rows)
	} else {
		jsonobject.Set(e.body, "type", "custom")
		jsonobject.Set(e.body, "width", e.Columns)
		jsonobject.Set(e.body, "height", e.Rows)
		jsonobject.Set(e.body, "minDigit", e.Low)
		jsonobject.Set(e.body, "maxDigit", e.High)
		if !e.FreeLines {
			e.grid = append(e.grid, &written{Type: typeRowsAndColumns})
		}
	}
	if e.High > highestDigit || e.Low > 1 {
		e.lost.Add("the digits %d to %d: %s's editor has only 0 or 1 to %d", e.Low, e.High, app, highestDigit)
	}
	regions := &written{Type: typeRegions, Regions: slices.Repeat([]int{-1}, len(e.cells))}
	for i, region := range e.Regions {
		switch {
		case !e.inside(region):
			e.lost.Add("regions that leave the grid")
		case slices.ContainsFunc(region, func(c model.Cell) bool { return regions.Regions[e.number(c)] >= 0 }):
			r := ruleFor(model.ExtraRegion)
			e.grid = append(e.grid, &written{Type: r.number, Cells: e.numbers(region), Style: r.styled(model.Color{}, 0)})
		default:
			for _, c := range region {
				regions.Regions[e.number(c)] = i
			}
		}
	}
	if len(e.Regions) > 0 {
		e.grid = append(e.grid, regions)
	}
	e.grid = append(e.grid, &written{Type: typeGivens})
}

func (e *encoder) inside(cells []model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool { return !e.Contains(c) })
}

// writeGiven reports whether the clue is a given whose cell has room for it.
func (e *encoder) writeGiven(c model.Clue) bool {
	if c.Kind != model.Given || len(c.Cells) != 1 || c.Loose || c.Blank || !e.inside(c.Cells) || e.isGiven(e.number(c.Cells[0])) {
		return false
	}
	cell := e.cells[e.number(c.Cells[0])]
	jsonobject.Set(cell, "given", true)
	jsonobject.Set(cell, "value", c.Value)
	return true
}

func (e *encoder) isGiven(cell int) bool { return e.cells[cell].Get("given").Bool() }

func (e *encoder) writePencil() {
	for _, pencil := range e.Pencil {
		if !e.Contains(pencil.Cell) {
			e.lost.Add("pencil marks outside the grid")
			continue
		}
		at := e.number(pencil.Cell)
		if pencil.Entry != "" && !e.isGiven(at) {
			for _, digit := range e.digitsOf([]string{pencil.Entry}) {
				jsonobject.Set(e.cells[at], "value", digit)
			}
		}
		if mask := maskOf(e.digitsOf(pencil.Center)); mask != 0 {
			jsonobject.Set(e.cells[at], "candidates", mask)
		}
		if mask := maskOf(e.digitsOf(pencil.Corner)); mask != 0 {
			jsonobject.Set(e.cells[at], "cornerPencilMarks", mask)
		}
	}
}

func (e *encoder) digitsOf(symbols []string) (digits []int) {
	for _, symbol := range symbols {
		if digit, err := strconv.Atoi(symbol); err == nil && digit >= 0 && digit <= model.MaxDigit {
			digits = append(digits, digit)
		} else {
			e.lost.Add("pencil marks that are not digits")
		}
	}
	return digits
}

type solutionSetting struct {
	Type  string `json:"type"`
	Value string `json:"value,omitempty"`
}

// writeSolution fills the grid, as a setter does. If the grid cannot hold the
// solution, or the app would publish its digits as pencil marks, it goes into the settings for export.
func (e *encoder) writeSolution() {
	digits := slices.Concat(e.InPlay().StoredDigits()...)
	fits, worked, full := digits != nil && !e.InPlay().ZeroIsBlank && !e.body.Get("export").Get("sudokuPad.showDigits").Bool(), false, true
	for i, cell := range e.cells {
		value := cell.Get("value")
		fits = fits && digits[i] != model.NoDigit && (!value.Exists() || e.isGiven(i) && value.Int() == int64(digits[i]))
		worked, full = worked || value.Exists() && !e.isGiven(i), full && value.Exists()
	}
	switch {
	case fits && !full:
		for i, cell := range e.cells {
			jsonobject.Set(cell, "value", digits[i])
		}
	case len(e.Stored) > 0:
		e.setExport("solution", jsonobject.Text(solutionSetting{"string", e.solutionText()}))
	case worked && full:
		e.setExport("solution", jsonobject.Text(solutionSetting{Type: "none"}))
	}
}

// solutionText has one character for each cell, with A for 10.
func (e *encoder) solutionText() string {
	var text strings.Builder
	for _, symbol := range export.Solution(e.Puzzle, model.Margin{}) {
		if digit, err := strconv.Atoi(symbol); err == nil && digit >= 0 && digit < 36 {
			symbol = strings.ToUpper(strconv.FormatInt(int64(digit), 36))
		}
		if len([]rune(symbol)) != 1 || strings.TrimSpace(symbol) == "" {
			e.lost.Add("symbols of the stored solution that are not one character")
			symbol = open
		}
		text.WriteString(symbol)
	}
	return text.String()
}

// setExport sets one of the settings for export to SudokuPad to some JSON, or with none removes it.
func (e *encoder) setExport(name, value string) {
	all := jsonobject.Of(e.body.Get("export"))
	settings := jsonobject.Of(all.Get("sudokuPad"))
	switch {
	case value != "":
		settings.Copy(name, gjson.Parse(value))
	case settings.Get(name).Exists():
		settings.Delete(name)
	default:
		return
	}
	jsonobject.Set(all, "sudokuPad", settings)
	jsonobject.Set(e.body, "export", all)
}
