package model

import (
	"maps"
	"slices"
)

// Kind names a rule. The values are stable: they are stored in links and files.
type Kind string

// Shape groups the kinds by how their clues lie on the grid.
type Shape string

// The shapes.
const (
	ShapeCell    Shape = "cell"    // one cell
	ShapeEdge    Shape = "edge"    // two cells
	ShapeCage    Shape = "cage"    // a set of cells, or several
	ShapeLine    Shape = "line"    // a path
	ShapeOutside Shape = "outside" // the cells seen from At along Heading, nearest first
	ShapeGlobal  Shape = "global"  // the whole grid; no cells
)

// order says which ways of listing a clue's cells mean the same.
type order int

const (
	asListed order = iota
	anyOrder
	eitherWay
	eitherWayRound // as eitherWay, and a loop may start anywhere
	paired
	ranked // the groups as listed, and the cells of each in any order
)

// rule is the plain definition of a kind, kept apart from the solver's
// propagators so that each can be tested against the other.
type rule struct {
	noun     string
	shape    Shape
	order    order
	numbered bool
	// marking is set on what a compass cell can copy.
	marking bool
	holds   func(*trial, Clue) bool
}

var rules = map[Kind]rule{}

func init() {
	for shape, family := range map[Shape]map[Kind]rule{
		ShapeCell: cellRules, ShapeEdge: edgeRules, ShapeCage: cageRules,
		ShapeLine: lineRules, ShapeOutside: outsideRules, ShapeGlobal: globalRules,
	} {
		for kind, r := range family {
			r.shape = shape
			rules[kind] = r
		}
	}
}

// Kinds lists every kind in alphabetical order.
func Kinds() []Kind { return slices.Sorted(maps.Keys(rules)) }

// Shape is the kind's shape. It is empty for a kind that this release does not know.
func (k Kind) Shape() Shape { return rules[k].shape }

// Numbered reports whether clues of the kind use Value.
func (k Kind) Numbered() bool { return rules[k].numbered }

// Bulbed reports whether clues of the kind are arrows, which use Bulb and At.
func (k Kind) Bulbed() bool { return k == Arrow || k == AverageArrow || k == ProductArrow }

// Grouped reports whether clues of the kind use Groups in place of Cells.
func (k Kind) Grouped() bool {
	return k == Clone || k == EqualSums || k == DifferentSums || k == RisingSums
}

// Noun is what setters call a clue of the kind.
func (k Kind) Noun() string {
	if r, known := rules[k]; known {
		return r.noun
	}
	return string(k)
}
