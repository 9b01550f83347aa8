package reading

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/formats/internal/draw"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/formats/internal/reader/statements"
	"github.com/gridlint/gridlint/model"
)

// addDeclared gives each declared clue the marks that a solver sees of it, so
// that the text can bear it out or give it another meaning. With no text the
// clues stand, and only those in the margin are in question.
func (r *reader) addDeclared() {
	var painter *draw.Painter
	var looks marks.Looks
	for i, c := range r.Clues {
		var pictures []*marks.Mark
		switch cells := c.AllCells(); {
		case c.Loose:
		case r.Margin != model.Margin{} && r.inMargin(cells):
			r.Clues[i].Loose, r.Clues[i].Borrowed = true, true
			pictures = []*marks.Mark{r.marginal(c)}
		case r.silent, c.Kind == model.Given, !r.inside(cells):
		default:
			if painter == nil {
				painter, looks = draw.For(r.Puzzle), marks.LooksOf(r.Puzzle)
			}
			pictures = marks.Of(r.Grid, c, r.figuresOf(c, painter))
			looks.Restyle(c, pictures)
		}
		for _, m := range pictures {
			r.declared[m] = i
		}
		r.marks = append(r.marks, pictures...)
	}
}

// inMargin reports whether some of the cells lie between the playing area and the canvas's edge.
func (r *reader) inMargin(cells []model.Cell) bool {
	m := r.Margin
	return slices.ContainsFunc(cells, func(c model.Cell) bool {
		return !r.Contains(c) && c.Row >= -m.Top && c.Row < r.Rows+m.Bottom && c.Column >= -m.Left && c.Column < r.Columns+m.Right
	})
}

// marginal is the mark of a clue in the margin. A given there is an outside clue.
func (r *reader) marginal(c model.Clue) *marks.Mark {
	if cells := c.AllCells(); c.Kind != model.Given || r.Facing(cells[0]) == "" {
		return &marks.Mark{Shape: marks.Other, Text: c.Kind.Noun() + " in the margin", Cells: cells}
	}
	at := c.Cells[0]
	return &marks.Mark{
		Shape: marks.Outside, Style: marks.Style{Color: model.Color{A: 255}},
		At: at, Heading: r.Facing(at), Cells: r.Ray(at, r.Facing(at)), Text: strconv.Itoa(c.Value),
	}
}

// greyInEditors are the kinds that the editors draw in grey, whatever else is grey.
var greyInEditors = []model.Kind{model.Thermometer, model.Palindrome, model.Between, model.ExtraRegion, model.Clone}

// figuresOf lists the figures that show a declared clue.
func (r *reader) figuresOf(c model.Clue, painter *draw.Painter) []model.Figure {
	var figures []model.Figure
	for _, i := range c.Marks {
		if i >= 0 && i < len(r.Drawing) {
			figures = append(figures, r.Drawing[i])
		}
	}
	switch {
	case figures != nil:
		return figures
	case slices.Contains(greyInEditors, c.Kind):
		return []model.Figure{{Form: model.FormLine, Stroke: model.Color{R: 0xCF, G: 0xCF, B: 0xCF, A: 255}, Thickness: 0.25}}
	}
	return painter.Clue(c)
}

// agrees reports whether a statement says just what a declared clue does.
func (r *reader) agrees(s *statement, c model.Clue) bool {
	switch {
	case s.Kind == model.ExtraRegion && (c.Kind == model.PositiveDiagonal || c.Kind == model.NegativeDiagonal):
		return true
	case s.Kind == model.RegionSum && c.Kind == model.EqualSums:
		// This is how a line that branches is stated.
		return len(c.Marks) > 0 && !slices.ContainsFunc(c.Marks, func(i int) bool { return i < 0 || i >= len(r.Drawing) || r.Drawing[i].Form != model.FormLine })
	case s.Kind == model.RegionSum && c.Kind == model.RegionTotal:
		return s.Revisits || len(r.Segments(c)) == len(r.visits(&marks.Mark{Paths: [][]model.Cell{c.Cells}, Cells: c.AllCells()}))
	case s.Kind == model.Killer && c.Kind == model.SumCage && repeatsUnstated(s) && !s.NoTotal:
		// The text leaves repeats open, and the clue settles it.
	case s.Kind != c.Kind, s.Reach != statements.ReachMark, s.Friends != 0, s.NoTotal && !c.Blank:
		return false
	case c.Kind == model.NextToNine:
		return r.besideHighest(s)
	case c.Kind == model.LookAndSay:
		return !s.HasValue
	case c.Kind == model.Sandwich:
		return r.usualCrusts(s)
	case c.Kind == model.Candidates:
		return len(s.Digits) == 0 || slices.Equal(slices.Sorted(slices.Values(s.Digits)), slices.Sorted(slices.Values(c.Digits)))
	case c.Kind == model.TotalsCage:
		return s.Operand != statements.OperandLabel &&
			slices.Equal(r.totals(s, 0, len(c.Cells)), r.totalsWhere(len(c.Cells), func(total int) bool { return slices.Contains(c.Digits, total) }))
	case c.Kind == model.BannedPairs:
		return model.Clue{Digits: s.Digits, Sets: r.setsOf(s)}.Key() == model.Clue{Digits: c.Digits, Sets: c.Sets}.Key()
	case c.Kind == model.DigitSets || c.Kind == model.GlobalEntropy || c.Kind == model.Pairs:
		return model.Clue{Sets: r.setsOf(s)}.Key() == model.Clue{Sets: c.Sets}.Key()
	case c.Kind == model.XV && s.Subject.Letter != "" && !s.HasValue:
		return numerals[s.Subject.Letter] == c.Value
	}
	return !c.Kind.Numbered() || !s.HasValue || s.Labelled || !c.Blank && s.Value == c.Value
}

// owner is the declared clue that a mark shows whole, if it is in force.
func (r *reader) owner(m *marks.Mark) (index int, ok bool) {
	i, declared := r.declared[m]
	return i, declared && !m.Piece && !r.Clues[i].Borrowed
}

// withinDeclaredRegion reports whether a declared extra region has all the cells of a mark, which then stands for it.
func (r *reader) withinDeclaredRegion(m *marks.Mark) bool {
	shadings := r.byShape[marks.Shading]
	for _, region := range shadings[max(len(shadings)-mostClasses, 0):] {
		if i, declared := r.owner(region); declared && r.Clues[i].Kind == model.ExtraRegion && isSubset(m.Cells, region.Cells) {
			r.stated[i] = true
			return true
		}
	}
	return false
}

// settleDeclared sets aside the declared clues whose picture the text uses for
// another rule, and notes those that it does not mention.
func (r *reader) settleDeclared() {
	if r.silent {
		return
	}
	reused := map[int]bool{}
	for _, m := range r.marks {
		if i, ok := r.owner(m); ok {
			all, seen := reused[i]
			reused[i] = (all || !seen) && r.explained(m)
		}
	}
	var unstated tally
	for i, c := range r.Clues {
		switch {
		case c.Read, c.Loose, c.Kind == model.Given, r.stated[i], c.Kind == model.Candidates && !reused[i]:
		case reused[i]:
			r.Clues[i].Loose, r.Clues[i].Borrowed = true, true
			// A cage with no total, in one house, says nothing in any case.
			if c.Kind != model.Killer || !c.Blank || !r.inOneHouse(c.Cells) {
				r.doubts.local(c.Kind.Noun()+", taken to be there only for its picture", c.AllCells()...)
			}
		case c.Kind.Shape() == model.ShapeGlobal:
			unstated.add(model.PartKey, c.String())
		default:
			unstated.add(model.PartKey, c.Kind.Noun(), c.AllCells()...)
		}
	}
	if r.Fog != nil && !slices.ContainsFunc(r.rules, func(s *statement) bool { return s.Fog }) {
		unstated.add(model.PartKey, "fog")
	}
	for _, u := range unstated.list() {
		r.notStated(u)
	}
}

// notStated notes that the text leaves something out, unless a sentence that was not understood may state it.
func (r *reader) notStated(u model.Unread) {
	scripted := slices.ContainsFunc(r.sentences, func(s statements.Sentence) bool { return s.Meaning == statements.MeansScripted })
	if !r.partial && !r.silent && (!scripted || u.Kind != model.PartMark) {
		r.notice(model.RuleNotStated, fmt.Sprintf("The rules text does not mention the %s.", u.Text), u.Cells...)
	}
}

func (r *reader) usualCrusts(s *statement) bool {
	return len(s.Digits) == 0 || slices.Equal(slices.Sorted(slices.Values(s.Digits)), []int{r.Low, r.High})
}

// repeatsUnstated reports whether a statement about cages leaves repeats open.
func repeatsUnstated(s *statement) bool {
	return s.Subject.Form == statements.Cage && s.Repeats == statements.RepeatsUnstated
}
