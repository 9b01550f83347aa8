package eval

import (
	"slices"

	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

// routeValue is a route as a script sees it.
func (e *evaluator) routeValue(r *Route) value {
	// between tests the link of two cells, if they have one.
	between := func(name string, test func(link, from int) node) func() value {
		return e.method(name, 2, boolean(false), func(c []int) value {
			at := slices.IndexFunc(r.at[c[0]], func(link int) bool { return r.other(link, c[0]) == c[1] })
			if at < 0 {
				return boolean(false)
			}
			return truth(test(r.at[c[0]][at], c[0]))
		})
	}
	o := &object{name: "loop", fields: map[string]func() value{
		"has":   e.method("has", 1, boolean(false), func(c []int) value { return truth(r.Has[c[0]]) }),
		"joins": between("joins", func(link, _ int) node { return r.Links[link].When }),
		"leads": between("leads", func(link, from int) node {
			e.direct(r)
			return r.leaves(link, from)
		}),
		"place": e.method("place", 1, e.integer(0), func(c []int) value {
			e.count(r)
			return number(r.places[c[0]])
		}),
		"next":     e.method("next", 1, none, func(c []int) value { return e.beside(r, c[0], true) }),
		"previous": e.method("previous", 1, none, func(c []int) value { return e.beside(r, c[0], false) }),
		"cells":    func() value { return e.routeCells(r) },
		"links": func() value {
			links := make([]item, len(r.Links))
			for i, l := range r.Links {
				links[i] = item{l.When, e.tuple(e.cellAt(l.A), e.cellAt(l.B))}
			}
			return e.newList(aList, links)
		},
	}}
	if !r.Closed {
		o.name = "path"
		o.fields["start"] = func() value { return e.cellWith(r.starts) }
		o.fields["end"] = func() value { return e.cellWith(r.ends) }
	}
	return o
}

// The options of the unions below exclude each other by the route's own constraints, which always hold.

// cellWith is the one cell whose condition holds.
func (e *evaluator) cellWith(conditions []node) value {
	options := make([]item, len(conditions))
	for c, when := range conditions {
		options[c] = item{when, e.cellAt(c)}
	}
	return e.oneOf(options)
}

// beside is the cell after another on a route, or the one before it, or None.
func (e *evaluator) beside(r *Route, c int, after bool) value {
	e.direct(r)
	var options []item
	for _, link := range r.at[c] {
		from := r.other(link, c)
		if after {
			from = c
		}
		options = append(options, item{r.leaves(link, from), e.cellAt(r.other(link, c))})
	}
	last := r.starts[c]
	if after {
		last = r.ends[c]
	}
	return e.oneOf(append(options, item{e.Or(e.Not(r.Has[c]), last), none}))
}

// inOrder is a route's cells, each a union of all that could be at its place.
func (e *evaluator) inOrder(r *Route) value {
	e.count(r)
	items := make([]item, len(r.Has))
	for n := range items {
		here := make([]node, len(r.Has))
		for c, place := range r.places {
			t := e.Term(place)
			if here[c] = e.Equal(place, e.Const(n+1)); t.Op == expr.Sum {
				here[c] = e.And(e.Equal(t.Args[0], e.Const((n+1)%placeBase)), e.Equal(t.Args[1], e.Const((n+1)/placeBase)))
			}
		}
		items[n] = item{e.Any(here...), e.cellWith(here)}
	}
	// A place is taken only if the one before it is. Saying so keeps the list packed.
	for n := 1; n < len(items); n++ {
		items[n].when = e.And(items[n].when, items[n-1].when)
	}
	return e.newList(aList, items)
}
