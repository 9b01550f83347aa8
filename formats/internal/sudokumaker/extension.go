package sudokumaker

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
)

// The app drops every key that it does not know, so the extension travels as
// the text of a disabled cosmetic cage: its carrier. The cosmetics that show
// its clues, their twins, are known by the end of their names.
const (
	carrierName = "Rules for " + extension.Name
	twinSuffix  = " (" + extension.Name + ")"
)

func (c constraint) isCarrier() bool {
	return c.number == typeCages && c.Get("name").Str == carrierName
}

func (c constraint) isTwin() bool { return strings.HasSuffix(c.Get("name").Str, twinSuffix) }

func (d *decoder) readExtension() {
	if !d.carrier.Exists() {
		return
	}
	_, err := limits.Document(d.carrier.Str)
	var e extension.Extension
	if err == nil {
		e, err = extension.Parse(d.carrier.Str)
	}
	if err == nil && (e.Drawing != e.Digest(d.Puzzle, d.twins) || len(e.Owners) != len(d.twins)) {
		err = extension.ErrEdited
	}
	if err != nil {
		d.Notices = append(d.Notices, extension.Ignored(err))
		d.unread(fmt.Sprintf("the constraint %q", carrierName))
		return
	}
	for i, owner := range e.Owners {
		if owner >= 0 && owner < len(e.Clues) {
			e.Clues[owner].Marks = append(e.Clues[owner].Marks, d.twins[i])
		}
	}
	e.Restore(d.Puzzle)
}

// writeExtension adds whatever a decoder would not find in the document so far.
func (e *encoder) writeExtension() error {
	d, err := read(e.document())
	if err == nil {
		err = limits.Puzzle(d.Puzzle)
	}
	if err != nil {
		return err
	}
	stated := map[string]bool{}
	for _, u := range slices.Concat(d.Unread, d.Assumed) {
		stated[u.Text] = true
	}
	e.lost.AddAll(e.extension.KeepUndecoded(e.Puzzle, func(key string) bool { return stated[key] }))
	if e.extension.Version == 0 {
		return nil
	}
	for _, w := range slices.Concat(e.below, e.above) {
		e.extension.Owners = append(e.extension.Owners, w.owners...)
	}
	e.extension.Drawing = e.extension.Digest(d.Puzzle, d.twins)
	e.above = append(e.above, carrierOf(e.extension))
	return nil
}

func carrierOf(e extension.Extension) *written {
	return &written{
		Type: typeCages, Name: carrierName, Disabled: true,
		Cages: []cage{{Cells: []int{0}, Value: json.RawMessage(jsonobject.Text(jsonobject.Text(e)))}},
	}
}

// carried is the text of a document's extension.
func carried(document string) (text string) {
	if !strings.Contains(document, carrierName) {
		return ""
	}
	for value := range jsonobject.Each(bodyOf(document).Get("constraints")) {
		if c := constraintOf(value); c.isCarrier() {
			text = c.Get("cages").Get("0.value").Str
		}
	}
	return text
}

// Explanation is the one that a document's extension holds, if any.
func Explanation(document string) *extension.Explanation {
	text := carried(document)
	if _, err := limits.Document(text); err != nil {
		return nil
	}
	e, _ := extension.Parse(text)
	return e.Explanation
}

// Explain replaces a document's explanation. An extension that cannot be read is left alone.
func Explain(document string, x *extension.Explanation) string {
	old := carried(document)
	e, err := extension.Parse(old)
	if old != "" && err != nil || x == nil && e.Explanation == nil {
		return document
	}
	if len(e.Clues) == 0 {
		// With no clue to show, the digest only has to be that of the document as it stands.
		d, err := read(document)
		if err != nil {
			return document
		}
		e.Drawing, e.Owners = e.Digest(d.Puzzle, d.twins), slices.Repeat([]int{-1}, len(d.twins))
	}
	root := jsonobject.Of(gjson.Parse(document))
	body := jsonobject.Of(root.Get(bodyKey(root)))
	others := slices.DeleteFunc(jsonobject.Elements(body.Get("constraints")), func(value gjson.Result) bool { return constraintOf(value).isCarrier() })
	constraints := jsonobject.Raws(others)
	if e.Explain(x) {
		constraints = append(constraints, json.RawMessage(jsonobject.Text(carrierOf(e))))
	}
	jsonobject.Set(body, "constraints", constraints)
	jsonobject.Set(root, bodyKey(root), body)
	return jsonobject.Text(root)
}
