package validate

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/lint"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const defaultTimeout = 30 * time.Second

// Check lints a puzzle, counts its solutions and gives a verdict. If ctx ends
// or time runs out, the report says what is known by then. The puzzle is not changed.
func Check(ctx context.Context, p *model.Puzzle, o Options) Report {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(o.Timeout, defaultTimeout))
	defer cancel()
	result := lint.Run(ctx, p, lint.Request{
		Solver:         solve.Options{Jobs: cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)), Progress: o.Progress},
		AssumeComplete: o.AssumeComplete, Strict: o.Strict,
		NoSpoilers: o.NoSpoilers, Brief: o.Brief, Unneeded: o.Unneeded, CodeText: o.Code,
	})
	if result.ScriptError != nil {
		return ScriptFailure(result.ScriptError)
	}
	fog := result.SolveUnderFog(ctx, p, o.Brief)
	r := Report{
		Format: p.Source.Format, Title: p.Title, Author: p.Author, Rows: p.Rows, Columns: p.Columns,
		Status: status(&result), Solutions: solutions(&result), StoredSolution: storedSolution(p, &result),
		Unread:   append(append([]model.Unread{}, result.NotRead...), result.Doubts...),
		Assumed:  result.RestsOn,
		Findings: findings(&result, o),
		SolveMS:  float64(result.Duration) / float64(time.Millisecond),
	}
	r.Summary = summary(&result, r.Status, fog)
	r.noteScript(p, &result)
	if !o.NoSpoilers {
		r.reveal(p, &result)
		r.Fog = fogPath(fog)
	}
	return r
}

// firstError is the first finding that would be an error if nothing were in doubt.
func firstError(result *lint.Result) (lint.Finding, bool) {
	i := slices.IndexFunc(result.Findings, func(f lint.Finding) bool { return f.Severity == lint.Error })
	if i < 0 {
		return lint.Finding{}, false
	}
	return result.Findings[i], true
}

func status(result *lint.Result) Status {
	switch _, faulty := firstError(result); {
	case faulty && !result.InDoubt():
		return StatusBroken
	case !faulty && result.Unique() && len(result.NotRead)+len(result.Doubts) == 0:
		return StatusOK
	}
	return StatusUnverified
}

func solutions(result *lint.Result) Solutions {
	switch {
	case result.None():
		return SolutionsNone
	case result.Unique():
		return SolutionsUnique
	case result.Multiple():
		return SolutionsMultiple
	}
	return SolutionsUnknown
}

// storedSolution is empty if there is one and it could not be tested.
func storedSolution(p *model.Puzzle, result *lint.Result) Stored {
	switch {
	case result.StoredSolves:
		return StoredMatches
	case result.StoredFails:
		return StoredDiffers
	case len(p.Stored) == 0 || result.Fit == nil && !result.Malformed:
		return StoredAbsent
	}
	return ""
}

func findings(result *lint.Result, o Options) []Finding {
	found := slices.Clone(result.Findings)
	for i, f := range found {
		switch {
		case f.Severity != lint.Error || !result.InDoubt():
		case f.Code == lint.MultipleSolutions:
			found[i].Severity = lint.Info
		default:
			found[i].Severity = lint.Warning
		}
	}
	slices.SortStableFunc(found, func(a, b lint.Finding) int { return cmp.Compare(a.Severity, b.Severity) })
	shown := []Finding{}
	for _, f := range found {
		if f.Severity == lint.Error || !slices.Contains(o.Ignore, f.Code) {
			shown = append(shown, finding(f, o.NoSpoilers))
		}
	}
	return shown
}

func finding(f lint.Finding, noSpoilers bool) Finding {
	shown := Finding{Code: f.Code, Severity: Severity(f.Severity.String()), Message: f.Message, Cells: f.Cells, ScriptLines: f.ScriptLines}
	if !noSpoilers {
		if f.Spoiler != "" {
			shown.Message += ": " + f.Spoiler
		}
		for _, fix := range f.Fixes {
			shown.Fixes = append(shown.Fixes, Fix{Message: words.Sentence(fix.Message), Cells: fix.Cells, Change: fix.Change})
		}
	}
	shown.Message = words.Sentence(shown.Message)
	return shown
}

// reveal adds the solutions and what follows from them.
func (r *Report) reveal(p *model.Puzzle, result *lint.Result) {
	found := result.Search.Solutions
	if len(found) == 0 {
		return
	}
	r.Solution, r.Headings, r.Layers = found[0].Digits, found[0].Headings, found[0].Layers
	if p.Has(model.Compass) {
		r.CopiedDots = p.CopiedDots(found[0])
		if all := p.CopiedMarkings(found[0]); len(all) > len(r.CopiedDots) {
			r.CopiedMarkings = all
		}
	}
	if len(found) > 1 {
		r.SecondSolution, r.SecondLayers = found[1].Digits, found[1].Layers
	} else {
		r.SecondLayers = result.OtherLayers
	}
	// A solution that disagrees with the stored one may rest on a misreading, and so would its code.
	if result.Unique() && !result.StoredFails {
		r.SolutionCode, r.SolutionCodeCells = result.Code.Of(r.Solution), result.Code.Cells
	}
}
