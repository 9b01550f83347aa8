package statements

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/model"
)

// grammar is every word and phrase that is understood.
type grammar struct {
	// words maps each known word to the word of the grammar that it stands for.
	words  map[string]string
	idioms map[string][]idiom
	// starting lists the phrases by their first word.
	starting map[string][]*phrase
	// ids numbers the words of the patterns from 1.
	ids map[string]int
}

type idiom struct{ from, to []string }

// phrase is a run of words with one job in a clause.
type phrase struct {
	pattern string
	node    *node
	role    role
	// rank breaks ties: of two phrases that cover the same words, the first listed is tried first.
	rank int
	// form is what the phrase is about, if that is no mark of its pattern.
	form   Form
	mood   mood
	senses []sense
}

type role int

const (
	roleHolder    role = iota // which digits: "adjacent digits"
	rolePlace                 // where they are: "on a green line"
	roleMood                  // "not", "may"
	rolePredicate             // what holds of them: "differ by at least 5"
	roleTail                  // something more that holds: "in any order"
	roleStatement             // a whole clause: "not all dots are given"
	roleNaming                // a heading, or rules called by name
	roleJoin                  // "and"
	roleOpener                // "if"
	roleFiller                // words that say nothing
	roleExample               // "for example", which passes over the rest
)

type mood int

const (
	moodMust mood = iota
	moodNot
	moodMay
	moodNeedNot
)

func phrases(r role, patterns ...string) []phrase {
	list := make([]phrase, len(patterns))
	for i, pattern := range patterns {
		list[i] = phrase{pattern: pattern, role: r}
	}
	return list
}

func place(form Form, pattern string) phrase {
	return phrase{pattern: pattern, role: rolePlace, form: form}
}

func predicate(pattern string, senses ...sense) phrase {
	return phrase{pattern: pattern, role: rolePredicate, senses: senses}
}

func tail(pattern string, senses ...sense) phrase {
	return phrase{pattern: pattern, role: roleTail, senses: senses}
}

// statement is a whole clause. It is about its pattern's marks, or else about
// the first form of its sense.
func statement(pattern string, s sense) phrase {
	return phrase{pattern: pattern, role: roleStatement, senses: []sense{s.with(everyTrait)}, form: s.forms[0]}
}

// remark is a clause that adds nothing to one of these rules, and is not understood without it.
func remark(pattern string, kinds ...model.Kind) phrase {
	return statement(pattern, on(formAny).explains(kinds...))
}

// english is built on first use, since most links of a batch may have no text.
var english = sync.OnceValue(func() *grammar {
	g := &grammar{words: map[string]string{}, idioms: map[string][]idiom{}, starting: map[string][]*phrase{}, ids: map[string]int{}}
	indexed := map[*node]bool{}
	c := compiler{terms: map[string]*node{}, words: g.words}
	all := slices.Concat(gridPhrases(), pairPhrases(), cagePhrases(), linePhrases(), regionSumPhrases(), cellPhrases(),
		outsidePhrases(), numberPhrases(), rarerPhrases(), compassPhrases(), ternaryPhrases(), clausePhrases())
	for rank := range all {
		p := &all[rank]
		p.rank, p.node = rank, c.compile(p.pattern)
		p.node.index(g.ids, indexed)
		p.node.starts(func(word string) {
			if !slices.Contains(g.starting[word], p) {
				g.starting[word] = append(g.starting[word], p)
			}
		})
	}
	g.learnWords()
	return g
})

func (g *grammar) learnWords() {
	know := func(words ...string) {
		for _, word := range words {
			g.words[word] = word
		}
	}
	for _, set := range []map[string]bool{softWords, colorSet, epithets, tails, fogWords, compassWords, ternaryWords} {
		know(slices.Collect(maps.Keys(set))...)
	}
	know(slices.Concat(slices.Collect(maps.Keys(nouns)), slices.Collect(maps.Keys(styles)), slices.Collect(maps.Keys(diagonalWords)))...)
	for _, gist := range gists() {
		know(slices.Collect(maps.Keys(gist.words))...)
		for _, k := range gist.keys {
			know(slices.Collect(maps.Keys(k.words))...)
		}
	}
	for _, n := range names {
		know(n.words...)
	}
	for line := range strings.Lines(strings.TrimSpace(idioms)) {
		from, to, _ := strings.Cut(line, " > ")
		i := idiom{strings.Fields(from), strings.Fields(to)}
		know(i.from...)
		g.idioms[i.from[0]] = append(g.idioms[i.from[0]], i)
	}
	for line := range strings.Lines(strings.TrimSpace(synonyms)) {
		words := strings.Fields(line)
		for _, word := range words {
			g.words[word] = words[0]
		}
	}
}
