package reading_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/formats/internal/draw/drawtest"
	"github.com/gridlint/gridlint/model"
)

// published writes a puzzle's rules and its SudokuPad link, and decodes the
// link with or without the clues that gridlint stores in it.
func published(t *testing.T, p *model.Puzzle, withClues bool) *model.Puzzle {
	t.Helper()
	p = p.WithClues(p.Clues)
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
	if withClues {
		return decode(t, encoded.Document)
	}
	document["metadata"] = map[string]any{"rules": p.Rules}
	return decode(t, toJSON(document))
}

func toJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func decode(t *testing.T, input string) *model.Puzzle {
	t.Helper()
	p, err := formats.Decode(input)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func keys(p *model.Puzzle) []string {
	var list []string
	for _, c := range p.Clues {
		// Strictness says nothing without a dot of the other colour.
		c.Strict = c.Strict && p.Has(map[model.Kind]model.Kind{model.NegativeDifference: model.Ratio, model.NegativeRatio: model.Difference}[c.Kind])
		list = append(list, c.Key())
	}
	return slices.Compact(slices.Sorted(slices.Values(list)))
}

// differences lists the clues that one puzzle has and the other lacks.
func differences(want, got *model.Puzzle) []string {
	var list []string
	wanted, found := keys(want), keys(got)
	for _, key := range wanted {
		if !slices.Contains(found, key) {
			list = append(list, "lost "+key)
		}
	}
	for _, key := range found {
		if !slices.Contains(wanted, key) {
			list = append(list, "gained "+key)
		}
	}
	return list
}

func checkReadsBack(t *testing.T, p *model.Puzzle) {
	t.Helper()
	for _, withClues := range []bool{false, true} {
		got := published(t, p, withClues)
		if changes := differences(p, got); len(changes)+len(got.Unread)+len(got.Notices) > 0 {
			t.Errorf("stored clues %v: %q\nunread %v\nnotices %v\n%s", withClues, changes, got.Unread, got.Notices, got.Rules)
		}
	}
}

func TestOurDrawingOfEachKindReadsBack(t *testing.T) {
	byKind := map[model.Kind][]model.Clue{}
	for _, p := range drawtest.Gallery() {
		for _, c := range p.Clues {
			byKind[c.Kind] = append(byKind[c.Kind], c)
		}
	}
	for _, kind := range model.Kinds() {
		t.Run(string(kind), func(t *testing.T) {
			clues := byKind[kind]
			if len(clues) == 0 {
				t.Fatal("the gallery has no such clue")
			}
			if kind == model.Compass {
				clues = append(clues, byKind[model.Difference][0], byKind[model.Ratio][0])
			}
			checkReadsBack(t, drawtest.Puzzle(clues...))
		})
	}
}

func TestOurDrawingOfManyKindsReadsBack(t *testing.T) {
	for i, p := range drawtest.Gallery() {
		t.Run(fmt.Sprint(i), func(t *testing.T) { checkReadsBack(t, p) })
	}
}

type corpusCase struct{ ID, Link string }

func corpus(t testing.TB, name string) []corpusCase {
	t.Helper()
	dir := os.Getenv("GRIDLINT_CORPUS")
	if dir == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var cases []corpusCase
	for decoder := json.NewDecoder(bufio.NewReader(file)); decoder.More(); {
		var c corpusCase
		if err := decoder.Decode(&c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}
