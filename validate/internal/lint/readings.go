package lint

import (
	"context"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
	"github.com/gridlint/gridlint/validate/internal/stored"
)

const (
	repeatsOpen  = "the rules do not say whether digits may repeat in a cage"
	sparingOpen  = "the rules do not say whether an edge with another kind of mark is spared by \"all are given\""
	unstatedOpen = "the puzzle declares clues that its rules do not mention, and may not mean them"
)

// weighDoubts keeps a puzzle from being called broken on a guess. One
// solution, which is the stored one if there is any, bears every guess out.
func (s *Subject) weighDoubts(ctx context.Context) {
	if s.Unique() && !s.StoredFails {
		return
	}
	doubts := guesses(s.Puzzle)
	if s.AssumeComplete {
		s.Unread = append(s.Unread, doubts...)
		return
	}
	if len(doubts) > 0 && len(s.NotRead) == 0 && !s.Guessed && s.failsOnAnyReading(ctx, doubts) {
		doubts = nil
	}
	if s.Doubts = doubts; s.InDoubt() || !s.None() && !s.StoredFails {
		return
	}
	var unstated []int
	for _, f := range s.noticed(model.RuleNotStated) {
		unstated = append(unstated, s.unstatedBy(f)...)
	}
	for _, other := range []struct {
		puzzle *model.Puzzle
		doubt  model.Unread
	}{
		{s.withRepeats(), model.Unread{Kind: model.PartSentence, Text: repeatsOpen}},
		{s.withMarksSparing(), model.Unread{Kind: model.PartSentence, Text: sparingOpen}},
		{s.without(unstated), model.Unread{Kind: model.PartKey, Text: unstatedOpen, Cells: s.cellsOf(unstated)}},
	} {
		if other.puzzle != nil && s.mayBeSound(ctx, other.puzzle) {
			s.Doubts = []model.Unread{other.doubt}
			return
		}
	}
}

// failsOnAnyReading reports whether the puzzle is at fault however its doubts are
// settled: each is local, and the fault remains without all that they touch.
func (s *Subject) failsOnAnyReading(ctx context.Context, doubts []model.Unread) bool {
	if !s.None() && !s.StoredFails || s.Malformed || slices.ContainsFunc(doubts, func(u model.Unread) bool { return !u.Local }) {
		return false
	}
	clues, loosened := slices.Clone(s.Clues), false
	for i, c := range clues {
		clues[i].Loose, loosened = c.Loose || c.Doubtful, loosened || c.Doubtful
	}
	scripts := slices.DeleteFunc(slices.Clone(s.Scripts), func(script model.Script) bool { return script.Doubtful })
	switch {
	case !loosened && len(scripts) == len(s.Scripts):
		return true
	case s.Has(model.Compass):
		// A compass cell needs a marking, so fewer clues can be harder to keep.
		return false
	}
	sure := s.WithClues(clues).WithScripts(scripts)
	if fit := stored.Test(sure); fit != nil && fit.Fails() {
		return true
	}
	result, _ := solve.Count(ctx, sure, solve.Options{Limit: 1, Jobs: s.Solver.Jobs})
	return result.Exact && result.Count == 0
}

// mayBeSound reports whether another reading of the puzzle is not known to be broken too.
func (s *Subject) mayBeSound(ctx context.Context, other *model.Puzzle) bool {
	if fit := stored.Test(other); fit != nil && fit.Fails() {
		return false
	}
	result, _ := solve.Count(ctx, other, solve.Options{Jobs: s.Solver.Jobs})
	return result.Count == 1 || result.Count == 0 && !result.Exact
}

// withRepeats is the puzzle with repeats allowed in its killer cages. It is
// nil if the rules settle the matter, or if no cage could hold a repeat.
func (s *Subject) withRepeats() *model.Puzzle {
	if len(s.noticed(model.CageRepeatsUnstated)) == 0 {
		return nil
	}
	clues, changed := slices.Clone(s.Clues), false
	for i, c := range s.active(model.Killer) {
		if !s.inOneHouse(c.Cells) {
			clues[i].Kind, changed = model.SumCage, true
		}
	}
	if !changed {
		return nil
	}
	return s.WithClues(clues)
}

// negated gives the mark that each negative rule is about.
var negated = map[model.Kind]model.Kind{
	model.NegativeDifference: model.Difference, model.NegativeRatio: model.Ratio, model.NegativeXV: model.XV,
}

// withMarksSparing lets any mark on an edge lift the negative rules there, as
// some setters mean, since an edge has room for only one. It is nil if there is
// no rules text to mean that, or if it changes nothing.
func (s *Subject) withMarksSparing() *model.Puzzle {
	var spares []model.Clue
	for rule, mark := range negated {
		if !s.Has(rule) || !s.Has(mark) {
			continue
		}
		for _, c := range s.active(model.Difference, model.Ratio, model.XV, model.Inequality) {
			if c.Kind != mark {
				spares = append(spares, model.Clue{Kind: mark, Cells: c.Cells, Loose: true})
			}
		}
	}
	if spares == nil || s.Rules+s.SuppliedRules == "" {
		return nil
	}
	return s.WithClues(slices.Concat(s.Clues, spares))
}

// unstatedBy indexes the declared clues that a finding of rule-not-stated is
// about: those within its cells, or the rule on the whole grid that it names.
func (s *Subject) unstatedBy(f Finding) []int {
	named := map[model.Cell]bool{}
	for _, cell := range f.Cells {
		named[cell] = true
	}
	var indexes []int
	for i, c := range s.active() {
		elsewhere := slices.ContainsFunc(c.AllCells(), func(cell model.Cell) bool { return !named[cell] })
		if !c.Read && c.Kind != model.Given && !elsewhere && strings.Contains(f.Message, c.Kind.Noun()) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// without is the puzzle with some clues loosened. It is nil if there are none.
func (s *Subject) without(indexes []int) *model.Puzzle {
	if len(indexes) == 0 {
		return nil
	}
	clues := slices.Clone(s.Clues)
	for _, i := range indexes {
		clues[i].Loose = true
	}
	return s.WithClues(clues)
}
