package statements

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// node is a compiled pattern. A pattern is a row of these, with spaces between:
//
//	word        a word in its dictionary form, or a number
//	( a | b )   one of the choices
//	[ a | b ]   one of the choices, or nothing
//	{ a | b }   any number of the choices
//	UPPER       a pattern of the terms table
//	@ @line     a mark, of any form or of that one, which the phrase is about
//	&           one more mark that the phrase is about
//	~circle     a mark that is a part of the one spoken of
//	#           the rule's number; #+1 is one less than it; #? is any number
//	#size       the grid's size, such as 6x6; #dims is any size
//	#set        a list or range of digits
//	#value      "value" or "number", but not "digit"
//	#cell       a cell such as R1C1
//	!tag        nothing, and notes the tag
//
// Soft words that a pattern does not mention are passed over.
type node struct {
	op    op
	text  string
	words map[string]bool
	parts []*node
	// first holds the words that a match can start with. It is nil if a match can be empty.
	first wordBits
}

// wordBits is a set of words by their numbers.
type wordBits []uint64

func (b wordBits) has(id int) bool { return id>>6 < len(b) && b[id>>6]>>(id&63)&1 != 0 }

type op int

const (
	opWords op = iota
	opRow
	opChoice
	opRepeat
	opMark
	opNumber
	opTag
)

var spacer = strings.NewReplacer("(", " ( ", ")", " ) ", "[", " [ ", "]", " ] ", "{", " { ", "}", " } ", "|", " | ")

// brackets are written by name, since patterns use the signs themselves.
var brackets = map[string]string{"<": "(", ">": ")"}

// compiler turns the grammar's own patterns into nodes. It panics on a faulty
// one, which no input can cause.
type compiler struct {
	terms map[string]*node
	// words gathers every word that a pattern uses.
	words map[string]string
}

func (c *compiler) compile(pattern string) *node {
	n, rest := c.choice(strings.Fields(spacer.Replace(pattern)))
	if len(rest) > 0 {
		panic(fmt.Sprintf("statements: stray %q in the pattern %q", rest[0], pattern))
	}
	return n
}

// choice compiles rows with bars between them. Single words share one node.
func (c *compiler) choice(items []string) (*node, []string) {
	choice := &node{op: opChoice}
	var words *node
	for more := true; more; {
		var row *node
		row, items = c.row(items)
		switch {
		case row.op != opWords || row.words != nil:
			choice.parts = append(choice.parts, row)
		case words == nil:
			words = &node{text: row.text}
			choice.parts = append(choice.parts, words)
		case words.words == nil:
			words.words = map[string]bool{words.text: true, row.text: true}
		default:
			words.words[row.text] = true
		}
		if more = len(items) > 0 && items[0] == "|"; more {
			items = items[1:]
		}
	}
	if len(choice.parts) == 1 {
		return choice.parts[0], items
	}
	return choice, items
}

func (c *compiler) row(items []string) (*node, []string) {
	var parts []*node
	for len(items) > 0 && !slices.Contains([]string{"|", ")", "]", "}"}, items[0]) {
		var part *node
		if open := strings.Index("([{", items[0]); open < 0 {
			part, items = c.atom(items[0]), items[1:]
		} else {
			part, items = c.choice(items[1:])
			if len(items) == 0 || items[0] != ")]}"[open:open+1] {
				panic("statements: a bracket of a pattern is not closed before " + strings.Join(items, " "))
			}
			part = bracketed(part, items[0])
			items = items[1:]
		}
		parts = append(parts, part)
	}
	if len(parts) == 1 {
		return parts[0], items
	}
	return &node{op: opRow, parts: parts}, items
}

func bracketed(part *node, closer string) *node {
	switch closer {
	case "]":
		return &node{op: opChoice, parts: []*node{part, {op: opRow}}}
	case "}":
		// A repeat is its part, and then itself again.
		repeat := &node{op: opRepeat}
		repeat.parts = []*node{part, repeat}
		return repeat
	}
	return part
}

func (c *compiler) atom(item string) *node {
	switch first := rune(item[0]); {
	case strings.ContainsRune("@&~", first):
		return &node{op: opMark, text: item}
	case first == '#':
		return &node{op: opNumber, text: item}
	case first == '!':
		return &node{op: opTag, text: item[1:]}
	case unicode.IsUpper(first):
		if terms[item] == "" {
			panic("statements: no term " + item)
		}
		if c.terms[item] == nil {
			c.terms[item] = c.compile(terms[item])
		}
		return c.terms[item]
	case brackets[item] != "":
		return &node{text: brackets[item]}
	}
	c.words[item] = item
	return &node{text: item}
}

// The keys under which patterns that start with no fixed word are found.
const (
	startMark   = "@"
	startNumber = "#"
)

// starts reports the words that a pattern can start with, and whether it can be empty.
func (n *node) starts(report func(word string)) (empty bool) {
	switch n.op {
	case opWords:
		report(n.text)
		for word := range n.words {
			report(word)
		}
	case opMark:
		report(startMark)
	case opNumber:
		if report(startNumber); n.text == "#value" {
			report("digit")
		}
	case opTag:
		return true
	case opRow:
		for _, part := range n.parts {
			if !part.starts(report) {
				return false
			}
		}
		return true
	case opRepeat:
		n.parts[0].starts(report)
		return true
	case opChoice:
		for _, part := range n.parts {
			empty = part.starts(report) || empty
		}
	}
	return empty
}

// index fills in the first words of a node and its parts. It numbers the words as it meets them.
func (n *node) index(ids map[string]int, done map[*node]bool) {
	if done[n] {
		return
	}
	done[n] = true
	for _, part := range n.parts {
		part.index(ids, done)
	}
	var first wordBits
	empty := n.starts(func(word string) {
		if ids[word] == 0 {
			ids[word] = len(ids) + 1
		}
		id := ids[word]
		first = append(first, make(wordBits, max(0, id>>6+1-len(first)))...)
		first[id>>6] |= 1 << (id & 63)
	})
	if !empty {
		n.first = first
	}
}
