package statements

import (
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/internal/lists"
	"github.com/gridlint/gridlint/model"
)

// part is one thing that a text must state of a rule that takes several clauses.
type part struct {
	// flag is the feature that the grammar sets for it.
	flag string
	// what says what it is, and wording states it.
	what, wording string
}

const distanceWording = "The digit in a compass cell gives the distance to its target."

var compassParts = []part{
	{"aimed", "that the heading gives the direction", "The compass heading gives the direction to the target."},
	{"steps", "how far away the target is", distanceWording},
	{"counted", "that the digit counts the cells", distanceWording},
	{"there", "what is copied onto the target", "Dots on a compass cell are copied onto its target."},
	{"back", "what is copied back from the target", "Dots on a target cell are copied onto its compass cell."},
	{"hosts", "whether every compass cell ends with a marking", "Every compass cell has at least one dot."},
}

const pointsWording = "The digits X and Y in a cage point to row X, column Y."

var ternaryParts = []part{
	{"row", "which row a cage points to", pointsWording},
	{"column", "which column", pointsWording},
	{"low", "what the low digits stand for", "1 to 3 stand for 0."},
	{"middle", "what the middle digits stand for", "4 to 6 stand for 1."},
	{"high", "what the high digits stand for", "7 to 9 stand for 2."},
	{"base", "which number they form", "The two results form a base-3 number."},
	{"placed", "where the number goes", "Place its value in the target cell."},
	{"apart", "whether two cages may point to one cell", "No two cages point to the same cell."},
}

// partFlags lists the features for the parts of either rule.
var partFlags = sync.OnceValue(func() []string {
	return append(lists.Map(slices.Concat(compassParts, ternaryParts), func(p part) string { return p.flag }), "unmarked")
})

// partsIn counts the parts that a frame states.
func partsIn(f grammar.Frame) int { return len(grammar.Frame{}.Taking(f, partFlags()...)) }

// settleParts states each rule that takes several clauses, once the text has given all of them.
func (r *reader) settleParts() {
	byRule := map[string][]fact{}
	var order []string
	for _, f := range r.facts {
		if of := f.frame.Get("of"); f.claim == claimPart {
			if byRule[of] = append(byRule[of], f); len(byRule[of]) == 1 {
				order = append(order, of)
			}
		}
	}
	for _, of := range order {
		said := byRule[of]
		has := func(flag string) bool {
			return slices.ContainsFunc(said, func(f fact) bool { return f.frame.Has(flag) })
		}
		s, called, parts := r.partsOf(of, said, has)
		missing := slices.DeleteFunc(slices.Clone(parts), func(p part) bool {
			return has(p.flag) || p.flag == "hosts" && s.Bare
		})
		// A name that is said to apply gives the parts that the text leaves out.
		named := slices.ContainsFunc(r.facts, func(f fact) bool {
			return f.claim == claimNamed && f.frame.Has("applies") && slices.Contains(f.topic.name.means, of)
		})
		switch {
		case s.Kind == "":
			r.reject("its clauses do not agree on what is copied", said...)
		case len(missing) > 0 && !named:
			r.reject(called+" lacks a part: the text does not say "+strings.Join(lists.Map(missing, func(p part) string { return p.what }), ", or "), said...)
			for _, f := range said {
				r.text.Sentences[f.sentence].Nearest = strings.Join(slices.Compact(lists.Map(missing, func(p part) string { return p.wording })), " ")
				r.text.Sentences[f.sentence].Rule = true
			}
		default:
			first := said[0]
			first.topic = topic{Subject: s.Subject}
			r.state(first, s)
		}
	}
}

// partsOf is the statement that the clauses of a rule make, with the rule's name and its parts.
func (r *reader) partsOf(of string, said []fact, has func(string) bool) (s Statement, called string, parts []part) {
	var all grammar.Frame
	for _, f := range said {
		all = all.Taking(f.frame, "colour", "shade", "factor", "other", "size", "for", "everything")
	}
	switch of {
	case string(model.Ternary):
		return Statement{Kind: model.Ternary, Subject: Subject{Form: Cage, Colors: all.List("colour")}}, "Entropic Ternary", ternaryParts
	case string(model.Compass):
		return copying(said, has("hosts"), has("unmarked")), "Compass Copies", compassParts
	}
	rule := libraryRule(of)
	s = rule.statement(all)
	if len(rule.Forms) > 0 {
		s.Subject = Subject{Form: rule.Forms[0], Colors: all.List("colour"), Shade: all.Get("shade")}
	}
	return s, rule.Name, lists.Map(rule.Parts, func(line string) part {
		flag, what, _ := strings.Cut(line, " ")
		return part{flag, what, rule.Wording}
	})
}

// copying is Compass Copies with the markings that its clauses name. It has no kind if they name different ones.
func copying(said []fact, hosts, bare bool) Statement {
	var copies [2][]model.Kind
	var hosted []model.Kind
	every := false
	for _, f := range said {
		kinds := lists.Map(f.frame.List("copies"), func(kind string) model.Kind { return model.Kind(kind) })
		if slices.Contains(kinds, "every") {
			kinds, every = model.Markings(), every || f.frame.Has("there", "back")
		}
		for way, flag := range []string{"there", "back"} {
			if f.frame.Has(flag) {
				copies[way] = append(copies[way], kinds...)
			}
		}
		if f.frame.Has("hosts") {
			hosted = append(hosted, kinds...)
		}
	}
	set := func(kinds []model.Kind) []model.Kind { return model.Clue{Copies: kinds}.Copied() }
	s := Statement{Kind: model.Compass, Subject: Subject{Form: Letter}, Copies: set(slices.Concat(copies[0], copies[1])), Bare: bare || every && !hosts}
	differ := func(kinds []model.Kind) bool { return kinds != nil && !slices.Equal(set(kinds), s.Copies) }
	if differ(copies[0]) || differ(copies[1]) || differ(hosted) && len(set(hosted)) != len(model.Markings()) || hosts && bare {
		return Statement{}
	}
	if s.CopiesAll = every; slices.Equal(s.Copies, set(nil)) {
		s.Copies = nil
	}
	return s
}
