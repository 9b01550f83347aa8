package narrow

import "github.com/gridlint/gridlint/solve/internal/engine"

// Once some cells are known, few of a large graph's nodes can be reached. Going
// from those alone then beats going through every edge, though it costs more for each.

// index lists the edges of a large graph by the node that they leave.
func (g *Graph) index() {
	const large = 300
	if g.Size() < large {
		return
	}
	g.leaving = make([][]edge, g.nodes)
	for _, layer := range g.layers {
		for i, step := range layer {
			g.leaving[step.from] = layer[i-len(g.leaving[step.from]) : i+1]
		}
	}
}

// follow is Propagate for a graph that has been indexed.
func (p *paths) follow(e *engine.Engine) bool {
	room := e.Scratch(3*p.nodes + len(p.vars) + 2)
	// met has the nodes that are reached, layer by layer, and each layer's begin at its place in begins.
	seen, leads, met, begins := room[:p.nodes], room[p.nodes:2*p.nodes], room[2*p.nodes:3*p.nodes+1], room[3*p.nodes+1:]
	clear(room[:2*p.nodes])
	for i := range p.starts {
		met[i] = Mask(1 + i)
	}
	count := Mask(p.starts)
	begins[0], leads[0] = 0, engine.All
	for place, v := range p.vars {
		domain := e.Domain(v)
		begins[place+1] = count
		for _, node := range met[begins[place]:count] {
			for _, step := range p.leaving[node] {
				fresh := unlessEmpty(step.values&domain) &^ seen[step.to] & 1
				met[count], seen[step.to], count = Mask(step.to), seen[step.to]|fresh, count+fresh
			}
		}
	}
	for place := len(p.vars) - 1; place >= 0; place-- {
		var supported Mask
		domain := e.Domain(p.vars[place])
		for _, node := range met[begins[place]:begins[place+1]] {
			var onward Mask
			for _, step := range p.leaving[node] {
				onward |= leads[step.to] & step.values
			}
			leads[node], supported = unlessEmpty(onward&domain), supported|onward
		}
		if !e.Narrow(p.vars[place], supported, int32(place)) {
			return false
		}
	}
	return true
}
