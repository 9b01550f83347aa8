// Package convert decides whether a puzzle is fit to hand on, and what becomes
// of its solution.
package convert

import (
	"fmt"
	"slices"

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

// longestAddress is as much as many web servers take.
const longestAddress = 8192

// Puzzle encodes a puzzle, given the report on it. It does not change p.
func Puzzle(p *model.Puzzle, r validate.Report, to formats.Format, o Options) (Result, error) {
	if err := refusal(p, r, o); err != nil {
		return Result{}, err
	}
	var result Result
	var err error
	out := *p
	result.Notes = storeSolution(&out, r, o)
	if r.Status == validate.StatusBroken {
		result.Notes = append(result.Notes, "the puzzle is unmended: the link has the same faults")
	}
	if o.WriteRules {
		if err = formats.WriteRules(&out); err != nil {
			return Result{}, err
		}
		if p.Rules != "" && p.Rules != out.Rules {
			result.Notes = append(result.Notes, "the rules text was replaced")
		}
	}
	result.Encoded, err = formats.Encode(&out, to)
	if length := len(result.Link); to != formats.JSON && length > longestAddress {
		result.Notes = append(result.Notes, fmt.Sprintf(
			"long-link: the link has %d characters, and many servers refuse more than %d; share a short link made by the app", length, longestAddress))
	}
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

// storeSolution settles what is stored, with a note unless that is plainly what the user expects.
func storeSolution(p *model.Puzzle, r validate.Report, o Options) (notes []string) {
	has, same := len(p.Stored) > 0, slices.EqualFunc(p.InPlay().StoredDigits(), r.Solution, slices.Equal)
	switch {
	case o.NoSolution && has:
		p.Store(nil)
		return []string{"the stored solution was dropped"}
	case o.NoSolution, r.Status != validate.StatusOK, same && !o.ReplaceSolution:
	case has && !o.ReplaceSolution:
		return []string{"the stored solution was kept, though it is not the whole of the proven one; --replace-solution stores that"}
	default:
		if p.Store(r.Solution); has && !same {
			return []string{"the stored solution was replaced with the proven one"}
		}
	}
	return nil
}
