package command

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
)

const helpWidth = 80

// version is set by the linker in a release.
var version string

func release() string {
	if version != "" {
		return version
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

var helpCommand = command{
	name: "help", arguments: "[COMMAND]", summary: "show a command's flags and examples",
	about:    "Lists the commands, or shows the flags of one, with examples.",
	examples: []string{"gridlint help convert"},
	words:    commandNames,
	setUp: func(*pflag.FlagSet) action {
		return func(_ context.Context, c *console, args []string) error {
			text := overview()
			if len(args) > 0 {
				cmd, err := find(args[0])
				if err != nil {
					return err
				}
				text = cmd.help()
			}
			_, err := io.WriteString(c.out, text)
			return err
		}
	},
}

func overview() string {
	var list strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&list, "  %-12s%s\n", c.name, c.summary)
	}
	return `gridlint checks a variant sudoku: is it sound, and is its solution unique?

Usage: gridlint COMMAND [INPUT...] [FLAGS]

Commands:
` + list.String() + `
An INPUT is an f-puzzles, SudokuPad, SudokuMaker or Penpa+ link, a puzzle's JSON
or digits, a file with any number of those, a folder, or - for standard input.
Put a link in quotes, so that the shell leaves its ? and & alone.

Examples:
  gridlint check 'https://sudokupad.app/scl...'
  gridlint convert 'https://f-puzzles.com/?load=...' --to sudokupad
  gridlint solve puzzle.json --code 'row 3, then column 6'

Exit status: 0 ok, 1 broken, 2 unreadable or a usage error, 3 unverified.
'gridlint COMMAND --help' shows the flags, and 'gridlint --version' the release.
`
}

func (cmd command) help() string {
	text := strings.Join(terminal.Wrap(cmd.about, helpWidth), "\n") + "\n\nUsage: gridlint " + strings.TrimSpace(cmd.name+" "+cmd.arguments)
	if flags, _ := cmd.flags(); flags.HasFlags() {
		text += " [FLAGS]\n\nFlags:"
		flags.VisitAll(func(f *pflag.Flag) { text += "\n" + flagHelp(f) })
	}
	return text + "\n\nExamples:\n  " + strings.Join(cmd.examples, "\n  ") + "\n"
}

// flagHelp differs from pflag's in not putting [=true|false] after every switch.
func flagHelp(f *pflag.Flag) string {
	const column = 27
	name := "      --" + f.Name
	if f.Shorthand != "" {
		name = "  -" + f.Shorthand + ", --" + f.Name
	}
	value, usage := pflag.UnquoteUsage(f)
	if f.NoOptDefVal == "" {
		name += " " + value
	}
	if !slices.Contains([]string{"", "0", "false", "[]"}, f.DefValue) {
		usage += " (default " + f.DefValue + ")"
	}
	return fmt.Sprintf("%-*s %s", column-1, name, strings.Join(terminal.Wrap(usage, helpWidth-column), "\n"+strings.Repeat(" ", column)))
}
