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
	places := e.base.origins
	if !e.sameDrawing() || jsonobject.Text(e.Fog) != jsonobject.Text(e.base.Fog) {
		places = e.redraw()
		e.writeFog()
	}
	e.drawClues(places)
}

// sameDrawing overlooks the rounding that moving the playing area brings.
func (e *encoder) sameDrawing() bool {
	return slices.EqualFunc(e.Drawing, e.base.Drawing, func(a, b model.Figure) bool {
		_, one := e.figureText(a)
		_, other := e.figureText(b)
		return one == other && a.Text == b.Text
	})
}

// redraw replaces the items with the puzzle's drawing, and says where each
// figure went. A figure that the source has is written as the source has it.
func (e *encoder) redraw() []place {
	var sourceItems [len(lists)][]string
	for list := range lists {
		for _, value := range items(e.base.root, list) {
			sourceItems[list] = append(sourceItems[list], value.Raw)
		}
		e.lists[list].remove(func(value gjson.Result) bool {
			_, _, isEntry := cageEntry(value)
			_, isFog := fogCage(textOf(value.Get("value")))
			return list != cageList || !isEntry || isFog
		})
		e.lists[list].drawn = 0
	}
	origins := map[string]place{}
	for i, f := range e.base.Drawing {
		if _, text := e.figureText(f); text != "" {
			origins[text] = e.base.origins[i]
		}
	}
	for _, key := range []string{"bgimage", "bgimageopacity", "bgimagetarget"} {
		e.setMetadata(key, "")
	}
	places := slices.Repeat([]place{noPlace}, len(e.Drawing))
	for i, f := range e.Drawing {
		list, text := e.figureText(f)
		switch origin, known := origins[text]; {
		case known && origin != noPlace:
			places[i] = e.add(origin.list, sourceItems[origin.list][origin.index])
		case known:
		case text != "":
			places[i] = e.add(list, text)
		case f.Form == model.FormPicture && !e.metadata.Get("bgimage").Exists():
			e.setMetadata("bgimage", f.Text)
			e.setMetadata("bgimagetarget", targets[f.Layer])
			jsonobject.Set(e.metadata, "bgimageopacity", rounded(float64(f.Fill.A)/255))
		default:
			e.lose(fmt.Sprintf("a figure (%.20s) that SudokuPad has no way to store", f.Form))
		}
	}
	return places
}

// drawClues draws the clues that the drawing does not show, and notes the
// clues that could not be read again from the drawing and the text.
func (e *encoder) drawClues(places []place) {
	painter := draw.For(e.Puzzle)
	drawn := map[string]place{}
	// A rule that the source declares without a figure stays without one.
	stated := map[model.Kind]bool{}
	for _, c := range e.base.Clues {
		stated[c.Kind] = true
	}
	for _, c := range e.Clues {
		if c.Read && (e.own || c.Drawn()) {
			continue
		}
		if c.Borrowed {
			c.Borrowed, c.Loose = false, false
		}
		var marks []int
		for _, i := range c.Marks {
			if i >= 0 && i < len(places) && places[i] != noPlace {
				marks = append(marks, places[i].number())
			}
		}
		if !c.Drawn() && !stated[c.Kind] {
			for _, f := range painter.Clue(c) {
				// Arrows and thermometers that share a bulb each draw it.
				list, text := e.figureText(f)
				if _, again := drawn[text]; !again {
					drawn[text] = e.add(list, text)
				}
				marks = append(marks, drawn[text].number())
			}
		}
		if !c.Read || len(marks) > 0 {
			c.Marks, c.Read = marks, false
			e.clues = append(e.clues, c)
		}
	}
	e.pinRows()
}

// pinRows makes the app check whole rows and columns. It checks the box around
// all regions and cages, which without regions can be far too small.
func (e *encoder) pinRows() {
	if !e.own && len(e.Regions) == 0 && (e.lists[cageList].drawn > 0 || e.Margin != model.Margin{}) {
		e.add(e.figureText(model.Figure{
			Form: model.FormCage, Hidden: true, Cells: []model.Cell{{}, {Row: e.Rows - 1, Column: e.Columns - 1}},
		}))
	}
}

// fogEffect is one entry of "triggereffect".
type fogEffect struct {
	Trigger struct {
		Type string `json:"type"`
		Cell string `json:"cell"`
	} `json:"trigger"`
	Effect struct {
		Type  string `json:"type"`
		Cells string `json:"cells"`
	} `json:"effect"`
}

func (e *encoder) writeFog() {
	effects := itemList{items: rawElements(e.root.Get("triggereffect"))}
	effects.remove(func(pair gjson.Result) bool { return pair.Get("effect.type").Str == "foglight" })
	e.root.Delete("foglight")
	e.root.Delete("triggereffect")
	if e.Fog == nil {
		return
	}
	jsonobject.Set(e.root, "foglight", e.canvas.cells(e.Fog.Lit))
	for _, trigger := range e.Fog.Triggers {
		var pair fogEffect
		pair.Trigger.Type, pair.Trigger.Cell = "cellvalue", e.canvas.names(trigger.Solved)
		pair.Effect.Type, pair.Effect.Cells = "foglight", e.canvas.names(trigger.Lights)
		effects.items = append(effects.items, json.RawMessage(jsonobject.Text(pair)))
	}
	if len(effects.items) > 0 {
		jsonobject.Set(e.root, "triggereffect", effects.items)
	}
}
