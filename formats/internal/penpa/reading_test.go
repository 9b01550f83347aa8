package penpa_test

import (
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/penpa"
	"github.com/gridlint/gridlint/model"
)

func read(t *testing.T, s *penpa.Sheet) *model.Puzzle {
	t.Helper()
	p, err := formats.Decode("https://swaroopg92.github.io/penpa-edit/#" + s.Link())
	if err != nil {
		t.Fatal(err)
	}
	return p
}

var (
	clue = drawtest.Clue
	pill = model.Clue{Kind: model.Arrow, Bulb: drawtest.Cells("11 12"), Cells: drawtest.Cells("23 34 44")}
	quad = model.Clue{Kind: model.Quadruple, Cells: drawtest.Cells("11 12 21 22"), Digits: []int{1, 2, 7}}
	ray  = model.Clue{Kind: model.LittleKiller, Cells: drawtest.Cells("17 28 39"), Value: 15}
)

const (
	arrowRule  = "Digits along an arrow sum to the number in its circle or pill."
	killerRule = "Digits in a cage do not repeat, and sum to the number in its corner."
	quadRule   = "Digits in a circle must appear in the four surrounding cells."
	rayRule    = "Clues outside the grid give the sum of the indicated diagonal."
)

// drawings are clues drawn with Penpa+'s tools, in the ways that setters use them.
var drawings = map[string]struct {
	rule string
	draw func(*penpa.Sheet)
	want []model.Clue
}{
	"forked thermometer": {"Digits increase along a thermometer from the bulb.", func(s *penpa.Sheet) {
		s.Path("thermo", "11 12 13")
		s.Path("nobulbthermo", "12 23")
	}, []model.Clue{clue(model.Thermometer, "11 12 13", 0), clue(model.Thermometer, "11 12 23", 0)}},
	"two arrows": {arrowRule, func(s *penpa.Sheet) {
		s.Path("arrows", "11 12 13")
		s.Path("arrows", "11 22 32")
	}, []model.Clue{{Kind: model.Arrow, Bulb: drawtest.Cells("11"), Cells: drawtest.Cells("12 13")}, {Kind: model.Arrow, Bulb: drawtest.Cells("11"), Cells: drawtest.Cells("22 32")}}},
	"pill with a bare arrow": {arrowRule, func(s *penpa.Sheet) {
		s.Put("symbol", s.Center("11"), 1, "sudokumore", 2)
		s.Path("direction", "12 23 34 44")
	}, []model.Clue{pill}},
	"pill over an arrow's circle": {arrowRule, func(s *penpa.Sheet) {
		s.Put("symbol", s.Center("11"), 1, "sudokumore", 2)
		s.Path("arrows", "12 23 34 44")
	}, []model.Clue{pill}},
	"cage": {killerRule, func(s *penpa.Sheet) {
		s.Cage("12 21 22")
		s.Put("numberS", s.Inside("12", 0), " 9", 1)
	}, []model.Clue{clue(model.Killer, "12 21 22", 9)}},
	"cage labelled on its left": {killerRule, func(s *penpa.Sheet) {
		s.Cage("12 21 22")
		s.Put("numberS", s.Inside("21", 0), "9", 1)
	}, []model.Clue{clue(model.Killer, "12 21 22", 9)}},
	"dots": {"Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 ratio.", func(s *penpa.Sheet) {
		s.Put("symbol", s.Right("11"), 8, "circle_SS", 2)
		s.Put("symbol", s.Below("13"), 2, "circle_SS", 2)
	}, []model.Clue{clue(model.Difference, "11 12", 1), clue(model.Ratio, "13 23", 2)}},
	"X and V": {"Digits joined by an X sum to 10. Digits joined by a V sum to 5.", func(s *penpa.Sheet) {
		s.Put("number", s.Right("11"), "X", 5, "6")
		s.Put("number", s.Below("13"), "V", 5, "6")
	}, []model.Clue{clue(model.XV, "11 12", 10), clue(model.XV, "13 23", 5)}},
	"signs": {"An inequality sign points to the smaller digit.", func(s *penpa.Sheet) {
		s.Put("symbol", s.Right("11"), 5, "inequality", 2)
		s.Put("symbol", s.Below("13"), 4, "inequality", 2)
	}, []model.Clue{clue(model.Inequality, "12 11", 0), clue(model.Inequality, "13 23", 0)}},
	"odd and even": {"Grey circles are odd. Grey squares are even.", func(s *penpa.Sheet) {
		s.Put("symbol", s.Center("11"), 3, "circle_L", 1)
		s.Put("symbol", s.Center("12"), 3, "square_L", 2)
	}, []model.Clue{clue(model.Odd, "11", 0), clue(model.Even, "12", 0)}},
	"quadruple in one number": {quadRule, func(s *penpa.Sheet) { s.Put("number", s.Corner("11"), "127", 6, "4") }, []model.Clue{quad}},
	"quadruple on a symbol": {quadRule, func(s *penpa.Sheet) {
		s.Put("symbol", s.Corner("11"), 1, "circle_M", 2)
		s.Put("number", s.Corner("11"), "127", 1, "5")
	}, []model.Clue{quad}},
	"quadruple in corners": {quadRule, func(s *penpa.Sheet) {
		s.Put("symbol", s.Corner("11"), 1, "circle_L", 2)
		s.Put("numberS", s.Inside("11", 3), "1", 1)
		s.Put("numberS", s.Inside("12", 2), "2", 1)
		s.Put("numberS", s.Inside("21", 1), "7", 1)
	}, []model.Clue{quad}},
	"lines": {"Adjacent digits on a green line differ by at least 5. Grey lines are palindromes.", func(s *penpa.Sheet) {
		s.Line("11 12 23", 3)
		s.Line("21 22 33 43", 6)
	}, []model.Clue{clue(model.Whisper, "11 12 23", 5), clue(model.Palindrome, "21 22 33 43", 0)}},
	"between line": {"Digits on a line lie between the digits in its circles.", func(s *penpa.Sheet) {
		s.Line("11 12 13", 5)
		s.Put("symbol", s.Center("11"), 6, "circle_L", 2)
		s.Put("symbol", s.Center("13"), 6, "circle_L", 2)
	}, []model.Clue{clue(model.Between, "11 12 13", 0)}},
	"diagonal": {"Digits cannot repeat on the marked diagonal.", func(s *penpa.Sheet) {
		for cell := byte('0'); cell < '9'; cell++ {
			s.Put("lineE", s.Corner(string([]byte{cell, cell}))+","+s.Corner(string([]byte{cell + 1, cell + 1})), 12)
		}
	}, []model.Clue{{Kind: model.NegativeDiagonal}}},
	"extra region": {"Digits do not repeat in the grey region.", func(s *penpa.Sheet) {
		for _, cell := range []string{"22", "23", "24", "32", "33", "34", "42", "43", "44"} {
			s.Put("surface", s.Center(cell), 3)
		}
	}, []model.Clue{clue(model.ExtraRegion, "22 23 24 32 33 34 42 43 44", 0)}},
	"sandwich": {"Clues outside the grid give the sum of the digits between the 1 and the 9.", func(s *penpa.Sheet) {
		s.Put("number", s.Center("20"), "7", 1, "1")
	}, []model.Clue{clue(model.Sandwich, "21 22 23 24 25 26 27 28 29", 7)}},
	"little killer in one number": {rayRule, func(s *penpa.Sheet) { s.Put("number", s.Center("06"), "15_7", 1, "2") }, []model.Clue{ray}},
	"little killer with a small arrow": {rayRule, func(s *penpa.Sheet) {
		s.Put("number", s.Center("06"), "15", 1, "6")
		s.Put("symbol", s.Center("06"), []int{0, 0, 0, 0, 0, 1, 0, 0}, "arrow_eight", 1)
	}, []model.Clue{ray}},
	"little killer with a broad arrow": {rayRule, func(s *penpa.Sheet) {
		s.Put("number", s.Center("06"), "15", 1, "6")
		s.Put("symbol", s.Center("06"), 6, "arrow_B_G", 1)
	}, []model.Clue{ray}},
	"little killer with a number behind its arrow": {rayRule, func(s *penpa.Sheet) {
		s.Put("numberS", s.Inside("06", 0), "15", 1)
		s.Put("symbol", s.Center("06"), 6, "arrow_S", 1)
	}, []model.Clue{ray}},
}

func TestDrawingsAreReadAsClues(t *testing.T) {
	for name, test := range drawings {
		t.Run(name, func(t *testing.T) {
			s := penpa.NewSheet(9, 1)
			s.Header[18] = "Normal sudoku rules apply. " + strings.ReplaceAll(test.rule, ",", "%2C")
			test.draw(s)
			p := read(t, s)
			converted, err := formats.Encode(p, formats.SudokuPad)
			if err != nil {
				t.Fatal(err)
			}
			back, err := formats.Decode(converted.Link)
			if err != nil {
				t.Fatal(err)
			}
			for _, p := range []*model.Puzzle{p, back} {
				if missing, extra := drawtest.Differences(test.want, p.Clues); len(missing)+len(extra)+len(p.Unread)+len(p.Assumed) > 0 {
					t.Errorf("as %s: missing %v, extra %v, unread %v, assumed %v", p.Source.Format, missing, extra, p.Unread, p.Assumed)
				}
			}
		})
	}
}

func TestMissingBorderIsNotOverlooked(t *testing.T) {
	s := penpa.NewSheet(6, 0)
	s.Header[18] = "Normal sudoku rules apply."
	delete(s.Layers["lineE"].(penpa.Layer), s.Corner("03")+","+s.Corner("13"))
	if p := read(t, s); len(p.Regions) != 5 || len(p.Unread)+len(p.Assumed) == 0 {
		t.Errorf("%d regions, unread %v, assumed %v", len(p.Regions), p.Unread, p.Assumed)
	}
}

func TestWhiteDigitOnShadingIsNotOverlooked(t *testing.T) {
	s := penpa.NewSheet(9, 0)
	s.Header[18] = "Normal sudoku rules apply. Shaded cells are odd."
	s.Put("surface", s.Center("11"), 8)
	s.Put("number", s.Center("11"), "3", 4, "1")
	if p := read(t, s); !p.Has(model.Given) && len(p.Unread) == 0 {
		t.Errorf("the clues are %v, and nothing is unread", p.Clues)
	}
}
