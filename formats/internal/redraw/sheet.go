package redraw

import (
	"reflect"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// sheet is a drawing under edit. A figure keeps its index until the sheet is closed.
type sheet struct {
	figures []model.Figure
	erased  map[int]bool
}

func newSheet(drawing []model.Figure) *sheet {
	return &sheet{figures: slices.Clone(drawing), erased: map[int]bool{}}
}

// replace erases some figures and draws others, whose indexes it returns. They take
// the places of those erased, so that they lie above and below the same things.
func (s *sheet) replace(old []int, figures []model.Figure) (marks []int) {
	var free []int
	for _, i := range old {
		if !s.erased[i] && !s.redrawn(i) {
			s.erased[i], free = true, append(free, i)
		}
	}
	for _, f := range figures {
		at := s.find(f)
		if at < 0 {
			if slot := slices.IndexFunc(free, func(i int) bool { return s.figures[i].Form == f.Form }); slot >= 0 {
				at = free[slot]
				free = slices.Delete(free, slot, slot+1)
				s.figures[at], s.erased[at] = f, false
			} else {
				at, s.figures = len(s.figures), append(s.figures, f)
			}
		}
		marks = append(marks, at)
	}
	return marks
}

// redrawn reports whether a place has been erased and drawn on again, for another clue.
func (s *sheet) redrawn(i int) bool {
	erased, touched := s.erased[i]
	return touched && !erased
}

// find is the index of a figure that is there already, such as the bulb that two arrows share, or -1.
func (s *sheet) find(f model.Figure) int {
	for i, other := range s.figures {
		if !s.erased[i] && other.Form == f.Form && other.Center == f.Center && reflect.DeepEqual(other, f) {
			return i
		}
	}
	return -1
}

// close drops what was erased, and renumbers the marks of the clues to match.
func (s *sheet) close(clues []model.Clue) (drawing []model.Figure) {
	numbers := make([]int, len(s.figures))
	for i, f := range s.figures {
		if numbers[i] = len(drawing); !s.erased[i] {
			drawing = append(drawing, f)
		}
	}
	for i, c := range clues {
		clues[i].Marks = nil
		for _, mark := range c.Marks {
			if !s.erased[mark] {
				clues[i].Marks = append(clues[i].Marks, numbers[mark])
			}
		}
	}
	return drawing
}
