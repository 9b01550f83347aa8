package command

import (
	"context"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var suggestCommand = command{
	name: "suggest", arguments: "INPUT...", summary: "say what would make a draft unique, or which clues could go",
	about: "For a draft with several solutions, lists the clues that would make it unique or cut it most: givens, more of the kinds " +
		"that it has, and mends of a clue that may be mistyped. A stored solution is the one aimed for. " +
		"The verdict and the exit status are those of check. gridlint fix carries a suggestion out.",
	examples: []string{
		"gridlint suggest draft.json",
		"gridlint fix draft.json --suggest --pick 2",
		"gridlint suggest puzzle.json --thin",
	},
	setUp: func(flags *pflag.FlagSet) action {
		thin := flags.Bool("thin", false, "look instead for the most clues that could go together from a unique puzzle")
		n := newRunner(flags)
		n.addFailOn(flags)
		n.describe, n.summarized = describeAdvice, true
		n.examine = func(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
			advise(ctx, p, o, r, *thin)
		}
		return n.run
	},
}

// advise gives the verdict, and then suggestions or a thinning, within one time limit.
func advise(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record, thin bool) {
	ctx, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	o.Brief = true
	r.Report = validate.Check(ctx, p, o)
	if thin {
		r.Thinning = new(validate.Thin(ctx, p, o))
		return
	}
	advice := validate.Suggest(ctx, p, o)
	r.Outlook, r.Suggestions = advice.Summary, advice.Suggestions
}

func describeAdvice(out, _ *report.Page, p *model.Puzzle, r report.Record) {
	out.Verdict(r)
	if p != nil {
		out.Findings(whileDrafting(r.Findings), false)
		out.Unread(r.Unread, false)
		out.Suggestions(r)
	}
}
