package eval

import (
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/script/expr"
)

func (e *evaluator) cellAt(index int) value {
	return constant{e.world.Cell(model.Cell{Row: index / e.grid.Columns, Column: index % e.grid.Columns})}
}

// membership says, for each cell that may be among some items, whether it is. If lenient, it passes over None.
func (e *evaluator) membership(items []item, lenient bool) (members []expr.Link) {
	entry := e.path
	e.forItems(items, func(v value) {
		e.each(e.narrowed(v), func(c value) value {
			if c != none || !lenient {
				members = append(members, expr.Link{B: e.cellIndex(c), When: e.Given(e.path, entry)})
			}
			return none
		})
	})
	slices.SortStableFunc(members, func(x, y expr.Link) int { return x.B - y.B })
	merged := members[:0]
	for _, m := range members {
		if last := len(merged) - 1; last >= 0 && merged[last].B == m.B {
			merged[last].When = e.Or(merged[last].When, m.When)
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}

// movesFrom lists, in reading order, the cells that a function lets one step to. Without one, those are the neighbours.
func (e *evaluator) movesFrom(from int, moves value) (links []expr.Link) {
	if moves == nil || moves == none {
		moves = constant{e.stock("neighbours")}
	}
	for _, l := range e.membership(e.items(e.apply(moves, e.cellAt(from))), true) {
		if l.A = from; l.B != from && l.When != expr.False {
			links = append(links, l)
		}
	}
	return links
}

func (e *evaluator) connected(a arguments) value {
	args := e.bind(a, "cells", "moves?")
	members := make([]node, len(e.digits))
	for _, m := range e.membership(e.anyOrder(args[0]), false) {
		members[m.B] = m.When
	}
	e.spend(len(members))
	var links []expr.Link
	linkOf := map[[2]int]int{}
	for c, member := range members {
		e.under(member, func() {
			for _, l := range e.movesFrom(c, args[1]) {
				if at, seen := linkOf[[2]int{l.B, l.A}]; seen {
					links[at].When = e.Or(links[at].When, l.When)
				} else {
					linkOf[[2]int{l.A, l.B}], links = len(links), append(links, l)
				}
			}
		})
	}
	return truth(e.Connected(members, links))
}

// divideBy takes a layer, digit, a dictionary with every cell, or a function of a cell.
func (e *evaluator) divideBy(source value) *expr.Partition {
	values := make([]value, len(e.digits))
	for c := range values {
		if kind := source.kind(); kind == "layer" || kind == "digit" || kind == "dict" {
			values[c] = e.element(source, e.cellAt(c))
		} else {
			values[c] = e.apply(source, e.cellAt(c))
		}
	}
	e.spend(3 * len(values))
	return e.Partition(e.grid.Rows, e.grid.Columns, 0, func(a, b int) node { return e.equal(values[a], values[b], 0) })
}

// part is the cells in one cell's part.
func (e *evaluator) part(p expr.Part) value {
	items := make([]item, len(e.digits))
	for other, when := range e.Members(p) {
		items[other] = item{when, e.cellAt(other)}
	}
	return e.newList(aList, items)
}

// allParts has the part of each cell that is the first of its own.
func (e *evaluator) allParts(p *expr.Partition) value {
	parts := make([]item, len(e.digits))
	for c := range parts {
		part := expr.Part{Partition: p, Cell: c, Onward: true}
		parts[c] = item{e.Whole(part), e.part(part)}
	}
	return e.newList(aList, parts)
}

func (e *evaluator) area(a arguments) value {
	args := e.bind(a, "c", "values")
	return e.each(args[1], func(source value) value {
		p := e.divideBy(source)
		return e.each(e.narrowed(args[0]), func(c value) value { return e.part(expr.Part{Partition: p, Cell: e.cellIndex(c)}) })
	})
}

func (e *evaluator) areas(a arguments) value {
	return e.each(e.bind(a, "values")[0], func(source value) value { return e.allParts(e.divideBy(source)) })
}

func (e *evaluator) regions(a arguments) value {
	args, size := e.bind(a, "name", "size?"), 0
	if args[1] != nil && args[1] != none {
		if size, _ = starlark.AsInt32(e.known(args[1], "the size")); size < 1 {
			e.refuse("regions: the size must be a number from 1 up")
		}
	}
	return e.shared(a, args[0], starlark.Tuple{starlark.MakeInt(size)}, func(l *Layer) {
		l.Partition = e.Partition(e.grid.Rows, e.grid.Columns, size, func(int, int) node {
			l.Shown = append(l.Shown, e.NewUnknown(0, 1))
			return l.Shown[len(l.Shown)-1]
		})
		p := l.Partition
		l.value = func() value {
			return &object{name: "regions", fields: map[string]func() value{
				"of":   e.method("of", 1, nil, func(c []int) value { return e.part(expr.Part{Partition: p, Cell: c[0]}) }),
				"same": e.method("same", 2, boolean(false), func(c []int) value { return truth(e.Same(p, c[0], c[1])) }),
				"all":  func() value { return e.allParts(p) },
			}}
		}
	}).value()
}

// method makes a method that takes so many cells. Given None for one, it gives offGrid, or fails if that is nil.
func (e *evaluator) method(name string, cells int, offGrid value, do func(cells []int) value) func() value {
	var from func(args []value, done []int) value
	from = func(args []value, done []int) value {
		if len(args) == 0 && slices.Contains(done, -1) {
			return offGrid
		} else if len(args) == 0 {
			return do(done)
		}
		return e.each(e.narrowed(args[0]), func(c value) value {
			if c == none && offGrid != nil {
				return from(args[1:], append(slices.Clip(done), -1))
			}
			return from(args[1:], append(slices.Clip(done), e.cellIndex(c)))
		})
	}
	f := &native{name, func(e *evaluator, a arguments) value { return from(e.positional(a, cells, cells), nil) }}
	return func() value { return f }
}

// numbered gives each cell the number of its part, from 1 in reading order.
func numbered(p *expr.Partition, valueOf func(node) int) []int {
	leader := make([]int, p.Rows*p.Columns)
	for c := range leader {
		leader[c] = c
	}
	find := func(c int) int {
		for leader[c] != c {
			c = leader[c]
		}
		return c
	}
	for _, l := range p.Links {
		if a, b := find(l.A), find(l.B); valueOf(l.When) == 1 {
			leader[max(a, b)] = min(a, b)
		}
	}
	numbers, parts := make([]int, len(leader)), 0
	for c := range numbers {
		if numbers[c] = numbers[find(c)]; find(c) == c {
			parts++
			numbers[c] = parts
		}
	}
	return numbers
}
