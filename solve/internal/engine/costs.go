package engine

import (
	"math"
	"slices"
)

// costs estimates, for each digit in each cell, what share of the search below
// a node is left once it is placed. The cheapest way to branch is on the cell,
// or the digit within a house, whose candidates cost least in all.
type costs struct {
	share [classicSide][classicCells]estimate
	// lanes has, for each digit, each three cells of a row and box, and each
	// subset of those, 16 bits for each cell's weight and then 16 for their sum.
	lanes [classicSide][3][classicSide][8]uint64
	// below has the mean number of nodes under one of each size.
	below [maxSize/sizeStep + 1]float32
}

type estimate struct{ mean, samples float32 }

const (
	// A weight is a share, scaled so that nine of them fit in a lane, plus the cost of the node itself.
	weightScale, nodeWeight = 6400, 64
	// The size of a board is the logarithm of the product of its cells' counts, in 16ths of a bit.
	sizeUnit = 16
	maxSize  = classicCells * 51
	sizeStep = 4 * sizeUnit
)

// These were fitted to hard puzzles of many kinds.
const (
	// steepness is the power of a board's volume to which the search below it is taken to grow.
	steepness = 0.18
	// Before any sample, a candidate's share is firstShare, less a discount for
	// the most favoured cell. That guess counts as firstSamples.
	firstShare, favourDiscount, firstSamples = 0.65, 0.7, 2
	// leastPull is how far a sample moves an estimate that has had many.
	leastPull = 0.15
	// An immediate failure, and the size of a finished subtree, pull less than a measure of propagation.
	failureTrust, subtreeTrust = 0.7, 0.8
	// A cell's cost is counted at so many percent against that of a digit's places.
	cellPercent, cellsFirstPercent = 95, 60
)

var logCount = func() (table [DigitSets]uint8) {
	for set := Mask(1); set < DigitSets; set++ {
		table[set] = uint8(math.Round(sizeUnit * math.Log2(float64(set.Count()))))
	}
	return table
}()

func (b *Board) size() (size int) {
	for i := range bandCells {
		size += int(logCount[b.cells[i]%DigitSets]) + int(logCount[b.cells[i+bandCells]%DigitSets]) + int(logCount[b.cells[i+2*bandCells]%DigitSets])
	}
	return size
}

// shrinkStep splits an amount of shrinking in two, so that the tables of their shares are small.
const shrinkStep = 64

var coarseShare, fineShare = func() (coarse [maxSize/shrinkStep + 1]float32, fine [shrinkStep]float32) {
	share := func(shrunk int) float32 { return float32(math.Exp2(-steepness * float64(shrunk) / sizeUnit)) }
	for i := range coarse {
		coarse[i] = share(i * shrinkStep)
	}
	for i := range fine {
		fine[i] = share(i)
	}
	return coarse, fine
}()

// shareAfter guesses the share that is left when propagation has shrunk a board by so much.
func shareAfter(shrunk int) float32 {
	return coarseShare[shrunk/shrinkStep] * fineShare[shrunk%shrinkStep]
}

// reset starts from the favour of the cells, which the clues have set. It serves the board as it is, and any below it.
func (c *costs) reset(b *Board, favour []float32) {
	top := slices.Max(favour[:classicCells])
	clear(c.below[:])
	for first := 0; first < classicCells; first += 3 {
		var estimates [3]estimate
		var digits Mask
		for i := range estimates {
			estimates[i] = estimate{firstShare * (1 - favourDiscount*favour[first+i]/top), firstSamples}
			if d := b.cells[first+i]; !d.Single() {
				digits |= d >> b.low
			}
		}
		for digit := range digits.Values {
			*(*[3]estimate)(c.share[digit][first:]) = estimates
			c.pack(digit, first)
		}
	}
}

func (c *costs) weight(digit, cell int) uint64 {
	return uint64(c.share[digit][cell].mean*weightScale) + nodeWeight
}

// pack renews the lanes for a cell and the two beside it.
func (c *costs) pack(digit, cell int) {
	first := cell - cell%3
	x, y, z := c.weight(digit, first)*(1<<48|1), c.weight(digit, first+1)*(1<<48|1<<16), c.weight(digit, first+2)*(1<<48|1<<32)
	l := &c.lanes[digit][cell/bandCells][cell%bandCells/3]
	l[1], l[2], l[3], l[4], l[5], l[6], l[7] = x, y, x+y, z, x+z, y+z, x+y+z
}

// observe moves the estimate for a candidate towards a share. The first few samples count for more.
func (c *costs) observe(digit, cell int, share, trust float32) {
	s := &c.share[digit][cell]
	s.samples++
	s.mean += (share - s.mean) * trust * max(leastPull, 1/s.samples)
	c.pack(digit, cell)
}

// A choice packs the total weight of some candidates above what they have in
// common, so that the least number is the best. A total of 0 wraps round to the worst.
func choice(total uint64, kind, digit, place int) uint32 {
	return uint32(total)<<16 + uint32(kind<<12|digit<<8|place) - 1<<16
}

const (
	ofCell = iota
	ofRow
	ofColumn
	ofBox
)

// cheapest chooses an open candidate to try, and guesses what share of the search lies that way.
func (c *costs) cheapest(b *Board) (digit, cell int, share float64) {
	var cells [3][classicSide]uint64
	best := ^uint32(0)
	for digit := range c.lanes {
		var left, middle, right uint64
		for band := range 3 {
			m := b.places[digit][band] & b.open[band]
			if m == 0 {
				continue
			}
			lanes, sums := &c.lanes[digit][band], &cells[band]
			var x, y, z uint64
			for row := 0; row < classicSide; row, m = row+3, m>>classicSide {
				p, q, r := lanes[row][m&7], lanes[row+1][m>>3&7], lanes[row+2][m>>6&7]
				sums[row], sums[row+1], sums[row+2] = sums[row]+p, sums[row+1]+q, sums[row+2]+r
				x, y, z = x+p, y+q, z+r
				best = min(best, choice((p+q+r)>>48, ofRow, digit, 3*band+row/3))
			}
			if b.boxed {
				best = min(best, leastOfThree(x>>48|y>>48<<16|z>>48<<32, ofBox, digit, 3*band))
			}
			left, middle, right = left+x, middle+y, right+z
		}
		best = min(min(best, leastOfThree(left, ofColumn, digit, 0)), min(leastOfThree(middle, ofColumn, digit, 3), leastOfThree(right, ofColumn, digit, 6)))
	}
	bestCell := ^uint32(0)
	for band := range cells {
		for i, sums := range cells[band] {
			bestCell = min(bestCell, leastOfThree(sums, ofCell, 0, band*bandCells+3*i))
		}
	}
	percent := uint64(cellPercent)
	if b.cellsFirst {
		percent = cellsFirstPercent
	}
	if uint64(bestCell)*percent < uint64(best)*100 {
		best = bestCell
	}
	return c.within(b, best)
}

// leastOfThree is the best of the choices whose totals are in three lanes, for a place and the next two.
func leastOfThree(lanes uint64, kind, digit, place int) uint32 {
	return min(uint32(lanes)<<16-1<<16, uint32(lanes)&^0xffff-1<<16+1, uint32(lanes>>32)<<16-1<<16+2) + uint32(kind<<12|digit<<8|place)
}

// members lists the cells of each row, column and box, by the kind and the place that a choice gives it.
var members = func() (table [ofBox + 1][classicSide][classicSide]uint8) {
	for cell := range uint8(classicCells) {
		row, column := cell/classicSide, cell%classicSide
		table[ofRow][row][column], table[ofColumn][column][row] = cell, cell
		table[ofBox][row/3*3+column/3][row%3*3+column%3] = cell
	}
	return table
}()

// within picks the dearest candidate of a choice, which is the likeliest to be in a solution.
func (c *costs) within(b *Board, chosen uint32) (digit, cell int, share float64) {
	kind, digit, place := chosen>>12&3, int(chosen>>8&15), int(chosen&255)
	// best has a weight above the count of the candidates after it, so that the first wins a tie.
	var best, total uint64
	if kind == ofCell {
		for digits := b.cells[place] >> b.low; digits != 0; digits &= digits - 1 {
			w := c.weight(digits.Min(), place)
			best, total = max(best, w<<4|uint64(15-digits.Min())), total+w
		}
		return int(15 - best&15), place, float64(best>>4) / float64(total)
	}
	house := &members[kind][place]
	for i, cell := range house {
		w := c.weight(digit, int(cell)) * uint64(b.cells[cell%cellRoom]>>((b.low+uint(digit))&63)&1)
		best, total = max(best, w<<4|uint64(15-i)), total+w
	}
	return digit, int(house[15-best&15]), float64(best>>4) / float64(total)
}
