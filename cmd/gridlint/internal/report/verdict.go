package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/cmd/gridlint/internal/terminal"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

var statusInks = map[validate.Status]terminal.Ink{
	validate.StatusOK:         terminal.Green,
	validate.StatusBroken:     terminal.Red,
	validate.StatusUnreadable: terminal.Red,
	validate.StatusUnverified: terminal.Yellow,
}

var severityInks = map[validate.Severity]terminal.Ink{
	validate.SeverityError:   terminal.Red,
	validate.SeverityWarning: terminal.Yellow,
	validate.SeverityInfo:    terminal.Blue,
}

var appNames = map[string]string{
	"fpuzzles": "f-puzzles", "sudokupad": "SudokuPad", "sudokumaker": "SudokuMaker", "penpa": "Penpa+", "json": "gridlint JSON",
}

// How much a page shows of texts and lists that can be of any length.
const (
	longestName   = 60
	longestQuote  = 200
	mostUnread    = 8
	mostFixes     = 3
	longestSource = 120
)

// Verdict writes the status with its reason, then which puzzle this is.
func (p *Page) Verdict(r Record) {
	summary := r.Summary
	if r.Status == validate.StatusUnreadable {
		summary += " [" + r.Findings[0].Code + "]"
	}
	p.Item(0, statusInks[r.Status], string(r.Status)+":", summary)
	if r.Status == validate.StatusUnreadable && r.Findings[0].Code == "script-error" {
		// The script's line and the pointer under it must not be wrapped.
		for _, line := range strings.Split(r.Findings[0].Message, "\n")[1:] {
			p.text.WriteString(terminal.Clean(line) + "\n")
		}
	}
	var parts []string
	if name := nameOf(r.Report); name != "" {
		parts = append(parts, name)
	}
	if r.Rows > 0 {
		parts = append(parts, fmt.Sprintf("%dx%d", r.Rows, r.Columns), cmp.Or(appNames[r.Format], r.Format))
	}
	p.Line(2, strings.Join(append(parts, placeOf(r)), ", "))
}

// OneLine writes the verdict for a list of many, unwrapped so that it can be searched.
func (p *Page) OneLine(r Record) {
	line := placeOf(r) + ": " + r.Summary
	if name := nameOf(r.Report); name != "" {
		line += " (" + name + ")"
	}
	fmt.Fprintln(&p.text, p.Style.Paint(statusInks[r.Status], fmt.Sprintf("%-10s", r.Status)), terminal.Clean(line))
}

func placeOf(r Record) string {
	place := r.Place
	place.Source = terminal.Shorten(place.Source, longestSource)
	return place.String()
}

func nameOf(r validate.Report) string {
	var words []string
	if title := strings.TrimSpace(r.Title); title != "" {
		words = append(words, `"`+terminal.Shorten(title, longestName)+`"`)
	}
	if author := strings.TrimSpace(r.Author); author != "" {
		words = append(words, "by", terminal.Shorten(author, longestName))
	}
	return strings.Join(words, " ")
}

// Findings writes each finding with its best fixes, or with all of them.
func (p *Page) Findings(findings []validate.Finding, all bool) {
	if len(findings) > 0 {
		p.Gap()
	}
	for _, f := range findings {
		p.Item(2, severityInks[f.Severity], string(f.Severity)+":", f.Message+" ["+f.Code+"]")
		// A message that names cells has chosen the ones that help.
		named := slices.ContainsFunc(f.Cells, func(c model.Cell) bool { return strings.Contains(f.Message, c.String()) })
		if len(f.Cells) > 0 && (all || !named && len(f.Cells) <= mostNamed) {
			p.Item(4, terminal.Faint, "cells:", cellNames(f.Cells))
		}
		for i, fix := range f.Fixes {
			if i == mostFixes && !all {
				p.Line(4, fmt.Sprintf("and %d more, which check --verbose lists", len(f.Fixes)-i))
				break
			}
			p.Item(4, terminal.Green, "fix:", fix.Message)
		}
	}
}

// Clues writes how many clues of each kind the verdict rests on.
func (p *Page) Clues(clues []model.Clue) {
	var kinds []model.Kind
	counts := map[model.Kind]int{}
	for _, c := range clues {
		if counts[c.Kind]++; counts[c.Kind] == 1 {
			kinds = append(kinds, c.Kind)
		}
	}
	var parts []string
	for _, kind := range kinds {
		parts = append(parts, fmt.Sprintf("%s (%d)", kind, counts[kind]))
	}
	p.Gap()
	p.Item(2, terminal.Bold, "Clues:", cmp.Or(strings.Join(parts, ", "), "none"))
}

// Remarks writes what a command did, or did not do, besides checking.
func (p *Page) Remarks(r Record) {
	if len(r.Lost)+len(r.Notes)+len(r.Refused) > 0 {
		p.Gap()
	}
	for _, lost := range r.Lost {
		p.Item(2, terminal.Yellow, "lost:", lost)
	}
	for _, note := range r.Notes {
		p.Item(2, terminal.Blue, "note:", note)
	}
	if r.Refused != "" {
		p.Item(2, terminal.Red, "not converted:", r.Refused)
	}
}

// Tally writes the closing summary of a batch.
func (p *Page) Tally(counts map[validate.Status]int) {
	var parts []string
	total := 0
	for _, status := range []validate.Status{validate.StatusOK, validate.StatusBroken, validate.StatusUnverified, validate.StatusUnreadable} {
		if n := counts[status]; n > 0 {
			parts, total = append(parts, fmt.Sprint(n, " ", status)), total+n
		}
	}
	p.Item(0, terminal.Bold, Plural(total, "puzzle")+":", strings.Join(parts, ", "))
}
