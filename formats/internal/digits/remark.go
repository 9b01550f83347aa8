package digits

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// A collection puts ids, ratings and names beside its puzzles, and a post or an
// address may name a variant there. A remark is left alone unless it has a word
// of the trade. It is read if it does no more than name rules that need no
// marks, and is otherwise unread.

// named gives the clues of each such rule.
var named = map[string]func(model.Grid) []model.Clue{
	"sudokux": diagonals, "diagonal": diagonals, "diagonals": diagonals,
	"windoku": windows, "hyper": windows, "hypersudoku": windows,
	"antiknight":     only(model.Clue{Kind: model.AntiKnight}),
	"antiking":       only(model.Clue{Kind: model.AntiKing}),
	"nonconsecutive": only(model.Clue{Kind: model.NegativeDifference, Value: 1}),
	"disjoint":       only(model.Clue{Kind: model.DisjointGroups}),
}

func only(c model.Clue) func(model.Grid) []model.Clue {
	return func(model.Grid) []model.Clue { return []model.Clue{c} }
}

func diagonals(model.Grid) []model.Clue {
	return []model.Clue{{Kind: model.PositiveDiagonal}, {Kind: model.NegativeDiagonal}}
}

func windows(g model.Grid) []model.Clue {
	if g.Rows != 9 {
		return nil
	}
	return Windows()
}

// Windows are windoku's four extra regions.
func Windows() []model.Clue {
	var clues []model.Clue
	for _, first := range []model.Cell{{Row: 1, Column: 1}, {Row: 1, Column: 5}, {Row: 5, Column: 1}, {Row: 5, Column: 5}} {
		c := model.Clue{Kind: model.ExtraRegion}
		for i := range 9 {
			c.Cells = append(c.Cells, model.Cell{Row: first.Row + i/3, Column: first.Column + i%3})
		}
		clues = append(clues, c)
	}
	return clues
}

var (
	// variantStems are found within a word, since an address runs words together.
	variantStems = strings.Fields(`sudokux diagonal windoku hypersudoku antik knight consecutive disjoint jigsaw jigmap irregular squiggl
		nonomino killer thermo kropki sandwich renban whisper palindrom skyscraper futoshiki kenken kendoku calcudoku argyle asterisk
		girandola centerdot centredot samurai toroidal coloursudoku colorsudoku entrop quadruple inequalit fortress`)
	// variantWords are names that are also parts of harmless words.
	variantWords = strings.Fields("hyper arrow arrows offset miracle greater clone clones latin magic xv nrc")
	// ruleWords are those of a rule that is spelt out.
	ruleWords = strings.Fields(`x nc anti variant constraint constraints rule rules shape region regions cage cages sum sums adjacent neighbour neighbours neighbor neighbors
		orthogonally touch touching apart repeat repeats must cannot odd even parity kings queen queens dot dots extra colour color`)
	// mapWords only say that the regions are not boxes.
	mapWords = strings.Fields("jigsaw jigmap irregular squiggly nonomino shape region regions")
	// fillerWords may stand with the names of rules, and change nothing.
	fillerWords = strings.Fields(`sudoku puzzle variant rule rules constraint constraints apply applies normal classic standard type and with plus a the groups
		very easy medium hard expert tough fiendish extreme`)

	compound = regexp.MustCompile(`\b(anti|non|hyper|cent(?:er|re)|sudoku)[ _-]+(knight|king|consecutive|sudoku|dot|x)\b`)
	// technique matches the names of solving techniques that have a word of ruleWords in them.
	technique = regexp.MustCompile(`\bx[ _-]?(wing|chain|cycle)s?\b|\b(simple|multi|3d)[ _-]?colou?r\w*|\d x \d`)
	xFirst    = regexp.MustCompile(`\bx[ _-]?sudoku\b`)
	cellName  = regexp.MustCompile(`^(r\d+c\d+)+$`)
	address   = regexp.MustCompile(`\S*\w\.[a-z]+/\S*`)
)

// longestRemark is the most bytes that are looked through for words.
const longestRemark = 2048

// wordsOf lists the words of a remark, with a name such as "Sudoku X" as one. Numbers and ids are left out.
func wordsOf(remark string) []string {
	if !strings.ContainsFunc(remark, func(r rune) bool { return r > '9' && isAlphanumeric(r) }) && len(remark) < fewestNear81 {
		return nil
	}
	text := strings.ToLower(remark[:min(len(remark), longestRemark)])
	// Most remarks have none of these, and a collection may have a million.
	if slices.ContainsFunc([]string{"x", "anti", "non", "hyper", "cent", "colo"}, func(part string) bool { return strings.Contains(text, part) }) {
		text = compound.ReplaceAllString(xFirst.ReplaceAllString(technique.ReplaceAllString(text, " "), "sudokux"), "$1$2")
	}
	return slices.DeleteFunc(strings.FieldsFunc(text, func(r rune) bool { return !isAlphanumeric(r) && r < '\u0080' }), func(word string) bool {
		return strings.ContainsAny(word, "0123456789") && !isRuleWord(word)
	})
}

func namesVariant(word string) bool {
	return slices.Contains(variantWords, word) || !IsString(word) && slices.ContainsFunc(variantStems, func(stem string) bool { return strings.Contains(word, stem) })
}

// isRuleWord also holds for a cell's name, and for data with something for each cell.
func isRuleWord(word string) bool {
	return namesVariant(word) || slices.Contains(ruleWords, word) || len(word) >= fewestNear81 || word[0] == 'r' && cellName.MatchString(word)
}

func couldBeRule(remark string) bool { return slices.ContainsFunc(wordsOf(remark), isRuleWord) }

// NamesVariant reports whether a text has the name of a variant in it.
func NamesVariant(text string) bool { return slices.ContainsFunc(wordsOf(text), namesVariant) }

// readRemark adds the rules that a remark names, or lists it as unread.
func readRemark(p *model.Puzzle, remark string, mapped bool) {
	if !couldBeRule(remark) {
		return
	}
	// The other words of an address are only its host and its parameters.
	inAddress := wordsOf(strings.Join(address.FindAllString(remark, -1), " "))
	var clues []model.Clue
	for _, word := range wordsOf(remark) {
		switch rule := named[word]; {
		case rule != nil && rule(p.Grid) != nil:
			clues = append(clues, rule(p.Grid)...)
		case slices.Contains(fillerWords, word), mapped && slices.Contains(mapWords, word), slices.Contains(inAddress, word) && !isRuleWord(word):
		default:
			p.Unread = append(p.Unread, model.Unread{Kind: model.PartKey, Text: fmt.Sprintf("beside the digits: %.200s", remark)})
			return
		}
	}
	for _, c := range clues {
		if !slices.ContainsFunc(p.Clues, func(other model.Clue) bool { return other.Kind == c.Kind && slices.Equal(other.Cells, c.Cells) }) {
			p.Clues = append(p.Clues, c)
		}
	}
}
