package statements

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// settleGrid gathers what the text says of the digits, rows, columns and boxes.
func (r *reader) settleGrid() {
	var grid Grid
	var said []fact
	var all captures
	normal, ok := false, true
	for _, f := range r.facts {
		if f.claim != claimSudoku && f.claim != claimDigits && f.topic.Form != formHouses {
			continue
		}
		said, all = append(said, f), all.plus(f.captures)
		normal = normal || f.claim == claimSudoku
		ok = ok && (f.size == 0 || f.size == all.size && (grid.Size == 0 || grid.Size == f.size))
		grid.Size = all.size
	}
	if len(said) == 0 {
		return
	}
	for _, set := range all.sets {
		grid.Low, grid.High = set[0], set[len(set)-1]
		ok = ok && slices.Equal(set, all.sets[0]) && grid.High-grid.Low+1 == len(set)
	}
	grid.Irregular = all.tagged("irregular")
	if lines := all.tagged("row") && all.tagged("column"); !normal {
		grid.NoRegions = lines && !all.tagged("box")
		ok = ok && lines
	}
	grid.NoRegions = grid.NoRegions || all.tagged("noboxes")
	if !ok || all.tagged("noboxes") && all.tagged("box") {
		r.reject(said...)
		return
	}
	r.state(fact{sentence: said[0].sentence}, Statement{Grid: &grid})
}

// settleParts states a long rule once the text has given every part of it.
func (r *reader) settleParts(kind model.Kind, form Form, parts []string) {
	said := slices.DeleteFunc(slices.Clone(r.facts), func(f fact) bool { return f.claim != claimPart || f.kind() != kind })
	var all captures
	for _, f := range said {
		all = all.plus(f.captures)
	}
	if slices.ContainsFunc(parts, func(part string) bool { return !all.tagged(part) }) {
		r.reject(said...)
		return
	}
	s := Statement{Kind: kind, Subject: Subject{Form: form}, Likely: slices.ContainsFunc(said, func(f fact) bool { return f.topic.fancy })}
	if len(all.marks) > 0 {
		s.Subject.Colors = all.marks[0].Colors
	}
	r.state(said[0], s)
}
