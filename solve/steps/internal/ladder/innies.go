package ladder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/steps/internal/rule"
)

// Innies and outies: an area made of houses has a known total. Taking the clues'
// sums from it, each time the one that cancels most, often leaves a sum of a few cells.

// The most open cells that such a sum has, at each of its two rungs.
const fewInnies, mostInnies = 3, 8

// leftover is a sum that was derived. Its rule is made when it is first needed.
type leftover struct {
	rule.Sum
	key  string
	area *area
	clue *clue
	free func()
}

type leftovers struct {
	sums []*leftover
	// open is the number of open cells at which they were derived, or 0 if they are due.
	open  int
	areas []*area
}

// replace keeps what was built for the sums that come again, and frees the rest.
func (l *leftovers) replace(sums []*leftover) {
	old := map[string]*leftover{}
	for _, s := range l.sums {
		old[s.key] = s
	}
	for i, s := range sums {
		if same, known := old[s.key]; known {
			sums[i] = same
			delete(old, s.key)
		}
	}
	for _, s := range old {
		if s.free != nil {
			s.free()
		}
	}
	l.sums = sums
}

// area is some houses of one kind that do not overlap.
type area struct {
	houses []*group
}

func (a *area) String() string {
	first := a.houses[0]
	if len(a.houses) == 1 {
		return first.name
	}
	var all []int
	for _, h := range a.houses {
		all = append(all, h.number)
	}
	noun := map[groupKind]string{box: "boxes", row: "rows", column: "columns"}[first.kind]
	if first.kind != box && len(all) > 2 {
		return fmt.Sprintf("%s %d to %d", noun, all[0], all[len(all)-1])
	}
	return noun + " " + numbers(slices.Sorted(slices.Values(all)), "and")
}

// listAreas has the houses, the runs of rows and of columns, and the sets of boxes that touch, smallest first.
func (b *Board) listAreas() (areas []*area) {
	const mostAreas = 500
	for _, h := range b.houses {
		areas = append(areas, &area{[]*group{h}})
	}
	known := map[[2]Mask]bool{}
	for i := 0; i < len(areas) && len(areas) < mostAreas; i++ {
		a := areas[i].houses
		var members Mask
		for _, h := range a {
			members |= engine.Bit(h.number)
		}
		for _, h := range b.houses {
			key := [2]Mask{members | engine.Bit(h.number), Mask(h.kind)}
			if h.kind == a[0].kind && h.kind != extra && key[0] != members && !known[key] && b.extends(a, h) {
				known[key], areas = true, append(areas, &area{append(slices.Clone(a), h)})
			}
		}
	}
	return areas
}

func (b *Board) extends(houses []*group, next *group) bool {
	if next.kind != box {
		return next.number == houses[len(houses)-1].number+1
	}
	return slices.ContainsFunc(houses, func(h *group) bool {
		return slices.ContainsFunc(h.cells, func(x int) bool {
			return slices.ContainsFunc(next.cells, func(y int) bool { return b.Cell(x).Borders(b.Cell(y)) })
		})
	})
}

// balance is a sum being worked on: a factor for each open cell, and a total.
type balance struct {
	factors []int
	total   int
}

func (t *balance) add(s rule.Sum, times int) {
	for _, term := range s.Terms {
		t.factors[term.Var] += times * term.Factor
	}
	t.total += times * s.Total
}

// gain is how many fewer cells the balance would have, were a multiple of a sum added.
func (t *balance) gain(s rule.Sum, times int) (gain int) {
	for _, term := range s.Terms {
		if f := t.factors[term.Var]; f == 0 {
			gain--
		} else if f+times*term.Factor == 0 {
			gain++
		}
	}
	return gain
}

// shorten applies the sum that cancels most, while any makes the balance shorter.
// With inner set, it uses only those that bring in no new cell.
func (t *balance) shorten(sums []rule.Sum, inner bool) (changed bool) {
	for {
		best, bestTimes, most := -1, 0, 0
		for i, s := range sums {
			if inner && slices.ContainsFunc(s.Terms, func(term rule.Term) bool { return t.factors[term.Var] == 0 }) {
				continue
			}
			for _, times := range [2]int{-1, 1} {
				if gain := t.gain(s, times); gain > most {
					best, bestTimes, most = i, times, gain
				}
			}
		}
		if best < 0 {
			return changed
		}
		t.add(sums[best], bestTimes)
		changed = true
	}
}

// sum has the cells with positive factors first, and at least as many of those.
func (t *balance) sum() rule.Sum {
	s := rule.Sum{Total: t.total}
	lean := 0
	for cell, f := range t.factors {
		if f != 0 {
			s.Terms, lean = append(s.Terms, rule.Term{Var: engine.Var(cell), Factor: f}), lean+min(max(f, -1), 1)
		}
	}
	if lean < 0 || lean == 0 && len(s.Terms) > 0 && s.Terms[0].Factor < 0 {
		for i := range s.Terms {
			s.Terms[i].Factor *= -1
		}
		s.Total *= -1
	}
	return s
}

// reduced moves the digits that are written in to a sum's total.
func (b *Board) reduced(s rule.Sum) rule.Sum {
	left := rule.Sum{Total: s.Total}
	for _, t := range s.Terms {
		if b.placed[t.Var] {
			left.Total -= t.Factor * b.Candidates[t.Var].Min()
		} else {
			left.Terms = append(left.Terms, t)
		}
	}
	return left
}

func (b *Board) houseTotal() int { return (b.grid.Low + b.grid.High) * b.digits.Count() / 2 }

// derive finds the leftovers anew, if digits have been placed since it last did.
func (b *Board) derive() {
	l, open := &b.leftovers, len(slices.DeleteFunc(slices.Clone(b.placed[:b.Cells()]), func(placed bool) bool { return placed }))
	if l.open == open || len(b.sums) == 0 {
		return
	}
	if l.open = open; l.areas == nil {
		l.areas = b.listAreas()
	}
	t, known := balance{factors: make([]int, b.Cells())}, map[string]bool{}
	var clues, houses []rule.Sum
	note := func(s rule.Sum, among *[]rule.Sum) rule.Sum {
		if s = b.reduced(s); len(s.Terms) > 0 {
			clear(t.factors)
			t.total = 0
			t.add(s, 1)
			known[fmt.Sprint(t.sum())], *among = true, append(*among, s)
		}
		return s
	}
	for _, s := range b.sums {
		note(s, &clues)
	}
	sumOf := map[*group]rule.Sum{}
	for _, h := range b.houses {
		whole := rule.Sum{Total: b.houseTotal()}
		for _, cell := range h.cells {
			whole.Terms = append(whole.Terms, rule.Term{Var: engine.Var(cell), Factor: 1})
		}
		sumOf[h] = note(whole, &houses)
	}
	var found []*leftover
	keep := func(a *area) {
		if s := t.sum(); len(s.Terms) > 0 && len(s.Terms) <= mostInnies {
			if key := fmt.Sprint(s); !known[key] {
				known[key], found = true, append(found, &leftover{Sum: s, key: key, area: a})
			}
		}
	}
	all := slices.Concat(clues, houses)
	for _, a := range l.areas {
		clear(t.factors)
		t.total = 0
		for _, h := range a.houses {
			t.add(sumOf[h], 1)
		}
		inner := t.shorten(clues, true)
		if inner {
			keep(a)
		}
		outer := t.shorten(clues, false)
		if outer {
			keep(a)
		}
		if (inner || outer) && t.shorten(all, false) {
			keep(a)
		}
	}
	slices.SortStableFunc(found, func(x, y *leftover) int { return len(x.Terms) - len(y.Terms) })
	const mostLeftovers = 80
	l.replace(found[:min(len(found), mostLeftovers)])
}

// derived has the rules of the leftovers with up to so many cells.
func (b *Board) derived(most int) (clues []*clue) {
	b.derive()
	for _, l := range b.leftovers.sums {
		if len(l.Terms) > most {
			break
		}
		if l.clue == nil {
			equation := b.equation(l.Sum)
			gist := fmt.Sprintf("the total of %v is %d, and taking away what the clues and digits there add up to leaves %s",
				l.area, len(l.area.houses)*b.houseTotal(), equation)
			r, free := b.compiler.Sum(fmt.Sprintf("the sum %s (from %v)", equation, l.area), gist, l.Sum)
			l.clue, l.free = newClue(r), free
		}
		clues = append(clues, l.clue)
	}
	return clues
}

// equation writes a sum with no minus sign: "R1C1 + R1C2 = R2C3 + 4".
func (b *Board) equation(s rule.Sum) string {
	var sides [2][]string
	add := func(signed int, text string) {
		if signed > 0 {
			sides[0] = append(sides[0], text)
		} else {
			sides[1] = append(sides[1], text)
		}
	}
	for _, t := range s.Terms {
		text := b.name(int(t.Var))
		if times := max(t.Factor, -t.Factor); times > 1 {
			text = fmt.Sprintf("%d×%s", times, text)
		}
		add(t.Factor, text)
	}
	if s.Total != 0 || sides[1] == nil {
		add(-s.Total, fmt.Sprint(max(s.Total, -s.Total)))
	}
	return strings.Join(sides[0], " + ") + " = " + strings.Join(sides[1], " + ")
}

func (b *Board) innies(most int) *Deduction {
	rating := func(c *clue) float64 { return 3 + 0.2*float64(len(c.Cells)) }
	clues := b.derived(most)
	switch c, losses := b.tightest(clues); {
	case c == nil:
	case losses == nil:
		return impossible(c.Cells, c.Gist+", which cannot be")
	case len(c.Cells) == 1:
		cell := c.Cells[0]
		return placing("innies-outies", rating(c), cell, b.Candidates[cell]&^losses[0].Digits, c.Cells, "%s", c.Gist)
	default:
		return b.argue("innies-outies", rating(c), c.Cells, losses, c.Gist)
	}
	for _, c := range clues {
		if losses, digits := b.heldBy(c); len(losses) > 0 {
			return b.argue("innies-outies", rating(c), c.Cells, losses, fmt.Sprintf("%s. Those cells must hold %s", c.Gist, allOf(digits)))
		}
	}
	return nil
}
