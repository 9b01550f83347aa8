package lint

import (
	"strings"

	"github.com/gridlint/gridlint/model"
)

// inputChecks begin with the codes of inputs that cannot be decoded.
var inputChecks = []Check{{
	Code:  "no-puzzle",
	Title: "The input holds no puzzle",
	Explanation: "It is not a link, a payload, JSON or a string of digits in any format that gridlint reads. " +
		"Put a link in quotes, so that the shell leaves its & and ? alone.",
	Example: Example{Input: "https://example.com/about"},
}, {
	Code:        "link-cut-short",
	Title:       "The link is cut short",
	Explanation: "The puzzle's data stops before its end, as when a chat message or a spreadsheet cell has a length limit. Copy the whole link again.",
	Example:     Example{Input: "https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54"},
}, {
	Code:        "link-damaged",
	Title:       "The link is damaged",
	Explanation: "Characters in the puzzle's data have been changed or lost, in a way that cannot be undone. Copy the link again from the app.",
	Example:     Example{Input: "https://f-puzzles.com/?load=N4IgzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzA5gJwgEwQbT2AF9lj"},
}, {
	Code:        "malformed-puzzle",
	Title:       "The document is not a well-formed puzzle",
	Explanation: "The format was recognised, but the JSON is invalid or something that every puzzle needs, such as its grid, is missing.",
	Example:     Example{Input: `{"size":4,"grid":[[{},{}`},
}, {
	Code:        "wrong-length",
	Title:       "A string of digits fills no grid",
	Explanation: "It needs one character for each cell, such as 81 for a 9x9, with a dot or a 0 for an empty one.",
	Example:     Example{Input: strings.Repeat(".", 79) + "1"},
}, {
	Code:        "too-large",
	Title:       "The input is past a limit",
	Explanation: "Its size, nesting, grid or number of clues is far beyond any real puzzle's. The message says which limit it passed.",
	Example:     Example{Input: `{"gridlint":1,"puzzle":{"rows":101,"columns":101,"low":1,"high":9}}`},
}, {
	Code:        "unsupported-format",
	Title:       "The puzzle is in a form that gridlint does not read",
	Explanation: "It has a grid that is not made of squares, or comes from another app or a later release of gridlint.",
	Example:     Example{Input: `{"gridlint":99,"puzzle":{}}`},
}, {
	Code:  "script-error",
	Title: "The rule script has an error",
	Explanation: "It cannot be parsed, fails whatever the digits are, asks for marks or sentences that the puzzle does not have, or is " +
		"past a limit on its steps or memory. The message gives the line. The other inputs are still checked.",
	Example: Example{Input: scripted(`require(digit[R1C1] ** 2 == 1)`)},
}, {
	Code:        "unreadable-file",
	Title:       "A file cannot be read",
	Explanation: "It is missing, may not be opened, or is a damaged .gz or .zst archive. The other inputs are still checked.",
}, {
	Code:        "short-link-offline",
	Title:       "A short link cannot be opened offline",
	Explanation: "A short link holds only a name, and the puzzle must be fetched. Run without --offline, or give the full link.",
	Example:     Example{Input: "https://sudokupad.app/abc123", Flags: []string{"--offline"}},
}, {
	Code:        "short-link-outage",
	Title:       "The service behind a short link does not answer",
	Explanation: "It is down, busy or out of reach. This says nothing about the puzzle: try again later, or give the full link.",
}, {
	Code:        "short-link-not-found",
	Title:       "A short link is unknown to its service",
	Explanation: "The service answered that it has no such puzzle. Check the name, in which case matters.",
}, {
	Code:        "short-link-refused",
	Title:       "A short link leads to no puzzle",
	Explanation: "It redirects to a host that gridlint does not contact, goes round in a loop, or ends at a page with no puzzle in it.",
}, {
	Code:        "short-link-failed",
	Title:       "A short link could not be resolved",
	Explanation: "Fetching it failed for a reason that has no code of its own. The message gives the cause.",
}, {
	Code:        "internal-error",
	Title:       "Something went wrong inside gridlint",
	Explanation: "This is a bug, and no fault of the puzzle. Please report it with the input. The other inputs are still checked.",
}, {
	Code: string(model.LinkRepaired), Severity: Info, Stage: Advice, find: notices(model.LinkRepaired),
	Title: "The link was damaged, and has been mended",
	Explanation: "Chat programs and mail clients drop or change characters in long links. This one could be restored, but the " +
		"app may not open it as it stands. Share a fresh link, which gridlint convert can write.",
	Example: Example{Input: "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT1ADcBDAGwFc54BGVNCImAOwQBcMqBfZY8qhACZ6jFu04wefS" +
		"tQDMIpq3gduvEKRkIU6UUpWSAuskJT1/atoaLxq6QNoKxyiaY33hO68 5HCZzfAeVk76ruYIdJ4hLrxhAfJRei6 wHH2CcFJtv7ujlmSsQYGXEA==="},
}, {
	Code: string(model.CarriedExplanation), Severity: Info, Stage: Advice, find: notices(model.CarriedExplanation),
	Title: "The verdict rests on a rules text or a waiver that came with the link",
	Explanation: "gridlint convert stores a --rules text and each --not-a-rule in the link, so that it checks the same with no flags. " +
		"Solvers do not see them, and they are only the word of whoever converted it.",
	Example: Example{
		Input: `{"gridlint":1,"waivers":["badger"],"puzzle":{"rows":3,"columns":3,"low":1,"high":3,"rules":"Each badger guards a prime."}}`,
		Says:  `The verdict rests on what gridlint stored with the puzzle: someone's word that the sentences with "badger" are no rules.`,
	},
}, {
	Code: string(model.StaleClues), Severity: Warning, Stage: Advice, find: notices(model.StaleClues),
	Title: "The clues that gridlint stored in the link are out of date",
	Explanation: "A SudokuPad link written by gridlint carries its clues as well as their picture. Another editor has since changed " +
		"the picture or the rules text, so the stored clues are ignored and the link is read as published.",
	Example: Example{Input: `{"cells":[[{},{},{}],[{},{},{}],[{},{},{}]],"metadata":{"gridlint":"v1.0.0"}}`},
}}
