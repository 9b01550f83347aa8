package sudokumaker

import (
	"slices"

	"github.com/gridlint/gridlint/model"
)

// The numbers of the types that are not in the table of rules, or need more than it says.
const (
	typeGivens         = 0
	typeRegions        = 1
	typeNonConsecutive = 15
	typeDigitSets      = 406
	typeCircles        = 306
	typeCustom         = 1000
	typeLines          = 2000
	typeCages          = 2001
	typeSymbols        = 2002
	typeRowsAndColumns = 2003
	typeFogLights      = 4000
	typeFogTriggers    = 4001
)

// layout is the way in which a constraint lists its clues.
type layout int

const (
	switched   layout = iota // nothing: the constraint is its one clue
	eachCell                 // cells, a clue for each
	cellSet                  // cells, one clue for all
	edges                    // clues[{edge, value}], negative
	corners                  // clues[{corner, digits}]
	outerCells               // clues[{outerCell, diagonal, value}]
	cages                    // cages[{cells, value}]
	equalCells               // groups, each of cells that hold one digit
	paths                    // lines, a clue for each
	networks                 // lines, a clue for all that touch
	branches                 // thermometers, which may start on one another
	bulbs                    // bulbsWithArrows[{bulbCells, arrows}]
)

var layoutFields = map[layout][]string{
	eachCell: {"cells"}, cellSet: {"cells"}, edges: {"clues", "negative"}, corners: {"clues"}, outerCells: {"clues"},
	cages: {"cages"}, equalCells: {"groups"}, paths: {"lines"}, networks: {"lines"}, branches: {"thermometers"}, bulbs: {"bulbsWithArrows"},
}

// rule is a type of constraint that states a rule.
type rule struct {
	number int
	kind   model.Kind
	layout layout
	// option is the field that changes what the clues mean.
	option string
	// variants are the other kinds that the option can make of them.
	variants []model.Kind
	look
}

// look is a type's style. The app takes a style whole or not at all.
type look struct {
	// style is JSON, with COLOR for the main colour and WIDTH for the thickness of a line.
	style string
	// colorPath finds the main colour in a style. The thickness, if there is one, is beside it.
	colorPath string
	usual     string
	// usualWidth is 0 for a type that has no line.
	usualWidth float64
}

const (
	plainStyle     = `{"color":"COLOR","thickness":WIDTH}`
	plainThickness = 0.15
	shadow         = "#00000033"
)

func plain(usual string) look { return look{plainStyle, "color", usual, plainThickness} }

func flat(usual string) look { return look{`{"color":"COLOR"}`, "color", usual, 0} }

func ended(usual string, width float64, fill, ring string) look {
	return look{
		`{"lines":{"color":"COLOR","thickness":WIDTH},"endPoints":{"size":0.8,"fill":"` + fill + `","stroke":` + ring + `}}`,
		"lines.color", usual, width,
	}
}

const thinRing = `{"color":"COLOR","thickness":0.02}`

var (
	cageLook     = look{`{"cage":{"color":"COLOR"},"text":{"color":"COLOR"}}`, "cage.color", "#000000", 0}
	parityLook   = look{`{"color":"COLOR","size":0.8}`, "color", shadow, 0}
	diagonalLook = look{thinRing, "color", "#34bbe6", 0}
)

// rules are in the order in which they are written, which is the order of drawing.
var rules = []rule{
	{number: 12, kind: model.AntiKing},
	{number: 13, kind: model.AntiKnight},
	{number: 14, kind: model.DisjointGroups},
	{number: typeNonConsecutive, kind: model.NegativeDifference},
	{number: 16, kind: model.GlobalEntropy, option: "groups"},

	{number: 305, kind: model.ExtraRegion, layout: cellSet, look: look{`{"color":"COLOR","offset":0.1}`, "color", shadow, 0}},
	{number: 302, kind: model.Clone, layout: equalCells, look: flat(shadow)},
	{number: 600, kind: model.RowIndexer, layout: eachCell, look: flat("#0080f955")},
	{number: 601, kind: model.ColumnIndexer, layout: eachCell, look: flat("#f9000055")},
	{number: 102, kind: model.Maximum, layout: eachCell, look: flat(shadow)},
	{number: 103, kind: model.Minimum, layout: eachCell, look: flat(shadow)},
	{number: 100, kind: model.Even, layout: eachCell, look: parityLook},
	{number: 101, kind: model.Odd, layout: eachCell, look: parityLook},

	{number: 10, kind: model.NegativeDiagonal, look: diagonalLook},
	{number: 11, kind: model.PositiveDiagonal, look: diagonalLook},
	{number: 300, kind: model.Thermometer, layout: branches, option: "slow", variants: []model.Kind{model.SlowThermometer},
		look: look{`{"color":"COLOR","thickness":WIDTH,"bulbRadius":0.4}`, "color", "#cccccc", 0.3}},
	{number: 400, kind: model.Renban, layout: networks, look: plain("#f067f0")},
	{number: 401, kind: model.Whisper, layout: paths, option: "minDifference", look: plain("#67f067")},
	{number: 402, kind: model.Palindrome, layout: paths, look: plain("#bbbbbb")},
	{number: 404, kind: model.RegionSum, layout: networks, option: "singleRegionTotals", variants: []model.Kind{model.RegionTotal}, look: plain("#2ecbff")},
	{number: 405, kind: model.Sequence, layout: paths, look: plain("#cccccc")},
	{number: typeDigitSets, kind: model.DigitSets, layout: paths, option: "groups", variants: namedSets, look: plain("#ffccaa")},
	{number: 403, kind: model.Between, layout: paths, look: ended("#aaaaaa", 0.1, "#ffffff80", thinRing)},
	{number: 407, kind: model.Lockout, layout: paths, look: ended("#aabeef", 0.1, "#e7e6ff80", `{"color":"#0000ff80","thickness":0.05}`)},
	{number: 409, kind: model.DoubleArrow, layout: paths, look: ended("#aaaaaa", 0.05, "#ffffff", thinRing)},
	{number: 408, kind: model.Arrow, layout: bulbs, look: look{
		`{"bulb":{"size":0.8,"fill":"#ffffff","stroke":` + thinRing + `},"arrow":{"color":"COLOR","thickness":WIDTH,"headSize":0.35}}`, "arrow.color", "#aaaaaa", 0.05}},
	{number: typeCircles, kind: model.CountingCircles, layout: cellSet, look: look{`{"size":0.75,"fill":"#ffffffff","stroke":` + thinRing + `}`, "stroke.color", "#000000", 0}},

	{number: 301, kind: model.Killer, layout: cages, look: cageLook},
	{number: 304, kind: model.LookAndSay, layout: cages, look: cageLook},
	{number: 200, kind: model.Difference, layout: edges, option: "overrideNegativeRatios"},
	{number: 201, kind: model.Ratio, layout: edges, option: "overrideNegativeDifferences"},
	{number: 202, kind: model.XV, layout: edges},
	{number: 303, kind: model.Quadruple, layout: corners, look: look{style: `{"singleLine":false}`}},

	{number: 500, kind: model.LittleKiller, layout: outerCells, look: look{`{"text":{"color":"COLOR"},"arrow":{"color":"COLOR"}}`, "arrow.color", "#000000", 0}},
	{number: 501, kind: model.Sandwich, layout: outerCells, look: flat("#000000")},
	{number: 502, kind: model.XSum, layout: outerCells, look: flat("#000000")},
	{number: 503, kind: model.Skyscraper, layout: outerCells, look: flat("#000000")},
	{number: 504, kind: model.NumberedRoom, layout: outerCells, look: flat("#000000")},
}

// ruleNumbered is nil for a type that states no rule.
func ruleNumbered(number int) *rule {
	return ruleWhere(func(r rule) bool { return r.number == number })
}

// ruleFor is nil for a kind that the app does not have.
func ruleFor(kind model.Kind) *rule {
	return ruleWhere(func(r rule) bool { return r.kind == kind || slices.Contains(r.variants, kind) })
}

func ruleWhere(matches func(rule) bool) *rule {
	if i := slices.IndexFunc(rules, matches); i >= 0 {
		return &rules[i]
	}
	return nil
}

// otherFields are the fields of the types that state no rule on digits.
var otherFields = map[int][]string{
	typeGivens: nil, typeRegions: {"regions"}, typeRowsAndColumns: nil,
	typeLines: {"lines"}, typeCages: {"cages"}, typeSymbols: {"params", "symbols"},
	typeFogLights:   {"cells", "lightCells", "triggers", "useDefaults"},
	typeFogTriggers: {"patterns", "triggers", "effects", "overrides", "editor"},
}

var commonFields = []string{"type", "id", "name", "disabled", "solverIgnored", "style"}

// bans pairs each mark on an edge with the rule that all such marks are given.
var bans = map[model.Kind]model.Kind{model.Difference: model.NegativeDifference, model.Ratio: model.NegativeRatio, model.XV: model.NegativeXV}

// lifts pairs each dot with the ban that it can lift besides its own.
var lifts = map[model.Kind]model.Kind{model.Difference: model.NegativeRatio, model.Ratio: model.NegativeDifference}
