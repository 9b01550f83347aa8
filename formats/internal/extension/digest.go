package extension

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// ErrEdited says that a document no longer has its extension's digest.
var ErrEdited = errors.New("what shows them has been edited since")

// Digest covers all that shows the extension's clues: some figures, and the
// app's own clues whose picture they share. The puzzle must not hold the
// extension's clues yet.
func (e Extension) Digest(p *model.Puzzle, figures []int) string {
	if slices.ContainsFunc(e.Clues, func(c model.Clue) bool { return c.Shared }) {
		// The picture that it shares may have become a drawing like any other.
		figures = make([]int, len(p.Drawing))
		for i := range figures {
			figures[i] = i
		}
	}
	hash := sha256.New()
	fmt.Fprintln(hash, p.Rows, p.Columns)
	for _, i := range figures {
		f := p.Drawing[i]
		fmt.Fprintf(hash, "%s %.2f %.2f %.0f %v %q\n", f.Form, f.Points, f.Center, f.Angle, f.Cells, f.Text)
	}
	for _, key := range e.hosts(p.Clues) {
		fmt.Fprintln(hash, key)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

// hosts lists the keys of the clues that lie on just the cells of one of the
// extension's, or touch one that has no picture of its own.
func (e Extension) hosts(clues []model.Clue) []string {
	place := func(c model.Clue) string { return model.Clue{Kind: model.ExtraRegion, Cells: c.AllCells()}.Key() }
	places, shared := map[string]bool{}, map[model.Cell]bool{}
	for _, c := range e.Clues {
		for _, cell := range c.AllCells() {
			shared[cell] = shared[cell] || c.Shared
		}
		places[place(c)] = c.Kind.Shape() != model.ShapeGlobal
	}
	var keys []string
	for _, c := range clues {
		if c.Kind != model.Given && (places[place(c)] || slices.ContainsFunc(c.AllCells(), func(cell model.Cell) bool { return shared[cell] })) {
			keys = append(keys, c.Key())
		}
	}
	slices.Sort(keys)
	return keys
}
