package lint

import (
	"context"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve"
)

var textChecks = []Check{{
	Code: string(model.RuleNotStated), Severity: Warning, Stage: Advice, find: notices(model.RuleNotStated),
	Title: "The rules text leaves out a rule that the puzzle has",
	Explanation: "A clue is declared or drawn, and no sentence mentions it. A solver cannot see a rule such as anti-knight, and " +
		"must guess what a line means. Add a sentence, or let gridlint convert --write-rules write the text.",
	Example: Example{Givens: soundGivens, Keys: `"ruleset":"Normal sudoku rules apply.","diagonal+":true`},
}, {
	Code: string(model.RuleWithoutClue), Severity: Warning, Stage: Advice, find: notices(model.RuleWithoutClue),
	Title: "The rules text describes a clue that the grid does not have",
	Explanation: "The sentence may be left from an earlier version, or the clue may have been lost. " +
		"If the solver is meant to find such clues, ignore this.",
	Example: Example{Givens: soundGivens, Keys: `"ruleset":"Normal sudoku rules apply. Digits increase along a thermometer from its bulb."`},
}, {
	Code: string(model.NameContradictsRule), Severity: Warning, Stage: Advice, find: notices(model.NameContradictsRule),
	Title:       "A rule is called one thing and described as another",
	Explanation: "Solvers who know the name will skip the description, and those who do not will follow it. Correct one or the other.",
	Example: Example{
		Givens: soundGivens,
		Keys:   `"ruleset":"Normal sudoku rules apply. Renban: adjacent digits on a line differ by at least 2.","renban":[{"lines":[["R1C1","R1C2"]]}]`,
	},
}, {
	Code: string(model.MisspeltRule), Severity: Warning, Stage: Advice, find: notices(model.MisspeltRule),
	Title:       "A key word in the rules text is misspelt",
	Explanation: "The word was read as the one that it is nearest to. Apps and search engines that look for it will miss it.",
	Example: Example{
		Givens: soundGivens,
		Keys:   `"ruleset":"Normal sudoku rules apply. Digits increase along a thermomter from its bulb.","thermometer":[{"lines":[["R1C1","R1C2"]]}]`,
	},
}, {
	Code: string(model.RulesDiffer), Severity: Warning, Stage: Advice, find: notices(model.RulesDiffer),
	Title: "The rules on the page differ from those in the link",
	Explanation: "The text given with --rules states other rules than the link's own. One of them was probably reworded after " +
		"the other was published. The verdict follows the text that you gave.",
}, {
	Code: string(model.CageRepeatsUnstated), Severity: Warning, Stage: Advice, find: repeatsMatter,
	Title: "The rules do not say whether digits repeat in cages, and it matters",
	Explanation: "Killer cages are read as forbidding repeats, and allowing them gives another count. Add a sentence that says which " +
		"is meant. A puzzle that works only with repeats is unverified rather than broken.",
	Example: Example{
		Givens: "1.343412.1.3.3.1",
		Keys:   `"ruleset":"Normal sudoku rules apply. Digits in a cage sum to its total.","killercage":[{"cells":["R3C1","R4C1","R4C2","R4C3","R3C2"],"value":"12"}]`,
	},
}}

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

// weighRepeats keeps a puzzle from being called broken on a guess about repeats.
func (s *Subject) weighRepeats(ctx context.Context) {
	if !s.None() || s.InDoubt() || s.AssumeComplete {
		return
	}
	if other := s.withRepeats(); other != nil {
		result, _ := solve.Count(ctx, other, solve.Options{Jobs: s.Solver.Jobs})
		s.RepeatsDecide = result.Count == 1 || result.Count == 0 && !result.Exact
	}
}

func repeatsMatter(s *Subject) []Finding {
	other := s.withRepeats()
	if other == nil || !s.None() && !s.Unique() || s.Brief && !s.RepeatsDecide {
		return nil
	}
	const silent = "the rules do not say whether digits may repeat in a cage"
	switch result := s.lab.Aside(other); {
	case result.Count > 1:
		return say(nil, silent+"; if they may, there is more than one solution")
	case result.Count > s.Search.Count:
		return say(nil, silent+"; there is a solution only if they may")
	case s.RepeatsDecide:
		return say(nil, silent+"; there is no solution unless they may")
	}
	return nil
}
