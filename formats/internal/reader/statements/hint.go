package statements

import (
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
)

// hint says of an unread sentence where reading stopped, and offers a wording that is understood.
func (r *reader) hint(sentence int) {
	s, tokens := &r.text.Sentences[sentence], r.words[sentence]
	if s.Meaning != "" || len(tokens) == 0 || len(tokens) > grammar.MaxTokens {
		return
	}
	if at := stopOf(tokens); at < len(tokens) && s.Why == "" {
		const shown = 6
		words := strings.Fields(s.Text[tokens[at].At:])
		s.Stopped = strings.Join(words[:min(len(words), shown)], " ")
	}
	// If its words were understood, other words would not help.
	if s.Nearest == "" && s.Why == "" {
		s.Nearest = nearest(tokens)
	}
}

// stopOf is the first token that no phrase reaches, when clauses are taken as far as they go.
func stopOf(tokens []grammar.Token) int {
	chart, at := english().Parse(tokens), 0
	if label, _ := cutLabel(tokens); label != nil {
		at = len(label) + 1
	}
	for next := at; next >= at; {
		next = -1
		for end := range chart.Ends("clause", at) {
			for after := range chart.Ends("join", end) {
				next = max(next, after)
			}
		}
		at = max(at, next)
	}
	for at = chart.Reached("clause", at); at < len(tokens) && tokens[at].Soft; {
		at++
	}
	return at
}

// known is a wording that is understood, with the words that tell it from others.
type known struct {
	text  string
	words []string
}

// composedSamples show how a rule is put together from its parts.
func composedSamples() []string {
	return strings.Split(strings.TrimSpace(embedded("english/samples.list")[0].Text), "\n")
}

// knownWordings lists how each built-in rule is written, each rule of the library, and some that are composed.
var knownWordings = sync.OnceValue(func() (all []known) {
	texts := slices.Concat(samples(), lists.Map(Library(), func(r Rule) string { return r.Wording }))
	texts = append(texts, composedSamples()...)
	for _, text := range texts {
		all = append(all, known{text, keyWords(english().Tokenize(text))})
	}
	return all
})

func keyWords(tokens []grammar.Token) (words []string) {
	for _, t := range tokens {
		if !t.Soft && t.Class == "" && len(t.Word) > 2 && !english().Is("colour", t) && !slices.Contains(words, t.Word) && t.Word != "digit" && t.Word != "cell" {
			words = append(words, t.Word)
		}
	}
	return words
}

// nearest is the wording that shares most with some words, if it shares enough to be of help.
func nearest(tokens []grammar.Token) (text string) {
	words, best := keyWords(tokens), 0.5
	for _, k := range knownWordings() {
		shared := 0
		for _, word := range k.words {
			if slices.Contains(words, word) {
				shared++
			}
		}
		if score := 2 * float64(shared) / float64(len(words)+len(k.words)); score > best && shared > 1 {
			text, best = k.text, score
		}
	}
	return text
}
