package formats_test

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
	"github.com/gridlint/gridlint/model"
)

// awkward is a puzzle, and its f-puzzles payload, which has +, //, and padding in it.
func awkward(t testing.TB) (*model.Puzzle, string) {
	t.Helper()
	for seed := range 500 {
		p := newSetter(seed).puzzle(slices.Repeat([]model.Kind{model.Killer, model.Given, model.Thermometer}, 6))
		data := lzstring.Compress(encode(t, p, formats.FPuzzles).Document)
		if strings.Contains(data, "+") && strings.Count(data, "//") == 1 && strings.HasSuffix(data, "=") {
			return p, data
		}
	}
	t.Fatal("no payload has all the awkward characters")
	return nil, ""
}

func wrapped(text, separator string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), 72) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, separator)
}

func repaired(p *model.Puzzle) bool {
	return slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Code == model.LinkRepaired })
}

func TestEveryShapeOfLinkGivesThePuzzle(t *testing.T) {
	p, data := awkward(t)
	link, document := "https://www.f-puzzles.com/?load="+data, encode(t, p, formats.FPuzzles).Document
	pad, maker := encode(t, p, formats.SudokuPad), encode(t, p, formats.SudokuMaker)
	for _, input := range []string{
		link, data, document, "fpuzzles" + data, "\ufeff " + link + "\r\n",
		"f-puzzles.com/?load=" + data, "HTTP://F-PUZZLES.COM/?load=" + data,
		"https://f-puzzles.com/?utm_source=x&load=" + data + "&fbclid=1#top",
		"https://f-puzzles.com/?load=" + url.QueryEscape(data),
		"https://f-puzzles.com/?load=" + url.QueryEscape(url.QueryEscape(data)),
		strings.TrimRight(link, "="), "https://f-puzzles.com/?load=" + strings.ReplaceAll(data, "/", "-"),
		"<" + link + ">", "Try this (" + link + ").", "[my puzzle](" + link + ")", `<a href="` + link + `">here</a>`, "[url=" + link + "]here[/url]",
		"https://sudokupad.app/fpuzzles" + data, "https://sudokupad.app/fpuz" + data, "https://beta.sudokupad.app/sudoku/fpuzzles" + data,
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + url.QueryEscape(data),
		"https://sudokupad.svencodes.com/puzzle/fpuzzles" + data, "sudokupad://puzzle/fpuzzles" + data,
		"https://sudokupad.app/scl" + data,
		pad.Link, pad.Document, "https://sudokupad.app/ctc" + lzstring.Compress(pad.Document), "https://sudokupad.app/scl" + url.PathEscape(pad.Document),
		maker.Link, maker.Document, "sudokumaker.app/?puzzle=" + lzstring.CompressURI(maker.Document), lzstring.CompressURI(maker.Document),
	} {
		got := decode(t, input)
		if diff := differences(essence(got), essence(p)); diff != "" || repaired(got) {
			t.Errorf("%.60s: repaired %t%s", input, repaired(got), diff)
		}
	}
}

func TestDamageIsMendedAndReported(t *testing.T) {
	p, data := awkward(t)
	const start = "https://sudokupad.app/fpuzzles"
	for name, input := range map[string]string{
		"plus as space":    start + strings.ReplaceAll(data, "+", " "),
		"plus as %20":      start + strings.ReplaceAll(data, "+", "%20"),
		"collapsed slash":  start + strings.ReplaceAll(data, "//", "/"),
		"wrapped":          wrapped(start+data, "\r\n"),
		"quoted in a mail": wrapped(start+data, "\n> "),
		"all at once":      wrapped(start+strings.NewReplacer("+", "%20", "//", "/").Replace(data), "\n"),
	} {
		got := decode(t, input)
		if diff := differences(essence(got), essence(p)); diff != "" || !repaired(got) {
			t.Errorf("%s: repaired %t%s", name, repaired(got), diff)
		}
	}
}

// refusal decodes an input that must fail.
func refusal(t testing.TB, d formats.Decoder, input string) *formats.Error {
	t.Helper()
	_, err := d.Decode(t.Context(), input)
	refused, ok := errors.AsType[*formats.Error](err)
	if !ok {
		t.Fatalf("%.80s: got %v, want an *Error", input, err)
	}
	return refused
}

func TestErrorsNameTheirCause(t *testing.T) {
	_, data := awkward(t)
	const start = "https://f-puzzles.com/?load="
	for _, c := range []struct{ input, code, words string }{
		{"", "no-puzzle", "no puzzle found"},
		{"https://example.org/puzzle", "no-puzzle", "no puzzle found"},
		{`{"name":"x"}`, "no-puzzle", "is no puzzle"},
		{start + lzstring.Compress("hello"), "no-puzzle", `"hello"`},
		{start, "link-cut-short", "no puzzle in it"},
		{start + data[:len(data)/2], "link-cut-short", "cut short"},
		{start + data[:100] + data[103:], "link-damaged", "damaged"},
		{strings.Repeat(".", 79) + "9", "wrong-length", "80 digits, 81 expected"},
		{`{"size":4,"grid":[[{}`, "malformed-puzzle", "cut short"},
		{"{\"size\":4,\n\"grid\":[[{};]]}", "malformed-puzzle", "line 2"},
		{`{"size":2,"grid":[[{},{}],[{}]]}`, "malformed-puzzle", "row 2 of the grid has 1 cell"},
		{`{"formatVersion":"1.5.0"}`, "malformed-puzzle", `no "puzzle"`},
		{`{"formatVersion":"2.0.0","puzzle":{}}`, "unsupported-format", "newer gridlint"},
		{`{"gridlint":2,"puzzle":{}}`, "unsupported-format", "newer gridlint"},
		{`{"gridlint":1,"puzzle":{"rows":4,"columns":4,"low":1,"high":4,"doublers":true}}`, "malformed-puzzle", `"doublers"`},
		{`{"gridlint":1,"puzzle":{"rows":4,"columns":4,"low":1,"high":4,"clues":[{"kind":"yin-yang"}]}}`, "malformed-puzzle", `"yin-yang"`},
		{"https://puzz.link/p?sudoku/9/9/abc", "unsupported-format", "puzz.link"},
		{"https://sudokupad.app/abc123", "short-link-offline", "short link"},
		{"https://sudokupad.app/fpuzzlesAb3dE6gh", "short-link-offline", "short link"},
		{"https://f-puzzles.com/?id=abc123", "short-link-offline", "short link"},
	} {
		if err := refusal(t, formats.Decoder{}, c.input); err.Code != c.code || !strings.Contains(err.Message, c.words) {
			t.Errorf("%.60q: got %s: %s; want %s with %q", c.input, err.Code, err.Message, c.code, c.words)
		}
	}
}

func TestALinkCutAnywhereIsNeverAnotherPuzzle(t *testing.T) {
	p, data := awkward(t)
	for end := 1; end < len(data); end += 7 {
		if got, err := formats.Decode("https://f-puzzles.com/?load=" + data[:end]); err == nil && differences(essence(got), essence(p)) != "" {
			t.Fatalf("the first %d of %d characters give another puzzle", end, len(data))
		}
	}
}

type directory map[string]string

func (d directory) Resolve(_ context.Context, link string) (string, error) {
	if full, listed := d[link]; listed {
		return full, nil
	}
	return "", errors.New("not listed")
}

func TestShortLinksGoToTheResolver(t *testing.T) {
	want, data := awkward(t)
	d := formats.Decoder{Resolver: directory{
		"https://tinyurl.com/a?setting-nogrid=1": "https://sudokupad.app/b?setting-nogrid=1", "https://sudokupad.app/b?setting-nogrid=1": "fpuzzles" + data,
		"https://tinyurl.com/ring": "https://tinyurl.com/ring",
	}}
	p, err := d.Decode(t.Context(), "tinyurl.com/a?setting-nogrid=1")
	if err != nil || differences(essence(p), essence(want)) != "" || p.Source.Query != "setting-nogrid=1" {
		t.Errorf("got %+v, %v", p, err)
	}
	for _, input := range []string{"tinyurl.com/ring", "tinyurl.com/unknown"} {
		if err := refusal(t, d, input); err.Code != "short-link-failed" {
			t.Errorf("%s: got %s", input, err.Code)
		}
	}
}

func TestSettingsStayWithASudokuPadLink(t *testing.T) {
	p, _ := awkward(t)
	p = decode(t, encode(t, p, formats.SudokuPad).Link+"?utm_source=x&setting-nogrid=1")
	if link := encode(t, p, formats.SudokuPad).Link; !strings.HasSuffix(link, "?setting-nogrid=1") {
		t.Errorf("the link ends %s", link[len(link)-40:])
	}
	if lost := encode(t, p, formats.FPuzzles).Lost; !slices.Contains(lost, "the link's SudokuPad settings") {
		t.Errorf("lost %q", lost)
	}
}

func pack(titles ...string) string {
	var entries []string
	for _, title := range titles {
		entries = append(entries, fmt.Sprintf(`{"puzzle":"fpuzzles%s"}`, lzstring.Compress(board(4, `"title":"`+title+`"`))))
	}
	return "https://sudokupad.app/pack" + lzstring.Compress(`{"puzzles":[`+strings.Join(entries, ",")+`]}`)
}

func TestPacks(t *testing.T) {
	var titles []string
	for found := range formats.Scan(strings.NewReader("first\n" + pack("A", "B") + "\n" + pack("C", "D") + "#puzzle1")) {
		titles = append(titles, fmt.Sprintf("%d.%d%s", found.Line, found.Part, decode(t, found.Input).Title))
	}
	if got := strings.Join(titles, " "); got != "2.1A 2.2B 3.0D" {
		t.Errorf("Scan found %s", got)
	}
	if got := decode(t, pack("A")).Title; got != "A" {
		t.Errorf("a pack of one gives %q", got)
	}
	for _, input := range []string{pack("A", "B"), pack("A", "B") + "#puzzle2"} {
		if err := refusal(t, formats.Decoder{}, input); !strings.Contains(err.Message, "#puzzle0 to #puzzle1") {
			t.Errorf("got %v", err)
		}
	}
}
