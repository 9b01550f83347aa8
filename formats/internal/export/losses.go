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
	name := c.Kind.Noun()
	if c.Kind.Shape() == model.ShapeGlobal {
		name = c.String()
	}
	l.Add("%s as a constraint: %s cannot state it, so only gridlint will know the rule", name, app)
}

// Guesses reports that doubt about the clues does not travel with them.
func (l *Losses) Guesses(p *model.Puzzle) {
	if (p.ByConvention || len(p.Assumed) > 0) && slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return c.Read }) {
		l.Add("the doubt about clues that were guessed from the drawing: they are written as definite")
	}
}

// AddAll adds phrases that are ready made.
func (l *Losses) AddAll(texts []string) {
	for _, text := range texts {
		l.Add("%s", text)
	}
}
