package rule

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/steps/internal/sight"
)

// branch is one course that a clue may take in the fog. It says nothing of the cells that it does not pass.
type branch struct {
	*Rule
	// places has the index of each of its cells among those of the whole rule, and absent has the others.
	places, absent []int
	buffer         []Mask
}

// either makes the rule that one of some ways holds, each on its own cells. Those on the same cells share a branch.
func (c *Compiler) either(f sight.Fact, cells [][]int, ways []*engine.Engine) *Rule {
	whole := c.newRule(f.Name, f.Gist, joined(nil, cells), ways)
	whole.Bag = f.Bag
	var branches []branch
	for i, own := range cells {
		slices.Sort(own)
		at := slices.IndexFunc(branches, func(b branch) bool { return slices.Equal(b.Cells, own) })
		if at < 0 {
			b := branch{Rule: c.newRule("", "", own, nil), buffer: make([]Mask, len(own))}
			for _, cell := range own {
				b.places = append(b.places, slices.Index(whole.Cells, cell))
			}
			for place, cell := range whole.Cells {
				if !slices.Contains(own, cell) {
					b.absent = append(b.absent, place)
				}
			}
			at, branches = len(branches), append(branches, b)
		}
		branches[at].ways = append(branches[at].ways, ways[i])
	}
	if len(branches) > 1 {
		whole.ways, whole.branches = nil, branches
	}
	return whole
}

func (b branch) load(candidates []Mask) []Mask {
	for i, place := range b.places {
		b.buffer[i] = candidates[place]
	}
	return b.buffer
}

func (r *Rule) narrowBranches(candidates []Mask) (holds bool) {
	r.held = engine.All
	for _, b := range r.branches {
		if !b.Narrow(b.load(candidates)) {
			continue
		}
		if holds = true; r.held != 0 {
			r.held &= b.Held()
		}
		for i, place := range b.places {
			r.kept[place] |= b.buffer[i]
		}
		for _, place := range b.absent {
			r.kept[place] = candidates[place]
		}
		if r.held == 0 && slices.Equal(r.kept, candidates) {
			break
		}
	}
	copy(candidates, r.kept)
	return holds
}

// tabulateBranches also drops those that can no longer hold.
func (r *Rule) tabulateBranches(candidates []Mask, sees func(a, b int) bool) {
	r.branches = slices.DeleteFunc(r.branches, func(b branch) bool {
		b.Tabulate(b.load(candidates), sees)
		return !b.Narrow(b.buffer)
	})
}
