package reading

import (
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// besideHighest reports whether the digit that a next-to-nine statement names, if any, is the grid's highest.
func (r *reader) besideHighest(s *statement) bool { return !s.HasValue || s.Value == r.High }

func (r *reader) outsideClue(s *statement, m *marks.Mark) binding {
	c := model.Clue{Kind: s.Kind, At: m.At, Heading: m.Heading, Cells: m.Cells}
	value, ok := valueOf(s, m, 0)
	allowed, bounded := r.boundOn(m)
	switch {
	case m.Shape != marks.Outside && m.Shape != marks.Slanted, s.Kind == model.Sandwich && !r.usualCrusts(s),
		s.Kind == model.NextToNine && !r.besideHighest(s):
		return binding{}
	case s.Kind == model.OutsideDigits, s.Kind == model.NextToNine:
		if c.Digits, ok = r.digitsOn(m); ok && len(c.Digits) > 0 {
			return oneWay(m, c)
		}
	case ok:
		c.Value = value
		b := oneWay(m, c)
		b.doubtful = m.Tangled
		return b
	case s.Kind == model.LittleKiller && bounded && !r.silent:
		b := oneWay(m, model.Clue{Kind: model.TotalsCage, Cells: marks.Sorted(m.Cells), Digits: allowed})
		b.doubtful = true
		return b
	case m.Text == "?", m.Text == "" && m.Shape == marks.Slanted && !r.silent:
		return binding{marks: []*marks.Mark{m}, ways: [][]model.Clue{nil}, doubtful: true}
	}
	return binding{}
}
