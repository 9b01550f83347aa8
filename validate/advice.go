package validate

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/lint"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Advice is what could be done about a draft with several solutions.
type Advice struct {
	// Summary says what was found, or why there is nothing, in a sentence.
	Summary string `json:"summary"`
	// Suggestions come best first.
	Suggestions []Suggestion `json:"suggestions"`
}

// Suggestion is a change that makes a puzzle unique, or cuts its solutions.
type Suggestion struct {
	Fix
	// Count is the number of solutions that it leaves, or a lower bound unless Exact.
	Count int  `json:"count"`
	Exact bool `json:"count_exact"`
	// Mends is set when it takes a clue to be mistyped, and unset when it adds to the puzzle.
	Mends bool `json:"mends,omitzero"`
}

// Suggest looks for the clues that would make a puzzle unique or cut its solutions
// most: givens, and more of the kinds that it has. It also offers to mend any clue
// that may be mistyped. A stored solution is the one that is aimed for. Of the
// options it uses Timeout, Jobs and AssumeComplete.
func Suggest(ctx context.Context, p *model.Puzzle, o Options) Advice {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(o.Timeout, defaultTimeout))
	defer cancel()
	advice := Advice{Suggestions: []Suggestion{}}
	result, lab, _ := examine(ctx, p, o)
	if !result.Multiple() {
		advice.Summary = words.Sentence("there is nothing to suggest: " + result.Standing())
		return advice
	}
	for _, s := range lab.Suggest(result.Search, result.Fit) {
		fix := Fix{Message: words.Sentence(s.Message), Cells: s.Cells, Change: s.Change}
		advice.Suggestions = append(advice.Suggestions, Suggestion{fix, s.Count, s.Exact, s.Mends})
	}
	summary := "no change was found that makes the puzzle unique"
	if slices.ContainsFunc(advice.Suggestions, func(s Suggestion) bool { return s.Count == 1 }) {
		summary = "the puzzle can be made unique"
	}
	advice.Summary = words.Sentence(summary + caveats(&result, lab))
	return advice
}

// Thinning is a set of clues that can all go, with the puzzle still unique.
type Thinning struct {
	// Summary says what was found, or why there is nothing, in a sentence.
	Summary string       `json:"summary"`
	Clues   []model.Clue `json:"clues,omitempty"`
	// Fix removes them all. It is nil if there are none.
	Fix *Fix `json:"fix,omitempty"`
	// Finished is set when no further clue could go with them. Another set may still be larger.
	Finished bool `json:"finished"`
}

// Thin looks for as many clues as it can that could go together from a unique
// puzzle. Of the options it uses Timeout, Jobs and AssumeComplete.
func Thin(ctx context.Context, p *model.Puzzle, o Options) Thinning {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(o.Timeout, defaultTimeout))
	defer cancel()
	result, lab, known := examine(ctx, p, o)
	if !result.Unique() {
		return Thinning{Summary: words.Sentence("no clue can be spared: " + result.Standing())}
	}
	going, least := lab.Thin(result.Search)
	t, fix := Thinning{Finished: least}, Fix{}
	for _, i := range going {
		c := known.Clues[i]
		t.Clues, fix.Cells = append(t.Clues, c), append(fix.Cells, c.AllCells()...)
		fix.Change.Clues = append(fix.Change.Clues, model.Swap{Old: c})
	}
	summary := "every clue is needed"
	if n := len(going); n > 0 {
		summary = fmt.Sprintf("%d of the %d clues can go%s, with the solution still unique", n, len(known.Clues), words.Agree(n, "", " together"))
		fix.Message, t.Fix = words.Sentence("remove "+words.Clues(t.Clues)), &fix
	} else if !least {
		summary = "no clue was found that can go"
	}
	if !least && !lab.CutShort {
		summary += "; some were kept because the puzzle is too hard to solve without them"
	}
	t.Summary = words.Sentence(summary + caveats(&result, lab))
	return t
}

// examine counts a puzzle's solutions up to two, and sets up a lab on the clues that this release knows.
func examine(ctx context.Context, p *model.Puzzle, o Options) (lint.Result, *repair.Lab, *model.Puzzle) {
	jobs := cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
	result := lint.Run(ctx, p, lint.Request{Solver: solve.Options{Jobs: jobs, Progress: o.Progress}, AssumeComplete: o.AssumeComplete, Brief: true})
	known := p.InPlay().WithClues(slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool { return c.Kind.Shape() == "" }))
	lab := repair.New(ctx, known, false)
	lab.Jobs = jobs
	return result, lab, known
}

func caveats(result *lint.Result, lab *repair.Lab) (text string) {
	if len(result.NotRead) > 0 {
		text += "; this holds only under the rules that were read"
	}
	if lab.CutShort {
		text += "; time ran out, so there may be more to find"
	}
	return text
}
