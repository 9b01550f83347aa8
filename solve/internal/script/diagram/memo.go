package diagram

// memo remembers the results of one operation at a time. Building a diagram is
// nearly all look-ups, and this is several times as fast at them as a map.
type memo struct {
	slots []slot
	// round is in the slots that are in use, of which there are so many.
	round int32
	used  int
}

type key [2]uint64

type slot struct {
	key    key
	round  int32
	result Ref
}

// forget begins another operation.
func (m *memo) forget() { m.round, m.used = m.round+1, 0 }

// find is the slot that has a key, or else the one that would.
func (m *memo) find(k key) *slot {
	const spread = 0x9e3779b97f4a7c15
	for i := (k[0]*spread + k[1]) * spread >> 32; ; i++ {
		if s := &m.slots[i&uint64(len(m.slots)-1)]; s.round != m.round || s.key == k {
			return s
		}
	}
}

func (m *memo) get(k key) (Ref, bool) {
	s := m.find(k)
	return s.result, s.round == m.round
}

// put adds a key that is not there, and gives the result back.
func (m *memo) put(k key, result Ref) Ref {
	if m.used++; 2*m.used > len(m.slots) {
		old := m.slots
		m.slots = make([]slot, 4*len(old))
		for _, s := range old {
			if s.round == m.round {
				*m.find(s.key) = s
			}
		}
	}
	*m.find(k) = slot{k, m.round, result}
	return result
}

func newMemo() memo { return memo{slots: make([]slot, 64), round: 1} }
