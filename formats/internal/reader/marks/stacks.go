package marks

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gridlint/gridlint/model"
)

// entry is a text in the margin, with the mark that it has made by itself.
type entry struct {
	label
	mark *Mark
}

// longestEntry keeps titles and notes in the margin out of a stack.
const longestEntry = 4

// lane is the cell beside the row or column that a point in the margin is in line with.
func (f *finder) lane(p model.Point) (at model.Cell, inLine bool) {
	at = cellAt(p)
	at = model.Cell{Row: min(max(at.Row, -1), f.Rows), Column: min(max(at.Column, -1), f.Columns)}
	h := f.Facing(at)
	return at, h != "" && facesSquarely(p, h)
}

// stack joins the texts that stand one behind another into one outside clue, whose
// text lists them in reading order. If their colours differ,
// each stays as a part, so that its colour can be had.
func (f *finder) stack(entries []entry) {
	lanes := map[model.Cell][]entry{}
	var order []model.Cell
	for _, e := range entries {
		if at, inLine := f.lane(e.at); inLine && utf8.RuneCountInString(e.text) <= longestEntry {
			if lanes[at] == nil {
				order = append(order, at)
			}
			lanes[at] = append(lanes[at], e)
		}
	}
	gone := map[*Mark]bool{}
	var stacks []*Mark
	for _, at := range order {
		run := f.runFromGrid(lanes[at])
		if len(run) < 2 {
			continue
		}
		inner := run[0].mark
		m := &Mark{Shape: Outside, Style: inner.Style, At: at, Heading: inner.Heading, Cells: inner.Cells}
		varied := slices.ContainsFunc(run, func(e entry) bool { return !Same(e.color, run[0].color) })
		var texts []string
		for _, e := range slices.Backward(run) {
			texts, m.Figures, gone[e.mark] = append(texts, e.text), append(m.Figures, e.figure), true
			if varied {
				part := &Mark{Shape: Other, Style: Style{Color: e.color}, Heading: m.Heading, Cells: m.Cells, Text: e.text, Figures: []int{e.figure}}
				m.Parts, stacks = append(m.Parts, part), append(stacks, part)
			}
		}
		if m.Heading == model.West || m.Heading == model.North {
			slices.Reverse(texts)
		}
		m.Text, stacks = strings.Join(texts, " "), append(stacks, m)
	}
	if len(gone) > 0 {
		f.marks = append(slices.DeleteFunc(f.marks, func(m *Mark) bool { return gone[m] }), stacks...)
	}
}

// runFromGrid lists the entries of a lane from the grid outwards, up to the first
// gap. It is empty unless the first is an outside clue and no two overlap.
func (f *finder) runFromGrid(lane []entry) []entry {
	slices.SortStableFunc(lane, func(a, b entry) int { return cmp.Compare(depth(f.Grid, b.at), depth(f.Grid, a.at)) })
	if lane[0].mark.Shape != Outside {
		return nil
	}
	for i := 1; i < len(lane); i++ {
		switch gap := depth(f.Grid, lane[i-1].at) - depth(f.Grid, lane[i].at); {
		case gap < 0.15:
			return nil
		case gap > 1.3:
			return lane[:i]
		}
	}
	return lane
}
