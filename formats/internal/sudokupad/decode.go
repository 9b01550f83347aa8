// Package sudokupad reads and writes SudokuPad's puzzles: SCL, which is a
// picture with some text, its zipped form, and the compact SCF.
package sudokupad

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/unread"
	"github.com/gridlint/gridlint/model"
)

const formatName = "sudokupad"

// maxGiven is the highest number in a cell that is taken for a given.
const maxGiven = 255

// decoder builds a puzzle from a document. After a failure it yields harmless
// values, so that only Decode need look at err.
type decoder struct {
	*model.Puzzle
	root     object
	metadata object
	// origins says which item of the document each figure came from.
	origins []place
	// unreadAt finds an entry of Unread by its text.
	unreadAt unread.Index
	places   int
	err      error
}

// Decode reads SCL, as JSON or in the zipped form.
func Decode(document string) (*model.Puzzle, error) {
	d, err := open(document)
	if err != nil {
		return nil, err
	}
	c := d.openCargo()
	if err := d.read(c.Margin); err != nil {
		return nil, err
	}
	d.unload(c)
	if err := cmp.Or(d.err, limits.Puzzle(d.Puzzle)); err != nil {
		return nil, err
	}
	return d.Puzzle, nil
}

// open parses a document and reads its size and texts.
func open(document string) (*decoder, error) {
	document, err := Unzip(document)
	if err != nil {
		return nil, err
	}
	d := &decoder{
		Puzzle:   &model.Puzzle{ByConvention: true, Source: model.Source{Format: formatName, Document: document}},
		root:     objectOf(gjson.Parse(document)),
		unreadAt: unread.Index{},
	}
	if err := d.measure(); err != nil {
		return nil, err
	}
	d.readMetadata()
	return d, nil
}

func (d *decoder) measure() error {
	for row, cells := range elements(d.root["cells"]) {
		for column := range elements(cells) {
			d.Columns = max(d.Columns, column+1)
		}
		if d.Rows = row + 1; max(d.Rows, d.Columns) > model.MaxSide {
			return limits.Side(max(d.Rows, d.Columns))
		}
	}
	if d.Columns == 0 {
		return errors.New(`the SudokuPad puzzle has no "cells"`)
	}
	items := 0
	for _, key := range append(lists[:], "regions", "triggereffect") {
		for range elements(d.root[key]) {
			if items++; items > model.MaxItems {
				return limits.Exceeded(model.MaxItems, "figures")
			}
		}
	}
	return nil
}

// read fills in the puzzle, counting cells from inside the margin.
func (d *decoder) read(m model.Margin) error {
	d.Margin = m
	d.Rows -= m.Top + m.Bottom
	d.Columns -= m.Left + m.Right
	d.readRegions()
	d.readDrawing()
	d.readCells()
	d.readFog()
	d.readFlags()
	d.reportUnknownKeys()
	d.Low, d.High = 1, d.likelyHigh()
	return d.err
}

// readRegions takes each region once: one that is listed twice would pass for two that overlap.
func (d *decoder) readRegions() {
	listed := map[string]bool{}
	for _, region := range elements(d.root["regions"]) {
		cells := slices.Compact(slices.SortedFunc(slices.Values(d.cells(region)), model.Cell.Compare))
		if key := fmt.Sprint(cells); len(cells) > 0 && !listed[key] {
			listed[key], d.Regions = true, append(d.Regions, cells)
		}
	}
}

// likelyHigh is the commonest size of region, if a row or column has room for
// that many digits, and otherwise the longer side.
func (d *decoder) likelyHigh() int {
	side := min(max(d.Rows, d.Columns), model.MaxDigit)
	count, best := map[int]int{}, side
	for _, region := range d.Regions {
		if size := len(region); size <= side {
			if count[size]++; count[size] > count[best] {
				best = size
			}
		}
	}
	if count[best] < best {
		return side
	}
	return best
}

func (d *decoder) readCells() {
	for row, cells := range elements(d.root["cells"]) {
		for column, value := range elements(cells) {
			if value.Raw == "{}" {
				continue
			}
			at, cell := model.Cell{Row: row - d.Margin.Top, Column: column - d.Margin.Left}, objectOf(value)
			d.readGiven(at, textOf(cell["value"]))
			for _, key := range cell.unknown(cellKeys, isAttribute) {
				d.unread(fmt.Sprintf("the key %.30q of a cell", key), at)
			}
			pencil := model.Pencil{Cell: at, Center: d.pencilMarks(cell["centremarks"]), Corner: d.pencilMarks(cell["pencilMarks"])}
			if len(pencil.Center)+len(pencil.Corner) > 0 {
				d.Pencil = append(d.Pencil, pencil)
			}
		}
	}
}

// givenSize is the height of a given digit's font, in cells.
const givenSize = 0.75

func (d *decoder) readGiven(at model.Cell, value string) {
	text := strings.TrimSpace(value)
	if digit, err := strconv.ParseUint(text, 10, 16); err == nil && digit <= maxGiven {
		d.Clues = append(d.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: int(digit)})
	} else if text != "" {
		d.unread(fmt.Sprintf("the given %.20q, which is no digit", text), at)
		d.add(noPlace, model.Figure{
			Form: model.FormShape, Layer: model.LayerOver, Center: at.Center(), Width: 1, Height: 1,
			Text: strings.ToUpper(text), TextColor: ink, FontSize: givenSize,
		})
	} else if value != "" {
		d.unread("a blank given, which keeps digits out of its cell", at)
	}
}

// pencilMarks leaves out the blanks that converters use as spacers.
func (d *decoder) pencilMarks(list gjson.Result) []string {
	var marks []string
	for _, mark := range elements(list) {
		if text := strings.TrimSpace(textOf(mark)); text != "" && d.spend(1) {
			marks = append(marks, text)
		}
	}
	return marks
}

// spend counts points or cells, and reports whether decoding may go on.
func (d *decoder) spend(places int) bool {
	if d.places += places; d.places > limits.MaxPlaces && d.err == nil {
		d.err = limits.Exceeded(limits.MaxPlaces, "points and cells")
	}
	return d.err == nil
}

// bounded passes a coordinate or length that is within limits.MaxReach.
func (d *decoder) bounded(cells float64) float64 {
	if math.Abs(cells) <= limits.MaxReach {
		return cells
	}
	d.err = cmp.Or(d.err, fmt.Errorf("%w: it has a coordinate or length of %.3g cells, and the limit is %d", limits.ErrTooLarge, cells, limits.MaxReach))
	return 0
}

func (d *decoder) point(pair gjson.Result) (model.Point, bool) {
	row, column, ok := pairOf(pair)
	at := model.Point{X: d.bounded(column) - float64(d.Margin.Left), Y: d.bounded(row) - float64(d.Margin.Top)}
	return at, ok && d.spend(1)
}

// points skips the empty fillers that zipping and importing leave.
func (d *decoder) points(pairs gjson.Result) []model.Point {
	var points []model.Point
	for _, pair := range elements(pairs) {
		if at, ok := d.point(pair); ok {
			points = append(points, at)
		} else if d.err != nil {
			return nil
		} else if hasContent(pair) {
			d.unread("a position that is not a row and a column")
		}
	}
	return points
}

func (d *decoder) cells(pairs gjson.Result) []model.Cell {
	var cells []model.Cell
	for _, at := range d.points(pairs) {
		cells = append(cells, cellAt(at))
	}
	return cells
}

func cellAt(at model.Point) model.Cell {
	return model.Cell{Row: int(math.Floor(at.Y)), Column: int(math.Floor(at.X))}
}
