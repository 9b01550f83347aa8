package solve

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/rules"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
)

// Compiled is what is known of a puzzle's scripts before any search.
type Compiled struct {
	// Demands has, for each script, the calls of require that some grid could fail.
	Demands [][]model.Demand
	// Unknowns is set if there is more to find than the digits.
	Unknowns bool
	// Unreached lists the sentences and marks that a script seemed to take, though no run of it does.
	Unreached []model.Unread
}

// Compile follows every path through the scripts of a puzzle. A fault of theirs is a [*script.Error].
func Compile(ctx context.Context, p *model.Puzzle) (Compiled, error) {
	program, err := eval.Compile(ctx, p.InPlay())
	if err != nil {
		return Compiled{}, err
	}
	c := Compiled{Demands: make([][]model.Demand, len(p.Scripts)), Unknowns: program.Unknowns(), Unreached: program.Unreached}
	type key struct {
		script, line, mark int
		cells              string
	}
	seen := map[key]bool{}
	for _, own := range program.Constraints {
		if own.Demand == nil {
			continue
		}
		var cells []byte
		for _, cell := range own.Demand.Cells {
			cells = append(cells, byte(cell.Row), byte(cell.Column))
		}
		if k := (key{own.Script, own.Demand.Line, own.Demand.Mark, string(cells)}); !seen[k] {
			seen[k], c.Demands[own.Script] = true, append(c.Demands[own.Script], *own.Demand)
		}
	}
	return c, nil
}

// OtherLayers looks for a solution with the digits of a given one that differs from it
// in a layer, in its regions or in a route. A route that is only reversed does not differ.
func OtherLayers(ctx context.Context, p *model.Puzzle, s model.Solution) (other model.Solution, found bool, err error) {
	if len(s.Layers) == 0 {
		return other, false, nil
	}
	clues := slices.Clone(p.Clues)
	for _, c := range p.Cells() {
		clues = append(clues, model.Clue{Kind: model.Given, Cells: []model.Cell{c}, Value: s.Digits[c.Row][c.Column]})
	}
	b, err := rules.BuildWithin(ctx, p.WithClues(clues), false)
	if err != nil {
		return other, false, err
	}
	defer b.Release()
	b.TellLayersApart()
	for learner := engine.NewLearner(b.Engine); ; yield() {
		switch learner.Search(ctx.Done(), learner.Effort()+usualPlan.turn) {
		case engine.Solved:
			if other = b.Solution(b.Engine); !maps.EqualFunc(other.Layers, s.Layers, sameLayer) {
				err := confirm(p, other)
				return other, err == nil, err
			}
		case engine.Exhausted:
			return model.Solution{}, false, nil
		case engine.Stopped:
			return model.Solution{}, false, ctx.Err()
		case engine.Paused:
		}
	}
}

func sameLayer(a, b model.Hidden) bool {
	back := slices.Clone(b.Route)
	if b.Kind == model.HiddenLoop && len(back) > 0 {
		slices.Reverse(back[1:])
	} else {
		slices.Reverse(back)
	}
	return slices.EqualFunc(a.Values, b.Values, slices.Equal) && (slices.Equal(a.Route, b.Route) || slices.Equal(a.Route, back))
}

// errMismatch would be a fault in a propagator. It is an error so that it cannot become a verdict.
var errMismatch = errors.New("internal error: the solver found a grid that breaks a rule")

// confirm holds a solution against the plain definitions. A script that compiles may yet be past a limit when it is run.
func confirm(p *model.Puzzle, s model.Solution) error {
	if p.Solves(s) {
		return nil
	}
	for i := range p.Scripts {
		var fault *script.Error
		if _, err := script.Run(context.Background(), &p.Scripts[i], s); errors.As(err, &fault) && fault.Limit {
			return fault
		}
	}
	return errMismatch
}
