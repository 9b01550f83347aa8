package statements

import (
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// A clause that is made of a rule's words but gives none of its parts may say the rule again, or add another
// one: "each target is in a cage". The loose grammars cannot tell which, so such a clause is listed as assumed.

// remarkFlags are the features for what follows from a rule, and so may be said of it any number of times.
var remarkFlags = []string{"guessed", "chained", "sourced", "confined"}

// plainlyStated is the parts that sentences give in a plain wording. Any other part is credited to the first clause that has it.
func plainlyStated(kind model.Kind, pieces []piece) (known grammar.Frame) {
	for _, p := range pieces {
		if restates(p.words, kind) {
			// Such a sentence may mention the row and the column, but does not define them.
			known = known.Taking(p.frame, "placed", "there", "back")
		}
	}
	return known
}

// idleClauses gives the start of each clause that adds nothing to the known parts of a rule, and is no plain restatement.
func (p piece) idleClauses(kind model.Kind, known grammar.Frame) (idle []string) {
	points := func(f grammar.Frame) int { return len(known.Taking(f, partFlags()...).Taking(f, remarkFlags...)) }
	note := func(clause []grammar.Token) {
		if slices.ContainsFunc(clause, isHard) && !restates(clause, kind) {
			idle = slices.Insert(idle, 0, opening(clause))
		}
	}
	words, all := p.words, points(p.frame)
	if all == len(known) {
		note(words)
		return idle
	}
	for from, to := len(words)-1, len(words); from >= 0; from-- {
		if from > 0 && !startsClause(words[from-1], words[from:]) {
			continue
		}
		// What stands before a comma or a colon at the start only leads in: "During the solve, no ...".
		if from == 0 && hasWord(words[to-1:to], ",", ":", "(") && to < len(words) && !hasWord(words[to:to+1], "and", "but") {
			break
		}
		if rest := slices.Concat(words[:from], words[to:]); len(rest) > 0 {
			if without, _, ok := passingOver(rest, string(kind)+" sentence"); ok && points(without) == all {
				note(words[from:to])
				words = rest
			}
		}
		to = from
	}
	return idle
}

// restates reports whether a clause says plainly something that follows from a rule.
func restates(clause []grammar.Token, kind model.Kind) bool {
	return english().Parse(clause).Whole(string(kind)+" restatement") != nil
}

// startsClause reports whether some words start a clause of their own, after another word.
func startsClause(before grammar.Token, words []grammar.Token) bool {
	joined := len(words) > 1 && hasWord(words[:1], "and", "but")
	if joined {
		words = words[1:]
	}
	subject := hasWord(words[:1], "each", "every", "all", "no", "the", "target", "compass")
	return before.Word == ";" || joined && (subject || before.Word == ",") || subject && hasWord([]grammar.Token{before}, ",", ":", "(")
}

// opening is enough of a clause to find it by.
func opening(clause []grammar.Token) string {
	const shown = 6
	words := lists.Map(clause[:min(len(clause), shown)], func(t grammar.Token) string { return t.Raw })
	if len(clause) > shown {
		words = append(words, "…")
	}
	return strings.ReplaceAll(strings.Join(words, " "), " ,", ",")
}
