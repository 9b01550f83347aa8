package validate_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
)

// solutionsAfter carries a change out, and counts the solutions of the link that results.
func solutionsAfter(t *testing.T, p *model.Puzzle, fix validate.Fix) solve.Result {
	t.Helper()
	m, err := formats.Mend(p, fix.Change)
	if err != nil {
		t.Fatalf("%s %v", fix.Message, err)
	}
	result, _ := solve.Count(t.Context(), m.Puzzle, solve.Options{Limit: 2000})
	return result
}

func bears(left solve.Result, s validate.Suggestion) bool {
	return left.Count == s.Count || !s.Exact && left.Count > s.Count
}

func TestEverySuggestionLeavesWhatItSays(t *testing.T) {
	for _, name := range []string{"killer", "thermo", "arrow", "lines", "mini", "entropic-ternary", "compass-copies"} {
		whole, drafts := fixture(t, name), 0
		for i := 0; i < len(whole.Clues) && drafts == 0; i++ {
			m, err := formats.Mend(whole, model.Change{Clues: []model.Swap{{Old: whole.Clues[len(whole.Clues)-1-i]}}})
			if err != nil {
				continue
			}
			p := m.Puzzle
			if two, _ := solve.Count(t.Context(), p, solve.Options{}); two.Count < 2 {
				continue
			}
			drafts++
			advice := validate.Suggest(t.Context(), p, validate.Options{})
			if len(advice.Suggestions) == 0 || advice.Suggestions[0].Count != 1 {
				t.Fatalf("%s: got %+v", name, advice)
			}
			for _, s := range advice.Suggestions {
				left := solutionsAfter(t, p, s.Fix)
				if !bears(left, s) || s.Count == 1 && p.Stored != nil && !slices.EqualFunc(left.Solutions[0].Digits, p.StoredDigits(), slices.Equal) {
					t.Errorf("%s: %s It leaves %d.", name, s.Message, left.Count)
				}
			}
		}
		if drafts == 0 {
			t.Errorf("%s stays unique without any one clue, so nothing was tested", name)
		}
	}
}

func suggested(t *testing.T, p *model.Puzzle, jobs int) (messages []string) {
	for _, s := range validate.Suggest(t.Context(), p, validate.Options{Jobs: jobs}).Suggestions {
		messages = append(messages, s.Message)
	}
	return messages
}

func TestSuggestionsAreOfThePuzzlesKinds(t *testing.T) {
	blank := clue(model.Killer, 0, "R3C1 R3C2")
	blank.Blank = true
	for want, c := range map[string]model.Clue{
		"Write 3 on the killer cage at R3C1":                      blank,
		"Add a white dot between R3C1 and R3C2":                   clue(model.Difference, 1, "R1C1 R1C2"),
		"Extend the thermometer from R1C1 to R2C1 to end at R3C1": clue(model.Thermometer, 0, "R1C1 R2C1"),
		"Add a compass cell":                                      copying(compass("R1C1", model.East), true, model.Odd),
		"Add a quadruple":                                         {Kind: model.Quadruple, Cells: cells("R1C1 R1C2 R2C1 R2C2"), Digits: []int{1, 2, 3, 4}},
		"Add an X-sum":                                            {Kind: model.XSum, Value: 1, Cells: cells("R1C1 R1C2 R1C3 R1C4"), At: model.Cell{Column: -1}, Heading: model.East},
	} {
		p := grid(4, ambiguous, c)
		got := suggested(t, p, 1)
		if !slices.ContainsFunc(got, func(message string) bool { return strings.HasPrefix(message, want) }) {
			t.Errorf("no %q in %q", want, got)
		}
		if several := suggested(t, p, 3); !slices.Equal(several, got) {
			t.Errorf("one job gives %q, and three give %q", got, several)
		}
	}
}

func TestAMistypedClueIsAmongTheSuggestions(t *testing.T) {
	// The total 3 would fix the cage's two cells, and 5 leaves them a choice.
	p := grid(4, "12343412", clue(model.Killer, 5, "R3C1 R3C2"))
	if got := suggested(t, p, 1); !slices.Contains(got, "Change the killer cage 5 at R3C1 to 3, which gives exactly one solution.") {
		t.Errorf("got %q", got)
	}
	if got := suggested(t, storing(solution, p), 1); len(got) == 0 || !strings.HasPrefix(got[0], "Change the killer cage 5 at R3C1 to 3") {
		t.Errorf("with the solution stored, got %q", got)
	}
}

func TestAnEmptyGridGetsSeveralCluesTogether(t *testing.T) {
	p := grid(6, "")
	found := validate.Suggest(t.Context(), p, validate.Options{}).Suggestions
	if last := found[len(found)-1]; last.Exact || !strings.HasSuffix(last.Message, "at least 1000 solutions.") {
		t.Errorf("the single clues end with %+v", last)
	}
	first := found[0]
	if left := solutionsAfter(t, p, first.Fix); left.Count != 1 || len(first.Change.Clues) < 8 {
		t.Errorf("%s It leaves %d.", first.Message, left.Count)
	}
}

func TestThinning(t *testing.T) {
	// A 4x4 needs four givens. One that is listed twice goes or stays whole.
	p := grid(4, solution, clue(model.Given, 1, "R1C1"))
	thinning := validate.Thin(t.Context(), p, validate.Options{})
	if len(thinning.Clues) != 12 || !thinning.Finished || solutionsAfter(t, p, *thinning.Fix).Count != 1 {
		t.Errorf("got %+v", thinning)
	}
	for want, givens := range map[string]string{"more than one solution": ambiguous, "no solution": "11"} {
		if got := validate.Thin(t.Context(), grid(4, givens), validate.Options{}); got.Fix != nil || !strings.Contains(got.Summary, want) {
			t.Errorf("got %+v", got)
		}
	}
}

func ExampleSuggest() {
	draft, _ := formats.Decode("12343412.1.3.3.1")
	best := validate.Suggest(context.Background(), draft, validate.Options{}).Suggestions[0]
	mended, _ := formats.Mend(draft, best.Change)
	fmt.Println(best.Message, validate.Check(context.Background(), mended.Puzzle, validate.Options{}).Status)
	// Output: Give 2 in R3C1, which leaves exactly one solution. ok
}

func BenchmarkSuggest(b *testing.B) {
	for _, name := range []string{"entropic-ternary-ambiguous", "compass-copies-ambiguous"} {
		p := fixture(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				validate.Suggest(b.Context(), p, validate.Options{Jobs: 1})
			}
		})
	}
}

// Random clues may say anything, and depend on each other in every way.
func TestAdviceOnMixturesHolds(t *testing.T) {
	kinds, advised := model.Kinds(), 0
	dependent := []model.Kind{model.Compass, model.Difference, model.NegativeRatio, model.Ratio, model.Maximum, model.Renban}
	for seed := range uint64(150) {
		d := newDice(seed)
		p := &model.Puzzle{Grid: d.Grid}
		for range 1 + d.IntN(3) {
			from := [][]model.Kind{kinds, dependent}[seed%2]
			p.Clues = append(p.Clues, d.clue(from[d.IntN(len(from))]))
		}
		for _, s := range validate.Suggest(t.Context(), p, validate.Options{Jobs: 1}).Suggestions {
			q := p.WithClues(slices.Clone(p.Clues))
			for _, swap := range s.Change.Clues {
				q.Clues = append(slices.DeleteFunc(q.Clues, func(c model.Clue) bool { return c.Key() == swap.Old.Key() }), swap.New)
			}
			left, _ := solve.Count(t.Context(), q, solve.Options{Limit: 2000})
			if advised++; !bears(left, s) {
				t.Fatalf("seed %d: %s It leaves %d of %+v", seed, s.Message, left.Count, p)
			}
			// A clue that is drawn like no other may be refused, but none may be mended wrongly.
			if m, err := formats.Mend(p, s.Change); err == nil {
				if back, _ := solve.Count(t.Context(), m.Puzzle, solve.Options{Limit: 2000}); !bears(back, s) {
					t.Fatalf("seed %d: %s The link has %d.", seed, s.Message, back.Count)
				}
			}
		}
	}
	if advised < 100 {
		t.Errorf("only %d suggestions were tested", advised)
	}
}
