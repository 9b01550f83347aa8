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
	t.assume(model.Unread{Kind: kind, Text: text, Cells: cells})
}

// local notes a doubt about a mark, which changes no clues but those that are Doubtful.
func (t *tally) local(text string, cells ...model.Cell) {
	t.assume(model.Unread{Kind: model.PartMark, Text: text, Cells: cells, Local: true})
}

func (t *tally) assume(u model.Unread) {
	i, known := t.index[u.Text]
	if !known {
		if t.index == nil {
			t.index = map[string]int{}
		}
		i = len(t.entries)
		t.index[u.Text], t.entries, t.counts = i, append(t.entries, u), append(t.counts, 0)
		t.entries[i].Cells = nil
	}
	t.entries[i].Cells, t.entries[i].Local = append(t.entries[i].Cells, u.Cells...), t.entries[i].Local && u.Local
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
