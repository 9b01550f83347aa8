package filter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Groups here share cells and have any factor, as those of a blend of sums do.
func TestSumKeepsWhatAddsUpAndNothingElse(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for round := range 4000 {
		var groups []Group
		total := 0
		for range 1 + r.IntN([]int{3, 5, 20}[round%3]) {
			g := Group{Factor: []int{1, -1, 1, -1, 2, -3, 10, -90}[r.IntN(8)]}
			row := r.IntN(2)
			for _, column := range r.Perm(side)[:1+r.IntN(3)] {
				cell := variable(row*side + column)
				g.Cells, total = append(g.Cells, cell), total+g.Factor*digitAt(cell)
			}
			groups = append(groups, g)
		}
		// A total near an extreme makes the bounds bite, so some cells may only rise, or only fall.
		open := latin(func(cell variable) mask {
			switch i := slices.IndexFunc(groups, func(g Group) bool { return slices.Contains(g.Cells, cell) }); {
			case i < 0:
				return full
			case r.IntN(4) == 0:
				return mask(r.Uint64())
			case groups[i].Factor > 0:
				return mask(r.Uint64()) & engine.Above(digitAt(cell))
			}
			return mask(r.Uint64()) & engine.Below(digitAt(cell))
		})
		Sum(open, groups, total)
		engine.NewDiver(open).Release()
		for cell := range variable(cells) {
			if open.Refuted() || !open.Domain(cell).Has(digitAt(cell)) {
				t.Fatalf("round %d: %v with the total %d lost a solution", round, groups, total)
			}
		}
		open.Release()

		fixed := filled()
		Sum(fixed, groups, total+1)
		if engine.NewDiver(fixed).Release(); !fixed.Refuted() {
			t.Fatalf("round %d: %v accepts the total %d", round, groups, total+1)
		}
		fixed.Release()
	}
}
