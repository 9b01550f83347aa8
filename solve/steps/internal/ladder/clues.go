package ladder

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/solve/steps/internal/rule"
)

// wideClue is the size past which a rule gives a cell at a time, and joins no search of two.
const wideClue = rule.Wide

// narrowed runs a rule on the board, and lists what it takes from its cells. It reports false if the rule cannot hold.
func (b *Board) narrowed(c *clue) (losses []Loss, holds bool) {
	c.Tabulate(c.load(b.Candidates), b.sees)
	if !c.Narrow(c.buffer) {
		return nil, false
	}
	for i, cell := range c.Cells {
		if lost := b.Candidates[cell] &^ c.buffer[i]; lost != 0 {
			losses = append(losses, Loss{cell, lost})
		}
	}
	return losses, true
}

// tightest finds the rule that leaves one of its own cells with the fewest
// candidates, since that is where a person looks first. It has no losses if the rule cannot hold.
func (b *Board) tightest(clues []*clue) (best *clue, losses []Loss) {
	least := 0
	for _, c := range clues {
		if !b.changedSince(c.Cells, c.idleSince) || b.stopped() {
			continue
		}
		lost, holds := b.narrowed(c)
		if !holds {
			return c, nil
		}
		if len(lost) == 0 {
			c.idleSince = b.tick
			continue
		}
		left := (b.Candidates[lost[0].Cell] &^ lost[0].Digits).Count()
		for _, l := range lost {
			left = min(left, (b.Candidates[l.Cell] &^ l.Digits).Count())
		}
		if score := left*wideClue + min(b.countOpen(c.Cells), 2*wideClue); best == nil || score < least {
			best, losses, least = c, lost, score
		}
	}
	return best, losses
}

// ownCandidates narrows the cells of one clue by its own rule.
func (b *Board) ownCandidates() *Deduction {
	c, losses := b.tightest(b.clues)
	switch {
	case c == nil:
		return nil
	case losses == nil:
		return impossible(c.Cells, c.Name+" can no longer hold")
	case len(c.Cells) > wideClue:
		return b.focused("clue", 1.6, c, losses)
	}
	open := b.open(c.Cells)
	rating := min(1.2+0.2*float64(len(open)), 2.4)
	if left := b.Candidates[open[0]] &^ losses[0].Digits; c.Bag && len(open) == 1 && left.Single() {
		return placing("clue", rating, open[0], left, c.Cells, "%s%s needs %d in %s", b.given(c.Cells), c.Name, left.Min(), b.name(open[0]))
	}
	bags := c.Bags(func(cell int) bool { return !b.placed[cell] }, mostBags)
	if !c.Bag || bags == nil || len(open) < 2 {
		gist := c.Gist
		if demand, named := strings.CutPrefix(gist, c.Name); named && len(c.Cells) > len(losses) {
			gist = b.subject(c) + demand
		}
		return b.deduce("clue", rating, c.Cells, losses, b.given(c.Cells)+gist)
	}
	reason := fmt.Sprintf("%s must be %s", c.Name, b.bagList(bags))
	if len(open) < len(c.Cells) {
		reason = b.given(c.Cells) + "the rest of " + reason
	}
	if len(bags) > 1 {
		return b.deduce("clue", rating, c.Cells, losses, reason)
	}
	return b.onlyBag(c, rating, losses, reason)
}

// onlyBag also takes a clue's one set of digits from the cells that see it, as a person would in the same breath.
func (b *Board) onlyBag(c *clue, rating float64, losses []Loss, reason string) *Deduction {
	open := b.open(c.Cells)
	var digits Mask
	for i, cell := range c.Cells {
		if !b.placed[cell] {
			digits |= c.buffer[i]
		}
	}
	outside := b.shadow(open, digits)
	d := b.deduce("clue", rating, c.Cells, slices.Concat(losses, outside), reason)
	// That the clue's cells keep to its digits goes without saying.
	told := b.merged(append(outside, slices.DeleteFunc(losses, func(l Loss) bool {
		return l.Digits&digits == 0 && !(b.Candidates[l.Cell] &^ l.Digits).Single()
	})...))
	switch {
	case d.Impossible:
	case len(told) > 0:
		d.Message = sentence(reason + ", so " + b.outcome(told))
	default:
		d.Message = sentence(reason)
	}
	return d
}

// mostBags is how many sets of digits a sentence lists.
const mostBags = 5

// bagList writes "8 and 9" for one set, and "{1,9} or {2,8}" for several.
func (b *Board) bagList(bags [][]int) string {
	if len(bags) == 1 {
		return numbers(bags[0], "and")
	}
	items := make([]string, len(bags))
	for i, bag := range bags {
		digits := make([]string, len(bag))
		for j, digit := range bag {
			digits[j] = strconv.Itoa(digit)
		}
		items[i] = "{" + strings.Join(digits, ",") + "}"
	}
	return list(items, "or")
}

// focused takes the best of a wide rule's losses, and finds the cells that it rests on.
func (b *Board) focused(technique string, least float64, c *clue, losses []Loss) *Deduction {
	left := func(l Loss) int { return (b.Candidates[l.Cell] &^ l.Digits).Count() }
	best := slices.MinFunc(losses, func(x, y Loss) int { return left(x) - left(y) })
	blank := slices.Clone(b.blank)
	if c.Listed() {
		// A table knows nothing of the candidates that were gone when it was made.
		return b.deduce(technique, least+0.8, c.Cells, losses, c.Gist)
	}
	grounds := c.grounds(b.Candidates, blank, best)
	// Whatever else follows from the same cells belongs to the same step.
	for _, cell := range grounds {
		blank[cell] = b.Candidates[cell]
	}
	if c.Narrow(c.load(blank)) {
		losses = losses[:0]
		for i, cell := range c.Cells {
			losses = append(losses, Loss{cell, b.blank[cell] &^ c.buffer[i]})
		}
	}
	grounds = slices.DeleteFunc(grounds, func(cell int) bool { return cell == best.Cell })
	reason := b.given(grounds) + c.Gist
	if len(grounds) > 0 && (b.countOpen(grounds) > 0 || b.given(grounds) == "") {
		reason = b.knowing(grounds) + c.Gist
	}
	return b.deduce(technique, least+min(0.3*float64(len(grounds)), 2.4), append(grounds, best.Cell), append(losses, best), reason)
}

// wholeScript finds what follows only from several of a script's demands, through what no step speaks of.
func (b *Board) wholeScript() *Deduction {
	switch c, losses := b.tightest(b.wholes); {
	case c == nil:
		return nil
	case losses == nil:
		return impossible(c.Cells, c.Name+" can no longer hold")
	default:
		return b.focused("whole-script", 5, c, losses)
	}
}

// triedOnClue tries each digit of a cell on a wide rule, which by itself often
// waits for one: a compass cell copies nothing until its distance is known.
func (b *Board) triedOnClue() *Deduction {
	for _, c := range b.clues {
		key := pairing{first: c, second: c}
		if len(c.Cells) <= wideClue || !b.changedSince(c.Cells, b.idleSince[key]) {
			continue
		}
		cells := b.open(c.Drawn)
		if c.Drawn == nil {
			cells = b.open(c.Cells)
		}
		slices.SortStableFunc(cells, func(x, y int) int { return b.Candidates[x].Count() - b.Candidates[y].Count() })
		for _, cell := range cells {
			if b.stopped() {
				return nil
			}
			if lost := b.refused(c, cell); lost != 0 {
				return b.deduce("tried-on-clue", 3.9, []int{cell}, []Loss{{cell, lost}},
					fmt.Sprintf("%s cannot hold with %s", c.Name, b.having(cell, lost)))
			}
		}
		b.idleSince[key] = b.tick
	}
	return nil
}

// refused is the digits of a cell with which a rule cannot hold.
func (b *Board) refused(c *clue, cell int) (lost Mask) {
	for rest := b.Candidates[cell]; rest != 0; rest &= rest - 1 {
		if !b.allows(c, cell, rest&-rest) {
			lost |= rest & -rest
		}
	}
	return lost
}

// allows reports whether a rule can hold with a digit in a cell, and so in none that the cell sees.
func (b *Board) allows(c *clue, cell int, digit Mask) bool {
	for i, own := range c.Cells {
		if c.buffer[i] = b.Candidates[own]; own == cell {
			c.buffer[i] = digit
		} else if b.sees(cell, own) {
			c.buffer[i] &^= digit
		}
	}
	return !slices.Contains(c.buffer, 0) && c.Narrow(c.buffer)
}

// grounds lists the cells whose candidates the rule needs for a loss: with the others as
// they were before, it still follows. A loss of no digits stands for the rule's failing.
func (c *clue) grounds(now, before []Mask, loss Loss) (cells []int) {
	kept, at := slices.Clone(c.load(now)), slices.Index(c.Cells, loss.Cell)
	// Most cells of a wide rule are not needed, so it tries to do without many at once.
	var drop func(from, to int)
	drop = func(from, to int) {
		changed := false
		copy(c.buffer, kept)
		for i := from; i < to; i++ {
			changed, c.buffer[i] = changed || kept[i] != before[c.Cells[i]], before[c.Cells[i]]
		}
		switch {
		case !changed:
		case !c.Narrow(c.buffer) || loss.Digits != 0 && c.buffer[at]&loss.Digits == 0:
			for i := from; i < to; i++ {
				kept[i] = before[c.Cells[i]]
			}
		case to-from == 1:
			cells = append(cells, c.Cells[from])
		default:
			drop(from, (from+to)/2)
			drop((from+to)/2, to)
		}
	}
	drop(0, len(kept))
	return cells
}

// held is the digits that a rule must have in its open cells.
func (b *Board) held(c *clue) (held Mask) {
	if !c.Narrow(c.load(b.Candidates)) {
		return 0
	}
	wanted, _ := tally(b.Candidates, slices.DeleteFunc(b.open(c.Cells), b.isUnknown))
	if wanted &= b.missing(c.Cells); c.Listed() {
		return c.Held() & wanted
	}
	for ; wanted != 0 && len(c.Cells) <= wideClue; wanted &= wanted - 1 {
		for i, cell := range c.Cells {
			c.buffer[i] = b.Candidates[cell] &^ (wanted & -wanted)
		}
		if slices.Contains(c.buffer, 0) || !c.Narrow(c.buffer) {
			held |= wanted & -wanted
		}
	}
	return held
}

// heldDigits takes the digits that a clue must hold from the cells that see all their places in it.
func (b *Board) heldDigits() *Deduction {
	for _, c := range b.clues {
		if losses, digits := b.heldBy(c); len(losses) > 0 {
			return b.deduce("must-hold", 2.7, c.Cells, losses, fmt.Sprintf("%s must hold %s", b.subject(c), allOf(digits)))
		}
	}
	return nil
}

// heldBy lists the losses to the digits that a rule must hold, and the digits that cause any.
func (b *Board) heldBy(c *clue) (losses []Loss, digits Mask) {
	if b.countOpen(c.Cells) < 2 || b.stopped() {
		return nil, 0
	}
	losses = b.shadow(c.Cells, b.held(c))
	for _, l := range losses {
		digits |= l.Digits
	}
	return losses, digits
}

// subject names a rule, with its cells if it is one of many by that name.
func (b *Board) subject(c *clue) string {
	var cells []int
	if c.Part {
		for _, cell := range b.Places(c.Cells) {
			cells = append(cells, b.Number(cell))
		}
	}
	if len(cells) == 0 {
		return c.Name
	}
	return fmt.Sprintf("%s at %s", c.Name, b.names(cells, "and"))
}

// seenByClue finds a digit that, in a cell near a clue, would leave the clue no way to hold.
func (b *Board) seenByClue() *Deduction {
	for _, c := range b.clues {
		open := b.open(c.Cells)
		key := pairing{first: c}
		if len(open) < 2 || len(c.Cells) > wideClue || !b.changedSince(c.Cells, b.idleSince[key]) || b.stopped() {
			continue
		}
		for digit := range b.digits.Values {
			if losses := b.breakers(c, open, 1<<digit); len(losses) > 0 {
				seen := slices.DeleteFunc(b.places(open, 1<<digit), func(cell int) bool {
					return !slices.ContainsFunc(losses, func(l Loss) bool { return b.sees(cell, l.Cell) })
				})
				return b.deduce("seen-by-clue", 3.7, c.Cells, losses,
					fmt.Sprintf("%s needs its %d in %s", b.subject(c), digit, b.names(seen, "or")))
			}
		}
		b.idleSince[key] = b.tick
	}
	return nil
}

// breakers lists the cells outside a clue that cannot hold a digit, since the clue needs it in a cell that they see.
func (b *Board) breakers(c *clue, open []int, digit Mask) (losses []Loss) {
	places := b.places(open, digit)
	breaks := map[Mask]bool{}
	for cell, digits := range b.Candidates {
		if digits&digit == 0 || slices.Contains(c.Cells, cell) {
			continue
		}
		var seen Mask
		for i, place := range places {
			if b.sees(cell, place) {
				seen |= 1 << i
			}
		}
		broken, known := breaks[seen]
		if !known && seen.Count() > 1 {
			broken = !b.allows(c, cell, digit)
			breaks[seen] = broken
		}
		if broken {
			losses = append(losses, Loss{cell, digit})
		}
	}
	return losses
}
