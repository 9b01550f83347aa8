package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// Suggestions writes the suggestions, numbered as fix --suggest --pick counts them, or the clues that could go.
func (p *Page) Suggestions(r Record) {
	p.Gap()
	if t := r.Thinning; t != nil {
		p.Item(2, terminal.Bold, "", t.Summary)
		for _, c := range t.Clues {
			p.Line(4, c.String())
		}
		if t.Fix != nil {
			p.Line(2, "gridlint fix --thin removes them.")
		}
		return
	}
	p.Item(2, terminal.Bold, "", r.Outlook)
	for i, s := range r.Suggestions {
		if i == 0 || s.Mends != r.Suggestions[i-1].Mends {
			p.Gap()
			p.Item(2, terminal.Bold, map[bool]string{false: "To add:", true: "If a clue is mistyped:"}[s.Mends], "")
		}
		p.choice(i, s.Fix)
	}
	switch {
	case len(r.Suggestions) > 0:
		p.Gap()
		p.Line(2, "gridlint fix --suggest --pick N applies one.")
	case r.Solutions == validate.SolutionsUnique:
		p.Line(2, "--thin looks for clues that could go.")
	case r.Solutions == validate.SolutionsNone:
		p.Line(2, "gridlint check lists the fixes.")
	}
}

func (p *Page) choice(index int, fix validate.Fix) {
	p.Item(4, terminal.Green, fmt.Sprint(index+1, "."), fix.Message)
}

// Applied writes the fixes that were carried out.
func (p *Page) Applied(fixes []validate.Fix) {
	for _, fix := range fixes {
		p.Item(0, terminal.Green, "applied:", fix.Message)
	}
}

// Mending writes the findings that a puzzle is left with, and the choices that there were.
func (p *Page) Mending(r Record, findings []validate.Finding) {
	if r.Applied == nil {
		// Their fixes are among the choices.
		findings = slices.Clone(findings)
		for i := range findings {
			findings[i].Fixes = nil
		}
	}
	p.Findings(findings, false)
	p.Unread(r.Unread, false)
	if len(r.Choices) > min(len(r.Applied), 1) {
		p.Gap()
		p.Item(2, terminal.Bold, "The choices for --pick:", "")
		for i, fix := range r.Choices {
			p.choice(i, fix)
		}
	}
	refused := r.Refused
	r.Refused = ""
	if p.Remarks(r); refused != "" {
		p.Gap()
		p.Item(2, terminal.Red, "not mended:", refused)
	}
}

// Tallies writes, for each cell that can vary, how many solutions have each digit there.
func (p *Page) Tallies(g model.Grid, r Record) {
	heading := "Solutions with each digit:"
	for _, cell := range g.Cells() {
		digits := r.Candidates[cell.Row][cell.Column]
		if len(digits) < 2 {
			continue
		}
		if heading != "" {
			p.Gap()
			p.Item(2, terminal.Bold, heading, "")
			heading = ""
		}
		var parts []string
		for i, digit := range digits {
			count := r.CandidateCounts[cell.Row][cell.Column][i]
			text := strconv.Itoa(count)
			if count == r.CandidateCap {
				text += "+"
			}
			parts = append(parts, fmt.Sprintf("%d (%s)", digit, text))
		}
		p.Item(4, terminal.Faint, cell.String()+":", strings.Join(parts, ", "))
	}
}
