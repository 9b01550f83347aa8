package engine

import "iter"

// A propagator whose deductions come from a search of its own, as through a
// graph, would have to search again to explain one. It may give its reasons in
// advance instead: it calls Because, cites the literals, and then calls Imply.

// Reason names some literals that hold. It lasts until the search backs up.
type Reason int32

// NoReason has no literals.
const NoReason Reason = -1

// Holds reports whether a literal is true.
func (e *Engine) Holds(l Literal) bool { return e.holds(l) }

// Possible reports whether a literal is not false.
func (e *Engine) Possible(l Literal) bool { return e.possible(l) }

// NeedTrue is Need for a literal that holds.
func (e *Engine) NeedTrue(l Literal) { e.Need(l.Var(), ^l.Values()) }

// Ints lends a propagator n numbers until it returns, as Scratch does words. They are all 0.
func (e *Engine) Ints(n int) []int32 {
	e.ints = zeroed(e.ints, n)
	return e.ints
}

// Because begins a reason that has the literals of an earlier one. It is stored
// as a header, with that one above and a count below, and then its own literals.
func (e *Engine) Because(earlier Reason) Reason {
	if e.board != nil {
		return NoReason
	}
	e.reasons = append(e.reasons, Literal(uint32(earlier))<<32)
	return Reason(len(e.reasons) - 1)
}

// Cite adds a literal that holds to the reason that was begun last.
func (e *Engine) Cite(r Reason, l Literal) {
	if r != NoReason && e.root[l.Var()]&^Mask(l) != 0 {
		e.reasons[r]++
		e.reasons = append(e.reasons, l)
	}
}

// Imply makes a literal true for a reason, and reports whether it can be.
func (e *Engine) Imply(l Literal, r Reason) bool {
	return e.holds(l) || e.narrow(l.Var(), l.Values(), byReason, int32(r), 0)
}

func (e *Engine) cited(r Reason) iter.Seq[Literal] {
	return func(yield func(Literal) bool) {
		for ; r != NoReason; r = Reason(e.reasons[r] >> 32) {
			for _, l := range e.reasons[r+1:][:uint32(e.reasons[r])] {
				if !yield(l) {
					return
				}
			}
		}
	}
}

// Unexplained is embedded by a propagator that gives all its reasons in advance.
type Unexplained struct{}

// Explain is never called.
func (Unexplained) Explain(*Engine, Var, Mask, int32) Mask { return 0 }
