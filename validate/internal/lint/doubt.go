package lint

import (
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const strangeRule = `"ruleset":"Normal sudoku rules apply. Each badger guards a prime."`

// doubtChecks say what a verdict does not cover. The last must run after all that uses the lab.
var doubtChecks = []Check{{
	Code: "no-rules-text", Severity: Info, Stage: Advice, find: noRulesText,
	Title: "The link has no rules text",
	Explanation: "Declared clues stand as they are. A drawing is read by convention, and then only a unique solution is a verdict, " +
		"since the real rules may say more. If they are on a web page, paste it into a file and give it with --rules.",
	Example: Example{
		Givens: soundGivens, Keys: `"difference":[{"cells":["R1C1","R1C2"]}]`,
		Says: "There is no rules text, so solvers must guess what the clues mean; gridlint convert --write-rules writes one.",
	},
}, {
	Code: "assumed-complete", Severity: Info, Stage: Advice, find: assumedComplete,
	Title: "Something unread was taken to be no rule",
	Explanation: "With --assume-complete, what was not understood is set aside on your word, and the verdict rests on that. " +
		"A sentence that is known to state a rule stays unread, and so does a marking that compass cells would copy.",
	Example: Example{
		Givens: soundGivens, Keys: strangeRule, Flags: []string{"--assume-complete"},
		Says: `Taken on your word to be no rule: "Each badger guards a prime."`,
	},
}, {
	Code: "explanation-cut-short", Severity: Info, Stage: Advice, find: cutShort,
	Title: "Time ran out while explaining",
	Explanation: "The verdict stands, but there may be fixes, solutions or unneeded clues that are not listed. " +
		"Allow longer with --timeout.",
	Example: Example{
		Givens: "1..1", Flags: []string{"--timeout", "1ns"},
		Says: "Explaining was cut short, so some advice may be missing; the verdict is not affected.",
	},
}}

func noRulesText(s *Subject) []Finding {
	if s.ByConvention {
		return say(nil, "there is no rules text, so the drawing was read by convention; give the rules with --rules FILE")
	}
	if s.Rules != "" || s.SuppliedRules != "" || !s.fromApp() || len(s.indexes(model.Given)) == len(s.indexes()) && s.OwnScript() == nil {
		return nil
	}
	if s.OwnScript() != nil {
		return say(nil, "there is no rules text, and solvers do not see the script, so they must guess what the clues mean")
	}
	return say(nil, "there is no rules text, so solvers must guess what the clues mean; gridlint convert --write-rules writes one")
}

func assumedComplete(s *Subject) []Finding {
	waived := except(s.Unread, s.NotRead)
	if len(waived) == 0 {
		return nil
	}
	return say(nil, "taken on your word to be no rule: %s", words.List(waived, func(u model.Unread) string { return words.Quote(u.Text) }))
}

func cutShort(s *Subject) []Finding {
	if !s.lab.CutShort || s.Stopped != nil {
		return nil
	}
	return say(nil, "explaining was cut short, so some advice may be missing; the verdict is not affected")
}

// onceAllRead keeps a check quiet while a rule may be missing, where that rule would usually account for the finding.
func onceAllRead(find func(*Subject) []Finding) func(*Subject) []Finding {
	return func(s *Subject) []Finding {
		if len(s.NotRead) > 0 || s.Guessed && !s.Unique() {
			return nil
		}
		return find(s)
	}
}
