package lint

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
)

// guesses lists what the reader assumed, and each name that its rule contradicts.
func guesses(p *model.Puzzle) []model.Unread {
	all := slices.Clone(p.Assumed)
	for _, n := range p.Notices {
		if n.Code == model.NameContradictsRule {
			all = append(all, model.Unread{Kind: model.PartSentence, Text: n.Message, Cells: n.Cells})
		}
	}
	return all
}

// assumptions lists each part of a puzzle that was set aside or read loosely, with what it was taken for.
func assumptions(p *model.Puzzle) []model.Unread {
	all := guesses(p)
	if p.ByConvention {
		all = append(all, model.Unread{Kind: model.PartMark, Text: "the drawing, which has no rules text", Meaning: "read by convention"})
	}
	for i := range all {
		all[i].Meaning = cmp.Or(all[i].Meaning, "read in the likeliest way")
	}
	return all
}

// leaveUnread notes parts that may be rules. The caller's word sets them aside, unless one is known to be a rule.
func (s *Subject) leaveUnread(parts ...model.Unread) {
	s.Unread = append(slices.Clip(s.Unread), parts...)
	for _, u := range parts {
		if !s.AssumeComplete || u.Rule {
			s.NotRead = append(s.NotRead, u)
		}
	}
}

// settleAssumed lists each part once: as not read, in doubt, or else assumed.
func (s *Subject) settleAssumed() {
	s.Doubts = except(s.Doubts, s.NotRead)
	s.RestsOn = except(assumptions(s.Puzzle), slices.Concat(s.NotRead, s.Doubts))
}

// except drops the parts that are among some others.
func except(parts, others []model.Unread) []model.Unread {
	type key struct {
		kind model.Part
		text string
	}
	listed := map[key]bool{}
	for _, u := range others {
		listed[key{u.Kind, u.Text}] = true
	}
	return slices.DeleteFunc(slices.Clone(parts), func(u model.Unread) bool { return listed[key{u.Kind, u.Text}] })
}
