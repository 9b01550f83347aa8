package draw

import (
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

const dotSize = 0.3

func (brush) whiteDot(c model.Clue) []model.Figure {
	dot := outlined(disc(model.LayerOver, middle(c.Cells), dotSize, white), black, 2*pixel)
	return []model.Figure{lettered(dot, unusual(c, 1), black, 16*pixel)}
}

func (brush) blackDot(c model.Clue) []model.Figure {
	dot := outlined(disc(model.LayerOver, middle(c.Cells), dotSize, black), black, 2*pixel)
	return []model.Figure{lettered(dot, unusual(c, 2), white, 16*pixel)}
}

// unusual is the text on a dot, which has none when its value is the usual one.
func unusual(c model.Clue, usual int) string {
	switch {
	case c.Blank:
		return "?"
	case c.Value == usual:
		return ""
	}
	return strconv.Itoa(c.Value)
}

// numeral writes a pair's total in Roman numerals, as X and V are.
func (brush) numeral(c model.Clue) []model.Figure {
	text := unusual(c, 0)
	if !c.Blank && c.Value > 0 && c.Value < 40 {
		units := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
		text = strings.Repeat("X", c.Value/10) + units[c.Value%10]
	}
	return []model.Figure{lettered(square(model.LayerOver, middle(c.Cells), 0.25, white), text, black, 25*pixel)}
}

// sign points at the smaller digit.
func (brush) sign(c model.Clue) []model.Figure {
	f := label(middle(c.Cells), ">", black, 32*pixel)
	if c.Cells[0].Compare(c.Cells[1]) > 0 {
		f.Text = "<"
	}
	if c.Cells[0].Row != c.Cells[1].Row {
		f.Angle = 90
	}
	return []model.Figure{f}
}
