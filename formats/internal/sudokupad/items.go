package sudokupad

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

// pair is a row and a column.
type pair [2]float64

// item is a line, an arrow, a shape or a cage as the app stores it.
type item struct {
	WayPoints  []pair  `json:"wayPoints,omitempty"`
	Path       string  `json:"d,omitempty"`
	Transform  string  `json:"transform,omitempty"`
	Color      string  `json:"color,omitempty"`
	Fill       string  `json:"fill,omitempty"`
	Thickness  float64 `json:"thickness,omitzero"`
	Dashes     string  `json:"stroke-dasharray,omitempty"`
	HeadLength float64 `json:"headLength,omitzero"`
	HeadStyle  string  `json:"headStyle,omitempty"`

	Center          *pair    `json:"center,omitempty"`
	Width           *float64 `json:"width,omitempty"`
	Height          *float64 `json:"height,omitempty"`
	Rounded         bool     `json:"rounded,omitzero"`
	RoundedRadius   float64  `json:"roundedRadius,omitzero"`
	Angle           float64  `json:"angle,omitzero"`
	BackgroundColor string   `json:"backgroundColor,omitempty"`
	BorderColor     string   `json:"borderColor,omitempty"`
	BorderSize      float64  `json:"borderSize,omitzero"`
	Text            string   `json:"text,omitempty"`
	TextColor       string   `json:"textColor,omitempty"`
	FontSize        *float64 `json:"fontSize,omitempty"`

	Cells  []pair  `json:"cells,omitempty"`
	Value  string  `json:"value,omitempty"`
	Style  *string `json:"style,omitempty"`
	Unique *bool   `json:"unique,omitempty"`
	Hidden bool    `json:"hidden,omitzero"`

	Target string     `json:"target,omitempty"`
	Hint   model.Kind `json:"data-rule,omitempty"`
}

var targets = map[model.Layer]string{
	model.LayerBackground: "background", model.LayerUnder: "underlay", model.LayerLines: "arrows",
	model.LayerCages: "cages", model.LayerGrid: "cell-grids", model.LayerOver: "overlay",
}

// canvas places things within a margin.
type canvas model.Margin

// itemOf is a figure as an item, and the list that it goes in. It reports
// false for a figure that no item can hold.
func (c canvas) itemOf(f model.Figure) (it item, list int, ok bool) {
	switch {
	case f.Form == model.FormCage && len(f.Cells) > 0:
		return c.cage(f), cageList, true
	case f.Hidden:
		return it, 0, false
	case f.Form == model.FormArrow && len(f.Points) > 1:
		it, list = c.line(f), arrowList
		if it.HeadLength = rounded(f.Head); f.FilledHead {
			it.HeadStyle = "fill"
		}
	case f.Form == model.FormLine && (len(f.Points) > 1 || f.Path != ""):
		it, list = c.line(f), lineList
	case f.Form == model.FormShape && (f.Layer == model.LayerUnder || f.Layer == model.LayerBackground):
		it, list = c.shape(f), underlayList
	case f.Form == model.FormShape:
		it, list = c.shape(f), overlayList
	default:
		return it, 0, false
	}
	if it.Hint = f.Hint; f.Layer != homeLayers[list] {
		it.Target = targets[f.Layer]
	}
	return it, list, true
}

func (c canvas) line(f model.Figure) item {
	it := item{Color: paint(f.Stroke), Fill: paint(f.Fill), Thickness: pixels(f.Thickness), Dashes: dashArray(f.Dash)}
	switch it.Thickness {
	case 0:
		it.Color = ""
	case 1:
		// The app doubles a thickness of exactly 1.
		it.Thickness = 0.99
	}
	for _, at := range f.Points {
		it.WayPoints = append(it.WayPoints, c.point(at))
	}
	if len(f.Points) == 0 {
		it.Path = f.Path
		if at := c.point(f.Center); at != (pair{}) {
			it.Transform = fmt.Sprintf("translate(%g %g)", pixels(at[1]), pixels(at[0]))
		}
	}
	return it
}

func (c canvas) shape(f model.Figure) item {
	it := item{
		Center: new(c.point(f.Center)), Width: new(rounded(f.Width)), Height: new(rounded(f.Height)),
		Rounded: f.Radius > 0, Angle: rounded(f.Angle), Text: f.Text,
	}
	if it.Rounded && rounded(f.Radius) < rounded(min(f.Width, f.Height)/2) {
		it.RoundedRadius = pixels(f.Radius)
	}
	hasOutline := f.Stroke.A > 0 && f.Thickness > 0
	if f.Fill.A > 0 || hasOutline {
		it.BackgroundColor = unhalved(f.Fill)
	}
	if hasOutline {
		it.BorderColor, it.Dashes = paint(f.Stroke), dashArray(f.Dash)
		if f.Thickness != defaultBorder && it.BorderColor != it.BackgroundColor {
			it.BorderSize = pixels(f.Thickness)
		}
	}
	if f.Text != "" {
		if f.FontSize > 0 {
			it.FontSize = new(pixels(max(f.FontSize-fontBoost, 0)))
		}
		// Of the two keys, "textColor" drops the white halo that only bare text needs,
		// but the app reads nothing except "color" on what it takes for a dot.
		if f.TextColor != ink {
			if it.Color = csscolor.Hex(f.TextColor); f.Fill.A > 0 {
				it.TextColor = it.Color
			}
		}
	}
	return it
}

// unhalved spells a fill so that the app does not draw it at half opacity.
func unhalved(fill model.Color) string {
	if text := csscolor.Hex(fill); alwaysOpaque(text) {
		return text
	}
	return strings.ToUpper(fill.String())
}

func (c canvas) cage(f model.Figure) item {
	// An unstated "unique" would be guessed from the rules text.
	it := item{Cells: c.cells(f.Cells), Value: f.Text, Unique: new(f.Unique), Hidden: f.Hidden, Hint: f.Hint}
	style := "killer"
	switch {
	case f.Stroke.A == 0 && f.Fill.A == 0:
		style = ""
	case f.Solid && styleFor(f.Hint) != "":
		style = styleFor(f.Hint)
	case f.Stroke.A == 0:
		style = styleFor(model.ExtraRegion)
	case f.Solid:
		style = "box"
	}
	if style != "killer" {
		it.Style = &style
	}
	if f.Stroke != cageStyles[style].Stroke {
		it.BorderColor = paint(f.Stroke)
	}
	if f.Text != "" && f.TextColor != ink {
		it.TextColor = csscolor.Hex(f.TextColor)
	}
	return it
}

// styleFor is the style of cage that the app has for a rule, if any.
func styleFor(kind model.Kind) (name string) {
	for other, style := range cageStyles {
		if kind != "" && style.Hint == kind && (name == "" || other < name) {
			name = other
		}
	}
	return name
}

func (c canvas) point(at model.Point) pair {
	return pair{rounded(at.Y + float64(c.Top)), rounded(at.X + float64(c.Left))}
}

func (c canvas) cells(cells []model.Cell) []pair {
	pairs := make([]pair, len(cells))
	for i, cell := range cells {
		pairs[i] = pair{float64(cell.Row + c.Top), float64(cell.Column + c.Left)}
	}
	return pairs
}

// names lists cells as "r1c1r1c2".
func (c canvas) names(cells []model.Cell) string {
	var names []byte
	for _, cell := range cells {
		names = fmt.Appendf(names, "r%dc%d", cell.Row+c.Top+1, cell.Column+c.Left+1)
	}
	return string(names)
}

// rounded keeps links short. A thousandth of a cell cannot be seen.
func rounded(n float64) float64 {
	if n = math.Round(n*1000) / 1000; n == 0 || math.IsNaN(n) || math.IsInf(n, 0) {
		return 0
	}
	return n
}

func pixels(cells float64) float64 { return rounded(cells / pixel) }

func paint(c model.Color) string {
	if c.A == 0 {
		return ""
	}
	return csscolor.Hex(c)
}

func dashArray(dashes []float64) string {
	texts := make([]string, len(dashes))
	for i, dash := range dashes {
		texts[i] = strconv.FormatFloat(pixels(dash), 'f', -1, 64)
	}
	return strings.Join(texts, " ")
}
