package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/gridlint/gridlint/model"
)

// gridNames are the names that are lists.
var gridNames = map[string]func(*World) starlark.Value{
	"cells":   func(w *World) starlark.Value { return starlark.NewList(slices.Clone(w.cells)) },
	"rows":    func(w *World) starlark.Value { return w.lists(blocksOf(w.script.Drawn, 1, w.script.Drawn.Columns)) },
	"columns": func(w *World) starlark.Value { return w.lists(blocksOf(w.script.Drawn, w.script.Drawn.Rows, 1)) },
	"boxes":   func(w *World) starlark.Value { return w.lists(w.script.Drawn.Regions) },
	"all_digits": func(w *World) starlark.Value {
		g := &w.script.Drawn
		if w.script.Grid != nil {
			g = w.script.Grid
		}
		var digits []starlark.Value
		for d := g.Low; d <= g.High; d++ {
			digits = append(digits, starlark.MakeInt(d))
		}
		return starlark.NewList(digits)
	},
}

func blocksOf(g model.Grid, height, width int) (blocks [][]model.Cell) {
	for top := 0; top+height <= g.Rows; top++ {
		for left := 0; left+width <= g.Columns; left++ {
			block := make([]model.Cell, height*width)
			for i := range block {
				block[i] = model.Cell{Row: top + i/width, Column: left + i%width}
			}
			blocks = append(blocks, block)
		}
	}
	return blocks
}

func (w *World) cell(a arguments) (starlark.Value, error) {
	var row, column int
	err := a.unpack("row", &row, "column", &column)
	return w.Cell(model.Cell{Row: row - 1, Column: column - 1}), err
}

// around makes the function that lists the cells at some squared distances, in reading order.
func around(distances ...int) function {
	return func(w *World, a arguments) (starlark.Value, error) {
		var c Cell
		if err := a.unpack("c", &c); err != nil {
			return nil, err
		}
		return w.list(near(c.Cell, distances...)), nil
	}
}

func near(c model.Cell, distances ...int) []model.Cell {
	cells := make([]model.Cell, 0, 8)
	for down := -2; down <= 2; down++ {
		for across := -2; across <= 2; across++ {
			if slices.Contains(distances, down*down+across*across) {
				cells = append(cells, model.Cell{Row: c.Row + down, Column: c.Column + across})
			}
		}
	}
	return cells
}

func (w *World) ray(a arguments) (starlark.Value, error) {
	var c Cell
	var heading string
	if err := a.unpack("c", &c, "heading", &heading); err != nil {
		return nil, err
	}
	if !model.Heading(heading).Valid() {
		return nil, fmt.Errorf(`ray: %.20q is not a heading; write "N", "NE", "E", "SE", "S", "SW", "W" or "NW"`, heading)
	}
	return w.list(w.script.Drawn.Ray(c.Cell, model.Heading(heading))), nil
}

func (w *World) blocks(a arguments) (starlark.Value, error) {
	var height, width int
	if err := a.unpack("rows", &height, "columns", &width); err != nil {
		return nil, err
	}
	if height < 1 || width < 1 {
		return nil, errors.New("blocks: a block has at least one row and one column")
	}
	g := w.script.Drawn
	height, width = min(height, g.Rows+1), min(width, g.Columns+1)
	if err := spend(w.thread, 2*(g.Rows-height+1)*(g.Columns-width+1)*(height*width+2)); err != nil {
		return nil, err
	}
	return w.lists(blocksOf(g, height, width)), nil
}
