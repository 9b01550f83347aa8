package command

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
)

var solveCommand = command{
	name: "solve", arguments: "INPUT...", summary: "print the solution, more of them, or the solution code",
	about: "Prints each puzzle's solution under the rules that were read, with its solution code if the rules text describes one. " +
		"The verdict and the exit status are those of check.",
	examples: []string{
		"gridlint solve 'https://sudokupad.app/scl...'",
		"gridlint solve puzzle.json --code 'row 3, then column 6'",
		"gridlint solve draft.json --count 1000",
		"gridlint solve draft.json --list 5",
		"gridlint solve draft.json --candidates",
		"gridlint solve draft.json --tally",
	},
	setUp: func(flags *pflag.FlagSet) action {
		s := &solving{}
		flags.Var(&s.count, "count", "count the solutions, up to N")
		flags.Var(&s.list, "list", "print up to N solutions")
		flags.BoolVar(&s.candidates, "candidates", false, "show the digits that each cell takes in some solution")
		flags.BoolVar(&s.tally, "tally", false, "as --candidates, with the number of solutions for each digit")
		code := flags.String("code", "", codeUsage)
		n := newRunner(flags)
		n.addFailOn(flags)
		n.examine, n.describe, n.summarized = s.examine, s.describe, true
		return func(ctx context.Context, c *console, args []string) error {
			if s.list > mostListed {
				return usageError(fmt.Sprintf("--list prints at most %d solutions; --count has no limit", mostListed))
			}
			n.options.Code, s.candidates = *code, s.candidates || s.tally
			return n.run(ctx, c, args)
		}
	},
}

const mostListed = 10_000

// solving holds the flags of solve.
type solving struct {
	count, list       count
	candidates, tally bool
}

func (s *solving) examine(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
	timed, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	o.Brief = true
	r.Report = validate.Check(ctx, p, o)
	if s.candidates && r.Solution != nil && !s.findCandidates(timed, p, o, r) {
		r.Notes = append(r.Notes, stopped(ctx, "the search for candidates"))
	}
	search := solve.Options{Limit: int(max(s.count, s.list)), Keep: int(s.list), Jobs: o.Jobs, Progress: o.Progress}
	if search.Limit > 0 {
		result := counted(timed, p, r.Report, search)
		r.Counted = &report.Counted{Count: result.Count, Exact: result.Exact}
		for _, found := range result.Solutions[:min(len(result.Solutions), int(s.list))] {
			r.Listed = append(r.Listed, report.Listed{Digits: found.Digits, Headings: found.Headings, Layers: found.Layers})
		}
		if !result.Exact && result.Count < search.Limit && timed.Err() != nil {
			r.Notes = append(r.Notes, stopped(ctx, "counting"))
		}
	}
}

// findCandidates comes before any counting, which can take all the time that there is.
func (s *solving) findCandidates(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) (finished bool) {
	search := solve.Options{Jobs: o.Jobs, Progress: o.Progress}
	if s.tally {
		if t, err := solve.Tally(ctx, p, search); err == nil {
			r.Candidates, r.CandidateCounts, r.CandidateCap = t.Digits, t.Counts, t.Cap
		}
	} else if digits, err := solve.Candidates(ctx, p, search); err == nil {
		r.Candidates = digits
	}
	return r.Candidates != nil
}

// whileDrafting is the grave findings, for someone who knows that there may be several solutions.
func whileDrafting(findings []validate.Finding) []validate.Finding {
	return slices.DeleteFunc(grave(findings), func(f validate.Finding) bool { return f.Code == "multiple-solutions" })
}

// counted searches again only if the check has left something to count.
func counted(ctx context.Context, p *model.Puzzle, r validate.Report, o solve.Options) solve.Result {
	known := solve.Result{Exact: r.Solutions == validate.SolutionsUnique || r.Solutions == validate.SolutionsNone}
	if r.Solution != nil {
		known.Count, known.Solutions = 1, []model.Solution{r.Found()}
	}
	if r.Solutions != validate.SolutionsMultiple {
		return known
	}
	known.Count = min(2, o.Limit)
	// A search that is stopped still says how far it got.
	if result, _ := solve.Count(ctx, p, o); result.Count >= known.Count {
		return result
	}
	return known
}

func stopped(ctx context.Context, what string) string {
	if ctx.Err() != nil {
		return what + " was interrupted"
	}
	return what + " ran out of time; a longer --timeout may finish it"
}

func (s *solving) describe(out, _ *report.Page, p *model.Puzzle, r report.Record) {
	out.Verdict(r)
	if p == nil {
		return
	}
	findings := grave(r.Findings)
	drafting := r.Counted != nil || s.candidates
	if drafting {
		findings = whileDrafting(findings)
	}
	out.Findings(findings, false)
	out.Unread(r.Unread, false)
	if r.Status != validate.StatusUnverified {
		out.Assumed(r.Assumed, false)
	}
	out.Count(r.Counted)
	switch {
	case s.list > 0:
		for _, found := range r.Listed {
			out.Solution(p, model.Solution{Digits: found.Digits, Headings: found.Headings, Layers: found.Layers})
		}
	case drafting:
	case r.SecondSolution != nil:
		out.Difference(p, r.Solution, r.SecondSolution)
	case r.Solution != nil:
		out.Solution(p, r.Found())
	}
	out.LayerDifference(p, r.Report)
	if r.Candidates != nil {
		out.Candidates(p, r.Candidates)
	}
	if r.CandidateCounts != nil {
		out.Tallies(p.Grid, r)
	}
	out.Code(r.SolutionCode, r.SolutionCodeCells)
	out.Remarks(r)
}
