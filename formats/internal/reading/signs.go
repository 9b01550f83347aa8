package reading

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/marks"
	"github.com/gridlint/gridlint/formats/internal/statements"
	"github.com/gridlint/gridlint/model"
)

// comparison reads a sign between two cages as one about their totals.
func (r *reader) comparison(s *statement, sign *marks.Mark) binding {
	c := model.Clue{Kind: model.EqualSums, Cells: sign.Cells}
	if sign.Text != "=" {
		b := inequality(s, sign)
		if len(b.ways) == 0 {
			return b
		}
		c = model.Clue{Kind: model.RisingSums, Cells: b.ways[0][0].Cells}
		slices.Reverse(c.Cells)
	}
	b := binding{marks: []*marks.Mark{sign}}
	var blank []*marks.Mark
	for _, cell := range c.Cells {
		around := slices.DeleteFunc(slices.Clone(r.byShape[marks.Cage]), func(m *marks.Mark) bool { return !slices.Contains(m.Cells, cell) })
		if len(around) != 1 || len(c.Groups) > 0 && slices.Equal(c.Groups[0], around[0].Cells) {
			return binding{}
		}
		if c.Groups = append(c.Groups, around[0].Cells); around[0].Text == "" && !r.explained(around[0]) {
			blank = append(blank, around[0])
		}
	}
	c.Cells = nil
	b.ways = r.withRepeatsRule(s, binding{marks: blank, ways: [][]model.Clue{{c}}})
	b.marks = append(b.marks, blank...)
	return b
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
