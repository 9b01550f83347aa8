package reading

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/marks"
	"github.com/gridlint/gridlint/model"
)

// listLeftovers records how each mark was read, and lists those that were not.
func (r *reader) listLeftovers() {
	r.explainEchoes()
	var unread tally
	listed := map[*marks.Mark]bool{}
	// Backwards, so that a thermometer is listed in place of its line and its bulb.
	for _, m := range slices.Backward(r.marks) {
		i, declared := r.declared[m]
		partly := slices.ContainsFunc(m.Parts, func(part *marks.Mark) bool { return r.explained(part) || listed[part] })
		if listed[m] || r.explained(m) || partly || declared && !r.Clues[i].Borrowed {
			continue
		}
		unread.add(model.PartMark, m.String(), m.Cells...)
		for _, part := range m.Parts {
			listed[part] = true
		}
	}
	for _, m := range r.marks {
		if meanings := r.meanings[m]; len(meanings) > 0 {
			r.Readings = append(r.Readings, model.Reading{Kind: model.PartMark, Text: m.String(), Cells: m.Cells, Meaning: strings.Join(meanings, "; ")})
		}
	}
	left := unread.list()
	slices.Reverse(left)
	r.Unread = append(r.Unread, left...)
	r.noteGaps(left)
}

// noteGaps notes where the text and the grid do not meet.
func (r *reader) noteGaps(unread []model.Unread) {
	idle := r.idle.list()
	switch {
	case len(idle) > 0 && len(unread) > 0:
		// The marks that were not read may well be the clues that were not found.
	case len(idle) > 0:
		for _, u := range idle {
			r.notice(model.RuleWithoutClue, u.Text)
		}
		if len(r.meanings) == 0 {
			r.doubts.add(model.PartSentence, "a rule for which no clue was found")
		}
	case len(unread) > 0:
		r.notStated(unread[0])
	}
	r.weighStored()
	if len(r.touching) > 0 {
		r.notice(model.LinesTouch, "Lines of one style meet, so that a solver cannot tell where each goes.", marks.Sorted(r.touching)...)
	}
	if !r.pencilRead && (!r.silent || r.ByConvention) && slices.ContainsFunc(r.Pencil, func(p model.Pencil) bool { return len(p.Center)+len(p.Corner) > 0 }) {
		r.doubts.add(model.PartMark, "pencil marks, taken to be no clues")
	}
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
