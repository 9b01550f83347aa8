package statements

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// Write words the rules of a puzzle, a line each, for its clues as they are drawn
// or as package draw paints them. It also lists the kinds that it has no words for.
func Write(p *model.Puzzle) (text string, unsaid []model.Kind) {
	w := writer{Puzzle: p, painter: draw.For(p), kinds: map[model.Kind]bool{}, colors: map[Form]map[string]bool{}}
	for _, c := range p.Clues {
		w.note(c)
	}
	lines := []string{w.grid()}
	said := map[string]bool{"": true}
	for _, c := range p.Clues {
		line, ok := w.clue(c)
		switch {
		case c.Loose:
		case !ok && !slices.Contains(unsaid, c.Kind):
			unsaid = append(unsaid, c.Kind)
		case ok:
			for part := range strings.SplitSeq(line, "\n") {
				if !said[part] {
					said[part], lines = true, append(lines, part)
				}
			}
		}
	}
	if (w.kinds[model.Difference] || w.kinds[model.Ratio]) && !w.kinds[model.NegativeDifference] && !w.kinds[model.NegativeRatio] {
		lines = append(lines, "Not all dots are given.")
	}
	if p.Fog != nil {
		lines = append(lines, "The grid is covered in fog. Correct digits clear the fog.")
	}
	return strings.Join(lines, "\n"), unsaid
}

type writer struct {
	*model.Puzzle
	painter *draw.Painter
	kinds   map[model.Kind]bool
	// colors holds those that each form comes in, since one alone needs no mention.
	colors map[Form]map[string]bool
}

func (w writer) note(c model.Clue) {
	w.kinds[c.Kind] = true
	form := wordings[c.Kind].form
	if w.colors[form] == nil {
		w.colors[form] = map[string]bool{}
	}
	w.colors[form][w.color(c)] = true
}

// color is the word for the colour that a clue is drawn in, or will be.
func (w writer) color(c model.Clue) string {
	word := w.painter.Color(c)
	if word == "" || len(c.Marks) == 0 {
		return word
	}
	for _, i := range c.Marks {
		if i >= len(w.Drawing) || w.Drawing[i].Hidden {
			continue
		}
		switch f, form := w.Drawing[i], wordings[c.Kind].form; {
		case f.Form == model.FormLine, f.Form == model.FormCage && f.Stroke.A > 0, form == Circle && f.Stroke.A > 0:
			return marks.Name(f.Stroke)
		case form == Shading && f.Fill.A > 0:
			return marks.Name(f.Fill)
		case form == Outside && f.Text != "":
			return marks.Name(f.TextColor)
		}
	}
	return word
}

func (w writer) grid() string {
	digits := fmt.Sprintf("the digits %d to %d", w.Low, w.High)
	size := w.High - w.Low + 1
	usual := model.NewGrid(size)
	houses := "row, column and region"
	switch {
	case w.FreeLines:
		return "Fill the grid with " + digits + ". Digits may repeat in rows and columns, but not in a region."
	case len(w.Regions) == 0:
		houses = "row and column"
	case size == 9 && w.Low == 1 && w.Rows == size && w.Columns == size && slices.EqualFunc(w.Regions, usual.Regions, slices.Equal):
		return "Normal sudoku rules apply."
	}
	if w.Rows != size || w.Columns != size || slices.ContainsFunc(w.Regions, func(cells []model.Cell) bool { return len(cells) != size }) {
		return "Fill the grid with " + digits + " so that no digit repeats in any " + strings.Replace(houses, "and", "or", 1) + "."
	}
	return "Place " + digits + " once each in every " + houses + "."
}

func (w writer) clue(c model.Clue) (line string, ok bool) {
	wording, ok := wordings[c.Kind]
	if draw.Unshown(c) != "" {
		return "", false
	}
	if line = wording.text; wording.choose != nil {
		line, ok = wording.choose(w, c)
	}
	color := w.color(c) + " "
	if wording.form != Line && wording.form != Shading && len(w.colors[wording.form]) < 2 {
		color = ""
	}
	line = strings.NewReplacer("{color} ", color, "{value}", strconv.Itoa(c.Value), "{low}", strconv.Itoa(w.Low),
		"{high}", strconv.Itoa(w.High), "{sets}", w.sets(c), "{pairs}", pairs(c)).Replace(line)
	return strings.NewReplacer(" a orange", " an orange", " a arrow", " an arrow", "A orange", "An orange").Replace(line), ok
}

func pairs(c model.Clue) string {
	each := make([]string, len(c.Sets))
	for i, pair := range c.Sets {
		each[i] = strings.ReplaceAll(strings.Trim(fmt.Sprint(pair), "[]"), " ", " with ")
	}
	return strings.Join(each, ", ")
}

// sets words the sets of digits that a rule tells apart.
func (w writer) sets(c model.Clue) string {
	sets := c.Sets
	if len(sets) == 0 {
		sets = make([][]int, 3)
		for d := w.Low; d <= w.High; d++ {
			at := w.Band(d)
			if c.Kind == model.Modular {
				at = (d + 2) % 3
			}
			sets[at] = append(sets[at], d)
		}
	}
	each := make([]string, len(sets))
	for i, set := range sets {
		each[i] = "one digit from {" + strings.ReplaceAll(strings.Trim(fmt.Sprint(set), "[]"), " ", ",") + "}"
	}
	return strings.Join(each[:len(each)-1], ", ") + " and " + each[len(each)-1]
}

// samples words each kind whose wording does not depend on its clue.
func samples() (texts []string) {
	fill := strings.NewReplacer(" a {color} arrow", " an arrow", "{color} ", "", "{value}", "5", "{low}", "1", "{high}", "9")
	for _, kind := range model.Kinds() {
		if text := fill.Replace(wordings[kind].text); text != "" && !strings.Contains(text, "{") {
			texts = append(texts, text)
		}
	}
	return texts
}
