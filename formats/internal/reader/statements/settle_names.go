package statements

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// settleName applies a rule that is named and never defined, and doubts one that is defined as another.
func (r *reader) settleName(g group) {
	named := g.having(claimNamed)
	n := g.topic.name
	if n == nil && g.topic.Form == Dot && len(named) > 0 {
		n = usualNames[Dot]
	}
	if n == nil {
		r.reject(named...)
	}
	if n == nil || n.noun && len(named) == 0 {
		return
	}
	var own []Statement
	for _, s := range r.text.Statements {
		if s.Kind != "" && (sameSubject(s.Subject, g.topic.Subject) && slices.ContainsFunc(g.facts, func(f fact) bool { return f.sentence == s.Sentence || !g.topic.unmarked() }) ||
			slices.ContainsFunc(named, func(f fact) bool {
				return f.sentence == s.Sentence && f.tagged("alone") && !f.tagged("apply")
			})) {
			own = append(own, s)
		}
	}
	fits := func(s Statement) bool { return n.fits(s.Kind) }
	switch at := slices.IndexFunc(own, fits); {
	case at >= 0:
		if want := n.usual(r.Size); want != 0 && own[at].HasValue && own[at].Value != want && !own[at].Likely {
			r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, which means %d, and then gives %d", n, want, own[at].Value))
		}
	case g.topic.unmarked() && slices.ContainsFunc(r.text.Statements, fits):
	case len(own) > 0:
		r.notice(model.NameContradictsRule, fmt.Sprintf("the rules text says %q, and then describes another rule (%s)", n, own[0].Kind.Noun()))
		r.reject(append(named, fact{sentence: own[0].Sentence})...)
	case n.vague, slices.ContainsFunc(g.facts, func(f fact) bool { return f.topic.varied }):
		r.reject(g.facts...)
	default:
		first, all := append(named, g.facts...)[0], n.statements(g.topic)
		if len(all) == 0 {
			r.reject(first)
		}
		for _, s := range all {
			r.state(first, s)
		}
	}
}

// unmarked reports whether only its name tells the topic from others of its form.
func (t topic) unmarked() bool {
	t.name = nil
	return t.bare()
}

// usual is the number that a name stands for on a grid of this size, or 0.
func (n *name) usual(size int) int {
	const german = 5
	switch {
	case size != 9:
		return 0
	case n.words[0] == "german":
		return german
	}
	return n.value
}

// statements is what a name says of the marks that bear it.
func (n *name) statements(t topic) []Statement {
	var all []Statement
	add := func(kind model.Kind, value int, s Subject) {
		if t.unmarked() || t.covers(topic{Subject: s}) {
			all = append(all, Statement{Kind: kind, Value: value, HasValue: value != 0, Labelled: s.Form == Dot, Subject: s})
		}
	}
	switch n {
	case tagNames["kropki"]:
		add(model.Difference, 1, Subject{Form: Dot, Colors: []string{"white"}})
		add(model.Ratio, 2, Subject{Form: Dot, Colors: []string{"black"}})
	case tagNames["xv"]:
		add(model.XV, 10, Subject{Form: Letter, Letter: "X"})
		add(model.XV, 5, Subject{Form: Letter, Letter: "V"})
	case tagNames["parity"]:
		add(model.Odd, 0, Subject{Form: Circle, Colors: []string{"grey"}})
		add(model.Even, 0, Subject{Form: Square, Colors: []string{"grey"}})
	case tagNames["windoku"]:
		for _, corner := range []model.Cell{{Row: 1, Column: 1}, {Row: 1, Column: 5}, {Row: 5, Column: 1}, {Row: 5, Column: 5}} {
			window := Subject{Form: Cells}
			for i := range 9 {
				window.Cells = append(window.Cells, model.Cell{Row: corner.Row + i/3, Column: corner.Column + i%3})
			}
			all = append(all, Statement{Kind: model.ExtraRegion, Full: true, Subject: window})
		}
	case usualNames[Diagonal]:
		for _, kind := range t.diagonals {
			all = append(all, Statement{Kind: kind})
		}
		if all == nil {
			all = []Statement{{Kind: n.kind}}
		}
	default:
		s := Statement{Kind: n.kind, Value: n.value, HasValue: n.value != 0, Revisits: n.kind == model.RegionSum, Strict: n.kind == model.NegativeDifference}
		if n.kind == model.Killer {
			s.Repeats = RepeatsBanned
		}
		all = append(all, s)
	}
	return all
}
