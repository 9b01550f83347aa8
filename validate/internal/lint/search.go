package lint

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/stored"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// MultipleSolutions is the code of the one error that doubt lowers to info: an unread rule usually accounts for it.
const MultipleSolutions = "multiple-solutions"

var searchChecks = []Check{{
	Code: "no-solution", Severity: Error, Stage: Outcome, find: noSolution,
	Title: "There is no solution",
	Explanation: "The message names clues that cannot hold together, and the ones that could each be the only mistake. Every fix " +
		"changes one clue and has been solved again; those that give exactly one solution come first, and among them the likeliest slips.",
	Example: Example{
		Givens: "12....1..1.3.3", Keys: `"thermometer":[{"lines":[["R1C3","R1C2"]]}],"killercage":[{"cells":["R4C3","R4C4"],"value":"3"}]`,
		Says: "There is no solution: the given 2 at R1C2, the given 1 at R2C3 and the thermometer from R1C3 to R1C2 cannot hold together; " +
			"if only one is wrong, it is the thermometer from R1C3 to R1C2 or the given 2 at R1C2.",
	},
}, {
	Code: MultipleSolutions, Severity: Error, Stage: Outcome, find: multipleSolutions,
	Title: "There is more than one solution",
	Explanation: "The message counts the solutions, up to 1000, and names the cells that differ. Each fix adds givens and has been " +
		"checked to leave one solution: the stored one, if the link has it. While something is unread this is only info.",
	Example: Example{
		Givens: "12343412.1.3.3.1",
		Says:   "There are 2 solutions, which differ in R3C1, R3C3, R4C1 and R4C3.",
	},
}, {
	Code: "search-stopped", Severity: Warning, Stage: Outcome, find: searchStopped,
	Title: "The search did not finish",
	Explanation: "Time ran out, or the check was interrupted, before the solutions were counted. The message says what is known. " +
		"Allow longer with --timeout.",
	Example: Example{
		Size: 9, Givens: "1", Flags: []string{"--timeout", "1ns"},
		Says: "Time ran out before any solution was found; allow longer with --timeout.",
	},
}}

// fewClues is the most clues that a message names as the culprits.
const fewClues = 6

func noSolution(s *Subject) []Finding {
	switch {
	case !s.None():
		return nil
	case s.Proved:
		// The checks have named the fault already, and any fix mends all that they found.
		first := slices.IndexFunc(s.Findings, func(f Finding) bool { return len(f.clues) > 0 })
		switch {
		case s.Brief, s.NoSpoilers, s.InDoubt() && len(s.culprits()) > fewBroken:
		case s.Findings[0].Code == badRegion:
			s.Findings[0].Fixes = s.lab.Regroup()
		case first >= 0 && len(s.Findings[first].clues) <= fewClues && !s.storedExplains():
			s.Findings[first].Fixes = s.lab.Diagnose().Fixes
		}
		return nil
	case s.storedExplains():
		culprits := s.culprits()
		return say(s.cellsOf(culprits), "there is no solution; the stored one points to %s", words.Clues(s.cluesAt(culprits)))
	case s.storedPointsTo != "" && len(s.culprits()) == 0:
		return say(s.storedPointsAt, "there is no solution; the stored one points to %s", s.storedPointsTo)
	case s.Brief, s.InDoubt() && len(s.culprits()) > fewBroken:
		// When the stored solution breaks many clues, an unread rule has changed what they mean.
		return say(nil, "there is no solution")
	case len(s.Scripts) > 0:
		return s.diagnoseScripted(s.ctx)
	case s.Fit != nil && len(s.Fit.Repeat) == 0 && s.Has(model.Compass):
		if d := s.lab.DiagnoseToward(s.Fit.Digits); len(d.Fixes) > 0 {
			culprit := s.Clues[d.Suspects[0]]
			return []Finding{{Message: "there is no solution; the stored one points to " + words.Clue(culprit), Cells: culprit.AllCells(), Fixes: d.Fixes}}
		}
	}
	return s.diagnose()
}

func (s *Subject) diagnose() []Finding {
	d := s.lab.Diagnose()
	f := Finding{Message: "there is no solution", Fixes: d.Fixes}
	// Every conflict has all the suspects in it, so with many there is no small one to look for.
	var conflict []int
	if len(d.Suspects) <= fewClues {
		conflict = s.lab.Conflict(d.Suspects)
		f.Message += s.describeConflict(conflict, len(d.Suspects) == 0)
	}
	named := d.Suspects
	if len(named) > fewClues || !d.Thorough {
		named = named[:min(len(named), cmp.Or(d.Likely, fewClues), fewClues/2)]
	}
	switch n := len(d.Suspects); {
	case n == 0 && d.Thorough && len(conflict) > 0:
		f.Message += "; loosening any one clue is not enough, so there is more than one mistake"
	case n == 0 || n == len(conflict):
	case len(named) == n && d.Thorough:
		f.Message += "; if only one is wrong, it is " + words.Either(s.cluesAt(named), words.Clue)
	default:
		f.Message += "; the likeliest to be wrong is " + words.Either(s.cluesAt(named), words.Clue)
	}
	if f.Cells = s.cellsOf(named); len(f.Cells) == 0 || len(conflict) > 0 && len(conflict) <= fewClues {
		f.Cells = s.cellsOf(conflict)
	}
	return []Finding{f}
}

// describeConflict names the clues if they are few, or if nothing better is known.
func (s *Subject) describeConflict(conflict []int, noSuspects bool) string {
	switch n, all := len(conflict), len(s.indexes()); {
	case n == 0:
		return ": the regions cannot be filled, whatever the clues are"
	case n == 1:
		return ": " + words.Clue(s.Clues[conflict[0]]) + " cannot hold, even alone"
	case n <= fewClues || noSuspects && n < all:
		return ": " + words.Clues(s.cluesAt(conflict)) + " cannot hold together"
	case n < all:
		return fmt.Sprintf(": %d of the %d clues cannot hold together", n, all)
	}
	return ""
}

func multipleSolutions(s *Subject) []Finding {
	if !s.Multiple() {
		return nil
	}
	a := repair.Ambiguous(s.Search.Solutions)
	if names, cells := layerDifferences(s.Search.Solutions[0], s.Search.Solutions[1]); len(a.Cells) == 0 && len(names) > 0 {
		return say(cells, "there are at least 2 solutions, which have the same digits and differ in %s, in %s", words.List(names, words.Quote), cellsOrCount(cells))
	}
	if len(s.NotRead)+len(s.Doubts) > 0 {
		return say(a.Cells, "the rules that were read leave more than one solution")
	}
	var intended stored.Grid
	if s.StoredSolves && len(s.Fit.Open) == 0 {
		intended = s.Fit.Digits
	}
	if !s.Brief {
		a = s.lab.Disambiguate(s.Search.Solutions, intended)
	}
	message := fmt.Sprintf("there are at least %d solutions; two of them differ in %s", a.Count, cellsOrCount(a.Cells))
	if a.Exact {
		message = fmt.Sprintf("there are %d solutions, which differ in %s", a.Count, cellsOrCount(a.Cells))
	}
	return []Finding{{Message: message, Cells: a.Cells, Fixes: a.Fixes}}
}

func cellsOrCount(cells []model.Cell) string {
	if len(cells) > words.MostListed {
		return words.Count(len(cells), "cell")
	}
	return words.Cells(cells)
}

// Unfinished says why the search stopped, and what is known all the same.
func (r *Result) Unfinished() string {
	why := "the search failed (" + r.Stopped.Error() + ")"
	if errors.Is(r.Stopped, context.DeadlineExceeded) {
		why = "time ran out"
	} else if errors.Is(r.Stopped, context.Canceled) {
		why = "the search was interrupted"
	}
	switch {
	case r.StoredSolves:
		return "there is at least one solution, the stored one, but " + why + " before a second was ruled out"
	case r.Search.Count > 0:
		return "there is at least one solution, but " + why + " before a second was ruled out"
	}
	return why + " before any solution was found"
}

func searchStopped(s *Subject) []Finding {
	switch {
	case s.Stopped == nil:
		return nil
	case errors.Is(s.Stopped, context.DeadlineExceeded):
		return say(nil, "%s; allow longer with --timeout", s.Unfinished())
	}
	return say(nil, "%s", s.Unfinished())
}
