package lint

import (
	"github.com/gridlint/gridlint/validate/internal/code"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var requestChecks = []Check{{
	Code: "unneeded-clue", Severity: Info, Stage: Advice, find: unneeded, listsAll: true,
	Title: "A clue is not needed for uniqueness",
	Explanation: "Reported on request. Each such clue could go by itself; once one has gone, the others may be needed. " +
		"A clue can be worth keeping for the solving path or the look of the grid.",
	Example: Example{
		Givens: "1.....1....3.32.", Keys: `"difference":[{"cells":["R1C1","R1C2"]}]`, Flags: []string{"--unneeded"},
	},
}, {
	Code: "solution-code-refused", Severity: Warning, Stage: Advice, find: solutionCode,
	Title: "The solution code was not understood",
	Explanation: "A code is read from --code, or from a line of the rules that starts \"Solution code:\" or \"Lösungscode:\". It may " +
		"name rows, columns, boxes, diagonals, corners, single cells or the whole grid, with directions and a length. Any other " +
		"word, or a length that does not fit, is refused, since a plausible wrong code is worse than none.",
	Example: Example{
		Givens: soundGivens, Flags: []string{"--code", "row 2, only the shaded cells"},
		Says: `The solution code "row 2, only the shaded cells" was not worked out: "only" is not understood.`,
	},
}}

func unneeded(s *Subject) []Finding {
	if !s.Unneeded || !s.Unique() {
		return nil
	}
	var found []Finding
	for _, c := range s.cluesAt(s.lab.Unneeded(s.Search.Solutions[0])) {
		found = append(found, say(c.AllCells(), "%s could go, and the solution would still be unique", words.Clue(c))...)
	}
	return found
}

func solutionCode(s *Subject) []Finding {
	text := s.CodeText
	for _, rules := range []string{s.SuppliedRules, s.Rules} {
		if text == "" {
			text = code.Find(rules)
		}
	}
	if text == "" {
		return nil
	}
	var err error
	if s.Code, err = code.Parse(text, s.Grid); err != nil {
		return say(nil, "the solution code %s was not worked out: %v", words.Quote(text), err)
	}
	return nil
}
