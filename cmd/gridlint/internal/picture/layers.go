package picture

import (
	"fmt"
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// layerInks tell one hidden layer from the next. Each is dark enough to write in.
var layerInks = []struct {
	name  string
	color model.Color
}{
	{"violet", model.Color{R: 0x6a, G: 0x3d, B: 0x9a, A: 0xff}},
	{"green", model.Color{R: 0x00, G: 0x78, B: 0x4b, A: 0xff}},
	{"rust", model.Color{R: 0xb4, G: 0x46, B: 0x00, A: 0xff}},
	{"crimson", model.Color{R: 0xb0, G: 0x10, B: 0x48, A: 0xff}},
}

// valuePlaces are the corners of a cell in which layers of values are written, in turn.
var valuePlaces = []struct {
	name string
	x, y float64
}{{"lower right", 0.3, 0.32}, {"lower left", -0.3, 0.32}, {"upper right", 0.3, -0.3}, {"upper left", -0.3, -0.3}}

// hiddenLayers draws what a script left to the solver besides digits, and says what each drawing means.
// Only the first shading is a tint, since one tint would hide another; any further ones are rings.
func hiddenLayers(s *model.Solution) (figures []model.Figure, legend []string) {
	if s == nil {
		return nil, nil
	}
	drawn := map[model.HiddenKind]int{}
	for i, name := range slices.Sorted(maps.Keys(s.Layers)) {
		layer, ink := s.Layers[name], layerInks[i%len(layerInks)]
		nth := drawn[layer.Kind]
		var means string
		drawn[layer.Kind]++
		switch {
		case layer.Kind == model.HiddenShading && nth == 0:
			figures, means = append(figures, tints(layer, ink.color)...), "tint"
		case layer.Kind == model.HiddenShading:
			figures, means = append(figures, rings(layer, ink.color, nth)...), "ring"
		case layer.Kind == model.HiddenValues:
			place := valuePlaces[nth%len(valuePlaces)]
			figures, means = append(figures, valueLabels(layer, ink.color, place.x, place.y)...), "text in the "+place.name
		case layer.Kind == model.HiddenRegions:
			figures, means = append(figures, regionBorders(layer, ink.color)...), "border"
		default:
			figures, means = append(figures, route(layer, ink.color)...), "line"
		}
		legend = append(legend, fmt.Sprintf("the %s %s shows %.40q", ink.name, means, name))
	}
	return figures, legend
}

func faded(c model.Color, opacity uint8) model.Color {
	c.A = opacity
	return c
}

// eachValue makes a figure, or none, of each cell of a layer.
func eachValue(layer model.Hidden, figure func(c model.Cell, value int) (model.Figure, bool)) (figures []model.Figure) {
	for row, values := range layer.Values {
		for column, value := range values {
			if f, shown := figure(model.Cell{Row: row, Column: column}, value); shown {
				figures = append(figures, f)
			}
		}
	}
	return figures
}

func tints(layer model.Hidden, ink model.Color) []model.Figure {
	return eachValue(layer, func(c model.Cell, value int) (model.Figure, bool) {
		return model.Figure{Form: model.FormShape, Layer: model.LayerUnder, Center: c.Center(), Width: 1, Height: 1, Fill: faded(ink, 0x50)}, value != 0
	})
}

func rings(layer model.Hidden, ink model.Color, nth int) []model.Figure {
	size := max(1.02-0.1*float64(nth), 0.6)
	return eachValue(layer, func(c model.Cell, value int) (model.Figure, bool) {
		return model.Figure{
			Form: model.FormShape, Layer: model.LayerOver, Center: c.Center(), Width: size, Height: size, Radius: size / 2, Stroke: ink, Thickness: 0.04,
		}, value != 0
	})
}

func valueLabels(layer model.Hidden, ink model.Color, x, y float64) []model.Figure {
	return eachValue(layer, func(c model.Cell, value int) (model.Figure, bool) {
		at := c.Center()
		return model.Figure{
			Form: model.FormShape, Layer: model.LayerOver, Center: model.Point{X: at.X + x, Y: at.Y + y}, Width: 0.3, Height: 0.3,
			Text: fmt.Sprintf("%.4s", layer.Label(value)), TextColor: ink, FontSize: 0.25,
		}, true
	})
}

func regionBorders(layer model.Hidden, ink model.Color) (figures []model.Figure) {
	for _, cells := range layer.Regions() {
		for _, run := range outline(cells, 0).flattened() {
			border := model.Figure{Form: model.FormLine, Layer: model.LayerOver, Stroke: ink, Thickness: 0.09}
			for _, p := range run {
				border.Points = append(border.Points, model.Point{X: p.x / unit, Y: p.y / unit})
			}
			figures = append(figures, border)
		}
	}
	return figures
}

// route is a broad pale line, on which the digits can still be read. A path starts from a disc.
func route(layer model.Hidden, ink model.Color) []model.Figure {
	if len(layer.Route) == 0 {
		return nil
	}
	pale := over(faded(ink, 0x60), white)
	line := model.Figure{Form: model.FormLine, Layer: model.LayerLines, Stroke: pale, Thickness: 0.16}
	for _, c := range layer.Route {
		line.Points = append(line.Points, c.Center())
	}
	if layer.Kind == model.HiddenLoop {
		line.Points = append(line.Points, line.Points[0])
		return []model.Figure{line}
	}
	return []model.Figure{line, {Form: model.FormShape, Layer: model.LayerLines, Center: line.Points[0], Width: 0.55, Height: 0.55, Radius: 0.275, Fill: pale}}
}
