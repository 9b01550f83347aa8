// Package svgpath reads the SVG path data that a figure may have in place of points.
package svgpath

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/gridlint/gridlint/model"
)

const (
	// longest is the most bytes of path data that are read.
	longest = 1 << 20
	// farthest is the largest number that the parser's fixed-point arithmetic can hold.
	farthest = 1 << 24
	// unit is the side of a cell in path data.
	unit       = 64
	separators = " \t\r\n\f,"
)

// operands says how many numbers each command takes.
var operands = map[rune]int{'M': 2, 'L': 2, 'H': 1, 'V': 1, 'C': 6, 'S': 4, 'Q': 4, 'T': 2, 'A': 7, 'Z': 0}

var (
	number = regexp.MustCompile(`^[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?`)
	// flag is one of an arc's two switches, which need nothing to part them from what follows.
	flag = regexp.MustCompile(`^[01]`)
)

// Plain spells path data with a letter before each segment, a space between
// numbers and no exponents. SVG allows many shorter spellings, and the parser
// that draws paths knows only some. Like a browser, it keeps what comes before a fault.
func Plain(data string) string {
	var plain []byte
	var command rune
	for data = data[:min(len(data), longest)]; ; {
		if data = strings.TrimLeft(data, separators); data == "" {
			return string(plain)
		}
		if _, isCommand := operands[unicode.ToUpper(rune(data[0]))]; isCommand {
			command, data = rune(data[0]), data[1:]
		} else if operands[unicode.ToUpper(command)] == 0 {
			return string(plain)
		}
		segment, rest, whole := cutSegment(command, data)
		if !whole || plain == nil && unicode.ToUpper(command) != 'M' {
			return string(plain)
		}
		plain, data = append(plain, segment...), rest
		// More numbers after a move draw lines.
		if unicode.ToUpper(command) == 'M' {
			command += 'L' - 'M'
		}
	}
}

// cutSegment takes one command's numbers from the start of some data.
func cutSegment(command rune, data string) (segment, rest string, whole bool) {
	upper := unicode.ToUpper(command)
	var numbers []string
	for i := range operands[upper] {
		spelling := number
		if upper == 'A' && (i == 3 || i == 4) {
			spelling = flag
		}
		data = strings.TrimLeft(data, separators)
		text := spelling.FindString(data)
		value, err := strconv.ParseFloat(text, 64)
		if err != nil || max(value, -value) > farthest {
			return "", "", false
		}
		if upper == 'A' && i < 2 {
			value = max(value, -value)
		}
		numbers, data = append(numbers, strconv.FormatFloat(value, 'f', -1, 32)), data[len(text):]
	}
	if upper == 'A' && slices.Contains(numbers[:2], "0") {
		// An arc with no radius is a straight line.
		command, numbers = command+'L'-'A', numbers[5:]
	}
	return string(command) + strings.Join(numbers, " "), data, true
}

// Runs lists the unbroken strokes of a line or an arrow as points, with a curve
// as many short stretches. A closed one ends where it starts.
func Runs(f model.Figure) [][]model.Point {
	if len(f.Points) > 0 {
		return [][]model.Point{f.Points}
	}
	var cursor oksvg.PathCursor
	_ = cursor.CompilePath(Plain(f.Path)) // plain data has no faults
	t := tracer{origin: f.Center}
	cursor.AddTo(&t)
	return slices.DeleteFunc(t.runs, func(run []model.Point) bool { return len(run) < 2 })
}

// tracer receives a path from the parser.
type tracer struct {
	origin model.Point
	runs   [][]model.Point
	pen    fixed.Point26_6
}

func (t *tracer) Start(at fixed.Point26_6) {
	t.runs = append(t.runs, nil)
	t.Line(at)
}

func (t *tracer) Line(to fixed.Point26_6) {
	const perCell = unit * 64
	run := &t.runs[len(t.runs)-1]
	*run, t.pen = append(*run, model.Point{X: t.origin.X + float64(to.X)/perCell, Y: t.origin.Y + float64(to.Y)/perCell}), to
}

func (t *tracer) QuadBezier(b, c fixed.Point26_6) {
	t.CubeBezier(t.pen.Add(b).Add(b).Div(fixed.I(3)), c.Add(b).Add(b).Div(fixed.I(3)), c)
}

// curveSteps is how many stretches stand for a curve.
const curveSteps = 6

func (t *tracer) CubeBezier(b, c, d fixed.Point26_6) {
	controls := [4]fixed.Point26_6{t.pen, b, c, d}
	for step := 1.0; step <= curveSteps; step++ {
		u, v := step/curveSteps, 1-step/curveSteps
		var x, y float64
		for i, weight := range [4]float64{v * v * v, 3 * v * v * u, 3 * v * u * u, u * u * u} {
			x, y = x+weight*float64(controls[i].X)/64, y+weight*float64(controls[i].Y)/64
		}
		t.Line(rasterx.ToFixedP(x, y))
	}
}

func (t *tracer) Stop(closed bool) {
	if last := len(t.runs) - 1; closed && last >= 0 {
		t.runs[last] = append(t.runs[last], t.runs[last][0])
	}
}
