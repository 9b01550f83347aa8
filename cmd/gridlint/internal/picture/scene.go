// Package picture draws a puzzle as SVG, as PNG and as text for a terminal.
//
// SVG and PNG both render one Scene, which holds nothing but painted paths.
// No string of a puzzle reaches it except as the outlines of its glyphs.
package picture

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

// Options says what a picture shows besides the puzzle as a solver first sees it.
type Options struct {
	// Reveal lifts the fog, and shows digits that are entered but not given,
	// which are often the whole solution.
	Reveal bool
	// Solution must fill the playing area. It lifts the fog too.
	Solution *model.Solution
	// Placed has the digits of a solve in progress. They lift no fog.
	Placed map[model.Cell]int
	// Highlight lists cells to draw attention to.
	Highlight []model.Cell
}

const (
	// unit is the side of a cell in a scene. Path data is written at this scale.
	unit = 64
	// reach is how far beyond the canvas a figure is still drawn.
	reach   = 8 * unit
	padding = unit / 4
)

// Scene is a puzzle laid out and ready to render.
type Scene struct {
	title  string
	view   box
	sheets []sheet
	// omitted counts the shapes left out because the drawing is too heavy.
	omitted int
	// backdrop is set if the puzzle names a background image.
	backdrop bool
	// working is set if digits that someone entered are left out.
	working bool
	legend  []string
}

// sheet is a run of items, bottom first.
type sheet struct {
	items []item
	// window, unless nil, is the only part of the sheet that shows.
	window []box
}

// item is a path that is filled, then stroked.
type item struct {
	path         path
	fill, stroke model.Color
	width        float64
	dash         []float64
	// round chooses round caps and joins over butt caps and mitres.
	round bool
	// stand is set on the stand-in for a glyph that our font lacks.
	stand *glyph
}

func (it item) bounds() box { return it.path.bounds().grown(it.width / 2) }

// Compose lays a puzzle out.
func Compose(p *model.Puzzle, o Options) *Scene {
	canvas := canvasOf(p)
	c := composer{frame: canvas.box().grown(reach), fog: fogOf(p, o), budget: newBudget(canvas.box())}
	layers, layerLegend := hiddenLayers(o.Solution)
	figures := slices.Concat(formats.Picture(p), layers)

	below := c.layers(figures, c.fog, model.LayerBackground, model.LayerUnder, model.LayerLines, model.LayerCages)
	// As in SudokuPad, the grid and what is drawn on its layer show through fog.
	grid := slices.Concat(highlightTint(canvas.only(o.Highlight)), gridLines(p, canvas), c.layers(figures, nil, model.LayerGrid))
	above := c.layers(figures, c.fog, model.LayerOver)
	// The digits get a budget of their own, so that no drawing can crowd them out.
	omitted := c.budget.omitted
	c.budget = newBudget(canvas.box())
	above = append(above, c.admit(entries(p, o), c.fog)...)
	top := slices.Concat(c.admit(append(solutionMarks(p, o.Solution), placedDigits(p, o, c.fog)...), nil), highlightOutline(canvas.only(o.Highlight)))

	window := c.fog.clear(c.frame)
	s := &Scene{omitted: omitted + c.budget.omitted, title: p.Title, legend: append(legend(p, o.Solution), layerLegend...), sheets: []sheet{
		{below, window}, {items: slices.Concat(c.fog.cover(), grid)}, {above, window}, {items: top},
	}}
	s.working = !o.Reveal && o.Solution == nil && slices.ContainsFunc(p.Pencil, func(m model.Pencil) bool { return m.Entry != "" })
	s.backdrop = slices.ContainsFunc(p.Drawing, func(f model.Figure) bool { return f.Form == model.FormPicture })
	s.fit(canvas.box(), c.frame)
	return s
}

// Notes says, in a phrase each, what the picture's own marks mean, and how the
// SVG or the PNG falls short of the puzzle.
func (s *Scene) Notes(png bool) []string {
	notes := slices.Clone(s.legend)
	if s.backdrop {
		notes = append(notes, "the background image is left out, since nothing is loaded from a link")
	}
	if s.working {
		notes = append(notes, "digits that are entered but not given are left out")
	}
	if s.omitted > 0 {
		notes = append(notes, fmt.Sprintf("the drawing is too heavy, and %d of its shapes are left out", s.omitted))
	}
	for _, sheet := range s.sheets {
		if png && slices.ContainsFunc(sheet.items, func(it item) bool { return it.stand != nil }) {
			return append(notes, "characters that the font lacks are drawn as their names; an SVG leaves them to the viewer's fonts")
		}
	}
	return notes
}

// View is the part of the plane that the picture shows, in cells.
func (s *Scene) View() (corner model.Point, width, height float64) {
	return model.Point{X: s.view.min.x / unit, Y: s.view.min.y / unit}, s.view.width() / unit, s.view.height() / unit
}

// fit chooses the view: the canvas and all that shows against white paper.
func (s *Scene) fit(canvas, frame box) {
	view := canvas
	for _, sheet := range s.sheets {
		for _, it := range sheet.items {
			if shows(it.fill) || shows(it.stroke) {
				view = view.union(it.bounds())
			}
		}
	}
	// Quarters of a cell keep the grid's lines on whole pixels.
	view = view.grown(padding / 2).intersect(frame)
	s.view = box{
		point{math.Floor(view.min.x/padding) * padding, math.Floor(view.min.y/padding) * padding},
		point{math.Ceil(view.max.x/padding) * padding, math.Ceil(view.max.y/padding) * padding},
	}
}

// composer turns figures into items that are safe to render.
type composer struct {
	frame  box
	fog    *fog
	budget *budget
}

func (c *composer) layers(figures []model.Figure, f *fog, layers ...model.Layer) []item {
	var items []item
	for _, layer := range layers {
		for _, figure := range figures {
			switch {
			case layerOf(figure) != layer:
			case c.budget.spent():
				c.budget.omitted++
			default:
				items = append(items, c.admit(figureItems(figure), f)...)
			}
		}
	}
	return items
}

// admit keeps what is paintable, within the frame, out of the fog and affordable.
func (c *composer) admit(items []item, f *fog) []item {
	var kept []item
	for _, it := range items {
		it, paints := it.tamed()
		if !paints || !c.budget.payPoints(len(it.path)) {
			continue
		}
		parts := []item{it}
		if extent := it.bounds(); !c.frame.contains(extent) || f.touches(extent) {
			windows := []box{c.frame}
			if f != nil {
				windows = f.windowsOn(extent, c.frame)
			}
			if !c.budget.payCutting(len(it.path) * len(windows)) {
				continue
			}
			parts = it.cut(windows)
		}
		for _, part := range parts {
			if c.budget.payInk(part) {
				kept = append(kept, part)
			}
		}
	}
	return kept
}
