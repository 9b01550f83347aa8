// Package steps solves a puzzle as a person would: the easiest deduction first,
// each told in a sentence. It never guesses, and never looks at a solution.
// Under fog it uses only what is lit.
package steps

import (
	"context"

	"github.com/gridlint/gridlint/model"
)

// Options adjusts Solve. The zero value solves from the givens to the end, under any fog.
type Options struct {
	// Next asks for one step, from the digits and centre marks that are entered in the puzzle.
	Next bool
	// Reveal lifts the fog.
	Reveal bool
}

// Ending says why a path ends.
type Ending string

// The endings.
const (
	// Solved means that every cell has its digit.
	Solved Ending = "solved"
	// Stuck means that no technique finds anything more.
	Stuck Ending = "stuck"
	// Contradiction means that the steps have shown that there is no solution.
	Contradiction Ending = "contradiction"
	// Stopped means that the context ended.
	Stopped Ending = "stopped"
	// Hinted means that the one step that Options.Next asks for was found.
	Hinted Ending = "hinted"
)

// Path is a solve, as far as it got.
type Path struct {
	// Start has the candidates before the first step, by row and column.
	Start  [][][]int `json:"start_candidates"`
	Steps  []Step    `json:"steps"`
	Ending Ending    `json:"ending"`
	// Message says how it ended, in a sentence.
	Message string `json:"ending_message"`
	// Left has the candidates at the end, unless the puzzle is solved.
	Left [][][]int `json:"end_candidates,omitempty"`
	// Layout lists what was taken from the rules text about how lines lie in the fog.
	Layout []string `json:"fog_layout,omitempty"`
	// Unfollowed names, on a path that is stuck, the marks of a script that run on into the fog. No step could use them.
	Unfollowed []string `json:"fog_unfollowed,omitempty"`
	// Difficulty rates the steps that were made. Unless the puzzle is solved, it is harder than that.
	Difficulty *Difficulty `json:"difficulty,omitempty"`
}

// Technique names a kind of step, in kebab case. docs/steps.md lists them.
type Technique string

// The steps that are no deduction.
const (
	// Given is a given digit that has come out of the fog.
	Given Technique = "given"
	// Mistake is the hint that something entered cannot be part of a solution.
	Mistake Technique = "mistake"
)

// Step is one deduction.
type Step struct {
	Technique Technique `json:"technique"`
	Message   string    `json:"message"`
	Rating    float64   `json:"rating"`
	// Cells are those on which the argument rests.
	Cells []model.Cell `json:"cells"`
	// Placed and Removed are its conclusion.
	Placed  []Digit  `json:"placed,omitempty"`
	Removed []Digits `json:"removed,omitempty"`
	// Unknowns are those of a script that it narrows.
	Unknowns []Unknown `json:"unknowns,omitempty"`
	// Cleared are the candidates that then go because their cell sees a placed digit.
	Cleared []Digits `json:"cleared,omitempty"`
	// Lit are the cells that the fog then leaves.
	Lit []model.Cell `json:"lit,omitempty"`
}

// Digit is a digit in a cell.
type Digit struct {
	Cell  model.Cell `json:"cell"`
	Digit int        `json:"digit"`
}

// Digits are some candidates of a cell.
type Digits struct {
	Cell   model.Cell `json:"cell"`
	Digits []int      `json:"digits"`
}

// Unknown is something besides a digit that a script leaves to be found: a cell of a layer or a
// route, the link between two cells of a route or of regions, or a call of choose.
type Unknown struct {
	// Layer is the script's name for the layer, route or regions. A call of choose has none.
	Layer string       `json:"layer,omitempty"`
	Cells []model.Cell `json:"cells,omitempty"`
	// Name and Values are as the message has them, such as "R1C1" and "on the loop". Values are those that are left.
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

// Difficulty is how hard a path is.
type Difficulty struct {
	// Rating is that of the hardest step, from 1 to about 11. It is calibrated on classic puzzles only.
	Rating  float64   `json:"rating"`
	Hardest Technique `json:"hardest"`
	// HardestStep counts from 1.
	HardestStep int `json:"hardest_step,omitzero"`
	// BreakIn is the hardest step up to the first digit.
	BreakIn *BreakIn `json:"break_in,omitempty"`
}

// BreakIn is where a solve gets going.
type BreakIn struct {
	// Step counts from 1.
	Step  int          `json:"step"`
	Cells []model.Cell `json:"cells"`
}

// Solve finds the path through a puzzle. If ctx ends first, the path is Stopped
// and has the steps so far. The error is for a puzzle past the limits of size,
// or a script that does not compile.
// The same puzzle always gives the same steps.
func Solve(ctx context.Context, p *model.Puzzle, o Options) (Path, error) {
	s, err := newSolver(ctx, p.InPlay(), o.Reveal)
	if err != nil {
		return Path{}, err
	}
	defer s.release()
	if o.Next {
		return s.hint()
	}
	return s.run(0)
}

// rate finds the hardest step and the break-in. A grid that needs no step has the lowest rating.
func rate(steps []Step) *Difficulty {
	d := &Difficulty{Hardest: Given}
	for i, step := range steps {
		if step.Rating > d.Rating {
			d.Rating, d.Hardest, d.HardestStep = step.Rating, step.Technique, i+1
		}
		if d.BreakIn == nil && len(step.Placed) > 0 && step.Technique != Given {
			d.BreakIn = &BreakIn{d.HardestStep, steps[d.HardestStep-1].Cells}
		}
	}
	return d
}
