package statements

import "slices"

// maxPieces bounds the pieces, brackets among them, that one sentence is cut into.
const maxPieces = 10

// piecewise reads a sentence as several, cut where a new clause may start.
// What stands in brackets is read after the words around it.
func (d *discourse) piecewise(tokens []token) (facts []fact, ok bool) {
	starts := pieceStarts(tokens)
	pieces := len(starts)
	for _, t := range tokens {
		if t.word == "(" {
			pieces++
		}
	}
	if pieces == 1 || pieces > maxPieces {
		return nil, false
	}
	starts = append(starts, len(tokens))
	for from := 0; from < len(starts)-1; {
		to := len(starts) - 1
		for ; to > from; to-- {
			if found, ok := d.piece(tokens[starts[from]:starts[to]], from == 0 && to == len(starts)-1); ok {
				facts = append(facts, found...)
				break
			}
		}
		if to == from {
			return nil, false
		}
		from = to
	}
	return facts, true
}

// pieceStarts lists 0, and where each sign or word that can join two clauses stands outside brackets.
func pieceStarts(tokens []token) []int {
	starts, depth := []int{0}, 0
	for i, t := range tokens {
		depth += t.nesting()
		if i == 0 || i+1 == len(tokens) || depth > 0 || tokens[i-1].class == classNumber && tokens[i+1].class == classNumber {
			continue
		}
		if slices.Contains([]string{";", ":", "-", "ie", "eg", "nb"}, t.word) || t.word == "," && startsWithAny(tokens[i+1:], "and", "but", "so", "which", "show", "however", "while", "though", "although") {
			starts = append(starts, i)
		}
	}
	return starts
}

// piece reads some words whole, unless that has been tried, or else apart from their last bracket.
func (d *discourse) piece(tokens []token, tried bool) (facts []fact, ok bool) {
	for len(tokens) > 1 && startsWithAny(tokens, ";", ":", "-", "ie", ",", "and", "but", "so", "however", "while", "though", "although") {
		tokens = tokens[1:]
	}
	if !tried {
		if facts, ok = d.whole(tokens); ok {
			return facts, true
		}
	}
	open := -1
	for i, t := range tokens {
		if t.word == "(" {
			open = i
		}
	}
	length := slices.IndexFunc(tokens[open+1:], func(t token) bool { return t.word == ")" })
	if open < 1 || length < 2 {
		return nil, false
	}
	after := *d
	if facts, ok = after.piece(slices.Concat(tokens[:open], tokens[open+length+2:]), false); !ok {
		return nil, false
	}
	aside := after
	more, ok := aside.piece(tokens[open+1:open+1+length], false)
	if ok {
		*d = after
	}
	return append(facts, more...), ok
}
