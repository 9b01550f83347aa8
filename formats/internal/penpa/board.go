package penpa

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gridlint/gridlint/formats/internal/csscolor"
	"github.com/gridlint/gridlint/formats/internal/limits"
	"github.com/gridlint/gridlint/model"
)

var sides = [4]model.Heading{model.North, model.East, model.South, model.West}

// readBoard finds the playing area and its regions, and moves the origin there.
func (d *decoder) readBoard() error {
	board, err := d.boardCells()
	if err != nil {
		return err
	}
	canvas := boxAround(board)
	play, regions := sudokuIn(d.areas(board))
	if regions == nil {
		// The bold lines stay in the drawing, where faulty regions can still be found.
		play = canvas
		switch {
		case play.rows != play.columns || len(board) != play.rows*play.columns:
			d.unread("a Penpa+ board that is not one square sudoku grid")
		case !d.namesSudoku():
			d.unread("a Penpa+ board that has no sudoku regions and is not called a sudoku")
		}
	}
	d.origin = model.Point{X: float64(play.left), Y: float64(play.top)}
	d.Grid = model.Grid{Rows: play.rows, Columns: play.columns, Low: 1, High: min(max(play.rows, play.columns), model.MaxDigit)}
	d.Margin = model.Margin{
		Top: play.top - canvas.top, Bottom: canvas.top + canvas.rows - play.top - play.rows,
		Left: play.left - canvas.left, Right: canvas.left + canvas.columns - play.left - play.columns,
	}
	for _, region := range regions {
		for i, c := range region {
			region[i] = model.Cell{Row: c.Row - play.top, Column: c.Column - play.left}
		}
	}
	d.Regions = regions
	return nil
}

func (d *decoder) namesSudoku() bool {
	words := d.header.at(gridField) + d.Title + d.Rules + d.lines.at(tagsLine)
	return strings.Contains(strings.ToLower(words), "sudoku")
}

// boardCells lists the board in reading order. It is stored as a first point and the steps to the rest.
func (d *decoder) boardCells() ([]model.Cell, error) {
	steps, err := parse(d.lines.at(boardLine), "list of cells")
	if err != nil {
		return nil, err
	}
	board, number := map[model.Cell]bool{}, 0
	for _, step := range steps.ForEach {
		number += int(step.Int())
		if row, column := number/d.width, number%d.width; min(row, column, d.height-1-row, d.width-1-column) >= 0 {
			s, _ := d.spot(strconv.Itoa(number))
			board[s.cell] = true
		}
	}
	if !steps.IsArray() || len(board) == 0 {
		return nil, errors.New("the Penpa+ puzzle has no cells")
	}
	cells := slices.SortedFunc(maps.Keys(board), model.Cell.Compare)
	box := boxAround(cells)
	return cells, limits.Side(max(box.rows, box.columns))
}

type box struct {
	top, left, rows, columns int
}

func boxAround(cells []model.Cell) box {
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = model.Cell{Row: min(first.Row, c.Row), Column: min(first.Column, c.Column)}
		last = model.Cell{Row: max(last.Row, c.Row), Column: max(last.Column, c.Column)}
	}
	return box{first.Row, first.Column, last.Row - first.Row + 1, last.Column - first.Column + 1}
}

// edge is the side that two cells share, the cells being in reading order.
type edge [2]model.Cell

func edgeOf(a, b model.Cell) edge {
	if a.Compare(b) > 0 {
		return edge{b, a}
	}
	return edge{a, b}
}

// borderEdges lists the edges that a bold black line along the grid covers.
// It is empty for any other line.
func borderEdges(e entry) []edge {
	if style := e.value.Int(); style != 2 && style != 21 || len(e.spots) != 2 || e.color(csscolor.Black) != csscolor.Black {
		return nil
	}
	from, to := e.spots[0].point(), e.spots[1].point()
	a, b := cellAt(from), cellAt(to)
	if corner := (model.Point{X: -0.5, Y: -0.5}); moved(a.Center(), corner, 1) != from || moved(b.Center(), corner, 1) != to {
		return nil
	}
	var edges []edge
	for row := min(a.Row, b.Row); a.Column == b.Column && row < max(a.Row, b.Row); row++ {
		edges = append(edges, edge{{Row: row, Column: a.Column - 1}, {Row: row, Column: a.Column}})
	}
	for column := min(a.Column, b.Column); a.Row == b.Row && column < max(a.Column, b.Column); column++ {
		edges = append(edges, edge{{Row: a.Row - 1, Column: column}, {Row: a.Row, Column: column}})
	}
	return edges
}

// areas cuts the board along its bold lines. Penpa+ has no other record of regions.
func (d *decoder) areas(board []model.Cell) [][]model.Cell {
	borders := map[edge]bool{}
	for _, e := range slices.Concat(d.entries("lineE"), d.entries("freelineE")) {
		for _, edge := range borderEdges(e) {
			borders[edge] = true
		}
	}
	free := make(map[model.Cell]bool, len(board))
	for _, c := range board {
		free[c] = true
	}
	var areas [][]model.Cell
	for _, start := range board {
		if free[start] {
			areas = append(areas, flood(start, free, func(from, to model.Cell) bool { return !borders[edgeOf(from, to)] }))
		}
	}
	return areas
}

// flood takes from the free cells all that can be reached, and lists them in reading order.
func flood(start model.Cell, free map[model.Cell]bool, open func(from, to model.Cell) bool) []model.Cell {
	area := []model.Cell{start}
	delete(free, start)
	for i := 0; i < len(area); i++ {
		for _, side := range sides {
			if next := area[i].Step(side, 1); free[next] && open(area[i], next) {
				delete(free, next)
				area = append(area, next)
			}
		}
	}
	slices.SortFunc(area, model.Cell.Compare)
	return area
}

// sudokuIn finds the largest n for which exactly n areas have n cells and fill a square.
func sudokuIn(areas [][]model.Cell) (box, [][]model.Cell) {
	bySize := map[int][][]model.Cell{}
	for _, area := range areas {
		bySize[len(area)] = append(bySize[len(area)], area)
	}
	const smallest = 4
	for size := model.MaxDigit; size >= smallest; size-- {
		if regions := bySize[size]; len(regions) == size {
			if b := boxAround(slices.Concat(regions...)); b.rows == size && b.columns == size {
				return b, regions
			}
		}
	}
	return box{}, nil
}
