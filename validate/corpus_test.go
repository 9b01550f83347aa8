package validate_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

type slip struct {
	ID, Link string
	Expect   struct {
		Blame     []model.Cell
		Solutions string
	}
}

// slips reads the corpus's sound puzzles that have had one clue mistyped.
func slips(t *testing.T, name string) []slip {
	return slices.DeleteFunc(corpusCases(t, name), func(s slip) bool { return !strings.Contains(s.ID, "-slip") })
}

func corpusCases(t *testing.T, name string) []slip {
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var all []slip
	for lines := json.NewDecoder(file); lines.More(); {
		var s slip
		if err := lines.Decode(&s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

// rank is the place, from 0, of the first fix that changes the mistyped clue, or -1.
func (s slip) rank(r validate.Report) int {
	var fixes []validate.Fix
	for _, f := range r.Findings {
		fixes = append(fixes, f.Fixes...)
	}
	return slices.IndexFunc(fixes, func(fix validate.Fix) bool {
		return len(fix.Cells) > 0 && !slices.ContainsFunc(fix.Cells, func(c model.Cell) bool { return !slices.Contains(s.Expect.Blame, c) })
	})
}

func TestCorpusSlipsAreFound(t *testing.T) {
	for _, name := range []string{"slips.jsonl", "published-rules.jsonl"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			all, first, three := slips(t, name), 0, 0
			for _, s := range all {
				p, err := formats.Decode(s.Link)
				if err != nil {
					t.Fatalf("%s: %v", s.ID, err)
				}
				r := validate.Check(t.Context(), p, validate.Options{Jobs: 1})
				if r.Status != validate.StatusBroken {
					t.Errorf("%s is %s: %s", s.ID, r.Status, r.Summary)
				}
				if rank := s.rank(r); rank == 0 {
					first, three = first+1, three+1
				} else if rank > 0 && rank < 3 {
					three++
				}
			}
			t.Logf("of %d, the mistyped clue is the first fix in %d, and among the first three in %d", len(all), first, three)
			if len(all) == 0 || three < len(all)*9/10 {
				t.Error("that is fewer than nine in ten")
			}
		})
	}
}
