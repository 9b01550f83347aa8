package reading

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/marks"
	"github.com/gridlint/gridlint/formats/internal/statements"
	"github.com/gridlint/gridlint/model"
)

// numerals gives the value of each Roman numeral that two digits can add up to.
var numerals = func() map[string]int {
	values := map[string]int{}
	units := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	for n := 1; n < 40; n++ {
		values[strings.Repeat("X", n/10)+units[n%10]] = n
	}
	return values
}()

var lookalikes = strings.NewReplacer("×", "X", "✕", "X", "✖", "X", "Ⅹ", "X", "Ⅴ", "V", "∨", "V")

func letterOn(m *marks.Mark) string { return lookalikes.Replace(strings.ToUpper(m.Text)) }

// edgeClues puts a rule of two cells on an edge, or on each step of a line.
func (r *reader) edgeClues(s *statement, m *marks.Mark) binding {
	if s.Kind == model.Inequality {
		return inequality(s, m)
	}
	c, ok := model.Clue{Kind: s.Kind}, true
	switch letter := letterOn(m); {
	case s.Subject.Form != statements.Letter:
		c.Value, ok = valueOf(s, m, map[model.Kind]int{model.Difference: 1, model.Ratio: 2}[s.Kind])
	case s.Subject.Letter != "" && letter != s.Subject.Letter, letter == "":
		return binding{}
	case s.HasValue && s.Subject.Letter != "":
		c.Value = s.Value
	case numerals[letter] > 0 && s.Kind == model.XV:
		c.Value = numerals[letter]
		ok = !s.HasValue || c.Value == s.Value
	default:
		c.Value, ok = valueOf(s, m, 0)
		ok = ok && !r.silent
	}
	paths := m.Paths
	if len(paths) == 0 && len(m.Cells) == 2 {
		paths = [][]model.Cell{m.Cells}
	}
	if !ok || len(paths) == 0 {
		return binding{}
	}
	var clues []model.Clue
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			c.Cells = slices.Clone(path[i-1 : i+1])
			clues = append(clues, c)
		}
	}
	return oneWay(m, clues...)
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

// findSigns takes a V on an edge for an inequality sign, if the rules have signs and no V.
func (r *reader) findSigns() {
	var signs, letters bool
	for _, s := range r.rules {
		signs = signs || s.Kind == model.Inequality
		letters = letters || s.Subject.Form == statements.Letter && s.Kind != model.Compass && cmp.Or(s.Subject.Letter, "V") == "V"
	}
	if !signs || r.silent && len(r.byShape[marks.Sign]) == 0 {
		return
	}
	for _, m := range r.byShape[marks.Letter] {
		switch {
		case m.Heading == "":
		case letters && !r.silent:
			r.doubts.add(model.PartMark, "V that could be an inequality sign, read as a letter", m.Cells...)
		default:
			m.Shape = marks.Sign
			r.byShape[marks.Sign] = append(r.byShape[marks.Sign], m)
		}
	}
	r.byShape[marks.Letter] = slices.DeleteFunc(r.byShape[marks.Letter], func(m *marks.Mark) bool { return m.Shape == marks.Sign })
}
