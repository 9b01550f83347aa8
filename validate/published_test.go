package validate_test

import (
	"cmp"
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

var verdicts = flag.Duration("verdicts", 0, "solve each puzzle of testdata/published from its own clues, within this time")

// shortfall is the first line of a script whose puzzle does not come out ok.
var shortfall = regexp.MustCompile(`^# (unverified|broken|unreadable): .`)

// Each archive in testdata/published has scripts for published puzzles, named by their ids in
// the corpus's unverified.jsonl. A script gives ok, unless its first line is "# STATUS: why".
//
// To be quick, the stored digits are given, which shows that the script explains everything and
// accepts the solution. With -verdicts 10s the puzzles are solved, and -v lists the times.
func TestScriptsForPublishedPuzzles(t *testing.T) {
	links := map[string]string{}
	for _, c := range corpusCases(t, "unverified.jsonl") {
		links[c.ID] = c.Link
	}
	paths, err := filepath.Glob(filepath.Join("testdata", "published", "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no archives: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var times []time.Duration
			var lengths []int
			ok := 0
			for _, file := range archive.Files {
				t.Run(file.Name, func(t *testing.T) {
					start := time.Now()
					if checkPublished(t, links[file.Name], string(file.Data)) == validate.StatusOK {
						ok++
					}
					times, lengths = append(times, time.Since(start)), append(lengths, strings.Count(string(file.Data), "\n"))
				})
			}
			if *verdicts > 0 && len(times) > 0 {
				t.Logf("%d of %d are ok; the median takes %v and has %d lines", ok, len(times), median(times), median(lengths))
			}
		})
	}
}

func checkPublished(t *testing.T, link, source string) validate.Status {
	want := validate.StatusOK
	if found := shortfall.FindStringSubmatch(source); found != nil {
		if want = validate.Status(found[1]); *verdicts == 0 {
			t.Skip(strings.SplitN(source, "\n", 2)[0])
		}
	}
	p, err := formats.Decoder{Script: source}.Decode(t.Context(), link)
	if err != nil {
		t.Fatal(err)
	}
	if *verdicts == 0 {
		p = withStoredGiven(t, p)
	}
	r := validate.Check(t.Context(), p, validate.Options{Jobs: 1, Brief: true, Timeout: cmp.Or(*verdicts, time.Hour)})
	if r.Status != want || want == validate.StatusOK && r.StoredSolution != validate.StoredMatches {
		t.Errorf("want %s, got %s: %s; unread: %v", want, r.Status, r.Summary, r.Unread)
	}
	return r.Status
}

func withStoredGiven(t *testing.T, p *model.Puzzle) *model.Puzzle {
	fit := stored.Test(p.InPlay())
	if fit == nil {
		t.Fatal("no usable solution is stored")
	}
	return fit.Digits.Pin(p)
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }
