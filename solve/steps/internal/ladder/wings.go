package ladder

import (
	"fmt"
	"slices"
)

// wing finds a pivot with two or three candidates, each of which puts one digit
// in the pivot itself or in a cell with two candidates that the pivot sees.
func (b *Board) wing() *Deduction {
	for size, technique := range [...]string{2: "xy-wing", 3: "xyz-wing"} {
		for pivot, digits := range b.Candidates {
			if size >= 2 && digits.Count() == size {
				if d := b.wingAt(pivot, technique, 3.8+0.2*float64(size)); d != nil {
					return d
				}
			}
		}
	}
	return nil
}

func (b *Board) wingAt(pivot int, technique string, rating float64) *Deduction {
	own := b.Candidates[pivot]
	tips := slices.DeleteFunc(slices.Clone(b.peers[pivot]), func(cell int) bool { return b.Candidates[cell].Count() != 2 })
	for i, first := range tips {
		for _, second := range tips[:i] {
			x, y := b.Candidates[first], b.Candidates[second]
			digit := x & y
			if digit.Count() != 1 || own&^digit != x^y {
				continue
			}
			cells := []int{pivot, first, second}
			losses := b.shadow(cells, digit)
			if len(losses) == 0 {
				continue
			}
			argument := fmt.Sprintf("%s is %s. If it is %d, %s is %d, and if it is %d, %s is %[5]d", b.name(pivot), oneOf(own),
				(x &^ digit).Min(), b.name(first), digit.Min(), (y &^ digit).Min(), b.name(second))
			return b.argue(technique, rating, cells, losses, argument)
		}
	}
	return nil
}
