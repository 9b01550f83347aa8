package rules

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// Derive adds constraints that follow from the others and that a long search
// would keep finding out. They cost more to set up than an easy puzzle takes to solve.
func (b *Builder) Derive() {
	if !b.dives && !b.Rewind() || b.puzzle.Rows*b.puzzle.Columns > maxTallyCells {
		return
	}
	b.Deriving = true
	defer func() { b.Deriving = false }()
	houses := b.Houses()
	if !b.dives {
		b.overlaps(houses)
	}
	if len(b.equations) > 0 {
		for _, q := range b.leftovers(houses) {
			b.post(q)
		}
		if b.dives {
			b.extremes(houses)
		}
	}
}

func without(cells, gone []variable) []variable {
	return slices.DeleteFunc(slices.Clone(cells), func(cell variable) bool { return slices.Contains(gone, cell) })
}

// open drops the cells that are fixed.
func (b *Builder) open(cells []variable) []variable {
	return slices.DeleteFunc(slices.Clone(cells), func(cell variable) bool { return b.Domain(cell).Single() })
}

// overlaps finds pointing pairs: two houses that share cells hold the same digits in the rest.
func (b *Builder) overlaps(houses [][]variable) {
	for i, house := range houses {
		for _, other := range houses[:i] {
			if rest := without(house, other); len(rest) > 0 && len(b.open(house))-len(b.open(rest)) > 1 {
				narrow.SameDigits(b.Engine, rest, without(other, house))
			}
		}
	}
}

// maxTallyCells is the largest grid for which anything is derived.
const maxTallyCells = 256

type cellSet [maxTallyCells / 64]uint64

// tally is an equation whose factors are all 1 or -1.
type tally struct {
	plus, minus cellSet
	total       int
}

func (t tally) negated() tally { return tally{t.minus, t.plus, -t.total} }

func (t *tally) size() (cells int) {
	for w := range t.plus {
		cells += bits.OnesCount64(t.plus[w] | t.minus[w])
	}
	return cells
}

// meets reports whether two tallies with no negative cells share one.
func (t *tally) meets(u *tally) bool {
	for w := range t.plus {
		if t.plus[w]&u.plus[w] != 0 {
			return true
		}
	}
	return false
}

func (t *tally) add(u *tally) {
	for w := range t.plus {
		plus, minus := t.plus[w]|u.plus[w], t.minus[w]|u.minus[w]
		t.plus[w], t.minus[w] = plus&^minus, minus&^plus
	}
	t.total += u.total
}

// upright is the same for a tally and its negation.
func (t tally) upright() tally {
	if slices.Compare(t.plus[:], t.minus[:]) < 0 {
		return t.negated()
	}
	return t
}

func (t tally) equation() equation {
	q := equation{total: t.total}
	for i, set := range [2]cellSet{t.plus, t.minus} {
		for w, word := range set {
			for ; word != 0; word &= word - 1 {
				q.terms = append(q.terms, narrow.Term{Var: variable(w*64 + bits.TrailingZeros64(word)), Factor: 1 - 2*i})
			}
		}
	}
	return q
}

func (b *Builder) tallyOf(q equation) (t tally, ok bool) {
	q = b.reduced(q)
	for _, term := range q.terms {
		switch bit := uint64(1) << (term.Var % 64); term.Factor {
		case 1:
			t.plus[term.Var/64] |= bit
		case -1:
			t.minus[term.Var/64] |= bit
		default:
			return t, false
		}
	}
	t.total = q.total
	return t, len(q.terms) > 0
}

// leftovers finds innies and outies: it takes the clues out of areas that are
// made of houses, and keeps the tightest of the equations that are left.
func (b *Builder) leftovers(houses [][]variable) []equation {
	seen, visited := map[tally]bool{}, map[tally]bool{}
	var clues, wholes []tally
	for _, q := range b.equations {
		if t, ok := b.tallyOf(q); ok && !seen[t.upright()] {
			clues, seen[t.upright()] = append(clues, t), true
		}
	}
	for _, house := range houses {
		t, _ := b.tallyOf(equation{terms: termsOf(house, 1), total: sumOf(b.digits)})
		wholes, seen[t.upright()] = append(wholes, t), true
	}
	all := newParts(slices.Concat(clues, wholes), (b.puzzle.Rows*b.puzzle.Columns+63)/64)
	own := all
	own.tallies = clues
	type candidate struct {
		equation
		freedom float64
	}
	var found []candidate
	keep := func(t tally) {
		if size := t.size(); size > 0 && size <= engine.P[12] && !seen[t.upright()] {
			seen[t.upright()] = true
			q := t.equation()
			if freedom := b.freedom(q); freedom < float64(engine.P[13]) {
				found = append(found, candidate{q, freedom})
			}
		} else if size == 0 && t.total != 0 {
			b.Refute()
		}
	}
	for _, area := range areas(wholes, b.digits.Count()) {
		inner := own.without(area)
		if inner != area {
			keep(inner)
		}
		if outer := own.shortened(inner); outer != area && !visited[outer.upright()] {
			visited[outer.upright()] = true
			keep(outer)
			keep(all.shortened(outer))
		}
	}
	slices.SortStableFunc(found, func(x, y candidate) int { return cmp.Compare(x.freedom, y.freedom) })
	var best []equation
	for _, c := range found[:min(len(found), engine.P[14])] {
		best = append(best, c.equation)
	}
	return best
}

// parts is some tallies to add to another or take from it.
type parts struct {
	tallies []tally
	sizes   []int
	// words is how many of a cellSet's are in use.
	words int
}

func newParts(tallies []tally, words int) parts {
	p := parts{tallies, make([]int, len(tallies)), words}
	for i := range tallies {
		p.sizes[i] = tallies[i].size()
	}
	return p
}

// overlap counts the cells that adding a part would take out of a tally, or as
// a negative number those that taking it away would. It is 0 if either would count a cell twice.
func (p *parts) overlap(t *tally, part int) int {
	u, alike, opposed := &p.tallies[part], 0, 0
	for w := range t.plus[:p.words] {
		alike += bits.OnesCount64(t.plus[w]&u.plus[w] | t.minus[w]&u.minus[w])
		opposed += bits.OnesCount64(t.plus[w]&u.minus[w] | t.minus[w]&u.plus[w])
	}
	if min(alike, opposed) > 0 {
		return 0
	}
	return opposed - alike
}

func (p *parts) cancel(t *tally, part int) {
	u := p.tallies[part]
	if p.overlap(t, part) < 0 {
		u = u.negated()
	}
	t.add(&u)
}

// without takes out of a tally the parts that lie wholly within it.
func (p *parts) without(t tally) tally {
	for i := range p.tallies {
		if n := p.overlap(&t, i); max(n, -n) == p.sizes[i] {
			p.cancel(&t, i)
		}
	}
	return t
}

// shortened applies to a tally whichever part cancels most, while any makes it shorter.
func (p *parts) shortened(t tally) tally {
	for {
		best, most := -1, 0
		for i := range p.tallies {
			n := p.overlap(&t, i)
			if gain := 2*max(n, -n) - p.sizes[i]; gain > most {
				best, most = i, gain
			}
		}
		if best < 0 {
			return t
		}
		p.cancel(&t, best)
	}
}

// areas lists sums of houses that do not overlap. Houses come in families of
// one size: rows, columns, regions. Of the first two it takes the runs, and of
// the others every subset, if there are few enough.
func areas(houses []tally, size int) []tally {
	var found []tally
	for start := 0; start < len(houses); start += size {
		family := houses[start:min(start+size, len(houses))]
		first := len(found)
		for i, house := range family {
			if start >= 2*size && size <= 9 {
				for _, area := range found[first:] {
					if !area.meets(&house) {
						area.add(&house)
						found = append(found, area)
					}
				}
				found = append(found, house)
				continue
			}
			var run tally
			for ; i < len(family) && !run.meets(&family[i]); i++ {
				run.add(&family[i])
				found = append(found, run)
			}
		}
	}
	return found
}

// freedom estimates the logarithm of the ways to satisfy an equation, taking its sum to be normal.
func (b *Builder) freedom(q equation) float64 {
	var ways, mean, variance float64
	for _, t := range q.terms {
		d := b.Domain(t.Var)
		count := float64(d.Count())
		middle := float64(sumOf(d)) / count
		for value := range d.Values {
			variance += (float64(value) - middle) * (float64(value) - middle) / count
		}
		ways, mean = ways+math.Log(count), mean+middle*float64(t.Factor)
	}
	off := float64(q.total) - mean
	return ways - off*off/(2*variance)*float64(engine.P[15])/10 - math.Log(2*math.Pi*variance)/2
}
