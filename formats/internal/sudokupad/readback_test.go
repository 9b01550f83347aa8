package sudokupad_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

// seen is what a solver has of a puzzle: the link with written rules, less all
// that the app does not show.
func seen(t *testing.T, p *model.Puzzle) string {
	t.Helper()
	var err error
	if err = formats.WriteRules(p); err != nil {
		t.Fatal(err)
	}
	encoded, err := formats.Encode(p, formats.SudokuPad)
	if err != nil {
		t.Fatal(err)
	}
	var document map[string]any
	if err := json.Unmarshal([]byte(encoded.Document), &document); err != nil {
		t.Fatal(err)
	}
	document["metadata"] = map[string]any{"rules": p.Rules}
	for _, list := range []string{"lines", "arrows", "underlays", "overlays", "cages"} {
		items, _ := document[list].([]any)
		document[list] = slices.DeleteFunc(items, func(item any) bool {
			members := item.(map[string]any)
			delete(members, "data-rule")
			delete(members, "unique")
			return members["hidden"] == true
		})
	}
	text, err := json.Marshal(document)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// meaning lists a puzzle's clues without the parts of them that demand nothing.
func meaning(p *model.Puzzle) []model.Clue {
	otherDot := map[model.Kind]model.Kind{model.NegativeDifference: model.Ratio, model.NegativeRatio: model.Difference}
	var clues []model.Clue
	for _, c := range p.Clues {
		c.Strict = c.Strict && p.Has(otherDot[c.Kind])
		if c.Kind != model.Killer || !c.Blank || len(c.Cells) != 2 || !c.Cells[0].Borders(c.Cells[1]) {
			clues = append(clues, c)
		}
	}
	return clues
}

func readsBack(t *testing.T, p *model.Puzzle) {
	t.Helper()
	back, err := formats.Decode(seen(t, p))
	if err != nil {
		t.Fatal(err)
	}
	if missing, extra := drawtest.Differences(meaning(p), meaning(back)); len(missing)+len(extra)+len(back.Unread) > 0 {
		t.Errorf("missing %v\nextra %v\nunread %v\nunder the rules\n%s", missing, extra, back.Unread, p.Rules)
	}
}

func TestEachClueReadsBackFromPictureAndText(t *testing.T) {
	for _, sheet := range drawtest.Gallery() {
		for _, c := range sheet.Clues {
			t.Run(c.String(), func(t *testing.T) { readsBack(t, drawtest.Puzzle(c)) })
		}
	}
}

func TestCluesReadBackSideBySide(t *testing.T) {
	for i, sheet := range drawtest.Gallery() {
		t.Run(fmt.Sprint("sheet ", i+1), func(t *testing.T) { readsBack(t, sheet) })
	}
}
