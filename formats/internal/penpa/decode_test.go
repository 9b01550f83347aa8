package penpa

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

func decode(t testing.TB, link string) *model.Puzzle {
	t.Helper()
	p, err := Decode(link)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func TestRegionsComeFromBoldLines(t *testing.T) {
	for _, side := range []int{4, 6, 9, 16} {
		p := decode(t, NewSheet(side, 1).Link())
		equal(t, "grid", p.Grid, model.NewGrid(side))
		equal(t, "figures and unread parts", len(p.Drawing)+len(p.Unread), 0)
	}
}

func TestPlayingAreaIsFoundInALargerBoard(t *testing.T) {
	s := NewSheet(4, 1)
	for i := range 4 {
		for _, ends := range [][2]string{{"0%d", "0%d"}, {"4%d", "4%d"}, {"%d0", "%d0"}, {"%d4", "%d4"}} {
			s.Put("lineE", s.Corner(fmt.Sprintf(ends[0], i))+","+s.Corner(fmt.Sprintf(ends[1], i+1)), 2)
		}
	}
	s.Put("number", s.Center("12"), "3", 1, "1")
	s.Put("number", s.Center("02"), "4", 1, "1")
	s.Side, s.Margin = 6, 0
	p := decode(t, s.Link())
	equal(t, "grid", p.Grid, model.NewGrid(4))
	equal(t, "margin", p.Margin, model.Margin{Top: 1, Left: 1, Bottom: 1, Right: 1})
	equal(t, "givens", p.Clues, []model.Clue{drawtest.Clue(model.Given, "12", 3)})
	equal(t, "outside clue", p.Drawing[0].Center, model.Point{X: 1.5, Y: -0.5})
}

func TestTurnedAndMirroredGridsAreReadAsSeen(t *testing.T) {
	for view, want := range map[[3]string]string{
		{"0", "1", "1"}: "12", {"90", "1", "1"}: "24", {"180", "1", "1"}: "43", {"0", "-1", "1"}: "13", {"90", "1", "-1"}: "34",
	} {
		s := NewSheet(4, 0)
		s.Header[4], s.Header[5], s.Header[6] = view[0], view[1], view[2]
		s.Put("number", s.Center("12"), "3", 1, "1")
		equal(t, fmt.Sprint(view), decode(t, s.Link()).Clues[0].Cells, drawtest.Cells(want))
	}
}

func TestOnlyLargeBlackUprightDigitsAreGivens(t *testing.T) {
	for want, numbers := range map[int][][]any{
		1: {{"3", 1, "1"}, {3, 1, "10"}, {" 3", 5, "1"}, {[]int{0, 0, 1}, 1, "7"}},
		0: {{"3", 0, "1"}, {"3", 3, "1"}, {"3", 6, "1"}, {"3", 1, "5"}, {"34", 1, "1"}, {"A", 1, "1"}, {"3", 1, "1", "L"}, {[]int{1, 0, 1}, 1, "7"}},
	} {
		for _, number := range numbers {
			s := NewSheet(4, 0)
			s.Put("number", s.Center("11"), number...)
			p := decode(t, s.Link())
			equal(t, fmt.Sprint("givens and figures for ", number), [2]int{len(p.Clues), len(p.Drawing)}, [2]int{want, 1 - want})
		}
	}
}

func TestTextsSurviveTheirEscapes(t *testing.T) {
	s := NewSheet(4, 0)
	s.Header[15], s.Header[16] = "Title: Puzzle%2C null", "Author: zG"
	s.Header[17] = "https://example.org/a,b,c"
	s.Header[18] = `<b>One</b>%2C two %2E%2F three.%2Da<b and c>d<br>2<sup>n</sup> &amp; "number"`
	s.Lines[18] = "Well done"
	s.Put("number", s.Center("11"), "zG", 1, "1")
	p := decode(t, s.Link())
	equal(t, "texts", []string{p.Title, p.Author, p.Rules, p.Success, p.Drawing[0].Text},
		[]string{"Puzzle, null", "zG", "One, two &= three.\na<b and c>d\n2<sup>n</sup> & \"number\"", "Well done", "zG"})
}

func TestAnswer(t *testing.T) {
	const solution = "1234341221434321"
	sheet := func() (s *Sheet, answer []string, working Layer) {
		s, working = NewSheet(4, 0), Layer{}
		s.Put("number", s.Center("11"), "1", 1, "1")
		for i := 1; i < len(solution); i++ {
			at := s.Center(fmt.Sprint(11 + i/4*10 + i%4))
			answer, working[at] = append(answer, at+","+solution[i:i+1]), []any{solution[i : i+1], 9, "1"}
		}
		return s, answer, Layer{"number": working}
	}
	stored := func(link string) string { return strings.Join(decode(t, link).Stored, "") }

	s, answer, working := sheet()
	equal(t, "none", stored(s.Link()), "")
	s.Lines[4] = JSON(working)
	equal(t, "the setter's fill", stored(s.Link()), solution)
	equal(t, "a solver's fill", stored(s.Link()+"&l=solvedup"), "")
	equal(t, "a solver's entries", len(decode(t, s.Link()+"&l=solvedup").Pencil), 15)

	s, _, _ = sheet()
	s.Answer = JSON([][]string{{}, {}, {}, {}, answer, {}})
	equal(t, "the answer", stored(s.Link()), solution)
	cut := decode(t, s.Link()[:len(s.Link())-20])
	equal(t, "stored digits and notices of a cut answer", [2]int{len(cut.Stored), len(cut.Notices)}, [2]int{0, 1})
	s.Header[20], s.Lines[16] = "true", `{"sol_or_surface":true,"sol_or_surface_exact":false,"sol_or_number":true}`
	s.Answer = JSON([][]string{{}, answer[:2]})
	equal(t, "part of an answer among alternatives", stored(s.Link()), "123?????????????")
}

func TestSegmentsAreChainedByStyleAndColor(t *testing.T) {
	s := NewSheet(4, 0)
	s.Line("21 22 23 24 14", 3)
	s.Line("12 22 32", 3)
	s.Line("41 42 43", 5)
	s.Lines[13], s.Lines[14] = "1", JSON(Layer{"line": Layer{s.Center("42") + "," + s.Center("43"): "rgb(255, 0, 255)"}})
	var got []string
	for _, f := range decode(t, s.Link()).Drawing {
		var cells []model.Cell
		for _, at := range f.Points {
			cells = append(cells, cellAt(at))
		}
		slices.SortFunc(cells, model.Cell.Compare)
		got = append(got, fmt.Sprint(f.Stroke, cells))
	}
	slices.Sort(got)
	equal(t, "lines", got, []string{"#208020ff [R1C2 R3C2]", "#208020ff [R1C4 R2C1 R2C4]", "#999999ff [R4C1 R4C2]", "#ff00ffff [R4C2 R4C3]"})
}

func TestCagesComeFromOutlines(t *testing.T) {
	s := NewSheet(4, 0)
	s.Cage("12 21 22")
	s.Cage("13")
	s.Path("killercages", "22 12 21")
	s.Put("numberS", s.Inside("12", 0), " 7", 1)
	s.Put("cage", s.Inside("44", 0)+","+s.Inside("44", 1), 10)
	var got []string
	for _, f := range decode(t, s.Link()).Drawing {
		got = append(got, fmt.Sprintf("%s %v %q %v", f.Form, f.Cells, f.Text, f.Unique))
	}
	equal(t, "figures", got, []string{`cage [R1C2 R2C1 R2C2] "7" true`, `cage [R1C3] "" false`, `line [] "" false`})
}

// unreadable holds what a solver could see or be told, and no figure can say,
// under a word of the entry that must list it.
var unreadable = map[string]func(*Sheet){
	"battleship":     func(s *Sheet) { s.Put("symbol", s.Center("11"), 1, "battleship_B", 2) },
	"circle_L":       func(s *Sheet) { s.Put("symbol", s.Center("11"), 0, "circle_L", 2) },
	"square_M":       func(s *Sheet) { s.Put("symbol", s.Center("11"), []int{1}, "square_M", 2) },
	"kind":           func(s *Sheet) { s.Put("number", s.Center("11"), "3", 1, "12") },
	"line style 77":  func(s *Sheet) { s.Line("11 12", 77) },
	"shading":        func(s *Sheet) { s.Put("surface", s.Center("11"), 2, 5) },
	"off the board":  func(s *Sheet) { s.Put("number", "99999", "3", 1, "1") },
	"hologram":       func(s *Sheet) { s.Put("hologram", "1", 1) },
	"outline":        func(s *Sheet) { s.Path("killercages", "11 12") },
	"picture":        func(s *Sheet) { s.Header[21] = "AAAA" },
	"anti-knight":    func(s *Sheet) { s.Lines[17] = `["classic","anti-knight"]` },
	"not one square": func(s *Sheet) { s.Lines[5] = "[18,1,1]"; delete(s.Layers, "lineE") },
	"not called":     func(s *Sheet) { s.Header[0] = "square"; delete(s.Layers, "lineE") },
}

func TestNothingThatMayMatterIsDroppedSilently(t *testing.T) {
	for word, edit := range unreadable {
		s := NewSheet(4, 0)
		edit(s)
		if unread := decode(t, s.Link()).Unread; len(unread) != 1 || !strings.Contains(unread[0].Text, word) {
			t.Errorf("%v is unread, want one entry about %q", unread, word)
		}
	}
}

// showy has one entry of each sort that becomes one figure.
func showy() (s *Sheet, figures int) {
	s = NewSheet(6, 0)
	symbols := []string{"circle_S", "square_L", "diamond_M", "arrow_N_W", "inequality", "math", "bars_G", "sudokumore", "sudokuetc"}
	for i, name := range symbols {
		s.Put("symbol", s.Center(fmt.Sprint(11+i/6*10+i%6)), 4, name, 1)
	}
	s.Put("symbol", s.Center("66"), []int{0, 0, 1}, "arrow_eight", 1)
	paths := []string{"squareframe", "nobulbthermo", "direction", "polygon"}
	for _, layer := range paths {
		s.Path(layer, "31 32 42")
	}
	segments := []string{"wall", "freeline", "freelineE", "deletelineE"}
	for i, layer := range segments {
		s.Put(layer, s.Corner("44")+","+s.Corner("55"), 3+i)
	}
	s.Put("surface", s.Center("61"), 7)
	s.Put("numberS", s.Inside("62", 3), "x", 0)
	s.Put("line", s.Right("63"), crossStyle)
	s.Header[21] = deflated(`{"url":"art.png","opacity":50}`)
	return s, len(symbols) + len(paths) + len(segments) + 5
}

func TestEveryLayerReachesTheDrawing(t *testing.T) {
	s, figures := showy()
	p := decode(t, s.Link())
	equal(t, "figures", len(p.Drawing), figures)
	equal(t, "unread", p.Unread, nil)
}

func TestPastedLinksRead(t *testing.T) {
	s, _ := showy()
	want := decode(t, s.Link())
	for _, damage := range [][]string{{"+", " "}, {"+", "%2B", "/", "%2F"}, {"&", "&amp;"}} {
		equal(t, fmt.Sprint(damage), decode(t, strings.TrimRight(strings.NewReplacer(damage...).Replace(s.Link()), "=")), want)
	}
}

func TestRefusals(t *testing.T) {
	with := func(field int, value string) string {
		s := NewSheet(4, 0)
		s.Header[field] = value
		return s.Link()
	}
	busy := NewSheet(4, 0)
	busy.Lines[3] = `{"thermo":[[18` + strings.Repeat(",19", maxEntries) + "]]}"
	for _, test := range []struct {
		link, words string
		cause       error
	}{
		{with(0, "hex"), `"hex", and only square cells`, ErrUnsupported},
		{with(0, "9"), "version 1", ErrUnsupported},
		{with(4, "45"), "45 degrees", ErrUnsupported},
		{"m=solve&p=https://example.org/p?x", "only points to", ErrUnsupported},
		{with(3, "38")[:60], "cut short", ErrCutShort},
		{"m=solve&p=////", "damaged", ErrDamaged},
		{with(1, "500"), "rows or columns", limits.ErrTooLarge},
		{busy.Link(), "more than", limits.ErrTooLarge},
		{"p=" + deflated(strings.Repeat(" ", limits.MaxBytes+1)), "bytes", limits.ErrTooLarge},
	} {
		if _, err := Decode(test.link); !errors.Is(err, test.cause) || !strings.Contains(err.Error(), test.words) {
			t.Errorf("error %v, want one with %q", err, test.words)
		}
	}
}

// FuzzDecode changes the text inside the link, since changing the link itself
// would only test the inflater.
func FuzzDecode(f *testing.F) {
	s, _ := showy()
	s.Cage("11 12")
	s.Path("arrows", "11 22")
	s.Put("number", s.Center("33"), "5_4", 6, "2")
	f.Add(s.Payload(), `[[],[],[],[],["22,1"]]`)
	for _, edit := range unreadable {
		s := NewSheet(4, 0)
		edit(s)
		f.Add(s.Payload(), "")
	}
	f.Fuzz(func(t *testing.T, payload, answer string) {
		_, _ = Decode("p=" + answer)
		p, err := Decode("p=" + deflated(payload) + "&a=" + deflated(answer))
		if err != nil {
			return
		}
		outside := slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return !p.Contains(c.Cells[0]) })
		if err := limits.Grid(p.Grid); err != nil || outside || p.Stored != nil && p.StoredDigits() == nil {
			t.Errorf("%+v: %v", p, err)
		}
	})
}

// BenchmarkSize shows that time grows in step with the drawing.
func BenchmarkSize(b *testing.B) {
	for _, side := range []int{9, 30, 95} {
		s := NewSheet(1, 0)
		s.Side = side
		for _, c := range (model.Grid{Rows: side, Columns: side}).Cells() {
			s.Put("number", s.number(c, 0), "1", 1, "5")
			s.Put("line", s.number(c, 0)+","+s.number(c.Step(model.East, 1), 0), 3)
			for _, ends := range [][2]int{{0, 1}, {1, 3}, {2, 3}, {0, 2}} {
				s.Put("cage", s.inside(c, ends[0])+","+s.inside(c, ends[1]), 10)
			}
		}
		link := s.Link()
		b.Run(fmt.Sprint(side*side, " cells"), func(b *testing.B) {
			for b.Loop() {
				decode(b, link)
			}
		})
	}
}
