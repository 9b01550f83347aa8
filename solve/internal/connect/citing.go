package connect

import "github.com/gridlint/gridlint/solve/internal/engine"

func (s *clusters) linkAbove(c int32) literal { return s.pairs.arcs[s.parent[c]][s.by[c]].on }

// citePath cites why two cells are in one cluster.
func (s *clusters) citePath(r engine.Reason, a, b int32) {
	for a != b {
		if s.depth[a] < s.depth[b] {
			a, b = b, a
		}
		s.e.Cite(r, s.linkAbove(a))
		a = s.parent[a]
	}
}

// citeTree cites why all of a cluster's cells are in it.
func (s *clusters) citeTree(r engine.Reason, cluster int32) {
	for _, c := range s.members(cluster)[1:] {
		s.e.Cite(r, s.linkAbove(c))
	}
}

// citeLeast cites why the part of a cell in a cluster is as large as it must be, and citeMost why it is no larger than it may be.
func (s *clusters) citeLeast(r engine.Reason, cluster, c int32) {
	if by := s.leastBy[cluster]; by > 0 {
		s.e.Cite(r, engine.In(s.Measures[by-1].Var, ^engine.Below(int(s.least[cluster]))))
		s.citePath(r, c, s.Measures[by-1].Cell)
	}
}

func (s *clusters) citeMost(r engine.Reason, cluster, c int32) {
	if by := s.mostBy[cluster]; by > 0 {
		s.e.Cite(r, engine.In(s.Measures[by-1].Var, engine.Below(int(s.most[cluster])+1)))
		s.citePath(r, c, s.Measures[by-1].Cell)
	}
}

// citeApart cites why a cell of the cluster that was last passed to bar is not in one part with another.
func (s *clusters) citeApart(r engine.Reason, a, b int32) {
	own, other := s.of[a], s.of[b]
	if s.barred[other] == own+1 {
		pair := s.pairs.arcs[s.barredFrom[other]][s.barredBy[other]]
		s.e.Cite(r, pair.on.Not())
		s.citePath(r, a, s.barredFrom[other])
		s.citePath(r, b, pair.to)
		return
	}
	if shared := s.digits[own] & s.digits[other]; shared != 0 {
		s.citeHolder(r, a, shared&-shared)
		s.citeHolder(r, b, shared&-shared)
		return
	}
	if s.most[other] < s.most[own] {
		own, other, a, b = other, own, b, a
	}
	if s.citeMost(r, own, a); s.least[other] > s.most[own] {
		s.citeLeast(r, other, b)
	} else if s.least[own] > s.most[own] {
		s.citeLeast(r, own, a)
	} else {
		s.citeTree(r, own)
		s.citeTree(r, other)
	}
}

// citeHolder cites why a cell's cluster has a digit.
func (s *clusters) citeHolder(r engine.Reason, c int32, digit engine.Mask) {
	for _, holder := range s.members(s.of[c]) {
		if s.e.Domain(s.Digits[holder]) == digit {
			s.e.Cite(r, engine.In(s.Digits[holder], digit))
			s.citePath(r, c, holder)
			return
		}
	}
}
