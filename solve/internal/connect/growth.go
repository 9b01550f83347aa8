package connect

import "github.com/gridlint/gridlint/solve/internal/engine"

// reach is the cells that a cluster's part could take in.
type reach struct {
	cluster int32
	// cells has the cluster's own first, and then the others by distance. near of them are next to it.
	cells []int32
	near  int
	// whole is unset if the search stopped because it had seen enough for nothing to follow.
	whole bool
	// once and twice have the digits that one of the cells could hold, and that two could.
	once, twice engine.Mask
}

// grow looks at where a cluster's part could spread to.
func (s *clusters) grow(cluster int32) bool {
	e := s.e
	thorough := s.measured[cluster] != 0
	if s.count[cluster] == 1 && s.ample(cluster) {
		return true
	}
	for _, c := range s.members(cluster) {
		for i := 0; i < len(s.distant.arcs[c]) && !thorough && (s.Size == 0 || int32(s.Size)-s.count[cluster] <= nearlyFull); i++ {
			a := s.distant.arcs[c][i]
			thorough = s.of[a.to] != cluster && e.Possible(a.on)
		}
	}
	if !thorough && s.scattered[cluster] == 0 && s.count[cluster] >= s.least[cluster] {
		return true
	}
	if s.bar(cluster); s.scattered[cluster] != 0 && !s.gather(cluster) {
		return false
	}
	h := s.spread(cluster, thorough)
	ok := s.leave(&h) && (!h.whole || s.confine(&h))
	for _, c := range h.cells {
		s.distance[c] = 0
	}
	return ok
}

// spread goes as far from a cluster as its part has cells to spare. It sets distance, from 1 for the cluster's own.
func (s *clusters) spread(cluster int32, thorough bool) reach {
	h := reach{cluster: cluster, cells: append(s.queue[:0], s.members(cluster)...), whole: true}
	for _, c := range h.cells {
		s.distance[c] = 1
	}
	spare := s.most[cluster] - s.count[cluster]
	for i := 0; i < len(h.cells); i++ {
		c := h.cells[i]
		if s.Every != 0 {
			digits := s.e.Domain(s.Digits[c])
			h.once, h.twice = h.once|digits, h.twice|h.once&digits
		}
		if s.distance[c] > 1 && !thorough && len(h.cells) > int(s.least[cluster]) && s.Every&^(h.twice|s.digits[cluster]) == 0 {
			h.whole = false
			break
		}
		for n := 0; n < len(s.ways.arcs[c]) && s.distance[c] <= spare; n++ {
			if a := s.ways.arcs[c][n]; s.distance[a.to] == 0 && s.e.Possible(a.on) && !s.apart(cluster, s.of[a.to]) {
				h.cells, s.distance[a.to] = append(h.cells, a.to), s.distance[c]+1
				if s.distance[c] == 1 {
					h.near++
				}
			}
		}
	}
	return h
}

// citeFence cites what stops the spread from the cells of a reach that are within a distance.
// A wall that only makes the way to a cell longer matters if distance is limited.
func (s *clusters) citeFence(h *reach, within int32) engine.Reason {
	r := s.e.Because(engine.NoReason)
	if r == engine.NoReason {
		return r
	}
	s.citeTree(r, h.cluster)
	s.walk.stamp++
	limited := false
	for _, c := range h.cells {
		for n := 0; n < len(s.ways.arcs[c]) && s.distance[c] <= within; n++ {
			switch a := s.ways.arcs[c][n]; {
			case s.distance[a.to] != 0 && (s.distance[a.to] <= s.distance[c]+1 || s.most[h.cluster] == within):
			case s.distance[c] > s.most[h.cluster]-s.count[h.cluster]:
				limited = true
			case !s.e.Possible(a.on):
				s.e.Cite(r, a.on.Not())
			case s.walk.seen[a.to] != s.walk.stamp:
				s.walk.seen[a.to] = s.walk.stamp
				s.citeApart(r, h.cluster, a.to)
			}
		}
	}
	if limited {
		s.citeMost(r, h.cluster, h.cluster)
	}
	return r
}

// leave joins a cluster that must grow to the one cell that it can grow into.
func (s *clusters) leave(h *reach) bool {
	cluster := h.cluster
	if h.near != 1 || s.count[cluster] >= s.least[cluster] {
		return true
	}
	exit := h.cells[s.count[cluster]]
	for _, a := range s.ways.arcs[exit] {
		if s.of[a.to] == cluster && !s.e.Holds(a.on) {
			r := s.citeFence(h, 1)
			s.citeLeast(r, cluster, cluster)
			return s.imply(a.on, r)
		}
	}
	return true
}

// confine draws what follows from a part's lying within a reach.
func (s *clusters) confine(h *reach) bool {
	e, cluster, size := s.e, h.cluster, int32(len(h.cells))
	fenced, cited := engine.NoReason, false
	fence := func() engine.Reason {
		if !cited {
			fenced, cited = s.citeFence(h, unbounded), true
		}
		return fenced
	}
	if size <= s.least[cluster] && size > s.count[cluster] || size < s.least[cluster] {
		r := e.Because(fence())
		if s.citeLeast(r, cluster, cluster); size < s.least[cluster] {
			return e.Imply(s.never, r)
		}
		for _, c := range h.cells {
			for _, a := range s.ways.arcs[c] {
				if s.distance[a.to] != 0 && !s.imply(a.on, r) {
					return false
				}
			}
		}
	}
	for _, c := range s.members(cluster) {
		for _, a := range s.distant.arcs[c] {
			if s.distance[a.to] == 0 && e.Possible(a.on) && !s.imply(a.on.Not(), fence()) {
				return false
			}
		}
	}
	for i := 0; i < len(s.Measures) && s.measured[cluster] != 0; i++ {
		m := s.Measures[i]
		if most := engine.In(m.Var, engine.Below(int(size)+1)); s.of[m.Cell] == cluster && !e.Holds(most) && !s.imply(most, fence()) {
			return false
		}
	}
	for digit := range (s.Every &^ (h.twice | s.digits[cluster])).Values {
		if !s.place(h, digit, fence) {
			return false
		}
	}
	return true
}

// place puts a digit in the one cell of a reach that can hold it, or fails if there is none.
func (s *clusters) place(h *reach, digit int, fence func() engine.Reason) bool {
	only := s.never
	for _, c := range h.cells {
		if holds := engine.In(s.Digits[c], engine.Bit(digit)); s.e.Possible(holds) {
			only = holds
		}
	}
	if s.e.Holds(only) {
		return true
	}
	r := s.e.Because(fence())
	for _, c := range h.cells {
		if holds := engine.In(s.Digits[c], engine.Bit(digit)); holds != only {
			s.e.Cite(r, holds.Not())
		}
	}
	return s.imply(only, r)
}

// restart forgets the last walk.
func (s *clusters) restart(shut []int32) *walk {
	clear(s.walk.number)
	s.walk.met, s.walk.shut = 0, shut
	return &s.walk
}

// gather sees to it that the cells of a cluster which distant pairs have made can reach each other.
func (s *clusters) gather(cluster int32) bool {
	for c, other := range s.of[:s.Cells] {
		if s.shut[c] = 0; other != cluster && s.apart(cluster, other) {
			s.shut[c] = 1
		}
	}
	w := s.restart(s.shut)
	because := func(member, top int32, open gap) engine.Reason {
		r := s.e.Because(engine.NoReason)
		s.citePath(r, cluster, member)
		w.fence(r, cluster, top, open, func(c int32) { s.citeApart(r, cluster, c) })
		return r
	}
	w.from(cluster, -1)
	for _, c := range s.members(cluster) {
		if w.number[c] == 0 {
			w.from(c, -1)
			return s.e.Imply(s.never, because(c, c, noGap))
		}
	}
	w.wanted(func(c int32) bool { return s.of[c] == cluster }, s.witness)
	for _, c := range w.cell[2 : w.met+1] {
		if _, byLink := w.hangs(c); byLink && s.witness[c] >= 0 && !s.e.Holds(w.linkAbove(c)) && !s.imply(w.linkAbove(c), because(s.witness[c], c, atLink)) {
			return false
		}
	}
	return true
}

// divisible fails if some cells are walled in that cannot be cut into parts of the one size.
func (s *clusters) divisible() bool {
	w := s.restart(nil)
	for top := int32(0); int(top) < s.Cells && s.Size > 1; top++ {
		if w.number[top] != 0 {
			continue
		}
		if w.from(top, -1); int(w.met-w.number[top]+1)%s.Size == 0 {
			continue
		}
		r := s.e.Because(engine.NoReason)
		for _, l := range s.Neighbours {
			if w.below(top, l.A) != w.below(top, l.B) {
				s.e.Cite(r, l.On.Not())
			}
		}
		return s.e.Imply(s.never, r)
	}
	return true
}

// nearlyFull is the most cells that a part may lack for all that it can reach to be worth finding.
const nearlyFull = 4

// ample reports whether a lone cell has more than one way out, so that little could follow for it.
func (s *clusters) ample(c int32) bool {
	open := 0
	for _, a := range s.ways.arcs[c] {
		if s.e.Possible(a.on) {
			open++
		}
	}
	return open > 1
}
