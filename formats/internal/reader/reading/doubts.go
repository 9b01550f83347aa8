package reading

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// weigh adds the doubts that only the finished reading shows.
func (r *reader) weigh() {
	if !r.pencilRead && slices.ContainsFunc(r.Pencil, func(p model.Pencil) bool { return len(p.Center)+len(p.Corner) > 0 }) {
		r.doubts.add(model.PartMark, "pencil marks, taken to be no clues")
	}
	if r.silent {
		return
	}
	// Setters often leave out a dot where there is a letter, and say that all are given.
	otherDots := slices.ContainsFunc(r.Clues, func(c model.Clue) bool { return c.Read && c.Kind == model.Pairs && len(c.Cells) == 2 })
	if r.Has(model.NegativeDifference, model.NegativeRatio, model.NegativeXV) && (otherDots || r.Has(model.XV) && r.Has(model.Difference, model.Ratio)) {
		r.doubts.add(model.PartGrid, "a negative rule, taken to hold where there is another sort of mark")
	}
	r.weighStored()
}

// fewSlips is the most clues that a stored solution can break before a misreading is likelier than slips.
const fewSlips = 3

// weighStored doubts a reading if the stored solution breaks much of it.
func (r *reader) weighStored() {
	if r.stored == nil || r.silent || len(r.Unread) > 0 {
		return
	}
	// The rules left out depend on other clues, so that one slip can break them too.
	local := slices.DeleteFunc(slices.Clone(r.Clues), func(c model.Clue) bool {
		return !c.Read || c.Kind == model.Compass || c.Kind.Shape() == model.ShapeGlobal
	})
	if broken := r.WithClues(local).Broken(model.Solution{Digits: r.stored}); len(broken) > fewSlips {
		r.doubts.add(model.PartGrid, fmt.Sprintf("%d clues that the stored solution breaks, which may follow another rule", len(broken)))
	}
}
