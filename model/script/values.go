package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// Cell is a cell of the playing area as a Starlark value. Cells are ordered as they are read.
type Cell struct {
	model.Cell
	// box counts from 1, and is 0 for a cell in none.
	box int
}

// Type implements [starlark.Value].
func (Cell) Type() string { return "cell" }

// Freeze implements [starlark.Value].
func (Cell) Freeze() {}

// Truth implements [starlark.Value].
func (Cell) Truth() starlark.Bool { return true }

// Hash implements [starlark.Value].
func (c Cell) Hash() (uint32, error) { return uint32(c.Row*(model.MaxSide+1) + c.Column), nil }

// Cmp implements [starlark.TotallyOrdered].
func (c Cell) Cmp(other starlark.Value, _ int) (int, error) { return c.Compare(other.(Cell).Cell), nil }

// AttrNames implements [starlark.HasAttrs].
func (Cell) AttrNames() []string { return []string{"box", "column", "row"} }

// Attr implements [starlark.HasAttrs].
func (c Cell) Attr(name string) (starlark.Value, error) {
	switch name {
	case "row":
		return starlark.MakeInt(c.Row + 1), nil
	case "column":
		return starlark.MakeInt(c.Column + 1), nil
	case "box":
		return optional(starlark.MakeInt(c.box), c.box > 0), nil
	}
	return nil, noField(c, name)
}

func noField(v starlark.HasAttrs, name string) error {
	return fmt.Errorf("%s has no .%s field or method; it has .%s", v.Type(), name, strings.Join(v.AttrNames(), ", ."))
}

func optional(v starlark.Value, present bool) starlark.Value {
	if present {
		return v
	}
	return starlark.None
}

// mark is a mark of the puzzle as a Starlark value. Each list that it gives is new.
type mark struct {
	world *World
	index int
}

func (m mark) String() string        { return m.world.script.Marks[m.index].Name }
func (mark) Type() string            { return "mark" }
func (mark) Freeze()                 {}
func (mark) Truth() starlark.Bool    { return true }
func (m mark) Hash() (uint32, error) { return uint32(m.index), nil }
func (mark) AttrNames() []string     { return slices.Sorted(maps.Keys(markFields)) }

func (m mark) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	if op != syntax.EQL && op != syntax.NEQ {
		return false, fmt.Errorf("mark %s mark not implemented", op)
	}
	return (m == other) == (op == syntax.EQL), nil
}

func (m mark) Attr(name string) (starlark.Value, error) {
	field := markFields[name]
	if field == nil {
		return nil, noField(m, name)
	}
	v := field(m.world, &m.world.script.Marks[m.index])
	return v, whole(m.world.thread, v, 0)
}

var markFields = map[string]func(*World, *model.Mark) starlark.Value{
	"cells": func(w *World, m *model.Mark) starlark.Value { return w.list(m.Cells) },
	"cell": func(w *World, m *model.Mark) starlark.Value {
		if i := slices.IndexFunc(m.Cells, w.script.Drawn.Contains); i >= 0 {
			return w.Cell(m.Cells[i])
		}
		return starlark.None
	},
	"closed": func(_ *World, m *model.Mark) starlark.Value { return starlark.Bool(m.Closed) },
	"paths":  func(w *World, m *model.Mark) starlark.Value { return w.lists(m.Paths) },
	"links":  (*World).links,
	"bulb":   func(w *World, m *model.Mark) starlark.Value { return w.list(m.Bulb) },
	"heading": func(_ *World, m *model.Mark) starlark.Value {
		return optional(starlark.String(m.Heading), m.Heading != "")
	},
	"text":   func(_ *World, m *model.Mark) starlark.Value { return starlark.String(m.Text) },
	"number": func(_ *World, m *model.Mark) starlark.Value { return optional(starlark.MakeInt(m.Number), m.Numbered) },
	"numbers": func(_ *World, m *model.Mark) starlark.Value {
		return listOf(m.Numbers, func(n int) starlark.Value { return starlark.MakeInt(n) })
	},
	"colour": func(_ *World, m *model.Mark) starlark.Value { return starlark.String(m.Colour) },
	"shape":  func(_ *World, m *model.Mark) starlark.Value { return starlark.String(m.Shape) },
}

// links lists each pair of joined cells once, as it is first met.
func (w *World) links(m *model.Mark) starlark.Value {
	var links []starlark.Value
	seen := map[[2]model.Cell]bool{}
	for _, path := range m.Paths {
		for i := 1; i < len(path); i++ {
			a, b := path[i-1], path[i]
			if a != b && !seen[[2]model.Cell{a, b}] && w.script.Drawn.Contains(a) && w.script.Drawn.Contains(b) {
				seen[[2]model.Cell{a, b}], seen[[2]model.Cell{b, a}] = true, true
				links = append(links, starlark.Tuple{w.Cell(a), w.Cell(b)})
			}
		}
	}
	return starlark.NewList(links)
}

func listOf[T any](items []T, value func(T) starlark.Value) *starlark.List {
	values := make([]starlark.Value, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return starlark.NewList(values)
}

// object is a value that is equal only to itself, with fields that are worked out when asked for.
type object struct {
	kind   string
	fields map[string]func() starlark.Value
}

func (o *object) String() string      { return "<" + o.kind + ">" }
func (o *object) Type() string        { return o.kind }
func (*object) Freeze()               {}
func (*object) Truth() starlark.Bool  { return true }
func (o *object) AttrNames() []string { return slices.Sorted(maps.Keys(o.fields)) }

func (o *object) Hash() (uint32, error) { return 0, fmt.Errorf("unhashable type: %s", o.kind) }

func (o *object) Attr(name string) (starlark.Value, error) {
	if field := o.fields[name]; field != nil {
		return field(), nil
	}
	return nil, noField(o, name)
}

// sheet has a value for each cell, as digit and a layer do.
type sheet struct {
	object
	at func(model.Cell) starlark.Value
}

func (s *sheet) Get(key starlark.Value) (starlark.Value, bool, error) {
	c, ok := key.(Cell)
	if !ok {
		return nil, false, fmt.Errorf("%s[...] takes a cell, not %s", s.kind, key.Type())
	}
	return s.at(c.Cell), true, nil
}
