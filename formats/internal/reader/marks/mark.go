// Package marks finds the marks in a drawing by geometry alone. A mark has a
// shape, a colour and a place, but no meaning.
package marks

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Shape is the sort of a mark. Its value is what a setter would call it.
type Shape string

// The shapes, with what Cells holds for each.
const (
	Line          Shape = "line"             // the cells of the strokes of one style that touch
	Diagonal      Shape = "diagonal"         // a long diagonal, which leaves the left side along Heading
	Cage          Shape = "cage"             // its cells
	Hidden        Shape = "hidden cage"      // cells in which the app's checker forbids repeats
	Shading       Shape = "shaded area"      // cells of one colour that share edges
	Circle        Shape = "circle"           // one cell
	Square        Shape = "square"           // one cell
	Diamond       Shape = "diamond"          // one cell
	Star          Shape = "star"             // one cell
	Label         Shape = "label"            // the cell that the text stands in
	Pill          Shape = "pill"             // its cells in reading order
	Dot           Shape = "dot"              // the two cells of an edge, in reading order
	Stud          Shape = "square dot"       // the same
	Lozenge       Shape = "diamond dot"      // the same
	Letter        Shape = "letter"           // the same
	Sign          Shape = "sign"             // the same
	Corner        Shape = "corner circle"    // the cells around a corner
	CornerSquare  Shape = "corner square"    // the same
	CornerDiamond Shape = "corner diamond"   // the same
	Outside       Shape = "outside clue"     // the cells seen from At along Heading
	Slanted       Shape = "diagonal pointer" // the same, for a clue with a diagonal arrow
	Shaft         Shape = "arrow shaft"      // the cells up to the head
	Wall          Shape = "wall"             // the two cells of an edge that a bold line runs along
	Other         Shape = "drawing"          // the cells nearest to it

	// These are made of Parts, which can be read on their own instead.
	Thermometer Shape = "thermometer"
	Arrow       Shape = "arrow"
	Span        Shape = "line between two ends"
)

// Style is how a mark is drawn.
type Style struct {
	// Color is as seen on white paper. For a Hollow mark it is the outline's.
	Color          model.Color
	Hollow, Dashed bool
	// Size is a line's thickness or a shape's width, in 64ths of a cell.
	Size int
}

// Mark is one thing that a solver sees.
type Mark struct {
	Shape Shape
	Style
	Cells []model.Cell
	Text  string

	// Paths holds a Line's strokes joined end to end, a Thermometer's branches
	// and an Arrow's shafts from their bulb cell, and a Span's runs from end to end.
	Paths [][]model.Cell
	// Strokes holds a Line's strokes as they were drawn, less any retracing.
	Strokes [][]model.Cell
	// drawn holds them with it.
	drawn [][]model.Cell
	// trail is the way that a Drawing takes through the cells, if it is a line.
	trail []model.Cell
	// Branches is set on a Line in which a stroke ends where others meet.
	Branches bool
	// Tangled is set when the strokes meet, cross or branch, so that Paths is
	// only the likeliest way to follow them. It is set on an outside clue whose
	// number is written over or beside another.
	Tangled bool
	// Joined is set on a Line that was drawn as several, which the setter may
	// have meant apart, or off the middles of its cells, where others may join it.
	Joined bool
	// Curved is set on a Line, or a mark made with one, whose cells are those that a curve passes near.
	Curved bool
	// Junctions are the cells in which strokes meet, cross or branch.
	Junctions []model.Cell
	// Bulb is an Arrow's circle or pill.
	Bulb []model.Cell

	At model.Cell
	// Heading is also where a Sign, or a Letter that may be one, points.
	Heading model.Heading
	// Hint is the rule that the mark itself spells out, as chevrons do.
	Hint model.Kind

	Parts []*Mark
	// Piece is set on a part of a declared clue's picture.
	Piece bool
	// Figures index the drawing, and include those of the Parts.
	Figures []int
}

// String describes the mark, such as `black cage "12"`.
func (m *Mark) String() string {
	if m.Text == "" {
		return m.Look()
	}
	return fmt.Sprintf("%s %.30q", m.Look(), m.Text)
}

// Look describes the mark without its text, such as "dashed green line".
func (m *Mark) Look() string {
	var words []string
	if m.Dashed {
		words = append(words, "dashed")
	}
	switch name := m.colour(); {
	case name == "", name == "black" && m.lettering():
	case m.Hollow && name != "white":
		words = append(words, "hollow", name)
	default:
		words = append(words, name)
	}
	return strings.Join(append(words, string(m.Shape)), " ")
}

// colour is the word for the mark's colour, if it has any. A ring of no hue is white.
func (m *Mark) colour() string {
	switch {
	case m.Color.A == 0:
		return ""
	case m.Hollow && m.Fit("white") == 1:
		return "white"
	}
	return Name(m.Color)
}

// lettering reports whether black goes without saying.
func (m *Mark) lettering() bool {
	return slices.Contains([]Shape{Cage, Label, Letter, Sign, Outside, Slanted}, m.Shape)
}

// whole makes one mark of several, in the style of the first.
func whole(shape Shape, parts ...*Mark) *Mark {
	m := &Mark{Shape: shape, Style: parts[0].Style, Parts: parts}
	for _, part := range parts {
		m.Cells = append(m.Cells, part.Cells...)
		m.Figures, m.Curved = append(m.Figures, part.Figures...), m.Curved || part.Curved
	}
	m.Cells = Sorted(m.Cells)
	return m
}

// Sorted lists the cells once each, in reading order.
func Sorted(cells []model.Cell) []model.Cell {
	cells = slices.Clone(cells)
	slices.SortFunc(cells, model.Cell.Compare)
	return slices.Compact(cells)
}

func pixels(cells float64) int { return int(math.Round(cells * 64)) }
