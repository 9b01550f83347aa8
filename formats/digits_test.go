package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
)

const (
	nineByNine = "4....8.6..9..2...3..7...1..2...9...7.8.1.4.2.6...7...1..1...9..3...5..8..5.7....2"
	sixBySix   = "1....." + "..2..." + "....3." + ".4...." + "...5.." + ".....6"
)

var (
	filledGrid = strings.Repeat("123456789456789123789123456", 3)
	// jigsawMap is the usual boxes, but for R1C4 and R3C3, which have changed places.
	jigsawMap = "AAAABBCCC" + "AAABBBCCC" + "AABBBBCCC" + strings.Repeat("DDDEEEFFF", 3) + strings.Repeat("GGGHHHIII", 3)
	inFigures = strings.NewReplacer("A", "0", "B", "1", "C", "2", "D", "3", "E", "4", "F", "5", "G", "6", "H", "7", "I", "8")
)

// gist says what each puzzle in a text has beyond its givens and the usual boxes.
func gist(t *testing.T, text string) string {
	t.Helper()
	var puzzles []string
	for found := range formats.Scan(strings.NewReader(text)) {
		p, err := (*model.Puzzle)(nil), found.Err
		if err == nil {
			p, err = formats.Decode(found.Input)
		}
		if err != nil {
			puzzles = append(puzzles, err.Error())
			continue
		}
		puzzles = append(puzzles, gistOf(p))
	}
	return strings.Join(puzzles, "; ")
}

func gistOf(p *model.Puzzle) string {
	parts := []string{fmt.Sprint(p.Rows)}
	if first := p.Regions[0]; !slices.Equal(first, model.NewGrid(p.Rows).Regions[0]) {
		parts = append(parts, fmt.Sprint("region to ", first[len(first)-1]))
	}
	for _, c := range p.Clues {
		if c.Kind != model.Given && !slices.Contains(parts, string(c.Kind)) {
			parts = append(parts, string(c.Kind))
		}
	}
	for name, count := range map[string]int{"solution": len(p.Stored), "unread": len(p.Unread), "assumed": len(p.Assumed), "working": len(p.Pencil)} {
		if count > 0 {
			parts = append(parts, name)
		}
	}
	slices.Sort(parts[1:])
	return strings.Join(parts, " ")
}

// inRows lays cells out with something between boxes of a width, and between boxes of a height.
func inRows(cells string, size, width int, wall string, height int, rule string) string {
	var text strings.Builder
	for i, c := range cells {
		switch text.WriteRune(c); {
		case (i+1)%(size*height) == 0 && i+1 < len(cells):
			text.WriteString("\n" + rule)
		case (i+1)%size == 0:
			text.WriteString("\n")
		case (i+1)%width == 0:
			text.WriteString(wall)
		default:
			text.WriteString(" ")
		}
	}
	return text.String()
}

func TestWhatStandsBesideDigitsIsReadOrUnread(t *testing.T) {
	const x, jigsaw, wiki = "9 negative-diagonal positive-diagonal", "9 region to R3C2", "https://www.sudokuwiki.org/"
	plain := inRows(nineByNine, 9, 3, " ", 3, "")
	for text, want := range map[string]string{
		nineByNine + " # hard, needs an X-Wing":            "9",
		"a3f09c11b2e4 " + nineByNine + " 9.4 Golden Goose": "9",
		wiki + "sudoku.htm?bd=" + nineByNine:               "9",
		wiki + "sudokux.aspx?bd=" + nineByNine:             x,
		nineByNine + ",Sudoku X,hard":                      x,
		nineByNine + " # anti-knight and non-consecutive":  "9 anti-knight negative-difference",
		"Windoku: " + nineByNine:                           "9 extra-region",
		nineByNine + " not diagonal":                       "9 unread",
		nineByNine + " killer":                             "9 unread",
		nineByNine + " r1c2 is even":                       "9 unread",
		wiki + "jigsaw.aspx?shape=3&bd=" + nineByNine:      "9 unread",
		wiki + "jigsaw.aspx?shape=33&bd=" + nineByNine + "&jigmap=" + inFigures.Replace(jigsawMap):                jigsaw,
		wiki + "killersudoku.aspx?bd=" + strings.Repeat("112233441", 9) + "," + strings.Repeat("0900", 40) + "00": "9 unread",

		nineByNine + " " + jigsawMap:                                jigsaw,
		nineByNine + strings.ToLower(jigsawMap):                     jigsaw,
		inFigures.Replace(jigsawMap) + ";" + nineByNine:             jigsaw,
		nineByNine + "\n" + jigsawMap + "\n" + nineByNine:           jigsaw + "; 9",
		plain + "\nRegions:\n" + inRows(jigsawMap, 9, 9, "", 9, ""): jigsaw,
		nineByNine + " " + strings.Replace(jigsawMap, "A", "B", 1):  "9 unread",
		sixBySix + " " + "AABBCCAABBCCAABBCCDDEEFFDDEEFFDDEEFF":     "6 region to R3C2",

		"puzzle,solution\n" + nineByNine + "," + filledGrid:               "9 solution",
		"1234341221434321,1..4.41.2..3.3..,1":                             "4 solution",
		"1234341221438765,1..4.41.2..3.3..,1":                             "4",
		nineByNine + "," + filledGrid + ".0":                              "9 solution",
		filledGrid + "\t" + nineByNine + "\t" + jigsawMap:                 jigsaw + " solution",
		nineByNine + "," + filledGrid + " " + nineByNine:                  "9 solution; 9",
		`{"puzzle":"` + nineByNine + `","solution":"` + filledGrid + `"}`: "9 solution",
		`{"puzzle":"` + nineByNine + `","antiking":true,"id":7}`:          "9 anti-king",
		`{"puzzle":"` + nineByNine + `","cages":[[0,1]]}`:                 "9 unread",

		"Sudoku X\n#1\n" + nineByNine + "\n#2\n" + nineByNine + "\nAnd a plain one:\n" + nineByNine: "9 unread; 9 unread; 9",
		plain + "Anti-knight rules apply.\n":        "9 unread",
		nineByNine + "\nKiller:\n" + nineByNine:     "9; 9 unread",
		"81 digits a line, 0 for a blank\n" + plain: "9",

		inRows(sixBySix, 6, 2, "|", 3, "---+---+---\n"):                          "6 region to R3C2",
		inRows(sixBySix, 6, 2, " | ", 6, ""):                                     "6 region to R3C2",
		inRows(sixBySix, 6, 2, "  ", 3, "\n"):                                    "6 region to R3C2",
		inRows(sixBySix, 6, 6, "", 3, "-----------\n"):                           "6 region to R3C2",
		inRows(sixBySix, 6, 3, "|", 2, "-----+-----\n"):                          "6",
		inRows(sixBySix, 6, 1, "|", 1, "-+-+-+-+-+-\n"):                          "6",
		inRows(sixBySix, 6, 3, "|", 3, "-----+-----\n"):                          "6 unread",
		strings.Replace(inRows(sixBySix, 6, 3, "|", 6, ""), ". 2|.", ".|2 .", 1): "6 unread",
	} {
		if got := gist(t, text); got != want {
			t.Errorf("got %q, want %q, for\n%s", got, want, text)
		}
	}
}

func TestOtherWaysToWriteOutAGrid(t *testing.T) {
	var places, marks, large strings.Builder
	for i, c := range nineByNine {
		cell := map[bool]string{true: "1579", false: string(c)}[c == '.']
		for _, digit := range "123456789" {
			places.WriteString(map[bool]string{true: string(digit), false: "."}[strings.ContainsRune(cell, digit)])
		}
		fmt.Fprintf(&marks, "%-5s%s", cell, map[int]string{2: "| ", 5: "| ", 8: "\n"}[i%9])
		if i%27 == 26 {
			marks.WriteString(":---------------+----------------+---------------:\n")
		}
	}
	for i := range 25 * 25 {
		fmt.Fprintf(&large, "%d%s", (i%25+i/25*5+i/125)%25+1, map[bool]string{true: "\n", false: " "}[i%25 == 24])
	}
	for text, want := range map[string]string{
		":0000:x:" + nineByNine + ":::":                                           "9",
		":0100:3:" + strings.Replace(nineByNine, ".", "+1", 1) + ":313 314:415::": "9 assumed working",
		places.String(): "9 candidates",
		marks.String():  "9 candidates",
		strings.NewReplacer(" ", ",", "\n", ",,\n").Replace(large.String()): "25",
		large.String():                               "25",
		"P" + strings.Repeat(".", 624):               "25",
		strings.Repeat(".", 9) + places.String()[9:]: "R1C1 has no candidates",
	} {
		if got := gist(t, text); got != want {
			t.Errorf("got %q, want %q, for\n%s", got, want, text)
		}
		if p, err := formats.Decode(text); err == nil && gistOf(p) != want || err != nil && err.Error() != want {
			t.Errorf("without Scan, got %v, want %q, for\n%s", err, want, text)
		}
	}
	if a, b := decode(t, places.String()), decode(t, marks.String()); differences(logic(a), logic(b)) != "" || len(a.Clues) != 81 || a.Clues[1].String() != "given candidates 1 5 7 9 at R1C2" {
		t.Errorf("the clues are %v, and from pencil marks %v", a.Clues, b.Clues)
	}
}

func TestLinksThatCannotBeReadAreNamed(t *testing.T) {
	whole := encode(t, decode(t, nineByNine), formats.FPuzzles).Link
	for text, want := range map[string]string{
		"https://sudokustudio.github.io/SudokuStudio/?b=N4IgzglgXgpiBcBOAvkAAAAAAAAAAA": "links to SudokuStudio are in a format that is not read",
		"https://lisudoku.xyz/p/abc":                                      "links to lisudoku are in a format that is not read",
		"https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight": "links to Interactive Sudoku Solver are in a format that is not read",
		"https://lisudoku.xyz/learn":                                      "",
		whole[60:]:                                                        "",
		whole[60:] + "\n" + whole:                                         "this looks like a link that has lost its start: copy the whole of it again; 9",
		whole + "\n" + whole[60:]:                                         "9; this looks like a link that has lost its start: copy the whole of it again",
	} {
		if got := gist(t, text); got != want {
			t.Errorf("got %q, want %q, for %.80s", got, want, text)
		}
	}
}

func TestAWholeNumberWithAPointIsThatNumber(t *testing.T) {
	p := decode(t, board(4, `"solution":[1.0,2.0,3.0,4e0`+strings.Repeat(",1", 12)+"]"))
	if got := strings.Join(p.Stored[:4], ""); got != "1234" {
		t.Errorf("the solution starts %q", got)
	}
	if got := sketched(t, "", `"overlays":[{"center":[0.5,0.5],"text":12.0}]`).Drawing[0].Text; got != "12" {
		t.Errorf("the label is %q", got)
	}
}

func TestAHeadingThatNamesAVariantIsQuotedWhole(t *testing.T) {
	var unread []model.Unread
	for found := range formats.Scan(strings.NewReader("Sudoku X\n" + nineByNine)) {
		unread = append(unread, decode(t, found.Input).Unread...)
	}
	if len(unread) != 1 || !strings.Contains(unread[0].Text, `"Sudoku X"`) {
		t.Errorf("unread is %v", unread)
	}
}
