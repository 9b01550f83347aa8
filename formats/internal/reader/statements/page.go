package statements

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// pageEnd is the first line of what a puzzle page prints below the rules.
	pageEnd = regexp.MustCompile(`(?im)^\W*(last changed|solved by|full list|comments\s*$|kommentare\s*$|gelöst von|zuletzt geändert|difficulty:|schwierigkeit:)`)
	// pageByline is the line under a page's title.
	pageByline = regexp.MustCompile(`(?im)^\W*(published|eingestellt) (by|on|am|von) .*$`)
)

// pageRules cuts the title and the comments from a pasted page.
func pageRules(page string) string {
	if end := pageEnd.FindStringIndex(page); end != nil {
		page = page[:end[0]]
	}
	if byline := pageByline.FindStringIndex(page); byline != nil && !strings.ContainsAny(page[:byline[0]], ".") {
		page = page[byline[1]:]
	}
	return page
}

// differ says how the rules of a page differ from a link's own, or is empty.
func differ(link, page Text) string {
	only := func(a, b Text) (rules []string) {
		if slices.ContainsFunc(b.Sentences, func(s Sentence) bool { return s.Meaning == "" }) {
			return nil
		}
		for _, s := range a.Statements {
			if s.Kind != "" && !slices.ContainsFunc(b.Statements, func(other Statement) bool {
				return s.Kind == other.Kind && (s.Value == other.Value || !s.HasValue || !other.HasValue) &&
					(s.Subject.covers(other.Subject) || other.Subject.covers(s.Subject))
			}) {
				rules = append(rules, s.String())
			}
		}
		return rules
	}
	if !slices.ContainsFunc(link.Statements, func(s Statement) bool { return s.Kind != "" || s.Grid != nil }) {
		return ""
	}
	var parts []string
	if rules := only(page, link); rules != nil {
		parts = append(parts, "only the page has "+strings.Join(rules, "; "))
	}
	if rules := only(link, page); rules != nil {
		parts = append(parts, "only the link has "+strings.Join(rules, "; "))
	}
	if parts == nil {
		return ""
	}
	return "the page's rules differ from the link's: " + strings.Join(parts, ", and ")
}
