package solve

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
)

// plan says at what effort a search takes each step. Each costs more to begin than the last.
type plan struct {
	// dive allows the depth-first search, on the grids that it suits.
	dive bool
	// derive adds implied constraints, and race starts a learner beside the divers.
	derive, race int
	// A team gains a lane for each so much of its effort.
	diverLane, learnerLane int
	// turn is the most that a lane does in one round.
	turn int
}

var usualPlan = plan{dive: true, derive: 50, race: 4000, diverLane: 2000, learnerLane: 4000, turn: 200}

const (
	maxDivers = 16
	// maxLearners is lower because each has its own store of clauses.
	maxLearners = 4
	// fewSolutions is how many are remembered whatever Keep is, so that the finds of two teams add up.
	fewSolutions = 8
	// deriveEffort is about what deriving costs.
	deriveEffort = 40
	// tellAfter is the effort at which a search has become long.
	tellAfter = 2000
)

// search runs in rounds. In each, every lane takes a turn of a set effort, and
// then the results are read in the lanes' order. Cores only take turns side by
// side, so neither their number nor their speed can change what is found.
type search struct {
	Options
	Result
	plan
	ctx    context.Context
	puzzle *model.Puzzle
	// Either team may be nil. The first to finish settles the count.
	divers, learners *team
	turns            []turn
	// known has the first solutions found by anyone, and index has their digits once they are many.
	known []model.Solution
	index map[string]bool
	// covered is the most progress that has been told.
	covered float64
	err     error
}

func (s *search) run() {
	b, err := rules.BuildWithin(s.ctx, s.puzzle, s.dive)
	if s.err = err; err != nil {
		return
	}
	defer func() {
		s.divers.release()
		s.learners.release()
		s.Solutions = s.known[:min(len(s.known), s.Keep)]
	}()
	if b.Dives() {
		s.runDivers(b)
		return
	}
	learner := engine.NewLearner(b.Engine)
	s.learners = newTeam(b, learner)
	if !s.round(0, 2*s.derive) {
		return
	}
	learner.Surface()
	b.Derive()
	for s.round(0, s.turn) {
		s.learners.regroup(min(1+s.learners.effort/s.learnerLane, maxLearners))
	}
}

func (s *search) runDivers(b *rules.Builder) {
	diver := engine.NewDiver(b.Engine)
	s.divers = newTeam(b, diver)
	if !s.round(s.derive, 0) {
		return
	}
	if b.HasSums() {
		diver.Surface()
		b.Derive()
		diver.Restart()
		s.divers.count, s.Result.Effort = 0, s.Result.Effort+deriveEffort
	}
	for s.round(s.turn, s.learnersTurn()) {
		s.divers.regroup(min(1+s.divers.effort/s.diverLane, maxDivers))
		if s.learners == nil && s.divers.effort >= s.race {
			rival, err := rules.BuildWithin(s.ctx, s.puzzle, false)
			if s.err = err; err != nil {
				return
			}
			rival.Derive()
			s.learners = newTeam(rival, engine.NewLearner(rival.Engine))
		}
	}
}

// learnersTurn gives the learner little time while the divers are covering ground or finding solutions, and more when they are not.
func (s *search) learnersTurn() int {
	all := s.turn * len(s.divers.lanes)
	if s.divers.rest() < 0.95 || s.divers.count > fewSolutions {
		return all/24 + 1
	}
	return all/3 + 1
}

// round gives each diver and each learner a turn of so much effort, and reports whether to go on.
func (s *search) round(diverEffort, learnerEffort int) bool {
	s.turns = s.turns[:0]
	s.enter(s.learners, learnerEffort)
	s.enter(s.divers, diverEffort)
	together := s.Jobs > 1 && len(s.turns) > 1
	if together {
		s.takeTogether()
	}
	for _, t := range s.turns {
		if !together {
			t.take(s.ctx.Done(), s.puzzle)
		}
		if s.read(t); s.err != nil || s.Count >= s.Limit {
			return false
		}
	}
	for _, t := range [2]*team{s.learners, s.divers} {
		if t != nil && !slices.ContainsFunc(t.lanes, func(l lane) bool { return l.outcome != engine.Exhausted }) {
			s.Exact = true
			return false
		}
	}
	yield()
	if s.err = s.ctx.Err(); s.err != nil {
		return false
	}
	s.tell()
	return s.Options.Effort <= 0 || s.Result.Effort < s.Options.Effort
}

// yield lets the context's timer fire under WebAssembly, which has one thread and no preemption.
func yield() {
	if runtime.GOARCH == "wasm" {
		runtime.Gosched()
	}
}

func (s *search) enter(t *team, effort int) {
	if t == nil {
		return
	}
	if s.Options.Effort > 0 {
		effort = min(effort, (s.Options.Effort-s.Result.Effort)/len(t.lanes)+1)
	}
	keep := 0
	if room := s.room(); len(s.known) < room {
		keep = room
	}
	for i := range t.lanes {
		s.turns = append(s.turns, turn{t, &t.lanes[i], effort, s.Limit - t.count, keep})
	}
}

func (s *search) takeTogether() {
	var next atomic.Int32
	var helpers sync.WaitGroup
	turns, stop, p := s.turns, s.ctx.Done(), s.puzzle
	work := func() {
		for i := int(next.Add(1)); i <= len(turns); i = int(next.Add(1)) {
			turns[i-1].take(stop, p)
		}
	}
	for range min(s.Jobs, len(turns)) - 1 {
		helpers.Go(work)
	}
	work()
	helpers.Wait()
}

// room is how many solutions are remembered.
func (s *search) room() int { return min(max(s.Keep, fewSolutions), s.Limit) }

// read adds the results of a turn to those of the search.
func (s *search) read(t turn) {
	l := t.lane
	t.team.count, t.team.effort, s.Result.Effort = t.team.count+l.count, t.team.effort+l.effort, s.Result.Effort+l.effort
	for _, solution := range l.solutions {
		if len(s.known) < s.room() && (s.divers == nil || s.isNew(solution)) {
			s.known = append(s.known, solution)
		}
	}
	s.Count, s.err = min(max(s.Count, len(s.known), t.team.count), s.Limit), l.err
}

// isNew reports whether a solution is not among those known, to which the caller then adds it.
func (s *search) isNew(solution model.Solution) bool {
	few := s.known[:min(len(s.known), fewSolutions)]
	if slices.ContainsFunc(few, func(other model.Solution) bool { return slices.EqualFunc(other.Digits, solution.Digits, slices.Equal) }) {
		return false
	}
	if len(s.known) < fewSolutions {
		return true
	}
	if s.index == nil {
		s.index = map[string]bool{}
	}
	var key []byte
	for _, row := range solution.Digits {
		for _, digit := range row {
			key = append(key, byte(digit))
		}
	}
	before := len(s.index)
	s.index[string(key)] = true
	return len(s.index) > before
}

func (s *search) tell() {
	if s.Progress == nil || s.Result.Effort < tellAfter {
		return
	}
	for _, t := range [2]*team{s.learners, s.divers} {
		if t != nil {
			s.covered = max(s.covered, 1-t.rest())
		}
	}
	s.Progress(s.covered)
}
