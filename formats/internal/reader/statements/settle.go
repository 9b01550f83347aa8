package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// group holds the facts about one set of marks.
type group struct {
	topic topic
	facts []fact
}

func (g group) having(c claim) []fact {
	return slices.DeleteFunc(slices.Clone(g.facts), func(f fact) bool { return f.claim != c })
}

func (g group) has(c claim) bool { return len(g.having(c)) > 0 }

// settle turns the facts of a whole text into statements. A sentence whose
// facts fit no rule, or clash with another's, becomes unread.
func (r *reader) settle() {
	r.describeFacts()
	var groups []group
	for _, f := range r.facts {
		at := slices.IndexFunc(groups, func(g group) bool { return g.topic.sameMarks(f.topic) })
		if at < 0 {
			at, groups = len(groups), append(groups, group{topic: f.topic})
		}
		if n := groups[at].topic.name; n == nil || n.noun && f.topic.name != nil {
			groups[at].topic.name = f.topic.name
		}
		groups[at].facts = append(groups[at].facts, f)
	}
	r.settleGrid()
	r.settleParts(model.Compass, Letter, compassParts)
	r.settleParts(model.Ternary, Cage, ternaryParts)
	for _, g := range groups {
		r.settleRules(g)
	}
	for _, g := range groups {
		r.settleName(g)
	}
	for _, g := range groups {
		r.settleOtherNames(g)
		for _, f := range g.having(claimAlias) {
			r.settleAlias(f)
		}
	}
	r.settleBulbs()
	for _, g := range groups {
		r.settleRepeats(g)
	}
	for _, f := range r.facts {
		if f.claim == claimAllGiven {
			r.settleAllGiven(f)
		}
	}
	for _, f := range r.facts {
		r.settleRest(f)
	}
	r.settleExamples()
	r.text.Statements = slices.DeleteFunc(r.text.Statements, func(s Statement) bool { return r.text.Sentences[s.Sentence].Meaning == "" })
	slices.SortStableFunc(r.text.Statements, func(a, b Statement) int { return a.Sentence - b.Sentence })
	r.describeStatements()
}

func (r *reader) reject(facts ...fact) {
	for _, f := range facts {
		r.text.Sentences[f.sentence].Meaning = ""
	}
}

// state adds a statement, or completes the one that says the same of the same marks.
func (r *reader) state(f fact, s Statement) {
	s.Sentence, s.Likely = f.sentence, s.Likely || f.topic.fancy
	if !slices.Contains(gridForms, f.topic.Form) && s.Subject.Form == Whole && s.Kind != model.NegativeXV {
		s.Subject = f.topic.Subject
	}
	for i := range r.text.Statements {
		old := &r.text.Statements[i]
		if s.Kind == "" || s.Pair != nil || s.Total != nil || old.Kind != s.Kind || old.Reach != s.Reach && old.Reach != ReachRuns || !sameSubject(old.Subject, s.Subject) || old.Subject.Form == Whole && old.Value != s.Value {
			continue
		}
		if old.HasValue && s.HasValue && old.Value != s.Value || old.PointsToLarger != s.PointsToLarger ||
			!slices.Equal(old.Digits, s.Digits) && old.Digits != nil && s.Digits != nil || !sameSets(old.Sets, s.Sets) && old.Sets != nil && s.Sets != nil {
			r.reject(f, fact{sentence: old.Sentence})
		}
		if s.HasValue {
			old.Value, old.HasValue = s.Value, true
		}
		old.Labelled, old.Revisits, old.Full = old.Labelled || s.Labelled, old.Revisits && s.Revisits, old.Full || s.Full
		return
	}
	r.text.Statements = append(r.text.Statements, s)
}

func sameSubject(a, b Subject) bool {
	return topic{Subject: a}.sameMarks(topic{Subject: b}) && (a.Form != Line || len(a.Colors) > 0 || a.Named == b.Named)
}

func sameSets(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }

// stated reports whether some statement gives one of these rules.
func (r *reader) stated(kinds ...model.Kind) bool {
	return slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return slices.Contains(kinds, s.Kind) })
}

// about lists the rules stated of marks that may be the topic's.
func (r *reader) about(t topic) (found []*Statement) {
	for i, s := range r.text.Statements {
		if other := (topic{Subject: s.Subject}); s.Kind != "" && t.covers(other) {
			found = append(found, &r.text.Statements[i])
		}
	}
	return found
}

// settleRest deals with the facts that only lean on statements.
func (r *reader) settleRest(f fact) {
	ok := true
	switch f.claim {
	case claimRemark:
		ok = r.stated(f.kinds...) && (!f.tagged("afterruns") || slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Reach == ReachRuns }))
	case claimAnyOrder:
		ok = slices.ContainsFunc(r.about(f.topic), func(s *Statement) bool {
			return slices.Contains([]model.Kind{model.Renban, model.ExtraRegion, model.Nabner, model.Between, model.Entropic, model.Modular}, s.Kind)
		})
	case claimDivided, claimEachVisit:
		ok = r.stated(model.RegionSum)
		for i, s := range r.text.Statements {
			r.text.Statements[i].Revisits = s.Revisits && !ok
		}
	case claimMayRepeat:
		ok = f.topic.Form != Whole || r.allowsRepeats()
	case claimNotAllGiven:
		ok = !slices.ContainsFunc(r.facts, func(other fact) bool {
			return other.claim == claimAllGiven && other.topic.sameMarks(f.topic)
		})
	case claimFog:
		if !slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Fog }) {
			r.state(f, Statement{Fog: true})
		}
	case claimDecoration:
		ok = !slices.ContainsFunc(r.about(f.topic), func(s *Statement) bool { return sameSubject(s.Subject, f.topic.Subject) })
		r.state(f, Statement{Decoration: true})
	case claimStraight:
		f.topic.Straight = true
		r.state(f, Statement{})
	default:
	}
	if !ok {
		r.reject(f)
	}
}
