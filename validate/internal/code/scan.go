package code

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gridlint/gridlint/validate/internal/words"
)

// class is the part that a word or phrase plays in a description.
type class int

const (
	filler class = iota
	// joiner separates parts, or the numbers of one noun.
	joiner
	number
	ordinal
	// span is "to" or a dash between two numbers or two cells.
	span
	// length is a stated number of digits.
	length
	// size is a stated size of the grid.
	size
	cellName
	noun
	// place is an ordinal that depends on the grid, or that suits only one noun.
	place
	// shape is a part that needs no number.
	shape
	direction
	// everyPart makes the direction that follows apply to all parts.
	everyPart
	// within is a word such as "of", which between two parts would make one limit the other.
	within
	// border and example take the text that they capture as their meaning.
	border
	example
	// unclear is made of known words, and could mean several things.
	unclear
)

type token struct {
	class class
	text  string
	// meaning names a noun, place, shape or direction.
	meaning string
	// a and b hold a number, the two sides of a size, or a cell's row and column.
	a, b int
}

// phrase is one entry of the vocabulary. Earlier ones win.
type phrase struct {
	class   class
	meaning string
	pattern string
}

const letters = `(?:digits?|numbers?|characters?|ziffern?|zahlen|zeichen|stellen)`

func between(from, to string) string {
	return `(?:from |von )?(?:the )?` + from + `[ -](?:to|nach)[ -](?:the )?` + to
}

const (
	topLeft     = `(?:(?:top|upper)[ -]left|links oben|oben links)`
	topRight    = `(?:(?:top|upper)[ -]right|rechts oben|oben rechts)`
	bottomLeft  = `(?:(?:bottom|lower)[ -]left|links unten|unten links)`
	bottomRight = `(?:(?:bottom|lower)[ -]right|rechts unten|unten rechts)`
)

var vocabulary = []phrase{
	{filler, "", `(?:with )?(?:no|without|ohne) (?:any )?` + separators + `(?:(?:,| or| and| oder| und) ` + separators + `)*(?: in between| between them| dazwischen)?`},
	// Every cell of a solution holds a digit.
	{filler, "", `(?:ignoring|ignore|skipping|without|ohne) (?:the )?(?:(?:blank|empty) cells|leere felder|leerfelder)`},
	{filler, "", `(?:empty|blank) cells as \w|\w for (?:empty|blank) cells`},
	{border, "", `(?:with|mit) (?:an? |einem )?["'“‘„]?([-/|])["'”’“]? (?:for|at|an|für) (?:the |each |den |die |jeder )?` +
		`(?:(?:region|box) (?:borders?|boundar(?:y|ies))|(?:gebiets|regions|block)grenzen?)`},
	{example, "", `(?:e\.?g\.?|for example|example|z\. ?b\.|zum beispiel|beispiel)[:,]? ?(\d[\d,;/|-]{2,}\d)`},
	{unclear, "", `r\d+ c\d+`},
	{size, "", `(\d+) ?[x×] ?(\d+)`},
	{cellName, "", `[rz](\d+)[cs](\d+)`},
	{length, "", `(\d+|` + strings.Join(numberWords, "|") + `)[ -]?(?:` + letters + `|stellig)(?: total| long)?`},

	{direction, "down-right", between(topLeft, bottomRight)},
	{direction, "up-left", between(bottomRight, topLeft)},
	{direction, "up-right", between(bottomLeft, topRight)},
	{direction, "down-left", between(topRight, bottomLeft)},
	{direction, "right", between(`(?:left|links)`, `(?:right|rechts)`) + `|from (?:the )?left|von links|rightwards`},
	{direction, "left", between(`(?:right|rechts)`, `(?:left|links)`) + `|from (?:the )?right|von rechts|leftwards`},
	{direction, "down", between(`(?:top|oben)`, `(?:bottom|unten)`) + `|top[ -]down|from top|von oben|downwards?|abwärts`},
	{direction, "up", between(`(?:bottom|unten)`, `(?:top|oben)`) + `|bottom[ -]up|from bottom|von unten|upwards?|aufwärts`},
	{direction, "rows", `row (?:after|by) row|zeilenweise|zeile für zeile|in (?:normal )?reading order|in leserichtung`},
	{everyPart, "", `each|both|jeweils|beide`},

	{shape, "positive", `positive diagonale?|anti-?diagonal|(?:neben|gegen)diagonale`},
	{shape, "negative", `negative diagonale?|main diagonal|hauptdiagonale`},
	{shape, "diagonal", `diagonale?`},
	{shape, "corners", `(?:(?:four|4|vier) )?(?:corners|corner cells|ecken|eckfelder)`},
	{shape, "grid", `(?:whole|entire|full|complete) (?:grid|solution)|(?:ganzen?|gesamten?) (?:gitters?|lösung)|all rows|alle zeilen`},
	{noun, "row", `rows?|zeilen?|reihen?|r`},
	{noun, "column", `columns?|cols?|spalten?|c`},
	{noun, "box", `box(?:es|en)?|blocks?|blöcke|regions?|gebiete?`},
	{place, "last", `last|final|letzte[nrs]?`},
	{place, "middle", `middle|central|cent(?:er|re)|mittlere[nrs]?|zentrale[nrs]?`},
	{place, "top", `top(?:most)?|uppermost|oberste[nrs]?`},
	{place, "bottom", `bottom(?:most)?|lowest|unterste[nrs]?`},
	{place, "left", `left-?most|left|linke[nrs]?`},
	{place, "right", `right-?most|right|rechte[nrs]?`},
	{ordinal, "", `(\d+)(?:st|nd|rd|th)|(` + strings.Join(ordinalWords, "|") + `)(?:[nrs])?`},
	{number, "", `(\d+|` + strings.Join(numberWords, "|") + `)`},
	{span, "", `to|through|bis`},
	{joiner, "", `followed by|gefolgt von|and|then|und|dann|danach|sowie|anschließend`},
	// The singulars are left out, since "the digit in row 2, column 3" is one cell.
	{filler, "", `digits|numbers|cells|ziffern|zahlen|felder|in total|in (?:this |that )?order|please|enter|type|give|write|read|reading|` +
		`simply|just|the|all|is|are|grid|sudoku|solution|finished|completed|solved|` +
		`bitte|gib|gebe|geben|sie|ein|die|den|dem|das|alle|insgesamt|gitters?|lösung|gelesen`},
	{within, "", `of|from|in|der|des|aus|von|vom|im`},
}

const separators = `(?:spaces?|commas?|separators?|gaps|leerzeichen|kommas?|kommata|trennzeichen)`

// The words for 1 to 16, in English and then in German.
var (
	numberWords = strings.Fields(`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
		eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn`)
	ordinalWords = strings.Fields(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
		fifteenth sixteenth erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte dreizehnte vierzehnte
		fünfzehnte sechzehnte`)
)

func numberOf(word string) int {
	for i := range numberWords {
		if word == numberWords[i] || word == ordinalWords[i] {
			return i%(len(numberWords)/2) + 1
		}
	}
	n, _ := strconv.ParseInt(word, 10, 16)
	return int(n)
}

// patterns match a phrase at the start of a text, up to the end of a word. A
// digit may follow a letter, as in R5.
var patterns = sync.OnceValue(func() []*regexp.Regexp {
	compiled := make([]*regexp.Regexp, len(vocabulary))
	for i, p := range vocabulary {
		end := `[^\pL\d]`
		if p.class == noun {
			end = `\PL`
		}
		compiled[i] = regexp.MustCompile(`^(` + p.pattern + `)(?:$|` + end + `)`)
	}
	return compiled
})

// scan cuts a description into tokens, leaving out fillers and punctuation.
func scan(text string) ([]token, error) {
	var tokens []token
	// limiting is a word such as "of" that follows a part with no joiner between.
	var limiting string
	for text = strings.Join(strings.Fields(strings.ToLower(text)), " "); text != ""; {
		t, ok := next(text)
		if !ok {
			word, _, _ := strings.Cut(text, " ")
			return nil, notUnderstood(word)
		}
		text = text[len(t.text):]
		// German writes the ordinal "3rd" as "3.".
		if after, dotted := strings.CutPrefix(text, ". "); dotted && t.class == number && germanOrdinal.MatchString(after) {
			t.class = ordinal
		}
		switch {
		case t.class == unclear:
			return nil, notUnderstood(t.text)
		case t.class == within && slices.ContainsFunc(tokens, namesCells) && tokens[len(tokens)-1].class != joiner:
			limiting = t.text
		case limiting != "" && (namesCells(t) && t.class != cellName || t.class == ordinal || t.class == place):
			return nil, fmt.Errorf("%s between two parts is not understood", words.Quote(limiting))
		case t.class != filler && t.class != within:
			tokens, limiting = append(tokens, t), ""
		}
	}
	return tokens, nil
}

var germanOrdinal = regexp.MustCompile(`^(?:(?:und |, )?(?:die |der )?\d+\.,? )*(?:zeile|reihe|spalte|block|box|gebiet)n?(?:$|[^\pL ]| \D)`)

func next(text string) (token, bool) {
	first, width := utf8.DecodeRuneInString(text)
	switch {
	case strings.ContainsRune(",;&+", first):
		return token{class: joiner, text: text[:width]}, true
	case strings.ContainsRune("-–", first):
		return token{class: span, text: text[:width]}, true
	case strings.ContainsRune(" .:!()[]*#", first):
		return token{text: text[:width]}, true
	}
	for i, pattern := range patterns() {
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		t := token{class: vocabulary[i].class, meaning: vocabulary[i].meaning, text: match[1]}
		if t.class == border || t.class == example {
			t.meaning = match[2]
		} else if numbers := slices.DeleteFunc(match[2:], func(group string) bool { return group == "" }); len(numbers) > 0 {
			t.a, t.b = numberOf(numbers[0]), numberOf(numbers[len(numbers)-1])
		}
		return t, true
	}
	return token{}, false
}

func notUnderstood(word string) error {
	return fmt.Errorf("%s is not understood", words.Quote(strings.TrimRight(word, ",.;:)")))
}
