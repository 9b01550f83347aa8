package lint

import (
	"fmt"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/validate/internal/words"
)

const badRegion = "bad-region"

var gridChecks = []Check{{
	Code: "bad-grid", Severity: Error, Stage: Frame, find: badGrid,
	Title: "The grid makes no sense",
	Explanation: "The grid has no cells or no digits, is larger than the limit, or has a region that lies outside it or lists " +
		"a cell twice. Nothing else can be checked. Decoding refuses most such grids, so this is mainly met in a puzzle built in code.",
}, {
	Code: "too-many-digits", Severity: Warning, Stage: Frame, find: tooManyDigitsToSolve,
	Title:       "The puzzle has more digits than gridlint can solve for",
	Explanation: "The solver handles digits up to 31. Decoding refuses a puzzle with more; one that is built in code stays unverified.",
}, {
	Code: badRegion, Severity: Error, Stage: Proof, find: crowdedHouses,
	Title: "A region, row or column has more cells than there are digits",
	Explanation: "Some digit would have to repeat in it. In an irregular grid this is usually one cell painted into the wrong " +
		"region, so the message also names the regions that are short of cells, and each fix moves one cell to such a region.",
	Example: Example{
		Input: `{"size":4,"grid":[[{},{},{"region":0},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}`,
		Says:  "The region at R1C1 has 5 cells, but there are only 4 digits; the region at R1C4 has 3.",
	},
}}

func badGrid(s *Subject) []Finding {
	if min(s.Rows, s.Columns) < 1 || max(s.Rows, s.Columns) > model.MaxSide {
		return say(nil, "the grid is %dx%d; each side can have 1-%d cells", s.Rows, s.Columns, model.MaxSide)
	}
	if s.Low < 0 || s.High < s.Low {
		return say(nil, "the digits run from %d to %d; they must start at 0 or more, and rise", s.Low, s.High)
	}
	if m := s.Margin; min(m.Top, m.Left, m.Bottom, m.Right) < 0 || max(m.Top, m.Left, m.Bottom, m.Right) > model.MaxSide {
		return say(nil, "a margin of the grid is negative or over %d cells wide", model.MaxSide)
	}
	lastRegion := make([]int, s.Rows*s.Columns)
	for i, region := range s.Regions {
		for _, cell := range region {
			if !s.Contains(cell) {
				return say([]model.Cell{cell}, "a region includes %v, which is outside the %dx%d grid", cell, s.Rows, s.Columns)
			}
			if lastRegion[s.index(cell)] == i+1 {
				return say([]model.Cell{cell}, "a region lists %v twice", cell)
			}
			lastRegion[s.index(cell)] = i + 1
		}
	}
	return nil
}

func tooManyDigitsToSolve(s *Subject) []Finding {
	if s.High <= model.MaxDigit {
		return nil
	}
	return say(nil, "the digits run to %d, and only those up to %d can be checked", s.High, model.MaxDigit)
}

func crowdedHouses(s *Subject) []Finding {
	digits := s.digitCount()
	if longest := max(s.Rows, s.Columns); longest > digits && !s.FreeLines {
		return say(nil, "a row or column has %d cells, but there are only %d digits", longest, digits)
	}
	var found []Finding
	for _, region := range s.Regions {
		if len(region) > digits {
			found = append(found, say(region, "the region at %v has %d cells, but there are only %d digits", region[0], len(region), digits)...)
		}
	}
	if len(found) == 0 {
		return nil
	}
	short := slices.DeleteFunc(slices.Clone(s.Regions), func(region []model.Cell) bool { return len(region) == 0 || len(region) >= digits })
	if len(short) > 0 {
		found[0].Message += "; " + words.List(short, func(region []model.Cell) string {
			return fmt.Sprintf("the region at %v has %d", region[0], len(region))
		})
	}
	return found
}
