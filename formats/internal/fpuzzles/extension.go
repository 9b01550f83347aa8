package fpuzzles

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

func (d *decoder) readExtension() {
	value := d.root.Get(extension.Name)
	if !value.Exists() {
		return
	}
	e, err := extension.Parse(value.Raw)
	if err == nil && e.Grid != nil && max(e.Grid.Rows, e.Grid.Columns) != d.size {
		err = errors.New("it is for a grid of another size")
	}
	if err != nil {
		d.unread(fmt.Sprintf("%s (%.100s)", extension.Name, err))
		return
	}
	d.carried, d.firstCarried = e, len(d.Clues)
	e.Restore(d.Puzzle)
	if e.Grid != nil {
		e.Grid.Regions = d.Regions
		d.Grid, d.Margin = *e.Grid, model.Margin{Bottom: d.size - e.Grid.Rows, Right: d.size - e.Grid.Columns}
	}
}

// withoutCarried is the puzzle less the extension's clues.
func (d *decoder) withoutCarried() *model.Puzzle {
	return d.WithClues(slices.Concat(d.Clues[:d.firstCarried], d.Clues[d.firstCarried+len(d.carried.Clues):]))
}

// digest takes for the extension's figures the twins of the kinds that it holds.
func (d *decoder) digest() string {
	kinds := map[model.Kind]bool{}
	for _, c := range d.carried.Clues {
		kinds[c.Kind] = true
	}
	var twins []int
	for i, f := range d.Drawing {
		if kinds[f.Hint] {
			twins = append(twins, i)
		}
	}
	return d.carried.Digest(d.withoutCarried(), twins)
}

// dropStaleClues takes the extension's clues out again if what shows them has
// been edited. An extension that was written by hand has no digest, and stands.
func (d *decoder) dropStaleClues() {
	if d.carried.Drawing == "" || d.carried.Drawing == d.digest() {
		return
	}
	d.Clues = d.withoutCarried().Clues
	d.Notices = append(d.Notices, extension.Ignored(extension.ErrEdited))
	d.unread(extension.Name + " (it no longer fits the puzzle)")
}

// writeExtension comes last, since it takes the digest of the twins as a decoder finds them.
func (e *encoder) writeExtension() {
	if e.extension.Version == 0 {
		return
	}
	jsonobject.Set(e.root, extension.Name, e.extension)
	if len(e.extension.Clues) == 0 {
		return
	}
	if written, err := read(jsonobject.Text(e.root)); err == nil {
		e.extension.Drawing = written.digest()
		jsonobject.Set(e.root, extension.Name, e.extension)
	}
}

// Explanation is the one that a document's extension holds, if any.
func Explanation(document string) *extension.Explanation {
	e, _ := extension.Parse(gjson.Get(document, extension.Name).Raw)
	return e.Explanation
}

// Explain replaces a document's explanation. An extension that cannot be read is left alone.
func Explain(document string, x *extension.Explanation) string {
	old := gjson.Get(document, extension.Name)
	e, err := extension.Parse(old.Raw)
	if old.Exists() && err != nil || x == nil && e.Explanation == nil {
		return document
	}
	root := jsonobject.Of(gjson.Parse(document))
	if root.Delete(extension.Name); e.Explain(x) {
		jsonobject.Set(root, extension.Name, e)
	}
	return jsonobject.Text(root)
}
