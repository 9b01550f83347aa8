package statements

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// condition is a subject and a predicate put together: a test in Starlark, and what it must hold for.
type condition struct {
	test string
	// each says which groups of a mark's cells the test is about. The digits of a group are ds.
	each scope
	// size is the length of a run.
	size int
}

type scope string

const (
	eachMark    scope = ""        // all the cells of the mark
	eachDigit   scope = "digit"   // each cell c, whose digit is d
	eachStep    scope = "step"    // each two neighbours, a and then b
	eachPair    scope = "pair"    // any two, a and b
	eachEnds    scope = "ends"    // the two ends, a and b
	eachMirror  scope = "mirror"  // each two that are equally far from the middle, a and b
	eachRun     scope = "run"     // each so many in a row
	eachSegment scope = "segment" // each visit to a box
)

func (s scope) isPair() bool {
	return s == eachStep || s == eachPair || s == eachEnds || s == eachMirror
}

var identifier = regexp.MustCompile(`[a-z_]+`)

// uses reports whether an expression has one of some names.
func uses(expression string, names ...string) bool {
	return slices.ContainsFunc(identifier.FindAllString(expression, -1), func(word string) bool { return slices.Contains(names, word) })
}

func negated(test string) string {
	if rest, ok := strings.CutPrefix(test, "not "); ok && !uses(rest, "and", "or") {
		return rest
	}
	if uses(test, "and", "or") {
		return "not (" + test + ")"
	}
	return "not " + test
}

const (
	noRepeats   = "distinct(&)"
	consecutive = "abs(a - b) == 1"
)

func isAboutRepeats(f grammar.Frame) bool { return strings.HasSuffix(f.Get("test"), noRepeats) }

// onEdge reports whether the marks of a topic stand between two cells.
func onEdge(f grammar.Frame, t topic) bool {
	return t.Form == Dot || t.Form == Letter || f.Has("joined") && (t.Form == Diamond || t.Form == Square)
}

// tested reads a clause whose predicate is a test.
func (r *reader) tested(f fact) (facts []fact, ok bool) {
	frame, mood := f.frame, f.frame.Get("mood")
	if frame.Has("meeting") {
		// "Identical digits cannot be in a cage."
		frame = frame.With("test", "not "+noRepeats).With("same", "")
		if !f.frame.Has("same") {
			return nil, false
		}
	}
	if frame.Has("no", "rivals") {
		if mood != "" && mood != "may" {
			return nil, false
		}
		mood = "not"
	}
	// "Are not all odd" and "do not hold only odd digits" are not said of each digit.
	if frame.Has("same") || frame.Has("wholly") && mood != "" || frame.Has("solely") && mood == "not" && strings.Contains(frame.Get("test"), "@") ||
		frame.Has("reciprocal") && !frame.Has("mutual") || frame.Has("either") && mood != "not" {
		return nil, false
	}
	if mood == "may" || mood == "neednot" {
		return permission(f, frame.Get("test"), mood)
	}
	c, ok := conditionOf(frame, f.topic, mood == "not")
	// The cells "beside a square" are a pair if it lies on an edge, and else are not those of the mark.
	if !ok || !agreesWithListing(frame) || frame.Has("joined") && f.topic.Form != Dot && f.topic.Form != Letter && c.each != eachStep {
		return nil, false
	}
	if facts = r.builtIn(f, c); facts == nil && !frame.Has("spares", "converse", "together", "partly") {
		f.claim, f.rules = claimRule, composed(c, f.frame, f.topic)
		return []fact{f}, f.rules != nil
	}
	if frame.Has("converse") {
		facts = append(facts, fact{claim: claimAllGiven, topic: f.topic})
	}
	return facts, len(facts) > 0 && facts[0].claim != claimAllGiven
}

// agreesWithListing checks the digits that a text lists after "odd" or "prime".
func agreesWithListing(f grammar.Frame) bool {
	said := numbers(f.Get("said"))
	for word, digits := range map[string][]int{"% 2 == 1": {1, 3, 5, 7, 9}, "% 2 == 0": {2, 4, 6, 8}, "is_prime": {2, 3, 5, 7, 11, 13, 17, 19}} {
		if len(said) > 0 && strings.Contains(f.Get("test")+f.Get("list"), word) && slices.Equal(said, digits[:min(len(said), len(digits))]) {
			return true
		}
	}
	return said == nil
}

// permission reads what may be so, or need not be. That adds no rule, but it
// could lift one, so it is understood only where it is known not to.
func permission(f fact, test, mood string) (facts []fact, ok bool) {
	if mood == "neednot" {
		test = negated(test)
	}
	f.claim = claimRemark
	switch {
	case test == "not "+noRepeats:
		f.claim = claimMayRepeat
		ok = slices.Contains(claimForms[f.claim], f.topic.Form) && plain(f.frame, "each", "two", "same", "meeting")
	case f.topic.Form == Thermometer && (test == negated(consecutive) || test == "not b - a == 1"):
		f.frame, ok = f.frame.With("explains", "thermometer, slow-thermometer"), true
	case f.topic.Form == Thermometer && test == "a == b":
		f.frame, ok = f.frame.With("explains", "slow-thermometer"), true
	}
	return []fact{f}, ok
}

// conditionOf puts a frame's subject into its predicate.
func conditionOf(f grammar.Frame, t topic, not bool) (c condition, ok bool) {
	c = condition{test: f.Get("test"), each: scope(f.Get("each")), size: number(f, "size")}
	list, subject := cmp.Or(f.Get("list"), "ds"), f.Get("number")
	if subject == "sum(ds)" && strings.Contains(c.test, "sum(&)") {
		subject = "" // "The sum of the digits must add up to the clue."
	}
	c.test = strings.ReplaceAll(c.test, "gap(ds)", "abs(a - b)")
	compares := strings.HasPrefix(c.test, "alike(") || strings.HasPrefix(c.test, "unlike(")
	switch {
	case f.Has("rivals"):
		c.test, ok, not = "un"+strings.TrimPrefix(c.test, "a"), strings.HasPrefix(c.test, "alike(") && subject == "" && !uses(c.test, "a") && strings.Contains(c.test, "&"), false
	case subject != "":
		// A total that "does not repeat" is unlike the others.
		if c.test == "not "+noRepeats && not {
			c.test, not = "unlike(@)", false
		}
		ok = strings.Contains(c.test, "@") && !f.Has("listed") && (!compares || !not) &&
			(!f.Has("some") || subject == "bulb" || subject == "middle" || strings.HasPrefix(subject, "digit["))
		c.test = strings.ReplaceAll(c.test, "@", subject)
	case compares && (not || strings.Contains(c.test, "@")), f.Has("total"):
	case strings.Contains(c.test, "@"):
		c, ok = ofEachDigit(c, f, t, list, not)
		not = false
	default:
		// Of more than two digits, "are the same" may be said of some or of all.
		ok = not || !strings.HasPrefix(c.test, "not "+noRepeats) || f.Has("matching", "meeting") && (c.each.isPair() || onEdge(f, t) || list == "ends")
	}
	if not {
		c.test = negated(c.test)
	}
	c.test = strings.NewReplacer("gap(ds)", "abs(a - b)", "four", "ds").Replace(strings.ReplaceAll(c.test, "&", list))
	switch pairwise := uses(c.test, "a", "b"); {
	case t.Form == Corner && c.each == eachStep && !pairwise:
		// The cells "around" or "next to" a corner are its four.
		c.each = eachMark
	case pairwise && list == "ends" && c.each == eachMark:
		c.each = eachEnds
	case pairwise && list != "ds", pairwise && c.each != eachMark && !c.each.isPair():
		ok = false
	case onEdge(f, t), t.Form == formMove && t.place != "block":
		ok = ok && (c.each == eachMark || c.each == eachStep || c.each == eachDigit)
		c.each = cmp.Or(c.each, eachStep)
	case c.each == eachMark && (f.Has("two") || pairwise && f.Has("throughout")):
		c.each = eachPair
	case c.each == eachMark && uses(c.test, "d", "c", "sides", "corners", "around", "knights", "above", "below", "leftward", "rightward"):
		c.each = eachDigit
	}
	left, right, equal := strings.Cut(c.test, " == ")
	return c, ok && (!equal || left != right) && !strings.Contains(c.test, "clue == clue") && !c.isAmbiguous(f, t)
}

// isAmbiguous reports whether the words leave open which digits a condition is about.
func (c condition) isAmbiguous(f grammar.Frame, t topic) bool {
	compares, marked := uses(c.test, "alike", "unlike"), t.Form != formMove && t.Form != formHouse
	switch {
	case f.Has("one") && t.Form != Dot && t.Form != Letter && t.Form != Cells && !uses(c.test, "ends") && c.each != eachEnds:
	case f.Get("list") == "sides" && slices.Contains(ordered, t.Form):
		// On a line, neighbours are its own cells.
	case f.Get("list") == "ends" && strings.Contains(f.Get("test"), "ends"):
	case strings.Contains(strings.ReplaceAll(c.test, "gap(ends)", ""), "gap("):
		// Only two digits have a difference.
	case uses(c.test, "is_square") && uses(c.test, "marked"):
		// Beside other marks, a square is one too.
	case uses(c.test, "inner") && uses(c.test, "root", "tip", "middle"):
		// The "other digits" are those between the ends.
	case f.Has("stepped") && !uses(c.test, "a"):
		// A step of 3 is a difference, not a digit.
	case f.Has("onecell") && t.Form != Circle && t.Form != Square:
		// "Odd digits go in cages" may be said of every odd digit.
	case f.Has("inbox") && c.each != eachSegment:
	case f.Has("found") && !compares:
		// What is to be found may be the marks themselves.
	case f.Has("couple") && c.each != eachStep && c.each != eachEnds && (t.Form != Cells || len(t.Cells) != 2):
		// "Contains two consecutive digits" may leave others beside them.
	case f.Has("single") && uses(c.test, "sum", "product"):
		// A total that is "an odd digit" may have to be below 10.
	case f.Has("everyone") && (compares && c.each != eachMark || uses(c.test, "bulb") || f.Has("throughout")):
		// "On all lines" may take the lines together.
	case f.Has("ingrid") && marked && (c.each == eachStep || c.each == eachSegment || uses(c.test, "min", "max")):
	default:
		return false
	}
	return true
}

// ofEachDigit reads a test of one number that is said of a list: of each of its digits, of some, or of the clue on the mark.
func ofEachDigit(c condition, f grammar.Frame, t topic, list string, not bool) (condition, bool) {
	of := func(subject string) string {
		test := strings.ReplaceAll(c.test, "@", subject)
		if not {
			return negated(test)
		}
		return test
	}
	numbered := t.Form == Corner || t.Form == Outside || t.Form == Pointer
	single := t.Form == Circle || t.Form == Square || t.Form == Diamond || t.Form == Shading && !t.area || t.Form == Cells && len(t.Cells) > 0
	switch ofGroup := uses(c.test, "ds", "four", "a", "b"); {
	case f.Has("listed"):
		c.test = "all([" + of("x") + " for x in clues])"
		return c, list == "ds" && (numbered || t.Form == Dot || t.Form == Cage && !f.Has("list", "whole"))
	case numbered && list == "ds" && (ofGroup || t.Form != Corner), (t.Form == Cage || t.Form == Dot) && ofGroup && list == "ds" && strings.HasPrefix(c.test, "@ == ") && !not:
		c.test = of("clue")
		return c, ofGroup
	case f.Has("some") && !not && !single && strings.HasPrefix(c.test, "@ == ") && !uses(c.test, "or"):
		c.test = strings.TrimPrefix(c.test, "@ == ") + " in " + list
	case f.Has("some") && !not && !single:
		c.test = "any([" + of("y") + " for y in " + list + "])"
	case f.Has("two") && c.each == eachMark && !onEdge(f, t), c.each != eachMark && (!onEdge(f, t) || f.Has("no")):
		// "No two neighbours are odd" bans only that both are. "Each pair is odd" may speak of its sum.
		c.each, c.test = cmp.Or(c.each, eachPair), "not all(["+strings.ReplaceAll(c.test, "@", "y")+" for y in "+list+"])"
		return c, not && f.Has("no") && !ofGroup
	case list == "ds" && c.each == eachMark || list == "ds" && onEdge(f, t):
		c.each, c.test = eachDigit, of("d")
		// "Cages are even" may speak of their totals. A digit is not the sum of a list that has it.
		return c, (t.Form != Cage || !f.Has("whole") || f.Has("throughout") || not) && !strings.Contains(c.test, "== sum(ds)") && !uses(c.test, "a", "b")
	default:
		c.test = "all([" + of("y") + " for y in " + list + "])"
		return c, !ofGroup || c.each == eachMark && !uses(c.test, "a", "b")
	}
	return c, true
}

// builtIn is the facts of a condition that a built-in rule states. It is nil if none does.
func (r *reader) builtIn(f fact, c condition) []fact {
	t, frame := f.topic, f.frame
	if frame.Has("inclusive") && (t.Form == Arrow || uses(c.test, "ends", "bulb", "middle")) {
		return nil
	}
	if t.boxed {
		return nil
	}
	free := c.each == eachMark || c.each == eachPair
	switch {
	case frame.Has("together"):
		f.claim, f.rules = claimRule, []Statement{{Kind: model.ExtraRegion, Reach: ReachTogether, Likely: t.Form == Cage || t.Form == Line}}
	case c.test == "distinct(ds)" && free && slices.Contains(claimForms[claimNoRepeat], t.Form):
		f.claim = claimNoRepeat
	case frame.Has("consecutive") && t.Form == Line && c.each == eachMark && c.test == consecutive:
		f.claim = claimConsecutive
	case frame.Has("consecutive") && t.Form == Line && free && c.test == negated(consecutive):
		f.claim = claimNotConsecutive
	default:
		f.claim = claimRule
		for _, find := range []func(condition, grammar.Frame, topic) []Statement{r.listed, r.ofPair, ofDigit, ofTotal} {
			if f.rules == nil {
				f.rules = find(c, frame, t)
			}
		}
		if f.rules == nil {
			return nil
		}
	}
	if frame.Has("partly") && (f.rules == nil || f.rules[0].Kind != model.Killer || f.rules[0].HasValue) {
		return nil
	}
	return []fact{f}
}
