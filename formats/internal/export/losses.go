// Package export is what the encoders for the two editors share: which figures
// become cosmetics, the stored solution over the playing area, and the list of
// what is lost.
package export

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Losses lists what a format could not carry, each thing once.
type Losses []string

// mostLosses keeps the list short enough to read.
const mostLosses = 100

// Add adds a phrase.
func (l *Losses) Add(format string, arguments ...any) {
	switch text := fmt.Sprintf(format, arguments...); {
	case len(*l) > mostLosses, slices.Contains(*l, text):
	case len(*l) == mostLosses:
		*l = append(*l, "and more")
	default:
		*l = append(*l, text)
	}
}

// Unstated reports a clue that the app has no constraint for.
func (l *Losses) Unstated(app string, c model.Clue) {
	name := c.Noun()
	if c.Kind.Shape() == model.ShapeGlobal {
		name = c.String()
	}
	l.Add("%s as a constraint: %s cannot state it, so only gridlint will know the rule", name, app)
}

// LeftAsDrawn reports a clue that the app has a constraint for, and would draw so differently as to mislead.
func (l *Losses) LeftAsDrawn(app string, c model.Clue) {
	l.Add("%s as a constraint: %s would change its look, so it stays a drawing and only gridlint will know the rule", c.Noun(), app)
}

// Guesses reports that doubt about the clues does not travel with them.
func (l *Losses) Guesses(p *model.Puzzle) {
	if (p.ByConvention || slices.ContainsFunc(p.Assumed, func(u model.Unread) bool { return u.Kind != model.PartKey })) && slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return c.Read }) {
		l.Add("the doubt about clues that were guessed from the drawing: the app takes them as definite, and only gridlint will know")
	}
}

// AddAll adds phrases that are ready made.
func (l *Losses) AddAll(texts []string) {
	for _, text := range texts {
		l.Add("%s", text)
	}
}
