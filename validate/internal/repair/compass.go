package repair

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

// These keep the explaining of a compass puzzle to under a second.
const (
	compassSuspectEffort = 2_000
	compassEditEffort    = 17_000
	// rivalEffort is what is left for the others once an ordinary slip accounts for everything.
	rivalEffort = 3_000
	// turnEffort is what each edit gets at once. The right turn is mostly the dearest to
	// settle, so giving all of them a little first would come to it last.
	turnEffort = 5_000
)

// tryAmongCompasses is try for a puzzle with compass cells. There nearly every
// clue is a suspect, since a loose one might have brought any cell its dot, and
// each solve is dear. So a cell's seven turns are tried as one, by making it a
// ?, and the heading that a solution gives it is then tried alone. Other
// edits come next, and the drastic ones get what effort is left.
func (l *Lab) tryAmongCompasses(tried []mend) (mends []mend) {
	b := l.allow(compassEditEffort)
	var first, others, drastic []mend
	turns := map[int][]mend{}
	for _, m := range tried {
		switch {
		case m.Drastic():
			drastic = append(drastic, m)
		case m.Clue.Kind != model.Compass:
			others = append(others, m)
		default:
			if turns[m.suspect] = append(turns[m.suspect], m); len(turns[m.suspect]) == 1 {
				m.Clue.Heading = model.AnyHeading
				first = append(first, m)
			}
		}
	}
	first = append(first, others...)
	hear := func(i int, r solve.Result) {
		explained := unique(r)
		if m := first[i]; m.Clue.Kind == model.Compass && r.Count > 0 {
			heading, rest := r.Solutions[0].Headings[m.Cells[0]], turns[m.suspect]
			if at := slices.IndexFunc(rest, func(turn mend) bool { return turn.Clue.Heading == heading }); at >= 0 {
				turn := rest[at]
				if !explained {
					r = l.count(&b, turn.Apply(l.puzzle), 2, rivalEffort)
				}
				// The ? has shown that there is a solution, whatever the effort allowed for.
				r.Count = max(r.Count, 1)
				turn.outcome, explained = outcomeOf(r), unique(r)
				mends, turns[m.suspect] = append(mends, turn), slices.Delete(rest, at, at+1)
			}
		}
		if explained {
			b = min(b, rivalEffort)
		}
	}
	var later []mend
	for i, r := range l.spendFrom(turnEffort, &b, len(first), 2, func(i int) *model.Puzzle { return first[i].Apply(l.puzzle) }, hear) {
		switch m := first[i]; {
		case r.Count == 0:
		case m.Clue.Kind == model.Compass:
			later = append(later, turns[m.suspect]...)
		default:
			m.outcome = outcomeOf(r)
			mends = append(mends, m)
		}
	}
	mends = slices.Concat(mends, l.try(&b, later), l.try(&b, drastic))
	slices.SortStableFunc(mends, func(a, b mend) int { return cmp.Or(cmp.Compare(a.Rarity, b.Rarity), cmp.Compare(a.suspect, b.suspect)) })
	return mends
}
