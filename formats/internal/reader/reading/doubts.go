package reading

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
)

// weigh adds the doubts that only the finished reading shows.
func (r *reader) weigh(ctx context.Context) {
	if !r.pencilRead && slices.ContainsFunc(r.Pencil, func(p model.Pencil) bool { return len(p.Center)+len(p.Corner) > 0 }) {
		r.doubts.local("pencil marks, taken to be no clues")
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
	r.weighComposed(ctx)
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

// assumeLikeliest notes that a statement is one of several ways to read its sentence.
func (r *reader) assumeLikeliest(s *statement) {
	r.doubts.assume(model.Unread{Kind: model.PartSentence, Text: r.sentence(s), Meaning: "read as " + s.String() + ", the likeliest of several ways", Local: true})
}

// weighComposed doubts a script that was made from the text if the stored solution
// breaks it in more than one place. No name vouches for such a reading.
func (r *reader) weighComposed(ctx context.Context) {
	for i := range r.Scripts {
		s := &r.Scripts[i]
		if !s.Read || s.Doubtful || r.stored == nil {
			continue
		}
		if failures, err := script.Run(ctx, s, model.Solution{Digits: r.stored}); err == nil && len(failures) > 1 {
			s.Doubtful = true
			r.doubts.local(fmt.Sprintf("%s, which the stored solution breaks in %d places and so may mean something else", s.Name, len(failures)))
		}
	}
}
