package penpa

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/model"
)

// ink is a style of number: its colour, and the finish of the circle behind it, if any.
type ink struct {
	color  model.Color
	circle int64
}

// A black digit is a given, with or without a white patch behind it.
const (
	givenStyle   = 1
	patchedStyle = 5
)

var inks = map[int64]ink{
	// Style 0 is hollow lettering.
	0: {color: grey}, givenStyle: {color: black}, 2: {color: csscolor.RGB(0x4C9900)}, 3: {color: grey}, 4: {color: white},
	patchedStyle: {black, 7}, 6: {black, 1}, 7: {white, 2}, 8: {color: blue}, 9: {color: csscolor.RGB(0x0000FF)},
	10: {color: red}, 11: {white, 11},
}

// lettering is a kind of number: its font size, and the radius of its circle.
type lettering struct {
	size, radius float64
}

// The kinds of number that are more than a size.
const (
	arrowKind      = "2"
	clusterKind    = "4"
	candidatesKind = "7"
)

var (
	letterings = map[string]lettering{
		"1": {0.7, 0.42}, arrowKind: {0.7, 0.42}, clusterKind: {0.7, 0.44}, candidatesKind: {0.7, 0.42},
		"10": {0.6, 0.36}, "8": {0.5, 0}, "6": {0.4, 0.25}, "5": {0.25, 0.17},
	}
	clustered = lettering{0.3, 0.33}
	small     = lettering{0.32, 0.18}
)

// givenSize is the least font size in which a digit is a given and not a note.
const givenSize = 0.6

// arrowEnds turns the end of an arrow number into eighths of a turn from the left.
var arrowEnds = map[string]int{"_1": 0, "_4": 1, "_0": 2, "_5": 3, "_2": 4, "_7": 5, "_3": 6, "_6": 7}

var textAngles = map[string]float64{"UR": -45, "U": -90, "UL": -135, "L": 180, "DL": 135, "D": 90, "DR": 45}

func text(at model.Point, words string, color model.Color, size float64) model.Figure {
	f := square(at, 0.25, model.Color{})
	f.Layer, f.Text, f.TextColor, f.FontSize = model.LayerOver, words, color, size
	return f
}

// wordsOf is what a number shows, and how large. Several digits at one point are small and spaced.
func wordsOf(number gjson.Result) (string, lettering) {
	value, kind := number.Get("0"), number.Get("2").String()
	words := []string{strings.TrimSpace(value.String())}
	switch kind {
	case candidatesKind:
		words = nil
		for i, flag := range value.Array() {
			if flag.Int() == 1 {
				words = append(words, strconv.Itoa(i+1))
			}
		}
	case clusterKind:
		words = strings.Split(words[0], "")
	}
	switch half := len(words) / 2; {
	case len(words) > 2:
		return strings.Join(words[:half], " ") + "\n" + strings.Join(words[half:], " "), clustered
	case len(words) == 2:
		return strings.Join(words, " "), clustered
	}
	return strings.Join(words, ""), cmp.Or(letterings[kind], letterings["1"])
}

func (d *decoder) number(e entry) {
	words, l := wordsOf(e.value)
	at, style := e.spots[0], e.value.Get("1").Int()
	if _, known := letterings[e.value.Get("2").String()]; !known {
		d.unread(fmt.Sprintf("the Penpa+ number %.20q, of a kind that is not known", words), at.cell)
		return
	}
	digit, err := strconv.ParseUint(words, 10, 8)
	plain := (style == givenStyle || style == patchedStyle) && l.size >= givenSize && textAngles[e.value.Get("3").Str] == 0
	if err == nil && int(digit) <= max(d.High, 9) && plain && at.offset == (model.Point{}) && d.Contains(at.cell) {
		d.Clues = append(d.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at.cell}, Value: int(digit)})
		return
	}
	end := max(len(words)-2, 0)
	if eighths, pointed := arrowEnds[words[end:]]; pointed && e.value.Get("2").String() == arrowKind {
		direction := d.direction(eighths)
		d.add(pointer(moved(at.point(), direction, 0.4), direction, 0.4, cmp.Or(inks[style].color, black)))
		words, l.size = words[:end], 0.5
	}
	if at.offset.X*at.offset.Y != 0 && e.value.Get("2").String() == clusterKind {
		l = clustered
	}
	d.write(at.point(), words, style, l, e.value.Get("3").Str)
}

// write draws a text on its circle, if it has one.
func (d *decoder) write(at model.Point, words string, style int64, l lettering, facing string) {
	i := cmp.Or(inks[style], inks[givenStyle])
	f := text(at, words, i.color, l.size)
	f.Angle = textAngles[facing]
	// A plain white patch only keeps lines from crossing the text.
	circle := finishes[i.circle]
	if circle.thickness > 0 && l.radius > 0 {
		f.Width, f.Height, f.Radius = 2*l.radius, 2*l.radius, l.radius
		f = circle.over(f, entry{})
	}
	if words != "" || f.Radius > 0 {
		d.add(f)
	}
}

// readSmallNumbers gives each cage the text in the top left of its first cell.
func (d *decoder) readSmallNumbers(cages map[model.Cell]int) {
	d.each("numberS", func(e entry) {
		at, words, style := e.spots[0], strings.TrimSpace(e.value.Get("0").String()), e.value.Get("1").Int()
		if i, caged := cages[at.cell]; caged && at.offset == topLeft && d.Drawing[i].Text == "" && inks[style].color.A > 0 && inks[style].color != white {
			cage := &d.Drawing[i]
			cage.Text, cage.TextColor, cage.FontSize = words, inks[style].color, 0.25
		} else {
			d.write(at.point(), words, style, small, e.value.Get("2").Str)
		}
	})
}
