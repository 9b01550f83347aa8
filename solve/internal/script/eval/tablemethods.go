package eval

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

type tableMethod func(*evaluator, *table, arguments) value

// tableMethods has those of "set" and of "dict".
var tableMethods map[string]map[string]tableMethod

var setOperators = map[syntax.Token]string{
	syntax.PIPE: "union", syntax.AMP: "intersection", syntax.MINUS: "difference", syntax.CIRCUMFLEX: "symmetric_difference",
}

func init() {
	tableMethods = map[string]map[string]tableMethod{"set": setMethods(), "dict": dictMethods()}
}

func setMethods() map[string]tableMethod {
	return map[string]tableMethod{
		"add":     func(e *evaluator, t *table, a arguments) value { e.put(t, e.only(a), none); return none },
		"discard": func(e *evaluator, t *table, a arguments) value { e.strike(t, e.only(a)); return none },
		"clear":   (*evaluator).clearTable,
		"remove": func(e *evaluator, t *table, a arguments) value {
			_, known := e.plain(e.only(a))
			e.failIf(e.Not(e.has(t, e.only(a))), known && len(t.open) == 0, "remove: missing key")
			e.strike(t, e.only(a))
			return none
		},
		"pop": func(e *evaluator, t *table, a arguments) value {
			key := e.firstKey(t, a)
			e.strike(t, key)
			return key
		},
		"update": func(e *evaluator, t *table, a arguments) value {
			e.addAll(t, e.positional(a, 0, len(a.given))...)
			return none
		},
		"union": func(e *evaluator, t *table, a arguments) value {
			return e.addAll(e.setOf(t), e.positional(a, 0, len(a.given))...)
		},
		"difference": func(e *evaluator, t *table, a arguments) value {
			rest := e.setOf(t)
			e.forKeys(e.only(a), func(key value) { e.strike(rest, key) })
			return rest
		},
		"intersection": func(e *evaluator, t *table, a arguments) value {
			both := e.newTable(false)
			e.forKeys(e.only(a), func(key value) {
				e.under(e.has(t, e.hashable(key, 0)), func() { e.put(both, key, none) })
			})
			return both
		},
		"symmetric_difference": func(e *evaluator, t *table, a arguments) value {
			either := e.setOf(t)
			e.forItems(e.items(e.only(a)), func(key value) {
				had := e.has(either, key)
				e.strike(either, key)
				e.under(e.Not(had), func() { e.put(either, key, none) })
			})
			return either
		},
		"issubset":   func(e *evaluator, t *table, a arguments) value { return truth(e.includes(e.setOf(e.only(a)), t, 0)) },
		"issuperset": func(e *evaluator, t *table, a arguments) value { return truth(e.includes(t, e.setOf(e.only(a)), 0)) },
	}
}

func dictMethods() map[string]tableMethod {
	return map[string]tableMethod{
		"clear": (*evaluator).clearTable,
		"get": func(e *evaluator, t *table, a arguments) value {
			args := e.positional(a, 1, 2)
			return e.get(t, args[0], orNone(args[1]))
		},
		"items": func(e *evaluator, t *table, a arguments) value {
			e.positional(a, 0, 0)
			return e.newList(aList, e.entries(t))
		},
		"keys": func(e *evaluator, t *table, a arguments) value {
			e.positional(a, 0, 0)
			return e.newList(aList, slices.Clone(e.items(t)))
		},
		"values": func(e *evaluator, t *table, a arguments) value {
			e.positional(a, 0, 0)
			entries := e.entries(t)
			for i, entry := range entries {
				entries[i].value = entry.value.(*list).items[1].value
			}
			return e.newList(aList, entries)
		},
		"pop": func(e *evaluator, t *table, a arguments) value {
			args := e.positional(a, 1, 2)
			v := e.get(t, args[0], args[1])
			e.strike(t, args[0])
			return v
		},
		"popitem": func(e *evaluator, t *table, a arguments) value {
			key := e.firstKey(t, a)
			v := e.get(t, key, nil)
			e.strike(t, key)
			return e.tuple(key, v)
		},
		"setdefault": func(e *evaluator, t *table, a arguments) value {
			args := e.positional(a, 1, 2)
			return e.each(e.split(args[0], fewKeys), func(key value) value {
				e.under(e.Not(e.has(t, e.hashable(key, 0))), func() { e.put(t, key, orNone(args[1])) })
				return e.get(t, key, nil)
			})
		},
		"update": func(e *evaluator, t *table, a arguments) value { e.updateFrom(t, a); return none },
	}
}

func (e *evaluator) forItems(items []item, step func(value)) {
	for _, it := range items {
		e.spend(1)
		e.under(it.when, func() { step(it.value) })
	}
}

// forKeys goes through a value for a step to which repeats make no difference, and so takes a set's log as it is.
func (e *evaluator) forKeys(v value, step func(value)) {
	if t, ok := v.(*table); ok {
		e.forItems(slices.Clone(t.keys), step)
	} else {
		e.forItems(e.items(v), step)
	}
}

func (e *evaluator) addAll(t *table, sources ...value) *table {
	for _, source := range sources {
		e.forKeys(source, func(key value) { e.put(t, key, none) })
	}
	return t
}

func (e *evaluator) setOf(source value) *table { return e.addAll(e.newTable(false), source) }

func (e *evaluator) clearTable(t *table, a arguments) value {
	e.positional(a, 0, 0)
	kept := e.Not(e.changing(&t.mutable))
	e.spend(len(t.keys))
	for i := range t.keys {
		t.keys[i].when = e.And(t.keys[i].when, kept)
	}
	t.firsts = nil
	return none
}

func (e *evaluator) firstKey(t *table, a arguments) value {
	e.positional(a, 0, 0)
	keys := e.present(t.keys)
	return e.pick(keys, e.hits(keys, e.integer(0), t.kind()))
}

// update puts into a dictionary the entries of another, or some pairs.
func (e *evaluator) update(t *table, source value) {
	e.each(source, func(source value) value {
		var pairs []item
		if other, ok := source.(*table); ok && other.valued {
			pairs = e.entries(other)
		} else {
			pairs = e.items(source)
		}
		e.forItems(pairs, func(pair value) {
			entry := e.exactly(2, pair)
			e.put(t, entry[0], entry[1])
		})
		return none
	})
}

// updateFrom takes the arguments of dict or of update.
func (e *evaluator) updateFrom(t *table, a arguments) *table {
	if source := e.positional(arguments{function: a.function, given: a.given}, 0, 1)[0]; source != nil {
		e.update(t, source)
	}
	for i, name := range a.names {
		e.put(t, constant{starlark.String(name)}, a.named[i])
	}
	return t
}
