package command

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/convert"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/wholefile"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var convertCommand = command{
	name: "convert", arguments: "INPUT... --to FORMAT", summary: "check a puzzle, then print its link for another app",
	about: "Checks each puzzle and prints one link for it. A proven solution is stored in the link, a broken puzzle is refused, " +
		"and whatever the other app cannot carry is listed on standard error.",
	examples: []string{
		"gridlint convert 'https://f-puzzles.com/?load=...' --to sudokupad",
		"gridlint convert draft.json --to sudokupad --write-rules",
		"gridlint convert link.txt --to fpuzzles --raw -o puzzle.json",
		"gridlint convert puzzles/ --to sudokumaker --require-unique -o links.txt",
	},
	setUp: func(flags *pflag.FlagSet) action {
		v := &converting{}
		choiceFlag(flags, &v.to, "to", "the `FORMAT` to write", convert.Formats...)
		path := flags.StringP("output", "o", "", "write to this `FILE`, and only if every puzzle converts")
		flags.BoolVar(&v.raw, "raw", false, "print the JSON that is inside the link")
		flags.BoolVar(&v.Force, "force", false, "convert a broken puzzle, or drop the solution of a fog puzzle")
		flags.BoolVar(&v.RequireUnique, "require-unique", false, "refuse an unverified puzzle too")
		flags.BoolVar(&v.noCheck, "no-check", false, "convert without checking or solving")
		flags.BoolVar(&v.NoSolution, "no-solution", false, "store no solution, and drop one that is stored")
		flags.BoolVar(&v.ReplaceSolution, "replace-solution", false, "store the proven solution in place of the one that is stored")
		flags.BoolVar(&v.WriteRules, "write-rules", false, "write the rules text from the clues")
		n := newRunner(flags)
		n.examine, n.describe, n.exit, n.listing = v.examine, v.describe, v.exit, true
		return func(ctx context.Context, c *console, args []string) error {
			if v.to == "" {
				return usageError("--to is needed: " + oneOf(flags.Lookup("to").Annotations[completeWith]))
			}
			if err := exclusive(flags, [2]string{"no-check", "require-unique"}, [2]string{"no-check", "replace-solution"},
				[2]string{"no-solution", "replace-solution"}); err != nil {
				return err
			}
			if *path == "" || *path == "-" {
				return n.run(ctx, c, args)
			}
			return into(*path, *c, func(c *console) error { return n.run(ctx, c, args) })
		}
	},
}

// into sends a run's results to a file, which is kept only if the run succeeds.
func into(path string, c console, run func(*console) error) error {
	file, err := wholefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	c.out, c.style, c.toFile = file, terminal.Style{}, true
	if err := run(&c); !errors.Is(err, exitOK) {
		fmt.Fprintln(c.err, "gridlint: nothing was written to", terminal.Clean(path))
		return err
	}
	return file.Commit()
}

// converting holds the flags of convert.
type converting struct {
	convert.Options
	to           formats.Format
	raw, noCheck bool
}

func (v *converting) examine(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
	r.Report = v.check(ctx, p, o)
	if ctx.Err() != nil {
		r.Refused = "interrupted"
		return
	}
	result, err := convert.Puzzle(p, r.Report, v.to, v.Options)
	if refusal, ok := errors.AsType[*convert.Refusal](err); ok {
		r.Refused = refusal.Reason + "; " + refusal.Remedy
		return
	} else if err != nil {
		r.Refused = err.Error()
		return
	}
	r.Output, r.Lost, r.Notes = result.Link, result.Lost, result.Notes
	if v.raw {
		r.Output = result.Document
	}
}

func (v *converting) check(ctx context.Context, p *model.Puzzle, o validate.Options) validate.Report {
	if v.noCheck {
		return validate.Report{
			Format: p.Source.Format, Title: p.Title, Author: p.Author, Rows: p.Rows, Columns: p.Columns,
			Status: validate.StatusUnverified, Summary: "not checked", Unread: p.Unread, Findings: []validate.Finding{},
		}
	}
	if v.ReplaceSolution {
		unsolved := *p
		unsolved.Stored, p = nil, &unsolved
	}
	o.Brief = true
	return validate.Check(ctx, p, o)
}

// exit is 0 for whatever was converted, since the user has allowed it.
func (v *converting) exit(r report.Record) exitStatus {
	switch {
	case r.Refused == "":
		return exitOK
	case r.Status == validate.StatusUnverified && (v.RequireUnique || v.ReplaceSolution):
		return exitUnverified
	}
	return exitBroken
}

func (v *converting) describe(out, aside *report.Page, p *model.Puzzle, r report.Record) {
	if r.Output != "" {
		out.Data(strings.TrimSpace(r.Output))
	}
	findings := grave(r.Findings)
	expected := r.Status == validate.StatusOK || v.noCheck && p != nil
	if expected && len(findings)+len(r.Lost)+len(r.Notes)+len(r.Refused) == 0 {
		return
	}
	aside.Verdict(r)
	if p != nil {
		aside.Findings(findings, false)
		if !expected {
			aside.Unread(r.Unread, false)
		}
		aside.Remarks(r)
	}
	aside.Gap()
}
