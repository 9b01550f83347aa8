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

// trait is something that is so of every clue of a kind. See the methods of Kind.
type trait int

const (
	bulbed trait = 1 << iota
	grouped
	stepwise
	ended
	repeatless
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
	traits  trait
	// negative is the rule that holds where an edge has no mark of this kind, if all are given.
	negative Kind
	holds    func(*trial, Clue) bool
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
func (k Kind) Bulbed() bool { return rules[k].traits&bulbed != 0 }

// Grouped reports whether clues of the kind use Groups in place of Cells.
func (k Kind) Grouped() bool { return rules[k].traits&grouped != 0 }

// Stepwise reports whether the rule of a line looks at just two neighbours at a
// time, either way round, so that it does not matter how its steps are joined.
func (k Kind) Stepwise() bool { return rules[k].traits&stepwise != 0 }

// Ended reports whether the two ends of a line have a part of their own, and are drawn as circles or diamonds.
func (k Kind) Ended() bool { return rules[k].traits&ended != 0 }

// Distinct reports whether no digit can repeat among a clue's cells.
func (k Kind) Distinct() bool { return rules[k].traits&repeatless != 0 }

// Unordered reports whether the order of a clue's cells does not matter.
func (k Kind) Unordered() bool { return rules[k].order == anyOrder }

// Loops reports whether a line of the kind can be a loop that starts anywhere.
func (k Kind) Loops() bool { return rules[k].order == eitherWayRound || k.Unordered() }

// Negative is the rule which says that all marks of the kind are given. It is empty if there is none.
func (k Kind) Negative() Kind { return rules[k].negative }

// Noun is what setters call a clue of the kind.
func (k Kind) Noun() string {
	if r, known := rules[k]; known {
		return r.noun
	}
	return string(k)
}
