package statements

import "slices"

// sentence tries the ways to read a sentence, from the surest down.
func (d *discourse) sentence(tokens []token) (facts []fact, guessed, ok bool) {
	if len(tokens) > maxWords {
		return nil, false, false
	}
	if facts, ok = d.parse(tokens); ok {
		return facts, false, true
	}
	label := labelLength(tokens)
	afterLabel := func(read func(*discourse, []token) ([]fact, bool)) bool {
		var fresh discourse
		if label > 0 {
			facts, ok = read(&fresh, tokens[label:])
		}
		if ok = ok && slices.ContainsFunc(facts, fact.defines) && !narrows(tokens[:label], facts); ok {
			*d = fresh
		}
		return ok
	}
	if afterLabel((*discourse).parse) {
		return facts, true, true
	}
	if facts, ok = greeting(tokens); ok {
		return facts, false, true
	}
	if facts, ok = d.loosely(tokens); ok {
		return facts, false, true
	}
	before := *d
	if facts, ok = d.piecewise(tokens); ok {
		return facts, true, true
	}
	*d = before
	ok = afterLabel((*discourse).loosely) || afterLabel((*discourse).piecewise)
	return facts, true, ok
}

// whole reads some words as one sentence.
func (d *discourse) whole(tokens []token) (facts []fact, ok bool) {
	if facts, ok = d.parse(tokens); ok {
		return facts, true
	}
	return d.loosely(tokens)
}

func (d *discourse) parse(tokens []token) (facts []fact, ok bool) {
	ok = english().parse(tokens, func(clauses []clause) bool {
		after := *d
		if facts, ok = after.interpret(clauses); ok {
			*d = after
		}
		return ok
	})
	return facts, ok
}

// loosely reads the sentences that are known by their words alone.
func (d *discourse) loosely(tokens []token) (facts []fact, ok bool) {
	if aboutFog(tokens) {
		return []fact{{sense: on(Whole).claims(claimFog)}}, true
	}
	if facts, ok = d.byGist(tokens); ok {
		return facts, true
	}
	return byAccount(tokens)
}
