package statements

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Things that a clause can be about, besides the forms of mark.
const (
	formAny        Form = "any"        // whatever the clause names
	formHouses     Form = "houses"     // rows, columns or boxes
	formNeighbours Form = "neighbours" // cells that share an edge
	formKnight     Form = "knight"     // cells a knight's move apart
	formKing       Form = "king"       // cells that touch at a corner
	formPosition   Form = "position"   // cells at one place in their boxes
	formSquares    Form = "squares"    // every 2x2
)

var gridForms = []Form{formHouses, formNeighbours, formKnight, formKing, formPosition, formSquares}

// topic is what a clause is about.
type topic struct {
	Subject
	// name is the rule that the text calls it by.
	name *name
	// pointed is set by "these" or "such": the marks spoken of before.
	pointed bool
	// fancy is set when the text has a word of its own for the marks, as in
	// "a green vine", or is known only by its gist.
	fancy bool
	// area is set when shaded cells are spoken of by the region.
	area bool
	// varied is set when a word of the setter's own stands before the name.
	varied bool
	// diagonals says which of the two are meant, if the text does.
	diagonals []model.Kind
}

// bare reports whether nothing tells the marks from others of their form.
func (t topic) bare() bool {
	return len(t.Colors) == 0 && t.Style == "" && t.Letter == "" && len(t.diagonals) == 0 && (t.name == nil || t.name.noun) &&
		t.Form != Cells
}

// sameMarks reports whether two topics pick the same marks.
func (t topic) sameMarks(other topic) bool {
	return t.Form == other.Form && slices.Equal(t.Colors, other.Colors) && t.Shade == other.Shade && t.Style == other.Style &&
		t.Letter == other.Letter && slices.Equal(t.Cells, other.Cells) && slices.Equal(t.Rows, other.Rows) &&
		slices.Equal(t.Columns, other.Columns) && slices.Equal(t.diagonals, other.diagonals) &&
		(t.Form != Line || len(t.Colors) > 0 || t.Style != "" || t.name == other.name)
}

// covers reports whether the topic's marks include all of another's.
func (t topic) covers(other topic) bool {
	return t.Form == other.Form && (t.Style == "" || other.Style == "" || t.Style == other.Style) &&
		(t.Shade == "" || other.Shade == "" || t.Shade == other.Shade) && (t.Letter == "" || strings.Contains(t.Letter, other.Letter)) &&
		(len(t.Colors) == 0 || slices.ContainsFunc(other.Colors, func(c string) bool { return slices.Contains(t.Colors, c) }))
}

// merged joins two mentions of the same marks. It fails if they disagree.
func (t topic) merged(other topic) (topic, bool) {
	if t.Form == Circle && other.Form == Corner {
		t.Form = Corner
	} else if t.Form == Corner && other.Form == Circle {
		other.Form = Corner
	}
	if t.Form == Line && (other.Form == Thermometer || other.Form == Arrow || other.Form == Diagonal) {
		t, other = other, t
	}
	ok := t.Form == other.Form || other.Form == Line && other.name == nil && (t.Form == Thermometer || t.Form == Arrow || t.Form == Diagonal)
	if len(t.Colors) == 0 {
		t.Colors, t.Shade = other.Colors, other.Shade
	} else if len(other.Colors) > 0 && !slices.Equal(t.Colors, other.Colors) || other.Shade != "" && t.Shade != "" && other.Shade != t.Shade {
		ok = false
	}
	if t.name == nil || t.name.noun && other.name != nil {
		t.name = other.name
	} else if other.name != nil && !other.name.noun && !t.name.fits(other.name.kind) {
		ok = false
	}
	t.area = t.area || other.area
	t.fancy, t.varied, t.Main = t.fancy || other.fancy, t.varied || other.varied, t.Main || other.Main
	if t.Style == "" {
		t.Style = other.Style
	}
	if len(t.diagonals) == 0 {
		t.diagonals = other.diagonals
	}
	return t, ok && t.Letter == other.Letter && slices.Equal(t.Cells, other.Cells) && (other.Style == "" || t.Style == other.Style)
}
