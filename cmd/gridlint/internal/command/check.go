package command

import (
	"context"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var checkCommand = command{
	name: "check", arguments: "INPUT...", summary: "lint a puzzle, count its solutions and give a verdict",
	about: "Reads each puzzle's clues, drawing and rules text, and says whether it is ok (exit status 0), broken (1), " +
		"unreadable (2) or unverified (3). A puzzle is unverified when a sentence or a mark was not understood, or time ran out.",
	examples: []string{
		"gridlint check 'https://sudokupad.app/scl...'",
		"gridlint check puzzle.json --solution --unneeded",
		"gridlint check link.txt --rules page.txt --verbose",
		"gridlint check puzzles/ --quiet --fail-on broken",
		"gridlint check links.txt.gz --format json > reports.jsonl",
	},
	setUp: func(flags *pflag.FlagSet) action {
		k := &checking{}
		var asked validate.Options
		flags.BoolVarP(&k.solution, "solution", "s", false, "show the solution")
		flags.BoolVarP(&k.verbose, "verbose", "v", false, "show how each sentence and mark was read, and every fix")
		flags.BoolVarP(&k.quiet, "quiet", "q", false, "print one line for each puzzle")
		flags.BoolVar(&asked.Unneeded, "unneeded", false, "list the clues that could go with the puzzle still unique")
		flags.StringVar(&asked.Code, "code", "", codeUsage)
		flags.BoolVar(&asked.NoSpoilers, "no-spoilers", false, "keep solutions, codes and fixes out of the report")
		flags.StringSliceVar(&asked.Ignore, "ignore", nil, "hide the warning or info with this `CODE`; may be repeated")
		flags.Lookup("ignore").Annotations = map[string][]string{completeWith: checkCodes()}
		n := newRunner(flags)
		n.addFailOn(flags)
		n.examine, n.describe, n.summarized = k.examine, k.describe, true
		return func(ctx context.Context, c *console, args []string) error {
			if err := exclusive(flags, [2]string{"no-spoilers", "solution"}, [2]string{"no-spoilers", "code"},
				[2]string{"quiet", "verbose"}, [2]string{"quiet", "solution"}); err != nil {
				return err
			}
			for _, code := range asked.Ignore {
				if _, err := checkFor(code); err != nil {
					return err
				}
			}
			o := &n.options
			o.Unneeded, o.Code, o.NoSpoilers, o.Ignore = asked.Unneeded, asked.Code, asked.NoSpoilers, asked.Ignore
			// One line has no room for what the further searches would find.
			o.Brief = k.quiet && *n.format == formatText && n.failOn != failOnWarning
			k.code, n.listing = asked.Code != "", k.quiet
			return n.run(ctx, c, args)
		}
	},
}

const codeUsage = "work out the solution code that this `TEXT` describes, such as 'row 3, then column 6'"

// checking holds what the user asked check to show.
type checking struct {
	solution, code, verbose, quiet bool
}

func (k *checking) examine(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
	r.Report = validate.Check(ctx, p, o)
	if k.verbose {
		r.Readings = p.Readings
		r.ReadScripts = slices.DeleteFunc(slices.Clone(p.Scripts), func(s model.Script) bool { return !s.Read })
	}
}

func (k *checking) describe(out, _ *report.Page, p *model.Puzzle, r report.Record) {
	if k.quiet {
		out.OneLine(r)
		return
	}
	out.Verdict(r)
	if p == nil {
		return
	}
	out.Findings(r.Findings, k.verbose)
	out.Unread(r.Unread, k.verbose)
	// What was assumed matters once there is a verdict to rest on it.
	if k.verbose || r.Status != validate.StatusUnverified {
		out.Assumed(r.Assumed, k.verbose)
	}
	if k.verbose {
		out.Readings(r.Readings)
		out.ReadScripts(r.ReadScripts)
		out.Clues(p.Clues)
	}
	switch {
	// While a rule is unread, a second solution says little about the puzzle.
	case r.SecondSolution != nil && (k.solution || r.Status == validate.StatusBroken):
		out.Difference(p, r.Solution, r.SecondSolution)
	case r.Solution != nil && k.solution:
		out.Solution(p, r.Found())
	}
	if then, o, stuck := picture.Stuck(p, r.Report); stuck && slices.ContainsFunc(r.Findings, isFogStuck) {
		out.Drawn("Where the solve is stuck:", picture.Terminal{Color: out.Style.Color, Width: out.Style.Width}.Draw(then, o))
	}
	out.LayerDifference(p, r.Report)
	if k.solution || k.code {
		out.Code(r.SolutionCode, r.SolutionCodeCells)
	}
}

func isFogStuck(f validate.Finding) bool { return f.Code == "fog-stuck" }
