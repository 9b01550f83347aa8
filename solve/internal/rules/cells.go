package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

const evenDigits mask = 0x555555555555

var cellRules = map[model.Kind]func(*Builder, model.Clue){
	model.Given:      func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), engine.Bit(c.Value)) },
	model.Candidates: func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), b.maskOf(c.Digits)) },
	model.Odd:        func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), ^evenDigits) },
	model.Even:       func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), evenDigits) },
	model.Minimum:    extreme(model.Thermometer),
	model.Maximum:    extreme(model.Inequality),
	model.RowIndexer: func(b *Builder, c model.Clue) {
		at := c.Cells[0]
		b.index(b.at(at), b.path(b.puzzle.Ray(model.Cell{Row: -1, Column: at.Column}, model.South)), at.Row+1)
	},
	model.ColumnIndexer: func(b *Builder, c model.Clue) {
		at := c.Cells[0]
		b.index(b.at(at), b.path(b.puzzle.Ray(model.Cell{Row: at.Row, Column: -1}, model.East)), at.Column+1)
	},
	model.BoxIndexer: func(b *Builder, c model.Clue) {
		if i := b.puzzle.Region(c.Cells[0]); i >= 0 {
			region := b.puzzle.Regions[i]
			b.index(b.at(c.Cells[0]), b.path(region), slices.Index(region, c.Cells[0])+1)
		}
	},
	// Compass cells depend on each other, so compasses states them together.
	model.Compass: func(*Builder, model.Clue) {},
}

var sides = [4]model.Heading{model.North, model.East, model.South, model.West}

func extreme(relation model.Kind) func(*Builder, model.Clue) {
	return func(b *Builder, c model.Clue) {
		at := c.Cells[0]
		for _, side := range sides {
			if next := at.Step(side, 1); b.puzzle.Contains(next) && !b.marked(c.Kind, next, next) {
				b.Relate(b.at(at), b.at(next), b.relation(relation, 0))
			}
		}
	}
}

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
