package reading

import (
	"fmt"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// tally lists parts of a puzzle, with those of one description as one entry.
type tally struct {
	entries []model.Unread
	counts  []int
	index   map[string]int
}

func (t *tally) add(kind model.Part, text string, cells ...model.Cell) {
	i, known := t.index[text]
	if !known {
		if t.index == nil {
			t.index = map[string]int{}
		}
		i = len(t.entries)
		t.index[text], t.entries, t.counts = i, append(t.entries, model.Unread{Kind: kind, Text: text}), append(t.counts, 0)
	}
	t.entries[i].Cells = append(t.entries[i].Cells, cells...)
	t.counts[i]++
}

// list gives the entries. One that stands for several marks says how many.
func (t *tally) list() []model.Unread {
	for i, entry := range t.entries {
		if t.entries[i].Cells = marks.Sorted(entry.Cells); t.counts[i] > 1 && entry.Kind == model.PartMark {
			t.entries[i].Text += fmt.Sprintf(" (%d of them)", t.counts[i])
		}
	}
	return t.entries
}
