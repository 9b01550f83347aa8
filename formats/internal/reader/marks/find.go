package marks

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// finder sorts the figures of one drawing into marks.
type finder struct {
	*model.Puzzle
	marks []*Mark
	// steps counts the cells visited, which a few large figures could make vast.
	steps int

	strokes  []stroke
	labels   []label
	pointers []pointer
	chevrons []chevron
	patches  []patch
	walls    []wall
	// enclosures holds the cages that are drawn as a closed line.
	enclosures []*Mark
	// shapes holds the shapes found so far, so that a copy or a label can join one.
	shapes map[spot][]*Mark
	region map[model.Cell]int
	// ringed holds the cells that a large circle fills.
	ringed map[model.Cell]bool
}

// maxSteps is far above what any real drawing takes. Past it, large figures are Other.
const maxSteps = 500_000

// Find lists the marks of a puzzle's drawing, leaving out the figures that show
// its clues and those that mean nothing: masks, outlines, frames and grid lines.
// A mark with Parts comes after them.
func Find(p *model.Puzzle) []*Mark {
	f := &finder{Puzzle: p, shapes: map[spot][]*Mark{}, region: Regions(p.Grid), ringed: ringed(p.Drawing)}
	taken := make([]bool, len(p.Drawing))
	for _, c := range p.Clues {
		for _, i := range c.Marks {
			if i >= 0 && i < len(taken) {
				taken[i] = true
			}
		}
	}
	for i, figure := range p.Drawing {
		switch {
		case taken[i]:
		case figure.Form == model.FormCage:
			f.cage(i, figure)
		case figure.Hidden:
		case figure.Form == model.FormShape:
			f.shape(i, figure)
		case figure.Form == model.FormLine, figure.Form == model.FormArrow:
			f.line(i, figure)
		default:
			f.add(&Mark{Shape: Other, Text: "background picture", Figures: []int{i}})
		}
	}
	f.bury()
	f.placeEnclosures()
	f.shade()
	f.pickWalls()
	f.placeLabels()
	f.joinStrokes()
	f.assemble()
	return f.marks
}

func ringed(drawing []model.Figure) map[model.Cell]bool {
	cells := map[model.Cell]bool{}
	for _, f := range drawing {
		if f.Form == model.FormShape && f.Radius >= 0.35 && f.Width <= 1 && f.Height <= 1 && offCenter(f.Center) <= slack {
			cells[cellAt(f.Center)] = true
		}
	}
	return cells
}

// Regions numbers each cell's region from 1.
func Regions(g model.Grid) map[model.Cell]int {
	region := make(map[model.Cell]int, g.Rows*g.Columns)
	for i, cells := range g.Regions {
		for _, c := range cells {
			region[c] = i + 1
		}
	}
	return region
}

func (f *finder) add(m *Mark) *Mark {
	f.marks = append(f.marks, m)
	return m
}

// other notes a figure that is no mark that we know.
func (f *finder) other(figure int, c model.Color, text string, near ...model.Point) *Mark {
	m := f.add(&Mark{Shape: Other, Style: Style{Color: seen(c)}, Text: text, Figures: []int{figure}})
	for _, p := range near {
		cell := cellAt(p)
		m.Cells = append(m.Cells, model.Cell{Row: min(max(cell.Row, 0), f.Rows-1), Column: min(max(cell.Column, 0), f.Columns-1)})
	}
	m.Cells = Sorted(m.Cells)
	return m
}

// afford counts the steps that a figure takes, and reports whether they are within the limit.
func (f *finder) afford(steps float64) bool {
	f.steps += int(min(steps, maxSteps))
	return f.steps < maxSteps
}

func (f *finder) inside(cells ...model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool { return !f.Contains(c) })
}

func (f *finder) all(shapes ...Shape) []*Mark {
	var found []*Mark
	for _, m := range f.marks {
		if slices.Contains(shapes, m.Shape) {
			found = append(found, m)
		}
	}
	return found
}

func (f *finder) cage(i int, figure model.Figure) {
	m := &Mark{Shape: Cage, Cells: Sorted(figure.Cells), Text: tidy(figure.Text), Hint: figure.Hint, Figures: []int{i}}
	m.Color = seen(figure.Stroke)
	unseen := figure.Hidden || blank(figure.Stroke) && blank(figure.Fill) && (m.Text == "" || blank(figure.TextColor))
	switch {
	case len(m.Cells) == 0, unseen && (!figure.Unique || len(m.Cells) == 1 || !f.inside(m.Cells...)):
		return
	case unseen:
		m.Shape, m.Color, m.Text = Hidden, model.Color{}, ""
	case !f.inside(m.Cells...) && len(m.Cells) == 1 && m.Text == "":
		// Setters put these in the margin to make the app show it.
		return
	case !f.inside(m.Cells...):
		f.other(i, figure.Stroke, "cage outside the grid", m.Cells[0].Center())
		return
	case blank(figure.Stroke) && blank(figure.Fill) && len(m.Cells) == 1:
		// With no outline, all that shows is a label in the corner of the cell.
		corner := model.Point{X: float64(m.Cells[0].Column) + 0.2, Y: float64(m.Cells[0].Row) + 0.2}
		f.labels = append(f.labels, label{figure: i, at: corner, text: m.Text, color: seen(figure.TextColor), size: figure.FontSize})
		return
	case !blank(figure.Fill) && m.Text == "":
		m.Shape, m.Color = Shading, seen(figure.Fill)
	case figure.Solid && m.Text == "" && f.isRegion(m.Cells):
		return
	}
	f.add(m)
}

func (f *finder) isRegion(cells []model.Cell) bool {
	i := f.region[cells[0]]
	return i > 0 && slices.Equal(f.Regions[i-1], cells)
}
