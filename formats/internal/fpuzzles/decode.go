// Package fpuzzles reads and writes the JSON of f-puzzles, with the keys that
// user scripts add to it.
package fpuzzles

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// Name is the format's name in a puzzle's Source.
const Name = "fpuzzles"

type decoder struct {
	*model.Puzzle
	root *jsonobject.Object
	size int
	// settings holds the metadata cages, overridden by the metadata object.
	settings *jsonobject.Object
	// entered holds each cell's value, given or not, if every cell has one.
	entered []string
	twins   []twin
	budget  limits.Budget
	// carried is the extension, whose clues start at firstCarried.
	carried      extension.Extension
	firstCarried int
}

// Decode reads a valid JSON document.
func Decode(document string) (*model.Puzzle, error) {
	d, err := read(document)
	if err != nil {
		return nil, err
	}
	d.dropStaleClues()
	d.matchTwins()
	return d.Puzzle, nil
}

func read(document string) (*decoder, error) {
	d := &decoder{
		Puzzle: &model.Puzzle{Source: model.Source{Format: Name, Document: document}},
		root:   jsonobject.Of(gjson.Parse(document)),
	}
	if err := d.measure(); err != nil {
		return nil, err
	}
	d.readCells()
	d.readExtension()
	for _, k := range keys {
		for item := range d.items(k.name) {
			d.readItem(k, item)
		}
	}
	d.readFlags()
	d.readCosmetics()
	d.readMetadata()
	d.readFog()
	d.reportUnknownKeys()
	if err := cmp.Or(d.budget.Err, limits.Puzzle(d.Puzzle)); err != nil {
		return nil, err
	}
	return d, nil
}

// measure takes the size from the grid, as the solvers do, and refuses what is too large to read.
func (d *decoder) measure() error {
	rows := jsonobject.Elements(d.root.Get("grid"))
	if d.size = len(rows); d.size == 0 {
		return errors.New(`the f-puzzles document has no "grid"`)
	}
	if err := limits.Side(d.size); err != nil {
		return err
	}
	if stated, ok := jsonobject.Integer(d.root.Get("size")); ok && stated != d.size {
		return fmt.Errorf("the grid has %d rows, %d expected", d.size, stated)
	}
	for i, row := range rows {
		if cells := int(row.Get("#").Int()); cells != d.size || !row.IsArray() {
			return fmt.Errorf("row %d of the grid has %d cells, %d expected", i+1, cells, d.size)
		}
	}
	d.Grid = model.NewGrid(d.size)
	if d.High > model.MaxDigit {
		d.High = model.MaxDigit
		d.unread(fmt.Sprintf("size %d, which needs digits above %d", d.size, model.MaxDigit))
	}
	return nil
}

// spend counts points or cells, and reports whether decoding may go on.
func (d *decoder) spend(places int) bool { return d.budget.Spend(d.Puzzle, places) }

// items yields the objects under a key, until a limit is passed.
func (d *decoder) items(name string) iter.Seq[*jsonobject.Object] {
	return func(yield func(*jsonobject.Object) bool) {
		list := d.root.Get(name)
		if !list.IsArray() && !jsonobject.IsEmpty(list) {
			d.malformed(fmt.Errorf("%q should be a list", name))
		}
		for value := range jsonobject.Each(list) {
			switch {
			case jsonobject.IsEmpty(value):
			// Commas are a near count of the cells in an item, and are known before it is read.
			case !d.spend(1 + strings.Count(value.Raw, ",")):
				return
			case !value.IsObject():
				d.malformed(fmt.Errorf("%q lists %.20s, where an object belongs", name, value.Raw))
			case !yield(jsonobject.Of(value)):
				return
			}
		}
	}
}

// settingKeys steer the editor and its solvers, and state no rule.
var settingKeys = strings.Fields("disabledlogic truecandidatesoptions highlightConflicts id")

// puzzleKeys are the keys, besides those of clues, that the model has a place for.
var puzzleKeys = strings.Fields(`size grid title author ruleset solution successMessage negative
	line rectangle circle text cage fogofwar foglight triggereffect ` + extension.Name)

// isModelled reports whether a key's content is in the decoded puzzle.
func isModelled(name string) bool {
	return slices.Contains(puzzleKeys, name) ||
		slices.ContainsFunc(keys, func(k key) bool { return k.name == name }) ||
		slices.ContainsFunc(flags, func(f flag) bool { return f.name == name })
}

func (d *decoder) reportUnknownKeys() {
	for name, value := range d.root.All() {
		if !isModelled(name) && name != "metadata" && !slices.Contains(settingKeys, name) && !jsonobject.IsEmpty(value) {
			d.unread(fmt.Sprintf("%.40s", name))
		}
	}
}

func (d *decoder) unread(text string, cells ...model.Cell) {
	d.Unread = append(d.Unread, model.Unread{Kind: model.PartKey, Text: text, Cells: cells})
}

func (d *decoder) malformed(err error, cells ...model.Cell) {
	d.Notices = append(d.Notices, model.Notice{Code: model.MalformedClue, Message: err.Error(), Cells: cells})
}

// reportUnknownFields lists the members of an object that are not among the known ones.
func (d *decoder) reportUnknownFields(owner string, o *jsonobject.Object, known []string, cells ...model.Cell) {
	for name, value := range o.All() {
		if !slices.Contains(known, name) && (!jsonobject.IsEmpty(value) || value.Type == gjson.False) && d.spend(1) {
			d.unread(fmt.Sprintf("%.40s: %.20s in %s", name, value.Raw, owner), cells[:min(len(cells), 1)]...)
		}
	}
}

// cellsOf reads a list of cell names, or a single one.
func cellsOf(list gjson.Result) ([]model.Cell, error) {
	var cells []model.Cell
	for name := range jsonobject.OneOrEach(list) {
		c, err := model.ParseCell(jsonobject.Spelling(name))
		if err != nil {
			return cells, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

// placeOf reads an item's "cells", or failing that its "cell".
func placeOf(item *jsonobject.Object) ([]model.Cell, error) {
	if cells := item.Get("cells"); !jsonobject.IsEmpty(cells) {
		return cellsOf(cells)
	}
	return cellsOf(item.Get("cell"))
}

// pathsOf reads an item's "lines", and leaves out the empty ones.
func pathsOf(item *jsonobject.Object) ([][]model.Cell, error) {
	var paths [][]model.Cell
	for line := range jsonobject.OneOrEach(item.Get("lines")) {
		if !line.IsArray() {
			return nil, errors.New(`"lines" should be a list of lists of cells`)
		}
		path, err := cellsOf(line)
		if err != nil {
			return nil, err
		}
		if len(path) > 0 {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

func digitsOf(list gjson.Result) ([]int, error) {
	return jsonobject.Digits(jsonobject.OneOrEach(list))
}

// textOf is a value as it is shown, without the space around it.
func textOf(value gjson.Result) string { return strings.TrimSpace(jsonobject.Spelling(value)) }
