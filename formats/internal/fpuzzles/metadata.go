package fpuzzles

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// cageKeys are the lists in which SudokuPad looks for data.
var cageKeys = []string{"killercage", "cage"}

var (
	dataValue     = regexp.MustCompile(`(?s)^([a-z]+): (.*)`)
	cellLessValue = regexp.MustCompile(`(?s)^([A-Za-z]+):\s*(.*)`)
)

// entryOf reads a cage whose value is "key: text".
func entryOf(cage *jsonobject.Object) (name, text string, ok bool) {
	pattern := dataValue
	if jsonobject.IsEmpty(cage.Get("cells")) {
		pattern = cellLessValue
	}
	if match := pattern.FindStringSubmatch(cage.Get("value").Str); match != nil {
		return strings.ToLower(match[1]), match[2], true
	}
	return "", "", false
}

// isData reports whether a cage is there to tell SudokuPad something, not to be seen.
func isData(cage *jsonobject.Object) bool {
	_, _, isEntry := entryOf(cage)
	_, isLight := lightReach[strings.ToUpper(cage.Get("value").Str)]
	return isEntry || isLight
}

// cages lists the items that may hold data, which is always text.
func (d *decoder) cages() []*jsonobject.Object {
	var cages []*jsonobject.Object
	for _, name := range cageKeys {
		for value := range jsonobject.Each(d.root.Get(name)) {
			if text := value.Get("value").Str; text != "" && (text[0] < '0' || text[0] > '9') {
				cages = append(cages, jsonobject.Of(value))
			}
		}
	}
	return cages
}

// The entries that the model has a place for, and all those that SudokuPad knows.
var (
	modelledSettings = strings.Fields("title author rules msgcorrect solution foglight antiknight antiking norowcol bgimage bgimageopacity")
	knownSettings    = append(strings.Fields("source customstyle msgincorrect msgvalid msginvalid msgunknown bgimagetarget"), modelledSettings...)
)

func (d *decoder) readMetadata() {
	d.settings = &jsonobject.Object{}
	rules := []string{d.root.Get("ruleset").String()}
	for _, cage := range d.cages() {
		switch name, text, ok := entryOf(cage); {
		case !ok:
		case name == "rules":
			rules = append(rules, text)
		case slices.Contains(knownSettings, name):
			d.settings.SetText(name, text)
		case !jsonobject.IsEmpty(cage.Get("cells")):
			d.unread("the cage labelled " + name)
		}
	}
	d.settings.SetText("rules", strings.Join(slices.DeleteFunc(rules, func(text string) bool { return text == "" }), "\n"))
	for name, value := range jsonobject.Of(d.root.Get("metadata")).All() {
		d.settings.Copy(name, value)
	}
	d.Title = cmp.Or(d.settings.Get("title").String(), d.root.Get("title").String())
	d.Author = cmp.Or(d.settings.Get("author").String(), d.root.Get("author").String())
	d.Success = cmp.Or(d.settings.Get("msgcorrect").String(), d.root.Get("successMessage").String())
	if d.Rules = d.settings.Get("rules").String(); d.settings.Get("rules").IsArray() {
		d.Rules = strings.Join(textsOf(d.settings.Get("rules")), "\n")
	}
	d.readSolution()
	d.readSettingRules()
}

// readSolution looks where SudokuPad does, in the same order.
func (d *decoder) readSolution() {
	for _, symbols := range [][]string{symbolsOf(d.settings.Get("solution")), d.entered, symbolsOf(d.root.Get("solution"))} {
		if slices.ContainsFunc(symbols, func(symbol string) bool { return strings.Trim(symbol, "0.?") != "" }) {
			d.Stored = symbols
			return
		}
	}
}

func symbolsOf(value gjson.Result) []string {
	var symbols []string
	if text := textOf(value); !value.IsArray() {
		separator := ""
		if strings.Contains(text, ",") {
			separator = ","
		}
		symbols = strings.SplitN(text, separator, model.MaxItems)
	}
	for _, element := range jsonobject.Elements(value) {
		if element.IsArray() {
			symbols = append(symbols, symbolsOf(element)...)
		} else {
			symbols = append(symbols, textOf(element))
		}
	}
	for i, symbol := range symbols {
		symbols[i] = cmp.Or(strings.TrimSpace(symbol), ".")
	}
	return symbols
}

func (d *decoder) readSettingRules() {
	for _, f := range flags {
		if slices.Contains(modelledSettings, f.name) && d.settings.Get(f.name).Bool() && !d.Has(f.clue.Kind) {
			d.Clues = append(d.Clues, f.clue)
		}
	}
	d.FreeLines = d.FreeLines || d.settings.Get("norowcol").Type == gjson.True
	if !jsonobject.IsEmpty(d.settings.Get("grids")) {
		d.unread("metadata.grids, which gives parts of the board their own rules")
	}
	if address := d.settings.Get("bgimage").Str; address != "" {
		opacity := lengthOf(d.settings.Get("bgimageopacity"), 0.2)
		d.Drawing = append(d.Drawing, model.Figure{Form: model.FormPicture, Layer: model.LayerBackground, Text: address, Fill: csscolor.Fade(csscolor.White, opacity)})
	}
}
