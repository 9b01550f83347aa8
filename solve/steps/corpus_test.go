package steps_test

import (
	"context"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/solve/steps"
)

type corpusCase struct {
	ID, Link, Script string
	Expect           struct{ Finding string }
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
			if p, err := (formats.Decoder{Script: c.Script}).Decode(t.Context(), c.Link); err == nil && len(p.Unread) == 0 && !yield(c, p) {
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

var every = flag.Int("every", 120, "the corpus test of the steps takes one published puzzle in so many")

// With -v it also logs how many are solved, and how soon.
func TestCorpusStepsKeepTheSolution(t *testing.T) {
	for file, nth := range map[string]int{"archive.jsonl": *every, "scripts-real.jsonl": 1 + *every/16} {
		var times []time.Duration
		solved := 0
		for c, p := range corpus(t, file, nth) {
			result, err := solve.Count(t.Context(), p, solve.Options{Effort: 50_000})
			if err != nil || !result.Exact || result.Count != 1 {
				continue
			}
			ctx, cancel := context.WithTimeout(t.Context(), 5*time.Second)
			start := time.Now()
			path, err := steps.Solve(ctx, p, steps.Options{})
			times = append(times, time.Since(start))
			if cancel(); err != nil {
				t.Fatal(c.ID, err)
			}
			if replay(t, path, result.Solutions[0].Digits); path.Ending == steps.Solved {
				solved++
			}
		}
		if len(times) == 0 {
			t.Fatalf("no puzzle of %s was tried", file)
		}
		slices.Sort(times)
		t.Logf("%s: %d of %d are solved within 5 s; median %v, ninth decile %v", file, solved, len(times), times[len(times)/2], times[len(times)*9/10])
	}
}
