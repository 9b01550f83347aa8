package statements

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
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

// maxText is the bytes of a text that are read. The rest is unread.
const maxText = 20_000

// Read reads a puzzle's rules text. What is left of it when ctx ends is unread.
func Read(ctx context.Context, rules string, o Options) Text {
	if strings.TrimSpace(o.Page) == "" {
		return readPassages(ctx, split(rules), o)
	}
	text := readPassages(ctx, split(pageRules(o.Page)), o)
	if differences := differ(readPassages(ctx, split(rules), o), text); differences != "" {
		text.Notices = append(text.Notices, model.Notice{Code: model.RulesDiffer, Message: differences})
	}
	return text
}

// reader holds the reading of one text.
type reader struct {
	Options
	ctx  context.Context
	text Text
	// words holds the tokens of each sentence.
	words    [][]grammar.Token
	facts    []fact
	examples []example
	// said is what the next sentence can refer to.
	said discourse
}

func readPassages(ctx context.Context, passages []passage, o Options) Text {
	r := reader{Options: o, ctx: ctx, said: discourse{nicknames: map[string]topic{}}}
	left := maxText
	var scripted []bool
	scripted, r.text.Unmatched = handedOver(passages, o.Explains)
	for i, p := range passages {
		if left -= len(p.text); left < 0 || ctx.Err() != nil {
			why := map[bool]string{true: "the text is too long to read", false: "time ran out before the text was read"}[left < 0]
			r.text.Sentences = append(r.text.Sentences, Sentence{Text: fmt.Sprintf("%.200s ... (%s)", p.text, why)})
			r.words = append(r.words, nil)
			break
		}
		r.said.near = map[bool]nearness{true: earlierLine, false: sameLine}[p.opens]
		r.words = append(r.words, english().Tokenize(p.text))
		s := Sentence{Text: p.text, Meaning: MeansScripted}
		switch {
		case scripted[i]:
		case i+1 < len(passages) && scripted[i+1] && isHeading(p.text, r.words[i]), i > 0 && scripted[i-1] && isExample(r.words[i]):
			s.Assumed, s.Harmless = goesWithScript, true
		default:
			s = r.sentence(p.text, r.words[i])
		}
		if s.Meaning == "" || s.Meaning == MeansScripted {
			r.said = discourse{nicknames: r.said.nicknames}
		}
		r.text.Sentences = append(r.text.Sentences, s)
	}
	r.settle()
	for i := range r.text.Sentences {
		if ctx.Err() == nil {
			r.hint(i)
		}
	}
	return r.text
}

// MeansScripted is the meaning of what a script has taken.
const MeansScripted = model.ByScript

const goesWithScript = "taken to go with a sentence that is left to the script"

// The meanings of sentences that give no statement.
const (
	meansWaived  = "not a rule, as you said"
	meansNoRule  = "not a rule"
	meansHeading = "a heading"
	meansExample = "an example"
	meansCode    = "the solution code"
)

// sentence reads one sentence into facts, and returns a first account of it.
func (r *reader) sentence(text string, tokens []grammar.Token) Sentence {
	if r.waives(text) {
		if said, ok := r.say(tokens); ok && slices.ContainsFunc(said.facts, fact.defines) {
			r.notice(model.RuleWaived, fmt.Sprintf("%.200q was set aside on your word, although it reads as a rule", text))
		}
		return Sentence{Text: text, Meaning: meansWaived}
	}
	if meaning := r.aside(text, tokens); meaning != "" {
		return Sentence{Text: text, Meaning: meaning}
	}
	said, ok := r.say(tokens)
	// A word that we do not know is likelier a slip than the setter's own.
	if !ok || slices.ContainsFunc(said.facts, func(f fact) bool { return f.topic.Nicknamed }) {
		if mended, reads := r.respelled(tokens); reads {
			said, ok = mended, true
		}
	}
	if !ok {
		return r.loosely(text, tokens)
	}
	r.said = said.after
	here := len(r.text.Sentences)
	for _, f := range said.facts {
		if f.sentence = here; said.assumed == "" && f.frame.Has("glossed", "tag") && !f.topic.fancy {
			said.assumed = "a word in brackets, taken for no more than a name"
		}
		r.facts = append(r.facts, f)
	}
	for _, words := range said.examples {
		r.examples = append(r.examples, example{words, here})
	}
	modifies := slices.ContainsFunc(said.facts, func(f fact) bool {
		return !slices.Contains([]claim{claimRule, claimDivided, claimFog, claimNothing, claimNotAllGiven, claimAnyOrder, claimOwnNumber, claimRemark}, f.claim)
	})
	return Sentence{Text: text, Meaning: meansExample, Assumed: said.assumed, Pervasive: modifies && !slices.ContainsFunc(said.facts, func(f fact) bool { return f.claim == claimRule })}
}

// saying is what came of the words of a sentence.
type saying struct {
	facts    []fact
	examples [][]grammar.Token
	after    discourse
	// assumed says what was read loosely, if anything was.
	assumed string
}

// say reads a sentence apart from its examples, and from a label that the setter made up.
func (r *reader) say(tokens []grammar.Token) (said saying, ok bool) {
	if len(tokens) > grammar.MaxTokens {
		return said, false
	}
	if said.facts, said.after, ok = r.parse(tokens, r.said); ok {
		return said, true
	}
	whole := len(tokens)
	if tokens, said.examples = withoutExamples(tokens); !slices.ContainsFunc(tokens, isHard) {
		said.after = r.said
		return said, said.examples != nil
	}
	if len(tokens) < whole || hasWord(tokens, "(") {
		if said.facts, said.after, ok = r.withBrackets(tokens, r.said, mostBrackets); ok {
			return said, true
		}
	}
	label, rest := cutLabel(tokens)
	if label == nil {
		return said, false
	}
	said.facts, said.after, ok = r.withBrackets(rest, discourse{nicknames: r.said.nicknames}.named(label), mostBrackets)
	said.assumed = "its label, taken for no more than a name"
	if !ok {
		return said, false
	}
	said.after = said.after.named(label)
	return said, namesOnly(label, rest, said.facts)
}

func isHard(t grammar.Token) bool { return !t.Soft }

func hasWord(tokens []grammar.Token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t grammar.Token) bool { return slices.Contains(words, t.Word) })
}

// mostSlips is the most unknown words in a sentence that is tried with its spelling mended.
const mostSlips = 2

// respelled reads a sentence with each unknown word taken for the known one that it is near.
func (r *reader) respelled(tokens []grammar.Token) (said saying, ok bool) {
	mended := slices.Clone(tokens)
	var slips []string
	for i, t := range tokens {
		if t.Class != grammar.Unknown || len(slips) > mostSlips {
			continue
		}
		if meant := english().Respell(t.Raw); meant != "" {
			mended[i], slips = english().Word(meant, t.At), append(slips, fmt.Sprintf("%q in the rules text was read as %q", t.Raw, meant))
		}
	}
	if slips == nil || len(slips) > mostSlips {
		return said, false
	}
	if said, ok = r.say(english().Fold(mended)); !ok || said.facts == nil {
		return said, false
	}
	for _, slip := range slips {
		r.notice(model.MisspeltRule, slip)
	}
	said.assumed = "read with its spelling mended"
	return said, true
}

func (r *reader) notice(code model.NoticeCode, message string) {
	if !slices.ContainsFunc(r.text.Notices, func(old model.Notice) bool { return old.Message == message }) {
		r.text.Notices = append(r.text.Notices, model.Notice{Code: code, Message: message})
	}
}
