package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
)

// notable is the rating from which a step's technique stands out.
const notable = 3

// Path writes each step of a solve, how it ended, and how hard it was.
func (p *Page) Path(puzzle *model.Puzzle, path *steps.Path) {
	if len(path.Steps) > 0 {
		p.Gap()
	}
	if path.Ending == steps.Hinted {
		p.Item(2, terminal.Bold, "Hint:", stepText(path.Steps[0]))
		return
	}
	width := len(strconv.Itoa(len(path.Steps)))
	for i, s := range path.Steps {
		ink := terminal.Faint
		if s.Rating >= notable {
			ink = terminal.Yellow
		}
		p.Item(2, ink, fmt.Sprintf("%*d.", width, i+1), stepText(s))
	}
	p.Gap()
	if path.Ending == steps.Solved {
		p.Item(2, terminal.Green, path.Message, "")
	} else {
		p.Line(2, path.Message)
		p.Candidates(puzzle, path.Left)
	}
	p.difficulty(path)
	if len(path.Layout) > 0 {
		p.Item(2, terminal.Bold, "Taken from the rules:", strings.Join(path.Layout, "; ")+".")
	}
}

func stepText(s steps.Step) string {
	text := s.Message
	if len(s.Lit) > 0 {
		text += " That lights " + cellNames(s.Lit) + "."
	}
	if s.Rating == 0 {
		return text
	}
	return fmt.Sprintf("%s [%s %.1f]", text, s.Technique, s.Rating)
}

func (p *Page) difficulty(path *steps.Path) {
	d := path.Difficulty
	if d == nil || d.HardestStep == 0 || path.Ending == steps.Contradiction {
		return
	}
	label := "Difficulty:"
	if path.Ending != steps.Solved {
		label = "Difficulty so far:"
		p.Gap()
	}
	p.Item(2, terminal.Bold, label, fmt.Sprintf("%.1f; the hardest technique is %s, at step %d.", d.Rating, d.Hardest, d.HardestStep))
	if in := d.BreakIn; in != nil {
		p.Item(2, terminal.Bold, "Break-in:", fmt.Sprintf("step %d (%s), at %s.", in.Step, path.Steps[in.Step-1].Technique, cellNames(in.Cells)))
	}
}

// Rated says in a phrase how a solve went.
func Rated(path *steps.Path) string {
	if d := path.Difficulty; path.Ending == steps.Solved {
		return fmt.Sprintf("difficulty %.1f (%s), in %s", d.Rating, d.Hardest, Plural(len(path.Steps), "step"))
	}
	return fmt.Sprintf("%s after %s", strings.Replace(string(path.Ending), "contradiction", "a contradiction", 1), Plural(len(path.Steps), "step"))
}

// Drawn writes a picture made of characters, under a caption.
func (p *Page) Drawn(caption, picture string) {
	p.Gap()
	p.Line(2, caption)
	p.indented(strings.Split(strings.TrimRight(picture, "\n"), "\n"))
}
