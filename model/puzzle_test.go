package model

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestSolves(t *testing.T) {
	p := &Puzzle{Grid: NewGrid(4), Clues: []Clue{numbered(Given, 1, "11")}}
	for text, want := range map[string]bool{
		"1234/3412/2143/4321": true,
		"2134/3412/1243/4321": false, // the given
		"1234/2341/3412/4123": false, // a box
		"1234/3412/1234/4321": false, // a column
		"1235/3512/2153/5321": false, // a digit too high
		"1234/3412/2143":      false,
		"1234/3412/2143/432":  false,
	} {
		if _, s := filled(text); p.Solves(s) != want {
			t.Errorf("%s: solving is %v", text, !want)
		}
	}
	p.FreeLines = true
	if _, s := filled("1212/3434/1212/3434"); !p.Solves(s) {
		t.Error("rows and columns count though they are free")
	}
}

func TestBoxesAreNoTallerThanWide(t *testing.T) {
	for size, corner := range map[int]Cell{4: {1, 1}, 5: {0, 4}, 6: {1, 2}, 8: {1, 3}, 9: {2, 2}, 12: {2, 3}, 16: {3, 3}} {
		g := NewGrid(size)
		if box := g.Regions[0]; len(g.Houses()) != 3*size || len(box) != size || box[size-1] != corner {
			t.Errorf("size %d: the first box is %v", size, box)
		}
	}
}

func TestBands(t *testing.T) {
	for size, want := range map[int]string{4: "0112", 6: "001122", 8: "00011222", 9: "000111222"} {
		var got []byte
		for digit := 1; digit <= size; digit++ {
			got = append(got, byte('0'+NewGrid(size).Band(digit)))
		}
		if string(got) != want {
			t.Errorf("size %d: bands %s, want %s", size, got, want)
		}
	}
}

func TestOutsideCells(t *testing.T) {
	g := NewGrid(4)
	for at, want := range map[Cell]Heading{{-1, 2}: South, {4, 0}: North, {1, -1}: East, {3, 4}: West, {-1, -1}: "", {1, 1}: "", {-2, 0}: ""} {
		if got := g.Facing(at); got != want {
			t.Errorf("%v faces %q, want %q", at, got, want)
		}
	}
	if got := g.Ray(Cell{-1, 1}, SouthEast); !slices.Equal(got, cells("13 24")) {
		t.Errorf("the ray is %v", got)
	}
}

func TestParseCell(t *testing.T) {
	for name, want := range map[string]Cell{"R1C2": {0, 1}, "r10c12": {9, 11}, "R0C0": {-1, -1}} {
		if got, err := ParseCell(name); got != want || err != nil {
			t.Errorf("%q is %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "R1", "1C1", "R1C", "R1C1x", "R99999C1"} {
		if got, err := ParseCell(name); err == nil {
			t.Errorf("%q is %v", name, got)
		}
	}
}

func TestKeyIsEqualForCluesThatSayTheSame(t *testing.T) {
	clone := func(a, b string) Clue { return Clue{Kind: Clone, Groups: [][]Cell{cells(a), cells(b)}} }
	rising := func(a, b string) Clue { return Clue{Kind: RisingSums, Groups: [][]Cell{cells(a), cells(b)}} }
	for _, tt := range []struct {
		a, b Clue
		same bool
	}{
		{on(Renban, three), on(Renban, "12 11 13"), true},
		{on(Parity, three), on(Parity, "13 12 11"), true},
		{on(Parity, three), on(Parity, "12 11 13"), false},
		{on(Parity, ring), on(Parity, "22 12 11 21 22"), true},
		{on(Thermometer, three), on(Thermometer, "13 12 11"), false},
		{on(Inequality, two), on(Inequality, "12 11"), false},
		{numbered(Killer, 5, two), numbered(Killer, 6, two), false},
		{white(two), Clue{Kind: Difference, Value: 1, Cells: cells("12 11"), Read: true, Marks: []int{3}}, true},
		{compass("11", East), compass("11", South), false},
		{clone(two, "21 22"), clone("22 21", "12 11"), true},
		{clone(two, "21 22"), clone(two, "22 21"), false},
		{rising(two, "21 22"), rising("12 11", "22 21"), true},
		{rising(two, "21 22"), rising("21 22", two), false},
	} {
		if got := tt.a.Key() == tt.b.Key(); got != tt.same {
			t.Errorf("%v and %v: being the same is %v", tt.a.AllCells(), tt.b.AllCells(), got)
		}
	}
}

func TestClueString(t *testing.T) {
	for want, c := range map[string]Clue{
		"killer cage 12 at R1C1":             numbered(Killer, 12, "12 11"),
		"thermometer from R1C3 to R1C1":      on(Thermometer, "13 12 11"),
		"compass cell SE at R1C1":            compass("11", SouthEast),
		"anti-knight rule":                   {Kind: AntiKnight},
		"white dot between R1C1 and R1C2":    white(two),
		"white dot 3 between R1C1 and R1C2":  numbered(Difference, 3, two),
		"black dot between R1C1 and R1C2":    black(two),
		"sandwich 5 from R1C1 going E":       {Kind: Sandwich, Value: 5, Cells: cells(three), Heading: East},
		"quadruple 1 5 at R1C1":              listing(Quadruple, block, 1, 5),
		"ban on neighbours that differ by 1": {Kind: NegativeDifference, Value: 1},
	} {
		if got := c.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStoredDigits(t *testing.T) {
	p := Puzzle{Grid: Grid{Rows: 2, Columns: 2, Low: 1, High: 12}, Margin: Margin{Top: 1, Left: 1}}
	for symbols, want := range map[string][][]int{
		"1 2 3 4":           {{1, 2}, {3, 4}},
		". . . . 1 2 . 3 4": {{1, 2}, {3, 4}},
		"A 12 ? 13":         {{10, 12}, {NoDigit, NoDigit}},
		"1 2 3":             nil,
		"":                  nil,
	} {
		if p.Stored = strings.Fields(symbols); !reflect.DeepEqual(p.StoredDigits(), want) {
			t.Errorf("%q gives %v, want %v", symbols, p.StoredDigits(), want)
		}
	}
}

func TestColorText(t *testing.T) {
	var c Color
	if err := c.UnmarshalText([]byte("#336699ff")); err != nil || c != (Color{0x33, 0x66, 0x99, 0xff}) || c.String() != "#336699ff" {
		t.Errorf("got %v, %v", c, err)
	}
	if c.UnmarshalText([]byte("#369")) == nil {
		t.Error("three digits pass")
	}
}
