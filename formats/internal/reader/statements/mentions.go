package statements

import (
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
				both := hasWord(said, "main", "long") && (tokens[at].raw == "diagonals" || hasWord(said, "each", "either", "every"))
				t.Main = form == Diagonal && (len(t.diagonals) == 2 || both && t.diagonals == nil && len(t.Colors) == 0 && !hasWord(said, "given"))
				found = withTails(found, t, tokens, at+1)
			}
			return found
		}
		switch {
		case t.describe(tokens, at):
			coloured = coloured || word == "shaded" || isColor(word)
		case at > start && (t.name != nil || coloured) && nickname(tokens[at:]) > 0:
			at += nickname(tokens[at:]) - 1
		case t.diagonals != nil && word == "(" && bracketedDiagonal(tokens[at:], t.diagonals[0]) > 0:
			at += bracketedDiagonal(tokens[at:], t.diagonals[0]) - 1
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
