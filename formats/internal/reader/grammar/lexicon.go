package grammar

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// The categories that make the vocabulary. They are applied before parsing.
const (
	// categoryWord gives the dictionary form of each word that it matches.
	categoryWord = "word"
	// categoryIdiom replaces words in their dictionary forms with plainer ones.
	categoryIdiom = "idiom"
	// categorySoft lists the words that a pattern may pass over.
	categorySoft = "soft"
)

// IsVocabulary reports whether the entry only lists words, each of which is its own example.
func (e *Entry) IsVocabulary() bool {
	return e.Category == categoryWord || e.Category == categorySoft || strings.HasSuffix(e.Category, " word")
}

type lexicon struct {
	// ids numbers the words of the patterns, and the classes of token, from 1.
	ids map[string]int
	// forms gives the dictionary form of each word that stands for another.
	forms  map[string]string
	idioms map[string][]idiom
	soft   map[string]bool
}

type idiom struct{ from, to []string }

func newLexicon() lexicon {
	l := lexicon{ids: map[string]int{}, forms: map[string]string{}, idioms: map[string][]idiom{}, soft: map[string]bool{}}
	for _, class := range classes {
		l.idOf(class)
	}
	return l
}

func (l *lexicon) idOf(word string) int {
	if l.ids[word] == 0 {
		l.ids[word] = len(l.ids) + 1
	}
	return l.ids[word]
}

func (l *lexicon) learn(categories map[string]*node) {
	for _, i := range spelled(categories[categoryWord]) {
		l.forms[i.from[0]] = i.to[0]
		l.idOf(i.to[0])
	}
	for _, i := range spelled(categories[categoryIdiom]) {
		l.idioms[i.from[0]] = append(l.idioms[i.from[0]], i)
	}
	for _, i := range spelled(categories[categorySoft]) {
		l.soft[i.from[0]] = true
	}
}

// spelled lists every run of words that a pattern of words matches, each with the words that its entry gives.
func spelled(n *node) (all []idiom) {
	switch {
	case n == nil:
	case n.op == opEmpty:
		return []idiom{{}}
	case n.op == opWord:
		return []idiom{{from: []string{n.text}}}
	case n.op == opRow:
		for _, a := range spelled(n.left) {
			for _, b := range spelled(n.right) {
				all = append(all, idiom{from: slices.Concat(a.from, b.from)})
			}
		}
	case n.op == opAct:
		for _, i := range spelled(n.left) {
			all = append(all, idiom{i.from, strings.Fields(n.actions[0].value)})
		}
	default:
		for _, choice := range n.choices {
			all = append(all, spelled(choice)...)
		}
	}
	return all
}

// Is reports whether a token is one of the words that a category lists.
func (g *Grammar) Is(category string, t Token) bool { return g.categories[category].first.has(t.id) }

// Unreachable lists the words of patterns that no sentence can have, since the vocabulary turns them into others.
func (g *Grammar) Unreachable() (words []string) {
	var visit func(n *node)
	visit = func(n *node) {
		if n == nil || n.slot != 0 && n.op == opChoice {
			return
		}
		if form := g.forms[n.text]; n.op == opWord && form != "" && form != n.text {
			words = append(words, n.text)
		}
		for _, part := range append([]*node{n.left, n.right}, n.choices...) {
			visit(part)
		}
	}
	for _, e := range g.Entries {
		if e.Category != categoryWord {
			visit(e.node)
		}
	}
	return words
}

var endings = [][2]string{
	{"", ""}, {"s", ""}, {"es", ""}, {"d", ""}, {"ed", ""}, {"ing", ""}, {"ing", "e"}, {"ings", ""}, {"ies", "y"}, {"ied", "y"},
	{"ping", ""}, {"ped", ""}, {"ling", ""}, {"led", ""},
}

// stem is the dictionary form of a word, if it is known.
func (l *lexicon) stem(raw string) (word string, known bool) {
	for _, ending := range endings {
		base, ok := strings.CutSuffix(raw, ending[0])
		if !ok || base != raw && len(base) < 3 {
			continue
		}
		if base += ending[1]; l.forms[base] != "" {
			return l.forms[base], true
		} else if l.ids[base] != 0 {
			return base, true
		}
	}
	return raw, false
}

// Respell gives the known word that an unknown one is a slip or two from. A slip
// spares the first letter, since a prefix such as "un" turns a word round.
// There is none if words of two meanings are equally near.
func (g *Grammar) Respell(raw string) (meant string) {
	const shortest, long, longest = 4, 8, 20
	if len(raw) < shortest || len(raw) > longest {
		return ""
	}
	best, tied := 2, false
	if len(raw) >= long {
		best++
	}
	for known := range g.ids {
		if known[0] != raw[0] || len(known) < shortest || len(known) > len(raw)+1 || len(known) < len(raw)-3 {
			continue
		}
		for _, form := range []string{known, known + "s", strings.TrimSuffix(known, "e") + "ed", strings.TrimSuffix(known, "e") + "ing"} {
			switch far := slips(raw, form); {
			case len(form) <= shortest:
			case far < best:
				meant, best, tied = form, far, false
			case far == best && meant != "":
				a, _ := g.stem(meant)
				b, _ := g.stem(form)
				meant, tied = min(meant, form), tied || a != b
			}
		}
	}
	if tied {
		return ""
	}
	return meant
}

// slips counts the letters that are added, dropped or changed. Two that changed places are one slip.
func slips(a, b string) int {
	for i := 1; len(a) == len(b) && i < len(a); i++ {
		if a[i-1] == b[i] && a[i] == b[i-1] && a[:i-1] == b[:i-1] && a[i+1:] == b[i+1:] {
			return 1
		}
	}
	return levenshtein.ComputeDistance(a, b)
}
