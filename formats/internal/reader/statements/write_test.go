package statements

import (
	"cmp"
	"context"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// sample is a puzzle with one clue of the kind.
func sample(kind model.Kind) *model.Puzzle {
	c := model.Clue{Kind: kind, Cells: []model.Cell{{Row: 0, Column: 0}, {Row: 0, Column: 1}}}
	if kind.Numbered() {
		c.Value = cmp.Or(map[model.Kind]int{model.Difference: 1, model.Ratio: 2, model.XV: 10}[kind], 4)
	}
	if kind == model.Pairs || kind == model.BannedPairs || kind == model.TotalsCage {
		c.Digits, c.Sets = []int{1, 2}, [][]int{{1, 3}, {4, 4}}
	}
	if kind == model.DigitSets {
		c.Sets = [][]int{{1, 2, 3, 4}, {5, 6, 7, 8, 9}}
	}
	return &model.Puzzle{Grid: model.NewGrid(9), Clues: []model.Clue{c}}
}

func TestEveryKindIsWrittenInWordsThatReadBack(t *testing.T) {
	for _, kind := range model.Kinds() {
		if kind == model.Given {
			continue
		}
		text, unsaid := Write(sample(kind))
		read := Read(context.Background(), text, Options{Size: 9})
		var kinds []model.Kind
		for _, s := range read.Statements[min(1, len(read.Statements)):] {
			kinds = append(kinds, s.Kind)
		}
		if len(unsaid) > 0 || !slices.Equal(kinds, []model.Kind{kind}) || len(unread(read)) > 0 || len(read.Notices) > 0 {
			t.Errorf("%s: read as %v, unread %q, unsaid %v, notices %v", kind, kinds, unread(read), unsaid, read.Notices)
		}
	}
}

func unread(text Text) (sentences []string) {
	for _, s := range text.Sentences {
		if s.Meaning == "" {
			sentences = append(sentences, s.Text)
		}
	}
	return sentences
}
