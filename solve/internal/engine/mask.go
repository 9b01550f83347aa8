package engine

import "math/bits"

// Mask is a set of values from 0 to Width-1, one bit each. Digit d is bit d.
type Mask uint64

const (
	// Width is the most values that a variable can have. The rest of the word
	// names the variable in a Literal.
	Width = 48
	// All is every value.
	All Mask = 1<<Width - 1
)

// Bit is the set of one value. It is empty for a value that no variable can take.
func Bit(value int) Mask { return 1 << uint(value) & All }

// Below is the set of values under a bound.
func Below(bound int) Mask { return 1<<uint(min(max(bound, 0), Width)) - 1 }

// Above is the set of values over a bound.
func Above(bound int) Mask { return All &^ Below(min(bound, Width)+1) }

// Span is the set of values from low to high.
func Span(low, high int) Mask { return Below(min(high, Width)+1) &^ Below(low) }

// Min is the least value of a set that is not empty.
func (m Mask) Min() int { return bits.TrailingZeros64(uint64(m)) }

// Max is the greatest value, or -1.
func (m Mask) Max() int { return bits.Len64(uint64(m)) - 1 }

// Count is the number of values.
func (m Mask) Count() int { return bits.OnesCount64(uint64(m)) }

// Single reports whether there is at most one value.
func (m Mask) Single() bool { return m&(m-1) == 0 }

// Has reports whether the set holds a value.
func (m Mask) Has(value int) bool { return m>>uint(value)&1 != 0 }

// Values yields the values in rising order.
func (m Mask) Values(yield func(int) bool) {
	for ; m != 0; m &= m - 1 {
		if !yield(m.Min()) {
			return
		}
	}
}

// Var names a variable. The cells come first, in reading order.
type Var uint16

// Literal says that a variable takes one of a set of values.
type Literal uint64

// In is the literal that v takes one of the values.
func In(v Var, values Mask) Literal { return Literal(v)<<Width | Literal(values&All) }

// Var is the variable that the literal is about.
func (l Literal) Var() Var { return Var(l >> Width) }

// Values are the values that make the literal true.
func (l Literal) Values() Mask { return Mask(l) & All }

// Not is the opposite literal.
func (l Literal) Not() Literal { return l ^ Literal(All) }
