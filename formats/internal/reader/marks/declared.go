package marks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Of lists the marks that a solver sees of a declared clue, in the style of the
// figures that show it. A mark with Parts comes after them. Unlike a drawing, a
// clue says just where it runs, so only the style is taken from the figures.
func Of(g model.Grid, c model.Clue, figures []model.Figure) []*Mark {
	m := &Mark{Style: styleOf(figures, c.Kind.Shape() == model.ShapeLine), Cells: Sorted(c.AllCells())}
	if c.Kind.Numbered() && !c.Blank && c.Kind.Shape() != model.ShapeLine {
		m.Text = strconv.Itoa(c.Value)
	}
	m.Shape = cmp.Or(declaredShapes[c.Kind], familyShapes[c.Kind.Shape()])
	switch {
	case c.Kind == model.PositiveDiagonal:
		m.Cells = g.Ray(model.Cell{Row: g.Rows, Column: -1}, model.NorthEast)
	case c.Kind == model.NegativeDiagonal:
		m.Cells = g.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast)
	case m.Shape == "", m.Shape == Pill && !InPill(c.Cells), len(m.Cells) == 0, len(c.Cells) == 0 && (m.Shape == Line || c.Kind.Shape() == model.ShapeOutside):
		return nil
	}
	switch m.Shape {
	case Diagonal:
		m.Paths = [][]model.Cell{m.Cells}
	case Line:
		m.Paths = [][]model.Cell{c.Cells}
	case Thermometer, Span, Arrow:
		return m.withEnds(c)
	case Outside, Slanted:
		m.At, m.Heading, m.Cells = c.At, c.Heading, c.Cells
	}
	m.letter(c)
	return append(m.split(c), m.extras(c)...)
}

var familyShapes = map[model.Shape]Shape{
	model.ShapeCell: Shading, model.ShapeEdge: Dot, model.ShapeCage: Cage, model.ShapeLine: Line, model.ShapeOutside: Outside,
}

var declaredShapes = map[model.Kind]Shape{
	model.Candidates: Label, model.Compass: Label, model.Odd: Circle, model.Even: Square,
	model.XV: Letter, model.Inequality: Sign,
	model.ExtraRegion: Shading, model.Clone: Shading, model.MagicSquare: Shading,
	model.Quadruple: Corner, model.CountingCircles: Circle,
	model.Thermometer: Thermometer, model.SlowThermometer: Thermometer,
	model.Arrow: Arrow, model.AverageArrow: Arrow, model.ProductArrow: Arrow, model.Coordinates: Pill,
	model.Between: Span, model.DoubleArrow: Span, model.Lockout: Span, model.SplitPea: Span, model.ProductLine: Span,
	model.LittleKiller: Slanted, model.PositiveDiagonal: Diagonal, model.NegativeDiagonal: Diagonal,
}

// styleOf is the style of the first figure that shows, or for a line of the first stroke.
func styleOf(figures []model.Figure, line bool) Style {
	if i := slices.IndexFunc(figures, func(f model.Figure) bool { return f.Form != model.FormShape && !f.Hidden }); line && i > 0 {
		figures = figures[i:]
	}
	for _, f := range figures {
		s := Style{Color: seen(f.Stroke), Dashed: len(f.Dash) > 0, Size: pixels(f.Thickness)}
		if f.Form == model.FormShape {
			s.Size, s.Hollow = pixels(min(f.Width, f.Height)), true
		}
		switch {
		case f.Hidden:
			continue
		case !blank(f.Fill):
			s.Color, s.Hollow = seen(f.Fill), false
		case blank(f.Stroke):
			s = Style{Color: seen(f.TextColor)}
		}
		return s
	}
	return Style{}
}

// letter sets the text that a clue shows, where that is not its number.
func (m *Mark) letter(c model.Clue) {
	switch c.Kind {
	case model.Difference, model.Ratio:
		if c.Value == map[model.Kind]int{model.Difference: 1, model.Ratio: 2}[c.Kind] {
			m.Text = ""
		}
	case model.XV:
		m.Text = cmp.Or(map[int]string{5: "V", 10: "X", 15: "XV"}[c.Value], m.Text)
	case model.Compass:
		m.Text = string(c.Heading)
	case model.Minimum, model.Maximum:
		m.Hint = c.Kind
	case model.RowLocator, model.ColumnLocator:
		m.Text = ""
	case model.Candidates, model.Quadruple, model.LookAndSay, model.OutsideDigits, model.NextToNine:
		words := make([]string, len(c.Digits))
		for i, digit := range c.Digits {
			words[i] = strconv.Itoa(digit)
		}
		m.Text = strings.Join(words, " ")
	}
}

// split makes a mark of each group or circle of a clue that has several.
func (m *Mark) split(c model.Clue) []*Mark {
	groups := c.Groups
	if c.Kind == model.CountingCircles {
		groups = slices.Collect(slices.Chunk(m.Cells, 1))
	}
	var all []*Mark
	for _, group := range groups {
		if len(group) > 0 {
			all = append(all, &Mark{Shape: m.Shape, Style: m.Style, Cells: Sorted(group)})
		}
	}
	if all == nil {
		return []*Mark{m}
	}
	return all
}

// extras lists what a clue shows besides its line or its cages.
func (m *Mark) extras(c model.Clue) (extras []*Mark) {
	switch c.Kind {
	case model.IndexLine:
		return []*Mark{{Shape: Diamond, Style: Style{Color: m.Color, Hollow: true, Size: 40}, Cells: c.Cells[:1:1], Piece: true}}
	case model.RisingSums:
		for _, step := range Steps(c.Groups) {
			cells := Sorted([]model.Cell{step.From, step.To})
			extras = append(extras, &Mark{Shape: Sign, Style: Style{Color: model.Color{A: 255}}, Cells: cells, Heading: step.Back, Piece: true})
		}
	}
	return extras
}

// withEnds completes a thermometer, a span or an arrow, and lists it after its parts.
func (m *Mark) withEnds(c model.Clue) []*Mark {
	if len(c.Cells) == 0 || m.Shape == Arrow && len(c.Bulb) == 0 {
		if m.Shape, m.Hollow = Circle, true; len(c.Cells) == 0 && len(c.Bulb) > 1 {
			m.Shape = Pill
		}
		return []*Mark{m}
	}
	m.Paths = [][]model.Cell{c.Cells}
	line := &Mark{Shape: Line, Style: m.Style, Cells: m.Cells, Paths: m.Paths, Piece: true}
	end := func(shape Shape, cells ...model.Cell) *Mark {
		return &Mark{Shape: shape, Style: Style{Color: m.Color, Hollow: m.Shape != Thermometer, Size: 52}, Cells: cells, Piece: true}
	}
	first, last := c.Cells[0], c.Cells[len(c.Cells)-1]
	switch {
	case m.Shape == Thermometer:
		m.Parts = []*Mark{line, end(Circle, first)}
	case c.Kind == model.Lockout:
		m.Parts = []*Mark{line, end(Diamond, first), end(Diamond, last)}
	case m.Shape == Span:
		m.Parts = []*Mark{line, end(Circle, first), end(Circle, last)}
	default:
		from, bulb := c.Bulb[0], end(Circle, c.Bulb...)
		if slices.Contains(c.Bulb, c.At) {
			from = c.At
		}
		if len(c.Bulb) > 1 {
			bulb.Shape = Pill
		}
		line.Shape, m.Bulb, m.Paths = Shaft, c.Bulb, [][]model.Cell{append([]model.Cell{from}, c.Cells...)}
		m.Parts = []*Mark{line, bulb}
	}
	return append(slices.Clone(m.Parts), m)
}
