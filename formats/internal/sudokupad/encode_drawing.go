package sudokupad

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// itemList is one of a document's lists of items.
type itemList struct {
	items []json.RawMessage
	// drawn counts the items that have a place.
	drawn  int
	edited bool
}

func itemListOf(root object, list int) itemList {
	l := itemList{items: rawElements(root[lists[list]])}
	for range items(root, list) {
		l.drawn++
	}
	return l
}

func rawElements(array gjson.Result) []json.RawMessage {
	raw := []json.RawMessage{}
	for _, element := range elements(array) {
		raw = append(raw, json.RawMessage(element.Raw))
	}
	return raw
}

// remove drops some items. It is for the caller to correct drawn.
func (l *itemList) remove(unwanted func(gjson.Result) bool) {
	before := len(l.items)
	l.items = slices.DeleteFunc(l.items, func(raw json.RawMessage) bool { return unwanted(gjson.ParseBytes(raw)) })
	l.edited = l.edited || len(l.items) < before
}

func (e *encoder) add(list int, text string) place {
	l := &e.lists[list]
	l.items, l.edited = append(l.items, json.RawMessage(text)), true
	l.drawn++
	return place{list, l.drawn - 1}
}

// figureText is a figure as JSON, and its list. The text is empty if no item can hold it.
func (e *encoder) figureText(f model.Figure) (list int, text string) {
	if it, list, ok := e.canvas.itemOf(f); ok {
		return list, jsonobject.Text(it)
	}
	return 0, ""
}

func (e *encoder) writeDrawing() {
	if e.own && e.sameDrawing() && jsonobject.Text(e.Fog) == jsonobject.Text(e.base.Fog) {
		e.noteClues(e.base.origins, e.drawClues())
		return
	}
	source := e.erase()
	places := slices.Repeat([]place{noPlace}, len(e.Drawing))
	redraw := func(under bool) {
		for i, f := range e.Drawing {
			if (f.Layer == model.LayerUnder) == under {
				places[i] = e.redraw(f, source)
			}
		}
	}
	// Shading goes below the clues, and any other cosmetic above them.
	redraw(true)
	marks := e.drawClues()
	redraw(false)
	e.noteClues(places, marks)
	e.writeFog()
	e.frame()
}

// sameDrawing overlooks the rounding that moving the playing area brings.
func (e *encoder) sameDrawing() bool {
	return slices.EqualFunc(e.Drawing, e.base.Drawing, func(a, b model.Figure) bool {
		_, one := e.figureText(a)
		_, other := e.figureText(b)
		return one == other && a.Text == b.Text
	})
}

// sourceItem is an item as the source spells it. It has no text if its figure
// comes from elsewhere in the document.
type sourceItem struct {
	list int
	text string
}

// erase empties the drawing. It returns the items that were there, under the
// text that their figures would be given, since an item may say more than its figure.
func (e *encoder) erase() map[string]sourceItem {
	texts := map[place]string{}
	for list := range lists {
		for index, value := range items(e.base.root, list) {
			texts[place{list, index}] = value.Raw
		}
		e.lists[list].drawn = 0
		e.lists[list].remove(func(value gjson.Result) bool {
			_, _, isEntry := cageEntry(value)
			_, isFog := fogCage(textOf(value.Get("value")))
			return list != cageList || !isEntry || isFog
		})
	}
	for _, key := range []string{"bgimage", "bgimageopacity", "bgimagetarget"} {
		e.setMetadata(key, "")
	}
	source := map[string]sourceItem{}
	for i, origin := range e.base.origins {
		if _, text := e.figureText(e.base.Drawing[i]); text != "" {
			source[text] = sourceItem{origin.list, texts[origin]}
		}
	}
	return source
}

func (e *encoder) redraw(f model.Figure, source map[string]sourceItem) place {
	list, text := e.figureText(f)
	switch was, known := source[text]; {
	case known && was.text != "":
		return e.add(was.list, was.text)
	case known:
	case text != "":
		return e.add(list, text)
	case f.Form == model.FormPicture && !e.metadata.Get("bgimage").Exists():
		e.setMetadata("bgimage", f.Text)
		e.setMetadata("bgimagetarget", targets[f.Layer])
		jsonobject.Set(e.metadata, "bgimageopacity", rounded(float64(f.Fill.A)/255))
	default:
		e.lose(fmt.Sprintf("a figure (%.20s) that SudokuPad has no way to store", f.Form))
	}
	return noPlace
}

// drawClues draws the clues that the drawing does not show, and gives the place
// numbers of each. What a source states without a figure stays without one.
func (e *encoder) drawClues() [][]int {
	painter := draw.For(e.Puzzle)
	stated := map[model.Kind]bool{}
	for _, c := range e.base.Clues {
		stated[c.Kind] = true
	}
	// Arrows and thermometers that share a bulb each draw it.
	drawn := map[string]place{}
	marks := make([][]int, len(e.Clues))
	for i, c := range e.Clues {
		if c.Drawn() || stated[c.Kind] || c.Read && e.own {
			continue
		}
		for _, f := range painter.Clue(c) {
			list, text := e.figureText(f)
			if _, again := drawn[text]; !again {
				drawn[text] = e.add(list, text)
			}
			marks[i] = append(marks[i], drawn[text].number())
		}
	}
	return marks
}

// noteClues lists the clues that would not be read again from the drawing and the text.
func (e *encoder) noteClues(places []place, added [][]int) {
	for i, c := range e.Clues {
		marks := added[i]
		if c.Read && len(marks) == 0 {
			continue
		}
		for _, figure := range c.Marks {
			if figure >= 0 && figure < len(places) && places[figure] != noPlace {
				marks = append(marks, places[figure].number())
			}
		}
		c.Marks, c.Read, c.Loose, c.Borrowed = marks, false, c.Loose && !c.Borrowed, false
		e.clues = append(e.clues, c)
	}
}

// frame does for a grid without regions what they would. The app draws no bold
// border of its own, and checks rows and columns only within the box around all
// regions and cages.
func (e *encoder) frame() {
	if e.own || len(e.Regions) > 0 {
		return
	}
	right, bottom := float64(e.Columns), float64(e.Rows)
	for _, f := range []model.Figure{
		{
			Form: model.FormLine, Layer: model.LayerGrid, Stroke: ink, Thickness: 3 * pixel,
			Points: []model.Point{{}, {X: right}, {X: right, Y: bottom}, {Y: bottom}, {}},
		},
		{Form: model.FormCage, Layer: model.LayerCages, Hidden: true, Cells: []model.Cell{{}, {Row: e.Rows - 1, Column: e.Columns - 1}}},
	} {
		list, text := e.figureText(f)
		if !slices.ContainsFunc(e.lists[list].items, func(raw json.RawMessage) bool { return string(raw) == text }) {
			e.add(list, text)
		}
	}
}
