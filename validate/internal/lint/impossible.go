package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

func never(format string, args ...any) string {
	return "can never hold: " + fmt.Sprintf(format, args...)
}

func (s *Subject) notDigits(digits ...int) string {
	if !slices.ContainsFunc(digits, func(d int) bool { return !s.isDigit(d) }) {
		return ""
	}
	return never("the digits are %s", words.Span(s.Low, s.High))
}

func valueNoDigit(s *Subject, c model.Clue) string { return s.notDigits(c.Value) }

func noCandidate(s *Subject, c model.Clue) string {
	switch {
	case len(c.Digits) == 0:
		return never("it allows no digit")
	case slices.ContainsFunc(c.Digits, s.isDigit):
		return ""
	}
	return s.notDigits(c.Digits...)
}

func tooManyCells(s *Subject, c model.Clue) string {
	if cells := len(s.once(c.Cells)); cells > s.digitCount() {
		return never("it has %d cells that must differ, and there are only %d digits", cells, s.digitCount())
	}
	return ""
}

func tooManyCircles(s *Subject, c model.Clue) string {
	if circles, most := len(s.once(c.Cells)), s.distinctSpan(s.digitCount()).high; circles > most {
		return never("there are %d circles, and all the digits together fill only %d", circles, most)
	}
	return ""
}

func listsTooMuch(s *Subject, c model.Clue) string {
	if reason := s.notDigits(c.Digits...); reason != "" {
		return reason
	}
	var counts [model.MaxDigit + 1]int
	for _, d := range c.Digits {
		counts[d]++
	}
	return s.tooManyCopies(c, counts)
}

func listsTooMuchOutside(s *Subject, c model.Clue) string {
	c.Cells = c.Cells[:min(len(c.Cells), 3)]
	return listsTooMuch(s, c)
}

func badNeighbours(s *Subject, c model.Clue) string {
	if slices.Contains(c.Digits, s.High) {
		return never("the %d cannot be next to itself", s.High)
	}
	return listsTooMuch(s, c)
}

func (s *Subject) listsPairOfDigits(c model.Clue) bool {
	return slices.ContainsFunc(c.Sets, func(pair []int) bool { return s.notDigits(pair...) == "" })
}

func noPair(s *Subject, c model.Clue) string {
	if len(c.Cells) < 2 || s.listsPairOfDigits(c) {
		return ""
	}
	return never("it lists no pair of the digits %s", words.Span(s.Low, s.High))
}

func saysTooMuch(s *Subject, c model.Clue) string {
	var counts [model.MaxDigit + 1]int
	for pair := range slices.Chunk(c.Digits, 2) {
		if count, digit := pair[0], pair[1]; count > 0 && !s.isDigit(digit) {
			return s.notDigits(digit)
		} else if count > 0 {
			counts[digit] = min(count, model.MaxItems)
		}
	}
	return s.tooManyCopies(c, counts)
}

// tooManyCopies tests whether a clue's cells have room for so many of each digit.
func (s *Subject) tooManyCopies(c model.Clue, counts [model.MaxDigit + 1]int) string {
	cells, total := s.once(c.Cells), 0
	for _, count := range counts {
		total += count
	}
	if total > len(cells) {
		return never("it asks for %s in %s", words.Count(total, "digit"), words.Count(len(cells), "cell"))
	}
	most := len(s.cliqueSizes(cells))
	if digit := slices.IndexFunc(counts[:], func(count int) bool { return count > most }); digit >= 0 {
		return never("it asks for %d copies of %d, and its cells have room for %d", counts[digit], digit, most)
	}
	return ""
}

func (s *Subject) mustMatch(a, b model.Cell) string {
	if house := s.sharedHouse(a, b); house != "" {
		return never("%v and %v must match, but share a %s", a, b, house)
	}
	return ""
}

func mirrorSeesItself(s *Subject, c model.Clue) string {
	for i, cell := range c.Cells[:len(c.Cells)/2] {
		if reason := s.mustMatch(cell, c.Cells[len(c.Cells)-1-i]); reason != "" {
			return reason
		}
	}
	return ""
}

func cloneSeesItself(s *Subject, c model.Clue) string {
	for _, group := range c.Groups {
		for i, cell := range group {
			if reason := s.mustMatch(c.Groups[0][i], cell); reason != "" {
				return reason
			}
		}
	}
	return ""
}

func returnsToCell(s *Subject, c model.Clue) string {
	if len(s.once(c.Cells)) < len(c.Cells) {
		return never("it comes back to a cell, which cannot be greater than itself")
	}
	return ""
}

func indexesTwice(s *Subject, c model.Clue) string {
	if len(s.once(c.Cells)) < len(c.Cells) {
		return never("it comes back to a cell, and its digits must all differ")
	}
	return ""
}

func oddLoop(_ *Subject, c model.Clue) string {
	if cells := len(c.Cells) - 1; c.Closed() && cells%2 == 1 {
		return never("its digits must alternate round a loop of %d cells, an odd number", cells)
	}
	return ""
}

// oddWhisperLoop applies where the gap is so wide that low and high digits must alternate.
func oddWhisperLoop(s *Subject, c model.Clue) string {
	if c.Value <= (s.High-s.Low)/2 {
		return ""
	}
	return oddLoop(s, c)
}

// brokenCycle finds a loop that is no whole number of cycles, which brings
// two cells of one class too close together where it closes.
func brokenCycle(_ *Subject, c model.Clue) string {
	period := 3
	if c.Kind == model.DigitSets {
		period = len(c.Sets)
	}
	if cells := len(c.Cells) - 1; c.Closed() && cells%period != 0 {
		return never("its pattern repeats every %d cells, and the loop has %d", period, cells)
	}
	return ""
}
