package connect

import (
	"math"
	"slices"

	"github.com/gridlint/gridlint/solve/internal/engine"
)

// Division cuts a grid into connected parts. It has no labels for them, and so no symmetry to break.
type Division struct {
	Cells int
	// Neighbours and Distant say of pairs of cells whether they are in one part. Only the first are ways to get there.
	Neighbours, Distant []Link
	// Size is that of every part, or 0.
	Size     int
	Measures []Measure
	// Digits, if set, has a variable for each cell whose values differ within a part.
	// Every is the values that each part must have all of.
	Digits []engine.Var
	Every  engine.Mask
}

// Measure is a variable for the size of a cell's part, or Cap if that is less.
type Measure struct {
	Cell int32
	Var  engine.Var
	Cap  int
}

// Post adds the propagator. never is a literal that is always false.
func (d Division) Post(e *engine.Engine, never literal) {
	p := &division{
		Division: d, never: never, ways: NewNetwork(d.Cells, nil, d.Neighbours),
		distant: NewNetwork(d.Cells, nil, d.Distant), pairs: NewNetwork(d.Cells, nil, slices.Concat(d.Neighbours, d.Distant)),
	}
	watched := slices.Clone(d.Digits)
	for _, m := range d.Measures {
		watched = append(watched, m.Var)
	}
	e.AddImplied(p, p.pairs.variables(watched...))
}

type division struct {
	engine.Unexplained
	Division
	never                literal
	ways, distant, pairs *Network
}

// clusters is what one propagation knows. A cluster is cells that are known to
// be in one part, and is named by its first. Its spanning tree gives the reasons.
type clusters struct {
	*division
	e *engine.Engine
	// of is each cell's cluster, and order lists the cells cluster by cluster.
	of, order []int32
	// parent, by and depth place a cell in its cluster's tree.
	parent, by, depth []int32

	// These are indexed by cluster. Its cells are count of order from start on.
	start, count []int32
	// least and most bound the size of its part. The measures that say so count from 1.
	least, most, leastBy, mostBy []int32
	measured, scattered          []int32
	digits                       []engine.Mask
	// barred marks, with its name and 1 more, the clusters that a false pair parts from the one at hand: from a cell of that, by an arc.
	barred, barredFrom, barredBy []int32

	distance, queue, shut, witness []int32
	walk                           walk
	changed                        bool
}

const unbounded = math.MaxInt32 / 2

func (p *division) Propagate(e *engine.Engine) bool {
	const own = 20
	r := newRoom(e, own+walkSlices, p.Cells+1)
	s := clusters{
		division: p, e: e, of: r.take(), order: r.take()[:0], parent: r.take(), by: r.take(), depth: r.take(),
		start: r.take(), count: r.take(), least: r.take(), most: r.take(), leastBy: r.take(), mostBy: r.take(),
		measured: r.take(), scattered: r.take(), barred: r.take(), barredFrom: r.take(), barredBy: r.take(),
		distance: r.take(), queue: r.take(), shut: r.take(), witness: r.take(), digits: e.Scratch(p.Cells),
	}
	s.walk = newWalk(e, p.ways, &r)
	s.find()
	if !s.each((*clusters).settle) || !s.measure() {
		return false
	}
	// What was just found may let cheaper constraints find more. This one is woken again by its own changes.
	return s.changed || s.each((*clusters).grow) && (s.changed || s.divisible())
}

func (s *clusters) each(step func(s *clusters, cluster int32) bool) bool {
	for c, cluster := range s.of[:s.Cells] {
		if cluster == int32(c) && !step(s, cluster) {
			return false
		}
	}
	return true
}

func (s *clusters) members(cluster int32) []int32 {
	return s.order[s.start[cluster]:][:s.count[cluster]]
}

func (s *clusters) imply(l literal, r engine.Reason) bool {
	s.changed = s.changed || !s.e.Holds(l)
	return s.e.Imply(l, r)
}

func (s *clusters) find() {
	e := s.e
	for first := range int32(s.Cells) {
		if s.depth[first] != 0 {
			continue
		}
		s.start[first], s.depth[first], s.order, s.digits[first] = int32(len(s.order)), 1, append(s.order, first), 0
		for i := int(s.start[first]); i < len(s.order); i++ {
			c := s.order[i]
			if s.of[c] = first; s.Digits != nil && e.Domain(s.Digits[c]).Single() {
				s.digits[first] |= e.Domain(s.Digits[c])
			}
			for n, a := range s.pairs.arcs[c] {
				if s.depth[a.to] == 0 && e.Holds(a.on) {
					s.order, s.parent[a.to], s.by[a.to], s.depth[a.to] = append(s.order, a.to), c, int32(n), s.depth[c]+1
					if n >= len(s.ways.arcs[c]) {
						s.scattered[first] = 1
					}
				}
			}
		}
		s.count[first], s.least[first], s.most[first] = int32(len(s.order))-s.start[first], int32(s.Size), unbounded
		if s.Size > 0 {
			s.most[first] = int32(s.Size)
		}
	}
	for i, m := range s.Measures {
		cluster, sizes := s.of[m.Cell], e.Domain(m.Var)
		if s.measured[cluster] = 1; int32(sizes.Min()) > s.least[cluster] {
			s.least[cluster], s.leastBy[cluster] = int32(sizes.Min()), int32(i+1)
		}
		if sizes.Max() < m.Cap && int32(sizes.Max()) < s.most[cluster] {
			s.most[cluster], s.mostBy[cluster] = int32(sizes.Max()), int32(i+1)
		}
	}
}

// settle draws what follows for a cluster's own pairs and digits, and parts it from those that it cannot join.
func (s *clusters) settle(cluster int32) bool {
	e, members := s.e, s.members(cluster)
	if s.count[cluster] > s.most[cluster] || s.least[cluster] > s.most[cluster] {
		r := e.Because(engine.NoReason)
		s.citeTree(r, cluster)
		s.citeLeast(r, cluster, cluster)
		s.citeMost(r, cluster, cluster)
		return e.Imply(s.never, r)
	}
	s.bar(cluster)
	for _, c := range members {
		for _, a := range s.pairs.arcs[c] {
			switch other := s.of[a.to]; {
			case other == cluster && !e.Holds(a.on):
				r := e.Because(engine.NoReason)
				if s.citePath(r, c, a.to); !s.imply(a.on, r) {
					return false
				}
			case other > cluster && e.Possible(a.on) && s.apart(cluster, other):
				r := e.Because(engine.NoReason)
				if s.citeApart(r, c, a.to); !s.imply(a.on.Not(), r) {
					return false
				}
			}
		}
	}
	for i := 0; i < len(members) && s.digits[cluster] != 0 && len(members) > 1; i++ {
		holder := members[i]
		digit := e.Domain(s.Digits[holder])
		for j := 0; j < len(members) && digit.Single(); j++ {
			if c := members[j]; c != holder && e.Domain(s.Digits[c])&digit != 0 {
				r := e.Because(engine.NoReason)
				e.Cite(r, engine.In(s.Digits[holder], digit))
				if s.citePath(r, holder, c); !s.imply(engine.In(s.Digits[c], ^digit), r) {
					return false
				}
			}
		}
	}
	return true
}

// bar marks the clusters that a false pair parts from one.
func (s *clusters) bar(cluster int32) {
	for _, c := range s.members(cluster) {
		for n, a := range s.pairs.arcs[c] {
			if other := s.of[a.to]; s.barred[other] != cluster+1 && !s.e.Possible(a.on) {
				s.barred[other], s.barredFrom[other], s.barredBy[other] = cluster+1, c, int32(n)
			}
		}
	}
}

// apart reports whether the cluster that was last passed to bar cannot be in one part with another.
func (s *clusters) apart(own, other int32) bool {
	most := min(s.most[own], s.most[other])
	return s.barred[other] == own+1 || s.digits[own]&s.digits[other] != 0 ||
		max(s.count[own]+s.count[other], s.least[own], s.least[other]) > most
}

// measure makes each measure agree with its cluster's count and with the other measures of that.
func (s *clusters) measure() bool {
	for _, m := range s.Measures {
		cluster := s.of[m.Cell]
		least := engine.In(m.Var, ^engine.Below(min(int(max(s.count[cluster], s.least[cluster])), m.Cap)))
		if !s.e.Holds(least) {
			r := s.e.Because(engine.NoReason)
			if s.count[cluster] >= s.least[cluster] {
				s.citeTree(r, cluster)
			} else {
				s.citeLeast(r, cluster, m.Cell)
			}
			if !s.imply(least, r) {
				return false
			}
		}
		if most := engine.In(m.Var, engine.Below(int(s.most[cluster])+1)); !s.e.Holds(most) {
			r := s.e.Because(engine.NoReason)
			if s.citeMost(r, cluster, m.Cell); !s.imply(most, r) {
				return false
			}
		}
	}
	return true
}
