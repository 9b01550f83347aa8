package sudokumaker

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// sketch writes one figure, as one item or several.
type sketch struct {
	*encoder
	model.Figure
	// name is that of the constraints that take the items.
	name string
	// owner is the index in the extension of the clue that the figure shows, or -1.
	owner  int
	storey int
}

func (e *encoder) writeCosmetic(c export.Cosmetic) {
	s := sketch{encoder: e, Figure: c.Figure, owner: -1}
	if c.Mark >= 0 {
		s.storey = e.storeys[c.Mark]
	} else if c.Form == model.FormLine {
		s.storey = e.storeyOf(e.Clues[c.Clue])
	}
	if owner, carried := e.carried[c.Clue]; carried {
		noun := e.Clues[c.Clue].Kind.Noun()
		s.name, s.owner = strings.ToUpper(noun[:1])+noun[1:]+twinSuffix, owner
	}
	switch {
	case s.Hidden:
		if c.Clue < 0 {
			e.lost.Add("figures that are not shown")
		}
	case s.Form == model.FormPicture:
		e.lost.Add("the background picture")
	case s.Form == model.FormCage:
		s.writeCage()
	case s.Form == model.FormShape:
		s.writeShape()
	default:
		for _, s.Figure = range export.Strokes(c.Figure) {
			s.writeLine()
		}
	}
}

var layerNames = map[model.Layer]string{model.LayerBackground: "background", model.LayerUnder: "background", model.LayerGrid: "grid", model.LayerOver: "foreground"}

func layerName(layer model.Layer) string {
	if name, own := layerNames[layer]; own {
		return name
	}
	return "default"
}

// shelf is the constraint that takes the next item.
func (s sketch) shelf(number int, style json.RawMessage) *written {
	key := fmt.Sprint(number, s.storey, s.name, string(style), layerName(s.Layer))
	if s.shelves[key] == nil {
		w := &written{Type: number, Name: s.name, Style: style, storey: s.storey}
		if s.shelves[key] = []*written{w}; layerName(s.Layer) == "background" {
			s.below = append(s.below, w)
		} else {
			s.above = append(s.above, w)
		}
	}
	w := s.shelves[key][0]
	if s.owner >= 0 {
		w.owners = append(w.owners, s.owner)
	}
	return w
}

type tint struct {
	Color model.Color `json:"color"`
}

func (s sketch) writeCage() {
	cells := s.Cells
	if s.Fill.A > 0 {
		for _, c := range cells {
			shade := s
			shade.Figure = model.Figure{Layer: model.LayerUnder, Center: c.Center(), Width: 1, Height: 1, Fill: s.Fill}
			shade.writeShape()
		}
	}
	switch {
	case len(cells) == 0, s.Stroke.A == 0 && s.Text == "":
		return
	case s.Solid, !s.inside(cells):
		s.traceCage()
		return
	}
	style := struct {
		Cage tint `json:"cage"`
		Text tint `json:"text"`
	}{tint{s.Stroke}, tint{s.TextColor}}
	if s.Text == "" {
		style.Text = style.Cage
	}
	w := s.shelf(typeCages, raw(style))
	w.Cages = append(w.Cages, cage{s.numbers(cells), raw(s.Text)})
}

// traceCage draws as lines a cage that the app's own cannot show: a solid one, or one that leaves the grid.
func (s sketch) traceCage() {
	cage, inset := s.Figure, 0.08
	if cage.Solid {
		inset = 0
	}
	for _, side := range export.Outline(cage.Cells, inset) {
		if s.Figure = (model.Figure{Form: model.FormLine, Layer: cage.Layer, Points: side, Stroke: cage.Stroke, Thickness: cage.Thickness}); s.Stroke.A > 0 {
			s.writeLine()
		}
	}
	first := slices.MinFunc(cage.Cells, model.Cell.Compare).Center()
	s.Figure = export.Label(model.Point{X: first.X - 0.3, Y: first.Y - 0.3}, cage.Text, cage.FontSize)
	s.TextColor = cage.TextColor
	s.writeShape()
}

// params describe a symbol.
type params struct {
	Type        string      `json:"type"`
	Width       *float64    `json:"width,omitempty"`
	Height      *float64    `json:"height,omitempty"`
	RadiusX     *float64    `json:"rx,omitempty"`
	RadiusY     *float64    `json:"ry,omitempty"`
	Text        string      `json:"text,omitempty"`
	Size        *float64    `json:"size,omitempty"`
	Length      *float64    `json:"length,omitempty"`
	HeadSize    *float64    `json:"headSize,omitempty"`
	Angle       float64     `json:"angle"`
	Fill        model.Color `json:"fill"`
	Stroke      model.Color `json:"stroke"`
	StrokeWidth float64     `json:"strokeWidth"`
}

func rounded(length float64) *float64 { return new(export.Rounded(max(length, 0))) }

func (s sketch) writeSymbol(at model.Point, p params) {
	w := s.shelf(typeSymbols, nil)
	text := jsonobject.Text(p)
	index := w.place(text, len(w.Params))
	if index == len(w.Params) {
		w.Params = append(w.Params, json.RawMessage(text))
	}
	w.Symbols = append(w.Symbols, raw([]json.RawMessage{raw(export.Rounded(at.X)), raw(export.Rounded(at.Y)), raw(index), raw(layerName(s.Layer))}))
}

func (s sketch) writeShape() {
	if (s.Fill.A > 0 || s.Stroke.A > 0) && s.Width > 0 && s.Height > 0 {
		p := params{Type: "rectangle", Angle: s.Angle, Fill: s.Fill, Stroke: s.Stroke}
		if s.Stroke.A > 0 {
			p.StrokeWidth = export.Rounded(s.Thickness)
		}
		width, height, short := s.Width-p.StrokeWidth, s.Height-p.StrokeWidth, min(s.Width, s.Height)
		if s.Radius > short/4 {
			p.Type, p.RadiusX, p.RadiusY = "ellipse", rounded(width/2), rounded(height/2)
		} else {
			p.Width, p.Height = rounded(width), rounded(height)
		}
		s.writeSymbol(s.Center, p)
	}
	if s.Text != "" {
		s.writeSymbol(s.Center, params{Type: "text", Text: s.Text, Size: rounded(max(s.FontSize-fontBoost, pixel) / textUnit), Angle: s.Angle, Fill: s.TextColor})
	}
}

// writeLine draws the last stretch of an arrow as a symbol, since lines have no heads.
func (s sketch) writeLine() {
	if len(s.Points) < 2 || s.Stroke.A == 0 {
		return
	}
	points := make([]model.Point, len(s.Points))
	for i, at := range s.Points {
		points[i] = model.Point{X: export.Rounded(at.X), Y: export.Rounded(at.Y)}
	}
	if s.Form == model.FormArrow {
		from, tip := points[len(points)-2], points[len(points)-1]
		s.writeSymbol(model.Point{X: (from.X + tip.X) / 2, Y: (from.Y + tip.Y) / 2}, params{
			Type: "arrow", Length: rounded(math.Hypot(tip.X-from.X, tip.Y-from.Y)), HeadSize: rounded(s.Head),
			Angle:  export.Rounded(math.Atan2(tip.Y-from.Y, tip.X-from.X) * 180 / math.Pi),
			Stroke: s.Stroke, StrokeWidth: export.Rounded(s.Thickness),
		})
		if points = points[:len(points)-1]; len(points) < 2 {
			return
		}
	}
	style := struct {
		Color     model.Color `json:"color"`
		Thickness float64     `json:"thickness"`
		Layer     string      `json:"layer,omitempty"`
	}{s.Stroke, export.Rounded(s.Thickness), layerNames[s.Layer]}
	w := s.shelf(typeLines, raw(style))
	w.Lines = append(w.Lines, raw(points))
}
