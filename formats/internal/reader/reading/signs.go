package reading

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// comparisons reads signs between cages as being about their totals. Signs that lead on from each other make one clue.
func (r *reader) comparisons(s *statement, signs []*marks.Mark) (bindings []binding) {
	type chain struct {
		kind         model.Kind
		cages, signs []*marks.Mark
	}
	var chains []chain
	for _, sign := range signs[:min(len(signs), mostMarks)] {
		kind, cages := r.compared(s, sign)
		if cages == nil {
			continue
		}
		c := chain{kind, cages, []*marks.Mark{sign}}
		if at := slices.IndexFunc(chains, func(before chain) bool { return before.kind == kind && before.cages[len(before.cages)-1] == cages[0] }); at >= 0 {
			c.cages, c.signs = slices.Concat(chains[at].cages, c.cages[1:]), append(c.signs, chains[at].signs...)
			chains = slices.Delete(chains, at, at+1)
		}
		if at := slices.IndexFunc(chains, func(after chain) bool { return after.kind == kind && after.cages[0] == cages[1] }); at >= 0 {
			c.cages, c.signs = slices.Concat(c.cages, chains[at].cages[1:]), append(c.signs, chains[at].signs...)
			chains = slices.Delete(chains, at, at+1)
		}
		chains = append(chains, c)
	}
	for _, c := range chains {
		clue := model.Clue{Kind: c.kind}
		for _, cage := range c.cages {
			clue.Groups = append(clue.Groups, cage.Cells)
		}
		blank := slices.DeleteFunc(c.cages, func(m *marks.Mark) bool { return m.Text != "" || r.explained(m) })
		ways := r.withRepeatsRule(s, binding{marks: blank, ways: [][]model.Clue{{clue}}})
		bindings = append(bindings, binding{marks: slices.Concat(c.signs, blank), ways: ways})
	}
	return bindings
}

// compared lists the two cages that a sign stands between, the smaller first.
func (r *reader) compared(s *statement, sign *marks.Mark) (kind model.Kind, cages []*marks.Mark) {
	kind, cells := model.EqualSums, slices.Clone(sign.Cells)
	if sign.Text != "=" {
		b := inequality(s, sign)
		if len(b.ways) == 0 {
			return "", nil
		}
		kind, cells = model.RisingSums, b.ways[0][0].Cells
		slices.Reverse(cells)
	}
	for _, cell := range cells {
		around := r.marksOn(cell, marks.Cage)
		if len(around) != 1 || slices.Contains(cages, around[0]) {
			return "", nil
		}
		cages = append(cages, around[0])
	}
	if len(cages) != 2 {
		return "", nil
	}
	return kind, cages
}

func inequality(s *statement, m *marks.Mark) binding {
	if len(m.Cells) != 2 || m.Heading == "" {
		return binding{}
	}
	cells := slices.Clone(m.Cells)
	if pointsAtFirst := cells[1].Step(m.Heading, 1) == cells[0]; pointsAtFirst != s.PointsToLarger {
		slices.Reverse(cells)
	}
	return oneWay(m, model.Clue{Kind: model.Inequality, Cells: cells})
}

// findSigns takes a V on an edge for an inequality sign, if the rules have signs and no V,
// and an equals sign for one if they compare totals.
func (r *reader) findSigns() {
	var signs, totals, letters bool
	for _, s := range r.rules {
		signs, totals = signs || s.Kind == model.Inequality, totals || s.Kind == model.RisingSums
		letters = letters || s.Subject.Form == statements.Letter && s.Kind != model.Compass && cmp.Or(s.Subject.Letter, "V") == "V"
	}
	if !signs && !totals || r.silent && len(r.byShape[marks.Sign]) == 0 {
		return
	}
	for _, m := range r.byShape[marks.Letter] {
		switch {
		case m.Heading == "" && (m.Text != "=" || !totals):
		case m.Heading != "" && letters && !r.silent:
			r.doubts.add(model.PartMark, "V that could be an inequality sign, read as a letter", m.Cells...)
		default:
			m.Shape = marks.Sign
			r.byShape[marks.Sign] = append(r.byShape[marks.Sign], m)
		}
	}
	r.byShape[marks.Letter] = slices.DeleteFunc(r.byShape[marks.Letter], func(m *marks.Mark) bool { return m.Shape == marks.Sign })
}
