package post

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"

	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
	"github.com/gridlint/gridlint/solve/internal/script/diagram"
)

// effort bounds the work of building a diagram, and the edges that it may have. Each edge is visited twice whenever it propagates.
type effort struct{ work, edges int }

var (
	// modest is for what could be taken apart instead, and generous for what could then only be tested.
	modest   = effort{work: 150_000, edges: 1500}
	generous = effort{work: 1_500_000, edges: 40_000}
)

// maxWork bounds that of all the diagrams of a puzzle. Past it only the smallest are tried.
const (
	maxWork   = 12_000_000
	leastWork = 3000
)

// form is a diagram as the engine takes it, in the codings of its levels. It is not changed once made.
type form struct {
	domains []mask
	// rows has, for two levels, what each value of the first allows at the second.
	rows []mask
	// Otherwise there are clauses, which have the values that serve at each level, or else a graph.
	clauses [][]mask
	graph   *narrow.Graph
	// work is what it took. With no domains, it was given up.
	work int
}

func (f *form) opposite() []mask {
	rows := slices.Clone(f.rows)
	for value := range f.domains[0].Values {
		rows[value] = f.domains[1] &^ rows[value]
	}
	return rows
}

// known keeps forms between puzzles, since explaining a fault solves one many times. It starts again when it is full.
var known struct {
	sync.Mutex
	forms map[string]*form
	bytes int
}

const maxKnownBytes = 16 << 20

func remembered(key string, build func() *form) *form {
	known.Lock()
	f := known.forms[key]
	known.Unlock()
	if f != nil {
		return f
	}
	f = build()
	size := 600 + len(key) + 64*len(f.clauses)
	if f.graph != nil {
		size += 16 * f.graph.Size()
	}
	known.Lock()
	defer known.Unlock()
	if known.bytes += size; known.forms == nil || known.bytes > maxKnownBytes {
		known.forms, known.bytes = map[string]*form{}, size
	}
	known.forms[key] = f
	return f
}

// different has a bit for each leaf in a set of three or more cells that differ.
func (p *Poster) different(leaves []node) (best uint64) {
	for seed := 0; seed < len(leaves) && len(leaves) > 2; seed++ {
		var set uint64
		for i := seed; i < len(leaves); i++ {
			joins := p.isCell(leaves[i])
			for other := range mask(set).Values {
				joins = joins && p.e.Differs(p.variable(leaves[i]), p.variable(leaves[other]))
			}
			if joins {
				set |= 1 << i
			}
		}
		if n := bits.OnesCount64(set); n > 2 && n > bits.OnesCount64(best) {
			best = set
		}
	}
	return best
}

// formOf is nil if the diagram is too large. What it costs is counted even if it is remembered, so that the result is the same either way.
func (p *Poster) formOf(c cone, result bool, limit effort) *form {
	if c.nodes == nil {
		return nil
	}
	if p.work > maxWork {
		limit.work = leastWork
	}
	r := diagram.Request{Cone: c.nodes, Leaves: c.leaves, Result: result, Budget: limit.work}
	var different uint64
	if !c.switches {
		different = p.different(c.leaves)
	}
	var room [256]byte
	key := room[:0]
	for _, n := range []uint64{different, uint64(limit.work), uint64(limit.edges)} {
		key = binary.AppendUvarint(key, n)
	}
	if key = append(key, 0); result {
		key[len(key)-1] = 1
	}
	key = p.shape(key, c)
	f := p.forms[string(key)]
	if f == nil {
		f = remembered(string(key), func() *form { return p.build(r, different, limit) })
		p.forms[string(key)], p.work = f, p.work+f.work
		if p.Spend(len(key)/8 + f.work/32); f.graph != nil {
			p.Spend(2 * f.graph.Size())
		}
	}
	if f.domains == nil {
		return nil
	}
	return f
}

func (p *Poster) build(r diagram.Request, different uint64, limit effort) *form {
	d := diagram.Build(p.Graph, r)
	if d == nil {
		return &form{work: limit.work}
	}
	// Knowing that cells differ makes a diagram stronger, and often no larger.
	// One on a whole house is worth more room: it is then the only propagator that the line needs.
	small := 400
	if bits.OnesCount64(different) == p.puzzle.High-p.puzzle.Low+1 {
		small = 4000
	}
	if different != 0 {
		d.Strengthen(different, max(small, d.Edges()))
	}
	f := &form{work: d.Work}
	if d.Edges() > max(limit.edges, small) {
		return f
	}
	var codings []coding
	for _, leaf := range r.Leaves {
		codings = append(codings, p.coding(leaf))
	}
	if r.Result {
		codings = append(codings, p.coding(r.Cone[len(r.Cone)-1]))
	}
	f.fill(d, codings)
	return f
}

func (f *form) fill(d *diagram.Diagram, codings []coding) {
	for _, c := range codings {
		f.domains = append(f.domains, c.all())
	}
	if len(codings) == 2 {
		f.rows = make([]mask, engine.Width)
		for i := range codings[0] {
			f.rows[codings[0].code(i)] = codings[1].where(func(j int) bool { return d.Step(d.Step(d.Root, 0, i), 1, j) == diagram.Accept })
		}
		return
	}
	const mostClauses = 150
	if clauses, ok := d.Clauses(); ok && len(clauses) <= mostClauses {
		for _, clause := range clauses {
			own := make([]mask, len(clause))
			for level, serve := range clause {
				own[level] = codings[level].where(mask(serve).Has)
			}
			f.clauses = append(f.clauses, own)
		}
		return
	}
	f.graph = narrow.Automaton{
		Starts: []narrow.State{{int(d.Root)}},
		Next: func(level int, s narrow.State, value int) (narrow.State, bool) {
			next := d.Step(diagram.Ref(s[0]), level, (f.domains[level] & engine.Below(value)).Count())
			return narrow.State{int(next)}, next != diagram.Reject
		},
	}.Unroll(f.domains).Bare()
}

// diagram states that a cone's node holds, unless one of some literals does, or else that a result is its value.
// It reports false if the diagram would be too large.
func (p *Poster) diagram(unless []literal, c cone, result *engine.Var, limit effort) bool {
	f := p.formOf(c, result != nil, limit)
	if f == nil {
		return false
	}
	vars := p.variables(c.leaves)
	if result != nil {
		vars = append(vars, *result)
	}
	switch p.Spend(8 + 2*len(vars)); {
	case f.rows != nil && len(unless) == 0:
		r, made := p.relations[f]
		if !made {
			r = p.e.NewRelation(f.domains[0], f.domains[1], func(a, b int) bool { return f.rows[a].Has(b) })
			p.relations[f] = r
		}
		p.e.Relate(vars[0], vars[1], r)
	case f.rows != nil:
		p.supports(unless, vars, f.rows, f.domains)
	case f.graph == nil:
		for _, clause := range f.clauses {
			var literals []literal
			for level, serve := range clause {
				literals = append(literals, engine.In(vars[level], serve))
			}
			p.clause(unless, literals...)
		}
	case len(unless) == 0:
		f.graph.Post(p.e, vars)
	default:
		f.graph.PostWhen(p.e, vars, p.condition(unless))
	}
	return true
}

// supports states a table of two variables as clauses: while one is among the
// values that allow only some set, the other is in that set.
func (p *Poster) supports(unless []literal, vars []engine.Var, rows, domains []mask) {
	if len(unless) > 2 {
		unless = []literal{p.condition(unless).Not()}
	}
	columns := make([]mask, engine.Width)
	for a := range domains[0].Values {
		for b := range rows[a].Values {
			columns[b] |= engine.Bit(a)
		}
	}
	var stated [][2]mask
	for side, table := range [2][]mask{rows, columns} {
		for value := range domains[side].Values {
			var clause [2]mask
			clause[1-side] = table[value]
			for other := range domains[side].Values {
				if table[other]&^table[value] != 0 {
					clause[side] |= engine.Bit(other)
				}
			}
			if table[value] != domains[1-side] && !slices.Contains(stated, clause) {
				stated = append(stated, clause)
				p.clause(unless, engine.In(vars[0], clause[0]), engine.In(vars[1], clause[1]))
			}
		}
	}
}
