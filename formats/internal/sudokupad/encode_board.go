package sudokupad

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/gridlint/gridlint/formats/internal/jsonobject"
	"github.com/gridlint/gridlint/model"
)

// writeRegions leaves a source's regions alone unless they are a sudoku's own.
// Any others are a way of drawing, from which the puzzle's regions were read.
func (e *encoder) writeRegions() {
	key := func(region []model.Cell) string { return model.Clue{Kind: model.ExtraRegion, Cells: region}.Key() }
	if e.own && (!tiled(e.base.Grid) || len(e.Regions) == 0 || len(without(e.Regions, e.base.Regions, key)) == 0) {
		return
	}
	regions := [][]pair{}
	for _, region := range e.Regions {
		if len(region) > 0 {
			regions = append(regions, e.canvas.cells(region))
		}
	}
	jsonobject.Set(e.root, "regions", regions)
}

// tiled reports whether a square grid has as many regions as rows, all of that size.
func tiled(g model.Grid) bool {
	return g.Rows == g.Columns && len(g.Regions) == g.Rows &&
		!slices.ContainsFunc(g.Regions, func(region []model.Cell) bool { return len(region) != g.Rows })
}

// square is what one cell shows.
type square struct {
	given          *int
	center, corner []string
}

// squaresOf takes the first given of each cell. Any other goes in the cargo.
func squaresOf(p *model.Puzzle) map[model.Cell]square {
	squares := map[model.Cell]square{}
	for _, c := range p.Clues {
		if c.Kind == model.Given && len(c.Cells) == 1 && len(c.Marks) == 0 && !c.Blank && c.Value >= 0 && c.Value <= maxGiven && squares[c.Cells[0]].given == nil {
			squares[c.Cells[0]] = square{given: new(c.Value)}
		}
	}
	for _, pencil := range p.Pencil {
		s := squares[pencil.Cell]
		s.center, s.corner = pencil.Center, pencil.Corner
		squares[pencil.Cell] = s
	}
	return squares
}

// writeCells leaves a source's margin alone: digits there have been read as outside clues.
func (e *encoder) writeCells() {
	if slices.ContainsFunc(e.Pencil, func(p model.Pencil) bool { return p.Entry != "" }) {
		e.lose("digits that were entered but are not given")
	}
	shown := e.Puzzle
	if e.own {
		shown = e.WithClues(slices.DeleteFunc(slices.Clone(e.Clues), func(c model.Clue) bool { return c.Read }))
	}
	wanted, had := squaresOf(shown), squaresOf(e.base.Puzzle)
	rows := rawElements(e.root.Get("cells"))
	for row := range rows {
		cells, edited := rawElements(gjson.ParseBytes(rows[row])), false
		for column := range cells {
			at := model.Cell{Row: row - e.Margin.Top, Column: column - e.Margin.Left}
			if (e.Contains(at) || !e.own) && !wanted[at].equal(had[at]) {
				cells[column], edited = wanted[at].over(cells[column], had[at]), true
			}
		}
		if edited {
			rows[row] = json.RawMessage(jsonobject.Text(cells))
		}
	}
	jsonobject.Set(e.root, "cells", rows)
}

func (s square) equal(other square) bool {
	return s.sameGiven(other) && slices.Equal(s.center, other.center) && slices.Equal(s.corner, other.corner)
}

func (s square) sameGiven(other square) bool {
	return s.given == other.given || s.given != nil && other.given != nil && *s.given == *other.given
}

// over edits a cell that showed something else.
func (s square) over(raw json.RawMessage, had square) json.RawMessage {
	cell := jsonobject.Of(gjson.ParseBytes(raw))
	if s.given != nil {
		jsonobject.Set(cell, "value", *s.given)
	} else if had.given != nil {
		cell.Delete("value")
	}
	marks := map[string][]string{"centremarks": s.center, "pencilMarks": s.corner}
	for _, key := range slices.Sorted(maps.Keys(marks)) {
		if cell.Delete(key); len(marks[key]) > 0 {
			jsonobject.Set(cell, key, marks[key])
		}
	}
	return json.RawMessage(jsonobject.Text(cell))
}
