package report

import (
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/validate"
)

// Diff is the outcome of comparing two puzzles.
type Diff struct {
	Same    bool              `json:"same"`
	Changes []validate.Change `json:"changes"`
	// Unread counts the parts that were not understood, in the puzzle that has more.
	Unread int `json:"unread_parts,omitzero"`
}

// Diff writes whether the puzzles are the same, then each change.
func (p *Page) Diff(d Diff) {
	switch {
	case !d.Same:
		p.Item(0, terminal.Red, "different:", "the changes can alter the solutions")
	case len(d.Changes) > 0:
		p.Item(0, terminal.Green, "same:", "no change alters the solutions")
	default:
		p.Item(0, terminal.Green, "same:", "nothing changed")
	}
	for _, c := range d.Changes {
		if c.Logic {
			p.Item(2, terminal.Red, "logic:", c.Message)
		} else {
			p.Item(2, terminal.Blue, "other:", c.Message)
		}
	}
	if d.Unread > 0 {
		p.Item(2, terminal.Yellow, "note:", Plural(d.Unread, "unread part")+" could be compared only by text and place")
	}
}
