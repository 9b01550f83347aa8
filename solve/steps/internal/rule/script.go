package rule

import (
	"context"
	"maps"
	"slices"

	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/steps/internal/demands"
)

// CompileDemands is Compile for a group of a script's demands. Its rules may be on unknowns as well as cells.
func (c *Compiler) CompileDemands(ctx context.Context, g *demands.Group) (*Compiled, error) {
	b, vars, err := g.State(ctx)
	if err != nil {
		return nil, err
	}
	c.engines = append(c.engines, b.Engine)
	out, drawn := &Compiled{Name: g.Name}, c.numbers(g.Cells)
	if !g.Whole && !b.Refuted() {
		if out.Differ, out.Houses, out.Sums = c.differences(b), c.houses(b), c.sums(b); allDiffer(b, drawn) {
			out.Group = drawn
		}
	}
	if out.Impossible = b.Refuted() || !b.Isolate(); out.Impossible {
		return out, nil
	}
	parts := usefulParts(g, b.Engine, vars, c.grid.Domain(0))
	named := make([]bool, b.Vars())
	for _, v := range vars {
		named[v] = true
	}
	for _, part := range parts {
		r := c.newRule(g.Name, g.Gist, part, []*engine.Engine{b.Engine})
		for i, v := range part {
			r.vars[i] = vars[v]
		}
		r.Part, r.Whole = len(parts) > 1 && len(drawn) == 0 && len(part) <= Wide, g.Whole
		if r.Part {
			r.muted = b.Watching(func(v engine.Var) bool { return named[v] && !slices.Contains(r.vars, v) })
		}
		// With no mark it is drawn on no cell, and is left to the what-ifs to try digits on.
		r.Drawn = append([]int{}, slices.DeleteFunc(slices.Clone(drawn), func(cell int) bool { return !slices.Contains(part, cell) })...)
		out.Rules = append(out.Rules, r)
	}
	return out, nil
}

// usefulParts lists those of a group's parts on which its engine has something to say, as it has not of cells
// that only differ. It adds the narrow ones that the engine derived, such as a block in which two connected sets would cross.
func usefulParts(g *demands.Group, e *engine.Engine, vars map[int]engine.Var, digits Mask) [][]int {
	numbers, bound := map[engine.Var]int{}, map[int]bool{}
	for _, n := range slices.Sorted(maps.Keys(vars)) {
		numbers[vars[n]], bound[n] = n, e.Domain(vars[n]) != digits
	}
	parts := g.Parts(Wide)
	for _, tied := range e.Parts(func(v engine.Var) bool { _, known := numbers[v]; return known }) {
		part := make([]int, len(tied))
		for i, v := range tied {
			part[i], bound[numbers[v]] = numbers[v], true
		}
		slices.Sort(part)
		covered := func(other []int) bool { return len(other) <= Wide && lists.Subset(part, other) }
		if !g.Whole && len(part) <= mostDerived && !slices.ContainsFunc(parts, covered) {
			parts = append(parts, part)
		}
	}
	return slices.DeleteFunc(parts, func(part []int) bool { return !slices.ContainsFunc(part, func(n int) bool { return bound[n] }) })
}

// mostDerived is the size of a 2x2 block.
const mostDerived = 4
