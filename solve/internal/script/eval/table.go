package eval

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// table is a set or a dictionary, kept as a log of what was put in. A key may be
// in the log several times: it stands where it was first put, with the value
// that was put last. Taking a key out strikes out every entry for it.
type table struct {
	mutable
	// valued is set for a dictionary, which has a value for each of the keys.
	valued bool
	keys   []item
	values []value
	// byHash indexes the entries whose keys are known, and open those whose keys are not.
	byHash map[uint32][]int
	open   []int
	// firsts is what a loop meets, once that has been worked out.
	firsts []item
}

func (t *table) kind() string {
	if t.valued {
		return "dict"
	}
	return "set"
}

func (e *evaluator) newTable(valued bool) *table {
	e.spend(12)
	return &table{mutable: mutable{born: e.path, made: e.steps}, valued: valued, byHash: map[uint32][]int{}}
}

// hashable is a value that can be a key. It fails on any other.
func (e *evaluator) hashable(v value, depth int) value {
	switch kind := v.kind(); kind {
	case "list", "set", "dict", "range", "digit", "layer", "regions", "loop", "path", string(letters):
		e.fault(nil, "unhashable type: %s", kind)
	case "tuple":
		for _, it := range v.(*list).items {
			e.under(it.when, func() { e.hashable(it.value, e.descend(depth)) })
		}
	}
	if anyOf(v, func(o value) bool { _, plain := o.(constant); return o != v && (!plain || o.kind() == "range") }) {
		e.each(v, func(o value) value { return e.hashable(o, depth) })
	}
	return v
}

func (e *evaluator) hashOf(key value) (uint32, bool) {
	// A key is known only if it is so on every path.
	path := e.path
	e.path = expr.True
	known, ok := e.plain(key)
	if e.path = path; !ok {
		return 0, false
	}
	hash, err := known.Hash()
	return hash, err == nil
}

// candidates lists, in order, the entries whose keys may equal one.
func (e *evaluator) candidates(t *table, key value) []int {
	hash, known := e.hashOf(key)
	if known && len(t.open) == 0 {
		e.spend(len(t.byHash[hash]))
		return t.byHash[hash]
	}
	var entries []int
	if known {
		entries = slices.Concat(t.byHash[hash], t.open)
		slices.Sort(entries)
	}
	for i := 0; i < len(t.keys) && !known; i++ {
		entries = append(entries, i)
	}
	e.spend(len(entries))
	return entries
}

func (e *evaluator) has(t *table, key value) node {
	if u, ok := key.(*union); ok {
		return e.anyOption(u, func(key value) node { return e.has(t, key) })
	}
	var keys []item
	for _, i := range e.candidates(t, key) {
		keys = append(keys, t.keys[i])
	}
	return e.among(key, keys)
}

// fewKeys is the most values that a number may have for a dictionary to keep an entry for each.
const fewKeys = 48

// get is the value at a key, or the fallback. With none, a missing key fails.
func (e *evaluator) get(t *table, key, fallback value) value {
	if e.hashable(key, 0); len(t.open) == 0 {
		key = e.split(key, fewKeys)
	}
	return e.each(key, func(key value) value {
		v, found := e.lookUp(t, key, fallback)
		if known, ok := e.plain(key); fallback == nil {
			e.failIf(e.Not(found), ok && len(t.open) == 0, "key %v not in dict", known)
		}
		if v == nil {
			e.die()
		}
		return v
	})
}

// lookUp never fails. It gives nil if there is no fallback and no entry.
func (e *evaluator) lookUp(t *table, key, fallback value) (v value, found node) {
	v = fallback
	for _, i := range e.candidates(t, key) {
		hit := e.And(t.keys[i].when, e.equal(key, t.keys[i].value, 0))
		if found = e.Or(found, hit); v == nil && hit != expr.False {
			v = t.values[i]
		}
		v = e.merge(hit, t.values[i], v)
	}
	return v, found
}

// put adds a key, with a value if the table has them.
func (e *evaluator) put(t *table, key, v value) {
	if e.hashable(key, 0); t.valued {
		key = e.split(key, fewKeys)
	} else if anyOf(key, func(o value) bool { return o.kind() != "cell" }) {
		e.record(t, e.changing(&t.mutable), key, v)
		return
	}
	e.each(key, func(key value) value {
		e.record(t, e.changing(&t.mutable), key, v)
		return none
	})
}

func (e *evaluator) record(t *table, when node, key, v value) {
	e.spend(6)
	t.firsts = nil
	if hash, known := e.hashOf(key); !known {
		t.open = append(t.open, len(t.keys))
	} else if entries := t.byHash[hash]; len(entries) == 1 && len(t.open) == 0 && t.keys[entries[0]].when == expr.True &&
		e.equal(key, t.keys[entries[0]].value, 0) == expr.True {
		t.values[entries[0]] = e.merge(when, v, t.values[entries[0]])
		return
	} else {
		t.byHash[hash] = append(entries, len(t.keys))
	}
	t.keys, t.values = append(t.keys, item{when, key}), append(t.values, v)
}

// strike takes a key out, if it is there.
func (e *evaluator) strike(t *table, key value) {
	when := e.changing(&t.mutable)
	for _, i := range e.candidates(t, e.hashable(key, 0)) {
		t.keys[i].when = e.And(t.keys[i].when, e.Not(e.And(when, e.equal(key, t.keys[i].value, 0))))
	}
	t.firsts = nil
}

// firsts is the keys, each under the condition that no earlier one equals it.
func (e *evaluator) firsts(t *table) []item {
	if t.firsts != nil {
		return t.firsts
	}
	firsts := []item{}
	for i, key := range t.keys {
		var earlier []item
		for _, j := range e.candidates(t, key.value) {
			if j < i {
				earlier = append(earlier, t.keys[j])
			}
		}
		if key.when = e.And(key.when, e.Not(e.among(key.value, earlier))); key.when != expr.False {
			firsts = append(firsts, key)
		}
	}
	t.firsts = firsts
	return firsts
}

// entries is the keys and values of a dictionary, in pairs.
func (e *evaluator) entries(t *table) []item {
	entries := slices.Clone(e.items(t))
	for i, key := range entries {
		v, _ := e.lookUp(t, key.value, nil)
		entries[i].value = e.tuple(key.value, orNone(v))
	}
	return entries
}

// universe lists the values that the keys of sets can take, if they are numbers with few in all.
func (e *evaluator) universe(tables ...*table) (values []int) {
	for _, t := range tables {
		nodes, ok := numbers(t.keys)
		if !ok || t.valued {
			return nil
		}
		for _, n := range nodes {
			values = append(values, e.Values(n)...)
			slices.Sort(values)
			if values = slices.Compact(values); e.Values(n) == nil || len(values) > fewKeys {
				return nil
			}
		}
	}
	return values
}

// size counts the values that occur, if there are more keys than could all differ, and otherwise the keys that are first.
func (e *evaluator) size(t *table) node {
	values := e.universe(t)
	if len(t.open) == 0 || values == nil || len(t.keys) <= len(values) && allThere(t.keys) {
		return e.length(e.items(t))
	}
	occur := make([]node, len(values))
	for i, n := range values {
		occur[i] = e.has(t, e.integer(n))
	}
	return e.Add(occur...)
}

// includes is whether every key of one table is in another, with an equal value if they have them.
func (e *evaluator) includes(large, small *table, depth int) node {
	var all []node
	if values := e.universe(large, small); values != nil && len(small.open) > 0 && len(large.open) > 0 {
		for _, n := range values {
			all = append(all, e.Implies(e.has(small, e.integer(n)), e.has(large, e.integer(n))))
		}
		return e.All(all...)
	}
	for _, key := range small.keys {
		found := e.has(large, key.value)
		if small.valued && found != expr.False && key.when != expr.False {
			own, _ := e.lookUp(small, key.value, nil)
			other, _ := e.lookUp(large, key.value, nil)
			found = e.And(found, e.equal(orNone(own), orNone(other), depth))
		}
		all = append(all, e.Implies(key.when, found))
	}
	return e.All(all...)
}

func orNone(v value) value {
	if v == nil {
		return none
	}
	return v
}
