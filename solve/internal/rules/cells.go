package rules

import (
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

const evenDigits mask = 0x555555555555

var cellRules = map[model.Kind]func(*Builder, model.Clue){
	model.Given:         func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), engine.Bit(c.Value)) },
	model.Candidates:    func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), b.maskOf(c.Digits)) },
	model.Odd:           func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), ^evenDigits) },
	model.Even:          func(b *Builder, c model.Clue) { b.Restrict(b.at(c.Cells[0]), evenDigits) },
	model.Minimum:       extreme(model.Thermometer),
	model.Maximum:       extreme(model.Inequality),
	model.RowIndexer:    func(b *Builder, c model.Clue) { b.rowOf(c.Cells[0], c.Cells[0].Row+1) },
	model.ColumnIndexer: func(b *Builder, c model.Clue) { b.columnOf(c.Cells[0], c.Cells[0].Column+1) },
	model.RowLocator:    func(b *Builder, c model.Clue) { b.rowOf(c.Cells[0], c.Value) },
	model.ColumnLocator: func(b *Builder, c model.Clue) { b.columnOf(c.Cells[0], c.Value) },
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
		at, alike := c.Cells[0], b.markings(c.Kind)
		for _, side := range sides {
			if next := at.Step(side, 1); b.puzzle.Contains(next) && alike[b.at(next)]&onCell == 0 {
				b.Relate(b.at(at), b.at(next), b.relation(relation, 0))
			}
		}
	}
}
