package reading_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/reader/reading"
	"github.com/gridlint/gridlint/model"
)

// item is one entry of a SudokuPad document, with the list that it belongs in.
type item struct {
	list   string
	fields map[string]any
}

const grey, green, pink, purple, blue = "#CFCFCF", "#67F067", "#FF80C0", "#B040E0", "#2ECBFF"

func pairs(cells string, offset float64) [][2]float64 {
	var list [][2]float64
	for _, c := range drawtest.Cells(cells) {
		list = append(list, [2]float64{float64(c.Row) + offset, float64(c.Column) + offset})
	}
	return list
}

func line(color, cells string) item {
	return item{"lines", map[string]any{"wayPoints": pairs(cells, 0.5), "color": color, "thickness": 10}}
}

func (i item) with(key string, value any) item {
	i.fields[key] = value
	return i
}

// shape stands in the middle of some cells.
func shape(fill, cells string, size float64) item {
	var center [2]float64
	points := pairs(cells, 0.5)
	for _, p := range points {
		center[0], center[1] = center[0]+p[0]/float64(len(points)), center[1]+p[1]/float64(len(points))
	}
	return item{"overlays", map[string]any{"center": center, "width": size, "height": size, "backgroundColor": fill}}
}

func circle(fill, cells string, size float64) item {
	return shape(fill, cells, size).with("rounded", true)
}
func ring(cells string, size float64) item {
	return circle("#FFFFFF", cells, size).with("borderColor", "#000000")
}
func label(text, cells string) item { return shape("", cells, 0.25).with("text", text) }

// beside is a text to the left of the first row.
func beside(text string) item { return label(text, "11").with("center", [2]float64{0.5, -0.5}) }

func cage(total, cells string) item {
	return item{"cages", map[string]any{"cells": pairs(cells, 0), "value": total}}
}
func hidden(cells string) item { return cage("", cells).with("hidden", true).with("unique", true) }
func shaft(cells string) item  { return item{"arrows", line(grey, cells).with("thickness", 4).fields} }

func shade(color, cells string) []item {
	var items []item
	for cell := range strings.FieldsSeq(cells) {
		items = append(items, shape(color, cell, 1))
	}
	return items
}

func diagonal(fromRow float64) item {
	return line(blue, "").with("thickness", 2).with("wayPoints", [][2]float64{{fromRow, 0}, {9 - fromRow, 9}})
}

// canvas is a SudokuPad document with a grid of some size inside a margin.
func canvas(size, margin int, rules string, items ...item) map[string]any {
	cells := make([][]map[string]any, size+2*margin)
	for row := range cells {
		for range cells {
			cells[row] = append(cells[row], map[string]any{})
		}
	}
	var regions [][][2]int
	for i, region := range model.NewGrid(size).Regions {
		regions = append(regions, nil)
		for _, c := range region {
			regions[i] = append(regions[i], [2]int{c.Row + margin, c.Column + margin})
		}
	}
	document := map[string]any{"cells": cells, "regions": regions, "metadata": map[string]any{"rules": rules}}
	for _, i := range items {
		list, _ := document[i.list].([]any)
		document[i.list] = append(list, i.fields)
	}
	return document
}

const normal = "Normal sudoku rules apply. "

func drawn(rules string, items ...item) string { return toJSON(canvas(9, 0, normal+rules, items...)) }

// declared is an f-puzzles document with some keys.
func declared(rules, keys string) string {
	return `{"size":9,"grid":` + toJSON(slices.Repeat([][]struct{}{make([]struct{}, 9)}, 9)) + `,"ruleset":` + toJSON(rules) + "," + keys + "}"
}

func short(cells []model.Cell) string {
	return strings.NewReplacer("R", "", "C", "", "[", "", "]", "").Replace(fmt.Sprint(cells))
}

// outcome lists the clues in force, then "unread", "assumed" and the notices' codes as they apply.
func outcome(p *model.Puzzle) string {
	var list []string
	for _, c := range p.Clues {
		if c.Loose {
			continue
		}
		words := []string{string(c.Kind)}
		if c.Kind.Numbered() && !c.Blank {
			words[0] += fmt.Sprint("=", c.Value)
		}
		if c.Kind == model.Compass {
			words[0] += "=" + string(c.Heading)
		}
		for _, cells := range slices.Concat([][]model.Cell{c.Bulb, c.Cells}, c.Groups) {
			if c.Kind.Shape() == model.ShapeOutside {
				cells = cells[:min(len(cells), 2)]
			}
			if len(cells) > 0 {
				words = append(words, "("+short(cells)+")")
			}
		}
		list = append(list, strings.Join(words, ""))
	}
	slices.Sort(list)
	for range p.Scripts {
		list = append(list, "script")
	}
	for _, u := range p.Unread {
		list = append(list, "unread "+string(u.Kind)+" "+u.Text)
	}
	if len(p.Assumed) > 0 {
		list = append(list, "assumed")
	}
	for _, n := range p.Notices {
		list = append(list, string(n.Code))
	}
	return strings.Join(list, "; ")
}

const (
	whispers = "Adjacent digits on a green line differ by at least 5. "
	renbans  = "Digits on a purple line form a set of consecutive digits in any order. "
	thermos  = "Digits increase along a thermometer from the bulb. "
	killers  = "Digits in a cage do not repeat and sum to the number in its corner. "
	arrows   = "Digits along an arrow sum to the digit in its circle. "
	dots     = "Digits joined by a white dot are consecutive. Digits joined by a black dot are in a 1:2 ratio. "
	mains    = "Digits do not repeat along a marked diagonal. "
	sums     = "Digits on a blue line have the same sum in each box that it passes through. "
	sandwich = "Clues outside the grid give the sum of the digits between the 1 and the 9 in that row or column. "
	clones   = "The grey regions are clones: they contain the same digits in the same positions. "
)

type readingCase struct{ name, input, want string }

func run(t *testing.T, cases []readingCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			p := decode(t, c.input)
			if got := outcome(p); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
			again := decode(t, c.input)
			if err := reading.Apply(context.Background(), again, reading.Options{}); err != nil || outcome(again) != outcome(p) || !reflect.DeepEqual(again.Readings, p.Readings) {
				t.Errorf("read a second time: %s", outcome(again))
			}
		})
	}
}

func TestWhichMarksARuleIsAbout(t *testing.T) {
	run(t, []readingCase{
		{"by colour", drawn(whispers+renbans, line(green, "11 12"), line(purple, "21 22")), "renban(21 22); whisper=5(11 12)"},
		{"the text outranks the usual colour", drawn("Adjacent digits on a purple line differ by at least 4.", line(purple, "11 12")), "whisper=4(11 12)"},
		{"a colour that the text does not name", drawn(whispers, line(green, "11 12"), line(blue, "21 22")), "whisper=5(11 12); unread mark blue line; rule-not-stated"},
		{"the wrong colour", drawn(whispers, line(purple, "11 12")), "unread mark purple line"},
		{"neighbouring colours", drawn(renbans+"Pink lines are palindromes.", line(pink, "11 12"), line(purple, "21 22")), "palindrome(11 12); renban(21 22)"},
		{"a loose colour word", drawn(renbans, line(pink, "11 12")), "renban(11 12); assumed"},
		{"light and dark", drawn("Light grey lines are palindromes. Adjacent digits on a dark grey line differ by at least 5.", line(grey, "11 12"), line("#606060", "21 22")), "palindrome(11 12); whisper=5(21 22)"},
		{"a name, and its colour elsewhere", drawn("The blue line is a renban line. Digits on a renban line form a set of consecutive digits in any order. "+thermos, line(blue, "11 12"), line(grey, "31 32"), circle(grey, "31", 0.8)), "renban(11 12); thermometer(31 32)"},
		{"any line", drawn("Adjacent digits on a line differ by at least 5.", line(grey, "11 12")), "whisper=5(11 12)"},
		{"any line, of two colours", drawn("Adjacent digits on a line differ by at least 5.", line(grey, "11 12"), line(blue, "21 22")), "whisper=5(11 12); whisper=5(21 22); assumed"},
		{"a bulb is no odd cell", drawn(thermos+"A digit in a grey circle is odd.", line(grey, "11 12"), circle(grey, "11", 0.8), circle(grey, "55", 0.7)), "odd(55); thermometer(11 12)"},
		{"an odd cell is no bulb", drawn("Grey lines are palindromes. A digit in a grey circle is odd.", line(grey, "13 14 25"), circle(grey, "13", 0.7)), "odd(13); palindrome(13 14 25)"},
		{
			"a darker line that passes a bulb",
			drawn(thermos+"Adjacent digits on a grey line differ by at least 5.", line(grey, "22 23").with("thickness", 20), circle(grey, "22", 0.8), line("#7A7A7A", "12 22 32")),
			"thermometer(22 23); whisper=5(12 22 32)",
		},
		{"decoration", drawn(killers, append(shade(green, "55"), cage("9", "11 12"))...), "killer=9(11 12); unread mark green shaded area; rule-not-stated"},
		{"a colour that the text calls decoration", drawn(killers+"The red lines are just decoration.", cage("9", "11 12"), line("#E6261F", "55 56"), circle("#E6261F", "55 56 65 66", 0.5)), "killer=9(11 12); assumed"},
		{"a tag on a line", drawn("German Whispers (GW): "+whispers, line(green, "11 12"), label("GW", "11"), label("GW", "55")), `whisper=5(11 12); unread mark label "GW"; assumed; rule-not-stated`},
		{"a tinted cage", drawn(killers, append(shade(green, "11 12"), cage("9", "11 12"))...), "killer=9(11 12); assumed"},
		{"a rule with no clue", drawn(dots, ring("11 12", 0.3)), "difference=1(11 12); rule-without-clue"},
		{"no clue at all", drawn(thermos), "assumed; rule-without-clue"},
		{"a sentence that is not understood", drawn(whispers+"Each badger guards a prime.", line(green, "11 12")), "whisper=5(11 12); unread sentence Each badger guards a prime."},
	})
}

func TestLines(t *testing.T) {
	run(t, []readingCase{
		{"a branching renban is one", drawn(renbans, line(purple, "11 12 13"), line(purple, "12 22")), "renban(11 12 13 12 22); assumed"},
		{"crossing renbans are two", drawn(renbans, line(purple, "21 22 23"), line(purple, "12 22 32")), "renban(12 22 32); renban(21 22 23); assumed; lines-touch"},
		{"crossing whispers are beyond doubt", drawn(whispers, line(green, "21 22 23"), line(green, "12 22 32")), "whisper=5(12 22 32); whisper=5(21 22 23)"},
		{"a palindrome needs ends", drawn("Grey lines are palindromes.", line(grey, "11 12 22 11")), "unread mark grey line"},
		{"a curve", drawn(whispers, line(green, "").with("d", "M32 32Q96 160 160 32")), "whisper=5(11 22 13); assumed"},
		{"a region sum line", drawn(sums, line(blue, "12 13 14")), "region-sum(12 13 14)"},
		{"a region sum line that comes back", drawn(sums, line(blue, "13 14 24 23")), "region-sum(13 14 24 23); assumed"},
		{"two shafts", drawn(arrows, shaft("11 12 13"), shaft("11 21"), ring("11", 0.8)), "arrow(11)(12 13); arrow(11)(21)"},
		{"a shaft drawn again", drawn(arrows, shaft("11 12 13"), line(grey, "11 12").with("thickness", 2), ring("11", 0.8)), "arrow(11)(12 13)"},
		{"a spare circle", drawn(arrows, shaft("11 12"), ring("11", 0.8), ring("55", 0.8)), "arrow(11)(12); unread mark white circle; rule-not-stated"},
		{
			"the middle of a zipper",
			drawn("Digits an equal distance from the centre of a purple line sum to the digit in its centre.", line(purple, "11 12 13"), circle(purple, "12", 0.4)),
			"zipper(11 12 13)",
		},
		{"a marked diagonal", drawn(mains, diagonal(0), hidden("11 22 33 44 55 66 77 88 99")), "negative-diagonal"},
		{"a diagonal from centre to centre", drawn(mains, line(blue, "91 19")), "positive-diagonal; assumed"},
		{"no marked diagonal", drawn(mains), "unread sentence Digits do not repeat along a marked diagonal."},
		{"a diagonal that the text names", drawn("Digits do not repeat along the positive diagonal."), "positive-diagonal"},
		{"the other diagonal", drawn("Digits do not repeat along the positive diagonal.", diagonal(0)), "positive-diagonal; unread mark blue diagonal; rule-not-stated"},
	})
}

func TestCagesCellsAndEdges(t *testing.T) {
	window := "22 23 24 32 33 34 42 43 44"
	run(t, []readingCase{
		{"totals", drawn(killers, cage("9", "11 12"), cage("", "33 44")), "killer(33 44); killer=9(11 12)"},
		{"a total that is no number", drawn(killers, cage("9a", "11 12")), `unread mark cage "9a"`},
		{"a withheld total", drawn(killers, cage("??", "11 12")), "killer(11 12); assumed"},
		{"silence on repeats", drawn("Digits in a cage sum to the number in its corner.", cage("9", "11 12")), "killer=9(11 12); cage-repeats-unstated"},
		{"a total that needs a repeat", drawn("Digits in a cage sum to the number in its corner.", cage("26", "13 14 24")), "sum-cage=26(13 14 24); assumed; cage-repeats-unstated"},
		{"a total beyond any reading", drawn("Digits in a cage sum to the number in its corner.", cage("28", "13 14 24")), "killer=28(13 14 24); cage-repeats-unstated"},
		{"a cage in pieces", drawn(killers, cage("2", "11 55 56")), "killer=2(11); assumed"},
		{"none is drawn and all are given", drawn("Digits joined by an X sum to 10. All Xs are given."), "negative-xv=10"},
		{"no word of totals", drawn("Digits do not repeat in a cage.", cage("9", "11 12")), `killer(11 12); unread mark cage "9"; rule-not-stated`},
		{"a hidden cage that no rule explains", drawn("", hidden("11 55")), "unread mark hidden cage; rule-not-stated"},
		{"an extra region", drawn("Each grey region contains the digits 1 to 9.", shade(grey, window)...), "extra-region(" + window + ")"},
		{"too small for every digit", drawn("Each grey region contains the digits 1 to 9.", shade(grey, "22 23")...), "unread mark grey shaded area"},
		{"clones", drawn(clones, shade(grey, "11 12 55 56")...), "clone(11 12)(55 56)"},
		{"a clone with no twin", drawn(clones, shade(grey, "11 12 55 65")...), "unread mark grey shaded area (2 of them)"},
		{"dots", drawn(dots, ring("11 12", 0.3), circle("#000000", "11 21", 0.3)), "difference=1(11 12); ratio=2(11 21)"},
		{"a number that the text does not allow for", drawn(dots, ring("11 12", 0.3).with("text", "3")), `unread mark white dot "3"`},
		{"all dots given", drawn("Digits joined by a white dot are consecutive. All white dots are given.", ring("11 12", 0.3)), "difference=1(11 12); negative-difference=1"},
		{"only X is stated", drawn("Digits joined by an X sum to 10.", label("X", "11 12"), label("V", "21 22")), `xv=10(11 12); unread mark letter "V"; rule-not-stated`},
		{"v as a sign", drawn("An inequality sign points to the smaller digit.", label("<", "11 12"), label("v", "11 21")), "inequality(11 21); inequality(12 11)"},
		{"a quadruple", drawn("Digits in a circle appear in the four surrounding cells.", ring("11 12 21 22", 0.7).with("text", "1 2")), "quadruple(11 12 21 22)"},
		{"a sandwich", drawn(sandwich, beside("0")), "sandwich=0(11 12)"},
		{"two numbers beside one row", drawn(sandwich, beside("1").with("center", [2]float64{0.5, -0.7}), beside("2")), `unread mark outside clue "1 2"`},
		{"other crusts take a script", drawn(strings.Replace(sandwich, "9", "8", 1), beside("7")), "script"},
	})
}

func TestDeclaredClues(t *testing.T) {
	const thermometer = `"thermometer":[{"lines":[["R1C1","R1C2"]]}]`
	run(t, []readingCase{
		{"no text", declared("", thermometer), "thermometer(11 12)"},
		{"borne out", declared(normal+thermos, thermometer), "thermometer(11 12)"},
		{"not mentioned", declared(normal, thermometer+`,"antiknight":true`), "anti-knight; thermometer(11 12); rule-not-stated; rule-not-stated"},
		{"borrowed", declared(normal+"Digits increase or stay the same along a thermometer from the bulb.", thermometer), "slow-thermometer(11 12); assumed"},
		{"a palindrome's picture", declared(normal+"Adjacent digits on a grey line differ by at least 5.", `"palindrome":[{"lines":[["R1C1","R1C2"]]}]`), "whisper=5(11 12); assumed"},
		{"only in the text", declared(normal+thermos+"Cells a knight's move apart cannot contain the same digit.", thermometer), "anti-knight; thermometer(11 12)"},
		{
			"a twin, and a cosmetic of its colour",
			declared(normal+whispers, `"whispers":[{"lines":[["R1C1","R1C2"]]}],"line":[{"lines":[["R1C1","R1C2"],["R3C1","R3C2"]],"outlineC":"#67F067"}]`),
			"whisper=5(11 12); whisper=5(31 32)",
		},
	})
}

func TestConvention(t *testing.T) {
	p := decode(t, toJSON(canvas(9, 0, "", cage("9", "11 12"), line(green, "21 22"), ring("31 32", 0.3), line("#8B4513", "41 42"))))
	if got, want := outcome(p), "difference=1(31 32); killer=9(11 12); whisper=5(21 22); unread mark brown line"; got != want || !p.ByConvention {
		t.Errorf("got %s, by convention %v", got, p.ByConvention)
	}
	for input, want := range map[string]bool{
		toJSON(canvas(9, 0, "")):          true,
		drawn(""):                         false,
		declared("", `"antiknight":true`): false,
		declared("", `"line":[{"lines":[["R1C1","R1C2"]],"outlineC":"#67F067"}]`): true,
	} {
		if got := decode(t, input).ByConvention; got != want {
			t.Errorf("by convention is %v for %s", got, input[len(input)-80:])
		}
	}
}

func TestGrid(t *testing.T) {
	inset := canvas(6, 1, "Normal 6x6 sudoku rules apply. "+strings.Replace(sandwich, "9", "6", 1)+killers, cage("7", "22 23"), label("5", "12"))
	cells := inset["cells"].([][]map[string]any)
	cells[1][0]["value"], cells[2][2]["value"] = 9, 4
	boxless := canvas(9, 0, "Place the digits 1 to 9 once each in every row and column.")
	delete(boxless, "regions")
	missing := canvas(9, 0, normal)
	delete(missing, "regions")
	run(t, []readingCase{
		{"inside a canvas", toJSON(inset), "given=4(22); killer=7(11 12); sandwich=5(11 21); sandwich=9(11 12)"},
		{"a Latin square", toJSON(boxless), ""},
		{"no boxes drawn", toJSON(missing), "assumed"},
		{"another size", toJSON(canvas(9, 0, "Normal 6x6 sudoku rules apply.")), "unread grid a grid of 9 rows and 9 columns, where the rules speak of 6"},
	})
	if p := decode(t, toJSON(inset)); p.Rows != 6 || p.High != 6 || p.Margin.Left != 1 || !reflect.DeepEqual(p.Regions, model.NewGrid(6).Regions) {
		t.Errorf("the playing area is %+v in %+v", p.Grid, p.Margin)
	}
	if p := decode(t, toJSON(canvas(9, 0, "Place the digits 0 to 8 once each in every row, column and box."))); p.Low != 0 || p.High != 8 {
		t.Errorf("the digits are %d to %d", p.Low, p.High)
	}
}

func TestStoredSolutionChoosesBetweenHonestReadings(t *testing.T) {
	// The first line has 2, 1 and 4 in one box and 7 in the next. The second fits neither reading.
	const solution = "321654789" + "654789321" + "789321654" + "213546897" + "546897213" + "897213546" + "132465978" + "465978132" + "978132465"
	for _, c := range []struct{ cells, want string }{
		{"12 13 24 23", "region-total(12 13 24 23); assumed"},
		{"13 24 23", "region-sum(13 24 23); assumed"},
	} {
		document := canvas(9, 0, normal+sums, line(blue, c.cells))
		document["metadata"].(map[string]any)["solution"] = solution
		if got := outcome(decode(t, toJSON(document))); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestOptions(t *testing.T) {
	input := drawn("Each badger guards a prime.", line(green, "11 12"))
	for _, c := range []struct {
		decoder formats.Decoder
		want    string
	}{
		{formats.Decoder{Rules: normal + whispers}, "whisper=5(11 12)"},
		{formats.Decoder{NotRules: []string{"badger"}}, "unread mark green line; rule-not-stated"},
	} {
		p, err := c.decoder.Decode(context.Background(), input)
		if err != nil || outcome(p) != c.want || p.SuppliedRules != c.decoder.Rules {
			t.Errorf("%+v: got %s, %v", c.decoder, outcome(p), err)
		}
	}
}

func TestReadingsSayHowEachPartWasRead(t *testing.T) {
	p := decode(t, drawn(thermos, line(grey, "11 12"), circle(grey, "11", 0.8)))
	want := model.Reading{Kind: model.PartMark, Text: "grey thermometer", Cells: drawtest.Cells("11 12"), Meaning: "thermometer from R1C1 to R1C2"}
	if len(p.Readings) != 3 || p.Readings[1].Text != strings.TrimSpace(thermos) || !reflect.DeepEqual(p.Readings[2], want) {
		t.Errorf("got %+v", p.Readings)
	}
	if c := p.Clues[0]; !c.Read || !slices.Equal(c.Marks, []int{0, 1}) {
		t.Errorf("the clue does not know its figures: %+v", c)
	}
}
