package lint

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// span is the least and the most that some cells can add up to.
type span struct{ low, high int }

func (r span) String() string { return words.Span(r.low, r.high) }

// distinctSpan is the span of n different digits.
func (s *Subject) distinctSpan(n int) span {
	steps := n * (n - 1) / 2
	return span{n*s.Low + steps, n*s.High - steps}
}

// sumSpan bounds the total of some cells, each counted as often as it is listed.
func (s *Subject) sumSpan(cells []model.Cell) span {
	var total span
	for _, size := range s.cliqueSizes(cells) {
		part := s.distinctSpan(size)
		total = span{total.low + part.low, total.high + part.high}
	}
	return total
}

func outOfReach(format string, args ...any) string {
	return "is out of reach: " + fmt.Sprintf(format, args...)
}

func sumOutOfReach(s *Subject, c model.Clue) string {
	cells := c.Cells
	if c.Kind != model.LittleKiller {
		cells = s.once(cells)
	}
	if c.Blank || c.Kind == model.Killer && len(cells) > s.digitCount() {
		return ""
	}
	reach := s.distinctSpan(len(cells))
	if c.Kind != model.Killer {
		reach = s.sumSpan(cells)
	}
	if c.Value >= reach.low && c.Value <= reach.high {
		return ""
	}
	return outOfReach("its %s can total %v", words.Count(len(cells), "cell"), reach)
}

func totalsOutOfReach(s *Subject, c model.Clue) string {
	cells := s.once(c.Cells)
	reach := s.sumSpan(cells)
	if slices.ContainsFunc(c.Digits, func(total int) bool { return total >= reach.low && total <= reach.high }) {
		return ""
	}
	return outOfReach("its %s can total %v", words.Count(len(cells), "cell"), reach)
}

func productOutOfReach(s *Subject, c model.Clue) string {
	cells := len(s.once(c.Cells))
	if c.Blank || cells == 0 || c.Value == 0 && s.isDigit(0) {
		return ""
	}
	if c.Value > 0 {
		rest, least := c.Value, 0
		for d := s.High; d > 1; d-- {
			for rest%d == 0 {
				rest /= d
			}
		}
		if rest > 1 {
			return outOfReach("%d has a prime factor that is no digit", c.Value)
		}
		for rest = c.Value; rest > 1; rest = (rest-1)/s.High + 1 {
			least++
		}
		if least <= cells {
			return ""
		}
	}
	return outOfReach("%s cannot multiply to %d", words.Count(cells, "digit"), c.Value)
}

// pairValues lists the numbers that an edge clue can show between two different digits.
func (s *Subject) pairValues(kind model.Kind) []int {
	values := map[int]bool{}
	for a := s.Low; a <= s.High; a++ {
		for b := a + 1; b <= s.High; b++ {
			switch {
			case kind == model.Difference:
				values[b-a] = true
			case kind == model.XV:
				values[a+b] = true
			case a == 0:
				values[0] = true
			case b%a == 0:
				values[b/a] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(values))
}

func pairOutOfReach(s *Subject, c model.Clue) string {
	if s.sharedHouse(c.Cells[0], c.Cells[1]) == "" {
		return ""
	}
	if s.pairs[c.Kind] == nil {
		s.pairs[c.Kind] = s.pairValues(c.Kind)
	}
	return unlessAmong(c.Value, s.pairs[c.Kind])
}

func unlessAmong(value int, values []int) string {
	switch {
	case slices.Contains(values, value):
		return ""
	case len(values) == 0:
		return outOfReach("no number would do")
	}
	return outOfReach("it can show %s", words.Numbers(values))
}

func gapOutOfReach(s *Subject, c model.Clue) string {
	if len(c.Cells) < 2 || c.Value <= s.High-s.Low {
		return ""
	}
	return outOfReach("two digits differ by %d at most", s.High-s.Low)
}

func noWholeRuns(s *Subject, c model.Clue) string {
	cells := c.Cells
	if c.Closed() {
		cells = cells[1:]
	}
	reach := s.sumSpan(cells)
	if c.Value < 1 || reach.high/c.Value*c.Value >= reach.low {
		return ""
	}
	return outOfReach("its %s can total %v, never a multiple of %d", words.Count(len(cells), "cell"), reach, c.Value)
}

// fillingOutOfReach knows that every total between the extremes can be made by
// a set of consecutive digits, for each size of set.
func fillingOutOfReach(s *Subject, c model.Clue) string {
	if !s.inOneHouse(c.Cells) || len(c.Cells) > s.digitCount() {
		return ""
	}
	var totals []int
	for n := range len(c.Cells) - 1 {
		reach := s.distinctSpan(n)
		if c.Value >= reach.low+n && c.Value <= reach.high-n {
			return ""
		}
		totals = appendSpan(totals, span{reach.low + n, reach.high - n})
	}
	return unlessAmong(c.Value, totals)
}

func xSumOutOfReach(s *Subject, c model.Clue) string {
	if !s.inOneHouse(c.Cells) || len(c.Cells) > s.digitCount() {
		return ""
	}
	var totals []int
	for x := max(1, s.Low); x <= min(s.High, len(c.Cells)); x++ {
		// Where x is among the lowest or the highest x digits, they are the bound.
		reach, others := s.distinctSpan(x), s.distinctSpan(x-1)
		reach = span{max(reach.low, x+others.low), min(reach.high, x+others.high)}
		if c.Value >= reach.low && c.Value <= reach.high {
			return ""
		}
		totals = appendSpan(totals, reach)
	}
	return unlessAmong(c.Value, totals)
}

// appendSpan adds a span to a rising list of totals.
func appendSpan(totals []int, r span) []int {
	for total := r.low; total <= r.high; total++ {
		totals = append(totals, total)
	}
	slices.Sort(totals)
	return slices.Compact(totals)
}

func skylineOutOfReach(s *Subject, c model.Clue) string {
	if most := min(len(c.Cells), s.digitCount()); c.Value < 1 || c.Value > most {
		return outOfReach("it can show %s", words.Span(1, most))
	}
	return ""
}

func varietyOutOfReach(s *Subject, c model.Clue) string {
	cells := s.once(c.Cells)
	reach := span{slices.Max(append(s.cliqueSizes(cells), 0)), min(len(cells), s.digitCount())}
	if c.Blank || c.Value >= reach.low && c.Value <= reach.high {
		return ""
	}
	return outOfReach("it can show %v", reach)
}
