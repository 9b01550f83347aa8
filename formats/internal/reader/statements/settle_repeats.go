package statements

import (
	"slices"

	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// settleRepeats deals with what the text says on repeated digits in one set of marks.
func (r *reader) settleRepeats(g group) {
	banned, allowed := slices.Concat(g.having(claimFull), g.having(claimNoRepeat)), g.having(claimMayRepeat)
	switch form := g.topic.Form; {
	case form == formHouse || form == Whole:
	case form == Pointer, form == Diagonal && r.stated(model.LittleKiller):
		r.banRepeats(g, banned)
	case len(banned) > 0 && len(allowed) > 0:
		r.reject(clashes, slices.Concat(banned, allowed)...)
	case form == Cage:
		r.settleCages(g, banned, allowed)
	case len(banned) > 0:
		r.banRepeats(g, banned)
	case slices.ContainsFunc(r.about(g.topic), func(s *Statement) bool {
		return s.Kind.Distinct() && sameSubject(s.Subject, g.topic.Subject)
	}):
		r.reject(clashes, allowed...)
	}
}

// allowsRepeats reports whether "digits may repeat", with no marks named, has a rule to be about and cannot be said of a killer cage.
func (r *reader) allowsRepeats() bool {
	return slices.ContainsFunc(r.text.Statements, func(s Statement) bool {
		return s.Kind != "" && s.Kind != model.Killer && s.Kind.Shape() != model.ShapeGlobal && !s.Kind.Distinct()
	}) && !slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Kind == model.Killer && s.Repeats == RepeatsUnstated })
}

func (r *reader) banRepeats(g group, banned []fact) {
	stated := r.about(g.topic)
	implied := len(stated) > 0 && !slices.ContainsFunc(stated, func(s *Statement) bool { return !s.Kind.Distinct() })
	if n := g.topic.name; n != nil && n.means[0] != string(model.ExtraRegion) && model.Kind(n.means[0]).Distinct() && r.stated(model.Kind(n.means[0])) {
		implied = true
	}
	for _, f := range banned {
		switch full := f.claim == claimFull; {
		case g.topic.Form == Arrow:
			r.reject(unclear, f)
		case implied && !full:
		case g.topic.diagonals != nil:
			for _, kind := range g.topic.diagonals {
				r.state(f, Statement{Kind: kind})
			}
		default:
			r.state(f, Statement{Kind: model.ExtraRegion, Full: full})
		}
	}
}

// everyDigit reports whether a set is one run as long as a row.
func (r *reader) everyDigit(set []int) bool {
	return set[0] <= 1 && set[len(set)-1]-set[0]+1 == len(set) && (r.Size == 0 || len(set) == r.Size)
}

func (r *reader) settleCages(g group, banned, allowed []fact) {
	if full := g.having(claimFull); len(full) > 0 {
		r.banRepeats(g, full)
		return
	}
	// These rules say nothing of repeats, so a ban on them stands by itself.
	stated := slices.DeleteFunc(r.about(g.topic), func(s *Statement) bool {
		return !slices.Contains([]model.Kind{model.Killer, model.SumCage, model.ProductCage, model.TotalsCage, model.EqualSums, model.DifferentSums}, s.Kind)
	})
	for i, s := range r.text.Statements {
		if s.Kind == model.RisingSums && len(allowed) > 0 {
			r.text.Statements[i].Repeats = RepeatsAllowed
		}
	}
	for _, s := range stated {
		switch {
		case len(banned) > 0 && s.Kind != model.SumCage:
			s.Repeats = RepeatsBanned
		case len(allowed) > 0 && s.Kind == model.Killer:
			s.Kind, s.Repeats = model.SumCage, RepeatsAllowed
		case len(allowed) > 0:
			s.Repeats = RepeatsAllowed
		case len(banned) > 0:
			r.reject(clashes, banned...)
		case g.topic.name != nil && s.Repeats == RepeatsUnstated && s.Kind == model.Killer:
			s.Repeats = RepeatsBanned
		}
	}
	if len(banned) > 0 && !slices.ContainsFunc(stated, func(s *Statement) bool { return sameSubject(s.Subject, g.topic.Subject) }) {
		r.state(banned[0], Statement{Kind: model.Killer, Repeats: RepeatsBanned, NoTotal: true})
	}
}

// latestBefore is the rule of the last sentence up to one that gives any, if that gives just one.
func (r *reader) latestBefore(sentence int) (latest *Statement) {
	for ; sentence >= 0; sentence-- {
		own := slices.DeleteFunc(slices.Clone(r.text.Statements), func(s Statement) bool { return s.Sentence != sentence })
		if len(own) == 1 {
			return &own[0]
		} else if len(own) > 1 {
			break
		}
	}
	return nil
}

// settleAllGiven turns "all of these are given" into negative rules.
func (r *reader) settleAllGiven(g group) {
	for _, f := range g.having(claimAllGiven) {
		t := f.topic
		if latest := r.latestBefore(f.sentence); t.Form == Whole && f.frame.Has("pronoun") && latest != nil {
			t.Subject = latest.Subject
		}
		// With no marks named, it is clear only if the text has one sort of them.
		if dots, letters := r.stated(model.Difference, model.Ratio), r.stated(model.XV); t.Form == Whole && dots != letters {
			t.Form = map[bool]Form{true: Dot, false: Letter}[dots]
		}
		if t.Form == Circle && len(r.about(t)) == 0 {
			t.Form = Dot
		}
		rules := r.about(t)
		if total := map[string]int{"X": 10, "V": 5}[t.Letter]; len(rules) == 0 && total != 0 {
			rules = []*Statement{{Kind: model.XV, Value: total, HasValue: true}}
		}
		if len(rules) == 0 || slices.ContainsFunc(rules, func(s *Statement) bool { return s.Kind.Negative() == "" || !s.HasValue }) {
			r.reject("what it bans where there is no mark is not known", f)
			continue
		}
		for _, s := range lists.Map(rules, func(s *Statement) Statement {
			return Statement{Kind: s.Kind.Negative(), Value: s.Value, HasValue: true}
		}) {
			r.state(fact{sentence: f.sentence}, s)
		}
	}
}
