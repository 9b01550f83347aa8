package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Counting circles, and rules like them, say of each of some numbers how many of them are equal to
// it. The script compares them pair by pair, from which the search cannot see that they fall into
// whole groups. So that is stated too: of those with one value and a count of k, there are k or none.

// census is numbers that each have a count of how many of them are equal to it.
type census struct{ numbers, counts []node }

// implyCensuses finds each census among the waiting constraints, and adds what follows from it.
func (p *Poster) implyCensuses() {
	equals, taken := map[node]node{}, map[node]bool{}
	for _, c := range p.waiting {
		if t := p.Term(c.Holds); t.Op == expr.Equal {
			equals[t.Args[0]], equals[t.Args[1]] = t.Args[1], t.Args[0]
		}
	}
	for _, c := range slices.Clone(p.waiting) {
		t := p.Term(c.Holds)
		for i := 0; t.Op == expr.Equal && i < len(t.Args); i++ {
			if numbers := p.compared(t.Args[i]); numbers != nil && !taken[numbers[0]] {
				p.current = c
				p.implyGroups(p.censusOf(numbers, equals, taken))
			}
		}
	}
}

// compared lists the numbers in a sum of tests for equality. It is nil for any other node.
func (p *Poster) compared(sum node) (numbers []node) {
	t := p.Term(sum)
	if t.Op != expr.Sum || len(t.Args) < 2 || t.Nums[len(t.Args)] != 1 {
		return nil
	}
	for _, test := range t.Args {
		if p.Term(test).Op != expr.Equal {
			return nil
		}
		numbers = append(numbers, p.Term(test).Args...)
	}
	return numbers
}

// censusOf gathers all that some numbers are compared with. It is empty unless each is required to have a count over just those.
func (p *Poster) censusOf(numbers []node, equals map[node]node, taken map[node]bool) (c census) {
	// A test of two numbers that can never be equal has been left out of its sum, so one sum may not have them all.
	for grown := true; grown; {
		grown, numbers = false, slices.Compact(slices.Sorted(slices.Values(numbers)))
		for _, waiting := range p.waiting {
			for _, side := range p.Term(waiting.Holds).Args {
				more := p.compared(side)
				known := func(n node) bool { return slices.Contains(numbers, n) }
				if slices.ContainsFunc(more, known) && slices.ContainsFunc(more, func(n node) bool { return !known(n) }) {
					numbers, grown = append(numbers, more...), true
				}
			}
		}
	}
	for _, x := range numbers {
		taken[x] = true
	}
	for _, x := range numbers {
		tests := make([]node, len(numbers))
		for i, y := range numbers {
			tests[i] = p.Equal(x, y)
		}
		count, found := equals[p.Add(tests...)]
		if !found || p.Values(x) == nil || p.Values(count) == nil {
			return census{}
		}
		c.numbers, c.counts = append(c.numbers, x), append(c.counts, count)
	}
	return c
}

func (p *Poster) implyGroups(c census) {
	type group struct{ value, size int }
	const mostTests = 6000
	members, sized := map[group][]node{}, make([][]node, len(c.numbers)+1)
	var order []group
	tests := 0
	for i, x := range c.numbers {
		if tests += len(p.Values(x)) * min(len(p.Values(c.counts[i])), len(c.numbers)); tests > mostTests {
			return
		}
		for _, size := range p.Values(c.counts[i]) {
			if size < 1 || size > len(c.numbers) {
				continue
			}
			has := p.Equal(c.counts[i], p.Const(size))
			sized[size] = append(sized[size], has)
			for _, value := range p.Values(x) {
				g := group{value, size}
				if members[g] == nil {
					order = append(order, g)
				}
				members[g] = append(members[g], p.And(has, p.Equal(x, p.Const(value))))
			}
		}
	}
	implied := func(holds node) {
		p.waiting = append(p.waiting, eval.Constraint{Holds: holds, Script: p.current.Script, Line: p.current.Line})
	}
	for _, g := range order {
		implied(p.Among(p.Add(members[g]...), []int{0, g.size}))
	}
	for size := 2; size < len(sized); size++ {
		implied(p.Equal(p.Apply(expr.Remainder, p.Add(sized[size]...), p.Const(size)), expr.False))
	}
}
