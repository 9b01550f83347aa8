package diagram

import "slices"

func (d *Diagram) isEnd(r Ref) bool { return int(d.nodes[r].level) == len(d.Arity) }

func (d *Diagram) end(value int) Ref {
	r, known := d.ends[value]
	if !known {
		r = Ref(len(d.nodes))
		d.ends[value], d.nodes = r, append(d.nodes, entry{level: int32(len(d.Arity)), value: value})
	}
	return r
}

// Step is where a value at a level leads from a node. One that lies deeper does not ask about that level.
func (d *Diagram) Step(r Ref, level, value int) Ref {
	if n := &d.nodes[r]; int(n.level) == level {
		return d.children[int(n.first)+value]
	}
	return r
}

// node is the one with these children, or the child itself if they are all one.
func (d *Diagram) node(level int32, children []Ref) Ref {
	if d.Work += len(children); d.Work > d.budget {
		panic(exhausted{})
	}
	hash, same := uint64(level), true
	for _, child := range children {
		hash, same = (hash^uint64(child))*0x9e3779b97f4a7c15+1, same && child == children[0]
	}
	if same {
		return children[0]
	}
	first := d.unique[hash]
	for r := first; r != Reject; r = d.nodes[r].next {
		if n := d.nodes[r]; n.level == level && slices.Equal(d.children[n.first:][:len(children)], children) {
			return r
		}
	}
	d.unique[hash] = Ref(len(d.nodes))
	d.nodes, d.children = append(d.nodes, entry{level: level, first: int32(len(d.children)), next: first}), append(d.children, children...)
	return Ref(len(d.nodes) - 1)
}

// branch makes a node at a level from what each value leads to.
func (d *Diagram) branch(level int32, child func(level, value int) Ref) Ref {
	var room [48]Ref
	children := room[:d.Arity[level]]
	for value := range children {
		children[value] = child(int(level), value)
	}
	return d.node(level, children)
}

// replace puts something else in the place of each end.
func (d *Diagram) replace(r Ref, memo map[Ref]Ref, with func(value int) Ref) Ref {
	result, known := memo[r]
	switch {
	case known:
		return result
	case d.isEnd(r):
		result = with(d.nodes[r].value)
	default:
		result = d.branch(d.nodes[r].level, func(level, value int) Ref { return d.replace(d.Step(r, level, value), memo, with) })
	}
	memo[r] = result
	return result
}

// combine applies an operation to the values of two diagrams.
func (d *Diagram) combine(x, y Ref, op func(x, y int) int) Ref {
	memo := map[uint64]Ref{}
	var both func(x, y Ref) Ref
	both = func(x, y Ref) Ref {
		key := uint64(x)<<32 | uint64(y)
		result, known := memo[key]
		switch level := min(d.nodes[x].level, d.nodes[y].level); {
		case known:
			return result
		case int(level) == len(d.Arity):
			result = d.end(op(d.nodes[x].value, d.nodes[y].value))
		default:
			result = d.branch(level, func(level, value int) Ref { return both(d.Step(x, level, value), d.Step(y, level, value)) })
		}
		memo[key] = result
		return result
	}
	return both(x, y)
}

// choose is yes where a condition is 1, and no where it is 0.
func (d *Diagram) choose(condition, yes, no Ref, memo map[[3]Ref]Ref) Ref {
	switch {
	case condition == Accept || yes == no:
		return yes
	case condition == Reject:
		return no
	case yes == Accept && no == Reject:
		return condition
	}
	key := [3]Ref{condition, yes, no}
	result, known := memo[key]
	if !known {
		result = d.branch(min(d.nodes[condition].level, d.nodes[yes].level, d.nodes[no].level), func(level, value int) Ref {
			return d.choose(d.Step(condition, level, value), d.Step(yes, level, value), d.Step(no, level, value), memo)
		})
		memo[key] = result
	}
	return result
}

// differing rejects a value that one of the different levels has used already.
func (d *Diagram) differing(r Ref, level int32, used, different uint64, memo map[[3]uint64]Ref) Ref {
	if r == Reject || different>>level == 0 {
		return r
	}
	key := [3]uint64{uint64(r), uint64(level), used}
	result, known := memo[key]
	if !known {
		counts := different >> level & 1
		result = d.branch(level, func(_, value int) Ref {
			if used>>value&counts != 0 {
				return Reject
			}
			return d.differing(d.Step(r, int(level), value), level+1, used|counts<<value, different, memo)
		})
		memo[key] = result
	}
	return result
}
