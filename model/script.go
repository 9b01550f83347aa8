package model

import "slices"

// Script is a rule stated in Starlark. Package script makes one.
type Script struct {
	// Name is what messages call the script: the name of its file, or of its rule.
	Name   string `json:"name,omitempty"`
	Source string `json:"source"`
	// Read is set on a script that was made from the rules text, not given.
	Read bool `json:"-"`
	// Doubtful is set on one that was read in the likeliest of several ways.
	Doubtful bool `json:"-"`

	// Marks holds all that the script can ask for, and Taken indexes those that it does.
	Marks []Mark `json:"-"`
	Taken []int  `json:"-"`
	// Explains holds the words by which it takes sentences of the rules text.
	Explains []string `json:"-"`
	// Drawn is the grid as the script found it, and Grid is as its call of sudoku leaves it.
	Drawn Grid  `json:"-"`
	Grid  *Grid `json:"-"`
	// Waived lists the demands that count as met, as a Loose clue does.
	Waived []Demand `json:"-"`
	// Veiled indexes the marks that fog keeps from it: a call of marks leaves them out, even if that leaves none.
	Veiled []int `json:"-"`

	// Checker is the script's plain definition. A script without one never holds.
	Checker Checker `json:"-"`
}

// Checker runs a script on a finished grid.
type Checker interface {
	Holds(script *Script, s Solution) bool
}

// Demand names the calls of require on one line of a script that blame one thing.
type Demand struct {
	Line int
	// Mark is the index of the mark to blame, or -1.
	Mark int
	// Cells are those of the mark, or the ones that were named in its place.
	Cells []Cell
}

// Same reports whether two demands are one.
func (d Demand) Same(other Demand) bool {
	return d.Line == other.Line && d.Mark == other.Mark && slices.Equal(d.Cells, other.Cells)
}

// Mark is one thing that a solver sees, as a script gets it. It has no meaning of its own.
type Mark struct {
	// Shape is what a setter would call it, such as "line" or "outside clue".
	Shape string
	// Colour is the name of its colour, if it has one.
	Colour string
	// Traits are the other words that pick it out, such as "dashed" or "hollow".
	Traits []string
	// Name describes it in a message, such as "dashed green line".
	Name string

	// Cells lists each cell once, in the order in which the mark is read.
	Cells []Cell
	// Paths holds a line's branches. That of a loop ends where it began.
	Paths  [][]Cell
	Closed bool
	// Bulb is an arrow's circle or pill.
	Bulb    []Cell
	Heading Heading

	Text string
	// Number is the text as an integer, if Numbered.
	Number   int
	Numbered bool
	// Numbers are a quadruple's digits or a stack of outside clues, outermost first.
	Numbers []int
	// Figures index the figures of the drawing that show it.
	Figures []int
}

// Hidden is a part of a solution besides its digits: what a script's layer, regions, loop or path came to.
type Hidden struct {
	Kind HiddenKind `json:"kind"`
	// Values has a number for each cell, row by row.
	Values [][]int `json:"values,omitempty"`
	// Labels, if there are any, are what the Values stand for.
	Labels []string `json:"labels,omitempty"`
	// Route lists the cells of a loop or a path in order, each once.
	Route []Cell `json:"route,omitempty"`
}

// HiddenKind says how a Hidden is read.
type HiddenKind string

// The kinds, with what each uses.
const (
	HiddenShading HiddenKind = "shading" // Values: 1 for True, 0 for False
	HiddenValues  HiddenKind = "values"  // Values: the numbers themselves, or indexes of Labels
	HiddenRegions HiddenKind = "regions" // Values: the regions, numbered from 1 in reading order
	HiddenLoop    HiddenKind = "loop"    // Route, whose last cell joins its first
	HiddenPath    HiddenKind = "path"    // Route
)

// InPlay is the puzzle on the grid that its scripts state, which may have other
// digits or houses than the drawn one. It is p itself if they state none.
func (p *Puzzle) InPlay() *Puzzle {
	for _, script := range p.Scripts {
		if script.Grid != nil {
			other := *p
			other.Grid = *script.Grid
			return &other
		}
	}
	return p
}

// WithScripts is the same puzzle with other scripts. The two share all else.
func (p *Puzzle) WithScripts(scripts []Script) *Puzzle {
	other := *p
	other.Scripts = scripts
	return &other
}

func (p *Puzzle) scriptsHold(s Solution) bool {
	for i := range p.Scripts {
		if script := &p.Scripts[i]; script.Checker == nil || !script.Checker.Holds(script, s) {
			return false
		}
	}
	return true
}
