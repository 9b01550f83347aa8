package lint

import "github.com/gridlint/gridlint/model"

var inputChecks = []Check{{
	Code: string(model.LinkRepaired), Severity: Info, Stage: Advice, find: notices(model.LinkRepaired),
	Title: "The link was damaged, and has been mended",
	Explanation: "Chat programs and mail clients drop or change characters in long links. This one could be restored, but the " +
		"app may not open it as it stands. Share a fresh link, which gridlint convert can write.",
}, {
	Code: string(model.StaleClues), Severity: Warning, Stage: Advice, find: notices(model.StaleClues),
	Title: "The clues that gridlint stored in the link are out of date",
	Explanation: "A SudokuPad link written by gridlint carries its clues as well as their picture. Another editor has since changed " +
		"the picture or the rules text, so the stored clues are ignored and the link is read as published.",
}}
