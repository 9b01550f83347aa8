package fpuzzles

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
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

// dataCage is an item of a list of cages that is there to tell SudokuPad something, not to be seen.
type dataCage struct {
	*jsonobject.Object
	// killer is set for an item of "killercage", which the app's importer passes on as a plain cage.
	killer bool
}

// light is how far around its cells the cage lights the fog, if it does.
func (c dataCage) light() (reach int, ok bool) {
	value := c.Get("value").Str
	if value == "FOW" {
		return 1, !c.killer && c.Get("cells").Get("#").Int() == 1
	}
	return 0, strings.EqualFold(value, "FOGLIGHT")
}

func (c dataCage) isData() bool {
	_, _, isEntry := entryOf(c.Object)
	_, isLight := c.light()
	return isEntry || isLight
}

// unseenColor matches what the importer takes for transparent, which by a slip includes #000000.
var unseenColor = regexp.MustCompile(`^$|#([[:xdigit:]]{3}0|[[:xdigit:]]{6}00)`)

// overrides reports whether the importer makes the cage a setting, which replaces the document's own key.
func (c dataCage) overrides() bool {
	unseen := unseenColor.MatchString(c.Get("fontC").Str) && unseenColor.MatchString(c.Get("outlineC").Str)
	return !c.killer && (unseen || jsonobject.IsEmpty(c.Get("cells")))
}

// cages lists the items that may hold data, which is always text.
func (d *decoder) cages() []dataCage {
	var cages []dataCage
	for _, name := range cageKeys {
		for value := range jsonobject.Each(d.root.Get(name)) {
			if text := value.Get("value").Str; text != "" && (text[0] < '0' || text[0] > '9') {
				cages = append(cages, dataCage{jsonobject.Of(value), name == "killercage"})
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
	var overriding []string
	for _, cage := range d.cages() {
		switch name, text, ok := entryOf(cage.Object); {
		case !ok:
		case name == "rules" && cage.overrides():
			overriding = append(overriding, text)
		case name == "rules":
			rules = append(rules, text)
		case slices.Contains(knownSettings, name):
			d.settings.SetText(name, text)
		case !jsonobject.IsEmpty(cage.Get("cells")):
			d.unread("the cage labelled " + name)
		}
	}
	if overriding != nil {
		rules = overriding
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
	d.Notices = append(d.Notices, export.MisspeltSolution(d.settings.Get("solution"))...)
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
