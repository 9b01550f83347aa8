package sudokumaker

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

func raw[T any](value T) json.RawMessage { return json.RawMessage(jsonobject.Text(value)) }

// writeClues reports, for each clue, whether the app draws it.
func (e *encoder) writeClues() (native []bool) {
	native = make([]bool, len(e.Clues))
	unseen := make([]bool, len(e.Clues))
	for i, c := range e.Clues {
		if r := ruleFor(c.Kind); r != nil && c.Drawn() && e.asDrawn(c) {
			unseen[i] = r.colorPath != "" && !c.Borrowed && e.writeRule(c)
		} else {
			native[i] = e.writeGiven(c) || e.writeRule(c)
		}
	}
	e.writeBans(native)
	sharers := export.Sharers(e.Puzzle, native)
	for i, c := range e.Clues {
		if native[i] || c.Borrowed {
			continue
		}
		switch {
		case unseen[i]:
		case ruleFor(c.Kind) != nil && e.asDrawn(c):
			e.lost.LeftAsDrawn(app, c)
		default:
			e.lost.Unstated(app, c)
		}
		e.carried[i], c.Shared = len(e.extension.Clues), sharers[i]
		e.extension.Add(c)
	}
	order := func(w *written) int { return slices.IndexFunc(rules, func(r rule) bool { return r.number == w.Type }) }
	slices.SortStableFunc(e.stated, func(a, b *written) int { return cmp.Compare(order(a), order(b)) })
	return native
}

// writeRule writes a clue as a constraint, provided that it reads back the
// same. A clue that is there only for its picture is hidden from the app's solver.
func (e *encoder) writeRule(c model.Clue) bool {
	r := ruleFor(c.Kind)
	if r == nil || c.Kind == model.NegativeDifference || !e.inside(c.AllCells()) || export.IsOffCorner(c) {
		return false
	}
	if c.Borrowed && r.style == "" && r.layout == switched {
		return true
	}
	figures := e.painter.Clue(c)
	if len(c.Marks) > 0 {
		figures = nil
		for _, mark := range c.Marks {
			figures = append(figures, e.Drawing[mark])
		}
	}
	style := r.styleLike(figures, len(c.Marks) > 0)
	if c.Drawn() && e.asDrawn(c) {
		style = anyColor.ReplaceAll(style, []byte(model.Color{}.String()))
	}
	c.Loose = c.Loose && !c.Borrowed
	empty := e.emptyFor(r, c)
	if trial := empty; !e.add(&trial, r, c) || !e.readsBack(r, &trial, c) {
		return false
	}
	empty.Ignored, empty.Style = c.Borrowed, style
	if r.colorPath != "" {
		empty.storey = e.storeyOf(c)
	}
	return e.add(e.shelf(r, empty, c), r, c)
}

var anyColor = regexp.MustCompile(`#[0-9a-f]+`)

// emptyFor is a constraint with the options that a clue needs, and no items.
func (e *encoder) emptyFor(r *rule, c model.Clue) written {
	w := written{Type: r.number}
	switch r.kind {
	case model.Thermometer:
		w.Slow = new(c.Kind != r.kind)
	case model.RegionSum:
		w.SingleRegionTotals = new(c.Kind != r.kind)
	case model.Whisper:
		w.MinDifference = &c.Value
	case model.DigitSets, model.GlobalEntropy:
		w.Groups = raw(masksOf(e.Grid, c))
	case model.Difference:
		w.LiftsRatios = new(true)
	case model.Ratio:
		w.LiftsDifferences = new(true)
	default:
	}
	if r.layout == edges {
		w.Clues, w.Negative = []clueItem{}, []int{}
	}
	return w
}

// styleLike is the type's style in the colour and weight of a clue's picture. A grey gives way to
// the app's own if that is much the same. Shading that gridlint chose is made see-through.
func (r *rule) styleLike(figures []model.Figure, drawn bool) json.RawMessage {
	color, thickness := mainColor(figures), r.usualWidth
	if own := mainWidth(figures); own > 0 && (drawn || r.style == plainStyle) {
		thickness = own
	}
	switch usual := r.usualColor(); {
	case len(figures) == 0, r.style != plainStyle && isGrey(color) && export.LooksLike(color, usual):
		color = usual
	case usual.A < 255 && !drawn:
		color.A = min(color.A, 128)
	}
	return r.styled(color, thickness)
}

func (l look) styled(color model.Color, thickness float64) json.RawMessage {
	style := strings.ReplaceAll(l.style, "COLOR", color.String())
	return json.RawMessage(strings.ReplaceAll(style, "WIDTH", jsonobject.Text(export.Rounded(thickness))))
}

// shelvesTried is how many constraints a line is offered to before it gets a new one.
const shelvesTried = 8

// shelfKey is equal for two empty constraints whose items can go together.
func (w written) shelfKey() string { return fmt.Sprint(w.storey, jsonobject.Text(w)) }

// shelf finds a constraint like empty that a clue can join, or starts one.
func (e *encoder) shelf(r *rule, empty written, c model.Clue) *written {
	key := empty.shelfKey()
	shelves := e.shelves[key]
	for _, w := range shelves[max(len(shelves)-shelvesTried, 0):] {
		if r.layout != cellSet && r.layout != equalCells && w.takes(r, c.Cells) {
			return w
		}
	}
	w := &empty
	w.taken = map[model.Cell]bool{}
	w.takes(r, c.Cells)
	e.shelves[key], e.stated = append(shelves, w), append(e.stated, w)
	return w
}

// takes claims a line's cells, unless the app would join it to a line that the
// constraint has, or miss a thermometer's bulb for lying on another's stem.
func (w *written) takes(r *rule, line []model.Cell) bool {
	if r.layout != branches && (r.style != plainStyle || r.kind == model.Whisper) {
		return true
	}
	for i, c := range line {
		if isBulb, taken := w.taken[c]; taken && (r.layout != branches || isBulb != (i == 0)) {
			return false
		}
	}
	for i, c := range line {
		w.taken[c] = i == 0
	}
	return true
}

// add puts a clue among a constraint's items, and reports whether it has a place there at all.
func (e *encoder) add(w *written, r *rule, c model.Clue) bool {
	switch {
	case r.layout == switched:
	case r.layout == equalCells:
		return e.addClones(w, c)
	case r.layout == bulbs:
		e.addArrow(w, c)
	case len(c.Cells) == 0:
		return false
	case r.layout == eachCell, r.layout == cellSet:
		w.Cells = append(w.Cells, e.numbers(c.Cells)...)
	case r.layout == edges:
		w.Clues = append(w.Clues, clueItem{Value: &c.Value, Edge: new(e.edgeNumber(c.Cells))})
	case r.layout == corners:
		w.Clues = append(w.Clues, clueItem{Corner: new(e.cornerNumber(c.Cells)), Digits: append([]int{}, c.Digits...)})
	case r.layout == outerCells:
		item := clueItem{Value: &c.Value, OuterCell: new(e.outerNumber(c.Cells[0].Step(c.Heading, -1)))}
		rows, columns := c.Heading.Delta()
		item.Diagonal = -rows * columns
		w.Clues = append(w.Clues, item)
	case r.layout == cages:
		w.Cages = append(w.Cages, cage{e.numbers(c.Cells), cageValue(c)})
	case r.layout == branches:
		w.Thermometers = append(w.Thermometers, raw(e.numbers(c.Cells)))
	default:
		w.Lines = append(w.Lines, raw(e.numbers(c.Cells)))
	}
	return true
}

func cageValue(c model.Clue) json.RawMessage {
	switch {
	case c.Kind == model.LookAndSay:
		var text strings.Builder
		for _, digit := range c.Digits {
			text.WriteString(strconv.Itoa(digit))
		}
		return raw(text.String())
	case c.Blank:
		return raw(0)
	}
	return raw(c.Value)
}

func (e *encoder) addClones(w *written, c model.Clue) bool {
	var sets [][]int
	for _, shape := range c.Groups {
		for i, at := range shape {
			if i == len(sets) {
				sets = append(sets, nil)
			}
			sets[i] = append(sets[i], e.number(at))
		}
	}
	w.Groups = raw(sets)
	return len(sets) > 0
}

func (e *encoder) addArrow(w *written, c model.Clue) {
	cells := e.numbers(c.Bulb)
	i := len(w.Bulbs)
	if len(c.Cells) > 0 {
		i = w.place(jsonobject.Text(cells), i)
	}
	if i == len(w.Bulbs) {
		w.Bulbs = append(w.Bulbs, bulb{cells, [][]int{}})
	}
	if len(c.Cells) > 0 {
		w.Bulbs[i].Arrows = append(w.Bulbs[i].Arrows, e.numbers(export.Shaft(c)))
	}
}

func (e *encoder) readsBack(r *rule, w *written, c model.Clue) bool {
	if len(c.Sets) > 0 && (c.Kind == model.DigitSets || c.Kind == model.GlobalEntropy) {
		named := withSets(e.Grid, c.Kind, masksOf(e.Grid, c))
		c.Kind, c.Sets = named.Kind, named.Sets
	}
	d := decoder{Puzzle: &model.Puzzle{Grid: e.Grid}}
	d.readRule(r, constraintOf(gjson.Parse(jsonobject.Text(w))))
	return len(d.Clues) == 1 && d.Clues[0].Key() == c.Key()
}

// writeBans states the negative rules. The app sets on the dots of the other
// colour whether they lift a ban, so all bans of a kind must agree on that.
func (e *encoder) writeBans(native []bool) {
	for _, mark := range []model.Kind{model.Difference, model.Ratio, model.XV} {
		r, others := ruleFor(mark), map[model.Kind]model.Kind{model.Difference: model.Ratio, model.Ratio: model.Difference}[mark]
		var dots *written
		if others != "" {
			dots = e.dotsOf(ruleFor(others))
		}
		var strict *bool
		// Dots that are only drawn have nowhere to say that they lift no ban.
		onlyDrawn := dots == nil && e.Has(others)
		for i, c := range e.Clues {
			if c.Kind != bans[mark] || c.Loose || c.Blank || mark == model.XV && c.Value != 5 && c.Value != 10 {
				continue
			}
			if strict = cmp.Or(strict, &c.Strict); onlyDrawn && c.Strict || dots != nil && c.Strict != *strict {
				continue
			}
			if native[i] = true; mark == model.Difference && c.Value == 1 && e.dotsOf(r) == nil {
				e.shelf(ruleNumbered(typeNonConsecutive), written{Type: typeNonConsecutive}, c)
			} else {
				w := e.shelf(r, e.emptyFor(r, c), c)
				w.Negative = append(w.Negative, c.Value)
			}
		}
		if dots != nil && strict != nil {
			*cmp.Or(dots.LiftsRatios, dots.LiftsDifferences) = !*strict
		}
	}
}

// dotsOf is the constraint that holds the dots of a colour, or nil if there are none.
func (e *encoder) dotsOf(r *rule) *written {
	if shelves := e.shelves[e.emptyFor(r, model.Clue{}).shelfKey()]; len(shelves) > 0 && len(shelves[0].Clues) > 0 {
		return shelves[0]
	}
	return nil
}
