package fpuzzles

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

var cellFields = strings.Fields("value given region c cArray highlight highlightArray centerPencilMarks cornerPencilMarks givenPencilMarks")

func (d *decoder) readCells() {
	boxes, regions := export.RegionNumbers(d.Grid), map[int][]model.Cell{}
	var working []model.Pencil
	for row, cells := range d.root.Get("grid").Array() {
		for column, value := range cells.Array() {
			at, cell := model.Cell{Row: row, Column: column}, jsonobject.Of(value)
			if region := d.regionOf(at, cell.Get("region"), boxes[at]); region >= 0 {
				regions[region] = append(regions[region], at)
			}
			if !value.IsObject() && !jsonobject.IsEmpty(value) {
				d.malformed(fmt.Errorf("%s is %.20s, where an object belongs", at, value.Raw), at)
			}
			if d.spend(strings.Count(value.Raw, ",")) {
				working = append(working, d.readCell(at, cell))
			}
		}
	}
	d.Regions = nil
	for _, number := range slices.Sorted(maps.Keys(regions)) {
		d.Regions = append(d.Regions, regions[number])
	}
	if len(d.entered) < d.size*d.size || !slices.ContainsFunc(working, func(p model.Pencil) bool { return p.Entry != "" }) {
		d.entered = nil
	}
	for _, pencil := range working {
		if d.entered != nil {
			pencil.Entry = ""
		}
		if pencil.Entry != "" || len(pencil.Center)+len(pencil.Corner) > 0 {
			d.Pencil = append(d.Pencil, pencil)
		}
	}
}

// regionOf is negative for a cell in no region.
func (d *decoder) regionOf(at model.Cell, value gjson.Result, box int) int {
	number, ok := jsonobject.Integer(value)
	switch {
	case ok:
		return number
	case value.Raw == "null":
		return -1
	case value.Exists():
		d.malformed(fmt.Errorf("the region of %s is %.20s, where a number from 0 belongs", at, value.Raw), at)
	}
	return box
}

// readCell returns what the cell shows besides its clues.
func (d *decoder) readCell(at model.Cell, cell *jsonobject.Object) model.Pencil {
	here := []model.Cell{at}
	pencil := model.Pencil{Cell: at, Center: textsOf(cell.Get("centerPencilMarks")), Corner: textsOf(cell.Get("cornerPencilMarks"))}
	if value := cell.Get("value"); isFilled(cell) {
		d.entered = append(d.entered, textOf(value))
		switch digit, isDigit := jsonobject.Integer(value); {
		case !cell.Get("given").Bool():
			pencil.Entry = textOf(value)
		case isDigit:
			d.Clues = append(d.Clues, model.Clue{Kind: model.Given, Cells: here, Value: digit})
		default:
			d.unread(fmt.Sprintf("the given %.20q, which is no digit", textOf(value)), at)
			d.Drawing = append(d.Drawing, export.Label(at.Center(), textOf(value), export.GivenFont))
		}
	}
	if digits, err := digitsOf(cell.Get("givenPencilMarks")); err != nil {
		d.malformed(fmt.Errorf("the given candidates of %s cannot be read: %w", at, err), at)
	} else if len(digits) > 0 {
		d.Clues = append(d.Clues, model.Clue{Kind: model.Candidates, Cells: here, Digits: digits})
		// Centre marks are the twin of given candidates.
		if slices.Equal(pencil.Center, textsOf(cell.Get("givenPencilMarks"))) {
			pencil.Center = nil
		}
	}
	d.readShading(at, cell)
	d.reportUnknownFields("a cell", cell, cellFields, at)
	return pencil
}

// isFilled reports whether a cell has a value. The editor's empty cell is the
// number 0, and a script's digit 0 is a string.
func isFilled(cell *jsonobject.Object) bool {
	return textOf(cell.Get("value")) != "" && cell.Get("value").Raw != "0"
}

var palette = strings.Fields("#a8a8a8a8 #000 #ffa0a0 #ffdf61 #feffaf #b0ffb0 #61d060 #d0d0ff #8180f0 #ff08ff #ffd0d0")

// readShading gives each of a cell's colours an upright stripe.
func (d *decoder) readShading(at model.Cell, cell *jsonobject.Object) {
	colors := textsOf(cell.Get("cArray"))
	if own := textOf(cell.Get("c")); own != "" && !slices.Contains(colors, own) {
		colors = []string{own}
	}
	for i, css := range colors {
		if index, err := strconv.ParseUint(css, 10, 8); err == nil && int(index) < len(palette) {
			css = palette[index]
		}
		width := 1 / float64(len(colors))
		center := model.Point{X: float64(at.Column) + (float64(i)+0.5)*width, Y: at.Center().Y}
		if fill, _ := shapeColors(css, ""); fill.A > 0 && d.spend(0) {
			d.Drawing = append(d.Drawing, model.Figure{Form: model.FormShape, Layer: model.LayerUnder, Center: center, Width: width, Height: 1, Fill: fill})
		}
	}
}

func textsOf(list gjson.Result) []string {
	var texts []string
	for value := range jsonobject.OneOrEach(list) {
		if text := textOf(value); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
