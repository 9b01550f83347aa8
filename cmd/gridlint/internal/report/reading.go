package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// Unread writes the first of the things that were not understood, or all of them, and what to do about them.
func (p *Page) Unread(unread []model.Unread, all bool) {
	if len(unread) == 0 {
		return
	}
	p.parts("Not understood:", unread, all)
	p.Line(2, validate.DraftAdvice)
	switch {
	case slices.ContainsFunc(unread, func(u model.Unread) bool { return u.Rule }):
		// Waiving what is known to be a rule would give the verdict of another puzzle.
	case slices.ContainsFunc(unread, func(u model.Unread) bool { return u.Kind == model.PartSentence }):
		p.Line(2, "--not-a-rule TEXT waives a sentence that is no rule; --assume-complete waives everything here.")
	default:
		p.Line(2, "If none of this is a rule, --assume-complete gives a verdict without it.")
	}
}

// Assumed writes the first of the things that a verdict takes for granted, or all of them.
func (p *Page) Assumed(assumed []model.Unread, all bool) {
	if len(assumed) > 0 {
		p.parts("Assumed:", assumed, all)
		p.Line(2, "--strict counts these as unread.")
	}
}

func (p *Page) parts(heading string, parts []model.Unread, all bool) {
	p.Gap()
	p.Item(2, terminal.Bold, heading, "")
	for i, u := range parts {
		if i == mostUnread && !all {
			p.Line(4, fmt.Sprintf("and %d more, which check --verbose lists", len(parts)-i))
			break
		}
		if !all {
			u.Text = terminal.Shorten(u.Text, longestQuote)
		}
		p.part(u.Kind, u.Text, u.Cells)
		if u.Meaning != "" {
			p.Item(6, terminal.Blue, "=>", u.Meaning)
		}
		if u.Stopped != "" {
			p.Item(6, terminal.Faint, "stopped at:", `"`+terminal.Shorten(u.Stopped, longestName)+`"`)
		}
		if u.Why != "" {
			p.Item(6, terminal.Faint, "why:", u.Why)
		}
		if u.Nearest != "" {
			p.Item(6, terminal.Green, "a known wording:", `"`+u.Nearest+`"`)
		}
	}
}

// Readings writes how each sentence and mark was understood.
func (p *Page) Readings(readings []model.Reading) {
	if len(readings) > 0 {
		p.Gap()
		p.Item(2, terminal.Bold, "How it was read:", "")
	}
	for _, r := range readings {
		p.part(r.Kind, r.Text, r.Cells)
		p.Item(6, terminal.Blue, "=>", r.Meaning)
	}
}

// ReadScripts writes the scripts that were made from the rules text. Their lines are not wrapped, so that they can be copied.
func (p *Page) ReadScripts(scripts []model.Script) {
	for _, s := range scripts {
		p.Gap()
		p.Item(2, terminal.Bold, "Read as a script:", s.Name)
		for line := range strings.Lines(strings.TrimRight(s.Source, "\n")) {
			p.text.WriteString("    " + terminal.Clean(strings.TrimSuffix(line, "\n")) + "\n")
		}
	}
}

func (p *Page) part(kind model.Part, text string, cells []model.Cell) {
	if kind == model.PartSentence {
		text = `"` + text + `"`
	}
	if len(cells) > 0 && !strings.Contains(text, cells[0].String()) {
		text += " (" + cellNames(cells) + ")"
	}
	p.Item(4, terminal.Faint, string(kind)+":", text)
}
