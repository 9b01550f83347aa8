package command

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
	"github.com/gridlint/gridlint/validate"
)

var stepsCommand = command{
	name: "steps", arguments: "INPUT...", summary: "solve a puzzle as a person would, and rate it",
	about: "Solves each puzzle one deduction at a time, easiest first, under the rules that were read and under any fog. " +
		"It never guesses, and says where it is stuck. The rating is calibrated on classic sudoku only. " +
		"The verdict and the exit status are those of check.",
	examples: []string{
		"gridlint steps 'https://sudokupad.app/scl...'",
		"gridlint steps puzzle.json --next",
		"gridlint steps puzzle.json --next --placed R1C1=5,R2C3=7",
		"gridlint steps fog.json --reveal",
		"gridlint steps links.txt --quiet",
	},
	setUp: func(flags *pflag.FlagSet) action {
		s := &stepping{}
		flags.BoolVar(&s.Next, "next", false, "give one hint, from the digits and centre marks that are entered in the link")
		flags.StringSliceVar(&s.placed, "placed", nil, "with --next, enter these `DIGITS` too, such as R1C1=5,R2C3=7")
		flags.BoolVar(&s.Reveal, "reveal", false, "lift the fog")
		flags.BoolVarP(&s.quiet, "quiet", "q", false, "print one line for each puzzle, with its rating")
		n := newRunner(flags)
		n.addFailOn(flags)
		n.examine, n.describe, n.summarized = s.examine, s.describe, true
		return func(ctx context.Context, c *console, args []string) error {
			if err := exclusive(flags, [2]string{"quiet", "next"}); err != nil {
				return err
			}
			if err := s.readPlaced(); err != nil {
				return err
			}
			n.listing = s.quiet
			return n.run(ctx, c, args)
		}
	},
}

// stepping holds the flags of steps.
type stepping struct {
	steps.Options
	quiet   bool
	placed  []string
	entries []model.Pencil
}

func (s *stepping) readPlaced() error {
	if len(s.placed) > 0 && !s.Next {
		return usageError("--placed goes with --next")
	}
	for _, text := range strings.Fields(strings.Join(s.placed, " ")) {
		name, digit, _ := strings.Cut(text, "=")
		cell, err := model.ParseCell(name)
		if _, notDigit := strconv.ParseUint(digit, 10, 8); err != nil || notDigit != nil {
			return usageError(fmt.Sprintf("--placed: %.20q is not a cell and its digit, such as R1C1=5", text))
		}
		s.entries = append(s.entries, model.Pencil{Cell: cell, Entry: digit})
	}
	return nil
}

func (s *stepping) examine(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record) {
	timed, cancel := context.WithTimeout(ctx, o.Timeout)
	defer cancel()
	// The verdict may take only half of the time. A hint must not give the solution away.
	o.Brief, o.NoSpoilers, o.Timeout = true, s.Next, max(o.Timeout/2, 1)
	// The steps themselves say how it goes under the fog.
	unfogged := *p
	unfogged.Fog = nil
	if r.Report = validate.Check(ctx, &unfogged, o); r.Solutions == validate.SolutionsUnknown && r.Status == validate.StatusBroken {
		return
	}
	worked := *p
	worked.Pencil = slices.Concat(s.entries, p.Pencil)
	for _, e := range s.entries {
		g := p.InPlay().Grid
		if digit, _ := strconv.Atoi(e.Entry); !g.Contains(e.Cell) || digit < g.Low || digit > g.High {
			r.Notes = append(r.Notes, fmt.Sprintf("--placed %v=%s does not fit this grid, and is left out", e.Cell, e.Entry))
		}
	}
	path, err := steps.Solve(timed, &worked, s.Options)
	if err != nil {
		r.Notes = append(r.Notes, "there are no steps: "+err.Error())
		return
	}
	switch r.Path = &path; {
	case path.Ending == steps.Stopped:
		r.Notes = append(r.Notes, stopped(ctx, "the solve"))
	case path.Ending != steps.Stuck:
	case r.Solutions == validate.SolutionsMultiple:
		r.Notes = append(r.Notes, "there is more than one solution, so no deduction can finish it")
	case p.Fog != nil && !s.Reveal:
		r.Notes = append(r.Notes, "--reveal solves it with the fog lifted")
	}
}

func (s *stepping) describe(out, _ *report.Page, p *model.Puzzle, r report.Record) {
	if s.quiet {
		if r.Path != nil {
			r.Summary = report.Rated(r.Path)
		}
		out.OneLine(r)
		return
	}
	out.Verdict(r)
	if p == nil {
		return
	}
	out.Findings(grave(r.Findings), false)
	out.Unread(r.Unread, false)
	if r.Path != nil {
		out.Path(p, r.Path)
	}
	out.Remarks(r)
}
