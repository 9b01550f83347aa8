package lint

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/strokes"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// wholeLines are the kinds for which it matters where a line ends, and which show nothing there.
var wholeLines = []model.Kind{
	model.Renban, model.Nabner, model.Palindrome, model.RegionSum, model.RegionTotal, model.Entropic, model.Modular,
	model.DigitSets, model.Zipper, model.Sequence, model.SameDifference, model.TenLine, model.EitherWayThermometer,
}

func touchingLines(s *Subject) []Finding {
	var found []Finding
	for _, f := range s.noticed(model.LinesTouch) {
		// Lines that share a cell are often drawn a little apart.
		if f.Cells = strokes.Merging(s.Drawing, f.Cells); len(f.Cells) > 0 {
			found = append(found, f)
		}
	}
	return append(found, s.touchingDeclared()...)
}

func (s *Subject) touchingDeclared() []Finding {
	type passage struct {
		kind   model.Kind
		stroke model.Color
		cell   model.Cell
	}
	type visit struct {
		clue     int
		straight bool
	}
	var found []Finding
	visits := map[passage]visit{}
	for i, c := range s.active(wholeLines...) {
		if c.Read || len(c.Cells) < 2 {
			continue
		}
		met := false
		for step, cell := range c.Cells {
			here, straight := passage{c.Kind, s.strokeOf(c), cell}, passesStraight(c.Cells, step)
			earlier, visited := visits[here]
			if !visited {
				visits[here] = visit{i, straight}
			}
			// Two lines that cross without turning can each be followed.
			if !visited || met || earlier.clue == i || straight && earlier.straight {
				continue
			}
			if other := s.Clues[earlier.clue]; !s.retraces(c, other) && !s.retraces(other, c) {
				found = append(found, say([]model.Cell{cell}, "%s and %s meet in %v, where a solver cannot tell them apart", words.Clue(other), words.Clue(c), cell)...)
			}
			met = true
		}
	}
	return found
}

// retraces reports whether a line stays on the cells of another, as a stroke that closes a loop does.
func (s *Subject) retraces(line, other model.Clue) bool {
	return len(s.once(slices.Concat(other.Cells, line.Cells))) == len(s.once(other.Cells))
}

// strokeOf is the colour of a line's own picture. It is zero if the app chooses one.
func (s *Subject) strokeOf(c model.Clue) model.Color {
	if i := slices.IndexFunc(c.Marks, func(mark int) bool { return mark >= 0 && mark < len(s.Drawing) }); i >= 0 {
		return s.Drawing[c.Marks[i]].Stroke
	}
	return model.Color{}
}

func passesStraight(path []model.Cell, step int) bool {
	if step == 0 || step == len(path)-1 {
		return false
	}
	before, here, after := path[step-1], path[step], path[step+1]
	return before.Row+after.Row == 2*here.Row && before.Column+after.Column == 2*here.Column
}
