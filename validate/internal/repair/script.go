package repair

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

// Demand is one of a puzzle's scripts' demands.
type Demand struct {
	// Script indexes the puzzle's Scripts.
	Script int
	model.Demand
}

// ScriptDiagnosis is what the demands of its scripts have to do with a puzzle's having no solution.
type ScriptDiagnosis struct {
	// Conflict lists demands that cannot hold together with the clues. It may not be the
	// least such set. It is empty if the scripts rule out every grid with no demand at all.
	Conflict []Demand
	// Suspects each list the demands on one mark, or a demand on none, without
	// which there is a solution. The first Likely have a fix that leaves exactly one.
	Suspects [][]Demand
	Likely   int
	// Thorough is set when no other is a suspect.
	Thorough bool
	Fixes    []Fix
}

// Each experiment compiles the scripts again, so their number is bounded as well as their effort.
const (
	mostConflictTests = 48
	mostSuspectTests  = 64
)

// ImpossibleUnscripted reports whether the clues alone are known to have no solution.
// If they are not, it may give one.
func (l *Lab) ImpossibleUnscripted() (bool, []model.Solution) {
	b := l.allow(suspectEffort)
	result := l.count(&b, l.puzzle.WithScripts(nil), 1, int(b))
	return impossible(result), result.Solutions
}

// DiagnoseScripts looks among some demands for the fault of a puzzle with no solution.
func (l *Lab) DiagnoseScripts(demands []Demand) ScriptDiagnosis {
	d := ScriptDiagnosis{Conflict: l.scriptConflict(demands)}
	// Every conflict has a demand of each suspect in it.
	groups := slices.DeleteFunc(byMark(demands), func(group []Demand) bool {
		return !slices.ContainsFunc(group, func(one Demand) bool { return slices.ContainsFunc(d.Conflict, one.same) })
	})
	d.Thorough, groups = len(groups) <= mostSuspectTests, groups[:min(len(groups), mostSuspectTests)]
	var tried []renumbering
	for i, result := range l.countEach(l.allow(suspectEffort), len(groups), 1, func(i int) *model.Puzzle { return waived(l.puzzle, groups[i]) }) {
		if result.Count == 0 {
			d.Thorough = d.Thorough && result.Exact
			continue
		}
		tried = append(tried, l.renumberings(len(d.Suspects), groups[i][0], result.Solutions[0])...)
		d.Suspects = append(d.Suspects, groups[i])
	}
	var likely [][]Demand
	for _, r := range l.rankNumbers(tried) {
		d.Fixes = append(d.Fixes, l.numberFix(r))
		if r.outcome == 0 && d.Suspects[r.suspect] != nil {
			likely, d.Suspects[r.suspect] = append(likely, d.Suspects[r.suspect]), nil
		}
	}
	d.Likely, d.Suspects = len(likely), slices.Concat(likely, slices.DeleteFunc(d.Suspects, func(group []Demand) bool { return group == nil }))
	return d
}

// DiagnoseScriptsToward looks for the demands that keep some digits from being a solution.
func (l *Lab) DiagnoseScriptsToward(digits stored.Grid, demands []Demand) ScriptDiagnosis {
	pinned := *l
	pinned.puzzle = digits.Pin(l.puzzle)
	defer l.stopped()
	return pinned.DiagnoseScripts(demands)
}

// UnneededMarks lists, for a unique puzzle, the demands on each mark that its
// solution does not need in order to be the only one. Only time limits it.
func (l *Lab) UnneededMarks(demands []Demand) (unneeded [][]Demand, thorough bool) {
	groups := slices.DeleteFunc(byMark(demands), func(group []Demand) bool { return group[0].Mark < 0 })
	thorough = true
	for i, result := range l.countEach(math.MaxInt, len(groups), 2, func(i int) *model.Puzzle { return waived(l.puzzle, groups[i]) }) {
		if thorough = thorough && settled(result, 2); unique(result) {
			unneeded = append(unneeded, groups[i])
		}
	}
	return unneeded, thorough
}

func (d Demand) same(other Demand) bool { return d.Script == other.Script && d.Same(other.Demand) }

// byMark gathers the demands that blame one mark. Each that blames none stands alone.
func byMark(demands []Demand) (groups [][]Demand) {
	index := map[[2]int]int{}
	for _, d := range demands {
		i, known := index[[2]int{d.Script, d.Mark}]
		if !known || d.Mark < 0 {
			i, groups = len(groups), append(groups, nil)
			index[[2]int{d.Script, d.Mark}] = i
		}
		groups[i] = append(groups[i], d)
	}
	return groups
}

func waived(p *model.Puzzle, demands []Demand) *model.Puzzle {
	scripts := slices.Clone(p.Scripts)
	for i := range scripts {
		scripts[i].Waived = slices.Clip(scripts[i].Waived)
	}
	for _, d := range demands {
		scripts[d.Script].Waived = append(scripts[d.Script].Waived, d.Demand)
	}
	return p.WithScripts(scripts)
}

// scriptConflict waives whole lines of the scripts, then halves of what is left,
// for as long as the puzzle stays impossible.
func (l *Lab) scriptConflict(demands []Demand) []Demand {
	b, p, tests := l.allow(suspectEffort), l.puzzle, 0
	spare := func(some []Demand) bool {
		if tests++; tests > mostConflictTests || !impossible(l.count(&b, waived(p, some), 1, suspectEffort/16)) {
			return false
		}
		p = waived(p, some)
		return true
	}
	if len(demands) == 0 || spare(demands) {
		return nil
	}
	var lines [][]Demand
	for _, d := range demands {
		if i := slices.IndexFunc(lines, func(line []Demand) bool { return line[0].Script == d.Script && line[0].Line == d.Line }); i >= 0 {
			lines[i] = append(lines[i], d)
		} else {
			lines = append(lines, []Demand{d})
		}
	}
	if len(lines) > 1 {
		lines = slices.DeleteFunc(lines, spare)
	}
	var kept []Demand
	// halve keeps the needed ones among demands of which some are.
	var halve func(some []Demand)
	halve = func(some []Demand) {
		first, second := some[:len(some)/2], some[len(some)/2:]
		switch {
		case len(some) == 1, tests >= mostConflictTests:
			kept = append(kept, some...)
		case spare(first):
			halve(second)
		default:
			if halve(first); !spare(second) {
				halve(second)
			}
		}
	}
	for _, line := range lines {
		halve(line)
	}
	return kept
}
