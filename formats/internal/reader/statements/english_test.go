package statements

import (
	"context"
	"slices"
	"strings"
	"testing"
)

func TestEveryEntryReadsItsExample(t *testing.T) {
	g := english()
	for _, e := range g.Entries {
		if !e.IsVocabulary() && e.Category != "idiom" && (e.Example == "" || !g.Shows(e)) {
			t.Errorf("%s does not read %q", e.Place, e.Example)
		}
	}
}

// A word that stands for another never reaches a pattern.
func TestPatternsUseDictionaryForms(t *testing.T) {
	if words := english().Unreachable(); words != nil {
		t.Errorf("no sentence can have %q", words)
	}
}

func TestEveryWordingThatIsOfferedIsUnderstood(t *testing.T) {
	for _, text := range composedSamples() {
		if reading(text) == "unread" {
			t.Errorf("%q is unread", text)
		}
	}
}

func TestAnUnreadSentenceSaysWhereReadingStoppedAndWhatIsNear(t *testing.T) {
	got := Read(context.Background(), "Adjacent digits on a green line differ by at least 5 except in box 5.", Options{Size: 9}).Sentences[0]
	if got.Meaning != "" || got.Stopped != "except in box 5." || got.Nearest != "Adjacent digits on a line differ by at least 5." {
		t.Errorf("got %+v", got)
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if text := Read(ctx, "Normal sudoku rules apply. Each cage contains a 3.", Options{}); len(text.Statements) > 0 || len(unread(text)) != 1 {
		t.Errorf("got %+v", text)
	}
}

// Two files that give a category one name would add to each other's wordings.
func TestOnlyTheOpenCategoriesAreInSeveralFiles(t *testing.T) {
	open, files := []string{"statement", "predicate", "name", "rule name", "special", "change"}, map[string]string{}
	for _, e := range english().Entries {
		file, _, _ := strings.Cut(e.Place, ":")
		if first, known := files[e.Category]; known && first != file && !slices.Contains(open, e.Category) {
			t.Errorf("%s and %s both have the category %q", first, e.Place, e.Category)
		}
		files[e.Category] = file
	}
}

func TestValuesBesideAScriptAreInDoubt(t *testing.T) {
	const text = "The value of a hot cell is its digit plus one. Values in a cage sum to the clue. Digits on a thermometer increase."
	got := Read(context.Background(), text, Options{Size: 9, Explains: []string{"hot cell"}}).Sentences
	if got[1].Assumed == "" || got[2].Assumed != "" {
		t.Errorf("got %+v", got)
	}
}
