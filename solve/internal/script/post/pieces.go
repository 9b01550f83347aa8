package post

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/connect"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/script/eval"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

type division = connect.Division

func (p *Poster) links(links []expr.Link) []connect.Link {
	own := make([]connect.Link, len(links))
	for i, l := range links {
		own[i] = connect.Link{A: int32(l.A), B: int32(l.B), On: p.literal(l.When)}
	}
	p.Spend(8 * len(links))
	return own
}

func (p *Poster) network(t *expr.Term) *connect.Network {
	members, links := t.Network()
	p.Spend(4 * len(members))
	return connect.NewNetwork(len(members), p.literals(members), p.links(links))
}

func (p *Poster) division(partition int) *division {
	if p.divisions[partition] == nil {
		p.divisions[partition] = &division{}
	}
	return p.divisions[partition]
}

// ask has a partition's propagator keep a variable for a Same or a Size.
func (p *Poster) ask(t *expr.Term, v engine.Var) {
	d := p.division(t.Nums[0])
	if t.Op == expr.Same {
		d.Distant = append(d.Distant, connect.Link{A: int32(t.Nums[1]), B: int32(t.Nums[2]), On: engine.In(v, engine.Bit(1))})
	} else {
		d.Measures = append(d.Measures, connect.Measure{Cell: int32(t.Nums[1]), Var: v, Cap: t.Nums[2]})
	}
}

// divide adds the propagators of the partitions that are used. The links of one may ask about those before it.
func (p *Poster) divide() {
	for _, partition := range slices.Backward(p.Partitions()) {
		if d := p.divisions[partition.Number]; d != nil {
			d.Cells, d.Size, d.Neighbours = partition.Rows*partition.Columns, partition.Size, p.links(partition.Links)
			never := p.always().Not()
			p.last = append(p.last, func() { d.Post(p.e, never) })
		}
	}
}

func (p *Poster) count(l *eval.Layer) {
	for _, v := range p.variables(l.Shown) {
		p.e.Count(v)
	}
}

func (p *Poster) layer(l *eval.Layer) {
	if l.Counts {
		p.count(l)
	}
	if l.Partition != nil {
		p.division(l.Partition.Number)
	}
	if r := l.Route; r != nil {
		connect.NoEarlyClosing(p.e, connect.NewNetwork(len(r.Has), p.literals(r.Has), p.links(r.Links)), r.Closed)
	}
}

// planarity adds what follows when two sets that share no cell are each connected
// by shared edges: they cannot cross. So no 2x2 block has them on its two diagonals,
// and they do not alternate twice round the border.
func (p *Poster) planarity() {
	const mostSets, fewSets = 16, 4
	rows, columns := p.puzzle.Rows, p.puzzle.Columns
	var sets [][]node
	for _, n := range p.pieces {
		members, links := p.Term(n).Network()
		flat := !slices.ContainsFunc(links, func(l expr.Link) bool {
			first, gap := min(l.A, l.B), max(l.A-l.B, l.B-l.A)
			return gap != columns && (gap != 1 || first%columns == columns-1)
		})
		if flat && len(sets) < mostSets && min(rows, columns) > 1 {
			sets = append(sets, members)
		}
	}
	for i, a := range sets {
		for _, b := range sets[:i] {
			if p.disjoint(a, b) {
				if p.noChecks(a, b, rows, columns); len(sets) <= fewSets {
					p.noWeaving(a, b, border(rows, columns))
				}
			}
		}
	}
}

func (p *Poster) disjoint(a, b []node) bool {
	for c := range a {
		if p.And(a[c], p.Given(b[c], a[c])) != expr.False {
			return false
		}
	}
	return true
}

func (p *Poster) noChecks(a, b []node, rows, columns int) {
	for c := range (rows - 1) * columns {
		if c%columns == columns-1 {
			continue
		}
		for _, set := range [2][2][]node{{a, b}, {b, a}} {
			if crossed := p.All(set[0][c], set[0][c+columns+1], set[1][c+1], set[1][c+columns]); crossed != expr.False {
				p.imply(nil, p.Not(crossed))
			}
		}
	}
}

func (p *Poster) noWeaving(a, b []node, border []int) {
	// Going round the border, seen has whether each longer start of a, b, a, b has been met, and the same of b, a, b, a.
	var seen [2][4]node
	for _, c := range border {
		for first, sets := range [2][2][]node{{a, b}, {b, a}} {
			for n := 3; n >= 0; n-- {
				reached := sets[n%2][c]
				if n > 0 {
					reached = p.And(reached, seen[first][n-1])
				}
				if n == 3 {
					p.imply(nil, p.Not(reached))
				} else {
					seen[first][n] = p.named(p.Or(seen[first][n], reached))
				}
			}
		}
	}
}

// named stands for a truth value by a new unknown, so that what is built on it stays small.
func (p *Poster) named(n node) node {
	if p.plain(n) {
		return n
	}
	name := p.NewUnknown(0, 1)
	holds := p.literal(name)
	p.imply([]literal{holds.Not()}, n)
	p.imply([]literal{holds}, p.Not(n))
	return name
}

// border lists the cells round the edge of a grid, clockwise.
func border(rows, columns int) (cells []int) {
	at := 0
	for side, step := range [4]int{1, columns, -1, -columns} {
		for range [2]int{columns, rows}[side%2] - 1 {
			cells, at = append(cells, at), at+step
		}
	}
	return cells
}
