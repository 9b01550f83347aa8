package reading

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// listMarks records how each mark was read, and lists those that were not.
func (r *reader) listMarks() []model.Unread {
	r.explainEchoes()
	var unread tally
	listed, copied := map[*marks.Mark]bool{}, r.copiedShapes()
	// Backwards, so that a thermometer is listed in place of its line and its bulb.
	for _, m := range slices.Backward(r.marks) {
		i, declared := r.declared[m]
		partly := slices.ContainsFunc(m.Parts, func(part *marks.Mark) bool { return r.explained(part) || listed[part] })
		if listed[m] || r.explained(m) || partly || declared && !r.Clues[i].Borrowed {
			continue
		}
		unread.assume(model.Unread{Kind: model.PartMark, Text: m.String(), Cells: m.Cells, Rule: slices.Contains(copied, m.Shape)})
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
	return left
}

// noteGaps notes where the text and the grid do not meet.
func (r *reader) noteGaps(idle []*statement, unread []model.Unread) {
	switch {
	case len(idle) > 0 && len(unread) > 0:
		// The marks that were not read may well be the clues that were not found.
	case len(idle) > 0:
		overlooked := r.Fog != nil || r.setsFiguresAside()
		for _, s := range idle {
			r.notice(model.RuleWithoutClue, fmt.Sprintf("The rules text describes a clue that the grid does not have: %q", shortened(r.sentence(s), longestQuote)))
			if overlooked || r.formIsMissing(s) {
				r.doubts.assume(model.Unread{Kind: model.PartSentence, Text: r.sentence(s), Meaning: "taken to be about no clue of this grid", Local: true})
			}
		}
	case len(unread) > 0:
		r.notStated(unread[0])
	}
	if len(r.touching) > 0 {
		r.notice(model.LinesTouch, "Lines of one style meet, so that a solver cannot tell where each goes.", marks.Sorted(r.touching)...)
	}
}

// longestQuote is the most characters of a sentence that a notice repeats.
const longestQuote = 200

func shortened(text string, longest int) string {
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return text
}

// idleRules lists a statement from each sentence that found nothing to be about.
// A sentence that could not be applied at all is taken back as unread.
func (r *reader) idleRules() []*statement {
	type rule struct {
		sentence int
		kind     model.Kind
	}
	found, listed := map[rule]bool{}, map[int]bool{}
	for _, s := range r.rules {
		found[rule{s.Sentence, s.Kind}] = found[rule{s.Sentence, s.Kind}] || s.found && shapesOf(s) != nil
	}
	var idle []*statement
	for _, s := range r.rules {
		switch {
		case !r.silent && r.passesOver(s):
			r.takeBack(s.Sentence, "its rule does not fit some of the marks that it describes")
		case s.found, s.applied, r.silent, s.Kind == "":
		case r.Has(s.Kind.Negative()):
			// That none is drawn is itself the clue.
		case s.Subject.Form == statements.Diagonal, s.Subject.Nicknamed, shapesOf(s) == nil:
			r.takeBack(s.Sentence, "its rule does not fit this grid")
		case !found[rule{s.Sentence, s.Kind}] && !listed[s.Sentence]:
			listed[s.Sentence], idle = true, append(idle, s)
		}
	}
	return idle
}

// passesOver reports whether a rule could not be put on a mark that it describes, and which another rule keeps from being unread.
func (r *reader) passesOver(s *statement) bool {
	return s.Subject.Letter == "" && s.Kind != model.Compass && !s.listsOnMarks() && s.Kind != model.RisingSums && slices.ContainsFunc(s.offered, func(m *marks.Mark) bool {
		lettered := m.Text != "" && slices.ContainsFunc(r.rules, func(other *statement) bool { return other.Subject.Letter == letterOn(m) })
		// Chevrons tell a minimum from a maximum.
		opposite := extremeOf(s) != "" && m.Hint != "" && m.Hint != s.Kind
		return slices.Index(shapesOf(s), m.Shape) == 0 && !lettered && !opposite && !r.reserved[m] && r.explained(m) && !slices.Contains(s.bound, m)
	})
}

// takeBack makes a sentence unread that was understood but cannot be applied.
func (r *reader) takeBack(sentence int, why string) {
	if sentence >= 0 && sentence < len(r.sentences) {
		r.sentences[sentence].Meaning, r.sentences[sentence].Why = "", why
	}
	r.partial = true
}

// setsFiguresAside reports whether something that shows in the drawing was taken for no mark at all.
func (r *reader) setsFiguresAside() bool {
	taken := map[int]bool{}
	for _, m := range r.marks {
		for _, i := range m.Figures {
			taken[i] = true
		}
	}
	for _, c := range r.Clues {
		for _, i := range c.Marks[:min(len(c.Marks), mostMarks)] {
			taken[i] = true
		}
	}
	for i := range r.Drawing {
		if !taken[i] {
			return true
		}
	}
	return false
}

// formIsMissing reports whether no rule found a mark of the form that a rule is
// about. If one did, as when only white dots are drawn, the rule is merely spare.
func (r *reader) formIsMissing(s *statement) bool {
	return !slices.ContainsFunc(r.rules, func(other *statement) bool { return other.found && other.Subject.Form == s.Subject.Form })
}
