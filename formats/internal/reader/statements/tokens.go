package statements

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/model"
)

// token is a word in its dictionary form, a number or a sign.
type token struct {
	word  string
	class class
	// raw is the word as it was written, in lower case.
	raw string
	// number is a number's value, or the side of a square size such as 3x3.
	number int
	cell   model.Cell
	// soft is set on a word that a pattern may pass over.
	soft bool
	// strange is set on a word that the grammar does not know.
	strange bool
	// meant is the key word that raw was taken to be a misspelling of.
	meant string
}

// nesting is how much deeper in brackets the words after the token stand.
func (t token) nesting() int {
	switch t.word {
	case "(":
		return 1
	case ")":
		return -1
	}
	return 0
}

type class int

const (
	classWord class = iota
	classNumber
	classSize
	classCell
)

var contractions = strings.NewReplacer(
	"i.e.", " ie ", "i.e", " ie ", "ie.", "ie ", "e.g.", " eg ", "e.g", " eg ", "n.b.", " nb ",
	"dont ", "do not ", "doesnt ", "does not ", "can't", "can not", "won't", "will not", "cannot", "can not", "n't", " not", "'re ", " are ", "it's", "it is",
	"there's", "there is", "that's", "that is", "(s)", "", "and/or", "or", "&", " and ", "/", " or ", "=", " equal ",
	"in"+"between", "between", "->", " to ", "→", " to ", ">=", " at least ", "≥", " at least ",
)

var possessive = regexp.MustCompile(`'s\b`)

// tokenize turns a sentence into tokens. A sign that it does not know stays
// as a word, which no pattern will account for.
func (g *grammar) tokenize(sentence string) []token {
	plain := contractions.Replace(strings.ToLower(strings.TrimFunc(sentence, isOrnament)))
	if strings.Contains(plain, "'s") {
		plain = possessive.ReplaceAllString(plain, "")
	}
	text := []rune(plain)
	var tokens []token
	for i := 0; i < len(text); {
		end := i + 1
		switch r := text[i]; {
		case isContent(r):
			for end < len(text) && isContent(text[end]) {
				end++
			}
			tokens = append(tokens, g.word(string(text[i:end])))
		case r == '-' && i > 0 && end < len(text) && isContent(text[i-1]) && isContent(text[end]) &&
			(!unicode.IsDigit(text[i-1]) || !unicode.IsDigit(text[end])):
		case r == '-' && end < len(text) && unicode.IsDigit(text[end]) && (len(tokens) == 0 || tokens[len(tokens)-1].class != classNumber):
			tokens = append(tokens, token{word: "minus"})
		case r == '?' && end == len(text) && i > 0 && isContent(text[i-1]):
		case r == '<' || r == '>':
			tokens = append(tokens, token{word: "chevron"})
		case strings.ContainsRune("([{", r):
			tokens = append(tokens, token{word: "("})
		case strings.ContainsRune(")]}", r):
			tokens = append(tokens, token{word: ")"})
		case !unicode.IsSpace(r) && !strings.ContainsRune(`.!"'*_`, r):
			tokens = append(tokens, token{word: string(r)})
		}
		i = end
	}
	return soften(g.fold(dropEchoes(joinNumbers(tokens))))
}

func isOrnament(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.So, r) || r == '\u200d' }

// word looks up a run of letters and digits.
func (g *grammar) word(raw string) token {
	t := token{word: raw, raw: raw}
	if n := slices.Index(numberWords, raw); n >= 0 {
		t.word = strconv.Itoa(n)
	}
	if n, err := strconv.Atoi(t.word); err == nil {
		t.class, t.number = classNumber, n
		return t
	}
	if !strings.ContainsFunc(raw, unicode.IsDigit) {
		t.word, t.meant = g.lemma(raw)
		t.strange = g.words[t.word] == ""
		return t
	}
	if cell, err := model.ParseCell(raw); err == nil {
		t.class, t.cell = classCell, cell
	}
	if a, b, _ := strings.Cut(raw, "x"); isNumber(a) && isNumber(b) {
		return size(a, b)
	}
	return t
}

func isNumber(text string) bool {
	_, err := strconv.ParseUint(text, 10, 8)
	return err == nil
}

func size(a, b string) token {
	t := token{word: a + "x" + b, class: classSize}
	if a == b {
		t.number, _ = strconv.Atoi(a)
	}
	return t
}

// joinNumbers makes one token of "3 x 3" and "3 by 3", and reads "1-9" as "1 to 9".
func joinNumbers(tokens []token) []token {
	for i := 1; i+1 < len(tokens); i++ {
		if tokens[i-1].class != classNumber || tokens[i+1].class != classNumber || !isNumber(tokens[i+1].raw) {
			continue
		}
		switch tokens[i].word {
		case "x", "by":
			tokens = slices.Replace(tokens, i-1, i+2, size(tokens[i-1].word, tokens[i+1].word))
		case "-", "through", "~":
			tokens[i].word = "to"
		}
	}
	return tokens
}

// dropEchoes takes "value of" from "the value of a digit", and the bracket from "five (5)".
func dropEchoes(tokens []token) []token {
	for i := 0; i+2 < len(tokens); i++ {
		switch t, rest := tokens[i], tokens[i+1:]; {
		case t.class == classNumber && startsWith(rest, []string{"(", t.word, ")"}):
			tokens = slices.Delete(tokens, i+1, i+4)
		case (t.raw == "value" || t.raw == "values") && rest[0].word == "of":
			noun := slices.IndexFunc(rest[1:], func(t token) bool { return !softWords[t.word] && t.word != "adjacent" })
			if noun >= 0 && startsWithAny(rest[1+noun:], "digit", "cell") {
				tokens = slices.Delete(tokens, i, i+2)
			}
		}
	}
	return tokens
}

// fold replaces each idiom with its plain words, until none is left.
func (g *grammar) fold(tokens []token) []token {
	for i := 0; i < len(tokens); i++ {
		for _, idiom := range g.idioms[tokens[i].word] {
			if !startsWith(tokens[i:], idiom.from) {
				continue
			}
			var plain []token
			for _, word := range idiom.to {
				plain = append(plain, token{word: word})
			}
			tokens = slices.Replace(tokens, i, i+len(idiom.from), plain...)
			i = max(i-3, -1)
			break
		}
	}
	return tokens
}

func startsWith(tokens []token, words []string) bool {
	return len(tokens) >= len(words) &&
		slices.EqualFunc(tokens[:len(words)], words, func(t token, word string) bool { return t.word == word })
}

// claimsEvery reports whether "all" goes on as in "all the odd digits", which is no longer about some marks alone.
func claimsEvery(rest []token) bool {
	at := slices.IndexFunc(rest, func(t token) bool { return !slices.Contains([]string{"the", "of", "pair", "possible"}, t.word) })
	return at >= 0 && startsWithAny(rest[at:], "odd", "even", "consecutive") && startsWithAny(rest[at+1:], "digit", "pair")
}

// soften marks the words that change no rule. "Not all" and "not always" do.
// It also tells a clue that lies from one that lies somewhere, and "a different set" from different digits.
func soften(tokens []token) []token {
	negated := false
	for i, t := range tokens {
		tokens[i].soft = softWords[t.word] && (!negated || !sweepingWords[t.word])
		if (t.word == "all" || t.word == "every") && claimsEvery(tokens[i+1:]) {
			tokens[i].soft = false
		}
		if t.word == "lie" && !startsWithAny(tokens[i+1:], "on", "in", "at", "between", "outside", "strictly", "numerically", "directly", "immediately", "adjacent", "anywhere") {
			tokens[i].word = "liar"
		}
		if t.raw == "different" && startsWithAny(tokens[i+1:], "set") {
			tokens[i].word = "another"
		}
		if t.word == "of" && i > 0 && partitives[tokens[i-1].word] {
			tokens[i].soft = true
		}
		negated = t.word == "not" || negated && (t.word == "be" || tokens[i].soft)
	}
	return tokens
}
