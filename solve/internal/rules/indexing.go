package rules

import (
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
	"github.com/gridlint/gridlint/solve/internal/narrow"
)

// index makes a cell say which of some cells, counted from 1, holds a digit.
func (b *Builder) index(cell variable, among []variable, digit int) {
	b.Restrict(cell, engine.Span(1, len(among)))
	distinct := b.allDiffer(among)
	for i, place := range among {
		b.Clause(is(cell, i+1).Not(), is(place, digit))
		if distinct {
			b.Clause(is(cell, i+1), is(place, digit).Not())
		}
	}
	b.Favour(cell, 1)
}

// rowOf makes a cell say which row of its column holds a digit.
func (b *Builder) rowOf(at model.Cell, digit int) {
	b.index(b.at(at), b.path(b.puzzle.Ray(model.Cell{Row: -1, Column: at.Column}, model.South)), digit)
}

// columnOf makes a cell say which column of its row holds a digit.
func (b *Builder) columnOf(at model.Cell, digit int) {
	b.index(b.at(at), b.path(b.puzzle.Ray(model.Cell{Row: at.Row, Column: -1}, model.East)), digit)
}

// indexLine swaps places in pairs, so its digits all differ.
func (b *Builder) indexLine(c model.Clue) {
	cells := b.path(c.Cells)
	b.Distinct(cells)
	for i := 0; i < len(cells) && !b.Refuted(); i++ {
		b.index(cells[i], cells, i+1)
	}
}

func (b *Builder) coordinates(c model.Clue) {
	if len(c.Cells) != 3 {
		b.Refute()
		return
	}
	keys := b.path(c.Cells)
	rows, columns := min(b.puzzle.Rows, b.puzzle.High), min(b.puzzle.Columns, b.puzzle.High)
	b.Restrict(keys[0], engine.Span(1, rows))
	if b.Restrict(keys[1], engine.Span(1, columns)); b.Refuted() {
		return
	}
	table := make([][]narrow.Entry, rows)
	for _, at := range (model.Grid{Rows: rows, Columns: columns}).Cells() {
		entry := narrow.Entry{Var: b.at(at), Values: b.digits}
		if b.Differs(entry.Var, keys[2]) {
			entry.Values = 0
		}
		// Pointing here settles the first two cells, which the digit may have to match or avoid.
		for i, digit := range [2]int{at.Row + 1, at.Column + 1} {
			if keys[i] == entry.Var {
				entry.Values &= engine.Bit(digit)
			}
			if b.Differs(keys[i], entry.Var) || b.Differs(keys[i], keys[2]) {
				entry.Values &^= engine.Bit(digit)
			}
		}
		if at.Row == at.Column && b.Differs(keys[0], keys[1]) {
			entry.Values = 0
		}
		table[at.Row] = append(table[at.Row], entry)
	}
	narrow.Lookup(b.Engine, keys[0], keys[1], keys[2], table)
}
