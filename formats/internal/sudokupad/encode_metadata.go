package sudokupad

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// setMetadata replaces a key in all three places that can hold it. An empty text removes it.
func (e *encoder) setMetadata(key, text string) {
	e.lists[cageList].remove(func(cage gjson.Result) bool {
		other, _, isEntry := cageEntry(cage)
		return isEntry && other == key
	})
	if older := jsonobject.Of(e.root.Get("metaData")); older.Get(key).Exists() {
		older.Delete(key)
		jsonobject.Set(e.root, "metaData", older)
	}
	e.metadata.SetText(key, text)
}

func (e *encoder) writeTexts() {
	for _, text := range []struct{ key, wanted, had string }{
		{"title", e.Title, e.base.Title},
		{"author", e.Author, e.base.Author},
		{"rules", e.Rules, e.base.Rules},
		{"msgcorrect", e.Success, e.base.Success},
	} {
		if text.wanted != text.had {
			e.setMetadata(text.key, text.wanted)
		}
	}
}

// writeFlags tells the app's checker of the declared rules that it can check.
func (e *encoder) writeFlags() {
	for _, key := range slices.Sorted(maps.Keys(flagKinds)) {
		kind := flagKinds[key]
		declared := slices.ContainsFunc(e.clues, func(c model.Clue) bool { return c.Kind == kind && !c.Loose })
		if had := e.base.Has(kind); declared && !had {
			jsonobject.Set(e.metadata, key, true)
		} else if had && !e.Has(kind) {
			e.setMetadata(key, "")
		}
	}
	notes := itemList{items: rawElements(e.root.Get("global"))}
	notes.remove(func(name gjson.Result) bool {
		return slices.ContainsFunc(globalClues[name.Str], func(c model.Clue) bool { return !e.Has(c.Kind) })
	})
	if notes.edited {
		jsonobject.Set(e.root, "global", notes.items)
	}
	if e.FreeLines && !e.own {
		jsonobject.Set(e.metadata, "norowcol", true)
	}
}

func (e *encoder) writeSolution() {
	stored := e.Stored
	if !e.own && len(stored) == e.Rows*e.Columns {
		stored = export.Solution(e.Puzzle, model.Margin{})
	}
	stored = e.overCanvas(stored)
	symbols := oneCharacterEach(stored)
	if !slices.Equal(symbols, stored) {
		e.stored = stored
		e.lose("SudokuPad's check of the solution's digits above 9")
	}
	if e.StoredAfresh || !slices.Equal(e.Stored, e.base.Stored) && !slices.Equal(symbols, e.base.Stored) {
		e.setMetadata("solution", strings.Join(symbols, ""))
	}
}

// overCanvas extends a solution of the playing area over the margin, which
// must stay empty but for its givens.
func (e *encoder) overCanvas(stored []string) []string {
	m := e.Margin
	if len(stored) != e.Rows*e.Columns {
		return stored
	}
	squares := squaresOf(e.WithClues(slices.Concat(e.base.Clues, e.Clues)))
	var symbols []string
	for row := -m.Top; row < e.Rows+m.Bottom; row++ {
		for column := -m.Left; column < e.Columns+m.Right; column++ {
			switch at := (model.Cell{Row: row, Column: column}); {
			case e.Contains(at):
				symbols = append(symbols, stored[row*e.Columns+column])
			case squares[at].given != nil:
				symbols = append(symbols, strconv.Itoa(*squares[at].given))
			default:
				symbols = append(symbols, ".")
			}
		}
	}
	return symbols
}

// oneCharacterEach puts "?", which the app does not check, for a symbol that it cannot store.
func oneCharacterEach(stored []string) []string {
	symbols := slices.Clone(stored)
	for i, symbol := range symbols {
		if utf8.RuneCountInString(symbol) != 1 {
			symbols[i] = "?"
		}
	}
	return symbols
}
