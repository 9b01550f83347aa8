package lint

import (
	"regexp"
	"strings"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const exampleFog = `"fogofwar":["R1C1"]`

var publishingChecks = []Check{{
	Code: "fog-without-solution", Severity: Warning, Stage: Advice, find: fogWithoutSolution,
	Title: "A fog puzzle has no stored solution",
	Explanation: "Fog clears when a digit matches the stored solution. With none, any digit clears it, so a solver can uncover " +
		"the whole grid. gridlint convert stores the proven solution.",
	Example: Example{Givens: soundGivens, Keys: exampleFog, Says: "There is fog and no stored solution, so any digit will clear it."},
}, {
	Code: "fog-without-light", Severity: Warning, Stage: Advice, find: onceAllRead(fogWithoutLight),
	Title:       "Fog covers the whole grid at the start",
	Explanation: "No cell is lit and there is no clue outside the grid, so the first digit must come from the rules text alone. If that is meant, ignore this.",
	Example: Example{
		Input: native(4, `"fog":{}`),
		Says:  "Fog covers every cell at the start, so a solver can see no clue.",
	},
}, {
	Code: "default-title", Severity: Warning, Stage: Advice, find: defaultTitle,
	Title:       "The title is an editor's default",
	Explanation: "The title is shown above the grid and in link previews. Give the puzzle its own.",
	Example:     Example{Givens: soundGivens, Keys: `"title":"Untitled"`, Says: `The title is still "Untitled".`},
}, {
	Code: "leftover-working", Severity: Warning, Stage: Advice, find: leftoverWorking,
	Title: "The link holds digits that are not givens",
	Explanation: "They were entered while testing and saved with the puzzle. They are no clues, and may give the solution away. " +
		"Clear them, or make them givens.",
	Example: Example{
		Input: `{"size":4,"grid":[[{"value":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`,
		Says:  "Working is left in R1C1.",
	},
}, {
	Code: "long-link", Severity: Info, Stage: Advice, find: longLink,
	Title: "The link is too long for chat or for a server",
	Explanation: "A chat message is often limited to 2000 characters, and many web servers refuse an address of more than 8192. " +
		"Share a short link made by the app.",
}}

// fromApp reports whether the puzzle came in a form that solvers are given.
func (s *Subject) fromApp() bool {
	return s.Source.Format != "" && s.Source.Format != "digits" && s.Source.Format != "json"
}

func fogWithoutSolution(s *Subject) []Finding {
	if s.Fog == nil || len(s.Stored) > 0 {
		return nil
	}
	return say(nil, "there is fog and no stored solution, so any digit will clear it")
}

func fogWithoutLight(s *Subject) []Finding {
	if s.Fog == nil || len(s.Fog.Lit) > 0 || s.Margin != (model.Margin{}) || s.scriptLooksOutside() {
		return nil
	}
	for _, c := range s.active() {
		if c.Kind.Shape() == model.ShapeOutside {
			return nil
		}
	}
	return say(nil, "fog covers every cell at the start, so a solver can see no clue")
}

var defaultTitles = regexp.MustCompile(`(?i)^(untitled( puzzle| sudoku)?|(new|unnamed|nameless) (puzzle|sudoku)|(puzzle )?title)( ?\(?\d+\)?)?$`)

func defaultTitle(s *Subject) []Finding {
	if !defaultTitles.MatchString(strings.TrimSpace(s.Title)) {
		return nil
	}
	return say(nil, "the title is still %s", words.Quote(s.Title))
}

func leftoverWorking(s *Subject) []Finding {
	var cells []model.Cell
	for _, p := range s.Pencil {
		if p.Entry != "" && s.Contains(p.Cell) && s.givens.At(p.Cell) == model.NoDigit {
			cells = append(cells, p.Cell)
		}
	}
	if cells == nil {
		return nil
	}
	return say(cells, "working is left in %s", cellsOrCount(cells))
}

func longLink(s *Subject) []Finding {
	const chat, server = 2000, 8192
	switch length := s.Source.LinkLength; {
	case length > server:
		return say(nil, "the link has %d characters, and many servers refuse more than %d; share a short link", length, server)
	case length > chat:
		return say(nil, "the link has %d characters, and a chat message often holds %d; share a short link", length, chat)
	}
	return nil
}
