package ladder

import (
	"fmt"
	"math"
	"slices"
)

// Deduction is one step of a solve.
type Deduction struct {
	Technique string
	Rating    float64
	Message   string
	// Cells are those on which the argument rests.
	Cells []int
	// Losses are what it removes. A cell that they leave with one candidate is in Placed instead, with that digit.
	Losses, Placed []Loss
	// Impossible is set if it shows that there is no solution. It then removes nothing.
	Impossible bool
}

// rungs are tried in order. On classic puzzles the ratings follow the scale of
// Sudoku Explainer, where a move is "direct" if it leads straight to a hidden
// single, and so needs no pencil marks. No rung assumes that the solution is unique.
var rungs = []func(*Board) *Deduction{
	(*Board).dead,
	(*Board).lastDigit,
	func(b *Board) *Deduction { return b.nakedSingle(true) },
	(*Board).hiddenSingle,
	(*Board).ownCandidates,
	func(b *Board) *Deduction { return b.pointing(true) },
	func(b *Board) *Deduction { return b.hiddenSubset(2, true) },
	func(b *Board) *Deduction { return b.nakedSingle(false) },
	func(b *Board) *Deduction { return b.hiddenSubset(3, true) },
	func(b *Board) *Deduction { return b.pointing(false) },
	(*Board).heldDigits,
	(*Board).fullGroup,
	func(b *Board) *Deduction { return b.nakedSubset(2) },
	func(b *Board) *Deduction { return b.fish(2) },
	func(b *Board) *Deduction { return b.innies(fewInnies) },
	func(b *Board) *Deduction { return b.hiddenSubset(2, false) },
	func(b *Board) *Deduction { return b.nakedSubset(3) },
	(*Board).seenByClue,
	func(b *Board) *Deduction { return b.fish(3) },
	(*Board).triedOnClue,
	func(b *Board) *Deduction { return b.hiddenSubset(3, false) },
	func(b *Board) *Deduction { return b.chain(true) },
	(*Board).wing,
	func(b *Board) *Deduction { return b.innies(mostInnies) },
	func(b *Board) *Deduction { return b.nakedSubset(4) },
	func(b *Board) *Deduction { return b.fish(4) },
	func(b *Board) *Deduction { return b.hiddenSubset(4, false) },
	(*Board).together,
	func(b *Board) *Deduction { return b.chain(false) },
	(*Board).wholeScript,
	(*Board).whatIf,
	(*Board).cases,
}

// Next finds the easiest deduction. It is nil if there is none, or if time ran out.
func (b *Board) Next() *Deduction {
	for _, rung := range rungs {
		if b.stopped() {
			return nil
		}
		if d := rung(b); d != nil {
			d.Rating = math.Round(10*d.Rating) / 10
			return d
		}
	}
	return nil
}

// Apply makes a deduction, and returns the candidates that its digits take from the cells that they see.
func (b *Board) Apply(d *Deduction) (cleared []Loss) {
	for _, l := range d.Losses {
		b.Remove(l.Cell, l.Digits)
		b.noted[l.Cell] = true
	}
	for _, p := range d.Placed {
		b.Remove(p.Cell, ^p.Digits)
	}
	for _, p := range d.Placed {
		cleared = append(cleared, b.Place(p.Cell, p.Digits.Min())...)
	}
	return cleared
}

// deduce words a deduction as its reason and then what follows. It is nil if nothing does.
func (b *Board) deduce(technique string, rating float64, cells []int, losses []Loss, reason string) *Deduction {
	d := b.conclude(technique, rating, cells, losses)
	if d != nil {
		d.Message = sentence(reason + ", so " + d.Message)
	}
	return d
}

// argue is deduce for an argument that takes sentences of its own.
func (b *Board) argue(technique string, rating float64, cells []int, losses []Loss, argument string) *Deduction {
	d := b.conclude(technique, rating, cells, losses)
	if d != nil {
		d.Message = sentence(argument) + " " + sentence("so "+d.Message)
	}
	return d
}

// conclude makes a deduction whose message is only what follows, as a clause.
func (b *Board) conclude(technique string, rating float64, cells []int, losses []Loss) *Deduction {
	losses = b.merged(losses)
	if len(losses) == 0 {
		return nil
	}
	d := &Deduction{Technique: technique, Rating: rating, Cells: slices.Compact(slices.Sorted(slices.Values(cells)))}
	for _, l := range losses {
		switch left := b.Candidates[l.Cell] &^ l.Digits; {
		case left == 0:
			d.Losses, d.Placed, d.Impossible, d.Message = nil, nil, true, b.noneLeft(l.Cell)
			return d
		case left.Single():
			d.Placed = append(d.Placed, Loss{l.Cell, left})
		default:
			d.Losses = append(d.Losses, l)
		}
	}
	d.Message = b.outcome(losses)
	return d
}

// merged has one loss for each cell that loses a candidate, in order.
func (b *Board) merged(losses []Loss) (merged []Loss) {
	slices.SortStableFunc(losses, func(x, y Loss) int { return x.Cell - y.Cell })
	for _, l := range losses {
		l.Digits &= b.Candidates[l.Cell]
		if n := len(merged); n > 0 && merged[n-1].Cell == l.Cell {
			merged[n-1].Digits |= l.Digits
		} else if l.Digits != 0 {
			merged = append(merged, l)
		}
	}
	return merged
}

// placing is a deduction that writes in one digit.
func placing(technique string, rating float64, cell int, digit Mask, cells []int, format string, args ...any) *Deduction {
	return &Deduction{
		Technique: technique, Rating: rating, Cells: cells, Placed: []Loss{{cell, digit}}, Message: sentence(fmt.Sprintf(format, args...)),
	}
}

func impossible(cells []int, clause string) *Deduction {
	return &Deduction{Technique: "contradiction", Cells: cells, Impossible: true, Message: sentence(clause)}
}
