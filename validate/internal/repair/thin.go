package repair

import (
	"math/rand/v2"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

const (
	// thinningEffort is for the search for a larger set, once one has been found.
	thinningEffort = 25_000
	mostShakes     = 300
)

// thinner takes clues out of a unique puzzle.
type thinner struct {
	*Lab
	solution model.Solution
	// twin gives, for each clue, the first that says the same. They go or stay together.
	twin []int
	// rivals are the second solutions met so far. Most removals that fail would
	// let one of them in again, which needs no solve to see.
	rivals []rival
	// effort is what one solve may take, and spent what all have taken.
	effort, spent int
}

// rival is another filling of the grid, with the clues that rule it out.
type rival struct {
	model.Solution
	broken []int
}

// Thin indexes a set of clues, as large as it can find, without which a unique
// puzzle keeps its one solution. It takes out what it can, and then many times
// puts a few clues back and takes out others. least is set when it is known that no
// further clue could go with them.
func (l *Lab) Thin(one solve.Result) (going []int, least bool) {
	t := &thinner{Lab: l, solution: one.Solutions[0], effort: max(4*solveEffort, 8*one.Effort)}
	first := map[string]int{}
	var spare []int
	for i, c := range l.puzzle.Clues {
		key := c.Key()
		if _, seen := first[key]; !seen {
			if first[key] = i; !c.Loose {
				spare = append(spare, i)
			}
		}
		t.twin = append(t.twin, first[key])
	}
	best, least := t.strip(nil, spare)
	t.spent = 0
	// The seed is fixed, so that the same puzzle always gives the same set.
	random := rand.New(rand.NewPCG(1, 1))
	shuffle := func(clues []int) {
		random.Shuffle(len(clues), func(i, j int) { clues[i], clues[j] = clues[j], clues[i] })
	}
	for range mostShakes {
		if len(best) == 0 || t.spent > thinningEffort || l.stopped() {
			break
		}
		shuffle(best)
		back := best[:min(len(best), 1+random.IntN(3))]
		staying := slices.DeleteFunc(slices.Clone(spare), func(i int) bool { return slices.Contains(best, i) })
		shuffle(staying)
		// Putting clues back can itself lose the solution, as when a dot under a negative rule returns.
		if start := slices.Clone(best[len(back):]); t.goes(start) == yes {
			if next, settled := t.strip(start, append(staying, back...)); len(next) > len(best) || len(next) == len(best) && settled {
				best, least = next, settled
			}
		}
	}
	return slices.Sorted(slices.Values(best)), least
}

// strip takes out each of some clues in turn, if it can go with those that have gone.
func (t *thinner) strip(gone, order []int) (going []int, settled bool) {
	settled = true
	for _, i := range order {
		switch t.goes(append(slices.Clip(gone), i)) {
		case yes:
			gone = append(gone, i)
		case unsure:
			settled = false
		case no:
		}
	}
	return gone, settled
}

type answer int

const (
	no answer = iota
	yes
	unsure
)

// goes says whether the puzzle keeps just its one solution without some clues.
func (t *thinner) goes(clues []int) answer {
	if t.stopped() {
		return unsure
	}
	gone := make([]bool, len(t.twin))
	for _, i := range clues {
		gone[i] = true
	}
	p := t.puzzle.WithClues(nil)
	for i, c := range t.puzzle.Clues {
		if !gone[t.twin[i]] {
			p.Clues = append(p.Clues, c)
		}
	}
	for _, r := range t.rivals {
		// Clues depend on each other, so the list of those that it breaks is only a hint.
		if !slices.ContainsFunc(r.broken, func(i int) bool { return !gone[t.twin[i]] }) && p.Solves(r.Solution) {
			t.spent++
			return no
		}
	}
	b := budget(t.effort)
	left := t.count(&b, p, 2, t.effort)
	t.spent += t.effort - int(b)
	for _, s := range left.Solutions {
		if !sameDigits(s, t.solution) {
			t.rivals = append(t.rivals, rival{s, t.puzzle.Broken(s)})
			return no
		}
	}
	switch {
	case !left.Exact:
		return unsure
	case left.Count == 0:
		return no
	}
	return yes
}
