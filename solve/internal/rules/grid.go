package rules

import (
	"slices"
	"sync"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

// usual is the ordinary 9x9 grid, stated once. Copying it is several times quicker than stating it again.
var usual = sync.OnceValue(func() *Builder {
	b := &Builder{puzzle: &model.Puzzle{Grid: model.NewGrid(classicSide)}, digits: engine.Span(1, classicSide)}
	b.Engine = engine.New(classicCells, b.digits)
	b.houses()
	return b
})

// grid gives the builder an engine that has the cells and the houses.
func (b *Builder) grid() {
	p, u := b.puzzle, usual()
	if p.Rows == classicSide && p.Columns == classicSide && b.digits == u.digits && !p.FreeLines &&
		slices.EqualFunc(p.Regions, u.puzzle.Regions, slices.Equal) {
		b.Engine = u.Clone()
		return
	}
	b.Engine = engine.New(p.Rows*p.Columns, b.digits)
	b.houses()
}

func (b *Builder) houses() {
	p := b.puzzle
	var room [model.MaxSide]variable
	line := func(first, step, length int) {
		for i := range length {
			room[i] = variable(first + i*step)
		}
		b.Distinct(room[:length])
	}
	for row := 0; row < p.Rows && !p.FreeLines; row++ {
		line(row*p.Columns, 1, p.Columns)
	}
	for column := 0; column < p.Columns && !p.FreeLines; column++ {
		line(column, p.Columns, p.Rows)
	}
	for _, region := range p.Regions {
		if !b.inside(region) {
			b.Refute()
			return
		}
		cells := room[:0]
		for _, c := range region {
			cells = append(cells, b.at(c))
		}
		b.Distinct(cells)
	}
}
