package expr

import "slices"

// Link joins two cells, which are counted in reading order, while its condition holds.
type Link struct {
	A, B int
	When Node
}

// Connected is whether the cells whose conditions hold form one piece, by the
// links. The node's Args are those conditions and then the links', and its Nums are the links' ends.
func (g *Graph) Connected(members []Node, links []Link) Node {
	args, ends := slices.Clone(members), make([]int, 0, 2*len(links))
	for _, l := range links {
		if l.When != False && members[l.A] != False && members[l.B] != False {
			args, ends = append(args, l.When), append(ends, l.A, l.B)
		}
	}
	return g.node(Connected, args, ends)
}

// Network gives back what a Connected node was made of.
func (t *Term) Network() (members []Node, links []Link) {
	cells := len(t.Args) - len(t.Nums)/2
	for i, when := range t.Args[cells:] {
		links = append(links, Link{t.Nums[2*i], t.Nums[2*i+1], when})
	}
	return t.Args[:cells], links
}

// Partition divides a grid into connected parts.
type Partition struct {
	Number        int
	Rows, Columns int
	// Links has each two neighbours, the earlier first, with whether they are in one part.
	Links []Link
	// Size is that of every part, or 0.
	Size int

	// realm is the first of the cells that links could join each cell to.
	realm   []int
	linked  map[[2]int]Node
	members map[[2]int][]Node
}

// Part is the part of a partition that has a cell.
type Part struct {
	*Partition
	Cell int
	// Onward leaves out the cells before that one, as suits a part that begins there.
	Onward bool
}

// Partition is the division in which two neighbours are together when together says so.
func (g *Graph) Partition(rows, columns, size int, together func(a, b int) Node) *Partition {
	p := &Partition{Number: len(g.partitions), Rows: rows, Columns: columns, Size: size}
	g.Spend(rows * columns)
	for a := range rows * columns {
		if a%columns+1 < columns {
			p.Links = append(p.Links, Link{a, a + 1, together(a, a+1)})
		}
		if a/columns+1 < rows {
			p.Links = append(p.Links, Link{a, a + columns, together(a, a+columns)})
		}
	}
	for _, old := range g.partitions {
		if old.Size == size && slices.Equal(old.Links, p.Links) {
			return old
		}
	}
	p.linked, p.members = map[[2]int]Node{}, map[[2]int][]Node{}
	for _, l := range p.Links {
		p.linked[[2]int{l.A, l.B}] = l.When
	}
	p.findRealms()
	g.Spend(10 * len(p.Links))
	g.partitions = append(g.partitions, p)
	return p
}

func (p *Partition) findRealms() {
	for c := range p.Rows * p.Columns {
		p.realm = append(p.realm, c)
	}
	first := func(c int) int {
		for p.realm[c] != c {
			c = p.realm[c]
		}
		return c
	}
	for _, l := range p.Links {
		if a, b := first(l.A), first(l.B); l.When != False {
			p.realm[max(a, b)] = min(a, b)
		}
	}
	for c := range p.realm {
		p.realm[c] = first(c)
	}
}

// Partitions lists them all. The links of each depend only on those before it.
func (g *Graph) Partitions() []*Partition { return g.partitions }

// Same is whether two cells are in one part.
func (g *Graph) Same(p *Partition, a, b int) Node {
	a, b = min(a, b), max(a, b)
	switch distance := b/p.Columns - a/p.Columns + abs(b%p.Columns-a%p.Columns); {
	case distance == 0:
		return True
	case distance == 1:
		return p.linked[[2]int{a, b}]
	case p.Size > 0 && distance >= p.Size, p.realm[a] != p.realm[b]:
		return False
	}
	return g.node(Same, nil, []int{p.Number, a, b})
}

// Members says of each cell whether it is in a part. It must not be changed.
func (g *Graph) Members(part Part) []Node {
	key := [2]int{part.Cell, int(Truth(part.Onward))}
	if part.members[key] == nil {
		members := make([]Node, part.Rows*part.Columns)
		g.Spend(len(members))
		for other := key[0] * key[1]; other < len(members); other++ {
			members[other] = g.Same(part.Partition, part.Cell, other)
		}
		part.members[key], g.parts[hashOf(0, possible(members))] = members, part
	}
	return part.members[key]
}

// Whole is whether the Members of a part are all that it has.
func (g *Graph) Whole(part Part) Node {
	if !part.Onward {
		return True
	}
	before := make([]Node, part.Cell)
	for other := range before {
		before[other] = g.Same(part.Partition, other, part.Cell)
	}
	return g.Not(g.Any(before...))
}

func possible(conditions []Node) []Node {
	return slices.DeleteFunc(slices.Clone(conditions), func(n Node) bool { return n == False })
}

// PartWith finds the part whose Members, less those that are False, are these conditions.
func (g *Graph) PartWith(conditions []Node) (Part, bool) {
	part, found := g.parts[hashOf(0, conditions)]
	return part, found && slices.Equal(possible(g.Members(part)), conditions)
}

// Count is how many of some conditions hold, wherever the context does.
func (g *Graph) Count(conditions []Node, context Node) Node {
	switch part, found := g.PartWith(conditions); {
	case !found || g.Given(g.Whole(part), context) != True:
		return g.Add(conditions...)
	case part.Size > 0:
		return g.Const(part.Size)
	case part.Rows*part.Columns <= maxCap:
		return g.size(part.Number, part.Cell, part.Rows*part.Columns)
	default:
		part.Onward = false
		count := g.Add(g.Members(part)...)
		if len(g.Values(count)) == g.terms[count].High {
			g.counted[count] = part
		}
		return count
	}
}

func (g *Graph) size(partition, cell, most int) Node {
	if most <= 1 {
		return True
	}
	return g.intern(Term{Op: Size, Nums: []int{partition, cell, most}, Low: 1, High: most})
}

// maxCap is the largest Size, which the solver can give one variable. A part that may be larger is counted cell by cell.
const maxCap = 47

// capped is the lesser of a part's size and a cap, which has fewer values to tell apart. It leaves other nodes as they are.
func (g *Graph) capped(n Node, most int) Node {
	switch t := g.terms[n]; {
	case most >= t.High || most > maxCap:
	case t.Op == Size:
		return g.size(t.Nums[0], t.Nums[1], most)
	case t.Op == Sum && g.counted[n].Partition != nil:
		return g.size(g.counted[n].Number, g.counted[n].Cell, most)
	}
	return n
}
