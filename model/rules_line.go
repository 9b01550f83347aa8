package model

import (
	"maps"
	"slices"
	"strconv"
)

// Rules on a path.
const (
	Thermometer          Kind = "thermometer"            // digits rise from the first cell
	SlowThermometer      Kind = "slow-thermometer"       // digits never fall from the first cell
	EitherWayThermometer Kind = "either-way-thermometer" // digits rise from one end or from the other
	Arrow                Kind = "arrow"                  // Cells, the shaft, add up to the number in Bulb; no shaft, no rule
	AverageArrow         Kind = "average-arrow"          // the shaft averages the digit in Bulb, which is one cell; no shaft, no rule
	ProductArrow         Kind = "product-arrow"          // the shaft multiplies to the number in Bulb; no shaft, no rule
	DoubleArrow          Kind = "double-arrow"           // the ends add up to the total of the cells between
	SplitPea             Kind = "split-pea"              // the cells between the ends add up to ten times one end plus the other
	ProductLine          Kind = "product-line"           // the cells between the ends add up to the product of the ends
	Palindrome           Kind = "palindrome"             // reads the same both ways
	Renban               Kind = "renban"                 // different digits that form one run
	Nabner               Kind = "nabner"                 // no two digits are equal or consecutive
	Whisper              Kind = "whisper"                // neighbours differ by Value or more
	RegionSum            Kind = "region-sum"             // every visit to a region has one total
	RegionTotal          Kind = "region-total"           // the cells in each region, taken together, have one total
	Between              Kind = "between"                // inner digits lie strictly between the ends
	Lockout              Kind = "lockout"                // the ends differ by Value or more, and inner digits lie outside them
	Entropic             Kind = "entropic"               // three cells in a row hold a low, a middle and a high digit
	Modular              Kind = "modular"                // three cells in a row leave different remainders by 3
	Parity               Kind = "parity"                 // odd and even digits alternate
	DigitSets            Kind = "digit-sets"             // as many cells in a row as there are Sets hold digits of different sets
	Zipper               Kind = "zipper"                 // cells equally far from the middle have one total, which a middle cell shows
	Sequence             Kind = "sequence"               // each step changes the digit by one amount, which may be 0
	SameDifference       Kind = "same-difference"        // all neighbours differ by one amount
	Pairs                Kind = "pairs"                  // each two neighbours are one of Sets, either way round
	TenLine              Kind = "ten-line"               // splits into runs that each add up to Value
	IndexLine            Kind = "index-line"             // X in the Nth cell puts N in the Xth cell
	Coordinates          Kind = "coordinates"            // three cells holding X, Y and Z put Z in row X, column Y
)

var lineRules = map[Kind]rule{
	Thermometer:     {noun: "thermometer", traits: repeatless, holds: eachStep(func(_ Clue, a, b int) bool { return a < b })},
	SlowThermometer: {noun: "slow thermometer", holds: eachStep(func(_ Clue, a, b int) bool { return a <= b })},
	EitherWayThermometer: {noun: "either-way thermometer", order: eitherWay, holds: func(t *trial, c Clue) bool {
		back := t.digits(c.Cells)
		slices.Reverse(back)
		return rises(t.digits(c.Cells)) || rises(back)
	}},
	Whisper: {noun: "whisper line", traits: stepwise, order: eitherWayRound, numbered: true,
		holds: eachStep(func(c Clue, a, b int) bool { return gap(a, b) >= c.Value })},
	Parity: {noun: "parity line", traits: stepwise, order: eitherWayRound,
		holds: eachStep(func(_ Clue, a, b int) bool { return a%2 != b%2 })},
	Arrow: {noun: "arrow", traits: bulbed, order: eitherWay, holds: arrowHolds},
	AverageArrow: {noun: "average arrow", traits: bulbed, order: eitherWay, holds: func(t *trial, c Clue) bool {
		return len(c.Cells) == 0 || len(c.Bulb) == 1 && t.total(c.Cells) == t.digit(c.Bulb[0])*len(c.Cells)
	}},
	ProductArrow: {noun: "product arrow", traits: bulbed, order: eitherWay, holds: productArrowHolds},
	DoubleArrow: {noun: "double arrow", traits: ended, order: eitherWay, holds: withEnds(func(_ Clue, low, high int, inner []int) bool {
		return len(inner) == 0 || low+high == sum(inner)
	})},
	SplitPea: {noun: "split-pea line", traits: ended, order: eitherWay, holds: withEnds(func(_ Clue, low, high int, inner []int) bool {
		return len(inner) == 0 || 10*low+high == sum(inner) || 10*high+low == sum(inner)
	})},
	ProductLine: {noun: "product line", traits: ended, order: eitherWay, holds: withEnds(func(_ Clue, low, high int, inner []int) bool {
		return len(inner) == 0 || low*high == sum(inner)
	})},
	Between: {noun: "between line", traits: ended, order: eitherWay, holds: withEnds(func(_ Clue, low, high int, inner []int) bool {
		return all(inner, func(d int) bool { return low < d && d < high })
	})},
	Lockout: {noun: "lockout line", traits: ended, order: eitherWay, numbered: true, holds: withEnds(func(c Clue, low, high int, inner []int) bool {
		return high-low >= c.Value && all(inner, func(d int) bool { return d < low || d > high })
	})},
	Palindrome: {noun: "palindrome", order: eitherWay, holds: func(t *trial, c Clue) bool {
		back := t.digits(c.Cells)
		slices.Reverse(back)
		return slices.Equal(back, t.digits(c.Cells))
	}},
	Renban: {noun: "renban", traits: repeatless, order: anyOrder, holds: rising(func(step int) bool { return step == 1 })},
	Nabner: {noun: "nabner line", traits: repeatless, order: anyOrder, holds: rising(func(step int) bool { return step > 1 })},
	RegionSum: {noun: "region sum line", order: eitherWayRound, holds: func(t *trial, c Clue) bool {
		return t.sameTotals(t.Segments(c))
	}},
	RegionTotal: {noun: "region total line", order: anyOrder, holds: func(t *trial, c Clue) bool {
		return t.sameTotals(t.Segments(c))
	}},
	Entropic: {noun: "entropic line", order: eitherWayRound, holds: func(t *trial, c Clue) bool {
		return t.cycles(c, 3, t.Band)
	}},
	Modular: {noun: "modular line", order: eitherWayRound, holds: func(t *trial, c Clue) bool {
		return t.cycles(c, 3, func(d int) int { return d % 3 })
	}},
	DigitSets: {noun: "digit-set line", order: eitherWayRound, holds: func(t *trial, c Clue) bool {
		return t.cycles(c, len(c.Sets), func(d int) int {
			return slices.IndexFunc(c.Sets, func(set []int) bool { return slices.Contains(set, d) })
		})
	}},
	Zipper:         {noun: "zipper line", order: eitherWay, holds: zipperHolds},
	Sequence:       {noun: "sequence line", order: eitherWay, holds: evenSteps(func(a, b int) int { return b - a })},
	SameDifference: {noun: "same-difference line", order: eitherWayRound, holds: evenSteps(gap)},
	Pairs:          {noun: "line of listed pairs", traits: stepwise, order: eitherWayRound, holds: eachStep(listsPair)},
	TenLine:        {noun: "ten line", order: eitherWayRound, numbered: true, holds: tenLineHolds},
	IndexLine:      {noun: "index line", holds: indexLineHolds},
	Coordinates: {noun: "coordinates clue", holds: func(t *trial, c Clue) bool {
		digits := t.digits(c.Cells)
		return len(digits) == 3 && t.shows(Cell{digits[0] - 1, digits[1] - 1}, digits[2])
	}},
}

// Segments cuts a region sum or region total line into the parts that have
// one total. Cells in no region count as a region of their own.
func (g Grid) Segments(c Clue) [][]Cell {
	var segments [][]Cell
	if c.Kind == RegionTotal {
		byRegion := map[int][]Cell{}
		for _, cell := range once(c.Cells) {
			region := g.Region(cell)
			byRegion[region] = append(byRegion[region], cell)
		}
		for _, region := range slices.Sorted(maps.Keys(byRegion)) {
			segments = append(segments, byRegion[region])
		}
		return segments
	}
	for i, cell := range c.Cells {
		if i == 0 || g.Region(cell) != g.Region(c.Cells[i-1]) {
			segments = append(segments, nil)
		}
		segments[len(segments)-1] = append(segments[len(segments)-1], cell)
	}
	if last := len(segments) - 1; c.Closed() && last > 0 {
		segments[0] = append(segments[last], segments[0][1:]...)
		return segments[:last]
	}
	return segments
}

func listsPair(c Clue, a, b int) bool {
	return slices.ContainsFunc(c.Sets, func(pair []int) bool { return slices.Equal(pair, []int{a, b}) || slices.Equal(pair, []int{b, a}) })
}

func eachStep(holds func(c Clue, a, b int) bool) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		digits := t.digits(c.Cells)
		for i := 1; i < len(digits); i++ {
			if !holds(c, digits[i-1], digits[i]) {
				return false
			}
		}
		return true
	}
}

func evenSteps(step func(a, b int) int) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		return eachStep(func(c Clue, a, b int) bool {
			return step(a, b) == step(t.digit(c.Cells[0]), t.digit(c.Cells[1]))
		})(t, c)
	}
}

// rising tests the steps between a line's digits once they are sorted.
func rising(holds func(step int) bool) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		digits := slices.Sorted(slices.Values(t.digits(once(c.Cells))))
		for i := 1; i < len(digits); i++ {
			if !holds(digits[i] - digits[i-1]) {
				return false
			}
		}
		return true
	}
}

func withEnds(holds func(c Clue, low, high int, inner []int) bool) func(*trial, Clue) bool {
	return func(t *trial, c Clue) bool {
		digits, last := t.digits(c.Cells), len(c.Cells)-1
		return last < 1 || holds(c, min(digits[0], digits[last]), max(digits[0], digits[last]), digits[1:last])
	}
}

// arrowHolds reads a pill as its digits written side by side, so a digit above
// 9 takes two places. A pill does not start with 0.
func arrowHolds(t *trial, c Clue) bool {
	if len(c.Cells) == 0 {
		return true
	}
	total, number := t.total(c.Cells), 0
	for i, d := range t.digits(c.Bulb) {
		if d > 9 {
			number *= 10
		}
		if number = number*10 + d; number > total || i == 0 && d == 0 && len(c.Bulb) > 1 {
			return false
		}
	}
	return number == total
}

// productArrowHolds reads a pill as arrowHolds does.
func productArrowHolds(t *trial, c Clue) bool {
	written := ""
	for _, d := range t.digits(c.Bulb) {
		written += strconv.Itoa(d)
	}
	return len(c.Cells) == 0 || written == product(t.digits(c.Cells)).String()
}

func indexLineHolds(t *trial, c Clue) bool {
	digits := t.digits(c.Cells)
	for i, d := range digits {
		if d < 1 || d > len(digits) || digits[d-1] != i+1 {
			return false
		}
	}
	return true
}

// cycles reports whether no class of digit comes twice within any run of cells.
// A digit of a negative class belongs nowhere on the line.
func (t *trial) cycles(c Clue, run int, class func(digit int) int) bool {
	digits := t.digits(c.Cells)
	for i, d := range digits {
		if class(d) < 0 || !all(digits[min(i, max(0, i-run+1)):i], func(before int) bool { return class(before) != class(d) }) {
			return false
		}
	}
	return true
}

func zipperHolds(t *trial, c Clue) bool {
	var groups [][]Cell
	for i, j := 0, len(c.Cells)-1; i <= j; i, j = i+1, j-1 {
		if i == j {
			groups = append(groups, []Cell{c.Cells[i]})
		} else {
			groups = append(groups, []Cell{c.Cells[i], c.Cells[j]})
		}
	}
	return t.sameTotals(groups)
}

// tenLineHolds lets the runs of a closed loop start anywhere.
func tenLineHolds(t *trial, c Clue) bool {
	digits, starts := t.digits(c.Cells), 1
	if c.Closed() {
		digits = digits[1:]
		starts = len(digits)
	}
	for start := range starts {
		run := 0
		for _, d := range slices.Concat(digits[start:], digits[:start]) {
			if run += d; run == c.Value {
				run = 0
			}
		}
		if run == 0 {
			return true
		}
	}
	return false
}
