package statements

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
)

// handedOver says which passages hold some of a script's words, and lists the
// words that none holds. Words that run on from one sentence into the next take
// both, since their writer cannot know where a text will be cut.
func handedOver(passages []passage, explains []string) (taken []bool, unmatched []string) {
	taken = make([]bool, len(passages))
	if len(explains) == 0 {
		return taken, nil
	}
	plain := make([]string, len(passages))
	for i, p := range passages {
		plain[i] = squeeze(p.text)
	}
	whole := strings.Join(plain, "")
	for _, words := range explains {
		wanted, found := squeeze(norm.NFKC.String(words)), false
		for i, text := range plain {
			if wanted != "" && strings.Contains(text, wanted) {
				taken[i], found = true, true
			}
		}
		from := strings.Index(whole, wanted)
		switch {
		case found:
		case wanted == "", from < 0:
			unmatched = append(unmatched, words)
		default:
			start := 0
			for i, text := range plain {
				taken[i] = taken[i] || start < from+len(wanted) && from < start+len(text)
				start += len(text)
			}
		}
	}
	return taken, unmatched
}

// Occurring keeps the waivers that are about some sentence of a text.
func Occurring(text string, waivers []string) []string {
	if len(waivers) == 0 {
		return nil
	}
	var whole strings.Builder
	for _, p := range split(text) {
		whole.WriteString(squeeze(p.text) + "\n")
	}
	return slices.DeleteFunc(slices.Clone(waivers), func(w string) bool { return squeeze(w) == "" || !strings.Contains(whole.String(), squeeze(w)) })
}

func isHeading(text string, tokens []grammar.Token) bool {
	const longest = 6
	return strings.HasSuffix(text, ":") && len(tokens) <= longest && !hasWord(tokens, "apply")
}

func isExample(tokens []grammar.Token) bool {
	rest, examples := withoutExamples(tokens)
	return examples != nil && !slices.ContainsFunc(rest, isHard)
}
