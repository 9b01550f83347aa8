package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

var lineRules = map[model.Kind]func(*Builder, model.Clue){
	model.Thermometer: func(b *Builder, c model.Clue) {
		b.Distinct(b.path(c.Cells))
		b.eachStep(c)
	},
	model.SlowThermometer: (*Builder).eachStep,
	model.Whisper:         (*Builder).eachStep,
	model.Parity:          (*Builder).eachStep,
	model.Arrow:           (*Builder).arrow,
	model.AverageArrow:    (*Builder).averageArrow,
	model.ProductArrow:    (*Builder).productArrow,
	model.SplitPea:        later(endsMake(func(x, y int) int { return 10*x + y })),
	model.ProductLine:     later(endsMake(func(x, y int) int { return x * y })),
	model.DoubleArrow: func(b *Builder, c model.Clue) {
		if cells, last := b.path(c.Cells), len(c.Cells)-1; last > 1 {
			b.sum(cells[1:last], []variable{cells[0], cells[last]}, 0)
		}
	},
	model.Between: (*Builder).withEnds,
	model.Lockout: (*Builder).withEnds,
	model.Palindrome: func(b *Builder, c model.Clue) {
		for i, cell := range c.Cells[:len(c.Cells)/2] {
			b.equate(b.at(cell), b.at(c.Cells[len(c.Cells)-1-i]))
		}
	},
	model.Renban:      (*Builder).renban,
	model.Nabner:      (*Builder).nabner,
	model.RegionSum:   func(b *Builder, c model.Clue) { b.sameTotals(b.puzzle.Segments(c)) },
	model.RegionTotal: func(b *Builder, c model.Clue) { b.sameTotals(b.puzzle.Segments(c)) },
	model.Entropic:    func(b *Builder, c model.Clue) { b.cycle(c, b.bands()) },
	model.Modular: func(b *Builder, c model.Clue) {
		const threes mask = 0x249249249249
		b.cycle(c, []mask{b.digits & threes, b.digits & (threes << 1), b.digits & (threes << 2)})
	},
	model.DigitSets:      func(b *Builder, c model.Clue) { b.cycle(c, b.masksOf(c.Sets)) },
	model.Zipper:         (*Builder).zipper,
	model.Sequence:       (*Builder).evenSteps,
	model.SameDifference: (*Builder).evenSteps,
	model.Pairs:          (*Builder).listedPairs,
	model.TenLine:        (*Builder).tenLine,
	model.IndexLine:      (*Builder).indexLine,
	model.Coordinates:    later((*Builder).coordinates),

	model.EitherWayThermometer: (*Builder).eitherWay,
}

func (b *Builder) eachStep(c model.Clue) {
	r := b.relation(c.Kind, c.Value)
	for i := 1; i < len(c.Cells); i++ {
		b.Relate(b.at(c.Cells[i-1]), b.at(c.Cells[i]), r)
	}
}

// eitherWay remembers the last digit, and which way the digits go.
func (b *Builder) eitherWay(c model.Clue) {
	cells := b.path(c.Cells)
	if b.Distinct(cells); len(cells) < 3 || b.Refuted() {
		return
	}
	b.follow(cells, c.Kind, 0, 0, narrow.Automaton{
		Starts: []narrow.State{{0, 1}, {0, -1}},
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			return narrow.State{d, s[1]}, place == 0 || (d-s[0])*s[1] > 0
		},
	})
}

// withEnds states a between line or a lockout line.
func (b *Builder) withEnds(c model.Clue) {
	cells, last := b.path(c.Cells), len(c.Cells)-1
	if last < 1 {
		return
	}
	between, inner, leastGap := c.Kind == model.Between, cells[1:last], c.Value
	if between {
		if len(inner) == 0 {
			return
		}
		leastGap = 1 + len(slices.MaxFunc(b.cliques(b.set(c.Cells[1:last])), func(x, y []variable) int { return len(x) - len(y) }))
	}
	for _, cell := range inner {
		for _, end := range [2]variable{cells[0], cells[last]} {
			if b.demand(cell != end); cell != end {
				b.Differ(cell, end)
			}
		}
	}
	b.follow(slices.Concat(cells[last:], cells[:last]), c.Kind, leastGap, 0, narrow.Automaton{
		Next: func(place int, ends narrow.State, d int) (narrow.State, bool) {
			switch {
			case place == 0:
				return narrow.State{d}, true
			case place == 1:
				low, high := min(ends[0], d), max(ends[0], d)
				return narrow.State{low, high}, high-low >= leastGap
			case between:
				return ends, ends[0] < d && d < ends[1]
			}
			return ends, d < ends[0] || d > ends[1]
		},
	})
}

func (b *Builder) renban(c model.Clue) {
	cells := b.set(c.Cells)
	if b.Distinct(cells); len(cells) < 2 {
		return
	}
	var runs []mask
	for low := b.puzzle.Low; low+len(cells)-1 <= b.puzzle.High; low++ {
		runs = append(runs, engine.Span(low, low+len(cells)-1))
	}
	b.oneOf(cells, runs)
}

func (b *Builder) nabner(c model.Clue) {
	cells := b.set(c.Cells)
	if 2*len(cells)-1 > b.digits.Count() {
		b.Refute()
		return
	}
	for i, cell := range cells {
		for _, other := range cells[:i] {
			b.Relate(cell, other, b.relation(model.Whisper, 2))
		}
	}
	var sets []mask
	var choose func(set, rest mask)
	choose = func(set, rest mask) {
		missing := len(cells) - set.Count()
		if missing == 0 {
			sets = append(sets, set)
		}
		for ; missing > 0 && rest.Count() >= 2*missing-1 && len(sets) <= engine.Width; rest &= rest - 1 {
			choose(set|rest&-rest, rest&engine.Above(rest.Min()+1))
		}
	}
	if choose(0, b.digits); len(cells) > 2 && len(sets) <= engine.Width {
		b.oneOf(cells, sets)
	}
}

// cycle makes as many cells in a row as there are classes hold digits of
// different ones. A digit belongs to the first class that has it.
func (b *Builder) cycle(c model.Clue, classes []mask) {
	class := func(d int) int { return slices.IndexFunc(classes, func(set mask) bool { return set.Has(d) }) }
	differ := b.NewRelation(b.digits, b.digits, func(x, y int) bool { return class(x) != class(y) })
	agree := b.NewRelation(b.digits, b.digits, func(x, y int) bool { return class(x) == class(y) })
	cells, run, classed := b.path(c.Cells), len(classes), b.where(func(d int) bool { return class(d) >= 0 })
	for i, cell := range cells {
		b.Restrict(cell, classed)
		for back := 1; back <= min(i, run); back++ {
			if back < run {
				b.Relate(cells[i-back], cell, differ)
			} else {
				b.Relate(cells[i-back], cell, agree)
			}
		}
		if i+1 == run {
			for _, set := range classes {
				b.somewhere(cells[:run], set)
			}
		}
	}
}

func (b *Builder) zipper(c model.Clue) {
	var groups [][]model.Cell
	n := len(c.Cells)
	if n%2 == 1 {
		groups = append(groups, c.Cells[n/2:n/2+1])
	}
	for i, cell := range c.Cells[:n/2] {
		groups = append(groups, []model.Cell{cell, c.Cells[n-1-i]})
	}
	b.sameTotals(groups)
}

// evenSteps states a sequence line or a same-difference line.
func (b *Builder) evenSteps(c model.Clue) {
	cells, leastGap := b.path(c.Cells), 0
	if len(cells) < 3 {
		return
	}
	for i := 1; i < len(cells); i++ {
		if b.Differs(cells[i-1], cells[i]) {
			leastGap = 1
		}
	}
	signed := c.Kind == model.Sequence
	b.follow(cells, c.Kind, leastGap, 0, narrow.Automaton{
		Next: func(place int, s narrow.State, d int) (narrow.State, bool) {
			step := d - s[0]
			gap := max(step, -step)
			if !signed {
				step = gap
			}
			if place == 0 {
				return narrow.State{d}, true
			}
			return narrow.State{d, step}, gap >= leastGap && (place == 1 || step == s[1])
		},
	})
}

// tenLine remembers the run so far and, on a loop, the part of a run that it began with.
func (b *Builder) tenLine(c model.Clue) {
	cells, total, starts := b.path(c.Cells), c.Value, []narrow.State{{}}
	if len(cells) == 0 {
		return
	}
	if c.Closed() {
		cells = cells[1:]
		for begun := 1; begun < total && total <= len(cells)*b.puzzle.High; begun++ {
			starts = append(starts, narrow.State{begun, begun})
		}
	}
	b.follow(cells, c.Kind, total, len(starts), narrow.Automaton{
		Starts: starts,
		Next: func(_ int, s narrow.State, d int) (narrow.State, bool) {
			if s[0] += d; s[0] == total {
				s[0] = 0
			}
			return s, s[0] == 0 || s[0] < total
		},
		Accepts: func(s narrow.State) bool { return s[0] == s[1] },
	})
}
