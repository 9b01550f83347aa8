package steps_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps"
)

type corpusCase struct {
	ID, Link string
	Expect   struct{ Finding string }
}

// corpus yields every nth case of a file, decoded, if all its rules were read.
func corpus(t *testing.T, name string, nth int) func(yield func(corpusCase, *model.Puzzle) bool) {
	folder := os.Getenv("GRIDLINT_CORPUS")
	if folder == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(folder, name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return func(yield func(corpusCase, *model.Puzzle) bool) {
		for i, lines := 0, json.NewDecoder(file); lines.More(); i++ {
			var c corpusCase
			if err := lines.Decode(&c); err != nil {
				t.Fatal(err)
			}
			if i%nth != 0 {
				continue
			}
			if p, err := formats.Decode(c.Link); err == nil && len(p.Unread) == 0 && !yield(c, p) {
				return
			}
		}
	}
}

func TestCorpusFog(t *testing.T) {
	solved := 0
	for c, p := range corpus(t, "fog.jsonl", 1) {
		path := pathOf(t, p, steps.Options{})
		replay(t, path, solutionOf(t, p))
		if path.Ending == steps.Solved {
			solved++
		}
		if c.Expect.Finding == "fog-stuck" && path.Ending != steps.Stuck {
			t.Errorf("%s ends %s", c.ID, path.Ending)
		}
	}
	if solved < 22 {
		t.Errorf("only %d are solved under their fog", solved)
	}
}

func TestCorpusStepsKeepTheSolution(t *testing.T) {
	tried := 0
	for c, p := range corpus(t, "archive.jsonl", 80) {
		result, err := solve.Count(t.Context(), p, solve.Options{Effort: 5000})
		if err != nil || !result.Exact || result.Count != 1 {
			continue
		}
		t.Run(c.ID, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			path, err := steps.Solve(ctx, p, steps.Options{})
			if err != nil {
				t.Fatal(err)
			}
			replay(t, path, result.Solutions[0].Digits)
		})
		tried++
	}
	if tried < 5 {
		t.Errorf("only %d puzzles were tried", tried)
	}
}
