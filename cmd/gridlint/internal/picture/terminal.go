package picture

import (
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

// Terminal describes where a picture in characters goes.
type Terminal struct {
	// Color allows escape sequences for colour and bold.
	Color bool
	// Width is the number of columns, or 0 if there is no limit.
	Width int
}

// sketchReach is how many cells beyond the canvas a sketch extends.
const sketchReach = 3

// sketch is a puzzle being drawn in characters.
type sketch struct {
	*screen
	canvas area
	// pitch is the size of a cell with one of its borders. It is even, so that
	// the middle of a cell, of an edge and a corner each have a character.
	pitch image.Point
	// work is the number of characters that figures may still draw.
	work int
}

// Draw draws a puzzle in characters, with a key below it.
func (t Terminal) Draw(p *model.Puzzle, o Options) string {
	layers, _ := hiddenLayers(o.Solution)
	figures := slices.Concat(formats.Picture(p), layers)
	k := newSketch(canvasOf(p), t.pitch(p, len(figures) > 0))
	fog := fogOf(p, o)

	k.figures(figures, model.LayerBackground, model.LayerUnder)
	k.corners()
	k.borders(p)
	k.figures(figures, model.LayerCages, model.LayerLines, model.LayerGrid, model.LayerOver)
	k.labels(figures)
	k.entries(p, o)
	if fog != nil {
		k.cover(fog)
		k.borders(p)
	}
	k.placedDigits(p, o, fog)
	k.highlight(k.canvas.only(o.Highlight))
	return k.render(t.Color) + key(p, o.Solution, fog)
}

func (t Terminal) pitch(p *model.Puzzle, decorated bool) image.Point {
	columns := p.Margin.Left + p.Columns + p.Margin.Right
	switch {
	case !decorated && len(p.Pencil) == 0:
		return image.Pt(4, 2)
	case t.Width > 0 && 8*columns+3 > t.Width:
		return image.Pt(6, 4)
	}
	return image.Pt(8, 4)
}

func newSketch(canvas area, pitch image.Point) *sketch {
	k := &sketch{canvas: canvas, pitch: pitch, work: maxSketching}
	k.screen = newScreen(k.within(canvas.box().grown(sketchReach * unit)))
	return k
}

// place is the character nearest to a point.
func (k *sketch) place(p point) image.Point {
	return image.Pt(int(math.Round(p.x/unit*float64(k.pitch.X))), int(math.Round(p.y/unit*float64(k.pitch.Y))))
}

// within lists the characters inside a box, without those on its edges.
func (k *sketch) within(b box) image.Rectangle {
	return image.Rectangle{k.place(b.min).Add(image.Pt(1, 1)), k.place(b.max)}
}

func (k *sketch) inside(c model.Cell) image.Rectangle { return k.within(around(middle(c), unit, unit)) }

// corners stand for the grid's thin lines, which would drown the clues.
func (k *sketch) corners() {
	for row := k.canvas.first.Row; row <= k.canvas.end.Row; row++ {
		for column := k.canvas.first.Column; column <= k.canvas.end.Column; column++ {
			if at := k.place(corner(model.Cell{Row: row, Column: column})); k.at(at).text == "" {
				k.put(at, "·", fogColor)
			}
		}
	}
}

func (k *sketch) borders(p *model.Puzzle) {
	for _, region := range append([][]model.Cell{p.Cells()}, p.Regions...) {
		for _, run := range outline(k.canvas.only(region), 0).flattened() {
			k.polyline(run, borderPen, black)
		}
	}
}

func (k *sketch) entries(p *model.Puzzle, o Options) {
	s := o.Solution
	for _, marks := range p.Pencil {
		if s != nil && p.Contains(marks.Cell) {
			continue
		}
		center := k.place(middle(marks.Cell))
		for i, text := range []string{strings.Join(marks.Corner, ""), strings.Join(marks.Center, "")} {
			if letters := []rune(printable(text)); len(letters) >= k.pitch.X {
				text = string(letters[:k.pitch.X-2]) + "…"
			}
			k.writeCentered(center.Add(image.Pt(0, i-1)), text, fogColor, false)
		}
		if o.Reveal {
			k.writeCentered(center, marks.Entry, solverBlue, false)
		}
	}
	if s != nil {
		inPlay := p.InPlay()
		for _, c := range p.Cells() {
			k.writeCentered(k.place(middle(c)), inPlay.Symbol(s.Digits[c.Row][c.Column]), solverBlue, false)
		}
		for _, c := range p.CopiedMarkings(*s) {
			at := k.place(centerOf(c))
			if len(c.Cells) == 1 {
				// The middle of the cell is left to its digit.
				at.X += 1 + len(strconv.Itoa(p.High))/2
			}
			k.put(at, copiedSign(c), solverBlue)
		}
	}
	for _, c := range p.Clues {
		if isGiven(c) {
			k.writeCentered(k.place(middle(c.Cells[0])), strconv.Itoa(c.Value), black, true)
		}
	}
}

// cover wipes every character that lies on no lit cell.
func (k *sketch) cover(f *fog) {
	k.each(k.within(k.canvas.box()).Inset(-1), func(at image.Point, here *spot) {
		p := point{float64(at.X) * unit / float64(k.pitch.X), float64(at.Y) * unit / float64(k.pitch.Y)}
		if len(f.clear(around(p, 1, 1))) == 0 {
			k.put(at, "░", fogColor)
			here.paper = model.Color{}
		}
	})
}

// highlight tints cells, and stars them for a terminal without colour.
func (k *sketch) highlight(cells []model.Cell) {
	for c := range setOf(cells) {
		inside := k.inside(c)
		k.tint(inside, highlightFill)
		k.put(inside.Max.Sub(image.Pt(1, 1)), "*", highlightColor).bold = true
	}
}

func (k *sketch) tint(r image.Rectangle, c model.Color) {
	k.each(r, func(_ image.Point, here *spot) { here.paper = over(c, over(here.paper, white)) })
}
