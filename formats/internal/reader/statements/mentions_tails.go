package statements

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// withTails adds a mention, and the longer ones that go on with "clue",
// "in the grid" or "(marked in blue)".
func withTails(found []mention, t topic, tokens []token, at int) []mention {
	for {
		found = append(found, mention{t, at})
		rest := tokens[at:]
		switch {
		case len(rest) == 0:
			return found
		case tails[rest[0].word] && (rest[0].word != "line" || t.Form == Diagonal || t.Form == Thermometer || t.Form == Arrow):
			at++
		case t.Form == Cage && len(rest) > 3 && startsWith(rest, []string{"given", "with"}) && startsWithAny(rest[2:], "a", "an") && len(rest[3].raw) == 1 && rest[3].class == classWord:
			t.Letter, at = strings.ToUpper(rest[3].raw), at+4
		case t.Form == Sign && startsWith(rest, []string{"(", "chevron"}) && slices.ContainsFunc(rest[:min(5, len(rest))], func(t token) bool { return t.word == ")" }):
			at += 1 + slices.IndexFunc(rest, func(t token) bool { return t.word == ")" })
		case t.Form != Letter && bareOf(rest) > 0:
			at += bareOf(rest)
		case nickname(rest) > 0:
			at += nickname(rest)
		case startsWith(rest, []string{"in", "the", "grid"}), startsWith(rest, []string{"in", "this", "grid"}), startsWith(rest, []string{"of", "the", "grid"}):
			at += 3
		default:
			described, end := t.withAfterthought(tokens, at)
			if end == at {
				return found
			}
			t, at = described, end
		}
	}
}

// bareOf is the length of "without arrows" or "(not thermometer bulbs)". A part of a larger mark is the last to be given a rule in any case.
func bareOf(tokens []token) int {
	open := startsWithAny(tokens, "(")
	at := 0
	if open {
		at++
	}
	if !startsWithAny(tokens[at:], "without") && (!open || !startsWithAny(tokens[at:], "not")) {
		return 0
	}
	parts := 0
	for at++; startsWithAny(tokens[at:], "a", "an", "arrow", "line", "bulb", "thermometer"); at++ {
		parts++
	}
	switch {
	case parts == 0 || startsWithAny(tokens[at-1:], "a", "an") || open && !startsWithAny(tokens[at:], ")"):
		return 0
	case open:
		return at + 1
	}
	return at
}

// nickname is the length of a bracket such as "(golf ball)", which says what a mark is a picture of.
func nickname(tokens []token) int {
	const longest = 2
	for i, t := range tokens[:min(len(tokens), longest+2)] {
		switch {
		case i == 0 && t.word == "(":
		case i > 1 && t.word == ")":
			return i + 1
		case i == 0 || !t.strange || qualifiers[t.word] || slices.ContainsFunc([]string{"ly", "ed", "ing", "er"}, func(end string) bool { return strings.HasSuffix(t.word, end) }):
			return 0
		}
	}
	return 0
}

// withAfterthought takes "(green)", "(the blue line)" or "marked in blue".
func (t topic) withAfterthought(tokens []token, at int) (topic, int) {
	end, open := at, tokens[at].word == "("
	if open || tokens[at].word == "," && startsWithAny(tokens[at+1:], "given") {
		end++
	}
	for end < len(tokens) && (startsWithAny(tokens[end:], "given", "in", "coloured") ||
		(open || end > at && t.Form == Diagonal) && startsWithAny(tokens[end:], "the", "a", "by", "with", "as", "each", "both")) {
		end++
	}
	if end == len(tokens) {
		return t, at
	}
	if kind, length := diagonalAt(tokens[end:]); length > 0 && t.Form == Diagonal && (t.diagonals == nil || t.diagonals[0] == kind) {
		t.diagonals = []model.Kind{kind}
		if end += length; open && startsWithAny(tokens[end:], ")") {
			end++
		}
		return t, end
	}
	if open && len(tokens) > end+1 && nouns[tokens[end].word] == t.Form && tokens[end+1].word == ")" {
		return t, end + 2
	}
	if n := nameAt(tokens[end:]); open && n != nil && t.name == nil && n.form == t.Form && startsWithAny(tokens[end+len(n.words):], ")") {
		t.name, t.Named = n, true
		return t, end + len(n.words) + 1
	}
	if len(t.Colors) > 0 || !open && end == at {
		return t, at
	}
	for end < len(tokens) && t.describe(tokens, end) {
		end++
	}
	if (open || t.Form == Diagonal) && startsWithAny(tokens[end:], "line") {
		end++
	}
	switch {
	case t.Form == Cage && t.Style == "dashed" && open && startsWithAny(tokens[end:], ")"):
		t.Style = ""
		return t, end + 1
	case len(t.Colors) == 0 && (!open || end != at+2 || tokens[at+1].word != "given"):
	case open && startsWithAny(tokens[end:], ")"):
		return t, end + 1
	case !open && (end == len(tokens) || nouns[tokens[end].word] == ""):
		return t, end
	}
	return t, at
}

var corners = regexp.MustCompile(`^(?:from )?(?:the )?(top|bottom|smaller) (left|right)(?: corner)? to (?:the )?(top|bottom|smaller) (left|right)(?: corner)?`)

// diagonalAt reads "from top left to bottom right", and says how many tokens that takes.
func diagonalAt(tokens []token) (kind model.Kind, length int) {
	if !startsWithAny(tokens, "from", "top", "bottom", "smaller") {
		return "", 0
	}
	var words []string
	for _, t := range tokens[:min(len(tokens), 11)] {
		words = append(words, t.word)
	}
	m := corners.FindStringSubmatch(strings.Join(words, " "))
	if m == nil || (m[1] == "top") == (m[3] == "top") || m[2] == m[4] {
		return "", 0
	}
	if kind = model.PositiveDiagonal; (m[1] == "top") == (m[2] == "left") {
		kind = model.NegativeDiagonal
	}
	return kind, len(strings.Fields(m[0]))
}

// bracketedDiagonal is the length of "(top left to bottom right)", if that is a diagonal of this kind.
func bracketedDiagonal(tokens []token, kind model.Kind) int {
	if said, length := diagonalAt(tokens[1:]); said == kind && startsWithAny(tokens[1+length:], ")") {
		return length + 2
	}
	return 0
}
