package reading

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gridlint/gridlint/formats/internal/marks"
	"github.com/gridlint/gridlint/model"
)

// listLeftovers records how each mark was read, and lists those that were not.
func (r *reader) listLeftovers() {
	r.explainEchoes()
	var unread tally
	listed := map[*marks.Mark]bool{}
	// Backwards, so that a thermometer is listed in place of its line and its bulb.
	for _, m := range slices.Backward(r.marks) {
		i, declared := r.declared[m]
		partly := slices.ContainsFunc(m.Parts, func(part *marks.Mark) bool { return r.explained(part) || listed[part] })
		if listed[m] || r.explained(m) || partly || declared && !r.Clues[i].Borrowed {
			continue
		}
		unread.add(model.PartMark, m.String(), m.Cells...)
		for _, part := range m.Parts {
			listed[part] = true
		}
	}
	for _, m := range r.marks {
		if meanings := r.meanings[m]; len(meanings) > 0 {
			r.Readings = append(r.Readings, model.Reading{Kind: model.PartMark, Text: m.String(), Cells: m.Cells, Meaning: strings.Join(meanings, "; ")})
		}
	}
	left := unread.list()
	slices.Reverse(left)
	r.Unread = append(r.Unread, left...)
	r.noteGaps(left)
}

// noteGaps notes where the text and the grid do not meet.
func (r *reader) noteGaps(unread []model.Unread) {
	idle := r.idle.list()
	switch {
	case len(idle) > 0 && len(unread) > 0:
		// The marks that were not read may well be the clues that were not found.
	case len(idle) > 0:
		for _, u := range idle {
			r.notice(model.RuleWithoutClue, u.Text)
		}
		if len(r.meanings) == 0 {
			r.doubts.add(model.PartSentence, "a rule for which no clue was found")
		}
	case len(unread) > 0:
		r.notStated(unread[0])
	}
	if len(r.touching) > 0 {
		r.notice(model.LinesTouch, "Lines of one style meet, so that a solver cannot tell where each goes.", marks.Sorted(r.touching)...)
	}
	if !r.pencilRead && (!r.silent || r.ByConvention) && slices.ContainsFunc(r.Pencil, func(p model.Pencil) bool { return len(p.Center)+len(p.Corner) > 0 }) {
		r.doubts.add(model.PartMark, "pencil marks, taken to be no clues")
	}
}

// explainEchoes explains the marks that only repeat what has been read.
func (r *reader) explainEchoes() {
	var groups *groupIndex
	for _, m := range r.marks {
		if _, declared := r.declared[m]; declared || r.explained(m) {
			continue
		}
		switch m.Shape {
		case marks.Hidden, marks.Shading:
			if groups == nil {
				groups = r.indexGroups()
			}
			r.explainArea(m, groups)
		case marks.Label:
			if r.Fog != nil && slices.Contains(r.Fog.Lit, m.Cells[0]) && isPictograph(m.Text) {
				r.explain(m, "a light in the fog")
			}
		}
	}
}

func (r *reader) explainArea(m *marks.Mark, groups *groupIndex) {
	switch {
	case m.Shape == marks.Hidden && (r.inOneHouse(m.Cells) || groups.holds(m.Cells)):
		r.explain(m, "the app's check of a rule that was read")
	case m.Shape == marks.Hidden, m.Hint == model.Minimum, m.Hint == model.Maximum:
	case len(r.named) > 0 && isSubset(m.Cells, r.named):
		r.explain(m, "cells that the rules name")
	case groups.tile(m.Cells):
		r.explain(m, "a tint on cages or regions")
		r.doubts.add(model.PartMark, m.Look()+", taken for a tint on cages or regions", m.Cells...)
	}
}

func isPictograph(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return !unicode.Is(unicode.So, c) || c < '☀' })
}

// groupIndex lists, for each cell, the sets of cells around it that have no repeats.
type groupIndex map[model.Cell][]group

// group is a set of cells in reading order. It is outlined if it is a cage or a region.
type group struct {
	cells    []model.Cell
	outlined bool
}

// mostGroups limits the groups that one cell is looked up in.
const mostGroups = 16

func (r *reader) indexGroups() *groupIndex {
	index := groupIndex{}
	add := func(outlined bool, sets ...[]model.Cell) {
		for _, set := range sets {
			g := group{marks.Sorted(set), outlined}
			for _, c := range g.cells {
				if len(index[c]) < mostGroups {
					index[c] = append(index[c], g)
				}
			}
		}
	}
	add(true, r.Regions...)
	for _, c := range r.Clues {
		switch {
		case c.Loose:
		case c.Kind == model.Killer, c.Kind == model.ExtraRegion:
			add(true, c.Cells)
		case c.Kind == model.Renban, c.Kind == model.Nabner, c.Kind == model.Thermometer:
			add(false, c.Cells)
		case c.Kind == model.PositiveDiagonal && r.Rows == r.Columns:
			add(true, r.diagonals()[0])
		case c.Kind == model.NegativeDiagonal && r.Rows == r.Columns:
			add(true, r.diagonals()[1])
		case c.Kind == model.DisjointGroups:
			add(false, places(r.Regions)...)
		}
	}
	return &index
}

// places lists the cells that stand at each place of their regions.
func places(regions [][]model.Cell) [][]model.Cell {
	var sets [][]model.Cell
	for _, region := range regions {
		for i, c := range region {
			if i == len(sets) {
				sets = append(sets, nil)
			}
			sets[i] = append(sets[i], c)
		}
	}
	return sets
}

// holds reports whether one group has all the cells.
func (x groupIndex) holds(cells []model.Cell) bool {
	return slices.ContainsFunc(x[cells[0]], func(g group) bool { return isSubset(cells, g.cells) })
}

// tile reports whether the cells are just some whole cages or regions.
func (x groupIndex) tile(cells []model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c model.Cell) bool {
		return !slices.ContainsFunc(x[c], func(g group) bool { return g.outlined && isSubset(g.cells, cells) })
	})
}
