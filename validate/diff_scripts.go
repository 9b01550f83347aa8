package validate

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// scriptChanges compares the code of two puzzles' scripts, and the marks that each is put on.
func scriptChanges(a, b *model.Puzzle) []Change {
	var changes []Change
	switch before, after := a.OwnScript(), b.OwnScript(); {
	case before != nil && after == nil:
		return []Change{logic(nil, "the script was removed")}
	case before == nil && after != nil:
		return []Change{logic(nil, "a script was added")}
	case before != nil && !slices.Equal(codeLines(before), codeLines(after)):
		changes = append(changes, logic(nil, "the script changed"))
	}
	key := func(u scriptUse) []string { return []string{u.key} }
	for _, u := range missing(scriptUses(a), scriptUses(b), key) {
		changes = append(changes, logic(u.cells, "removed: %s", u.text))
	}
	for _, u := range missing(scriptUses(b), scriptUses(a), key) {
		changes = append(changes, logic(u.cells, "added: %s", u.text))
	}
	return changes
}

// codeLines leaves out a script's blank lines and those that are all comment.
func codeLines(s *model.Script) (lines []string) {
	for line := range strings.Lines(s.Source) {
		if text := strings.TrimSpace(line); text != "" && text[0] != '#' {
			lines = append(lines, strings.TrimRight(line, " \t\r\n"))
		}
	}
	return lines
}

// scriptUse is a mark that a script takes, or a rule from the text that takes none.
type scriptUse struct {
	key, text string
	cells     []model.Cell
}

func scriptUses(p *model.Puzzle) (uses []scriptUse) {
	for i := range p.Scripts {
		s := &p.Scripts[i]
		code, taker := "", "the script"
		if s.Read {
			if code, taker = s.Source, "the rule of "+s.Name; len(s.Taken) == 0 {
				uses = append(uses, scriptUse{key: code, text: taker})
			}
		}
		for _, index := range s.Taken {
			m := s.Marks[index]
			uses = append(uses, scriptUse{code + m.Key(), "the " + m.String() + ", which " + taker + " takes", m.Cells})
		}
	}
	return uses
}
