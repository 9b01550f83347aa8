package statements

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridlint/gridlint/model"
)

// reading lists the statements of a text, and "unread" if a sentence is.
func reading(text string) string {
	read := Read(context.Background(), text, Options{Size: 9})
	if len(unread(read)) > 0 {
		return "unread"
	}
	var all []string
	for _, s := range read.Statements {
		all = append(all, s.String())
	}
	return strings.Join(all, "; ")
}

// Each line of testdata/*.txt is a text, "=>" and its reading.
func TestWordings(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			text, want, ok := strings.Cut(line, "=>")
			if got := reading(text); ok && got != strings.TrimSpace(want) {
				t.Errorf("%s: %s=> %s\n\twant%s", file, text, got, strings.TrimRight(want, "\n"))
			}
		}
	}
}

func TestOneChangedWordChangesTheReading(t *testing.T) {
	swaps := map[string][]string{
		"least": {"most"}, "sum": {"multiply", "average"}, "increase": {"decrease"}, "not": {"", "sometimes"}, "cannot": {"can", "must"},
		"same": {"different", "opposite"}, "consecutive": {"prime", "non-consecutive"}, "odd": {"even"}, "even": {"odd"},
		"between": {"outside"}, "smaller": {"larger"}, "larger": {"smaller"}, "adjacent": {"distant"}, "first": {"last"},
		"are": {"are not", "are sometimes"}, "is": {"is not", "is sometimes"}, "contain": {"never contain"}, "appear": {"do not appear"},
		"digits": {"most digits", "odd digits"}, "Digits": {"Some digits", "Doubled digits"}, "gives": {"never gives"},
	}
	tried := 0
	for _, kind := range model.Kinds() {
		text, _ := Write(sample(kind))
		want, words := reading(text), strings.Split(text, " ")
		for i, word := range words {
			for _, swap := range swaps[word] {
				changed := strings.Join(slices.Concat(words[:i], []string{swap}, words[i+1:]), " ")
				if tried++; reading(changed) == want {
					t.Errorf("still read as %q: %s", want, changed)
				}
			}
		}
	}
	if tried < 150 {
		t.Errorf("only %d changes were tried", tried)
	}
}

func TestNotices(t *testing.T) {
	for text, want := range map[string]model.NoticeCode{
		"Digits on a thermmeter increase from the bulb.":                      model.MisspeltRule,
		"Renban: adjacent digits on a green line differ by at least 5.":       model.NameContradictsRule,
		"Renban lines hold a set of non-consecutive digits, in any order.":    model.NameContradictsRule,
		"German whisper: neighbours on a green line differ by at least 4.":    model.NameContradictsRule,
		"Anti-knight: cells a king's move apart cannot hold the same number.": model.NameContradictsRule,
	} {
		if got := Read(context.Background(), text, Options{Size: 9}).Notices; len(got) != 1 || got[0].Code != want {
			t.Errorf("%s: got %v, want %s", text, got, want)
		}
	}
}

func TestWaivedSentence(t *testing.T) {
	const text = "Normal sudoku rules apply. The cages spell my cat's name."
	if got := unread(Read(context.Background(), text, Options{})); len(got) != 1 {
		t.Errorf("unread: %q", got)
	}
	if got := unread(Read(context.Background(), text, Options{NotRules: []string{"my cat’s NAME"}})); len(got) != 0 {
		t.Errorf("unread though waived: %q", got)
	}
}

func TestPage(t *testing.T) {
	const page = "Morning Walk\n(Published on 3. May 2024, 09:15 by setter)\nNormal sudoku rules apply.\nNeighbours on a green line differ by 4 or more.\n" +
		"Solution code: Row 2\nLast changed on 4. May 2024\nSolved by first, second\nComments\nThe top line was hard!"
	text := Read(context.Background(), "Normal sudoku rules apply. Neighbours on a green line differ by 5 or more.", Options{Page: page})
	if len(unread(text)) > 0 || len(text.Statements) != 2 || text.Statements[1].Value != 4 {
		t.Errorf("read %v, unread %q", text.Statements, unread(text))
	}
	if len(text.Notices) != 1 || text.Notices[0].Code != model.RulesDiffer {
		t.Errorf("notices: %v", text.Notices)
	}
}

func TestPublishedPages(t *testing.T) {
	corpus := os.Getenv("GRIDLINT_CORPUS")
	if corpus == "" {
		t.Skip("GRIDLINT_CORPUS is not set")
	}
	for file, kind := range map[string]model.Kind{"entropic-ternary.txt": model.Ternary, "kropki-copies.txt": model.Compass} {
		page, err := os.ReadFile(filepath.Join(corpus, "..", "published-rules", file))
		if err != nil {
			t.Fatal(err)
		}
		text := Read(context.Background(), "", Options{Page: string(page)})
		if len(unread(text)) > 0 || !slices.ContainsFunc(text.Statements, func(s Statement) bool { return s.Kind == kind }) {
			t.Errorf("%s: read %v, unread %q", file, text.Statements, unread(text))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, kind := range model.Kinds() {
		text, _ := Write(sample(kind))
		f.Add(text)
	}
	data, err := os.ReadFile("testdata/rarer.txt")
	if err != nil {
		f.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		text, _, _ := strings.Cut(line, "=>")
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, rules string) {
		text := Read(context.Background(), rules, Options{})
		for _, s := range text.Statements {
			if text.Sentences[s.Sentence].Meaning == "" {
				t.Errorf("%v comes from an unread sentence", s)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	var p model.Puzzle
	for _, kind := range []model.Kind{model.Killer, model.Arrow, model.Whisper, model.Difference} {
		p.Grid, p.Clues = model.NewGrid(9), append(p.Clues, sample(kind).Clues...)
	}
	text, _ := Write(&p)
	for b.Loop() {
		Read(context.Background(), text, Options{})
	}
}

func TestTextPastTheLimitsIsUnread(t *testing.T) {
	for _, text := range []string{strings.Repeat("Normal sudoku rules apply. ", maxText/20), strings.Repeat("kropki ", 1400)} {
		if got := unread(Read(context.Background(), text, Options{})); len(got) != 1 {
			t.Errorf("%d sentences are unread, not 1", len(got))
		}
	}
}
