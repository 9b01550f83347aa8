package fpuzzles

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

const app = "f-puzzles"

type encoder struct {
	*model.Puzzle
	root *jsonobject.Object
	size int
	// canvas is the part of the document's grid around the playing area.
	canvas model.Margin
	cells  map[model.Cell]*cell
	// lists holds the items to add under each key.
	lists     map[string][]item
	extension extension.Extension
	lost      export.Losses
	asDrawn   func(model.Clue) bool
}

// cell is an element of "grid".
type cell struct {
	Value json.RawMessage `json:"value,omitempty"`
	Given bool            `json:"given,omitempty"`
	// Region is absent for the default box and null for none.
	Region     json.RawMessage   `json:"region,omitempty"`
	Color      string            `json:"c,omitempty"`
	Center     []json.RawMessage `json:"centerPencilMarks,omitempty"`
	Corner     []json.RawMessage `json:"cornerPencilMarks,omitempty"`
	Candidates []int             `json:"givenPencilMarks,omitempty"`
}

// Encode writes a puzzle afresh. If it came from f-puzzles, the keys that the
// model has no place for are copied from its source. The clues of asDrawn keep
// their figures as they are, at the cost of their keys if f-puzzles draws those.
func Encode(p *model.Puzzle, asDrawn ...model.Clue) (document string, lost []string) {
	size := max(p.Rows, p.Columns)
	e := &encoder{
		Puzzle: p, root: &jsonobject.Object{}, size: size, canvas: model.Margin{Bottom: size - p.Rows, Right: size - p.Columns},
		cells: map[model.Cell]*cell{}, lists: map[string][]item{}, asDrawn: export.Among(asDrawn),
	}
	jsonobject.Set(e.root, "size", size)
	e.copyUnmodelled()
	e.lost.AddAll(e.extension.KeepUndecoded(p, func(key string) bool { return e.root.Get(key).Exists() }))
	e.writeTexts()
	e.writeGrid()
	e.writeCosmetics(e.writeClues())
	e.writePencil()
	e.writeCells()
	e.writeFog()
	e.writeLists()
	e.writeSolution()
	e.writeExtension()
	e.lost.Guesses(p)
	return jsonobject.Text(e.root), e.lost
}

func (e *encoder) copyUnmodelled() {
	if e.Source.Format != Name {
		return
	}
	source := jsonobject.Of(gjson.Parse(e.Source.Document))
	for name, value := range source.All() {
		if !isModelled(name) {
			e.root.Copy(name, value)
		}
	}
	e.dropSettings(modelledSettings...)
	e.lost.AddAll(highlights(source))
}

func (e *encoder) writeTexts() {
	e.root.SetText("title", e.Title)
	e.root.SetText("author", e.Author)
	e.writeRules()
	e.writeSuccess()
}

// writeRules repeats the text where SudokuPad's HTML parser would eat some of it.
func (e *encoder) writeRules() {
	if e.root.SetText("ruleset", e.Rules); strings.Contains(e.Rules, "<") {
		setSetting(e, "rules", e.Rules)
	}
}

func (e *encoder) writeSuccess() {
	if e.root.SetText("successMessage", e.Success); e.Success != "" {
		setSetting(e, "msgcorrect", e.Success)
	}
}

// setSetting sets a member of "metadata", which only SudokuPad reads.
func setSetting[T any](e *encoder, name string, value T) {
	metadata := jsonobject.Of(e.root.Get("metadata"))
	jsonobject.Set(metadata, name, value)
	jsonobject.Set(e.root, "metadata", metadata)
}

// dropSettings removes members of "metadata", and the cages that set them.
func (e *encoder) dropSettings(names ...string) {
	if e.root.Get("metadata").IsObject() {
		metadata := jsonobject.Of(e.root.Get("metadata"))
		for _, name := range names {
			metadata.Delete(name)
		}
		jsonobject.Set(e.root, "metadata", metadata)
	}
	for _, list := range cageKeys {
		if cages := e.root.Get(list); cages.IsArray() {
			jsonobject.Set(e.root, list, jsonobject.Raws(slices.DeleteFunc(cages.Array(), func(cage gjson.Result) bool {
				name, _, isEntry := entryOf(jsonobject.Of(cage))
				return isEntry && slices.Contains(names, name)
			})))
		}
	}
}

// writeGrid gives the cells their regions. A region that overlaps another becomes an extra region.
func (e *encoder) writeGrid() {
	if e.Rows != e.Columns || e.Low != 1 || e.High != e.size {
		e.extension.SetGrid(e.Grid)
		e.lost.Add("the %dx%d grid with digits %d to %d: %s shows a square one with digits 1 to %d", e.Rows, e.Columns, e.Low, e.High, app, e.size)
	}
	if e.FreeLines {
		setSetting(e, "norowcol", true)
		e.lost.Add("the freedom to repeat digits in rows and columns, which %s does not have", app)
	}
	usual := model.NewGrid(e.size)
	boxes, numbers := export.RegionNumbers(usual), export.RegionNumbers(e.Grid)
	for i, region := range e.Regions {
		if slices.ContainsFunc(region, func(c model.Cell) bool { return numbers[c] != i || !e.Contains(c) }) {
			e.lists["extraregion"] = append(e.lists["extraregion"], item{Cells: region})
		}
	}
	ordinary := len(e.Regions) == e.size && !slices.ContainsFunc(e.Regions, func(region []model.Cell) bool {
		return len(region) == 0 || !slices.Equal(region, usual.Regions[boxes[region[0]]])
	}) && len(numbers) == len(boxes)
	for _, at := range usual.Cells() {
		e.cells[at] = &cell{}
		switch number, inRegion := numbers[at]; {
		case !inRegion:
			e.cells[at].Region = json.RawMessage("null")
		case !ordinary && number != boxes[at]:
			e.cells[at].Region = json.RawMessage(strconv.Itoa(number))
		}
	}
}

func (e *encoder) writePencil() {
	for _, pencil := range e.Pencil {
		c := e.cells[pencil.Cell]
		if c == nil {
			e.lost.Add("pencil marks outside the grid")
			continue
		}
		if pencil.Entry != "" && !c.Given {
			c.Value = symbolValue(pencil.Entry)
		}
		if len(pencil.Center) > 0 {
			c.Center = symbolValues(pencil.Center)
		}
		c.Corner = symbolValues(pencil.Corner)
	}
}

func (e *encoder) writeCells() {
	rows := make([][]*cell, e.size)
	for row := range rows {
		for column := range e.size {
			rows[row] = append(rows[row], e.cells[model.Cell{Row: row, Column: column}])
		}
	}
	jsonobject.Set(e.root, "grid", rows)
}

// symbolValue writes a digit as a number, and anything else as a string. So is
// 0, since the number 0 is an empty cell.
func symbolValue(symbol string) json.RawMessage {
	if digit, err := strconv.Atoi(symbol); err == nil && digit != 0 {
		return json.RawMessage(strconv.Itoa(digit))
	}
	return json.RawMessage(jsonobject.Text(symbol))
}

func symbolValues(symbols []string) []json.RawMessage {
	var values []json.RawMessage
	for _, symbol := range symbols {
		values = append(values, symbolValue(symbol))
	}
	return values
}

func (e *encoder) writeSolution() {
	if symbols := export.Solution(e.Puzzle, e.canvas); len(symbols) > 0 {
		jsonobject.Set(e.root, "solution", symbolValues(symbols))
	}
}

var cosmeticKeys = []string{"line", "rectangle", "circle", "text", "cage"}

// writeLists adds the new items after any that the document has.
func (e *encoder) writeLists() {
	var names []string
	for _, k := range keys {
		names = append(names, k.name)
	}
	for _, name := range append(names, cosmeticKeys...) {
		values := jsonobject.Raws(jsonobject.Elements(e.root.Get(name)))
		for _, added := range e.lists[name] {
			values = append(values, json.RawMessage(jsonobject.Text(added)))
		}
		if len(e.lists[name]) > 0 {
			jsonobject.Set(e.root, name, values)
		}
	}
}

func (e *encoder) addNegative(name string) {
	jsonobject.Set(e.root, "negative", append(textsOf(e.root.Get("negative")), name))
}
