package fpuzzles

import "github.com/gridlint/gridlint/model"

// layout is the way in which a key's items list their cells.
type layout int

const (
	oneCell     layout = iota // {cell}
	eachCell                  // {cells}, a clue for each
	cellSet                   // {cells}
	paths                     // {lines}, a clue for each
	bulbs                     // {cells, lines}
	clonePair                 // {cells, cloneCells}
	outsideCell               // {cell}, beside a row or column
	diagonalRay               // {cell, direction, cells}
)

// key is a list of clues in a document.
type key struct {
	name   string
	kind   model.Kind
	layout layout
	// usual is the value of an item that states none. Without it such an item is blank.
	usual func(size int) int
	// twin is the "fromConstraint" of the cosmetics that draw a key which f-puzzles does not know.
	twin string
}

func always(value int) func(int) int { return func(int) int { return value } }

func germanGap(size int) int { return (size + 1) / 2 }

func dutchGap(size int) int { return germanGap(size) - 1 }

const dutchTwin = "Dutch Whispers"

// keys lists first the one that is written for a kind.
var keys = []key{
	{name: "odd", kind: model.Odd, layout: oneCell},
	{name: "even", kind: model.Even, layout: oneCell},
	{name: "minimum", kind: model.Minimum, layout: oneCell},
	{name: "maximum", kind: model.Maximum, layout: oneCell},
	{name: "compass", kind: model.Compass, layout: oneCell, twin: "Compass"},
	{name: "rowindexer", kind: model.RowIndexer, layout: eachCell, twin: "Row Indexer"},
	{name: "columnindexer", kind: model.ColumnIndexer, layout: eachCell, twin: "Column Indexer"},
	{name: "boxindexer", kind: model.BoxIndexer, layout: eachCell, twin: "Box Indexer"},

	{name: "difference", kind: model.Difference, layout: cellSet, usual: always(1)},
	{name: "ratio", kind: model.Ratio, layout: cellSet, usual: always(2)},
	{name: "xv", kind: model.XV, layout: cellSet},
	{name: "inequality", kind: model.Inequality, layout: cellSet, twin: "Inequality"},

	{name: "killercage", kind: model.Killer, layout: cellSet},
	{name: "extraregion", kind: model.ExtraRegion, layout: cellSet},
	{name: "quadruple", kind: model.Quadruple, layout: cellSet},
	{name: "ternarycage", kind: model.Ternary, layout: cellSet, twin: "Ternary Cage"},
	{name: "clone", kind: model.Clone, layout: clonePair},

	{name: "arrow", kind: model.Arrow, layout: bulbs},
	{name: "thermometer", kind: model.Thermometer, layout: paths},
	{name: "palindrome", kind: model.Palindrome, layout: paths},
	{name: "betweenline", kind: model.Between, layout: paths},
	{name: "renban", kind: model.Renban, layout: paths, twin: "Renban"},
	{name: "whispers", kind: model.Whisper, layout: paths, usual: germanGap, twin: "German Whispers"},
	{name: "germanwhispers", kind: model.Whisper, layout: paths, usual: germanGap, twin: "Whispers"},
	{name: "dutchwhispers", kind: model.Whisper, layout: paths, usual: dutchGap, twin: dutchTwin},
	{name: "entropicline", kind: model.Entropic, layout: paths, twin: "Entropic Line"},
	{name: "modularline", kind: model.Modular, layout: paths, twin: "Modular Line"},
	{name: "regionsumline", kind: model.RegionSum, layout: paths, twin: "Region Sum Line"},
	{name: "nabner", kind: model.Nabner, layout: paths, twin: "Nabner"},
	{name: "zipperline", kind: model.Zipper, layout: paths, twin: "Zipper Line"},
	{name: "doublearrow", kind: model.DoubleArrow, layout: paths, twin: "Double Arrow"},
	{name: "slowthermometer", kind: model.SlowThermometer, layout: paths, twin: "Slow Thermometer"},
	{name: "lockout", kind: model.Lockout, layout: paths, usual: func(size int) int { return size / 2 }, twin: "Lockout"},

	{name: "littlekillersum", kind: model.LittleKiller, layout: diagonalRay},
	{name: "sandwichsum", kind: model.Sandwich, layout: outsideCell},
	{name: "xsum", kind: model.XSum, layout: outsideCell, twin: "X Sum"},
	{name: "skyscraper", kind: model.Skyscraper, layout: outsideCell, twin: "Skyscraper"},
	{name: "numberedroom", kind: model.NumberedRoom, layout: outsideCell, twin: "Numbered Room"},
}

// flag is a rule that is switched on or off.
type flag struct {
	name string
	clue model.Clue
}

var flags = []flag{
	{"diagonal+", model.Clue{Kind: model.PositiveDiagonal}},
	{"diagonal-", model.Clue{Kind: model.NegativeDiagonal}},
	{"antiknight", model.Clue{Kind: model.AntiKnight}},
	{"antiking", model.Clue{Kind: model.AntiKing}},
	{"disjointgroups", model.Clue{Kind: model.DisjointGroups}},
	{"nonconsecutive", model.Clue{Kind: model.NegativeDifference, Value: 1}},
}

var (
	directions = map[string]model.Heading{"UL": model.NorthWest, "UR": model.NorthEast, "DL": model.SouthWest, "DR": model.SouthEast}
	letters    = map[string]int{"V": 5, "X": 10}
)
