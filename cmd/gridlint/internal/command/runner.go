package command

import (
	"cmp"
	"context"
	"io"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/batch"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// runner takes a command over all the puzzles of its inputs.
type runner struct {
	*reader
	*checker
	format *outputFormat
	failOn threshold

	// examine fills in the record of a puzzle that could be decoded.
	examine func(ctx context.Context, p *model.Puzzle, o validate.Options, r *report.Record)
	// describe writes a record for a person. The puzzle is nil if it was unreadable.
	describe func(out, aside *report.Page, p *model.Puzzle, r report.Record)
	// exit, if set, replaces the usual exit status of a puzzle.
	exit func(report.Record) exitStatus
	// listing is set when each puzzle takes one line and nothing else may come between them.
	listing bool
	// summarized asks for a closing summary among the results, not beside them.
	summarized bool
}

type outputFormat string

const (
	formatText outputFormat = "text"
	formatJSON outputFormat = "json"
)

func formatFlag(flags *pflag.FlagSet) *outputFormat {
	format := formatText
	choiceFlag(flags, &format, "format", "the `FORM` of the results", formatText, formatJSON)
	return &format
}

// threshold is the least that makes a command fail.
type threshold string

const (
	failOnWarning    threshold = "warning"
	failOnUnverified threshold = "unverified"
	failOnBroken     threshold = "broken"
)

func newRunner(flags *pflag.FlagSet) *runner {
	return &runner{format: formatFlag(flags), reader: newReader(flags), checker: newChecker(flags), failOn: failOnUnverified}
}

func (n *runner) addFailOn(flags *pflag.FlagSet) {
	choiceFlag(flags, &n.failOn, "fail-on", "the least `LEVEL` that gives an exit status other than 0", failOnWarning, failOnUnverified, failOnBroken)
}

func (n *runner) exitFor(r report.Record) exitStatus {
	switch {
	case r.Status == validate.StatusUnreadable:
		return exitUnreadable
	case n.exit != nil:
		return n.exit(r)
	case r.Status == validate.StatusBroken, n.failOn == failOnWarning && len(grave(r.Findings)) > 0:
		return exitBroken
	case r.Status == validate.StatusUnverified && n.failOn != failOnBroken:
		return exitUnverified
	}
	return exitOK
}

// grave leaves out the findings that are only information.
func grave(findings []validate.Finding) []validate.Finding {
	var kept []validate.Finding
	for _, f := range findings {
		if f.Severity != validate.SeverityInfo {
			kept = append(kept, f)
		}
	}
	return kept
}

// outcome is a puzzle's result, ready to print. It is far smaller than the
// puzzle, which matters while results wait their turn.
type outcome struct {
	out, aside []byte
	status     validate.Status
	exit       exitStatus
}

// run prints each result as soon as those before it are printed. It returns the exit status as an error.
func (n *runner) run(ctx context.Context, c *console, args []string) error {
	args, err := n.sources(c, args)
	if err != nil {
		return err
	}
	decoder, err := interruptible(ctx, func() (formats.Decoder, error) { return n.decoder(c) })
	if err != nil {
		return err
	}
	m := newMeter(ctx, c, args)
	defer m.stop()
	work := batch.Work[input.Item, []outcome]{
		Cores: n.takeCores(),
		Size:  func(item input.Item) int { return len(item.Input) },
		Do: func(ctx context.Context, item input.Item, cores int) []outcome {
			o, done := n.options, m.begin()
			defer done()
			o.Jobs, o.Progress = cores, m.searchProgress()
			return n.process(ctx, c, decoder, item, o)
		},
	}
	exit, tally, total := exitOK, map[validate.Status]int{}, 0
	for outcomes := range work.Results(ctx, input.All(args, c.in)) {
		for _, o := range outcomes {
			if total > 0 && *n.format == formatText && !n.listing {
				o.out = append([]byte("\n"), o.out...)
			}
			if m.Aside(func() { err = c.print(o.out, o.aside) }); err != nil {
				return err
			}
			exit, total = exit.worse(o.exit), total+1
			tally[o.status]++
		}
	}
	m.stop()
	if total > 1 {
		err = n.summarize(c, tally)
	}
	return cmp.Or(err, ctx.Err(), error(exit))
}

// print writes a result, after what has to be said about it.
func (c *console) print(out, aside []byte) error {
	if len(aside) > 0 {
		_, _ = c.err.Write(aside)
	}
	_, err := c.out.Write(out)
	return err
}

// summarize keeps out of results that a program will read.
func (n *runner) summarize(c *console, tally map[validate.Status]int) error {
	to, page := io.Discard, report.Page{}
	switch {
	case n.summarized && *n.format == formatText:
		to, page.Style = c.out, c.style
		page.Gap()
	case c.errStyle != terminal.Style{}:
		to, page.Style = c.err, c.errStyle
	}
	page.Tally(tally)
	_, err := to.Write(page.Bytes())
	return err
}

// process has one outcome, unless a short link turns out to be a pack. It turns
// a panic into a report, so that the other puzzles are still checked.
func (n *runner) process(ctx context.Context, c *console, d formats.Decoder, item input.Item, o validate.Options) (outcomes []outcome) {
	failed := func(err error) []outcome {
		return []outcome{n.render(c, nil, report.Record{Place: item.Place, Report: input.Failure(err)})}
	}
	defer func() {
		if cause := recover(); cause != nil {
			outcomes = failed(input.Panic(cause))
		}
	}()
	p, err := item.Decode(ctx, d)
	if err == nil {
		r := report.Record{Place: item.Place}
		// A script's fault may show only once it is compiled, and then there is no puzzle to describe.
		if n.examine(ctx, p, o, &r); r.Status == validate.StatusUnreadable {
			p, r = nil, report.Record{Place: item.Place, Report: r.Report}
		}
		return []outcome{n.render(c, p, r)}
	}
	if ctx.Err() != nil {
		return nil
	}
	parts := item.RemotePack(ctx, d, err)
	if parts == nil {
		return failed(err)
	}
	for _, part := range parts {
		if ctx.Err() == nil {
			outcomes = append(outcomes, n.process(ctx, c, d, part, o)...)
		}
	}
	return outcomes
}

func (n *runner) render(c *console, p *model.Puzzle, r report.Record) outcome {
	result := outcome{status: r.Status, exit: n.exitFor(r)}
	if *n.format == formatText || c.toFile {
		out, aside := report.Page{Style: c.style}, report.Page{Style: c.errStyle}
		n.describe(&out, &aside, p, r)
		result.out, result.aside = out.Bytes(), aside.Bytes()
	}
	if *n.format == formatJSON {
		result.out = report.JSON(r)
	}
	return result
}
