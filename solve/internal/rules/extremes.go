package rules

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/filter"
)

const (
	classicSide  = 9
	classicCells = classicSide * classicSide
)

// blend is a sum of equations on the classic grid.
type blend struct {
	factors [classicCells]int
	total   int
}

// leastTightness is that at which a blend begins to pay for its filter.
const leastTightness = 0.85

// extremes looks for sums of clues whose total is near the least or the most that
// the rows, the columns or the boxes allow, as when many little killers are all
// high. No one clue shows that, and it leaves few digits for every cell involved.
func (b *Builder) extremes(houses [][]variable) {
	var clues []equation
	for _, q := range b.equations {
		if q = b.reduced(q); len(q.terms) > 0 {
			clues = append(clues, q)
		}
	}
	// The first is the best blend of several clues, and the second that of one alone.
	var tightest [2]layers
	for family := range slices.Chunk(houses, classicSide) {
		covered := slices.Compact(slices.Sorted(slices.Values(slices.Concat(family...))))
		if len(covered) < classicCells {
			continue
		}
		blends := []blend{b.mostSurprising(clues, family)}
		for _, q := range clues {
			if len(q.terms) > classicSide {
				alone := blend{total: q.total}
				for _, t := range q.terms {
					alone.factors[t.Var] = t.Factor
				}
				blends = append(blends, alone)
			}
		}
		for i, m := range blends {
			if l, best := b.layered(m, family), &tightest[min(i, 1)]; l.tightness > best.tightness {
				*best = l
			}
		}
	}
	for i, l := range tightest {
		if l.tightness >= leastTightness && (i == 0 || l.tightness != tightest[0].tightness) {
			filter.Sum(b.Engine, l.groups, l.total)
		}
	}
}

// shuffling describes the total of a blend if the open cells of each house were shuffled.
type shuffling struct {
	factors, homes [classicCells]int
	// sums has the sum of the factors in each house, and squares that of all their squares.
	sums           [classicSide]int
	squares, total int
	// means has the mean digit in each house, and shares one over its number of open cells.
	means, shares [classicSide]float64
}

func (s *shuffling) add(q equation, sign int) {
	for _, t := range q.terms {
		old, step := s.factors[t.Var], sign*t.Factor
		s.factors[t.Var] += step
		s.sums[s.homes[t.Var]] += step
		s.squares += step * (2*old + step)
	}
	s.total += sign * q.total
}

// surprise grows with the number of standard deviations between the total and its mean.
func (s *shuffling) surprise() float64 {
	off, variance := float64(s.total), float64(1+s.squares)
	for house, sum := range s.sums {
		off, variance = off-float64(sum)*s.means[house], variance-float64(sum*sum)*s.shares[house]
	}
	return off * off / variance
}

// mostSurprising adds or takes away one clue after another while that makes the blend more surprising.
func (b *Builder) mostSurprising(clues []equation, family [][]variable) blend {
	var s shuffling
	for i, house := range family {
		for _, cell := range house {
			s.homes[cell] = i
		}
		if digits := b.unplaced(house); digits != 0 {
			s.shares[i] = 1 / float64(digits.Count())
			s.means[i] = float64(sumOf(digits)) * s.shares[i]
		}
	}
	signs, best := make([]int, len(clues)), 0.0
	// Far fewer steps are usual. The bound keeps a puzzle with thousands of clues from taking quadratic time.
	for range classicCells {
		chosen, sign := -1, 0
		for i, q := range clues {
			for _, step := range [2]int{-1, 1} {
				s.add(q, step)
				if surprise := s.surprise(); surprise > best && signs[i] != step {
					best, chosen, sign = surprise, i, step
				}
				s.add(q, -step)
			}
		}
		if chosen < 0 {
			break
		}
		s.add(clues[chosen], sign)
		signs[chosen] += sign
	}
	return blend{s.factors, s.total}
}

// layers is a blend made ready for a filter.
type layers struct {
	groups []filter.Group
	total  int
	// tightness runs from 0.5, for a total in the middle of what is possible, to 1 at either end.
	tightness float64
}

// layered states a blend house by house. Within one, the cells whose
// factors reach each level are a group, so that all the groups' bounds together
// are those of the best and the worst arrangement of its digits.
func (b *Builder) layered(m blend, family [][]variable) layers {
	var groups []filter.Group
	size, least, most := 0, 0, 0
	for _, house := range family {
		cells, digits := b.open(house), b.unplaced(house)
		if digits.Count() != len(cells) {
			return layers{}
		}
		slices.SortStableFunc(cells, func(x, y variable) int { return cmp.Compare(m.factors[x], m.factors[y]) })
		// The house's own total takes the middle factor off every cell.
		if len(cells) > 0 {
			m.total -= m.factors[cells[len(cells)/2]] * sumOf(digits)
		}
		for i := 1; i < len(cells); i++ {
			g := filter.Group{Cells: cells[i:], Factor: m.factors[cells[i]] - m.factors[cells[i-1]]}
			if i <= len(cells)/2 {
				g = filter.Group{Cells: cells[:i], Factor: -g.Factor}
			}
			if g.Factor != 0 {
				low, high := g.Factor*sumOfLowest(digits, len(g.Cells)), g.Factor*(sumOf(digits)-sumOfLowest(digits, len(cells)-len(g.Cells)))
				groups, size, least, most = append(groups, g), size+len(g.Cells), least+min(low, high), most+max(low, high)
			}
		}
	}
	if size == 0 || size > filter.MaxSumCells {
		return layers{}
	}
	return layers{groups, m.total, float64(max(m.total-least, most-m.total)) / float64(most-least)}
}

// unplaced is the digits that no fixed cell of a house holds. The open cells may not have heard of the fixed ones yet.
func (b *Builder) unplaced(house []variable) mask {
	digits := b.digits
	for _, cell := range house {
		if d := b.Domain(cell); d.Single() {
			digits &^= d
		}
	}
	return digits
}

func sumOfLowest(digits mask, n int) (sum int) {
	for ; n > 0; n, digits = n-1, digits&(digits-1) {
		sum += digits.Min()
	}
	return sum
}
