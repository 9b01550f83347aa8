package reading

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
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
