package rules

import (
	"math/bits"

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

// mark is a clue of one cell or one edge, by kind and place.
type mark struct {
	kind model.Kind
	a, b model.Cell
}

// marked reports whether a clue of the kind, loose or not, lies on the edge between two cells, or on the one.
func (b *Builder) marked(kind model.Kind, x, y model.Cell) bool {
	if b.marks == nil {
		b.marks = map[mark]bool{}
		for _, c := range b.puzzle.Clues {
			if n := len(c.Cells); (n == 1 || n == 2) && !c.Blank && c.Kind != model.Given {
				b.marks[mark{c.Kind, c.Cells[0], c.Cells[n-1]}] = true
				b.marks[mark{c.Kind, c.Cells[n-1], c.Cells[0]}] = true
			}
		}
	}
	return b.marks[mark{kind, x, y}]
}
