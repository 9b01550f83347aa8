package formats

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/formats/internal/fpuzzles"
	"github.com/gridlint/gridlint/formats/internal/likeness"
	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// writeAlike writes a puzzle, draws what it wrote and compares that with the
// puzzle's own picture. An editor draws its constraints in its own way, so where
// that spoils a clue the puzzle is written again with that clue as it was drawn.
// Whatever still differs is listed as lost.
func writeAlike(p *model.Puzzle, to Format) (Encoded, error) {
	e, back, err := writeFaithfully(p, to, nil)
	if back == nil {
		return e, err
	}
	changes := likeness.Compare(p, back)
	if spoilt := spoiltClues(p, to, changes); len(spoilt) > 0 {
		if other, again, _ := writeFaithfully(p, to, spoilt); again != nil && !losesTouch(again, back) {
			if fewer := likeness.Compare(p, again); len(fewer) < len(changes) {
				e, changes = other, fewer
			}
		}
	}
	e.Lost = append(e.Lost, likeness.Phrases(changes)...)
	return e, nil
}

// spoiltClues lists the clues that are better left as they were drawn.
// SudokuMaker can hide a constraint under its drawing, so there any change is
// reason enough. In f-puzzles one that the app draws is given up, which is worth it only
// for a clue that was never more than a drawing, and that would mislead.
func spoiltClues(p *model.Puzzle, to Format, changes []likeness.Change) []model.Clue {
	var indexes []int
	words := namedColors(p)
	for _, change := range changes {
		mark := marks.Mark{Style: marks.Style{Color: change.Color}}
		misleads := change.Kind != likeness.Reshaped && change.Kind != likeness.Grown && change.Kind != likeness.Thinned
		if change.Kind == likeness.Recoloured {
			misleads = slices.ContainsFunc(words, func(word string) bool { return mark.Fit(word) > 0 })
		}
		for _, i := range change.Clues {
			if to == SudokuMaker || to == FPuzzles && (misleads && p.Clues[i].Read || !fpuzzles.DrawsItself(p.Clues[i].Kind)) {
				indexes = append(indexes, i)
			}
		}
	}
	// Clues that share a figure, as the arrows from one circle do, go together.
	figures := map[int]bool{}
	for _, i := range indexes {
		for _, mark := range p.Clues[i].Marks {
			figures[mark] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(p.Clues), func(c model.Clue) bool {
		return !slices.ContainsFunc(c.Marks, func(mark int) bool { return figures[mark] })
	})
}

// colorWords gives the words that setters use for a colour, besides the name that marks knows it by.
var colorWords = map[string]string{
	"dark": "black", "gray": "grey", "silver": "grey", "maroon": "red", "crimson": "red", "golden": "gold", "tan": "beige",
	"lime": "green", "olive": "green", "turquoise": "teal", "aqua": "teal", "cyan": "teal", "navy": "blue",
	"lilac": "lavender", "violet": "purple", "magenta": "pink",
}

// namedColors lists the words of the rules, with each colour by its usual name.
func namedColors(p *model.Puzzle) []string {
	words := strings.FieldsFunc(strings.ToLower(p.Rules+" "+p.SuppliedRules), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range words {
		words[i] = cmp.Or(colorWords[word], word)
	}
	slices.Sort(words)
	return slices.Compact(words)
}
