package statements

import "slices"

// clause is one thing said: a predicate, with the digits and places that it is said of.
type clause struct {
	// captures gathers what all of its phrases captured.
	captures
	form      Form
	hasForm   bool
	mood      mood
	predicate *phrase
	tails     []tile
	// begun is set once the clause has a word, and moody while its last is a mood.
	begun, moody bool
	// condition is set from an "if" to the comma or "then" that ends it.
	condition bool
	// endsInDigits is set when its last words are a predicate such as "hold different digits".
	endsInDigits bool
	// carried is set when "or" carries a "not" or a "may" over from the clause before.
	carried bool
}

// maxTilings bounds the ways in which one sentence is tried.
const maxTilings = 64

// parser covers a sentence with phrases, so that every word is accounted for.
type parser struct {
	*matcher
	// accept judges one way to cut the sentence into clauses.
	accept  func([]clause) bool
	tilings int
	// stuck marks the positions from which no run of phrases reaches the end.
	stuck map[int]bool
}

func (g *grammar) parse(tokens []token, accept func([]clause) bool) bool {
	m := &matcher{grammar: g, tokens: tokens, spots: make([]spot, len(tokens))}
	m.survey()
	p := parser{matcher: m, accept: accept, stuck: map[int]bool{}}
	return p.from(0, nil, clause{})
}

func (p *parser) reaches(at int) bool {
	stuck, known := p.stuck[at]
	if !known && at < len(p.tokens) {
		stuck = !slices.ContainsFunc(p.tilesAt(at), func(t tile) bool { return p.reaches(p.after(t)) }) &&
			(!p.tokens[at].soft || !p.reaches(at+1))
		p.stuck[at] = stuck
	}
	return !stuck
}

// after is where a tile ends. An example in brackets runs to their end, any other to the sentence's.
func (p *parser) after(t tile) int {
	if t.role != roleExample {
		return t.end
	}
	open := 0
	for _, tok := range p.tokens[:t.end] {
		open += tok.nesting()
	}
	for i, inner := t.end, 0; open > 0 && i < len(p.tokens); i++ {
		if inner += p.tokens[i].nesting(); inner < 0 {
			return i + 1
		}
	}
	return len(p.tokens)
}

func (p *parser) from(at int, done []clause, c clause) bool {
	if p.steps++; p.steps > maxSteps || p.tilings >= maxTilings || !p.reaches(at) {
		return false
	}
	if at == len(p.tokens) {
		if c.begun && !c.whole() {
			return false
		}
		if c.begun {
			done = append(slices.Clip(done), c)
		}
		p.tilings++
		return p.accept(done)
	}
	word := p.tokens[at].word
	if word == "," || word == "then" {
		c.condition = false
	}
	for _, t := range p.tilesAt(at) {
		if t.role == roleJoin {
			if next, closed, ok := c.join(t, done); ok && p.from(t.end, closed, next) {
				return true
			}
		} else if next, ok := c.add(t); !ok && t.role == rolePredicate && c.endsInDigits {
			// "Cages hold different digits that sum to the clue" says two things.
			if next, ok = (clause{}).add(t); ok && p.from(t.end, append(slices.Clip(done), c), next) {
				return true
			}
		} else if next.endsInDigits = t.role == rolePredicate && !next.negated() && p.tokens[t.end-1].raw == "digits"; ok && (t.role != roleExample || at <= 1 || !hidesRule(p.tokens[at:p.after(t)])) && p.from(p.after(t), done, next) {
			return true
		}
	}
	return p.tokens[at].soft && p.from(at+1, done, c)
}

// whole reports whether the clause says something. "Equal digits may not be in
// a cage" needs no predicate.
func (c clause) whole() bool {
	return c.predicate != nil || len(c.tails) > 0 && c.mood == moodMust || c.tagged("same") && c.negated()
}

func (c clause) negated() bool { return c.mood == moodNot || c.tagged("no") }

func (c clause) join(t tile, done []clause) (next clause, closed []clause, ok bool) {
	if !c.begun {
		return c, done, !t.tagged("or") && !t.tagged("comma")
	}
	if t.tagged("or") {
		next = clause{mood: c.mood, carried: true}
		if c.negated() {
			next.mood = moodNot
		}
	}
	return next, append(slices.Clip(done), c), c.whole() && (c.negated() || c.mood == moodMay || !t.tagged("or"))
}

func (c clause) add(t tile) (clause, bool) {
	closed := c.predicate != nil && c.predicate.role != rolePredicate
	ok := true
	switch t.role {
	case roleFiller, roleExample:
		return c, true
	case roleOpener:
		ok, c.condition = !c.begun, true
	case roleHolder:
		ok = c.predicate == nil && !c.moody && len(c.tails) == 0
		// "If two cells are joined by a dot they are ...": a second subject ends the condition.
		c.condition = c.condition && len(c.marks) == 0
	case rolePlace:
		// "Odd digits are in circles" is the converse of "digits in circles are odd".
		ok = !closed && (!c.moody || c.tagged("same")) && (c.predicate == nil || !t.tagged("subject") && !t.verb)
	case roleMood:
		ok = c.predicate == nil && (c.mood == moodMust || c.carried && t.mood == moodNot) && !c.condition
		c.mood = t.mood
	case rolePredicate:
		ok = c.predicate == nil && (!c.condition || t.tagged("subject")) && (c.moody || c.carried || c.mood == moodMust)
		c.predicate = t.phrase
	case roleTail:
		c.tails, c.begun = append(slices.Clip(c.tails), t), true
		return c, !c.moody && !c.condition && !c.carried
	case roleStatement, roleNaming:
		// "On a blue line, box borders divide the line."
		placed := t.role == roleStatement && len(t.marks) > 0 && len(c.tags) == 0 && c.predicate == nil && c.mood == moodMust && c.tails == nil && !c.hasForm && !c.condition
		ok, c.predicate = (!c.begun || placed) && !c.carried, t.phrase
	case roleJoin:
	}
	if t.form != Whole || t.role == roleStatement {
		ok = ok && (!c.hasForm || c.form == t.form)
		c.form, c.hasForm = t.form, true
	}
	c.begun, c.moody = true, t.role == roleMood
	c.captures = c.plus(t.captures)
	return c, ok
}

func (c captures) plus(more captures) captures {
	return captures{
		slices.Concat(c.marks, more.marks), slices.Concat(c.others, more.others), slices.Concat(c.numbers, more.numbers),
		max(c.size, more.size), slices.Concat(c.sets, more.sets), slices.Concat(c.cells, more.cells), slices.Concat(c.tags, more.tags),
	}
}
