package lint

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/model"
)

var textChecks = []Check{{
	Code: string(model.RuleNotStated), Severity: Warning, Stage: Advice, find: notStated,
	Title: "The rules text leaves out a rule that the puzzle has",
	Explanation: "A clue is declared or drawn, and no sentence mentions it. A solver cannot see a rule such as anti-knight, and " +
		"must guess what a line means. Add a sentence, or let gridlint convert --write-rules write the text.",
	Example: Example{Givens: soundGivens, Keys: `"ruleset":"Normal sudoku rules apply.","diagonal+":true`},
}, {
	Code: string(model.RuleWithoutClue), Severity: Warning, Stage: Advice, find: onceAllRead(notices(model.RuleWithoutClue)),
	Title: "The rules text describes a clue that the grid does not have",
	Explanation: "The sentence may be left from an earlier version, or the clue may have been lost. " +
		"Unless it is plainly spare, as a black dot is where only white ones are drawn, only a unique solution is then a verdict.",
	Example: Example{Givens: soundGivens, Keys: `"ruleset":"Normal sudoku rules apply. Digits increase along a thermometer from its bulb."`},
}, {
	Code: string(model.NameContradictsRule), Severity: Warning, Stage: Advice, find: contradictoryNames,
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
		Keys:   `"ruleset":"Normal sudoku rules apply. Digits increase along a thermomeeter from its bulb.","thermometer":[{"lines":[["R1C1","R1C2"]]}]`,
	},
}, {
	Code: string(model.RuleWaived), Severity: Warning, Stage: Advice, find: notices(model.RuleWaived),
	Title: "A sentence that was waived reads as a rule",
	Explanation: "--not-a-rule waives every sentence that has its words, and this one was understood. The verdict is that of the " +
		"puzzle without it. If it is a rule, give words that only the other sentences have.",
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
		Givens: "12343412.1.3.3.1",
		Keys:   `"ruleset":"Normal sudoku rules apply. Digits in a cage sum to its total.","killercage":[{"cells":["R2C3","R2C4","R3C3"],"value":"5"}]`,
		Says:   "The rules do not say whether digits may repeat in a cage, and the puzzle can be sound only if they may.",
	},
}}

// contradictoryNames allows for the sentence at fault to be unread. With more, the name may belong to one of those.
func contradictoryNames(s *Subject) []Finding {
	if sentences := slices.DeleteFunc(slices.Clone(s.NotRead), func(u model.Unread) bool { return u.Kind != model.PartSentence }); len(sentences) > 1 {
		return nil
	}
	return s.noticed(model.NameContradictsRule)
}

func repeatsMatter(s *Subject) []Finding {
	other := s.withRepeats()
	switch {
	case slices.ContainsFunc(s.Doubts, func(u model.Unread) bool { return u.Text == repeatsOpen }):
		return say(nil, repeatsOpen+", and the puzzle can be sound only if they may")
	case other != nil && s.Unique() && !s.Brief && len(s.NotRead) == 0 && s.lab.Aside(other).Count > 1:
		return say(nil, repeatsOpen+"; if they may, there is more than one solution")
	}
	return nil
}

// notStated also says whether a solver, who cannot see a rule on the whole grid, needs it.
func notStated(s *Subject) []Finding {
	found := s.noticed(model.RuleNotStated)
	for i, f := range found {
		hidden := s.unstatedBy(f)
		if len(f.Cells) == 0 && len(hidden) > 0 && s.Unique() && !s.Brief && s.lab.Aside(s.without(hidden)).Count > 1 {
			found[i].Message = strings.TrimSuffix(f.Message, ".") + ", and without it there is more than one solution"
		}
	}
	return found
}
