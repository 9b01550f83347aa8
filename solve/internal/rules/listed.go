package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// listed relates two digits if they are, or if they are not, one of a clue's pairs.
func (b *Builder) listed(c model.Clue, wanted bool) engine.Relation {
	pairs := map[[2]int]bool{}
	for _, pair := range c.Sets {
		if len(pair) == 2 {
			pairs[[2]int{pair[0], pair[1]}], pairs[[2]int{pair[1], pair[0]}] = true, true
		}
	}
	return b.NewRelation(b.digits, b.digits, func(x, y int) bool { return pairs[[2]int{x, y}] == wanted })
}

func (b *Builder) listedPairs(c model.Clue) {
	r := b.listed(c, true)
	for i := 1; i < len(c.Cells); i++ {
		b.Relate(b.at(c.Cells[i-1]), b.at(c.Cells[i]), r)
	}
}

func (b *Builder) bannedPairs(c model.Clue) {
	if len(c.Digits) != 2 || slices.Min(c.Digits) < 0 || slices.Max(c.Digits) == 0 {
		b.Refute()
		return
	}
	long, short := slices.Max(c.Digits), slices.Min(c.Digits)
	moves := [][2]int{{long, short}, {short, -long}}
	if short != 0 && short != long {
		moves = append(moves, [2]int{short, long}, [2]int{long, -short})
	}
	r := b.listed(c, false)
	b.eachMove(moves, func(x, y model.Cell) { b.Relate(b.at(x), b.at(y), r) })
}

func (b *Builder) totalsCage(c model.Clue) {
	cells := b.set(c.Cells)
	if len(cells) == 0 || len(c.Digits) == 0 {
		b.demand(slices.Contains(c.Digits, 0))
		return
	}
	most := slices.Max(c.Digits)
	narrow.Automaton{
		Next: func(_ int, total narrow.State, d int) (narrow.State, bool) {
			return narrow.State{total[0] + d}, total[0]+d <= most
		},
		Accepts: func(total narrow.State) bool { return slices.Contains(c.Digits, total[0]) },
	}.Unroll(slices.Repeat([]mask{b.digits}, len(cells))).Post(b.Engine, cells)
}
