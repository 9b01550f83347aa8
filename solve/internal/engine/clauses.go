package engine

import "slices"

// clauseStore holds the clauses, given and learnt. A clause has at most one
// literal for each variable, and watches its first two.
type clauseStore struct {
	// words has, for each clause, a header and then its literals.
	words []Literal
	// lists has two lists of watches for each value of each variable, from
	// firstList[v] on: one to visit when the value is lost, one when it is all that is left.
	// There are listCount of them, but none until the first clause, which most searches never have.
	lists     []watchList
	firstList []int32
	listCount int
	// watches is the memory of all the lists.
	watches []watch
	// learnt counts the clauses that may be forgotten, and capacity is how many are kept.
	learnt, capacity int
	// learntWords is their length in all.
	learntWords int
}

type watchList struct{ start, length, room int32 }

type watch struct {
	// blocker is another literal of the clause. While it holds, the clause need not be read.
	blocker Literal
	clause  int32
}

// A header has the clause's length in its low half. Above that are a flag for
// a use since the last forgetting, and the glue: the number of decision levels
// among the literals when it was learnt, or 0 for a clause that must be kept.
const (
	usedFlag  Literal = 1 << 32
	glueShift         = 33
	maxGlue           = 60
)

// The store's capacity grows each time that it is full.
const (
	firstCapacity = 1000
	capacityStep  = 50
	maxCapacity   = 10_000
	// idleGlue is added to the glue of a clause that has not been used, to rank it.
	idleGlue = 4
)

// maxWords keeps the memory of a search bounded however long its clauses are.
const maxWords = 1 << 19

func (s *clauseStore) reset() {
	s.words, s.lists, s.firstList, s.watches = s.words[:0], s.lists[:0], s.firstList[:0], s.watches[:0]
	s.listCount, s.learnt, s.learntWords, s.capacity = 0, 0, 0, firstCapacity
}

func (s *clauseStore) copyFrom(from *clauseStore) {
	s.words, s.lists = append(s.words, from.words...), append(s.lists, from.lists...)
	s.firstList, s.watches = append(s.firstList, from.firstList...), append(s.watches, from.watches...)
	s.listCount, s.learnt, s.learntWords, s.capacity = from.listCount, from.learnt, from.learntWords, from.capacity
}

func (s *clauseStore) addVar(values Mask) {
	s.firstList, s.listCount = append(s.firstList, int32(s.listCount)), s.listCount+2*values.Max()+2
	if len(s.lists) > 0 {
		s.makeLists()
	}
}

func (s *clauseStore) makeLists() {
	s.lists = append(s.lists, make([]watchList, s.listCount-len(s.lists))...)
}

func (s *clauseStore) literals(clause int32) []Literal {
	return s.words[clause+1:][:uint32(s.words[clause])]
}

func (s *clauseStore) push(list int32, w watch) {
	l := &s.lists[list]
	if l.length == l.room {
		start, room := int32(len(s.watches)), max(4, 2*l.room)
		s.watches = slices.Grow(s.watches, int(room))[:start+room]
		copy(s.watches[start:], s.watches[l.start:][:l.length])
		l.start, l.room = start, room
	}
	s.watches[l.start+l.length] = w
	l.length++
}

// Clause demands that one of the literals holds. It may reorder them.
func (e *Engine) Clause(literals ...Literal) {
	slices.Sort(literals)
	merged := literals[:0]
	for _, l := range literals {
		if n := len(merged); n > 0 && merged[n-1].Var() == l.Var() {
			merged[n-1] |= l
		} else {
			merged = append(merged, l)
		}
	}
	e.addAtRoot(merged, 0)
}

// addAtRoot adds a clause, less what the domains have settled. The literals
// may lie in the store, beyond its end.
func (e *Engine) addAtRoot(literals []Literal, glue int) {
	open := literals[:0]
	for _, l := range literals {
		if e.holds(l) {
			return
		}
		if e.possible(l) {
			open = append(open, l)
		}
	}
	switch len(open) {
	case 0:
		e.Refute()
	case 1:
		e.Restrict(open[0].Var(), open[0].Values())
	default:
		e.attach(open, glue, e.dom[open[1].Var()])
	}
}

// attach stores a clause. Its second literal is watched on one of second,
// which are its live values or else those that it lost last.
func (e *Engine) attach(literals []Literal, glue int, second Mask) int32 {
	s := &e.clauses
	s.makeLists()
	clause, a, b := int32(len(s.words)), literals[0], literals[1]
	s.words = append(append(s.words, Literal(glue)<<glueShift|Literal(len(literals))), literals...)
	if glue > 0 {
		s.learnt, s.learntWords = s.learnt+1, s.learntWords+1+len(literals)
	}
	e.watch(a, e.dom[a.Var()], watch{b, clause})
	e.watch(b, second, watch{a, clause})
	return clause
}

// watch asks for a visit no later than when the literal turns false.
func (e *Engine) watch(l Literal, among Mask, w watch) {
	v := l.Var()
	list := 2 * (among & Mask(l)).Min()
	if against := e.root[v] &^ Mask(l); against.Single() && against != 0 {
		list = 2*against.Min() + 1
	}
	e.clauses.push(e.clauses.firstList[v]+int32(list), w)
}

func (e *Engine) notifyClauses(v Var, removed Mask, newest bool) bool {
	first, lists := e.clauses.firstList[v], e.clauses.lists
	if d := e.dom[v]; newest && d.Single() {
		if l := &lists[first+int32(2*d.Min()+1)]; l.length > 0 && !e.visit(l, v) {
			return false
		}
	}
	for ; removed != 0; removed &= removed - 1 {
		if l := &lists[first+int32(2*removed.Min())]; l.length > 0 && !e.visit(l, v) {
			return false
		}
	}
	return true
}

// visit finds each clause on one of v's lists something else to watch, or enforces its last literal.
func (e *Engine) visit(list *watchList, v Var) bool {
	s, dom := &e.clauses, e.dom
	i, end := list.start, list.start+list.length
	ok := true
	for i < end {
		w := &s.watches[i]
		if dom[w.blocker.Var()]&^Mask(w.blocker) == 0 {
			i++
			continue
		}
		clause := w.clause
		literals := s.literals(clause)
		own, other := literals[1], literals[0]
		if other.Var() == v {
			own, other = other, own
		}
		if dom[other.Var()]&^Mask(other) == 0 {
			w.blocker = other
			i++
			continue
		}
		if dom[v]&Mask(own) == 0 {
			k := 2
			for k < len(literals) && dom[literals[k].Var()]&Mask(literals[k]) == 0 {
				k++
			}
			if k == len(literals) {
				i++
				if ok = e.narrow(other.Var(), other.Values(), byClause, clause, 0); !ok {
					break
				}
				continue
			}
			next := literals[k]
			if dom[next.Var()]&^Mask(next) == 0 {
				w.blocker = next
				i++
				continue
			}
			literals[0], literals[1], literals[k], own = other, next, own, next
		} else if dom[v]&^Mask(own) == 0 {
			w.blocker = own
			i++
			continue
		}
		end--
		*w = s.watches[end]
		e.watch(own, dom[own.Var()], watch{other, clause})
	}
	list.length = end - list.start
	return ok
}

func (s *clauseStore) full() bool {
	return s.learnt > s.capacity || s.learnt > firstCapacity/10 && s.learntWords > maxWords
}

// forget drops the less useful half of the learnt clauses. No decision may be in force.
func (e *Engine) forget() {
	s := &e.clauses
	words := s.words
	rank := func(header Literal) int {
		if header&usedFlag != 0 {
			return int(header >> glueShift)
		}
		return int(header>>glueShift) + idleGlue
	}
	var ranks [2 * maxGlue]int
	for at := 0; at < len(words); at += 1 + int(uint32(words[at])) {
		if words[at]>>glueShift > 0 {
			ranks[rank(words[at])]++
		}
	}
	// All clauses below the rank cut stay, and the newest of those at it.
	cut, surplus := 0, ranks[0]-s.learnt/2
	for surplus < 0 {
		cut++
		surplus += ranks[cut]
	}
	s.words, s.watches, s.learnt, s.learntWords = words[:0], s.watches[:0], 0, 0
	s.capacity = min(s.capacity+capacityStep, maxCapacity)
	clear(s.lists)
	for at := 0; at < len(words); {
		header := words[at]
		literals, glue := words[at+1:][:uint32(header)], int(header>>glueShift)
		at += 1 + len(literals)
		switch {
		case glue > 0 && rank(header) > cut:
		case glue > 0 && rank(header) == cut && surplus > 0:
			surplus--
		default:
			e.addAtRoot(literals, glue)
		}
	}
}
