package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// bindNamedDots gives the dots that no sentence explains their usual meaning if
// the text only names Compass Copies, since its rules include what dots mean.
func (r *reader) bindNamedDots() {
	named := slices.IndexFunc(r.rules, func(s *statement) bool { return s.Kind == model.Compass && s.Subject.Named && s.found })
	if named < 0 || r.partial {
		return
	}
	for _, s := range r.copiedConventions() {
		s.Sentence = r.rules[named].Sentence
		// The name does not promise dots of both colours.
		r.rules = append(r.rules, &statement{Statement: s, applied: true, shaky: r.rules[named].shaky})
	}
	r.round(0, func(m *marks.Mark) bool { return m.Shape == marks.Dot && !r.reserved[m] && !r.explained(m) })
}

// copiedConventions states the usual look of each marking that the compass cells copy.
func (r *reader) copiedConventions() []statements.Statement {
	copied := r.Copied()
	return slices.DeleteFunc(conventions(r.Grid), func(s statements.Statement) bool { return !slices.Contains(copied, s.Kind) })
}

// copiedShapes lists the shapes of the marks that the compass cells would copy.
func (r *reader) copiedShapes() (shapes []marks.Shape) {
	for _, s := range r.copiedConventions() {
		shapes = append(shapes, shapesOf(&statement{Statement: s})[0])
	}
	return shapes
}

// checkCopies takes back a text that copies "all markings" if the grid has some that cannot be copied.
func (r *reader) checkCopies() {
	for _, s := range r.rules {
		if s.CopiesAll && slices.ContainsFunc(r.Clues, func(c model.Clue) bool {
			return !c.Loose && c.Kind != model.Given && c.Kind != model.Compass && c.Kind.Shape() != model.ShapeGlobal && !slices.Contains(model.Markings(), c.Kind)
		}) {
			r.takeBack(s.Sentence, "only dots, X, V, signs and odd or even marks can be copied, and the grid has other marks too")
			r.sentences[s.Sentence].Rule = true
		}
	}
}
