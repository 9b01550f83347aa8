package statements

import (
	"maps"
	"slices"
	"testing"
)

// A word that stands for another never reaches a pattern.
func TestPatternsUseDictionaryForms(t *testing.T) {
	g := english()
	words := map[string]bool{}
	for word := range g.ids {
		words[word] = true
	}
	for _, set := range []map[string]bool{fogWords, ruleWords, qualifiers, plainWords} {
		maps.Copy(words, set)
	}
	for _, a := range accounts() {
		maps.Copy(words, a.words)
	}
	for _, gist := range gists() {
		maps.Copy(words, gist.words)
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		if form, known := g.words[word]; known && form != word {
			t.Errorf("%q is read as %q", word, form)
		}
	}
}
