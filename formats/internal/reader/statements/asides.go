package statements

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
)

var (
	codeLine = regexp.MustCompile(`(?i)^\W*(solution ?code|l(ö|oe)sungscode)\b`)
	address  = regexp.MustCompile(`(?i)^\W*((\w+ ){0,9}(at|on|here|from|by|with):? )?(https?://\S+|\w+\.(com|org|de|app|net)\S*)$|^\W*p\.? ?s\.?$`)
	date     = regexp.MustCompile(`(?i)^\W*(\d\d? )?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]* (\d\d?, )?\d{4}\W*$`)
	credit   = regexp.MustCompile(`(?i)^\W*((published|created|set|made|constructed|puzzle|designed|exported|converted|imported) (by|on|from|with)|author:|by) ([^,;]*)(, \d\d:\d\d by [^,;]*)?$`)
)

func (r *reader) waives(text string) bool {
	return slices.ContainsFunc(r.NotRules, func(waived string) bool {
		return squeeze(waived) != "" && strings.Contains(squeeze(text), squeeze(waived))
	})
}

// aside says what a sentence is if its form shows that it is no rule, and its words do not say otherwise.
func (r *reader) aside(text string, tokens []grammar.Token) string {
	plain := squeeze(text)
	switch {
	case codeLine.MatchString(text):
		if !slices.ContainsFunc(tokens[1:], func(t grammar.Token) bool { return !fitsCode(t) }) && !givesDigits(tokens) {
			return meansCode
		}
	case date.MatchString(text), len(r.facts) == 0 && plain != "" && (plain == squeeze(r.Title) || plain == squeeze(r.Author) || plain == squeeze(r.Title+"by"+r.Author)):
		return meansNoRule
	case len(r.facts) > 0 && address.MatchString(text):
		// Before any rule, an address may be where the rules are.
		if before := address.FindStringSubmatch(text)[1]; !bearsOnRules(english().Tokenize(before), true) {
			return meansNoRule
		}
	case credit.MatchString(text) && !bearsOnRules(tokens[1:], false):
		return meansNoRule
	}
	return ""
}

// fitsCode reports whether a word only helps to say which digits make the solution code.
func fitsCode(t grammar.Token) bool {
	return t.Soft || t.Class != "" || english().Is("code word", t) || !english().Is("rule word", t) && !english().Is("weighty word", t) && t.Word != "be"
}

// givesDigits reports whether the line of a code has a number that neither names a house nor counts the code's digits.
func givesDigits(tokens []grammar.Token) bool {
	naming := false
	for i, t := range tokens {
		switch counts := hasWord(tokens[i+1:min(i+2, len(tokens))], "digit", "cell", "row", "column"); {
		case t.Class == grammar.Number && !naming && !counts:
			return true
		case t.Class != grammar.Number && !slices.Contains([]string{",", "and", "to", "or", "+"}, t.Word):
			naming = slices.Contains([]string{"row", "column", "box", "region"}, t.Word)
		}
	}
	return false
}

// squeeze keeps a text's letters and digits, in lower case.
func squeeze(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(tidier.Replace(text)), func(r rune) bool { return !isContent(r) }), "")
}

// bearsOnRules reports whether some word could be part of a rule.
func bearsOnRules(tokens []grammar.Token, numbers bool) bool {
	g := english()
	return slices.ContainsFunc(tokens, func(t grammar.Token) bool {
		return (g.Is("rule word", t) && !strings.HasPrefix(t.Raw, "puzzle")) || g.Is("twist word", t) || g.Is("colour", t) || t.Class == grammar.Cell || t.Class == grammar.Size ||
			numbers && t.Class == grammar.Number && t.Number() < 100
	}) || startsName(tokens)
}

// startsName reports whether the name of a rule stands among some words.
func startsName(tokens []grammar.Token) bool { return namesIn(tokens) != nil }

// namesIn lists the frames of the names among some words.
func namesIn(tokens []grammar.Token) (frames []grammar.Frame) {
	chart := english().Parse(tokens)
	for at := range tokens {
		for _, category := range []string{"name", "plain name"} {
			for end := range chart.Ends(category, at) {
				for _, m := range chart.Meanings(category, at, end) {
					frames = append(frames, m...)
				}
			}
		}
	}
	return frames
}

// loosely gives an account of a sentence that the grammar does not read. It may go on with an example, or be a title or a story.
func (r *reader) loosely(text string, tokens []grammar.Token) Sentence {
	g, here := english(), len(r.text.Sentences)
	has := func(test func(grammar.Token) bool) bool { return slices.ContainsFunc(tokens, test) }
	const longestTitle = 4
	switch last := len(r.examples) - 1; {
	case last >= 0 && r.examples[last].sentence == here-1 && r.text.Sentences[here-1].Meaning == meansExample && (r.said.near > earlierLine || r.examples[last].tokens == nil) &&
		has(func(t grammar.Token) bool { return t.Class == grammar.Cell || t.Class == grammar.Number }):
		r.examples = append(r.examples, example{tokens, here})
		return Sentence{Text: text, Meaning: meansExample}
	case bearsOnRules(tokens, true) || has(func(t grammar.Token) bool { return t.Class == grammar.Unknown && !isContent([]rune(t.Raw)[0]) }):
	case has(func(t grammar.Token) bool { return g.Is("chat word", t) }):
		return Sentence{Text: text, Meaning: meansNoRule, Assumed: "taken for no rule, since it has no word of one"}
	case len(tokens) <= longestTitle && !strings.HasSuffix(text, ".") && (strings.HasSuffix(text, ":") || here == 0) && !has(func(t grammar.Token) bool { return g.Is("weighty word", t) }):
		r.facts = append(r.facts, fact{claim: claimTitle, sentence: here})
		return Sentence{Text: text, Meaning: meansHeading, Assumed: "taken for no more than a name"}
	}
	return Sentence{Text: text}
}

// cutLabel cuts a label such as "Vines:" from the start of a sentence.
func cutLabel(tokens []grammar.Token) (label, rest []grammar.Token) {
	const longest = 7
	for i, t := range tokens[:min(len(tokens), longest+1)] {
		if i > 0 && (t.Word == ":" || t.Word == "-" || t.Word == ")" && tokens[0].Word == "(") {
			return tokens[:i], tokens[i+1:]
		}
	}
	return nil, nil
}

// namesOnly reports whether a label says nothing that its rule does not. Each
// word that we know must come again in the rule. A word that we do not know
// must not stand before the name of a rule that is then stated as usual, since
// it may be all that shows a twist, as in "Fast thermos".
func namesOnly(label, rule []grammar.Token, facts []fact) bool {
	g, stray := english(), false
	everywhere := slices.ContainsFunc(facts, func(f fact) bool { return f.topic.Form == formMove })
	for _, t := range label {
		echoed := hasWord(rule, t.Word)
		if g.Is("twist word", t) || !echoed && (g.Is("weighty word", t) || t.Class != grammar.Unknown && t.Class != "" ||
			(g.Is("rule word", t) || g.Is("colour", t)) && !startsName([]grammar.Token{t}) &&
				(!g.Is("title word", t) || everywhere && (g.Is("noun", t) || t.Word == "cell"))) {
			return false
		}
		stray = stray || !echoed && !t.Soft && !g.Is("title word", t) && !startsName([]grammar.Token{t})
	}
	var stated []Statement
	for _, f := range facts {
		stated = append(stated, f.rules...)
	}
	for _, f := range namesIn(label) {
		t, _ := topicOf(f)
		usual := len(stated) > 0 && !slices.ContainsFunc(stated, func(s Statement) bool { return !t.name.fits(s) })
		related := usual || slices.ContainsFunc(facts, func(f fact) bool { return f.topic.Form == t.Form })
		if !related || stray == usual && (stray || !t.name.weak && stated != nil) {
			return false
		}
	}
	return slices.ContainsFunc(facts, func(f fact) bool { return f.defines() || f.claim == claimFog })
}

// named lets the words of a label stand for the marks of its rule.
func (d discourse) named(label []grammar.Token) discourse {
	d.nicknames = maps.Clone(d.nicknames)
	for _, t := range label {
		if t.Class == grammar.Unknown {
			d.nicknames[nickname(t.Word)] = append(slices.Clip(d.topics), topic{})[0]
		}
	}
	return d
}
