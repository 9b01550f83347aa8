package statements

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// A test of two digits is known by the pairs that pass it, not by its words, so
// that "one is double the other" and "in a 1:2 ratio" are one rule.

// pairTable has a bit b in its row a for each pair of digits that passes.
type pairTable [model.MaxDigit + 1]uint32

// tableOf tries the pairs of digits up to the highest.
func tableOf(highest int, holds func(a, b int) bool) (t pairTable) {
	for a := range highest + 1 {
		for b := range highest + 1 {
			if holds(a, b) {
				t[a] |= 1 << b
			}
		}
	}
	return t
}

func (t *pairTable) has(a, b int) bool { return t[a]>>b&1 != 0 }

// pairKinds gives each built-in test of two digits, by its number n.
var pairKinds = map[model.Kind]func(a, b, n int) bool{
	model.Difference:      func(a, b, n int) bool { return max(a-b, b-a) == n },
	model.Ratio:           func(a, b, n int) bool { return n > 1 && (a == n*b || b == n*a) },
	model.XV:              func(a, b, n int) bool { return a+b == n },
	model.Whisper:         func(a, b, n int) bool { return max(a-b, b-a) >= n },
	model.Parity:          func(a, b, _ int) bool { return a%2 != b%2 },
	model.Thermometer:     func(a, b, _ int) bool { return a < b },
	model.SlowThermometer: func(a, b, _ int) bool { return a <= b },
}

// moves gives the steps, each as its two sides, by which cells lie apart.
var moves = map[string][][]int{"side": {{0, 1}}, "corner": {{1, 1}}, "king": {{1, 1}, {0, 1}}, "knight": {{1, 2}}}

// differing gives the rule by which cells that lie so apart differ.
var differing = map[string]model.Kind{"corner": model.AntiKing, "king": model.AntiKing, "knight": model.AntiKnight, "position": model.DisjointGroups}

// ofPair is the rule of a test of two digits.
func (r *reader) ofPair(c condition, f grammar.Frame, t topic) []Statement {
	if !c.each.isPair() && (c.each != eachMark || !uses(c.test, "a")) {
		return nil
	}
	test := trial(c.test, "a", "b")
	if test == nil {
		return nil
	}
	highest := min(max(r.Size, 9), model.MaxDigit)
	table := tableOf(highest, func(a, b int) bool { return test(a, b) })
	is := func(kinds ...model.Kind) []Statement {
		for _, kind := range kinds {
			for n := range 2 * highest {
				if isTable(table, highest, kind, n+1) {
					return []Statement{{Kind: kind, Value: map[bool]int{true: n + 1}[kind.Numbered()], HasValue: kind.Numbered()}}
				}
			}
		}
		return nil
	}
	listed := []Statement{{Kind: model.Pairs, Pair: func(a, b int) bool { return test(a, b) }}}
	lined := t.Form == Line || t.Form == Diagonal || t.Form == Thermometer
	switch {
	case f.Has("directed"):
		if t.Form == Thermometer {
			return is(model.Thermometer, model.SlowThermometer)
		}
	case table != tableOf(highest, func(a, b int) bool { return table.has(b, a) }), f.Has("spares") && t.Form != formMove:
	case t.Form == formMove:
		return banned(table, highest, f, t.place, listed[0].Pair)
	case table == pairTable{}:
	case t.Form == Letter:
		return firstOf(is(model.XV), listed)
	case onEdge(f, t):
		return firstOf(is(model.Difference, model.Ratio, model.XV), listed)
	case !lined || f.Has("sideways"):
	case c.each == eachStep && f.Has("joined") && uses(c.test, "sum", "product"):
		// The cells that a line joins may be all of its cells.
		listed[0].Likely = true
		return firstOf(is(model.Parity), listed)
	case c.each == eachStep, c.each == eachPair && f.Has("throughout") && !f.Has("two"):
		return firstOf(is(model.Whisper, model.Parity), listed)
	case c.each == eachPair && isTable(table, highest, model.Whisper, 2):
		return []Statement{{Kind: model.Nabner}}
	case c.each == eachMark:
		// Few digits can all lie so far apart, so the text speaks of neighbours.
		if whisper := is(model.Whisper); whisper != nil && whisper[0].Value > 2 {
			return whisper
		}
		if !f.Has("consecutive", "whole") && is(model.Whisper) == nil {
			listed[0].Likely = true
			return listed
		}
	}
	return nil
}

func firstOf(a, b []Statement) []Statement {
	if a != nil {
		return a
	}
	return b
}

func isTable(table pairTable, highest int, kind model.Kind, n int) bool {
	holds := pairKinds[kind]
	for a := range highest + 1 {
		for b := range highest + 1 {
			if holds(a, b, n) != table.has(a, b) {
				return false
			}
		}
	}
	return table != pairTable{}
}

// banned is the rules of the whole grid that keep cells a move apart to the pairs that a table allows.
func banned(allowed pairTable, highest int, f grammar.Frame, move string, holds func(a, b int) bool) (rules []Statement) {
	if kind := differing[move]; kind != "" && !f.Has("spares") && isTable(allowed, highest, model.Whisper, 1) {
		return []Statement{{Kind: kind}}
	}
	// The ban may be just that of a few negative rules.
	left := allowed
	for _, kind := range []model.Kind{model.Difference, model.Ratio, model.XV} {
		for n := 1; n < 2*highest && move == "side"; n++ {
			own := tableOf(highest, func(a, b int) bool { return pairKinds[kind](a, b, n) })
			within := tableOf(highest, func(a, b int) bool { return own.has(a, b) && !allowed.has(a, b) }) == own
			if more := tableOf(highest, func(a, b int) bool { return left.has(a, b) || own.has(a, b) }); within && more != left {
				spares := map[model.Kind][]string{model.Difference: {"dot", "white"}, model.Ratio: {"dot", "black"}, model.XV: {"letter"}}[kind]
				if !slices.Contains(spares, cmp.Or(f.Get("spares"), spares[0])) {
					return nil
				}
				left, rules = more, append(rules, Statement{Kind: kind.Negative(), Value: n, HasValue: true, Strict: f.Get("spares") != "dot"})
			}
		}
	}
	const few = 3
	if len(rules) <= few && left == tableOf(highest, func(_, _ int) bool { return true }) {
		return rules
	}
	if rules = nil; f.Has("spares") {
		return nil
	}
	for _, sides := range moves[move] {
		rules = append(rules, Statement{Kind: model.BannedPairs, Digits: sides, Pair: func(a, b int) bool { return !holds(a, b) }})
	}
	return rules
}
