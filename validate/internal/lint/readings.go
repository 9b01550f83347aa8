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
	unstatedOpen = "the puzzle declares clues that its rules do not mention, and may not mean them"
)

// weighDoubts keeps a puzzle from being called broken on a guess. One
// solution, which is the stored one if there is any, bears every guess out.
func (s *Subject) weighDoubts(ctx context.Context) {
	if s.Unique() && !s.StoredFails {
		return
	}
	doubts := slices.Clone(s.Assumed)
	for _, n := range s.Notices {
		if n.Code == model.NameContradictsRule || n.Code == model.MisspeltRule {
			doubts = append(doubts, model.Unread{Kind: model.PartSentence, Text: n.Message, Cells: n.Cells})
		}
	}
	if s.AssumeComplete {
		s.Unread = append(s.Unread, doubts...)
		return
	}
	if s.Doubts = doubts; s.InDoubt() || !s.None() && !s.StoredFails {
		return
	}
	var unstated []int
	for _, f := range s.noticed(model.RuleNotStated) {
		unstated = append(unstated, s.unstatedBy(f)...)
	}
	switch repeats := s.withRepeats(); {
	case repeats != nil && s.mayBeSound(ctx, repeats):
		s.Doubts = []model.Unread{{Kind: model.PartSentence, Text: repeatsOpen}}
	case len(unstated) > 0 && s.mayBeSound(ctx, s.without(unstated)):
		s.Doubts = []model.Unread{{Kind: model.PartKey, Text: unstatedOpen, Cells: s.cellsOf(unstated)}}
	}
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

func (s *Subject) without(indexes []int) *model.Puzzle {
	clues := slices.Clone(s.Clues)
	for _, i := range indexes {
		clues[i].Loose = true
	}
	return s.WithClues(clues)
}
