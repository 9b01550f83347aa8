// Package redraw changes a clue together with the figures that show it.
//
// A drawing can show one clue in countless ways, so no single method suits all.
// The package proposes several, the closest to the setter's own style first, and
// leaves it to the caller to read each and keep the first that says the right thing.
package redraw

import (
	"iter"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/model"
)

// mostPatterns is how many of the puzzle's clues are tried as the pattern for a new one.
const mostPatterns = 4

// Ways yields copies of a puzzle in which the swap has been made. A new clue
// that is marked Read is there only if reading the copy finds it again.
func Ways(p *model.Puzzle, swap model.Swap) iter.Seq[*model.Puzzle] {
	return func(yield func(*model.Puzzle) bool) {
		s := newSite(p, swap)
		if donor, borrowed := s.donor(); borrowed && !newSite(p, donor).ways(yield) {
			return
		}
		s.ways(yield)
	}
}

// site is a puzzle with the clue that is to change taken out.
type site struct {
	*model.Puzzle
	model.Swap
	// place is where the clue stood in the list, and others are the rest.
	place  int
	others []model.Clue
	// own indexes the figures that show only the old clue, and shared those that show another too.
	own, shared []int
}

func newSite(p *model.Puzzle, swap model.Swap) *site {
	s := &site{Puzzle: p, Swap: swap, place: -1}
	key, marks := swap.Old.Key(), []int(nil)
	for _, c := range p.Clues {
		if c.Kind != swap.Old.Kind || c.Key() != key {
			s.others = append(s.others, c)
			continue
		}
		if marks = append(marks, c.Marks...); s.place < 0 || !c.Read {
			s.place, s.Old = len(s.others), c
		}
	}
	if s.place < 0 {
		s.place = len(s.others)
	}
	if len(marks) > 0 || s.Old.Kind.Shape() == model.ShapeGlobal {
		marks = append(marks, s.checkerCages()...)
	}
	s.Old.Marks = slices.Compact(slices.Sorted(slices.Values(marks)))
	for _, i := range s.Old.Marks {
		if slices.ContainsFunc(s.others, func(c model.Clue) bool { return slices.Contains(c.Marks, i) }) {
			s.shared = append(s.shared, i)
		} else {
			s.own = append(s.own, i)
		}
	}
	s.New.Marks, s.New.Read, s.New.Shared = nil, false, false
	return s
}

// checkerCages indexes the hidden cages by which a link repeats the old clue for the app's own checker.
func (s *site) checkerCages() (marks []int) {
	groups := [][]model.Cell{s.Old.AllCells()}
	switch s.Old.Kind {
	case model.PositiveDiagonal:
		groups[0] = s.Ray(model.Cell{Row: s.Rows, Column: -1}, model.NorthEast)
	case model.NegativeDiagonal:
		groups[0] = s.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast)
	default:
		for _, f := range s.painted(s.Old) {
			groups = append(groups, f.Cells)
		}
	}
	for i, f := range s.Drawing {
		same := func(cells []model.Cell) bool { return len(cells) > 0 && slices.Equal(sorted(cells), sorted(f.Cells)) }
		if f.Hidden && f.Form == model.FormCage && slices.ContainsFunc(groups, same) {
			marks = append(marks, i)
		}
	}
	return marks
}

// donor is the same swap made on the declared clue whose picture the old one was read from.
func (s *site) donor() (model.Swap, bool) {
	cells := sorted(s.Old.AllCells())
	i := slices.IndexFunc(s.others, func(c model.Clue) bool {
		return !c.Read && c.Kind != model.Given && slices.Equal(sorted(c.AllCells()), cells)
	})
	if !s.Old.Shared || i < 0 {
		return model.Swap{}, false
	}
	swap := model.Swap{Old: s.others[i]}
	if s.New.Kind == "" {
		return swap, true
	}
	swap.New = swap.Old
	if s.New.Value != s.Old.Value {
		swap.New.Value = s.New.Value
	}
	if !slices.Equal(s.New.Digits, s.Old.Digits) {
		swap.New.Digits = s.New.Digits
	}
	if !slices.Equal(s.New.Cells, s.Old.Cells) {
		swap.New.Cells, swap.New.At, swap.New.Heading = s.New.Cells, s.New.At, s.New.Heading
	}
	return swap, true
}

// ways reports whether the caller wants more.
func (s *site) ways(yield func(*model.Puzzle) bool) bool {
	if s.New.Kind == "" {
		return s.offer(yield, s.New, nil)
	}
	patterns := s.patterns()
	for _, pattern := range patterns {
		if len(pattern.Marks) == 0 {
			if !pattern.Read && !s.offer(yield, s.New, nil) {
				return false
			}
			continue
		}
		c, from := s.New, s.figuresOf(pattern)
		c.Read = pattern.Read
		for _, figures := range [][]model.Figure{s.copied(pattern, from), restyled(s.painted(s.New), from)} {
			if figures != nil && !s.offer(yield, c, figures) {
				return false
			}
		}
	}
	if figures := s.painted(s.New); figures != nil && slices.ContainsFunc(s.Clues, func(c model.Clue) bool { return c.Read && c.Drawn() }) {
		c := s.New
		if c.Read = true; !s.offer(yield, c, figures) {
			return false
		}
	}
	return s.offer(yield, s.New, nil)
}

// offer yields a drawing of the new clue, with the figures that others share left alone and
// with those clues drawn apart. A bulb can stay, but a shared stroke would still show the old clue.
func (s *site) offer(yield func(*model.Puzzle) bool, c model.Clue, figures []model.Figure) bool {
	if len(s.shared) == 0 {
		return yield(s.with(c, figures, false))
	}
	apart := slices.ContainsFunc(s.shared, func(i int) bool { return len(s.Drawing[i].Points) > 0 || s.Drawing[i].Path != "" })
	return yield(s.with(c, figures, apart)) && yield(s.with(c, figures, !apart))
}

// patterns lists the clues whose look the new one should have: the old one if it is
// of that kind, and then others, first those that show the same number.
func (s *site) patterns() (patterns []model.Clue) {
	if s.Old.Kind == s.New.Kind {
		patterns = append(patterns, s.Old)
	}
	for _, sameValue := range []bool{true, false} {
		for _, c := range s.others {
			if c.Kind == s.New.Kind && !c.Loose && (c.Value == s.New.Value) == sameValue && len(patterns) < mostPatterns {
				patterns = append(patterns, c)
			}
		}
	}
	return patterns
}

func (s *site) figuresOf(c model.Clue) []model.Figure {
	figures := make([]model.Figure, len(c.Marks))
	for i, mark := range c.Marks {
		figures[i] = s.Drawing[mark]
	}
	return figures
}

// painted is a clue as gridlint itself would draw it in this puzzle.
func (s *site) painted(c model.Clue) []model.Figure {
	c.Marks = nil
	return draw.For(s.WithClues(append(slices.Clip(s.others), c))).Clue(c)
}

// with is the puzzle with a clue, if that has a kind, shown by some figures in place of
// the old one's. Figures that other clues share stay, unless those are to be drawn apart.
func (s *site) with(c model.Clue, figures []model.Figure, apart bool) *model.Puzzle {
	sheet := newSheet(s.Drawing)
	clues := slices.Clone(s.others)
	erased := s.own
	if apart {
		for i, other := range clues {
			if slices.ContainsFunc(other.Marks, func(mark int) bool { return slices.Contains(s.shared, mark) }) {
				clues[i].Marks = sheet.replace(other.Marks, restyled(s.painted(other), s.figuresOf(other)))
			}
		}
	} else if s.inPlace(c, figures) {
		erased = s.Old.Marks
	}
	if c.Marks = sheet.replace(erased, figures); c.Kind != "" {
		clues = slices.Insert(clues, s.place, c)
	}
	q := s.WithClues(clues)
	q.Drawing = sheet.close(clues)
	return q
}

// inPlace reports whether some figures are the old clue's own with other text, which serve a clue that shares them as well.
func (s *site) inPlace(c model.Clue, figures []model.Figure) bool {
	return c.Kind == s.Old.Kind && len(figures) == len(s.Old.Marks) && slices.Equal(c.Cells, s.Old.Cells)
}

func sorted(cells []model.Cell) []model.Cell {
	return slices.SortedFunc(slices.Values(cells), model.Cell.Compare)
}
