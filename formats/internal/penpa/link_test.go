package penpa

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"strings"

	"github.com/klauspost/compress/flate"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

// Layer is what a Sheet holds under one name: values by their points.
type Layer = map[string]any

// Sheet builds a link as Penpa+ would save it. It is exported for the tests
// that take it through the whole of decoding.
type Sheet struct {
	// Side and Margin give a square board with empty cells all round.
	Side, Margin int
	Layers       map[string]any
	// Header and Lines replace parts of the payload, by their index.
	Header, Lines map[int]string
	Answer        string
}

// NewSheet is a sudoku with the usual boxes.
func NewSheet(side, margin int) *Sheet {
	s := &Sheet{Side: side, Margin: margin, Layers: map[string]any{}, Header: map[int]string{}, Lines: map[int]string{}}
	g := model.NewGrid(side)
	for _, c := range g.Cells() {
		if right := c.Step(model.East, 1); g.Contains(right) && g.Region(right) != g.Region(c) {
			s.Put("lineE", s.number(c.Step(model.North, 1), 1)+","+s.number(c, 1), 2)
		}
		if below := c.Step(model.South, 1); g.Contains(below) && g.Region(below) != g.Region(c) {
			s.Put("lineE", s.number(c.Step(model.West, 1), 1)+","+s.number(c, 1), 2)
		}
	}
	return s
}

func (s *Sheet) width() int { return s.Side + 2*s.Margin + 4 }

func (s *Sheet) index(c model.Cell) int {
	return (c.Row+s.Margin+2)*s.width() + c.Column + s.Margin + 2
}

func (s *Sheet) number(c model.Cell, block int) string {
	return fmt.Sprint(block*s.width()*s.width() + s.index(c))
}

// Center, Corner, Below and Right number a cell's centre, its bottom right
// corner and two of its edges. A cell is named as in drawtest, with 0 for the margin.
func (s *Sheet) Center(cell string) string { return s.number(named(cell), 0) }
func (s *Sheet) Corner(cell string) string { return s.number(named(cell), 1) }
func (s *Sheet) Below(cell string) string  { return s.number(named(cell), 2) }
func (s *Sheet) Right(cell string) string  { return s.number(named(cell), 3) }

// Inside numbers a point just inside a corner, in reading order from 0.
func (s *Sheet) Inside(cell string, corner int) string { return s.inside(named(cell), corner) }

func (s *Sheet) inside(c model.Cell, corner int) string {
	return fmt.Sprint(4*s.width()*s.width() + 4*s.index(c) + corner)
}

func named(cell string) model.Cell {
	return model.Cell{Row: int(cell[0]) - '1', Column: int(cell[1]) - '1'}
}

// Put sets an entry of a layer. Several values make a list.
func (s *Sheet) Put(layer, key string, values ...any) {
	if s.Layers[layer] == nil {
		s.Layers[layer] = Layer{}
	}
	if s.Layers[layer].(Layer)[key] = values; len(values) == 1 {
		s.Layers[layer].(Layer)[key] = values[0]
	}
}

// Path adds a thermometer, an arrow or another list of cells.
func (s *Sheet) Path(layer, cells string) {
	var path []int
	for _, c := range drawtest.Cells(cells) {
		path = append(path, s.index(c))
	}
	paths, _ := s.Layers[layer].([][]int)
	s.Layers[layer] = append(paths, path)
}

// Line adds the segments of a line through some cells.
func (s *Sheet) Line(cells string, style int) {
	names := strings.Fields(cells)
	for i := 1; i < len(names); i++ {
		s.Put("line", s.Center(min(names[i-1], names[i]))+","+s.Center(max(names[i-1], names[i])), style)
	}
}

// Cage outlines some cells, side by side.
func (s *Sheet) Cage(cells string) {
	members := map[model.Cell]bool{}
	for _, c := range drawtest.Cells(cells) {
		members[c] = true
	}
	for c := range members {
		for side, ends := range map[model.Heading][2]int{model.North: {0, 1}, model.East: {1, 3}, model.South: {2, 3}, model.West: {0, 2}} {
			if !members[c.Step(side, 1)] {
				s.Put("cage", s.inside(c, ends[0])+","+s.inside(c, ends[1]), 10)
			}
		}
	}
}

// Payload is the text inside the link.
func (s *Sheet) Payload() string {
	size := fmt.Sprint(s.Side + 2*s.Margin)
	header := map[int]string{0: "sudoku", 1: size, 2: size, 3: "38", 4: "0", 5: "1", 6: "1", 15: "Title: ", 16: "Author: ", 19: "OFF", 20: "false"}
	maps.Copy(header, s.Header)
	var steps []int
	last := 0
	for _, c := range (model.Grid{Rows: s.Side, Columns: s.Side}).Cells() {
		steps, last = append(steps, s.index(c)-last), s.index(c)
	}
	lines := map[int]string{0: spread(header, 22, ","), 3: JSON(s.Layers), 5: JSON(steps)}
	maps.Copy(lines, s.Lines)
	return strings.NewReplacer("z", "zZ", `"number"`, "zN", `"lineE"`, "zE", "null", "zO").Replace(spread(lines, 19, "\n"))
}

// Link is the part of the link that follows its #.
func (s *Sheet) Link() string {
	if s.Answer == "" {
		return "m=edit&p=" + deflated(s.Payload())
	}
	return "m=solve&p=" + deflated(s.Payload()) + "&a=" + deflated(s.Answer)
}

func spread(parts map[int]string, count int, separator string) string {
	list := make([]string, count)
	for i, part := range parts {
		list[i] = part
	}
	return strings.Join(list, separator)
}

// JSON writes a value.
func JSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func deflated(text string) string {
	var packed bytes.Buffer
	if err := flate.StatelessDeflate(&packed, []byte(text), true, nil); err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
