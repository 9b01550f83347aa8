package draw

import (
	"slices"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// swatch is a colour and the word for it.
type swatch struct {
	word string
	rgb  uint32
}

// family is a set of marks of one shape, with the colours that suit them in
// the order in which spare ones are handed out.
type family struct {
	swatches []swatch
}

// Pale colours go under digits, and dark ones are for outlines and text.
var (
	pale = []swatch{
		{"red", 0xFF6666}, {"orange", 0xFFA600}, {"pink", 0xFFA6CF}, {"teal", 0x33BBBB}, {"yellow", 0xF5E63C},
		{"brown", 0xA9744A}, {"blue", 0x2ECBFF}, {"green", 0x67F067}, {"purple", 0xCF66EE}, {"grey", 0xCFCFCF},
		{"lavender", 0xCDB1EC}, {"peach", 0xFFCCAA},
	}
	tints = []swatch{
		{"grey", 0xCFCFCF}, {"yellow", 0xFFF59B}, {"green", 0xB3F0B3}, {"blue", 0xB3DBFF}, {"red", 0xFFA3A3},
		{"purple", 0xD4A3F5}, {"orange", 0xFFCC80}, {"teal", 0x99E0DB}, {"pink", 0xFFC7E6}, {"brown", 0xC4A484},
	}
	dark = []swatch{
		{"black", 0x000000}, {"blue", 0x1560E0}, {"red", 0xE6261F}, {"green", 0x109618}, {"purple", 0x9020D0},
		{"orange", 0xF58000}, {"teal", 0x00A0A0}, {"brown", 0x8B4513}, {"pink", 0xFF69B4}, {"grey", 0x909090},
	}

	lines, thermometers     = &family{pale}, &family{pale}
	shadings                = &family{tints}
	arrows                  = &family{append([]swatch{{"grey", 0xA1A1A1}}, dark[1:len(dark)-1]...)}
	cages, circles, numbers = &family{dark}, &family{dark}, &family{dark}
)

// pen is the colour and weight that a style is drawn in.
type pen struct {
	word   string
	color  model.Color
	dashed bool
	// above counts the sorts of line that this one runs on top of.
	above int
}

// style is shared by the clues that must look alike, and by no others.
type style struct {
	kind    model.Kind
	variant string
}

func (p *Painter) styleOf(c model.Clue) style {
	_, onTernary := p.ternaryAt(c)
	switch {
	case c.Kind == model.Killer && onTernary:
		return style{kind: model.Ternary}
	case c.Kind == model.ExtraRegion && p.regionsApart:
	case looks[c.Kind].single:
		return style{c.Kind, c.Key()}
	case c.Kind == model.TotalsCage:
		return style{c.Kind, model.Clue{Kind: c.Kind, Digits: c.Digits}.Key()}
	case c.Kind.Shape() == model.ShapeLine, c.Kind == model.RowLocator, c.Kind == model.ColumnLocator:
		return style{c.Kind, model.Clue{Kind: c.Kind, Value: c.Value, Blank: c.Blank, Sets: c.Sets}.Key()}
	}
	return style{kind: c.Kind}
}

// usual is the colour that setters expect of a clue, if they expect one.
func (p *Painter) usual(c model.Clue) string {
	if c.Kind != model.Whisper {
		return looks[c.Kind].usual
	}
	german := (p.puzzle.High - p.puzzle.Low + 2) / 2
	return map[int]string{german: looks[c.Kind].usual, german - 1: "orange"}[c.Value]
}

// pen is the pen chosen for a clue's style. A clue that is not the puzzle's gets its usual one.
func (p *Painter) pen(c model.Clue) pen {
	f := looks[c.Kind].family
	if f == nil {
		return pen{}
	}
	if chosen, ok := p.pens[p.styleOf(c)]; ok {
		return chosen
	}
	return f.pen(max(f.index(p.usual(c)), 0))
}

// penShown is the pen with which the puzzle's own drawing shows a clue.
func (p *Painter) penShown(c model.Clue) (shown pen, found bool) {
	family := looks[c.Kind].family
	if family == nil {
		return pen{}, false
	}
	for _, i := range c.Marks {
		if i < 0 || i >= len(p.puzzle.Drawing) || p.puzzle.Drawing[i].Hidden {
			continue
		}
		f := p.puzzle.Drawing[i]
		color := f.Stroke
		switch {
		case family == numbers:
			color = f.TextColor
		case family == shadings:
			color = f.Fill
		case (family == lines || family == thermometers) && f.Form != model.FormLine:
			continue
		}
		if color.A > 0 {
			return pen{word: marks.Name(csscolor.OnPaper(color)), dashed: family == lines && len(f.Dash) > 0}, true
		}
	}
	return pen{}, false
}

func (f *family) index(word string) int {
	return slices.IndexFunc(f.swatches, func(s swatch) bool { return s.word == word })
}

// pen is the family's nth pen. Once the colours run out they are used again, on lines with dashes.
func (f *family) pen(n int) pen {
	s := f.swatches[n%len(f.swatches)]
	return pen{word: s.word, color: csscolor.RGB(s.rgb), dashed: f == lines && n >= len(f.swatches)}
}

// fixedInFPuzzles are the kinds that f-puzzles always draws in their usual
// colour, by which the rules of a puzzle made there may know them.
var fixedInFPuzzles = []model.Kind{model.Thermometer, model.Palindrome, model.Between, model.Arrow, model.Killer, model.Sandwich}

// choosePens gives each style the colour that the drawing has for it, or else
// its usual one if that is free, and then gives the rest what is left.
func (p *Painter) choosePens() {
	type slot struct {
		family *family
		n      int
	}
	p.pens = map[style]pen{}
	taken, spare := map[slot]bool{}, map[*family]int{}
	taken[slot{shadings, shadings.index("grey")}] = len(p.marked) > 0
	for _, c := range p.puzzle.Clues {
		if shown, found := p.penShown(c); found {
			f, s := looks[c.Kind].family, p.styleOf(c)
			n := f.index(shown.word)
			if _, chosen := p.pens[s]; !chosen && n >= 0 && !taken[slot{f, n}] {
				p.pens[s] = f.pen(n)
			}
			taken[slot{f, n}] = true
		}
	}
	for _, c := range p.puzzle.Clues {
		if f := looks[c.Kind].family; p.puzzle.Source.Format == "fpuzzles" && slices.Contains(fixedInFPuzzles, c.Kind) && !c.Drawn() {
			n := f.index(p.usual(c))
			taken[slot{f, n}], p.pens[p.styleOf(c)] = true, f.pen(n)
		}
	}
	for _, leftovers := range []bool{false, true} {
		for _, c := range p.puzzle.Clues {
			f := looks[c.Kind].family
			if f == nil {
				continue
			}
			s := p.styleOf(c)
			if _, chosen := p.pens[s]; chosen {
				continue
			}
			wanted := slot{f, f.index(p.usual(c))}
			if leftovers {
				for taken[slot{f, spare[f]}] {
					spare[f]++
				}
				wanted.n = spare[f]
			}
			if wanted.n >= 0 && !taken[wanted] {
				taken[wanted], p.pens[s] = true, f.pen(wanted.n)
			}
		}
	}
	p.stackLines()
}

// stackLines notes which lines run along earlier ones of another style, so
// that they can be drawn thinner and leave those in sight.
func (p *Painter) stackLines() {
	top := map[[2]model.Cell]style{}
	for _, c := range p.puzzle.Clues {
		if f := looks[c.Kind].family; f != lines && f != thermometers {
			continue
		}
		s := p.styleOf(c)
		pen := p.pens[s]
		for i := 1; i < len(c.Cells); i++ {
			step := stepOf(c.Cells[i-1], c.Cells[i])
			if under, shared := top[step]; shared && under != s {
				pen.above = max(pen.above, p.pens[under].above+1)
			}
			top[step] = s
		}
		p.pens[s] = pen
	}
}

// regionsApart reports whether each extra region is in one piece and touches no other.
func regionsApart(p *model.Puzzle) bool {
	owners := map[model.Cell]int{}
	for i, c := range p.Clues {
		if c.Kind != model.ExtraRegion {
			continue
		}
		for _, cell := range c.AllCells() {
			if _, shared := owners[cell]; shared {
				return false
			}
			owners[cell] = i
		}
	}
	seen := map[int]bool{}
	for start, owner := range owners {
		if seen[owner] {
			return false
		}
		seen[owner] = true
		delete(owners, start)
		for queue := []model.Cell{start}; len(queue) > 0; queue = queue[1:] {
			for _, side := range sides {
				next := queue[0].Step(side, 1)
				if other, shaded := owners[next]; shaded && other != owner {
					return false
				} else if shaded {
					delete(owners, next)
					queue = append(queue, next)
				}
			}
		}
	}
	return true
}
