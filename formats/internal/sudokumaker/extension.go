package sudokumaker

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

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
	e.above = append(e.above, &written{
		Type: typeCages, Name: carrierName, Disabled: true,
		Cages: []cage{{Cells: []int{0}, Value: json.RawMessage(jsonobject.Text(jsonobject.Text(e.extension)))}},
	})
	return nil
}
