// Package draw says how each clue looks, as setters expect it to.
package draw

import (
	"slices"
	"sync"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// Painter draws the clues of one puzzle. How a clue looks depends on the
// others, since two rules must not share a colour.
type Painter struct {
	puzzle *model.Puzzle
	pens   map[style]pen
	// marked holds the minimum and maximum cells.
	marked map[model.Cell]model.Kind
	// ternaries holds the ternary cages. One that has yet to be drawn comes
	// with the killer cage on the same cells, if there is one.
	ternaries map[[2]model.Cell]model.Clue
	// regionsApart is set when one colour is enough to show the extra regions.
	regionsApart bool
	crowding
	// drawnSteps is worked out only for a puzzle that has a line to draw.
	drawnSteps func() map[[2]model.Cell]float64
}

// For prepares to draw a puzzle's clues, in time proportional to their size.
func For(p *model.Puzzle) *Painter {
	painter := &Painter{puzzle: p, marked: map[model.Cell]model.Kind{}, regionsApart: regionsApart(p)}
	for _, c := range p.Clues {
		if (c.Kind == model.Minimum || c.Kind == model.Maximum) && len(c.Cells) == 1 {
			painter.marked[c.Cells[0]] = c.Kind
		}
	}
	painter.drawnSteps = sync.OnceValue(func() map[[2]model.Cell]float64 { return drawnSteps(p) })
	painter.pairTernaries()
	painter.choosePens()
	painter.findCrowding()
	return painter
}

// Clue lists the figures that show a clue, bottom first. There are none for a
// given, which every format has its own place for, nor for a rule that only
// the text can state. Hidden cages serve an app's own checker.
func (p *Painter) Clue(c model.Clue) []model.Figure {
	look, shape := looks[c.Kind], c.Kind.Shape()
	switch {
	case look.draw == nil,
		shape == model.ShapeCell && len(c.Cells) != 1,
		shape == model.ShapeEdge && len(c.Cells) != 2,
		shape != model.ShapeGlobal && shape != model.ShapeOutside && len(c.AllCells()) == 0:
		return nil
	}
	return look.draw(brush{Painter: p, pen: p.pen(c), style: p.styleOf(c), underfoot: p.beneath(c)}, c)
}

// Unshown names what the picture of a clue leaves out, and is empty if that is nothing.
func Unshown(c model.Clue) string {
	switch {
	case c.Kind == model.Coordinates && !marks.InPill(c.Cells):
		return "the place of each coordinates clue whose cells do not run across or down"
	case c.Kind == model.RisingSums && len(marks.Steps(c.Groups)) < len(c.Groups)-1:
		return "the order of rising cages that share no edge"
	}
	return ""
}

// Color is the word for a clue's colour, such as "green". When a puzzle has
// more sorts of line than there are colours it may be "dashed green". It is
// empty for a clue whose shape alone tells its rule. A clue that the drawing
// already shows has the colour that it has there.
func (p *Painter) Color(c model.Clue) string {
	pen, shown := p.penShown(c)
	if !shown {
		pen = p.pen(c)
	}
	if pen.dashed {
		return "dashed " + pen.word
	}
	return pen.word
}

// brush is a painter with the pen for the clue in hand.
type brush struct {
	*Painter
	pen
	style style
	// underfoot is the thickness of a drawn line that the clue runs along, if there is one.
	underfoot float64
}

// look is how the clues of one kind are drawn.
type look struct {
	draw func(brush, model.Clue) []model.Figure
	// family holds the kinds that only colour tells apart. It is nil for a
	// kind that always looks the same.
	family *family
	// usual is the colour that the kind has unless another took it first.
	usual string
	// single is set when each clue needs a colour of its own.
	single bool
}

var looks = map[model.Kind]look{
	model.Given:         {},
	model.Candidates:    {draw: brush.candidates},
	model.Odd:           {draw: brush.parity},
	model.Even:          {draw: brush.parity},
	model.Minimum:       {draw: brush.extreme},
	model.Maximum:       {draw: brush.extreme},
	model.Compass:       {draw: brush.compass},
	model.RowIndexer:    {draw: brush.shade, family: shadings, usual: "blue"},
	model.ColumnIndexer: {draw: brush.shade, family: shadings, usual: "red"},
	model.BoxIndexer:    {draw: brush.shade, family: shadings, usual: "green"},
	model.RowLocator:    {draw: brush.shade, family: shadings, usual: "teal"},
	model.ColumnLocator: {draw: brush.shade, family: shadings, usual: "orange"},

	model.Difference: {draw: brush.whiteDot},
	model.Ratio:      {draw: brush.blackDot},
	model.XV:         {draw: brush.numeral},
	model.Inequality: {draw: brush.sign},

	model.Killer:          {draw: brush.killer, family: cages, usual: "black"},
	model.Ternary:         {draw: brush.ternary, family: cages, usual: "black"},
	model.SumCage:         {draw: brush.totalCage, family: cages, usual: "black"},
	model.ProductCage:     {draw: brush.totalCage, family: cages, usual: "black"},
	model.TotalsCage:      {draw: brush.bareCage, family: cages, usual: "black"},
	model.LookAndSay:      {draw: brush.lookAndSay, family: cages, usual: "black"},
	model.EqualSums:       {draw: brush.bareCages, family: cages, usual: "black", single: true},
	model.DifferentSums:   {draw: brush.bareCages, family: cages, usual: "black", single: true},
	model.RisingSums:      {draw: brush.risingCages, family: cages, usual: "black", single: true},
	model.DistinctCount:   {draw: brush.totalCage, family: cages, usual: "black"},
	model.ExtraRegion:     {draw: brush.extraRegion, family: shadings, usual: "grey", single: true},
	model.Clone:           {draw: brush.shade, family: shadings, usual: "grey", single: true},
	model.MagicSquare:     {draw: brush.shade, family: shadings, usual: "blue", single: true},
	model.CountingCircles: {draw: brush.circles, family: circles, usual: "black", single: true},
	model.Quadruple:       {draw: brush.quadruple},

	model.Thermometer:     {draw: brush.thermometer, family: thermometers, usual: "grey"},
	model.SlowThermometer: {draw: brush.thermometer, family: thermometers, usual: "blue"},
	model.Arrow:           {draw: brush.arrow, family: arrows, usual: "grey"},
	model.AverageArrow:    {draw: brush.arrow, family: arrows, usual: "blue"},
	model.ProductArrow:    {draw: brush.arrow, family: arrows, usual: "red"},
	model.Between:         {draw: brush.betweenCircles, family: lines, usual: "grey"},
	model.DoubleArrow:     {draw: brush.betweenCircles, family: lines, usual: "pink"},
	model.SplitPea:        {draw: brush.betweenCircles, family: lines, usual: "green"},
	model.ProductLine:     {draw: brush.betweenCircles, family: lines, usual: "orange"},
	model.Lockout:         {draw: brush.betweenDiamonds, family: lines, usual: "blue"},
	model.Palindrome:      {draw: brush.line, family: lines, usual: "grey"},
	model.Renban:          {draw: brush.line, family: lines, usual: "purple"},
	model.Nabner:          {draw: brush.line, family: lines, usual: "yellow"},
	model.Whisper:         {draw: brush.line, family: lines, usual: "green"},
	model.RegionSum:       {draw: brush.line, family: lines, usual: "blue"},
	model.RegionTotal:     {draw: brush.line, family: lines, usual: "blue"},
	model.Entropic:        {draw: brush.line, family: lines, usual: "peach"},
	model.Modular:         {draw: brush.line, family: lines, usual: "teal"},
	model.Parity:          {draw: brush.line, family: lines, usual: "red"},
	model.DigitSets:       {draw: brush.line, family: lines, usual: "brown"},
	model.Zipper:          {draw: brush.line, family: lines, usual: "lavender"},
	model.Sequence:        {draw: brush.line, family: lines, usual: "grey"},
	model.SameDifference:  {draw: brush.line, family: lines, usual: "teal"},
	model.Pairs:           {draw: brush.line, family: lines, usual: "brown"},
	model.TenLine:         {draw: brush.line, family: lines, usual: "grey"},
	model.IndexLine:       {draw: brush.fromDiamond, family: lines, usual: "teal"},
	model.Coordinates:     {draw: brush.coordinates},

	model.EitherWayThermometer: {draw: brush.line, family: lines, usual: "grey"},

	model.LittleKiller:  {draw: brush.littleKiller},
	model.Sandwich:      {draw: brush.outside, family: numbers, usual: "black"},
	model.XSum:          {draw: brush.outside, family: numbers, usual: "black"},
	model.Skyscraper:    {draw: brush.outside, family: numbers, usual: "black"},
	model.OutsideDigits: {draw: brush.outsideDigits, family: numbers, usual: "black"},
	model.NumberedRoom:  {draw: brush.outside, family: numbers, usual: "black"},
	model.NextToNine:    {draw: brush.outsideDigits, family: numbers, usual: "black"},

	model.PositiveDiagonal:   {draw: brush.diagonal},
	model.NegativeDiagonal:   {draw: brush.diagonal},
	model.DisjointGroups:     {draw: brush.disjointGroups},
	model.AntiKnight:         {},
	model.AntiKing:           {},
	model.NegativeDifference: {},
	model.NegativeRatio:      {},
	model.NegativeXV:         {},
	model.BannedPairs:        {},
	model.GlobalEntropy:      {},
	model.DutchFlats:         {},
}

// pixel is the unit in which apps give strokes and fonts, in cells.
const pixel = 1.0 / 64

var (
	black = csscolor.Black
	white = csscolor.White
	grey  = csscolor.RGB(0xCFCFCF)
)

func square(layer model.Layer, at model.Point, side float64, fill model.Color) model.Figure {
	return model.Figure{Form: model.FormShape, Layer: layer, Center: at, Width: side, Height: side, Fill: fill}
}

func disc(layer model.Layer, at model.Point, diameter float64, fill model.Color) model.Figure {
	f := square(layer, at, diameter, fill)
	f.Radius = diameter / 2
	return f
}

func outlined(f model.Figure, c model.Color, thickness float64) model.Figure {
	f.Stroke, f.Thickness = c, thickness
	return f
}

func lettered(f model.Figure, text string, c model.Color, size float64) model.Figure {
	if text != "" {
		f.Text, f.TextColor, f.FontSize = text, c, size
	}
	return f
}

// label is text with nothing behind it.
func label(at model.Point, text string, c model.Color, size float64) model.Figure {
	return lettered(square(model.LayerOver, at, 0.25, model.Color{}), text, c, size)
}

func stroke(c model.Color, thickness float64, points ...model.Point) model.Figure {
	return model.Figure{Form: model.FormLine, Layer: model.LayerLines, Points: points, Stroke: c, Thickness: thickness}
}

// middle is the mean of the cells' centres: an edge for two, a corner for four.
func middle(cells []model.Cell) model.Point {
	var total model.Point
	for _, c := range cells {
		total.X += c.Center().X
		total.Y += c.Center().Y
	}
	return model.Point{X: total.X / float64(len(cells)), Y: total.Y / float64(len(cells))}
}

func sorted(cells []model.Cell) []model.Cell {
	return slices.SortedFunc(slices.Values(cells), model.Cell.Compare)
}

var sides = [4]model.Heading{model.North, model.East, model.South, model.West}
