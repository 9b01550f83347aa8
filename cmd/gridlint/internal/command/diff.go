package command

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/validate"
)

var diffCommand = command{
	name: "diff", arguments: "A B", summary: "say whether two links are the same puzzle, and what changed",
	about: "Compares what two puzzles mean, in any formats. The exit status is 0 if they are the same puzzle, " +
		"even with another title or other colours, and 1 if a clue, a rule or something unread differs.",
	examples: []string{
		"gridlint diff draft.json 'https://sudokupad.app/scl...'",
		"gridlint diff old.txt new.txt --format json",
	},
	setUp: func(flags *pflag.FlagSet) action {
		format, r := formatFlag(flags), newReader(flags)
		return func(ctx context.Context, c *console, args []string) error {
			if len(args) != 2 {
				return usageError("diff takes two inputs, with one puzzle in each")
			}
			puzzles, err := r.each(ctx, c, args)
			if err != nil {
				return err
			}
			a, b := puzzles[0], puzzles[1]
			d := report.Diff{Changes: append([]validate.Change{}, validate.Diff(a, b)...), Unread: max(len(a.Unread), len(b.Unread))}
			d.Same = !slices.ContainsFunc(d.Changes, func(c validate.Change) bool { return c.Logic })
			page := report.Page{Style: c.style}
			if *format == formatJSON {
				_, err = c.out.Write(report.JSON(d))
			} else {
				page.Diff(d)
				_, err = c.out.Write(page.Bytes())
			}
			if d.Same {
				return err
			}
			return cmp.Or(err, error(exitBroken))
		}
	},
}
