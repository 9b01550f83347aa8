package lint

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/code"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// Request is what the caller asks for. Its fields are those of validate.Options.
type Request struct {
	Solver         solve.Options
	AssumeComplete bool
	Strict         bool
	NoSpoilers     bool
	Brief          bool
	Unneeded       bool
	CodeText       string
}

// Result is all that the checks and the search found out.
type Result struct {
	Findings []Finding
	// NotRead lists what may be a rule, unless the caller vouched that none is.
	NotRead []model.Unread
	// Guessed is set when the rules were taken from convention, and the caller did not vouch for them.
	Guessed bool
	// Doubts lists the readings that the result does not bear out, unless the caller vouched for them.
	Doubts []model.Unread
	// RestsOn lists the other parts that were set aside or read loosely.
	RestsOn []model.Unread

	// Malformed is set when the grid or a clue has no meaning, so that nothing can be counted.
	Malformed bool
	// Proved is set when a check has shown that there is no solution.
	Proved bool
	// Search is what the search found, or what a proof implies that it would.
	Search solve.Result
	// Stopped is why the search did not finish, if it began and did not.
	Stopped  error
	Duration time.Duration

	// Fit is nil if no usable solution is stored.
	Fit *stored.Fit
	// StoredSolves and StoredFails are both unset if it could not be tested.
	StoredSolves, StoredFails bool
	// StoredTally says how many clues it keeps, if it breaks any.
	StoredTally string

	// ScriptError is set when the puzzle's own script is at fault, and then nothing else is.
	ScriptError *script.Error
	// OtherLayers is a second way for the layers of the one solution, if there is any.
	OtherLayers map[string]model.Hidden

	Code code.Code
	// AllNeeded is set when it was asked which clues could go, and none can.
	AllNeeded bool
}

// None reports whether there is known to be no solution.
func (r *Result) None() bool { return r.Search.Exact && r.Search.Count == 0 }

// Unique reports whether there is known to be exactly one solution.
func (r *Result) Unique() bool { return r.Search.Exact && r.Search.Count == 1 }

// Multiple reports whether there are known to be several solutions.
func (r *Result) Multiple() bool { return r.Search.Count > 1 }

// InDoubt reports whether the rules may be other than those that were read,
// so that no fault can be held against the puzzle.
func (r *Result) InDoubt() bool { return len(r.NotRead)+len(r.Doubts) > 0 || r.Guessed }

// Run examines a puzzle until ctx ends. Everything that bears on the verdict
// is settled before any explaining starts.
func Run(ctx context.Context, p *model.Puzzle, request Request) Result {
	s := &Subject{Request: request, ctx: ctx, pairs: map[model.Kind][]int{}}
	s.admit(p.InPlay())
	if s.Malformed = s.run(Frame); s.Malformed {
		s.weighDoubts(ctx)
		s.settleAssumed()
		return s.Result
	}
	if s.compile(ctx); s.ScriptError != nil {
		return s.Result
	}
	s.visited = make([]int, s.Rows*s.Columns)
	s.mapRegions()
	s.Malformed = s.run(Form)
	s.placeGivens()
	s.run(Proof)
	if !s.Malformed {
		s.Fit = stored.Test(s.Puzzle)
		s.runOnStored(ctx)
		s.search(ctx)
		if fault, ok := errors.AsType[*script.Error](s.Stopped); ok && s.OwnScript() != nil && fault.Name == s.OwnScript().Name {
			return Result{ScriptError: fault}
		}
		s.testStored(ctx)
	}
	s.weighDoubts(ctx)
	s.settleAssumed()
	s.lab = repair.New(ctx, s.Puzzle, s.InDoubt())
	s.lab.Jobs = s.Solver.Jobs
	s.run(Outcome)
	s.run(Advice)
	return s.Result
}

// admit sets aside what this release cannot judge, and notes it as unread.
func (s *Subject) admit(p *model.Puzzle) {
	unread := slices.Clone(p.Unread)
	var known []model.Clue
	for _, c := range p.Clues {
		if c.Kind.Shape() == "" && !c.Loose {
			unread = append(unread, model.Unread{Kind: model.PartKey, Text: words.Clue(c), Cells: c.AllCells()})
		} else {
			known = append(known, c)
		}
	}
	unread = append(unread, undefinedCopying(p)...)
	if s.Strict {
		unread = append(unread, assumptions(p)...)
	}
	s.Puzzle = p.WithClues(known)
	s.Unread, s.Guessed = nil, p.ByConvention && !s.AssumeComplete
	s.leaveUnread(unread...)
	s.malformed, s.blamed = make([]bool, len(known)), make([]bool, len(known))
}

// run runs the checks of one stage, and reports whether any found something.
func (s *Subject) run(stage Stage) bool {
	before := len(s.Findings)
	for _, check := range all {
		if check.Stage != stage {
			continue
		}
		found := check.find(s)
		if stage == Proof {
			for _, f := range found {
				s.Proved = true
				for _, i := range f.clues {
					s.blamed[i] = true
				}
			}
		}
		s.Findings = append(s.Findings, check.label(found)...)
	}
	return len(s.Findings) > before
}

func (s *Subject) search(ctx context.Context) {
	if s.Proved {
		s.Search.Exact = true
	} else {
		start := time.Now()
		s.Search, s.Stopped = solve.Count(ctx, s.Puzzle, s.Solver)
		s.Duration = time.Since(start)
	}
	s.countStored()
	if s.Multiple() {
		s.Stopped = nil
	}
}

var errMissedStored = errors.New("internal error: it missed the stored solution")

// countStored takes a stored solution that keeps every rule as a witness. It can
// be the second that a stopped search had yet to find, and it exposes a wrong count.
func (s *Subject) countStored() {
	if s.Fit == nil || !s.Fit.Whole || s.Fit.Fails() || s.Multiple() {
		return
	}
	switch missed := s.Search.Count == 0 || len(s.Fit.Digits.Differences(s.Search.Solutions[0].Digits)) > 0; {
	case missed && s.Search.Exact:
		s.Search, s.Stopped, s.Proved, s.Findings = solve.Result{}, errMissedStored, false, nil
	case missed && s.Search.Count == 1:
		s.Search.Count++
		s.Search.Solutions = append(s.Search.Solutions, model.Solution{Digits: s.Fit.Digits})
	}
}

func (s *Subject) testStored(ctx context.Context) {
	switch {
	case s.Fit == nil:
	case s.Fit.Fails() || s.None() || len(s.breaches) > 0 || s.failedStep != nil:
		s.StoredFails = true
	case s.Fit.Whole:
		s.StoredSolves = true
	case s.Unique():
		s.StoredFails = len(s.Fit.Digits.Differences(s.Search.Solutions[0].Digits)) > 0
		s.StoredSolves = !s.StoredFails
	default:
		pinned, _ := solve.Count(ctx, s.Fit.Digits.Pin(s.Puzzle), solve.Options{Limit: 1, Jobs: 1})
		s.StoredSolves, s.StoredFails = pinned.Count > 0, pinned.Exact && pinned.Count == 0
	}
}
