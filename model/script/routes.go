package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
)

// route is a loop or a path, with what the script asked of it.
type route struct {
	name       string
	closed     bool
	start, end starlark.Value
	moves      starlark.Callable
	crossing   bool

	cells []model.Cell
	// place counts from 1.
	place map[model.Cell]int
}

func (r *run) loop(a arguments) (starlark.Value, error) {
	t := &route{closed: true, crossing: true}
	if err := a.unpack("name", &t.name, "moves??", &t.moves, "crossing?", &t.crossing); err != nil {
		return nil, err
	}
	return r.follow(t)
}

func (r *run) path(a arguments) (starlark.Value, error) {
	t := &route{crossing: true}
	if err := a.unpack("name", &t.name, "start??", &t.start, "end??", &t.end, "moves??", &t.moves, "crossing?", &t.crossing); err != nil {
		return nil, err
	}
	return r.follow(t)
}

// follow takes a route from the solution. A loop is listed from its first cell in reading order.
func (r *run) follow(t *route) (starlark.Value, error) {
	h, err := r.hidden(t.name)
	if err != nil {
		return nil, err
	}
	t.cells, t.place = h.Route, map[model.Cell]int{}
	if r.surveying {
		t.cells = r.script.Drawn.Cells()
	}
	if t.closed && len(t.cells) > 0 {
		first := slices.Index(t.cells, slices.MinFunc(t.cells, model.Cell.Compare))
		t.cells = slices.Concat(t.cells[first:], t.cells[:first])
	}
	for i, c := range t.cells {
		t.place[c] = i + 1
	}
	sound := t.fits(r.World)
	for _, c := range r.script.Drawn.Cells() {
		moves, err := r.movesFrom(c, t.moves)
		if err != nil {
			return nil, err
		}
		if next, goesOn := t.after(c, 1); goesOn && !slices.Contains(moves, next) {
			sound = false
		}
	}
	if !sound && !r.surveying || len(t.cells) == 0 {
		return nil, fmt.Errorf("the solution's %.40q is not a route of that kind", t.name)
	}
	return r.routeValue(t), nil
}

// fits checks all but the moves.
func (t *route) fits(w *World) bool {
	n := len(t.cells)
	if w.surveying || n == 0 || t.closed && n < 3 || len(t.place) < n || starlark.Len(w.list(t.cells)) < n {
		return false
	}
	if t.start != nil && t.start != w.Cell(t.cells[0]) || t.end != nil && t.end != w.Cell(t.cells[n-1]) {
		return false
	}
	for i, a := range t.cells {
		for _, c := range t.cells[:i] {
			b, first := t.after(a, 1)
			d, second := t.after(c, 1)
			if !t.crossing && first && second && Crosses(a, b, c, d) {
				return false
			}
		}
	}
	return true
}

// Crosses reports whether the straight step from a to b crosses that from c to d, away from their ends.
func Crosses(a, b, c, d model.Cell) bool {
	side := func(p, q, r model.Cell) int {
		return (q.Row-p.Row)*(r.Column-p.Column) - (q.Column-p.Column)*(r.Row-p.Row)
	}
	return side(a, b, c)*side(a, b, d) < 0 && side(c, d, a)*side(c, d, b) < 0
}

// after is the cell one step on from another, or one step back.
func (t *route) after(c model.Cell, step int) (model.Cell, bool) {
	i, n := t.place[c]-1+step, len(t.cells)
	if t.place[c] == 0 || !t.closed && (i < 0 || i >= n) {
		return model.Cell{}, false
	}
	return t.cells[(i+n)%n], true
}

func (t *route) leads(a, b model.Cell) bool {
	next, goesOn := t.after(a, 1)
	return goesOn && next == b
}

func (w *World) routeValue(t *route) starlark.Value {
	test := func(name string, cells int, holds func(c []model.Cell) bool) func() starlark.Value {
		return w.method(name, cells, starlark.False, func(c []model.Cell) starlark.Value { return starlark.Bool(holds(c)) })
	}
	beside := func(name string, step int) func() starlark.Value {
		return w.method(name, 1, starlark.None, func(c []model.Cell) starlark.Value {
			other, found := t.after(c[0], step)
			return optional(w.Cell(other), found)
		})
	}
	kind, fields := "loop", map[string]func() starlark.Value{
		"has":      test("has", 1, func(c []model.Cell) bool { return t.place[c[0]] > 0 }),
		"joins":    test("joins", 2, func(c []model.Cell) bool { return t.leads(c[0], c[1]) || t.leads(c[1], c[0]) }),
		"leads":    test("leads", 2, func(c []model.Cell) bool { return t.leads(c[0], c[1]) }),
		"place":    w.method("place", 1, starlark.MakeInt(0), func(c []model.Cell) starlark.Value { return starlark.MakeInt(t.place[c[0]]) }),
		"next":     beside("next", 1),
		"previous": beside("previous", -1),
		"cells":    w.field(func() starlark.Value { return w.list(t.cells) }),
		"links": w.field(func() starlark.Value {
			var links []starlark.Value
			for _, a := range w.script.Drawn.Cells() {
				var later []model.Cell
				for _, step := range []int{-1, 1} {
					if b, found := t.after(a, step); found && a.Compare(b) < 0 {
						later = append(later, b)
					}
				}
				for _, b := range slices.SortedFunc(slices.Values(later), model.Cell.Compare) {
					links = append(links, starlark.Tuple{w.Cell(a), w.Cell(b)})
				}
			}
			return starlark.NewList(links)
		}),
	}
	if !t.closed {
		kind = "path"
		fields["start"] = func() starlark.Value { return w.Cell(t.cells[0]) }
		fields["end"] = func() starlark.Value { return w.Cell(t.cells[len(t.cells)-1]) }
	}
	return &object{kind, fields}
}
