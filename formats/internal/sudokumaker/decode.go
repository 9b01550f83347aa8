// Package sudokumaker reads and writes the JSON of SudokuMaker. The JavaScript
// of a custom constraint is kept and listed as unread. It is never run.
package sudokumaker

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

// Name is the format's name in a puzzle's Source.
const Name = "sudokumaker"

const app = "SudokuMaker"

// ErrNewer is wrapped by the error for a document of another major version.
var ErrNewer = errors.New("the puzzle needs a newer gridlint")

var versions = strings.Fields("1.0.0 1.1.0 1.2.0 1.3.0 1.4.0 1.5.0 1.6.0")

// constraint is an element of "constraints".
type constraint struct {
	*jsonobject.Object
	// number is the type, or -1.
	number int
	// position is its index among the active constraints.
	position int
}

func constraintOf(value gjson.Result) constraint {
	c := constraint{Object: jsonobject.Of(value), number: -1}
	if number, ok := jsonobject.Integer(c.Get("type")); ok {
		c.number = number
	}
	return c
}

func (c constraint) disabled() bool { return c.Get("disabled").Bool() }

// ignored reports whether the constraint is there only for its picture.
func (c constraint) ignored() bool { return c.Get("solverIgnored").Bool() }

// decoder builds a puzzle from a document. Past a limit it reads no more, so
// that only Decode need look at the budget.
type decoder struct {
	*model.Puzzle
	body *jsonobject.Object
	// zeroIsEmpty is set for the first version, which had no digit 0.
	zeroIsEmpty bool
	// active lists the constraints that are not disabled.
	active []constraint
	// carrier is the text of gridlint's extension, and twins index the figures that show its clues.
	carrier gjson.Result
	twins   []int
	// positions gives each figure the index in active of its constraint.
	positions []int
	// styled lists the clues whose constraints have a colour.
	styled []styledClue
	// regions holds the index of each cell's region, once that is needed.
	regions map[model.Cell]int
	budget  limits.Budget
}

// Recognises reports whether a document is SudokuMaker's.
func Recognises(root *jsonobject.Object) bool {
	body := root.Get(bodyKey(root))
	return root.Get("formatVersion").Exists() || body.Get("constraints").IsArray()
}

func bodyKey(root *jsonobject.Object) string {
	if !root.Get("puzzle").IsObject() && root.Get("sudoku").IsObject() {
		return "sudoku"
	}
	return "puzzle"
}

// Decode reads a valid JSON document.
func Decode(document string) (*model.Puzzle, error) {
	d, err := read(document)
	if err != nil {
		return nil, err
	}
	firstCarried := len(d.Clues)
	d.readExtension()
	d.restack()
	d.dropDoubles(firstCarried)
	if err := limits.Puzzle(d.Puzzle); err != nil {
		return nil, err
	}
	return d.Puzzle, nil
}

// read decodes all but gridlint's extension.
func read(document string) (*decoder, error) {
	root := jsonobject.Of(gjson.Parse(document))
	body := root.Get(bodyKey(root))
	if !body.IsObject() {
		return nil, errors.New(`the SudokuMaker document has no "puzzle"`)
	}
	d := &decoder{Puzzle: &model.Puzzle{Source: model.Source{Format: Name, Document: document}}, body: jsonobject.Of(body)}
	if err := cmp.Or(d.readVersion(root.Get("formatVersion").String()), d.measure()); err != nil {
		return nil, err
	}
	d.Title, d.Author, d.Rules = d.body.Get("name").String(), d.body.Get("author").String(), d.body.Get("comment").String()
	d.Success = d.body.Get("messages").Get("completion").String()
	d.listConstraints()
	d.readRegions()
	d.readCells()
	batches := d.readRules()
	if d.budget.Err == nil {
		d.paint(batches)
	}
	d.readCosmetics()
	d.readFog()
	d.reportUnknownFields("the puzzle", d.body, bodyFields)
	return d, d.budget.Err
}

var bodyFields = strings.Fields("id name author comment messages creationTimestamp type size width height minDigit maxDigit cells constraints export")

func (d *decoder) readVersion(version string) error {
	d.zeroIsEmpty = version == versions[0]
	switch {
	case version == "", slices.Contains(versions, version):
	case strings.HasPrefix(version, "1."):
		d.assume(fmt.Sprintf("formatVersion %.20s, read as %s", version, versions[len(versions)-1]))
	default:
		return fmt.Errorf("%w: it is in version %.20q of SudokuMaker's format", ErrNewer, version)
	}
	return nil
}

// measure follows the app, in which a custom grid has the digits 1 to 9 whatever its size.
func (d *decoder) measure() (err error) {
	setting := func(name string, usual int) int {
		value := d.body.Get(name)
		n, ok := jsonobject.Integer(value)
		if !ok && !jsonobject.IsEmpty(value) {
			err = fmt.Errorf("%q is %.20s, where a whole number belongs", name, value.Raw)
		} else if !ok {
			return usual
		}
		return n
	}
	switch kind := d.body.Get("type").String(); kind {
	case "", "sudoku":
		size := setting("size", 9)
		d.Grid = model.Grid{Rows: size, Columns: size, Low: 1, High: size}
	case "custom":
		d.Grid = model.Grid{Rows: setting("height", 9), Columns: setting("width", 9), Low: setting("minDigit", 1), High: setting("maxDigit", 9), FreeLines: true}
	default:
		return fmt.Errorf(`the puzzle's type is %.20q, where "sudoku" or "custom" belongs`, kind)
	}
	return cmp.Or(err, limits.Grid(d.Grid))
}

// listConstraints sorts out the constraints, and lists those that cannot be read as unread.
func (d *decoder) listConstraints() {
	if list := d.body.Get("constraints"); !list.IsArray() && !jsonobject.IsEmpty(list) {
		d.malformed(errors.New(`"constraints" should be a list`))
	}
	for value := range d.each(d.body.Get("constraints")) {
		c := constraintOf(value)
		fields, known := otherFields[c.number]
		switch r := ruleNumbered(c.number); {
		case c.isCarrier():
			d.carrier = c.Get("cages").Get("0.value")
			continue
		case c.disabled(), jsonobject.IsEmpty(value):
			continue
		case c.number == typeCustom:
			d.unread(fmt.Sprintf("the custom constraint %.60q, whose code is not run", cmp.Or(c.Get("name").String(), c.Get("definition").Get("name").String())))
			continue
		case r != nil:
			fields = append([]string{r.option}, layoutFields[r.layout]...)
		case !known:
			d.unread(fmt.Sprintf("a constraint of type %.20s", cmp.Or(c.Get("type").Raw, "none")))
			continue
		}
		d.reportUnknownFields(fmt.Sprintf("a constraint of type %d", c.number), c.Object, slices.Concat(fields, commonFields))
		c.position = len(d.active)
		d.active = append(d.active, c)
	}
}

// readRegions takes the first layout for the grid's own, and any other for extra regions.
func (d *decoder) readRegions() {
	for _, c := range d.active {
		if c.ignored() && (c.number == typeRegions || c.number == typeRowsAndColumns) {
			d.assume("regions, rows or columns that SudokuMaker's solver is told to ignore")
		}
		switch {
		case c.number == typeRowsAndColumns:
			d.FreeLines = false
		case c.number != typeRegions:
		case d.Regions == nil:
			d.Regions = d.regionsOf(c)
		default:
			for _, region := range d.regionsOf(c) {
				d.Clues = append(d.Clues, model.Clue{Kind: model.ExtraRegion, Cells: region})
			}
		}
	}
	if d.FreeLines {
		d.assume("a custom grid with no rule on rows and columns, in which every cell is taken to hold a digit")
	}
}

func (d *decoder) regionsOf(c constraint) [][]model.Cell {
	regions, i := map[int][]model.Cell{}, 0
	for value := range d.each(c.Get("regions")) {
		at := model.Cell{Row: i / d.Columns, Column: i % d.Columns}
		switch number, ok := jsonobject.Integer(value); {
		case !d.Contains(at):
		case !ok && !jsonobject.IsEmpty(value):
			d.malformed(fmt.Errorf("the region of %s is %.20s, where a number from 0 belongs", at, value.Raw), at)
		case ok && number >= 0:
			regions[number] = append(regions[number], at)
		}
		i++
	}
	var listed [][]model.Cell
	for _, number := range slices.Sorted(maps.Keys(regions)) {
		listed = append(listed, regions[number])
	}
	return listed
}

// each yields the elements of a list, until a limit is passed.
func (d *decoder) each(list gjson.Result) iter.Seq[gjson.Result] {
	return func(yield func(gjson.Result) bool) {
		for value := range jsonobject.Each(list) {
			if !d.spend(1) || !yield(value) {
				return
			}
		}
	}
}

// spend counts points or cells, and reports whether decoding may go on.
func (d *decoder) spend(places int) bool { return d.budget.Spend(d.Puzzle, places) }

func (d *decoder) unread(text string, cells ...model.Cell) {
	d.Unread = append(d.Unread, model.Unread{Kind: model.PartKey, Text: text, Cells: cells})
}

func (d *decoder) assume(text string) {
	if !slices.ContainsFunc(d.Assumed, func(u model.Unread) bool { return u.Text == text }) {
		d.Assumed = append(d.Assumed, model.Unread{Kind: model.PartKey, Text: text})
	}
}

func (d *decoder) malformed(err error, cells ...model.Cell) {
	d.Notices = append(d.Notices, model.Notice{Code: model.MalformedClue, Message: err.Error(), Cells: cells})
}

// reportUnknownFields lists what a later version of the app may have added.
func (d *decoder) reportUnknownFields(owner string, o *jsonobject.Object, known []string) {
	for name, value := range o.All() {
		if !slices.Contains(known, name) && !jsonobject.IsEmpty(value) && d.spend(1) {
			d.unread(fmt.Sprintf("%.40s: %.20s in %s", name, value.Raw, owner))
		}
	}
}
