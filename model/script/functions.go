package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"
)

// function is a function of the language that is written in Go.
type function func(*World, arguments) (starlark.Value, error)

type arguments struct {
	function string
	args     starlark.Tuple
	named    []starlark.Tuple
}

// unpack takes names and pointers in turn, as [starlark.UnpackArgs] does.
func (a arguments) unpack(pairs ...any) error {
	return starlark.UnpackArgs(a.function, a.args, a.named, pairs...)
}

var functions map[string]function

func init() {
	functions = map[string]function{
		"explains": (*World).explains, "marks": (*World).marks, "sudoku": (*World).sudoku,
		"cell": (*World).cell, "ray": (*World).ray, "blocks": (*World).blocks,
		"neighbours": around(1), "touching": around(1, 2), "knight": around(5),
		"pairs": (*World).pairs, "windows": (*World).windows, "sum": (*World).sum, "distinct": (*World).distinct,
		"connected": (*World).connected, "area": (*World).area, "areas": (*World).areas,
		"require": onGrid((*run).require), "digits": onGrid((*run).digits), "choose": onGrid((*run).choose),
		"layer": onGrid((*run).layer), "regions": onGrid((*run).regions), "loop": onGrid((*run).loop), "path": onGrid((*run).path),
	}
}

// onGrid is for a function that needs a finished grid.
func onGrid(f func(*run, arguments) (starlark.Value, error)) function {
	return func(w *World, a arguments) (starlark.Value, error) {
		if w.run == nil {
			return nil, fmt.Errorf("%s needs a finished grid", a.function)
		}
		return f(w.run, a)
	}
}

// items lists what is in a list, a set or the like, and pays for that.
func (w *World) items(v starlark.Iterable) ([]starlark.Value, error) {
	if err := whole(w.thread, v, 0); err != nil {
		return nil, err
	}
	return slices.AppendSeq(make([]starlark.Value, 0, max(starlark.Len(v), 0)), starlark.Elements(v)), nil
}

// listed is the items of a function's one argument.
func (w *World) listed(a arguments, name string) ([]starlark.Value, error) {
	var v starlark.Iterable
	if err := a.unpack(name, &v); err != nil {
		return nil, err
	}
	return w.items(v)
}

func (w *World) pairs(a arguments) (starlark.Value, error) {
	items, err := w.listed(a, "items")
	var pairs []starlark.Value
	for i := 1; i < len(items); i++ {
		pairs = append(pairs, starlark.Tuple{items[i-1], items[i]})
	}
	return starlark.NewList(pairs), errors.Join(err, spend(w.thread, 4*len(pairs)))
}

func (w *World) windows(a arguments) (starlark.Value, error) {
	var v starlark.Iterable
	var length int
	if err := a.unpack("items", &v, "length", &length); err != nil {
		return nil, err
	}
	if length < 1 {
		return nil, errors.New("windows: the length must be 1 or more")
	}
	items, err := w.items(v)
	var windows []starlark.Value
	for i := 0; i <= len(items)-length && err == nil; i++ {
		windows = append(windows, starlark.NewList(slices.Clone(items[i:i+length])))
		err = spend(w.thread, length+3)
	}
	return starlark.NewList(windows), err
}

func (w *World) sum(a arguments) (starlark.Value, error) {
	var v starlark.Iterable
	total := starlark.MakeInt(0)
	if err := a.unpack("items", &v, "start?", &total); err != nil {
		return nil, err
	}
	items, err := w.items(v)
	for _, item := range items {
		switch item := item.(type) {
		case starlark.Int:
			total = total.Add(item)
		case starlark.Bool:
			if item {
				total = total.Add(starlark.MakeInt(1))
			}
		default:
			return nil, fmt.Errorf("unknown binary op: int + %s", item.Type())
		}
	}
	return total, err
}

func (w *World) distinct(a arguments) (starlark.Value, error) {
	items, err := w.listed(a, "items")
	if err != nil {
		return nil, err
	}
	// Lists and sets have no hash, so they are all in one bucket.
	buckets := map[uint32][]starlark.Value{}
	for _, item := range items {
		hash, _ := item.Hash()
		for _, other := range buckets[hash] {
			if same, err := w.equal(item, other); same || err != nil {
				return starlark.False, err
			}
		}
		buckets[hash] = append(buckets[hash], item)
	}
	return starlark.True, nil
}

func (w *World) equal(x, y starlark.Value) (bool, error) {
	if err := errors.Join(spend(w.thread, 1), whole(w.thread, x, 0)); err != nil {
		return false, err
	}
	return starlark.Equal(x, y)
}
