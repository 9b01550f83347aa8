package sudokupad

import (
	"cmp"
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// cageEntry reads the "key: text" of a cage that has no cells.
func cageEntry(cage gjson.Result) (key, text string, ok bool) {
	if hasElements(cage.Get("cells")) {
		return "", "", false
	}
	key, text, _ = strings.Cut(textOf(cage.Get("value")), ":")
	text = strings.TrimLeft(text, " \t\r\n")
	return key, text, key != "" && text != ""
}

var htmlTag = regexp.MustCompile(`(?i)</?[a-z]+ ?/?>`)

// readMetadata gathers the cages that have no cells, then lets the metadata
// objects override them.
func (d *decoder) readMetadata() {
	d.metadata = object{}
	var rules []string
	for _, cage := range elements(d.root["cages"]) {
		if key, text, ok := cageEntry(cage); key == "rules" && ok {
			rules = append(rules, html.UnescapeString(htmlTag.ReplaceAllString(text, "")))
		} else if ok {
			d.metadata[key] = gjson.Result{Type: gjson.String, Str: text}
		}
	}
	if len(rules) > 0 {
		d.metadata["rules"] = gjson.Result{Type: gjson.String, Str: strings.Join(rules, "\n")}
	}
	maps.Copy(d.metadata, objectOf(d.root["metaData"]))
	maps.Copy(d.metadata, objectOf(d.root["metadata"]))

	d.Title, d.Author = textOf(d.metadata["title"]), textOf(d.metadata["author"])
	d.Success = textOf(d.metadata["msgcorrect"])
	// The app does not show "Rules", but the puzzle was set under them.
	d.Rules = strings.ReplaceAll(joined(d.metadata.first("rules", "Rules"), "\n"), `\n`, "\n")
	d.readSolution()
}

func (d *decoder) readSolution() {
	d.Notices = append(d.Notices, export.MisspeltSolution(d.metadata["solution"])...)
	if list := d.metadata["solution"]; hasContent(list) && list.IsArray() {
		for _, symbol := range elements(list) {
			if !d.spend(1) {
				return
			}
			d.Stored = append(d.Stored, cmp.Or(textOf(symbol), "?"))
		}
		return
	}
	solution := textOf(d.metadata["solution"])
	if len(solution) != d.Rows*d.Columns {
		solution = strings.TrimSpace(solution)
	}
	if strings.Trim(solution, ".?") != "" && d.spend(len(solution)) {
		d.Stored = strings.Split(solution, "")
	}
}

// flagKinds are the rules that the app's checker takes from the metadata.
var flagKinds = map[string]model.Kind{"antiknight": model.AntiKnight, "antiking": model.AntiKing}

// globalClues are the notes that the app leaves when it imports from f-puzzles.
// Its "antiratio" is not here, since it does not say which ratios are banned.
var globalClues = map[string][]model.Clue{
	"antiknight":     {{Kind: model.AntiKnight}},
	"antiking":       {{Kind: model.AntiKing}},
	"disjoint":       {{Kind: model.DisjointGroups}},
	"nonconsecutive": {{Kind: model.NegativeDifference, Value: 1}},
	"antixv":         {{Kind: model.NegativeXV, Value: 5}, {Kind: model.NegativeXV, Value: 10}},
	"antifoglight":   {},
}

func (d *decoder) readFlags() {
	d.FreeLines = d.metadata["norowcol"].Type == gjson.True
	if flag := d.metadata["norowcol"]; truthy(flag) && !d.FreeLines {
		d.unread(fmt.Sprintf("norowcol: %.20s (the app ignores it as a text)", textOf(flag)))
	}
	names := map[string]bool{}
	for _, name := range elements(d.root["global"]) {
		if text := textOf(name); text != "" && d.spend(1) {
			names[text] = true
		}
	}
	for _, key := range slices.Sorted(maps.Keys(flagKinds)) {
		switch flag := d.metadata[key]; {
		case textOf(flag) == "true":
			names[key] = true
		case truthy(flag):
			d.unread(fmt.Sprintf("%s: %.20s (the app takes any text for true)", key, textOf(flag)))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		clues, known := globalClues[name]
		if d.Clues = append(d.Clues, clues...); !known {
			d.unread(fmt.Sprintf("global: %.40s", name))
		}
	}
	if hasContent(d.metadata["grids"]) {
		d.unread("metadata.grids, which gives parts of the board their own rules")
	}
}
