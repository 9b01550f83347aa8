package marks

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// ForScript gives marks the form in which a rule script gets them, and says
// which mark each came from. Lines that only cross, runs that share a circle and
// thermometers that meet are one mark each here, as a solver would count them.
func ForScript(g model.Grid, all []*Mark) (offered []model.Mark, from []*Mark) {
	wholes := map[*Mark]*Mark{}
	for _, m := range all {
		if m.Shape == Thermometer || m.Shape == Arrow {
			wholes[m.Parts[0]] = m
		}
	}
	traits := traitsOf(all)
	for _, m := range all {
		plain := model.Mark{
			Shape: string(m.Shape), Colour: m.colour(), Traits: traits[m], Name: m.Look(),
			Cells: m.Cells, Bulb: m.Bulb, Heading: m.Heading, Text: m.Text, Numbers: m.numbers(g), Figures: m.Figures,
		}
		plain.Number, plain.Numbered = integer(m.Text)
		if m.Shape == Label && model.Heading(m.Text).Valid() {
			plain.Heading = model.Heading(m.Text)
		}
		for _, paths := range m.branches(wholes[m]) {
			offered, from = append(offered, m.along(plain, paths)), append(from, m)
		}
	}
	return offered, from
}

// Light gives the trait "lit" to the marks whose cells all start clear of fog, and "fogged" to the rest.
func Light(offered []model.Mark, fog *model.Fog) {
	if fog == nil {
		return
	}
	lit := Sorted(fog.Lit)
	for i, m := range offered {
		trait := "lit"
		if slices.ContainsFunc(slices.Concat(m.Bulb, m.Cells), func(c model.Cell) bool {
			_, found := slices.BinarySearchFunc(lit, c, model.Cell.Compare)
			return !found
		}) {
			trait = "fogged"
		}
		offered[i].Traits = append(slices.Clip(m.Traits), trait)
	}
}

// branches divides a mark's paths among the marks that a script gets. The whole
// is the thermometer or arrow of which it is the line, if it is one.
func (m *Mark) branches(whole *Mark) [][][]model.Cell {
	paths := m.Paths
	switch {
	case m.Shape == Shaft && (whole == nil || !m.Piece):
		return [][][]model.Cell{{m.Cells}}
	case m.trail != nil:
		return [][][]model.Cell{{m.trail}}
	case whole != nil:
		paths = whole.Paths
	case m.Shape == Span, m.Shape == Line && !m.Branches && len(paths) > 1:
		return slices.Collect(slices.Chunk(paths, 1))
	}
	if m.Shape != Thermometer && whole == nil {
		return [][][]model.Cell{paths}
	}
	var byBulb [][][]model.Cell
	for _, path := range paths {
		if i := slices.IndexFunc(byBulb, func(group [][]model.Cell) bool { return group[0][0] == path[0] }); i >= 0 {
			byBulb[i] = append(byBulb[i], path)
		} else {
			byBulb = append(byBulb, [][]model.Cell{path})
		}
	}
	return byBulb
}

// along completes a script's mark with the paths that it follows.
func (m *Mark) along(mark model.Mark, paths [][]model.Cell) model.Mark {
	if len(paths) == 0 {
		return mark
	}
	first := paths[0]
	mark.Paths, mark.Cells = paths, nil
	mark.Closed = len(paths) == 1 && model.Clue{Cells: first}.Closed()
	listed := map[model.Cell]bool{}
	for _, c := range slices.Concat(paths...) {
		if !listed[c] && !slices.Contains(m.Bulb, c) {
			listed[c], mark.Cells = true, append(mark.Cells, c)
		}
	}
	switch last := len(first) - 1; {
	case m.Shape == Thermometer:
		mark.Bulb = first[:1:1]
	case (m.Shape == Arrow || m.Shape == Shaft) && last > 0:
		mark.Heading = headingOf(first[last-1].Center(), first[last].Center())
	}
	return mark
}

// traitsOf lists the words that pick out each mark besides its shape and colour.
// Light, thick and the like are judged among the marks that have both in common.
func traitsOf(all []*Mark) map[*Mark][]string {
	type family struct {
		shape  Shape
		colour string
	}
	type span struct{ low, high float64 }
	lights, sizes := map[family]span{}, map[family]span{}
	widen := func(spans map[family]span, f family, v float64) {
		s, known := spans[f]
		if !known {
			s = span{v, v}
		}
		spans[f] = span{min(s.low, v), max(s.high, v)}
	}
	size := func(m *Mark) float64 { return math.Log(float64(max(m.Size, 1))) }
	for _, m := range all {
		widen(lights, family{m.Shape, m.colour()}, m.Lightness())
		widen(sizes, family{m.Shape, m.colour()}, size(m))
	}
	traits := make(map[*Mark][]string, len(all))
	for _, m := range all {
		rank := func(s span, v, least float64, low, high string) {
			switch {
			case s.high-s.low < least:
			case v < (s.low+s.high)/2:
				traits[m] = append(traits[m], low)
			default:
				traits[m] = append(traits[m], high)
			}
		}
		f, small, large := family{m.Shape, m.colour()}, "small", "large"
		switch {
		case len(m.Paths) > 0, m.Shape == Shaft, m.Shape == Wall:
			small, large = "thin", "thick"
		case m.Hollow:
			traits[m] = []string{"hollow"}
		case m.Size > 0:
			traits[m] = []string{"filled"}
		}
		if m.Dashed {
			traits[m] = append(traits[m], "dashed")
		} else if small == "thin" {
			traits[m] = append(traits[m], "solid")
		}
		rank(lights[f], m.Lightness(), 0.08, "dark", "light")
		rank(sizes[f], size(m), 0.3, small, large)
		if m.Color.A > 0 {
			traits[m] = append(traits[m], m.Color.String()[:len("#rrggbb")])
		}
	}
	return traits
}

// integer reads a text that is a whole number and nothing else.
func integer(text string) (int, bool) {
	n, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 64)
	if err != nil {
		return 0, false
	}
	return int(n), true
}

// numbers lists the numbers in a mark's text. Those of a quadruple are digits,
// however they are spaced, and those of an outside clue run towards the grid.
func (m *Mark) numbers(g model.Grid) (numbers []int) {
	for word := range strings.FieldsFuncSeq(m.Text, func(c rune) bool { return strings.ContainsRune(" ,;/", c) }) {
		switch n, ok := integer(word); {
		case !ok:
		case m.Shape == Corner && n >= 0 && (n > g.High || word[0] == '0'):
			for _, figure := range strings.TrimPrefix(word, "+") {
				numbers = append(numbers, int(figure-'0'))
			}
		default:
			numbers = append(numbers, n)
		}
	}
	if m.Shape == Outside && (m.Heading == model.West || m.Heading == model.North) {
		slices.Reverse(numbers)
	}
	return numbers
}
