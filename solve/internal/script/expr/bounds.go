package expr

import (
	"math/bits"
	"slices"
)

// Apply is an operation on two values.
func (op Op) Apply(x, y int) int {
	switch op {
	case Equal:
		return int(Truth(x == y))
	case AtMost:
		return int(Truth(x <= y))
	case Times:
		return times(x, y)
	case Quotient:
		return quotient(x, y)
	case Remainder:
		if y == 0 {
			return 0
		}
		return x - y*quotient(x, y)
	case Least:
		return min(x, y)
	case Greatest:
		return max(x, y)
	case BitAnd:
		return x & y
	case BitOr:
		return x | y
	}
	return x ^ y
}

func times(x, y int) int {
	if high, low := bits.Mul64(uint64(abs(x)), uint64(abs(y))); high != 0 || low > Limit {
		panic(ErrOverflow)
	}
	return x * y
}

func plus(x, y int) int {
	if abs(x+y) > Limit {
		panic(ErrOverflow)
	}
	return x + y
}

func abs(x int) int { return max(x, -x) }

func quotient(x, y int) int {
	if y == 0 {
		return 0
	}
	if x%y != 0 && (x < 0) != (y < 0) {
		return x/y - 1
	}
	return x / y
}

// Bounds bounds a term's value, given bounds for its arguments, and is exact
// if those are. It does not serve for a Table, or for what is 0 or 1 by a rule of its own.
func (t *Term) Bounds(arg func(i int) (low, high int)) (low, high int) {
	switch t.Op {
	case Sum:
		low, high = t.Nums[len(t.Args)], t.Nums[len(t.Args)]
		for i := range t.Args {
			a, b := arg(i)
			a, b = times(a, t.Nums[i]), times(b, t.Nums[i])
			low, high = plus(low, min(a, b)), plus(high, max(a, b))
		}
		return low, high
	case Cases:
		low, high = arg(len(t.Args) - 1)
		for i := 0; i+1 < len(t.Args); i += 2 {
			if certain, possible := arg(i); certain == 1 {
				return arg(i + 1)
			} else if a, b := arg(i + 1); possible == 1 {
				low, high = min(low, a), max(high, b)
			}
		}
		return low, high
	case All:
		low, high = 1, 1
		for i := range t.Args {
			a, b := arg(i)
			low, high = min(low, a), min(high, b)
		}
		return low, high
	case Member:
		a, b := arg(0)
		at, found := slices.BinarySearch(t.Nums, a)
		return int(Truth(found && a == b)), int(Truth(at < len(t.Nums) && t.Nums[at] <= b))
	case Distinct, Connected, Same:
		return 0, 1
	}
	a, b := arg(0)
	c, d := arg(1)
	return t.Op.bounds(a, b, c, d)
}

// bounds bounds an operation on a value from a to b and one from c to d.
func (op Op) bounds(a, b, c, d int) (low, high int) {
	if a == b && c == d {
		return op.Apply(a, c), op.Apply(a, c)
	}
	corners := func() (int, int) {
		p, q, r, s := op.Apply(a, c), op.Apply(a, d), op.Apply(b, c), op.Apply(b, d)
		return min(p, q, r, s), max(p, q, r, s)
	}
	switch op {
	case Equal:
		return 0, int(Truth(a <= d && c <= b))
	case AtMost, Times, Least, Greatest:
		return corners()
	case Quotient:
		if c > 0 || d < 0 {
			return corners()
		}
		if a >= 0 && c == 0 {
			return 0, b
		}
		return -max(abs(a), abs(b)), max(abs(a), abs(b))
	case Remainder:
		if c == d && c != 0 && quotient(a, c) == quotient(b, c) {
			return op.Apply(a, c), op.Apply(b, c)
		}
		if a >= 0 && c >= 0 {
			return 0, max(min(b, d-1), 0)
		}
		return min(c+1, 0), max(d-1, 0)
	}
	span := 1 << bits.Len(uint(max(abs(a), abs(b), abs(c), abs(d))))
	if a >= 0 && c >= 0 {
		return 0, span - 1
	}
	return -span, span - 1
}
