package grammar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Token is a word, a number or a sign.
type Token struct {
	// Word is its dictionary form, and Raw is how it was written, in lower case.
	Word, Raw string
	// Class is empty for a known word.
	Class Class
	// Soft is set on a word that a pattern may pass over.
	Soft bool
	// At is where it starts in the sentence, in bytes.
	At int
	id int
}

// Class is a sort of token that a pattern can ask for.
type Class string

// The classes. A pattern can also ask for #set, a list or range of digits.
const (
	Number  Class = "#"     // 12, or twelve
	Size    Class = "#size" // 3x3
	Cell    Class = "#cell" // R1C1
	Unknown Class = "#new"  // a word that the grammar does not have
)

const classSet = "#set"

var classes = []string{string(Number), string(Size), string(Cell), string(Unknown), classSet}

// Number is the value of a number.
func (t Token) Number() int {
	n, _ := strconv.Atoi(t.Word)
	return n
}

// Nesting is how much deeper in brackets the words after the token stand.
func (t Token) Nesting() int {
	return strings.Count(t.Word, "(") - strings.Count(t.Word, ")")
}

func (l *lexicon) idsOf(t Token) []int {
	if t.Class == Number {
		return []int{t.id, l.ids[string(Number)], l.ids[classSet]}
	}
	return []int{t.id, l.ids[string(t.Class)]}
}

// lexeme is an abbreviation, a word with what may cling to it, or any other sign.
var lexeme = regexp.MustCompile(`(?i)\b(?:i\.e|e\.g|n\.b)\b|and/or|[-<>]=|->|[\pL\pN]+(?:'(?:s|t|re|ll|ve|m)\b|\(s\))?|\S`)

// spellings gives the words for signs and contractions. A sign with none is dropped.
var spellings = map[string]string{
	"i.e": "ie", "e.g": "eg", "n.b": "nb", "and/or": "or", "&": "and", "/": "or", "=": "equal", "->": "to", "→": "to", "·": "x", "~": "to",
	">=": "at least", "≥": "at least", "<=": "at most", "≤": "at most", "[": "(", "{": "(", "]": ")", "}": ")",
	"can't": "can not", "cannot": "can not", "won't": "will not", "dont": "do not", "doesnt": "do not", "cant": "can not",
	"it's": "it is", "there's": "there is", "that's": "that is", ".": "", "!": "", `"`: "", "'": "", "*": "", "_": "",
}

var clitics = strings.NewReplacer("n't", " not", "'re", " are", "'ll", " will", "'ve", " have", "'m", " am", "'s", "", "(s)", "")

// Tokenize cuts a sentence into tokens. A sign that it does not know stays as a word, which no pattern accounts for.
func (g *Grammar) Tokenize(sentence string) []Token {
	var tokens []Token
	start := len(sentence) - len(strings.TrimLeftFunc(sentence, isOrnament))
	sentence = strings.TrimRightFunc(sentence, isOrnament)
	for _, span := range lexeme.FindAllStringIndex(sentence, -1) {
		from, to := span[0], span[1]
		text := strings.ToLower(sentence[from:to])
		switch plain, spelt := spellings[text]; {
		case from < start, text == "-" && isHyphen(sentence, from), text == "?" && to == len(sentence) && from > 0 && sentence[from-1] > '9':
			continue
		case text == "-" && to < len(sentence) && isFigure(sentence[to]) && (len(tokens) == 0 || tokens[len(tokens)-1].Class != Number):
			text = "minus"
		case spelt && !strings.HasPrefix(sentence[from:], "~~"):
			text = plain
		case strings.ContainsAny(text, "'("):
			text = clitics.Replace(text)
		}
		for raw := range strings.FieldsSeq(text) {
			tokens = append(tokens, g.Word(raw, from))
		}
	}
	return g.Fold(tokens)
}

func isOrnament(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.So, r) || r == '\u200d' }

func isFigure(b byte) bool { return b >= '0' && b <= '9' }

// isHyphen reports whether a dash joins two words, as opposed to two numbers or two clauses.
func isHyphen(text string, at int) bool {
	return at > 0 && at+1 < len(text) && text[at-1] >= '0' && text[at+1] >= '0' && (!isFigure(text[at-1]) || !isFigure(text[at+1]))
}

var (
	numberWords = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
		seventeen eighteen nineteen twenty`)
	number   = regexp.MustCompile(`^(\d{1,9})$|^(\d)s$`)
	sizeName = regexp.MustCompile(`^\d\d?x\d\d?$`)
	cellName = regexp.MustCompile(`^r[1-9]\d?c[1-9]\d?$`)
)

// Word looks up one word in lower case, which stands at a place in its sentence.
func (g *Grammar) Word(raw string, at int) Token {
	t, known := Token{Word: raw, Raw: raw, At: at}, true
	switch n := slices.Index(numberWords, raw); {
	case n >= 0:
		t.Word, t.Class = strconv.Itoa(n), Number
	case !strings.ContainsAny(raw, "0123456789"):
		t.Word, known = g.stem(raw)
	case number.MatchString(raw):
		t.Word, t.Class = strings.TrimSuffix(raw, "s"), Number
	case sizeName.MatchString(raw):
		t.Class = Size
	case cellName.MatchString(raw):
		t.Class = Cell
	default:
		t.Word, known = g.stem(raw)
	}
	if !known {
		t.Class = Unknown
	}
	t.id, t.Soft = g.ids[t.Word], g.soft[t.Word]
	return t
}

// Fold replaces each idiom with its plain words until none is left, and joins what is written of numbers.
func (g *Grammar) Fold(tokens []Token) []Token {
	if len(tokens) > 2*MaxTokens {
		return tokens
	}
	for i := 0; i < len(tokens); i++ {
		if length, plain := g.idiomAt(tokens[i:]); length > 0 {
			made := make([]Token, len(plain))
			for j, word := range plain {
				made[j] = g.Word(word, tokens[i].At)
			}
			tokens = slices.Replace(tokens, i, i+length, made...)
			i = max(i-4, -1)
		}
	}
	return tokens
}

func (g *Grammar) idiomAt(tokens []Token) (length int, plain []string) {
	if first := tokens[0]; first.Class == Number && len(tokens) > 2 && tokens[2].Class == Number {
		switch second := tokens[2].Word; tokens[1].Word {
		case "x", "by":
			if size := first.Word + "x" + second; sizeName.MatchString(size) && isFigure(tokens[2].Raw[0]) {
				return 3, []string{size}
			}
		case "-", "through":
			return 3, []string{first.Word, "to", second}
		case "(":
			if second == first.Word && len(tokens) > 3 && tokens[3].Word == ")" {
				return 4, []string{first.Word}
			}
		}
	}
	for _, i := range g.idioms[tokens[0].Word] {
		if len(tokens) >= len(i.from) && slices.EqualFunc(tokens[:len(i.from)], i.from, func(t Token, word string) bool { return t.Word == word }) {
			return len(i.from), i.to
		}
	}
	return 0, nil
}

// classAt says how many tokens of a class the tokens start with, and gives their value.
func classAt(class string, tokens []Token) (length int, value string) {
	switch t := tokens[0]; {
	case class == classSet:
		return setAt(tokens)
	case class != string(t.Class):
		return 0, ""
	case t.Class == Number:
		return 1, strconv.Itoa(t.Number())
	case t.Class == Cell:
		return 1, strings.ToUpper(t.Word)
	case t.Class == Unknown && len(t.Word) > 3:
		return 1, strings.TrimSuffix(t.Word, "s")
	default:
		return 1, t.Word
	}
}

// setAt reads two or more different digits written as "1 to 3", "123" or "1, 2 or 3".
func setAt(tokens []Token) (length int, list string) {
	const longest = 40
	var set []int
	switch first := tokens[0]; {
	case first.Class != Number:
	case len(tokens) > 2 && tokens[1].Word == "to" && tokens[2].Class == Number:
		for d := first.Number(); d <= tokens[2].Number() && tokens[2].Number() <= longest; d++ {
			set, length = append(set, d), 3
		}
	case len(first.Word) > 1 && slices.IsSorted([]byte(first.Word)) && isFigure(first.Raw[0]):
		for _, figure := range first.Word {
			set, length = append(set, int(figure-'0')), 1
		}
	default:
		for i, t := range tokens {
			// "One" after a list is more likely to count the next.
			if t.Class == Number && len(t.Raw) == 1 {
				set, length = append(set, t.Number()), i+1
			} else if t.Word != "," && t.Word != "or" && t.Word != "and" {
				break
			}
		}
	}
	slices.Sort(set)
	if len(set) < 2 || len(slices.Compact(slices.Clone(set))) < len(set) {
		return 0, ""
	}
	return length, strings.ReplaceAll(fmt.Sprint(set), " ", ", ")
}
