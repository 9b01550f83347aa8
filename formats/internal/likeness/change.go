package likeness

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// Kind is a way in which a figure can change.
type Kind int

// The kinds of change.
const (
	Gone Kind = iota
	Reshaped
	Recoloured
	Undashed
	Thinned
	// Rewritten is text that is gone or reads differently.
	Rewritten
	// Joined is a line that stopped or turned short of another, and now runs into it.
	Joined
	// Added is a figure of the second picture that the first does not have.
	Added
	// Grown is one of which the first has only the greater part.
	Grown
	// Unknown stands for all changes when a drawing is too heavy to compare.
	Unknown
)

// Change is what became of one figure.
type Change struct {
	Kind Kind
	// Clues index the clues of the first puzzle that the figure shows.
	Clues []int
	// Color is the colour that the figure had.
	Color model.Color

	noun, text string
	at         model.Cell
	// spots are those that differ. There are none for text and for gaps.
	spots []image.Point
}

const gridLine = "grid line"

// nounOf names a figure that shows no clue.
func nounOf(f model.Figure) string {
	switch side := min(f.Width, f.Height); {
	case f.Form != model.FormShape:
		return string(f.Form)
	case f.Radius > side/3:
		return "circle"
	case side > 0.9 && f.Stroke.A == 0:
		return "shading"
	}
	return "rectangle"
}

func (v *view) change(kind Kind, figure int, at model.Cell) Change {
	if figure == noFigure {
		return Change{Kind: kind, noun: gridLine, at: at}
	}
	f := v.picture[figure]
	c := Change{Kind: kind, Clues: f.Clues, Color: csscolor.OnPaper(cmp.Or(f.Stroke, f.Fill)), noun: nounOf(f.Figure), at: at}
	if fill := csscolor.OnPaper(f.Fill); !export.IsPaper(fill) {
		c.Color = fill
	}
	if len(f.Clues) > 0 {
		c.noun = v.Clues[f.Clues[0]].Noun()
	}
	return c
}

// isOtherSideOf reports whether what seems to be added is what became of another figure.
func (c Change) isOtherSideOf(other Change) bool {
	if c.spots == nil || other.spots == nil {
		return c.spots == nil && other.spots == nil && c.at == other.at
	}
	middle := c.spots[len(c.spots)/2]
	return other.noun != gridLine && slices.ContainsFunc(other.spots, func(p image.Point) bool {
		return p.In(image.Rectangle{Min: middle, Max: middle}.Inset(-arrowSlack))
	})
}

var phrasings = [...]string{
	Gone: "the %s at %s", Reshaped: "the shape of the %s at %s", Recoloured: "the colour of the %s at %s",
	Undashed: "the dashes of the %s at %s", Thinned: "the thickness of the %s at %s", Rewritten: "the %s at %s", Joined: "the gap beside the %s at %s",
	Added: "the look of %[2]s, where the %[1]s did not show", Grown: "the look of %[2]s, where less of the %[1]s showed",
}

// Phrases says what was lost by some changes, with one phrase for all that befell figures of one sort in one way.
func Phrases(changes []Change) []string {
	type group struct {
		Kind
		noun string
	}
	var firsts []Change
	count := map[group]int{}
	for _, c := range changes {
		if c.Kind == Unknown {
			return []string{"perhaps some of the picture: the drawing is too heavy to compare"}
		}
		if count[group{c.Kind, c.noun}]++; count[group{c.Kind, c.noun}] == 1 {
			firsts = append(firsts, c)
		}
	}
	var phrases []string
	for _, c := range firsts {
		what := c.noun
		if c.text != "" {
			what += fmt.Sprintf(" %.20q", c.text)
		}
		phrase := fmt.Sprintf(phrasings[c.Kind], what, c.at)
		if more := count[group{c.Kind, c.noun}] - 1; more > 0 {
			phrase += fmt.Sprintf(" (and %d more)", more)
		}
		phrases = append(phrases, phrase)
	}
	return phrases
}
