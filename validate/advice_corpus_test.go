package validate_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
	"github.com/gridlint/gridlint/validate/internal/edits"
)

var every = flag.Int("every", 40, "the corpus tests of suggestions and mending take one case in so many")

// sampled yields some of a corpus file's puzzles that have the expected solutions, each with its own source of chance.
func sampled(t *testing.T, name, solutions string, yield func(*model.Puzzle, *rand.Rand)) {
	for n, c := range corpusCases(t, name) {
		if n%*every != *every-1 || solutions != "" && c.Expect.Solutions != solutions {
			continue
		}
		if p, err := formats.Decode(c.Link); err == nil && len(p.Clues) > 0 && len(p.Unread) == 0 {
			yield(p, rand.New(rand.NewPCG(1, uint64(n))))
		}
	}
}

// draftOf makes an edit at random that leaves several solutions. It is nil if a dozen tries find none.
func draftOf(t *testing.T, p *model.Puzzle, r *rand.Rand, wanted func(edits.Edit) bool) (draft *model.Puzzle, original model.Clue) {
	for range 12 {
		i := r.IntN(len(p.Clues))
		all := slices.DeleteFunc(edits.Of(p, i), func(e edits.Edit) bool { return e.Index != i || !wanted(e) })
		if len(all) == 0 {
			continue
		}
		draft = all[r.IntN(len(all))].Apply(p)
		if left, _ := solve.Count(t.Context(), draft, solve.Options{Effort: 100_000}); left.Count > 1 {
			draft.Stored = nil
			return draft, p.Clues[i]
		}
	}
	return nil, model.Clue{}
}

func TestCorpusDraftsAreMadeUnique(t *testing.T) {
	drafts, unique, byOne := 0, 0, 0
	sampled(t, "declared.jsonl", "unique", func(p *model.Puzzle, r *rand.Rand) {
		draft, _ := draftOf(t, p, r, func(e edits.Edit) bool { return e.Clue.Kind == "" })
		if draft == nil {
			return
		}
		drafts++
		if found := validate.Suggest(t.Context(), draft, validate.Options{Jobs: 1}).Suggestions; len(found) > 0 && solutionsAfter(t, draft, found[0].Fix).Count == 1 {
			if unique++; len(found[0].Change.Clues) == 1 {
				byOne++
			}
		}
	})
	t.Logf("of %d drafts, the first suggestion makes %d unique, and %d with one clue", drafts, unique, byOne)
	if drafts == 0 || unique < drafts*9/10 {
		t.Error("that is fewer than nine in ten")
	}
}

func TestCorpusMistypedCluesAreOffered(t *testing.T) {
	drafts, offered := 0, 0
	sampled(t, "declared.jsonl", "unique", func(p *model.Puzzle, r *rand.Rand) {
		draft, original := draftOf(t, p, r, func(e edits.Edit) bool { return !e.Drastic() })
		if draft == nil {
			return
		}
		drafts++
		if slices.ContainsFunc(validate.Suggest(t.Context(), draft, validate.Options{Jobs: 1}).Suggestions, func(s validate.Suggestion) bool {
			return s.Mends && s.Change.Clues[0].New.Key() == original.Key()
		}) {
			offered++
		}
	})
	t.Logf("of %d mistyped clues that leave several solutions, the very mend is offered for %d", drafts, offered)
	if drafts == 0 || offered < drafts*3/4 {
		t.Error("that is fewer than three in four")
	}
}

func TestCorpusEditsCanBeDrawn(t *testing.T) {
	tried, drawn := 0, 0
	sampled(t, "archive.jsonl", "", func(p *model.Puzzle, r *rand.Rand) {
		seen := map[model.Kind]bool{}
		for _, i := range r.Perm(len(p.Clues)) {
			if c := p.Clues[i]; !seen[c.Kind] && !c.Loose {
				all := edits.Of(p, i)
				seen[c.Kind], tried = true, tried+1
				if _, err := formats.Mend(p, all[r.IntN(len(all))].Change(p)); err == nil {
					drawn++
				}
			}
		}
	})
	t.Logf("of %d edits, %d give a link that reads back as edited; the rest are refused", tried, drawn)
	if tried == 0 || drawn < tried*9/10 {
		t.Error("that is fewer than nine in ten")
	}
}
