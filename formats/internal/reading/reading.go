// Package reading joins the marks of a drawing and the statements of a rules
// text into clues, and lists whatever is left over as unread.
package reading

import (
	"cmp"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Options is what a user adds to a puzzle's own text.
type Options struct {
	// Rules, if set, is read in place of the puzzle's rules text.
	Rules string
	// NotRules are sentences that the user vouches are no rules.
	NotRules []string
}

// Apply reads a decoded puzzle in place.
func Apply(p *model.Puzzle, o Options) {
	owned := map[int]bool{}
	for _, c := range p.Clues {
		for _, i := range c.Marks {
			owned[i] = true
		}
	}
	for i, f := range p.Drawing {
		if !owned[i] {
			p.Unread = append(p.Unread, model.Unread{Kind: model.PartMark, Text: string(f.Form), Cells: f.Cells})
		}
	}
	if text := strings.TrimSpace(cmp.Or(o.Rules, p.Rules)); text != "" {
		p.Unread = append(p.Unread, model.Unread{Kind: model.PartSentence, Text: text})
	}
}
