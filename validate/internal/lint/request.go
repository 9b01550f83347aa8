package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/validate/internal/code"
	"github.com/gridlint/gridlint/validate/internal/words"
)

var requestChecks = []Check{{
	Code: "unneeded-clue", Severity: Info, Stage: Advice, find: unneeded, listsAll: true,
	Title: "A clue is not needed for uniqueness",
	Explanation: "Reported on request. Each such clue could go by itself; once one has gone, the others may be needed. " +
		"A clue can be worth keeping for the solving path or the look of the grid. gridlint suggest --thin finds clues that can go together.",
	Example: Example{
		Givens: soundGivens, Flags: []string{"--unneeded"},
		Says: "The given 1 at R1C1 could go, and the solution would still be unique.",
	},
}, {
	Code: "unneeded-not-checked", Severity: Info, Stage: Advice, find: unneededUnknown,
	Title: "Unneeded clues are sought only in a unique puzzle",
	Explanation: "A clue is unneeded if the puzzle keeps its one solution without it, so a puzzle that has none or several has no such " +
		"clue. gridlint suggest says what would make a draft unique.",
	Example: Example{
		Givens: "12343412", Flags: []string{"--unneeded"},
		Says: "No clue is listed as unneeded: the puzzle has more than one solution already, and without a clue it would have no fewer.",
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
}, {
	Code: "solution-code-found", Severity: Info, Stage: Advice, find: codeFound,
	Title:       "A solution code was found in the solution",
	Explanation: "When --code is given the digits themselves, the message names the rows, columns or diagonals that spell them.",
	Example: Example{
		Givens: soundGivens, Flags: []string{"--code", "34121324"},
		Says: "The code 34121324 can be read from the solution: row 2, then column 1.",
	},
}}

func unneeded(s *Subject) []Finding {
	if !s.Unneeded || !s.Unique() {
		return nil
	}
	var found []Finding
	clues, thorough := s.lab.Unneeded(s.Search.Solutions[0])
	s.AllNeeded = thorough && len(clues) == 0
	for _, c := range s.cluesAt(clues) {
		found = append(found, say(c.AllCells(), "%s could go, and the solution would still be unique", words.Clue(c))...)
	}
	found = slices.DeleteFunc(found, func(f Finding) bool { return len(f.Cells) > 1 && s.scriptTakes(f.Cells) })
	return append(found, s.unneededMarks()...)
}

func unneededUnknown(s *Subject) []Finding {
	if !s.Unneeded || s.Unique() {
		return nil
	}
	return say(nil, "no clue is listed as unneeded: %s", s.Standing())
}

// Standing says how many solutions a puzzle has, as the reason for giving no advice.
func (r *Result) Standing() string {
	switch {
	case r.Malformed:
		return "the grid or a clue has no meaning, which must be mended first"
	case r.Stopped != nil:
		return r.Unfinished()
	case r.None():
		return "the puzzle has no solution, which must be mended first"
	case r.Multiple():
		return "the puzzle has more than one solution already, and without a clue it would have no fewer"
	}
	return "the puzzle has exactly one solution already"
}

func (s *Subject) codeText() string {
	return cmp.Or(s.CodeText, code.Find(s.SuppliedRules), code.Find(s.Rules))
}

// codeSource names the cells that spell a code which was given as digits.
func (s *Subject) codeSource() string {
	if !code.IsBare(s.CodeText) || !s.Unique() {
		return ""
	}
	return code.Describe(s.CodeText, s.Grid, s.Search.Solutions[0].Digits)
}

func solutionCode(s *Subject) []Finding {
	text := cmp.Or(s.codeSource(), s.codeText())
	if text == "" {
		return nil
	}
	if code.IsBare(s.CodeText) && text == s.CodeText {
		return say(nil, "no rows, columns or diagonals of a proven solution spell the code %s", words.Quote(text))
	}
	var err error
	if s.Code, err = code.Parse(text, s.Grid); err != nil {
		return say(nil, "the solution code %s was not worked out: %v", words.Quote(text), err)
	}
	return nil
}

func codeFound(s *Subject) []Finding {
	source := s.codeSource()
	if source == "" {
		return nil
	}
	return []Finding{{Message: "the code " + strings.TrimSpace(s.CodeText) + " can be read from the solution", Spoiler: source}}
}
