package post

import (
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// run is an interval of a sum over which some function of it has one value.
type run struct {
	interval
	value int
}

// runs cuts up a function of a long sum, such as whether a count is 0 or 7. It is nil
// for any other node, for a sum that is short enough for a diagram, and if there would be many.
func (p *Poster) runs(n node) (runs []run) {
	const fewAddends, mostRuns = 8, 32
	sum := p.Base(n)
	var f flat
	if p.Term(n).Op != expr.Table || !p.flatten(&f, expr.True, sum, 1, true) || len(f.addends) <= fewAddends {
		return nil
	}
	for i, total := range p.Values(sum) {
		if last := len(runs) - 1; last >= 0 && runs[last].value == p.At(n, i) {
			runs[last].high = total
		} else {
			runs = append(runs, run{interval{sum: sum, low: total, high: total}, p.At(n, i)})
		}
	}
	if len(runs) > mostRuns {
		return nil
	}
	return runs
}

// implyRuns keeps a sum out of each run on which a test of it is false. It reports false if the test has no runs.
func (p *Poster) implyRuns(unless []literal, n node) bool {
	runs := p.runs(n)
	for _, r := range runs {
		if r.outside = true; r.value == 0 {
			p.bound(unless, r.interval)
		}
	}
	return runs != nil
}

// defineRuns ties a variable to a flag for each run. It reports false if the node has none.
func (p *Poster) defineRuns(n node, v engine.Var) bool {
	runs := p.runs(n)
	flags := make([]literal, len(runs))
	for i, r := range runs {
		flags[i] = engine.In(p.newVar(engine.Below(2)), engine.Bit(1))
		p.boundExactly(r.interval, flags[i])
		p.clause(nil, flags[i].Not(), engine.In(v, p.coding(n).bit(r.value)))
	}
	if runs != nil {
		p.clause(flags)
	}
	return runs != nil
}
