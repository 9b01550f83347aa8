package model

import "slices"

// Markings lists the kinds that a compass cell can copy, in alphabetical order.
func Markings() []Kind {
	return slices.DeleteFunc(Kinds(), func(k Kind) bool { return !rules[k].marking })
}

// Copied lists once each, in alphabetical order, the kinds that a compass clue copies.
func (c Clue) Copied() []Kind {
	if len(c.Copies) == 0 {
		return []Kind{Difference, Ratio}
	}
	return slices.Compact(slices.Sorted(slices.Values(c.Copies)))
}

// Copied lists the kinds that the puzzle's compass cells copy, which are those
// of the first. A compass cell that lists others, or one that is no marking, never holds.
func (p *Puzzle) Copied() []Kind {
	for _, c := range p.Clues {
		if c.Kind == Compass {
			return slices.DeleteFunc(c.Copied(), func(k Kind) bool { return !rules[k].marking })
		}
	}
	return nil
}

// copies is the outcome of copying markings between compass cells and their targets.
type copies struct {
	kinds []Kind
	// markings is the least set that has the given ones and is closed under copying.
	markings []marking
	// given counts the first of them, which are no copies.
	given int
	// partial is set when a loose clue might have supplied more.
	partial bool
}

// marking lies on the edge between two cells, or in one if they are the same.
// They are in reading order, unless their order is what the marking says.
type marking struct {
	kind  Kind
	value int
	a, b  Cell
}

// markingOf reports false for a clue that shows nothing, or has no place on a cell.
func markingOf(c Clue) (marking, bool) {
	onEdge := c.Kind.Shape() == ShapeEdge && len(c.Cells) == 2 && c.Cells[0].Borders(c.Cells[1])
	inCell := c.Kind.Shape() == ShapeCell && len(c.Cells) == 1
	if !onEdge && !inCell || c.Blank && c.Kind.Numbered() {
		return marking{}, false
	}
	m := marking{kind: c.Kind, a: c.Cells[0], b: c.Cells[len(c.Cells)-1]}
	if c.Kind.Numbered() {
		m.value = c.Value
	}
	if rules[c.Kind].order == eitherWay && m.a.Compare(m.b) > 0 {
		m.a, m.b = m.b, m.a
	}
	return m, true
}

func (m marking) clue() Clue {
	return Clue{Kind: m.kind, Value: m.value, Cells: slices.Compact([]Cell{m.a, m.b})}
}

func (m marking) touches(c Cell) bool { return m.a == c || m.b == c }

// crowds reports whether another marking lies in the same place.
func (m marking) crowds(other marking) bool {
	return m != other && (m.a == other.a && m.b == other.b || m.a == other.b && m.b == other.a)
}

// moved is the marking that lies on to as m lies on from.
func (m marking) moved(from, to Cell) marking {
	shift := func(c Cell) Cell { return Cell{c.Row + to.Row - from.Row, c.Column + to.Column - from.Column} }
	return marking{m.kind, m.value, shift(m.a), shift(m.b)}
}

// CopiedMarkings lists the markings that compass cells add to the given ones in a solution.
func (p *Puzzle) CopiedMarkings(s Solution) []Clue {
	t := trial{Puzzle: p, Solution: s}
	var copied []Clue
	for _, m := range t.copied().markings[t.copied().given:] {
		copied = append(copied, m.clue())
	}
	return copied
}

// CopiedDots lists the white and black dots among the CopiedMarkings.
func (p *Puzzle) CopiedDots(s Solution) []Clue {
	return slices.DeleteFunc(p.CopiedMarkings(s), func(c Clue) bool { return c.Kind != Difference && c.Kind != Ratio })
}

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
	found := &copies{kinds: t.Copied()}
	add := func(m marking) {
		if !slices.Contains(found.markings, m) {
			found.markings = append(found.markings, m)
		}
	}
	partners := map[Cell][]Cell{}
	for _, c := range t.Clues {
		switch {
		case c.Kind != Compass && !slices.Contains(found.kinds, c.Kind):
		case c.Loose:
			found.partial = true
		case c.Kind == Compass:
			if target, ok := t.target(c); ok {
				partners[c.Cells[0]] = append(partners[c.Cells[0]], target)
				partners[target] = append(partners[target], c.Cells[0])
			}
		default:
			if m, ok := markingOf(c); ok {
				add(m)
			}
		}
	}
	found.given = len(found.markings)
	for i := 0; i < len(found.markings); i++ {
		m := found.markings[i]
		for _, from := range []Cell{m.a, m.b} {
			for _, to := range partners[from] {
				add(m.moved(from, to))
			}
		}
	}
	t.copies = found
	return found
}

// compassHolds checks the markings on a compass cell and on its target, which is
// where every copy lands.
func compassHolds(t *trial, c Clue) bool {
	target, ok := t.target(c)
	copies, hosts := t.copied(), false
	if !ok || !slices.Equal(c.Copied(), copies.kinds) {
		return false
	}
	for _, m := range copies.markings {
		if !m.touches(c.Cells[0]) && !m.touches(target) {
			continue
		}
		if c := m.clue(); slices.ContainsFunc(copies.markings, m.crowds) || !t.holds(&c) {
			return false
		}
		hosts = true
	}
	return hosts || c.Bare || copies.partial
}
