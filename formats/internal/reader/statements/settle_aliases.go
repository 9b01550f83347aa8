package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// settleOtherNames gives marks the rule of each further name that they are called by.
func (r *reader) settleOtherNames(g group) {
	for _, f := range g.having(claimNamed) {
		if n := f.topic.name; n != nil && !n.noun && !g.topic.name.fits(n.kind) {
			f.others = []topic{{Subject: Subject{Form: f.topic.Form}, name: n}}
			r.settleAlias(f)
		}
	}
}

// settleAlias puts each rule that a fact names, or else both of the text's line rules, on all of its lines.
func (r *reader) settleAlias(f fact) {
	subject := f.topic.Subject
	subject.Named, subject.Every = false, len(subject.Colors) == 0
	lineRules := r.about(topic{Subject: Subject{Form: Line}})
	var more []Statement
	give := func(s *Statement) {
		if len(s.Subject.Colors) == 0 {
			s.Subject = subject
		} else {
			// The rule is described for lines that may be others.
			more = append(more, *s)
		}
	}
	if len(f.others) == 0 {
		if len(lineRules) != 2 {
			r.reject(f)
			return
		}
		give(lineRules[0])
		give(lineRules[1])
	}
	for _, other := range f.others {
		if other.name == nil || other.name.vague || other.Form != Line || len(other.Colors) > 0 {
			r.reject(f)
			return
		}
		if at := slices.IndexFunc(lineRules, func(s *Statement) bool { return other.name.fits(s.Kind) }); at >= 0 {
			give(lineRules[at])
		} else {
			more = append(more, other.name.statements(other)...)
		}
	}
	for _, s := range more {
		s.Subject = subject
		r.state(f, s)
	}
}

// settleBulbs turns thermometers into plain lines, if the text says that their bulbs are at an end to be found.
func (r *reader) settleBulbs() {
	said := group{facts: r.facts}.having(claimNoBulb)
	if len(said) == 0 {
		return
	}
	if !r.stated(model.Thermometer, model.EitherWayThermometer) || r.stated(model.SlowThermometer) ||
		!r.stated(model.EitherWayThermometer) && !slices.ContainsFunc(said, func(f fact) bool { return f.tagged("ends") }) {
		r.reject(said...)
		return
	}
	for i := range r.text.Statements {
		if s := &r.text.Statements[i]; s.Kind == model.Thermometer {
			s.Kind, s.Subject.Form, s.Likely = model.EitherWayThermometer, Line, true
		}
	}
}
