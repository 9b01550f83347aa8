package link

import (
	"slices"
	"strings"
	"testing"
)

// data is {"size":9}.
const data = "N4IgzglgXgpiBcBOAvkA"

func TestParse(t *testing.T) {
	for text, want := range map[string]Link{
		"https://sudokupad.app/scl" + data + "?setting-nogrid=1":  {Kind: Compressed, Payload: data},
		"https://sudokupad.app/abc?puzzleid=fpuz" + data:          {Kind: Compressed, Payload: data},
		"https://sudokupad.app/pack" + data:                       {Kind: Pack, Payload: data},
		"sudokupad.app/a-setter/a-title":                          {Kind: Short, Payload: "https://sudokupad.app/a-setter/a-title"},
		"https://sudokupad.app/scl4x7b9qq":                        {Kind: Short, Payload: "https://sudokupad.app/scl4x7b9qq"},
		"https://www.f-puzzles.com/?id=abc":                       {Kind: Short, Payload: "https://www.f-puzzles.com/?id=abc"},
		"https://example.org/penpa-edit/#m=solve&p=abc+d/e&a=fgh": {Kind: Penpa, Payload: "m=solve&p=abc+d/e&a=fgh"},
		"https://pzv.jp/p.html?sudoku/9/9":                        {Kind: Foreign, Payload: "pzv.jp"},
		"https://sudokupad.app/":                                  {},
		"https://sudokupad.app.example.org/abc123":                {},
		"https://link.sudokupad.app/offer":                        {},
		"packing my bags for the holidays":                        {},
	} {
		if got, ok := Parse(text); got.Kind != want.Kind || got.Payload != want.Payload || ok != (want.Kind != 0) {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestFind(t *testing.T) {
	const a, b = "https://f-puzzles.com/?load=" + data, "https://sudokupad.app/abc"
	for line, want := range map[string][]string{
		a + "," + b:                      {a, b},
		"(" + b + ") or *" + a + "*!":    {b, a},
		"[" + a[:40] + "](" + a + ")":    {a},
		`"` + a + `&amp;x=1"`:            {a + "&x=1"},
		a[:35] + "\u200b" + a[35:]:       {a},
		strings.ReplaceAll(b, "/", `\/`): {b},
		"nothing here":                   nil,
	} {
		if got := Find(line); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("see [https://sudokupad.app/scl" + data + "?setting-a=1#puzzle2] and\n> f-puzzles.com/?load=" + data + " x/y%2B")
	f.Add("sudokupad://puzzle/ctc%7B%7D m=edit&p=abc tinyurl.com/x sudokumaker.app/?puzzle=N4-a")
	f.Fuzz(func(t *testing.T, text string) {
		for _, found := range append(Find(text), text) {
			l, ok := Parse(found)
			if ok && l.Kind == Short && !strings.HasPrefix(l.Payload, "https://") {
				t.Fatalf("the address to ask is %q", l.Payload)
			}
			if l.Kind == Compressed || l.Kind == Pack {
				if _, err := l.Document(); err == nil && l.Length < 0 {
					t.Fatalf("the link is %d long", l.Length)
				}
			}
		}
	})
}
