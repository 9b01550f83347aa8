package formats

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reading"
	"github.com/gridlint/gridlint/formats/internal/statements"
	"github.com/gridlint/gridlint/model"
)

// WriteRules replaces the puzzle's rules text with one written from its clues,
// in words that Decode reads back to the same clues. Sentences that were not
// understood are kept. If words cannot tell the drawn clues apart, they are
// drawn afresh. It fails, and changes nothing, if a clue has no wording.
func WriteRules(p *model.Puzzle) error {
	worded, err := withRules(p)
	if err != nil {
		return err
	}
	if reading.Apply(worded, reading.Options{}); !slices.Equal(clueKeys(worded), clueKeys(p)) {
		if worded, err = withRules(undrawn(p)); err != nil {
			return err
		}
	}
	*p = *worded
	return nil
}

// withRules is a copy of the puzzle with a written rules text.
func withRules(p *model.Puzzle) (*model.Puzzle, error) {
	text, unsaid := statements.Write(p)
	if len(unsaid) > 0 {
		return nil, fmt.Errorf("there are no words for this puzzle's %s", unsaid[0].Noun())
	}
	for _, u := range p.Unread {
		if u.Kind == model.PartSentence {
			text += "\n" + u.Text
		}
	}
	q := readable(p)
	q.Rules, q.SuppliedRules = text, ""
	return q, nil
}

func clueKeys(p *model.Puzzle) (keys []string) {
	for _, c := range p.Clues {
		if !c.Loose {
			keys = append(keys, c.Key())
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// undrawn is a copy of the puzzle whose clues are all declared, with their figures taken out of the drawing.
func undrawn(p *model.Puzzle) *model.Puzzle {
	q := *p
	q.Clues, q.Drawing, q.ByConvention = nil, nil, false
	owned := map[int]bool{}
	for _, c := range p.Clues {
		for _, i := range c.Marks {
			owned[i] = true
		}
		if c.Marks, c.Read, c.Shared = nil, false, false; !c.Borrowed {
			q.Clues = append(q.Clues, c)
		}
	}
	for i, f := range p.Drawing {
		if !owned[i] {
			q.Drawing = append(q.Drawing, f)
		}
	}
	return &q
}
