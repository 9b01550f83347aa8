package lint

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// parts are the groups of a clue's cells that must have one total.
func (s *Subject) parts(c model.Clue) [][]model.Cell {
	switch c.Kind {
	case model.EqualSums:
		return c.Groups
	case model.Zipper:
		var pairs [][]model.Cell
		for i, j := 0, len(c.Cells)-1; i <= j; i, j = i+1, j-1 {
			pairs = append(pairs, []model.Cell{c.Cells[i], c.Cells[j]}[:min(2, j-i+1)])
		}
		return pairs
	}
	return s.Segments(c)
}

func unequalParts(s *Subject, c model.Clue) string {
	var small, large []model.Cell
	var ceiling, floor int
	for _, part := range s.parts(c) {
		if len(part) == 0 {
			continue
		}
		reach := s.sumSpan(part)
		if small == nil || reach.high < ceiling {
			small, ceiling = part, reach.high
		}
		if large == nil || reach.low > floor {
			large, floor = part, reach.low
		}
	}
	if floor <= ceiling || len(s.parts(c)) < 2 {
		return ""
	}
	return never("its part at %v totals at least %d, and its part at %v at most %d", large[0], floor, small[0], ceiling)
}

func cannotRise(s *Subject, c model.Clue) string {
	least := -1
	for _, group := range c.Groups {
		reach := s.sumSpan(group)
		if least = max(least+1, reach.low); least > reach.high && len(group) > 0 {
			return never("its cage at %v must total at least %d, and can total %v", group[0], least, reach)
		}
	}
	return ""
}

// tooFewTotals looks for a range of totals that more cages must lie in than it has room for.
func tooFewTotals(s *Subject, c model.Clue) string {
	spans, lows := make([]span, len(c.Groups)), make([]int, len(c.Groups))
	for i, group := range c.Groups {
		spans[i] = s.sumSpan(group)
		lows[i] = spans[i].low
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.high, b.high) })
	slices.Sort(lows)
	for _, low := range slices.Compact(lows) {
		cages := 0
		for _, reach := range spans {
			if reach.low < low {
				continue
			}
			if cages++; cages > reach.high-low+1 {
				return never("%d of its cages can total only %v, so two must be equal", cages, span{low, reach.high})
			}
		}
	}
	return ""
}
