// Package filter holds the quick counterparts of some propagators, for the
// depth-first search of a classic grid. They need give no reasons, so they use
// no variables but the cells, and lean on tables over the sets of digits.
package filter

import (
	"math/bits"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

type (
	mask     = engine.Mask
	variable = engine.Var
)

const (
	// top is the highest digit that a board can have, and full is the set of all up to it.
	top  = 9
	full = engine.DigitSets - 1
)

// mirror turns each digit d of a set into top-d, and weight adds its digits up.
var mirror, weight = func() (mirror [full + 1]uint16, weight [full + 1]uint8) {
	for set := range mask(full + 1) {
		mirror[set] = bits.Reverse16(uint16(set)) >> (15 - top)
		for digit := range set.Values {
			weight[set] += uint8(digit)
		}
	}
	return mirror, weight
}()

func mirrored(set mask) mask { return mask(mirror[set&full]) }

// unlessEmpty is every value if m has any, and otherwise none.
func unlessEmpty(m mask) mask { return mask(int64(-m) >> 63) }
