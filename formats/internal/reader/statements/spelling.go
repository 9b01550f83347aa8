package statements

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// keyWords are mended when they are one slip away from a word of the text.
var keyWords = strings.Fields(`thermometer knight arrow consecutive adjacent difference sudoku digit separated separate increase magenta
	diagonal palindrome repeat circle column contain orthogonally neighbouring neighboring necessarily possible
	sandwiched indicated whisper renban kropki entropic standard between outside connected surrounding purple
	segment direction number corner region normal attached backward apply rules forward greater centre
	center surround adjacent repeating increasing irregular sequence sandwich lavender border borders respective
	following identical separates strictly horizontally vertically difference containing quadruple skyscraper`)

// realWords are one slip from a key word, and mean something else.
var realWords = wordSet(`night marrow harrow barrow arrows repeal repent reheat defeat norma ample amply apple roles ruler mules runes ruled ruses greeter grater canter enter renter whisker whimper outsize
	bolder broader herder lumber numbed member cornet coroner legion reign formal norman corned crease constrain`)

// lemma is the dictionary form of a word, and the key word that it misspells, if it does.
func (g *grammar) lemma(raw string) (word, meant string) {
	if word, known := g.stem(raw); known {
		return word, ""
	}
	if len(raw) < 4 || realWords[raw] || realWords[strings.TrimSuffix(raw, "s")] {
		return raw, ""
	}
	for _, key := range keyWords {
		for _, form := range []string{key, key + "s"} {
			if oneSlip(raw, form) {
				word, _ := g.stem(key)
				return word, form
			}
		}
	}
	return raw, ""
}

var endings = [][2]string{{"", ""}, {"s", ""}, {"es", ""}, {"d", ""}, {"ed", ""}, {"ing", ""}, {"ing", "e"}, {"ies", "y"}, {"ied", "y"}, {"ping", ""}, {"ped", ""}}

func (g *grammar) stem(raw string) (string, bool) {
	for _, ending := range endings {
		if base, ok := strings.CutSuffix(raw, ending[0]); ok && (base == raw || len(base) > 2) {
			if word, known := g.words[base+ending[1]]; known {
				return word, true
			}
		}
	}
	return raw, false
}

// oneSlip reports whether two words differ by one letter added, dropped or
// changed, or by two that changed places.
func oneSlip(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return max(len(a), len(b)) == 1 || len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}

// maxSlips is the most unknown words in a sentence that is tried with its spelling mended.
const maxSlips = 2

// mended spells each unknown word as the one known word that is near it. It is not ok if there is none or several.
func (g *grammar) mended(tokens []token) (sentence []token, ok bool) {
	sentence, slips := slices.Clone(tokens), 0
	for i, t := range tokens {
		if !t.strange {
			continue
		}
		if slips++; slips > maxSlips || realWords[t.raw] || qualifiers[t.raw] {
			return nil, false
		}
		if sentence[i].word, sentence[i].strange = g.nearest(t.raw), false; sentence[i].word == "" {
			return nil, false
		}
	}
	return soften(g.fold(sentence)), slips > 0
}

// nearest is the known word that a long word is one slip from, or a longer one two. Slips spare the first letter.
func (g *grammar) nearest(raw string) (found string) {
	const shortest, long = 6, 8
	if len(raw) < shortest {
		return ""
	}
	allowed := map[bool]int{false: 1, true: 2}[len(raw) >= long]
	for known, word := range g.words {
		if known[0] != raw[0] || len(known) < shortest-1 || len(known) > len(raw)+1 || len(known) < len(raw)-2 || word == found {
			continue
		}
		if oneSlip(raw, known) || levenshtein.ComputeDistance(strings.TrimSuffix(raw, "s"), strings.TrimSuffix(known, "s")) <= allowed {
			if found != "" {
				return ""
			}
			found = word
		}
	}
	return found
}
