package reading

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gridlint/gridlint/formats/internal/reader/marks"
	"github.com/gridlint/gridlint/model"
)

// explainEchoes explains the marks that only repeat what has been read.
func (r *reader) explainEchoes() {
	groups, steps, middles := sync.OnceValue(r.indexGroups), sync.OnceValue(r.indexSteps), sync.OnceValue(r.indexMiddles)
	lit := sync.OnceValue(func() []model.Cell { return marks.Sorted(r.Fog.Lit) })
	tags, lined, ornaments := sync.OnceValue(r.tags), sync.OnceValue(r.linedCells), r.ornamentColors()
	// copies holds, by the figure that hides them, the figures that belong to its clues too.
	copies := map[int][]int{}
	for _, m := range r.marks {
		if _, declared := r.declared[m]; declared || r.explained(m) {
			continue
		}
		if m.Text == "" && bestFit(m, ornaments) > goodFit {
			r.explain(m, "decoration")
			r.doubts.local(m.Look()+", taken for decoration by its colour", m.Cells...)
			continue
		}
		switch m.Shape {
		case marks.Hidden, marks.Shading, marks.Cage:
			r.explainArea(m, groups())
		case marks.Line:
			if over := retraced(m, steps()); over != nil {
				r.explain(m, "a second stroke over a line that was read")
				if len(over.Figures) > 0 {
					copies[over.Figures[0]] = append(copies[over.Figures[0]], m.Figures...)
				}
			}
		case marks.Circle, marks.Diamond:
			if line := middles()[m.Cells[0]]; line != nil && m.Text == "" && marks.Alike(m.Color, line.Color) {
				r.explain(m, "the middle of its line")
			}
		case marks.Label, marks.Letter:
			if r.Fog != nil && isPictograph(m.Text) && isSubset(m.Cells, lit()) {
				r.explain(m, "a light in the fog")
			} else if tags()[m.Text] && isSubset(m.Cells, lined()) {
				r.explain(m, "a tag that names the rule of its line")
				r.doubts.local(m.String()+", taken for a tag on a line", m.Cells...)
			}
		}
	}
	for i, c := range r.Clues {
		for _, figure := range c.Marks[:min(len(c.Marks), mostMarks)] {
			if extra := copies[figure]; c.Read && extra != nil {
				r.Clues[i].Marks = slices.Concat(r.Clues[i].Marks, extra)
				delete(copies, figure)
			}
		}
	}
}

func (r *reader) explainArea(m *marks.Mark, groups groupIndex) {
	switch {
	case m.Shape == marks.Hidden && (r.inOneHouse(m.Cells) || groups.holds(m.Cells)):
		r.explain(m, "the app's check of a rule that was read")
	case m.Shape == marks.Hidden, m.Text != "":
	case len(r.named) > 0 && isSubset(m.Cells, r.named) && (m.Shape == marks.Shading || len(m.Cells) == len(r.named)):
		r.explain(m, "cells that the rules name")
	case m.Shape == marks.Cage, m.Hint == model.Minimum, m.Hint == model.Maximum:
	case groups.tile(m.Cells):
		r.explain(m, "a tint on cages or regions")
		r.doubts.local(m.Look()+", taken for a tint on cages or regions", m.Cells...)
	}
}

// ornamentColors lists the colours that the text gives to decoration and to no rule.
func (r *reader) ornamentColors() []string {
	ornamental := map[string]bool{}
	for _, s := range r.rules {
		for _, color := range s.Subject.Colors {
			sofar, seen := ornamental[color]
			ornamental[color] = s.Decoration && (sofar || !seen)
		}
	}
	maps.DeleteFunc(ornamental, func(_ string, only bool) bool { return !only })
	return slices.Sorted(maps.Keys(ornamental))
}

var abbreviation = regexp.MustCompile(`\b[A-Z]{2,3}\b|[("'][A-Z][)"']`)

// tags holds the abbreviations that the text gives, for solvers who cannot tell the colours of lines apart.
func (r *reader) tags() map[string]bool {
	tags := map[string]bool{}
	for _, match := range abbreviation.FindAllString(cmp.Or(r.SuppliedRules, r.Rules), -1) {
		tag := strings.Trim(match, `()"'`)
		tags[tag] = numerals[tag] == 0
	}
	return tags
}

// linedCells lists the cells of the lines that were read.
func (r *reader) linedCells() []model.Cell {
	return cellsOf(slices.DeleteFunc(slices.Clone(r.byShape[marks.Line]), func(m *marks.Mark) bool { return !r.explained(m) }))
}

// step is two cells that follow each other on a line.
type step [2]model.Cell

// indexSteps gives a mark that was read for each step that one takes.
func (r *reader) indexSteps() map[step][]*marks.Mark {
	steps := map[step][]*marks.Mark{}
	for _, m := range r.marks {
		for _, path := range m.Paths {
			for i := 1; i < len(path) && len(r.meanings[m]) > 0; i++ {
				for _, s := range []step{{path[i-1], path[i]}, {path[i], path[i-1]}} {
					if len(steps[s]) < mostGroups {
						steps[s] = append(steps[s], m)
					}
				}
			}
		}
	}
	return steps
}

// retraced gives one of the marks of its colour in which a line is lost to sight, if it is.
func retraced(line *marks.Mark, steps map[step][]*marks.Mark) (found *marks.Mark) {
	hides := func(over *marks.Mark) bool { return marks.Same(over.Color, line.Color) && line.Size <= over.Size }
	for _, path := range line.Paths {
		for i := 1; i < len(path); i++ {
			others := steps[step{path[i-1], path[i]}]
			n := slices.IndexFunc(others, hides)
			if n < 0 {
				return nil
			}
			found = others[n]
		}
	}
	return found
}

// indexMiddles gives the zipper line of which each cell is the middle.
func (r *reader) indexMiddles() map[model.Cell]*marks.Mark {
	middles, lines := map[model.Cell]bool{}, map[model.Cell]*marks.Mark{}
	for _, c := range r.Clues {
		if c.Kind == model.Zipper && len(c.Cells)%2 == 1 {
			middles[c.Cells[len(c.Cells)/2]] = true
		}
	}
	for _, m := range r.byShape[marks.Line] {
		for _, path := range m.Paths {
			if middle := path[len(path)/2]; middles[middle] && r.explained(m) {
				lines[middle] = m
			}
		}
	}
	return lines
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

func (r *reader) indexGroups() groupIndex {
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
		case c.Kind.Distinct():
			add(false, c.Cells)
		case c.Kind == model.PositiveDiagonal && r.Rows == r.Columns:
			add(true, r.diagonals()[0])
		case c.Kind == model.NegativeDiagonal && r.Rows == r.Columns:
			add(true, r.diagonals()[1])
		case c.Kind == model.DisjointGroups:
			add(false, places(r.Regions)...)
		}
	}
	return index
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
