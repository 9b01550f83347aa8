package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// Looks holds, by figure, the plain marks that the pictures of a puzzle's clues make.
type Looks map[int]*Mark

// plainShapes are those that a rule of any kind may be put on.
var plainShapes = []Shape{Line, Cage, Shading, Circle, Square, Diamond, Dot, Stud, Lozenge, Letter, Corner}

// LooksOf finds the marks in just the figures that Find leaves out.
func LooksOf(p *model.Puzzle) Looks {
	var owned []int
	for _, c := range p.Clues {
		owned = append(owned, c.Marks...)
	}
	slices.Sort(owned)
	owned = slices.DeleteFunc(slices.Compact(owned), func(i int) bool { return i < 0 || i >= len(p.Drawing) })
	if len(owned) == 0 {
		return nil
	}
	pictures, looks := &model.Puzzle{Grid: p.Grid}, Looks{}
	for _, i := range owned {
		pictures.Drawing = append(pictures.Drawing, p.Drawing[i])
	}
	for _, m := range Find(pictures) {
		if slices.Contains(plainShapes, m.Shape) {
			for _, i := range m.Figures {
				looks[owned[i]] = m
			}
		}
	}
	return looks
}

// Restyle gives the marks of a declared clue the shape that its figures have,
// where that is not its kind's usual one: a total on a line, say.
func (l Looks) Restyle(c model.Clue, usual []*Mark) {
	var look *Mark
	for _, i := range c.Marks {
		switch m := l[i]; {
		case m == nil:
		case look != nil && m.Shape != look.Shape:
			return
		default:
			look = m
		}
	}
	if look == nil || slices.ContainsFunc(usual, func(m *Mark) bool {
		return m.Piece || m.Shape == look.Shape || !slices.Contains(plainShapes, m.Shape) || m.Hint != ""
	}) {
		return
	}
	for _, m := range usual {
		m.Shape, m.Style, m.Text, m.Paths = look.Shape, look.Style, look.Text, nil
		if look.Shape == Line && slices.Equal(look.Cells, m.Cells) {
			m.Paths = look.Paths
		}
	}
}
