package statements

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// mention is a noun phrase that names marks, such as "a thick green whisper line".
type mention struct {
	topic
	end int
}

var (
	nouns = map[string]Form{
		"line": Line, "loop": Line, "ring": Line, "thermometer": Thermometer, "arrow": Arrow, "cage": Cage, "dot": Dot, "bubble": Dot,
		"circle": Circle, "square": Square, "diamond": Diamond, "diagonal": Diagonal, "x": Letter, "v": Letter, "xv": Letter,
		"vi": Letter, "vii": Letter, "viii": Letter, "ix": Letter, "xi": Letter, "xii": Letter, "xiii": Letter, "xiv": Letter,
		"window": Shading, "cell": Shading, "region": Shading, "area": Shading, "box": Shading, "shape": Shading, "clue": Outside, "inequality": Sign,
	}
	styles = map[string]string{
		"thick": "thick", "thin": "thin", "dashed": "dashed", "solid": "solid", "large": "large", "small": "small",
		"filled": "filled", "shaded": "filled", "opaque": "filled", "hollow": "hollow", "empty": "hollow",
	}
	diagonalWords = map[string][]model.Kind{
		"positive": {model.PositiveDiagonal}, "negative": {model.NegativeDiagonal},
		"both": {model.PositiveDiagonal, model.NegativeDiagonal},
	}
	pointers = wordSet("this these those such that the")
	// epithets say nothing of which marks are meant. Those in tails follow the noun.
	epithets = wordSet("outline given kropki coloured main long major either a an each every any all individual single (")
	tails    = wordSet("clue sign mark shape line pair")
)

// mentionsOf lists the mentions that start at a token, shortest first.
func mentionsOf(tokens []token, at int) (found []mention) {
	var t topic
	coloured := false
	for start := at; at < len(tokens); at++ {
		word := tokens[at].word
		if n := nameAt(tokens[at:]); n != nil && (t.name == nil || t.name.fits(n.kind)) && !n.noun {
			t.name, t.Named, t.Form = n, true, n.form
			at += len(n.words) - 1
			if !n.adjective {
				found = withTails(found, t, tokens, at+1)
			}
			continue
		}
		if word == "digit" && len(t.Colors) > 0 && hasWord(tokens[at:min(at+5, len(tokens))], "outside") {
			word = "clue"
		}
		if form, ok := nouns[word]; ok {
			if t, ok := t.withNoun(word, form, coloured); ok {
				said := tokens[start:at]
				t.Main = form == Diagonal && hasWord(said, "main", "long") && !hasWord(said, "given") && (tokens[at].raw == "diagonals" || hasWord(said, "each", "either", "every", "both"))
				found = withTails(found, t, tokens, at+1)
			}
			return found
		}
		switch {
		case t.describe(tokens, at):
			coloured = coloured || word == "shaded" || isColor(word)
		case word == "middle" && coloured && startsWithAny(tokens[at+1:], "3x3", "box"):
		case word == "corner" && at+1 < len(tokens) && startsWithAny(tokens[at+1:], "circle", ")"):
			t.Form = Corner
		case word == "and" && len(t.diagonals) == 1 && at+1 < len(tokens) && len(diagonalWords[tokens[at+1].word]) == 1:
			t.diagonals = diagonalWords["both"]
			at++
		case word == "kropki" && len(t.Colors) > 0 && t.name == nil:
			found = append(found, mention{topic{Subject: Subject{Form: Dot, Colors: t.Colors}}, at + 1})
		case (word == "larger" || word == "less") && startsWith(tokens[at+1:], []string{"than", "sign"}):
			return withTails(found, topic{Subject: Subject{Form: Sign}, name: nounNames[Sign]}, tokens, at+3)
		case isTheme(tokens[at]) && at+1 < len(tokens) && nameAt(tokens[at+1:]) != nil:
			// "A strong whisper" is some rule of that family, which the text must describe.
			t.fancy, t.varied = true, true
		case tokens[at].strange && at > start && isColor(tokens[at-1].word) && !qualifiers[word]:
			t.fancy = true
			found = append(found, mention{topic{Subject: Subject{Form: Line, Colors: t.Colors, Shade: t.Shade}, fancy: true}, at + 1})
		case t.name == nil && word == "bold":
			t.Style = "thick"
		case word == "normal" && at+1 < len(tokens) && nameAt(tokens[at+1:]) != nil:
		case tokens[at].class == classSize && coloured && at+1 < len(tokens) && nouns[tokens[at+1].word] == Shading:
		case pointers[word]:
			t.pointed = true
		case diagonalWords[word] != nil:
			t.diagonals = diagonalWords[word]
		case word == "2" && at+1 < len(tokens) && startsWithAny(tokens[at+1:], "main", "long", "given", "diagonal"):
			t.diagonals = diagonalWords["both"]
		case tokens[at].class == classNumber && at > start && tokens[at-1].word == "the", word == "of" && tokens[at].soft && at > start:
		case epithets[word] && (at > start || word != "("), word == ")" && at > start:
			coloured = coloured || word == "coloured"
		default:
			return found
		}
	}
	return found
}

func startsWithAny(tokens []token, words ...string) bool {
	return len(tokens) > 0 && slices.Contains(words, tokens[0].word)
}

func isColor(word string) bool { return colorSet[word] }

var colorSet = wordSet(strings.Join(ColorWords(), " "))

// describe takes a word of colour or style, or the "or" between two colours.
func (t *topic) describe(tokens []token, at int) bool {
	switch word := tokens[at].word; {
	case isColor(word):
		t.Colors = append(slices.Clone(t.Colors), word)
	case (word == "light" || word == "dark") && at+1 < len(tokens) && isColor(tokens[at+1].word):
		t.Shade = word
	case styles[word] != "" && (t.Style == "" || t.Style == styles[word]):
		t.Style = styles[word]
	default:
		return (word == "or" || word == "and") && len(t.Colors) > 0 && at+1 < len(tokens) && isColor(tokens[at+1].word)
	}
	return true
}

// withNoun completes a topic. "Cell" and "region" are marks only when coloured or named.
func (t topic) withNoun(word string, form Form, coloured bool) (topic, bool) {
	switch {
	case form != Diagonal && t.diagonals != nil:
		return t, false
	case t.name != nil && (form == Outside || form == Line && t.Form == Thermometer || form == Circle && t.Form == Corner || word == "cell" && t.Form == Letter):
	case t.name != nil && t.Form != form && (t.Form != Shading || form == Line):
		return t, false
	case form == Shading:
		t.Form, t.Style, t.area = form, "", word != "cell"
		return t, (coloured || t.name != nil) && !slices.Contains(t.Colors, "white")
	case form == Circle && t.Form == Corner:
	case form == Outside:
		t.Form = form
		return t, len(t.Colors) > 0 || t.name != nil
	case form == Letter:
		t.Form, t.Letter, t.Colors = form, strings.ToUpper(word), nil
	default:
		t.Form = form
		if t.name == nil {
			t.name = nounNames[form]
		}
		if form == Cage && t.Style == "dashed" {
			t.Style = ""
		}
	}
	return t, true
}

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
