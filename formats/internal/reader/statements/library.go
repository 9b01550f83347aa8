package statements

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
	"github.com/gridlint/gridlint/model"
)

// Rule is a rule that a file of the library defines.
type Rule struct {
	// ID is the name of the file, by which its wordings refer to it.
	ID string
	// Name is what setters call the rule, and Wording states all of it.
	Name, Wording string
	// Forms are the marks that it may be drawn with, the usual one first. A rule of the whole grid has none.
	Forms []Form
	// With lists the shapes of any further marks that its script asks for. It gets those that touch its own.
	With []string
	// Values is set if its script defines value, a dictionary of what each cell is worth to other rules.
	Values bool
	// Ends is "circles" if its lines end in those, "two" if they must only not branch or loop, or else empty.
	Ends string
	// Extends is the ID of a rule whose unknowns it uses. Its script is then run after that one's, as one.
	Extends string
	// Parts lists what a text must state of a rule that takes several clauses: each is a feature, and then what it says.
	Parts []string
	// Script is its source, in which $marks describes its marks, and $name is a feature of its wording.
	Script string
	// Example is its test.
	Example  string
	wordings grammar.Source
}

// Library lists the rules of the library by their files.
var Library = sync.OnceValue(func() (rules []Rule) {
	for _, file := range embedded("library/*.txt") {
		rule := Rule{ID: strings.TrimSuffix(path.Base(file.Name), ".txt"), wordings: grammar.Source{Name: file.Name}}
		section := ""
		for line := range strings.Lines(file.Text) {
			if title, starts := strings.CutPrefix(line, "== "); starts {
				section = strings.TrimSpace(title)
			}
			// The grammar gets blank lines in place of the other sections, so that its messages can count lines.
			if rule.take(section, line) {
				line = "\n"
			}
			rule.wordings.Text += line
		}
		rule.Script = strings.TrimSpace(rule.Script) + "\n"
		rules = append(rules, rule)
	}
	return rules
})

// take reads a line of a section that is no part of the grammar.
func (r *Rule) take(section, line string) bool {
	switch key, value, _ := strings.Cut(strings.TrimSpace(line), ": "); {
	case !slices.Contains([]string{"about", "script", "check"}, section):
		return false
	case strings.HasPrefix(line, "== "):
	case section == "script":
		r.Script += line
	case section == "check":
		r.Example += line
	case key == "name":
		r.Name = value
	case key == "wording":
		r.Wording = strings.TrimSpace(r.Wording + " " + value)
	case key == "marks":
		for form := range strings.SplitSeq(value, ", ") {
			r.Forms = append(r.Forms, Form(form))
		}
	case key == "with":
		r.With = strings.Split(value, ", ")
	case key == "extends":
		r.Extends = value
	case key == "gives":
		r.Values = value == "values"
	case key == "ends":
		r.Ends = value
	case key == "part":
		r.Parts = append(r.Parts, value)
	}
	return true
}

func libraryRule(id string) *Rule {
	rules := Library()
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.ID == id }); i >= 0 {
		return &rules[i]
	}
	return nil
}

// statement is the rule as a frame states it.
func (r *Rule) statement(f grammar.Frame) Statement {
	script := &Script{Rule: r, Name: r.Name, Source: f.Fill(r.Script), Ringed: r.Ends == "circles", Unbranched: r.Ends != ""}
	return Statement{
		Kind: Scripted, Script: script, Likely: f.Has("loose"), Labelled: strings.Contains(r.Script, ".number"),
		Everything: f.Has("everything"), ValuesOn: Form(f.Get("for")),
	}
}

// The rules by which the solver finds what is otherwise drawn.
const ownRegions, ownShading = "chaos-construction", "yin-yang"

// settleLayers takes back each rule that needs a layer which the text does not state.
// Where the solver finds the regions, a rule on the boxes that are drawn is about those instead.
func (r *reader) settleLayers() {
	has := func(id string) bool { return slices.ContainsFunc(r.text.Statements, (&name{means: []string{id}}).fits) }
	for i, s := range r.text.Statements {
		boxed := s.Reach == ReachVisits || s.Friends != 0 || s.Script != nil && s.Script.Rule == nil && uses(s.Script.Source, "box", "boxes") ||
			slices.Contains([]model.Kind{model.RegionTotal, model.DisjointGroups, model.BoxIndexer}, s.Kind)
		switch {
		case s.LibraryRule() != nil && s.Script.Rule.Extends != "" && !has(s.Script.Rule.Extends):
			r.reject(aimless, fact{sentence: s.Sentence})
		case has(ownShading) && s.Subject.Colors == nil && (s.Subject.Form == Shading || s.Subject.Style == "filled"):
			r.reject("it is about a shading that is yet to be found", fact{sentence: s.Sentence})
		case !has(ownRegions):
		case s.Grid != nil:
			s.Grid.NoRegions, s.Grid.Irregular = true, false
		case s.Kind == model.RegionSum:
			r.text.Statements[i].Kind, r.text.Statements[i].Script = Scripted, libraryRule("chaos-region-sum").statement(nil).Script
		case boxed:
			r.reject("it is about regions that are yet to be found", fact{sentence: s.Sentence})
		}
	}
}

// settleValues tells what is said of repeated values from what is said of digits, if a rule makes the two differ.
func (r *reader) settleValues() {
	for i, s := range r.text.Sentences {
		if s.Meaning == MeansScripted && slices.ContainsFunc(r.words[i], isValue) {
			r.doubtValues()
		}
	}
	if !slices.ContainsFunc(r.facts, func(f fact) bool {
		rule := libraryRule(cmp.Or(f.frame.Get("rule"), f.frame.Get("means")))
		return rule != nil && rule.Values
	}) {
		return
	}
	for i, f := range r.facts {
		switch {
		case !f.frame.Has("valued"):
		case f.claim == claimMayRepeat:
			r.facts[i].claim = claimNothing
		case f.claim == claimNoRepeat, f.claim == claimFull:
			r.reject("this rule cannot be put on values", f)
		}
	}
}

func isValue(t grammar.Token) bool { return t.Raw == "value" || t.Raw == "values" }

// doubtValues notes each rule on values beside a script that speaks of them, since it is still read on digits.
func (r *reader) doubtValues() {
	for _, f := range r.facts {
		if s := &r.text.Sentences[f.sentence]; f.frame.Has("valued") && f.claim == claimRule {
			s.Assumed, s.Harmless = "its values, taken to be digits; if they are the script's, it must explain this sentence too", false
		}
	}
}
