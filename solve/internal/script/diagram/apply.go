package diagram

import "slices"

func (d *Diagram) isEnd(r Ref) bool { return int(d.nodes[r].level) == len(d.Arity) }

func (d *Diagram) end(value int) Ref {
	if r, known := d.ends.get(key{uint64(value)}); known {
		return r
	}
	d.nodes = append(d.nodes, entry{level: int32(len(d.Arity)), value: value})
	return d.ends.put(key{uint64(value)}, Ref(len(d.nodes)-1))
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
	k, same := key{uint64(level)}, true
	for _, child := range children {
		k[0], same = (k[0]^uint64(child))*0x9e3779b97f4a7c15+1, same && child == children[0]
	}
	if same {
		return children[0]
	}
	// The second word of the key counts the nodes that share a hash.
	for r, known := d.unique.get(k); known; r, known = d.unique.get(k) {
		if n := d.nodes[r]; n.level == level && slices.Equal(d.children[n.first:][:len(children)], children) {
			return r
		}
		k[1]++
	}
	d.nodes, d.children = append(d.nodes, entry{level: level, first: int32(len(d.children))}), append(d.children, children...)
	return d.unique.put(k, Ref(len(d.nodes)-1))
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

// anew must come before each of the operations below. It forgets the results of the last.
func (d *Diagram) anew() *Diagram {
	d.done.forget()
	return d
}

// replace puts something else in the place of each end.
func (d *Diagram) replace(r Ref, with func(value int) Ref) Ref {
	k := key{uint64(r)}
	if result, known := d.done.get(k); known {
		return result
	}
	if d.isEnd(r) {
		return d.done.put(k, with(d.nodes[r].value))
	}
	return d.done.put(k, d.branch(d.nodes[r].level, func(level, value int) Ref { return d.replace(d.Step(r, level, value), with) }))
}

// combine applies an operation to the values of two diagrams.
func (d *Diagram) combine(x, y Ref, op func(x, y int) int) Ref {
	k, level := key{uint64(x), uint64(y)}, min(d.nodes[x].level, d.nodes[y].level)
	if int(level) == len(d.Arity) {
		return d.end(op(d.nodes[x].value, d.nodes[y].value))
	}
	if result, known := d.done.get(k); known {
		return result
	}
	return d.done.put(k, d.branch(level, func(level, value int) Ref { return d.combine(d.Step(x, level, value), d.Step(y, level, value), op) }))
}

// choose is yes where a condition is 1, and no where it is 0.
func (d *Diagram) choose(condition, yes, no Ref) Ref {
	switch {
	case condition == Accept || yes == no:
		return yes
	case condition == Reject:
		return no
	case yes == Accept && no == Reject:
		return condition
	}
	k := key{uint64(condition), uint64(yes)<<32 | uint64(no)}
	if result, known := d.done.get(k); known {
		return result
	}
	return d.done.put(k, d.branch(min(d.nodes[condition].level, d.nodes[yes].level, d.nodes[no].level), func(level, value int) Ref {
		return d.choose(d.Step(condition, level, value), d.Step(yes, level, value), d.Step(no, level, value))
	}))
}

// differing rejects a value that one of the different levels has used already.
func (d *Diagram) differing(r Ref, level int32, used, different uint64) Ref {
	if r == Reject || different>>level == 0 {
		return r
	}
	k, counts := key{uint64(r)<<8 | uint64(level), used}, different>>level&1
	if result, known := d.done.get(k); known {
		return result
	}
	return d.done.put(k, d.branch(level, func(_, value int) Ref {
		if used>>value&counts != 0 {
			return Reject
		}
		return d.differing(d.Step(r, int(level), value), level+1, used|counts<<value, different)
	}))
}
