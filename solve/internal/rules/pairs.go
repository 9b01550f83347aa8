package rules

import (
	"math/bits"
	"slices"

	"github.com/gridlint/gridlint/model"
	"github.com/gridlint/gridlint/solve/internal/engine"
)

var edgeRules = map[model.Kind]func(*Builder, model.Clue){
	model.Difference: (*Builder).edge,
	model.Ratio:      (*Builder).edge,
	model.Inequality: (*Builder).edge,
	model.XV: func(b *Builder, c model.Clue) {
		b.edge(c)
		b.implied(b.path(c.Cells), c.Value)
	},
}

func (b *Builder) edge(c model.Clue) {
	b.Relate(b.at(c.Cells[0]), b.at(c.Cells[1]), b.relation(c.Kind, c.Value))
}

// same names equality among the relations, beside the kinds that are one.
const same model.Kind = "same"

// related is what each kind that works on pairs asks of two digits.
func related(kind model.Kind, value, x, y int) bool {
	gap := max(x-y, y-x)
	switch kind {
	case model.Difference:
		return gap == value
	case model.Ratio:
		return x == y*value || y == x*value
	case model.XV:
		return x+y == value
	case model.NegativeDifference:
		return !related(model.Difference, value, x, y)
	case model.NegativeRatio:
		return !related(model.Ratio, value, x, y)
	case model.NegativeXV:
		return !related(model.XV, value, x, y)
	case model.Inequality:
		return x > y
	case model.Thermometer:
		return x < y
	case model.SlowThermometer:
		return x <= y
	case model.Whisper:
		return gap >= value
	case model.Parity:
		return gap%2 == 1
	}
	return x == y
}

type relationKey struct {
	kind  model.Kind
	value int
}

func (b *Builder) relation(kind model.Kind, value int) engine.Relation {
	key := relationKey{kind, value}
	r, known := b.relations[key]
	if !known {
		if b.relations == nil {
			b.relations = map[relationKey]engine.Relation{}
		}
		r = b.NewRelation(b.digits, b.digits, func(x, y int) bool { return related(kind, value, x, y) })
		b.relations[key] = r
	}
	return r
}

func (b *Builder) equate(x, y variable) {
	if x != y {
		b.Relate(x, y, b.relation(same, 0))
		b.equal = append(b.equal, [2]variable{x, y})
	}
}

// sharePeers makes a cell differ from all that its equals differ from.
func (b *Builder) sharePeers() {
	for _, pair := range b.equal {
		if b.Differs(pair[0], pair[1]) {
			b.Refute()
			return
		}
		for side, cell := range pair {
			for word, peers := range b.Peers(cell) {
				for ; peers != 0; peers &= peers - 1 {
					b.Differ(pair[1-side], variable(word*64+bits.TrailingZeros64(peers)))
				}
			}
		}
	}
}

// marking says where, about a cell, clues of some kind lie.
type marking uint8

const (
	onCell marking = 1 << iota
	onEastEdge
	onSouthEdge
)

// markings has, for each cell, the clues of a kind, loose or not.
func (b *Builder) markings(kind model.Kind) []marking {
	if known, ok := b.marks[kind]; ok {
		return known
	}
	marks := make([]marking, b.puzzle.Rows*b.puzzle.Columns)
	for i := range b.puzzle.Clues {
		if c := &b.puzzle.Clues[i]; c.Kind == kind && !c.Blank && (len(c.Cells) == 1 || len(c.Cells) == 2) && b.inside(c.Cells) {
			x, y := slices.MinFunc(c.Cells, model.Cell.Compare), slices.MaxFunc(c.Cells, model.Cell.Compare)
			marks[b.at(x)] |= between(x, y)
		}
	}
	if b.marks == nil {
		b.marks = map[model.Kind][]marking{}
	}
	b.marks[kind] = marks
	return marks
}

// between is the place, about x, of a clue on it and on y, which comes no earlier.
func between(x, y model.Cell) marking {
	switch y {
	case x:
		return onCell
	case model.Cell{Row: x.Row, Column: x.Column + 1}:
		return onEastEdge
	case model.Cell{Row: x.Row + 1, Column: x.Column}:
		return onSouthEdge
	}
	return 0
}
