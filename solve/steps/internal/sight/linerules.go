package sight

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// lineRule says what a kind of line demands of a run of it.
type lineRule struct {
	// ways is nil for a run of which the rule says nothing. A directed rule gets the run head first.
	ways     func(run) [][]model.Clue
	directed bool
	// local is set if the rule holds for every stretch of the line, so that how it goes on does not matter.
	local bool
	// plain is set if the line has nothing at its ends that another could share.
	plain bool
}

// lineRules has the kinds that say anything before the whole line is seen.
var lineRules map[model.Kind]lineRule

func init() {
	local, rising, ended := lineRule{ways: stretch, local: true}, lineRule{ways: stretch, local: true, directed: true}, lineRule{ways: endWays}
	lineRules = map[model.Kind]lineRule{
		model.Whisper: local, model.Parity: local, model.Entropic: local, model.Modular: local, model.DigitSets: local,
		model.Pairs: local, model.Sequence: local, model.SameDifference: local, model.Nabner: local,
		model.EitherWayThermometer: local, model.Thermometer: rising, model.SlowThermometer: rising,
		model.Between: ended, model.Lockout: ended, model.DoubleArrow: ended, model.SplitPea: ended, model.ProductLine: ended,
		model.Arrow:     {ways: arrowWays, directed: true},
		model.Renban:    {ways: renbanWays, plain: true},
		model.RegionSum: {ways: regionSumWays, plain: true},
	}
}

// traced reports whether a clue is a line whose course in the fog matters.
func traced(c model.Clue) bool {
	rule, known := lineRules[c.Kind]
	return known && !rule.local && !c.Loose && len(c.Cells) > 0
}

func stretch(r run) [][]model.Clue { return [][]model.Clue{{reshaped(r.line(), r.cells)}} }

func renbanWays(r run) (ways [][]model.Clue) {
	cells := model.Clue{Cells: r.cells}.AllCells()
	least, most := 0, max(r.puzzle.High-r.puzzle.Low+1-len(cells), 0)
	if length := r.layout.lengths[model.Renban]; r.finished() {
		most = 0
	} else if length >= len(cells) && len(r.line().AllCells()) == length {
		least, most = length-len(cells), length-len(cells)
	}
	for more := least; more <= most; more++ {
		ways = append(ways, []model.Clue{reshaped(r.line(), slices.Concat(cells, r.spare(more)))})
	}
	return ways
}

// twoDigits is how many cells can add up to any number of two digits: 99 is eleven 9s.
const twoDigits = 11

func (l *Light) hasPills() bool {
	return slices.ContainsFunc(l.puzzle.Clues, func(c model.Clue) bool { return len(c.Bulb) > 1 })
}

// arrowWays lets one spare cell stand for all the rest of a shaft whose total is one digit.
func arrowWays(r run) (ways [][]model.Clue) {
	bulb, most := r.cells[:1], 1
	if own := r.line().Bulb; r.hasPills() {
		if r.ends[0] != head || !r.showsAll(own) || len(own) > 2 || r.puzzle.High > 9 {
			return nil
		}
		if bulb = own; len(own) == 2 {
			most = twoDigits
		}
	}
	if r.ends[1] != goesOn {
		most = 0
	}
	for more := range most + 1 {
		if shaft := slices.Concat(r.cells[1:], r.spare(more)); len(shaft) > 0 {
			ways = append(ways, []model.Clue{{Kind: model.Arrow, Bulb: bulb, Cells: shaft}})
		}
	}
	if r.ends[0] == goesOn {
		ways = append(ways, []model.Clue{atMost(r.cells, r.puzzle.High)})
	}
	return ways
}

// regionSumWays gives each visit to a box that may go on in the fog a total no greater than the others.
func regionSumWays(r run) [][]model.Clue {
	closed := r.puzzle.Segments(model.Clue{Kind: model.RegionSum, Cells: r.cells})
	var open [][]model.Cell
	for side, e := range r.ends {
		if at := side * (len(closed) - 1); len(closed) > 0 && e == goesOn {
			visit := closed[at]
			open, closed = append(open, visit), slices.Delete(closed, at, at+1)
		}
	}
	if len(closed) == 0 || r.cells[0] == r.last() {
		return nil
	}
	ways := [][]model.Clue{{{Kind: model.EqualSums, Groups: closed}}}
	for _, visit := range open {
		var longer [][]model.Clue
		for _, way := range ways {
			for _, kind := range []model.Kind{model.EqualSums, model.RisingSums} {
				longer = append(longer, append(slices.Clone(way), model.Clue{Kind: kind, Groups: [][]model.Cell{visit, closed[0]}}))
			}
		}
		ways = longer
	}
	return ways
}

// endWays serves a line whose inner cells answer to its two ends, of which one at least is known.
func endWays(r run) [][]model.Clue {
	if r.ends[0] == goesOn {
		r = r.reversed()
	}
	if r.ends[0] == goesOn {
		return nil
	}
	c, ways := r.line(), stretch(r)
	// So many spare cells make the far end, and any total that the ends can ask for.
	most := map[model.Kind]int{model.Between: 1, model.Lockout: 1, model.DoubleArrow: 3}[c.Kind]
	if most == 0 {
		most = max(r.puzzle.High, twoDigits) + 1
	}
	for more := 1; more <= most && !r.finished(); more++ {
		ways = append(ways, []model.Clue{reshaped(c, slices.Concat(r.cells, r.spare(more)))})
	}
	return ways
}
