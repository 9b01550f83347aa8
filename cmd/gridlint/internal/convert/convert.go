// Package convert decides whether a puzzle is fit to hand on, and what becomes
// of its solution.
package convert

import (
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/formats"
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate"
)

// Formats lists the formats that can be written.
var Formats = []formats.Format{formats.FPuzzles, formats.SudokuPad, formats.SudokuMaker, formats.JSON}

// Options are the flags of the convert command that bear their names.
type Options struct {
	Force, RequireUnique        bool
	NoSolution, ReplaceSolution bool
	WriteRules                  bool
}

// Result is a converted puzzle.
type Result struct {
	formats.Encoded
	// Notes says what was done to the puzzle besides encoding it.
	Notes []string
}

// Refusal is the error for a puzzle that could be encoded, and should not be.
type Refusal struct {
	Reason string
	// Remedy names the flag that lifts the refusal.
	Remedy string
}

func (r *Refusal) Error() string { return r.Reason }

// Puzzle encodes a puzzle, given the report on it. It does not change p.
func Puzzle(p *model.Puzzle, r validate.Report, to formats.Format, o Options) (Result, error) {
	if err := refusal(p, r, o); err != nil {
		return Result{}, err
	}
	var result Result
	var err error
	out := *p
	out.Stored, result.Notes = solution(p, r, o)
	if o.WriteRules {
		if err = formats.WriteRules(&out); err != nil {
			return Result{}, err
		}
		if p.Rules != "" && p.Rules != out.Rules {
			result.Notes = append(result.Notes, "the rules text was replaced")
		}
	}
	result.Encoded, err = formats.Encode(&out, to)
	return result, err
}

func refusal(p *model.Puzzle, r validate.Report, o Options) error {
	proven := r.Status == validate.StatusOK
	switch {
	case r.Status == validate.StatusBroken && !o.Force:
		return &Refusal{"the puzzle is broken", "--force converts it all the same"}
	case o.RequireUnique && !proven:
		return &Refusal{"the puzzle is not proven unique", "leave out --require-unique to convert it all the same"}
	case o.ReplaceSolution && !proven:
		return &Refusal{"no solution is proven that could replace the stored one", "leave out --replace-solution to keep that"}
	case o.NoSolution && p.Fog != nil && (proven || len(p.Stored) > 0) && !o.Force:
		return &Refusal{"without its solution, any digit would clear the fog", "--force drops the solution all the same"}
	}
	return nil
}

// solution is what to store, with a note unless that is plainly what the user expects.
func solution(p *model.Puzzle, r validate.Report, o Options) (stored []string, notes []string) {
	has := len(p.Stored) > 0
	switch {
	case o.NoSolution && has:
		return nil, []string{"the stored solution was dropped"}
	case o.NoSolution:
		return nil, nil
	case r.Status != validate.StatusOK, slices.EqualFunc(p.StoredDigits(), r.Solution, slices.Equal):
		return p.Stored, nil
	case has && !o.ReplaceSolution:
		return p.Stored, []string{"the stored solution was kept, though it is not the whole of the proven one; --replace-solution stores that"}
	case has:
		notes = []string{"the stored solution was replaced with the proven one"}
	}
	for _, digit := range slices.Concat(r.Solution...) {
		stored = append(stored, strconv.Itoa(digit))
	}
	return stored, notes
}
