package redraw

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// rewritten is a pattern's figures with the new clue's number, digits or heading in
// place of its own. It reports false if something differs that they do not show as text.
func (s *site) rewritten(pattern model.Clue, from []model.Figure) (figures []model.Figure, shown bool) {
	figures = slices.Clone(from)
	was, now := s.text(pattern), s.text(s.New)
	switch {
	case was == now:
		return figures, true
	case len(pattern.Digits) != len(s.New.Digits):
		return figures, false
	case len(pattern.Digits) == 0:
		return figures, rewrite(figures, was, now) || rewrite(figures, strconv.Itoa(pattern.Value), strconv.Itoa(s.New.Value))
	}
	for i, digit := range pattern.Digits {
		old := strconv.Itoa(digit)
		at := slices.IndexFunc(figures, func(f model.Figure) bool { return strings.Contains(f.Text, old) })
		if at < 0 {
			return figures, false
		}
		if digit != s.New.Digits[i] {
			figures[at].Text = strings.Replace(figures[at].Text, old, strconv.Itoa(s.New.Digits[i]), 1)
		}
	}
	return figures, true
}

// text is what gridlint would write on a clue. That of a sign depends only on its place.
func (s *site) text(c model.Clue) (text string) {
	switch c.Kind {
	case model.Given:
		return strconv.Itoa(c.Value)
	case model.Inequality:
		return ""
	}
	for _, f := range s.painted(c) {
		text += f.Text
	}
	return text
}

// rewrite changes a word or a number wherever the figures show it whole, and reports whether any does.
func rewrite(figures []model.Figure, was, now string) (found bool) {
	if was == "" {
		return false
	}
	whole := regexp.MustCompile(`(?i)(^|[^\pL\pN])` + regexp.QuoteMeta(was) + `($|[^\pL\pN])`)
	for i, f := range figures {
		if at := whole.FindStringSubmatchIndex(f.Text); at != nil {
			figures[i].Text, found = f.Text[:at[3]]+now+f.Text[at[4]:], true
		}
	}
	return found
}

// Renumbered is a puzzle in which a mark shows another number. It is nil if no figure or declared clue shows the old one there.
func Renumbered(p *model.Puzzle, r model.Renumbering) *model.Puzzle {
	q := p.WithClues(slices.Clone(p.Clues))
	q.Drawing = slices.Clone(p.Drawing)
	covers := func(c model.Clue) bool {
		return c.Kind != model.Given && slices.Equal(sorted(c.AllCells()), sorted(r.Cells))
	}
	holds := func(c model.Clue) bool { return !c.Read && c.Kind.Numbered() && !c.Blank && c.Value == r.Old }
	// The mark of a declared clue names no figures, even if the clue has some.
	if i := slices.IndexFunc(q.Clues, func(c model.Clue) bool { return covers(c) && holds(c) }); i >= 0 && len(r.Figures) == 0 {
		r.Figures = q.Clues[i].Marks
	}
	found := false
	for _, i := range r.Figures {
		if i >= 0 && i < len(q.Drawing) && rewrite(q.Drawing[i:i+1], strconv.Itoa(r.Old), strconv.Itoa(r.New)) {
			found = true
		}
	}
	for i, c := range q.Clues {
		shows := slices.ContainsFunc(c.Marks, func(mark int) bool { return slices.Contains(r.Figures, mark) }) ||
			!found && len(c.Marks) == 0 && covers(c)
		if shows && holds(c) {
			q.Clues[i].Value, found = r.New, true
		}
	}
	if !found {
		return nil
	}
	return q
}
