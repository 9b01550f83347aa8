package reading

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// cageClues puts a rule of a set of cells on a mark.
func (r *reader) cageClues(s *statement, m *marks.Mark) binding {
	c, ok := model.Clue{Kind: s.Kind}, true
	// spelt is set when the rule accounts for the mark's text.
	spelt := true
	// A question mark withholds a total, and may also say how many figures it has.
	withheld := m.Text != "" && strings.Trim(m.Text, "?") == ""
	label, numbered := numberOn(m)
	switch s.Kind {
	case model.DistinctCount:
		c.Value, ok = valueOf(s, m, 0)
	case model.Killer, model.SumCage, model.ProductCage:
		if allowed, bounded := r.boundOn(m); bounded && !s.HasValue && !s.NoTotal && s.Kind != model.ProductCage && !r.silent {
			return r.boundedCage(s, m, allowed)
		}
		if c.Value, ok = valueOf(s, m, 0); s.NoTotal || withheld || m.Text == "" && !ok {
			c.Value, c.Blank, spelt, ok = 0, true, withheld, true
		}
		if c.Blank && r.explained(m) && (r.hasKiller(m) || r.inOneHouse(m.Cells)) {
			return oneWay(m)
		}
		ok = ok && (m.Shape != marks.Shading || !c.Blank || s.NoTotal)
	case model.TotalsCage:
		spelt = s.Operand == statements.OperandLabel
		c.Blank = spelt && !numbered
		ok = !c.Blank || m.Text == ""
	case model.LookAndSay:
		c.Digits, ok = r.digitsOn(m)
		for i := 0; s.HasValue && i < len(c.Digits); i += 2 {
			c.Digits = slices.Insert(c.Digits, i, s.Value)
		}
		ok = ok && len(c.Digits)%2 == 0 && (len(c.Digits) > 0 || !s.HasValue)
	case model.Quadruple:
		c.Digits, ok = r.digitsOn(m)
		ok = ok && len(c.Digits) > 0 && len(c.Digits) <= max(4, len(m.Cells))
	case model.MagicSquare:
		ok, spelt = isSquare(m.Cells), false
	default:
		spelt = false
	}
	if !ok {
		return binding{}
	}
	b := binding{marks: []*marks.Mark{m}, partial: m.Text != "" && !spelt, doubtful: withheld}
	// The rule may be about a whole thermometer, or about each of its branches.
	b.doubtful = b.doubtful || m.Joined && !r.areDiagonals(m.Paths) || m.Shape == marks.Thermometer && len(m.Paths) > 1
	for _, sets := range r.cellSets(m) {
		if s.Full && slices.ContainsFunc(sets, func(set []model.Cell) bool { return len(marks.Sorted(set)) != r.digitCount() }) {
			continue
		}
		var clues []model.Clue
		for _, set := range sets {
			if c.Cells = marks.Sorted(set); c.Kind == model.TotalsCage {
				c.Digits = r.totals(s, label, len(c.Cells))
			}
			clues = append(clues, r.asDiagonal(c))
		}
		b.ways = append(b.ways, clues)
	}
	if m.Shape == marks.Cage && !c.Blank && len(b.ways) == 1 {
		// Of a cage in pieces, a solver may take the number to be for the piece that shows it.
		if pieces := marks.Pieces(m.Cells, model.Cell.Borders); len(pieces) > 1 && c.Kind.Numbered() {
			c.Cells = pieces[0]
			b.ways = append(b.ways, []model.Clue{c})
		}
	}
	if s.Kind == model.ProductCage || s.Kind == model.TotalsCage {
		if c.Blank {
			b.ways = [][]model.Clue{nil}
		}
		b.ways = r.withRepeatsRule(s, b)
	}
	return b
}

// boundedCage reads a cage that shows a bound in place of its total.
func (r *reader) boundedCage(s *statement, m *marks.Mark, allowed []int) binding {
	b := oneWay(m, model.Clue{Kind: model.TotalsCage, Cells: m.Cells, Digits: allowed})
	b.ways, b.doubtful = r.withRepeatsRule(s, b), true
	return b
}

// needsRepeats reports whether some drawn cage can hold, or fit the stored solution, only with a repeat.
func (r *reader) needsRepeats(cages []*marks.Mark) bool {
	return slices.ContainsFunc(cages, func(m *marks.Mark) bool {
		_, declared := r.declared[m]
		total, numbered := numberOn(m)
		if declared || !numbered || r.inOneHouse(m.Cells) || len(marks.Pieces(m.Cells, model.Cell.Borders)) > 1 {
			return false
		}
		killer, sum := model.Clue{Kind: model.Killer, Cells: m.Cells, Value: total}, model.Clue{Kind: model.SumCage, Cells: m.Cells, Value: total}
		if r.stored != nil {
			return !r.keeps(killer) && r.keeps(sum)
		}
		return r.impossible(killer) && !r.impossible(sum)
	})
}

// hasKiller reports whether a cage has been read as a killer cage with its total.
func (r *reader) hasKiller(m *marks.Mark) bool {
	total, ok := numberOn(m)
	_, known := r.known[model.Clue{Kind: model.Killer, Cells: m.Cells, Value: total}.Key()]
	return ok && known
}

// withRepeatsRule adds to a binding's first way what the text says on repeats
// in its cages. If it says nothing, both are honest readings.
func (r *reader) withRepeatsRule(s *statement, b binding) [][]model.Clue {
	if len(b.ways) == 0 || s.Repeats == statements.RepeatsAllowed {
		return b.ways
	}
	free := b.ways[0]
	strict := slices.Clone(free)
	for _, m := range b.marks {
		i, declared := r.owner(m)
		if (declared && r.Clues[i].Kind == model.Killer || !r.inOneHouse(m.Cells)) && (m.Shape == marks.Cage || s.Repeats == statements.RepeatsBanned) {
			strict = append(strict, model.Clue{Kind: model.Killer, Cells: m.Cells, Blank: true})
		}
	}
	if s.Repeats == statements.RepeatsBanned || len(strict) == len(free) {
		return [][]model.Clue{strict}
	}
	return [][]model.Clue{strict, free}
}

// inOneHouse reports whether the grid itself forbids repeats among some cells.
func (r *reader) inOneHouse(cells []model.Cell) bool {
	if r.region == nil {
		r.region = marks.Regions(r.Grid)
	}
	row, column, region := !r.FreeLines, !r.FreeLines, true
	for _, c := range cells {
		row, column = row && c.Row == cells[0].Row, column && c.Column == cells[0].Column
		region = region && r.region[c] > 0 && r.region[c] == r.region[cells[0]]
	}
	return row || column || region
}

// isSquare reports whether cells, in reading order, fill a square.
func isSquare(cells []model.Cell) bool {
	first, last := cells[0], cells[len(cells)-1]
	side := last.Row - first.Row + 1
	return side > 2 && len(cells) == side*side && !slices.ContainsFunc(cells, func(c model.Cell) bool {
		return c.Column < first.Column || c.Column >= first.Column+side
	})
}

// dropImpliedBans takes out each ban on repeats that was read from the picture of a killer cage which stands.
func (r *reader) dropImpliedBans() {
	killers := map[string]bool{}
	for _, c := range r.Clues {
		if c.Kind == model.Killer && !c.Read && !c.Loose {
			c.Blank = true
			killers[c.Key()] = true
		}
	}
	r.Clues = slices.DeleteFunc(r.Clues, func(c model.Clue) bool {
		return c.Kind == model.Killer && c.Read && c.Shared && c.Blank && len(c.Marks) == 0 && killers[c.Key()]
	})
}
