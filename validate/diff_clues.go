package validate

import (
	"fmt"
	"slices"
	"strings"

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
	before, after = withClonesJoined(withoutIdleStrictness(a, before)), withClonesJoined(withoutIdleStrictness(b, after))
	// Only what holds in both grids can make two ways of putting a clue the same.
	shared := model.Grid{FreeLines: a.FreeLines || b.FreeLines}
	regionsMatter := a.Has(usingRegions...) || b.Has(usingRegions...)
	keys := func(c model.Clue) []string {
		if c.Kind == region && regionsMatter {
			return []string{fmt.Sprint(region, c.Cells)}
		}
		return demands(shared, c)
	}
	olds, news := unmatched(before, after, keys), unmatched(after, before, keys)
	pair(olds, news, func(c model.Clue) []string { return []string{place(c)} })
	pair(olds, news, footholds)

	var changes []Change
	for _, old := range olds {
		switch now := old.partner; {
		case now != nil && (old.matters || now.matters):
			changes = append(changes, logic(now.AllCells(), "%s %s", name(old.Clue), became(old.Clue, now.Clue)))
		case old.matters:
			changes = append(changes, logic(old.AllCells(), "%s was removed", name(old.Clue)))
		}
	}
	for _, now := range news {
		if now.matters && now.partner == nil {
			changes = append(changes, logic(now.AllCells(), "%s was added", name(now.Clue)))
		}
	}
	return changes
}

// liftedBy pairs each ban with the dot of the other colour, which lifts it unless it is strict.
var liftedBy = map[model.Kind]model.Kind{model.NegativeDifference: model.Ratio, model.NegativeRatio: model.Difference}

// withoutIdleStrictness clears Strict where no dot could lift the ban, since apps do not store it there.
func withoutIdleStrictness(p *model.Puzzle, clues []model.Clue) []model.Clue {
	clues = slices.Clone(clues)
	for i, c := range clues {
		clues[i].Strict = c.Strict && p.Has(liftedBy[c.Kind])
	}
	return clues
}

// withClonesJoined makes one clue of the clones of one group, since f-puzzles stores them in pairs.
func withClonesJoined(clues []model.Clue) (joined []model.Clue) {
	firsts := map[string]int{}
	for _, c := range clues {
		if c.Kind == model.Clone && len(c.Groups) > 1 && !c.Loose {
			key := fmt.Sprint(c.Groups[0])
			if i, found := firsts[key]; found {
				joined[i].Groups = slices.Concat(joined[i].Groups, c.Groups[1:])
				continue
			}
			firsts[key] = len(joined)
		}
		joined = append(joined, c)
	}
	return joined
}

// usingRegions are the kinds for which a region is more than a set of different digits.
var usingRegions = []model.Kind{model.RegionSum, model.RegionTotal, model.BoxIndexer, model.DisjointGroups}

// odd is a clue that the other puzzle does not have as it stands.
type odd struct {
	model.Clue
	// matters is set if it asks for something that the other puzzle does not.
	matters bool
	// partner is the clue of the other puzzle that it was edited into or from.
	partner *odd
}

func unmatched(clues, others []model.Clue, demands func(model.Clue) []string) []*odd {
	whole := func(c model.Clue) []string { return []string{strings.Join(demands(c), "\n")} }
	asked := keySet(others, demands)
	var odds []*odd
	for _, c := range missing(clues, others, whole) {
		if keys := demands(c); len(keys) > 0 {
			odds = append(odds, &odd{Clue: c, matters: slices.ContainsFunc(keys, func(key string) bool { return !asked[key] })})
		}
	}
	return odds
}

// pair makes partners of clues that have none yet and share a key.
func pair(olds, news []*odd, keys func(model.Clue) []string) {
	waiting := map[string][]*odd{}
	for _, now := range news {
		for _, key := range keys(now.Clue) {
			waiting[key] = append(waiting[key], now)
		}
	}
	for _, old := range olds {
		for _, key := range keys(old.Clue) {
			for ; old.partner == nil && len(waiting[key]) > 0; waiting[key] = waiting[key][1:] {
				if now := waiting[key][0]; now.partner == nil {
					old.partner, now.partner = now, old
				}
			}
		}
	}
}

// footholds overlap for two lines, cages or regions of one kind that share a cell.
func footholds(c model.Clue) []string {
	if c.Kind.Shape() == model.ShapeEdge || c.Kind.Shape() == model.ShapeOutside {
		return nil
	}
	var keys []string
	for _, cell := range c.AllCells() {
		keys = append(keys, fmt.Sprint(c.Kind, cell))
	}
	return keys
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
	key := func(cell model.Cell) []string { return []string{cell.String()} }
	var clauses []string
	if words.Face(old) != words.Face(now) {
		clauses = append(clauses, "became "+words.A(now))
	}
	if lost := missing(old.AllCells(), now.AllCells(), key); len(lost) > 0 {
		clauses = append(clauses, "lost "+words.Cells(lost))
	}
	if gained := missing(now.AllCells(), old.AllCells(), key); len(gained) > 0 {
		clauses = append(clauses, "gained "+words.Cells(gained))
	}
	back := slices.Clone(old.Cells)
	slices.Reverse(back)
	backwards := old
	backwards.Groups = slices.Clone(old.Groups)
	slices.Reverse(backwards.Groups)
	switch {
	case clauses != nil:
		return words.List(clauses, words.Itself)
	case len(back) > 1 && slices.Equal(back, now.Cells), backwards.Key() == now.Key() && now.Kind == model.RisingSums:
		return "was reversed"
	}
	return "changed"
}

// demands keys the separate things that a clue asks for, so that a line drawn
// in two strokes, or a branch listed from its bulb, equals the same line in one.
func demands(g model.Grid, c model.Clue) []string {
	var keys []string
	add := func(kind model.Kind, cells ...model.Cell) {
		keys = append(keys, model.Clue{Kind: kind, Cells: cells, Value: c.Value, Sets: c.Sets}.Key())
	}
	switch {
	case c.Loose, c.Blank && c.Kind.Numbered() && c.Kind != model.Killer:
	case c.Kind == model.Thermometer, c.Kind == model.SlowThermometer, c.Kind == model.Whisper, c.Kind == model.Parity, c.Kind == model.Pairs:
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
