package script

// Name is a word of the language that Starlark itself does not have.
type Name struct {
	Name string `json:"name"`
	// Usage shows how it is written, such as "ray(c, heading)".
	Usage       string `json:"usage"`
	Description string `json:"description"`
}

// Names lists what a script can use, for an editor or a manual.
func Names() []Name {
	names := []Name{
		{"require", "require(condition, at=None)", "Demands that the condition is true. at is the mark, cell or cells to blame."},
		{"explains", "explains(words, ...)", "Takes each sentence of the rules that has the words."},
		{"marks", "marks(description)", `The marks of a shape, and of a colour if one is named, such as "green line".`},
		{"sudoku", "sudoku(digits=None, rows=None, columns=None, boxes=None, blank=False)",
			"Sets other digits, or lifts the ban on repeats in some houses. With blank, 0 stands for an empty cell."},
		{"digit", "digit[c]", "The digit of a cell."},
		{"digits", "digits(cells)", "The digits of the cells, in their order."},
		{"all_digits", "all_digits", "The digits that a cell may hold, from the lowest to the highest."},
		{"cells", "cells", "The playing area in reading order."},
		{"rows", "rows", "The rows, each a list of cells."},
		{"columns", "columns", "The columns, each a list of cells."},
		{"boxes", "boxes", "The boxes or regions that are drawn, each a list of cells."},
		{"cell", "cell(row, column)", "A cell, counted from 1, or None off the grid."},
		{"neighbours", "neighbours(c)", "The cells that share an edge with c."},
		{"touching", "touching(c)", "The cells that share an edge or a corner with c."},
		{"knight", "knight(c)", "The cells that are a knight's move from c."},
		{"ray", "ray(c, heading)", `The cells from c to the edge along a heading such as "SE", without c.`},
		{"blocks", "blocks(rows, columns)", "Every block of that size, each a list of cells."},
		{"pairs", "pairs(items)", "Each item with the next."},
		{"windows", "windows(items, length)", "Each run of that many items."},
		{"sum", "sum(items)", "The total of numbers. True counts as 1."},
		{"distinct", "distinct(items)", "Whether no two items are equal."},
		{"choose", "choose(options)", "One of the options, picked by the solver afresh at each call."},
		{"layer", "layer(name, options, counts=False)", "One of the options for each cell, picked by the solver and shown with the solution."},
		{"connected", "connected(cells, moves=neighbours)", "Whether the cells form one piece."},
		{"area", "area(c, values)", "The cells reached from c by shared edges through its own value in a layer, or in digit."},
		{"areas", "areas(values)", "All the areas of a layer, or of digit."},
		{"regions", "regions(name, size=None)", "A division of the grid into connected regions, found by the solver."},
		{"loop", "loop(name, moves=neighbours, crossing=True)", "A closed route of three cells or more, found by the solver."},
		{"path", "path(name, start=None, end=None, moves=neighbours, crossing=True)", "A route between two ends, found by the solver."},
	}
	for _, d := range scanLibrary() {
		names = append(names, d.Name)
	}
	return names
}

// Fields lists what can follow a dot. The Usage of each begins with what has it.
func Fields() []Name {
	return []Name{
		{"row", "c.row", "The cell's row, from 1."},
		{"column", "c.column", "The cell's column, from 1."},
		{"box", "c.box", "The cell's box, from 1, or None."},
		{"cells", "mark.cells", "The cells of a mark or a route, each once and in order."},
		{"cell", "mark.cell", "The mark's first cell."},
		{"closed", "mark.closed", "Whether the line is a loop."},
		{"paths", "mark.paths", "The line's branches, each from the bulb if there is one."},
		{"links", "mark.links", "The pairs of cells that a line or a route joins."},
		{"bulb", "mark.bulb", "The cells of an arrow's circle or pill."},
		{"heading", "mark.heading", `Where the mark points, such as "SE", or None.`},
		{"text", "mark.text", "The mark's text."},
		{"number", "mark.number", "The mark's text as an integer, or None."},
		{"numbers", "mark.numbers", "A quadruple's digits, or a stack of outside clues, outermost first."},
		{"colour", "mark.colour", "The name of the mark's colour."},
		{"shape", "mark.shape", "The name of the mark's shape."},
		{"of", "regions.of(c)", "The cells of the region that has c."},
		{"same", "regions.same(a, b)", "Whether two cells are in one region."},
		{"all", "regions.all", "All the regions, each a list of cells."},
		{"has", "route.has(c)", "Whether the route visits c."},
		{"joins", "route.joins(a, b)", "Whether the route steps between a and b, either way."},
		{"leads", "route.leads(a, b)", "Whether the route steps from a to b."},
		{"place", "route.place(c)", "The place of c along the route from 1, or 0 off it."},
		{"next", "route.next(c)", "The cell after c, or None."},
		{"previous", "route.previous(c)", "The cell before c, or None."},
		{"start", "path.start", "The path's first cell."},
		{"end", "path.end", "The path's last cell."},
	}
}
