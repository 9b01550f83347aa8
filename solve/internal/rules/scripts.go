package rules

import (
	"cmp"
	"context"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
	"github.com/gridlint/gridlint/solve/internal/script/post"
)

// beginScripts states what the clues gain by knowing, and leaves the rest of the program waiting.
func (b *Builder) beginScripts(ctx context.Context, program *eval.Program) {
	if b.scripts, b.fault = post.Begin(ctx, b.Engine, scriptSums{b}, b.puzzle, program); b.fault == nil {
		b.waiting = append(b.waiting, func() { b.fault = b.scripts.Finish() })
	}
}

// BuildProgram states a puzzle with a program in place of its scripts, such as a part of what they compile to.
func BuildProgram(ctx context.Context, p *model.Puzzle, program *eval.Program) (*Builder, error) {
	return build(ctx, p, program, false)
}

// Unknown is the variable of one of the program's unknowns.
func (b *Builder) Unknown(n expr.Node) (engine.Var, error) { return b.scripts.Unknown(n) }

// TellLayersApart makes two solutions count as different if they differ in a layer, regions or a route.
func (b *Builder) TellLayersApart() {
	if b.scripts != nil && !b.Refuted() {
		b.scripts.CountLayers()
	}
}

// scriptSums gives a script's sums the reasoning that those of the clues have.
type scriptSums struct{ *Builder }

func (b scriptSums) Equation(terms []narrow.Term, total int) {
	b.equations = append(b.equations, equation{terms: terms, total: total})
}

func (b scriptSums) Total(terms []narrow.Term, total int) {
	var cells, others []narrow.Term
	for _, t := range terms {
		if int(t.Var) < b.puzzle.Rows*b.puzzle.Columns {
			cells = append(cells, t)
		} else {
			others = append(others, t)
		}
	}
	slices.SortFunc(cells, func(x, y narrow.Term) int { return cmp.Or(y.Factor-x.Factor, cmp.Compare(x.Var, y.Var)) })
	b.postTerms(append(b.pieced(b.grouped(cells)), others...), total)
}
