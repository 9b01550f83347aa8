package picture

import (
	"context"
	"slices"
	"time"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate"
)

// Answer is a solution that is worth drawing.
type Answer struct {
	model.Solution
	// Caption says what is known of it. It is empty for a proven solution.
	Caption string
}

// Answers lists the solutions to show for a report: none, one, or two that differ.
// While a rule is unread, the puzzle's own solution is likelier than one that was found.
func Answers(ctx context.Context, p *model.Puzzle, r validate.Report) []Answer {
	found := model.Solution{Digits: r.Solution, Headings: r.Headings, Layers: r.Layers}
	stored := p.InPlay().StoredDigits()
	complete := stored != nil && !slices.Contains(slices.Concat(stored...), model.NoDigit)
	proviso := ""
	if len(r.Unread) > 0 {
		proviso = " under the rules that were read"
	}
	switch {
	case r.Status == validate.StatusOK && r.SecondLayers != nil:
		other := model.Solution{Digits: r.Solution, Headings: r.Headings, Layers: r.SecondLayers}
		return []Answer{{found, "the solution, with one way for its layers"}, {other, "the solution, with another way for its layers"}}
	case r.SecondLayers != nil && r.SecondSolution != nil && r.Status == validate.StatusBroken:
		return []Answer{{found, "one solution"}, {model.Solution{Digits: r.SecondSolution, Layers: r.SecondLayers}, "another solution"}}
	case r.Status == validate.StatusOK && r.Solution != nil:
		return []Answer{{Solution: found}}
	case complete && (r.Solution == nil || r.Status == validate.StatusUnverified):
		return []Answer{{withHeadings(ctx, p, stored), "the solution stored in the puzzle, which is not proven"}}
	case r.SecondSolution != nil:
		return []Answer{{found, "one solution" + proviso}, {withHeadings(ctx, p, r.SecondSolution), "another solution" + proviso}}
	case r.Solution == nil:
		return nil
	case r.Solutions == validate.SolutionsUnique:
		return []Answer{{found, "the only solution" + proviso}}
	}
	return []Answer{{found, "one solution" + proviso + "; there may be more"}}
}

// withHeadings finds the headings and layers that go with some digits, if any do.
func withHeadings(ctx context.Context, p *model.Puzzle, digits [][]int) model.Solution {
	s := model.Solution{Digits: digits}
	if len(p.Scripts) == 0 && !slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return c.Heading == model.AnyHeading }) {
		return s
	}
	clues := slices.Clone(p.Clues)
	for _, c := range p.Cells() {
		clues = append(clues, model.Clue{Kind: model.Given, Cells: []model.Cell{c}, Value: digits[c.Row][c.Column]})
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	if result, _ := solve.Count(ctx, p.WithClues(clues), solve.Options{Limit: 1}); len(result.Solutions) > 0 {
		s = result.Solutions[0]
	}
	return s
}

// Culprits lists the cells of a report's errors and warnings.
func Culprits(r validate.Report) []model.Cell {
	var cells []model.Cell
	for _, f := range r.Findings {
		if f.Severity != validate.SeverityInfo {
			cells = append(cells, f.Cells...)
		}
	}
	return cells
}
