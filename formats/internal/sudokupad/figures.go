package sudokupad

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

// pixel is the app's unit for strokes and fonts, in cells.
const pixel = 1.0 / 64

const (
	// fontBoost is added to every font size that an item states.
	fontBoost       = 4 * pixel
	defaultFontSize = 16 * pixel
	defaultBorder   = 2 * pixel
)

var ink = csscolor.Black

// The lists of drawn items, in the order that the app paints them.
const (
	arrowList = iota
	lineList
	underlayList
	overlayList
	cageList
)

var lists = [...]string{"arrows", "lines", "underlays", "overlays", "cages"}

// place is an item's position in the lists. Cages with no cells are not counted.
type place struct {
	list, index int
}

// noPlace is the place of a figure that is in no list.
var noPlace = place{list: -1}

// items yields the drawn items of one list, by their index as a place.
func items(root object, list int) func(yield func(int, gjson.Result) bool) {
	return func(yield func(int, gjson.Result) bool) {
		index := 0
		for _, item := range elements(root[lists[list]]) {
			if list == cageList && !hasElements(item.Get("cells")) {
				continue
			}
			if !yield(index, item) {
				return
			}
			index++
		}
	}
}

// layers maps the app's layers onto the model's.
var layers = map[string]model.Layer{
	"background": model.LayerBackground,
	"underlay":   model.LayerUnder, "cell-colors": model.LayerUnder,
	"arrows": model.LayerLines,
	"cages":  model.LayerCages, "cell-highlights": model.LayerCages,
	"cell-grids": model.LayerGrid, "cell-errors": model.LayerGrid,
	"overlay": model.LayerOver, "cell-givens": model.LayerOver, "cell-values": model.LayerOver,
	"cell-pen": model.LayerOver, "cell-pencilmarks": model.LayerOver, "cell-candidates": model.LayerOver,
}

var homeLayers = [len(lists)]model.Layer{model.LayerLines, model.LayerLines, model.LayerUnder, model.LayerOver, model.LayerCages}

var roles = map[string]model.Kind{"thermobulb": model.Thermometer, "arrowbulb": model.Arrow}

// hintOf reads the label that Encode leaves on a figure.
func hintOf(item object) model.Kind {
	if kind := model.Kind(item["data-rule"].Str); kind.Shape() != "" {
		return kind
	}
	return ""
}

func (d *decoder) add(origin place, f model.Figure) {
	d.Drawing, d.origins = append(d.Drawing, f), append(d.origins, origin)
}

func (d *decoder) readDrawing() {
	d.readPicture()
	readers := [len(lists)]func(object) (model.Figure, bool){d.arrow, d.line, d.shape, d.shape, d.cage}
	for list, read := range readers {
		for index, value := range items(d.root, list) {
			item := objectOf(value)
			f, drawn := read(item)
			if d.reportItem(list, item, f); drawn {
				f.Layer = cmp.Or(layers[item["target"].Str], homeLayers[list])
				f.Hint = cmp.Or(f.Hint, roles[item["role"].Str], hintOf(item))
				d.add(place{list, index}, f)
			}
			if d.err != nil {
				return
			}
		}
	}
}

// readPicture keeps a background image's opacity as that of its Fill.
func (d *decoder) readPicture() {
	address := textOf(d.metadata["bgimage"])
	if address == "" {
		return
	}
	opacity, stated := numberOf(d.metadata["bgimageopacity"])
	if !stated {
		opacity = 0.2
	}
	d.add(noPlace, model.Figure{
		Form: model.FormPicture, Layer: cmp.Or(layers[d.metadata["bgimagetarget"].Str], model.LayerBackground),
		Text: address, Fill: csscolor.Fade(csscolor.White, opacity),
	})
}

func (d *decoder) arrow(item object) (model.Figure, bool) {
	f := model.Figure{
		Form: model.FormArrow, Points: d.points(item["wayPoints"]),
		Stroke:     fade(colorOf(item["color"]), item["opacity"]),
		Thickness:  d.length(item["thickness"], pixel, pixel),
		FilledHead: item["headStyle"].Str == "fill",
	}
	f.Head = cmp.Or(d.length(item["headLength"], 1, 0), 5*f.Thickness)
	return f, len(f.Points) > 1
}

func (d *decoder) line(item object) (model.Figure, bool) {
	f := model.Figure{
		Form: model.FormLine, Points: d.points(item["wayPoints"]),
		Stroke:    fade(colorOf(item.first("stroke", "color")), item["opacity"], item["stroke-opacity"]),
		Fill:      fade(colorOf(item["fill"]), item["opacity"], item["fill-opacity"]),
		Thickness: d.length(item["thickness"], pixel, d.length(item["stroke-width"], pixel, pixel)),
		Dash:      d.dashes(item),
	}
	if item["thickness"].Num == 1 {
		f.Thickness = 2 * pixel
	}
	if len(f.Points) == 0 {
		// One zipper leaves "d" as it is, and so it unzips as "duration".
		f.Path = item.first("d", "duration").Str
		f.Center = model.Point{X: float64(-d.Margin.Left), Y: float64(-d.Margin.Top)}
	}
	d.transform(&f, item["transform"].Str)
	return f, len(f.Points) > 1 || f.Path != ""
}

var translation = regexp.MustCompile(`^\s*translate\(\s*(-?[\d.]+)[\s,]+(-?[\d.]+)\s*\)\s*$`)

// transform moves a path. Any other transform leaves a line somewhere that
// the model cannot say, so the line is hidden and listed as unread.
func (d *decoder) transform(f *model.Figure, transform string) {
	if move := translation.FindStringSubmatch(transform); move != nil && f.Path != "" {
		x, _ := strconv.ParseFloat(move[1], 64)
		y, _ := strconv.ParseFloat(move[2], 64)
		f.Center.X += d.bounded(x * pixel)
		f.Center.Y += d.bounded(y * pixel)
	} else if transform != "" {
		f.Hidden = true
		d.unread("a line that an SVG transform moves")
	}
}

// maxDashes limits the length of a dash pattern.
const maxDashes = 16

func (d *decoder) dashes(item object) []float64 {
	var dashes []float64
	for text := range strings.FieldsFuncSeq(textOf(item["stroke-dasharray"]), func(r rune) bool { return r == ',' || r == ' ' }) {
		dash, ok := numberOf(gjson.Result{Type: gjson.String, Str: text})
		if !ok || dash < 0 || len(dashes) == maxDashes {
			return nil
		}
		dashes = append(dashes, d.bounded(dash*pixel))
	}
	return dashes
}

func (d *decoder) shape(item object) (model.Figure, bool) {
	center, placed := d.point(item["center"])
	f := model.Figure{
		Form: model.FormShape, Center: center,
		Width: d.length(item["width"], 1, 0), Height: d.length(item["height"], 1, 0),
	}
	if angle, _ := numberOf(item["angle"]); !math.IsInf(angle, 0) {
		f.Angle = math.Mod(angle, 360)
	}
	d.paint(&f, item)
	if half := min(f.Width, f.Height) / 2; truthy(item["rounded"]) {
		f.Radius = min(half, d.length(item["roundedRadius"], pixel, half))
	}
	if f.Text = textOf(item["text"]); f.Text != "" {
		d.letter(&f, item)
	}
	if !placed && hasContent(item["center"]) {
		d.unread("a position that is not a row and a column")
	}
	return f, placed
}

// paint sets a shape's fill and outline.
func (d *decoder) paint(f *model.Figure, item object) {
	fill, border := item["backgroundColor"], item["borderColor"]
	fillOpacity, borderOpacity := item["fill-opacity"], item["stroke-opacity"]
	if d.halved(fill.Str) {
		fillOpacity = gjson.Result{Type: gjson.Number, Num: 0.5}
		borderOpacity = fillOpacity
	}
	f.Fill = fade(colorOf(fill), item["opacity"], fillOpacity)
	if border.Str != fill.Str {
		f.Stroke = fade(colorOf(border), item["opacity"], borderOpacity)
	}
	thickness := d.length(item.first("borderSize", "thickness"), pixel, 0)
	if f.Stroke.A > 0 {
		f.Thickness, f.Dash = cmp.Or(thickness, defaultBorder), d.dashes(item)
	} else {
		// The app leaves room for an outline even when it draws none.
		f.Width, f.Height = max(f.Width-thickness, 0), max(f.Height-thickness, 0)
	}
}

// halved reports whether the app draws a shape with this fill at half opacity.
func (d *decoder) halved(fill string) bool {
	if alwaysOpaque(fill) {
		return false
	}
	fill = strings.TrimSpace(fill)
	hasAlpha := fill == "transparent" || strings.HasPrefix(fill, "#") && (len(fill) == 5 || len(fill) == 9)
	oldSudokuMaker := strings.HasPrefix(d.root["id"].Str, "sxsm_") && !d.metadata["source"].Exists()
	return !hasAlpha || oldSudokuMaker
}

func alwaysOpaque(fill string) bool {
	return fill == "" || fill == "none" || fill == "#000000" || fill == "#FFFFFF" || fill == "#CFCFCF"
}

// A digit's width and half its height, as shares of its font size.
const (
	digitWidth      = 0.55
	digitHalfHeight = 0.35
)

// letter sets the style of a shape's text. Bare text that is anchored by a
// side or by its baseline is moved to where its middle falls.
func (d *decoder) letter(f *model.Figure, item object) {
	f.FontSize = d.length(item["fontSize"], pixel, defaultFontSize-fontBoost) + fontBoost
	f.TextColor = fade(colorOr(item.first("textColor", "color", "fill"), ink), item["opacity"], item["fill-opacity"])
	if f.Fill.A > 0 || f.Stroke.A > 0 {
		return
	}
	// Text that has no colour of its own still shows by its outline.
	if halo := fade(colorOf(item.first("textStroke", "stroke")), item["opacity"]); isPaper(f.TextColor) && !isPaper(halo) && !truthy(item["textColor"]) {
		f.TextColor = halo
	}
	halfWidth := digitWidth * f.FontSize * float64(min(utf8.RuneCountInString(f.Text), model.MaxSide)) / 2
	switch item.first("textAnchor", "text-anchor").Str {
	case "start":
		f.Center.X = d.bounded(f.Center.X + halfWidth)
	case "end":
		f.Center.X = d.bounded(f.Center.X - halfWidth)
	}
	if item["dominant-baseline"].Str == "alphabetic" {
		f.Center.Y -= digitHalfHeight * f.FontSize
	}
}

func isPaper(c model.Color) bool { return c.A == 0 || c == csscolor.White }

// length reads a size in some unit, or gives the usual one if there is none.
func (d *decoder) length(value gjson.Result, unit, usual float64) float64 {
	if n, stated := numberOf(value); stated {
		return max(d.bounded(n*unit), 0)
	}
	return usual
}

func colorOf(value gjson.Result) model.Color { return colorOr(value, model.Color{}) }

func colorOr(value gjson.Result, usual model.Color) model.Color {
	if value.Str == "" {
		return usual
	}
	if c, ok := csscolor.Parse(value.Str); ok {
		return c
	}
	return usual
}

func fade(c model.Color, opacities ...gjson.Result) model.Color {
	for _, opacity := range opacities {
		if share, stated := numberOf(opacity); stated {
			c = csscolor.Fade(c, share)
		}
	}
	return c
}
