package lint

import (
	"context"
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/steps"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const topRowsLit = `"foglight":["R1C1","R1C2","R1C3","R1C4","R2C1","R2C2","R2C3","R2C4"]`

// The findings of a solve under fog, which SolveUnderFog gives once all else is known.
var (
	fogSolvable = Check{
		Code: "fog-solvable", Severity: Info,
		Title: "The puzzle can be solved under its fog",
		Explanation: "Each digit was deduced from the clues that were lit by then, with no guess. The message gives the order of " +
			"the reveals, and gridlint steps gives every deduction.",
		Example: Example{
			Givens: soundGivens, Keys: soundSolution + "," + topRowsLit,
			Says: "It can be solved under the fog with no guess, in 4 reveals: the fog lifts by R2C4, R4C4, R3C3 and R3C1.",
		},
	}
	fogStuck = Check{
		Code: "fog-stuck", Severity: Warning,
		Title: "The fog may force a guess",
		Explanation: "The solve reached a point where no technique finds a digit from the clues that are lit. A person may see more: " +
			"a rule on how lines and cages are laid out, or a long argument. If not, light more cells or move a clue into the " +
			"light. gridlint show --findings draws that point.",
		Example: Example{
			Givens: soundGivens, Keys: soundSolution + "," + exampleFog,
			Says: "A solver may have to guess, since under the fog no digit is found at the start, with 4 of 16 cells lit.",
		},
	}
	fogUnchecked = Check{
		Code: "fog-not-checked", Severity: Info,
		Title: "Solving under fog was not checked",
		Explanation: "Fog changes no solution, so the puzzle is counted with every clue in view. It is solved under its fog only " +
			"if all its rules were read and it has one solution, and while there is time: allow longer with --timeout. " +
			"Nor can a mark that only a script gives a meaning be followed into the fog.",
		Example: Example{
			Givens: "12", Keys: exampleFog,
			Says: "Solving under fog was not checked: that needs a puzzle with one solution.",
		},
	}
	fogChecks = []Check{fogSolvable, fogStuck, fogUnchecked}
)

// UnderFog is how a solve under fog went. It is empty for a puzzle with no fog.
type UnderFog struct {
	// Path is nil if it was not checked.
	Path     *steps.Path
	Solvable bool
	// Summary is a clause for the report's summary.
	Summary string
}

// SolveUnderFog solves a fog puzzle in a person's steps, and adds the finding.
func (r *Result) SolveUnderFog(ctx context.Context, p *model.Puzzle, brief bool) UnderFog {
	if p.Fog == nil {
		return UnderFog{}
	}
	note := func(c Check, f Finding) { r.Findings = append(r.Findings, c.label([]Finding{f})...) }
	why := "time ran out"
	switch {
	case r.Malformed || r.None() || r.Multiple() && !r.InDoubt():
		why = "that needs a puzzle with one solution"
	case len(r.NotRead)+len(r.Doubts) > 0 || r.Multiple():
		why = "not every rule is known"
	case brief:
		why = "the count takes every clue as visible"
	case r.Unique():
		path, err := steps.Solve(ctx, p, steps.Options{})
		switch {
		case err != nil:
			why = err.Error()
		case path.Ending == steps.Contradiction:
			why = "internal error: the steps found no solution"
		case path.Ending == steps.Solved || len(darkCells(p, &path)) == 0:
			// With all in view, the solution is unique, so the fog is not what makes the rest hard.
			note(fogSolvable, solvedUnderFog(&path))
			return UnderFog{&path, true, "solvable under its fog"}
		case len(path.Unfollowed) > 0:
			why = "the steps cannot follow a script's mark into the fog, and a solver may need what shows of " + path.Unfollowed[0]
		case path.Ending == steps.Stuck:
			note(fogStuck, stuckUnderFog(p, &path))
			return UnderFog{&path, false, "the fog may force a guess"}
		}
	}
	note(fogUnchecked, Finding{Message: "solving under fog was not checked: " + why})
	return UnderFog{Summary: "solving under fog was not checked"}
}

func reveals(path *steps.Path) []steps.Step {
	return slices.DeleteFunc(slices.Clone(path.Steps), func(s steps.Step) bool { return len(s.Lit) == 0 })
}

func solvedUnderFog(path *steps.Path) Finding {
	order := reveals(path)
	f := Finding{Message: "it can be solved under the fog with no guess"}
	if path.Ending != steps.Solved {
		f.Message = "the steps do not finish it, but all the fog can be cleared with no guess"
	}
	f.Message += ", in " + words.Count(len(order), "reveal")
	if len(path.Layout) > 0 {
		f.Message += ", taking from the rules that " + words.List(path.Layout, words.Itself)
	}
	if len(order) > 0 {
		f.Spoiler = "the fog lifts by " + words.List(order, func(s steps.Step) string { return s.Placed[0].Cell.String() })
	}
	return f
}

// darkCells lists the playing area that is still in the fog at the end of a path.
func darkCells(p *model.Puzzle, path *steps.Path) []model.Cell {
	lit := map[model.Cell]bool{}
	for _, c := range p.Fog.Lit {
		lit[c] = true
	}
	for _, s := range path.Steps {
		for _, c := range s.Lit {
			lit[c] = true
		}
	}
	return slices.DeleteFunc(p.Cells(), func(c model.Cell) bool { return lit[c] })
}

func stuckUnderFog(p *model.Puzzle, path *steps.Path) Finding {
	var placed []steps.Digit
	for _, s := range path.Steps {
		placed = append(placed, s.Placed...)
	}
	all := p.Rows * p.Columns
	f, point := Finding{}, "at the start"
	if len(placed) > 0 {
		last := placed[len(placed)-1]
		point, f.Spoiler = "after "+words.Count(len(placed), "digit"), fmt.Sprintf("the last digit is the %d in %v", last.Digit, last.Cell)
	}
	f.Message = fmt.Sprintf("a solver may have to guess, since under the fog no digit is found %s, with %d of %d cells lit", point, all-len(darkCells(p, path)), all)
	return f
}
