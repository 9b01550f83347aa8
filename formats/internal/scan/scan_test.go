package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/gridlint/gridlint/formats/internal/link"
	"github.com/gridlint/gridlint/formats/internal/lzstring"
)

const givens = "4....8.6..9..2...3..7...1..2...9...7.8.1.4.2.6...7...1..1...9..3...5..8..5.7....2"

func document(title string) string {
	var rows []string
	for row := range slices.Chunk([]byte(givens), 9) {
		var cells []string
		for _, c := range row {
			cells = append(cells, strings.ReplaceAll(fmt.Sprintf(`{"value":%c,"given":true}`, c), `"value":.,"given":true`, ""))
		}
		rows = append(rows, "["+strings.Join(cells, ",")+"]")
	}
	return `{"title":"` + title + `","size":9,"grid":[` + strings.Join(rows, ",") + `]}`
}

var (
	docA, docB   = document("Ähre"), document("B")
	linkA, linkB = "https://f-puzzles.com/?load=" + lzstring.Compress(docA), "https://sudokupad.app/fpuzzles" + lzstring.Compress(docB)
)

// summary gives each find as "line:what", naming the two test puzzles A and B however they came.
func summary(r io.Reader) string {
	var parts []string
	for f := range All(r) {
		what := f.Input
		if l, ok := link.Parse(what); ok && l.Kind == link.Compressed && what[0] != '{' {
			if what, _ = l.Document(); what == "" {
				what = "damaged"
			}
		}
		switch squeezed := strings.Join(strings.Fields(what), ""); {
		case f.Err != nil:
			what = f.Err.Error()
		case squeezed == docA:
			what = "A"
		case squeezed == docB:
			what = "B"
		case strings.ReplaceAll(what, "0", ".") == givens:
			what = "digits"
		}
		parts = append(parts, fmt.Sprint(f.Line, ":", what))
	}
	return strings.Join(parts, " ")
}

func wrapped(text string, width int, between string) string {
	var lines []string
	for line := range slices.Chunk([]byte(text), width) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, between)
}

// typed lays the givens out with something after each cell, each third cell and each third row.
func typed(blank, gap, wall, rule string) string {
	var text strings.Builder
	for i, c := range givens {
		text.WriteString(strings.ReplaceAll(string(c), ".", blank))
		switch {
		case i%27 == 26:
			text.WriteString("\n" + rule)
		case i%9 == 8:
			text.WriteString("\n")
		case i%3 == 2:
			text.WriteString(wall)
		default:
			text.WriteString(gap)
		}
	}
	return text.String()
}

var sheet = typed("", ",", ",", "")

func numberedRows(text string) string {
	var rows []string
	for row := range strings.Lines(text) {
		rows = append(rows, fmt.Sprint(len(rows), ",", row))
	}
	return strings.Join(rows, "")
}

var texts = []struct{ name, text, want string }{
	{"nothing", "", ""},
	{"prose", "Thanks!\n2024-01-02, 12345678\nhttps://example.org/a\n[1]\n{x}\n", ""},
	{"a link a line", linkA + "\n\n" + linkB, "1:A 3:B"},
	{"CRLF", linkA + "\r\n\r\n" + linkB + "\r\n", "1:A 3:B"},
	{"CR", linkA + "\r\r" + linkB + "\r", "1:A 3:B"},
	{"byte-order marks of joined files", "\ufeff" + docA + "\n\ufeff" + docB, "1:A 2:B"},
	{"Windows-1252", strings.Replace(docA, "Ä", "\xc4", 1), "1:A"},
	{"two links in a line", "old " + linkA + ", new " + linkB + ".", "1:A 1:B"},
	{"Markdown", "# Mine\n* [" + linkA + "](" + linkA + ")\n", "2:A"},
	{"a word after a link", linkA + "\nEnjoy\n" + linkB, "1:A 3:B"},
	{"short links", "sudokupad.app/abc123\nthanks\ntinyurl.com/xyz", "1:sudokupad.app/abc123 3:tinyurl.com/xyz"},
	{"a cut link spares the next", linkA[:90] + "\n" + linkB, "1:damaged 2:B"},
	{"a cut link spares digits", linkA[:90] + "\n" + givens, "1:damaged 2:digits"},
	{"a wrapped line that starts as a payload could", linkA[:72] + "\nN4P4nCmOEqjcJgkSJnb8hJk29CNE\n" + linkB, "1:damaged 3:B"},
	{"wrapped", "Hi,\n" + wrapped(linkA, 72, "\n") + "\nBye\n", "2:A"},
	{"wrapped in a reply", "> > " + wrapped(linkA, 60, "\r\n> > ") + "\r\n", "1:A"},
	{"wrapped after words", wrapped("Here it is: "+linkA+" Enjoy it!", 64, "\n"), "1:A"},
	{"quoted-printable", wrapped(strings.Replace(strings.TrimRight(linkA, "="), "=", "=3D", 1), 75, "=\r\n"), "1:A"},
	{"spreadsheet", "title;link;solution\nA;\"" + linkA + "\";" + strings.Repeat("123456789", 9), "2:A"},
	{"JSON in a spreadsheet", `1,"` + strings.ReplaceAll(docA, `"`, `""`) + `",x`, "1:A"},
	{"indented JSON", "\n" + strings.NewReplacer(",", ",\n  ", "[", "[\n", "{\"title", "{\n\"title").Replace(docA), "2:A"},
	{"JSON Lines", docA + "\n" + docB + "\n", "1:A 2:B"},
	{"JSON Lines of records", `{"id":1,"link":"` + linkA + `"}` + "\n" + `{"id":2}` + "\n" + `{"puzzle":` + docB + `}`, "1:A 3:B"},
	{"a JSON list", "[\n" + docA + ",\n\"" + linkB + "\"\n]", "2:A 3:B"},
	{"a JSON list on one line", "[" + docA + "," + docB + "]", "1:A 1:B"},
	{"cut JSON spares the next", `{"size":9,"grid":[[` + "\n" + docB, `1:{"size":9,"grid":[[ 2:B`},
	{"JSON that is no puzzle", `{"name":"x","version":"1.0"}`, ""},
	{"digit strings", givens + "\n" + strings.ReplaceAll(givens, ".", "0") + " # hard\n", "1:digits 2:digits"},
	{"digits beside their solution", "puzzle,solution\n" + givens + "," + strings.Repeat("123456789", 9), "2:" + givens + " " + strings.Repeat("123456789", 9)},
	{"a digit short", givens[1:], "1:" + givens[1:]},
	{"plain grid", typed(".", "", "", ""), "1:digits"},
	{"grid with borders", "Grid 01\n" + typed("0", " ", " | ", "------+-------+------\n"), "2:digits"},
	{"grid with box drawing", typed("·", " ", " │ ", "──────┼───────┼──────\n"), "1:digits"},
	{"grid with gaps", typed("_", " ", "   ", "\n"), "1:digits"},
	{"grid from a spreadsheet", sheet, "1:digits"},
	{"grid with tabs", typed("", "\t", "\t", ""), "1:digits"},
	{"two grids", typed(".", "", "", "") + typed(".", " ", " ", ""), "1:digits 10:digits"},
	{"grid with a short row", strings.Replace(typed(".", "", "", ""), "..7...1..", "..7...1.", 1), "1:the grid is misshapen: row 3, on line 3, has 8 cells, 9 expected"},
	{"grid with a letter", strings.Replace(typed(".", " ", " | ", ""), "7", "l", 1), `1:the grid is misshapen: row 3, on line 3, has "l", which is neither a digit nor a blank`},
	{"grid with a spreadsheet's error", strings.Replace(sheet, "7", "#N/A", 1), `1:the grid is misshapen: row 3, on line 3, has "#N/A", which is neither a digit nor a blank`},
	{"grid with exponents", regexp.MustCompile(`\d`).ReplaceAllString(sheet, "${0}E+00"), "1:digits"},
	{"grid of floats between spaces", strings.Repeat("5.000000e+00 3.0"+strings.Repeat(" 0.000000e+00", 7)+"\n", 9), "1:" + strings.Repeat("53.......", 9)},
	{"grid with decimal points", regexp.MustCompile(`\d`).ReplaceAllString(sheet, "$0.0"), "1:digits"},
	{"grid with full-width digits", strings.ReplaceAll(sheet, "7", "７"), "1:digits"},
	{"grids with empty columns", strings.Repeat(strings.ReplaceAll(sheet, "\n", ",,\n"), 2), "1:digits 10:digits"},
	{"grid with an error in its first row", strings.Replace(sheet, "4", "NaN", 1), `1:the grid is misshapen: row 1, on line 1, has "NaN", which is neither a digit nor a blank`},
	{"grid under a title", "Puzzle,1,,,,,,,\n" + sheet, "2:digits"},
	{"grid under column numbers", "1,2,3,4,5,6,7,8,9\n" + sheet, "1:digits"},
	{"grid with row and column numbers", ",0,1,2,3,4,5,6,7,8\n" + numberedRows(sheet), "1:digits"},
	{"grid whose first row counts up", "1 2 3 4\n. . . .\n. . . .\n. . . 1\n", "1:1234...........1"},
	{"a picture", "\x89PNG\r\n", "1:this is not a text file but a picture: give the puzzle's link"},
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for _, tt := range texts {
		t.Run(tt.name, func(t *testing.T) {
			if got := summary(strings.NewReader(tt.text)); got != tt.want {
				t.Errorf("found %q, want %q", got, tt.want)
			}
			if got := summary(iotest.OneByteReader(strings.NewReader(tt.text))); got != tt.want {
				t.Errorf("a byte at a time, found %q, want %q", got, tt.want)
			}
		})
	}
}

func TestAnEmptyRowAboveAGridIsDropped(t *testing.T) {
	if got := summary(strings.NewReader("Title,,,,,,,,\n,,,,,,,,\n" + sheet)); got != "2:digits" {
		t.Errorf("found %q", got)
	}
}

func TestARowTooManyDoesNotShiftTheGrid(t *testing.T) {
	text := givens[:9] + "\n" + typed(".", "", "", "") + "\n" + typed(".", "", "", "")
	if got, want := summary(strings.NewReader(text)), "1:the grid is misshapen: it has 10 rows, 9 expected 12:digits"; got != want {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestALinkWrappedAtAnyWidth(t *testing.T) {
	for width := 40; width < 120; width++ {
		first := wrapped(linkA, width, "\n")
		want := fmt.Sprintf("1:A %d:B", strings.Count(first, "\n")+2)
		if got := summary(strings.NewReader(first + "\n" + wrapped(linkB, width, "\n") + "\nRegards")); got != want {
			t.Errorf("at %d columns, found %q, want %q", width, got, want)
		}
	}
}

func inUTF16(text string, bigEndian bool) []byte {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		pair := []byte{byte(unit), byte(unit >> 8)}
		if bigEndian {
			slices.Reverse(pair)
		}
		data = append(data, pair...)
	}
	return data
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data)
	w.Close()
	return packed.Bytes()
}

func TestEncodingsAndCompression(t *testing.T) {
	text := docA + "\r\n" + linkB + "\r\n"
	for name, data := range map[string][]byte{
		"UTF-16LE":           inUTF16("\ufeff"+text, false),
		"UTF-16BE":           inUTF16("\ufeff"+text, true),
		"UTF-16 with no BOM": inUTF16(text, false),
		"gzip":               gzipped([]byte(text)),
		"gzip in two parts":  append(gzipped([]byte(text[:99])), gzipped([]byte(text[99:]))...),
		"gzip of UTF-16":     gzipped(inUTF16("\ufeff"+text, false)),
		"zstd":               zstd.EncodeTo(nil, []byte(text)),
	} {
		if got := summary(bytes.NewReader(data)); got != "1:A 2:B" {
			t.Errorf("%s: found %q", name, got)
		}
		if got, err := Text(bytes.NewReader(data)); got != strings.ReplaceAll(text, "\r", "") || err != nil {
			t.Errorf("%s: the text is %q, %v", name, got, err)
		}
	}
}

func TestFaultsInTheStream(t *testing.T) {
	packed := gzipped([]byte(linkA + "\n"))
	for name, tt := range map[string]struct {
		in   io.Reader
		want string
	}{
		"cut gzip":     {bytes.NewReader(packed[:len(packed)-4]), "1:A 2:the compressed file is cut short"},
		"failing disk": {io.MultiReader(strings.NewReader(linkA+"\n"), iotest.ErrReader(errors.New("bad sector"))), "1:A 2:bad sector"},
		"long line":    {strings.NewReader(strings.Repeat("x", MaxLine+1) + "\n" + linkB), "1:the line is too large: the limit is 8 MiB 2:B"},
		"empty lines, packed": {bytes.NewReader(gzipped(bytes.Repeat([]byte{'\n'}, 2*MaxGapLines))),
			"100001:the compressed file is too large: it unpacks to over 16 MiB or 100000 lines with no puzzle, so the rest is not read"},
	} {
		if got := summary(tt.in); got != tt.want {
			t.Errorf("%s: found %.200q, want %q", name, got, tt.want)
		}
	}
}

// A bot writes a puzzle to a pipe and waits for the verdict before it writes more.
func TestAPuzzleIsFoundBeforeTheNextLineIsRead(t *testing.T) {
	for _, line := range []string{linkA, docA, givens, "https://sudokupad.app/abc123"} {
		rest := strings.NewReader("more\n")
		for range All(io.MultiReader(strings.NewReader(line+"\n"), rest)) {
			break
		}
		if rest.Len() == 0 {
			t.Errorf("read on after %.30q", line)
		}
	}
}

func FuzzAll(f *testing.F) {
	for _, tt := range texts {
		f.Add([]byte(tt.text))
	}
	f.Add(gzipped([]byte(givens)))
	f.Add(inUTF16("\ufeff"+givens, true))
	f.Fuzz(func(t *testing.T, data []byte) {
		last := 1
		for found := range All(bytes.NewReader(data)) {
			if found.Line < last || (found.Input == "") == (found.Err == nil) {
				t.Fatalf("after line %d came %+v", last, found)
			}
			last = found.Line
		}
	})
}

func BenchmarkAll(b *testing.B) {
	text := strings.Repeat(linkA+"\nSome words about it.\n"+docB+"\n"+givens+"\n", 1000)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		for range All(strings.NewReader(text)) {
		}
	}
}
