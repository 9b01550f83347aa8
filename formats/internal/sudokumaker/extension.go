package sudokumaker

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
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

// digest changes when a twin is moved, added, reworded or removed, or the grid is resized.
func (d *decoder) digest() string {
	hash := sha256.New()
	fmt.Fprintln(hash, d.Rows, d.Columns)
	for _, i := range d.twins {
		f := d.Drawing[i]
		fmt.Fprintf(hash, "%s %.2f %.2f %.0f %v %q\n", f.Form, f.Points, f.Center, f.Angle, f.Cells, f.Text)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func (d *decoder) readExtension() {
	if !d.carrier.Exists() {
		return
	}
	_, err := limits.Document(d.carrier.Str)
	var e extension.Extension
	if err == nil {
		e, err = extension.Parse(d.carrier.Str)
	}
	if err == nil && (e.Drawing != d.digest() || len(e.Owners) != len(d.twins)) {
		err = errors.New("the cosmetics that show them have been edited since")
	}
	if err != nil {
		d.Notices = append(d.Notices, model.Notice{
			Code: model.StaleClues, Message: fmt.Sprintf("The clues that gridlint stored in this link were ignored: %.100s.", err),
		})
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
	e.extension.Drawing = d.digest()
	e.above = append(e.above, &written{
		Type: typeCages, Name: carrierName, Disabled: true,
		Cages: []cage{{Cells: []int{0}, Value: json.RawMessage(jsonobject.Text(jsonobject.Text(e.extension)))}},
	})
	return nil
}
