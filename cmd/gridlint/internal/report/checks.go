package report

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/validate"
)

// Checks lists the codes by severity, each with its title.
func (p *Page) Checks(checks []validate.CheckInfo) {
	width := 0
	for _, c := range checks {
		width = max(width, len(c.Code))
	}
	for _, severity := range []validate.Severity{validate.SeverityError, validate.SeverityWarning, validate.SeverityInfo} {
		p.Item(0, severityInks[severity], string(severity), "")
		for _, c := range checks {
			if c.Severity == severity {
				p.Item(2, terminal.Bold, fmt.Sprintf("%-*s", width+1, c.Code), c.Title)
			}
		}
		p.Gap()
	}
	p.Line(0, "'gridlint explain CODE' says more about one.")
}

// Explanations writes what each code means, with its example.
func (p *Page) Explanations(checks []validate.CheckInfo) {
	for i, c := range checks {
		if i > 0 {
			p.Gap()
		}
		p.Item(0, severityInks[c.Severity], c.Code, "("+string(c.Severity)+"): "+c.Title)
		for paragraph := range strings.SplitSeq(c.Explanation, "\n\n") {
			p.Gap()
			p.Line(2, paragraph)
		}
		if c.Example != "" {
			p.Gap()
			p.Item(2, terminal.Bold, "Example:", "")
			p.Data("    gridlint check " + quoted(append([]string{c.Example}, c.ExampleFlags...)))
		}
		if c.ExampleMessage != "" {
			p.Item(4, severityInks[c.Severity], string(c.Severity)+":", c.ExampleMessage)
		}
	}
}

var plainWord = regexp.MustCompile(`^[\w./-]+$`)

// quoted joins words as a shell needs them.
func quoted(words []string) string {
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
