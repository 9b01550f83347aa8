// Package sight says what a solver can see of a puzzle. It cuts the puzzle into
// facts, one for each clue, and under fog keeps only what the lit cells show.
// Nothing further on looks at the puzzle, so no step can rest on what is hidden.
package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Fact is one thing that a solver knows.
type Fact struct {
	// Name is what a sentence calls it, and Gist says what it demands, as a clause.
	Name, Gist string
	// Key is equal for two facts that say the same. It is empty if the fact changes with the light.
	Key string
	// Cells are those on which it is drawn. A rule on the whole grid has none.
	Cells []model.Cell
	// Ways are puzzles of which at least one holds. They may have rows below
	// the real grid, whose cells stand for those that the fog hides.
	Ways []*model.Puzzle
	// Bag is set if only which digits the cells hold matters, not their order.
	Bag bool
	// Joint is set on a family of clues taken as one, each of which has a fact of its own too.
	Joint bool
}

// Givens lists the givens that are in the light.
func (l *Light) Givens() (givens []model.Clue) {
	for _, c := range l.puzzle.Clues {
		if isGiven(l.puzzle, c) && l.Shows(c.Cells[0]) {
			givens = append(givens, c)
		}
	}
	return givens
}

func isGiven(p *model.Puzzle, c model.Clue) bool {
	return c.Kind == model.Given && !c.Loose && !c.Blank && len(c.Cells) == 1 && p.Contains(c.Cells[0])
}

// Facts lists all that is in the light, givens and scripts aside.
func (l *Light) Facts() (facts []Fact) {
	p := l.puzzle
	if l.lit != nil {
		l.surveyLines()
		l.surveyCages()
	}
	var seen []model.Clue
	for i, c := range p.Clues {
		switch {
		case c.Loose || isGiven(p, c) || c.Kind.Shape() == "":
		case l.showsWhole(c):
			seen = append(seen, c)
		default:
			facts = append(facts, l.glimpses(i)...)
		}
	}
	marks := l.marks()
	whole := make([]Fact, len(seen))
	for i, c := range seen {
		whole[i] = Fact{Name: name(c), Cells: c.AllCells(), Bag: isBag(c.Kind)}
		whole[i].Gist = gist(c, whole[i].Name)
		// These are the clues whose meaning can turn on the marks around them.
		if shape := c.Kind.Shape(); shape == model.ShapeGlobal || shape == model.ShapeCell {
			// The fog only lifts, so the marks are the same as long as they are as many.
			whole[i].Ways, whole[i].Key = []*model.Puzzle{l.only(append(slices.Clone(marks), c)...)}, fmt.Sprint(len(marks))
		} else {
			whole[i].Ways = []*model.Puzzle{l.only(c)}
		}
		whole[i].Key += whole[i].Name + c.Key()
	}
	return slices.Concat(whole, facts, l.joint(seen, marks))
}

// only is the bare grid with some clues.
func (l *Light) only(clues ...model.Clue) *model.Puzzle {
	return &model.Puzzle{Grid: l.puzzle.Grid, Clues: clues}
}

// marks lists the clues of a cell or an edge, loosened, and a loose one of each
// kind of edge clue on every edge in the fog. A negative rule spares those edges.
func (l *Light) marks() (marks []model.Clue) {
	var kinds []model.Kind
	for _, c := range l.puzzle.Clues {
		if !isMark(c) {
			continue
		}
		c.Loose = true
		marks = append(marks, c)
		if c.Kind.Shape() == model.ShapeEdge && !slices.Contains(kinds, c.Kind) {
			kinds = append(kinds, c.Kind)
		}
	}
	for _, cell := range l.puzzle.Cells() {
		for _, next := range []model.Cell{cell.Step(model.East, 1), cell.Step(model.South, 1)} {
			if l.hides(cell) && l.hides(next) {
				for _, kind := range kinds {
					marks = append(marks, model.Clue{Kind: kind, Cells: []model.Cell{cell, next}, Loose: true})
				}
			}
		}
	}
	return marks
}

func isMark(c model.Clue) bool {
	shape := c.Kind.Shape()
	return shape == model.ShapeEdge || shape == model.ShapeCell && c.Kind != model.Given
}

// joint has a fact for each family of clues that say more together than one by one.
func (l *Light) joint(seen, marks []model.Clue) (facts []Fact) {
	var copied, cages []model.Clue
	for _, c := range seen {
		if isMark(c) {
			copied = append(copied, c)
		} else if c.Kind == model.Ternary {
			cages = append(cages, c)
		}
	}
	// A loose mark tells the compass cells that there may be more to copy than they are given.
	if l.Dark() {
		copied = append(copied, marks...)
	}
	for _, c := range l.puzzle.Clues {
		if c.Loose && isMark(c) {
			copied = append(copied, c)
		}
	}
	if compasses := l.only(copied...); len(cellsOf(seen, model.Compass)) > 0 {
		facts = append(facts, Fact{
			Name: "the compass rule", Gist: "each compass cell shares its marks with its target",
			Cells: cellsOf(seen, model.Compass), Ways: []*model.Puzzle{compasses}, Joint: true,
		})
	}
	if len(cages) > 1 {
		facts = append(facts, Fact{
			Name: "the ternary rule", Gist: "each ternary cage points to a cell of its own",
			Cells: cellsOf(cages, model.Ternary), Ways: []*model.Puzzle{l.only(cages...)}, Joint: true,
		})
	}
	return facts
}

func cellsOf(clues []model.Clue, kind model.Kind) []model.Cell {
	var all model.Clue
	for _, c := range clues {
		if c.Kind == kind {
			all.Cells = append(all.Cells, c.Cells...)
		}
	}
	return all.AllCells()
}
