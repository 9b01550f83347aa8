package grammar

import (
	"iter"
	"math/bits"
	"slices"
)

// MaxTokens is the length of the longest sentence that is parsed.
const MaxTokens = 64*len(places{}) - 1

const (
	// maxSteps bounds the work on one sentence. The hardest that are understood take a tenth of it.
	maxSteps = 600_000
	// mostMeanings is how many readings of one phrase are kept. The first listed come first.
	mostMeanings = 40
)

// places is a set of positions between tokens.
type places [3]uint64

func only(at int) (p places) {
	p[at>>6] = 1 << (at & 63)
	return p
}

func (p places) has(at int) bool { return p[at>>6]>>(at&63)&1 != 0 }

func (p places) or(q places) places { return places{p[0] | q[0], p[1] | q[1], p[2] | q[2]} }

// all goes through the positions from the last to the first.
func (p places) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := len(p) - 1; i >= 0; i-- {
			for word := p[i]; word != 0; {
				top := bits.Len64(word) - 1
				if word &^= 1 << top; !yield(i<<6 + top) {
					return
				}
			}
		}
	}
}

// Chart parses one sentence, on demand and in two passes. The first finds
// where each pattern can end, which takes only sets of positions. The second
// builds meanings, and only for the parts of a phrase that the first has shown
// to reach the end that was asked for. Both remember what they have found.
type Chart struct {
	grammar *Grammar
	Tokens  []Token
	// ahead lists for each position the ids that a pattern can meet there, soft words being passed over.
	ahead [][]int
	// later holds for each position the ids from there on. With it, a row whose last item cannot come is never begun.
	later []idSet
	// known has, for each remembered node and position, a place in ends counted from 1.
	known    []int32
	ends     []places
	meanings map[int][]Meaning
	steps    int
}

// Parse starts on a sentence. One of more than MaxTokens matches nothing.
func (g *Grammar) Parse(tokens []Token) *Chart {
	c := &Chart{grammar: g, Tokens: tokens, ahead: make([][]int, len(tokens)+1), meanings: map[int][]Meaning{}}
	if len(tokens) > MaxTokens {
		return c
	}
	c.known = make([]int32, (g.remembered+1)*(len(tokens)+1))
	words := len(g.ids)>>6 + 1
	sets := make(idSet, (len(tokens)+1)*words)
	c.later = slices.Collect(slices.Chunk(sets, words))
	for at, t := range slices.Backward(tokens) {
		copy(c.later[at], c.later[at+1])
		for _, id := range g.idsOf(t) {
			c.later[at][id>>6] |= 1 << (id & 63)
		}
		if c.ahead[at] = g.idsOf(t); t.Soft {
			c.ahead[at] = append(c.ahead[at], c.ahead[at+1]...)
		}
	}
	return c
}

// Ends lists where a phrase of a category that starts at a position can end, the furthest first.
func (c *Chart) Ends(category string, from int) iter.Seq[int] {
	if len(c.Tokens) > MaxTokens {
		return places{}.all()
	}
	return c.reach(c.grammar.categories[category], from).all()
}

// Meanings lists the readings of the tokens between two positions as a phrase of a category.
func (c *Chart) Meanings(category string, from, to int) []Meaning {
	return c.read(c.grammar.categories[category], from, to)
}

// Done reports whether only soft words are left from a position on.
func (c *Chart) Done(at int) bool {
	return !slices.ContainsFunc(c.Tokens[at:], func(t Token) bool { return !t.Soft })
}

// Whole lists the readings of all the tokens as one phrase of a category.
func (c *Chart) Whole(category string) (all []Meaning) {
	for end := range c.Ends(category, 0) {
		if c.Done(end) {
			all = append(all, c.Meanings(category, 0, end)...)
		}
	}
	return all
}

// Shows reports whether an entry reads its own example.
func (g *Grammar) Shows(e *Entry) bool {
	c := g.Parse(g.Tokenize(e.Example))
	for end := range c.reach(e.node, 0).all() {
		if c.Done(end) && c.read(e.node, 0, end) != nil {
			return true
		}
	}
	return false
}

// Reached is the furthest position to which the start of some phrase of a category leads from another.
func (c *Chart) Reached(category string, from int) int {
	if len(c.Tokens) > MaxTokens {
		return from
	}
	fresh := c.grammar.Parse(c.Tokens)
	fresh.later = nil
	fresh.reach(c.grammar.categories[category], from)
	for key, at := range fresh.known {
		if at == 0 {
			continue
		}
		for end := range fresh.ends[at-1].all() {
			from = max(from, end, key%(len(c.Tokens)+1))
		}
	}
	return from
}

func (c *Chart) canStart(n *node, at int) bool {
	if n.nullable || n.first == nil {
		return true
	}
	for _, id := range c.ahead[at] {
		if n.first.has(id) {
			return true
		}
	}
	return false
}

func (c *Chart) canCome(n *node, from int) bool {
	return n.nullable || n.first == nil || c.later == nil || n.first.meets(c.later[from])
}

// reach is where a node that starts at a position can end.
func (c *Chart) reach(n *node, from int) (ends places) {
	if c.steps++; c.steps > maxSteps || !c.canStart(n, from) {
		return ends
	}
	if n.slot == 0 {
		return c.walk(n, from)
	}
	key := n.slot*(len(c.Tokens)+1) + from
	if c.known[key] == 0 {
		ends = c.walk(n, from)
		c.ends = append(c.ends, ends)
		c.known[key] = int32(len(c.ends))
	}
	return c.ends[c.known[key]-1]
}

func (c *Chart) walk(n *node, from int) (ends places) {
	switch n.op {
	case opEmpty:
		ends = only(from)
	case opWord, opRaw, opClass:
		if end, _ := c.token(n, from); end > from {
			ends = only(end)
		}
	case opRow, opBeside:
		if !c.canCome(n.right, from) {
			break
		}
		for i, word := range c.reach(n.left, from) {
			for ; word != 0; word &= word - 1 {
				ends = ends.or(c.reach(n.right, i<<6+bits.TrailingZeros64(word)))
			}
		}
	case opChoice:
		for _, choice := range n.choices {
			if c.canStart(choice, from) {
				ends = ends.or(c.reach(choice, from))
			}
		}
	case opRepeat:
		ends = only(from)
		for middle := range c.reach(n.left, from).all() {
			if middle > from {
				ends = ends.or(c.reach(n, middle))
			}
		}
	case opName, opAct:
		ends = c.reach(n.left, from)
	}
	return ends
}

// token matches a word or a class, passing over soft words. It gives where the match ends, and its value.
func (c *Chart) token(n *node, from int) (end int, value string) {
	for at := from; at < len(c.Tokens); at++ {
		t := &c.Tokens[at]
		switch {
		case n.op == opClass:
			if length, value := classAt(n.text, c.Tokens[at:]); length > 0 {
				return at + length, value
			}
		case n.op == opWord && t.id == n.id, n.op == opRaw && t.Raw == n.text:
			return at + 1, ""
		}
		if !t.Soft {
			break
		}
	}
	return from, ""
}

// silence is the one reading of words that add nothing.
var silence = []Meaning{{nil}}

// read lists the meanings of a node between two positions.
func (c *Chart) read(n *node, from, to int) (all []Meaning) {
	if !c.reach(n, from).has(to) {
		return nil
	}
	key := (n.slot*(MaxTokens+1)+from)*(MaxTokens+1) + to
	if n.slot != 0 {
		if known, found := c.meanings[key]; found {
			return known
		}
	}
	switch n.op {
	case opEmpty, opWord, opRaw:
		return silence
	case opClass:
		_, value := c.token(n, from)
		return []Meaning{{{{It, value}}}}
	case opRow, opBeside:
		all = c.readRow(n.left, n.right, n.op, from, to)
	case opChoice:
		for _, choice := range n.choices {
			all = gather(all, c.read(choice, from, to)...)
		}
	case opRepeat:
		if all = silence; from < to {
			all = c.readRow(n.left, n, opRepeat, from, to)
		}
	case opName, opAct:
		for _, m := range c.read(n.left, from, to) {
			if changed, ok := n.change(m); ok {
				all = gather(all, changed)
			}
		}
	}
	if n.slot != 0 {
		c.meanings[key] = all
	}
	return all
}

func (c *Chart) readRow(left, right *node, joint op, from, to int) (all []Meaning) {
	for middle := range c.reach(left, from).all() {
		if middle > to || joint == opRepeat && middle == from || !c.reach(right, middle).has(to) {
			continue
		}
		for _, a := range c.read(left, from, middle) {
			for _, b := range c.read(right, middle, to) {
				c.steps += len(all)
				if joint == opBeside && len(a)+len(b) <= mostFrames {
					all = gather(all, slices.Concat(a, b))
				} else if product, ok := a.times(b); ok && joint != opBeside {
					all = gather(all, product)
				}
			}
		}
	}
	return all
}

// change applies a node's name or actions to each frame of a meaning.
func (n *node) change(m Meaning) (changed Meaning, ok bool) {
	changed = make(Meaning, len(m))
	for i, f := range m {
		switch value := f.Get(It); {
		case n.op == opAct:
			changed[i], ok = act(f, n.actions)
		case n.text == "_" || value == "":
			changed[i], ok = f.With(It, ""), true
		default:
			changed[i], ok = f.With(It, "").Unify(Frame{{n.text, value}})
		}
		if !ok {
			return nil, false
		}
	}
	return changed, true
}

// gather adds the meanings that a list lacks. The list may be shared, so it is copied before it grows.
func gather(all []Meaning, more ...Meaning) []Meaning {
	if all == nil {
		return slices.Clip(more)
	}
	for _, m := range more {
		if len(all) < mostMeanings && !slices.ContainsFunc(all, m.equal) {
			all = append(slices.Clip(all), m)
		}
	}
	return all
}
