package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

func tooLong(format string, args ...any) string {
	return "is too long: " + fmt.Sprintf(format, args...)
}

// tooManyDigits is for lines whose digits all differ.
func tooManyDigits(s *Subject, c model.Clue) string {
	most := s.digitCount()
	switch c.Kind {
	case model.Nabner:
		most = (most + 1) / 2
	case model.IndexLine:
		most = min(most, s.High)
	}
	if cells := len(s.once(c.Cells)); cells > most {
		return tooLong("it has %d cells, and can have %d at most", cells, most)
	}
	return ""
}

// sequenceTooLong spares a line that could hold one digit all along.
func sequenceTooLong(s *Subject, c model.Clue) string {
	if len(c.Cells) < 2 || s.sharedHouse(c.Cells[0], c.Cells[1]) == "" {
		return ""
	}
	return tooManyDigits(s, c)
}

func tooManyInside(s *Subject, c model.Clue) string {
	if len(c.Cells) < 3 {
		return ""
	}
	if different := slices.Max(s.cliqueSizes(c.Cells[1 : len(c.Cells)-1])); different > s.digitCount()-2 {
		return tooLong("%d of its inner cells must differ, and only %d digits can lie between its ends", different, max(0, s.digitCount()-2))
	}
	return ""
}

// beyondAnySum caps the bounds that could overflow.
const beyondAnySum = 1 << 40

// bulbSpan bounds the number in an arrow's circle or pill.
func (s *Subject) bulbSpan(c model.Clue) span {
	reach, shift := span{s.Low, s.High}, 10
	if s.High > 9 {
		shift = 100
	}
	for range c.Bulb[1:] {
		reach = span{min(beyondAnySum, max(1, reach.low)*10+s.Low), min(beyondAnySum, reach.high*shift+s.High)}
	}
	return reach
}

func shaftTooLong(s *Subject, c model.Clue) string {
	if least, most := s.sumSpan(c.Cells).low, s.bulbSpan(c).high; least > most {
		return tooLong("its shaft totals at least %d, and its circle shows at most %d", least, most)
	}
	return ""
}

func shaftTooShort(s *Subject, c model.Clue) string {
	if least, most := s.bulbSpan(c).low, s.sumSpan(c.Cells).high; len(c.Cells) > 0 && least > most {
		return never("its pill shows at least %d, and its shaft totals at most %d", least, most)
	}
	return copiesItsBulb(s, c)
}

// copiesItsBulb is for an arrow of one cell, which repeats the digit in its circle.
func copiesItsBulb(s *Subject, c model.Clue) string {
	if len(c.Cells) == 1 && len(c.Bulb) == 1 {
		return s.mustMatch(c.Bulb[0], c.Cells[0])
	}
	return ""
}

func productTooGreat(s *Subject, c model.Clue) string {
	least := 1
	for _, size := range s.cliqueSizes(c.Cells) {
		for i := range size {
			least = min(beyondAnySum, least*(s.Low+i))
		}
	}
	if most := s.bulbSpan(c).high; len(c.Cells) > 0 && least > most {
		return tooLong("its shaft multiplies to at least %d, and its circle shows at most %d", least, most)
	}
	return ""
}

// endsSpan bounds the number that the ends of a line make: by their sum, their product or their places.
func (s *Subject) endsSpan(c model.Clue) span {
	ends, step := []model.Cell{c.Cells[0], c.Cells[len(c.Cells)-1]}, 0
	if s.inOneHouse(ends) {
		step = 1
	}
	switch c.Kind {
	case model.SplitPea:
		return span{11*s.Low + step, 11*s.High - step}
	case model.ProductLine:
		return span{s.Low * (s.Low + step), s.High * (s.High - step)}
	}
	return s.sumSpan(ends)
}

func middleTooShort(s *Subject, c model.Clue) string {
	last := len(c.Cells) - 1
	if last < 2 {
		return ""
	}
	if least, most := s.endsSpan(c).low, s.sumSpan(c.Cells[1:last]).high; least > most {
		return never("its ends make at least %d, and its inner cells total at most %d", least, most)
	}
	return ""
}

func middleTooLong(s *Subject, c model.Clue) string {
	last := len(c.Cells) - 1
	if last < 2 {
		return ""
	}
	if least, most := s.sumSpan(c.Cells[1:last]).low, s.endsSpan(c).high; least > most {
		return tooLong("its inner cells total at least %d, and its ends make at most %d", least, most)
	}
	return ""
}
