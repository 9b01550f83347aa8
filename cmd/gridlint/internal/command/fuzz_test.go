package command

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// piped runs a command on an input, and fails if it panics or could steer a terminal.
func piped(t *testing.T, in []byte, args ...string) string {
	t.Helper()
	var out, aside strings.Builder
	_ = run(t.Context(), &console{in: bytes.NewReader(in), out: &out, err: &aside}, append(args, "--offline", "--timeout=200ms"))
	text := out.String() + aside.String()
	if strings.Contains(text, "[internal-error]") || strings.Contains(text, "internal error:") || strings.Contains(text, `"code":"internal-error"`) ||
		strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		t.Fatalf("%v printed %q", args, text)
	}
	return out.String()
}

// FuzzInputToVerdict takes any bytes through scanning, decoding, reading, checking and printing.
func FuzzInputToVerdict(f *testing.F) {
	f.Add([]byte(soundPuzzle))
	for _, fixture := range fixtures.All() {
		p, err := formats.Decode(fixture.Input)
		if err != nil {
			f.Fatal(err)
		}
		if fixture.Status != "ok" {
			continue
		}
		f.Add([]byte(strings.Join(strings.Fields(fixture.Input), " ")))
		for _, to := range []formats.Format{formats.SudokuPad, formats.SudokuMaker, formats.JSON} {
			if e, err := formats.Encode(p, to); err == nil && p.Rows < 9 {
				f.Add([]byte(e.Document))
			}
		}
	}
	for _, check := range validate.Checks() {
		f.Add([]byte(check.Example))
	}
	f.Fuzz(func(t *testing.T, in []byte) {
		if piped(t, in, "check", "--verbose", "--solution") == "" {
			t.Fatal("there is no verdict")
		}
	})
}

// FuzzVerdictAgainstEveryGrid makes a 4x4 with any clues, sensible or not, and
// holds what is said of it against all 288 grids.
func FuzzVerdictAgainstEveryGrid(f *testing.F) {
	random := rand.NewChaCha8([32]byte{})
	for range 150 {
		seed := make([]byte, 160)
		_, _ = random.Read(seed)
		f.Add(seed)
	}
	grids := everyGrid(make([]int, 0, 16))
	f.Fuzz(func(t *testing.T, data []byte) {
		p := choices{bytes.NewReader(data)}.puzzle(grids)
		e, err := formats.Encode(p, formats.JSON)
		if err != nil {
			t.Fatal(err)
		}
		out := piped(t, []byte(e.Document), "check", "--format=json", "--unneeded")
		var r validate.Report
		if err := json.Unmarshal([]byte(out), &r); err != nil || r.Status == validate.StatusUnreadable {
			t.Fatalf("%s gives %s (%v)", e.Document, out, err)
		}
		solutions := slices.DeleteFunc(slices.Clone(grids), func(s model.Solution) bool { return !p.Solves(s) })
		want := []validate.Solutions{validate.SolutionsNone, validate.SolutionsUnique, validate.SolutionsMultiple}[min(len(solutions), 2)]
		if r.Solutions != validate.SolutionsUnknown && r.Solutions != want || r.Status == validate.StatusOK && want != validate.SolutionsUnique {
			t.Fatalf("%s has %d solutions, and gives %s", e.Document, len(solutions), out)
		}
		piped(t, []byte(e.Document), "solve", "--list=2", "--candidates")
		for _, to := range []string{"fpuzzles", "sudokupad", "sudokumaker"} {
			piped(t, []byte(e.Document), "convert", "--no-check", "--to", to)
		}
	})
}

// everyGrid lists the 4x4 sudokus that start with some digits.
func everyGrid(digits []int) (grids []model.Solution) {
	if len(digits) == 16 {
		return []model.Solution{{Digits: slices.Collect(slices.Chunk(slices.Clone(digits), 4))}}
	}
	at := len(digits)
next:
	for digit := 1; digit <= 4; digit++ {
		for other, taken := range digits {
			if taken == digit && (other/4 == at/4 || other%4 == at%4 || other/8 == at/8 && other%4/2 == at%4/2) {
				continue next
			}
		}
		grids = append(grids, everyGrid(append(digits, digit))...)
	}
	return grids
}

// choices draws numbers from a fuzzer's bytes, and 0 once they run out.
type choices struct{ *bytes.Reader }

func (c choices) below(n int) int {
	b, _ := c.ReadByte()
	return int(b) % n
}

// puzzle has some givens and clues that fit one of the grids, so that it is
// often unique, and up to two clues that need not.
func (c choices) puzzle(grids []model.Solution) *model.Puzzle {
	p := &model.Puzzle{Grid: model.NewGrid(4)}
	kinds, planted := model.Kinds(), grids[c.below(len(grids))]
	for _, at := range c.walk(p.Grid, 1+c.below(4)) {
		p.Clues = append(p.Clues, model.Clue{Kind: model.Given, Cells: []model.Cell{at}, Value: planted.Digits[at.Row][at.Column]})
	}
	var free []model.Clue
	for range c.below(3) {
		free = append(free, c.clue(p.Grid, kinds[c.below(len(kinds))]))
	}
	for c.Len() > 0 && len(p.Clues) < 10 {
		if next := p.WithClues(append(p.Clues, c.clue(p.Grid, kinds[c.below(len(kinds))]))); next.Solves(planted) {
			p = next
		}
	}
	p.Clues = append(p.Clues, free...)
	return p
}

func (c choices) clue(g model.Grid, kind model.Kind) model.Clue {
	clue := model.Clue{Kind: kind}
	if kind.Numbered() {
		clue.Value = c.below(12)
	}
	switch kind.Shape() {
	case model.ShapeCell:
		clue.Cells = c.walk(g, 1)
	case model.ShapeEdge:
		clue.Cells = c.walk(g, 2)
	case model.ShapeCage, model.ShapeLine:
		clue.Cells = c.walk(g, 1+c.below(6))
	case model.ShapeOutside:
		clue.At, clue.Heading = model.Cell{Row: c.below(4), Column: -1}, model.East
		if kind == model.LittleKiller {
			clue.At.Row, clue.Heading = clue.At.Row-1, model.SouthEast
		}
		clue.Cells = g.Ray(clue.At, clue.Heading)
	}
	switch kind {
	case model.Compass:
		clue.Heading = model.Headings()[c.below(8)]
	case model.Arrow, model.AverageArrow, model.ProductArrow:
		clue.Bulb = c.walk(g, 1+c.below(2))
		clue.At = clue.Bulb[0]
	case model.Clone, model.EqualSums, model.DifferentSums, model.RisingSums:
		clue.Cells, clue.Groups = nil, [][]model.Cell{clue.Cells, c.walk(g, len(clue.Cells))}
	case model.Candidates, model.Quadruple, model.LookAndSay, model.NextToNine:
		clue.Digits = []int{c.below(6), c.below(6)}
	case model.DigitSets:
		clue.Sets = [][]int{{1, c.below(5)}, {3, c.below(5)}}
	}
	return clue
}

// walk is a path of king's moves, which may cross itself.
func (c choices) walk(g model.Grid, length int) []model.Cell {
	path := []model.Cell{g.Cells()[c.below(16)]}
	for len(path) < length {
		last := path[len(path)-1]
		headings := model.Headings()
		open := slices.DeleteFunc(headings[:], func(h model.Heading) bool { return !g.Contains(last.Step(h, 1)) })
		path = append(path, last.Step(open[c.below(len(open))], 1))
	}
	return path
}
