package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var fixCommand = command{
	name: "fix", arguments: "INPUT...", summary: "apply a fix or a suggestion, and print the mended link",
	about: "Applies the best fix that check offers, to the clues and to the drawing, checks the puzzle again and prints its link. " +
		"What was done and the other choices go to standard error. The verdict and the exit status are the mended puzzle's.",
	examples: []string{
		"gridlint fix 'https://sudokupad.app/scl...'",
		"gridlint fix link.txt --pick 2 -o mended.txt",
		"gridlint fix draft.json --suggest --raw",
		"gridlint fix puzzle.json --thin --to sudokupad",
	},
	setUp: func(flags *pflag.FlagSet) action {
		f := &fixing{}
		flags.Var(&f.pick, "pick", "apply the Nth choice, not the first")
		flags.BoolVar(&f.all, "all", false, "go on applying the best fix while the puzzle is broken")
		flags.BoolVar(&f.suggest, "suggest", false, "choose among what suggest offers")
		flags.BoolVar(&f.thin, "thin", false, "remove the clues that suggest --thin lists")
		choiceFlag(flags, &f.to, "to", "convert the mended puzzle to this `FORMAT`", convert.Formats...)
		flags.BoolVar(&f.raw, "raw", false, "print the JSON that is inside the link")
		path := flags.StringP("output", "o", "", "write to this `FILE`, and only if the exit status is 0")
		n := newRunner(flags)
		n.addFailOn(flags)
		n.examine, n.describe, n.listing = f.examine, describeFix, true
		n.exit = func(r report.Record) exitStatus {
			status := (&runner{failOn: n.failOn}).exitFor(r)
			if r.Refused != "" {
				return cmp.Or(status, exitBroken)
			}
			return status
		}
		return func(ctx context.Context, c *console, args []string) error {
			if err := exclusive(flags, [2]string{"suggest", "thin"}, [2]string{"thin", "pick"}); err != nil {
				return err
			}
			if *path == "" || *path == "-" {
				return n.run(ctx, c, args)
			}
			return into(*path, *c, func(c *console) error { return n.run(ctx, c, args) })
		}
	},
}

// mostRounds bounds --all, in case one fix should undo another.
const mostRounds = 20

// fixing holds the flags of fix.
type fixing struct {
	pick                    count
	all, suggest, thin, raw bool
	to                      formats.Format
}

func (f *fixing) examine(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
	r.Choices = f.choices(ctx, p, o, r)
	if err := f.mend(ctx, p, o, r); ctx.Err() != nil {
		r.Output, r.Refused = "", "interrupted"
	} else if err != nil {
		r.Refused = err.Error()
	}
}

// choices checks the puzzle, and lists what could be applied to it.
func (f *fixing) choices(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) (fixes []validate.Fix) {
	if !f.suggest && !f.thin {
		r.Report = validate.Check(ctx, p, o)
		return applicable(r.Report)
	}
	var advised report.Record
	advise(ctx, p, o, &advised, f.thin)
	r.Report, r.Outlook = advised.Report, advised.Outlook
	for _, s := range advised.Suggestions {
		fixes = append(fixes, s.Fix)
	}
	if t := advised.Thinning; t != nil {
		if r.Outlook = t.Summary; t.Fix != nil {
			fixes = append(fixes, *t.Fix)
		}
	}
	return fixes
}

// applicable lists the fixes that say what to change, in the order in which check prints them.
func applicable(r validate.Report) (fixes []validate.Fix) {
	for _, finding := range r.Findings {
		for _, fix := range finding.Fixes {
			if !fix.Change.IsZero() {
				fixes = append(fixes, fix)
			}
		}
	}
	return fixes
}

// mend leaves the record of the puzzle as it was, if the first fix cannot be applied.
func (f *fixing) mend(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) error {
	pick := max(int(f.pick), 1)
	switch {
	case len(r.Choices) == 0 && r.Status == validate.StatusBroken:
		return errors.New(cmp.Or(r.Outlook, "no fix is known that can be applied"))
	case len(r.Choices) == 0 && f.pick == 0:
		r.Notes = append(r.Notes, cmp.Or(r.Outlook, "there is nothing to fix"))
		return f.write(p, formats.Encoded{}, r)
	case pick > len(r.Choices):
		return fmt.Errorf("--pick %d is too high for %s", pick, report.Plural(len(r.Choices), "choice"))
	case r.Status == validate.StatusUnverified && f.pick == 0:
		return errors.New("the puzzle is unverified, so its rules may mean something else; --pick N applies a choice all the same")
	}
	var mended formats.Mended
	for fix := r.Choices[pick-1]; ; fix = applicable(r.Report)[0] {
		next, err := formats.Mend(p, fix.Change)
		if err != nil && r.Applied == nil {
			return err
		} else if err != nil {
			r.Notes = append(r.Notes, "the next fix was not applied: "+err.Error())
			break
		}
		if next.Reworded {
			r.Notes = append(r.Notes, "the rules text was changed to match")
		}
		mended, p, r.Applied, r.Lost = next, next.Puzzle, append(r.Applied, fix), append(r.Lost, next.Lost...)
		r.Report = validate.Check(ctx, p, o)
		if !f.all || r.Status != validate.StatusBroken || len(applicable(r.Report)) == 0 || len(r.Applied) == mostRounds {
			break
		}
	}
	return f.write(p, mended.Encoded, r)
}

// write puts a puzzle's link in the record, given its encoding if it has been mended.
func (f *fixing) write(p *model.Puzzle, e formats.Encoded, r *report.Record) (err error) {
	switch {
	case f.to != "":
		var result convert.Result
		result, err = convert.Puzzle(p, r.Report, f.to, convert.Options{Force: true})
		e, r.Notes, r.Lost = result.Encoded, append(r.Notes, result.Notes...), append(r.Lost, result.Lost...)
	case e.Link == "":
		own := formats.Format(p.Source.Format)
		if !slices.Contains(convert.Formats, own) {
			own = formats.SudokuPad
		}
		e, err = formats.Encode(p, own)
		r.Lost = e.Lost
	}
	if r.Output = e.Link; f.raw {
		r.Output = e.Document
	}
	return err
}

func describeFix(out, aside *report.Page, p *model.Puzzle, r report.Record) {
	if r.Output != "" {
		out.Data(strings.TrimSpace(r.Output))
	}
	aside.Applied(r.Applied)
	if aside.Verdict(r); p != nil {
		aside.Mending(r, grave(r.Findings))
	}
	aside.Gap()
}
