package export

import (
	"math"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/model"
)

// Cosmetic is a figure that an app must be told to draw.
type Cosmetic struct {
	model.Figure
	// Clue indexes the clue that the figure shows, or is -1.
	Clue int
	// Mark indexes the drawing, or is -1 for a figure that it does not have.
	Mark int
}

// Cosmetics lists what is left to draw once the app has drawn its grid and the
// clues that native is true for.
func Cosmetics(p *model.Puzzle, native []bool) []Cosmetic {
	owners, replaced := ownersOf(p, native)
	var cosmetics []Cosmetic
	regions, groups := RegionNumbers(p.Grid), checkedGroups(p)
	for i, f := range p.Drawing {
		owner, owned := owners[i]
		switch {
		case !owned && (replaced[i] || isRedundant(p.Grid, regions, f)):
		case !owned && f.Hidden && f.Unique && f.Text == "" && groups[groupKey(f.Cells)]:
		case !owned:
			cosmetics = append(cosmetics, Cosmetic{f, -1, i})
		case !replaced[i] || f.Form != model.FormCage:
			cosmetics = append(cosmetics, Cosmetic{f, owner, i})
		}
	}
	return append(cosmetics, Twins(p, native)...)
}

// Sharers reports, for each clue that is not native, whether its picture is all
// given to other clues. Such a clue must not be drawn again when the link is read.
func Sharers(p *model.Puzzle, native []bool) []bool {
	owners, replaced := ownersOf(p, native)
	sharers := make([]bool, len(p.Clues))
	for i, c := range p.Clues {
		sharers[i] = c.Drawn() && !native[i] && !slices.ContainsFunc(c.Marks, func(mark int) bool {
			f := p.Drawing[mark]
			return owners[mark] == i && !f.Hidden && (!replaced[mark] || f.Form != model.FormCage)
		})
	}
	return sharers
}

// Among reports of a clue whether it is one of some others.
func Among(clues []model.Clue) func(model.Clue) bool {
	keys := map[string]bool{}
	for _, c := range clues {
		keys[c.Key()] = true
	}
	return func(c model.Clue) bool { return len(keys) > 0 && keys[c.Key()] }
}

func groupKey(cells []model.Cell) string {
	return model.Clue{Kind: model.ExtraRegion, Cells: cells}.Key()
}

// checkedGroups holds the groups in which a rule forbids repeats, and which
// SudokuPad links repeat as hidden cages for the app's checker.
func checkedGroups(p *model.Puzzle) map[string]bool {
	groups := slices.Clone(p.Regions)
	if p.Has(model.NegativeDiagonal) {
		groups = append(groups, p.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast))
	}
	if p.Has(model.PositiveDiagonal) {
		groups = append(groups, p.Ray(model.Cell{Row: p.Rows, Column: -1}, model.NorthEast))
	}
	if p.Has(model.DisjointGroups) {
		for _, f := range draw.For(p).Clue(model.Clue{Kind: model.DisjointGroups}) {
			groups = append(groups, f.Cells)
		}
	}
	keys := map[string]bool{}
	for _, cells := range groups {
		keys[groupKey(cells)] = true
	}
	return keys
}

// ownersOf finds the figures that show a clue which is not native, and those
// that the app's own picture of a clue replaces.
func ownersOf(p *model.Puzzle, native []bool) (owners map[int]int, replaced map[int]bool) {
	owners, replaced = map[int]int{}, map[int]bool{}
	for i, c := range slices.Backward(p.Clues) {
		for _, mark := range c.Marks {
			if native[i] {
				replaced[mark] = true
			} else {
				owners[mark] = i
			}
		}
	}
	return owners, replaced
}

// Twins draws the clues that neither the app nor the drawing shows.
func Twins(p *model.Puzzle, native []bool) []Cosmetic {
	var twins []Cosmetic
	painter := draw.For(p)
	for i, c := range p.Clues {
		if native[i] || c.Drawn() {
			continue
		}
		for _, f := range painter.Clue(c) {
			// The app draws the killer cage that shares a ternary's outline.
			if !f.Hidden && (c.Kind != model.Ternary || !f.Unique) {
				twins = append(twins, Cosmetic{f, i, -1})
			}
		}
		if c.Kind == model.Given && len(c.Cells) == 1 && !p.Contains(c.Cells[0]) {
			twins = append(twins, Cosmetic{Label(c.Cells[0].Center(), strconv.Itoa(c.Value), GivenFont), i, -1})
		}
	}
	return twins
}

// IsOffCorner reports whether a clue is a quadruple whose mark is not on a
// corner, which is the only place where the editors draw one.
func IsOffCorner(c model.Clue) bool {
	if c.Kind != model.Quadruple || !c.Drawn() || len(c.Cells) == 0 {
		return false
	}
	first, last := slices.MinFunc(c.Cells, model.Cell.Compare), slices.MaxFunc(c.Cells, model.Cell.Compare)
	return len(c.Cells) != 4 || first.Step(model.SouthEast, 1) != last ||
		!slices.Contains(c.Cells, first.Step(model.East, 1)) || !slices.Contains(c.Cells, first.Step(model.South, 1))
}

// GivenFont is the size of a given digit, in cells.
const GivenFont = 0.75

// Label is black text with nothing behind it.
func Label(at model.Point, text string, size float64) model.Figure {
	return model.Figure{
		Form: model.FormShape, Layer: model.LayerOver, Center: at, Width: 0.25, Height: 0.25,
		Text: text, TextColor: csscolor.Black, FontSize: size,
	}
}

// RegionNumbers gives each cell in a region the index of the first that has it.
func RegionNumbers(g model.Grid) map[model.Cell]int {
	numbers := map[model.Cell]int{}
	for i, region := range slices.Backward(g.Regions) {
		for _, c := range region {
			numbers[c] = i
		}
	}
	return numbers
}

// CellAt is the cell that a point lies in.
func CellAt(at model.Point) model.Cell {
	return model.Cell{Row: int(math.Floor(at.Y)), Column: int(math.Floor(at.X))}
}

// isRedundant reports whether a figure shows nothing, or only repeats the grid.
func isRedundant(g model.Grid, regions map[model.Cell]int, f model.Figure) bool {
	switch f.Form {
	case model.FormCage:
		if !f.Hidden || f.Text != "" {
			return len(f.Cells) == 0
		}
		return !f.Unique || !g.FreeLines && isStraight(f.Cells)
	case model.FormShape:
		mask := f.Fill == csscolor.White && (f.Layer == model.LayerUnder || !g.Contains(CellAt(f.Center)))
		return f.Text == "" && (f.Stroke.A == 0 || f.Stroke == csscolor.White) && (f.Fill.A == 0 || mask)
	case model.FormLine:
		return f.Fill.A == 0 && f.Path == "" && (f.Stroke.A == 0 || !IsColored(f.Stroke) && followsGrid(g, regions, f))
	default:
		return false
	}
}

func isStraight(cells []model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool { return c.Row != cells[0].Row }) ||
		!slices.ContainsFunc(cells, func(c model.Cell) bool { return c.Column != cells[0].Column })
}

// thinLine is the most that a line between two cells of a region weighs, in cells.
const thinLine = 2.0 / 64

// BoldLine is the most that the border of a region weighs.
const BoldLine = 6.0 / 64

// followsGrid reports whether a line runs only where the grid has a line of that
// weight, or rubs out lines in the margin.
func followsGrid(g model.Grid, regions map[model.Cell]int, f model.Figure) bool {
	eraser := f.Stroke == csscolor.White
	repeats := func(a, b model.Cell) bool {
		if !g.Contains(a) && !g.Contains(b) {
			return eraser
		}
		first, inFirst := regions[a]
		second, inSecond := regions[b]
		return !eraser && f.Thickness <= BoldLine && (f.Thickness <= thinLine || inFirst != inSecond || first != second)
	}
	for i := 1; i < len(f.Points); i++ {
		a, b := f.Points[i-1], f.Points[i]
		from := CellAt(model.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)})
		to := CellAt(model.Point{X: max(a.X, b.X), Y: max(a.Y, b.Y)})
		along, across := model.East, model.North
		if a.X == b.X {
			along, across = model.South, model.West
		}
		if !isCorner(a) || !isCorner(b) || a.X != b.X && a.Y != b.Y {
			return false
		}
		for c := from; c != to; c = c.Step(along, 1) {
			if !repeats(c, c.Step(across, 1)) {
				return false
			}
		}
	}
	return true
}

func isCorner(at model.Point) bool { return at.X == math.Round(at.X) && at.Y == math.Round(at.Y) }
