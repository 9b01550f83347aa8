package repair

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/edits"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

const (
	suspectEffort = 60_000
	editEffort    = 100_000
	mostFixes     = 10
)

// Diagnosis is what single changes can do for a puzzle with no solution.
type Diagnosis struct {
	// Suspects index the clues without whose demand there is a solution, likeliest first.
	Suspects []int
	// Likely counts the first suspects, of which an ordinary slip accounts for everything:
	// undoing it gives exactly one solution.
	Likely int
	// Thorough is set when every other clue is known to be no suspect.
	Thorough bool
	// Fixes come best first.
	Fixes []Fix
}

// mend is an edit that gives a solution.
type mend struct {
	edits.Edit
	suspect int
	outcome int
	// rival counts the better edits of the same clue.
	rival int
}

func mendsOf(suspect int, all []edits.Edit) []mend {
	mends := make([]mend, len(all))
	for i, edit := range all {
		mends[i] = mend{Edit: edit, suspect: suspect}
	}
	return mends
}

// outcomes come best first.
var outcomes = [...]string{"exactly one solution", "at least one solution", "more than one solution"}

// outcomeOf indexes outcomes for a count, up to two, that is not 0.
func outcomeOf(r solve.Result) int {
	if unique(r) {
		return 0
	}
	return r.Count
}

// Diagnose looks for the one clue that is wrong in a puzzle with no solution.
func (l *Lab) Diagnose() Diagnosis {
	d, clues := Diagnosis{Thorough: true}, l.demanding()
	var tried []mend
	effort, copies := budget(suspectEffort), l.puzzle.Has(model.Compass)
	if copies {
		effort = compassSuspectEffort
	}
	for i, result := range l.countEach(l.allow(effort), len(clues), 1, func(i int) *model.Puzzle { return loosened(l.puzzle, clues[i]) }) {
		if result.Count == 0 {
			if d.Thorough = d.Thorough && result.Exact; copies && !result.Exact {
				tried = append(tried, mendsOf(clues[i], edits.Of(l.puzzle, clues[i]))...)
			}
			continue
		}
		d.Suspects = append(d.Suspects, clues[i])
		tried = append(tried, mendsOf(clues[i], editsToward(l.puzzle, clues[i], result.Solutions[0].Digits))...)
	}
	if pair := l.dotRules(d.Suspects); pair != nil {
		if both := l.countEach(l.allow(suspectEffort), 1, 1, func(int) *model.Puzzle { return loosened(l.puzzle, pair...) })[0]; both.Count > 0 {
			d.Suspects = append(d.Suspects, pair...)
			for _, i := range pair {
				tried = append(tried, mendsOf(i, edits.Of(l.puzzle, i))...)
			}
		}
	}
	mends := l.rank(tried)
	for _, m := range mends[:min(len(mends), mostFixes)] {
		effect := ", which gives " + outcomes[m.outcome]
		if l.own < len(l.puzzle.Clues) {
			effect = toFitStored
		}
		d.Fixes = append(d.Fixes, Fix{Message: m.Says + effect, Cells: m.Cells, Change: m.Change(l.puzzle), Rank: m.outcome})
	}
	var ranked []int
	for _, likely := range []bool{true, false} {
		for _, m := range mends {
			if (m.outcome == 0 && !m.Drastic()) == likely && !slices.Contains(ranked, m.suspect) {
				ranked = append(ranked, m.suspect)
			}
		}
		if likely {
			d.Likely = len(ranked)
		}
	}
	d.Suspects = slices.Concat(ranked, slices.DeleteFunc(d.Suspects, func(i int) bool { return slices.Contains(ranked, i) }))
	return d
}

// dotRules indexes the two negative dot rules, if the puzzle has both and neither is a
// suspect. A dot that is missing between a 1 and a 2 breaks them at once, so loosening one does not show it.
func (l *Lab) dotRules(suspects []int) []int {
	rules := slices.DeleteFunc(l.demanding(), func(i int) bool {
		kind := l.puzzle.Clues[i].Kind
		return kind != model.NegativeDifference && kind != model.NegativeRatio
	})
	if len(rules) < 2 || slices.ContainsFunc(rules, func(i int) bool { return slices.Contains(suspects, i) }) {
		return nil
	}
	return rules
}

const toFitStored = ", to fit the stored solution"

// DiagnoseToward looks for the one clue that keeps some digits from being a
// solution. It is for clues that depend on others, which cannot be tested one by one.
func (l *Lab) DiagnoseToward(digits stored.Grid) Diagnosis {
	pinned := *l
	pinned.puzzle = digits.Pin(l.puzzle)
	defer l.stopped()
	return pinned.Diagnose()
}

// editsToward adds to a clue's edits the number that it would show in a grid.
func editsToward(p *model.Puzzle, index int, digits stored.Grid) []edits.Edit {
	c := p.Clues[index]
	if value, ok := digits.Reads(p, c); ok && c.Kind.Shape() != model.ShapeEdge {
		return edits.Of(p, index, value)
	}
	return edits.Of(p, index)
}

// rank keeps the edits that give a solution, best first.
func (l *Lab) rank(tried []mend) []mend {
	slices.SortStableFunc(tried, func(a, b mend) int { return cmp.Compare(a.Rarity, b.Rarity) })
	var mends []mend
	if b := l.allow(editEffort); l.puzzle.Has(model.Compass) {
		mends = l.tryAmongCompasses(tried)
	} else {
		mends = l.try(&b, tried)
	}
	return spread(mends)
}

// spread puts the best outcomes first, and among equals each clue's best edit before any clue's second best.
func spread(mends []mend) []mend {
	better := func(a, b mend) int { return cmp.Or(cmp.Compare(a.outcome, b.outcome), cmp.Compare(a.rival, b.rival)) }
	slices.SortStableFunc(mends, better)
	rivals := map[int]int{}
	for i, m := range mends {
		mends[i].rival = rivals[m.suspect]
		rivals[m.suspect]++
	}
	slices.SortStableFunc(mends, better)
	return mends
}

// try keeps the edits that give a solution.
func (l *Lab) try(b *budget, tried []mend) (mends []mend) {
	for i, result := range l.spendOnEach(b, len(tried), 2, func(i int) *model.Puzzle { return tried[i].Apply(l.puzzle) }) {
		if m := tried[i]; result.Count > 0 {
			m.outcome = outcomeOf(result)
			mends = append(mends, m)
		}
	}
	return mends
}

// Refit lists the likeliest edits of a broken clue after which the stored solution keeps it.
func (l *Lab) Refit(fit *stored.Fit, index int) []Fix {
	const mostRefits, mostTried = 2, 400
	var fixes []Fix
	tried := editsToward(l.puzzle, index, fit.Digits)
	for _, edit := range tried[:min(len(tried), mostTried)] {
		if len(fixes) == mostRefits || len(fixes) > 0 && edit.Drastic() || l.stopped() {
			break
		}
		if refits(l.puzzle, fit, edit) {
			fixes = append(fixes, Fix{Message: edit.Says + toFitStored, Cells: edit.Cells, Change: edit.Change(l.puzzle)})
		}
	}
	return fixes
}

// refits reports whether an edited clue holds, and the edit leaves fewer clues broken.
func refits(p *model.Puzzle, fit *stored.Fit, edit edits.Edit) bool {
	if stored.Local(edit.Clue) && edit.Clue.Kind != "" && (!fit.Digits.Settles(edit.Clue) || !fit.Digits.Keeps(p, edit.Clue)) {
		return false
	}
	broken := fit.Settled(edit.Apply(p)).Broken(model.Solution{Digits: fit.Digits})
	return len(broken) < len(fit.Broken) && (edit.Clue.Kind == "" || !slices.Contains(broken, edit.Index))
}
