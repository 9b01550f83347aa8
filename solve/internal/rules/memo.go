package rules

import (
	"slices"
	"sync"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/filter"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// tableKey tells apart the tables that the rules need.
type tableKey struct {
	kind          model.Kind
	value, detail int
	length        int
	digits        mask
}

// memo keeps tables that are never changed, since clues and puzzles ask for the same few.
type memo[T any] struct {
	sync.Mutex
	known map[tableKey]T
	size  int
}

// maxMemoBytes bounds each memo, which starts again when it is full.
const maxMemoBytes = 4 << 20

// get is the table for a key. build also says about how many bytes it takes.
func (m *memo[T]) get(key tableKey, build func() (table T, bytes int)) T {
	m.Lock()
	table, known := m.known[key]
	m.Unlock()
	if known {
		return table
	}
	table, bytes := build()
	m.Lock()
	defer m.Unlock()
	const overhead = 300
	if m.size += bytes + overhead; m.known == nil || m.size > maxMemoBytes {
		m.known, m.size = map[tableKey]T{}, bytes
	}
	m.known[key] = table
	return table
}

var (
	graphs       memo[*narrow.Graph]
	setTables    memo[*filter.Sets]
	layoutTables memo[*filter.Layouts]
)

// follow makes cells, one or more, follow the automaton that a kind, a value and a detail name.
func (b *Builder) follow(cells []variable, kind model.Kind, value, detail int, a narrow.Automaton) {
	graphs.get(tableKey{kind, value, detail, len(cells), b.digits}, func() (*narrow.Graph, int) {
		g := a.Unroll(slices.Repeat([]mask{b.digits}, len(cells)))
		return g, 16 * g.Size()
	}).Post(b.Engine, cells)
}
