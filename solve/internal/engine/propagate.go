package engine

import "math/bits"

// propagate runs to a fixed point or a failure. Peers, relations and clauses
// are cheap, so all of them go before each propagator.
func (e *Engine) propagate() bool {
	e.indexWakes()
	for {
		for e.spreadTo < len(e.trail) {
			c := &e.trail[e.spreadTo]
			newest := e.latest[c.v] == int32(e.spreadTo)
			e.spreadTo++
			if newest && !e.spread(c.v) || len(e.clauses.words) > 0 && !e.notifyClauses(c.v, c.removed, newest) {
				return false
			}
		}
		word := 0
		for word < len(e.awake) && e.awake[word] == 0 {
			word++
		}
		if word == len(e.awake) {
			return true
		}
		for e.awake[word] != 0 && e.spreadTo == len(e.trail) {
			next := word*64 + bits.TrailingZeros64(e.awake[word])
			e.awake[word] &= e.awake[word] - 1
			if word < len(e.muted) && e.muted[word]>>(next&63)&1 != 0 {
				continue
			}
			e.running = int32(next)
			if p := e.propagators[next]; p == nil {
				if !e.hiddenSingles(e.house[next]) {
					return false
				}
			} else if !p.Propagate(e) {
				return false
			}
		}
	}
}

// spread passes a variable's domain on to its peers and relations, and wakes its propagators.
func (e *Engine) spread(v Var) bool {
	dom := e.dom
	d := dom[v]
	for _, w := range e.wakes[v] {
		e.awake[w.word] |= w.bits
	}
	if d.Single() && int(v) < e.cells {
		digit := uint(d.Min()) & 63
		for w, peers := range e.Peers(v) {
			// Gathering first spares a branch that could not be predicted.
			var holders uint64
			for block := dom[w*64:]; peers != 0; peers &= peers - 1 {
				i := uint(bits.TrailingZeros64(peers)) & 63
				holders |= uint64(block[i]) >> digit & 1 << i
			}
			for ; holders != 0; holders &= holders - 1 {
				if !e.narrow(Var(w*64+bits.TrailingZeros64(holders)), ^d, byPeer, 0, v) {
					return false
				}
			}
		}
	}
	relation, partners := Relation(-1), Mask(0)
	for _, a := range e.arcs[v] {
		if a.relation != relation {
			relation, partners = a.relation, e.Partners(a.relation, d)
		}
		if dom[a.to]&^partners != 0 && !e.narrow(a.to, partners, byRelation, int32(relation), v) {
			return false
		}
	}
	return true
}

func (e *Engine) houseAt(at int32) []Var { return e.houses[at:][:e.houseSize] }

// hiddenSingles places each digit that has one place left in a house.
func (e *Engine) hiddenSingles(house int32) bool {
	cells, dom := e.houseAt(house), e.dom
	var once, twice, placed Mask
	for _, c := range cells {
		d := dom[c]
		twice |= once & d
		once |= d
		placed |= d & Mask(int64(d&(d-1)-1)>>63)
	}
	if missing := e.digits &^ once; missing != 0 {
		return e.narrow(cells[0], missing&-missing, byHouse, house, Var(missing.Min()))
	}
	for hidden := once &^ twice &^ placed; hidden != 0; hidden &= hidden - 1 {
		digit, place := hidden&-hidden, cells[0]
		for _, c := range cells {
			if dom[c]&digit != 0 {
				place = c
			}
		}
		if !e.narrow(place, digit, byHouse, house, Var(digit.Min())) {
			return false
		}
	}
	return true
}
