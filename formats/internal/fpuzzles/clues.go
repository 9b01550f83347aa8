package fpuzzles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

var itemFields = strings.Fields("cell cells cloneCells lines value values direction outlineC fontC baseC width fromConstraint isNewConstraint")

func (d *decoder) readItem(k key, item *jsonobject.Object) {
	if k.kind == model.Killer && (dataCage{item, true}).isData() {
		return
	}
	clues, err := d.place(k, item)
	if err == nil && len(clues) > 0 {
		err = d.readValue(k, item, clues)
	}
	if err != nil {
		cells, _ := placeOf(item)
		d.malformed(fmt.Errorf("an item of %q cannot be read: %w", k.name, err), cells...)
		return
	}
	d.Clues = slices.Grow(d.Clues, len(clues))
	for _, c := range clues {
		// A bulb counts for each of its arrows, and a ray is in no list.
		places := len(c.Bulb)
		if k.kind.Shape() == model.ShapeOutside {
			places = len(c.Cells)
		}
		if c.Kind = k.kind; d.spend(places) {
			d.Clues = append(d.Clues, c)
		}
	}
	if k.kind == model.Compass {
		item.Delete("copies")
		item.Delete("bare")
	}
	if len(clues) > 0 {
		d.reportUnknownFields(k.name, item, itemFields, clues[0].Cells...)
	}
}

// place gives an item's clues their cells. An item with no cells at all, which
// the editor leaves behind, has no clues.
func (d *decoder) place(k key, item *jsonobject.Object) ([]model.Clue, error) {
	cells, cellsErr := placeOf(item)
	lines, linesErr := pathsOf(item)
	if err := errors.Join(cellsErr, linesErr); err != nil || len(cells)+len(lines) == 0 {
		return nil, err
	}
	clues := make([]model.Clue, 0, len(lines))
	switch {
	case k.layout == paths && len(lines) == 0:
		return nil, errors.New(`it has no "lines"`)
	case k.layout == paths:
		for _, line := range lines {
			clues = append(clues, model.Clue{Cells: line})
		}
	case len(cells) == 0:
		return nil, errors.New("it has no cells")
	case k.layout == oneCell, k.layout == eachCell:
		clues = slices.Grow(clues, len(cells))
		for one := range slices.Chunk(cells, 1) {
			clues = append(clues, model.Clue{Cells: one})
		}
	case k.layout == bulbs:
		return arrows(cells, lines), nil
	case k.layout == clonePair:
		copies, err := cellsOf(item.Get("cloneCells"))
		if err == nil && len(copies) != len(cells) {
			err = fmt.Errorf("it has %d cells and %d clone cells", len(cells), len(copies))
		}
		return []model.Clue{{Groups: [][]model.Cell{cells, copies}}}, err
	case k.layout == outsideCell, k.layout == diagonalRay:
		return d.outside(k, item)
	case k.kind.Shape() == model.ShapeEdge && len(cells) != 2:
		return nil, fmt.Errorf("it has %d cells, 2 expected", len(cells))
	default:
		clues = []model.Clue{{Cells: cells}}
	}
	return clues, nil
}

// arrows drops only the first cell of a line: a shaft may curl back through its pill.
func arrows(bulb []model.Cell, lines [][]model.Cell) []model.Clue {
	if len(lines) == 0 {
		lines = [][]model.Cell{bulb[:1]}
	}
	clues := make([]model.Clue, len(lines))
	for i, line := range lines {
		clues[i] = model.Clue{Bulb: bulb, At: line[0], Cells: append([]model.Cell(nil), line[1:]...)}
	}
	return clues
}

func (d *decoder) outside(k key, item *jsonobject.Object) ([]model.Clue, error) {
	at, err := model.ParseCell(textOf(item.Get("cell")))
	if err != nil {
		return nil, err
	}
	c := model.Clue{At: at, Heading: d.Facing(at)}
	if k.layout == diagonalRay {
		direction := textOf(item.Get("direction"))
		if c.Heading = directions[strings.ToUpper(direction)]; c.Heading == "" {
			return nil, fmt.Errorf("its direction is %.20q, where UL, UR, DL or DR belongs", direction)
		}
	}
	if c.Cells = d.Ray(at, c.Heading); len(c.Cells) == 0 {
		return nil, fmt.Errorf("from %s it does not look into the grid", at)
	}
	return []model.Clue{c}, nil
}

// readValue gives an item's clues their number, digits or heading.
func (d *decoder) readValue(k key, item *jsonobject.Object, clues []model.Clue) (err error) {
	var c model.Clue
	text := textOf(item.Get("value"))
	number, isNumber := jsonobject.Integer(item.Get("value"))
	switch {
	case k.kind == model.Quadruple:
		clues[0].Digits, err = digitsOf(item.Get("values"))
		return err
	case k.kind == model.Compass:
		for _, kind := range textsOf(item.Get("copies")) {
			c.Copies = append(c.Copies, model.Kind(fmt.Sprintf("%.20s", kind)))
		}
		for i := range clues {
			clues[i].Copies, clues[i].Bare = c.Copies, item.Get("bare").Bool()
			clues[i].Heading = model.Heading(fmt.Sprintf("%.20s", strings.ToUpper(textOf(item.Get("direction")))))
		}
		return nil
	case text == "" && k.usual != nil:
		c.Value = k.usual(d.size)
	case text == "":
		c.Blank = k.kind.Numbered()
	case !k.kind.Numbered():
		d.unread(fmt.Sprintf("value: %.20q in %s", text, k.name), clues[0].AllCells()...)
	case k.kind == model.XV:
		if c.Value = letters[strings.ToUpper(text)]; c.Value == 0 {
			return fmt.Errorf("its value is %.20q, where X or V belongs", text)
		}
	case isNumber:
		c.Value, c.Blank = number, number == 0 && isZeroBlank(k.kind) && d.Low > 0
	case k.layout == paths:
		return fmt.Errorf("its value is %.20q, where a number belongs", text)
	default:
		c.Blank = true
		d.keepLabel(k, clues[0], text)
	}
	for i := range clues {
		clues[i].Value, clues[i].Blank = c.Value, c.Blank
	}
	return nil
}

func isZeroBlank(kind model.Kind) bool { return kind == model.Killer || kind == model.LittleKiller }

// keepLabel deals with a value such as "<10". Only the rules text can say what
// it means, but a question mark hides a number and says nothing.
func (d *decoder) keepLabel(k key, c model.Clue, text string) {
	if strings.Trim(text, "?_") == "" {
		return
	}
	d.unread(fmt.Sprintf("value: %.20q in %s", text, k.name), c.Cells...)
	f := export.Label(middle(c.Cells), text, cageFont)
	switch k.kind.Shape() {
	case model.ShapeOutside:
		f = export.Label(c.At.Center(), text, textUnit)
	case model.ShapeCage:
		f = model.Figure{Form: model.FormCage, Layer: model.LayerCages, Cells: c.Cells, Text: text, TextColor: csscolor.Black, FontSize: cageFont}
	default:
	}
	d.Drawing = append(d.Drawing, f)
}

func (d *decoder) readFlags() {
	for _, f := range flags {
		switch value := d.root.Get(f.name); {
		case value.Bool():
			d.Clues = append(d.Clues, f.clue)
		case !jsonobject.IsEmpty(value) && value.Raw != "0":
			d.unread(fmt.Sprintf("%s: %.20s", f.name, value.Raw))
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(textsOf(d.root.Get("negative"))))) {
		if clues := negatives(name, d.Clues); clues != nil {
			d.Clues = append(d.Clues, clues...)
		} else if name == "foglight" {
			d.light(nil)
		} else {
			d.unread(fmt.Sprintf("negative: %.40s", name))
		}
	}
}

// negatives are the rules that an entry of "negative" stands for. "ratio" bans
// the ratios that some dot has, or 2 if there is no dot.
func negatives(name string, clues []model.Clue) []model.Clue {
	var banned []int
	kind := model.NegativeRatio
	switch name {
	case "xv":
		kind, banned = model.NegativeXV, []int{5, 10}
	case "ratio":
		for _, c := range clues {
			if c.Kind == model.Ratio && !c.Blank {
				banned = append(banned, c.Value)
			}
		}
		if slices.Sort(banned); banned == nil {
			banned = []int{2}
		}
	}
	var rules []model.Clue
	for _, value := range slices.Compact(banned) {
		rules = append(rules, model.Clue{Kind: kind, Value: value})
	}
	return rules
}
