package formats

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// WriteRules replaces the puzzle's rules text with one written from its clues,
// in words that Decode reads back to the same clues. Sentences that were not
// understood or that stand for a script are kept, and so are doubts. If words cannot tell the drawn clues
// apart, they are drawn afresh. It fails, and changes nothing, if a clue has no
// wording, or if the new words and picture would not show what was read.
func WriteRules(p *model.Puzzle) error {
	worded, err := withRules(p)
	if err != nil {
		return err
	}
	fits := func(back *model.Puzzle) bool {
		return slices.Equal(clueKeys(back), clueKeys(p)) && sameScripts(back, p) && !losesTouch(back, p)
	}
	drawn := slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return !c.Read })
	if err := read(worded); err != nil || !fits(worded) {
		if worded, err = withRules(undrawn(p)); err != nil {
			return err
		}
		if len(drawn)+len(p.Scripts) > 0 && (!fits(reread(worded)) || slices.ContainsFunc(drawn, isScattered)) {
			return errors.New("the clues that were read from this puzzle's drawing cannot be put in other words; keep its own rules text")
		}
	}
	for _, u := range p.Assumed {
		if u.Kind != model.PartKey {
			worded.Assumed = append(worded.Assumed, model.Unread{Kind: model.PartKey, Text: inOriginal + u.Text, Cells: u.Cells})
		}
	}
	if p.ByConvention && len(drawn) > 0 {
		worded.Assumed = append(worded.Assumed, model.Unread{Kind: model.PartKey, Text: guessedClues})
	}
	*p = *worded
	return nil
}

// isScattered reports whether a clue would be drawn as a cage in pieces, which a solver would take for several.
func isScattered(c model.Clue) bool {
	caged := c.Kind.Grouped() && c.Kind != model.Clone || slices.Contains([]model.Kind{model.SumCage, model.ProductCage, model.TotalsCage, model.DistinctCount}, c.Kind)
	return caged && slices.ContainsFunc(append(slices.Clip(c.Groups), c.Cells), func(cells []model.Cell) bool {
		return len(marks.Pieces(marks.Sorted(cells), model.Cell.Borders)) > 1
	})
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
	for _, r := range p.Readings {
		if r.Kind == model.PartSentence && (r.Scripted || r.Meaning == model.ByScript) {
			text += "\n" + r.Text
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
