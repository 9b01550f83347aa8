package model

import "slices"

// copies is the outcome of copying dots between compass cells and their targets.
type copies struct {
	// dots is the least set that has the given dots and is closed under copying.
	dots []dot
	// partial is set when a loose clue might have supplied more dots.
	partial bool
}

// dot is a kropki dot on the edge between two cells, which are in reading order.
type dot struct {
	kind  Kind
	value int
	a, b  Cell
}

func newDot(kind Kind, value int, a, b Cell) dot {
	if a.Compare(b) > 0 {
		a, b = b, a
	}
	return dot{kind, value, a, b}
}

func (d dot) touches(c Cell) bool { return d.a == c || d.b == c }

// moved is the dot that lies on to as d lies on from.
func (d dot) moved(from, to Cell) dot {
	shift := func(c Cell) Cell { return Cell{c.Row + to.Row - from.Row, c.Column + to.Column - from.Column} }
	return newDot(d.kind, d.value, shift(d.a), shift(d.b))
}

// CopiedDots lists the dots that compass cells add to the given ones in a solution.
func (p *Puzzle) CopiedDots(s Solution) []Clue {
	t := trial{Puzzle: p, Solution: s}
	var copied []Clue
	for _, d := range t.copied().dots[len(t.givenDots()):] {
		copied = append(copied, Clue{Kind: d.kind, Value: d.value, Cells: []Cell{d.a, d.b}})
	}
	return copied
}

func (t *trial) givenDots() []dot {
	var dots []dot
	for _, c := range t.Clues {
		if isDot(c) && !c.Loose && !c.Blank && len(c.Cells) == 2 && c.Cells[0].Borders(c.Cells[1]) {
			if d := newDot(c.Kind, c.Value, c.Cells[0], c.Cells[1]); !slices.Contains(dots, d) {
				dots = append(dots, d)
			}
		}
	}
	return dots
}

func isDot(c Clue) bool { return c.Kind == Difference || c.Kind == Ratio }

// target is the cell that a compass clue points to, if that is another cell of the grid.
func (t *trial) target(c Clue) (Cell, bool) {
	if len(c.Cells) != 1 || !t.Contains(c.Cells[0]) {
		return Cell{}, false
	}
	at, heading := c.Cells[0], c.Heading
	if heading == AnyHeading {
		heading = t.Headings[at]
	}
	target := at.Step(heading, t.digit(at))
	return target, target != at && t.Contains(target)
}

func (t *trial) copied() *copies {
	if t.copies != nil {
		return t.copies
	}
	t.copies = &copies{dots: t.givenDots()}
	partners := map[Cell][]Cell{}
	for _, c := range t.Clues {
		if c.Loose {
			t.copies.partial = t.copies.partial || c.Kind == Compass || isDot(c)
		} else if target, ok := t.target(c); ok && c.Kind == Compass {
			partners[c.Cells[0]] = append(partners[c.Cells[0]], target)
			partners[target] = append(partners[target], c.Cells[0])
		}
	}
	for i := 0; i < len(t.copies.dots); i++ {
		d := t.copies.dots[i]
		for _, from := range []Cell{d.a, d.b} {
			for _, to := range partners[from] {
				if next := d.moved(from, to); !slices.Contains(t.copies.dots, next) {
					t.copies.dots = append(t.copies.dots, next)
				}
			}
		}
	}
	return t.copies
}

// compassHolds checks the dots on a compass cell and on its target, which is
// where every copy lands.
func compassHolds(t *trial, c Clue) bool {
	target, ok := t.target(c)
	if !ok {
		return false
	}
	copies, hosts := t.copied(), false
	for _, d := range copies.dots {
		if !d.touches(c.Cells[0]) && !d.touches(target) {
			continue
		}
		shared := slices.ContainsFunc(copies.dots, func(other dot) bool { return other != d && other.a == d.a && other.b == d.b })
		if shared || !t.Contains(d.a) || !t.Contains(d.b) || !related(d.kind, d.value, t.digit(d.a), t.digit(d.b)) {
			return false
		}
		hosts = true
	}
	return hosts || copies.partial
}
