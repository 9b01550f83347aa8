package lint

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/validate/internal/repair"
	"github.com/gridlint/gridlint/validate/internal/words"
)

// breach is a demand that the stored solution does not meet, with the digits that the script looked at.
type breach struct {
	repair.Demand
	seen []model.Cell
}

// runOnStored runs the scripts on the stored solution, where its digits are all
// that they need. The fit is whole only if that was so and they passed.
func (s *Subject) runOnStored(ctx context.Context) {
	if s.Fit == nil || len(s.Scripts) == 0 {
		return
	}
	whole := s.Fit.Whole
	if s.Fit.Whole = false; s.unknowns || len(s.Fit.Open) > 0 {
		return
	}
	for i := range s.Scripts {
		failures, err := script.Run(ctx, &s.Scripts[i], model.Solution{Digits: s.Fit.Digits})
		for _, f := range failures {
			s.breaches = append(s.breaches, breach{repair.Demand{Script: i, Demand: f.Demand}, f.Seen})
		}
		if fault, ok := errors.AsType[*script.Error](err); ok && !fault.Limit {
			s.failedStep = fault
		}
		whole = whole && err == nil && len(failures) == 0
	}
	s.Fit.Whole = whole
}

// storedBreaksScripts names the demands that the stored solution does not meet. With
// unknowns it cannot be run, so its digits are pinned and the solver is asked.
func (s *Subject) storedBreaksScripts() []Finding {
	if !s.StoredFails || len(s.Scripts) == 0 || len(s.Fit.Repeat) > 0 {
		return nil
	}
	var found []Finding
	switch {
	case len(s.breaches) > 0:
		found = s.describeBreaches()
	case s.failedStep != nil:
		s.storedPointsTo = fmt.Sprintf("the step at %s:%d", s.failedStep.Name, s.failedStep.Line)
		found = []Finding{{Message: "the stored solution makes " + s.storedPointsTo + " fail", Spoiler: s.failedStep.Message}}
		if own := s.OwnScript(); own != nil && own.Name == s.failedStep.Name {
			found[0].ScriptLines = []int{s.failedStep.Line}
		}
	case !s.Brief && len(s.Fit.Broken) == 0 && (s.unknowns || len(s.Fit.Open) > 0):
		found = s.searchBreaches()
	}
	for _, f := range found {
		s.storedPointsAt = s.once(append(s.storedPointsAt, f.Cells...))
	}
	if len(found) > 0 && s.StoredTally == "" {
		if s.StoredTally = "the stored solution breaks the script"; s.storedPointsTo != "" {
			s.StoredTally = "the stored solution breaks " + s.storedPointsTo
		}
	}
	return found
}

func (s *Subject) describeBreaches() []Finding {
	var distinct []breach
	var demands []repair.Demand
	for _, b := range s.breaches {
		if !slices.ContainsFunc(distinct, func(old breach) bool { return old.Script == b.Script && old.Same(b.Demand.Demand) }) {
			distinct, demands = append(distinct, b), append(demands, b.Demand)
		}
	}
	if len(distinct) > fewBroken {
		first := distinct[0]
		return []Finding{{
			Message: "the stored solution breaks " + s.nameDemands(demands) + ", so it belongs to another version or the script states another rule",
			Spoiler: "for " + s.blameOf(first.Demand) + " " + s.digitsSeen(first.seen), Cells: s.blamedCells(demands),
			ScriptLines: s.linesOf(demands),
		}}
	}
	s.storedPointsTo = s.nameDemands(demands)
	found := make([]Finding, len(distinct))
	for i, b := range distinct {
		one := demands[i : i+1]
		f := Finding{
			Message: "the stored solution breaks " + s.nameDemands(one), Spoiler: s.digitsSeen(b.seen),
			Cells: s.blamedCells(one), ScriptLines: s.linesOf(one),
		}
		if len(f.Cells) == 0 {
			f.Cells = b.seen
		}
		if !s.Brief && !s.NoSpoilers {
			if number, fits := s.lab.NumberFor(b.Demand, model.Solution{Digits: s.Fit.Digits}); fits {
				f.Spoiler += ", so it should read " + strconv.Itoa(number)
				f.Fixes = []repair.Fix{s.lab.RefitNumber(b.Demand, number)}
			}
		}
		found[i] = f
	}
	return found
}

func (s *Subject) searchBreaches() []Finding {
	d := s.lab.DiagnoseScriptsToward(s.Fit.Digits, s.demands)
	culprits := d.Conflict
	if len(culprits) == 0 {
		return nil
	}
	f := Finding{Message: "whatever the script's unknowns are, the stored solution breaks " + s.nameDemands(culprits), Fixes: d.Fixes}
	if f.ScriptLines = s.linesOf(culprits); len(culprits) > 1 {
		f.Message = "whatever the script's unknowns are, the stored solution cannot keep all of " + s.nameDemands(culprits)
	}
	if named := slices.Concat(d.Suspects[:d.Likely]...); len(named) > 0 {
		culprits = named
	}
	if f.Cells = s.blamedCells(culprits); len(culprits) <= fewBroken {
		s.storedPointsTo = s.nameDemands(culprits)
		f.Spoiler = s.digitsSeen(slices.DeleteFunc(slices.Clone(f.Cells), func(c model.Cell) bool { return s.Fit.Digits.At(c) == model.NoDigit }))
	}
	return []Finding{f}
}

func (s *Subject) digitsSeen(cells []model.Cell) string {
	if len(cells) == 0 {
		return "the script looked at no digit there"
	}
	return "the script saw " + words.List(cells, func(c model.Cell) string { return fmt.Sprintf("%d in %v", s.Fit.Digits.At(c), c) })
}

// diagnoseScripted explains a puzzle with scripts and no solution.
func (s *Subject) diagnoseScripted(ctx context.Context) []Finding {
	cluesClash, grids := s.lab.ImpossibleUnscripted()
	if cluesClash {
		return s.diagnose()
	}
	d := s.lab.DiagnoseScripts(s.demands)
	if len(d.Conflict) == 0 {
		return say(nil, "there is no solution%s", s.stepThatFails(ctx, grids))
	}
	f := Finding{Message: "there is no solution: " + s.nameDemands(d.Conflict) + " cannot hold", Cells: s.blamedCells(d.Conflict)}
	if f.ScriptLines = s.linesOf(d.Conflict); len(s.indexes()) > 0 {
		f.Message += " together with the other clues"
	}
	clues := s.lab.Diagnose()
	suspects, named := d.Suspects, clues.Suspects
	few := d.Thorough && clues.Thorough && len(suspects)+len(named) <= fewClues
	if !few {
		suspects, named = suspects[:min(d.Likely, fewClues/2)], named[:min(clues.Likely, fewClues/2)]
	}
	var names []string
	for _, group := range suspects {
		names = append(names, s.blameOf(group[0]))
	}
	for _, c := range s.cluesAt(named) {
		names = append(names, words.Clue(c))
	}
	switch {
	case len(names) == 0, len(named) == 0 && len(suspects) == len(d.Conflict):
	case few:
		f.Message += "; if only one is wrong, it is " + words.Either(names, words.Itself)
	default:
		f.Message += "; the likeliest to be wrong is " + words.Either(names, words.Itself)
	}
	if cells := s.once(append(s.blamedCells(slices.Concat(suspects...)), s.cellsOf(named)...)); len(cells) > 0 {
		f.Cells = cells
	}
	f.Fixes = slices.Concat(d.Fixes, clues.Fixes)
	slices.SortStableFunc(f.Fixes, func(a, b repair.Fix) int { return a.Rank - b.Rank })
	return []Finding{f}
}

// stepThatFails explains how scripts rule out every grid with none of their demands, given some that the clues allow.
func (s *Subject) stepThatFails(ctx context.Context, grids []model.Solution) string {
	if len(grids) == 0 {
		return ""
	}
	why := ": whatever the digits are, some step of the script fails, as an index out of range does"
	for i := 0; i < len(s.Scripts) && !s.unknowns; i++ {
		_, err := script.Run(ctx, &s.Scripts[i], grids[0])
		if fault, ok := errors.AsType[*script.Error](err); ok {
			return fmt.Sprintf("%s; on one grid it is at %s:%d (%.100s)", why, fault.Name, fault.Line, fault.Message)
		}
	}
	return why
}

// nameDemands names demands by their lines, each with what it blames, or with how many things if they are many.
func (s *Subject) nameDemands(demands []repair.Demand) string {
	var places []string
	blamed := map[string][]repair.Demand{}
	for _, d := range demands {
		place := s.placeOf(d)
		if _, known := blamed[place]; !known {
			places, blamed[place] = append(places, place), nil
		}
		if len(d.Cells) > 0 {
			blamed[place] = append(blamed[place], d)
		}
	}
	return words.List(places, func(place string) string {
		switch some := blamed[place]; {
		case len(some) == 0:
			return place
		case len(some) > fewBroken:
			return fmt.Sprintf("%s in %d places", place, len(some))
		default:
			return place + " for " + words.List(some, s.blameOf)
		}
	})
}

// linesOf lists the lines of those demands that the puzzle's own script makes.
func (s *Subject) linesOf(demands []repair.Demand) (lines []int) {
	for _, d := range demands {
		if !s.Scripts[d.Script].Read {
			lines = append(lines, d.Line)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// placeOf names the line of a demand. Nobody has seen the lines of a script that was made from the rules text.
func (s *Subject) placeOf(d repair.Demand) string {
	if made := &s.Scripts[d.Script]; made.Read {
		return "the " + made.Name + " rule"
	}
	return fmt.Sprintf("the require at %s:%d", s.Scripts[d.Script].Name, d.Line)
}

// blameOf names the mark or the cells that a demand blames, or else its line.
func (s *Subject) blameOf(d repair.Demand) string {
	switch {
	case d.Mark >= 0:
		return "the " + s.Scripts[d.Script].Marks[d.Mark].String()
	case len(d.Cells) > fewClues:
		return fmt.Sprintf("the %d cells from %v to %v", len(d.Cells), d.Cells[0], d.Cells[len(d.Cells)-1])
	case len(d.Cells) > 0:
		return words.Cells(d.Cells)
	}
	return s.placeOf(d)
}

func (s *Subject) blamedCells(demands []repair.Demand) []model.Cell {
	var cells []model.Cell
	for _, d := range demands {
		cells = append(cells, d.Cells...)
	}
	return s.once(slices.DeleteFunc(cells, func(c model.Cell) bool { return !s.Contains(c) }))
}
