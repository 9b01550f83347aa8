package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// sense is what a predicate means when it is said of some forms, in one mood.
type sense struct {
	forms []Form
	mood  mood
	// allow holds the traits that the clause may have, and need those of which it must have one.
	allow, need trait
	claim       claim
	// kinds holds the rule of claimRule, or those that a claimRemark may explain.
	kinds []model.Kind
	// value stands in for a number that the words imply.
	value int
}

// claim is what a clause says of its topic. Most rules are one claim; some are
// settled from several.
type claim int

const (
	claimRule claim = iota
	claimRemark
	claimNamed
	claimNothing
	claimNoRepeat
	claimMayRepeat
	claimFull
	claimConsecutive
	claimAnyOrder
	claimNotConsecutive
	claimAllGiven
	claimNotAllGiven
	claimSudoku
	claimDigits
	claimDivided
	claimEachVisit
	claimPart
	claimFog
	claimDecoration
	claimStraight
	claimAlias
	claimNoBulb
)

// trait narrows which digits a clause is about. Patterns note them as tags.
type trait int

const (
	adjacent    trait = 1 << iota // next to each other
	joined                        // on the two sides of the mark
	two                           // any two
	three                         // three in a row
	run                           // some number in a row
	orthogonal                    // side by side in the grid
	summed                        // their total
	differenced                   // their difference
	segmented                     // those of one stretch of a line

	pair       = adjacent | joined | two | orthogonal
	everyTrait = ^trait(0)
)

var traitTags = map[string]trait{
	"adjacent": adjacent, "joined": joined, "two": two, "three": three, "run": run, "orthogonal": orthogonal,
	"summed": summed, "differenced": differenced, "segmented": segmented,
}

func (c captures) traits() (all trait) {
	for _, tag := range c.tags {
		all |= traitTags[tag]
	}
	return all
}

func on(forms ...Form) sense { return sense{forms: forms} }

func (s sense) not() sense     { s.mood = moodNot; return s }
func (s sense) may() sense     { s.mood = moodMay; return s }
func (s sense) needNot() sense { s.mood = moodNeedNot; return s }

func (s sense) with(t trait) sense    { s.allow |= t; return s }
func (s sense) needing(t trait) sense { s.allow |= t; s.need = t; return s }

func (s sense) is(kind model.Kind) sense { s.kinds = []model.Kind{kind}; return s }
func (s sense) worth(value int) sense    { s.value = value; return s }
func (s sense) claims(c claim) sense     { s.claim = c; return s }

func (s sense) explains(kinds ...model.Kind) sense { s.claim, s.kinds = claimRemark, kinds; return s }

// partOf says that the clause gives the parts of a long rule that its pattern tags.
func (s sense) partOf(kind model.Kind) sense { return s.is(kind).claims(claimPart) }

func (s sense) fits(form Form, m mood, traits trait) bool {
	return s.mood == m && traits&^s.allow == 0 && (s.need == 0 || traits&s.need != 0) &&
		(s.forms[0] == formAny || slices.Contains(s.forms, form))
}

// defines reports whether the sense is a rule, or the better part of one.
func (s sense) defines() bool {
	return slices.Contains([]claim{claimRule, claimNoRepeat, claimFull, claimConsecutive, claimNotConsecutive, claimSudoku, claimDivided, claimPart, claimNamed, claimAlias}, s.claim)
}

// fact is one thing that a clause says.
type fact struct {
	sense
	topic    topic
	sentence int
	// guessed is set when the clause was known only by its key words.
	guessed bool
	captures
}

func (f fact) kind() model.Kind {
	if len(f.kinds) == 0 || f.claim == claimRemark {
		return ""
	}
	return f.kinds[0]
}

// number is the fact's one number. It is not ok if the clause gives two that differ.
func (f fact) number() (value int, given, ok bool) {
	if len(f.numbers) == 0 {
		return f.value, f.value != 0, true
	}
	return f.numbers[0], true, slices.Min(f.numbers) == slices.Max(f.numbers)
}
