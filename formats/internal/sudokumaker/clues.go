package sudokumaker

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// batch is the clues of one constraint: those of the puzzle from first up to end.
type batch struct {
	constraint
	rule       *rule
	first, end int
	// strokes holds the lines that show a clue which has no one path, by the clue's index.
	strokes map[int][][]model.Cell
}

func (d *decoder) readRules() []batch {
	var batches []batch
	for _, c := range d.active {
		if r := ruleNumbered(c.number); r != nil && d.spend(1) {
			batches = append(batches, d.readRule(r, c))
		}
	}
	for dot, ban := range lifts {
		d.tighten(batches, dot, ban)
	}
	return batches
}

func (d *decoder) readRule(r *rule, c constraint) batch {
	b := batch{constraint: c, rule: r, first: len(d.Clues)}
	if template, err := d.templateOf(r, c); err != nil {
		d.unread(fmt.Sprintf("a constraint of type %d (%s)", r.number, err))
	} else {
		d.readItems(&b, template)
	}
	b.end = len(d.Clues)
	return b
}

// templateOf is what all of a constraint's clues have in common.
func (d *decoder) templateOf(r *rule, c constraint) (model.Clue, error) {
	template, option := model.Clue{Kind: r.kind}, c.Get(r.option)
	switch r.kind {
	case model.NegativeDifference:
		template.Value = 1
	case model.Lockout:
		template.Value = (d.High - d.Low + 1) / 2
	case model.Whisper:
		var err error
		template.Value, err = numberOr(option, 5)
		return template, err
	case model.Thermometer, model.RegionSum:
		if option.Bool() {
			template.Kind = r.variants[0]
		}
	case model.GlobalEntropy, model.DigitSets:
		masks, err := masksIn(option)
		if r.layout == paths && jsonobject.IsEmpty(c.Get("lines")) {
			err = nil
		}
		return withSets(d.Grid, r.kind, masks), err
	case model.PositiveDiagonal, model.NegativeDiagonal:
		if d.Rows != d.Columns {
			return template, errors.New("a diagonal in a grid that is not square")
		}
	default:
	}
	return template, nil
}

func numberOr(value gjson.Result, usual int) (int, error) {
	if jsonobject.IsEmpty(value) {
		return usual, nil
	}
	if number, ok := jsonobject.Integer(value); ok {
		return number, nil
	}
	return 0, fmt.Errorf("its value is %.20s, where a whole number belongs", value.Raw)
}

func (d *decoder) readItems(b *batch, template model.Clue) {
	if b.rule.layout == switched {
		d.Clues = append(d.Clues, template)
		return
	}
	list := b.Get(layoutFields[b.rule.layout][0])
	if !list.IsArray() && !jsonobject.IsEmpty(list) {
		d.refuse(template, fmt.Errorf("%q should be a list", layoutFields[b.rule.layout][0]))
	}
	switch b.rule.layout {
	case eachCell, cellSet:
		d.readMarkedCells(b.rule, list, template)
	case equalCells:
		d.readClones(d.listsOf(list, template))
	case paths:
		d.addPaths(d.listsOf(list, template), template)
	case branches:
		d.addPaths(d.rooted(d.listsOf(list, template)), template)
	case networks:
		d.addNetworks(b, d.listsOf(list, template), template)
	default:
		for item := range d.each(list) {
			d.refuse(template, d.readItem(b.rule, item, template))
		}
	}
	if b.rule.layout == edges {
		for value := range d.each(b.Get("negative")) {
			banned, err := numberOr(value, 0)
			if ban := (model.Clue{Kind: bans[template.Kind], Value: banned}); !d.refuse(ban, err) {
				d.Clues = append(d.Clues, ban)
			}
		}
	}
}

// refuse notes that a clue is malformed, if there is an error.
func (d *decoder) refuse(c model.Clue, err error) bool {
	if err != nil {
		d.malformed(fmt.Errorf("one %s cannot be read: %w", c.Kind.Noun(), err))
	}
	return err != nil
}

// listsOf reads lists of cells, and leaves out the empty ones.
func (d *decoder) listsOf(list gjson.Result, template model.Clue) [][]model.Cell {
	var lists [][]model.Cell
	for value := range d.each(list) {
		if cells, err := d.cellsOf(value); !d.refuse(template, err) && len(cells) > 0 {
			lists = append(lists, cells)
		}
	}
	return lists
}

func (d *decoder) addPaths(lines [][]model.Cell, c model.Clue) {
	for _, c.Cells = range lines {
		if d.spend(0) {
			d.Clues = append(d.Clues, c)
		}
	}
}

func (d *decoder) readMarkedCells(r *rule, list gjson.Result, template model.Clue) {
	cells, err := d.cellsOf(list)
	switch {
	case !list.IsArray(), d.refuse(template, err), len(cells) == 0:
	case r.layout == cellSet:
		d.addPaths([][]model.Cell{cells}, template)
	default:
		d.addPaths(slices.Collect(slices.Chunk(cells, 1)), template)
	}
}

// readClones turns sets of equal cells back into shapes: the nth shape has the nth cell of each set.
func (d *decoder) readClones(sets [][]model.Cell) {
	shapes := map[int][][]model.Cell{}
	for _, set := range sets {
		slices.SortFunc(set, model.Cell.Compare)
		if shapes[len(set)] == nil {
			shapes[len(set)] = make([][]model.Cell, len(set))
		}
		for i, c := range set {
			shapes[len(set)][i] = append(shapes[len(set)][i], c)
		}
	}
	for _, copies := range slices.Sorted(maps.Keys(shapes)) {
		d.Clues = append(d.Clues, model.Clue{Kind: model.Clone, Groups: shapes[copies]})
	}
}

// readItem reads an element of a list of objects.
func (d *decoder) readItem(r *rule, item gjson.Result, c model.Clue) error {
	if !item.IsObject() {
		return fmt.Errorf("it is %.20s, where an object belongs", item.Raw)
	}
	var placeErr, valueErr error
	value := item.Get("value")
	switch r.layout {
	case edges:
		c.Cells, placeErr = d.edgeOf(item.Get("edge"))
		c.Value, valueErr = numberOr(value, map[model.Kind]int{model.Difference: 1, model.Ratio: 2}[c.Kind])
		if c.Kind == model.XV && c.Value != 5 && c.Value != 10 {
			valueErr = fmt.Errorf("its value is %.20q, where 5 or 10 belongs", value.String())
		}
	case corners:
		c.Cells, placeErr = d.cornerOf(item.Get("corner"))
		c.Digits, valueErr = d.digitsOf(item.Get("digits"))
	case outerCells:
		if jsonobject.IsEmpty(value) || d.zeroIsEmpty && value.Raw == "0" && r.kind != model.Sandwich {
			return nil
		}
		c, placeErr = d.sightOf(item)
		c.Kind = r.kind
		c.Value, valueErr = numberOr(value, 0)
	case cages:
		if c.Cells, placeErr = d.cellsOf(item.Get("cells")); placeErr == nil && len(c.Cells) == 0 {
			return nil
		}
		valueErr = readCageValue(&c, value)
	default:
		return d.readArrows(item, c)
	}
	if placeErr != nil {
		return placeErr
	}
	if valueErr == nil {
		d.Clues = append(d.Clues, c)
	}
	return valueErr
}

func (d *decoder) digitsOf(list gjson.Result) ([]int, error) {
	return jsonobject.Digits(d.each(list))
}

func readCageValue(c *model.Clue, value gjson.Result) (err error) {
	if c.Kind == model.Killer {
		c.Value, err = numberOr(value, 0)
		c.Blank = c.Value == 0
		return err
	}
	text := jsonobject.Spelling(value)
	for _, char := range []byte(text) {
		if char < '0' || char > '9' || len(text)%2 == 1 || len(text) > 20 {
			return fmt.Errorf("its value is %.20q, where pairs of a count and a digit belong", text)
		}
		c.Digits = append(c.Digits, int(char-'0'))
	}
	return nil
}

// readArrows reads a pill in reading order, however it is stored.
func (d *decoder) readArrows(item gjson.Result, c model.Clue) (err error) {
	if c.Bulb, err = d.cellsOf(item.Get("bulbCells")); err != nil {
		return err
	}
	slices.SortFunc(c.Bulb, model.Cell.Compare)
	shafts := d.listsOf(item.Get("arrows"), c)
	switch {
	case len(c.Bulb) == 0 && len(shafts) > 0:
		return errors.New("it has no bulb")
	case len(c.Bulb) > 0 && len(shafts) == 0:
		shafts = [][]model.Cell{c.Bulb[:1]}
	}
	for _, shaft := range shafts {
		if c.At, c.Cells = shaft[0], append([]model.Cell(nil), shaft[1:]...); d.spend(len(c.Bulb)) {
			d.Clues = append(d.Clues, c)
		}
	}
	return nil
}

// tighten keeps a ban in force under the dots of the other colour, if they are set not to lift it.
func (d *decoder) tighten(batches []batch, dot, ban model.Kind) {
	var lifting, binding bool
	for _, b := range batches {
		if b.rule.kind == dot && !b.ignored() && b.first < b.end && d.Clues[b.first].Kind == dot {
			binds := b.Get(b.rule.option).Type == gjson.False
			lifting, binding = lifting || !binds, binding || binds
		}
	}
	if lifting && binding && d.Has(ban) {
		d.unread("a negative dot rule that some dots of the other colour lift, and some do not")
	}
	for i, c := range d.Clues {
		if c.Kind == ban {
			d.Clues[i].Strict = binding && !lifting
		}
	}
}
