package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// distinctKinds are the rules under which digits cannot repeat.
var distinctKinds = []model.Kind{model.Renban, model.Nabner, model.Thermometer, model.ExtraRegion}

// settleRepeats deals with what the text says on repeated digits in one set of marks.
func (r *reader) settleRepeats(g group) {
	banned, allowed := slices.Concat(g.having(claimFull), g.having(claimNoRepeat)), g.having(claimMayRepeat)
	switch form := g.topic.Form; {
	case form == formHouses || form == Whole:
	case form == Diagonal && r.stated(model.LittleKiller):
		r.banRepeats(g, banned)
	case len(banned) > 0 && len(allowed) > 0:
		r.reject(slices.Concat(banned, allowed)...)
	case form == Cage:
		r.settleCages(g, banned, allowed)
	case len(banned) > 0:
		r.banRepeats(g, banned)
	case slices.ContainsFunc(r.about(g.topic), func(s *Statement) bool {
		return slices.Contains(distinctKinds, s.Kind) && sameSubject(s.Subject, g.topic.Subject)
	}):
		r.reject(allowed...)
	}
}

// allowsRepeats reports whether "digits may repeat", with no marks named, has a rule to be about and cannot be said of a killer cage.
func (r *reader) allowsRepeats() bool {
	return slices.ContainsFunc(r.text.Statements, func(s Statement) bool {
		return s.Kind != "" && s.Kind != model.Killer && s.Kind.Shape() != model.ShapeGlobal && !slices.Contains(distinctKinds, s.Kind)
	}) && !slices.ContainsFunc(r.text.Statements, func(s Statement) bool { return s.Kind == model.Killer && s.Repeats == RepeatsUnstated })
}

func (r *reader) banRepeats(g group, banned []fact) {
	stated := r.about(g.topic)
	implied := len(stated) > 0 && !slices.ContainsFunc(stated, func(s *Statement) bool { return !slices.Contains(distinctKinds, s.Kind) })
	if n := g.topic.name; n != nil && n.kind != model.ExtraRegion && slices.Contains(distinctKinds, n.kind) && r.stated(n.kind) {
		implied = true
	}
	for _, f := range banned {
		switch full := f.claim == claimFull; {
		case full && !f.tagged("every") && !r.everyDigit(f.sets), g.topic.Form == Arrow, f.tagged("barepair"):
			r.reject(f)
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

// everyDigit reports whether the sets of a clause are one run as long as a row.
func (r *reader) everyDigit(sets [][]int) bool {
	if len(sets) != 1 {
		return false
	}
	set := sets[0]
	return set[0] <= 1 && set[len(set)-1]-set[0]+1 == len(set) && (r.Size == 0 || len(set) == r.Size)
}

func (r *reader) settleCages(g group, banned, allowed []fact) {
	if full := g.having(claimFull); len(full) > 0 {
		r.banRepeats(g, full)
		return
	}
	stated := r.about(g.topic)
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
			r.reject(banned...)
		case g.topic.name != nil && s.Repeats == RepeatsUnstated && s.Kind == model.Killer:
			s.Repeats = RepeatsBanned
		}
	}
	if len(banned) > 0 && !slices.ContainsFunc(stated, func(s *Statement) bool { return sameSubject(s.Subject, g.topic.Subject) }) {
		r.state(banned[0], Statement{Kind: model.Killer, Repeats: RepeatsBanned, NoTotal: true})
	}
}

var negatives = map[model.Kind]model.Kind{
	model.Difference: model.NegativeDifference, model.Ratio: model.NegativeRatio, model.XV: model.NegativeXV,
}

// settleAllGiven turns "all of these are given" into negative rules.
func (r *reader) settleAllGiven(f fact) {
	t := f.topic
	if t.Form == Whole {
		// With no marks named, it is clear only if the text has one sort of them.
		dots, letters := r.stated(model.Difference, model.Ratio), r.stated(model.XV)
		t.Form = map[bool]Form{true: Dot, false: Letter}[dots]
		if dots == letters {
			r.reject(f)
			return
		}
	}
	if t.Form == Circle && len(r.about(t)) == 0 {
		t.Form = Dot
	}
	var rules []Statement
	for _, s := range r.about(t) {
		rules = append(rules, *s)
	}
	if len(rules) == 0 && t.Letter != "" {
		rules = tagNames["xv"].statements(t)
	}
	if len(rules) == 0 {
		r.reject(f)
	}
	f.topic = topic{}
	for _, s := range rules {
		if negatives[s.Kind] == "" || !s.HasValue {
			r.reject(f)
			return
		}
		r.state(f, Statement{Kind: negatives[s.Kind], Value: s.Value, HasValue: true})
	}
}
