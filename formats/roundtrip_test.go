package formats_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/fixtures"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

var rounds = flag.Int("rounds", 1, "multiplies the random puzzles that the property tests try")

var writable = []formats.Format{formats.FPuzzles, formats.SudokuPad, formats.SudokuMaker, formats.JSON}

func decode(t testing.TB, input string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decode(input)
	if err != nil {
		t.Fatalf("%v: %.300s", err, input)
	}
	return p
}

func encode(t testing.TB, p *model.Puzzle, to formats.Format) formats.Encoded {
	t.Helper()
	e, err := formats.Encode(p, to)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// through writes a puzzle as a link in each format in turn, and reads it back.
func through(t testing.TB, p *model.Puzzle, route ...formats.Format) *model.Puzzle {
	t.Helper()
	for _, to := range route {
		p = decode(t, encode(t, p, to).Link)
	}
	return p
}

// logic lists, a line each, all that bears on a puzzle's solutions.
func logic(p *model.Puzzle) []string {
	lines := []string{fmt.Sprint("grid ", p.Rows, p.Columns, p.Low, p.High, p.FreeLines)}
	for _, region := range p.Regions {
		lines = append(lines, fmt.Sprint("region ", region))
	}
	for _, c := range p.Clues {
		// A ban is strict only towards dots of the other colour.
		c.Strict = c.Strict && p.Has(map[model.Kind]model.Kind{model.NegativeDifference: model.Ratio, model.NegativeRatio: model.Difference}[c.Kind])
		lines = append(lines, c.Key())
	}
	for _, u := range p.Unread {
		lines = append(lines, "unread "+u.Text)
	}
	return slices.Sorted(slices.Values(lines))
}

func essence(p *model.Puzzle) []string {
	return append(logic(p), "title "+p.Title, "author "+p.Author, "rules "+p.Rules, "success "+p.Success,
		fmt.Sprint("solution ", p.StoredDigits()), fmt.Sprint("fog ", p.Fog))
}

// differences lists the lines that one side has more of than the other.
func differences(got, want []string) string {
	count := map[string]int{}
	for _, line := range got {
		count[line]++
	}
	for _, line := range want {
		count[line]--
	}
	var lines []string
	for line, n := range count {
		if n != 0 {
			lines = append(lines, fmt.Sprintf("\n%+d %s", n, line))
		}
	}
	return strings.Join(slices.Sorted(slices.Values(lines)), "")
}

func TestEachKindSurvivesEachFormat(t *testing.T) {
	for i, kind := range model.Kinds() {
		for round := range 2 * *rounds {
			seed := i*1000 + round
			p := newSetter(seed).puzzle(slices.Repeat([]model.Kind{kind}, 1+round%2*3))
			for _, to := range writable {
				if diff := differences(essence(through(t, p, to)), essence(p)); diff != "" {
					t.Errorf("%s, seed %d, through %s:%s", kind, seed, to, diff)
				}
			}
		}
	}
}

func TestRandomPuzzlesSurviveEveryRoute(t *testing.T) {
	for seed := range 64 * *rounds {
		s := newSetter(seed)
		kinds := make([]model.Kind, 1+s.IntN(20))
		for i := range kinds {
			if kinds[i] = pick(s, allKinds...); seed%5 == 0 {
				kinds[i] = pick(s, model.Difference, model.Ratio, model.XV, model.NegativeDifference, model.NegativeRatio, model.NegativeXV)
			}
		}
		p := s.puzzle(kinds)
		route := []formats.Format{writable[seed%4], writable[seed/4%4], pick(s, writable...)}
		got := p
		for i, to := range route {
			got = through(t, got, to)
			if diff := differences(essence(got), essence(p)); diff != "" {
				t.Errorf("seed %d, through %v:%s", seed, route[:i+1], diff)
				break
			}
		}
	}
}

func TestFixturesSurviveEachFormatInTurn(t *testing.T) {
	for i, f := range fixtures.All() {
		p := decode(t, f.Input)
		got, start := p, i%len(writable)
		for _, to := range slices.Concat(writable[start:], writable[:start]) {
			got = through(t, got, to)
			if diff := differences(essence(got), essence(p)); diff != "" {
				t.Errorf("%s, on reaching %s:%s", f.Name, to, diff)
			}
		}
	}
}

func TestWritingTwiceChangesNothing(t *testing.T) {
	for seed := range 6 * *rounds {
		p := newSetter(seed).puzzle(model.Kinds())
		for _, to := range writable[:3] {
			first := encode(t, p, to)
			if again := encode(t, p, to); again.Link != first.Link {
				t.Errorf("seed %d: one puzzle gives two %s links", seed, to)
			}
			if second := encode(t, decode(t, first.Link), to); second.Document != first.Document {
				t.Errorf("seed %d: a %s link changes when it is read and written", seed, to)
			}
		}
	}
}

func TestWhatAPictureCannotShowIsReportedAndKept(t *testing.T) {
	rising := func(second string) model.Clue {
		return model.Clue{Kind: model.RisingSums, Groups: [][]model.Cell{drawtest.Cells("11 12"), drawtest.Cells(second)}}
	}
	for what, pair := range map[string][2]model.Clue{
		"share no edge":          {rising("22 23"), rising("23 24")},
		"not run across or down": {drawtest.Clue(model.Coordinates, "11 21 31", 0), drawtest.Clue(model.Coordinates, "13 12 11", 0)},
	} {
		for _, to := range writable[:3] {
			for i, c := range pair {
				p := drawtest.Puzzle(c)
				e := encode(t, p, to)
				if reported := strings.Contains(strings.Join(e.Lost, "\n"), what); reported != (i == 1) {
					t.Errorf("%v in %s loses %q", c, to, e.Lost)
				}
				if diff := differences(logic(decode(t, e.Link)), logic(p)); diff != "" {
					t.Errorf("%v through %s:%s", c, to, diff)
				}
			}
		}
	}
}
