package statements

import (
	"maps"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// twistWords name the known ways to change what every rule means.
var twistWords = wordSet(`liar liars lies false wrong wrogn fake doubler doublers halver halvers negator negators knapp daneben schrodinger schrödinger
	torus toroidal wrap wraps wraparound octal binary approximate invisible ignore ignoring exception exceptions reverse reversed inverse inverted nurikabe`)

// qualifiers in a label would narrow or overturn the rule that follows it.
var qualifiers = func() map[string]bool {
	words := wordSet(`row column box grid if not no non or either only except unless version mode lie optional option hint left right top bottom
		first second third inner outer anti hard easy easier harder bonus maybe off opposite almost mostly nearly sometimes never possible choose
		choice divide invalid former old before after day night in outside when with for on as be contain exclude cover clear draw your exactly`)
	maps.Copy(words, twistWords)
	return words
}()

// narrows reports whether a label picks some cells or digits for a rule of the whole grid, or cages for that of another mark.
func narrows(label []token, facts []fact) bool {
	whole := slices.ContainsFunc(facts, func(f fact) bool { return f.kind().Shape() == model.ShapeGlobal && f.topic.Form != Diagonal })
	caged := slices.ContainsFunc(facts, func(f fact) bool { return f.topic.Form == Cage || f.kind() == model.RisingSums })
	return whole && hasWord(label, "digit", "cell", "odd", "even", "shaded", "circle", "line", "diagonal") || !caged && hasWord(label, "cage")
}

// labelLength is the number of tokens, colon included, of a label that the
// setter made up for the rule that follows.
func labelLength(tokens []token) int {
	const longest = 7
	for i, t := range tokens[:min(len(tokens), longest+1)] {
		switch {
		case (t.word == ":" || t.word == "-") && i > 0:
			return i + 1
		case t.word == ")" && i > 0 && tokens[0].word == "(":
			return i + 1
		case qualifiers[t.word], t.class == classCell, t.class == classSize, t.class == classNumber && i > 0 && !startsWithAny(tokens[i+1:], "line"),
			isColor(t.word) && !slices.ContainsFunc(tokens[i+1:], func(later token) bool { return later.word == t.word }):
			return 0
		}
	}
	return 0
}
