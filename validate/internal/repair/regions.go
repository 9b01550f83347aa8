package repair

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Regroup looks for the one cell that was painted into a region with too many
// cells, and belongs to a neighbouring one with too few.
func (l *Lab) Regroup() []Fix {
	type move struct {
		cell        model.Cell
		to, outcome int
	}
	regions, digits := l.puzzle.Regions, l.puzzle.High-l.puzzle.Low+1
	from := slices.IndexFunc(regions, func(region []model.Cell) bool { return len(region) == digits+1 })
	if from < 0 {
		return nil
	}
	var moves []move
	for _, cell := range regions[from] {
		for to, region := range regions {
			if len(region) < digits && slices.ContainsFunc(region, cell.Borders) && !slices.Contains(region, cell) {
				moves = append(moves, move{cell: cell, to: to})
			}
		}
	}
	moved := func(m move) [][]model.Cell {
		after := slices.Clone(regions)
		after[from] = slices.DeleteFunc(slices.Clone(regions[from]), func(cell model.Cell) bool { return cell == m.cell })
		after[m.to] = append(slices.Clone(regions[m.to]), m.cell)
		slices.SortFunc(after[m.to], model.Cell.Compare)
		return after
	}
	var working []move
	for i, result := range l.countEach(l.allow(editEffort), len(moves), 2, func(i int) *model.Puzzle {
		p := *l.puzzle
		p.Regions = moved(moves[i])
		return &p
	}) {
		if result.Count > 0 {
			working = append(working, move{moves[i].cell, moves[i].to, outcomeOf(result)})
		}
	}
	slices.SortStableFunc(working, func(a, b move) int { return cmp.Compare(a.outcome, b.outcome) })
	var fixes []Fix
	for _, m := range working[:min(len(working), mostFixes)] {
		message := fmt.Sprintf("move %v to the region at %v, which gives %s", m.cell, regions[m.to][0], outcomes[m.outcome])
		fixes = append(fixes, Fix{Message: message, Cells: []model.Cell{m.cell}, Change: model.Change{Regions: moved(m)}})
	}
	return fixes
}
