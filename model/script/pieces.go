package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
)

// flood lists, in reading order, the cells reached from one by the steps that next gives.
func flood(start model.Cell, next func(model.Cell) []model.Cell) []model.Cell {
	reached, seen := []model.Cell{start}, map[model.Cell]bool{start: true}
	for i := 0; i < len(reached); i++ {
		for _, c := range next(reached[i]) {
			if !seen[c] {
				reached, seen[c] = append(reached, c), true
			}
		}
	}
	slices.SortFunc(reached, model.Cell.Compare)
	return reached
}

// cellList is the cells of a list. If lenient, it passes over None, which cell gives off the grid.
func (w *World) cellList(v starlark.Value, lenient bool) ([]model.Cell, error) {
	list, ok := v.(starlark.Iterable)
	if !ok {
		return nil, fmt.Errorf("got %s, want a list of cells", v.Type())
	}
	items, err := w.items(list)
	var cells []model.Cell
	for _, item := range items {
		if c, ok := item.(Cell); ok {
			cells = append(cells, c.Cell)
		} else if !lenient || item != starlark.None {
			return nil, fmt.Errorf("got %s, want a cell", item.Type())
		}
	}
	return cells, err
}

// movesFrom lists where a function of the script's lets one step. Without one, that is to the neighbours.
func (w *World) movesFrom(c model.Cell, moves starlark.Callable) ([]model.Cell, error) {
	if moves == nil {
		return w.cellList(w.list(near(c, 1)), false)
	}
	v, err := starlark.Call(w.thread, moves, starlark.Tuple{w.Cell(c)}, nil)
	if err != nil {
		return nil, err
	}
	return w.cellList(v, true)
}

// connected takes two cells to be joined if a move leads from either to the other.
func (w *World) connected(a arguments) (starlark.Value, error) {
	var given starlark.Value
	var moves starlark.Callable
	if err := a.unpack("cells", &given, "moves??", &moves); err != nil {
		return nil, err
	}
	cells, err := w.cellList(given, false)
	if err != nil || len(cells) == 0 {
		return starlark.True, err
	}
	slices.SortFunc(cells, model.Cell.Compare)
	cells = slices.Compact(cells)
	joined := map[model.Cell][]model.Cell{}
	for _, c := range cells {
		others, err := w.movesFrom(c, moves)
		if err != nil {
			return nil, err
		}
		for _, other := range others {
			if _, among := slices.BinarySearchFunc(cells, other, model.Cell.Compare); among {
				joined[c], joined[other] = append(joined[c], other), append(joined[other], c)
			}
		}
	}
	piece := flood(cells[0], func(c model.Cell) []model.Cell { return joined[c] })
	return starlark.Bool(len(piece) == len(cells)), spend(w.thread, 20*len(cells))
}

// division gives each cell, in reading order, the piece of equal values that it is in.
type division [][]model.Cell

func (w *World) divide(equal func(a, b model.Cell) bool) division {
	pieces := make(division, len(w.cells))
	for i, c := range w.script.Drawn.Cells() {
		if pieces[i] != nil {
			continue
		}
		piece := flood(c, func(from model.Cell) []model.Cell {
			return slices.DeleteFunc(near(from, 1), func(to model.Cell) bool { return !w.script.Drawn.Contains(to) || !equal(from, to) })
		})
		for _, member := range piece {
			pieces[w.index(member)] = piece
		}
	}
	return pieces
}

// all lists each piece once, in the order of their first cells.
func (w *World) all(d division) (pieces [][]model.Cell) {
	for i, piece := range d {
		if w.index(piece[0]) == i {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// divideBy takes a layer, digit, a dictionary with every cell, or a function of a cell.
func (w *World) divideBy(source starlark.Value) (d division, err error) {
	values := make([]starlark.Value, len(w.cells))
	for i, c := range w.cells {
		switch source := source.(type) {
		case starlark.Mapping:
			var found bool
			if values[i], found, err = source.Get(c); !found {
				err = fmt.Errorf("key %s not in dict", c)
			}
		case starlark.Callable:
			values[i], err = starlark.Call(w.thread, source, starlark.Tuple{c}, nil)
		default:
			err = fmt.Errorf("got %s, want a layer, digit, a dictionary or a function", source.Type())
		}
		if err != nil {
			return nil, err
		}
	}
	d = w.divide(func(a, b model.Cell) (same bool) {
		if err == nil {
			same, err = w.equal(values[w.index(a)], values[w.index(b)])
		}
		return same
	})
	return d, errors.Join(err, spend(w.thread, 8*len(values)))
}

func (w *World) area(a arguments) (starlark.Value, error) {
	var c Cell
	var source starlark.Value
	if err := a.unpack("c", &c, "values", &source); err != nil {
		return nil, err
	}
	d, err := w.divideBy(source)
	if err != nil {
		return nil, err
	}
	return w.list(d[w.index(c.Cell)]), nil
}

func (w *World) areas(a arguments) (starlark.Value, error) {
	var source starlark.Value
	if err := a.unpack("values", &source); err != nil {
		return nil, err
	}
	d, err := w.divideBy(source)
	return w.lists(w.all(d)), err
}

func (r *run) regions(a arguments) (starlark.Value, error) {
	var name string
	var size int
	if err := a.unpack("name", &name, "size??", &size); err != nil {
		return nil, err
	}
	h, err := r.hidden(name)
	if err != nil {
		return nil, err
	}
	if !r.surveying && !r.fills(h.Values) {
		return nil, fmt.Errorf("the solution's %.40q does not fill the grid", name)
	}
	label := func(c model.Cell) int {
		if r.surveying {
			return c.Row
		}
		return h.Values[c.Row][c.Column]
	}
	d := r.divide(func(a, b model.Cell) bool { return label(a) == label(b) })
	seen := map[int]bool{}
	for _, piece := range r.all(d) {
		if !r.surveying && (seen[label(piece[0])] || size != 0 && len(piece) != size) {
			return nil, fmt.Errorf("the solution's region at %s is in pieces or of the wrong size", piece[0])
		}
		seen[label(piece[0])] = true
	}
	return &object{"regions", map[string]func() starlark.Value{
		"of":   r.method("of", 1, nil, func(c []model.Cell) starlark.Value { return r.list(d[r.index(c[0])]) }),
		"same": r.method("same", 2, starlark.False, func(c []model.Cell) starlark.Value { return starlark.Bool(label(c[0]) == label(c[1])) }),
		"all":  r.field(func() starlark.Value { return r.lists(r.all(d)) }),
	}}, nil
}

// field pays for a list that may be as long as the grid. The next step fails if that was too much.
func (w *World) field(value func() starlark.Value) func() starlark.Value {
	return func() starlark.Value {
		w.thread.Steps += uint64(4 * len(w.cells))
		return value()
	}
}

// method makes a method that takes so many cells. Given None for one, it gives offGrid, or fails if that is nil.
func (w *World) method(name string, cells int, offGrid starlark.Value, do func([]model.Cell) starlark.Value) func() starlark.Value {
	b := hook(name, func(thread *starlark.Thread, args starlark.Tuple) (starlark.Value, error) {
		given, err := w.cellList(args, offGrid != nil)
		switch {
		case err != nil:
			return nil, err
		case len(args) != cells:
			return nil, fmt.Errorf("%s: got %d arguments, want %d", name, len(args), cells)
		case len(given) < cells:
			return offGrid, nil
		}
		v := do(given)
		return v, made(thread, v)
	})
	return func() starlark.Value { return b }
}
