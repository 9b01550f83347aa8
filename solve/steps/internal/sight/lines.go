package sight

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// end says what is known of one end of a run.
type end int

const (
	goesOn end = iota // the line may go on unseen
	stops             // it is supposed to stop there, in the fog
	head              // it is seen to begin there, as at a bulb
	tail              // it is seen to finish there
)

// run is a stretch of a line that can be followed. A lit cell shows where the
// line goes next, so a run reaches one cell into the fog, and crosses single cells of it.
type run struct {
	*Light
	clue  int
	cells []model.Cell
	ends  [2]end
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
			return []run{{Light: l, cells: cells, ends: [2]end{head, tail}}}
		}
		cells = slices.Concat(cells[cut+1:], cells[1:cut+1])
	}
	var last int
	for first := 0; first < len(cells); first = last + 1 {
		for last = first; last < len(cells)-1 && !unseen(last); {
			last++
		}
		r := run{Light: l, cells: cells[first : last+1]}
		if !loop && first == 0 && l.Shows(cells[first]) {
			r.ends[0] = head
		}
		if !loop && last == len(cells)-1 && l.Shows(cells[last]) {
			r.ends[1] = tail
		}
		if last > first || l.Shows(cells[first]) {
			runs = append(runs, r)
		}
	}
	return runs
}

func (l *Light) surveyLines() {
	l.allRuns = nil
	for i, c := range l.puzzle.Clues {
		if c.Loose || c.Kind.Shape() != model.ShapeLine || len(c.Cells) == 0 {
			continue
		}
		for _, r := range l.runs(c) {
			// Which way the line was drawn cannot be seen.
			if r.clue = i; r.ends == [2]end{} && r.cells[0].Compare(r.last()) > 0 {
				r = r.reversed()
			}
			l.allRuns = append(l.allRuns, r)
		}
	}
}

func (r run) line() model.Clue      { return r.puzzle.Clues[r.clue] }
func (r run) last() model.Cell      { return r.cells[len(r.cells)-1] }
func (r run) members() []model.Cell { return r.cells }

func (r run) reversed() run {
	r.cells, r.ends = slices.Clone(r.cells), [2]end{r.ends[1], r.ends[0]}
	slices.Reverse(r.cells)
	return r
}

// grown lets the run stop at an end, or take a step from it. It works at the two ends by turns.
func (r run) grown() (next []run, grows bool) {
	if r.ends[1] != goesOn {
		r = r.reversed()
	}
	if r.ends[1] != goesOn {
		return nil, false
	}
	stopped := r
	stopped.ends[1] = stops
	next = append(next, stopped)
	for _, h := range model.Headings() {
		to := r.last().Step(h, 1)
		if r.hides(to) && !slices.Contains(r.cells, to) && (!r.layout.orthogonal || to.Borders(r.last())) {
			next = append(next, r.into(to)...)
		}
	}
	for i := range next {
		next[i] = next[i].reversed()
	}
	return slices.DeleteFunc(next, func(r run) bool { return !r.viable() }), true
}

// into lists what a step into a cell can make of the run: one cell longer, or joined to another that ends there.
func (r run) into(to model.Cell) (next []run) {
	free, own := true, r.line()
	for _, other := range r.allRuns {
		c := other.line()
		if !slices.Contains(other.cells, to) {
			continue
		}
		atEnd := to == other.cells[0] || to == other.last()
		// Where lines are kept apart, they may still share the circle at an end.
		free = free && (!r.layout.apart || !traced(c) || atEnd && !lineRules[c.Kind].plain && len(c.Bulb) == 0)
		if to != other.cells[0] {
			other = other.reversed()
		}
		if atEnd && c.Kind == own.Kind && !slices.ContainsFunc(other.cells, func(c model.Cell) bool { return slices.Contains(r.cells, c) }) {
			joined := r
			joined.cells, joined.ends[1] = slices.Concat(r.cells, other.cells), other.ends[1]
			next = append(next, joined)
		}
	}
	if free {
		r.cells = append(slices.Clone(r.cells), to)
		next = append(next, r)
	}
	return next
}

func (r run) finished() bool { return r.ends[0] != goesOn && r.ends[1] != goesOn }

// viable reports whether a run has a length and ends that its kind allows.
func (r run) viable() bool {
	c := r.line()
	length := r.layout.lengths[c.Kind]
	switch {
	case length > 0 && (len(r.cells) > length || r.finished() && len(r.cells) < length):
		return false
	case c.Kind == model.RegionSum && r.finished():
		return len(r.puzzle.Segments(model.Clue{Kind: c.Kind, Cells: r.cells})) > 1
	}
	return !lineRules[c.Kind].directed || r.ends[0] != r.ends[1] || r.ends[0] < head
}

// fits reports whether the real line is one of those that the run stands for.
func (r run) fits() bool {
	whole := path(r.line())
	for _, r := range []run{r, r.reversed()} {
		for at := 0; at+len(r.cells) <= len(whole); at++ {
			if slices.Equal(whole[at:at+len(r.cells)], r.cells) &&
				(r.ends[0] == goesOn || at == 0) && (r.ends[1] == goesOn || at+len(r.cells) == len(whole)) {
				return true
			}
		}
	}
	return false
}

// ways lists how the line's rule can hold for a run. It is nil if the run says nothing.
func (r run) ways() [][]model.Clue {
	rule := lineRules[r.line().Kind]
	if r.ends[0] == tail || r.ends[1] == head {
		r = r.reversed()
	}
	ways := rule.ways(r)
	if ways == nil || !rule.directed || r.ends[0] == head || r.ends[1] == tail {
		return ways
	}
	if back := rule.ways(r.reversed()); back != nil {
		return append(ways, back...)
	}
	return nil
}

// followed lists the ways of all the continuations of a run, or else those of the run itself.
func (r run) followed() (ways [][]model.Clue) {
	c := r.line()
	if !traced(c) || c.Closed() || len(c.Bulb) > 0 && r.hasPills() {
		return r.ways()
	}
	// A line whose own ways are many is followed less far.
	const mostWays = 128
	shapes := continuations(r, reach{min(near.shapes, mostWays/max(len(r.ways()), 1)), near.spread})
	if !slices.ContainsFunc(shapes, run.fits) {
		return r.ways()
	}
	for _, s := range shapes {
		own := s.ways()
		if own == nil {
			return r.ways()
		}
		ways = append(ways, own...)
	}
	return ways
}

func (l *Light) lineGlimpses(clue int) (facts []Fact) {
	c := l.puzzle.Clues[clue]
	if _, says := lineRules[c.Kind]; !says {
		return nil
	}
	for _, r := range l.allRuns {
		if r.clue != clue {
			continue
		}
		cells := model.Clue{Cells: r.cells}.AllCells()
		name := fmt.Sprintf("the %s seen from %v to %v", c.Noun(), r.cells[0], r.last())
		facts = append(facts, l.glimpse(name, gist(c, name)+", however it goes on in the fog", cells, r.followed())...)
	}
	return facts
}
