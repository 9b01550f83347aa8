package reading

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// readGrid settles the playing area, its regions and its digits.
func (r *reader) readGrid(found area, all []statements.Statement) {
	said, agreed := gridOf(all)
	if !agreed {
		r.unreadGrid("the rules give the grid more than one size or set of digits")
	}
	r.takeArea(found, said)
	r.readDigits(said)
	unread, doubts := len(r.Unread), len(r.doubts.entries)
	r.readRegions(said)
	for _, u := range slices.Concat(r.Unread[unread:], r.doubts.entries[doubts:]) {
		r.ofRegions[u.Text] = true
	}
	r.readStored()
}

func (r *reader) readStored() {
	r.stored = r.StoredDigits()
	if slices.ContainsFunc(r.stored, func(row []int) bool { return slices.Contains(row, model.NoDigit) }) {
		r.stored = nil
	}
}

// gridOf gathers what the statements say of the grid, and reports whether they agree.
func gridOf(all []statements.Statement) (said statements.Grid, agreed bool) {
	agreed = true
	withRegions := false
	for _, s := range all {
		g := s.Grid
		if g == nil {
			continue
		}
		if said.High == 0 {
			said.Low, said.High = g.Low, g.High
		}
		said.Size = cmp.Or(said.Size, g.Size)
		agreed = agreed && (g.Size == 0 || g.Size == said.Size) && (g.High == 0 || g.Low == said.Low && g.High == said.High)
		said.NoRegions, said.Irregular = said.NoRegions || g.NoRegions, said.Irregular || g.Irregular
		withRegions = withRegions || !g.NoRegions
	}
	said.NoRegions = said.NoRegions && !withRegions
	return said, agreed
}

func (r *reader) unreadGrid(format string, args ...any) {
	r.Unread = append(r.Unread, model.Unread{Kind: model.PartGrid, Text: fmt.Sprintf(format, args...)})
}

// area is the playing area and the regions that a drawing shows.
type area struct {
	margin  model.Margin
	regions [][]model.Cell
}

func (a area) side(canvas model.Grid) int { return canvas.Rows - a.margin.Top - a.margin.Bottom }

func (r *reader) takeArea(found area, said statements.Grid) {
	switch side := found.side(r.Grid); {
	case found.margin == model.Margin{}:
		r.Regions = found.regions
	case r.Margin == model.Margin{} && (said.Size == 0 || said.Size == side):
		r.Regions, r.High = found.regions, min(r.Low+side-1, model.MaxDigit)
		crop(r.Puzzle, found.margin)
	}
}

func (r *reader) readDigits(said statements.Grid) {
	side := max(r.Rows, r.Columns)
	switch {
	case said.Size != 0 && (said.Size != r.Rows || said.Size != r.Columns):
		r.unreadGrid("a grid of %d rows and %d columns, where the rules speak of %d", r.Rows, r.Columns, said.Size)
		return
	case said.High == 0:
	case said.Low < 0 || said.High > model.MaxDigit || said.High-said.Low+1 < side:
		r.unreadGrid("a grid of %d rows and %d columns, where the rules speak of the digits %d to %d", r.Rows, r.Columns, said.Low, said.High)
		return
	default:
		r.Low, r.High = said.Low, said.High
	}
	switch digits := r.High - r.Low + 1; {
	case r.FreeLines:
		r.doubts.add(model.PartGrid, "rows and columns that the app does not check, taken to allow repeats")
	case digits < side || r.Rows != r.Columns && said.High == 0:
		r.unreadGrid("a grid of %d rows and %d columns, in which no sudoku was found", r.Rows, r.Columns)
	case digits != r.Rows || digits != r.Columns:
		r.doubts.add(model.PartGrid, "a grid with more digits than a row has cells")
	case said.High == 0 && slices.ContainsFunc(r.Clues, r.isStrangeGiven):
		r.doubts.add(model.PartGrid, fmt.Sprintf("the digits, taken to be %d to %d although a given is not", r.Low, r.High))
	}
}

// isStrangeGiven reports whether a clue is a 0 in a grid that may count from it.
func (r *reader) isStrangeGiven(c model.Clue) bool {
	return c.Kind == model.Given && c.Value < r.Low && r.inside(c.Cells)
}

func (r *reader) readRegions(said statements.Grid) {
	r.Regions = slices.DeleteFunc(slices.Clone(r.Regions), func(region []model.Cell) bool { return len(region) == r.Rows*r.Columns })
	covered := len(marks.Regions(r.Grid))
	switch {
	case r.Rows != r.Columns:
	case said.NoRegions && len(r.Regions) > 0:
		r.doubts.add(model.PartGrid, "regions that are drawn, and that the rules leave out")
	case said.NoRegions:
	case len(r.Regions) == 0 && said.Irregular:
		r.unreadGrid("irregular regions, which were not found in the drawing")
	case len(r.Regions) == 0:
		r.doubts.add(model.PartGrid, "a grid with no regions drawn, taken to have none")
	case slices.ContainsFunc(r.Regions, func(region []model.Cell) bool { return !r.inside(region) }):
		r.doubts.add(model.PartGrid, "regions that leave the grid")
	case len(r.Regions) != r.Rows || covered != r.Rows*r.Columns:
		r.doubts.add(model.PartGrid, fmt.Sprintf("%d regions over %d of the %d cells", len(r.Regions), covered, r.Rows*r.Columns))
	}
}

func (r *reader) inside(cells []model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool { return !r.Contains(c) })
}

func (r *reader) digitCount() int { return r.High - r.Low + 1 }

// germanGap is the usual gap on a whisper line: 5 with nine digits.
func germanGap(g model.Grid) int { return (g.High - g.Low + 2) / 2 }
