package eval

import (
	"slices"

	"go.starlark.net/syntax"
)

// refuseMixUp stops at a test for equality that Starlark would call false on every
// grid, and that can only be a slip. Left alone, it would drop a rule in silence.
func (e *evaluator) refuseMixUp(op syntax.Token, x, y value) {
	others := []item{{value: y}}
	if l, isList := y.(*list); op == syntax.IN || op == syntax.NOT_IN {
		if !isList || l.kind() != "list" && l.kind() != "tuple" {
			return
		}
		others = l.items
	} else if op != syntax.EQL && op != syntax.NEQ {
		return
	}
	advice := func(other item) string { return e.mixUp(x, other.value) + e.mixUp(other.value, x) }
	if len(others) > 0 && !slices.ContainsFunc(others, func(other item) bool { return advice(other) == "" }) {
		e.refuse("%s", advice(others[0]))
	}
}

// mixUp says what to write in place of comparing a value with a number. It is empty if nothing is amiss.
func (e *evaluator) mixUp(v, with value) string {
	n, isNumber := with.(number)
	if !isNumber {
		return ""
	}
	switch v := v.(type) {
	case truth:
		if _, known := e.Known(node(v)); !known {
			return "a test is never equal to a number; write int(test), or the test alone"
		}
	case constant:
		if _, known := e.Known(node(n)); v.kind() == "string" && !known {
			return "a number is never equal to a text; write int(text), or a mark's .number"
		} else if v.kind() == "cell" {
			return "a cell is never equal to a number; write digit[c] for one cell, and digits(cells) for several"
		}
	}
	return ""
}
