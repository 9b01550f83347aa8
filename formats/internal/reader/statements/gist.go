package statements

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// gist knows a common rule by its words, in a sentence whose build the grammar
// does not know. The sentence must have every key, and no word beyond the keys,
// the plain words and the gist's own. Words that can turn a rule, such as "not",
// "other" and all numbers, are allowed only inside a key. Since word order is
// checked only in part, such a reading is only Likely.
type gist struct {
	sense
	keys  []key
	words map[string]bool
	captures
}

// key is a regular expression over words, in which no bracket captures, # is a
// number of the rule, ~ a gap of a few words and ^ the start. Before it may stand:
//
//	?      the sentence need not have it
//	tag=   the same, and it notes the tag
//	-      the sentence must not have it
type key struct {
	pattern        func() *regexp.Regexp
	words          map[string]bool
	optional, veto bool
	// anyNumber is set when it has numbers that are not the rule's.
	anyNumber bool
	tag       string
}

var (
	keySigns = strings.NewReplacer("(", "(?:", "#", `(\d+)`, "^", "^ ", "~ ", `(?:\S+ ){0,7}?`)
	keyWord  = regexp.MustCompile(`\w+|:|\\[?+]`)
	keyGap   = regexp.MustCompile(`\{\d,\d+\}|\\[SdD]`)
	keyTag   = regexp.MustCompile(`^(\w+)=`)
)

func keyOf(text string) key {
	k := key{words: map[string]bool{}, anyNumber: strings.Contains(text, `\d`)}
	text, k.veto = strings.CutPrefix(text, "-")
	text, k.optional = strings.CutPrefix(text, "?")
	if tag := keyTag.FindStringSubmatch(text); tag != nil {
		text, k.tag, k.optional = text[len(tag[0]):], tag[1], true
	}
	for _, word := range keyWord.FindAllString(keyGap.ReplaceAllString(text, " "), -1) {
		k.words[strings.TrimPrefix(word, `\`)] = !k.veto
	}
	k.pattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?: |^)(?:` + keySigns.Replace(text) + `) `)
	})
	return k
}

// strike blanks the words of a match in a text, but for those that only fill its gaps.
func (k key) strike(text []byte, match []int) {
	for from := match[0]; from < match[1]; {
		length := max(bytes.IndexByte(text[from:match[1]], ' '), 0)
		word := string(text[from : from+length])
		if k.words[word] || k.anyNumber && isNumber(word) || slices.Contains(match[2:], from) {
			copy(text[from:], strings.Repeat(" ", length))
		}
		from += length + 1
	}
}

// plainWords change no rule, wherever they stand.
var plainWords = wordSet(`digit cell be in on of to from with by for at as it they them those contain show given place appear own
	grid there where when and join lie you form make up locate ie so nb normal rule apply exactly : - single individual particular fill`)

// gistOf takes the gist's own words, and then its keys. A key "!tag" only notes the tag.
func gistOf(s sense, words string, keys ...string) gist {
	g := gist{sense: s, words: wordSet(words)}
	for _, text := range keys {
		if tag, ok := strings.CutPrefix(text, "!"); ok {
			g.tags = append(g.tags, tag)
		} else {
			g.keys = append(g.keys, keyOf(text))
		}
	}
	return g
}

func (g gist) of(sets ...[]int) gist { g.sets = sets; return g }

var gists = sync.OnceValue(func() []gist {
	return slices.Concat(markGists(), lineGists(), gridGists(), rarerGists(), remarkGists())
})

// rider is something that any gist of a rule about some forms of mark, or if none are listed about any, may say as well.
type rider struct {
	key
	claim claim
	forms []Form
}

var riders = sync.OnceValue(func() []rider {
	return []rider{
		{keyOf(mayRepeat + `( ` + ifAllowed + `)?`), claimMayRepeat, []Form{Cage, Arrow, Outside, Line, Corner}},
		{keyOf(noRepeats), claimNoRepeat, []Form{Cage}},
		{keyOf(`(be |to be |be to be )(determine|deduce|discover)( by solver)?|be for solver to determine|even if allow by other rule|throughout`), claimNothing, nil},
	}
})

// hardWords writes out the words that are not soft, with spaces around each.
func hardWords(tokens []token) string {
	text := " "
	for i, t := range tokens {
		kept := t.word == "any" && strings.HasSuffix(text, " in ") || t.word == "both" && startsWithAny(tokens[i+1:], "direction") ||
			sweepingWords[t.word] && strings.HasSuffix(text, " in ") && startsWithAny(tokens[i+1:], "4", "of")
		// Digits that are equal are the same, while a sum that is equal to a clue just is it.
		adjective := t.raw == "equal" && i > 0 && !startsWithAny(tokens[i+1:], "to", "distance", "sum") &&
			(i+1 == len(tokens) || startsWithAny(tokens[i-1:], "be", "contain", "all") || startsWithAny(tokens[i+1:], ",", "and"))
		if adjective {
			text += "same "
		} else if !t.soft || kept || t.word == "of" {
			text += t.word + " "
		}
	}
	return text
}

// byGist reads words that say one thing. A rule goes before a remark, and two rules cancel.
func (d *discourse) byGist(tokens []token) (facts []fact, ok bool) {
	if slices.ContainsFunc(tokens, func(t token) bool { return t.strange }) {
		return nil, false
	}
	text := hardWords(tokens)
	words := strings.Fields(text)
	for _, g := range gists() {
		if facts != nil && !g.defines() || slices.ContainsFunc(words, func(word string) bool { return !g.mayHave(word) }) {
			continue
		}
		if found, ok := g.read(text, tokens, d); ok && facts != nil {
			return nil, false
		} else if ok {
			facts = found
		}
	}
	if facts != nil && d.narrows([]topic{facts[0].topic}) {
		return nil, false
	}
	if facts != nil && facts[0].topic.Form != Whole {
		*d = discourse{topics: []topic{facts[0].topic}, near: sameSentence}
	}
	return facts, facts != nil
}

// mayHave is a quick test that passes every word of a sentence that the gist reads.
func (g gist) mayHave(word string) bool {
	return plainWords[word] || g.words[word] || isNumber(word) || isColor(word) || styles[word] != "" || word == "light" || word == "dark" ||
		slices.ContainsFunc(g.keys, func(k key) bool { return k.words[word] }) || slices.ContainsFunc(riders(), func(r rider) bool { return r.words[word] })
}

func (g gist) read(text string, tokens []token, said *discourse) (facts []fact, ok bool) {
	f := fact{sense: g.sense, captures: g.captures, guessed: true}
	rest := []byte(text)
	for _, k := range g.keys {
		matches := k.pattern().FindAllStringSubmatchIndex(text, -1)
		if found := matches != nil; found == k.veto && !k.optional {
			return nil, false
		}
		for _, match := range matches {
			for group := range slices.Chunk(match[2:], 2) {
				if n, err := strconv.Atoi(text[max(group[0], 0):max(group[1], 0)]); err == nil {
					f.numbers = append(f.numbers, n)
				}
			}
			k.strike(rest, match)
			f.tags = append(slices.Clip(f.tags), k.tag)
		}
	}
	if f.tagged("range") {
		set, _ := digitSet([]token{{class: classNumber, number: f.numbers[0]}, {word: "to"}, {class: classNumber, number: f.numbers[1]}}, 0)
		if f.sets, f.numbers = [][]int{set}, nil; set == nil {
			return nil, false
		}
	}
	if f.topic, ok = g.topic(tokens, said); !ok {
		return nil, false
	}
	facts = []fact{f}
	for _, r := range riders() {
		if !f.defines() || r.forms != nil && !slices.Contains(r.forms, f.topic.Form) {
			continue
		}
		if match := r.pattern().FindStringSubmatchIndex(text); match != nil {
			r.strike(rest, match)
			facts = append(facts, fact{sense: on(f.topic.Form).claims(r.claim), topic: f.topic})
		}
	}
	left := strings.Fields(string(rest))
	foreign := slices.ContainsFunc(left, func(word string) bool {
		return !plainWords[word] && !g.words[word] && !f.topic.describedBy(word) && (f.defines() || !isColor(word))
	})
	// "Including" is read as "contain", and may bring a bulb or a crust into a sum.
	includes := !f.tagged("includes") && slices.ContainsFunc(tokens, func(t token) bool { return t.raw == "including" })
	return facts, !foreign && !includes && (!f.defines() || !addsClause(left) && !misplaced().MatchString(text))
}

func (t topic) describedBy(word string) bool {
	return slices.Contains(t.Colors, word) || word == t.Shade || t.Style != "" && styles[word] == t.Style
}

// topic is the one set of marks of the gist's form that the words mention, or else that were just spoken of.
func (g gist) topic(tokens []token, said *discourse) (t topic, ok bool) {
	for _, form := range g.forms {
		t = topic{Subject: Subject{Form: form}, fancy: true}
		switch {
		case form == formAny:
			return topic{}, true
		case !slices.Contains([]Form{Cage, Arrow, Thermometer, Dot, Letter, Line, Corner, Circle, Square, Shading}, form):
			return t, true
		}
		t, mentioned, agreed := t.mentionedIn(tokens)
		if len(said.topics) == 1 && said.topics[0].Form == form && (said.heading || !mentioned && said.near > earlierLine) {
			if merged, ok := t.merged(said.topics[0]); ok {
				return merged, agreed
			}
		}
		if mentioned {
			return t, agreed
		}
	}
	return t, false
}

// mentionedIn merges into a topic each mention of its form.
func (t topic) mentionedIn(tokens []token) (merged topic, mentioned, agreed bool) {
	form := t.Form
	for at := 0; at < len(tokens); at++ {
		found := mentionsOf(tokens, at)
		if len(found) == 0 {
			continue
		}
		longest := found[len(found)-1]
		if at = longest.end - 1; longest.Form != form && (longest.Form != Circle || form != Corner) {
			continue
		}
		if !mentioned {
			t.Letter, mentioned = longest.Letter, true
		}
		if t, agreed = t.merged(longest.topic); !agreed {
			return t, true, false
		}
	}
	return t, mentioned, true
}
