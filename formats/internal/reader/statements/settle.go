package statements

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// group holds the facts about one set of marks.
type group struct {
	topic topic
	facts []fact
}

func (g group) having(c claim) (found []fact) {
	for _, f := range g.facts {
		if f.claim == c {
			found = append(found, f)
		}
	}
	return found
}

func (g group) has(c claim) bool { return len(g.having(c)) > 0 }

// settle turns the facts of a whole text into statements. A sentence whose
// facts fit no rule, or clash with another's, becomes unread.
func (r *reader) settle() {
	r.readRemainder()
	r.describeFacts()
	r.settleValues()
	var groups []group
	for _, f := range r.facts {
		at := slices.IndexFunc(groups, func(g group) bool { return g.topic.sameMarks(f.topic) })
		if at < 0 {
			at, groups = len(groups), append(groups, group{topic: f.topic})
		}
		if n := groups[at].topic.name; n == nil || n.weak && f.topic.name != nil {
			groups[at].topic.name = f.topic.name
		}
		groups[at].facts = append(groups[at].facts, f)
	}
	r.settleGrid()
	r.settleParts()
	for _, step := range []func(group){r.settleRules, r.settleNames, r.settleAliases, r.settleBulbs, r.settleRepeats, r.settleAllGiven} {
		for _, g := range groups {
			step(g)
		}
	}
	for _, f := range r.facts {
		r.settleRest(f)
	}
	r.settleLayers()
	r.settleExamples()
	r.text.Statements = slices.DeleteFunc(r.text.Statements, func(s Statement) bool { return r.text.Sentences[s.Sentence].Meaning == "" })
	slices.SortStableFunc(r.text.Statements, func(a, b Statement) int { return a.Sentence - b.Sentence })
	r.describeStatements()
}

// reject takes back the sentences of some facts, and says why.
func (r *reader) reject(why string, facts ...fact) {
	for _, f := range facts {
		s := &r.text.Sentences[f.sentence]
		s.Meaning, s.Why = "", cmp.Or(s.Why, why)
	}
}

// Why a sentence is taken back.
const (
	clashes = "it does not agree with another sentence"
	unclear = "its words could mean more than one rule"
	aimless = "it explains a rule that the text does not state"
)

// claims reports whether the text makes a claim.
func (r *reader) claims(c claim) bool { return group{facts: r.facts}.has(c) }

// settleRules states the rules of one set of marks, some of which take several clauses.
func (r *reader) settleRules(g group) {
	for _, f := range g.having(claimRule) {
		for _, s := range f.rules {
			if r.completes(&s, f, g) {
				r.state(f, s)
			} else {
				r.reject(unclear, f)
			}
		}
	}
	named := func(kind model.Kind) bool { return g.topic.name != nil && g.topic.name.fits(Statement{Kind: kind}) }
	for _, f := range g.having(claimConsecutive) {
		// With none of these signs, the text may mean that neighbours are consecutive.
		sure := g.has(claimNoRepeat) || g.has(claimAnyOrder) || named(model.Renban)
		if sure || slices.Contains(g.topic.Colors, "purple") || slices.Contains(g.topic.Colors, "pink") {
			r.state(f, Statement{Kind: model.Renban, Likely: !sure})
		} else {
			r.reject(unclear, f)
		}
	}
	for _, f := range g.having(claimNotConsecutive) {
		// Under any name but its own, the rule is then found to contradict that name.
		if g.has(claimNoRepeat) && f.frame.Has("two") || g.topic.name != nil {
			r.state(f, Statement{Kind: model.Nabner})
		} else {
			r.reject(unclear, f)
		}
	}
}

// completes fills in what the rest of the text says of a rule, and reports whether it then stands.
func (r *reader) completes(s *Statement, f fact, g group) bool {
	others := func(test func(fact) bool) bool { return slices.ContainsFunc(r.facts, test) }
	divided := others(func(other fact) bool { return other.claim == claimDivided && f.topic.covers(other.topic.Subject) })
	together := others(func(other fact) bool {
		return other.claim == claimTogether && (other.topic.Form == Whole || other.topic.covers(f.topic.Subject))
	})
	switch {
	case s.Kind == model.Lockout:
		s.Likely = !others(func(other fact) bool { return other.frame.Has("half") })
		return others(func(other fact) bool { return other.frame.Has("inner") })
	case s.Reach == ReachVisits && !f.frame.Has("boxed", "visits") && !divided:
		// Segments that box borders do not make are another rule.
		s.Kind, s.Reach = model.TenLine, ReachMark
		return r.claims(claimCut)
	case s.Kind == model.EqualSums && f.topic.Form == Line && s.Reach == ReachMark:
		// Of lines, the same words may be half of a rule about boxes.
		s.Likely = true
		return g.topic.name == nil && !r.claims(claimDivided) && !r.claims(claimEachVisit)
	case s.Kind == model.RegionSum:
		if together {
			s.Kind = model.RegionTotal
		}
		s.Revisits = !divided && f.frame.Has("boxed") && !r.claims(claimEachVisit) && !together
		return divided || g.topic.name != nil && g.topic.name.fits(*s) || f.frame.Has("boxed", "visits")
	case f.frame.Has("likewise"):
		return r.stated(s.Kind)
	}
	return true
}

// state adds a statement, or completes the one that says the same of the same marks.
func (r *reader) state(f fact, s Statement) {
	s.Sentence, s.Valued = f.sentence, f.frame.Has("valued")
	s.Likely = s.Likely || f.topic.fancy || f.frame.Has("rough") || f.frame.Has("loose") && s.Kind != model.Killer && s.Kind != model.Quadruple && s.Kind != model.Arrow
	if s.Subject.Form == Whole && f.topic.Form != formHouse && f.topic.Form != formMove {
		s.Subject = f.topic.Subject
	}
	if s.Kind == model.LittleKiller {
		s.Subject = Subject{Form: Outside}
	}
	for i := range r.text.Statements {
		old := &r.text.Statements[i]
		if s.Kind == "" || s.Pair != nil || s.Total != nil || old.Kind != s.Kind || old.Reach != s.Reach || !sameSubject(old.Subject, s.Subject) ||
			old.Subject.Form == Whole && old.Value != s.Value || s.Script != nil && s.Script.Source != old.Script.Source || s.Kind == model.Candidates {
			continue
		}
		if old.HasValue && s.HasValue && old.Value != s.Value || old.PointsToLarger != s.PointsToLarger || old.Run != s.Run ||
			!slices.Equal(old.Digits, s.Digits) && old.Digits != nil && s.Digits != nil || !sameSets(old.Sets, s.Sets) && old.Sets != nil && s.Sets != nil {
			r.reject(clashes, f, fact{sentence: old.Sentence})
		}
		if s.HasValue {
			old.Value, old.HasValue = s.Value, true
		}
		old.Labelled, old.Revisits, old.Full, old.Valued = old.Labelled || s.Labelled, old.Revisits && s.Revisits, old.Full || s.Full, old.Valued || s.Valued
		return
	}
	r.text.Statements = append(r.text.Statements, s)
}

func sameSubject(a, b Subject) bool {
	return a.same(b) && (a.Form != Line || len(a.Colors) > 0 || a.Named == b.Named)
}

func sameSets(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// stated reports whether some statement gives one of these rules.
func (r *reader) stated(kinds ...model.Kind) bool {
	return slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return slices.Contains(kinds, s.Kind) })
}

// about lists the rules stated of marks that may be the topic's.
func (r *reader) about(t topic) (found []*Statement) {
	for i, s := range r.text.Statements {
		if s.Kind != "" && t.covers(s.Subject) {
			found = append(found, &r.text.Statements[i])
		}
	}
	return found
}

// leansOn lists the rules of which a claim only says more.
var leansOn = map[claim][]model.Kind{
	claimDivided:   {model.RegionSum, model.SumCage, Scripted},
	claimEachVisit: {model.RegionSum},
	claimTogether:  {model.RegionTotal},
	claimCut:       {model.TenLine},
	claimOwnNumber: {model.RegionSum, model.RegionTotal, model.Zipper, model.SameDifference, model.Sequence, model.EqualSums, Scripted},
}

// settleRest deals with the facts that only lean on statements.
func (r *reader) settleRest(f fact) {
	ok, why := true, aimless
	switch f.claim {
	case claimRemark:
		explained := &name{means: f.frame.List("explains")}
		ok = slices.ContainsFunc(r.text.Statements, explained.fits)
	case claimAnyOrder:
		ok = slices.ContainsFunc(r.text.Statements, func(s Statement) bool {
			return (f.topic.covers(s.Subject) || s.Sentence == f.sentence) && (s.Kind.Unordered() || s.Sets != nil || s.Kind == Scripted ||
				slices.Contains([]model.Kind{model.Between, model.Entropic, model.Modular, model.SplitPea, model.NextToNine, model.OutsideDigits, model.Difference, model.Ratio}, s.Kind))
		})
	case claimMayRepeat:
		ok = f.topic.Form != Whole && slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Subject.Form != Whole }) || r.allowsRepeats()
	case claimNotAllGiven:
		ok, why = !slices.ContainsFunc(r.facts, func(other fact) bool { return other.claim == claimAllGiven && other.topic.sameMarks(f.topic) }), clashes
	case claimTitle:
		ok = slices.ContainsFunc(r.facts, func(next fact) bool { return next.sentence == f.sentence+1 })
	case claimFog:
		if !slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Fog }) {
			r.state(fact{sentence: f.sentence}, Statement{Fog: true})
		}
	case claimDecoration:
		ok, why = !slices.ContainsFunc(r.about(f.topic), func(s *Statement) bool { return sameSubject(s.Subject, f.topic.Subject) }), clashes
		r.state(f, Statement{Decoration: true})
	case claimStraight:
		if f.topic.Straight = true; f.topic.Form == Line {
			r.state(f, Statement{})
		}
	default:
		ok = leansOn[f.claim] == nil || r.stated(leansOn[f.claim]...)
	}
	switch s := &r.text.Sentences[f.sentence]; {
	case ok:
	case why == aimless && r.Explains != nil:
		s.Assumed, s.Harmless = goesWithScript, true
	default:
		r.reject(why, f)
	}
}
