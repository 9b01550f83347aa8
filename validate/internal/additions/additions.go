// Package additions lists the clues that a setter could add to a puzzle: givens,
// and more of the kinds that it has, in the places that are free for them.
package additions

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Addition adds a clue, or makes one say more. Its number is not settled until it is fitted to a solution.
type Addition struct {
	model.Swap
	// Index is that of the Old clue, or -1.
	Index int
	// open is set while the number or the digits are to be read off a solution.
	open bool
}

// Fit makes the addition true of some digits, if its number is open. It reports false if no number would do.
func (a Addition) Fit(p *model.Puzzle, digits stored.Grid) (Addition, bool) {
	switch {
	case !a.open:
		return a, true
	case a.New.Kind == model.Given:
		a.New.Value = digits.At(a.New.Cells[0])
		return a, true
	case len(a.New.Digits) > 0:
		shown := len(a.New.Digits)
		a.New.Digits = nil
		for _, cell := range a.New.Cells[:min(shown, len(a.New.Cells))] {
			a.New.Digits = append(a.New.Digits, digits.At(cell))
		}
		slices.Sort(a.New.Digits)
		return a, true
	}
	var fits bool
	a.New.Value, fits = digits.Reads(p, a.New)
	return a, fits
}

// Apply is the puzzle with the addition.
func (a Addition) Apply(p *model.Puzzle) *model.Puzzle {
	if a.Index < 0 {
		return p.WithClues(append(slices.Clip(p.Clues), a.New))
	}
	clues := slices.Clone(p.Clues)
	clues[a.Index] = a.New
	return p.WithClues(clues)
}

// Says is an instruction to the setter.
func (a Addition) Says() string {
	c := a.New
	switch shape := c.Kind.Shape(); {
	case c.Kind == model.Given:
		return fmt.Sprintf("give %d in %v", c.Value, c.Cells[0])
	case a.Old.Blank:
		return fmt.Sprintf("write %d on %s", c.Value, words.Clue(a.Old))
	case a.Old.Kind == model.Compass:
		return fmt.Sprintf("show the heading %s in %s", c.Heading, words.Clue(a.Old))
	case a.Index >= 0 && c.Cells[0] != a.Old.Cells[0]:
		return fmt.Sprintf("extend %s to start at %v", words.Clue(a.Old), c.Cells[0])
	case a.Index >= 0:
		return fmt.Sprintf("extend %s to end at %v", words.Clue(a.Old), c.Cells[len(c.Cells)-1])
	case c.Kind == model.Inequality:
		return fmt.Sprintf("add %s that makes %v greater than %v", words.A(c), c.Cells[0], c.Cells[1])
	case shape == model.ShapeLine:
		return "add " + words.A(c) + " along " + words.Cells(slices.Concat(c.Bulb, c.Cells))
	case shape == model.ShapeCage:
		return "add " + words.A(c) + " on " + words.Cells(c.Cells)
	}
	return "add " + words.A(c) + " " + words.Place(c)
}

// lister gathers the additions to one puzzle.
type lister struct {
	*model.Puzzle
	found []Addition
}

// Of lists what could be added to a puzzle whose clues are well formed. What
// completes or extends a clue comes first, and givens come last.
func Of(p *model.Puzzle) []Addition {
	l := &lister{Puzzle: p.InPlay()}
	for i, c := range p.Clues {
		if !c.Loose {
			l.strengthen(i, c)
		}
	}
	for _, pattern := range l.patterns() {
		switch pattern.Kind.Shape() {
		case model.ShapeCell:
			l.inCells(pattern)
		case model.ShapeEdge:
			l.onEdges(pattern)
		case model.ShapeCage:
			l.cages(pattern)
		case model.ShapeLine:
			l.lines(pattern)
		case model.ShapeOutside:
			l.outside(pattern)
		case model.ShapeGlobal:
		}
	}
	for _, cell := range l.Cells() {
		l.add(model.Clue{Kind: model.Given, Cells: []model.Cell{cell}}, true)
	}
	return l.found
}

func (l *lister) add(c model.Clue, open bool) {
	l.found = append(l.found, Addition{model.Swap{New: c}, -1, open})
}

// shows reports whether a clue's number is its own, as a cage's total is, and no part of its rule, as a whisper's gap is.
func shows(c model.Clue) bool {
	return c.Kind.Numbered() && (c.Kind.Shape() == model.ShapeCage || c.Kind.Shape() == model.ShapeOutside)
}

// patterns has a clue with no place for each rule that the puzzle uses.
func (l *lister) patterns() (patterns []model.Clue) {
	seen := map[string]bool{}
	note := func(c model.Clue) {
		if key := c.Key(); !seen[key] {
			seen[key], patterns = true, append(patterns, c)
		}
	}
	for _, c := range l.Clues {
		if c.Loose || c.Kind == model.Given || c.Kind == model.Candidates || c.Kind.Grouped() || c.Blank && !shows(c) {
			continue
		}
		pattern := model.Clue{Kind: c.Kind, Value: c.Value, Sets: c.Sets, Copies: c.Copies, Bare: c.Bare, Called: c.Called}
		switch {
		case shows(c):
			pattern.Value = 0
		case c.Kind == model.TotalsCage:
			pattern.Digits = c.Digits
		case c.Kind == model.XV && !words.Labelled(c):
			// X and V are one rule.
			note(pattern)
			pattern.Value, pattern.Called = 15-c.Value, ""
		}
		note(pattern)
	}
	return patterns
}

// strengthen lists the ways to make a clue say more: a number where it has none, a heading for a ?, or one more cell.
func (l *lister) strengthen(index int, old model.Clue) {
	offer := func(c model.Clue, open bool) {
		l.found = append(l.found, Addition{model.Swap{Old: old, New: c}, index, open})
	}
	switch c := old; {
	case c.Blank && shows(c):
		c.Blank = false
		offer(c, true)
	case c.Kind == model.Compass && c.Heading == model.AnyHeading:
		for _, c.Heading = range model.Headings() {
			offer(c, false)
		}
	case c.Kind.Shape() == model.ShapeLine && len(c.Cells) > 0 && !c.Closed() && c.Kind != model.Coordinates:
		taken, steps := l.covered(isLine), l.steps(c.Kind)
		for _, step := range steps {
			if next := old.Cells[len(old.Cells)-1].Step(step, 1); l.Contains(next) && !taken[next] {
				c.Cells = append(slices.Clip(old.Cells), next)
				offer(c, false)
			}
			if next := old.Cells[0].Step(step, 1); l.Contains(next) && !taken[next] && !c.Kind.Bulbed() {
				c.Cells = append([]model.Cell{next}, old.Cells...)
				offer(c, false)
			}
		}
	}
}
