package sudokupad

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// rootKeys and cellKeys are read, or neither show anything nor state a rule.
var (
	rootKeys = setOf(`id cellSize cells regions cages lines arrows underlays overlays metadata metaData
		foglight triggereffect global videos settings`)
	cellKeys = setOf(`value given pencilMarks centremarks candidates`)
)

// modelledMetadata is the metadata that the model has a place for.
var modelledMetadata = setOf(`title author rules Rules solution msgcorrect antiknight antiking norowcol
	bgimage bgimageopacity bgimagetarget foglight grids gridlint`)

// strokeKeys are the keys of a line or a shape that are read or only polish it.
const strokeKeys = `target role id class className color thickness stroke fill opacity stroke-opacity fill-opacity
	stroke-width stroke-dasharray stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit pathLength
	fill-rule shape-rendering vector-effect paint-order `

var (
	lineKeys = setOf(strokeKeys + `wayPoints d duration transform headLength headStyle headAngle headIndent
		backgroundColor borderColor width height`)
	shapeKeys = setOf(strokeKeys + `center width height rounded roundedRadius angle backgroundColor borderColor borderSize
		text fontSize textColor textStroke textAnchor text-anchor dominant-baseline maxWidth`)
	cageKeys = setOf(`cells value cageValue unique sum hidden type style outlineC borderColor fontC textColor target`)
)

// itemKeys holds the known keys of each list's items. The app makes an SVG
// attribute of any other, which can move, hide or reshape what is drawn.
var itemKeys = [len(lists)]map[string]bool{lineKeys, lineKeys, shapeKeys, shapeKeys, cageKeys}

var itemNouns = [len(lists)]string{"an arrow", "a line", "a shape", "a shape", "a cage"}

func (d *decoder) unread(text string, cells ...model.Cell) { d.unreadAt.Add(d.Puzzle, text, cells...) }

// unknown lists in order the keys that are not known and whose values matter.
func (o object) unknown(known map[string]bool, matters func(key string, value gjson.Result) bool) []string {
	var keys []string
	for key, value := range o {
		if !known[key] && matters(key, value) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// hasContent is false for the values that stand for nothing, in JSON or once unzipped.
func hasContent(value gjson.Result) bool {
	return truthy(value) && strings.Trim(value.Raw, "[]{}, \t\r\n") != ""
}

// isAttribute reports whether a key of a drawn item or a cell can have any effect.
func isAttribute(key string, value gjson.Result) bool {
	return !strings.HasPrefix(key, "data-") && hasContent(value)
}

// mayBeRule reports whether an entry is switched on, holds a structure or is
// named as a rule would be. Any other is a note, such as a date or a source.
func mayBeRule(key string, value gjson.Result) bool {
	named := strings.Contains(strings.ToLower(key), "rule")
	return hasContent(value) && (named || value.Type == gjson.JSON || textOf(value) == "true")
}

func (d *decoder) reportUnknownKeys() {
	for _, key := range d.root.unknown(rootKeys, mayBeRule) {
		if key != "norowcol" || !d.FreeLines {
			d.unread(fmt.Sprintf("%.40s", key))
		}
	}
	for _, key := range d.metadata.unknown(modelledMetadata, mayBeRule) {
		d.unread(fmt.Sprintf("metadata.%.40s", key))
	}
	if rules := d.metadata["rules"]; hasContent(rules) && (rules.IsObject() || hasContent(d.metadata["Rules"])) {
		d.unread("a second rules text, or one that is no text")
	}
}

// reportItem lists what an item says beyond its figure.
func (d *decoder) reportItem(list int, item object, f model.Figure) {
	report := func(format, what string) { d.unread(fmt.Sprintf(format, what)+" on "+itemNouns[list], anchor(f)...) }
	for _, key := range item.unknown(itemKeys[list], isAttribute) {
		report("the attribute %.30q", key)
	}
	for _, key := range paintKeys {
		if css := item[key].Str; css != "" {
			if _, known := csscolor.Parse(css); !known {
				name, _, _ := strings.Cut(css, "(")
				report("the colour %.30q", name)
			}
		}
	}
	if target := item["target"].Str; target != "" && layers[target] == "" && list != cageList {
		report("the layer %.30q", target)
	}
	if style := item["style"].Str; list == cageList && style != "" && style != "hidden" && !cageStyles[style].Solid && style != "killer" {
		report("the style %.30q", style)
	}
}

var paintKeys = slices.Sorted(maps.Keys(colorKeys))

// anchor is a cell by which a person can find a figure.
func anchor(f model.Figure) []model.Cell {
	switch {
	case len(f.Cells) > 0:
		return f.Cells[:1]
	case len(f.Points) > 0:
		return []model.Cell{cellAt(f.Points[0])}
	case f.Form == model.FormShape:
		return []model.Cell{cellAt(f.Center)}
	}
	return nil
}

// Leftovers lists what a document holds that the model has no place for.
func Leftovers(document string) []string {
	d, err := open(document)
	if err != nil {
		return nil
	}
	var left []string
	if hasContent(d.root["videos"]) {
		left = append(left, "the links to videos")
	}
	for _, key := range d.metadata.unknown(modelledMetadata, isAttribute) {
		if key != "source" {
			left = append(left, fmt.Sprintf("the SudokuPad setting %.40q", key))
		}
	}
	return left
}
