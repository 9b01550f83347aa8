package rules

import (
	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

var globalRules = map[model.Kind]func(*Builder, model.Clue){
	model.PositiveDiagonal: func(b *Builder, _ model.Clue) {
		b.Distinct(b.path(b.puzzle.Ray(model.Cell{Row: b.puzzle.Rows, Column: -1}, model.NorthEast)))
	},
	model.NegativeDiagonal: func(b *Builder, _ model.Clue) {
		b.Distinct(b.path(b.puzzle.Ray(model.Cell{Row: -1, Column: -1}, model.SouthEast)))
	},
	model.AntiKnight:         differAt([][2]int{{1, 2}, {2, 1}, {1, -2}, {2, -1}}),
	model.AntiKing:           differAt([][2]int{{0, 1}, {1, 1}, {1, 0}, {1, -1}}),
	model.DisjointGroups:     (*Builder).disjointGroups,
	model.NegativeDifference: negative(model.Difference, model.Ratio),
	model.NegativeRatio:      negative(model.Ratio, model.Difference),
	model.NegativeXV:         negative(model.XV, model.XV),
	model.BannedPairs:        (*Builder).bannedPairs,
	model.GlobalEntropy:      (*Builder).globalEntropy,
	model.DutchFlats:         (*Builder).dutchFlats,
}

// eachMove visits every two cells that are one of the moves apart, in rows down and columns right.
func (b *Builder) eachMove(moves [][2]int, visit func(x, y model.Cell)) {
	for row := range b.puzzle.Rows {
		for column := range b.puzzle.Columns {
			for _, move := range moves {
				if to := (model.Cell{Row: row + move[0], Column: column + move[1]}); b.puzzle.Contains(to) {
					visit(model.Cell{Row: row, Column: column}, to)
				}
			}
		}
	}
}

func differAt(moves [][2]int) func(*Builder, model.Clue) {
	return func(b *Builder, _ model.Clue) {
		b.eachMove(moves, func(x, y model.Cell) { b.Differ(b.at(x), b.at(y)) })
	}
}

func negative(own, other model.Kind) func(*Builder, model.Clue) {
	return func(b *Builder, c model.Clue) {
		r, twins := b.relation(c.Kind, c.Value), engine.Relation(-1)
		owns, others := b.markings(own), b.markings(other)
		b.eachMove([][2]int{{0, 1}, {1, 0}}, func(x, y model.Cell) {
			if edge := between(x, y); owns[b.at(x)]&edge != 0 || !c.Strict && others[b.at(x)]&edge != 0 {
				return
			}
			if !b.Differs(b.at(x), b.at(y)) {
				b.Relate(b.at(x), b.at(y), r)
				return
			}
			// Knowing that the two differ, a cell with 4 or 5 left takes both from its neighbour.
			if twins < 0 {
				twins = b.NewRelation(b.digits, b.digits, func(x, y int) bool { return x != y && related(c.Kind, c.Value, x, y) })
			}
			b.Relate(b.at(x), b.at(y), twins)
		})
	}
}

func (b *Builder) disjointGroups(model.Clue) {
	for place := 0; ; place++ {
		var group []model.Cell
		for _, region := range b.puzzle.Regions {
			if place < len(region) {
				group = append(group, region[place])
			}
		}
		if group == nil {
			return
		}
		b.Distinct(b.set(group))
	}
}

// bands lists the low, the middle and the high digits.
func (b *Builder) bands() []mask {
	bands := make([]mask, 3)
	for band := range bands {
		bands[band] = b.where(func(d int) bool { return b.puzzle.Band(d) == band })
	}
	return bands
}

func (b *Builder) masksOf(sets [][]int) []mask {
	masks := make([]mask, len(sets))
	for i, set := range sets {
		masks[i] = b.maskOf(set)
	}
	return masks
}

func (b *Builder) globalEntropy(c model.Clue) {
	sets := b.masksOf(c.Sets)
	if len(sets) == 0 {
		sets = b.bands()
	}
	b.eachMove([][2]int{{1, 1}}, func(x, y model.Cell) {
		square := []variable{b.at(x), b.at(x) + 1, b.at(y) - 1, b.at(y)}
		for _, set := range sets {
			b.somewhere(square, set)
		}
	})
}

func (b *Builder) dutchFlats(model.Clue) {
	for _, cell := range b.puzzle.Cells() {
		ways := []engine.Literal{is(b.at(cell), 5).Not()}
		if above := cell.Step(model.North, 1); b.puzzle.Contains(above) {
			ways = append(ways, is(b.at(above), 1))
		}
		if below := cell.Step(model.South, 1); b.puzzle.Contains(below) {
			ways = append(ways, is(b.at(below), 9))
		}
		b.Clause(ways...)
	}
}
