package model

import (
	"fmt"
	"slices"
	"strings"
)

// OwnScript is the script that came with the puzzle, as opposed to one that
// was made from its rules text. It is nil if there is none.
func (p *Puzzle) OwnScript() *Script {
	for i := range p.Scripts {
		if !p.Scripts[i].Read {
			return &p.Scripts[i]
		}
	}
	return nil
}

// Key is equal for two scripts that have one source and take the same marks, however those were drawn.
func (s *Script) Key() string {
	keys := make([]string, len(s.Taken))
	for i, index := range s.Taken {
		keys[i] = s.Marks[index].Key()
	}
	slices.Sort(keys)
	return s.Source + "\n" + strings.Join(keys, "\n")
}

// Key is equal for two marks that give a script the same fields.
func (m Mark) Key() string {
	return fmt.Sprintf("%s %s %v %v %v %s %q", m.Colour, m.Shape, m.Cells, m.Paths, m.Bulb, m.Heading, m.Text)
}

// Outside reports whether the mark stands outside the grid, and looks into it.
func (m Mark) Outside() bool { return m.Shape == "outside clue" || m.Shape == "diagonal pointer" }

// String describes the mark as a clue is described, such as `cage "12" at R1C1`.
func (m Mark) String() string {
	name := m.Name
	if m.Text != "" {
		name += fmt.Sprintf(" %.30q", m.Text)
	}
	switch last := len(m.Cells) - 1; {
	case last < 0:
		return name
	case len(m.Paths) > 0 && last > 0 && !m.Closed:
		return fmt.Sprintf("%s from %s to %s", name, m.Cells[0], m.Cells[last])
	case m.Outside():
		return fmt.Sprintf("%s from %s going %s", name, m.Cells[0], m.Heading)
	case last == 1 && m.Shape != "cage" && m.Shape != "shaded area" && m.Shape != "drawing":
		return fmt.Sprintf("%s between %s and %s", name, m.Cells[0], m.Cells[1])
	}
	return fmt.Sprintf("%s at %s", name, m.Cells[0])
}
