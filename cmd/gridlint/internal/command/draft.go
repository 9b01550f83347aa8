package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/wholefile"
	"github.com/gridlint/gridlint/formats"
)

var draftCommand = command{
	name: "draft", arguments: "INPUT", summary: "start a rule script for what was not understood",
	about: "Prints a script with each unread sentence, and a loop over each unread group of marks. If the puzzle has a stored " +
		"solution, the built-in rules that fit it are offered. It is all comment, so the puzzle stays unverified until you edit it.",
	examples: []string{
		"gridlint draft puzzle.txt -o puzzle.star",
		"gridlint draft 'https://sudokupad.app/scl...' --rules page.txt",
	},
	setUp: func(flags *pflag.FlagSet) action {
		path := flags.StringP("output", "o", "", "write to this `FILE`, which must not exist yet")
		format, r := formatFlag(flags), newReader(flags)
		return func(ctx context.Context, c *console, args []string) error {
			if len(args) > 1 {
				return usageError(fmt.Sprintf("one input is expected, not %d", len(args)))
			}
			toFile := *path != "" && *path != "-"
			if _, err := os.Lstat(*path); toFile && !errors.Is(err, fs.ErrNotExist) {
				return cmp.Or(err, fmt.Errorf("%s exists, and a draft never replaces a file", *path))
			}
			puzzles, err := r.each(ctx, c, args)
			if err != nil {
				return err
			}
			text := formats.Draft(ctx, puzzles[0])
			switch {
			case ctx.Err() != nil:
				return ctx.Err()
			case toFile:
				return wholefile.Write(*path, []byte(text))
			case *format == formatJSON:
				return c.print(report.JSON(struct {
					Output string `json:"output"`
				}{text}), nil)
			}
			return c.print([]byte(text), nil)
		}
	},
}
