package statements

import (
	"slices"
	"strings"
)

// themes holds the mark that each word of the setter's own stands for.
type themes map[string][]token

func themeOf(t token) string { return strings.TrimSuffix(strings.TrimSuffix(t.word, "s"), "e") }

// isTheme reports whether a word could be the setter's own name for a thing.
func isTheme(t token) bool {
	return t.strange && !qualifiers[t.word] && (len(t.word) < 6 || !strings.HasSuffix(t.word, "ing")) &&
		!strings.HasSuffix(t.word, "ly") && !strings.HasSuffix(t.word, "ed")
}

// plain learns from "snowballs (white dots)", "cages (presents)" and "a green vine", and puts the marks in place of such words.
func (known themes) plain(tokens []token) (plain []token, changed bool) {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if !isTheme(t) {
			plain = append(plain, t)
			continue
		}
		last := i
		if i+1 < len(tokens) && isTheme(tokens[i+1]) {
			last++
		}
		mark := bracketedMention(tokens[last+1:])
		switch {
		case mark != nil:
			known[themeOf(t)], known[themeOf(tokens[last])], i = mark, mark, last+len(mark)+2
		case known[themeOf(t)] != nil:
			if mark = known[themeOf(t)]; known[themeOf(tokens[last])] != nil {
				i = last
			}
			if len(plain) > 0 && plain[len(plain)-1].word == mark[0].word {
				mark = mark[1:]
			}
		case i > 0 && isColor(tokens[i-1].word):
			known[themeOf(t)] = slices.Clone(tokens[i-1 : i+1])
		case i > 1 && tokens[i-1].word == "(" && nouns[tokens[i-2].word] != "" && startsWithAny(tokens[last+1:], ")"):
			known[themeOf(tokens[last])] = slices.Clone(tokens[i-2 : i-1])
		}
		if mark == nil {
			plain = append(plain, t)
		}
		plain, changed = append(plain, mark...), changed || mark != nil
	}
	return plain, changed
}

// bracketedMention is the words of a bracket at the start that holds one mention and no more.
func bracketedMention(tokens []token) []token {
	if !startsWithAny(tokens, "(") {
		return nil
	}
	for _, m := range mentionsOf(tokens, 1) {
		if startsWithAny(tokens[m.end:], ")") {
			return tokens[1:m.end]
		}
	}
	return nil
}
