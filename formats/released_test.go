package formats_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// The files were written by convert in the first release, from the fixtures of the
// same names, and "supplied" from a green line with --rules. They must open for ever.
func TestWhatTheFirstReleaseWroteOpensWhole(t *testing.T) {
	want := map[string]map[model.Kind]int{
		"compass-copies":   {"compass": 16, "difference": 10, "given": 1, "ratio": 2},
		"entropic-ternary": {"difference": 4, "given": 2, "ratio": 4, "ternary": 7, "whisper": 4},
		"fog":              {"killer": 16, "thermometer": 5},
		"lines":            {"given": 6, "region-sum": 3, "renban": 4, "whisper": 2},
		"supplied":         {model.Parity: 1},
	}
	for name, kinds := range want {
		var first []string
		for _, format := range []string{"json", "fpuzzles", "sudokumaker", "sudokupad"} {
			if name == "supplied" && format == "sudokupad" {
				// That release listed the text as lost.
				continue
			}
			text, err := os.ReadFile(filepath.Join("testdata", "released", name+"."+format+".txt"))
			if err != nil {
				t.Fatal(err)
			}
			p := decode(t, strings.TrimSpace(string(text)))
			counts, keys := map[model.Kind]int{}, []string{}
			for _, c := range p.Clues {
				counts[c.Kind]++
				keys = append(keys, c.Key())
			}
			if slices.Sort(keys); first == nil {
				first = keys
			}
			stale := slices.ContainsFunc(p.Notices, func(n model.Notice) bool { return n.Code == model.StaleClues })
			if !maps.Equal(counts, kinds) || !slices.Equal(keys, first) || stale || len(p.Unread) > 0 || name != "supplied" && p.StoredDigits() == nil {
				t.Errorf("%s as %s: clues %v, unread %v, notices %v", name, format, counts, p.Unread, p.Notices)
			}
		}
	}
}
