package model

import "slices"

// Rules on the cells seen from outside the grid. A Blank clue says nothing.
const (
	LittleKiller  Kind = "little-killer"  // the diagonal adds up to Value
	Sandwich      Kind = "sandwich"       // the digits between the lowest and the highest of the grid add up to Value
	XSum          Kind = "x-sum"          // the first digit says how many digits add up to Value
	Skyscraper    Kind = "skyscraper"     // Value digits exceed all before them
	NumberedRoom  Kind = "numbered-room"  // the first digit says which cell holds Value
	OutsideDigits Kind = "outside-digits" // each of Digits occurs in the first three cells
	NextToNine    Kind = "next-to-nine"   // Digits are all the neighbours of the highest digit of the grid, which occurs once
)

var outsideRules = map[Kind]rule{
	LittleKiller: {noun: "little killer", order: eitherWay, numbered: true, holds: func(t *trial, c Clue) bool {
		return t.total(c.Cells) == c.Value
	}},
	Sandwich: {noun: "sandwich", order: eitherWay, numbered: true, holds: func(t *trial, c Clue) bool {
		digits := t.digits(c.Cells)
		low, high := slices.Index(digits, t.Low), slices.Index(digits, t.High)
		return count(digits, t.Low) == 1 && count(digits, t.High) == 1 && low != high &&
			sum(digits[min(low, high)+1:max(low, high)]) == c.Value
	}},
	XSum:         {noun: "X-sum", numbered: true, holds: firstCounts(sum)},
	NumberedRoom: {noun: "numbered room", numbered: true, holds: firstCounts(func(digits []int) int { return digits[len(digits)-1] })},
	OutsideDigits: {noun: "outside digits", holds: func(t *trial, c Clue) bool {
		digits := t.digits(c.Cells[:min(3, len(c.Cells))])
		return all(c.Digits, func(d int) bool { return count(digits, d) >= count(c.Digits, d) })
	}},
	NextToNine: {noun: "next-to-nine clue", order: eitherWay, holds: nextToNineHolds},
	Skyscraper: {noun: "skyscraper clue", numbered: true, holds: func(t *trial, c Clue) bool {
		seen, tallest := 0, -1
		for _, d := range t.digits(c.Cells) {
			if d > tallest {
				seen, tallest = seen+1, d
			}
		}
		return seen == c.Value
	}},
}

// firstCounts compares the clue with a measure of the first X digits, X being the first.
func firstCounts(measure func(digits []int) int) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		digits := t.digits(c.Cells)
		return len(digits) > 0 && digits[0] >= 1 && digits[0] <= len(digits) && measure(digits[:digits[0]]) == c.Value
	}
}

func nextToNineHolds(t *trial, c Clue) bool {
	digits := t.digits(c.Cells)
	var beside []int
	for i, d := range digits {
		if gap(i, slices.Index(digits, t.High)) == 1 {
			beside = append(beside, d)
		}
	}
	slices.Sort(beside)
	return count(digits, t.High) == 1 && slices.Equal(beside, slices.Sorted(slices.Values(c.Digits)))
}
