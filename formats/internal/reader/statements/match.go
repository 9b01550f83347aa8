package statements

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

// tile is a phrase found in a sentence, with what its pattern captured.
type tile struct {
	*phrase
	end int
	// verb is set when it starts with "be".
	verb bool
	captures
}

type captures struct {
	// marks are mentions of one mark; others are further marks in a list.
	marks, others []topic
	numbers       []int
	size          int
	sets          [][]int
	cells         []model.Cell
	tags          []string
}

func (c captures) tagged(tag string) bool { return slices.Contains(c.tags, tag) }

// maxSteps bounds the work on one sentence, which is unread past it. The
// longest sentences that are understood take a tenth of it.
const maxSteps = 400_000

// matcher finds the phrases of one sentence.
type matcher struct {
	*grammar
	tokens []token
	steps  int
	spots  []spot

	// The rest is the state of the match in hand.
	phrase *phrase
	start  int
	taken  captures
	todos  []todo
	found  []tile
}

// spot holds what starts at one token.
type spot struct {
	mentions []mention
	// ahead numbers the words that a pattern can meet here, soft ones being passed over.
	ahead []int
	tiles []tile
	tiled bool
}

func (m *matcher) survey() {
	for at, t := range slices.Backward(m.tokens) {
		here := &m.spots[at]
		here.mentions = mentionsOf(m.tokens, at)
		slices.Reverse(here.mentions)
		here.ahead = []int{m.ids[t.word]}
		if len(here.mentions) > 0 {
			here.ahead = append(here.ahead, m.ids[startMark])
		}
		if t.class != classWord {
			here.ahead = append(here.ahead, m.ids[startNumber])
		}
		if t.soft && at+1 < len(m.tokens) {
			here.ahead = append(here.ahead, m.spots[at+1].ahead...)
		}
	}
}

func (m *matcher) canStart(n *node, at int) bool {
	if n.first == nil || at == len(m.spots) {
		return n.first == nil
	}
	for _, id := range m.spots[at].ahead {
		if n.first.has(id) {
			return true
		}
	}
	return false
}

// tilesAt lists the phrases that start at a token, longest first.
func (m *matcher) tilesAt(start int) []tile {
	here := &m.spots[start]
	if here.tiled {
		return here.tiles
	}
	candidates := m.starting[m.tokens[start].word]
	if m.tokens[start].class != classWord {
		candidates = slices.Concat(candidates, m.starting[startNumber])
	}
	if len(here.mentions) > 0 {
		candidates = slices.Concat(candidates, m.starting[startMark])
	}
	m.start, m.found = start, nil
	for _, m.phrase = range candidates {
		m.match(m.phrase.node, start, finished)
	}
	slices.SortStableFunc(m.found, func(a, b tile) int { return cmp.Or(b.end-a.end, a.rank-b.rank) })
	here.tiles, here.tiled = m.found, true
	return m.found
}

// todo is what a pattern has still to match: some parts, and then the todo at index next.
type todo struct {
	parts []*node
	next  int
}

const finished = -1

// then matches a node, and goes on with some parts before the rest.
func (m *matcher) then(n *node, at int, parts []*node, rest int) {
	switch {
	case !m.canStart(n, at):
	case len(parts) == 0:
		m.match(n, at, rest)
	default:
		m.todos = append(m.todos, todo{parts, rest})
		m.match(n, at, len(m.todos)-1)
		m.todos = m.todos[:len(m.todos)-1]
	}
}

func (m *matcher) resume(at, rest int) {
	switch {
	case rest != finished:
		next := m.todos[rest]
		m.then(next.parts[0], at, next.parts[1:], next.next)
	case at > m.start && !slices.ContainsFunc(m.found, func(t tile) bool { return t.phrase == m.phrase && t.end == at }):
		c := m.taken
		m.found = append(m.found, tile{m.phrase, at, m.tokens[m.start].word == "be", captures{
			slices.Clone(c.marks), slices.Clone(c.others), slices.Clone(c.numbers), c.size,
			slices.Clone(c.sets), slices.Clone(c.cells), slices.Clone(c.tags),
		}})
	}
}

func (m *matcher) match(n *node, at, rest int) {
	if m.steps++; m.steps > maxSteps {
		return
	}
	switch n.op {
	case opRow:
		if len(n.parts) == 0 {
			m.resume(at, rest)
		} else {
			m.then(n.parts[0], at, n.parts[1:], rest)
		}
	case opChoice:
		for _, part := range n.parts {
			m.then(part, at, nil, rest)
		}
	case opRepeat:
		m.then(n.parts[0], at, n.parts[1:], rest)
		m.resume(at, rest)
	case opTag:
		tags := m.taken.tags
		m.taken.tags = append(m.taken.tags, n.text)
		m.resume(at, rest)
		m.taken.tags = tags
	case opWords, opMark, opNumber:
		for i := at; i < len(m.tokens); i++ {
			if m.take(n, i, rest) || !m.tokens[i].soft || i == m.start {
				return
			}
		}
	}
}

// take matches a node that stands for tokens, and goes on from each way in which it does.
func (m *matcher) take(n *node, at, rest int) bool {
	if n.op == opWords {
		if !n.first.has(m.spots[at].ahead[0]) {
			return false
		}
		m.resume(at+1, rest)
		return true
	}
	before := m.taken
	if n.op == opNumber {
		end := m.takeNumber(n.text, at)
		if end > at {
			m.resume(end, rest)
		}
		m.taken = before
		return end > at
	}
	mentions := m.spots[at].mentions
	for _, mention := range mentions {
		if form := Form(n.text[1:]); form != "" && form != mention.Form {
			continue
		}
		switch n.text[0] {
		case '@':
			m.taken.marks = append(m.taken.marks, mention.topic)
		case '&':
			m.taken.others = append(m.taken.others, mention.topic)
		}
		m.resume(mention.end, rest)
		m.taken = before
	}
	return len(mentions) > 0
}

// takeNumber captures a number, size, set or cell, and returns where it ends.
func (m *matcher) takeNumber(sort string, at int) int {
	switch t := m.tokens[at]; {
	case sort == "#set":
		set, end := digitSet(m.tokens, at)
		m.taken.sets = append(m.taken.sets, set)
		return end
	case sort == "#" && t.class == classNumber:
		m.taken.numbers = append(m.taken.numbers, t.number)
	case sort == "#+1" && t.class == classNumber:
		m.taken.numbers = append(m.taken.numbers, t.number+1)
	case sort == "#size" && t.class == classSize && t.number > 0:
		m.taken.size = t.number
	case sort == "#cell" && t.class == classCell:
		m.taken.cells = append(m.taken.cells, t.cell)
	case sort == "#value" && t.word == "digit" && !strings.HasPrefix(t.raw, "digit"):
	case sort == "#?" && t.class == classNumber, sort == "#dims" && t.class == classSize:
	default:
		return at
	}
	return at + 1
}

// digitSet reads two or more digits written as "1 to 3", "123" or "1, 2 or 3".
func digitSet(tokens []token, at int) (set []int, end int) {
	first := tokens[at]
	if first.class != classNumber {
		return nil, at
	}
	end = at + 1
	switch {
	case end+1 < len(tokens) && (tokens[end].word == "to" || tokens[end].word == "through") && tokens[end+1].class == classNumber:
		for d := first.number; d <= min(tokens[end+1].number, model.MaxDigit+1); d++ {
			set = append(set, d)
		}
		end += 2
	case len(first.word) > 1 && slices.IsSorted([]byte(first.word)):
		for _, r := range first.word {
			set = append(set, int(r-'0'))
		}
	default:
		set = []int{first.number}
		for i := end; i < len(tokens); i++ {
			if t := tokens[i]; t.class == classNumber && len(t.raw) == 1 {
				set, end = append(set, t.number), i+1
			} else if t.word != "," && t.word != "or" && t.word != "and" {
				break
			}
		}
	}
	slices.Sort(set)
	if len(set) < 2 || len(slices.Compact(slices.Clone(set))) < len(set) {
		return nil, at
	}
	return set, end
}
