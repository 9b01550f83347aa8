package statements

import (
	"maps"
	"slices"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/reader/grammar"
)

// discourse is what earlier clauses leave for later ones to refer to.
type discourse struct {
	topics []topic
	// subject is a frame of the last clause.
	subject grammar.Frame
	// heading is set while the topics come from a heading that no rule has followed.
	heading bool
	// near is how far back the topics were mentioned.
	near nearness
	// nicknames holds the marks that each word of the setter's own stands for.
	nicknames map[string]topic
	// waiting holds the frames of this sentence that leave their marks to a later clause.
	waiting []grammar.Frame
}

type nearness int

const (
	earlierLine nearness = iota
	sameLine
	sameSentence
)

// interpret turns the frames of a clause into facts, and moves the discourse on.
func (r *reader) interpret(d discourse, m grammar.Meaning) (facts []fact, after discourse, ok bool) {
	after = d
	var topics []topic
	for _, f := range m {
		if f.Has("elided") {
			// "Circles show odd digits, and squares even ones" takes the verb of a plain clause before it.
			if d.near < sameSentence || d.subject.Has("mood", "no", "partly") || !strings.HasPrefix(d.subject.Get("test"), "@") {
				return nil, d, false
			}
			f = f.Taking(d.subject, "some", "throughout", "covered")
		}
		f = d.withSubject(f)
		about, ok := d.referents(f, &after)
		if !ok {
			return nil, d, false
		}
		for _, t := range about {
			for _, f := range append(slices.Clip(d.waiting), f) {
				found, ok := r.factsOf(f, t)
				if !ok {
					return nil, d, false
				}
				facts = append(facts, found...)
			}
			t = facts[len(facts)-1].topic
			if t.Form != Whole && !f.Has("aside") {
				topics = append(topics, t)
			}
			facts = append(facts, d.otherNames(t, facts[len(facts)-1])...)
		}
		after.subject = f
	}
	if m[0].Has("applies") && m[0].Has("whole") && slices.ContainsFunc(topics, func(t topic) bool { return t.Form != topics[0].Form }) {
		// A line that is "also a thermometer" may have no bulb.
		return nil, d, false
	}
	if after.waiting = nil; topics != nil || m[0].Has("heading", "applies") {
		after.topics, after.heading = topics, m[0].Has("heading", "applies")
	}
	if len(m) > 1 && m[0].Has("applies") && !m[0].Has("whole", "list") {
		// A list of rules that apply is no heading.
		after.topics = nil
	}
	after.near = sameSentence
	return facts, after, true
}

// withSubject gives a clause that has no subject the one before it in its sentence.
func (d discourse) withSubject(f grammar.Frame) grammar.Frame {
	if d.near == sameSentence && f.Has("theirs") && f.Has("number") && d.subject.Has("list") {
		// "Their sum" is that of the digits just spoken of.
		return f.With("number", strings.ReplaceAll(f.Get("number"), "ds", d.subject.Get("list"))).Taking(d.subject, "each", "size")
	}
	if d.near < sameSentence || d.heading || f.Has("list", "number", "whole", "heading", "statement") {
		return f
	}
	if d.subject.Has("statement") && !d.subject.Has("test", "applies") {
		// The subject of a set phrase is not known, so nothing new can be said of it.
		f = f.With("orphan", "yes")
	}
	if f.Has("directed") || !d.subject.Has("directed") {
		f = f.Taking(d.subject, "each", "size", "sideways", "joined", "boxed", "visits", "two")
	}
	if f.Has("claim", "kind", "explains") || d.subject.Has("listed") || d.subject.Get("number") == "clue" || d.subject.Get("number") == "bulb" {
		return f
	}
	if f.Has("afresh") {
		// "No cage has a repeat, and each sums to its clue."
		return f.Taking(d.subject, "list", "number", "whole", "same")
	}
	return f.Taking(d.subject, "list", "number", "whole", "same", "no", "rivals")
}

// unplaced reports whether a frame is a rule that names no marks.
func unplaced(f grammar.Frame) bool {
	t, ok := topicOf(f)
	return ok && t.Form == Whole && f.Has("test") && !f.Has("each", "pronoun", "nick", "formless")
}

// referents lists what a frame is about. It notes any nickname that the frame defines, for what comes after.
func (d discourse) referents(f grammar.Frame, after *discourse) (topics []topic, ok bool) {
	t, ok := topicOf(f)
	if nick := f.Get("nick"); nick != "" && ok {
		known, found := d.nicknames[nickname(nick)]
		switch defined := len(t.Colors) > 0 || f.Has("glossed"); {
		case found && !defined && known.Form != Whole:
			if !f.Has("form", "line") {
				t.Form = Whole
			}
			t, ok = t.completed(known)
		case found && !defined && f.Has("form", "line"):
		case f.Has("alone") && f.Has("colour", "form", "line"):
			// It is another thing beside the marks, as in "on a green line on weekdays".
			return nil, false
		case defined:
			after.nicknames = maps.Clone(d.nicknames)
			after.nicknames[nickname(nick)] = t
		case f.Has("test") && !f.Has("form", "line", "whole", "pronoun") && t.fancy:
			// The word can only stand for marks that no other rule explains.
			t.Nicknamed = true
		default:
			return nil, false
		}
	}
	// A heading that picks marks may narrow a rule of the whole grid.
	narrowed := d.heading && d.near == sameSentence && len(d.topics) > 0 && d.topics[0].Form != formMove
	switch {
	case !ok:
		return nil, false
	case f.Has("heading", "applies") && t.Form != Whole, f.Has("aside"), f.Has("explains"):
		return []topic{d.refined(t, f)}, true
	case t.Form != Whole:
		return []topic{d.refined(t, f)}, t.Form != formMove || !narrowed
	case f.Has("statement") && !f.Has("pronoun", "test", "kind") && f.Get("claim") != "full", f.Has("heading"), f.Get("on") == "grid":
		return []topic{t}, true
	case f.Get("each") == "step" && !f.Has("directed", "joined", "formless") && !d.suppliesPairs(f):
		// Just after a sentence on lines, they may be neighbours on those.
		unsure := d.near > earlierLine && len(d.topics) > 0 && d.topics[0].Form == Line && !f.Has("sideways", "ingrid")
		return []topic{{Subject: Subject{Form: formMove}, place: "side", fancy: unsure}}, !narrowed
	}
	for _, earlier := range d.topics {
		if earlier.Form == Cells {
			topics = append(topics, earlier)
		} else if merged, ok := t.completed(earlier); ok && !slices.ContainsFunc(topics, merged.sameMarks) {
			merged.place = earlier.place
			topics = append(topics, merged)
		}
	}
	if topics == nil && f.Has("formless") && d.near == sameSentence && len(d.topics) == 1 && d.topics[0].Colors != nil {
		// "White dots are ..., black are ..."
		t.Form = d.topics[0].Form
		return []topic{t}, true
	}
	if topics == nil && f.Has("bulbed") && f.Has("directed") {
		t.Form = Thermometer
	}
	// In a later sentence, "they" may be the totals of cages.
	if topics == nil || f.Has("pronoun") && d.near < sameSentence && topics[0].Form == Cage || f.Has("cells") {
		return []topic{t}, !f.Has("formless")
	}
	return topics, true
}

// nickname is the same for the singular and the plural of a word.
func nickname(word string) string { return word[:min(len(word), max(4, len(word)-3), 5)] }

// suppliesPairs reports whether "adjacent digits", with no place, are those of
// the marks just spoken of. Otherwise they are those of the whole grid.
func (d discourse) suppliesPairs(f grammar.Frame) bool {
	if len(d.topics) == 0 || !d.heading && d.near < sameSentence {
		return false
	}
	form := d.topics[0].Form
	return form == formMove && !f.Has("list") || !f.Has("sideways") && slices.Contains([]Form{Line, Dot, Letter, Thermometer, Diagonal}, form)
}

// refined completes a mention from the heading above it, or from the mention that it refers back to.
func (d discourse) refined(t topic, f grammar.Frame) topic {
	defines := f.Has("kind", "applies", "heading") || f.Has("test") && !isAboutRepeats(f)
	refers := t.bare() && (f.Has("pointed") && d.near > earlierLine || f.Get("each") == "segment" && !f.Has("visits", "boxed") ||
		f.Has("lined") && !f.Has("line") && d.near > earlierLine ||
		!defines && (d.near == sameSentence && t.Form != Cage || d.near == sameLine && t.Form == Line && f.Get("mood") == "may"))
	for _, earlier := range d.topics {
		if merged, ok := t.completed(earlier); ok && (d.heading && (!f.Has("heading") || d.near == sameSentence) || refers && len(d.topics) == 1) {
			return merged
		}
	}
	return t
}

// otherNames applies to the marks of a rule each further name in its heading, as in "Entropic renban:".
func (d discourse) otherNames(t topic, f fact) (facts []fact) {
	if !d.heading || !f.defines() || f.frame.Has("heading") {
		return nil
	}
	for _, earlier := range d.topics {
		if earlier.Form == t.Form && earlier.name != nil && !earlier.name.weak && earlier.called() != t.called() && earlier.unmarked() {
			t.name = earlier.name
			facts = append(facts, fact{claim: claimNamed, topic: t})
		}
	}
	return facts
}
