package statements

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// claim is what a clause says of its topic. Most rules are one claim; some are
// settled from several. The grammar gives a claim by these words.
type claim string

const (
	claimRule           claim = "rule"
	claimRemark         claim = "remark"
	claimNamed          claim = "named"
	claimNothing        claim = "nothing"
	claimNoRepeat       claim = "no-repeat"
	claimMayRepeat      claim = "may-repeat"
	claimFull           claim = "full"
	claimConsecutive    claim = "consecutive"
	claimNotConsecutive claim = "not-consecutive"
	claimAnyOrder       claim = "any-order"
	claimAllGiven       claim = "all-given"
	claimNotAllGiven    claim = "not-all-given"
	claimSudoku         claim = "sudoku"
	claimDigits         claim = "digits"
	claimDivided        claim = "divided"
	claimCut            claim = "cut"
	claimEachVisit      claim = "each-visit"
	claimTogether       claim = "together"
	claimOwnNumber      claim = "own-number"
	claimPart           claim = "part"
	claimFog            claim = "fog"
	claimDecoration     claim = "decoration"
	claimStraight       claim = "straight"
	claimAlias          claim = "alias"
	claimNoBulb         claim = "no-bulb"
	claimTitle          claim = "title"
)

// claimForms lists the forms of which a claim can be made, if it cannot be made of all.
var claimForms = map[claim][]Form{
	claimNoRepeat:       {Cage, Line, Arrow, Thermometer, Diagonal, Pointer, Shading, Square, Circle, Cells, formHouse},
	claimMayRepeat:      {Whole, Cage, Line, Arrow, Thermometer, Outside, Diagonal, Pointer, Corner, Circle, Shading},
	claimFull:           {Cage, Line, Diagonal, Shading, Square, Circle, formHouse},
	claimNotConsecutive: {Line},
	claimAnyOrder:       {Line, Cage, Shading, Corner, Outside, Dot, Diagonal},
	claimDivided:        {Line, Thermometer},
	claimCut:            {Line},
	claimStraight:       {Line, Arrow, Thermometer},
	claimAlias:          {Line},
}

// fact is one thing that a clause says.
type fact struct {
	claim claim
	topic topic
	frame grammar.Frame
	// rules holds what a claimRule states.
	rules    []Statement
	sentence int
}

// defines reports whether the fact is a rule, or the better part of one.
func (f fact) defines() bool {
	return slices.Contains([]claim{claimRule, claimNoRepeat, claimFull, claimConsecutive, claimNotConsecutive, claimSudoku, claimDivided, claimPart, claimNamed, claimAlias}, f.claim)
}

// scripted reports whether the fact took a script to state, for want of a built-in rule or one of the library.
func (f fact) scripted() bool {
	return len(f.rules) > 0 && f.rules[0].Script != nil && f.rules[0].Script.Rule == nil
}

// narrowings are the features that change what any predicate says. Whatever reads a frame must allow for each that it has.
var narrowings = []string{"no", "same", "two", "each", "number", "partly", "rivals", "spares", "converse", "either", "reciprocal", "meeting", "inbox"}

// plain reports whether a frame speaks of all the digits of its marks, but for some narrowings.
func plain(f grammar.Frame, allowed ...string) bool {
	return cmp.Or(f.Get("list"), "ds") == "ds" &&
		!slices.ContainsFunc(narrowings, func(key string) bool { return f.Has(key) && !slices.Contains(allowed, key) })
}

// factsOf is what a frame says of a topic. It fails if the words make no sense of it.
func (r *reader) factsOf(frame grammar.Frame, t topic) (facts []fact, ok bool) {
	f := fact{claim: claim(frame.Get("claim")), topic: t, frame: frame}
	wants := frame.Get("wants")
	inMood := wants == frame.Get("mood") || wants == "any" && frame.Get("mood") != "neednot"
	fits := !frame.Has("on") || slices.Contains(frame.List("on"), cmp.Or(string(t.Form), "grid"))
	if last := cmp.Or(r.Size, 9) - 1; t.place == "corners" {
		f.topic.Cells = []model.Cell{{}, {Column: last}, {Row: last}, {Row: last, Column: last}}
	}
	switch {
	case frame.Has("side") && number(frame, "side") != cmp.Or(r.Size, 9):
	case frame.Has("rooted") && !frame.Has("directed", "kind", "rule"):
		// Only an order starts at a bulb. Anything else "in the bulb" is about that cell alone.
	case frame.Has("found") && !frame.Has("test") && frame.Get("kind") != string(model.EitherWayThermometer) && f.claim != claimOwnNumber && f.claim != claimPart && f.claim != claimNoBulb:
	case frame.Has("drawn") && frame.Has("list"):
		// Lines cross and touch, but digits that "never touch" are a rule.
	case f.claim == claimFull && frame.Has("digits") && t.Form != formHouse && t.Form != Whole && !r.everyDigit(numbers(frame.Get("digits"))):
	case frame.Has("explains"):
		f.claim, ok = claimRemark, inMood
	case frame.Has("rule"):
		facts = r.fromLibrary(f)
		return facts, inMood && facts != nil
	case f.claim != "":
		forms, limited := claimForms[f.claim]
		ok = inMood && fits && (!limited || slices.Contains(forms, t.Form)) && (plain(frame, "two") || !f.defines() && f.claim != claimMayRepeat || f.claim == claimDivided)
		if f.claim == claimFull && !ok && plain(frame) && t.Form == Whole && inMood {
			f.claim, ok = claimDigits, true
		}
	case frame.Has("kind"):
		f.claim = claimRule
		f.rules = r.ofKind(frame, &f.topic)
		ok = inMood && fits && f.rules != nil && (frame.Get("mood") != "not" || wants == "not")
	case frame.Has("test", "meeting"):
		return r.tested(f)
	case frame.Has("name"):
		f.claim, ok = claimNamed, !frame.Has("mood") && plain(frame)
	default:
		f.claim, ok = claimNothing, frame.Has("heading") && t.Form != Whole
	}
	return []fact{f}, ok
}

// fromLibrary reads a wording of a rule of the library, or of one of its parts.
func (r *reader) fromLibrary(f fact) []fact {
	rule := libraryRule(f.frame.Get("rule"))
	switch {
	case len(rule.Parts) > 0:
		f.claim, f.frame, f.topic = claimPart, f.frame.With("of", rule.ID), topic{}
	case rule.Forms == nil:
		f.claim, f.topic, f.rules = claimRule, topic{}, []Statement{rule.statement(f.frame)}
	case slices.Contains(rule.Forms, f.topic.Form) && plain(f.frame, f.frame.List("takes")...):
		f.claim, f.rules = claimRule, []Statement{rule.statement(f.frame)}
	default:
		return nil
	}
	return []fact{f}
}

// ofKind is what a frame states that names its kind outright.
func (r *reader) ofKind(f grammar.Frame, t *topic) []Statement {
	s := Statement{Kind: model.Kind(f.Get("kind")), Value: number(f, "value"), HasValue: f.Has("value"), PointsToLarger: f.Has("larger")}
	ok := plain(f) || plain(f, "each", "two") && f.Get("each") == f.Get("takes")
	switch s.Kind {
	case "sets":
		return setsRule(f, *t)
	case model.Inequality:
		t.Form = Sign
	case model.Candidates:
		if f.Has("friendly") {
			s.Friends, ok = FriendRow|FriendColumn|FriendBox, ok && (!f.Has("whole") || t.Form != Cage && !t.area)
		}
		if f.Has("placed") {
			s.Friends = FriendRow | FriendColumn | FriendPlace
		}
	case model.Lockout:
		// The digits between the diamonds are "the other digits".
		ok = plain(f.With("list", "")) && (f.Has("half") || f.Get("list") != "ends")
	case model.ExtraRegion:
		s.Reach = ReachEachRule
	case model.Modular:
		ok = ok && f.Get("each") == "run"
	case model.ColumnIndexer, model.RowIndexer:
		// Each line must point to its own number.
		lines := cmp.Or(f.Get("columns"), f.Get("rows"))
		ok = ok && lines == f.Get("of")
		list := lists.Map(numbers(lines), func(n int) int { return n - 1 })
		for n := 0; lines == "all" && n < r.Size; n++ {
			list = append(list, n)
		}
		if f.Has("columns") {
			t.Columns = list
		} else if f.Has("rows") {
			t.Rows = list
		}
	}
	if !ok {
		return nil
	}
	return []Statement{s}
}

// setsRule is the rule of runs or blocks that hold a digit of each set. Empty sets are the low, middle and high digits.
func setsRule(f grammar.Frame, t topic) []Statement {
	sets := lists.Map(strings.Split(f.Get("sets"), "], ["), numbers)
	slices.SortFunc(sets, slices.Compare)
	if f.Get("each") == "step" {
		f = f.With("each", "run").With("size", "2")
	}
	all := slices.Concat(sets...)
	s := Statement{Kind: model.DigitSets, Sets: sets}
	switch unlisted := len(all) == 0; {
	case len(slices.Compact(slices.Sorted(slices.Values(all)))) < len(all), unlisted && len(sets) != 3, !unlisted && sets[0] == nil:
		return nil
	case t.place == "block" && plain(f) && len(sets) <= 4:
		s.Kind = model.GlobalEntropy
	case t.Form != Line && t.Form != Diagonal || f.Get("each") != "run" || number(f, "size") != len(sets) || !plain(f, "each"):
		return nil
	case len(sets) == 3 && slices.IsSorted(all):
		s.Kind = model.Entropic
	case len(sets) == 3:
		s.Kind = model.Modular
	}
	if len(all) == 0 {
		s.Sets = nil
	}
	return []Statement{s}
}
