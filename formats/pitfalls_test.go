package formats_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

// These are mistakes that tools for variant sudoku are known to have made.

// board is an f-puzzles document with some more members, and with its first cells as given.
func board(size int, members string, first ...string) string {
	cells := slices.Concat(first, slices.Repeat([]string{"{}"}, size*size-len(first)))
	var rows []string
	for row := range slices.Chunk(cells, size) {
		rows = append(rows, "["+strings.Join(row, ",")+"]")
	}
	return fmt.Sprintf(`{"size":%d,"grid":[%s]%s}`, size, strings.Join(rows, ","), strings.TrimSuffix(","+members, ","))
}

// everywhere tests a puzzle as it is decoded, and again after each conversion.
func everywhere(t *testing.T, input string, test func(*testing.T, *model.Puzzle)) {
	t.Helper()
	p := decode(t, input)
	test(t, p)
	for _, to := range writable {
		t.Run(string(to), func(t *testing.T) { test(t, through(t, p, to)) })
	}
}

func TestCountsHoldInEveryFormat(t *testing.T) {
	const pair = `{"lines":[["R1C1","R1C2"]]}`
	for name, c := range map[string]struct {
		input string
		want  int
	}{
		"empty":                        {board(4, ""), 288},
		"disjoint groups":              {board(4, `"disjointgroups":true`), 168},
		"anti-knight":                  {board(4, `"antiknight":true`), 24},
		"whisper with no value":        {board(4, `"whispers":[`+pair+`]`), 144},
		"renban twice":                 {board(4, `"renban":[`+pair+`,`+pair+`]`), 144},
		"thermometer along a row":      {board(4, `"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"]]}]`), 12},
		"pencil marks under a given":   {board(4, "", `{"value":3,"given":true,"centerPencilMarks":[1,2]}`), 72},
		"working is no clue":           {board(4, "", `{"value":3}`, `{"centerPencilMarks":[1,2]}`), 288},
		"given candidates":             {board(4, "", `{"givenPencilMarks":[1,2]}`), 144},
		"non-consecutive":              {board(4, `"nonconsecutive":true`), 0},
		"no regions":                   {board(4, "", slices.Repeat([]string{`{"region":null}`}, 16)...), 576},
		"sandwich of 0 is a real clue": {board(4, `"sandwichsum":[{"cell":"R1C0","value":"0"}]`), 144},
	} {
		t.Run(name, func(t *testing.T) {
			everywhere(t, c.input, func(t *testing.T, p *model.Puzzle) {
				result, err := solve.Count(t.Context(), p, solve.Options{Limit: 1000})
				if err != nil || result.Count != c.want || len(p.Unread) > 0 {
					t.Errorf("%d solutions (%v), want %d; unread %v", result.Count, err, c.want, p.Unread)
				}
			})
		})
	}
}

func TestCluesHoldInEveryFormat(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"whisper's usual gap": {board(9, `"whispers":[{"lines":[["R1C1","R1C2"]]}]`), "whisper [] [R1C1 R1C2] 5;"},
		"arrow through its pill": {board(9, `"arrow":[{"cells":["R1C1","R1C2"],"lines":[["R1C2","R2C2","R2C1","R1C1"]]}]`),
			"arrow [R1C1 R1C2] [R2C2 R2C1 R1C1] 0;"},
		"rows are not columns": {board(9, `"thermometer":[{"lines":[["R1C1","R1C2","R1C3"]]}]`), "thermometer [] [R1C1 R1C2 R1C3] 0;"},
		"total as a string":    {board(9, `"killercage":[{"cells":["R1C1","R1C2"],"value":"12"}]`), "killer [] [R1C1 R1C2] 12;"},
		"total as a number":    {board(9, `"killercage":[{"cells":["R1C1","R1C2"],"value":12}]`), "killer [] [R1C1 R1C2] 12;"},
		"negative flags":       {board(9, `"negative":["xv","ratio"]`), "negative-ratio [] [] 2;negative-xv [] [] 10;negative-xv [] [] 5;"},
		"data cages":           {board(4, `"killercage":[{"cells":["R1C1"],"value":"title: T"}],"cage":[{"cells":[],"value":"solution: 1234341221434321"}]`), ""},
	} {
		t.Run(name, func(t *testing.T) {
			everywhere(t, c.input, func(t *testing.T, p *model.Puzzle) {
				var clues []string
				for _, c := range p.Clues {
					clues = append(clues, fmt.Sprintf("%s %v %v %d;", c.Kind, c.Bulb, c.Cells, c.Value))
				}
				if got := strings.Join(slices.Sorted(slices.Values(clues)), ""); got != c.want || len(p.Unread) > 0 {
					t.Errorf("got %s, want %s; unread %v", got, c.want, p.Unread)
				}
			})
		})
	}
}

func TestADotLiftsTheNegativeRuleOnItsEdge(t *testing.T) {
	for dots, want := range map[string]bool{`,"ratio":[{"cells":["R1C1","R1C2"]}]`: true, "": false} {
		everywhere(t, board(6, `"nonconsecutive":true`+dots, `{"value":1,"given":true}`, `{"value":2,"given":true}`), func(t *testing.T, p *model.Puzzle) {
			if _, possible := solve.Propagate(p); possible != want {
				t.Errorf("with the dots %q, 1 beside 2 is possible: %t", dots, possible)
			}
		})
	}
}

func TestRegionZeroIsARegion(t *testing.T) {
	everywhere(t, board(4, "", "{}", `{"region":1}`, `{"region":0}`), func(t *testing.T, p *model.Puzzle) {
		if got := fmt.Sprint(p.Regions[:2]); got != "[[R1C1 R1C3 R2C1 R2C2] [R1C2 R1C4 R2C3 R2C4]]" {
			t.Errorf("the regions are %s", got)
		}
	})
}

func TestGivensAreNoSolution(t *testing.T) {
	var full []string
	for _, digit := range "1234341221434321" {
		full = append(full, `{"given":true,"value":`+string(digit)+`}`)
	}
	for _, givens := range [][]string{full[:3], full} {
		everywhere(t, board(4, "", givens...), func(t *testing.T, p *model.Puzzle) {
			if p.Stored != nil {
				t.Errorf("%d givens became the solution %v", len(givens), p.Stored)
			}
		})
	}
}

func TestWhatIsNotUnderstoodStaysUnread(t *testing.T) {
	for name, input := range map[string]string{
		"key":           board(4, `"prime":[{"cell":"R1C1"}]`),
		"negative flag": board(4, `"negative":["indexer"]`),
		"cage value":    board(4, `"killercage":[{"cells":["R1C1","R1C2"],"value":"<5"}]`),
		"sentence":      board(4, `"ruleset":"Shade a loop of cells that never touches itself."`),
		"drawing":       board(4, `"text":[{"cells":["R1C1","R1C2"],"value":"%%","fontC":"#FF0000","size":1}]`),
		"script":        `{"formatVersion":"1.5.0","puzzle":{"size":4,"constraints":[{"type":1000,"definition":{"name":"mine"}}]}}`,
	} {
		t.Run(name, func(t *testing.T) {
			everywhere(t, input, func(t *testing.T, p *model.Puzzle) {
				if len(p.Unread) == 0 {
					t.Error("nothing is unread")
				}
			})
		})
	}
}

func TestCosmeticsSurvive(t *testing.T) {
	for _, text := range []string{"zG", "NaN", "123456", "é😀"} {
		members := `"text":[{"cells":["R2C3"],"value":"` + text + `","fontC":"#FF0000","size":1}],"line":[{"lines":[["R1C1","R2C2"]],"outlineC":"#123456","width":0.25}]`
		everywhere(t, board(4, members), func(t *testing.T, p *model.Puzzle) {
			var shown []string
			for _, f := range p.Drawing {
				shown = append(shown, fmt.Sprintf("%s %v %v %s", f.Text, f.Center, f.Points, f.Stroke))
			}
			want := []string{text + " {2.5 1.5} [] #00000000", " {0 0} [{0.5 0.5} {1.5 1.5}] #123456ff"}
			if diff := differences(shown, want); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestASolutionOverACanvasIsCutToTheGrid(t *testing.T) {
	p := &model.Puzzle{
		Grid: model.NewGrid(4), Margin: model.Margin{Top: 1, Left: 1, Bottom: 1, Right: 1},
		Stored: strings.Split("......"+".1234."+".3412."+".2143."+".4321."+"......", ""),
	}
	everywhere(t, encode(t, p, formats.JSON).Link, func(t *testing.T, p *model.Puzzle) {
		if got := fmt.Sprint(p.StoredDigits()); got != "[[1 2 3 4] [3 4 1 2] [2 1 4 3] [4 3 2 1]]" {
			t.Errorf("the solution is %s", got)
		}
	})
}
