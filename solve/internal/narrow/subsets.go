package narrow

import "math/bits"

// MaxSubsetDigits is the most digits whose subsets a family can hold.
const MaxSubsetDigits = 9

// family is a set of sets of digits, counted from 0: bit s stands for the set whose mask is s.
type family [8]uint64

// without has, for each of the six digits that vary within a word, the sets that lack it.
var without = [8]uint64{
	0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
	0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff,
}

// bySum has the sets with each sum.
var bySum = func() (families [37]family) {
	for set := range 1 << MaxSubsetDigits {
		sum := 0
		for digit := range Mask(set).Values {
			sum += digit
		}
		families[sum][set/64] |= 1 << (set % 64)
	}
	return families
}()

// grow sets f to the sets of from, each with one more of the digits.
func (f *family) grow(from *family, digits Mask) {
	var a, b, c, d, e, g, h, i uint64
	for low := digits & 63; low != 0; low &= low - 1 {
		keep, shift := without[low.Min()&7], low&-low&63
		a |= from[0] & keep << shift
		b |= from[1] & keep << shift
		c |= from[2] & keep << shift
		d |= from[3] & keep << shift
		e |= from[4] & keep << shift
		g |= from[5] & keep << shift
		h |= from[6] & keep << shift
		i |= from[7] & keep << shift
	}
	x, y, z := wordDigits(digits)
	f[0], f[1], f[2], f[4] = a, b|from[0]&x, c|from[0]&y, e|from[0]&z
	f[3], f[5], f[6] = d|from[2]&x|from[1]&y, g|from[4]&x|from[1]&z, h|from[4]&y|from[2]&z
	f[7] = i | from[6]&x | from[5]&y | from[3]&z
}

// shrink sets f to the sets of from, each with one of the digits taken out.
func (f *family) shrink(from *family, digits Mask) {
	var a, b, c, d, e, g, h, i uint64
	for low := digits & 63; low != 0; low &= low - 1 {
		keep, shift := without[low.Min()&7], low&-low&63
		a |= from[0] >> shift & keep
		b |= from[1] >> shift & keep
		c |= from[2] >> shift & keep
		d |= from[3] >> shift & keep
		e |= from[4] >> shift & keep
		g |= from[5] >> shift & keep
		h |= from[6] >> shift & keep
		i |= from[7] >> shift & keep
	}
	x, y, z := wordDigits(digits)
	f[7], f[6], f[5], f[3] = i, h|from[7]&x, g|from[7]&y, d|from[7]&z
	f[4], f[2], f[1] = e|from[5]&x|from[6]&y, c|from[3]&x|from[6]&z, b|from[3]&y|from[5]&z
	f[0] = a | from[1]&x | from[2]&y | from[4]&z
}

// wordDigits has a full word for each of the three digits that choose the word, if it is among the digits.
func wordDigits(digits Mask) (x, y, z uint64) {
	return -uint64(digits >> 6 & 1), -uint64(digits >> 7 & 1), -uint64(digits >> 8 & 1)
}

// joining lists those of the digits that turn a set of f into a set of to.
func (f *family) joining(to *family, digits Mask) (found Mask) {
	for low := digits & 63; low != 0; low &= low - 1 {
		shift := low & -low & 63
		met := to[0]>>shift&f[0] | to[1]>>shift&f[1] | to[2]>>shift&f[2] | to[3]>>shift&f[3] |
			to[4]>>shift&f[4] | to[5]>>shift&f[5] | to[6]>>shift&f[6] | to[7]>>shift&f[7]
		found |= shift & ifAny(met&without[low.Min()&7])
	}
	found |= 1 << 6 & ifAny(f[0]&to[1]|f[2]&to[3]|f[4]&to[5]|f[6]&to[7])
	found |= 1 << 7 & ifAny(f[0]&to[2]|f[1]&to[3]|f[4]&to[6]|f[5]&to[7])
	found |= 1 << 8 & ifAny(f[0]&to[4]|f[1]&to[5]|f[2]&to[6]|f[3]&to[7])
	return found & digits
}

func ifAny(word uint64) Mask {
	_, borrow := bits.Sub64(0, word, 0)
	return Mask(-borrow)
}

func (f *family) meets(g *family) bool {
	return f[0]&g[0]|f[1]&g[1]|f[2]&g[2]|f[3]&g[3]|f[4]&g[4]|f[5]&g[5]|f[6]&g[6]|f[7]&g[7] != 0
}

func (f *family) add(g *family) {
	f[0], f[1], f[2], f[3] = f[0]|g[0], f[1]|g[1], f[2]|g[2], f[3]|g[3]
	f[4], f[5], f[6], f[7] = f[4]|g[4], f[5]|g[5], f[6]|g[6], f[7]|g[7]
}
