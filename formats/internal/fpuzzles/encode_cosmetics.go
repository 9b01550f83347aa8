package fpuzzles

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// style is what a cosmetic has besides its cells and its value.
type style struct {
	Fill    string   `json:"baseC,omitempty"`
	Outline string   `json:"outlineC,omitempty"`
	Font    string   `json:"fontC,omitempty"`
	Width   *float64 `json:"width,omitempty"`
	Height  *float64 `json:"height,omitempty"`
	Size    *float64 `json:"size,omitempty"`
	Angle   float64  `json:"angle,omitzero"`
	Unique  bool     `json:"unique,omitzero"`
	Hidden  bool     `json:"hidden,omitzero"`
	Style   string   `json:"style,omitempty"`
	Twin    string   `json:"fromConstraint,omitempty"`
	// Whole is set on the rectangles that stand for a line: the line itself on the first, and true on the rest.
	Whole json.RawMessage `json:"gridlint,omitempty"`
}

// endedLines are the lines whose twins stop at a hollow shape.
var endedLines = []model.Kind{model.DoubleArrow, model.Lockout, model.SplitPea, model.ProductLine, model.IndexLine}

// writeCosmetics draws a line once more for each further key that it shows, since a script knows a twin by its tag.
func (e *encoder) writeCosmetics(native []bool) {
	sharers, further := export.Sharers(e.Puzzle, native), map[int][]int{}
	for i, c := range e.Clues {
		if k, _ := keyOf(c.Kind); sharers[i] && k.twin != "" {
			for _, mark := range c.Marks {
				if !slices.ContainsFunc(further[mark], func(j int) bool { return e.Clues[j].Kind == c.Kind }) {
					further[mark] = append(further[mark], i)
				}
			}
		}
	}
	for _, c := range export.Cosmetics(e.Puzzle, native) {
		e.writeCosmetic(c)
		for _, other := range further[c.Mark] {
			if c.Clue >= 0 && e.Clues[other].Kind != e.Clues[c.Clue].Kind {
				e.writeCosmetic(export.Cosmetic{Figure: c.Figure, Clue: other})
			}
		}
	}
}

func (e *encoder) writeCosmetic(c export.Cosmetic) {
	var clue model.Clue
	if c.Clue >= 0 {
		clue = e.Clues[c.Clue]
	}
	f, tag := e.onCanvas(c.Figure), e.tagOf(clue, c.Hint)
	switch {
	case f.Form == model.FormCage:
		e.writeCage(f, tag)
	case f.Form == model.FormPicture:
		setSetting(e, "bgimage", f.Text)
		setSetting(e, "bgimageopacity", rounded(float64(f.Fill.A)/255))
		if e.Margin != e.canvas {
			e.lost.Add("the place of the background picture")
		}
	case f.Hidden:
		if c.Clue < 0 {
			e.lost.Add("figures that are not shown")
		}
	case f.Form == model.FormShape:
		if slices.Contains(endedLines, clue.Kind) && f.Fill.A == 0 {
			// The line runs on to the middle of the cell, and the shape must hide its end.
			f.Fill = csscolor.White
		}
		if clue.Kind.Shape() == model.ShapeOutside && !clue.Drawn() && export.CellAt(f.Center) != clue.At {
			f = e.squeezedInto(clue.At, f)
		}
		e.writeShape(f, tag)
	default:
		for _, stroke := range export.Strokes(f) {
			e.writeLine(stroke, tag, clue.Kind.Shape() == model.ShapeLine && f.Path == "" && !e.asDrawn(clue))
		}
	}
}

// squeezedInto puts a second outside clue beside the first, since f-puzzles has no room beyond it.
func (e *encoder) squeezedInto(at model.Cell, f model.Figure) model.Figure {
	const aside = 0.375
	f.Center, f.FontSize = at.Center(), f.FontSize/2
	along := &f.Center.Y
	if at.Row < 0 || at.Row >= e.Rows {
		along = &f.Center.X
	}
	*along += math.Copysign(aside, float64(e.size)/2-*along)
	return f
}

// tagOf names the rule that a twin shows. The script deletes a twin that it
// knows by name and draws its own, which it cannot do for every whisper.
func (e *encoder) tagOf(c model.Clue, hint model.Kind) string {
	if c.Kind == "" {
		return string(hint)
	}
	k, _ := keyOf(c.Kind)
	switch {
	case c.Kind == model.Whisper && c.Value == dutchGap(e.size):
		return dutchTwin
	case k.twin == "", k.usual != nil && c.Value != k.usual(e.size):
		return string(c.Kind)
	}
	return k.twin
}

// onCanvas moves a figure from the playing area to the document's grid.
func (e *encoder) onCanvas(f model.Figure) model.Figure {
	down, right := float64(e.canvas.Top), float64(e.canvas.Left)
	f.Points, f.Cells = slices.Clone(f.Points), slices.Clone(f.Cells)
	if f.Form == model.FormShape || f.Path != "" {
		f.Center = model.Point{X: f.Center.X + right, Y: f.Center.Y + down}
	}
	for i, at := range f.Points {
		f.Points[i] = model.Point{X: at.X + right, Y: at.Y + down}
	}
	for i, c := range f.Cells {
		f.Cells[i] = model.Cell{Row: c.Row + e.canvas.Top, Column: c.Column + e.canvas.Left}
	}
	return f
}

// addCosmetic refuses cells that f-puzzles does not have: it has one ring around its grid.
func (e *encoder) addCosmetic(list string, added item) {
	if slices.ContainsFunc(slices.Concat(append(added.Lines, added.Cells)...), func(c model.Cell) bool {
		return min(c.Row, c.Column) < -1 || max(c.Row, c.Column) > e.size
	}) {
		return
	}
	e.lists[list] = append(e.lists[list], added)
}

func (e *encoder) writeCage(f model.Figure, tag string) {
	s := style{Outline: csscolor.Hex(f.Stroke), Font: csscolor.Hex(f.TextColor), Unique: f.Unique, Hidden: f.Hidden, Twin: tag}
	switch {
	case f.Hidden:
		s.Outline, s.Font = transparent, transparent
	case f.Text == "":
		s.Font = s.Outline
	}
	if f.Solid {
		s.Style = "box"
	}
	if f.Fill.A > 0 && !f.Hidden {
		for _, c := range f.Cells {
			e.writeShape(model.Figure{Form: model.FormShape, Layer: model.LayerUnder, Center: c.Center(), Width: 1, Height: 1, Fill: f.Fill}, tag)
		}
	}
	if f.Stroke.A > 0 || f.Text != "" || f.Unique {
		e.addCosmetic("cage", item{Cells: f.Cells, Value: f.Text, style: s})
	}
}

const transparent = "#FFFFFF00"

// fillOf spells a colour so that SudokuPad does not halve it.
func fillOf(c model.Color) string {
	switch text := csscolor.Hex(c); {
	case c.A == 0:
		return transparent
	case isHalved(text):
		return text + "FF"
	default:
		return text
	}
}

func (e *encoder) writeShape(f model.Figure, tag string) {
	if tag == "" && e.shade(f) {
		return
	}
	cells, ownText := cellsAround(e.withinRing(f.Center)), f.Text != "" && math.Abs(f.FontSize-shapeFont) <= 2*pixel
	if (f.Fill.A > 0 || f.Stroke.A > 0) && f.Width > 0 && f.Height > 0 {
		// Every shape lies over the clues here, so shading must let them through.
		if (f.Layer == model.LayerUnder || f.Layer == model.LayerBackground) && min(f.Width, f.Height) > 0.9 {
			f.Fill.A = min(f.Fill.A, 128)
		}
		shape := item{Cells: cells, style: style{
			Fill: fillOf(f.Fill), Outline: fillOf(f.Stroke), Font: csscolor.Hex(csscolor.Black),
			Width: rounded(f.Width), Height: rounded(f.Height), Angle: f.Angle, Twin: tag,
		}}
		if ownText {
			shape.Value, shape.Font, f.Text = f.Text, csscolor.Hex(f.TextColor), ""
		}
		if f.Radius > min(f.Width, f.Height)/4 {
			e.addCosmetic("circle", shape)
		} else {
			e.addCosmetic("rectangle", shape)
		}
	}
	if f.Text != "" {
		size := rounded(max(f.FontSize-fontBoost, pixel) / textUnit)
		e.addCosmetic("text", item{Cells: cells, Value: f.Text, style: style{Font: csscolor.Hex(f.TextColor), Size: size, Angle: f.Angle, Twin: tag}})
	}
}

// shade makes cell colours of a plain rectangle that covers whole, uncoloured cells.
func (e *encoder) shade(f model.Figure) bool {
	const slack = 0.03
	under := f.Layer == model.LayerUnder || f.Layer == model.LayerBackground
	if !under || f.Fill.A == 0 || f.Stroke.A > 0 && !export.LooksLike(f.Stroke, f.Fill) || f.Text != "" || f.Radius > 0 || f.Angle != 0 {
		return false
	}
	var edges []int
	for _, edge := range []float64{f.Center.Y - f.Height/2, f.Center.Y + f.Height/2, f.Center.X - f.Width/2, f.Center.X + f.Width/2} {
		if edges = append(edges, int(math.Round(edge))); math.Abs(edge-math.Round(edge)) > slack {
			return false
		}
	}
	var covered []*cell
	for row := edges[0]; row < edges[1]; row++ {
		for column := edges[2]; column < edges[3]; column++ {
			c := e.cells[model.Cell{Row: row, Column: column}]
			if covered = append(covered, c); c == nil || c.Color != "" {
				return false
			}
		}
	}
	for _, c := range covered {
		c.Color = fillOf(f.Fill)
	}
	return len(covered) > 0
}

// withinRing moves a point in the outer half of the ring around the grid to the middle, the farthest that can be named.
func (e *encoder) withinRing(at model.Point) model.Point {
	far := float64(e.size)
	if min(at.X, at.Y) < -1 || max(at.X, at.Y) > far+1 {
		return at
	}
	return model.Point{X: min(max(at.X, -0.5), far+0.5), Y: min(max(at.Y, -0.5), far+0.5)}
}

// finest is the most cells listed to place a cosmetic, and so the parts that a cell is cut into.
const finest = 16

// cellsAround lists cells whose mean is near a point. Listing one several times draws the mean towards it.
func cellsAround(at model.Point) []model.Cell {
	first := export.CellAt(model.Point{X: at.X - 0.5, Y: at.Y - 0.5})
	down := int(math.Round(finest * (at.Y - first.Center().Y)))
	right := int(math.Round(finest * (at.X - first.Center().X)))
	if down == finest/2 && right == finest/2 {
		return []model.Cell{first, first.Step(model.East, 1), first.Step(model.South, 1), first.Step(model.SouthEast, 1)}
	}
	count := finest
	for count > 1 && down%2 == 0 && right%2 == 0 {
		count, down, right = count/2, down/2, right/2
	}
	cells := make([]model.Cell, count)
	for i := range cells {
		if cells[i] = first; i >= count-down {
			cells[i].Row++
		}
		if i >= count-right {
			cells[i].Column++
		}
	}
	return cells
}

// mostPieces is the most rectangles that are spent on one line.
const mostPieces = 64

// writeLine draws from centre to centre if the line does, or if it shows a
// clue on a path. Any other line becomes a thin rectangle for each stretch.
func (e *encoder) writeLine(f model.Figure, tag string, onPath bool) {
	path, centred := pathOf(f.Points)
	switch {
	case f.Form == model.FormLine && len(path) > 1 && (centred || onPath):
		e.addCosmetic("line", item{Lines: [][]model.Cell{path}, style: style{Outline: csscolor.Hex(f.Stroke), Width: rounded(f.Thickness / lineUnit), Twin: tag}})
	case len(f.Points) > 1 && len(f.Points) <= mostPieces:
		e.writePieces(f, tag)
	}
}

// pathOf lists the cells that a line passes, and reports whether it turns only in their middles.
func pathOf(points []model.Point) (path []model.Cell, centred bool) {
	centred = true
	for _, at := range points {
		next := export.CellAt(at)
		centred = centred && math.Hypot(at.X-next.Center().X, at.Y-next.Center().Y) < 0.05
		if len(path) > 0 {
			last := path[len(path)-1]
			rows, columns := next.Row-last.Row, next.Column-last.Column
			steps := max(rows, -rows, columns, -columns)
			for i := 1; i < steps && steps <= model.MaxSide && rows%steps == 0 && columns%steps == 0; i++ {
				path = append(path, model.Cell{Row: last.Row + rows/steps*i, Column: last.Column + columns/steps*i})
			}
		}
		path = append(path, next)
	}
	return slices.Compact(path), centred
}

func (e *encoder) writePieces(f model.Figure, tag string) {
	f.Dash, f.Fill, f.Hint = nil, model.Color{}, ""
	whole := json.RawMessage(jsonobject.Text(f))
	for _, stretch := range export.Stretches(f) {
		from, to := stretch[0], stretch[1]
		before := len(e.lists["rectangle"])
		e.addCosmetic("rectangle", item{
			Cells: cellsAround(model.Point{X: (from.X + to.X) / 2, Y: (from.Y + to.Y) / 2}),
			style: style{
				Fill: fillOf(f.Stroke), Outline: fillOf(f.Stroke), Font: csscolor.Hex(csscolor.Black), Twin: tag, Whole: whole,
				Width: rounded(math.Hypot(to.X-from.X, to.Y-from.Y) + f.Thickness), Height: rounded(f.Thickness + pixel),
				Angle: *rounded(math.Atan2(to.Y-from.Y, to.X-from.X) * 180 / math.Pi),
			},
		})
		if len(e.lists["rectangle"]) > before {
			whole = json.RawMessage("true")
		}
	}
}

func rounded(length float64) *float64 { return new(export.Rounded(length)) }
