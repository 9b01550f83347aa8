package statements

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/model"
)

// This file refuses sentences whose words are all those of a known rule, in an order that makes another.

const property = `(consecutive|differ|different by|difference|sum|ratio|double|odd|even)`

// converses match "digits that sum to 10 have an X" and "a dot joins all consecutive digits", with soft words kept.
var converses = sync.OnceValue(func() *regexp.Regexp {
	const (
		mark  = `(dot|circle|square|x|v|line)`
		plain = `((a|an|the|all|any|every|each|2|pair|of|adjacent|neighbour|orthogonally|digit|cell|be|contain|1|in|:) )*`
	)
	return regexp.MustCompile(strings.Join([]string{
		`^ ` + plain + `(that|which|with|if|when|where|wherever|whenever) ` + plain + property + ` .*\b` + mark + ` `,
		`^ (all )?consecutive digit (always|must|be|contain) .*\b` + mark + ` `,
		` ` + mark + ` (\S+ ){0,2}((between|join|on|show) (all|every)|wherever|whenever) (\S+ ){0,7}` + property + ` `,
		` if and only if `,
	}, "|"))
})

// conversed lists the rules of marks that have a converse: that every such place is marked.
var conversed = []model.Kind{model.Difference, model.Ratio, model.XV, model.Odd, model.Even, model.Whisper}

// twists match, in the same way, words that no rule of ours has in this order.
var twists = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` (` + strings.Join([]string{
		`contain (all|every) digit (that (be|lie) )?(numerically )?between`,
		`on both (of )?(its |the )?arrow`,
		`sum to a digit (in|(that )?contain)`,
		`sum of (their|its|the) different digit`,
		`sum of (the )?digit in (the|a|its) (join )?pill`,
		`all (\S+ )?line together|line in a box contain the same|line contain 2 adjacent`,
		`(all|every) (the )?digit between (\S+ ){1,7}(lie|appear|be) on the line`,
		`a pair of adjacent digit on (each|every)`,
		`in all (of )?the 4`,
		`an inequality sign contain the same`,
		`given , not all`,
		`first digit of the clue`,
		`on all arrow from|on all (\S+ )?line contain the same`,
		`in (exactly )?(a )?single step`,
	}, "|") + `) `)
})

// twisted reports whether a sentence says more than the facts that were found in it.
func twisted(tokens []token, facts []fact) bool {
	var text strings.Builder
	for _, t := range tokens[labelLength(tokens):] {
		text.WriteString(" " + t.word)
	}
	text.WriteString(" ")
	forward := slices.ContainsFunc(facts, func(f fact) bool { return slices.Contains(conversed, f.kind()) && !f.tagged("every") })
	return forward && converses().MatchString(text.String()) || twists().MatchString(text.String())
}

// misplaced matches, in the hard words of a sentence, those that a gist may have but not in this order.
var misplaced = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` (` + strings.Join([]string{
		// A figure of a total is not the total.
		`digit of (cage )?(sum|product)|appear in (cage )?(sum|product)|(sum|product) (of (\S+ ){1,4})?(contain (given|clue|digit)|start with|end with)`,
		// The cells near a mark are not its own.
		`(digit|cell) (adjacent to|surround|beside) (given |\S+ )?(cage|arrow|line|diagonal|sandwich|cell)|outside (sandwich|first)|adjacent (\S+ )?line|clue in join cage|neighbour of cell`,
		// Some of its cells are not all of them.
		`(small|leftmost|topmost|top|edge|end|corner) (digit|cell) (in|of|on) (given )?(cage|diagonal)|(topmost|leftmost) digit|digit (at|in|on) (start|end|corner) (and end )?of (\S+ )?(arrow|cage)`,
		`some \d|atleast 1 (set|2x2)|line contain pair`,
		// A count is no digit.
		`digit of (box|cell on|circle in|square in)|(as|to) box digit|(odd|even) (square|digit of)`,
	}, "|") + `) `)
})

// addsClause reports whether the words that no key accounts for go on to say something more.
func addsClause(rest []string) bool {
	and := slices.Index(rest, "and")
	return and >= 0 && slices.ContainsFunc(rest[and:], func(word string) bool {
		return slices.Contains([]string{"be", "contain", "appear", "show", "equal", "same"}, word)
	})
}
