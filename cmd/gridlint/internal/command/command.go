// Package command is gridlint's command line.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
)

// command is a row of the table from which help and completions are made too.
type command struct {
	name, arguments string
	// summary is a phrase for the list of commands; about opens the command's own help.
	summary, about string
	examples       []string
	// words lists what can be completed as an argument, in place of file names.
	words func() []string
	// setUp declares the flags, and returns what to do once they are parsed.
	setUp func(flags *pflag.FlagSet) action
}

type action func(ctx context.Context, c *console, args []string) error

// commands is filled by init, because help and completions refer back to it.
var commands []command

func init() {
	commands = []command{checkCommand, fixCommand, suggestCommand, convertCommand, solveCommand, stepsCommand, showCommand, diffCommand, draftCommand, explainCommand, serveCommand, completionCommand, helpCommand}
}

// console is the three standard streams.
type console struct {
	in              io.Reader
	out, err        io.Writer
	style, errStyle terminal.Style
	// typed is set when standard input is a terminal, not a pipe or a file.
	typed bool
	// toFile is set when results go to a file that may be dropped.
	toFile bool
}

// exitStatus ends a command that has already said all it has to.
type exitStatus int

const (
	exitOK          exitStatus = 0
	exitBroken      exitStatus = 1
	exitUnreadable  exitStatus = 2
	exitUnverified  exitStatus = 3
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// worse is the first of 2, 1, 3 and 0 that either is.
func (s exitStatus) worse(other exitStatus) exitStatus {
	order := []exitStatus{exitUnreadable, exitBroken, exitUnverified, exitOK}
	return order[min(slices.Index(order, s), slices.Index(order, other))]
}

// usageError is a mistake on the command line.
type usageError string

func (e usageError) Error() string { return string(e) }

// Main runs the command that the process was given, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// A second Ctrl-C ends the process at once.
	context.AfterFunc(ctx, stop)
	c := &console{
		in: os.Stdin, out: os.Stdout, err: os.Stderr,
		style: terminal.StyleOf(os.Stdout), errStyle: terminal.StyleOf(os.Stderr), typed: terminal.Is(os.Stdin),
	}
	if c.typed {
		paste := terminal.NewPaste(os.Stdin, os.Stderr, stop)
		defer paste.Close()
		c.in = paste
	}
	return int(run(ctx, c, os.Args[1:]))
}

func run(ctx context.Context, c *console, args []string) exitStatus {
	switch {
	case len(args) == 0:
		fmt.Fprint(c.err, overview())
		return exitUnreadable
	case args[0] == "--version", args[0] == "version":
		fmt.Fprintln(c.out, "gridlint", release())
		return exitOK
	case args[0] == "--help", args[0] == "-h":
		return c.finish(helpCommand.run(ctx, c, args[1:]), "")
	}
	cmd, err := find(args[0])
	if err != nil {
		return c.finish(err, "")
	}
	return c.finish(cmd.run(ctx, c, args[1:]), cmd.name+" ")
}

func find(name string) (command, error) {
	if i := slices.IndexFunc(commands, func(c command) bool { return c.name == name }); i >= 0 {
		return commands[i], nil
	}
	hint := suggest(name, commandNames())
	if hint == "" {
		hint = "; the command comes first, as in: gridlint check LINK"
	}
	return command{}, usageError(fmt.Sprintf("%q is not a command%s", terminal.Shorten(name, 40), hint))
}

func commandNames() []string {
	var names []string
	for _, c := range commands {
		names = append(names, c.name)
	}
	return names
}

// flags declares the command's flags in a new set.
func (cmd command) flags() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.SetOutput(io.Discard)
	return flags, cmd.setUp(flags)
}

func (cmd command) run(ctx context.Context, c *console, args []string) error {
	flags, act := cmd.flags()
	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) {
		_, err = io.WriteString(c.out, cmd.help())
		return err
	}
	if err != nil {
		return flagError(flags, err)
	}
	return act(ctx, c, flags.Args())
}

func (c *console) finish(err error, topic string) exitStatus {
	if status, said := errors.AsType[exitStatus](err); said || err == nil {
		return status
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprintln(c.err, "gridlint: interrupted")
		return exitInterrupted
	}
	message, excerpt := input.Excerpted(err)
	fmt.Fprintln(c.err, "gridlint:", terminal.Clean(message))
	for _, line := range excerpt {
		fmt.Fprintln(c.err, terminal.Clean(line))
	}
	if _, misused := errors.AsType[usageError](err); misused {
		fmt.Fprintf(c.err, "See 'gridlint %s--help'.\n", topic)
	}
	return exitUnreadable
}
