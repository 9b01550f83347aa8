package model

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
)

// filled reads rows such as "123/456". The digits run from 1 to 9, and the
// regions are 3x3 boxes, cut off where the grid ends.
func filled(text string) (Grid, Solution) {
	var s Solution
	for row := range strings.SplitSeq(text, "/") {
		var digits []int
		for _, symbol := range row {
			digits = append(digits, int(symbol-'0'))
		}
		s.Digits = append(s.Digits, digits)
	}
	g := Grid{Rows: len(s.Digits), Columns: len(s.Digits[0]), Low: 1, High: 9}
	across := (g.Columns + 2) / 3
	g.Regions = make([][]Cell, across*((g.Rows+2)/3))
	for _, c := range g.Cells() {
		box := c.Row/3*across + c.Column/3
		g.Regions[box] = append(g.Regions[box], c)
	}
	return g, s
}

// cells reads a row and a column from each word, as in "11 12".
func cells(text string) []Cell {
	var list []Cell
	for word := range strings.FieldsSeq(text) {
		list = append(list, Cell{int(word[0] - '1'), int(word[1] - '1')})
	}
	return list
}

func on(kind Kind, where string) Clue { return Clue{Kind: kind, Cells: cells(where)} }

func numbered(kind Kind, value int, where string) Clue {
	return Clue{Kind: kind, Value: value, Cells: cells(where)}
}

func listing(kind Kind, where string, digits ...int) Clue {
	return Clue{Kind: kind, Cells: cells(where), Digits: digits}
}

func compass(where string, h Heading) Clue {
	return Clue{Kind: Compass, Cells: cells(where), Heading: h}
}

func white(where string) Clue { return numbered(Difference, 1, where) }
func black(where string) Clue { return numbered(Ratio, 2, where) }

const (
	two   = "11 12"
	three = "11 12 13"
	four  = "11 12 13 14"
	five  = "11 12 13 14 15"
	block = "11 12 21 22"
	ring  = "11 12 22 21 11"
)

// definitions gives grids in which a clue holds and grids in which it does not.
var definitions = []struct {
	name          string
	clue          Clue
	with          []Clue
	holds, breaks string
}{
	{clue: numbered(Given, 5, "12"), holds: "15", breaks: "51"},
	{clue: listing(Candidates, "11", 2, 7), holds: "2 7", breaks: "3"},
	{clue: on(Odd, "11"), holds: "1 9", breaks: "2"},
	{clue: on(Even, "11"), holds: "2 8", breaks: "1"},
	{clue: on(Minimum, "11"), holds: "23/41", breaks: "21/45 23/14 22/45"},
	{name: "beside another", clue: on(Minimum, "11"), with: []Clue{on(Minimum, "12")}, holds: "21/45", breaks: "21/15"},
	{clue: on(Maximum, "11"), holds: "53/49", breaks: "56/41 53/61"},
	{clue: on(RowIndexer, "21"), holds: "1/3/2 9/2/9", breaks: "2/3/1 1/4/2"},
	{clue: on(ColumnIndexer, "12"), holds: "132 929", breaks: "231 142"},
	{clue: on(BoxIndexer, "12"), holds: "941/257", breaks: "941/527 971/257"},
	{clue: numbered(RowLocator, 7, "21"), holds: "1/3/7 7/1/9", breaks: "7/3/1 7/4/7 7/0/7"},
	{clue: numbered(ColumnLocator, 7, "12"), holds: "137 719", breaks: "731 747 707"},
	{clue: compass("11", East), with: []Clue{white("11 21")}, holds: "295/116 134/225", breaks: "295/118 395/416"},
	{name: "copies back", clue: compass("11", East), with: []Clue{black("13 23")}, holds: "293/416", breaks: "293/316"},
	{name: "needs a dot", clue: compass("11", East), with: []Clue{white("12 22")}, holds: "156/267", breaks: "256/167"},
	{name: "no dot on the rim", clue: compass("11", East), with: []Clue{white("11 12")}, holds: "2134", breaks: "3212 2135"},
	{name: "one dot an edge", clue: compass("11", East), with: []Clue{white("11 21"), black("13 23")}, holds: "152/261", breaks: "251/162"},
	{name: "chained", clue: compass("12", East), with: []Clue{compass("11", East), white("11 21")}, holds: "1295/2196", breaks: "1295/2197"},
	{name: "no ring of copies", clue: compass("11", East), with: []Clue{compass("13", West), white("12 22")}, holds: "121/232", breaks: "252/161"},

	{clue: white(two), holds: "12 98", breaks: "13 11"},
	{name: "of 3", clue: numbered(Difference, 3, two), holds: "14", breaks: "12"},
	{clue: black(two), holds: "12 63", breaks: "13 23"},
	{name: "of 3", clue: numbered(Ratio, 3, two), holds: "93", breaks: "24"},
	{clue: numbered(XV, 10, two), holds: "46", breaks: "23"},
	{clue: on(Inequality, two), holds: "21", breaks: "12 22"},

	{clue: numbered(Killer, 6, three), holds: "123", breaks: "124 114"},
	{name: "blank", clue: Clue{Kind: Killer, Blank: true, Cells: cells(two)}, holds: "98", breaks: "99"},
	{clue: numbered(SumCage, 6, three), holds: "114 123", breaks: "124"},
	{clue: numbered(ProductCage, 72, three), holds: "189 338", breaks: "188"},
	{clue: listing(LookAndSay, four, 2, 3, 0, 5), holds: "3132", breaks: "3332 3135 3124"},
	{clue: on(ExtraRegion, "11 22"), holds: "11/12", breaks: "12/31"},
	{clue: numbered(DistinctCount, 2, four), holds: "1221 9990", breaks: "1231 4444"},
	{clue: listing(Quadruple, block, 1, 1, 5), holds: "15/91 11/15", breaks: "15/92 12/31"},
	{clue: on(CountingCircles, three), holds: "122 333", breaks: "123 222"},
	{clue: on(MagicSquare, "11 12 13 21 22 23 31 32 33"), holds: "276/951/438", breaks: "951/276/438 726/591/348"},
	{clue: Clue{Kind: Clone, Groups: [][]Cell{cells(two), cells("13 14")}}, holds: "1212", breaks: "1221"},
	{clue: Clue{Kind: EqualSums, Groups: [][]Cell{cells(two), cells("13")}}, holds: "123", breaks: "124"},
	{clue: Clue{Kind: DifferentSums, Groups: [][]Cell{cells(two), cells("13"), cells("14")}}, holds: "1241", breaks: "1243 1244"},
	{clue: Clue{Kind: RisingSums, Groups: [][]Cell{cells("14"), cells(two), cells("13")}}, holds: "1242", breaks: "1243 1232 1224"},
	{clue: on(Ternary, two), holds: "1491 24999/99919", breaks: "1492 1211 4191 1591"},
	{name: "listed right to left", clue: on(Ternary, "12 11"), holds: "1491", breaks: "4191"},
	{name: "one target each", clue: on(Ternary, two), with: []Clue{on(Ternary, "21 22")}, holds: "1491/2491", breaks: "1491/1499"},

	{clue: on(Thermometer, three), holds: "139", breaks: "133 931"},
	{clue: on(SlowThermometer, three), holds: "133 139", breaks: "132"},
	{clue: on(EitherWayThermometer, three), holds: "139 931", breaks: "133 331 193"},
	{clue: Clue{Kind: Arrow, Bulb: cells("11"), Cells: cells("12 13")}, holds: "422 918", breaks: "423 421"},
	{name: "pill", clue: Clue{Kind: Arrow, Bulb: cells(two), Cells: cells("13 14")}, holds: "1248", breaks: "2148 1212 0312"},
	{clue: Clue{Kind: AverageArrow, Bulb: cells("11"), Cells: cells("12 13")}, holds: "426 333", breaks: "422 445"},
	{clue: Clue{Kind: ProductArrow, Bulb: cells("11"), Cells: cells("12 13")}, holds: "824 005", breaks: "624 226"},
	{name: "pill", clue: Clue{Kind: ProductArrow, Bulb: cells(two), Cells: cells("13 14")}, holds: "1226", breaks: "2126 1248 0623"},
	{clue: on(DoubleArrow, four), holds: "1234", breaks: "1235"},
	{clue: on(SplitPea, five), holds: "13452 23451 19842", breaks: "13462 11112"},
	{clue: on(ProductLine, four), holds: "3574", breaks: "3254"},
	{clue: on(Palindrome, three), holds: "121", breaks: "122"},
	{clue: on(Renban, three), holds: "423", breaks: "124 122"},
	{name: "loop", clue: on(Renban, ring), holds: "13/42", breaks: "13/52"},
	{clue: on(Nabner, three), holds: "513", breaks: "152 151"},
	{clue: numbered(Whisper, 5, three), holds: "161 928", breaks: "162"},
	{name: "loop", clue: numbered(Whisper, 5, ring), holds: "27/81", breaks: "27/61"},
	{clue: on(RegionSum, "12 13 14 24 23"), holds: "9121/9932", breaks: "9123/9933"},
	{name: "loop", clue: on(RegionSum, "13 14 24 23 13"), holds: "9912/9943", breaks: "9912/9923"},
	{clue: on(RegionTotal, "12 13 14 24 23"), holds: "9123/9933", breaks: "9121/9932"},
	{clue: on(Between, four), holds: "1335 9851", breaks: "1355 1365"},
	{clue: numbered(Lockout, 4, three), holds: "317 793", breaks: "316 357 337"},
	{clue: on(Entropic, four), holds: "1472 9418", breaks: "1475 1247"},
	{name: "loop", clue: on(Entropic, "11 12 22 11"), holds: "14/17", breaks: "14/12"},
	{clue: on(Modular, four), holds: "1234", breaks: "1235 1472"},
	{clue: on(Parity, three), holds: "123 618", breaks: "124"},
	{clue: Clue{Kind: DigitSets, Cells: cells(three), Sets: [][]int{{1, 2}, {8, 9}}}, holds: "182", breaks: "128 185"},
	{clue: on(Zipper, five), holds: "12534", breaks: "12634 12543"},
	{name: "even length", clue: on(Zipper, four), holds: "1234", breaks: "1243"},
	{clue: on(Sequence, three), holds: "135 753 222", breaks: "131 136"},
	{clue: on(SameDifference, three), holds: "131 135", breaks: "136"},
	{clue: listing(TotalsCage, four, 10, 13), holds: "1234 1237", breaks: "1235"},
	{clue: listing(OutsideDigits, four, 2, 3), holds: "3129", breaks: "1293"},
	{clue: Clue{Kind: Pairs, Cells: cells(four), Sets: [][]int{{1, 2}, {2, 2}}}, holds: "1221", breaks: "1211"},
	{clue: Clue{Kind: BannedPairs, Digits: []int{1, 2}, Sets: [][]int{{1, 4}}}, holds: "142/357", breaks: "123/564 321/456"},
	{clue: numbered(TenLine, 10, four), holds: "1928 1234", breaks: "1298 1929"},
	{name: "loop", clue: numbered(TenLine, 10, ring), holds: "12/98", breaks: "19/69"},
	{clue: on(IndexLine, three), holds: "123 321 213", breaks: "231 124 023 113"},
	{clue: on(Coordinates, three), holds: "237/117 122/999", breaks: "237/771 327/777 037/777"},

	{clue: numbered(LittleKiller, 4, "11 22"), holds: "29/92", breaks: "29/93"},
	{clue: numbered(Sandwich, 5, five), holds: "41239 95123", breaks: "12349 12345"},
	{name: "of 0", clue: numbered(Sandwich, 0, three), holds: "519", breaks: "159"},
	{clue: numbered(XSum, 6, three), holds: "249 312", breaks: "231 600"},
	{clue: numbered(Skyscraper, 2, four), holds: "3142", breaks: "1342 4321"},
	{clue: numbered(NumberedRoom, 7, three), holds: "317 271", breaks: "371 777"},
	{clue: listing(NextToNine, four, 5, 2), holds: "2951 1592", breaks: "9251 2915 2959 2152"},
	{name: "at an end", clue: listing(NextToNine, three, 5), holds: "951 159", breaks: "591 915"},

	{clue: Clue{Kind: PositiveDiagonal}, holds: "12/31", breaks: "12/23"},
	{clue: Clue{Kind: NegativeDiagonal}, holds: "12/23", breaks: "12/31"},
	{clue: Clue{Kind: AntiKnight}, holds: "112/112", breaks: "123/451 123/356 12/34/51 12/34/26"},
	{clue: Clue{Kind: AntiKing}, holds: "121/343", breaks: "12/31 12/23"},
	{clue: Clue{Kind: DisjointGroups}, holds: "123231", breaks: "123426"},
	{clue: Clue{Kind: NegativeDifference, Value: 1}, holds: "13/57", breaks: "12/57 13/27"},
	{name: "under its dot", clue: Clue{Kind: NegativeDifference, Value: 1}, with: []Clue{white(two)}, holds: "124", breaks: "123"},
	{name: "under a black dot", clue: Clue{Kind: NegativeDifference, Value: 1}, with: []Clue{black(two)}, holds: "124", breaks: "123"},
	{name: "strict", clue: Clue{Kind: NegativeDifference, Value: 1, Strict: true}, with: []Clue{black(two)}, holds: "246", breaks: "124"},
	{clue: Clue{Kind: NegativeRatio, Value: 2}, holds: "13/52", breaks: "36/57 43/87"},
	{clue: Clue{Kind: NegativeXV, Value: 10}, with: []Clue{numbered(XV, 10, two)}, holds: "465", breaks: "464"},
	{clue: Clue{Kind: GlobalEntropy}, holds: "141/797", breaks: "147/795 12/45"},
	{name: "of sets", clue: Clue{Kind: GlobalEntropy, Sets: [][]int{{1, 3}, {2, 4}}}, holds: "12/33", breaks: "13/31"},
	{clue: Clue{Kind: DutchFlats}, holds: "1/5/2 2/5/9 1/5/9 2/3/4", breaks: "9/5/1 5/1/9 159"},
}

func TestDefinitions(t *testing.T) {
	for _, d := range definitions {
		t.Run(strings.TrimSpace(string(d.clue.Kind)+" "+d.name), func(t *testing.T) {
			for want, grids := range map[bool]string{true: d.holds, false: d.breaks} {
				if grids == "" {
					t.Errorf("no grid for which holding is %v", want)
				}
				for text := range strings.FieldsSeq(grids) {
					g, s := filled(text)
					p := &Puzzle{Grid: g, Clues: append([]Clue{d.clue}, d.with...)}
					if got := !slices.Contains(p.Broken(s), 0); got != want {
						t.Errorf("in %s, holding is %v", text, got)
					}
					if p.Clues[0].Loose = true; slices.Contains(p.Broken(s), 0) {
						t.Errorf("in %s, the clue breaks though it is loose", text)
					}
				}
			}
		})
	}
}

func TestEveryKindIsDefinedTestedAndDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	tested := map[Kind]bool{}
	for _, d := range definitions {
		tested[d.clue.Kind] = true
	}
	for _, kind := range Kinds() {
		if !tested[kind] {
			t.Errorf("%s has no row in definitions", kind)
		}
		if !strings.Contains(string(page), "| `"+string(kind)+"` |") {
			t.Errorf("%s has no row in docs/rules.md", kind)
		}
	}
}

func TestMalformedCluesNeverHold(t *testing.T) {
	g, s := filled("1491/4149")
	for _, c := range []Clue{
		on("no-such-rule", "11"), on(Odd, "31"), on(Odd, ""), on(Odd, "11 13"), on(Inequality, "12"),
		on(Ternary, "11 21"), on(Ternary, three), compass("11", "NNE"), on(MagicSquare, "11 14"),
		listing(LookAndSay, two, 1), {Kind: Arrow, Bulb: cells("99")}, {Kind: Clone, Groups: [][]Cell{cells("99")}},
		on(Coordinates, two), {Kind: AverageArrow, Bulb: cells("11 14"), Cells: cells("22")}, {Kind: ProductArrow, Cells: cells("11")},
	} {
		if p := (&Puzzle{Grid: g, Clues: []Clue{c}}); len(p.Broken(s)) == 0 {
			t.Errorf("%+v holds", c)
		}
	}
}

// Whatever fields a file gives a clue, testing and describing it must not panic.
func TestAnyKindTakesTheFieldsOfAnyOther(t *testing.T) {
	g, s := filled("12345/45678/78912")
	for _, d := range definitions {
		for _, kind := range Kinds() {
			c := d.clue
			c.Kind = kind
			(&Puzzle{Grid: g, Clues: []Clue{c}}).Broken(s)
			text, err := json.Marshal(c)
			var back Clue
			if err != nil || json.Unmarshal(text, &back) != nil || back.Key() != c.Key() || back.String() != c.String() {
				t.Errorf("%+v comes back from %s as %+v (%v)", c, text, back, err)
			}
		}
	}
}

func TestAHeadingThatTheSolverFinds(t *testing.T) {
	g, s := filled("295/116/888")
	p := &Puzzle{Grid: g, Clues: []Clue{compass("11", AnyHeading), white("11 21")}}
	for heading, want := range map[Heading]bool{East: true, South: false, SouthEast: false, North: false, "": false} {
		s.Headings = map[Cell]Heading{{}: heading}
		if got := len(p.Broken(s)) == 0; got != want {
			t.Errorf("heading %q: holding is %v", heading, got)
		}
	}
	s.Headings[Cell{}] = East
	if got := p.CopiedDots(s); len(got) != 1 || got[0].Key() != white("13 23").Key() {
		t.Errorf("copied %v", got)
	}
}

func TestALooseDotMayBeACompassCellsOnlyOne(t *testing.T) {
	g, s := filled("256/187")
	dot := white("11 21")
	dot.Loose = true
	if broken := (&Puzzle{Grid: g, Clues: []Clue{compass("11", East), dot}}).Broken(s); len(broken) > 0 {
		t.Errorf("loosening the dot breaks the clues %v", broken)
	}
}
