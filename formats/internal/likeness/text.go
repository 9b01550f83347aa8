package likeness

import (
	"math"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/model"
)

// textSlack is how far text may move, in cells: digits that were set one by one may be set together.
const textSlack = 0.4

// letterWidth is a character's usual width, as a share of the font's size.
const letterWidth = 0.6

// writing is a text that shows.
type writing struct {
	text  string
	at    model.Point
	angle float64
	// length is about how many cells it runs along.
	length float64
	color  model.Color
	figure int
}

func (v *view) givens() map[model.Cell]int {
	givens := map[model.Cell]int{}
	for _, c := range v.Clues {
		if c.Kind == model.Given && len(c.Cells) == 1 && !c.Drawn() {
			givens[c.Cells[0]] = c.Value
		}
	}
	return givens
}

// writings lists the givens, and the texts that neither match their ground nor lie under a later shape.
func (v *view) writings() []writing {
	var all []writing
	givens := v.givens()
	for _, c := range v.Clues {
		if c.Kind == model.Given && len(c.Cells) == 1 {
			if digit, shown := givens[c.Cells[0]]; shown {
				all = append(all, writing{text: strconv.Itoa(digit), at: c.Cells[0].Center(), color: model.Color{A: 255}, figure: noFigure})
			}
		}
	}
	for i, f := range v.picture {
		w := writing{text: f.Text, at: f.Center, angle: f.Angle, figure: i}
		if f.Form == model.FormShape {
			w.length = f.FontSize * letterWidth * float64(utf8.RuneCountInString(f.Text))
		}
		if f.Form == model.FormCage && len(f.Cells) > 0 {
			first := slices.MinFunc(f.Cells, model.Cell.Compare).Center()
			w.at = model.Point{X: first.X - 0.3, Y: first.Y - 0.3}
		}
		ground := v.at(spotOf(w.at))
		if w.color = csscolor.OnPaper(f.TextColor); int(ground.figure) > i && ground.weight > 0.25 {
			cover := v.picture[ground.figure].Fill
			if w.color = over(cover, w.color); cover.A == 255 {
				continue
			}
		}
		if f.Text != "" && f.TextColor.A > 0 && (!export.IsPaper(w.color) || !export.IsPaper(ground.color)) {
			all = append(all, w)
		}
	}
	return all
}

// missingText lists the texts that have a character which the other view lacks at their place,
// or that it sets so much larger as to spill out of their cell.
func (v *view) missingText(other *view) []Change {
	byCell := map[model.Cell][]writing{}
	for _, w := range other.writings() {
		first, last := export.CellAt(model.Point{X: w.at.X - textSlack, Y: w.at.Y - textSlack}), export.CellAt(model.Point{X: w.at.X + textSlack, Y: w.at.Y + textSlack})
		for _, c := range slices.Compact([]model.Cell{first, {Row: first.Row, Column: last.Column}, last}) {
			byCell[c] = append(byCell[c], w)
		}
		if c := (model.Cell{Row: last.Row, Column: first.Column}); c != first && c != last {
			byCell[c] = append(byCell[c], w)
		}
	}
	var changes []Change
	for _, w := range v.writings() {
		var near, alike []rune
		swollen := false
		for _, there := range byCell[export.CellAt(w.at)] {
			if v.work += len(there.text) * len(w.text); v.work > mostWork {
				return nil
			}
			if math.Hypot(there.at.X-w.at.X, there.at.Y-w.at.Y) <= textSlack && math.Abs(math.Remainder(there.angle-w.angle, 360)) < 20 {
				swollen = swollen || there.text == w.text && w.length > 0 && there.length > max(1, 1.5*w.length)
				if near = append(near, []rune(there.text)...); export.LooksLike(w.color, there.color) {
					alike = append(alike, []rune(there.text)...)
				}
			}
		}
		kept := spells(alike, w.text)
		if kept && !swollen {
			continue
		}
		c := v.change(Rewritten, w.figure, export.CellAt(w.at))
		c.noun, c.text = "text", w.text
		switch {
		case kept:
			c.Kind = Reshaped
		case spells(near, w.text):
			c.Kind, c.Color = Recoloured, w.color
		}
		changes = append(changes, c)
	}
	return changes
}

// spells reports whether some characters are enough to write a text.
func spells(characters []rune, text string) bool {
	for _, r := range text {
		if i := slices.Index(characters, r); i >= 0 {
			characters[i] = ' '
		} else if unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			return false
		}
	}
	return true
}
