package fpuzzles

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/export"
	"github.com/gridlint/gridlint/formats/internal/extension"
	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// Sizes in cells. Cosmetics are read as SudokuPad draws them, since that is
// where they are played.
const (
	pixel     = 1.0 / 64
	lineUnit  = 0.5
	textUnit  = 0.5
	fontBoost = 4 * pixel
	shapeFont = 16 * pixel
	cageFont  = 13 * pixel
	cageWall  = 1.5 * pixel
)

func (d *decoder) readCosmetics() {
	for item := range d.items("line") {
		lines, err := pathsOf(item)
		if err != nil {
			d.unread(fmt.Sprintf("line (%s)", err))
		}
		d.Drawing = slices.Grow(d.Drawing, len(lines))
		for _, path := range lines {
			if len(path) > 1 && d.spend(0) {
				d.addCosmetic(item, path, lineOf(item, path))
			}
		}
	}
	for _, list := range []struct {
		name string
		read func(*jsonobject.Object, []model.Cell) model.Figure
	}{{"rectangle", rectangleOf}, {"circle", circleOf}, {"text", textFigureOf}, {"cage", cageOf}} {
		for item := range d.items(list.name) {
			cells, err := placeOf(item)
			switch {
			case list.name == "cage" && (dataCage{Object: item}).isData(), list.name == "text" && textOf(item.Get("value")) == "":
			case item.Get(extension.Name).Exists():
				d.readPieces(item)
			case err != nil:
				d.unread(fmt.Sprintf("%s (%s)", list.name, err))
			case len(cells) > 0:
				d.addCosmetic(item, cells, list.read(item, cells))
			}
		}
	}
}

// readPieces restores a line that was written as rectangles. The first of them holds it.
func (d *decoder) readPieces(item *jsonobject.Object) {
	var f model.Figure
	whole := item.Get(extension.Name)
	if whole.Type == gjson.True {
		return
	}
	if err := json.Unmarshal([]byte(whole.Raw), &f); err != nil || len(f.Points) < 2 || f.Form != model.FormLine && f.Form != model.FormArrow {
		d.unread("a rectangle that stands for a line, which cannot be read")
		return
	}
	cells, _ := pathOf(f.Points)
	d.addCosmetic(item, cells, f)
}

func (d *decoder) addCosmetic(item *jsonobject.Object, cells []model.Cell, f model.Figure) {
	f.Hint = twinKind(item)
	if f.Hint != "" || f.Form == model.FormLine {
		d.twins = append(d.twins, twin{figure: len(d.Drawing), cells: cells})
	}
	d.Drawing = append(d.Drawing, f)
}

func lineOf(item *jsonobject.Object, path []model.Cell) model.Figure {
	f := model.Figure{
		Form: model.FormLine, Layer: model.LayerLines,
		Stroke: colorOf(item.Get("outlineC"), csscolor.Black), Thickness: lineUnit * lengthOf(item.Get("width"), 0.25),
	}
	for _, c := range path {
		f.Points = append(f.Points, c.Center())
	}
	return f
}

func rectangleOf(item *jsonobject.Object, cells []model.Cell) model.Figure {
	f := model.Figure{
		Form: model.FormShape, Layer: model.LayerOver, Center: middle(cells), Angle: angleOf(item),
		Width: lengthOf(item.Get("width"), 0.5), Height: lengthOf(item.Get("height"), 0.5),
	}
	if f.Fill, f.Stroke = shapeColors(item.Get("baseC").Str, item.Get("outlineC").Str); f.Stroke.A > 0 {
		f.Thickness = pixel
	}
	if f.Text = textOf(item.Get("value")); f.Text != "" {
		f.TextColor, f.FontSize = colorOf(item.Get("fontC"), csscolor.Black), shapeFont
	}
	return f
}

func circleOf(item *jsonobject.Object, cells []model.Cell) model.Figure {
	f := rectangleOf(item, cells)
	f.Radius = min(f.Width, f.Height) / 2
	return f
}

func textFigureOf(item *jsonobject.Object, cells []model.Cell) model.Figure {
	f := export.Label(middle(cells), jsonobject.Spelling(item.Get("value")), textUnit*lengthOf(item.Get("size"), 1)+fontBoost)
	f.TextColor, f.Angle = colorOf(item.Get("fontC"), csscolor.Black), angleOf(item)
	return f
}

func cageOf(item *jsonobject.Object, cells []model.Cell) model.Figure {
	f := model.Figure{
		Form: model.FormCage, Layer: model.LayerCages, Cells: cells,
		Stroke: colorOf(item.Get("outlineC"), csscolor.Black), Thickness: cageWall,
		Unique: item.Get("unique").Bool(), Hidden: item.Get("hidden").Bool(), Solid: item.Get("style").Str == "box",
	}
	if f.Text = textOf(item.Get("value")); f.Text != "" {
		f.TextColor, f.FontSize = colorOf(item.Get("fontC"), csscolor.Black), cageFont
	}
	return f
}

// middle is the mean of the cells' centres.
func middle(cells []model.Cell) model.Point {
	var sum model.Point
	for _, c := range cells {
		sum.X, sum.Y = sum.X+c.Center().X, sum.Y+c.Center().Y
	}
	return model.Point{X: sum.X / float64(len(cells)), Y: sum.Y / float64(len(cells))}
}

func lengthOf(value gjson.Result, usual float64) float64 {
	if textOf(value) == "" {
		return usual
	}
	return max(value.Float(), 0)
}

func angleOf(item *jsonobject.Object) float64 { return math.Mod(item.Get("angle").Float(), 360) }

func colorOf(value gjson.Result, usual model.Color) model.Color {
	if c, ok := csscolor.Parse(value.Str); ok {
		return c
	}
	return usual
}

// isHalved reports whether SudokuPad draws a shape with this fill at half opacity.
func isHalved(fill string) bool {
	hasAlpha := strings.HasPrefix(fill, "#") && (len(fill) == len("#rgba") || len(fill) == len("#rrggbbaa"))
	return !hasAlpha && fill != "#000000" && fill != "#FFFFFF" && fill != "#CFCFCF"
}

func shapeColors(fillText, strokeText string) (fill, stroke model.Color) {
	fill, _ = csscolor.Parse(fillText)
	if strokeText != fillText {
		stroke, _ = csscolor.Parse(strokeText)
	}
	if isHalved(cmp.Or(fillText, "#0000")) {
		return csscolor.Fade(fill, 0.5), csscolor.Fade(stroke, 0.5)
	}
	return fill, stroke
}
