package statements

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
)

// mostTries bounds the readings of clauses that are tried in one sentence.
const mostTries = 400

// parser cuts a sentence into clauses, so that every word is accounted for and every clause makes sense.
type parser struct {
	*reader
	*grammar.Chart
	// scripts is set when a clause may be read as a script.
	scripts bool
	tries   int
}

// parse reads some words as clauses. A reading by built-in rules goes before one that needs a script.
func (r *reader) parse(tokens []grammar.Token, d discourse) (facts []fact, after discourse, ok bool) {
	chart := english().Parse(tokens)
	for _, scripts := range []bool{false, true} {
		p := parser{reader: r, Chart: chart, scripts: scripts}
		if facts, after, ok = p.from(0, d, nil); ok {
			return facts, after, true
		}
	}
	return nil, d, false
}

// from reads the rest of the sentence. The join is the frame of the words that led to it, or nil if none did.
func (p *parser) from(at int, d discourse, join grammar.Frame) (facts []fact, after discourse, ok bool) {
	categories := []string{"clause", "tail"}
	if at == 0 || d.heading && d.subject.Has("heading", "statement") {
		categories = []string{"heading", "clause", "tail", "bare heading"}
	}
	if at > 0 && join == nil && !d.subject.Has("unpunctuated") {
		categories = []string{"tail"}
	}
	for _, category := range categories {
		for end := range p.Ends(category, at) {
			if end == at || !p.leadsOn(category, end) {
				continue
			}
			for _, m := range p.Meanings(category, at, end) {
				if facts, after, ok = p.clause(p.noted(m, category, at, end, join), end, d); ok {
					return facts, after, true
				}
			}
		}
	}
	return nil, d, false
}

// leadsOn reports whether a phrase can end at a position: where the sentence does, or before a join or a tail.
func (p *parser) leadsOn(category string, end int) bool {
	if p.Done(end) || category == "bare heading" {
		return true
	}
	if category == "heading" {
		next := slices.IndexFunc(p.Tokens[end:], func(t grammar.Token) bool { return !t.Soft })
		return slices.Contains([]string{":", "-", "without", "no", "all"}, p.Tokens[end+next].Word) || p.Tokens[end].Word == "(" || p.Tokens[end-1].Word == ")"
	}
	for _, next := range []string{"join", "tail"} {
		for range p.Ends(next, end) {
			return true
		}
	}
	return false
}

// noted adds to a clause's frames what its soft words and its place in the sentence show.
func (p *parser) noted(m grammar.Meaning, category string, from, to int, join grammar.Frame) grammar.Meaning {
	flags := map[string]bool{"heading": strings.HasSuffix(category, "heading")}
	// The first mention of marks shows whether they are known from before.
	if noun := slices.IndexFunc(p.Tokens[from:to], func(t grammar.Token) bool { return english().Is("noun", t) && t.Word != "digit" }); noun >= 0 {
		before := p.Tokens[from+max(noun-3, 0) : from+noun+1]
		flags["pointed"] = hasWord(before, "this", "these", "those", "such", "that", "the") && (!hasWord(before[max(len(before)-2, 0):], "a", "an") || hasWord(before, "such"))
	}
	for i, t := range p.Tokens[from:to] {
		flags["several"] = flags["several"] || t.Raw == "diagonals" || english().Is("all", t)
		// "A pair of digits on each line", or "two digits", may be just one of its pairs.
		flags["one"] = flags["one"] || i == 1 && t.Word == "pair" && p.Tokens[from].Word == "a" && hasWord(p.Tokens[from:to], "each", "every")
		flags["one"] = flags["one"] || i == 0 && t.Word == "2" && hasWord(p.Tokens[from:to], "each", "every")
		// "Any diagonal" takes in the short ones.
		flags["sweeping"] = flags["sweeping"] || t.Word == "diagonal" && i > 0 && hasWord(p.Tokens[from+i-1:from+i], "any", "every", "all")
		flags["solely"] = flags["solely"] || t.Word == "only"
		flags["valued"] = flags["valued"] || isValue(t)
	}
	return lists.Map(m, func(f grammar.Frame) grammar.Frame {
		for flag, set := range flags {
			if set {
				f = f.With(flag, "yes")
			}
		}
		return f.Taking(join, "mood", "relative", "where")
	})
}

// clause reads one meaning of a clause, and then the rest.
func (p *parser) clause(m grammar.Meaning, end int, d discourse) (facts []fact, after discourse, ok bool) {
	if p.tries++; p.tries > mostTries {
		return nil, d, false
	}
	// After "which", a test of one number may be about the last term and not about the subject.
	if f := m[0]; f.Has("relative") && !f.Has("list", "number", "whole", "statement") && f.Has("test") && !isAboutRepeats(f) && !d.subject.Has("applies") &&
		d.subject.Has("test") && !isAboutRepeats(d.subject) {
		return nil, d, false
	}
	// "Every digit that ..." is not every digit.
	if m[0].Has("relative") && d.subject.Get("claim") == string(claimFull) && !m[0].Has("list", "whole", "statement") {
		return nil, d, false
	}
	// "Where" may bring in a condition, unless it explains a name.
	if m[0].Has("where") && !d.subject.Has("applies") && !m[0].Has("no") {
		return nil, d, false
	}
	// "Digits do not repeat and sum to the clue in the cage" names its marks last.
	if len(m) == 1 && unplaced(m[0]) && !d.heading && d.near < sameSentence && !p.Done(end) {
		waiting := d
		waiting.waiting = append(slices.Clip(d.waiting), m[0])
		if facts, after, ok = p.rest(end, waiting); ok {
			return facts, after, true
		}
	}
	facts, after, ok = p.interpret(d, m)
	if !ok || !p.scripts && slices.ContainsFunc(facts, fact.scripted) || d.waiting != nil && slices.ContainsFunc(m, unplaced) {
		return nil, d, false
	}
	more, after, ok := p.rest(end, after)
	return append(facts, more...), after, ok
}

// rest reads what follows a clause.
func (p *parser) rest(at int, d discourse) (facts []fact, after discourse, ok bool) {
	if p.Done(at) {
		return nil, d, d.waiting == nil
	}
	if facts, after, ok = p.from(at, d, nil); ok {
		return facts, after, true
	}
	for end := range p.Ends("join", at) {
		for _, m := range p.Meanings("join", at, end) {
			if p.Done(end) && !m[0].Has("mood") {
				return nil, d, d.waiting == nil
			}
			if facts, after, ok = p.from(end, d, m[0].With("join", "yes")); ok {
				return facts, after, true
			}
		}
	}
	return nil, d, false
}

// mostBrackets bounds the brackets that are taken out of one sentence.
const mostBrackets = 4

// withBrackets reads some words whole, or else apart from their last bracket, which is then read as the next clause.
func (r *reader) withBrackets(tokens []grammar.Token, d discourse, left int) (facts []fact, after discourse, ok bool) {
	if facts, after, ok = r.parse(tokens, d); ok || left == 0 {
		return facts, after, ok
	}
	open := -1
	for i, t := range tokens {
		if t.Word == "(" {
			open = i
		}
	}
	length := slices.IndexFunc(tokens[open+1:], func(t grammar.Token) bool { return t.Word == ")" })
	if open < 1 || length < 2 {
		return nil, d, false
	}
	if facts, after, ok = r.withBrackets(slices.Concat(tokens[:open], tokens[open+length+2:]), d, left-1); !ok {
		return nil, d, false
	}
	more, _, ok := r.parse(tokens[open+1:open+1+length], after)
	return append(facts, more...), after, ok
}
