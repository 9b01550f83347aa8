package reading

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// lineClues puts a rule of a path on a mark.
func (r *reader) lineClues(s *statement, m *marks.Mark) binding {
	c := model.Clue{Kind: s.Kind}
	if s.Kind == model.DigitSets || s.Kind == model.Pairs {
		c.Sets = r.setsOf(s)
	}
	if s.Kind.Numbered() {
		usual := map[model.Kind]int{model.Whisper: germanGap(r.Grid), model.Lockout: r.digitCount() / 2, model.TenLine: 10}[s.Kind]
		var ok bool
		if c.Value, ok = valueOf(s, m, usual); !ok {
			return binding{}
		}
	} else if m.Text != "" && len(m.Paths) > 0 {
		return binding{}
	}
	if (s.Kind == model.Entropic || s.Kind == model.Modular) && !r.ownSets(s) {
		c.Kind, c.Sets = model.DigitSets, s.Sets
	}
	b := binding{marks: []*marks.Mark{m}, partial: m.Text != "" && !s.Kind.Numbered()}
	switch {
	case s.Kind.Bulbed():
		return r.arrows(s.Kind, m)
	case m.Shape == marks.Line && (s.Kind == model.SplitPea || s.Kind == model.ProductLine):
		return binding{}
	case s.Kind == model.IndexLine:
		return r.indexLine(m)
	case s.Kind == model.Coordinates:
		if len(m.Cells) == 3 && m.Text == "" {
			b.ways = [][]model.Clue{{{Kind: s.Kind, Cells: m.Cells}}}
		}
	case len(m.Paths) == 0 && len(m.Cells) == 2 && m.Cells[0].Borders(m.Cells[1]):
		b.ways = [][]model.Clue{along(c, [][]model.Cell{m.Cells})}
	case s.Kind.Unordered():
		for _, sets := range r.cellSets(m) {
			b.ways = append(b.ways, along(c, sets))
		}
		b.doubtful = m.Joined
	case len(m.Paths) == 0:
	case s.Kind.Stepwise():
		b.ways = [][]model.Clue{along(c, m.Paths)}
	default:
		b.ways, b.doubtful = r.ordered(s, c, m), m.Tangled || m.Joined
	}
	// A rule about a whole thermometer or arrow says nothing of its bulb.
	if len(m.Parts) > 0 && !s.Kind.Ended() && !slices.Contains(kindShapes[s.Kind], m.Shape) {
		b.partial, b.doubtful = true, b.doubtful || m.Shape != marks.Thermometer
	}
	if len(b.ways) > 0 && (len(b.ways) > 1 || b.doubtful) && m.Tangled && m.Shape == marks.Line && !m.Branches && !r.straight() {
		r.touching = append(r.touching, m.Junctions...)
	}
	return b
}

// straight reports whether the text says how to follow lines that cross.
func (r *reader) straight() bool {
	return slices.ContainsFunc(r.rules, func(s *statement) bool { return s.Subject.Straight })
}

func along(c model.Clue, paths [][]model.Cell) []model.Clue {
	clues := make([]model.Clue, len(paths))
	for i, path := range paths {
		clues[i] = c
		clues[i].Cells = path
	}
	return clues
}

func isLoop(path []model.Cell) bool { return model.Clue{Cells: path}.Closed() }

// ordered lists the readings of a line whose rule depends on the order of its cells.
func (r *reader) ordered(s *statement, c model.Clue, m *marks.Mark) [][]model.Clue {
	needsEnds := s.Kind == model.Palindrome || s.Kind == model.Zipper || s.Kind == model.Sequence || s.Kind == model.EitherWayThermometer
	if needsEnds && slices.ContainsFunc(m.Paths, isLoop) || s.Kind == model.EitherWayThermometer && m.Branches {
		return nil
	}
	ways := [][]model.Clue{along(c, m.Paths)}
	if m.Branches && m.Shape == marks.Line {
		switch s.Kind {
		case model.RegionSum:
			ways = slices.Insert(ways, 0, []model.Clue{{Kind: model.EqualSums, Groups: r.visits(m)}})
		case model.Entropic, model.Modular, model.DigitSets:
			ways = slices.Insert(ways, 0, along(c, marks.Triples(m.Paths)))
		case model.SameDifference:
			c.Cells = marks.Walk(m.Paths)
			ways = slices.Insert(ways, 0, []model.Clue{c})
		}
	}
	if s.Kind == model.RegionSum && s.Revisits {
		totals := along(model.Clue{Kind: model.RegionTotal}, m.Paths)
		for i, total := range totals {
			if len(r.Segments(total)) != len(r.Segments(model.Clue{Kind: model.RegionSum, Cells: m.Paths[i]})) {
				return append(ways, totals)
			}
		}
	}
	return ways
}

// visits cuts a branching line at the borders of regions.
func (r *reader) visits(m *marks.Mark) [][]model.Cell {
	joined := map[[2]model.Cell]bool{}
	for _, path := range m.Paths {
		for i := 1; i < len(path); i++ {
			within := r.Region(path[i-1]) == r.Region(path[i])
			joined[[2]model.Cell{path[i-1], path[i]}], joined[[2]model.Cell{path[i], path[i-1]}] = within, within
		}
	}
	return marks.Pieces(m.Cells, func(a, b model.Cell) bool { return joined[[2]model.Cell{a, b}] })
}

// cellSets lists the ways in which a mark divides into sets of cells, the
// likeliest first. A line that branches is one set; lines that cross are several.
func (r *reader) cellSets(m *marks.Mark) [][][]model.Cell {
	switch {
	case len(m.Paths) == 0:
		return [][][]model.Cell{{m.Cells}}
	case m.Shape == marks.Arrow:
		shafts := lists.Map(m.Paths, func(path []model.Cell) []model.Cell { return path[1:] })
		return [][][]model.Cell{shafts, m.Paths}
	case len(m.Paths) == 1, m.Shape == marks.Span:
		return [][][]model.Cell{m.Paths}
	case m.Branches:
		return [][][]model.Cell{{marks.Walk(m.Paths)}, m.Paths}
	case m.Shape == marks.Line && r.straight(), r.areDiagonals(m.Paths):
		return [][][]model.Cell{m.Paths}
	}
	return [][][]model.Cell{m.Paths, {marks.Walk(m.Paths)}}
}

func (r *reader) arrows(kind model.Kind, m *marks.Mark) binding {
	if kind == model.AverageArrow && len(m.Bulb) != 1 {
		return binding{}
	}
	var clues []model.Clue
	for _, path := range m.Paths {
		clues = append(clues, model.Clue{Kind: kind, Bulb: m.Bulb, At: path[0], Cells: path[1:]})
	}
	b := oneWay(m, clues...)
	b.doubtful = m.Tangled
	return b
}

// indexLine reads lines that each have a diamond at just one end, from there.
func (r *reader) indexLine(m *marks.Mark) binding {
	b := binding{marks: []*marks.Mark{m}, ways: [][]model.Clue{nil}, doubtful: m.Tangled || m.Joined}
	for _, path := range m.Paths {
		starts := slices.Concat(r.marksOn(path[0], marks.Diamond), r.marksOn(path[len(path)-1], marks.Diamond))
		if len(starts) != 1 || starts[0].Text != "" || isLoop(path) || m.Branches {
			return binding{}
		}
		if path = slices.Clone(path); starts[0].Cells[0] != path[0] {
			slices.Reverse(path)
		}
		b.marks, b.ways[0] = append(b.marks, starts[0]), append(b.ways[0], model.Clue{Kind: model.IndexLine, Cells: path})
	}
	return b
}

// setsOf is the sets that a statement spells out. There are none for the low, middle and high digits.
func (r *reader) setsOf(s *statement) [][]int {
	if s.Kind == model.GlobalEntropy && r.ownSets(s) {
		return nil
	}
	if s.Pair == nil {
		return s.Sets
	}
	var pairs [][]int
	for a := r.Low; a <= r.High; a++ {
		for b := a; b <= r.High; b++ {
			if s.Pair(a, b) {
				pairs = append(pairs, []int{a, b})
			}
		}
	}
	return pairs
}

// ownSets reports whether the sets that a statement spells out are those that its kind has in this grid.
func (r *reader) ownSets(s *statement) bool {
	own := make([][]int, 3)
	for d := r.Low; d <= r.High; d++ {
		class := r.Band(d)
		if s.Kind == model.Modular {
			class = d % 3
		}
		own[class] = append(own[class], d)
	}
	said := lists.Map(s.Sets, func(set []int) []int {
		return slices.DeleteFunc(slices.Clone(set), func(d int) bool { return d < r.Low || d > r.High })
	})
	return len(said) == 0 || model.Clue{Sets: said}.Key() == model.Clue{Sets: own}.Key()
}
