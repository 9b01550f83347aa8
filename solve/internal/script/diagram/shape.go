package diagram

import "slices"

// layers lists, for each level, the nodes that a path which is not rejected can be at.
func (d *Diagram) layers() (layers [][]Ref, edges int) {
	seen := make([]int, len(d.nodes))
	var layer, targets []Ref
	if d.Root != Reject {
		layer = []Ref{d.Root}
	}
	for level, arity := range d.Arity {
		layers = append(layers, layer)
		layer = nil
		for _, r := range layers[level] {
			targets = targets[:0]
			for value := range arity {
				next := d.Step(r, level, value)
				if next == Reject || slices.Contains(targets, next) {
					continue
				}
				if targets = append(targets, next); seen[next] != level+1 {
					seen[next], layer = level+1, append(layer, next)
				}
			}
			edges += len(targets)
		}
	}
	return layers, edges
}

// Edges is the size of the diagram as an automaton, whose edges each take a set of values.
func (d *Diagram) Edges() int {
	_, edges := d.layers()
	return edges
}

// Clause has, for each level, the values that satisfy it.
type Clause []uint64

// maxSwitches is the most levels for which clauses are sought. There are 3 to that power to try.
const maxSwitches = 7

// Clauses lists all the shortest clauses that the test implies, on which unit
// propagation is as strong as the diagram. It reports false unless there are few
// levels and each tells only two sets of values apart.
func (d *Diagram) Clauses() ([]Clause, bool) {
	if len(d.Arity) > maxSwitches {
		return nil, false
	}
	sides, ok := d.sides()
	if !ok {
		return nil, false
	}
	// A cube has a figure in base 3 for each level: one side, the other, or either.
	cubes := 1
	for range sides {
		cubes *= 3
	}
	rejected := make([]bool, cubes)
	for cube := range rejected {
		r, open := d.Root, 0
		for level, unit := 0, 1; level < len(sides) && open == 0; level, unit = level+1, unit*3 {
			if figure := cube / unit % 3; figure == 2 {
				open = unit
			} else {
				r = d.Step(r, level, sides[level][figure].sample)
			}
		}
		rejected[cube] = open == 0 && r == Reject || open != 0 && rejected[cube-open] && rejected[cube-2*open]
	}
	var clauses []Clause
	for cube, prime := range rejected {
		if !prime {
			continue
		}
		clause := make(Clause, len(sides))
		for level, unit := 0, 1; level < len(sides); level, unit = level+1, unit*3 {
			if figure := cube / unit % 3; figure < 2 {
				clause[level], prime = sides[level][1-figure].values, prime && !rejected[cube+(2-figure)*unit]
			}
		}
		if prime {
			clauses = append(clauses, clause)
		}
	}
	return clauses, true
}

// side is values that a level does not tell apart, and one of them.
type side struct {
	values uint64
	sample int
}

func (d *Diagram) sides() ([][2]side, bool) {
	layers, _ := d.layers()
	sides := make([][2]side, len(layers))
	for level, layer := range layers {
		for value := range d.Arity[level] {
			at := slices.IndexFunc(sides[level][:], func(s side) bool {
				return s.values == 0 || !slices.ContainsFunc(layer, func(r Ref) bool { return d.Step(r, level, value) != d.Step(r, level, s.sample) })
			})
			if at < 0 {
				return nil, false
			}
			sides[level][at] = side{sides[level][at].values | 1<<value, value}
		}
	}
	return sides, true
}
