package repair

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/additions"
	"github.com/gridlint/gridlint/validate/internal/edits"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const (
	// poolSize is the most solutions that are listed, and so the highest count that a suggestion gives.
	poolSize = 1000
	// solveEffort is the least that one solve is allowed. A hard puzzle's get more, in step with its own.
	solveEffort = 2_500
	mendEffort  = 20_000

	mostTargets   = 12
	mostOfAKind   = 4
	mostAdditions = 6
	mostTogether  = 30
)

// Suggestion is a change to a puzzle with several solutions, and how many are left after it.
type Suggestion struct {
	Fix
	// Count is a lower bound unless Exact.
	Count int
	Exact bool
	// Mends is set when it takes a clue to be mistyped, and unset when it adds to the puzzle.
	Mends bool
}

// adviser looks for what would make a puzzle unique.
type adviser struct {
	*Lab
	// intended is the solution to keep, if one is stored and holds.
	intended []model.Solution
	// effort is what one solve may take.
	effort int
}

// Suggest lists changes that make an ambiguous puzzle unique or cut its solutions
// most, best first, given the search that found two and the stored solution, if
// any. Every count has been solved for.
func (l *Lab) Suggest(two solve.Result, fit *stored.Fit) []Suggestion {
	a := adviser{Lab: l, effort: max(solveEffort, 4*two.Effort)}
	var wanted stored.Grid
	if fit != nil && len(fit.Repeat) == 0 {
		wanted = fit.Digits
		a.intended = a.solve(wanted.Pin(l.puzzle), 1).Solutions
	}
	known := a.survey(l.puzzle, two.Solutions)
	added := a.singles(known)
	if len(added) == 0 || !added[0].unique() {
		added = append(a.together(known), added...)
	}
	mends := a.mends(wanted)
	if len(added) == 0 || !added[0].unique() || wanted != nil && a.intended == nil {
		return append(mends, added...)
	}
	return append(added, mends...)
}

func (s Suggestion) unique() bool { return s.Exact && s.Count == 1 }

func (a adviser) solve(p *model.Puzzle, limit int) solve.Result {
	b := budget(a.effort + 2*limit)
	return a.count(&b, p, limit, int(b))
}

// survey lists a puzzle's solutions. If they are too many, those in a row are all much alike, so it takes a varied sample instead.
func (a adviser) survey(p *model.Puzzle, known []model.Solution) *pool {
	const fewAlike = 40
	all, found := a.solve(p, poolSize), &pool{puzzle: p, known: map[string]bool{}}
	if found.whole = all.Exact; !found.whole {
		sample, _ := solve.Sample(a.ctx, p, solve.Options{Effort: a.effort})
		found.add(sample, true)
		all.Solutions = all.Solutions[:min(len(all.Solutions), fewAlike)]
	}
	found.add(all.Solutions, true)
	found.add(slices.Concat(a.intended, known), false)
	return found
}

func (a adviser) contenders(known *pool, each int) []contender {
	targets := a.intended
	if targets == nil {
		targets = known.oddest(mostTargets)
	}
	return known.contenders(targets, each, a.stopped)
}

// sharpen makes a sample a better judge. An addition that keeps one solution of a sample
// seldom leaves only one, so each is solved, and the others that it leaves join the sample,
// where they count against the rest too.
// It returns those that have proved to leave one.
func (a adviser) sharpen(known *pool) (proven []contender) {
	const mostRounds, each, few = 16, 24, 6
	b := budget(4 * a.effort)
	for round := 0; round < mostRounds && !known.whole && b > 0; round++ {
		hopeful := slices.DeleteFunc(a.contenders(known, each), func(c contender) bool { return c.kept > 1 })
		before := len(known.solutions)
		for i, left := range a.spendOnEach(&b, len(hopeful), few, func(i int) *model.Puzzle { return hopeful[i].Apply(a.puzzle) }) {
			if known.add(left.Solutions, false); unique(left) {
				proven = append(proven, hopeful[i])
			}
		}
		if proven != nil || len(known.solutions) == before {
			break
		}
	}
	return proven
}

// singles lists the best additions of one clue.
func (a adviser) singles(known *pool) (found []Suggestion) {
	contenders := a.sharpen(known)
	if contenders == nil {
		contenders = a.contenders(known, mostOfAKind)
	}
	contenders = contenders[:min(len(contenders), 2*mostAdditions)]
	puzzles := make([]*model.Puzzle, len(contenders))
	for i, c := range contenders {
		puzzles[i] = c.Apply(a.puzzle)
	}
	b := budget(a.effort + 2*poolSize)
	for i, left := range a.countTogether(&b, puzzles, poolSize, int(b)) {
		if (unique(left) || left.Count > 1) && (!known.whole || left.Exact && left.Count < len(known.solutions)) {
			found = append(found, a.suggestion([]additions.Addition{contenders[i].Addition}, left))
		}
	}
	// A count that stopped short says nothing of how much was cut, so those stay in the sample's order.
	rank := func(s Suggestion) int {
		if s.Exact {
			return s.Count
		}
		return math.MaxInt
	}
	slices.SortStableFunc(found, func(a, b Suggestion) int { return cmp.Compare(rank(a), rank(b)) })
	return found[:min(len(found), mostAdditions)]
}

// together adds the best clue again and again until the puzzle is unique, then drops
// those that it can do without. There is no suggestion if too many are needed.
func (a adviser) together(known *pool) []Suggestion {
	var added []additions.Addition
	for !known.whole || len(known.solutions) > 1 {
		if len(added) == mostTogether || len(known.solutions) < 2 {
			return nil
		}
		// A clue that this suggestion has added or changed is not changed again.
		contenders := slices.DeleteFunc(a.contenders(known, 2), func(c contender) bool {
			return c.Index >= len(a.puzzle.Clues) || c.Index >= 0 && slices.ContainsFunc(added, func(b additions.Addition) bool { return b.Index == c.Index })
		})
		if len(contenders) == 0 {
			return nil
		}
		added = append(added, contenders[0].Addition)
		known = a.survey(contenders[0].Apply(known.puzzle), known.solutions)
	}
	for i := len(added) - 2; i >= 0; i-- {
		fewer, p := slices.Delete(slices.Clone(added), i, i+1), a.puzzle
		for _, addition := range fewer {
			p = addition.Apply(p)
		}
		if left := a.solve(p, 2); unique(left) && sameDigits(left.Solutions[0], known.solutions[0]) {
			added = fewer
		}
	}
	if len(known.solutions) == 0 {
		return nil
	}
	return []Suggestion{a.suggestion(added, solve.Result{Count: 1, Exact: true, Solutions: known.solutions})}
}

func sameDigits(a, b model.Solution) bool { return slices.EqualFunc(a.Digits, b.Digits, slices.Equal) }

func (a adviser) suggestion(added []additions.Addition, left solve.Result) Suggestion {
	s := Suggestion{Count: left.Count, Exact: left.Exact}
	for i, addition := range added {
		if i > 0 {
			s.Message += "; "
		}
		s.Message += addition.Says()
		s.Cells = append(s.Cells, addition.New.AllCells()...)
		s.Change.Clues = append(s.Change.Clues, addition.Swap)
	}
	if len(added) > 1 {
		s.Message += fmt.Sprintf("; these %d together leave ", len(added))
	} else {
		s.Message += ", which leaves "
	}
	switch {
	case !left.Exact:
		s.Message += "at least " + words.Count(left.Count, "solution")
	case left.Count > 1:
		s.Message += words.Count(left.Count, "solution")
	case a.intended != nil && sameDigits(left.Solutions[0], a.intended[0]):
		s.Message += "only the stored solution"
	default:
		s.Message += outcomes[0]
	}
	return s
}

// mends lists the ordinary slips whose undoing gives exactly one solution, which must be the stored one if there is any.
func (a adviser) mends(wanted stored.Grid) (found []Suggestion) {
	var tried []mend
	for _, i := range a.demanding() {
		all := edits.Of(a.puzzle, i)
		if wanted != nil {
			all = editsToward(a.puzzle, i, wanted)
		}
		tried = append(tried, mendsOf(i, slices.DeleteFunc(all, func(e edits.Edit) bool {
			return e.Drastic() || wanted != nil && wanted.Settles(e.Clue) && !wanted.Keeps(a.puzzle, e.Clue)
		}))...)
	}
	slices.SortStableFunc(tried, func(a, b mend) int { return cmp.Compare(a.Rarity, b.Rarity) })
	b := budget(mendEffort * a.effort / solveEffort)
	var mends []mend
	for i, left := range a.spendOnEach(&b, len(tried), 2, func(i int) *model.Puzzle { return tried[i].Apply(a.puzzle) }) {
		if unique(left) && (wanted == nil || len(wanted.Differences(left.Solutions[0].Digits)) == 0) {
			mends = append(mends, tried[i])
		}
	}
	for _, m := range spread(mends)[:min(len(mends), mostFixes)] {
		effect := ", which gives " + outcomes[0]
		if wanted != nil {
			effect = ", which leaves only the stored solution"
		}
		found = append(found, Suggestion{Fix{Message: m.Says + effect, Cells: m.Cells, Change: m.Change(a.puzzle)}, 1, true, true})
	}
	return found
}
