package validate

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Change is one difference between two puzzles.
type Change struct {
	// Logic is set if the change can alter the solutions, which one in anything
	// unread can. Puzzles with no such change are the same puzzle.
	Logic   bool         `json:"logic"`
	Message string       `json:"message"`
	Cells   []model.Cell `json:"cells,omitempty"`
}

// Diff says what changed from a to b, changes of logic first. It compares what
// clues mean, not how they are listed or drawn, so the formats may differ.
func Diff(a, b *model.Puzzle) []Change {
	changes := slices.Concat(gridChanges(a, b), clueChanges(a, b), scriptChanges(a, b), unreadChanges(a, b), dressChanges(a, b))
	for i := range changes {
		changes[i].Message = words.Sentence(changes[i].Message)
	}
	return changes
}

func logic(cells []model.Cell, format string, args ...any) Change {
	return Change{Logic: true, Message: fmt.Sprintf(format, args...), Cells: cells}
}

func gridChanges(a, b *model.Puzzle) []Change {
	var changes []Change
	if a.Low != b.Low || a.High != b.High {
		changes = append(changes, logic(nil, "the digits changed from %d-%d to %d-%d", a.Low, a.High, b.Low, b.High))
	}
	if a.FreeLines != b.FreeLines {
		changes = append(changes, logic(nil, "digits may repeat in rows and columns in only one of the two"))
	}
	if a.Rows != b.Rows || a.Columns != b.Columns {
		return append(changes, logic(nil, "the grid changed from %dx%d to %dx%d", a.Rows, a.Columns, b.Rows, b.Columns))
	}
	return changes
}

// unreadChanges cannot tell what matters in a part that was not understood, so it takes all of it to.
func unreadChanges(a, b *model.Puzzle) []Change {
	var changes []Change
	key := func(u model.Unread) []string { return []string{fmt.Sprint(strings.Fields(u.Text), u.Cells)} }
	for _, u := range missing(a.Unread, b.Unread, key) {
		changes = append(changes, logic(u.Cells, "removed, and not understood: %s", words.Quote(u.Text)))
	}
	for _, u := range missing(b.Unread, a.Unread, key) {
		changes = append(changes, logic(u.Cells, "added, and not understood: %s", words.Quote(u.Text)))
	}
	if changes == nil && a.Source.Format == b.Source.Format {
		has := func(part model.Part) bool {
			return slices.ContainsFunc(a.Unread, func(u model.Unread) bool { return u.Kind == part })
		}
		switch {
		case !sameDrawing(a, b) && (has(model.PartMark) || has(model.PartGrid)):
			changes = append(changes, logic(nil, "the drawing changed, and part of it is not understood"))
		case has(model.PartKey) && a.Source.Document != b.Source.Document:
			changes = append(changes, logic(nil, "the document changed, perhaps under a key that is not understood"))
		}
	}
	return changes
}

func keySet[T any](items []T, keys func(T) []string) map[string]bool {
	set := map[string]bool{}
	for _, item := range items {
		for _, key := range keys(item) {
			set[key] = true
		}
	}
	return set
}

// missing lists the items that have a key which none of the others has.
func missing[T any](items, others []T, keys func(T) []string) []T {
	present := keySet(others, keys)
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool {
		return !slices.ContainsFunc(keys(item), func(key string) bool { return !present[key] })
	})
}

func sameSet[T any](a, b []T) bool {
	key := func(item T) []string { return []string{fmt.Sprint(item)} }
	return len(missing(a, b, key))+len(missing(b, a, key)) == 0
}

func sameDrawing(a, b *model.Puzzle) bool { return sameSet(a.Drawing, b.Drawing) }

// dressChanges lists the changes that leave the solutions alone.
func dressChanges(a, b *model.Puzzle) []Change {
	var changes []Change
	note := func(changed bool, message string) {
		if changed {
			changes = append(changes, Change{Message: message})
		}
	}
	retold := func(name, before, after string) {
		note(before != after, fmt.Sprintf("the %s changed from %s to %s", name, words.Quote(before), words.Quote(after)))
	}
	swapped := func(name string, before, after, same bool) {
		note(before && !after, "the "+name+" was removed")
		note(!before && after, "the "+name+" was added")
		note(before && after && !same, "the "+name+" changed")
	}
	retold("title", a.Title, b.Title)
	retold("author", a.Author, b.Author)
	swapped("rules text", a.Rules != "", b.Rules != "", slices.Equal(strings.Fields(a.Rules), strings.Fields(b.Rules)))
	swapped("success message", a.Success != "", b.Success != "", a.Success == b.Success)
	digits := a.StoredDigits()
	swapped("stored solution", len(a.Stored) > 0, len(b.Stored) > 0,
		slices.Equal(a.Stored, b.Stored) || digits != nil && reflect.DeepEqual(digits, b.StoredDigits()))
	swapped("fog", a.Fog != nil, b.Fog != nil,
		a.Fog != nil && b.Fog != nil && sameSet(a.Fog.Lit, b.Fog.Lit) && sameSet(a.Fog.Triggers, b.Fog.Triggers))
	note(!sameSet(a.Pencil, b.Pencil), "the pencil marks changed")
	// Each format draws the same clues its own way.
	note(a.Source.Format == b.Source.Format && !sameDrawing(a, b), "the drawing changed")
	return changes
}
