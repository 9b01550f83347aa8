package sight

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
)

// layout is what the rules text promises about how lines lie. It changes no
// solution, so the reader passes over it, but in the fog it rules continuations
// out. A promise counts if the text touches on it and every line keeps it.
type layout struct {
	orthogonal, apart bool
	// lengths has the one length of all the lines of a kind.
	lengths map[model.Kind]int
}

var (
	saysOrthogonal = regexp.MustCompile(`(?i)(lines?|arrows?|linien?|pfeile?)\b[^.]*\b(orthogonal|horizontal|diagonal)`)
	saysApart      = regexp.MustCompile(`(?i)(lines?|arrows?|linien?|pfeile?)\b[^.]*\b(cross|overlap|intersect|share|kreuz|überlapp|überschneid)`)
	saysLength     = regexp.MustCompile(`(?i)(lines?|arrows?|linien?|pfeile?)\b[^.]*\b(long|length|lang)\b`)
)

func layoutOf(p *model.Puzzle) layout {
	text := p.Rules + "." + p.SuppliedRules
	y := layout{orthogonal: saysOrthogonal.MatchString(text), apart: saysApart.MatchString(text), lengths: map[model.Kind]int{}}
	taken, sized := map[model.Cell]bool{}, saysLength.MatchString(text)
	for _, c := range p.Clues {
		if !traced(c) {
			continue
		}
		cells := path(c)
		for i, cell := range cells {
			y.orthogonal = y.orthogonal && (i == 0 || cell.Borders(cells[i-1]))
			// Lines may share the circle at an end.
			if end := i == 0 || i == len(cells)-1 && len(c.Bulb) == 0; !end || lineRules[c.Kind].plain {
				y.apart, taken[cell] = y.apart && (!taken[cell] || c.Closed() && end), true
			}
		}
		if length, known := y.lengths[c.Kind]; known && length != len(cells) {
			y.lengths[c.Kind] = 0
		} else if sized {
			y.lengths[c.Kind] = len(cells)
		}
	}
	return y
}

// Promises words what the light takes from the rules text about how lines lie.
func (l *Light) Promises() (promises []string) {
	if !slices.ContainsFunc(l.puzzle.Clues, traced) {
		return nil
	}
	if l.layout.orthogonal {
		promises = append(promises, "lines move only along rows and columns")
	}
	if l.layout.apart {
		promises = append(promises, "lines share no cell")
	}
	for _, kind := range model.Kinds() {
		if length := l.layout.lengths[kind]; length > 0 {
			promises = append(promises, "every "+kind.Noun()+" is "+strconv.Itoa(length)+" cells long")
		}
	}
	return promises
}
