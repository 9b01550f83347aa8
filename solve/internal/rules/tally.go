package rules

import (
	"math/bits"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/narrow"
)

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
