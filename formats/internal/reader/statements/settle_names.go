package statements

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// settleNames applies each rule that marks are called by and that is never defined, and doubts one that is defined as another.
func (r *reader) settleNames(g group) {
	var seen []string
	var names []*name
	for _, f := range g.facts {
		if n := f.topic.name; n != nil && !slices.Contains(seen, n.text) {
			seen, names = append(seen, n.text), append(names, n)
		}
	}
	for _, n := range names {
		said := slices.DeleteFunc(slices.Clone(g.facts), func(f fact) bool { return f.topic.called() != n.text })
		r.settleName(n, names, said)
	}
}

// settleName deals with one of the names of some marks. The facts are those that use it.
func (r *reader) settleName(n *name, all []*name, said []fact) {
	t, called := said[0].topic, group{facts: said}.having(claimNamed)
	applies := slices.ContainsFunc(called, func(f fact) bool { return !f.frame.Has("heading") })
	var own []Statement
	for _, s := range r.text.Statements {
		described := slices.ContainsFunc(said, func(f fact) bool {
			return f.sentence == s.Sentence && (sameSubject(s.Subject, t.Subject) && f.claim != claimNamed || f.frame.Has("heading") && !f.frame.Has("applies") && s.Grid == nil && !s.byName)
		})
		if s.Kind != "" && (described || !t.unmarked() && sameSubject(s.Subject, t.Subject) && n.fits(s)) {
			own = append(own, s)
		}
	}
	// What another name of the same marks accounts for does not contradict this one.
	strange := slices.IndexFunc(own, func(s Statement) bool {
		return !slices.ContainsFunc(all, func(other *name) bool { return other.fits(s) })
	})
	elsewhere := slices.IndexFunc(r.text.Statements, func(s Statement) bool {
		return n.fits(s) && (s.Kind == model.Kind(n.means[0]) || s.LibraryRule() != nil || s.Subject.Form == t.Form || s.Subject.Form == Whole)
	})
	switch at := slices.IndexFunc(own, n.fits); {
	case at >= 0:
		if s := own[at]; r.Size == 9 && n.usual != 0 && s.HasValue && s.Value != n.usual && !t.varied {
			r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, which means %d, and then gives %d", n.text, n.usual, s.Value))
		}
	case elsewhere >= 0 && (t.unmarked() && r.text.Statements[elsewhere].Subject.Form == t.Form && (!said[0].frame.Has("whole", "list") || called == nil) || n.weak && !applies || t.Form == formMove):
	case n.weak && (own != nil || !applies && (called == nil || len(r.about(topic{Subject: Subject{Form: t.Form}})) > 0 || r.leavesOpen(called[0]))):
	case strange >= 0 && !t.varied:
		r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, and then describes another rule (%s)", n.text, own[strange].noun()))
		r.reject("it gives a rule the name of another", append(called, fact{sentence: own[strange].Sentence})...)
	case strange >= 0:
	case n.vague, t.varied:
		r.reject("it names a rule and does not describe it", said...)
	default:
		first := append(called, said...)[0]
		first.topic.Named = first.topic.Named || n.weak && t.Form != Cage
		if t.Form == Line && t.unmarked() && first.frame.Has("whole", "list") && first.claim == claimNamed {
			first.topic.Every, first.topic.Named = true, false
		}
		if elsewhere >= 0 && !n.weak {
			// The rule is described for marks that may be others.
			r.share(elsewhere, first)
			return
		}
		for _, s := range n.statements(first.topic) {
			s.byName = true
			r.state(first, s)
		}
	}
}

// leavesOpen reports whether what follows a heading is unread, or is a rule on other marks, so that the heading is no rule itself.
func (r *reader) leavesOpen(heading fact) bool {
	next := heading.sentence + 1
	return next < len(r.text.Sentences) && r.text.Sentences[next].Meaning == "" || slices.ContainsFunc(r.facts, func(f fact) bool {
		return f.sentence == heading.sentence && !f.frame.Has("heading") && f.claim != claimAllGiven && f.claim != claimNotAllGiven ||
			f.claim == claimPart && f.frame.Get("of") == heading.topic.name.means[0]
	})
}

// share puts a stated rule on the marks of a fact: in place of its own if those are not told from others, and else as well.
func (r *reader) share(statement int, f fact) {
	s := &r.text.Statements[statement]
	subject := f.topic.Subject
	subject.Every = f.topic.unmarked()
	if subject.Every {
		subject.Named = false
	}
	if (topic{Subject: s.Subject}).unmarked() && s.Subject.Form == subject.Form && (!s.Subject.Every || subject.Every) {
		s.Subject = subject
		return
	}
	again := *s
	again.Subject = subject
	r.state(f, again)
}

// statements is what a name says of the marks that bear it.
func (n *name) statements(t topic) (all []Statement) {
	if rule := libraryRule(n.means[0]); rule != nil {
		return []Statement{rule.statement(nil)}
	}
	kind := model.Kind(n.means[0])
	s := Statement{
		Kind: kind, Value: n.worth, HasValue: n.worth != 0, Labelled: t.Form == Dot,
		Revisits: kind == model.RegionSum, Strict: kind == model.NegativeDifference,
	}
	if kind == model.Killer {
		s.Repeats = RepeatsBanned
	}
	for i := 0; t.place == "windows" && i < 4; i++ {
		s.Full, s.Subject = true, Subject{Form: Cells}
		for j := range 9 {
			s.Subject.Cells = append(s.Subject.Cells, model.Cell{Row: 1 + i/2*4 + j/3, Column: 1 + i%2*4 + j%3})
		}
		all = append(all, s)
	}
	if kind == model.ExtraRegion {
		all = append(all, lists.Map(t.diagonals, func(kind model.Kind) Statement { return Statement{Kind: kind} })...)
	}
	return firstOf(all, []Statement{s})
}

// settleAliases puts both of the text's line rules on lines that are said to follow both.
func (r *reader) settleAliases(g group) {
	for _, f := range g.having(claimAlias) {
		var rules []int
		for i, s := range r.text.Statements {
			if s.Kind != "" && s.Subject.Form == Line {
				rules = append(rules, i)
			}
		}
		if len(rules) != 2 {
			r.reject(unclear, f)
			return
		}
		r.share(rules[0], f)
		r.share(rules[1], f)
	}
}

// settleBulbs turns thermometers into plain lines, if the text says that their bulbs are at an end to be found.
func (r *reader) settleBulbs(g group) {
	if !g.has(claimNoBulb) {
		return
	}
	said := group{facts: r.facts}.having(claimNoBulb)
	if !r.stated(model.Thermometer, model.EitherWayThermometer) || r.stated(model.SlowThermometer) ||
		!r.stated(model.EitherWayThermometer) && !slices.ContainsFunc(said, func(f fact) bool { return f.frame.Has("ends") }) {
		r.reject(unclear, said...)
		return
	}
	for i := range r.text.Statements {
		if s := &r.text.Statements[i]; s.Kind == model.Thermometer {
			s.Kind, s.Subject.Form, s.Likely = model.EitherWayThermometer, Line, true
		}
	}
}
