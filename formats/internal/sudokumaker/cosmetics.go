package sudokumaker

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// Sizes in cells. Cosmetics are read as they come out in SudokuPad, since that
// is where they are played.
const (
	pixel     = 1.0 / 64
	textUnit  = 60 * pixel
	fontBoost = 4 * pixel
	cageFont  = 13 * pixel
	cageWall  = 1.5 * pixel
)

var layers = map[string]model.Layer{"background": model.LayerUnder, "grid": model.LayerGrid, "foreground": model.LayerOver}

func (d *decoder) readCosmetics() {
	// The default layer holds lines and symbols, each constraint over those before it.
	symbolLayer := model.LayerUnder
	for _, c := range d.active {
		first := len(d.Drawing)
		switch c.number {
		case typeLines:
			d.readLines(c)
		case typeCages:
			d.readCages(c)
		case typeSymbols:
			d.readSymbols(c, symbolLayer)
		}
		for _, name := range []string{"lines", "thermometers", "bulbsWithArrows"} {
			if !jsonobject.IsEmpty(c.Get(name)) {
				symbolLayer = model.LayerLines
			}
		}
		for i := first; i < len(d.Drawing) && c.isTwin(); i++ {
			d.twins = append(d.twins, i)
		}
	}
}

func (d *decoder) readLines(c constraint) {
	style := c.Get("style")
	f := model.Figure{
		Form: model.FormLine, Layer: cmp.Or(layers[style.Get("layer").Str], model.LayerLines),
		Stroke: colorOr(style.Get("color"), csscolor.RGB(0xFF6666)), Thickness: lengthOr(style.Get("thickness"), plainThickness),
	}
	for line := range d.each(c.Get("lines")) {
		f.Points = nil
		for at := range d.each(line) {
			f.Points = append(f.Points, model.Point{X: at.Get("x").Num, Y: at.Get("y").Num})
		}
		if len(f.Points) > 1 {
			d.addFigures(c.position, f)
		}
	}
}

func (d *decoder) readCages(c constraint) {
	wall, ink := colorOr(c.Get("style").Get("cage.color"), csscolor.Black), colorOr(c.Get("style").Get("text.color"), csscolor.Black)
	for cage := range d.each(c.Get("cages")) {
		cells, err := d.cellsOf(cage.Get("cells"))
		f := model.Figure{Form: model.FormCage, Layer: model.LayerCages, Cells: cells, Stroke: wall, Thickness: cageWall}
		if f.Text = strings.TrimSpace(jsonobject.Spelling(cage.Get("value"))); f.Text != "" {
			f.TextColor, f.FontSize = ink, cageFont
		}
		switch {
		case err != nil:
			d.unread(fmt.Sprintf("a cosmetic cage (%s)", err))
		case d.readLightCage(f), len(cells) == 0:
		default:
			d.addFigures(c.position, f)
		}
	}
}

func (d *decoder) readSymbols(c constraint, defaultLayer model.Layer) {
	var shapes []model.Figure
	for params := range d.each(c.Get("params")) {
		shapes = append(shapes, symbolOf(params))
	}
	for symbol := range d.each(c.Get("symbols")) {
		at, layer := model.Point{X: symbol.Get("0").Num, Y: symbol.Get("1").Num}, symbol.Get("3").Str
		var f model.Figure
		if index := symbol.Get("2").Int(); symbol.IsObject() {
			// Early versions store each symbol whole.
			at, layer = model.Point{X: symbol.Get("position.x").Num, Y: symbol.Get("position.y").Num}, symbol.Get("layer").Str
			f = symbolOf(symbol.Get("params"))
		} else if index >= 0 && index < int64(len(shapes)) {
			f = shapes[index]
		}
		if f.Form == "" {
			d.unread("a cosmetic symbol of an unknown shape", export.CellAt(at))
			continue
		}
		if f.Layer = cmp.Or(layers[layer], defaultLayer); layer == "" && !(isInner(at.X) && isInner(at.Y)) {
			f.Layer = model.LayerOver
		}
		// Many symbols can share one long text.
		d.spend(len(f.Text))
		d.addFigures(c.position, placed(f, at))
	}
}

// isInner reports whether a coordinate lies in the middle half of its cell.
func isInner(coordinate float64) bool { return math.Abs(coordinate-math.Floor(coordinate)-0.5) <= 0.25 }

// symbolOf is a symbol with its middle at the origin. It has no Form if its type is unknown.
func symbolOf(params gjson.Result) model.Figure {
	length := func(name string) float64 { return lengthOr(params.Get(name), 0) }
	angle, fill := math.Mod(params.Get("angle").Num, 360), colorOr(params.Get("fill"), model.Color{})
	f := model.Figure{Form: model.FormShape, Angle: angle, Fill: fill}
	if stroke := colorOr(params.Get("stroke"), model.Color{}); stroke.A > 0 && length("strokeWidth") > 0 {
		f.Stroke, f.Thickness = stroke, length("strokeWidth")
	}
	switch params.Get("type").Str {
	case "rectangle":
		f.Width, f.Height = length("width")+f.Thickness, length("height")+f.Thickness
	case "ellipse":
		f.Width, f.Height = 2*length("rx")+f.Thickness, 2*length("ry")+f.Thickness
		f.Radius = min(f.Width, f.Height) / 2
	case "text":
		f = export.Label(model.Point{}, jsonobject.Spelling(params.Get("text")), textUnit*length("size")+fontBoost)
		f.Angle, f.TextColor = angle, fill
	case "arrow":
		down, right := math.Sincos(angle * math.Pi / 180)
		tip := model.Point{X: right * length("length") / 2, Y: down * length("length") / 2}
		f = model.Figure{Form: model.FormArrow, Points: []model.Point{{X: -tip.X, Y: -tip.Y}, tip}, Stroke: f.Stroke, Thickness: f.Thickness, Head: length("headSize")}
	default:
		return model.Figure{}
	}
	return f
}

func placed(f model.Figure, at model.Point) model.Figure {
	if f.Form == model.FormShape {
		f.Center = at
		return f
	}
	points := make([]model.Point, len(f.Points))
	for i, from := range f.Points {
		points[i] = model.Point{X: export.Rounded(at.X + from.X), Y: export.Rounded(at.Y + from.Y)}
	}
	f.Points = points
	return f
}
