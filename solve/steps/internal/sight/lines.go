package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// run is a stretch of a line that can be followed. A lit cell shows where the
// line goes next, so a run reaches one cell into the fog, and crosses single cells of it.
type run struct {
	cells []model.Cell
	// open says, for the first cell and the last, whether the line may go on from it unseen.
	open [2]bool
}

// path is a line's cells in order, from the bulb if it has one.
func path(c model.Clue) []model.Cell {
	switch {
	case len(c.Bulb) == 0:
		return c.Cells
	case slices.Contains(c.Bulb, c.At):
		return slices.Concat([]model.Cell{c.At}, c.Cells)
	}
	return slices.Concat(c.Bulb[:1], c.Cells)
}

func (l *Light) runs(c model.Clue) (runs []run) {
	cells := path(c)
	unseen := func(i int) bool {
		from, to := cells[i], cells[i+1]
		leaps := max(from.Row-to.Row, to.Row-from.Row, from.Column-to.Column, to.Column-from.Column) > 1
		return !l.Shows(from) && !l.Shows(to) || leaps && !l.showsAll(cells[i:i+2])
	}
	loop := c.Closed() && len(c.Bulb) == 0
	if loop {
		// A loop is cut where it cannot be seen.
		cut := 0
		for cut < len(cells)-1 && !unseen(cut) {
			cut++
		}
		if cut == len(cells)-1 {
			return []run{{cells: cells}}
		}
		cells = slices.Concat(cells[cut+1:], cells[1:cut+1])
	}
	for start, end := 0, 0; start < len(cells); start = end + 1 {
		for end = start; end < len(cells)-1 && !unseen(end); {
			end++
		}
		if end > start || l.Shows(cells[start]) {
			open := [2]bool{loop || start > 0 || !l.Shows(cells[start]), loop || end < len(cells)-1 || !l.Shows(cells[end])}
			runs = append(runs, run{cells[start : end+1], open})
		}
	}
	return runs
}

func (r run) reversed() run {
	cells := slices.Clone(r.cells)
	slices.Reverse(cells)
	return run{cells, [2]bool{r.open[1], r.open[0]}}
}

// A goingOn lists the ways in which a line's rule can hold for a run of it.
// The run may be either way round if both its ends are open.
type goingOn func(l *Light, c model.Clue, r run) [][]model.Clue

// lineWays has the kinds that say anything before the whole line is seen.
var lineWays = map[model.Kind]goingOn{
	model.Whisper: stretch, model.Parity: stretch, model.Entropic: stretch, model.Modular: stretch,
	model.DigitSets: stretch, model.Pairs: stretch, model.Sequence: stretch, model.SameDifference: stretch,
	model.Nabner: stretch, model.EitherWayThermometer: stretch,
	model.Thermometer: directed(stretch), model.SlowThermometer: directed(stretch),
	model.Arrow: directed(arrowWays), model.Renban: renbanWays, model.RegionSum: regionSumWays,
	model.Between: endWays, model.Lockout: endWays, model.DoubleArrow: endWays, model.SplitPea: endWays, model.ProductLine: endWays,
}

func (l *Light) lineGlimpses(c model.Clue) (facts []Fact) {
	ways, says := lineWays[c.Kind]
	if !says {
		return nil
	}
	for _, r := range l.runs(c) {
		// Which way the line was drawn cannot be seen.
		if last := len(r.cells) - 1; r.open[0] && r.open[1] && r.cells[0].Compare(r.cells[last]) > 0 {
			r = r.reversed()
		}
		cells := model.Clue{Cells: r.cells}.AllCells()
		if !r.open[0] && l.showsAll(c.Bulb) {
			cells = model.Clue{Bulb: c.Bulb, Cells: r.cells}.AllCells()
		}
		name := fmt.Sprintf("the %s seen from %v to %v", c.Kind.Noun(), r.cells[0], r.cells[len(r.cells)-1])
		facts = append(facts, l.glimpse(name, gist(c, name)+", however it goes on in the fog", cells, ways(l, c, r))...)
	}
	return facts
}

// stretch serves a rule that holds for every stretch of its line.
func stretch(_ *Light, c model.Clue, r run) [][]model.Clue {
	return [][]model.Clue{{reshaped(c, r.cells)}}
}

// directed tries a run both ways round, unless an end of the line shows which way it goes.
func directed(ways goingOn) goingOn {
	return func(l *Light, c model.Clue, r run) [][]model.Clue {
		if r.open[0] && r.open[1] {
			return append(ways(l, c, r), ways(l, c, r.reversed())...)
		}
		return ways(l, c, r)
	}
}

// enclosed reports whether a line can go no further from its cell in the fog.
func (l *Light) enclosed(c model.Clue, r run, end int) bool {
	at, whole := r.cells[end*(len(r.cells)-1)], path(c)
	all := model.Headings()
	if len(l.room([]model.Cell{at}, []model.Cell{at}, all[:], func(model.Cell) bool { return true })) > 0 {
		return false
	}
	// A line that leaps over cells can come from anywhere.
	return !c.Closed() && (at == whole[0] || at == whole[len(whole)-1])
}

func (l *Light) goesOn(c model.Clue, r run, end int) bool {
	return r.open[end] && !l.enclosed(c, r, end)
}

func renbanWays(l *Light, c model.Clue, r run) (ways [][]model.Clue) {
	cells, most := model.Clue{Cells: r.cells}.AllCells(), 0
	if l.goesOn(c, r, 0) || l.goesOn(c, r, 1) {
		most = l.puzzle.High - l.puzzle.Low + 1 - len(cells)
	}
	for more := range most + 1 {
		ways = append(ways, []model.Clue{reshaped(c, slices.Concat(cells, l.spare(0, more)))})
	}
	return ways
}

// twoDigits is how many cells can add up to any number of two digits: 99 is eleven 9s.
const twoDigits = 11

// arrowWays takes a run that leads away from the bulb. One spare cell can stand
// for all the rest of a shaft whose total is one digit.
func arrowWays(l *Light, c model.Clue, r run) (ways [][]model.Clue) {
	arrow := func(bulb, shaft []model.Cell, most int) {
		if !l.goesOn(c, r, 1) {
			most = 0
		}
		for more := range most + 1 {
			if cells := slices.Concat(shaft, l.spare(1, more)); len(cells) > 0 {
				ways = append(ways, []model.Clue{{Kind: model.Arrow, Bulb: bulb, Cells: cells}})
			}
		}
	}
	switch pills := slices.ContainsFunc(l.puzzle.Clues, func(c model.Clue) bool { return len(c.Bulb) > 1 }); {
	case !r.open[0] && len(c.Bulb) == 1:
		arrow(c.Bulb, r.cells[1:], 1)
	case !r.open[0] && len(c.Bulb) == 2 && l.showsAll(c.Bulb) && l.puzzle.High <= 9:
		arrow(c.Bulb, r.cells[1:], twoDigits)
	case !pills:
		arrow(r.cells[:1], r.cells[1:], 1)
		if l.goesOn(c, r, 0) {
			ways = append(ways, []model.Clue{atMost(r.cells, l.puzzle.High)})
		}
	}
	return ways
}

// regionSumWays gives each visit to a box that may go on in the fog a total no greater than the others.
func regionSumWays(l *Light, c model.Clue, r run) [][]model.Clue {
	closed := l.puzzle.Segments(model.Clue{Kind: c.Kind, Cells: r.cells})
	var open [][]model.Cell
	for end := range 2 {
		if at := end * (len(closed) - 1); len(closed) > 0 && l.goesOn(c, r, end) {
			open, closed = append(open, closed[at]), slices.Delete(closed, at, at+1)
		}
	}
	if len(closed) == 0 || r.cells[0] == r.cells[len(r.cells)-1] {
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

// endWays serves a line whose inner cells answer to its two ends, of which one is seen.
func endWays(l *Light, c model.Clue, r run) [][]model.Clue {
	if r.open[0] {
		r = r.reversed()
	}
	if r.open[0] {
		return nil
	}
	ways := stretch(l, c, r)
	// So many spare cells make the far end, and any total that the ends can ask for.
	most := map[model.Kind]int{model.Between: 1, model.Lockout: 1, model.DoubleArrow: 3}[c.Kind]
	if most == 0 {
		most = max(l.puzzle.High, twoDigits) + 1
	}
	for more := 1; more <= most && l.goesOn(c, r, 1); more++ {
		ways = append(ways, []model.Clue{reshaped(c, slices.Concat(r.cells, l.spare(0, more)))})
	}
	return ways
}
