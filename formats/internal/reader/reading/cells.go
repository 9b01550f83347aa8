package reading

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// cellClues puts a rule of one cell on each cell of a mark.
func (r *reader) cellClues(s *statement, m *marks.Mark) binding {
	c := model.Clue{Kind: s.Kind, Digits: s.Digits, Copies: s.Copies, Bare: s.Bare}
	ok, spelt := true, false
	switch s.Kind {
	case model.Compass:
		c.Heading, spelt = headingOn(m), true
		ok = c.Heading != ""
	case model.Candidates:
		c.Digits = slices.DeleteFunc(slices.Clone(c.Digits), func(d int) bool { return d < r.Low || d > r.High })
		if spelt = s.listsOnMarks(); spelt {
			c.Digits, ok = r.digitsOn(m)
		}
		ok = ok && (len(c.Digits) > 0 || s.Friends != 0)
	case model.Given, model.RowLocator, model.ColumnLocator:
		c.Value, ok = s.Value, s.HasValue
	}
	chevrons := m.Hint == model.Minimum || m.Hint == model.Maximum
	if !ok || chevrons && extremeOf(s) != "" && m.Hint != s.Kind || len(m.Parts) > 0 {
		return binding{}
	}
	b := oneWay(m, onEach(c, m.Cells)...)
	for i := 0; s.Friends != 0 && i < len(m.Cells); i++ {
		b.ways[0][i].Digits = r.friends(s.Friends, m.Cells[i])
	}
	b.partial = m.Text != "" && !spelt || chevrons && m.Hint != s.Kind
	// With no chevrons to tell them apart, no cell is both a minimum and a maximum.
	if extremeOf(s) != "" && !chevrons && r.explained(m) {
		b.doubtful = true
	}
	return b
}

// friends lists some of the numbers that a cell has by its place.
func (r *reader) friends(which statements.Friends, cell model.Cell) (digits []int) {
	numbers := map[statements.Friends]int{statements.FriendRow: cell.Row, statements.FriendColumn: cell.Column}
	if box := r.Region(cell); box >= 0 {
		cells := marks.Sorted(r.Regions[box])
		numbers[statements.FriendPlace], numbers[statements.FriendBox] = slices.Index(cells, cell), 0
		for _, other := range r.Regions {
			if len(other) > 0 && slices.MinFunc(other, model.Cell.Compare).Compare(cells[0]) < 0 {
				numbers[statements.FriendBox]++
			}
		}
	}
	for friend, n := range numbers {
		if which&friend != 0 {
			digits = append(digits, n+1)
		}
	}
	slices.Sort(digits)
	return slices.Compact(digits)
}

func onEach(c model.Clue, cells []model.Cell) []model.Clue {
	clues := make([]model.Clue, len(cells))
	for i, cell := range cells {
		clues[i] = c
		clues[i].Cells = []model.Cell{cell}
	}
	return clues
}

var compassWords = strings.NewReplacer(
	"NORTH", "N", "SOUTH", "S", "EAST", "E", "WEST", "W", "-", "", " ", "",
	"↑", "N", "↗", "NE", "→", "E", "↘", "SE", "↓", "S", "↙", "SW", "←", "W", "↖", "NW", "？", "?",
)

// headingOn reads a compass heading, or gives none.
func headingOn(m *marks.Mark) model.Heading {
	if h := model.Heading(compassWords.Replace(strings.ToUpper(m.Text))); h.Valid() || h == model.AnyHeading {
		return h
	}
	return ""
}

// bindPencil takes the pencil marks for the digits that a text says a cell may hold.
func (r *reader) bindPencil(s *statement) {
	if !s.listsOnMarks() {
		return
	}
	for _, pencil := range r.Pencil {
		m := &marks.Mark{Shape: marks.Label, Cells: []model.Cell{pencil.Cell}, Text: strings.Join(slices.Concat(pencil.Center, pencil.Corner), " ")}
		if b := r.cellClues(s, m); len(b.ways) > 0 && r.Contains(pencil.Cell) {
			s.found, r.pencilRead = true, true
			b.ways[0][0].Read, b.ways[0][0].Shared = true, true
			r.add(b.ways[0][0])
		}
	}
}
