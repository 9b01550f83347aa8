package fpuzzles

import (
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// item is an element of a list of clues or of cosmetics.
type item struct {
	Cell       *model.Cell    `json:"cell,omitempty"`
	Direction  string         `json:"direction,omitempty"`
	Lines      [][]model.Cell `json:"lines,omitzero"`
	Cells      []model.Cell   `json:"cells,omitempty"`
	CloneCells []model.Cell   `json:"cloneCells,omitempty"`
	Value      string         `json:"value,omitempty"`
	Values     []int          `json:"values,omitzero"`
	Copies     []model.Kind   `json:"copies,omitempty"`
	Bare       bool           `json:"bare,omitzero"`
	style
}

// writeClues reports, for each clue, whether f-puzzles draws it.
func (e *encoder) writeClues() (native []bool) {
	native = make([]bool, len(e.Clues))
	stated := e.writeFlags()
	trunks := map[string]int{}
	var carried []int
	for i, c := range e.Clues {
		k, _ := keyOf(c.Kind)
		keep := e.asDrawn(c) && c.Drawn() && DrawsItself(c.Kind)
		if c.Borrowed {
			c.Loose = false
		}
		switch {
		case c.Borrowed && (keep || slices.ContainsFunc(c.AllCells(), func(at model.Cell) bool { return !e.Contains(at) })):
		case stated[i], e.writeInCell(c):
			native[i] = true
		case keep:
			carried = append(carried, i)
			e.lost.LeftAsDrawn(app, c)
		case e.writeItems(c, trunks):
			native[i] = k.twin == "" && !e.keepsColor(c)
		default:
			carried = append(carried, i)
			e.lost.Unstated(app, c)
		}
	}
	sharers := export.Sharers(e.Puzzle, native)
	for _, i := range carried {
		c := e.Clues[i]
		c.Loose, c.Shared = c.Loose && !c.Borrowed, sharers[i]
		e.extension.Add(c)
	}
	return native
}

// keepsColor reports whether a clue's coloured shading stays, as a twin: it tells one group from the next.
func (e *encoder) keepsColor(c model.Clue) bool {
	return (c.Kind == model.ExtraRegion || c.Kind == model.Clone) && slices.ContainsFunc(c.Marks, func(mark int) bool {
		return export.IsColored(e.Drawing[mark].Fill) || export.IsColored(e.Drawing[mark].Stroke)
	})
}

// writeFlags gives the indexes of the global rules that it has stated.
func (e *encoder) writeFlags() map[int]bool {
	present := map[model.Kind]bool{}
	for _, c := range e.Clues {
		present[c.Kind] = true
	}
	// Strictness makes no difference without a dot of the other colour.
	other := map[model.Kind]model.Kind{model.NegativeDifference: model.Ratio, model.NegativeRatio: model.Difference}
	rules := map[string][]int{}
	for i, c := range e.Clues {
		if c.Kind.Shape() == model.ShapeGlobal && (!c.Drawn() || !e.asDrawn(c) || !DrawsItself(c.Kind)) {
			c.Strict, c.Loose = c.Strict && present[other[c.Kind]], c.Loose && !c.Borrowed
			rules[c.Key()] = append(rules[c.Key()], i)
		}
	}
	stated := map[int]bool{}
	state := func(clues ...model.Clue) bool {
		if slices.ContainsFunc(clues, func(c model.Clue) bool { return rules[c.Key()] == nil }) {
			return false
		}
		for _, c := range clues {
			for _, i := range rules[c.Key()] {
				stated[i] = true
			}
		}
		return true
	}
	for _, f := range flags {
		if state(f.clue) {
			jsonobject.Set(e.root, f.name, true)
		}
	}
	for _, name := range []string{"ratio", "xv"} {
		if state(negatives(name, e.Clues)...) {
			e.addNegative(name)
		}
	}
	return stated
}

// writeInCell writes a given digit or given candidates, if the cell has room.
func (e *encoder) writeInCell(c model.Clue) bool {
	if len(c.Cells) != 1 || c.Loose || c.Blank || e.cells[c.Cells[0]] == nil {
		return false
	}
	switch own := e.cells[c.Cells[0]]; {
	case c.Kind == model.Given && !own.Given:
		own.Value, own.Given = symbolValue(strconv.Itoa(c.Value)), true
	case c.Kind == model.Candidates && own.Candidates == nil && len(c.Digits) > 0:
		own.Candidates = c.Digits
		for _, digit := range c.Digits {
			own.Center = append(own.Center, symbolValue(strconv.Itoa(digit)))
		}
	default:
		return false
	}
	return true
}

// writeItems writes a clue under its key, provided that it reads back the same.
func (e *encoder) writeItems(c model.Clue, trunks map[string]int) bool {
	k, known := keyOf(c.Kind)
	if !known || export.IsOffCorner(c) {
		return false
	}
	parts := []model.Clue{c}
	if c.Kind == model.Clone && len(c.Groups) > 2 {
		parts = nil
		for _, group := range c.Groups[1:] {
			parts = append(parts, model.Clue{Kind: c.Kind, Groups: [][]model.Cell{c.Groups[0], group}, Loose: c.Loose})
		}
	}
	items := make([]item, len(parts))
	for i, part := range parts {
		if items[i] = e.itemOf(k, part); !e.readsBack(k, items[i], part) {
			return false
		}
	}
	for _, added := range items {
		e.addItem(k, added, trunks)
	}
	return true
}

func (e *encoder) readsBack(k key, written item, c model.Clue) bool {
	d := decoder{Puzzle: &model.Puzzle{Grid: e.Grid}, size: e.size}
	d.readItem(k, jsonobject.Of(gjson.Parse(jsonobject.Text(written))))
	return len(d.Clues) == 1 && d.Clues[0].Key() == c.Key()
}

// addItem makes one item of the arrows or thermometers that share a bulb, and
// of all the indexers of a kind. Trunks says where those items are.
func (e *encoder) addItem(k key, added item, trunks map[string]int) {
	var trunk string
	switch {
	case k.layout == eachCell:
		trunk = k.name
	case k.layout == bulbs:
		trunk = k.name + cellList(added.Cells)
	case k.kind == model.Thermometer, k.kind == model.SlowThermometer:
		trunk = k.name + added.Lines[0][0].String()
	}
	i, found := trunks[trunk]
	switch list := e.lists[k.name]; {
	case !found, trunk == "", k.layout == bulbs && min(len(added.Lines), len(list[i].Lines)) == 0:
		trunks[trunk], e.lists[k.name] = len(list), append(list, added)
	case k.layout == eachCell:
		list[i].Cells = append(list[i].Cells, added.Cells...)
	default:
		list[i].Lines = append(list[i].Lines, added.Lines...)
	}
}

func (e *encoder) itemOf(k key, c model.Clue) item {
	written := item{Value: e.valueOf(k, c)}
	switch {
	case k.layout == bulbs:
		written.Cells, written.Lines = c.Bulb, [][]model.Cell{}
		if len(c.Cells) > 0 {
			written.Lines = [][]model.Cell{export.Shaft(c)}
		}
	case k.layout == clonePair && len(c.Groups) == 2:
		written.Cells, written.CloneCells = c.Groups[0], c.Groups[1]
	case len(c.Cells) == 0:
	case k.layout == oneCell:
		written.Cell = &c.Cells[0]
	case k.layout == paths:
		written.Lines = [][]model.Cell{c.Cells}
	case k.layout == outsideCell:
		written.Cell = new(c.Cells[0].Step(c.Heading, -1))
	case k.layout == diagonalRay:
		written.Cell, written.Cells, written.Direction = new(c.Cells[0].Step(c.Heading, -1)), c.Cells, nameOf(directions, c.Heading)
	default:
		written.Cells = slices.Clone(c.Cells)
	}
	if k.kind == model.Quadruple {
		written.Values = append([]int{}, c.Digits...)
	}
	if k.kind == model.Compass {
		written.Direction, written.Copies, written.Bare = string(c.Heading), c.Copies, c.Bare
	}
	return written
}

func (e *encoder) valueOf(k key, c model.Clue) string {
	switch {
	case !k.kind.Numbered(), k.kind == model.Lockout, c.Blank && k.usual == nil:
		return ""
	case c.Blank:
		return "?"
	case k.kind == model.XV:
		return nameOf(letters, c.Value)
	case k.layout == cellSet && k.usual != nil && c.Value == k.usual(e.size):
		return ""
	}
	return strconv.Itoa(c.Value)
}

func nameOf[T comparable](names map[string]T, value T) string {
	for name, other := range names {
		if other == value {
			return name
		}
	}
	return ""
}
