package solve

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// team is some searchers of one kind that share out the whole puzzle between them.
type team struct {
	builder *rules.Builder
	first   engine.Searcher
	lanes   []lane
	// count and effort are the totals of all the lanes, finished ones too.
	count, effort int
}

// lane is one searcher, and what it did in its last turn.
type lane struct {
	engine.Searcher
	outcome       engine.Outcome
	count, effort int
	solutions     []model.Solution
	err           error
}

func newTeam(b *rules.Builder, first engine.Searcher) *team {
	return &team{builder: b, first: first, lanes: []lane{{Searcher: first}}}
}

func (t *team) release() {
	if t == nil {
		return
	}
	for _, l := range t.lanes {
		t.dismiss(l)
	}
	t.first.Release()
	t.builder.Release()
}

// dismiss lets a fork go. The first searcher stays, since the forks share its memory.
func (t *team) dismiss(l lane) {
	if l.Searcher != t.first {
		l.Release()
	}
}

// rest estimates the share of the search that is left.
func (t *team) rest() (share float64) {
	for _, l := range t.lanes {
		share += l.Rest()
	}
	return min(share, 1)
}

// regroup drops the lanes that have finished, and divides the busiest until there are so many.
func (t *team) regroup(size int) {
	t.lanes = slices.DeleteFunc(t.lanes, func(l lane) bool {
		if l.outcome == engine.Exhausted {
			t.dismiss(l)
		}
		return l.outcome == engine.Exhausted
	})
	// passed has a bit for each lane that cannot be divided now.
	for passed := 0; len(t.lanes) < size; {
		busiest, most := -1, -1.0
		for i, l := range t.lanes {
			if rest := l.Rest(); passed>>i&1 == 0 && rest > most {
				busiest, most = i, rest
			}
		}
		if busiest < 0 {
			return
		}
		if fork := t.lanes[busiest].Fork(); fork != nil {
			t.lanes = append(t.lanes, lane{Searcher: fork})
		} else {
			passed |= 1 << busiest
		}
	}
}

// turn is what one lane is to do in a round.
type turn struct {
	team *team
	lane *lane
	// effort is the most to spend, wanted the most solutions to find, and keep how many of them to hand in.
	effort, wanted, keep int
}

// take touches nothing but the lane, so turns can be taken at the same time.
func (t turn) take(stop <-chan struct{}, p *model.Puzzle) {
	l := t.lane
	start := l.Effort()
	l.outcome, l.count, l.solutions = engine.Paused, 0, l.solutions[:0]
	// Checking a solution counts as one unit of effort.
	for l.count < t.wanted {
		if l.outcome = l.Search(stop, start+t.effort-l.count); l.outcome != engine.Solved {
			break
		}
		solution := t.team.builder.Solution(l.Engine())
		if l.err = confirm(p, solution); l.err != nil {
			break
		}
		if l.count++; l.count <= t.keep {
			l.solutions = append(l.solutions, solution)
		}
	}
	l.effort = l.Effort() - start + l.count
}
