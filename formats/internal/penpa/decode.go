// Package penpa reads Penpa+ links with square cells. Like SudokuPad's, they
// hold a picture and some text, so only givens and regions are declared.
package penpa

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/formats/internal/unread"
	"github.com/gridlint/gridlint/model"
)

// The causes of failure that callers tell apart.
var (
	ErrCutShort    = errors.New("the Penpa+ link is cut short")
	ErrDamaged     = errors.New("the Penpa+ link is damaged")
	ErrUnsupported = errors.New("this Penpa+ puzzle cannot be read")
)

// maxEntries is the most segments, symbols, numbers and path cells that are read.
const maxEntries = 2 * model.MaxItems

type decoder struct {
	*model.Puzzle
	lattice
	header, lines parts
	// layers is the puzzle, and colors its custom colours under the same keys.
	layers, colors *jsonobject.Object
	// unreadAt finds an entry of Unread by its text.
	unreadAt unread.Index
}

// Decode reads the parameters of a link: all that follows its # or ?.
func Decode(query string) (*model.Puzzle, error) {
	d, err := open(parameter(query, "p"))
	if err != nil {
		return nil, err
	}
	d.readTexts()
	if err := d.readBoard(); err != nil {
		return nil, err
	}
	d.readDrawing()
	d.readAnswer(parameter(query, "a"), parameter(query, "l") != "solvedup")
	if err := limits.Puzzle(d.Puzzle); err != nil {
		return nil, err
	}
	return d.Puzzle, nil
}

func open(value string) (*decoder, error) {
	switch {
	case value == "":
		return nil, errors.New("the Penpa+ link has no puzzle: its p parameter is missing")
	case strings.HasPrefix(value, "http"):
		return nil, fmt.Errorf("%w: it only points to %.60q", ErrUnsupported, value)
	}
	text, err := inflate(value)
	if err != nil {
		return nil, err
	}
	d := &decoder{
		Puzzle:   &model.Puzzle{ByConvention: true, Source: model.Source{Format: "penpa"}},
		lines:    split(expansions.Replace(text), "\n"),
		colors:   &jsonobject.Object{},
		unreadAt: unread.Index{},
	}
	d.header = headerOf(d.lines.at(headerLine))
	if d.lattice, err = latticeOf(d.header); err != nil {
		return nil, err
	}
	layers, err := parse(d.lines.at(questionLine), "drawing")
	if err != nil {
		return nil, err
	}
	if !layers.IsObject() {
		return nil, errors.New("the Penpa+ puzzle has no drawing")
	}
	if d.layers = jsonobject.Of(layers); entryCount(d.layers) > maxEntries {
		return nil, limits.Exceeded(maxEntries, "figures")
	}
	if on := d.lines.at(colorsOnLine); on == "1" || on == `"true"` {
		colors, err := parse(d.lines.at(colorsLine), "colours")
		d.colors = jsonobject.Of(colors)
		return d, err
	}
	return d, nil
}

// isHistory reports whether a layer is the editor's undo list.
func isHistory(layer string) bool { return strings.HasPrefix(layer, "command_") }

func entryCount(layers *jsonobject.Object) int {
	count := 0
	for name, layer := range layers.All() {
		if count++; isHistory(name) {
			continue
		}
		for _, value := range layer.ForEach {
			if count++; layer.IsArray() {
				count += strings.Count(value.Raw, ",")
			}
		}
	}
	return count
}

func (d *decoder) readTexts() {
	d.Title = prose(strings.TrimPrefix(d.header.at(titleField), "Title: "))
	d.Author = prose(strings.TrimPrefix(d.header.at(authorField), "Author: "))
	d.Rules = prose(d.header.at(rulesField))
	if message := d.lines.at(successLine); message != "false" {
		d.Success = prose(message)
	}
	// With no text, a tag such as "anti-knight" is all that tells of a rule.
	for _, tag := range optional(d.lines.at(tagsLine)).Array() {
		if d.Rules == "" && tag.Str != "" && !drawnGenres[tag.Str] {
			d.unread(fmt.Sprintf("the Penpa+ genre tag %.40q", tag.Str))
		}
	}
}

// drawnGenres are the genre tags whose rules the drawing shows in full.
var drawnGenres = map[string]bool{
	"classic": true, "sudoku": true, "irregular": true, "diagonal": true, "killer": true, "thermo": true, "arrow": true,
}

func (d *decoder) unread(text string, cells ...model.Cell) { d.unreadAt.Add(d.Puzzle, text, cells...) }

// entry is one item of a layer.
type entry struct {
	value gjson.Result
	// spots are the points that its key names or, in a list, that it lists.
	spots []spot
	// custom is its custom colour, if it has one.
	custom model.Color
}

// color is the entry's custom colour, or else the usual one.
func (e entry) color(usual model.Color) model.Color { return cmp.Or(e.custom, usual) }

// entries lists a layer's items, leaving out the empty ones.
func (d *decoder) entries(name string) []entry {
	layer := d.layers.Get(name)
	colors := map[string]string{}
	for key, color := range d.colors.Get(name).ForEach {
		colors[key.String()] = color.Str
	}
	var entries []entry
	for key, value := range layer.ForEach {
		if jsonobject.IsEmpty(value) {
			continue
		}
		numbers := key.Str
		if layer.IsArray() {
			numbers = strings.Trim(value.Raw, "[]")
		}
		e := entry{value: value, spots: d.spots(numbers, layer.IsArray())}
		if color := colors[key.String()]; color != "" {
			e.custom, _ = csscolor.Parse(color)
		}
		if len(e.spots) == 0 {
			d.unread(fmt.Sprintf("an item of the Penpa+ layer %q that is off the board", name))
		} else {
			entries = append(entries, e)
		}
	}
	return entries
}

// spots finds the points of a list or a key. It gives none if any is unknown.
func (d *decoder) spots(numbers string, isList bool) []spot {
	var spots []spot
	for number := range strings.SplitSeq(numbers, ",") {
		s, known := d.spot(strings.Trim(number, ` "`))
		if !known || !isList && len(spots) == 2 {
			return nil
		}
		spots = append(spots, s)
	}
	return spots
}
