package rules

import (
	"slices"
	"sync"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// graphKey tells apart the automata of the rules.
type graphKey struct {
	kind          model.Kind
	value, detail int
	length        int
	digits        mask
}

// graphs keeps unrolled automata, since clues and puzzles ask for the same few.
var graphs struct {
	sync.Mutex
	known map[graphKey]*narrow.Graph
	size  int
}

// maxGraphSize bounds the edges in graphs, at 16 bytes each.
const maxGraphSize = 300_000

// follow makes cells, one or more, follow the automaton that a kind, a value and a detail name.
func (b *Builder) follow(cells []variable, kind model.Kind, value, detail int, a narrow.Automaton) {
	key := graphKey{kind, value, detail, len(cells), b.digits}
	graphs.Lock()
	g := graphs.known[key]
	graphs.Unlock()
	if g == nil {
		g = a.Unroll(slices.Repeat([]mask{b.digits}, len(cells)))
		graphs.Lock()
		if graphs.size += g.Size() + 20; graphs.known == nil || graphs.size > maxGraphSize {
			graphs.known, graphs.size = map[graphKey]*narrow.Graph{}, g.Size()
		}
		graphs.known[key] = g
		graphs.Unlock()
	}
	g.Post(b.Engine, cells)
}
