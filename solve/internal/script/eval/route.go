package eval

import (
	"cmp"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/model/script"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// Route is a loop or a path. At bottom it has no direction: it is a connected set
// of cells that each have two links, or one at an end. That spares the search
// each loop's mirror image. A direction is added only if the script asks for one
// or a move is one-way, and places only if it asks for those.
type Route struct {
	Closed bool
	// Has says of each cell whether it is on the route.
	Has []node
	// Links has each pair of cells that it may join, the earlier first and in reading order.
	Links []expr.Link

	// starts and ends say of each cell whether it is that end of a path.
	starts, ends []node
	// at indexes the links of each cell.
	at [][]int
	// forward and backward say of each link whether the route takes it from A to B, or from B to A.
	forward, backward []node
	places            []node
}

// placeBase is the base in which a place is written as two unknowns. It has many divisors, so that a remainder needs only the lower.
const placeBase = 12

func (e *evaluator) loopRoute(a arguments) value {
	args := e.bind(a, "name", "moves?", "crossing?")
	return e.route(a, &Route{Closed: true}, args[0], args[1], args[2])
}

func (e *evaluator) pathRoute(a arguments) value {
	args := e.bind(a, "name", "start?", "end?", "moves?", "crossing?")
	return e.route(a, &Route{starts: e.end(args[1]), ends: e.end(args[2])}, args[0], args[3], args[4])
}

// end says of each cell whether it is an end that is given, or else one that the solver finds.
func (e *evaluator) end(given value) []node {
	at := make([]node, len(e.digits))
	if given == nil || given == none {
		for c := range at {
			at[c] = e.NewUnknown(0, 1)
		}
		e.always(e.Equal(e.Add(at...), expr.True))
		return at
	}
	if anyOf(given, func(v value) bool { return v == none }) {
		e.refuse("an end of a path must be a cell on every grid, or be left out")
	}
	for _, m := range e.membership(certain(given), false) {
		at[m.B] = m.When
	}
	return at
}

func (e *evaluator) route(a arguments, r *Route, name, moves, crossing value) value {
	e.shared(a, name, nil, func(l *Layer) {
		allowed := e.layOut(r, moves)
		for c := range e.digits {
			r.Has = append(r.Has, e.NewUnknown(0, 1))
			if r.Closed {
				r.starts, r.ends = append(r.starts, expr.False), append(r.ends, expr.False)
			}
			e.always(e.Implies(e.Or(r.starts[c], r.ends[c]), r.Has[c]))
			degree := []node{r.starts[c], r.ends[c], e.Scale(r.Has[c], -2)}
			for _, i := range r.at[c] {
				e.always(e.Implies(r.Links[i].When, r.Has[c]))
				degree = append(degree, r.Links[i].When)
			}
			e.always(e.Equal(e.Add(degree...), expr.False))
		}
		e.always(e.Any(r.Has...))
		e.always(e.Connected(r.Has, r.Links))
		for i, link := range r.Links {
			if there, back := allowed[[2]int{link.A, link.B}], allowed[[2]int{link.B, link.A}]; there == back {
				e.always(e.Implies(link.When, there))
			} else {
				e.direct(r)
				e.always(e.And(e.Implies(r.forward[i], there), e.Implies(r.backward[i], back)))
			}
			l.Shown = append(l.Shown, link.When)
		}
		if !e.knownFlag(crossing, "crossing", true) {
			e.uncross(r)
		}
		l.Route, l.Shown = r, append(l.Shown, r.Has...)
	})
	return e.routeValue(r)
}

// layOut makes a link for each pair of cells with a move between them, and says when each move is allowed.
func (e *evaluator) layOut(r *Route, moves value) map[[2]int]node {
	allowed := map[[2]int]node{}
	for c := range e.digits {
		for _, move := range e.movesFrom(c, moves) {
			allowed[[2]int{move.A, move.B}] = move.When
			r.Links = append(r.Links, expr.Link{A: min(move.A, move.B), B: max(move.A, move.B)})
		}
	}
	slices.SortFunc(r.Links, func(x, y expr.Link) int { return cmp.Or(x.A-y.A, x.B-y.B) })
	r.Links, r.at = slices.Compact(r.Links), make([][]int, len(e.digits))
	for i, l := range r.Links {
		r.Links[i].When, r.at[l.A], r.at[l.B] = e.NewUnknown(0, 1), append(r.at[l.A], i), append(r.at[l.B], i)
	}
	return allowed
}

func (e *evaluator) uncross(r *Route) {
	cells := e.grid.Cells()
	for i, x := range r.Links {
		e.spend(i / 16)
		for _, y := range r.Links[:i] {
			if script.Crosses(cells[x.A], cells[x.B], cells[y.A], cells[y.B]) {
				e.always(e.Not(e.And(x.When, y.When)))
			}
		}
	}
}

// other is the far end of a link from a cell.
func (r *Route) other(link, c int) int { return r.Links[link].A + r.Links[link].B - c }

// leaves is whether the route, which has a direction, takes a link away from a cell.
func (r *Route) leaves(link, c int) node {
	if r.Links[link].A == c {
		return r.forward[link]
	}
	return r.backward[link]
}

// direct gives a route a direction, if it has none yet.
func (e *evaluator) direct(r *Route) {
	if r.forward != nil {
		return
	}
	r.forward = []node{}
	for i, l := range r.Links {
		r.forward, r.backward = append(r.forward, e.NewUnknown(0, 1)), append(r.backward, e.NewUnknown(0, 1))
		e.always(e.Equal(e.Add(r.forward[i], r.backward[i]), l.When))
	}
	for c, links := range r.at {
		out, in := []node{r.ends[c]}, []node{r.starts[c]}
		for _, i := range links {
			out, in = append(out, r.leaves(i, c)), append(in, r.leaves(i, r.other(i, c)))
		}
		e.always(e.And(e.Equal(e.Add(out...), r.Has[c]), e.Equal(e.Add(in...), r.Has[c])))
	}
}

// firstCells says of each cell whether the route is counted from it. A loop is from its first in reading order.
func (e *evaluator) firstCells(r *Route) []node {
	firsts, begun := slices.Clone(r.starts), expr.False
	for c := 0; c < len(firsts) && r.Closed; c++ {
		firsts[c], begun = e.And(r.Has[c], e.Not(begun)), e.Or(begun, r.Has[c])
	}
	return firsts
}

// count gives each cell its place along a route, if they have none yet.
func (e *evaluator) count(r *Route) {
	if r.places != nil {
		return
	}
	e.direct(r)
	var highs, lows []node
	firsts := e.firstCells(r)
	for c, has := range r.Has {
		high, low, first := expr.False, e.NewUnknown(0, placeBase-1), firsts[c]
		if len(r.Has) >= placeBase {
			high = e.NewUnknown(0, len(r.Has)/placeBase)
		}
		e.always(e.Implies(e.Not(has), e.And(e.Equal(high, expr.False), e.Equal(low, expr.False))))
		e.always(e.Implies(first, e.And(e.Equal(high, expr.False), e.Equal(low, expr.True))))
		e.always(e.Implies(has, e.Or(e.Flag(high), e.Flag(low))))
		highs, lows = append(highs, high), append(lows, low)
		r.places = append(r.places, e.Add(e.Scale(high, placeBase), low))
	}
	for a, links := range r.at {
		carries := e.Equal(lows[a], e.Const(placeBase-1))
		next := e.Apply(expr.Remainder, e.Add(lows[a], expr.True), e.Const(placeBase))
		for _, i := range links {
			b := r.other(i, a)
			steps := e.And(r.leaves(i, a), e.Not(firsts[b]))
			e.always(e.Implies(steps, e.Equal(lows[b], next)))
			e.always(e.Implies(e.And(steps, carries), e.Equal(highs[b], e.Add(highs[a], expr.True))))
			e.always(e.Implies(e.And(steps, e.Not(carries)), e.Equal(highs[b], highs[a])))
			e.always(e.Implies(steps, e.AtMost(highs[a], highs[b])))
		}
	}
}

// observed lists what is needed, besides the cells and links, to put them in order.
func (r *Route) observed() []node { return slices.Concat(r.starts, r.forward, r.backward) }

// hidden follows the route from its start, or a loop from its first cell.
func (r *Route) hidden(cells []model.Cell, valueOf func(node) int) model.Hidden {
	h, firsts := model.Hidden{Kind: model.HiddenPath}, r.starts
	if r.Closed {
		h.Kind, firsts = model.HiddenLoop, r.Has
	}
	visited := make([]bool, len(cells))
	for c := slices.IndexFunc(firsts, func(n node) bool { return valueOf(n) == 1 }); c >= 0; {
		h.Route, visited[c] = append(h.Route, cells[c]), true
		from := c
		c = -1
		for _, i := range r.at[from] {
			if to := r.other(i, from); c < 0 && !visited[to] && valueOf(r.Links[i].When) == 1 && (r.forward == nil || valueOf(r.leaves(i, from)) == 1) {
				c = to
			}
		}
	}
	return h
}
