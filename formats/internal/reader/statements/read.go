package statements

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// Options adjust how a text is read.
type Options struct {
	// Page is rules text supplied apart from the link, perhaps pasted from a
	// web page with its heading and comments. It replaces the link's own.
	Page string
	// NotRules waives each sentence that contains one of these texts.
	NotRules []string
	// Explains hands each sentence that contains one of these texts to a script.
	Explains []string
	// Title and Author are the puzzle's, which a text may repeat as a heading.
	Title, Author string
	// Size is the number of digits that the grid uses, or 0 if it is not known.
	Size int
}

// A longer sentence is unread, and so is all of a text past so many bytes.
const (
	maxWords = 700
	maxText  = 20_000
)

// Read reads a puzzle's rules text.
func Read(rules string, o Options) Text {
	if strings.TrimSpace(o.Page) == "" {
		return readPassages(split(rules), o)
	}
	text := readPassages(split(pageRules(o.Page)), o)
	if differences := differ(readPassages(split(rules), o), text); differences != "" {
		text.Notices = append(text.Notices, model.Notice{Code: model.RulesDiffer, Message: differences})
	}
	return text
}

type reader struct {
	Options
	text  Text
	facts []fact
	// examples holds the words of each example, by its sentence.
	examples map[int][]token
	// said is what the next sentence can refer to.
	said   discourse
	themes themes
}

func readPassages(passages []passage, o Options) Text {
	r := reader{Options: o, examples: map[int][]token{}, themes: themes{}}
	left := maxText
	var scripted []bool
	scripted, r.text.Unmatched = handedOver(passages, o.Explains)
	for i, p := range passages {
		if left -= len(p.text); left < 0 {
			r.text.Sentences = append(r.text.Sentences, Sentence{Text: fmt.Sprintf("%.200s ... (the text is too long to read)", p.text)})
			break
		}
		if scripted[i] {
			r.text.Sentences, r.said = append(r.text.Sentences, Sentence{Text: p.text, Meaning: MeansScripted}), discourse{}
			continue
		}
		r.said.near = sameLine
		if p.opens {
			r.said.near = earlierLine
		}
		r.text.Sentences = append(r.text.Sentences, r.sentence(p.text))
	}
	r.settle()
	return r.text
}

// MeansScripted is the meaning of what a script has taken.
const MeansScripted = model.ByScript

// The meanings of sentences that give no statement.
const (
	meansWaived  = "not a rule, as you said"
	meansNoRule  = "not a rule"
	meansHeading = "a heading or an example"
	meansCode    = "the solution code"
)

// sentence reads one sentence into facts, and returns a first account of it.
func (r *reader) sentence(text string) Sentence {
	if meaning := r.aside(text); meaning != "" {
		return Sentence{Text: text, Meaning: meaning}
	}
	tokens := english().tokenize(text)
	before := r.said
	plain, themed := r.themes.plain(tokens)
	facts, guessed, ok := r.said.sentence(tokens)
	if !ok && themed {
		r.said, guessed = before, true
		facts, _, ok = r.said.sentence(plain)
	}
	if !ok {
		if mended, near := english().mended(plain); near {
			r.said, guessed = before, true
			facts, _, ok = r.said.sentence(mended)
		}
	}
	if !ok || twisted(plain, facts) {
		r.said = discourse{}
		return Sentence{Text: text}
	}
	if example := exampleIn(tokens); example != nil {
		r.examples[len(r.text.Sentences)] = example
	}
	for _, t := range tokens {
		if t.meant != "" && len(facts) > 0 {
			r.notice(model.MisspeltRule, `"`+t.raw+`" in the rules text was read as "`+t.meant+`"`)
		}
	}
	for _, f := range facts {
		f.sentence = len(r.text.Sentences)
		r.facts = append(r.facts, f)
		// A rule that was guessed carries its own doubt.
		guessed = guessed || f.guessed && !f.defines()
	}
	return Sentence{Text: text, Meaning: meansHeading, Assumed: guessed}
}

func (r *reader) notice(code model.NoticeCode, message string) {
	n := model.Notice{Code: code, Message: message}
	if !slices.ContainsFunc(r.text.Notices, func(old model.Notice) bool { return old.Message == message }) {
		r.text.Notices = append(r.text.Notices, n)
	}
}
