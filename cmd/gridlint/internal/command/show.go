package command

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/input"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/picture"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/report"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/cmd/gridlint/internal/wholefile"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var showCommand = command{
	name: "show", arguments: "INPUT", summary: "draw a puzzle in the terminal, or as SVG or PNG",
	about: "Draws a puzzle as a solver first sees it, cosmetics and fog included. " +
		"The puzzle is checked only for --solution, --findings or --format json. The exit status is 0 whenever it was drawn.",
	examples: []string{
		"gridlint show 'https://sudokupad.app/scl...'",
		"gridlint show link.txt -o puzzle.png",
		"gridlint show link.txt --solution -o solution.svg",
		"gridlint show draft.json --findings",
		"gridlint show fog.json --reveal --to png --size 600 > small.png",
	},
	setUp: func(flags *pflag.FlagSet) action {
		s := &showing{}
		flags.StringVarP(&s.path, "output", "o", "", "write to this `FILE`, whose name ends in .svg, .png or .txt")
		choiceFlag(flags, &s.to, "to", "the `FORMAT`, where no file name gives it", mediumText, mediumSVG, mediumPNG)
		flags.Var(&s.size, "size", "make a PNG's longer side N pixels (default: 128 a cell)")
		flags.BoolVar(&s.reveal, "reveal", false, "lift the fog, and show digits that are entered but not given")
		flags.BoolVarP(&s.solution, "solution", "s", false, "fill in the solution, with headings, copied dots and targets")
		flags.BoolVar(&s.findings, "findings", false, "highlight the cells of errors and warnings")
		flags.StringSliceVar(&s.highlight, "highlight", nil, "highlight these `CELLS`, such as R1C1,R5C5")
		s.format, s.reader, s.checker = formatFlag(flags), newReader(flags), newChecker(flags)
		return s.run
	},
}

// medium is what a picture is made of.
type medium string

const (
	mediumText medium = "text"
	mediumSVG  medium = "svg"
	mediumPNG  medium = "png"
)

var mediaByExtension = map[string]medium{".txt": mediumText, ".svg": mediumSVG, ".png": mediumPNG}

// showing holds the flags of show.
type showing struct {
	*reader
	*checker
	format                     *outputFormat
	path                       string
	to                         medium
	size                       count
	reveal, solution, findings bool
	highlight                  []string
}

func (s *showing) run(ctx context.Context, c *console, args []string) error {
	if err := s.settle(c); err != nil {
		return err
	}
	var r report.Record
	p, err := s.read(ctx, c, args, &r.Place)
	if err != nil {
		return err
	}
	o := picture.Options{Reveal: s.reveal}
	if o.Highlight, err = cellsOf(p, s.highlight); err != nil {
		return err
	}
	if s.solution || s.findings || *s.format == formatJSON {
		if r.Report = s.check(ctx, c, p); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	if s.findings {
		o.Highlight = append(o.Highlight, picture.Culprits(r.Report)...)
		if then, progress, stuck := picture.Stuck(p, r.Report); stuck && !s.solution {
			p, o.Placed = then, progress.Placed
			r.Notes = append(r.Notes, "the picture shows where the solve under fog is stuck")
		}
	}
	if s.solution {
		answers := picture.Answers(ctx, p, r.Report)
		if len(answers) == 0 {
			return s.withoutSolution(c, r)
		}
		if o.Solution = &answers[0].Solution; answers[0].Caption != "" {
			r.Notes = append(r.Notes, "the picture shows "+answers[0].Caption)
		}
	}
	return s.deliver(c, s.draw(c, p, o, &r), r)
}

// settle chooses the medium, and refuses flags that do not go with it.
func (s *showing) settle(c *console) error {
	if s.path == "-" {
		s.path = ""
	}
	named, known := mediaByExtension[strings.ToLower(filepath.Ext(s.path))]
	switch {
	case known && s.to != "" && s.to != named:
		return usageError(fmt.Sprintf("--to %s contradicts the name %s", s.to, s.path))
	case known:
		s.to = named
	case s.to == "" && s.path != "":
		return usageError("the file's name must end in .svg, .png or .txt, unless --to gives the format")
	case s.to == "":
		s.to = mediumText
	}
	switch {
	case s.size != 0 && s.to != mediumPNG:
		return usageError("--size applies only to a PNG")
	case s.size != 0 && (s.size < picture.MinSize || s.size > picture.MaxSize):
		return usageError(fmt.Sprintf("--size must be from %d to %d", picture.MinSize, picture.MaxSize))
	case s.to == mediumPNG && s.path == "" && (c.style.Width > 0 || *s.format == formatJSON):
		return usageError("a PNG cannot be printed here; name a file with -o")
	}
	return nil
}

// read decodes the one puzzle, and notes where it stands.
func (s *showing) read(ctx context.Context, c *console, args []string, place *input.Place) (*model.Puzzle, error) {
	args, err := s.sources(c, args)
	if err != nil {
		return nil, err
	}
	if len(args) > 1 {
		return nil, usageError(fmt.Sprintf("one input is expected, not %d", len(args)))
	}
	return interruptible(ctx, func() (*model.Puzzle, error) {
		d, err := s.decoder(c)
		if err != nil {
			return nil, err
		}
		return only(ctx, d, func(yield func(input.Item) bool) {
			input.Of(args[0], 1, c.in)(func(item input.Item) bool {
				*place = item.Place
				return yield(item)
			})
		})
	})
}

// cellsOf takes the cells of the canvas, and those around it where outside clues stand.
func cellsOf(p *model.Puzzle, names []string) ([]model.Cell, error) {
	var cells []model.Cell
	for _, name := range strings.Fields(strings.Join(names, " ")) {
		cell, err := model.ParseCell(name)
		if err != nil {
			return nil, usageError("--highlight: " + err.Error())
		}
		if !picture.Reaches(p, cell) {
			return nil, usageError(fmt.Sprintf("--highlight: %v is outside the %dx%d grid", cell, p.Rows, p.Columns))
		}
		cells = append(cells, cell)
	}
	return cells, nil
}

func (s *showing) check(ctx context.Context, c *console, p *model.Puzzle) validate.Report {
	m := newMeter(ctx, c, []string{"-"})
	defer m.stop()
	defer m.begin()()
	o := s.options
	o.Jobs, o.Progress, o.Brief = s.takeCores(), m.searchProgress(), !s.findings && *s.format != formatJSON
	return validate.Check(ctx, p, o)
}

func (s *showing) withoutSolution(c *console, r report.Record) error {
	r.Notes = append(r.Notes, "there is no solution to draw")
	s.findings, s.path = true, ""
	if err := s.deliver(c, nil, r); err != nil {
		return err
	}
	if r.Status == validate.StatusBroken {
		return exitBroken
	}
	return exitUnverified
}

func (s *showing) draw(c *console, p *model.Puzzle, o picture.Options, r *report.Record) []byte {
	if s.to == mediumText {
		var style terminal.Style
		if s.path == "" && *s.format == formatText {
			style = c.style
		}
		return []byte(picture.Terminal{Color: style.Color, Width: style.Width}.Draw(p, o))
	}
	scene := picture.Compose(p, o)
	r.Notes = append(r.Notes, scene.Notes(s.to == mediumPNG)...)
	if s.to == mediumSVG {
		return scene.SVG()
	}
	return scene.PNG(int(s.size))
}

// deliver keeps standard output for the picture, unless a JSON report is asked for.
func (s *showing) deliver(c *console, drawn []byte, r report.Record) error {
	if s.path != "" {
		if err := wholefile.Write(s.path, drawn); err != nil {
			return err
		}
		drawn = nil
	}
	if *s.format == formatJSON {
		r.Output = string(drawn)
		return c.print(report.JSON(r), nil)
	}
	if err := c.print(drawn, nil); err != nil {
		return err
	}
	aside := report.Page{Style: c.errStyle}
	if s.findings {
		aside.Verdict(r)
		aside.Findings(grave(r.Findings), false)
	}
	aside.Remarks(r)
	return c.print(nil, aside.Bytes())
}
