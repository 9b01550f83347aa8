package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/gridlint/gridlint/model"
)

// World is the part of the language that depends on no digit: the cells, the
// marks, and Starlark's own operations on plain values. It is exported for the
// solver's evaluator, so that the two cannot disagree on these. One serves one run.
type World struct {
	script *model.Script
	thread *starlark.Thread
	cells  []starlark.Value
	// run is nil when the world serves the solver.
	run *run
	// surveying is set while the script is run to see what it declares.
	surveying bool

	explained []string
	taken     []int
	stated    *model.Grid
	// allowed lists the digits that sudoku stated, which may have gaps.
	allowed []int
}

// NewWorld begins a run of a script.
func NewWorld(s *model.Script) *World {
	w := &World{script: s, thread: &starlark.Thread{Name: s.Name}}
	box := make([]int, s.Drawn.Rows*s.Drawn.Columns)
	for i, region := range slices.Backward(s.Drawn.Regions) {
		for _, c := range region {
			if s.Drawn.Contains(c) {
				box[w.index(c)] = i + 1
			}
		}
	}
	w.cells = make([]starlark.Value, len(box))
	for i, c := range s.Drawn.Cells() {
		w.cells[i] = Cell{c, box[i]}
	}
	return w
}

func (w *World) index(c model.Cell) int { return c.Row*w.script.Drawn.Columns + c.Column }

// Cell is a cell as a value, or None if it is off the grid.
func (w *World) Cell(c model.Cell) starlark.Value {
	if !w.script.Drawn.Contains(c) {
		return starlark.None
	}
	return w.cells[w.index(c)]
}

// list leaves out any cells that are off the grid.
func (w *World) list(cells []model.Cell) starlark.Value {
	values := make([]starlark.Value, 0, len(cells))
	for _, c := range cells {
		if w.script.Drawn.Contains(c) {
			values = append(values, w.Cell(c))
		}
	}
	return starlark.NewList(values)
}

func (w *World) lists(groups [][]model.Cell) starlark.Value { return listOf(groups, w.list) }

// Lookup is the value of a name of the language. A function that needs the digits fails if it is called.
func (w *World) Lookup(name string) (starlark.Value, error) {
	if f := functions[name]; f != nil {
		return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
			v, err := f(w, arguments{name, args, named})
			if err != nil {
				return nil, err
			}
			return v, made(w.thread, v)
		}), nil
	}
	if value := gridNames[name]; value != nil {
		return value(w), nil
	}
	if v := standard()[name]; v != nil {
		return v, nil
	}
	if c, ok := cellNamed(name); ok && w.script.Drawn.Contains(c) {
		return w.Cell(c), nil
	}
	return nil, fmt.Errorf("there is no %s: the grid has %d rows and %d columns", name, w.script.Drawn.Rows, w.script.Drawn.Columns)
}

// Call calls a function that Lookup or Attr gave.
func (w *World) Call(f starlark.Value, args starlark.Tuple, named []starlark.Tuple) (starlark.Value, error) {
	v, err := starlark.Call(w.thread, f, args, named)
	return v, w.refusal(err)
}

// Binary applies an operator or a comparison.
func (w *World) Binary(op syntax.Token, x, y starlark.Value) (starlark.Value, error) {
	v, err := binary(w.thread, op, x, y)
	return v, w.refusal(err)
}

// Attr is a field or a method of a value.
func (w *World) Attr(v starlark.Value, name string) (starlark.Value, error) {
	if holder, ok := v.(starlark.HasAttrs); ok {
		if field, err := holder.Attr(name); field != nil || err != nil {
			return meteredMethod(field), w.refusal(err)
		}
	}
	return nil, fmt.Errorf("%s has no .%s field or method", v.Type(), name)
}

// refusal makes an *Error, as yet without a place, of an error that is about a limit.
func (w *World) refusal(err error) error {
	var limit limitError
	if errors.As(err, &limit) {
		return &Error{Name: w.script.Name, Message: limit.Error(), Limit: true}
	}
	return err
}

// Blame is the demand of a call of require on a line, given what it names.
func (w *World) Blame(line int, at starlark.Value) model.Demand {
	if m, ok := at.(mark); ok {
		return model.Demand{Line: line, Mark: m.index, Cells: w.script.Marks[m.index].Cells}
	}
	return model.Demand{Line: line, Mark: -1, Cells: w.cellsIn(at, nil, 0)}
}

func (w *World) cellsIn(v starlark.Value, cells []model.Cell, depth int) []model.Cell {
	const deepest = 2
	switch v := v.(type) {
	case Cell:
		if !slices.Contains(cells, v.Cell) {
			return append(cells, v.Cell)
		}
	case mark:
		return w.cellsIn(w.list(w.script.Marks[v.index].Cells), cells, 0)
	case *starlark.List, starlark.Tuple, *starlark.Set:
		for item := range starlark.Elements(v.(starlark.Iterable)) {
			if depth == deepest || spend(w.thread, 1+len(cells)/8) != nil {
				break
			}
			cells = w.cellsIn(item, cells, depth+1)
		}
	}
	return cells
}

// Declared is what the calls so far have declared, in the fields that Load
// fills, and the digits that sudoku allowed if it named any.
func (w *World) Declared() (s model.Script, digits []int) {
	return model.Script{Explains: w.explained, Taken: w.taken, Grid: w.stated}, w.allowed
}
