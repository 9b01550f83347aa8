package narrow

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// State is what an automaton remembers of the values that it has read.
type State [3]int

// Automaton reads one value for each variable of a sequence.
type Automaton struct {
	// Starts are the states in which it may begin. None means the zero state.
	Starts []State
	// Next reports false for a value that cannot come at this place.
	Next func(place int, s State, value int) (State, bool)
	// Accepts reports whether it may end in a state. Nil accepts all.
	Accepts func(State) bool
}

func (a Automaton) starts() []State {
	if len(a.Starts) == 0 {
		return []State{{}}
	}
	return a.Starts
}

func (a Automaton) accepts(s State) bool { return a.Accepts == nil || a.Accepts(s) }

// maxEdges bounds the memory of one graph. A larger automaton is only run on fixed values.
const maxEdges = 100_000

// Graph is an automaton unrolled over a sequence, so that each path is a way
// to fill it. Node 0 is the end of every path, and the next few are the starts.
type Graph struct {
	automaton     Automaton
	layers        [][]edge
	starts, nodes int
	// leaving has the edges from each node, if the graph is large.
	leaving [][]edge
}

type edge struct {
	from, to int32
	values   Mask
}

// Unroll makes the graph for variables that take these values.
func (a Automaton) Unroll(domains []Mask) *Graph {
	states := a.starts()
	g := &Graph{automaton: a, starts: len(states), nodes: 1 + len(states)}
	first, size := 1, 0
	for place, domain := range domains {
		var layer []edge
		var following []State
		numbers, last := map[State]int32{}, place == len(domains)-1
		for i, s := range states {
			own := len(layer)
			for value := range domain.Values {
				next, ok := a.Next(place, s, value)
				if !ok || last && !a.accepts(next) {
					continue
				}
				to, known := numbers[next]
				if !known && !last {
					to = int32(g.nodes + len(following))
					numbers[next], following = to, append(following, next)
				}
				if at := slices.IndexFunc(layer[own:], func(e edge) bool { return e.to == to }); at >= 0 {
					layer[own+at].values |= engine.Bit(value)
				} else {
					layer = append(layer, edge{int32(first + i), to, engine.Bit(value)})
				}
			}
			if size+len(layer) > maxEdges {
				return &Graph{automaton: a}
			}
		}
		g.layers, size = append(g.layers, layer), size+len(layer)
		states, first, g.nodes = following, g.nodes, g.nodes+len(following)
	}
	g.dropDeadEnds()
	g.index()
	return g
}

func (g *Graph) dropDeadEnds() {
	alive := make([]bool, g.nodes)
	alive[0] = true
	for place, layer := range slices.Backward(g.layers) {
		g.layers[place] = slices.Clone(slices.DeleteFunc(layer, func(e edge) bool { return !alive[e.to] }))
		for _, e := range g.layers[place] {
			alive[e.from] = true
		}
	}
}

// Bare lets go of the automaton, and of all that its functions hold, if the graph has its edges.
func (g *Graph) Bare() *Graph {
	if g.layers != nil {
		g.automaton = Automaton{}
	}
	return g
}

// Size is the number of edges.
func (g *Graph) Size() int {
	size := 0
	for _, layer := range g.layers {
		size += len(layer)
	}
	return size
}

// Post makes the variables, one or more, follow a path of the graph.
func (g *Graph) Post(e *engine.Engine, vars []Var) {
	if g.layers == nil {
		e.Add(&run{g.automaton, vars}, vars)
	} else {
		e.Add(&paths{g, vars}, vars)
	}
}

// PostWhen is Post under a condition, for a graph that is small enough to have its edges.
func (g *Graph) PostWhen(e *engine.Engine, vars []Var, condition engine.Literal) {
	e.Add(&conditionalPaths{paths{g, vars}, condition}, append(slices.Clip(vars), condition.Var()))
}

// conditionalPaths denies its condition once there is no path, and is paths once that holds.
type conditionalPaths struct {
	paths
	condition engine.Literal
}

func (p *conditionalPaths) Propagate(e *engine.Engine) bool {
	switch {
	case !e.Possible(p.condition):
		return true
	case e.Holds(p.condition):
		return p.paths.Propagate(e)
	}
	reached, _ := p.reach(e)
	return reached[0] != 0 || e.Narrow(p.condition.Var(), p.condition.Not().Values(), -1)
}

func (p *conditionalPaths) Explain(e *engine.Engine, v Var, lost Mask, why int32) Mask {
	if why >= 0 {
		e.NeedTrue(p.condition)
	}
	return p.paths.Explain(e, v, lost, why)
}

// paths keeps the values that lie on a path.
type paths struct {
	*Graph
	vars []Var
}

// unlessEmpty is every value if m has any, and otherwise none.
func unlessEmpty(m Mask) Mask { return Mask(int64(-m) >> 63) }

// marks lends two marks for each node: reached from a start, and leading to the end.
func (p *paths) marks(e *engine.Engine) (reached, leads []Mask) {
	marks := e.Scratch(2 * p.nodes)
	clear(marks)
	for i := range p.starts {
		marks[1+i] = engine.All
	}
	marks[p.nodes] = engine.All
	return marks[:p.nodes], marks[p.nodes:]
}

// reach is marks, with the nodes marked that the domains let a path reach.
func (p *paths) reach(e *engine.Engine) (reached, leads []Mask) {
	reached, leads = p.marks(e)
	for place, layer := range p.layers {
		domain := e.Domain(p.vars[place])
		for _, step := range layer {
			reached[step.to] |= unlessEmpty(reached[step.from] & step.values & domain)
		}
	}
	return reached, leads
}

func (p *paths) Propagate(e *engine.Engine) bool {
	if p.leaving != nil {
		return p.follow(e)
	}
	reached, leads := p.reach(e)
	for place, layer := range slices.Backward(p.layers) {
		var supported Mask
		domain := e.Domain(p.vars[place])
		for _, step := range layer {
			values := leads[step.to] & step.values & domain
			leads[step.from] |= unlessEmpty(values)
			supported |= values & reached[step.from]
		}
		if !e.Narrow(p.vars[place], supported, int32(place)) {
			return false
		}
	}
	return true
}

func (p *paths) Explain(e *engine.Engine, _ Var, lost Mask, why int32) Mask {
	reached, leads := p.marks(e)
	for place, layer := range slices.Backward(p.layers) {
		domain := supposed(e, p.vars, place, lost, why)
		for _, step := range layer {
			leads[step.from] |= unlessEmpty(leads[step.to] & step.values & domain)
		}
	}
	for place, layer := range p.layers {
		widened := lost
		if place != int(why) {
			var joining Mask
			for _, step := range layer {
				joining |= reached[step.from] & leads[step.to] & step.values
			}
			widened = widen(e, p.vars[place], joining)
		}
		for _, step := range layer {
			reached[step.to] |= unlessEmpty(reached[step.from] & step.values & widened)
		}
	}
	return lost
}

// run tests an automaton once every variable but the last is fixed.
type run struct {
	Automaton
	vars []Var
}

func (r *run) Propagate(e *engine.Engine) bool {
	last := len(r.vars) - 1
	for _, v := range r.vars[:last] {
		if !e.Domain(v).Single() {
			return true
		}
	}
	var supported Mask
	for _, s := range r.starts() {
		ok := true
		for place := 0; ok && place < last; place++ {
			s, ok = r.Next(place, s, e.Domain(r.vars[place]).Min())
		}
		for rest := e.Domain(r.vars[last]); ok && rest != 0; rest &= rest - 1 {
			if end, ok := r.Next(last, s, rest.Min()); ok && r.accepts(end) {
				supported |= rest & -rest
			}
		}
	}
	return e.Narrow(r.vars[last], supported, 0)
}

func (r *run) Explain(e *engine.Engine, _ Var, lost Mask, _ int32) Mask {
	for _, v := range r.vars[:len(r.vars)-1] {
		e.Need(v, engine.All)
	}
	return lost
}
