package validate

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// region stands for a region among the clues, since one app's region is another's extra region.
const region model.Kind = "region"

func clueChanges(a, b *model.Puzzle) []Change {
	before, after := a.Clues, b.Clues
	if a.Rows == b.Rows && a.Columns == b.Columns {
		before, after = withRegions(a), withRegions(b)
	}
	// Only what holds in both grids can make two ways of putting a clue the same.
	shared := model.Grid{FreeLines: a.FreeLines || b.FreeLines}
	keys := func(c model.Clue) []string { return demands(shared, c) }
	removed, added := missing(before, after, keys), missing(after, before, keys)

	inPlace := map[string][]int{}
	for i, c := range added {
		inPlace[place(c)] = append(inPlace[place(c)], i)
	}
	var changes []Change
	for _, old := range removed {
		rivals := inPlace[place(old)]
		if len(rivals) == 0 {
			changes = append(changes, logic(old.AllCells(), "%s was removed", name(old)))
			continue
		}
		changes = append(changes, logic(old.AllCells(), "%s %s", name(old), became(old, added[rivals[0]])))
		inPlace[place(old)], added[rivals[0]] = rivals[1:], model.Clue{}
	}
	for _, c := range added {
		if c.Kind != "" {
			changes = append(changes, logic(c.AllCells(), "%s was added", name(c)))
		}
	}
	return changes
}

func withRegions(p *model.Puzzle) []model.Clue {
	clues := slices.Clone(p.Clues)
	for _, cells := range p.Regions {
		clues = append(clues, model.Clue{Kind: region, Cells: cells})
	}
	return clues
}

func name(c model.Clue) string {
	if c.Kind == region {
		return "the region " + words.Place(c)
	}
	return words.Clue(c)
}

// place is equal for two clues of which one may be an edit of the other.
func place(c model.Clue) string {
	cells := slices.SortedFunc(slices.Values(c.AllCells()), model.Cell.Compare)
	switch {
	case len(cells) == 0:
		return string(c.Kind)
	case c.Kind == region:
		return fmt.Sprint(c.Kind, cells[0])
	}
	return fmt.Sprint(c.Kind.Shape(), cells)
}

func became(old, now model.Clue) string {
	if old.Kind == region {
		key := func(cell model.Cell) []string { return []string{cell.String()} }
		moved := slices.Concat(missing(old.Cells, now.Cells, key), missing(now.Cells, old.Cells, key))
		return "changed at " + words.Cells(moved)
	}
	if words.Face(old) != words.Face(now) {
		return "became " + words.A(now)
	}
	back := slices.Clone(old.Cells)
	if slices.Reverse(back); len(back) > 1 && slices.Equal(back, now.Cells) {
		return "was reversed"
	}
	return "changed"
}

// demands keys the separate things that a clue asks for, so that a line drawn
// in two strokes, or a branch listed from its bulb, equals the same line in one.
func demands(g model.Grid, c model.Clue) []string {
	var keys []string
	add := func(kind model.Kind, cells ...model.Cell) {
		keys = append(keys, model.Clue{Kind: kind, Cells: cells, Value: c.Value}.Key())
	}
	switch {
	case c.Loose, c.Blank && c.Kind.Numbered() && c.Kind != model.Killer:
	case c.Kind == model.Thermometer, c.Kind == model.SlowThermometer, c.Kind == model.Whisper, c.Kind == model.Parity:
		for i := 1; i < len(c.Cells); i++ {
			add(c.Kind, c.Cells[i-1], c.Cells[i])
		}
	case c.Kind == model.Killer, c.Kind == model.ExtraRegion, c.Kind == region:
		if c.Kind == model.Killer && !c.Blank {
			add(model.SumCage, c.Cells...)
		}
		if !inOneLine(g, c.Cells) {
			add(model.ExtraRegion, c.Cells...)
		}
	default:
		keys = append(keys, c.Key())
	}
	return keys
}

// inOneLine reports whether a row or a column keeps the cells from repeating a digit.
func inOneLine(g model.Grid, cells []model.Cell) bool {
	offRow := slices.ContainsFunc(cells, func(c model.Cell) bool { return c.Row != cells[0].Row })
	offColumn := slices.ContainsFunc(cells, func(c model.Cell) bool { return c.Column != cells[0].Column })
	return !g.FreeLines && (!offRow || !offColumn)
}
