// Package export is what the encoders for the two editors share: which figures
// become cosmetics, the stored solution over the playing area, and the list of
// what is lost.
package export

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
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

// Redrawn reports a clue that the app will show as another sort of mark than
// the puzzle does, so that the rules text may no longer describe it.
func (l *Losses) Redrawn(app string, p *model.Puzzle, painter *draw.Painter, c model.Clue) {
	if len(c.Marks) == 0 || c.Kind == model.Minimum || c.Kind == model.Maximum || c.Kind == model.LittleKiller {
		return
	}
	var own []model.Figure
	for _, mark := range c.Marks {
		own = append(own, p.Drawing[mark])
	}
	if usual, shown := sortOf(painter.Clue(c)), sortOf(own); usual != "" && shown != "" && usual != shown {
		l.Add("the look of each %s that is drawn as a %s: %s draws it in its own way", c.Kind.Noun(), shown, app)
	}
}

// sortOf tells lines from cages, and both from shapes. It is empty if nothing is shown.
func sortOf(figures []model.Figure) model.Form {
	var form model.Form
	for _, f := range figures {
		switch {
		case f.Hidden:
		case f.Form == model.FormCage:
			return f.Form
		case f.Form == model.FormLine, f.Form == model.FormArrow:
			form = model.FormLine
		case form == "":
			form = f.Form
		}
	}
	return form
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
