// Package grammar parses English by a grammar that is data. It knows nothing
// of sudoku. docs/reading.md describes the notation.
//
// A grammar has categories, each a list of entries. An entry is a pattern of
// words and categories, what it makes of them, and an example. What a phrase
// means is a frame of features, and the frames of a pattern's parts are unified.
package grammar

import (
	"fmt"
	"regexp"
	"strings"
)

// Grammar is every word and phrase that is understood. It is safe for concurrent use.
type Grammar struct {
	lexicon
	categories map[string]*node
	// Entries lists the entries of every category, in the order of their files.
	Entries []*Entry
	// remembered counts the nodes whose results a chart keeps.
	remembered int
}

// Entry is one way to word a phrase of a category.
type Entry struct {
	Category, Example string
	// Place is its file and line.
	Place string
	node  *node
}

// node is a part of a pattern. A row leans left: the last item is right, and all before it are left.
type node struct {
	op          op
	left, right *node
	choices     []*node
	// text is a word, a class of token, or the feature that takes a part's value.
	text    string
	id      int
	actions []action
	// slot numbers the nodes whose results a chart keeps, from 1.
	slot int
	// first holds the ids of the tokens that a match can start with.
	first             idSet
	nullable, indexed bool
}

type op int

const (
	opEmpty  op = iota
	opWord      // a word in its dictionary form
	opRaw       // a word just as it is written
	opClass     // a number, a cell or the like
	opRow       // left, and then right
	opBeside    // the same, with the frames of right kept apart
	opChoice    // one of choices
	opRepeat    // left, any number of times
	opName      // left, with its value moved to the feature text
	opAct       // left, and then actions
)

// Source is one file of a grammar.
type Source struct{ Name, Text string }

// New compiles a grammar.
func New(sources ...Source) (*Grammar, error) {
	g := &Grammar{lexicon: newLexicon(), categories: map[string]*node{}}
	for _, source := range sources {
		if err := g.load(source); err != nil {
			return nil, err
		}
	}
	for name, category := range g.categories {
		if category.choices == nil {
			return nil, fmt.Errorf("there is no category [%s]", name)
		}
	}
	g.learn(g.categories)
	for _, category := range g.categories {
		g.index(category)
	}
	return g, nil
}

// load reads entries. One starts in the first column and goes on in the lines that are indented.
func (g *Grammar) load(source Source) error {
	lines, category := strings.Split(source.Text, "\n"), ""
	for i := 0; i < len(lines); i++ {
		text, place := strings.TrimSpace(lines[i]), fmt.Sprint(source.Name, ":", i+1)
		for text != "" && i+1 < len(lines) && strings.HasPrefix(lines[i+1], "\t") {
			i++
			text += " " + strings.TrimSpace(lines[i])
		}
		switch {
		case text == "" || strings.HasPrefix(text, "//"):
		case strings.HasPrefix(text, "== "):
			category = text[len("== "):]
		default:
			if err := g.add(category, text, place); err != nil {
				return fmt.Errorf("%s: %w", place, err)
			}
		}
	}
	return nil
}

func (g *Grammar) add(category, text, place string) error {
	text, example, _ := strings.Cut(text, `"`)
	pattern, meaning, acts := strings.Cut(text, "->")
	p := patternReader{Grammar: g, rest: pattern}
	n := p.choice()
	if p.faulty || strings.TrimSpace(p.rest) != "" {
		return fmt.Errorf("the brackets of the pattern do not match before %q", p.rest)
	}
	if acts {
		n = &node{op: opAct, left: n, actions: actionsOf(meaning)}
	}
	owner := g.category(category)
	owner.choices = append(owner.choices, n)
	g.Entries = append(g.Entries, &Entry{Category: category, Example: strings.TrimSuffix(example, `"`), Place: place, node: n})
	return nil
}

func (g *Grammar) remember(n *node) *node {
	g.remembered++
	n.slot = g.remembered
	return n
}

func (g *Grammar) category(name string) *node {
	if g.categories[name] == nil {
		g.categories[name] = g.remember(&node{op: opChoice})
	}
	return g.categories[name]
}

var setting = regexp.MustCompile(`^([a-z]+)=`)

// actionsOf reads "key=value; +flag; !absent; value".
func actionsOf(text string) (actions []action) {
	for step := range strings.SplitSeq(text, ";") {
		step = strings.TrimSpace(step)
		switch key := setting.FindString(step); {
		case key != "":
			actions = append(actions, action{key[:len(key)-1], step[len(key):]})
		case strings.HasPrefix(step, "+"):
			actions = append(actions, action{step[1:], "yes"})
		case strings.HasPrefix(step, "!"):
			actions = append(actions, action{key: step[1:]})
		default:
			actions = append(actions, action{It, step})
		}
	}
	return actions
}

// patternReader compiles one pattern by recursive descent.
type patternReader struct {
	*Grammar
	rest   string
	faulty bool
}

var empty = &node{op: opEmpty, nullable: true, indexed: true}

func (p *patternReader) take(sign string) (taken bool) {
	p.rest, taken = strings.CutPrefix(strings.TrimLeft(p.rest, " "), sign)
	return taken
}

// until takes the text before a closing sign, and the sign.
func (p *patternReader) until(sign string) string {
	text, rest, closed := strings.Cut(p.rest, sign)
	p.rest, p.faulty = rest, p.faulty || !closed
	return text
}

func (p *patternReader) choice() *node {
	choices := []*node{p.row()}
	for p.take("|") {
		choices = append(choices, p.row())
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return &node{op: opChoice, choices: choices}
}

func (p *patternReader) row() *node {
	row := empty
	for {
		if p.take("{") {
			row = &node{op: opAct, left: row, actions: actionsOf(p.until("}"))}
			continue
		}
		joint := opRow
		if p.take("+") {
			joint = opBeside
		}
		item := p.item()
		switch {
		case item == nil:
			return row
		case strings.HasPrefix(p.rest, "*"):
			p.rest, item = p.rest[1:], p.remember(&node{op: opRepeat, left: item})
		}
		if row == empty {
			row = item
		} else {
			row = &node{op: joint, left: row, right: item}
		}
	}
}

// item reads a group, a category or a token. It is nil at the end of a row.
func (p *patternReader) item() *node {
	switch {
	case p.take("("):
		group := p.choice()
		p.faulty = !p.take(")") || p.faulty
		return group
	case p.take("["):
		group := p.choice()
		p.faulty = !p.take("]") || p.faulty
		return &node{op: opChoice, choices: []*node{group, empty}}
	case p.take("<"):
		name, feature, _ := strings.Cut(p.until(">"), ":")
		return named(p.category(name), feature)
	case p.take(`\`):
		sign := p.rest[:min(1, len(p.rest))]
		p.rest = p.rest[len(sign):]
		return p.word(sign)
	}
	end := strings.IndexAny(p.rest+" ", " ()[]{}|*")
	text := p.rest[:end]
	p.rest = p.rest[end:]
	switch {
	case text == "":
		return nil
	case text[0] == '#':
		class, feature, _ := strings.Cut(text, ":")
		p.faulty = p.faulty || p.ids[class] == 0
		return named(&node{op: opClass, text: class, id: p.ids[class]}, feature)
	case text[0] == '\'':
		return &node{op: opRaw, text: text[1:]}
	}
	return p.word(text)
}

func (p *patternReader) word(text string) *node {
	return &node{op: opWord, text: text, id: p.idOf(text)}
}

func named(n *node, feature string) *node {
	if feature == "" {
		return n
	}
	return &node{op: opName, left: n, text: feature}
}

// idSet is a set of token ids. It is never changed in place, so that nodes can share one.
type idSet []uint64

func (s idSet) has(id int) bool { return id>>6 < len(s) && s[id>>6]>>(id&63)&1 != 0 }

func (s idSet) meets(other idSet) bool {
	for i, bits := range s[:min(len(s), len(other))] {
		if bits&other[i] != 0 {
			return true
		}
	}
	return false
}

// startsWith adds to a set the ids that a node can start with.
func (s idSet) startsWith(n *node) idSet {
	if n.op == opWord || n.op == opRaw || n.op == opClass {
		s = append(s, make(idSet, max(0, n.id>>6+1-len(s)))...)
		s[n.id>>6] |= 1 << (n.id & 63)
		return s
	}
	s = append(s, make(idSet, max(0, len(n.first)-len(s)))...)
	for i, bits := range n.first {
		s[i] |= bits
	}
	return s
}

// index works out what each node can start with. No category may start with
// itself, so the left edge of a node never leads back to it.
func (g *Grammar) index(n *node) {
	g.indexLeft(n)
	if n.slot != 0 && n.op == opChoice && n.id != 0 {
		return
	}
	if n.slot != 0 && n.op == opChoice {
		n.id = 1 // a category may be reached again through its own entries
	}
	for _, part := range n.choices {
		g.index(part)
	}
	for _, part := range []*node{n.left, n.right} {
		if part != nil {
			g.index(part)
		}
	}
}

func (g *Grammar) indexLeft(n *node) {
	if n.indexed {
		return
	}
	n.indexed = true
	starts := n.choices
	switch n.op {
	case opRaw:
		word, _ := g.stem(n.text)
		n.id = g.idOf(word)
	case opRow, opBeside, opRepeat, opName, opAct:
		g.indexLeft(n.left)
		starts, n.nullable = []*node{n.left}, n.left.nullable || n.op == opRepeat
		if n.right != nil && n.nullable {
			g.indexLeft(n.right)
			starts, n.nullable = append(starts, n.right), n.right.nullable
		}
	default:
	}
	for _, part := range n.choices {
		g.indexLeft(part)
		n.nullable = n.nullable || part.nullable
	}
	if len(starts) == 1 && starts[0].first != nil {
		n.first = starts[0].first
		return
	}
	for _, part := range starts {
		n.first = n.first.startsWith(part)
	}
}
