package validate_test

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// FuzzCheck goes from any input that decodes to a verdict, which must fit its own report.
func FuzzCheck(f *testing.F) {
	for _, c := range validate.Checks() {
		f.Add(c.Example)
	}
	for seed, kind := range model.Kinds() {
		d := newDice(uint64(seed))
		p := storing(solution, &model.Puzzle{Grid: d.Grid, Clues: []model.Clue{d.clue(kind), d.clue(model.Given)}})
		if encoded, err := formats.Encode(p, formats.JSON); err == nil {
			f.Add(encoded.Document)
		}
	}
	f.Fuzz(func(t *testing.T, input string) {
		p, err := formats.Decode(input)
		if err != nil {
			return
		}
		r := validate.Check(t.Context(), p, validate.Options{Timeout: 50 * time.Millisecond, Jobs: 1, Unneeded: true})
		faulty := slices.ContainsFunc(r.Findings, func(f validate.Finding) bool { return f.Severity == validate.SeverityError })
		if faulty != (r.Status == validate.StatusBroken) || r.Status == validate.StatusOK && (r.Solutions != validate.SolutionsUnique || len(r.Unread) > 0) {
			t.Errorf("the report contradicts itself: %+v", r)
		}
		if _, err := json.Marshal(r); err != nil {
			t.Error(err)
		}
		if changes := validate.Diff(p, p); len(changes) > 0 {
			t.Errorf("it differs from itself: %v", changes)
		}
	})
}

// BenchmarkPiles checks thousands of clues on a few cells, which must take time in proportion to their number.
func BenchmarkPiles(b *testing.B) {
	for _, c := range []model.Clue{clue(model.Ternary, 0, "R1C3 R1C4"), clue(model.ExtraRegion, 0, "R1C3 R1C4"), compass("R1C3", model.South)} {
		p := storing(solution, grid(4, sound, append(slices.Repeat([]model.Clue{c}, 10_000), clue(model.Ratio, 2, "R1C1 R1C2"))...))
		b.Run(string(c.Kind), func(b *testing.B) {
			for b.Loop() {
				validate.Check(b.Context(), p, validate.Options{Brief: true})
			}
		})
	}
}
