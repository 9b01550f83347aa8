package statements

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// passage is a sentence before it is read.
type passage struct {
	text string
	// opens is set on the first sentence of a line of the text.
	opens bool
}

var tidier = strings.NewReplacer(
	`\n`, "\n", "\r\n", "\n", "\r", "\n", "\t", " ", "<br>", "\n", "<br/>", "\n", "<br />", "\n", "&amp;", "&",
	"’", "'", "‘", "'", "´", "'", "`", "'", "“", `"`, "”", `"`, "„", `"`,
	"–", "-", "‐", "-", "‑", "-", "−", "-", "—", " - ", "×", "x",
	"i. e.", "i.e.", "e. g.", "e.g.", "\u200b", "", "\ufeff", "", "\u00ad", "", "\ufe0f", "", "\u2028", "\n",
)

// markup is the HTML that pasted texts bring along.
var markup = regexp.MustCompile(`(?i)</?(p|li|ul|ol|div|details|summary|h[1-6]|b|i|u|em|strong)>`)

var inline = wordSet("b i u em strong")

func unmark(tag string) string {
	if inline[strings.ToLower(strings.Trim(tag, "</>"))] {
		return ""
	}
	return "\n"
}

// bullet is a list marker: a symbol, or a number or letter with its bracket or stop.
var bullet = regexp.MustCompile(`^(?:[-+*•·●○◦▪■►▶→>#~=_\s]+|\(?\d{1,2}[.)]+(?:\s+|$)|\(?[a-h]\)\s+|(?i:step) \d ?[-:.]\s+)+`)

// inlineItem is the marker of a list whose items share a line.
var inlineItem = regexp.MustCompile(`([:;]) (?:and )?[\dA-Ha-h]\) `)

// abbreviations end in a full stop that ends no sentence.
var abbreviations = wordSet("ie eg i.e e.g nb n.b vs ex approx incl resp cf aka a.k.a")

// split cuts a text into sentences. Bold and italic letters become plain ones.
func split(text string) []passage {
	text = inlineItem.ReplaceAllString(text, "$1\n")
	var passages []passage
	for _, line := range unwrap(strings.Split(norm.NFKC.String(tidier.Replace(markup.ReplaceAllStringFunc(text, unmark))), "\n")) {
		for opens := true; line != ""; opens = false {
			line = line[len(bullet.FindString(line)):]
			end := sentenceEnd(line)
			if text := strings.TrimSpace(line[:end]); strings.ContainsFunc(text, isContent) || isRebus(text) {
				passages = append(passages, passage{text, opens})
			}
			line = strings.TrimSpace(line[end:])
		}
	}
	return passages
}

func isContent(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isRebus reports whether a text with no words relates some pictures to each other.
func isRebus(text string) bool {
	has := func(class *unicode.RangeTable) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(class, r) })
	}
	return has(unicode.So) && has(unicode.Sm)
}

// leadsOn holds the words that cannot end a sentence or a heading.
var leadsOn = wordSet("the a an of in on to by and or is are be that which must with at from than along between each every")

// unwrap joins the lines that belong to one sentence: those that were wrapped,
// and those of a list of digit sets.
func unwrap(lines []string) []string {
	var joined []string
	var run []string
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if len(run) > 0 && !continues(run[len(run)-1], line) {
			joined, run = append(joined, strings.Join(run, " ")), nil
		}
		if line != "" {
			run = append(run, line)
		}
	}
	return append(joined, strings.Join(run, " "))
}

func continues(before, line string) bool {
	if line == "" || bullet.MatchString(line) || strings.ContainsAny(before[len(before)-1:], ".!?") {
		return false
	}
	first, _ := utf8.DecodeRuneInString(line)
	last := before[strings.LastIndexByte(before, ' ')+1:]
	const wrapped = 30 // a shorter line was ended on purpose
	return leadsOn[last] || strings.HasSuffix(last, ",") || first == '{' || first == '[' ||
		unicode.IsLower(first) && len(before) > wrapped && strings.ContainsFunc(before, unicode.IsUpper)
}

// sentenceEnd is the length of the first sentence of a line.
func sentenceEnd(line string) int {
	for i := 0; i < len(line); i++ {
		if !strings.ContainsRune(".!?", rune(line[i])) {
			continue
		}
		end := i + 1
		for end < len(line) && strings.ContainsRune(`.!)"';`, rune(line[end])) {
			end++
		}
		start := strings.LastIndexAny(line[max(0, i-12):i], " (") + max(0, i-12) + 1
		word := strings.ToLower(line[min(start, i):i])
		if i <= 12 && !strings.ContainsAny(line[:i], " (") {
			word = strings.ToLower(line[:i])
		}
		next, _ := utf8.DecodeRuneInString(line[end:])
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line[end:], " "))
		switch {
		case end > i+1 && unicode.IsLower(first): // "(north, south, etc.) and"
		case line[i] == '?' && !strings.ContainsFunc(word, isContent), abbreviations[word]:
		case next == ' ', unicode.IsUpper(next) && (len(word) > 1 || strings.ContainsAny(word, "0123456789")):
			return end
		}
		i = end - 1
	}
	return len(line)
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
